//! Operands to machine code, for all but direct jumps. Where there are two encodings, the
//! choice is MASM's, or DEBUG's for DEBUG, since textbooks print their bytes.

mod fields;

use super::diagnostic::{Outcome, Problem, problem};
use super::keyword::{CS, Op};
use super::lexer::{Extent, Token};
use super::operand::Form::{Byte, Immediate, Memory, Segment, Word};
use super::operand::Operand;
use super::value::{Code, Type, Value};

/// AL or AX.
const ACCUMULATOR: u8 = 0;
const CL: u8 = 1;
/// DX, or as a byte DL.
pub(super) const DX: u8 = 2;

pub(super) fn segment_prefix(register: u8) -> u8 {
    0x26 | register << 3
}

pub(super) struct Encoder<'a> {
    mnemonic: &'a Token,
    is_debug: bool,
    pub code: Code,
    pub warning: Option<Box<Problem>>,
}

impl<'a> Encoder<'a> {
    pub fn new(mnemonic: &'a Token, is_debug: bool) -> Self {
        Self {
            mnemonic,
            is_debug,
            code: Code::default(),
            warning: None,
        }
    }

    pub fn encode(&mut self, op: Op, operands: &[Operand]) -> Outcome {
        match (op, operands) {
            (Op::Plain(opcode) | Op::Return(opcode), []) => self.byte(opcode),
            (Op::Return(opcode), [count]) => return self.with_number(opcode - 1, count, 2),
            (Op::Adjust(opcode), []) => self.code.bytes.extend([opcode, 10]),
            (Op::Adjust(opcode), [base]) => return self.with_number(opcode, base, 1),
            (
                Op::Int,
                [
                    Operand {
                        form: Immediate(Value { number: 3, .. }),
                        ..
                    },
                ],
            ) => self.byte(0xCC),
            (Op::Int, [number]) => return self.with_number(0xCD, number, 1),
            (Op::Enter, [size, level]) => {
                return self.with_number(0xC8, size, 2).and(self.number(level, 1));
            }
            (Op::Mov, [to, from]) => return self.mov(to, from),
            (Op::Arithmetic(kind), [to, from]) => return self.arithmetic(kind, to, from),
            (Op::Test, [a, b]) => return self.test(a, b),
            (Op::Xchg, [a, b]) => return self.xchg(a, b),
            (
                Op::Step(kind),
                [
                    Operand {
                        form: Word(number), ..
                    },
                ],
            ) => self.byte(0x40 | kind << 3 | number),
            (Op::Step(kind), [operand]) => return self.single(0xFE, kind, operand),
            (Op::Unary(kind), [operand]) => return self.single(0xF6, kind, operand),
            (Op::Imul, [operand]) => return self.single(0xF6, 5, operand),
            (Op::Imul, [to @ from, factor] | [to, from, factor]) => {
                return self.imul(to, from, factor);
            }
            (Op::Shift(kind), [operand, count]) => return self.shift(kind, operand, count),
            (Op::Push, [operand]) => return self.push(operand),
            (Op::Pop, [operand]) => return self.pop(operand),
            (Op::Lea, [to, from]) => return self.lea(to, from),
            (Op::LoadPointer(opcode), [to, from]) => match (&to.form, &from.form) {
                (Word(number), Memory(_)) => return self.modrm(opcode, *number, from),
                _ => return Err(self.invalid(to.at.to(from.at))),
            },
            (Op::In, [data, port]) => return self.port(0xE4, data, port),
            (Op::Out, [port, data]) => return self.port(0xE6, data, port),
            (Op::Xlat, [] | [_]) => {
                self.prefix_of(operands.first());
                self.byte(0xD7);
            }
            (Op::String(opcode), [_] | [_, _]) => return self.string(opcode, operands),
            (Op::Jmp, [target]) => return self.indirect(4, target),
            (Op::Call, [target]) => return self.indirect(2, target),
            (Op::Branch(_) | Op::Loop(_), [target]) => {
                return Err(problem!(target.at, "asm-expected-label"));
            }
            _ => return Err(self.wrong_count(op, operands)),
        }
        Ok(())
    }

    fn name(&self) -> String {
        self.mnemonic.key.to_uppercase()
    }

    fn invalid(&self, at: Extent) -> Box<Problem> {
        problem!(at, "asm-invalid-operands", name = self.name())
    }

