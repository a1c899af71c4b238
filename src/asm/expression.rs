//! Expressions, with MASM's operators and their precedence.

use std::borrow::Cow;

use super::cursor::Cursor;
use super::diagnostic::{Outcome, problem};
use super::keyword::{Register, register, type_name};
use super::lexer::{Extent, Kind, Token};
use super::pass::Pass;
use super::value::{BP, BX, DI, Relation, SI, Type, Value};

const COMPARISON: u8 = 3;

fn precedence(operator: &str) -> Option<u8> {
    Some(match operator {
        "or" | "xor" => 1,
        "and" => 2,
        "eq" | "ne" | "lt" | "le" | "gt" | "ge" => COMPARISON,
        "+" | "-" => 4,
        "*" | "/" | "mod" | "shl" | "shr" => 5,
        _ => return None,
    })
}

fn is_prefix_operator(key: &str) -> bool {
    matches!(
        key,
        "not"
            | "offset"
            | "seg"
            | "type"
            | "this"
            | "short"
            | "high"
            | "low"
            | "highword"
            | "lowword"
            | "length"
            | "lengthof"
            | "size"
            | "sizeof"
    )
}

impl Pass<'_, '_> {
    pub(super) fn expression(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let start = cursor.here();
        let value = self.binary(cursor, 0)?;
        if value.registers != 0 && !value.in_brackets {
            return Err(problem!(
                start.to(cursor.last),
                "asm-register-in-expression"
            ));
        }
        Ok(value)
    }

    pub(super) fn constant(&mut self, cursor: &mut Cursor) -> Outcome<i64> {
        let start = cursor.here();
        self.expression(cursor)?.plain(start.to(cursor.last))
    }

    /// A constant that must be from 0 to `most`.
    pub(super) fn constant_to(&mut self, cursor: &mut Cursor, most: usize) -> Outcome<usize> {
        let start = cursor.here();
        let number = self.constant(cursor)?;
        usize::try_from(number)
            .ok()
            .filter(|&number| number <= most)
            .ok_or_else(|| {
                let (number, most) = (number.to_string(), most.to_string());
                problem!(
                    start.to(cursor.last),
                    "asm-out-of-range",
                    number = &number,
                    most = &most
                )
            })
    }

    fn binary(&mut self, cursor: &mut Cursor, lowest: u8) -> Outcome<Value> {
        let start = cursor.here();
        let mut left = self.unary(cursor)?;
        loop {
            let (operator, tokens) = match (cursor.key(0), cursor.key(1)) {
                // emu8086's shifts. Two `>` may also close nested structures, but then no operand follows.
                ("<", "<") => ("shl", 2),
                (">", ">") if cursor.peek(2).is_some_and(|next| next.kind != Kind::Sign) => {
                    ("shr", 2)
                }
                // A comment of another language, which the caller will name.
                ("/", "/" | "*") => return Ok(left),
                (key, _) => (key, 1),
            };
            let Some(level) = precedence(operator).filter(|&level| level >= lowest) else {
                return Ok(left);
            };
            for _ in 0..tokens {
                cursor.take();
            }
            let right = self.binary(cursor, level + 1)?;
            left = left.combine(operator, right, start.to(cursor.last))?;
        }
    }

    fn unary(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        cursor.nested(|cursor| {
            let (start, key) = (cursor.here(), cursor.key(0));
            if let (Some(Register::Segment(prefix)), ":") = (register(key), cursor.key(1)) {
                cursor.take();
                cursor.take();
                let value = self.unary(cursor)?;
                return Ok(Value {
                    prefix: Some(prefix),
                    is_memory: true,
                    in_brackets: true,
                    ..value
                });
            }
            if let Some(ty) = self.short_cast(cursor) {
                return Ok(cast(self.unary(cursor)?, ty));
            }
            if matches!(key, "+" | "-") || is_prefix_operator(key) && !self.is_used_as_name(cursor)
            {
                cursor.take();
                let value = if key == "not" {
                    self.binary(cursor, COMPARISON)
                } else {
                    self.unary(cursor)
                }?;
                return self.apply(key, value, start.to(cursor.last));
            }
            let value = self.postfix(cursor)?;
            if cursor.eat("ptr") {
                let sized = || {
                    matches!(value.number, 1 | 2 | 4).then(|| Type::Unsigned(value.number as u16))
                };
                let ty = value.ty.clone().filter(|_| value.is_type).or_else(sized);
                let ty = ty.ok_or_else(|| problem!(start, "asm-expected-type"))?;
                Ok(cast(self.unary(cursor)?, ty))
            } else if cursor.eat(":") && !cursor.is_done() {
                // With nothing after it, the colon is that of `jmp again:`, which emu8086 lets pass.
                let inner = self.unary(cursor)?;
                Ok(match (value.relation, inner.relation) {
                    (Relation::Paragraph(segment), Relation::Absolute) => Value {
                        relation: Relation::Offset(segment),
                        is_memory: true,
                        ..inner
                    },
                    (Relation::Paragraph(_), _) => inner,
                    _ => Value {
                        far_segment: Some(value.plain(start)? as u16),
                        ..inner
                    },
                })
            } else {
                Ok(value)
            }
        })
    }

