//! What the player can ask for in a level, and by which keys.

use std::path::PathBuf;

use super::Play;
use super::exchange::Exchange;
use super::solving::{Question, Solving};
use crate::games::sokoban::screen::loading::Loaded;
use crate::games::sokoban::screen::{bars, quit_item, turning_items};
use crate::games::{Game, controls};
use crate::input::{Code, Key};
use crate::msg;
use crate::ui::{Item, Menu};

#[derive(Clone)]
pub enum Command {
    Restart,
    Undo,
    Redo,
    UndoPush,
    RedoPush,
    UndoAll,
    RedoAll,
    Pause,
    Warn,
    Overview,
    About,
    /// To the next level, or else the previous.
    Turn(bool),
    GoOn,
    Stay,
    Select,
    Edit,
    Leave,
    ReplayByMoves,
    ReplayByPushes,
    ReplayHelped,
    ReplayGiven,
    Solving(Solving),
    AskToOpen,
    Open(PathBuf),
    Opened(Loaded),
    Exchange(Exchange),
}

fn item(label: &'static str, command: Command) -> Item {
    Item::new(msg!(label), command)
}

impl Play {
    pub(super) fn turning_items(&self) -> [Item; 2] {
        turning_items(Command::Turn).map(|item| item.enabled(self.place.is_some()))
    }

    fn question(&self, item: impl FnOnce(Command) -> Item, question: Question) -> Item {
        item(Command::Solving(Solving::Ask(question, None)))
            .enabled(!self.session.position().is_over())
    }

    fn hint_item(&self) -> Item {
        self.question(controls::hint, Question::Hint)
    }

    pub(super) fn menu_bar(&self) -> Vec<Menu> {
        let (shelved, moved) = (self.place.is_some(), !self.session.moves().is_empty());
        let (can_undo, can_redo) = (self.session.can_undo(), self.session.undone().len() > 0);
        let exchange = |label, exchange| item(label, Command::Exchange(exchange));
        let game = [
            item("sokoban-restart", Command::Restart).key(' ').key('n'),
            controls::pause(Command::Pause, self.session.is_paused()),
            item("sokoban-warn", Command::Warn)
                .key('w')
                .checked(self.warns),
            item("sokoban-overview", Command::Overview)
                .key('o')
                .enabled(self.view.scrolls()),
            Item::separator(),
            controls::undo(Command::Undo).enabled(can_undo),
            controls::redo(Command::Redo).enabled(can_redo),
            item("sokoban-undo-push", Command::UndoPush)
                .key('[')
                .enabled(can_undo),
            item("sokoban-redo-push", Command::RedoPush)
                .key(']')
                .enabled(can_redo),
            item("sokoban-undo-all", Command::UndoAll)
                .key(Code::Home)
                .enabled(moved),
            item("sokoban-redo-all", Command::RedoAll)
                .key(Code::End)
                .enabled(can_redo),
            Item::separator(),
            controls::leave(Command::Leave),
            quit_item(),
        ];
        let [next, previous] = self.turning_items();
        let level = [
            next,
            previous,
            item("sokoban-select", Command::Select)
                .key('s')
                .enabled(shelved),
            item("sokoban-about", Command::About).key('a'),
            Item::separator(),
            item("sokoban-open", Command::AskToOpen)
                .key(Code::F(3))
                .enabled(shelved),
            exchange("sokoban-save-level", Exchange::AskToSaveLevel).key(Code::F(2)),
            exchange("sokoban-copy-level", Exchange::CopyLevel).key(Key::ctrl(Code::Insert)),
            exchange("sokoban-paste", Exchange::Paste).key(Key::shift(Code::Insert)),
            Item::separator(),
            item("sokoban-edit", Command::Edit)
                .key('e')
                .enabled(shelved),
        ];
        let solution = [
            item("sokoban-replay-moves", Command::ReplayByMoves)
                .key('b')
                .enabled(self.best.is_some()),
            item("sokoban-replay-pushes", Command::ReplayByPushes)
                .key('v')
                .enabled(self.best.is_some()),
            item("sokoban-replay-helped", Command::ReplayHelped)
                .enabled(self.best_helped.is_some()),
            item("sokoban-replay-given", Command::ReplayGiven).enabled(self.given.is_some()),
            Item::separator(),
            exchange("sokoban-copy-moves", Exchange::CopyMoves)
                .key('c')
                .enabled(moved),
            exchange("sokoban-paste", Exchange::Paste).key(Key::shift(Code::Insert)),
            exchange("sokoban-load-moves", Exchange::AskToLoadMoves),
            exchange("sokoban-save-all", Exchange::AskToSaveAll).enabled(shelved),
        ];
        let solver = [
            self.hint_item(),
            self.question(|ask| item("sokoban-solve", ask), Question::Solve)
                .key('g'),
            self.question(|ask| item("sokoban-go-back", ask), Question::GoBack)
                .key('z'),
            item("sokoban-optimise", Command::Solving(Solving::Optimise))
                .key('i')
                .enabled(self.to_optimise().is_some()),
            Item::separator(),
            item(
                "sokoban-time-limit",
                Command::Solving(Solving::AskTimeLimit),
            ),
        ];
        vec![
            Menu::new(msg!("sokoban-game"), game),
            Menu::new(msg!("sokoban-level-menu"), level),
            Menu::new(msg!("sokoban-solution-menu"), solution),
            Menu::new(msg!("sokoban-solver-menu"), solver),
        ]
    }

    pub(super) fn status_line(&self) -> Vec<Item> {
        let go_on = item("sokoban-go-on", Command::GoOn)
            .key(Code::Enter)
            .enabled(self.is_won());
        if bars::crowds_out_toolbar(self.level().board()) {
            let [next, previous] = self.turning_items();
            let labelled = |label, item| Item {
                label: msg!(label),
                ..item
            };
            return vec![
                go_on,
                item("sokoban-restart", Command::Restart).key(' '),
                labelled("sokoban-button-previous", previous),
                labelled("sokoban-button-next", next),
                item("sokoban-button-about", Command::About).key('a'),
                controls::leave(Command::Leave),
            ];
        }
        vec![
            go_on,
            controls::undo(Command::Undo),
            controls::redo(Command::Redo).enabled(!self.is_won()),
            item("sokoban-restart", Command::Restart).key(' '),
            self.hint_item(),
            item("sokoban-overview", Command::Overview)
                .key('o')
                .enabled(self.view.scrolls()),
            item("sokoban-key-levels", Command::Select)
                .key('s')
                .enabled(self.place.is_some() && !self.view.scrolls()),
            controls::leave(Command::Leave),
        ]
    }
}
