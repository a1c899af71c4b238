//! Jumps, calls, interrupts, and the instructions that hand over to the machine.

use super::operand::{Accumulator, Source};
use super::registers::Register::*;
use super::step::{Flow, Step};
use super::transfer::pop_flags;
use super::{Address, Exit, Flags, Input};

const BREAKPOINT: u8 = 3;
const OVERFLOW: u8 = 4;
const OUT_OF_BOUNDS: u8 = 5;

#[inline(always)]
fn branch_if(taken: bool) -> Flow {
    if taken { Flow::Branch } else { Flow::Next }
}

#[inline(always)]
pub fn branch(_: &mut Step) -> Flow {
    Flow::Branch
}

#[inline(always)]
pub fn branch_on<const CONDITION: u8>(s: &mut Step) -> Flow {
    branch_if(s.flags().holds(CONDITION))
}

/// An instruction together with the conditional jump `OPCODE`, if that still follows it. The flags
/// then need not pass through memory.
#[inline(always)]
pub fn then_branch<const OPCODE: u8>(
    first: impl Fn(&mut Step) -> Flow,
) -> impl Fn(&mut Step) -> Flow {
    #[inline(always)]
    move |s| {
        let flow = first(s);
        if s.go_to_branch(OPCODE) {
            branch_if(s.flags().holds(OPCODE & 15))
        } else {
            flow
        }
    }
}

/// LOOP.
#[inline(always)]
pub fn count_down(s: &mut Step) -> Flow {
    s.set(Cx, s.get(Cx).wrapping_sub(1));
    branch_if(s.get(Cx) != 0)
}

/// LOOPE and LOOPNE.
#[inline(always)]
pub fn count_down_while<const ZERO: bool>(s: &mut Step) -> Flow {
    let flow = count_down(s);
    if s.flags().zero() == ZERO {
        flow
    } else {
        Flow::Next
    }
}

/// JCXZ.
#[inline(always)]
pub fn branch_on_no_count(s: &mut Step) -> Flow {
    branch_if(s.get(Cx) == 0)
}

#[inline(always)]
pub fn call(s: &mut Step) -> Flow {
    s.push(s.op().next);
    Flow::Branch
}

/// A near JMP, or with `CALL` a near CALL, through a register or memory.
#[inline(always)]
pub fn go_near<const CALL: bool, S: Source>(s: &mut Step) -> Flow {
    let target = S::get(s);
    if CALL {
        s.push(s.op().next);
    }
    Flow::Jump(target)
}

/// A far JMP or CALL, to the address in the instruction or with `INDIRECT` in memory.
#[inline(always)]
pub fn go_far<const CALL: bool, const INDIRECT: bool>(s: &mut Step) -> Flow {
    let target = if INDIRECT {
        s.read_address(s.address)
    } else {
        Address::new(s.op().displacement, s.op().immediate)
    };
    if CALL {
        s.push(s.get(Cs));
        s.push(s.op().next);
    }
    s.set(Cs, target.segment);
    Flow::Jump(target.offset)
}

#[inline(always)]
pub fn return_from_call<const FAR: bool>(s: &mut Step) -> Flow {
    let offset = s.pop();
    if FAR {
        s.pop_into(Cs);
    }
    s.set(Sp, s.get(Sp).wrapping_add(s.op().immediate));
    Flow::Jump(offset)
}

/// Enters the handler of `vector`, which will return to the offset `back`.
#[inline(always)]
pub fn interrupt(s: &mut Step, vector: u8, back: u16) -> Flow {
    let target = s.read_address(Address::new(0, vector as u16 * 4));
    for word in [s.flags().bits(), s.get(Cs), back] {
        s.push(word);
    }
    s.flags().set_control(Flags::INTERRUPT | Flags::TRAP, false);
    s.set(Cs, target.segment);
    Flow::Jump(target.offset)
}

#[inline(always)]
pub fn software_interrupt(s: &mut Step) -> Flow {
    interrupt(s, s.op().immediate as u8, s.op().next)
}

/// INT 3 in one byte.
#[inline(always)]
pub fn breakpoint(s: &mut Step) -> Flow {
    interrupt(s, BREAKPOINT, s.op().next)
}

#[inline(always)]
pub fn interrupt_on_overflow(s: &mut Step) -> Flow {
    if s.flags().overflow() {
        interrupt(s, OVERFLOW, s.op().next)
    } else {
        Flow::Next
    }
}

/// BOUND. Its handler returns to the instruction itself.
#[inline(always)]
pub fn check_bounds(s: &mut Step) -> Flow {
    let bounds = s.read(true, s.address) as i16..=s.read(true, s.address.plus(2)) as i16;
    if bounds.contains(&(s.get(s.operands().reg.register) as i16)) {
        Flow::Next
    } else {
        interrupt(s, OUT_OF_BOUNDS, s.op().at.offset)
    }
}

#[inline(always)]
pub fn return_from_interrupt(s: &mut Step) -> Flow {
    let offset = s.pop();
    s.pop_into(Cs);
    match pop_flags(s) {
        Flow::Leave(_) => Flow::Leave(offset),
        _ => Flow::Jump(offset),
    }
}

#[inline(always)]
pub fn halt(s: &mut Step) -> Flow {
    s.exit(Exit::Halt)
}

/// The decoder gives IN and OUT their port as an address: DX or a displacement.
#[inline(always)]
pub fn input<const WORD: bool>(s: &mut Step) -> Flow {
    s.exit(Exit::Input(Input {
        port: s.address.offset,
        word: WORD,
        into: None,
    }))
}

#[inline(always)]
pub fn output<const WORD: bool>(s: &mut Step) -> Flow {
    s.exit(Exit::Output {
        port: s.address.offset,
        word: WORD,
        value: Accumulator::<WORD>::get(s),
    })
}

/// An encoding that means nothing. IP stays on it.
#[inline(always)]
pub fn invalid(s: &mut Step) -> Flow {
    s.exit(Exit::Invalid);
    Flow::Leave(s.op().at.offset)
}