    /// Whether a word such as `length` is the programmer's own name here.
    fn is_used_as_name(&self, cursor: &Cursor) -> bool {
        let operand_follows = cursor.peek(1).is_some_and(|next| {
            next.kind != Kind::Sign && precedence(&next.key).is_none() && &*next.key != "dup"
        });
        !operand_follows
            && (matches!(cursor.key(1), "" | ",")
                || cursor.peek(0).is_some_and(|word| self.knows(&word.key)))
    }

    /// Takes a type that has no PTR: emu8086's `b.` and `w.`, and DEBUG's `word [bx]` and `far [bx]`.
    fn short_cast(&self, cursor: &mut Cursor) -> Option<Type> {
        let (word, next) = (cursor.peek(0)?, cursor.peek(1)?);
        let has_dot = &*next.key == ".";
        let ty = match &*word.key {
            "b" if has_dot => Type::Unsigned(1),
            "w" if has_dot => Type::Unsigned(2),
            "by" if self.is_debug => Type::Unsigned(1),
            "wo" if self.is_debug => Type::Unsigned(2),
            key if next.kind == Kind::Sign && &*next.key != "[" || type_name(key).is_none() => {
                return None;
            }
            _ if precedence(&next.key).is_some() || matches!(&*next.key, "ptr" | "dup") => {
                return None;
            }
            key => type_name(key)?,
        };
        if self.knows(&word.key) && !(has_dot && cursor.key(2) == "[") {
            return None;
        }
        cursor.take();
        cursor.eat(if has_dot { "." } else { "ptr" });
        Some(ty)
    }

    fn apply(&mut self, operator: &str, value: Value, at: Extent) -> Outcome<Value> {
        let size = || i64::from(value.ty.as_ref().map_or(0, Type::size));
        Ok(Value::constant(match operator {
            "+" => return Ok(value),
            "-" => {
                return Ok(Value {
                    index: value.index,
                    ..Value::default().subtract(value, at)?
                });
            }
            "short" => {
                return Ok(Value {
                    is_short: true,
                    ..value
                });
            }
            "offset" if value.registers != 0 => return Err(problem!(at, "asm-offset-of-register")),
            "offset" => {
                let Value {
                    number,
                    relation,
                    is_forward,
                    ..
                } = value;
                return Ok(Value {
                    number,
                    relation,
                    is_forward,
                    ..Value::default()
                });
            }
            "seg" => {
                return match value.relation {
                    Relation::Offset(segment) | Relation::Paragraph(segment) => {
                        Ok(self.paragraph_of(segment))
                    }
                    Relation::Absolute => Err(problem!(at, "asm-expected-address")),
                };
            }
            "type" => return Ok(value.ty.map_or_else(Value::default, Value::of_type)),
            "this" => {
                let ty = value.ty.ok_or_else(|| problem!(at, "asm-expected-type"))?;
                return Ok(self.here().typed(ty));
            }
            "not" => !value.plain(at)?,
            "high" => value.number >> 8 & 0xFF,
            "low" => value.number & 0xFF,
            "highword" => value.number >> 16 & 0xFFFF,
            "lowword" => value.number & 0xFFFF,
            "length" => value.counts.first.into(),
            "lengthof" => value.counts.all.into(),
            "size" => size() * i64::from(value.counts.first),
            _ => size() * i64::from(value.counts.all),
        }))
    }

    fn postfix(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let start = cursor.here();
        let mut value = self.primary(cursor)?;
        loop {
            if cursor.key(0) == "[" {
                let inner = self.primary(cursor)?;
                let starts_index = inner.registers != 0 && value.registers == 0;
                let index = value
                    .index
                    .or(starts_index.then_some(0))
                    .map(|index| index.wrapping_add(inner.number));
                value = Value {
                    index,
                    ..value.add(inner, start.to(cursor.last))?
                };
            } else if cursor.eat(".") {
                value = self.member(value, cursor)?;
            } else if value.in_brackets && cursor.is(Kind::Number) {
                value = value.add(self.primary(cursor)?, start.to(cursor.last))?;
            } else {
                return Ok(value);
            }
        }
    }

