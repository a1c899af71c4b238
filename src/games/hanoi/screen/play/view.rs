//! The game's picture, menus and dialogs.

use super::{Command, Play};
use crate::games::controls;
use crate::games::hanoi::screen::table::{Table, Tone};
use crate::games::hanoi::screen::{MOST_PLAYED, Setup};
use crate::input::Code;
use crate::msg;
use crate::text::Message;
use crate::ui::{Canvas, Dialog, Global, Item, Menu, Rect};

const FIGURES: Rect = Rect::DESKTOP.row(0);
pub const BOARD: Rect = Rect::new(0, 2, 80, 19);
const NEWS: Rect = Rect::DESKTOP.row(20);
const BUTTONS: Rect = Rect::DESKTOP.row(21);

impl Play {
    pub(super) fn draw_game(&self, canvas: &mut Canvas) {
        self.draw_figures(canvas);
        self.table.draw_board(canvas, true);
        self.table.draw_news(canvas, NEWS, self.state());
        for (area, label, step) in self.table.move_buttons(BUTTONS) {
            canvas.button(area, label, self.hinted == Some(step), Command::Move(step));
        }
        if self.session.is_paused() {
            controls::pause_sign(canvas, BOARD, Command::Pause);
        }
    }

    fn draw_figures(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let figures = self
            .table
            .draw_steppers(canvas, FIGURES, [Command::Disks, Command::Speed]);
        let record = self.record();
        let optimum = match self.optimum {
            Some((moves, true)) => moves.to_string(),
            Some((moves, false)) => format!("≤{moves}"),
            None => "?".into(),
        };
        let best = self.best.map_or("-".into(), |best| {
            format!("{} ({})", best.moves, best.time())
        });
        let parts = [
            (msg!("hanoi-moves"), format!("{}/{optimum}", record.moves)),
            (msg!("hanoi-time"), record.time()),
            (msg!("hanoi-best"), best),
        ];
        let used: i32 = parts
            .iter()
            .map(|(name, value)| canvas.measure(name) + 1 + value.chars().count() as i32)
            .sum();
        let gap = ((figures.width - used) / 4).max(1);
        canvas.clipped(figures, |canvas| {
            let mut x = figures.x;
            for (name, value) in parts {
                x += gap + canvas.print((x + gap, figures.y), name, theme.text) + 1;
                x += canvas.print((x, figures.y), value, theme.accent);
            }
        });
    }

    /// What to say when there is no news.
    fn state(&self) -> (Tone, Message) {
        if self.towers().is_solved() {
            (Tone::Good, self.result())
        } else if self.finishing {
            (Tone::Plain, msg!("hanoi-finishing"))
        } else {
            (
                Tone::Plain,
                msg!("hanoi-task", goal = self.towers().goal().letter()),
            )
        }
    }

    fn result(&self) -> Message {
        let record = self.record();
        msg!("hanoi-solved", moves = record.moves, time = record.time())
    }

    pub(super) fn victory_dialog(&self, is_record: bool) -> Dialog {
        let mut dialog = Dialog::new(msg!("hanoi-victory")).text(self.result());
        if let Some((optimum, true)) = self.optimum {
            let extra = (self.record().moves as u64).saturating_sub(optimum);
            dialog = dialog.text(msg!("hanoi-verdict", extra = extra, optimum = optimum));
        }
        if is_record {
            dialog = dialog.text(msg!("hanoi-new-record"));
        } else if self.session.notes().aid.computer_played {
            dialog = dialog.text(msg!("hanoi-no-record"));
        }
        if self.setup.disks < MOST_PLAYED {
            dialog = dialog.button(msg!("hanoi-one-more"), Command::Disks(1));
        }
        dialog
            .button(msg!("hanoi-again"), Command::New(self.setup))
            .cancel(msg!("ui-close"))
    }

    pub(super) fn game_menus(&self) -> Vec<Menu> {
        let [new, undo, redo, hint, finish, pause, demo] = self.main_items();
        let scrambled = Setup {
            scrambled: true,
            ..self.setup
        };
        let [more, fewer] = Table::disk_items(self.setup.disks, MOST_PLAYED, Command::Disks);
        let game = [
            new,
            Item::new(msg!("hanoi-scramble"), Command::New(scrambled)),
            Item::new(msg!("hanoi-restart"), Command::Restart)
                .key(Code::Home)
                .enabled(!self.session.moves().is_empty()),
            Item::separator(),
            more,
            fewer,
            Item::separator(),
            demo,
            Item::new(msg!("hanoi-records"), Command::Records),
            Item::separator(),
            controls::leave(Global::Leave),
        ];
        let [mut faster, slower] = controls::speed(Command::Speed);
        // F is the key for finishing, in the menu too.
        faster.label = msg!("hanoi-faster");
        let moves = [
            undo,
            redo,
            Item::separator(),
            hint,
            finish,
            Item::separator(),
            pause,
            faster,
            slower,
        ];
        vec![
            Menu::new(msg!("hanoi-menu-game"), game),
            Menu::new(msg!("hanoi-menu-moves"), moves),
        ]
    }

    pub(super) fn game_keys(&self) -> Vec<Item> {
        let [new, undo, _, hint, finish, _, demo] = self.main_items();
        let escape = self.table.escape_item(Command::PutBack);
        let new = Item {
            label: msg!("hanoi-new-key"),
            ..new
        };
        vec![undo, hint, finish, demo, new, escape]
    }

    fn main_items(&self) -> [Item; 7] {
        let unsolved = !self.towers().is_solved();
        let finish = if self.finishing {
            "hanoi-stop"
        } else {
            "hanoi-finish"
        };
        [
            Item::new(msg!("hanoi-new"), Command::AskNew).key('n'),
            controls::undo(Command::Undo).enabled(self.session.can_undo()),
            controls::redo(Command::Redo).enabled(self.session.undone().len() > 0),
            controls::hint(Command::Hint).enabled(unsolved),
            Item::new(msg!(finish), Command::Finish)
                .key('f')
                .enabled(unsolved),
            controls::pause(Command::Pause, self.session.is_paused()).enabled(unsolved),
            Item::new(msg!("hanoi-demo"), Command::Demo).key(Code::Tab),
        ]
    }
}

/// Asks before a new scrambled game takes the place of an unfinished one.
pub fn replacement_dialog(setup: Setup, moves: usize) -> Dialog {
    Dialog::new(msg!("hanoi-new-title"))
        .text(msg!("hanoi-replace-text", moves = moves))
        .button(msg!("ui-yes"), Command::Replace(setup))
        .cancel(msg!("ui-no"))
}

pub fn new_game_dialog(setup: Setup) -> Dialog {
    Table::ask_size(
        Dialog::new(msg!("hanoi-new-title")),
        setup.classic(),
        MOST_PLAYED,
    )
    .check(msg!("hanoi-scrambled"), setup.scrambled)
    .submit(msg!("hanoi-start"), |answers| {
        let (disks, pegs) = (answers.number(0) as u8, answers.number(1) as u8);
        Ok(Command::New(Setup {
            disks,
            pegs,
            scrambled: answers.check(2),
        }))
    })
    .cancel(msg!("ui-cancel"))
}
