//! The editor's commands, and its window.

use super::building::News;
use super::commands::{Command, EditCommand};
use super::{View, Workbench};
use crate::asm::SOURCE_LIMIT;
use crate::msg;
use crate::ui::{Align, Canvas, Context, Dialog, Frame, Rect};
use crate::workbench::editor::{Problems, column_of, too_large};

const LONGEST_SEARCH: usize = 200;

impl Workbench {
    pub(super) fn run_edit(&mut self, command: EditCommand, context: &mut Context) {
        let buffer = &mut self.document.buffer;
        match command {
            EditCommand::Undo => buffer.undo(),
            EditCommand::Redo => buffer.redo(),
            EditCommand::Cut | EditCommand::Copy if buffer.selection().is_empty() => {}
            EditCommand::Copy => context.copy(buffer.selected().into()),
            EditCommand::Cut => {
                context.copy(buffer.selected().into());
                buffer.insert("");
            }
            EditCommand::Paste => self.paste(context),
            EditCommand::SelectAll => buffer.select(0..buffer.text().len()),
            EditCommand::AskFind => {
                let suggestion = buffer.selected().lines().next().unwrap_or(&self.wanted);
                context.open(
                    Dialog::new(msg!("workbench-find-title"))
                        .field(msg!("workbench-find-text"), suggestion, LONGEST_SEARCH)
                        .submit(msg!("ui-ok"), |answers| {
                            Ok(Command::Edit(EditCommand::Find(answers.text(0))))
                        })
                        .cancel(msg!("ui-cancel")),
                );
            }
            EditCommand::Find(wanted) => {
                if !buffer.find(&wanted) {
                    context.notify(msg!("workbench-not-found", text = &wanted));
                }
                self.wanted = wanted;
            }
            EditCommand::AskLine => context.open(
                Dialog::new(msg!("workbench-go-to-title"))
                    .number(
                        msg!("workbench-line"),
                        1..=buffer.line_count() as i32,
                        buffer.cursor_line() as i32 + 1,
                    )
                    .submit(msg!("ui-ok"), |answers| {
                        Ok(Command::Edit(EditCommand::GoToLine(
                            answers.number(0) as usize
                        )))
                    })
                    .cancel(msg!("ui-cancel")),
            ),
            EditCommand::GoToLine(line) => buffer.move_to(buffer.span(line - 1).start, false),
            EditCommand::Problem(by) => {
                self.problems
                    .iter_mut()
                    .for_each(|problems| problems.visit(by, buffer));
                self.view = View::Editor;
            }
            EditCommand::HideProblems => self.problems = None,
        }
    }

    fn paste(&mut self, context: &mut Context) {
        let text = context.paste().unwrap_or_default();
        let buffer = &self.document.buffer;
        if (buffer.text().len() - buffer.selected().len() + text.len()) as u64 > SOURCE_LIMIT {
            context.alert(too_large());
        } else if self.view == View::Prompt {
            self.use_prompt(context, |prompt, debugger, context| {
                prompt.paste(&text, debugger, context.lang())
            });
        } else if !text.is_empty() {
            self.document.buffer.insert(&text);
        }
    }

    pub(super) fn draw_editor(&mut self, canvas: &mut Canvas) {
        let taken = self.problems.as_ref().map_or(0, |_| Problems::HEIGHT);
        let (window, below) = Rect::DESKTOP.split_top(Rect::DESKTOP.height - taken);
        let (document, theme) = (&self.document, canvas.theme);
        let buffer = &document.buffer;
        let star = if document.is_modified() { " *" } else { "" };
        let inside = canvas.panel(window, Frame::Double, document.name() + star);
        self.editor.draw(
            canvas,
            Rect {
                width: inside.width + 1,
                ..inside
            },
            buffer,
        );
        if buffer.text().is_empty() {
            canvas.paragraph(
                inside.centred(56, 5),
                Align::Centre,
                msg!("workbench-empty"),
                theme.dim,
            );
        }

        let foot = window.row(window.height - 1).inset(2, 0);
        let place = format!(
            " {}:{} ",
            buffer.cursor_line() + 1,
            column_of(buffer, buffer.cursor()) + 1
        );
        canvas.line(foot, Align::Left, place, theme.accent);
        let line_end = if buffer.line_end() == "\n" {
            "LF"
        } else {
            "CR LF"
        };
        canvas.line(
            foot,
            Align::Right,
            format!(" {}  {line_end} ", document.format().name()),
            theme.frame,
        );
        if self.news == Some(News::Source) {
            canvas.title(foot, msg!("workbench-changed-brief"), theme.warning);
        }
        if let Some(problems) = &self.problems {
            problems.draw(canvas, below);
            canvas.hot_spot(below, Command::Edit(EditCommand::Problem(1)));
        }
    }
}