    fn wrong_count(&self, op: Op, operands: &[Operand]) -> Box<Problem> {
        let at = operands
            .last()
            .map_or(self.mnemonic.at, |last| self.mnemonic.at.to(last.at));
        let count = match op {
            Op::Plain(_) => 0,
            Op::Mov | Op::Arithmetic(_) | Op::Test | Op::Xchg | Op::Shift(_) | Op::Lea => 2,
            Op::LoadPointer(_) | Op::In | Op::Out | Op::Enter => 2,
            Op::String(_) => return problem!(at, "asm-string-size", name = self.name()),
            _ => 1,
        };
        problem!(at, "asm-operand-count", name = self.name(), count = count)
    }

    fn single(&mut self, opcode: u8, kind: u8, operand: &Operand) -> Outcome {
        let width = self.width(&[operand])?;
        self.modrm(opcode | width, kind, operand)
    }

    /// A register with a register or memory. `direction` is the bit that loads the register.
    fn pair(&mut self, opcode: u8, direction: u8, to: &Operand, from: &Operand) -> Outcome {
        let (opcode, register, other) = match (to.register(), from.register()) {
            (Some(_), Some(register)) if self.is_debug && direction != 0 => (opcode, register, to),
            (Some(register), _) => (opcode | direction, register, from),
            (_, Some(register)) => (opcode, register, to),
            _ => {
                let culprit = if let Memory(_) = to.form { from } else { to };
                return match culprit.form {
                    Memory(_) => Err(problem!(to.at.to(from.at), "asm-two-memory")),
                    _ => self.modrm(opcode, 0, culprit),
                };
            }
        };
        let width = self.width(&[to, from])?;
        self.modrm(opcode | width, register, other)
    }

    fn mov(&mut self, to: &Operand, from: &Operand) -> Outcome {
        let both = to.at.to(from.at);
        match (&to.form, &from.form) {
            (Segment(CS), _) => Err(problem!(to.at, "asm-load-cs")),
            (Segment(_), Segment(_) | Immediate(_)) => Err(problem!(both, "asm-load-segment")),
            (Segment(number), _) => self
                .width(&[to, from])
                .and_then(|_| self.modrm(0x8E, *number, from)),
            (_, Segment(number)) => self
                .width(&[to, from])
                .and_then(|_| self.modrm(0x8C, *number, to)),
            (_, Immediate(_)) => {
                let width = self.width(&[to, from])?;
                match to.register() {
                    Some(number) => self.byte(0xB0 | width << 3 | number),
                    None => self.modrm(0xC6 | width, 0, to)?,
                }
                self.number(from, u16::from(width) + 1)
            }
            (Byte(ACCUMULATOR) | Word(ACCUMULATOR), Memory(address))
            | (Memory(address), Byte(ACCUMULATOR) | Word(ACCUMULATOR))
                if address.registers == 0 =>
            {
                let width = self.width(&[to, from])?;
                let (opcode, memory) = if to.register().is_some() {
                    (0xA0, from)
                } else {
                    (0xA2, to)
                };
                self.prefix_of(Some(memory));
                self.byte(opcode | width);
                self.code.put(address, 2, memory.at);
                Ok(())
            }
            _ => self.pair(0x88, 2, to, from),
        }
    }

    fn arithmetic(&mut self, kind: u8, to: &Operand, from: &Operand) -> Outcome {
        let Immediate(value) = &from.form else {
            return self.pair(kind << 3, 2, to, from);
        };
        let width = self.width(&[to, from])?;
        let is_accumulator = to.register() == Some(ACCUMULATOR);
        if width == 1 && value.is_small() && !(is_accumulator && self.is_debug) {
            self.modrm(0x83, kind, to)?;
            self.byte(value.number as u8);
            return Ok(());
        }
        if is_accumulator {
            self.byte(kind << 3 | 4 | width);
        } else {
            self.modrm(0x80 | width, kind, to)?;
        }
        self.number(from, u16::from(width) + 1)
    }

    fn test(&mut self, a: &Operand, b: &Operand) -> Outcome {
        let Immediate(_) = b.form else {
            return self.pair(0x84, 0, a, b);
        };
        let width = self.width(&[a, b])?;
        match a.register() {
            Some(ACCUMULATOR) => self.byte(0xA8 | width),
            _ => self.modrm(0xF6 | width, 0, a)?,
        }
        self.number(b, u16::from(width) + 1)
    }

    fn xchg(&mut self, a: &Operand, b: &Operand) -> Outcome {
        match (&a.form, &b.form) {
            (Word(ACCUMULATOR), Word(other)) | (Word(other), Word(ACCUMULATOR)) => {
                self.byte(0x90 | other)
            }
            _ => self.pair(0x86, 0, a, b)?,
        }
        Ok(())
    }

