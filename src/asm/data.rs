//! DB, DW and their kin: lists of numbers, strings and DUPs.

use super::cursor::Cursor;
use super::diagnostic::{Outcome, problem};
use super::lexer::{Kind, Token, ascii_twin};
use super::model::Standard;
use super::pass::Pass;
use super::program::SymbolKind;
use super::segment::SEGMENT_SIZE;
use super::symbol::{Role, Scope};
use super::value::{Code, Counts, Relation, Type, Value};
use crate::text::CodePage;

impl Pass<'_, '_> {
    pub(super) fn data(&mut self, name: Option<&Token>, ty: Type, cursor: &mut Cursor) -> Outcome {
        if self.structures.is_empty() {
            self.begin_body();
            self.segment_for(Standard::Data);
        }
        let mut code = Code::default();
        let listed = self.list(&ty, cursor, &mut code);
        self.segments.pending = 0;
        // A faulty line still defines its name, so that the uses of it are not errors too.
        let first = *listed.as_ref().unwrap_or(&1);
        let counts = Counts {
            first,
            all: (code.bytes.len() / usize::from(ty.size().max(1))) as u32,
        };
        let outcome = if self.structures.is_empty() {
            let is_first = self
                .segments
                .all
                .iter()
                .all(|segment| segment.spans.is_empty());
            self.habits.starts_with_bytes |= is_first && name.is_none();
            let defined = name.map_or(Ok(()), |name| self.define_variable(name, ty, counts));
            defined.and(self.emit(code, false))
        } else {
            self.add_field(name, ty, counts, code)
        };
        listed.and(outcome)
    }

    pub(super) fn define_variable(&mut self, name: &Token, ty: Type, counts: Counts) -> Outcome {
        let kind = SymbolKind::Variable {
            element_size: ty.size(),
            count: counts.all,
        };
        let value = Value {
            counts,
            ..self.here().typed(ty)
        };
        self.define(Scope::Global, name, value, Role::Address(kind))
    }

    /// Appends items for as long as commas follow, and returns the count of a leading DUP, or 1.
    pub(super) fn list(&mut self, ty: &Type, cursor: &mut Cursor, code: &mut Code) -> Outcome<u32> {
        let first = self.item(ty, cursor, code)?;
        loop {
            // emu8086 needs no comma beside a string.
            let has_comma = cursor.eat(",");
            if cursor.is_done() || !has_comma && !cursor.is(Kind::Quoted) {
                return Ok(first);
            }
            self.item(ty, cursor, code)?;
        }
    }

    /// Appends one item, and returns its count if it is a DUP, else 1.
    pub(super) fn item(&mut self, ty: &Type, cursor: &mut Cursor, code: &mut Code) -> Outcome<u32> {
        let (start, size, before) = (cursor.here(), ty.size(), code.bytes.len());
        let ends_item = matches!(cursor.key(1), "" | "," | ")" | ">" | "}" | "'");
        let mut count = 1;
        match (cursor.peek(0), ty) {
            _ if cursor.eat("?") => code.bytes.resize(before + usize::from(size), 0),
            (_, Type::Structure(structure)) if matches!(cursor.key(0), "<" | "{") => {
                cursor.nested(|cursor| self.initialise(structure, cursor, code))?;
            }
            // A string too long for a DW is text, as in emu8086.
            (Some(string), _)
                if string.kind == Kind::Quoted
                    && ends_item
                    && (size == 1 || string.text.chars().count() > size.into()) =>
            {
                cursor.take();
                let mut bytes = self.encode_string(string);
                bytes.resize(bytes.len().next_multiple_of(size.max(1).into()), 0);
                code.bytes.extend(bytes);
            }
            _ if matches!(size, 4 | 8)
                && let Some(real) = take_real(cursor) =>
            {
                match size {
                    4 => code.bytes.extend((real as f32).to_le_bytes()),
                    _ => code.bytes.extend(real.to_le_bytes()),
                }
            }
            _ => {
                let value = self.expression(cursor)?;
                let at = start.to(cursor.last);
                if cursor.eat("dup") {
                    count = u32::try_from(value.plain(at)?)
                        .map_err(|_| problem!(at, "asm-dup-count"))?;
                    cursor.nested(|cursor| self.duplicate(count, ty, cursor, code))?;
                } else if value.registers != 0 {
                    return Err(problem!(at, "asm-not-constant"));
                } else if let Type::Structure(_) = ty {
                    return Err(problem!(at, "asm-expected", wanted = "<"));
                } else if let (4, Relation::Offset(segment), Some(_)) =
                    (size, value.relation, &value.ty)
                {
                    code.put(&value, 2, at);
                    code.put(&self.paragraph_of(segment), 2, at);
                } else {
                    code.put(&value, size, at);
                }
            }
        }
        if code.bytes.len() > SEGMENT_SIZE {
            *code = Code::default();
            return Err(problem!(start.to(cursor.last), "asm-data-large"));
        }
        self.segments.pending = code.bytes.len();
        Ok(count)
    }

