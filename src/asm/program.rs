//! What the assembler makes: a file for DOS, and what a debugger needs to know about it.

use super::Diagnostics;
use crate::text::CodePage;

/// An assembled program.
#[derive(Clone, Debug)]
pub struct Program {
    /// The whole `.com` or `.exe` file.
    pub bytes: Vec<u8>,
    /// Which of the two it is.
    pub format: Format,
    /// How its strings are encoded.
    pub code_page: CodePage,
    /// The main source, then each included file.
    pub sources: Vec<Source>,
    /// Which line made which bytes.
    pub lines: LineMap,
    /// Variables, labels and procedures, by address.
    pub symbols: Vec<Symbol>,
    /// What was doubtful in the source.
    pub warnings: Diagnostics,
}

/// The two kinds of DOS program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// One segment, loaded at offset 100h.
    Com,
    /// An MZ header with relocations, then the segments.
    Exe,
}

impl Format {
    /// `com` or `exe`.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Com => "com",
            Self::Exe => "exe",
        }
    }
}

/// A file that went into a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Its name, as given or as written after INCLUDE.
    pub name: String,
    /// Its text.
    pub text: String,
}

/// A line of a source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place {
    /// An index into [`Program::sources`].
    pub file: usize,
    /// The line, from 1.
    pub line: u32,
}

/// The bytes that one line made. Those of a macro belong to the line that calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The line.
    pub place: Place,
    /// The image offset of the first byte.
    pub start: u32,
    /// How many bytes.
    pub len: u32,
    /// The offset of the first byte in its segment, as the program sees it.
    pub offset: u16,
    /// Whether there is an instruction among them.
    pub is_code: bool,
}

/// Which line made the bytes at each image offset.
///
/// An image offset counts from the paragraph after the PSP, where both formats are loaded.
#[derive(Clone, Debug, Default)]
pub struct LineMap {
    spans: Vec<Span>,
}

impl LineMap {
    pub(super) fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_by_key(|span| span.start);
        Self { spans }
    }

    /// The line that made the byte at `image_offset`.
    pub fn place_of(&self, image_offset: u32) -> Option<Place> {
        let after = self
            .spans
            .partition_point(|span| span.start <= image_offset);
        let span = self.spans[..after].last()?;
        (image_offset < span.start + span.len).then_some(span.place)
    }

    /// Every span, by address.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }
}

/// A name for an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The name as it was defined.
    pub name: String,
    /// Its segment, in paragraphs after the PSP's: 0 in a `.com` file.
    pub segment: u16,
    /// Its offset in that segment.
    pub offset: u16,
    /// What it names.
    pub kind: SymbolKind,
    /// Where it is defined.
    pub place: Place,
}

/// What a [`Symbol`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// Data.
    Variable {
        /// Bytes in an element.
        element_size: u16,
        /// How many elements.
        count: u32,
    },
    /// A place in the code.
    Label,
    /// The start of a PROC.
    Procedure,
}
