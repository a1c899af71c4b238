//! What the player can ask of the editor, and by which keys.

use super::Edit;
use super::verdict::Finding;
use crate::games::controls;
use crate::games::sokoban::advice::Appraisal;
use crate::games::sokoban::editor::Tool;
use crate::games::sokoban::rules::{Board, Direction, Tile};
use crate::games::sokoban::saves::Draft;
use crate::games::sokoban::screen::{ARROWS, Go, quit_item};
use crate::input::{Code, Key};
use crate::msg;
use crate::text::Message;
use crate::ui::{Item, Menu};

#[derive(Clone)]
pub enum Command {
    Choose(Tool),
    Place,
    Erase,
    Lock,
    Undo,
    Redo,
    Shift(Direction),
    AskSize,
    Resize(usize, usize),
    Overview,
    Try,
    /// With the seconds that it may take, if not the usual.
    Solve(Option<u32>),
    /// After a search of at most so many seconds.
    Judged(Finding, u32),
    Replay(Appraisal),
    Save,
    SaveAs(String),
    Copy,
    Paste,
    Pasted(Result<Board, Message>),
    Leave(Go),
}

/// What stands beside a key of the toolbox.
pub enum Icon {
    Tile(Tile),
    Text(&'static str),
}

fn item(label: &'static str, command: Command) -> Item {
    Item::new(msg!(label), command)
}

impl Edit {
    /// The nine keys, and the tenth for a box on a goal.
    pub(super) fn toolbox(&self) -> [(Item, Icon); 10] {
        let tool = |label, tool, digit: char| {
            item(label, Command::Choose(tool))
                .key(digit)
                .checked(self.tool == tool)
        };
        let lock = item("sokoban-tool-lock", Command::Lock)
            .key('6')
            .checked(self.locked);
        [
            (
                tool("sokoban-tool-wall", Tool::Wall, '1'),
                Icon::Tile(Tile::Wall),
            ),
            (
                tool("sokoban-tool-floor", Tool::Floor, '2'),
                Icon::Tile(Tile::Floor),
            ),
            (
                tool("sokoban-tool-goal", Tool::Goal, '3'),
                Icon::Tile(Tile::Goal),
            ),
            (
                tool("sokoban-tool-box", Tool::Box, '4'),
                Icon::Tile(Tile::Box),
            ),
            (
                tool("sokoban-tool-player", Tool::Player, '5'),
                Icon::Tile(Tile::Player),
            ),
            (lock, Icon::Text(if self.locked { "▼▼" } else { "──" })),
            (
                tool("sokoban-tool-delete", Tool::Delete, '7'),
                Icon::Text("><"),
            ),
            (
                item("sokoban-tool-save", Command::Save)
                    .key('8')
                    .key(Code::F(2)),
                Icon::Text("→■"),
            ),
            (
                item("sokoban-tool-back", Command::Leave(Go::Menu)).key('9'),
                Icon::Text("◄─"),
            ),
            (
                tool("sokoban-tool-box-on-goal", Tool::BoxOnGoal, '0'),
                Icon::Tile(Tile::BoxOnGoal),
            ),
        ]
    }

    pub(super) fn menu_bar(&self) -> Vec<Menu> {
        let maps = Go::Levels {
            own: true,
            back: Box::new(Go::Menu),
        };
        let map = [
            item(
                "sokoban-new-map",
                Command::Leave(Go::Edit(Draft::blank(), None)),
            )
            .key('n'),
            item("sokoban-open-map", Command::Leave(maps)).key(Code::F(3)),
            item("sokoban-save-map", Command::Save).key(Code::F(2)),
            item("sokoban-try", Command::Try).key('t'),
            item("sokoban-solve-map", Command::Solve(None)).key('g'),
            item("sokoban-resize", Command::AskSize).key('s'),
            item("sokoban-overview", Command::Overview)
                .key('o')
                .enabled(self.view.scrolls()),
            Item::separator(),
            controls::leave(Command::Leave(Go::Menu)),
            quit_item(),
        ];
        let edit = [
            controls::undo(Command::Undo),
            controls::redo(Command::Redo),
            item("sokoban-erase", Command::Erase)
                .key(Code::Delete)
                .key(Code::Backspace),
            Item::separator(),
            item("sokoban-copy-level", Command::Copy).key(Key::ctrl(Code::Insert)),
            item("sokoban-paste-map", Command::Paste).key(Key::shift(Code::Insert)),
            Item::separator(),
        ];
        let shifts = [
            "sokoban-shift-left",
            "sokoban-shift-up",
            "sokoban-shift-right",
            "sokoban-shift-down",
        ];
        let shift = |direction| {
            item(shifts[direction as usize], Command::Shift(direction))
                .key(Key::shift(ARROWS[direction as usize]))
        };
        vec![
            Menu::new(msg!("sokoban-map-menu"), map),
            Menu::new(
                msg!("sokoban-edit-menu"),
                edit.into_iter().chain(Direction::ALL.map(shift)),
            ),
            Menu::new(msg!("sokoban-tools"), self.toolbox().map(|(item, _)| item)),
        ]
    }
}

pub fn status_line() -> Vec<Item> {
    vec![
        item("sokoban-place", Command::Place)
            .key(' ')
            .key(Code::Enter),
        controls::undo(Command::Undo),
        item("sokoban-try", Command::Try).key('t'),
        item("sokoban-solve-map", Command::Solve(None)).key('g'),
        item("sokoban-resize", Command::AskSize).key('s'),
        controls::leave(Command::Leave(Go::Menu)),
    ]
}