    fn imul(&mut self, to: &Operand, from: &Operand, factor: &Operand) -> Outcome {
        match (&to.form, &factor.form) {
            (Word(number), Immediate(value)) => {
                self.expect_word(from)?;
                if value.is_small() {
                    self.modrm(0x6B, *number, from)?;
                    self.byte(value.number as u8);
                    return Ok(());
                }
                self.modrm(0x69, *number, from).and(self.number(factor, 2))
            }
            (Word(_), _) => Err(problem!(
                self.mnemonic.at,
                "asm-missing-instruction",
                name = "IMUL reg, r/m",
                chip = "80386"
            )),
            _ => Err(self.invalid(to.at.to(factor.at))),
        }
    }

    fn shift(&mut self, kind: u8, operand: &Operand, count: &Operand) -> Outcome {
        match &count.form {
            Byte(CL) => self.single(0xD2, kind, operand),
            Immediate(Value { number: 1, .. }) => self.single(0xD0, kind, operand),
            Immediate(_) => self.single(0xC0, kind, operand).and(self.number(count, 1)),
            _ => Err(problem!(count.at, "asm-shift-count")),
        }
    }

    fn push(&mut self, operand: &Operand) -> Outcome {
        match &operand.form {
            Word(number) => self.byte(0x50 | number),
            Segment(number) => self.byte(0x06 | number << 3),
            Immediate(value) if value.is_small() => {
                self.code.bytes.extend([0x6A, value.number as u8])
            }
            Immediate(_) => self.with_number(0x68, operand, 2)?,
            _ => self
                .expect_word(operand)
                .and(self.modrm(0xFF, 6, operand))?,
        }
        Ok(())
    }

    fn pop(&mut self, operand: &Operand) -> Outcome {
        match &operand.form {
            Word(number) => self.byte(0x58 | number),
            Segment(CS) => return Err(problem!(operand.at, "asm-load-cs")),
            Segment(number) => self.byte(0x07 | number << 3),
            _ => self
                .expect_word(operand)
                .and(self.modrm(0x8F, 0, operand))?,
        }
        Ok(())
    }

    fn lea(&mut self, to: &Operand, from: &Operand) -> Outcome {
        match (&to.form, &from.form) {
            (Word(number), Memory(address) | Immediate(address)) => {
                let form = Memory(Value {
                    prefix: None,
                    ..address.clone()
                });
                self.modrm(0x8D, *number, &Operand { form, at: from.at })
            }
            (Byte(_), _) => Err(problem!(to.at, "asm-needs-word", name = self.name())),
            _ => Err(self.invalid(to.at.to(from.at))),
        }
    }

    fn port(&mut self, opcode: u8, data: &Operand, port: &Operand) -> Outcome {
        let opcode = match data.form {
            Byte(ACCUMULATOR) => opcode,
            Word(ACCUMULATOR) => opcode | 1,
            _ => return Err(problem!(data.at, "asm-port-data", name = self.name())),
        };
        match port.form {
            Word(DX) => self.byte(opcode | 8),
            Immediate(Value { number: 0..256, .. }) => self.with_number(opcode, port, 1)?,
            _ => return Err(problem!(port.at, "asm-port-number")),
        }
        Ok(())
    }

    /// MOVS and its kin, whose operands give only the size and the segment of the source.
    fn string(&mut self, opcode: u8, operands: &[Operand]) -> Outcome {
        let memory: Vec<_> = operands
            .iter()
            .filter(|operand| matches!(operand.form, Memory(_)))
            .collect();
        if memory.is_empty() {
            return Err(problem!(
                self.mnemonic.at,
                "asm-string-size",
                name = self.name()
            ));
        }
        let width = self.width(&memory)?;
        self.prefix_of(match &*self.mnemonic.key {
            "movs" | "outs" | "lods" => operands.last(),
            "cmps" => operands.first(),
            _ => None,
        });
        self.byte(opcode | width);
        Ok(())
    }

    fn indirect(&mut self, kind: u8, target: &Operand) -> Outcome {
        let is_far = match &target.form {
            Memory(pointer) => pointer.ty == Some(Type::Far) || target.size() == Some(4),
            _ => false,
        };
        if !is_far && target.size().is_some_and(|size| size != 2) {
            return Err(problem!(target.at, "asm-expected-label"));
        }
        self.modrm(0xFF, kind + u8::from(is_far), target)
    }
}
