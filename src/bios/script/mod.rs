//! Scripts of int 10h calls, one a line: `AX=1301 BX=001E CX=0002 DATA=4869`.
//!
//! The spellings that people type are read too, such as `ah=0eh, al='A'` (see `docs/formats.md`).

mod reader;
mod tokens;

use std::fmt;
use std::path::Path;

use super::{Bios, Call, Registers, Reply};
use crate::msg;
use crate::text::{Message, decode, lines, read_file};

/// The largest script that is read, in bytes.
const LARGEST: u64 = 16 << 20;

/// One line of a script. It displays as a line that reads back the same.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// Its line in the file, from 1.
    pub line: usize,
    /// The registers; those not named are 0.
    pub registers: Registers,
    /// The buffer.
    pub data: Vec<u8>,
    /// If it is no call, the offset in video memory at which `data` is stored.
    pub poke: Option<u16>,
}

impl Step {
    /// Reads one line, which may hold no step.
    pub fn parse(line: &str) -> Result<Option<Self>, Message> {
        reader::read(line)
    }

    /// Carries it out, and returns the registers as it leaves them.
    pub fn play(&self, bios: &mut Bios) -> Result<(Registers, Reply), Message> {
        let mut registers = self.registers;
        let Some(first) = self.poke else {
            return match bios.interrupt(&mut registers, &self.data) {
                Ok(reply) => Ok((registers, reply)),
                Err(unsupported) => Err(msg!(
                    "bios-unsupported",
                    ax = format!("{:04X}", unsupported.ax)
                )),
            };
        };
        for (&byte, offset) in self.data.iter().zip(first..=u16::MAX) {
            bios.call(Call::Poke { offset, byte });
        }
        Ok((registers, Reply::default()))
    }
}

impl From<Call> for Step {
    fn from(call: Call) -> Self {
        if let Call::Poke { offset, byte } = call {
            return Self {
                data: vec![byte],
                poke: Some(offset),
                ..Self::default()
            };
        }
        let (registers, data) = call.pack().unwrap_or_default();
        Self {
            registers,
            data,
            ..Self::default()
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Registers { ax, bx, cx, dx } = self.registers;
        match self.poke {
            Some(offset) => write!(formatter, "POKE={offset:04X}")?,
            None => write!(formatter, "AX={ax:04X}")?,
        }
        for (name, value) in [("BX", bx), ("CX", cx), ("DX", dx)] {
            if value != 0 {
                write!(formatter, " {name}={value:04X}")?;
            }
        }
        if !self.data.is_empty() {
            formatter.write_str(" DATA=")?;
        }
        self.data
            .iter()
            .try_for_each(|byte| write!(formatter, "{byte:02X}"))
    }
}

/// Reads a script. The error is the number of the first wrong line, and what is wrong there.
pub fn parse(text: &str) -> Result<Vec<Step>, (usize, Message)> {
    let step = |(line, source)| match Step::parse(source) {
        Ok(step) => step.map(|step| Ok(Step { line, ..step })),
        Err(cause) => Some(Err((line, cause))),
    };
    (1..).zip(lines(text)).filter_map(step).collect()
}

/// Reads a script file, and plays it to see that every call is supported. The error names the line.
/// Returns the steps, each with the registers that it leaves.
pub fn play_file(path: &Path, bios: &mut Bios) -> Result<Vec<(Step, Registers)>, Message> {
    let at_line = |(line, cause): (usize, Message)| {
        msg!("ui-at-line", file = path, line = line, cause = cause)
    };
    let steps = parse(&decode(&read_file(path, LARGEST)?).text).map_err(at_line)?;
    let play = |step: Step| match step.play(bios) {
        Ok((returned, _)) => Ok((step, returned)),
        Err(cause) => Err(at_line((step.line, cause))),
    };
    steps.into_iter().map(play).collect()
}

/// Writes a script, with a comment after each step for which `comment` has words.
pub fn write(steps: &[Step], comment: impl Fn(&Step) -> String) -> String {
    let line = |step: &Step| match comment(step).replace(char::is_control, " ") {
        comment if comment.is_empty() => format!("{step}\n"),
        comment => format!("{:<32} # {comment}\n", step.to_string()),
    };
    steps.iter().map(line).collect()
}
