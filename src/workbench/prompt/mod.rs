//! DEBUG's command line.

mod arguments;
mod commands;
mod display;

use std::collections::VecDeque;
use std::mem;

pub use arguments::{Arguments, FLAGS, Mistake, name_of, narrowed};

use super::debugger::{Debugger, Goal, Halt, Input, Instruction};
use crate::asm::assemble_instruction;
use crate::input::{Code, Event, Key};
use crate::msg;
use crate::pc::cpu::{Address, Register};
use crate::text::{Lang, Message};
use crate::ui::{Align, Canvas, Context, Rect, Scroll, text_width, wrap};
use crate::video::CursorShape;

const KEPT_LINES: usize = 5000;
const KEPT_COMMANDS: usize = 500;
const LONGEST_LINE: usize = 250;

/// What the next line answers.
#[derive(Clone, Default)]
enum Mode {
    #[default]
    Command,
    Register(Register),
    Flags,
    /// E, at this byte, after what it has shown on the line so far.
    Enter(Address, String),
    Assemble(Address),
}

/// The transcript, and the line being typed.
#[derive(Default)]
pub struct Prompt {
    /// Whether Q was given.
    pub wants_to_quit: bool,
    lang: Lang,
    lines: VecDeque<String>,
    typed: String,
    mode: Mode,
    /// Earlier commands, and how many of them Up has gone back through.
    history: Vec<String>,
    recalled: usize,
    next_assembled: Option<Address>,
    next_dumped: Option<Address>,
    next_unassembled: Option<Address>,
    /// The run that was asked for here, and how many more times to do it.
    repeats: Option<(Goal, u16)>,
    scroll: Scroll,
    is_scrolled: bool,
}

/// Whether the last step was MOV SS or POP SS, after which a processor takes no trace interrupt.
fn has_loaded_ss(debugger: &Debugger) -> bool {
    let at = debugger.registers_before().next_instruction();
    let text = Instruction::at(debugger.machine(), at).text();
    let words: Vec<&str> = text
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect();
    matches!(words[..], ["MOV" | "POP", "SS", ..])
}

impl Prompt {
    fn say(&mut self, text: impl Into<Message>) {
        let text = self.lang.tr(&text.into());
        self.lines
            .extend(text.split('\n').map(|line| line.trim_end().to_owned()));
        self.lines
            .drain(..self.lines.len().saturating_sub(KEPT_LINES));
        self.is_scrolled = false;
    }

    fn show_registers(&mut self, debugger: &Debugger) {
        display::registers(debugger.machine())
            .into_iter()
            .for_each(|line| self.say(line));
        self.next_unassembled = None;
    }

    /// Shows where a move has left the machine. T and P with a count then set it going again.
    pub fn report(&mut self, halt: &Halt, debugger: &mut Debugger, lang: Lang) {
        if let (Halt::Arrived, Some((goal @ (Goal::Into | Goal::Proceed), _))) =
            (halt, &self.repeats)
            && has_loaded_ss(debugger)
        {
            return debugger.start(goal.clone());
        }
        self.lang = lang;
        self.say("");
        match halt {
            Halt::Exited(_) => {
                self.say(msg!("workbench-prompt-terminated"));
                // As in DEBUG, what was typed into an empty machine can be run again.
                if debugger.program().is_none() {
                    debugger.give(Input::Registers(debugger.registers_before().clone()));
                }
            }
            _ => self.show_registers(debugger),
        }
        if let Some((goal, left @ 1..)) = self.repeats.take()
            && *halt == Halt::Arrived
        {
            self.repeats = Some((goal.clone(), left - 1));
            debugger.start(goal);
        }
    }

    /// What stands before the typed text.
    fn lead(&self, debugger: &Debugger) -> String {
        match &self.mode {
            Mode::Command => "-".into(),
            Mode::Register(_) => ":".into(),
            Mode::Flags => format!("{}  -", display::flags(debugger.machine())),
            Mode::Enter(at, shown) => {
                format!("{shown}{:02X}.", debugger.machine().memory()[at.linear()])
            }
            Mode::Assemble(at) => format!("{at} "),
        }
    }

    /// Whether Esc has something to cancel.
    pub fn is_busy(&self) -> bool {
        !self.typed.is_empty() || !matches!(self.mode, Mode::Command)
    }

