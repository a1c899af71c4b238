//! Machine code to operands and a handler.

#[macro_use]
mod choose;
mod fields;

use super::arithmetic::*;
use super::control::*;
use super::op::{Form, Part, Repeat, Window};
use super::operand::{Accumulator, Cl, Direct, Imm, Mem, One, Reg, RmReg};
use super::registers::Register::{self, *};
use super::step::{Handler, handler};
use super::strings::*;
use super::transfer::*;

/// An instruction with more prefixes is invalid, so that the length of one has a bound.
const MOST_PREFIXES: u16 = 9;
const JNZ: u8 = 0x75;

/// Decodes the instruction that starts a window.
pub fn decode(window: &Window) -> Form {
    let mut decoder = Decoder {
        window,
        form: Form::EMPTY,
        segment: None,
        word: true,
        in_memory: false,
    };
    let handler = decoder.instruction().unwrap_or(handler!(invalid));
    let operands = &mut decoder.form.operands;
    operands.segment = decoder.segment.unwrap_or(operands.segment);
    Form {
        handler,
        ..decoder.form
    }
}

/// What stands at a fence. Its bytes count as decoded, so that a write to them takes it away.
pub fn fence() -> Form {
    Form {
        handler: handler!(invalid),
        length: 2,
        ..Form::EMPTY
    }
}

struct Decoder<'a> {
    window: &'a Window,
    form: Form,
    /// From a prefix.
    segment: Option<Register>,
    word: bool,
    /// Whether the r/m operand is in memory.
    in_memory: bool,
}

fn whole(register: Register) -> Part {
    Part { register, shift: 0 }
}

fn segment_register(number: u8) -> Register {
    Register::SEGMENTS[usize::from(number & 3)]
}

