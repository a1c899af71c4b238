//! Segments: opening and closing them, ASSUME, ORG, and putting bytes into them.

use std::rc::Rc;

use super::Map;
use super::cursor::Cursor;
use super::diagnostic::{Outcome, problem};
use super::keyword::{CS, DS, ES, Register, SS, register};
use super::layout::COM_ORIGIN;
use super::lexer::{Kind, Token};
use super::model::Standard;
use super::pass::Pass;
use super::program::{Place, Span};
use super::symbol::{Role, Scope};
use super::value::{BP, Code, Relation, Value};

pub(super) const SEGMENT_SIZE: usize = 0x10000;
const SEGMENT_LIMIT: usize = 1000;

#[derive(Default)]
pub(super) struct Segment {
    pub key: Rc<str>,
    pub class: String,
    pub alignment: usize,
    pub is_stack: bool,
    /// It was made by `.CODE` or the like, not by SEGMENT.
    pub is_standard: bool,
    /// The paragraph after AT. Such a segment only names memory, and is not in the file.
    pub fixed: Option<u16>,
    pub bytes: Vec<u8>,
    pub position: usize,
    /// Where the words are that DOS relocates.
    pub paragraphs: Vec<usize>,
    /// With `start` counted from the start of the segment.
    pub spans: Vec<Span>,
}

#[derive(Default)]
pub(super) struct Segments {
    /// In the order of their first lines, so that an index means the same in every pass.
    pub all: Vec<Segment>,
    /// Innermost last.
    pub open: Vec<usize>,
    last_closed: Option<usize>,
    /// The group of each segment that is in one.
    pub groups: Map<Rc<str>, Rc<str>>,
    /// By the number of the segment register.
    pub assumed: [Option<usize>; 4],
    /// Bytes of the current DB or DW that `$` has passed, but that are not yet in the segment.
    pub pending: usize,
}

impl Segments {
    pub fn named(&self, key: &str) -> Option<usize> {
        self.all.iter().position(|segment| &*segment.key == key)
    }
}

impl Pass<'_, '_> {
    pub(super) fn add_segment(&mut self, mut segment: Segment) -> usize {
        let index = self.segments.all.len();
        segment.position = self.origin_of(index);
        segment.bytes.resize(segment.position, 0);
        self.segments.all.push(segment);
        index
    }

    /// The open segment. emu8086 needs none, so one is found for a line outside them all.
    pub(super) fn segment_for(&mut self, standard: Standard) -> usize {
        if let Some(&index) = self.segments.open.last() {
            return index;
        }
        self.found.is_emu8086 = true;
        let standard = if self.is_flat() {
            Standard::Code
        } else {
            standard
        };
        let index = self
            .segments
            .last_closed
            .unwrap_or_else(|| self.standard_segment(standard));
        self.segments.open.push(index);
        index
    }

    fn current(&mut self) -> &mut Segment {
        let index = self.segment_for(Standard::Code);
        &mut self.segments.all[index]
    }

    /// The address of the next byte.
    pub(super) fn here(&mut self) -> Value {
        if let Some((structure, _)) = self.structures.last() {
            return Value::constant(structure.size().into());
        }
        let index = self.segment_for(Standard::Code);
        let offset = self.placement(index).bias()
            + self.segments.all[index].position
            + self.segments.pending;
        Value {
            relation: Relation::Offset(index),
            ..Value::constant(offset as i64)
        }
    }

    /// What `SEG` gives for an address in the segment.
    pub(super) fn paragraph_of(&self, index: usize) -> Value {
        let placement = self.placement(index);
        match placement.fixed {
            Some(paragraph) => Value::constant(paragraph.into()),
            None => Value {
                relation: Relation::Paragraph(index),
                ..Value::constant(placement.frame as i64 / 16)
            },
        }
    }