    fn enter(&mut self, debugger: &mut Debugger) {
        let (lead, typed) = (self.lead(debugger), mem::take(&mut self.typed));
        self.say(format!("{lead}{typed}"));
        let mut arguments = Arguments::new(&typed);
        let mut cause = None;
        let outcome = match mem::take(&mut self.mode) {
            _ if arguments.is_empty() => Ok(()),
            Mode::Command => {
                self.history.push(typed.clone());
                self.history
                    .drain(..self.history.len().saturating_sub(KEPT_COMMANDS));
                self.command(&mut arguments, debugger)
            }
            Mode::Register(register) => self.set_register(register, &mut arguments, debugger),
            Mode::Flags => Self::set_flags(&mut arguments, debugger),
            Mode::Enter(at, _) => arguments
                .list(debugger.code_page(), 1)
                .map(|bytes| debugger.give(Input::Bytes(at, bytes))),
            Mode::Assemble(mut at) => {
                let outcome = assemble_instruction(&typed, at.offset).map(|bytes| {
                    let next = at.plus(bytes.len() as u16);
                    debugger.give(Input::Bytes(mem::replace(&mut at, next), bytes));
                });
                (self.mode, self.next_assembled) = (Mode::Assemble(at), Some(at));
                outcome.map_err(|error| {
                    cause = Some(error.message);
                    Mistake(typed.chars().take(error.column).map(char::len_utf8).sum())
                })
            }
        };
        if let Err(Mistake(at)) = outcome {
            let indent = " ".repeat(text_width(&[&lead, &typed[..at]].concat()) as usize);
            self.say(msg!("workbench-prompt-error", indent = indent));
            if let Some(cause) = cause {
                self.say(wrap(&self.lang.tr(&cause), Rect::SCREEN.width - 1).join("\n"));
            }
        }
        self.recalled = 0;
    }

    /// In E, Space stores what was typed and goes on to the next byte, and `-` to the one before.
    fn enter_byte(&mut self, at: Address, by: i16, debugger: &mut Debugger) {
        let shown = format!("{}{:5}", self.lead(debugger), self.typed);
        if let Ok(byte) = u8::from_str_radix(&mem::take(&mut self.typed), 16) {
            debugger.give(Input::Bytes(at, vec![byte]));
        }
        let next = at.plus(by as u16);
        self.mode = if by < 0 || next.offset.is_multiple_of(8) {
            self.say(shown);
            Mode::Enter(next, format!("{next}  "))
        } else {
            Mode::Enter(next, shown)
        };
    }

    fn type_character(&mut self, character: char, debugger: &mut Debugger) {
        let line = narrowed(&format!("{}{character}", self.typed));
        let character = line.chars().last().unwrap_or(character);
        match (&self.mode, character) {
            (_, '\n') => self.enter(debugger),
            (&Mode::Enter(at, _), ' ') => self.enter_byte(at, 1, debugger),
            (&Mode::Enter(at, _), '-') => self.enter_byte(at, -1, debugger),
            (Mode::Enter(..), _) if !character.is_ascii_hexdigit() || self.typed.len() == 2 => {}
            (_, '\t') => self.type_character(' ', debugger),
            _ if character.is_control() || self.typed.len() >= LONGEST_LINE => {}
            _ => self.typed.push(character),
        }
    }

    /// Types some lines, as far as the first that sets the program going.
    pub fn paste(&mut self, text: &str, debugger: &mut Debugger, lang: Lang) {
        self.lang = lang;
        for character in text.chars() {
            if !debugger.is_running() {
                self.type_character(character, debugger);
            }
        }
        self.is_scrolled = false;
    }

    /// Edits the line, and carries it out at Enter.
    pub fn input(&mut self, event: Event, debugger: &mut Debugger, context: &Context) {
        let key = match event {
            Event::Key(key) if !matches!(key.code, Code::PageUp | Code::PageDown) => key,
            _ => return self.is_scrolled |= self.scroll.input(event),
        };
        match key.plain() {
            Some(Code::Char(character)) => {
                self.paste(&character.to_string(), debugger, context.lang())
            }
            Some(Code::Enter) => self.paste("\n", debugger, context.lang()),
            Some(Code::Backspace) => _ = self.typed.pop(),
            Some(code @ (Code::Up | Code::Down)) if matches!(self.mode, Mode::Command) => {
                let by = if code == Code::Up { 1 } else { -1 };
                self.recalled = self
                    .recalled
                    .saturating_add_signed(by)
                    .min(self.history.len());
                self.typed = self
                    .history
                    .get(self.history.len() - self.recalled)
                    .cloned()
                    .unwrap_or_default();
            }
            _ if key == Code::Esc.into() || key.folded() == Key::ctrl('c') => {
                (self.typed, self.mode) = Default::default();
            }
            _ => {}
        }
    }

    /// Draws the end of the transcript, or the part that the user has scrolled to.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, debugger: &Debugger) {
        let (theme, last) = (canvas.theme, self.lines.len());
        self.scroll.draw(canvas, area, last + 1, theme.frame);
        if !self.is_scrolled {
            self.scroll.reveal(last);
        }
        let text_area = Rect {
            width: area.width - 1,
            ..area
        };
        if self.lines.is_empty() {
            let hint = msg!("workbench-prompt-empty");
            canvas.paragraph(area.centred(60, 5), Align::Centre, hint, theme.dim);
        }
        for (y, n) in (0..).zip(self.scroll.draw(canvas, area, last + 1, theme.frame)) {
            let row = text_area.row(y);
            if let Some(line) = self.lines.get(n) {
                let attribute = if line.starts_with('-') {
                    theme.accent
                } else {
                    theme.text
                };
                canvas.line(row, Align::Left, line, attribute);
            } else if !debugger.is_running() {
                let mut line = self.lead(debugger) + &self.typed;
                while text_width(&line) >= row.width {
                    line.remove(0);
                }
                let written = canvas.line(row, Align::Left, line, theme.accent);
                canvas.cursor((written.right(), row.y), CursorShape::UNDERLINE);
            }
        }
    }
}
