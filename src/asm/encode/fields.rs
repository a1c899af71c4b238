//! The parts of an instruction: its prefix, width, ModR/M byte and numbers.

use super::{Encoder, segment_prefix};
use crate::asm::diagnostic::{Outcome, problem};
use crate::asm::operand::Form::{Byte, Immediate, Memory, Segment, Word};
use crate::asm::operand::Operand;
use crate::asm::value::{BP, BX, DI, Relation, SI, Value};

/// The registers of each value of the r/m field.
const ADDRESSING: [u8; 8] = [BX | SI, BX | DI, BP | SI, BP | DI, SI, DI, BP, BX];
/// The r/m field of a direct address, which would otherwise be `[bp]`.
const DIRECT: u8 = 6;

impl Encoder<'_> {
    pub(super) fn byte(&mut self, byte: u8) {
        self.code.bytes.push(byte);
    }

    pub(super) fn number(&mut self, operand: &Operand, size: u16) -> Outcome {
        let Immediate(value) = &operand.form else {
            return Err(problem!(operand.at, "asm-not-constant"));
        };
        self.code.put(value, size, operand.at);
        Ok(())
    }

    pub(super) fn with_number(&mut self, opcode: u8, operand: &Operand, size: u16) -> Outcome {
        self.byte(opcode);
        self.number(operand, size)
    }

    pub(super) fn prefix_of(&mut self, operand: Option<&Operand>) {
        if let Some(Operand {
            form:
                Memory(Value {
                    prefix: Some(prefix),
                    ..
                }),
            ..
        }) = operand
        {
            self.byte(segment_prefix(*prefix));
        }
    }

    /// The prefix, the opcode, and the bytes that say `middle` and `operand`.
    pub(super) fn modrm(&mut self, opcode: u8, middle: u8, operand: &Operand) -> Outcome {
        self.prefix_of(Some(operand));
        self.byte(opcode);
        match &operand.form {
            Byte(number) | Word(number) => self.byte(0xC0 | middle << 3 | number),
            Memory(address) => {
                let field = ADDRESSING
                    .iter()
                    .position(|&registers| registers == address.registers);
                let is_zero = address.number == 0 && address.relation == Relation::Absolute;
                let (mode, field) = match field.map(|field| field as u8) {
                    None => (0, DIRECT),
                    Some(field) if is_zero && field != DIRECT => (0, field),
                    Some(field) => (if address.is_small() { 1 } else { 2 }, field),
                };
                self.byte(mode << 6 | middle << 3 | field);
                match mode {
                    1 => self.byte(address.number as u8),
                    0 if field != DIRECT => {}
                    _ => self.code.put(address, 2, operand.at),
                }
            }
            Immediate(_) => {
                return Err(problem!(operand.at, "asm-needs-place", name = self.name()));
            }
            Segment(_) => {
                return Err(problem!(
                    operand.at,
                    "asm-segment-operand",
                    name = self.name()
                ));
            }
        }
        Ok(())
    }

    /// The w bit, 0 for bytes and 1 for words, on which the operands must agree.
    pub(super) fn width(&mut self, operands: &[&Operand]) -> Outcome<u8> {
        let at = operands[0].at.to(operands[operands.len() - 1].at);
        let mut sizes = operands.iter().filter_map(|operand| operand.size());
        match (sizes.next(), sizes.next()) {
            (Some(a), Some(b)) if a != b => Err(problem!(
                at,
                "asm-size-mismatch",
                first = a * 8,
                second = b * 8
            )),
            (Some(size @ (1 | 2)), _) => Ok(size as u8 - 1),
            (Some(size), _) => Err(problem!(at, "asm-operand-wide", bits = size * 8)),
            (None, _) => {
                let is_word = operands.iter().any(|operand| {
                    matches!(&operand.form, Immediate(value) if value.relation != Relation::Absolute || !(-128..256).contains(&value.number))
                });
                self.warning = Some(problem!(
                    operands[0].at,
                    "asm-size-assumed",
                    size = if is_word { "WORD" } else { "BYTE" }
                ));
                Ok(is_word.into())
            }
        }
    }

    pub(super) fn expect_word(&self, operand: &Operand) -> Outcome {
        match operand.size() {
            None | Some(2) => Ok(()),
            Some(_) => Err(problem!(operand.at, "asm-needs-word", name = self.name())),
        }
    }
}