    pub(super) fn emit(&mut self, code: Code, is_code: bool) -> Outcome {
        self.charge(code.bytes.len())?;
        let (place, start) = (self.site.place, self.current().position);
        let end = start + code.bytes.len();
        if end > SEGMENT_SIZE {
            return Err(self.give_up(problem!(self.site.at, "asm-segment-full")));
        }
        let is_rewrite = start < self.current().bytes.len();
        self.set_position(end);
        let segment = self.current();
        segment.bytes[start..end].copy_from_slice(&code.bytes);
        // After an ORG backwards, these bytes may replace a word that was to be relocated.
        if is_rewrite {
            segment.paragraphs.retain(|at| !(start..end).contains(at));
        }
        segment
            .paragraphs
            .extend(code.paragraphs.iter().map(|at| start + at));
        add_span(&mut segment.spans, place, start as u32, end as u32, is_code);
        if !code.paragraphs.is_empty() {
            self.habits.needs_paragraph = true;
            if self.is_flat() {
                return Err(problem!(self.site.at, "asm-segment-in-com"));
            }
        }
        code.overflow.map_or(Ok(()), Err)
    }

    pub(super) fn set_position(&mut self, position: usize) {
        let segment = self.current();
        segment.position = position;
        let growth = position.saturating_sub(segment.bytes.len());
        segment.bytes.resize(segment.bytes.len() + growth, 0);
    }

    pub(super) fn org(&mut self, cursor: &mut Cursor) -> Outcome {
        let is_outside = self.segments.open.is_empty();
        let index = self.segment_for(Standard::Code);
        let start = cursor.here();
        let value = self.expression(cursor)?;
        let bias = if value.relation == Relation::Absolute {
            0
        } else {
            self.placement(index).bias()
        };
        let position = usize::try_from(value.number)
            .ok()
            .and_then(|number| number.checked_sub(bias));
        let Some(mut position) = position.filter(|&position| position < SEGMENT_SIZE) else {
            let (at, number) = (start.to(cursor.last), value.number.to_string());
            return Err(problem!(
                at,
                "asm-out-of-range",
                number = &number,
                most = "65535"
            ));
        };
        let is_com_origin = position == COM_ORIGIN && value.relation == Relation::Absolute;
        self.habits.has_com_origin |= is_com_origin;
        self.habits.starts_as_com |= is_com_origin && is_outside;
        // A .com program begins at 100h unasked, perhaps with a jump to its entry.
        let origin = self.origin_of(index);
        if origin > 0 && (is_com_origin || is_outside && position < COM_ORIGIN) {
            position = self.current().position.max(origin);
        }
        self.set_position(position);
        Ok(())
    }

    pub(super) fn align(&mut self, boundary: usize) -> Outcome {
        let offset = self.here().number as usize;
        let gap = offset.next_multiple_of(boundary.max(1)) - offset;
        let follows_code = self.current().spans.last().is_some_and(|span| span.is_code);
        self.emit(
            Code::of(&vec![if follows_code { 0x90 } else { 0 }; gap]),
            false,
        )
    }

    pub(super) fn open_segment(&mut self, name: &Token, cursor: &mut Cursor) -> Outcome {
        self.habits.has_segment_directive = true;
        let known = self.segments.named(&name.key);
        if known.is_none() && self.segments.all.len() == SEGMENT_LIMIT {
            return Err(self.give_up(problem!(
                name.at,
                "asm-too-many-segments",
                limit = SEGMENT_LIMIT
            )));
        }
        let index = known.unwrap_or_else(|| {
            self.add_segment(Segment {
                key: name.key.clone(),
                alignment: 16,
                ..Segment::default()
            })
        });
        self.segments.open.push(index);
        if known.is_none() {
            self.define(Scope::Global, name, self.paragraph_of(index), Role::Other)?;
        }
        while let Some(word) = cursor.take() {
            let segment = self.current();
            match &*word.key {
                _ if word.kind == Kind::Quoted => segment.class = word.text.to_lowercase(),
                "byte" => segment.alignment = 1,
                "word" => segment.alignment = 2,
                "dword" => segment.alignment = 4,
                "para" => segment.alignment = 16,
                "page" => segment.alignment = 256,
                "stack" => segment.is_stack = true,
                "at" => self.current().fixed = Some(self.constant_to(cursor, 0xFFFF)? as u16),
                "public" | "private" | "common" | "memory" | "readonly" | "use16" => {}
                "use32" | "flat" => return Err(problem!(word.at, "asm-32-bit")),
                _ => return Err(problem!(word.at, "asm-segment-option", found = &*word.text)),
            }
        }
        Ok(())
    }

