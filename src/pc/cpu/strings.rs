//! String instructions. Each repetition is a step, after which an interrupt may come.

use super::arithmetic::{CMP, calculate};
use super::code::CHAIN;
use super::op::Repeat;
use super::operand::{Accumulator, Source, Target};
use super::registers::Register::{self, *};
use super::step::{Flow, Step};
use super::{Address, Exit, Flags, Input, MEMORY_SIZE};

pub const MOVS: u8 = 0;
pub const CMPS: u8 = 1;
pub const STOS: u8 = 2;
pub const LODS: u8 = 3;
pub const SCAS: u8 = 4;
pub const INS: u8 = 5;
pub const OUTS: u8 = 6;

/// So many repetitions are quicker one by one.
const FEW: u16 = 4;
/// The marks of as many plain words as one chain can write.
static UNMARKED: [u8; 2 * CHAIN] = [0; _];

/// The address of the next element, past which `pointer` then moves.
#[inline(always)]
fn advance<const WORD: bool>(s: &mut Step, segment: Register, pointer: Register) -> Address {
    let address = s.core.registers.address(segment, pointer);
    let size = if WORD { 2 } else { 1 };
    let stride = if s.flags().control(Flags::DIRECTION) {
        -size
    } else {
        size
    };
    s.set(pointer, address.offset.wrapping_add_signed(stride));
    address
}

#[inline(always)]
pub fn once<const OPERATION: u8, const WORD: bool>(s: &mut Step) -> Flow {
    let value = if matches!(OPERATION, MOVS | CMPS | LODS | OUTS) {
        let source = advance::<WORD>(s, s.operands().segment, Si);
        s.read(WORD, source)
    } else {
        Accumulator::<WORD>::get(s)
    };
    match OPERATION {
        LODS => Accumulator::<WORD>::set(s, value),
        OUTS => {
            return s.exit(Exit::Output {
                port: s.get(Dx),
                word: WORD,
                value,
            });
        }
        _ => {
            let target = advance::<WORD>(s, Es, Di);
            match OPERATION {
                MOVS | STOS => s.write(WORD, target, value),
                INS => {
                    return s.exit(Exit::Input(Input {
                        port: s.get(Dx),
                        word: WORD,
                        into: Some(target),
                    }));
                }
                _ => {
                    let other = s.read(WORD, target);
                    calculate(s.flags(), CMP, WORD, value, other);
                }
            }
        }
    }
    Flow::Next
}

#[inline(always)]
pub fn repeated<const OPERATION: u8, const WORD: bool>(s: &mut Step) -> Flow {
    let while_equal = s.operands().repeat == Repeat::WhileEqual;
    if matches!(OPERATION, MOVS | STOS | CMPS | SCAS)
        && s.get(Cx) > FEW
        && !s.flags().control(Flags::DIRECTION)
    {
        in_bulk::<OPERATION, WORD>(s);
    }
    while s.get(Cx) != 0 {
        let flow = once::<OPERATION, WORD>(s);
        s.set(Cx, s.get(Cx) - 1);
        if s.get(Cx) == 0 || matches!(OPERATION, CMPS | SCAS) && s.flags().zero() != while_equal {
            return flow;
        }
        if s.fuel() == 0 || s.touched || matches!(flow, Flow::Leave(_)) {
            return Flow::Leave(s.op().at.offset);
        }
        s.spend(1);
    }
    Flow::Next
}

/// Gets through the repetitions that hold no surprise: no wrapping, marked byte, overlap or end of a
/// search. At least one is left to `once`, which therefore sets the flags.
#[inline(always)]
fn in_bulk<const OPERATION: u8, const WORD: bool>(s: &mut Step) {
    let size = if WORD { 2 } else { 1 };
    let registers = &s.core.registers;
    let (source, target) = (
        registers.address(s.operands().segment, Si),
        registers.address(Es, Di),
    );
    let room = |at: Address| (0x1_0000 - at.offset as usize).min(MEMORY_SIZE - at.linear()) / size;
    let most = s
        .fuel()
        .min(s.get(Cx) as usize - 1)
        .min(room(source))
        .min(room(target));
    let (from, to, length) = (source.linear(), target.linear(), most * size);
    let value = &s.get(Ax).to_le_bytes()[..size];
    let marks = &s.marks()[to..to + length];
    let is_marked = || *marks != UNMARKED[..length];
    let while_equal = s.operands().repeat == Repeat::WhileEqual;
    let goes_on = |a: &[u8], b: &[u8]| (a == b) == while_equal;
    let memory = &mut *s.core.memory;
    let targets = memory[to..to + length].chunks_exact(size);
    let done = match OPERATION {
        SCAS => targets
            .take_while(|element| goes_on(element, value))
            .count(),
        CMPS => targets
            .zip(memory[from..].chunks_exact(size))
            .take_while(|(a, b)| goes_on(a, b))
            .count(),
        _ if is_marked() || OPERATION == MOVS && (from + 1..from + length).contains(&to) => 0,
        MOVS => {
            memory.copy_within(from..from + length, to);
            most
        }
        _ => {
            memory[to..to + length]
                .chunks_exact_mut(size)
                .for_each(|element| element.copy_from_slice(value));
            most
        }
    };
    if matches!(OPERATION, MOVS | STOS) {
        s.core.note_screen(to..to + done * size);
    }
    if matches!(OPERATION, MOVS | CMPS) {
        s.set(Si, source.plus((done * size) as u16).offset);
    }
    s.set(Di, target.plus((done * size) as u16).offset);
    s.set(Cx, s.get(Cx) - done as u16);
    s.spend(done);
}
