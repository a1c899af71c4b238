//! One line at a time, for DEBUG's A command.

use super::diagnostic::{Diagnostic, problem};
use super::files::Files;
use super::keyword::{mnemonic, register};
use super::pass::{Findings, Pass};
use super::report::Site;
use crate::text::Message;

/// Assembles one instruction, DB or DW to stand at `offset`, as DEBUG's A command does:
/// numbers are hexadecimal, `jmp 100` names a target and `[200]` is memory.
pub fn assemble_instruction(text: &str, offset: u16) -> Result<Vec<u8>, Box<Diagnostic>> {
    let mut include = |name: &str| Err(Message::plain(name));
    let mut files = Files::new("", text, &mut include);
    let (lines, nothing) = (files.main.clone(), Findings::default());
    let mut pass = Pass::new(&mut files, &nothing, 1);
    (pass.is_debug, pass.radix) = (true, 16);
    pass.set_position(offset.into());
    let Some(line) = lines.first() else {
        return Ok(Vec::new());
    };
    match line.key(0) {
        "" | "db" | "dw" => pass.run_lines(&lines[..1]),
        key if mnemonic(key).is_some() || register(key).is_some() => pass.run_lines(&lines[..1]),
        _ => {
            let word = &line.tokens[0];
            pass.site = Site {
                place: line.place,
                text: line.text.clone(),
                at: word.at,
            };
            pass.report(Err(problem!(
                word.at,
                "asm-unknown-statement",
                name = &*word.text
            )));
        }
    }
    match pass.diagnostics().0.into_iter().next() {
        Some(diagnostic) => Err(diagnostic.into()),
        None => Ok(pass.segments.all[0].bytes.split_off(offset.into())),
    }
}
