//! Arithmetic, logic, shifts and the decimal adjustments.

use super::control::interrupt;
use super::flags::Flags;
use super::op::Repeat;
use super::operand::{Accumulator, Source, Target};
use super::registers::Register::*;
use super::step::{Flow, Step, signed};

// The operations of `binary`. The first eight are numbered as in the encoding.
pub const ADD: u8 = 0;
pub const OR: u8 = 1;
pub const ADC: u8 = 2;
pub const SBB: u8 = 3;
pub const AND: u8 = 4;
pub const SUB: u8 = 5;
pub const XOR: u8 = 6;
pub const CMP: u8 = 7;
pub const TEST: u8 = 8;

// The operations of `shift`, numbered as in the encoding.
pub const ROL: u8 = 0;
pub const ROR: u8 = 1;
pub const RCL: u8 = 2;
pub const RCR: u8 = 3;
pub const SHL: u8 = 4;
pub const SHR: u8 = 5;
/// Undocumented: the 8086 sets the operand to all ones.
pub const SETMO: u8 = 6;
pub const SAR: u8 = 7;

const DIVIDE_ERROR: u8 = 0;

#[inline(always)]
pub fn calculate(flags: &mut Flags, operation: u8, word: bool, a: u16, b: u16) -> u16 {
    let carry = (matches!(operation, ADC | SBB) && flags.carry()) as u32;
    let total = match operation {
        ADD | ADC => a as u32 + b as u32 + carry,
        SUB | SBB | CMP => (a as u32).wrapping_sub(b as u32 + carry),
        OR => (a | b) as u32,
        XOR => (a ^ b) as u32,
        _ => (a & b) as u32,
    };
    match operation {
        OR | AND | XOR | TEST => flags.set_logic(word, total as u16),
        _ => {
            flags.set_sum(word, a, b, total);
            flags.set_carry_out(word, total);
        }
    }
    total as u16
}

#[inline(always)]
pub fn binary<const OPERATION: u8, T: Target, S: Source>(s: &mut Step) -> Flow {
    let (a, b) = (T::get(s), S::get(s));
    let result = calculate(s.flags(), OPERATION, T::WORD, a, b);
    if !matches!(OPERATION, CMP | TEST) {
        T::set(s, result);
    }
    Flow::Next
}

/// INC and DEC, which leave CF alone.
#[inline(always)]
pub fn count<const BY: i32, T: Target>(s: &mut Step) -> Flow {
    let value = T::get(s);
    let total = (value as u32).wrapping_add_signed(BY);
    s.flags().set_sum(T::WORD, value, 1, total);
    T::set(s, total as u16);
    Flow::Next
}

#[inline(always)]
pub fn not<T: Target>(s: &mut Step) -> Flow {
    T::set(s, !T::get(s));
    Flow::Next
}

#[inline(always)]
pub fn negate<T: Target>(s: &mut Step) -> Flow {
    let value = T::get(s);
    let result = calculate(s.flags(), SUB, T::WORD, 0, value);
    T::set(s, result);
    Flow::Next
}

#[inline(always)]
pub fn shift<const OPERATION: u8, T: Target, Count: Source>(s: &mut Step) -> Flow {
    let count = Count::get(s) as u32 & 31;
    if count == 0 {
        return Flow::Next;
    }
    let bits = if T::WORD { 16 } else { 8 };
    let value = T::get(s) as u64;
    let with_carry = value | (s.flags().carry() as u64) << bits;
    let rotate_left = |value: u64, width: u32, by: u32| value << by | value >> (width - by);
    let extended = signed(T::WORD, value as u16) as u64;
    let result = match OPERATION {
        ROL => rotate_left(value, bits, count % bits),
        ROR => rotate_left(value, bits, bits - count % bits),
        RCL => rotate_left(with_carry, bits + 1, count % (bits + 1)),
        RCR => rotate_left(with_carry, bits + 1, bits + 1 - count % (bits + 1)),
        SHL => value << count,
        SHR => value >> count,
        SETMO => u64::MAX,
        _ => extended >> count,
    };
    let bit = |value: u64, number: u32| value >> number & 1 != 0;
    let sign = bit(result, bits - 1);
    let flags = s.flags();
    flags.set_carry(match OPERATION {
        ROL => bit(result, 0),
        ROR => sign,
        RCL | RCR | SHL => bit(result, bits),
        SHR => bit(value, count - 1),
        SETMO => false,
        _ => bit(extended, count - 1),
    });
    let leftwards = matches!(OPERATION, ROL | RCL | SHL);
    flags.set_overflow(
        sign != if leftwards {
            flags.carry()
        } else {
            bit(result, bits - 2)
        },
    );
    if OPERATION >= SHL {
        flags.set_result(T::WORD, result as u16);
    }
    T::set(s, result as u16);
    Flow::Next
}

/// Multiplies, and sets CF and OF if the product needs more bits than the factors have.
#[inline(always)]
fn product(flags: &mut Flags, is_signed: bool, word: bool, a: u16, b: u16) -> u32 {
    let product = if is_signed {
        (signed(word, a) * signed(word, b)) as u32
    } else {
        a as u32 * b as u32
    };
    flags.set_carry(if is_signed {
        product as i32 != signed(word, product as u16)
    } else {
        product >> if word { 16 } else { 8 } != 0
    });
    flags.set_overflow(flags.carry());
    product
}

