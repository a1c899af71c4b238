//! The Sokoban menu, which opens all the other pages.

use super::all_clear::AllClear;
use super::edit::Edit;
use super::levels::Levels;
use super::loading::Task;
use super::play::Play;
use super::tiles::{self, Size};
use super::view::Scene;
use super::{Go, HELP, arrow, quit_item, turning_items};
use crate::audio::Tune;
use crate::games::sokoban::rules::{Direction, Position};
use crate::games::sokoban::saves::{Draft, Drafts, Maps, Records, Shelf, Source};
use crate::input::{Code, Event};
use crate::msg;
use crate::text::Message;
use crate::ui::{self, Action, Align, Canvas, Context, Frame, Global, Item, Point, Rect, Screen};

const BANNER: [&str; 5] = [
    "$$$ ### $ $ ### $$  ### $  $",
    "$   # # $ $ # # $ $ # # $$ $",
    "$$$ #.# $$  #@# $$  ### $ $$",
    "  $ # # $ $ # # $ $ # # $  $",
    "$$$ ### $ $ ### $$  # # $  $",
];
const BUTTONS: Rect = Rect::new(5, 10, 22, 12);
const PANEL: Rect = Rect::new(32, 8, 46, 16);

pub struct Menu {
    shelf: Shelf,
    /// Whether the collection played last is yet to take its place.
    recalling: bool,
    focus: usize,
    /// Worked out when the menu is next seen, since play often passes through without showing it.
    glance: Option<Glance>,
}

/// Where the player stands in the collection.
struct Glance {
    current: Option<(usize, Position)>,
    solved: usize,
}

impl Menu {
    pub fn new(shelf: Shelf) -> Self {
        Self {
            shelf,
            recalling: false,
            focus: 0,
            glance: None,
        }
    }

    /// On the collection played last, which it reads once it is open and can show a dialog.
    pub fn resumed() -> Self {
        Self {
            recalling: true,
            ..Self::new(Shelf::built_in())
        }
    }

