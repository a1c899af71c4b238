//! Sokoban's screens.
//!
//! The menu stays at the bottom. Every other page lies directly on it, and closes with a [`Go`] that tells
//! the menu where to next.

mod all_clear;
mod bars;
mod edit;
mod levels;
mod loading;
mod menu;
mod overview;
mod play;
mod reel;
mod replay;
mod thinking;
mod tiles;
mod view;

use std::path::{Path, PathBuf};

use super::rules::Direction;
use super::saves::{Draft, Drafts, Shelf};
use crate::input::{Code, Event, Key};
use crate::msg;
use crate::store::Store;
use crate::text::Message;
use crate::ui::{Canvas, Context, Dialog, FilePicker, Global, Item, Rect, Topic};

/// Sokoban's pages of help.
pub const HELP: Topic = Topic {
    id: "sokoban-help",
    children: &[
        Topic::leaf("sokoban-help-play"),
        Topic::leaf("sokoban-help-solutions"),
        Topic::leaf("sokoban-help-solver"),
        Topic::leaf("sokoban-help-files"),
        Topic::leaf("sokoban-help-editor"),
    ],
};

const COLLECTION_TYPES: &[&str] = &["sok", "xsb", "txt", "slc"];
/// Unlike the page keys, it is free in every dialog.
const LEVEL_KEY: char = 'l';
const LONGEST_TITLE: usize = 60;

/// Draws a corner of a warehouse in 22 by 6 cells, for the title screen.
pub fn emblem(canvas: &mut Canvas, area: Rect) {
    let rows = [
        " #######   ",
        "##---#-####",
        "#--$-----.#",
        "#-@$-#-$-.#",
        "##---#---.#",
        " ##########",
    ];
    tiles::draw_ornament(
        canvas,
        area.centred(22, 6).origin(),
        tiles::Size::Small,
        &rows,
    );
}

/// Opens the Sokoban menu.
pub fn open(context: &mut Context) {
    context.open(menu::Menu::resumed());
}

/// Opens a level over the Sokoban menu: of a file, or the built-in one with this index, or else the one
/// that the player was at.
pub fn open_level(
    context: &mut Context,
    file: Option<&Path>,
    index: Option<usize>,
) -> Result<(), Message> {
    let shelf = match (file, index) {
        (Some(file), _) => Shelf::file(file)?,
        (None, Some(_)) => Shelf::built_in(),
        (None, None) => {
            let last = Shelf::last(&context.store);
            context.open(menu::Menu::new(Shelf::built_in()));
            context.send(Go::Recalled { last, resume: true });
            return Ok(());
        }
    };
    let go = match index {
        Some(index) => {
            shelf.level(index).map_err(|cause| shelf.blame(cause))?;
            Go::Play(shelf.clone(), index)
        }
        None => Go::Open(shelf.clone()),
    };
    context.open(menu::Menu::new(shelf));
    context.send(go);
    Ok(())
}

/// Where the menu is to take the player.
#[derive(Clone)]
pub enum Go {
    /// Nowhere: it shows itself.
    Menu,
    /// To the collection played last, or else the built-in one, and perhaps on to its level.
    Recalled { last: loading::Loaded, resume: bool },
    /// To the level played last.
    Resume,
    /// Nowhere, but on to the next or the previous level as the one to play.
    Turn(bool),
    /// To the level played last in a collection.
    Open(Shelf),
    /// To a level, by its index.
    Play(Shelf, usize),
    /// To the list of levels, from which Esc leads to `back`.
    Levels { own: bool, back: Box<Go> },
    /// To the newest draft, or else a new map.
    Editor,
    /// To the editor, on this draft and its number if it has been kept.
    Edit(Draft, Option<u64>),
    /// To the first built-in level, because the one wanted can't be played for this reason.
    FallBack(Message),
    /// To the end of the collection played last.
    AllClear,
}

impl Go {
    /// To the editor on a saved map of the player's own, or on its draft if there is one.
    fn edit_own(store: &Store, map: Draft) -> Self {
        let map = Draft {
            replaces: Some(map.board.clone()),
            ..map
        };
        let is_its =
            |(_, draft): &(u64, Draft)| draft.title == map.title && draft.replaces == map.replaces;
        match Drafts::load(store).0.into_iter().find(is_its) {
            Some((number, draft)) => Self::Edit(draft, Some(number)),
            None => Self::Edit(map, None),
        }
    }
}

/// The keys for the next and the previous level.
fn turning_items<C: Clone + 'static>(turn: impl Fn(bool) -> C) -> [Item; 2] {
    [
        Item::new(msg!("sokoban-next"), turn(true))
            .key(Code::PageDown)
            .key(LEVEL_KEY),
        Item::new(msg!("sokoban-previous"), turn(false)).key(Code::PageUp),
    ]
}

fn quit_item() -> Item {
    Item::new(msg!("sokoban-quit-program"), Global::Quit).key(Key::ctrl('v'))
}

fn collection_picker<C: Clone + 'static>(command: impl Fn(PathBuf) -> C + 'static) -> FilePicker {
    FilePicker::open(msg!("sokoban-open-title"), COLLECTION_TYPES, command)
}

fn or_untitled(title: &str) -> Message {
    if title.is_empty() {
        msg!("sokoban-untitled")
    } else {
        title.into()
    }
}

/// Asks for a map's title.
fn title_dialog<C: Clone + 'static>(
    suggestion: &str,
    command: impl Fn(String) -> C + 'static,
) -> Dialog {
    Dialog::new(msg!("sokoban-title-dialog"))
        .field(msg!("sokoban-title-field"), suggestion, LONGEST_TITLE)
        .submit(msg!("ui-ok"), move |answers| {
            let title = Some(answers.text(0)).filter(|title| !title.is_empty());
            title.map(&command).ok_or(msg!("sokoban-title-needed"))
        })
        .cancel(msg!("ui-cancel"))
}

/// The direction of an arrow key.
fn arrow(event: Event) -> Option<Direction> {
    let Event::Key(key) = event else { return None };
    let index = ARROWS.iter().position(|&code| key.plain() == Some(code))?;
    Some(Direction::ALL[index])
}

/// In the order of [`Direction::ALL`].
const ARROWS: [Code; 4] = [Code::Left, Code::Up, Code::Right, Code::Down];
