//! The debugger's picture: panes or prompt, sentences, and the program's screen.

use super::{View, Workbench};
use crate::msg;
use crate::pc::{End, Fault};
use crate::text::Message;
use crate::ui::{Align, Canvas, Rect, wrap};
use crate::video::{Attribute, Colour};
use crate::workbench::debugger::{Halt, Instruction};
use crate::workbench::panes;

/// The most rows of sentences between the panes and the program's screen.
const SENTENCE_ROWS: usize = 3;

impl Workbench {
    /// What has happened, and what the next instruction will do.
    fn sentences(&self, canvas: &Canvas) -> Vec<(Message, Attribute)> {
        let (debugger, theme) = (&self.debugger, canvas.theme);
        let usual = if theme.dialog.background() == theme.background() {
            theme.selected
        } else {
            theme.dialog
        };
        let (news, trouble) = (
            Colour::Black.on(Colour::Yellow),
            Colour::White.on(Colour::Red),
        );
        if debugger.is_running() {
            return vec![(
                msg!(if debugger.is_waiting() {
                    "workbench-waiting"
                } else {
                    "workbench-running"
                }),
                news,
            )];
        }
        let changed = (self.news.is_some() && debugger.program().is_some())
            .then(|| (msg!("workbench-changed"), news));
        let halt = match (&self.halt, debugger.machine().end()) {
            (Some(Halt::Wrote { name, by }), _) => Some((
                msg!(
                    "workbench-wrote",
                    name = name,
                    place = debugger.describe(*by)
                ),
                news,
            )),
            (Some(Halt::Failed(cause)), _)
            | (_, Some(End::Failed(Fault { message: cause, .. }))) => {
                Some((cause.clone(), trouble))
            }
            _ => None,
        };
        let next = match debugger.machine().end() {
            Some(End::Exited(code)) => msg!("workbench-ended", code = *code),
            _ => debugger.explain_call().unwrap_or_else(|| {
                let instruction = Instruction::at(debugger.machine(), debugger.here());
                let operand = instruction.operand(debugger.machine()).unwrap_or_default();
                format!("{}  {:32}{operand}", instruction.at, instruction.text()).into()
            }),
        };
        changed
            .into_iter()
            .chain(halt)
            .chain([(next, usual)])
            .collect()
    }

    pub(super) fn draw_debugger(&mut self, canvas: &mut Canvas) {
        if self.view == View::Prompt {
            self.prompt.draw(canvas, panes::UPPER, &self.debugger);
        } else {
            self.panes.draw(canvas, &self.debugger);
        }
        let mut row = panes::UPPER.row(panes::UPPER.height);
        let (lang, width) = (canvas.lang, row.width - 2);
        let lines = self
            .sentences(canvas)
            .into_iter()
            .flat_map(|(sentence, colours)| {
                wrap(&lang.tr(&sentence), width)
                    .into_iter()
                    .map(move |line| (line, colours))
            });
        for (line, colours) in lines.take(SENTENCE_ROWS) {
            canvas.fill(row, ' ', colours);
            canvas.line(row.inset(1, 0), Align::Left, line, colours);
            row = Rect {
                y: row.y + 1,
                ..row
            };
        }
        self.panes.draw_output(canvas, row.y, &self.debugger);
    }
}
