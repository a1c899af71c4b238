//! Moves, the stack, and the instructions that load and store flags.

use super::Address;
use super::flags::Flags;
use super::operand::{Accumulator, Reg, Source, Target};
use super::registers::Register::{self, *};
use super::step::{Flow, Step};

#[inline(always)]
pub fn nothing(_: &mut Step) -> Flow {
    Flow::Next
}

#[inline(always)]
pub fn mov<T: Target, S: Source>(s: &mut Step) -> Flow {
    T::set(s, S::get(s));
    Flow::Next
}

#[inline(always)]
pub fn exchange<A: Target, B: Target>(s: &mut Step) -> Flow {
    let (a, b) = (A::get(s), B::get(s));
    A::set(s, b);
    B::set(s, a);
    Flow::Next
}

/// MOV to SS or CS. No interrupt may come before the next instruction, which usually loads SP.
#[inline(always)]
pub fn mov_shielded<S: Source>(s: &mut Step) -> Flow {
    mov::<Reg<true>, S>(s);
    shield(s)
}

#[inline(always)]
pub fn pop_stack_segment(s: &mut Step) -> Flow {
    s.pop_into(Ss);
    shield(s)
}

#[inline(always)]
fn shield(s: &mut Step) -> Flow {
    // Otherwise the next instruction follows in this chain, and nothing can come between.
    if s.fuel() == 0 || s.core.is_requested {
        s.core.shielded = true;
        return Flow::Leave(s.op().next);
    }
    Flow::Jump(s.op().next)
}

/// LEA.
#[inline(always)]
pub fn load_offset(s: &mut Step) -> Flow {
    Reg::<true>::set(s, s.address.offset);
    Flow::Next
}

/// LDS and LES. The decoder puts the segment register in `rm`.
#[inline(always)]
pub fn load_address(s: &mut Step) -> Flow {
    let address = s.read_address(s.address);
    s.core
        .registers
        .set_address(s.operands().rm.register, s.operands().reg.register, address);
    Flow::Next
}

/// XLAT.
#[inline(always)]
pub fn translate(s: &mut Step) -> Flow {
    let entry = s
        .core
        .registers
        .address(s.operands().segment, Bx)
        .plus(s.get(Ax) & 0xFF);
    Accumulator::<false>::set(s, s.read(false, entry));
    Flow::Next
}

#[inline(always)]
pub fn push<S: Source>(s: &mut Step) -> Flow {
    s.push(S::get(s));
    Flow::Next
}

/// The 8086 pushes SP as it is after the decrement.
#[inline(always)]
pub fn push_stack_pointer(s: &mut Step) -> Flow {
    s.push(s.get(Sp).wrapping_sub(2));
    Flow::Next
}

#[inline(always)]
pub fn pop<T: Target>(s: &mut Step) -> Flow {
    let value = s.pop();
    T::set(s, value);
    Flow::Next
}

#[inline(always)]
pub fn push_all(s: &mut Step) -> Flow {
    let before = s.get(Sp);
    for register in Register::GENERAL {
        s.push(if register == Sp {
            before
        } else {
            s.get(register)
        });
    }
    Flow::Next
}

#[inline(always)]
pub fn pop_all(s: &mut Step) -> Flow {
    for register in Register::GENERAL.into_iter().rev() {
        let value = s.pop();
        if register != Sp {
            s.set(register, value);
        }
    }
    Flow::Next
}

/// ENTER. The decoder puts the nesting level in `displacement`.
#[inline(always)]
pub fn enter_frame(s: &mut Step) -> Flow {
    let level = s.op().displacement & 31;
    s.push(s.get(Bp));
    let frame = s.get(Sp);
    for outer in 1..level {
        s.push(s.read(
            true,
            Address::new(s.get(Ss), s.get(Bp).wrapping_sub(2 * outer)),
        ));
    }
    if level > 0 {
        s.push(frame);
    }
    s.set(Bp, frame);
    s.set(Sp, s.get(Sp).wrapping_sub(s.op().immediate));
    Flow::Next
}

#[inline(always)]
pub fn leave_frame(s: &mut Step) -> Flow {
    s.set(Sp, s.get(Bp));
    s.pop_into(Bp);
    Flow::Next
}

#[inline(always)]
pub fn push_flags(s: &mut Step) -> Flow {
    s.push(s.core.registers.flags.bits());
    Flow::Next
}

#[inline(always)]
pub fn pop_flags(s: &mut Step) -> Flow {
    *s.flags() = Flags::from_bits(s.pop());
    let lets_interrupt_in = s.flags().control(Flags::TRAP) || s.core.is_requested;
    if lets_interrupt_in {
        Flow::Leave(s.op().next)
    } else {
        Flow::Next
    }
}

/// LAHF.
#[inline(always)]
pub fn flags_to_ah(s: &mut Step) -> Flow {
    s.set(Ax, s.core.registers.flags.bits() << 8 | s.get(Ax) & 0xFF);
    Flow::Next
}

/// SAHF.
#[inline(always)]
pub fn ah_to_flags(s: &mut Step) -> Flow {
    *s.flags() = Flags::from_bits(s.flags().bits() & 0xFF00 | s.get(Ax) >> 8);
    Flow::Next
}

/// SALC, which is undocumented.
#[inline(always)]
pub fn carry_to_al(s: &mut Step) -> Flow {
    let value = if s.flags().carry() { 0xFF } else { 0 };
    Accumulator::<false>::set(s, value);
    Flow::Next
}

#[inline(always)]
pub fn complement_carry(s: &mut Step) -> Flow {
    let flags = s.flags();
    flags.set_carry(!flags.carry());
    Flow::Next
}

#[inline(always)]
pub fn set_carry<const ON: bool>(s: &mut Step) -> Flow {
    s.flags().set_carry(ON);
    Flow::Next
}

#[inline(always)]
pub fn set_direction<const ON: bool>(s: &mut Step) -> Flow {
    s.flags().set_control(Flags::DIRECTION, ON);
    Flow::Next
}

/// CLI and STI. Interrupts come in only after the instruction that follows STI.
#[inline(always)]
pub fn set_interrupts<const ON: bool>(s: &mut Step) -> Flow {
    let was = s.flags().control(Flags::INTERRUPT);
    s.flags().set_control(Flags::INTERRUPT, ON);
    if ON && !was && !s.flags().control(Flags::TRAP) {
        shield(s)
    } else {
        Flow::Next
    }
}