    pub(super) fn close_segment(&mut self, name: Option<&Token>) {
        let innermost = self
            .segments
            .open
            .last()
            .map(|&index| &self.segments.all[index]);
        let is_named = |segment: &Segment| name.is_some_and(|name| name.key == segment.key);
        let closed = innermost.filter(|segment| !segment.is_standard || is_named(segment));
        match (name, closed) {
            (None, _) => self.found.is_emu8086 = true,
            (_, Some(segment)) if is_named(segment) => {}
            (Some(name), _) => {
                let problem = problem!(
                    name.at,
                    "asm-wrong-end",
                    name = &*name.text,
                    opener = "SEGMENT"
                );
                let is_open = closed.is_some();
                self.warn(problem);
                if !is_open {
                    return;
                }
            }
        }
        if name.is_some()
            || self
                .segments
                .open
                .last()
                .is_some_and(|&index| !self.segments.all[index].is_standard)
        {
            self.segments.last_closed = self.segments.open.pop();
        }
    }

    pub(super) fn group(&mut self, name: &Token, cursor: &mut Cursor) -> Outcome {
        let first = cursor.peek(0);
        while !cursor.is_done() {
            self.segments
                .groups
                .insert(cursor.name()?.key.clone(), name.key.clone());
            cursor.eat(",");
        }
        let value = first.map_or(Ok(Value::default()), |first| self.value_of(first))?;
        self.define(Scope::Global, name, value, Role::Assigned)
    }

    pub(super) fn assume(&mut self, cursor: &mut Cursor) -> Outcome {
        if cursor.eat("nothing") {
            self.segments.assumed = [None; 4];
        }
        while !cursor.is_done() {
            let word = cursor.name()?;
            let Some(Register::Segment(number)) = register(&word.key) else {
                return Err(problem!(
                    word.at,
                    "asm-assume-register",
                    found = &*word.text
                ));
            };
            cursor.expect(":")?;
            self.segments.assumed[usize::from(number)] = self.assumed_segment(cursor)?;
            cursor.eat(",");
        }
        Ok(())
    }

    fn assumed_segment(&mut self, cursor: &mut Cursor) -> Outcome<Option<usize>> {
        if cursor.eat("nothing") || cursor.eat("error") {
            return Ok(None);
        }
        cursor.eat("seg");
        // Nothing comes of a wrong name but a missing prefix, and emu8086 ignores ASSUME.
        let value = self
            .value_of(cursor.name()?)
            .map_err(|problem| self.warn(problem));
        Ok(value.ok().and_then(|value| match value.relation {
            Relation::Paragraph(index) | Relation::Offset(index) => Some(index),
            Relation::Absolute => self.segment_fixed_at(value.number),
        }))
    }

    /// The segment prefix that an access to `address` needs, if any.
    pub(super) fn prefix_for(&mut self, address: &Value) -> Option<u8> {
        let default = if address.registers & BP == 0 { DS } else { SS };
        let current = self.segment_for(Standard::Code);
        let assumed = || {
            let Relation::Offset(home) = address.relation else {
                return None;
            };
            [default, DS, SS, ES, CS].into_iter().find(|&number| {
                let segment = if number == CS {
                    Some(current)
                } else {
                    self.segments.assumed[usize::from(number)]
                };
                segment.is_some_and(|segment| self.share_frame(segment, home))
            })
        };
        address
            .prefix
            .or_else(assumed)
            .filter(|&prefix| prefix != default || self.is_debug)
    }
}

fn add_span(spans: &mut Vec<Span>, place: Place, start: u32, end: u32, is_code: bool) {
    match spans.last_mut() {
        _ if start == end => {}
        Some(last) if last.place == place && last.start + last.len == start => {
            last.len = end - last.start;
            last.is_code |= is_code;
        }
        _ => spans.push(Span {
            place,
            start,
            len: end - start,
            offset: 0,
            is_code,
        }),
    }
}
