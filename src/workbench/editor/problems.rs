//! The assembler's errors and warnings, shown one at a time under the text.

use super::{Buffer, follow_line};
use crate::asm::{Diagnostic, Diagnostics, Severity};
use crate::msg;
use crate::ui::{Align, Canvas, Rect};
use crate::video::Colour;

/// What the last build had to say. There is at least one.
pub struct Problems {
    all: Vec<Diagnostic>,
    shown: usize,
    /// The name and text of the source as it was built.
    name: String,
    text: String,
}

impl Problems {
    /// The rows that it takes.
    pub const HEIGHT: i32 = 4;

    /// Begins at the first error, or else the first warning.
    pub fn new(Diagnostics(all): Diagnostics, name: String, buffer: &Buffer) -> Option<Self> {
        let shown = all
            .iter()
            .position(|found| found.severity == Severity::Error)
            .unwrap_or(0);
        (!all.is_empty()).then(|| Self {
            all,
            shown,
            name,
            text: buffer.text().into(),
        })
    }

    /// Goes on by so many, and puts the cursor there, wherever edits have moved the line.
    pub fn visit(&mut self, by: isize, buffer: &mut Buffer) {
        self.shown = (self.shown as isize + by).rem_euclid(self.all.len() as isize) as usize;
        let problem = &self.all[self.shown];
        if problem.file == self.name && problem.line > 0 {
            let line = follow_line(&self.text, buffer.text(), problem.line as usize - 1);
            let before: usize = buffer
                .line(line)
                .chars()
                .take(problem.column)
                .map(char::len_utf8)
                .sum();
            buffer.move_to(buffer.span(line).start + before, false);
        }
    }

    /// The included file that the one in view is in, and its line from 0.
    pub fn elsewhere(&self) -> Option<(&str, usize)> {
        let problem = &self.all[self.shown];
        let line = (problem.line as usize).checked_sub(1)?;
        (problem.file != self.name).then_some((&problem.file, line))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (problem, theme) = (&self.all[self.shown], canvas.theme);
        let (id, colours) = match problem.severity {
            Severity::Error => ("workbench-error-n", Colour::White.on(Colour::Red)),
            Severity::Warning => ("workbench-warning-n", Colour::Black.on(Colour::Yellow)),
        };
        let place = match problem.line {
            0 => problem.file.clone(),
            line if problem.file == self.name => format!("{}:{line}", problem.file),
            line => format!("{}:{line}: {}", problem.file, problem.source_line.trim()),
        };
        let (heading, body) = area.split_top(1);
        canvas.fill(heading, ' ', colours);
        canvas.fill(body, ' ', theme.dialog);
        let title = msg!(
            id,
            number = self.shown + 1,
            count = self.all.len(),
            place = place
        );
        canvas.line(heading.inset(1, 0), Align::Left, title, colours);
        let message = canvas.lang.tr(&problem.message);
        let rows = canvas.paragraph(body.inset(1, 0), Align::Left, message, colours);
        let (band, rest) = body.split_top(rows);
        canvas.recolour(band, |_| colours);
        if let Some(advice) = &problem.advice {
            canvas.paragraph(
                rest.inset(1, 0),
                Align::Left,
                canvas.lang.tr(advice),
                theme.dialog,
            );
        }
    }
}
