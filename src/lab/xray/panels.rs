//! The X-ray's two panels.

use super::{Command, XRay};
use crate::bios::{Cause, Registers};
use crate::lab::parts::{draw_sentence, registers_of};
use crate::lab::{explain_call, inspector};
use crate::msg;
use crate::ui::{Align, Canvas, Frame};

/// The columns of the list that come before the sentences.
const REGISTERS_WIDTH: i32 = 21;

impl XRay {
    pub(super) fn draw_cell(&self, canvas: &mut Canvas) {
        let (theme, (shown, replay)) = (canvas.theme, self.shown());
        let at = self.pointer.position().unwrap_or_default();
        let title = if self.history.is_at_opening() {
            "lab-xray-cell"
        } else {
            "lab-xray-cell-then"
        };
        let inside = canvas
            .panel(self.panel(), Frame::Double, msg!(title))
            .inset(1, 0);
        let (cell, writer) = inside.split_top(8);
        inspector::draw(canvas, cell, shown, at);
        let (label, value) = writer.split_left(10);
        canvas.line(label, Align::Left, msg!("lab-writer"), theme.dim);
        match replay.writer(at.index(shown.active_page())) {
            Some(call) => {
                canvas.line(value, Align::Left, registers_of(call), theme.accent);
                draw_sentence(canvas, writer.row(1), call, theme.success);
            }
            None => _ = canvas.paragraph(value, Align::Left, msg!("lab-no-writer"), theme.text),
        }
    }

    pub(super) fn draw_calls(&mut self, canvas: &mut Canvas) {
        let (theme, panel, history) = (canvas.theme, self.panel(), &self.history);
        let inside = canvas.panel(panel, Frame::Double, msg!("lab-xray-calls"));
        let flip = canvas.line(panel.inset(2, 0), Align::Right, "[↕]", theme.frame);
        canvas.hot_spot(flip, Command::Flip);
        let Some((change, number, changes)) = history.change() else {
            canvas.paragraph(
                inside.inset(8, 3),
                Align::Centre,
                msg!("lab-no-trace"),
                theme.text,
            );
            return;
        };
        let (heading, rest) = inside.split_top(1);
        let (rows, detail) = rest.split_top(rest.height - 1);
        canvas.print(heading.origin() + (1, 0), "AX   BX   CX   DX", theme.accent);
        let cause = match change.cause {
            Cause::Aside => "lab-cause-aside",
            Cause::Dialog => "lab-cause-dialog",
            Cause::Sequel | Cause::Move => "lab-cause-move",
        };
        let title = msg!(
            "lab-change",
            n = number,
            count = changes,
            cause = msg!(cause)
        );
        canvas.stepper(
            heading.split_left(REGISTERS_WIDTH + 1).1,
            title,
            false,
            |by| Command::Walk(by as isize),
        );
        let colours = [theme.text, theme.selected];
        self.list.draw(
            canvas,
            rows,
            history.count() + 1,
            colours,
            |canvas, line, n, attribute| {
                let (left, right) = line.split_left(REGISTERS_WIDTH);
                let Some(call) = history.call(n) else {
                    canvas.line(right, Align::Left, msg!("lab-before"), attribute);
                    return;
                };
                let attribute = if n > history.made() {
                    theme.dim
                } else {
                    attribute
                };
                let registers =
                    call.pack()
                        .map_or(msg!("lab-no-call"), |(Registers { ax, bx, cx, dx }, _)| {
                            format!("{ax:04X} {bx:04X} {cx:04X} {dx:04X}").into()
                        });
                canvas.line(left, Align::Left, registers, attribute);
                draw_sentence(canvas, right, call, attribute);
            },
        );
        let sentence = history
            .call(history.made())
            .map_or(msg!("lab-how-to-step"), explain_call);
        canvas.line(
            detail.inset(1, 0),
            Align::Left,
            canvas.lang.tr(&sentence),
            theme.success,
        );
        let progress = msg!(
            "lab-call-number",
            n = history.made(),
            count = history.count()
        );
        canvas.title(panel.row(panel.height - 1), progress, theme.frame);
    }
}
