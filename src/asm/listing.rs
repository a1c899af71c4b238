//! The listing: each line beside its offset and bytes, and then the symbols.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::diagnostic::printable;
use super::files::is_emu8086;
use super::program::{Format, Place, Program, Span, SymbolKind};
use crate::msg;
use crate::text::{self, Lang};

const BYTES_IN_ROW: usize = 6;
/// Rows shown of one line's data, which may be a DUP of thousands.
const DATA_ROWS: usize = 8;

impl Program {
    /// The part of the file that DOS loads, which image offsets index.
    pub fn image(&self) -> &[u8] {
        match self.format {
            Format::Com => &self.bytes,
            Format::Exe => {
                &self.bytes[usize::from(u16::from_le_bytes([self.bytes[8], self.bytes[9]])) * 16..]
            }
        }
    }

    /// Each source line beside its offset and bytes, and then a table of the symbols.
    pub fn listing(&self, lang: Lang) -> String {
        let mut spans: BTreeMap<Place, Vec<&Span>> = BTreeMap::new();
        for span in self.lines.spans() {
            spans.entry(span.place).or_default().push(span);
        }
        let mut out = String::new();
        let sources = self.sources.iter().enumerate();
        for (file, source) in
            sources.filter(|(file, source)| *file == 0 || !is_emu8086(&source.name))
        {
            let _ = writeln!(out, "{}\n", printable(&source.name));
            for (text, line) in text::lines(&source.text).zip(1..) {
                let spans = spans.get(&Place { file, line }).into_iter().flatten();
                let mut rows = spans.flat_map(|span| self.rows(span));
                let first = format!(
                    "{line:5}  {:25}{}",
                    rows.next().unwrap_or_default(),
                    printable(text)
                );
                let _ = writeln!(out, "{}", first.trim_end());
                out.extend(rows.map(|row| format!("       {row}\n")));
            }
            out.push('\n');
        }
        let _ = writeln!(out, "{}\n", lang.tr(&msg!("asm-listing-symbols")));
        let first_segment = if self.format == Format::Exe { 0x10 } else { 0 };
        for symbol in &self.symbols {
            let kind = lang.tr(&match symbol.kind {
                SymbolKind::Variable {
                    element_size,
                    count,
                } => msg!("asm-listing-variable", size = element_size, count = count),
                SymbolKind::Label => msg!("asm-listing-label"),
                SymbolKind::Procedure => msg!("asm-listing-procedure"),
            });
            let _ = writeln!(
                out,
                "  {:04X}:{:04X}  {:20} {kind}",
                symbol.segment - first_segment,
                symbol.offset,
                symbol.name
            );
        }
        out
    }

    fn rows(&self, span: &Span) -> Vec<String> {
        let bytes = &self.image()[span.start as usize..][..span.len as usize];
        let shown = if span.is_code { usize::MAX } else { DATA_ROWS };
        let row = |(index, bytes): (usize, &[u8])| {
            let hex: String = bytes.iter().map(|byte| format!(" {byte:02X}")).collect();
            let offset = usize::from(span.offset) + index * BYTES_IN_ROW;
            format!(
                "{offset:04X} {}",
                if index == shown { " ..." } else { &hex }
            )
        };
        bytes
            .chunks(BYTES_IN_ROW)
            .enumerate()
            .take(shown.saturating_add(1))
            .map(row)
            .collect()
    }
}
