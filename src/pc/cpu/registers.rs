//! Registers and addresses.

use std::fmt;

use super::flags::Flags;

/// Bytes of memory. Addresses wrap around at its end.
pub const MEMORY_SIZE: usize = 1 << 20;

/// A segment and an offset in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Address {
    /// Counted in paragraphs of 16 bytes.
    pub segment: u16,
    /// Counted in bytes from the start of the segment.
    pub offset: u16,
}

impl Address {
    /// The address `segment:offset`.
    #[inline(always)]
    pub const fn new(segment: u16, offset: u16) -> Self {
        Self { segment, offset }
    }

    /// The index of the byte in memory.
    #[inline(always)]
    pub const fn linear(self) -> usize {
        (self.segment as usize * 16 + self.offset as usize) & (MEMORY_SIZE - 1)
    }

    /// The address `bytes` further on, wrapping within the segment.
    #[inline(always)]
    pub const fn plus(self, bytes: u16) -> Self {
        Self::new(self.segment, self.offset.wrapping_add(bytes))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04X}:{:04X}", self.segment, self.offset)
    }
}

/// A 16-bit register, in the order of the instruction encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are Intel's")]
pub enum Register {
    Ax,
    Cx,
    Dx,
    Bx,
    Sp,
    Bp,
    Si,
    Di,
    Es,
    Cs,
    Ss,
    Ds,
    Ip,
    /// Always 0. It stands in for the part that an address lacks, so that all are summed alike.
    Zero,
}

impl Register {
    /// AX to DI, in the order of the instruction encoding.
    pub const GENERAL: [Self; 8] = {
        use Register::*;
        [Ax, Cx, Dx, Bx, Sp, Bp, Si, Di]
    };
    /// The segment registers, in the order of the instruction encoding.
    pub const SEGMENTS: [Self; 4] = [Self::Es, Self::Cs, Self::Ss, Self::Ds];
}

/// All registers.
#[derive(Clone, Debug, Default)]
pub struct Registers {
    /// Each times 16. Hosts hand a stored value to the next load at once only if both have 32
    /// bits, and the shift keeps the compiler from narrowing the load.
    words: [u32; 14],
    /// The flags register.
    pub flags: Flags,
}

impl Registers {
    /// The value of a register.
    #[inline(always)]
    pub fn get(&self, register: Register) -> u16 {
        (self.words[register as usize] >> 4) as u16
    }

    /// Sets a register.
    #[inline(always)]
    pub fn set(&mut self, register: Register, value: u16) {
        self.words[register as usize] = (value as u32) << 4;
    }

    /// The byte of a register that is `shift` bits up.
    #[inline(always)]
    pub(super) fn byte(&self, register: Register, shift: u8) -> u8 {
        self.words[register as usize].wrapping_shr(u32::from(shift) + 4) as u8
    }

    /// Sets that byte. Storing it alone would stall the next load of the whole register.
    #[inline(always)]
    pub(super) fn set_byte(&mut self, register: Register, shift: u8, value: u8) {
        let (word, shift) = (&mut self.words[register as usize], u32::from(shift) + 4);
        *word = *word & (!0xFF_u32).rotate_left(shift) | u32::from(value).wrapping_shl(shift);
    }

    /// The low byte of a register, such as AL.
    pub fn low(&self, register: Register) -> u8 {
        self.get(register) as u8
    }

    /// The high byte of a register, such as AH.
    pub fn high(&self, register: Register) -> u8 {
        (self.get(register) >> 8) as u8
    }

    /// Sets the low byte of a register.
    pub fn set_low(&mut self, register: Register, value: u8) {
        self.set_bytes(register, self.high(register), value);
    }

    /// Sets both bytes of a register.
    pub fn set_bytes(&mut self, register: Register, high: u8, low: u8) {
        self.set(register, u16::from_be_bytes([high, low]));
    }

    /// The address in a pair of registers, such as DS:DX.
    #[inline(always)]
    pub fn address(&self, segment: Register, offset: Register) -> Address {
        Address::new(self.get(segment), self.get(offset))
    }

    /// Loads a pair of registers with an address.
    #[inline(always)]
    pub fn set_address(&mut self, segment: Register, offset: Register, address: Address) {
        self.set(segment, address.segment);
        self.set(offset, address.offset);
    }

    /// CS:IP.
    pub fn next_instruction(&self) -> Address {
        self.address(Register::Cs, Register::Ip)
    }
}