    fn duplicate(
        &mut self,
        count: u32,
        ty: &Type,
        cursor: &mut Cursor,
        code: &mut Code,
    ) -> Outcome {
        let (start, mut once) = (cursor.last, Code::default());
        let is_scalar = !matches!(ty, Type::Structure(_));
        let closer = if cursor.eat("(") {
            Some(")")
        } else {
            (is_scalar && cursor.eat("<")).then_some(">")
        };
        let is_string = cursor.is(Kind::Quoted);
        match closer {
            Some(closer) => self
                .list(ty, cursor, &mut once)
                .and_then(|_| cursor.expect(closer))?,
            None => drop(self.item(ty, cursor, &mut once)?),
        }
        // To its writer, `10 dup ('')` is room for ten.
        if is_string && once.bytes.is_empty() {
            once.bytes.resize(ty.size().into(), 0);
        }
        let length = once.bytes.len().saturating_mul(count as usize);
        if length > SEGMENT_SIZE {
            return Err(problem!(start.to(cursor.last), "asm-data-large"));
        }
        self.charge(length)?;
        for _ in 0..length.min(count as usize) {
            code.append(&once);
        }
        Ok(())
    }

    pub(super) fn code_page(&self) -> CodePage {
        if self.previous.has_chinese || self.found.has_chinese {
            CodePage::Gbk
        } else {
            CodePage::Cp437
        }
    }

    pub(super) fn encode_string(&mut self, string: &Token) -> Vec<u8> {
        if string.text.is_ascii() {
            return string.text.as_bytes().to_vec();
        }
        self.found.has_chinese |= string.text.contains(is_chinese);
        let code_page = self.code_page();
        let mut bytes = Vec::new();
        for c in string.text.chars() {
            let encode = |c: char| {
                Some(if c.is_ascii() {
                    vec![c as u8]
                } else {
                    code_page.encode(c)
                })
            };
            let encoded = encode(c)
                .filter(|bytes| !bytes.is_empty())
                .or_else(|| encode(ascii_twin(c)?));
            bytes.extend(encoded.unwrap_or_else(|| {
                let page = if code_page == CodePage::Gbk {
                    "GBK"
                } else {
                    "437"
                };
                self.warn(problem!(
                    string.at,
                    "asm-unencodable",
                    character = c.to_string(),
                    page = page
                ));
                vec![b'?']
            }));
        }
        bytes
    }
}

/// Whether a character in a string makes a program's text GBK: an ideograph, or their punctuation.
pub fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{303F}' | '\u{4E00}'..='\u{9FFF}' | '\u{FF01}'..='\u{FF5E}')
}

fn take_real(cursor: &mut Cursor) -> Option<f64> {
    let mut rest = cursor.clone();
    let sign = if rest.eat("-") { -1.0 } else { 1.0 };
    let real: f64 = rest
        .take()
        .filter(|token| token.kind == Kind::Real)?
        .key
        .parse()
        .ok()?;
    *cursor = rest;
    Some(sign * real)
}
