//! The list of levels, which for the player's own maps also edits, renames and deletes.

mod draw;

use std::path::PathBuf;

use super::loading::{Loaded, load_file};
use super::{Go, collection_picker, or_untitled, quit_item, title_dialog};
use crate::audio::Tune;
use crate::games::sokoban::rules::Board;
use crate::games::sokoban::saves::{Draft, Drafts, MAPS_FILE, Maps, Records, Shelf, Source};
use crate::input::{Code, Event, Key};
use crate::msg;
use crate::text::{Lang, Message};
use crate::ui::{Canvas, Context, Dialog, Item, List, ListEvent, Menu, Screen};

const BUILT_IN_TAB: usize = 0;
const OWN_TAB: usize = 1;
const OTHER_TAB: usize = 2;
/// Any more faults of the player's maps are seen in the list only.
const MOST_FAULTS_TOLD: usize = 20;

pub struct Levels {
    shelves: Vec<Shelf>,
    tab: usize,
    /// The tab to turn to once the screen is open, and can show a dialog.
    first_tab: Option<usize>,
    /// They follow the maps in the player's own tab.
    drafts: Vec<(u64, Draft)>,
    records: Records,
    solved: usize,
    list: List,
    /// The number that the digits typed in a row make.
    typed: usize,
    back: Go,
}

#[derive(Clone)]
pub enum Command {
    Tab(usize),
    Choose,
    New,
    Edit,
    AskTitle,
    Rename(String),
    AskToDelete,
    Delete,
    AskToOpen,
    Open(PathBuf),
    Opened(Loaded),
    Back,
}

impl Levels {
    /// Opens on the player's own maps, or else on the collection in play.
    pub fn new(context: &Context, in_play: &Shelf, own: bool, back: Go) -> Self {
        let mut levels = Self {
            shelves: vec![Shelf::built_in(), Shelf::own(&context.store)],
            tab: BUILT_IN_TAB,
            first_tab: None,
            drafts: Vec::new(),
            records: Records::load(&context.store),
            solved: 0,
            list: List::default(),
            typed: 0,
            back,
        };
        let tab = match in_play.source() {
            Source::BuiltIn => BUILT_IN_TAB,
            Source::Own => OWN_TAB,
            _ => {
                levels.shelves.push(in_play.clone());
                OTHER_TAB
            }
        };
        Self {
            first_tab: Some(if own { OWN_TAB } else { tab }),
            ..levels
        }
    }

    fn shelf(&self) -> &Shelf {
        &self.shelves[self.tab]
    }

    fn rows(&self) -> usize {
        self.shelf().entries().len() + self.drafts.len()
    }

    fn draft_at(&self, row: usize) -> Option<&(u64, Draft)> {
        self.drafts
            .get(row.checked_sub(self.shelf().entries().len())?)
    }

    fn title_at(&self, row: usize, lang: Lang) -> &str {
        self.draft_at(row)
            .map_or_else(|| self.shelf().title(row, lang), |(_, draft)| &draft.title)
    }

    fn selected_board(&self) -> Option<&Board> {
        let row = self.list.selected();
        let saved = || self.shelf().entries().get(row)?.board.as_ref().ok();
        self.draft_at(row)
            .map(|(_, draft)| &draft.board)
            .or_else(saved)
            .filter(|board| !board.tiles().is_empty())
    }

    fn reload(&mut self, context: &Context) {
        self.drafts.clear();
        if self.tab == OWN_TAB {
            self.shelves[OWN_TAB] = Shelf::own(&context.store);
            self.drafts.extend(Drafts::load(&context.store).0);
        }
        self.solved = self.shelf().solved(&self.records);
        self.list
            .select(self.list.selected().min(self.rows().saturating_sub(1)));
    }

    fn show_tab(&mut self, tab: usize, context: &mut Context) {
        (self.tab, self.typed) = (tab, 0);
        self.reload(context);
        self.list = List::new(self.shelf().current(&context.store).unwrap_or(0));
        let faults = if tab == OWN_TAB {
            Maps(&context.store).faults()
        } else {
            Vec::new()
        };
        if !faults.is_empty() {
            let file = context.store.path(MAPS_FILE);
            let dialog = Dialog::new(msg!("ui-problem"))
                .text(msg!("sokoban-invalid-maps", file = file.as_path()));
            context.open(
                faults
                    .into_iter()
                    .take(MOST_FAULTS_TOLD)
                    .fold(dialog, Dialog::text)
                    .cancel(msg!("ui-ok")),
            );
        }
    }

    fn choose(&mut self, context: &mut Context) {
        let row = self.list.selected();
        match self.shelf().level(row) {
            _ if self.draft_at(row).is_some() => self.edit(context),
            Ok(_) => context.close_with(Go::Play(self.shelf().clone(), row)),
            Err(cause) if self.tab == OWN_TAB => context.close_with(Go::FallBack(cause)),
            Err(cause) => context.alert(cause),
        }
    }

