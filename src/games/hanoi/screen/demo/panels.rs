//! The four panels beside the pegs.

use super::{Command, Demo};
use crate::games::hanoi::lesson::Count;
use crate::games::hanoi::plan::{self, Call, Procedure};
use crate::games::hanoi::rules::Peg;
use crate::msg;
use crate::ui::{Align, Canvas, Frame, Rect};
use crate::video::Colour;

impl Demo {
    /// The calls under way, as far as they are shown. Before the first move there is just the
    /// outermost, at its first line.
    pub(super) fn stack(&self) -> Vec<plan::Frame> {
        let Some(mut stack) = self.lesson.moment(0).map(|moment| moment.stack) else {
            return vec![plan::Frame {
                call: self.lesson.plan().root(),
                line: 1,
            }];
        };
        stack.truncate(stack.len() - self.descent.ceil() as usize);
        stack
    }

    /// The call whose line is lit.
    pub(super) fn inspected_frame(&self) -> plan::Frame {
        let stack = self.stack();
        stack[stack.len() - 1 - self.inspected]
    }

    pub(super) fn draw_procedure(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, frame) = (canvas.theme, self.inspected_frame());
        let inside = canvas.panel(area, Frame::Single, msg!("hanoi-panel-procedure"));
        let listing = canvas
            .lang
            .tr(&msg!(format!("hanoi-code-{}", name(&frame.call))));
        for (number, text) in (1..).zip(listing.lines()) {
            let (row, lit) = (inside.row(i32::from(number) - 1), number == frame.line);
            let (margin, code) = if lit {
                (theme.selected, theme.selected)
            } else {
                (theme.dim, theme.text)
            };
            canvas.fill(row, ' ', code);
            canvas.print(
                row.origin(),
                format!("{number}{}", if lit { '►' } else { ' ' }),
                margin,
            );
            canvas.line(row.split_left(2).1, Align::Left, text, code);
        }
    }

    pub(super) fn draw_stack(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, stack) = (canvas.theme, self.stack());
        let inside = canvas.panel(
            area,
            Frame::Single,
            msg!("hanoi-panel-stack", depth = stack.len()),
        );
        let inspected = stack.len() - 1 - self.inspected;
        let first = stack
            .len()
            .saturating_sub(inside.height as usize)
            .min(inspected);
        for (y, (place, frame)) in (0..inside.height).zip(stack.iter().enumerate().skip(first)) {
            let (row, lit) = (inside.row(y), place == inspected);
            let (text, aside) = if lit {
                (theme.selected, theme.selected)
            } else {
                (theme.text, theme.dim)
            };
            canvas.fill(row, ' ', text);
            let colour = self.table.board.colour((*frame.call.disks().end()).max(1));
            canvas.put(row.origin(), '■', colour.on(Colour::Black));
            canvas.put((row.x + 1, row.y), if lit { '►' } else { ' ' }, text);
            canvas.print((row.x + 2, row.y), signature(&frame.call), text);
            canvas.line(
                row.inset(1, 0),
                Align::Right,
                msg!("hanoi-at-line", line = frame.line),
                aside,
            );
            canvas.hot_spot(row, Command::Inspect(stack.len() - 1 - place));
        }
        for (more, arrow, y, by) in [
            (first > 0, '▲', area.y, 1),
            (
                first + (inside.height as usize) < stack.len(),
                '▼',
                area.bottom() - 1,
                -1,
            ),
        ] {
            if more {
                canvas.put((area.right() - 3, y), arrow, theme.accent);
                let command = Command::Inspect(
                    self.inspected
                        .saturating_add_signed(by * inside.height as isize),
                );
                canvas.hot_spot(Rect::new(area.right() - 4, y, 3, 1), command);
            }
        }
    }

    pub(super) fn draw_pegs(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, towers) = (canvas.theme, self.table.stage.towers());
        let inside = canvas
            .panel(area, Frame::Single, msg!("hanoi-panel-pegs"))
            .inset(1, 0);
        for (y, &peg) in (0..).zip(towers.pegs()) {
            let (head, rest) = inside.row(y).split_left(13);
            canvas.put(head.origin(), peg.letter(), theme.accent);
            canvas.print(
                (head.x + 2, head.y),
                msg!("hanoi-peg-height", count = towers.height(peg)),
                theme.text,
            );
            let sizes: Vec<String> = towers.stack(peg).map(|disk| disk.to_string()).collect();
            canvas.line(
                rest,
                Align::Left,
                abridged(&sizes, rest.width),
                theme.accent,
            );
        }
    }

    /// The move string, a page at a time, so that it holds still while the light runs along it.
    pub(super) fn draw_moves(&self, canvas: &mut Canvas, area: Rect) {
        let (theme, made) = (canvas.theme, self.lesson.made());
        let inside = canvas
            .panel(area, Frame::Single, msg!("hanoi-panel-moves"))
            .inset(1, 0);
        let page = (inside.width / 2) as Count;
        let first = made.saturating_sub(1) / page * page + 1;
        for (n, number) in (0..).zip(first..first + page) {
            let Some((step, by_player)) = self.lesson.step(number) else {
                break;
            };
            let attribute = match number {
                _ if number == made => theme.selected,
                _ if by_player => theme.warning,
                _ if number > made => theme.dim,
                _ => theme.text,
            };
            let pair = Rect::new(inside.x + 2 * n, inside.y, 2, 1);
            canvas.print(pair.origin(), step.to_string(), attribute);
            if number == made {
                canvas.fill(pair.row(1), '▲', theme.accent);
            }
            canvas.hot_spot(pair, Command::Jump(number));
        }
    }
}

fn name(call: &Call) -> &'static str {
    match call.procedure {
        Procedure::Hanoi => "hanoi",
        Procedure::Hanoi4 => "hanoi4",
        Procedure::Gather => "gather",
        Procedure::Gather4 => "gather4",
        Procedure::Move => "move",
    }
}

/// A call as its listing would write it: `hanoi(3, A, C, B)`.
fn signature(call: &Call) -> String {
    let pegs: &[Peg] = match call.procedure {
        Procedure::Hanoi4 => &call.pegs,
        Procedure::Gather | Procedure::Gather4 => &call.pegs[1..2],
        Procedure::Hanoi | Procedure::Move => &call.pegs[..3],
    };
    let pegs: String = pegs
        .iter()
        .flat_map(|peg| [',', ' ', peg.letter()])
        .collect();
    format!("{}({}{pegs})", name(call), call.n)
}

/// A list in brackets, with as much left out of its middle as it takes to fit.
fn abridged(items: &[String], width: i32) -> String {
    let whole = format!("[{}]", items.join(" "));
    let shorter = (1..=items.len() / 2).rev().map(|kept| {
        format!(
            "[{} .. {}]",
            items[..kept].join(" "),
            items[items.len() - kept..].join(" ")
        )
    });
    [whole]
        .into_iter()
        .chain(shorter)
        .find(|text| text.len() as i32 <= width)
        .unwrap_or_default()
}
