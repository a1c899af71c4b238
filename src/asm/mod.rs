//! The assembler: MASM and emu8086 source text to a DOS program, with a line map.
//!
//! There is no linker and there are no fix-ups. The source is read again and again, each
//! `pass` taking forward references from the one before, until two passes agree.

mod arguments;
mod conditional;
mod control;
mod cursor;
mod data;
mod debug;
mod diagnostic;
mod encode;
mod equate;
mod expression;
mod files;
mod instruction;
mod jump;
mod keyword;
mod layout;
mod lexer;
mod link;
mod listing;
mod macros;
mod model;
mod operand;
mod pass;
mod procedure;
mod program;
mod report;
mod segment;
mod statement;
mod structure;
mod symbol;
mod value;

use std::path::Path;

use crate::msg;
use crate::text::{self, Message};
use files::Files;
use pass::{Findings, Pass};

pub use crate::text::CodePage;
pub(crate) use data::is_chinese;
pub use debug::assemble_instruction;
pub use diagnostic::{Diagnostic, Diagnostics, Severity};
pub use files::{included_path, includes_in, source_text};
pub use keyword::{WordKind, word_kind};
pub use program::{Format, LineMap, Place, Program, Source, Span, Symbol, SymbolKind};

/// Much of a pass is looking up short names, at which the standard hasher is slow.
type Map<K, V> = std::collections::HashMap<K, V, foldhash::fast::RandomState>;

/// The largest source file that is read, in bytes.
pub const SOURCE_LIMIT: u64 = 4 << 20;

/// Real programs settle in fewer than ten passes.
const PASS_LIMIT: u32 = 40;

/// Assembles `text`, which diagnostics call `name`.
///
/// `include` is given the name after each INCLUDE, and returns that file's text.
pub fn assemble(
    name: &str,
    text: &str,
    include: &mut dyn FnMut(&str) -> Result<String, Message>,
) -> Result<Program, Diagnostics> {
    let before_ctrl_z = text
        .rsplit_once("\n\u{1A}")
        .map_or(text, |(before, _)| before);
    if before_ctrl_z
        .trim_end_matches(['\0', '\u{1A}'])
        .contains('\0')
    {
        let advice = msg!("asm-not-text-advice");
        return Err(refusal(
            name,
            msg!("asm-not-text", file = name),
            Some(advice),
        ));
    }
    files::check_length(text)
        .map_err(|cause| refusal(name, msg!("asm-in-file", file = name, cause = cause), None))?;
    let mut files = Files::new(name, text, include);
    let mut previous = Findings::default();
    let mut number = 1;
    loop {
        let mut pass = Pass::new(&mut files, &previous, number);
        pass.run();
        let settled = pass.found == previous;
        if settled || pass.gave_up() || number == PASS_LIMIT {
            return pass.into_program(settled);
        }
        previous = pass.found;
        number += 1;
    }
}

/// Assembles the file at `path`, with the includes in its folder and below.
pub fn assemble_file(path: &Path) -> Result<Program, Diagnostics> {
    let name = path.display().to_string();
    let bytes =
        text::read_file(path, SOURCE_LIMIT).map_err(|message| refusal(&name, message, None))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    assemble(&name, &source_text(&bytes), &mut includes_in(folder))
}

/// The error of a file that can't be assembled at all.
fn refusal(name: &str, message: Message, advice: Option<Message>) -> Diagnostics {
    Diagnostics(vec![Diagnostic::about_file(name, message, advice)])
}