impl Decoder<'_> {
    fn instruction(&mut self) -> Option<Handler> {
        for _ in 0..=MOST_PREFIXES {
            match self.byte() {
                prefix @ (0x26 | 0x2E | 0x36 | 0x3E) => {
                    self.segment = Some(segment_register(prefix >> 3))
                }
                0xF0 | 0xF1 => {}
                0xF2 => self.form.operands.repeat = Repeat::WhileUnequal,
                0xF3 => self.form.operands.repeat = Repeat::WhileEqual,
                opcode => {
                    let handler = self.opcode(opcode)?;
                    self.form.is_plain = self.is_plain(opcode);
                    return Some(handler);
                }
            }
        }
        None
    }

    fn is_plain(&self, opcode: u8) -> bool {
        match opcode {
            0x00..=0x3F if matches!(opcode & 7, 2..=5) => true,
            0x00..=0x3F => opcode & 7 < 2 && !self.in_memory,
            0x69 | 0x6B | 0x8A | 0x8B | 0x8D | 0xA0 | 0xA1 | 0xA8 | 0xA9 | 0xAC | 0xAD => true,
            0x40..=0x4F | 0x58..=0x5F | 0x70..=0x7F | 0x90..=0x99 | 0xB0..=0xBF => true,
            0x80..=0x89 | 0xC0 | 0xC1 | 0xD0..=0xD3 | 0xF6 | 0xF7 | 0xFE => !self.in_memory,
            _ => false,
        }
    }

    fn opcode(&mut self, opcode: u8) -> Option<Handler> {
        self.word = opcode & 1 == 1;
        let word = self.word;
        Some(match opcode {
            0x06 | 0x0E | 0x16 | 0x1E => self.push(segment_register(opcode >> 3)),
            0x07 | 0x1F => self.pop(segment_register(opcode >> 3)),
            0x0F | 0x63..=0x67 => return None,
            0x17 => handler!(pop_stack_segment),
            0x27 => handler!(adjust_packed::<ADD>),
            0x2F => handler!(adjust_packed::<SUB>),
            0x37 => handler!(adjust_unpacked::<1>),
            0x3F => handler!(adjust_unpacked::<-1>),
            0x00..=0x3F if opcode & 4 != 0 => self.binary_immediate(opcode >> 3, word),
            0x00..=0x3F => self.binary(opcode >> 3, opcode & 2 != 0),
            0x40..=0x4F => {
                self.form.operands.rm = whole(Register::GENERAL[usize::from(opcode & 7)]);
                self.word = true;
                self.count(opcode & 8 != 0)
            }
            0x50..=0x57 => self.push(Register::GENERAL[usize::from(opcode & 7)]),
            0x58..=0x5F => self.pop(Register::GENERAL[usize::from(opcode & 7)]),
            0x60 => handler!(push_all),
            0x61 => handler!(pop_all),
            0x62 => self.memory_operand().map(|()| handler!(check_bounds))?,
            0x68 | 0x6A => {
                self.word = true;
                self.signed_immediate(opcode == 0x68);
                handler!(push::<Imm<true>>)
            }
            0x69 | 0x6B => {
                self.operands(true);
                self.signed_immediate(opcode == 0x69);
                on_rm!(self, Rm, multiply_immediate::<Rm>)
            }
            0x6C | 0x6D => self.string(INS),
            0x6E | 0x6F => self.string(OUTS),
            0x70..=0x7F => {
                self.branch_target(false);
                self.form.condition = opcode;
                with!(C: u8 = opcode & 15, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14; 15], handler!(branch_on::<C>))
            }
            0x80..=0x83 => {
                let operation = self.operands(word);
                self.binary_immediate(operation, opcode == 0x81)
            }
            0x84 | 0x85 => self.binary(TEST, false),
            0x86 | 0x87 => {
                self.operands(word);
                on_rm!(self, W, Rm, exchange::<Rm, Reg<W>>)
            }
            0x88..=0x8B => {
                self.operands(word);
                self.mov(opcode & 2 != 0)
            }
            0x8C | 0x8E => {
                let segment = segment_register(self.operands(true));
                self.form.operands.reg = whole(segment);
                match (opcode, segment) {
                    (0x8E, Ss | Cs) => on_rm!(self, Rm, mov_shielded::<Rm>),
                    _ => self.mov(opcode == 0x8E),
                }
            }
            0x8D => self.memory_operand().map(|()| handler!(load_offset))?,
            0x8F => {
                self.operands(true);
                on_rm!(self, Rm, pop::<Rm>)
            }
            0x90 | 0x9B => handler!(nothing),
            0x91..=0x97 => {
                self.form.operands.reg = whole(Register::GENERAL[usize::from(opcode & 7)]);
                handler!(exchange::<Accumulator<true>, Reg<true>>)
            }
            0x98 | 0x99 => sized!(self, W, handler!(extend_sign::<W>)),
            0x9A | 0xEA => {
                self.immediate(true);
                self.form.displacement = self.field(true);
                with!(CALL: bool = opcode == 0x9A, [true; false], handler!(go_far::<CALL, false>))
            }
            0x9C => handler!(push_flags),
            0x9D => handler!(pop_flags),
            0x9E => handler!(ah_to_flags),
            0x9F => handler!(flags_to_ah),
            0xA0..=0xA3 => {
                self.form.displacement = self.field(true);
                match opcode & 2 {
                    0 => sized!(self, W, handler!(mov::<Accumulator<W>, Direct<W>>)),
                    _ => sized!(self, W, handler!(mov::<Direct<W>, Accumulator<W>>)),
                }
            }
            0xA4 | 0xA5 => self.string(MOVS),
            0xA6 | 0xA7 => self.string(CMPS),
            0xA8 | 0xA9 => self.binary_immediate(TEST, word),
            0xAA | 0xAB => self.string(STOS),
            0xAC | 0xAD => self.string(LODS),
            0xAE | 0xAF => self.string(SCAS),
            0xB0..=0xBF => {
                self.word = opcode & 8 != 0;
                self.form.operands.rm = self.register(opcode);
                self.mov_immediate()
            }
            0xC0 | 0xC1 | 0xD0..=0xD3 => self.shift(opcode),
            0xC2 | 0xC3 | 0xCA | 0xCB => {
                if !word {
                    self.immediate(true);
                }
                with!(FAR: bool = opcode & 8 != 0, [true; false], handler!(return_from_call::<FAR>))
            }
            0xC4 | 0xC5 => {
                self.memory_operand()?;
                self.form.operands.rm = whole(if opcode == 0xC4 { Es } else { Ds });
                handler!(load_address)
            }
            0xC6 | 0xC7 => {
                self.operands(word);
                self.mov_immediate()
            }
            0xC8 => {
                self.immediate(true);
                self.form.displacement = self.field(false);
                handler!(enter_frame)
            }
            0xC9 => handler!(leave_frame),
            0xCC => handler!(breakpoint),
            0xCD => {
                self.immediate(false);
                handler!(software_interrupt)
            }
            0xCE => handler!(interrupt_on_overflow),
            0xCF => handler!(return_from_interrupt),
            0xD4 | 0xD5 => {
                self.immediate(false);
                if opcode == 0xD4 {
                    handler!(split_digits)
                } else {
                    handler!(join_digits)
                }
            }
            0xD6 => handler!(carry_to_al),
            0xD7 => handler!(translate),
            // For a coprocessor, and there is none.
            0xD8..=0xDF => {
                self.operands(true);
                handler!(nothing)
            }
            0xE0..=0xE3 | 0xE8 | 0xE9 | 0xEB => self.branch(opcode),
            0xE4..=0xE7 | 0xEC..=0xEF => self.port(opcode),
            0xF4 => handler!(halt),
            0xF5 => handler!(complement_carry),
            0xF6 | 0xF7 => self.unary(),
            0xF8 | 0xF9 => sized!(self, ON, handler!(set_carry::<ON>)),
            0xFA | 0xFB => sized!(self, ON, handler!(set_interrupts::<ON>)),
            0xFC | 0xFD => sized!(self, ON, handler!(set_direction::<ON>)),
            _ => return self.indirect(),
        })
    }

    fn push(&mut self, register: Register) -> Handler {
        self.form.operands.reg = whole(register);
        if register == Sp {
            handler!(push_stack_pointer)
        } else {
            handler!(push::<Reg<true>>)
        }
    }

    fn pop(&mut self, register: Register) -> Handler {
        self.form.operands.reg = whole(register);
        handler!(pop::<Reg<true>>)
    }

    fn mov(&self, to_reg: bool) -> Handler {
        if to_reg {
            on_rm!(self, W, Rm, mov::<Reg<W>, Rm>)
        } else {
            on_rm!(self, W, Rm, mov::<Rm, Reg<W>>)
        }
    }

    fn mov_immediate(&mut self) -> Handler {
        self.immediate(self.word);
        on_rm!(self, W, Rm, mov::<Rm, Imm<W>>)
    }

    fn count(&self, down: bool) -> Handler {
        let is_direct = self.in_memory && self.form.operands.base == Zero;
        match (down, self.following()) {
            (true, JNZ) => on_rm!(self, W, Rm, then_branch::<JNZ>(count::<-1, Rm>)),
            (true, _) if is_direct => sized!(self, W, handler!(count::<-1, Direct<W>>)),
            (false, _) if is_direct => sized!(self, W, handler!(count::<1, Direct<W>>)),
            (true, _) => on_rm!(self, W, Rm, count::<-1, Rm>),
            (false, _) => on_rm!(self, W, Rm, count::<1, Rm>),
        }
    }

    fn binary(&mut self, operation: u8, to_reg: bool) -> Handler {
        self.operands(self.word);
        if operation == CMP && self.branch_follows() {
            return with_branch!(
                self,
                J,
                match to_reg {
                    true => on_rm!(self, W, Rm, then_branch::<J>(binary::<CMP, Reg<W>, Rm>)),
                    false => on_rm!(self, W, Rm, then_branch::<J>(binary::<CMP, Rm, Reg<W>>)),
                }
            );
        }
        with!(O: u8 = operation, [ADD, OR, ADC, SBB, AND, SUB, XOR, CMP; TEST], match to_reg {
            true => on_rm!(self, W, Rm, binary::<O, Reg<W>, Rm>),
            false => on_rm!(self, W, Rm, binary::<O, Rm, Reg<W>>),
        })
    }

    /// Where no ModR/M byte was read, the r/m operand is the accumulator.
    fn binary_immediate(&mut self, operation: u8, word_follows: bool) -> Handler {
        self.signed_immediate(word_follows);
        if operation == CMP && self.branch_follows() {
            return with_branch!(
                self,
                J,
                on_rm!(self, W, Rm, then_branch::<J>(binary::<CMP, Rm, Imm<W>>))
            );
        }
        let is_accumulator = !self.in_memory && self.form.operands.rm == whole(Ax);
        with!(O: u8 = operation, [ADD, OR, ADC, SBB, AND, SUB, XOR, CMP; TEST], match is_accumulator {
            true => sized!(self, W, handler!(binary::<O, Accumulator<W>, Imm<W>>)),
            false => on_rm!(self, W, Rm, binary::<O, Rm, Imm<W>>),
        })
    }

    fn shift(&mut self, opcode: u8) -> Handler {
        let mut operation = self.operands(self.word);
        if opcode < 0xD0 {
            self.immediate(false);
            operation = if operation == SETMO { SHL } else { operation };
        }
        with!(O: u8 = operation, [ROL, ROR, RCL, RCR, SHL, SHR, SETMO; SAR], match opcode & !1 {
            0xD0 => on_rm!(self, W, Rm, shift::<O, Rm, One>),
            0xD2 => on_rm!(self, W, Rm, shift::<O, Rm, Cl>),
            _ => on_rm!(self, W, Rm, shift::<O, Rm, Imm<false>>),
        })
    }

    fn string(&self, operation: u8) -> Handler {
        with!(O: u8 = operation, [MOVS, CMPS, STOS, LODS, SCAS, INS; OUTS], match self.form.operands.repeat {
            Repeat::Once => sized!(self, W, handler!(once::<O, W>)),
            _ => sized!(self, W, handler!(repeated::<O, W>)),
        })
    }

    fn branch(&mut self, opcode: u8) -> Handler {
        self.branch_target(matches!(opcode, 0xE8 | 0xE9));
        match opcode {
            0xE0 => handler!(count_down_while::<false>),
            0xE1 => handler!(count_down_while::<true>),
            0xE2 => handler!(count_down),
            0xE3 => handler!(branch_on_no_count),
            0xE8 => handler!(call),
            _ => handler!(branch),
        }
    }

    fn port(&mut self, opcode: u8) -> Handler {
        if opcode & 8 == 0 {
            self.form.displacement = self.field(false);
        } else {
            self.form.operands.base = Dx;
        }
        sized!(
            self,
            W,
            if opcode & 2 == 0 {
                handler!(input::<W>)
            } else {
                handler!(output::<W>)
            }
        )
    }

    /// F6h and F7h.
    fn unary(&mut self) -> Handler {
        match self.operands(self.word) {
            0 | 1 => self.binary_immediate(TEST, self.word),
            2 => on_rm!(self, W, Rm, not::<Rm>),
            3 => on_rm!(self, W, Rm, negate::<Rm>),
            4 => on_rm!(self, W, Rm, multiply::<false, Rm>),
            5 => on_rm!(self, W, Rm, multiply::<true, Rm>),
            6 => on_rm!(self, W, Rm, divide::<false, Rm>),
            _ => on_rm!(self, W, Rm, divide::<true, Rm>),
        }
    }

    /// FEh and FFh.
    fn indirect(&mut self) -> Option<Handler> {
        Some(match self.operands(self.word) {
            field @ (0 | 1) => self.count(field == 1),
            _ if !self.word => return None,
            2 => on_rm!(self, Rm, go_near::<true, Rm>),
            4 => on_rm!(self, Rm, go_near::<false, Rm>),
            3 | 5 if !self.in_memory => return None,
            3 => handler!(go_far::<true, true>),
            5 => handler!(go_far::<false, true>),
            _ if self.in_memory => handler!(push::<Mem<true>>),
            _ => self.push(self.form.operands.rm.register),
        })
    }
}
