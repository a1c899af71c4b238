//! The kinds of operand.

use super::Address;
use super::registers::Register::*;
use super::step::Step;

/// A kind of operand. An instruction is written once, and compiled for each kind that it takes.
pub trait Source {
    const WORD: bool;
    fn get(step: &Step) -> u16;
}

/// An operand that can be written. A byte ignores the high half of the value.
pub trait Target: Source {
    fn set(step: &mut Step, value: u16);
}

/// The register in the opcode or the reg field, or with `RM` the one in the r/m field.
pub struct InRegister<const WORD: bool, const RM: bool>;
pub type Reg<const WORD: bool> = InRegister<WORD, false>;
pub type RmReg<const WORD: bool> = InRegister<WORD, true>;
/// The memory operand. With `DIRECT` its offset is known to be the displacement alone.
pub struct Mem<const WORD: bool, const DIRECT: bool = false>;
pub type Direct<const WORD: bool> = Mem<WORD, true>;
/// The immediate.
pub struct Imm<const WORD: bool>;

impl<const WORD: bool, const RM: bool> Source for InRegister<WORD, RM> {
    const WORD: bool = WORD;

    #[inline(always)]
    fn get(step: &Step) -> u16 {
        let part = if RM {
            step.operands().rm
        } else {
            step.operands().reg
        };
        if WORD {
            step.get(part.register)
        } else {
            step.core.registers.byte(part.register, part.shift).into()
        }
    }
}

impl<const WORD: bool, const RM: bool> Target for InRegister<WORD, RM> {
    #[inline(always)]
    fn set(step: &mut Step, value: u16) {
        let part = if RM {
            step.operands().rm
        } else {
            step.operands().reg
        };
        let registers = &mut step.core.registers;
        if WORD {
            registers.set(part.register, value);
        } else {
            registers.set_byte(part.register, part.shift, value as u8);
        }
    }
}

impl<const WORD: bool, const DIRECT: bool> Mem<WORD, DIRECT> {
    #[inline(always)]
    fn address(step: &Step) -> Address {
        if DIRECT {
            Address::new(step.address.segment, step.op().displacement)
        } else {
            step.address
        }
    }
}

impl<const WORD: bool, const DIRECT: bool> Source for Mem<WORD, DIRECT> {
    const WORD: bool = WORD;

    #[inline(always)]
    fn get(step: &Step) -> u16 {
        step.read(WORD, Self::address(step))
    }
}

impl<const WORD: bool, const DIRECT: bool> Target for Mem<WORD, DIRECT> {
    #[inline(always)]
    fn set(step: &mut Step, value: u16) {
        step.write(WORD, Self::address(step), value);
    }
}

impl<const WORD: bool> Source for Imm<WORD> {
    const WORD: bool = WORD;

    #[inline(always)]
    fn get(step: &Step) -> u16 {
        if WORD {
            step.op().immediate
        } else {
            step.op().immediate & 0xFF
        }
    }
}

/// AL or AX.
pub struct Accumulator<const WORD: bool>;

impl<const WORD: bool> Source for Accumulator<WORD> {
    const WORD: bool = WORD;

    #[inline(always)]
    fn get(step: &Step) -> u16 {
        if WORD {
            step.get(Ax)
        } else {
            step.get(Ax) & 0xFF
        }
    }
}

impl<const WORD: bool> Target for Accumulator<WORD> {
    #[inline(always)]
    fn set(step: &mut Step, value: u16) {
        step.set(
            Ax,
            if WORD {
                value
            } else {
                step.get(Ax) & 0xFF00 | value & 0xFF
            },
        );
    }
}

/// The count of a shift, when it is CL.
pub struct Cl;
/// The count of a shift, when the opcode implies it.
pub struct One;

impl Source for Cl {
    const WORD: bool = false;

    #[inline(always)]
    fn get(step: &Step) -> u16 {
        step.get(Cx) & 0xFF
    }
}

impl Source for One {
    const WORD: bool = false;

    #[inline(always)]
    fn get(_: &Step) -> u16 {
        1
    }
}