#[inline(always)]
pub fn multiply<const SIGNED: bool, S: Source>(s: &mut Step) -> Flow {
    let (a, b) = (
        if S::WORD { s.get(Ax) } else { s.get(Ax) & 0xFF },
        S::get(s),
    );
    let product = product(s.flags(), SIGNED, S::WORD, a, b);
    s.set(Ax, product as u16);
    if S::WORD {
        s.set(Dx, (product >> 16) as u16);
    }
    Flow::Next
}

#[inline(always)]
pub fn multiply_immediate<S: Source>(s: &mut Step) -> Flow {
    let (a, b, target) = (S::get(s), s.op().immediate, s.operands().reg.register);
    let product = product(s.flags(), true, true, a, b);
    s.set(target, product as u16);
    Flow::Next
}

#[inline(always)]
pub fn divide<const SIGNED: bool, S: Source>(s: &mut Step) -> Flow {
    let dividend = if S::WORD {
        (s.get(Dx) as u32) << 16 | s.get(Ax) as u32
    } else {
        s.get(Ax) as u32
    };
    let largest = if S::WORD { 0xFFFF } else { 0xFF };
    let outcome = if SIGNED {
        let dividend = if S::WORD {
            dividend as i32
        } else {
            dividend as i16 as i32
        };
        let divisor = signed(S::WORD, S::get(s));
        // The 8086 refuses the most negative quotient, and a REP prefix flips the sign.
        let sign = if s.operands().repeat == Repeat::Once {
            1
        } else {
            -1
        };
        let quotient = dividend
            .checked_div(divisor)
            .filter(|quotient| quotient.unsigned_abs() <= largest / 2);
        quotient.map(|quotient| {
            (
                (quotient * sign) as u16,
                (dividend - quotient * divisor) as u16,
            )
        })
    } else {
        let divisor = S::get(s) as u32;
        let quotient = dividend
            .checked_div(divisor)
            .filter(|&quotient| quotient <= largest);
        quotient.map(|quotient| (quotient as u16, (dividend % divisor) as u16))
    };
    match outcome {
        Some((quotient, remainder)) if S::WORD => {
            s.set(Ax, quotient);
            s.set(Dx, remainder);
        }
        Some((quotient, remainder)) => s.set(Ax, remainder << 8 | quotient & 0xFF),
        None => return interrupt(s, DIVIDE_ERROR, s.op().next),
    }
    Flow::Next
}

/// DAA with `ADD`, DAS with `SUB`.
#[inline(always)]
pub fn adjust_packed<const OPERATION: u8>(s: &mut Step) -> Flow {
    let al = s.get(Ax) & 0xFF;
    let flags = s.flags();
    let low = al & 15 > 9 || flags.auxiliary();
    let high = flags.carry() || al > if flags.auxiliary() { 0x9F } else { 0x99 };
    let result = calculate(
        flags,
        OPERATION,
        false,
        al,
        low as u16 * 6 + high as u16 * 0x60,
    );
    flags.set_auxiliary(low);
    flags.set_carry(high);
    Accumulator::<false>::set(s, result);
    Flow::Next
}

/// AAA with 1, AAS with -1.
#[inline(always)]
pub fn adjust_unpacked<const SIGN: i8>(s: &mut Step) -> Flow {
    let [al, ah] = s.get(Ax).to_le_bytes();
    let flags = s.flags();
    let adjust = al & 15 > 9 || flags.auxiliary();
    flags.set_auxiliary(adjust);
    flags.set_carry(adjust);
    let by = SIGN * adjust as i8;
    s.set(
        Ax,
        u16::from_le_bytes([
            al.wrapping_add_signed(6 * by) & 15,
            ah.wrapping_add_signed(by),
        ]),
    );
    Flow::Next
}

/// AAM.
#[inline(always)]
pub fn split_digits(s: &mut Step) -> Flow {
    let (al, base) = (s.get(Ax) & 0xFF, s.op().immediate);
    let low = al.checked_rem(base).unwrap_or(0);
    s.flags().set_logic(false, low);
    match al.checked_div(base) {
        Some(high) => s.set(Ax, high << 8 | low),
        None => return interrupt(s, DIVIDE_ERROR, s.op().next),
    }
    Flow::Next
}

/// AAD.
#[inline(always)]
pub fn join_digits(s: &mut Step) -> Flow {
    let (al, tens) = (s.get(Ax) & 0xFF, (s.get(Ax) >> 8) * s.op().immediate);
    let sum = calculate(s.flags(), ADD, false, al, tens & 0xFF);
    s.set(Ax, sum & 0xFF);
    Flow::Next
}

/// CBW, or with `WORD` CWD.
#[inline(always)]
pub fn extend_sign<const WORD: bool>(s: &mut Step) -> Flow {
    let value = signed(WORD, s.get(Ax));
    if WORD {
        s.set(Dx, (value >> 16) as u16);
    } else {
        s.set(Ax, value as u16);
    }
    Flow::Next
}