    fn edit(&self, context: &mut Context) {
        let (row, Some(board)) = (self.list.selected(), self.selected_board()) else {
            return;
        };
        let copy = Draft::copy_of(self.title_at(row, context.lang()), board.clone());
        context.close_with(match self.draft_at(row) {
            Some((number, draft)) => Go::Edit(draft.clone(), Some(*number)),
            None if self.tab == OWN_TAB => Go::edit_own(&context.store, copy),
            None => Go::Edit(copy, None),
        });
    }

    fn rename(&mut self, title: String, context: &Context) {
        let (row, store) = (self.list.selected(), &context.store);
        match self.draft_at(row) {
            Some((number, draft)) => {
                _ = Drafts::keep(
                    store,
                    Some(*number),
                    Draft {
                        title,
                        ..draft.clone()
                    },
                )
            }
            None => Maps(store).rename(&self.shelf().entries()[row], &title),
        }
        self.reload(context);
    }

    fn delete(&mut self, context: &Context) {
        let (row, store) = (self.list.selected(), &context.store);
        match self.draft_at(row) {
            Some((number, _)) => Drafts::discard(store, *number),
            None => Maps(store).delete(&self.shelf().entries()[row]),
        }
        self.reload(context);
    }

    /// What can be done with the list, in the order of its buttons.
    fn actions(&self) -> [Item; 6] {
        let any = self.rows() > 0;
        let own = any && self.tab == OWN_TAB;
        [
            Item::new(msg!("sokoban-list-play"), Command::Choose)
                .key(Code::Enter)
                .key('p')
                .enabled(any),
            Item::new(msg!("sokoban-list-edit"), Command::Edit)
                .key('e')
                .enabled(self.selected_board().is_some()),
            Item::new(msg!("sokoban-list-new"), Command::New).key('n'),
            Item::new(msg!("sokoban-list-rename"), Command::AskTitle)
                .key('r')
                .enabled(own),
            Item::new(msg!("sokoban-list-delete"), Command::AskToDelete)
                .key(Code::Delete)
                .key('d')
                .enabled(own),
            Item::new(msg!("sokoban-list-open"), Command::AskToOpen)
                .key(Code::F(3))
                .key('o'),
        ]
    }
}

impl Screen for Levels {
    type Command = Command;

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.draw_all(canvas);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let title = || self.title_at(self.list.selected(), context.lang());
        match command {
            Command::Tab(tab) => self.show_tab(tab, context),
            Command::Choose => self.choose(context),
            Command::New => context.close_with(Go::Edit(Draft::blank(), None)),
            Command::Edit => self.edit(context),
            Command::AskTitle => context.open(title_dialog(title(), Command::Rename)),
            Command::Rename(title) => self.rename(title, context),
            Command::AskToDelete => context.open(
                Dialog::new(msg!("sokoban-delete-title"))
                    .text(msg!("sokoban-delete-text", title = or_untitled(title())))
                    .cancel(msg!("ui-no"))
                    .button(msg!("ui-yes"), Command::Delete),
            ),
            Command::Delete => self.delete(context),
            Command::AskToOpen => context.open(collection_picker(Command::Open)),
            Command::Open(path) => load_file(context, &path, Command::Opened),
            Command::Opened(Ok(shelf)) => {
                if let Some(refusals) = shelf.refusals() {
                    context.notify(refusals);
                }
                self.shelves.splice(OTHER_TAB.., [shelf]);
                self.show_tab(OTHER_TAB, context);
            }
            Command::Opened(Err(error)) => context.alert(error),
            Command::Back => context.close_with(self.back.clone()),
        }
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        if let Event::Key(key) = event
            && let Some(digit) = key.character().and_then(|symbol| symbol.to_digit(10))
        {
            let longer = self.typed * 10 + digit as usize;
            self.typed = if longer <= self.rows() {
                longer
            } else {
                digit as usize
            };
            self.list
                .select(self.typed.min(self.rows()).saturating_sub(1));
        } else if let Some(happened) = self.list.input(event) {
            self.typed = 0;
            if let ListEvent::Chosen(_) = happened {
                self.choose(context);
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(tab) = self.first_tab.take() {
            self.show_tab(tab, context);
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        let count = self.shelves.len();
        let turn = |label, by: usize| Item::new(msg!(label), Command::Tab((self.tab + by) % count));
        let others = [
            Item::separator(),
            turn("sokoban-next-collection", 1)
                .key(Code::Tab)
                .key(Code::Right),
            turn("sokoban-previous-collection", count - 1)
                .key(Key::shift(Code::Tab))
                .key(Code::Left),
            Item::separator(),
            quit_item(),
        ];
        vec![Menu::new(
            msg!("sokoban-level-menu"),
            self.actions().into_iter().chain(others),
        )]
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::hint("↑↓ 0-9", msg!("ui-key-choose")),
            Item::hint("←→", msg!("sokoban-key-collection")),
            Item::new(msg!("sokoban-list-play"), Command::Choose)
                .key(Code::Enter)
                .enabled(self.rows() > 0),
            Item::new(msg!("sokoban-back"), Command::Back).key(Code::Esc),
        ]
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("sokoban-select-title"))
    }

    fn help(&self) -> Option<&'static str> {
        Some(if self.tab == OWN_TAB {
            "sokoban-help-editor"
        } else {
            "sokoban-help-files"
        })
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Sokoban)
    }
}
