//! Breakpoints, watchpoints, and looking at and changing registers and memory.

use super::commands::{Command, Inspection};
use super::{View, Workbench};
use crate::msg;
use crate::pc::cpu::Register;
use crate::text::Message;
use crate::ui::{Context, Dialog};
use crate::workbench::debugger::{Datum, Input};
use crate::workbench::panes::{Target, elements};
use crate::workbench::prompt::{Arguments, Mistake, name_of, narrowed};
use crate::workbench::run::xray_of;

const LONGEST_ANSWER: usize = 200;
/// The most elements of an array that the dialog to change it suggests.
const SUGGESTED: usize = 8;

/// A dialog with one field, whose text `read` makes sense of.
fn ask(
    title: Message,
    name: &str,
    suggestion: &str,
    read: impl Fn(&str) -> Result<Inspection, Mistake> + 'static,
) -> Dialog {
    let (label, advice) = (
        msg!(format!("workbench-{name}-label")),
        msg!(format!("workbench-{name}-advice")),
    );
    Dialog::new(title)
        .text(advice)
        .field(label, suggestion, LONGEST_ANSWER)
        .submit(msg!("ui-ok"), move |answers| {
            let text = narrowed(&answers.text(0));
            read(&text)
                .map(Command::Inspect)
                .map_err(|Mistake(at)| match &text[at..] {
                    "" => msg!("workbench-incomplete"),
                    rest => msg!("workbench-not-understood", text = rest),
                })
        })
        .cancel(msg!("ui-cancel"))
}

impl Workbench {
    /// Asks for a variable's name, or an address or a range.
    fn ask_datum(&self, title: Message, answer: fn(Datum) -> Inspection) -> Dialog {
        let variables: Vec<Datum> = self.debugger.variables().collect();
        let registers = self.debugger.machine().registers().clone();
        ask(title, "address", "", move |text| {
            if let Some(variable) = variables
                .iter()
                .find(|variable| variable.name.eq_ignore_ascii_case(text))
            {
                return Ok(answer(variable.clone()));
            }
            let mut arguments = Arguments::new(text);
            let at = arguments.address(&registers, Register::Ds)?;
            let count = if arguments.is_empty() {
                1
            } else {
                arguments.length(at)?
            };
            arguments.last(answer(Datum {
                count,
                ..Datum::unnamed(at, 1)
            }))
        })
    }

    pub(super) fn inspect(&mut self, what: Inspection, context: &mut Context) {
        let target = self.panes.target(&self.debugger);
        match what {
            Inspection::Toggle if self.view == View::Editor => {
                self.document
                    .buffer
                    .toggle_mark(self.document.buffer.cursor_line());
            }
            Inspection::Toggle => match target {
                Some(Target::Datum(datum)) => self.toggle_watch(datum, context),
                _ => self.toggle_breakpoint(context),
            },
            Inspection::ClearAll => {
                self.document.buffer.set_marked_lines([]);
                self.debugger.breakpoints.clear();
                self.debugger.set_watches(Vec::new());
            }
            Inspection::AskWatch => {
                context.open(self.ask_datum(msg!("workbench-watch-title"), Inspection::Watch))
            }
            Inspection::Watch(datum) => self.toggle_watch(datum, context),
            Inspection::AskMemory => {
                context.open(self.ask_datum(msg!("workbench-memory-title"), |datum| {
                    Inspection::Memory(datum.at)
                }));
            }
            Inspection::Memory(at) => {
                self.view = View::Panes;
                self.panes.show_memory(at);
            }
            Inspection::Choose => target
                .into_iter()
                .for_each(|target| self.choose(target, context)),
            Inspection::BackToWrite => target
                .into_iter()
                .for_each(|target| self.back_to_write(target, context)),
            Inspection::SetRegister(register, value) => {
                self.debugger
                    .edit_registers(|registers| registers.set(register, value));
                self.panes.follow(&self.debugger);
            }
            Inspection::SetBytes(at, bytes) => {
                self.debugger.give(Input::Bytes(at, bytes));
                self.panes.output.follow(self.debugger.machine());
            }
            Inspection::Disassembly => {
                self.panes.code.prefers_disassembly ^= true;
                self.panes.code.follow(&self.debugger);
            }
            Inspection::XRay => context.open(xray_of(self.debugger.machine())),
        }
    }

    fn toggle_breakpoint(&mut self, context: &mut Context) {
        match self.panes.code.target(&self.debugger) {
            Some(Target::Line(place)) if !self.debugger.toggle_line(place) => {
                context.notify(msg!("workbench-no-code"))
            }
            Some(Target::Instruction(at)) if !self.debugger.breakpoints.remove(&at.linear()) => {
                self.debugger.breakpoints.insert(at.linear());
            }
            _ => {}
        }
        self.marks_to_editor();
    }

    fn toggle_watch(&mut self, datum: Datum, context: &mut Context) {
        let (same, mut watches): (Vec<_>, Vec<_>) = self
            .debugger
            .watches()
            .iter()
            .cloned()
            .partition(|watch| watch.at.linear() == datum.at.linear());
        context.notify(msg!(
            if same.is_empty() {
                "workbench-watching"
            } else {
                "workbench-not-watching"
            },
            name = &datum.name
        ));
        watches.extend(same.is_empty().then_some(datum));
        self.debugger.set_watches(watches);
    }

    /// Does what Enter or a click means for a thing.
    fn choose(&mut self, target: Target, context: &mut Context) {
        let title = |name: String| msg!("workbench-change-title", name = name);
        match target {
            Target::Line(_) | Target::Instruction(_) => self.toggle_breakpoint(context),
            Target::Cell(_) => self.back_to_write(target, context),
            Target::Flag(flag) => self
                .debugger
                .edit_registers(|registers| registers.flags.set(flag, !registers.flags.has(flag))),
            Target::Register(register) => {
                let value = format!("{:04X}", self.debugger.machine().registers().get(register));
                context.open(ask(
                    title(name_of(register)),
                    "register",
                    &value,
                    move |text| {
                        let mut arguments = Arguments::new(text);
                        let value = arguments.word()?;
                        arguments.last(Inspection::SetRegister(register, value))
                    },
                ));
            }
            Target::Datum(datum) => {
                let (value, code_page) = (
                    elements(&datum, &self.debugger, SUGGESTED),
                    self.debugger.code_page(),
                );
                let Datum { name, at, size, .. } = datum;
                context.open(ask(title(name), "values", &value, move |text| {
                    Ok(Inspection::SetBytes(
                        at,
                        Arguments::new(text).list(code_page, size)?,
                    ))
                }));
            }
        }
    }
}