    fn choices() -> Vec<Item> {
        let levels = |own| Go::Levels {
            own,
            back: Box::new(Go::Menu),
        };
        let choices = [
            ("sokoban-menu-play", Action::new(Go::Resume)),
            ("sokoban-menu-select", Action::new(levels(false))),
            ("sokoban-menu-help", Action::new(Global::HelpOn(HELP.id))),
            ("sokoban-menu-quit", Action::new(Global::Leave)),
            ("sokoban-menu-editor", Action::new(Go::Editor)),
            ("sokoban-menu-maps", Action::new(levels(true))),
        ];
        let item = |((label, action), digit)| Item::new(msg!(label), action).key(digit);
        choices
            .into_iter()
            .zip('1'..)
            .map(|choice: ((&'static str, Action), char)| item(choice))
            .collect()
    }

    fn play(&mut self, index: usize, context: &mut Context) -> Option<Play> {
        let level = self
            .shelf
            .level(index)
            .map_err(|cause| context.alert(cause))
            .ok()?;
        Some(Play::new(context, self.shelf.clone(), index, level))
    }

    fn turn(&self, forward: bool, context: &Context) {
        let current = self.shelf.current(&context.store).unwrap_or(0);
        let (index, _) = self.shelf.turn(current, forward);
        if let Ok(level) = self.shelf.level(index) {
            self.shelf.mark(&context.store, index, &level);
        }
    }

    fn resume(&mut self, context: &mut Context) {
        match self.shelf.current(&context.store) {
            Ok(index) => self
                .play(index, context)
                .into_iter()
                .for_each(|play| context.open(play)),
            Err(cause) => self.run(Go::FallBack(cause), context),
        }
    }
}

impl Screen for Menu {
    type Command = Go;

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (shelf, store) = (&self.shelf, &context.store);
        let glance = self.glance.get_or_insert_with(|| {
            let game = |index| {
                Some((
                    index,
                    shelf
                        .game(store, shelf.level(index).ok()?)
                        .position()
                        .clone(),
                ))
            };
            Glance {
                current: shelf.current(store).ok().and_then(game),
                solved: shelf.solved(&Records::load(store)),
            }
        });
        tiles::draw_ornament(canvas, Point::new(12, 2), Size::Small, &BANNER);
        for (n, item) in Self::choices().into_iter().enumerate() {
            if let Some(action) = item.action {
                canvas.button(
                    BUTTONS.row(2 * n as i32),
                    item.label,
                    n == self.focus,
                    action,
                );
            }
        }
        let inside = canvas.panel(PANEL, Frame::Double, "");
        if let Some((index, position)) = &glance.current {
            canvas.title(
                PANEL,
                shelf.heading(*index, canvas.lang),
                canvas.theme.accent,
            );
            Scene::of_game(position, &[]).preview(canvas, inside, Size::Medium);
            canvas.hot_spot(inside, Go::Resume);
        }
        let progress = msg!(
            "sokoban-progress",
            name = shelf.name(),
            solved = glance.solved,
            count = shelf.entries().len()
        );
        canvas.title(PANEL.row(PANEL.height - 1), progress, canvas.theme.text);
        canvas.line(
            Rect {
                y: PANEL.y,
                ..BUTTONS
            },
            Align::Centre,
            msg!("sokoban-motto"),
            canvas.theme.accent,
        );
    }

    fn run(&mut self, go: Go, context: &mut Context) {
        self.glance = None;
        if *self.shelf.source() == Source::Own {
            let own = Shelf::own(&context.store);
            self.shelf = if own.entries().is_empty() {
                Shelf::built_in()
            } else {
                own
            };
        }
        match go {
            Go::Menu => {}
            Go::Recalled { last, resume } => {
                let trouble = last.map(|shelf| self.shelf = shelf).err();
                if resume {
                    self.run(Go::Resume, context);
                }
                if let Some(cause) = trouble {
                    context.alert(msg!("sokoban-fall-back", cause = cause));
                }
            }
            Go::Resume => {
                self.resume(context);
                if *self.shelf.source() == Source::Own {
                    Maps(&context.store)
                        .faults()
                        .into_iter()
                        .take(1)
                        .for_each(|fault| context.notify(fault));
                }
            }
            Go::Turn(forward) => self.turn(forward, context),
            Go::Open(shelf) => {
                self.shelf = shelf;
                self.resume(context);
                self.shelf
                    .refusals()
                    .into_iter()
                    .for_each(|refusals| context.notify(refusals));
            }
            Go::Play(shelf, index) => {
                self.shelf = shelf;
                self.play(index, context)
                    .into_iter()
                    .for_each(|play| context.open(play.afresh_if_won()));
            }
            Go::Levels { own, back } => context.open(Levels::new(context, &self.shelf, own, *back)),
            Go::Editor => {
                let newest = Drafts::load(&context.store).0.pop_last();
                let (number, draft) = newest.map_or((None, Draft::blank()), |(number, draft)| {
                    (Some(number), draft)
                });
                self.run(Go::Edit(draft, number), context);
            }
            Go::Edit(draft, number) => context.open(Edit::new(draft, number)),
            Go::FallBack(cause) => {
                self.run(Go::Play(Shelf::built_in(), 0), context);
                context.alert(msg!("sokoban-fall-back", cause = cause));
            }
            Go::AllClear => context.open(AllClear::new(context, self.shelf.clone())),
        }
    }

    fn input(&mut self, event: Event, _: &mut Context) {
        let count = Self::choices().len();
        match arrow(event) {
            Some(Direction::Up) => self.focus = (self.focus + count - 1) % count,
            Some(Direction::Down) => self.focus = (self.focus + 1) % count,
            _ => {}
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.recalling) {
            let (file, store) = (Shelf::last_file(&context.store), context.store.clone());
            let recalled = |last| Go::Recalled {
                last,
                resume: false,
            };
            Task::ReadFile(file.as_deref()).run(context, move |_| Shelf::last(&store), recalled);
        }
    }

    fn menus(&self, _: &Context) -> Vec<ui::Menu> {
        let items = Self::choices()
            .into_iter()
            .chain([Item::separator()])
            .chain(turning_items(Go::Turn))
            .chain([Item::separator(), quit_item()]);
        vec![ui::Menu::new(msg!("sokoban-game"), items)]
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        let focused = Self::choices().swap_remove(self.focus).action;
        vec![
            Item::hint("1-6", msg!("ui-key-choose")),
            Item {
                action: focused,
                ..Item::new(msg!("ui-key-confirm"), ()).key(Code::Enter)
            },
            Item::new(msg!("sokoban-next"), Go::Turn(true)).key(Code::PageDown),
            Item::new(msg!("sokoban-back"), Global::Leave).key(Code::Esc),
        ]
    }

    fn standing_keys(&self) -> Vec<Item> {
        vec![quit_item()]
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("sokoban-name"))
    }

    fn help(&self) -> Option<&'static str> {
        Some(HELP.id)
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Sokoban)
    }
}
