//! Joining the segments into a `.com` or `.exe` file, with its line map and symbols.

use super::diagnostic::{Diagnostic, Diagnostics, Severity, problem};
use super::layout::{COM_ORIGIN, NEAR_JUMP_SIZE, Placement};
use super::lexer::Extent;
use super::pass::Pass;
use super::program::{Format, LineMap, Program, Span, Symbol};
use super::segment::{SEGMENT_SIZE, Segment};
use super::symbol::Role;
use super::value::Relation;
use crate::msg;
use crate::text::Message;

/// What DOS has room to load.
const IMAGE_LIMIT: usize = 576 << 10;
/// The fixed part of an MZ header; the relocations follow.
const HEADER_SIZE: usize = 0x1E;

impl Pass<'_, '_> {
    /// The segments that are in the file.
    fn placed(&self) -> impl Iterator<Item = (&Segment, Placement)> {
        let placed = self
            .segments
            .all
            .iter()
            .enumerate()
            .map(|(index, segment)| (segment, self.placement(index)));
        placed.filter(|(segment, _)| segment.fixed.is_none())
    }

    pub(super) fn into_program(mut self, settled: bool) -> Result<Program, Diagnostics> {
        if self.has_errors() {
            return Err(self.diagnostics());
        }
        let image = self.image(settled).map_err(|(message, advice)| {
            let name = self.files.name(0);
            let message = msg!("asm-about-file", file = name, message = message);
            Diagnostics(vec![Diagnostic::about_file(name, message, Some(advice))])
        })?;
        self.warn_of_slips();
        // A .com program's addresses count from the PSP, which lies before the image.
        let skipped = if self.is_flat() { COM_ORIGIN } else { 0 };
        let spans = self.placed().flat_map(|(segment, placement)| {
            segment.spans.iter().filter_map(move |span| {
                let start = (placement.base + span.start as usize).checked_sub(skipped)? as u32;
                Some(Span {
                    start,
                    offset: (placement.bias() + span.start as usize) as u16,
                    ..*span
                })
            })
        });
        Ok(Program {
            lines: LineMap::new(spans.collect()),
            symbols: self.symbols(skipped),
            format: if self.is_flat() {
                Format::Com
            } else {
                Format::Exe
            },
            bytes: if self.is_flat() {
                self.com(image)
            } else {
                self.exe(image)
            },
            code_page: self.code_page(),
            warnings: self.diagnostics(),
            sources: std::mem::take(&mut self.files.sources),
        })
    }

    /// The segments in their places, or what is wrong and what to do.
    fn image(&self, settled: bool) -> Result<Vec<u8>, (Message, Message)> {
        let Some(layout) = self.previous.layout.as_ref().filter(|_| settled) else {
            return Err((msg!("asm-unsettled"), msg!("asm-unsettled-advice")));
        };
        if self.placed().all(|(segment, _)| segment.spans.is_empty()) {
            return Err((msg!("asm-empty"), msg!("asm-empty-advice")));
        }
        // DOS pushes a word at the top of a .com program's segment.
        let room = SEGMENT_SIZE - if self.is_flat() { 2 } else { 0 };
        let overflows = self
            .placed()
            .any(|(segment, placement)| placement.bias() + segment.bytes.len() > room);
        if overflows || layout.size > IMAGE_LIMIT {
            return Err((
                msg!("asm-program-large"),
                msg!("asm-program-large-advice", limit = IMAGE_LIMIT >> 10),
            ));
        }
        let mut image = vec![
            0;
            layout
                .size
                .max(self.origin().map_or(0, |origin| origin.offset))
        ];
        for (segment, placement) in self
            .placed()
            .filter(|(segment, _)| !segment.bytes.is_empty())
        {
            image[placement.base..][..segment.bytes.len()].copy_from_slice(&segment.bytes);
        }
        if self.is_flat() && image[..COM_ORIGIN].iter().any(|&byte| byte != 0) {
            return Err((msg!("asm-below-origin"), msg!("asm-below-origin-advice")));
        }
        Ok(image)
    }

    fn warn_of_slips(&mut self) {
        if let Some(site) = self.habits.loose_end.take() {
            self.note_at(
                Severity::Warning,
                site,
                problem!(Extent::default(), "asm-no-exit"),
            );
        }
        if let Some(site) = self.habits.first_data_access.take()
            && !self.is_flat()
            && !self.habits.needs_paragraph
        {
            self.note_at(
                Severity::Warning,
                site,
                problem!(Extent::default(), "asm-ds-not-set"),
            );
        }
    }

    fn symbols(&self, skipped: usize) -> Vec<Symbol> {
        let symbols = self.found.symbols.values().filter_map(|definition| {
            let (Role::Address(kind), Relation::Offset(index)) =
                (definition.role, definition.value.relation)
            else {
                return None;
            };
            let placement = self.placement(index);
            (placement.fixed.is_none() && !definition.name.starts_with("??")).then(|| Symbol {
                name: definition.name.to_string(),
                segment: ((placement.frame + COM_ORIGIN - skipped) / 16) as u16,
                offset: definition.value.number as u16,
                kind,
                place: definition.place,
            })
        });
        let mut symbols: Vec<_> = symbols.collect();
        symbols.sort_by(|a, b| {
            (a.segment, a.offset, a.place, &a.name).cmp(&(b.segment, b.offset, b.place, &b.name))
        });
        symbols
    }

    fn com(&self, mut image: Vec<u8>) -> Vec<u8> {
        let mut file = image.split_off(COM_ORIGIN);
        if let (Some(origin), Some(entry)) = (self.origin(), self.entry())
            && origin.offset > COM_ORIGIN
        {
            let [low, high] = (entry.offset.wrapping_sub(origin.offset) as u16).to_le_bytes();
            file[..NEAR_JUMP_SIZE].copy_from_slice(&[0xE9, low, high]);
        }
        file
    }

    fn exe(&self, image: Vec<u8>) -> Vec<u8> {
        let relocations = self.placed().flat_map(|(segment, placement)| {
            segment
                .paragraphs
                .iter()
                .flat_map(move |at| [placement.bias() + at, placement.frame / 16])
        });
        let relocations: Vec<usize> = relocations.collect();
        let header_size = (HEADER_SIZE + relocations.len() * 2).next_multiple_of(16);
        let file_size = header_size + image.len();
        // Without a stack segment, LINK leaves SS:SP at 0:0, which is the top of the first 64 KiB.
        let stack = self.placed().find(|(segment, _)| segment.is_stack);
        let (ss, sp) = stack.map_or((0, 0), |(segment, at)| {
            (at.base / 16, at.base % 16 + segment.bytes.len())
        });
        let (cs, ip) = self.entry().map_or((0, 0), |entry| {
            (self.placement(entry.segment).frame / 16, entry.offset)
        });
        let (least_memory, most_memory, checksum) = (0, 0xFFFF, 0);
        let header = [
            usize::from(u16::from_le_bytes(*b"MZ")),
            file_size % 512,
            file_size.div_ceil(512),
            relocations.len() / 2,
            header_size / 16,
            least_memory,
            most_memory,
            ss,
            sp,
            checksum,
            ip,
            cs,
            HEADER_SIZE,
        ];
        let words = |words: &[usize]| {
            words
                .iter()
                .flat_map(|&word| (word as u16).to_le_bytes())
                .collect::<Vec<_>>()
        };
        let mut file = words(&header);
        file.resize(HEADER_SIZE, 0);
        file.extend(words(&relocations));
        file.resize(header_size, 0);
        file.extend(image);
        file
    }
}
