//! The commands that have the same words and keys in every game, and the sign of a pause.

use crate::input::{Code, Key};
use crate::msg;
use crate::ui::{Align, Canvas, Frame, Item, Rect};

/// Undo, by U.
pub fn undo(command: impl Clone + 'static) -> Item {
    Item::new(msg!("game-undo"), command)
        .key('u')
        .key(Code::Backspace)
        .key(Key::ctrl('z'))
}

/// Redo, by R.
pub fn redo(command: impl Clone + 'static) -> Item {
    Item::new(msg!("game-redo"), command)
        .key('r')
        .key(Key::ctrl('y'))
}

/// A hint, by H.
pub fn hint(command: impl Clone + 'static) -> Item {
    Item::new(msg!("game-hint"), command).key('h')
}

/// Pause, by P.
pub fn pause(command: impl Clone + 'static, paused: bool) -> Item {
    Item::new(msg!("game-pause"), command)
        .key('p')
        .key(Code::Pause)
        .checked(paused)
}

/// Faster with `command(1)`, and slower with `command(-1)`. The keys work with or without Shift.
pub fn speed<C: Clone + 'static>(command: impl Fn(i32) -> C) -> [Item; 2] {
    [
        Item::new(msg!("game-faster"), command(1)).key('+').key('='),
        Item::new(msg!("game-slower"), command(-1))
            .key('-')
            .key('_'),
    ]
}

/// Leave, by Esc.
pub fn leave(command: impl Clone + 'static) -> Item {
    Item::new(msg!("game-leave"), command).key(Code::Esc)
}

/// Says in the middle of a board that the game is paused. A click on the board runs `resume`.
pub fn pause_sign(canvas: &mut Canvas, board: Rect, resume: impl Clone + 'static) {
    let (text, theme) = (msg!("game-paused"), canvas.theme);
    let sign = board.centred(canvas.measure(&text) + 8, 5);
    let inside = canvas.frame(sign, Frame::Double, theme.dialog_frame);
    canvas.line(inside.row(1), Align::Centre, text, theme.dialog);
    canvas.hot_spot(board, resume);
}