    /// What follows a dot: a field or, as in MASM 5, anything to add.
    fn member(&mut self, mut value: Value, cursor: &mut Cursor) -> Outcome<Value> {
        let own = match &value.ty {
            Some(Type::Structure(structure)) => structure.field(cursor.key(0)),
            _ => None,
        };
        let field = own.or_else(|| self.any_field(&cursor.peek(0)?.key));
        let mut member = match field {
            Some(field) => cursor.take().map_or(Value::default(), |_| field),
            None => self.primary(cursor)?,
        };
        for side in [&mut value, &mut member]
            .into_iter()
            .filter(|side| side.is_type)
        {
            side.number = 0;
        }
        let ty = if value.is_cast && !matches!(value.ty, Some(Type::Structure(_))) {
            None
        } else {
            member.ty.clone()
        };
        let counts = member.counts;
        let sum = value.add(member, cursor.last)?;
        Ok(Value {
            ty: ty.or(sum.ty),
            counts,
            ..sum
        })
    }

    fn primary(&mut self, cursor: &mut Cursor) -> Outcome<Value> {
        let starts_value =
            |token: &&Token| token.kind != Kind::Sign || matches!(&*token.key, "(" | "[");
        let token = cursor
            .peek(0)
            .filter(starts_value)
            .ok_or_else(|| cursor.unexpected())?;
        cursor.take();
        match token.kind {
            Kind::Number => self.number(token).map(Value::constant),
            Kind::Real => Err(problem!(token.at, "asm-real-number")),
            Kind::Quoted => {
                let bytes = self.encode_string(token);
                if bytes.len() > 8 {
                    return Err(problem!(token.at, "asm-string-as-number"));
                }
                Ok(Value::constant(
                    bytes
                        .iter()
                        .fold(0, |number, &byte| number << 8 | i64::from(byte)),
                ))
            }
            Kind::Word => self.word(token),
            Kind::Sign => {
                let is_square = &*token.key == "[";
                let value = self.binary(cursor, 0)?;
                cursor.expect(if is_square { "]" } else { ")" })?;
                Ok(Value {
                    in_brackets: is_square || value.in_brackets,
                    index: None,
                    ..value
                })
            }
        }
    }

    fn word(&mut self, word: &Token) -> Outcome<Value> {
        match register(&word.key) {
            Some(Register::Word(number)) if 1 << number & (BX | BP | SI | DI) != 0 => Ok(Value {
                registers: 1 << number,
                is_memory: true,
                ..Value::default()
            }),
            Some(_) => Err(problem!(word.at, "asm-not-an-index", name = &*word.text)),
            None if &*word.key == "$" => Ok(self.here().typed(Type::Near)),
            None if self.is_debug && word.key.chars().all(|c| c.is_ascii_hexdigit()) => {
                self.number(word).map(Value::constant)
            }
            None => self.value_of(word),
        }
    }

    fn number(&self, token: &Token) -> Outcome<i64> {
        let mut digits = Cow::Borrowed(&*token.key);
        if digits.contains('_') {
            digits.to_mut().retain(|c| c != '_');
        }
        let suffix = digits.chars().last().filter(|c| !c.is_digit(self.radix));
        let (digits, radix) = match (digits.strip_prefix("0x"), suffix) {
            (Some(digits), _) => (digits, 16),
            (_, Some('h')) => (&digits[..digits.len() - 1], 16),
            (_, Some('b' | 'y')) => (&digits[..digits.len() - 1], 2),
            (_, Some('o' | 'q')) => (&digits[..digits.len() - 1], 8),
            (_, Some('d' | 't')) => (&digits[..digits.len() - 1], 10),
            _ => (&*digits, self.radix),
        };
        u64::from_str_radix(digits, radix)
            .map(|number| number as i64)
            .map_err(|error| {
                if *error.kind() == std::num::IntErrorKind::PosOverflow {
                    problem!(token.at, "asm-huge-number")
                } else {
                    problem!(token.at, "asm-bad-number", number = &*token.text)
                }
            })
    }
}

/// `ty PTR value`.
fn cast(value: Value, ty: Type) -> Value {
    let is_label = value.ty.as_ref().is_some_and(Type::is_code);
    let is_memory = value.is_memory
        && !(ty.is_code() && value.relation != Relation::Absolute && !value.in_brackets)
        || is_label && !ty.is_code();
    Value {
        ty: Some(ty),
        is_memory,
        is_cast: true,
        is_type: false,
        ..value
    }
}
