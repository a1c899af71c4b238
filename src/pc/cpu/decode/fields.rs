//! Reading the fields of an instruction.

use super::{Decoder, whole};
use crate::pc::cpu::Register::{self, *};
use crate::pc::cpu::op::{Field, Part};

impl Decoder<'_> {
    /// Reads a byte of the head.
    pub fn byte(&mut self) -> u8 {
        let byte = self.following();
        self.form.length += 1;
        self.form.head = self.form.length;
        byte
    }

    /// The first byte of the next instruction, once this one has been read. It may change later.
    pub fn following(&self) -> u8 {
        self.window[usize::from(self.form.length)]
    }

    pub fn branch_follows(&self) -> bool {
        matches!(self.following(), 0x72..=0x77 | 0x7C..=0x7F)
    }

    /// Passes over a word or a byte.
    pub fn field(&mut self, word: bool) -> Field {
        let at = self.form.length;
        self.form.length += 1 + u8::from(word);
        if word {
            Field::Word(at)
        } else {
            Field::Byte(at)
        }
    }

    fn signed_field(&mut self, word: bool) -> Field {
        match self.field(word) {
            Field::Byte(at) => Field::Signed(at),
            field => field,
        }
    }

    pub fn immediate(&mut self, word: bool) {
        self.form.immediate = self.field(word);
    }

    pub fn signed_immediate(&mut self, word: bool) {
        self.form.immediate = self.signed_field(word);
    }

    pub fn branch_target(&mut self, word: bool) {
        self.signed_immediate(word);
        self.form.is_relative = true;
    }

    pub fn register(&self, number: u8) -> Part {
        if self.word {
            whole(Register::GENERAL[usize::from(number & 7)])
        } else {
            Part {
                register: Register::GENERAL[usize::from(number & 3)],
                shift: (number & 4) * 2,
            }
        }
    }

    /// Reads the ModR/M byte and a displacement, and returns the reg field.
    pub fn operands(&mut self, word: bool) -> u8 {
        const SUMS: [(Register, Register); 8] = [
            (Bx, Si),
            (Bx, Di),
            (Bp, Si),
            (Bp, Di),
            (Si, Zero),
            (Di, Zero),
            (Bp, Zero),
            (Bx, Zero),
        ];
        let byte = self.byte();
        let (mode, reg, rm) = (byte >> 6, byte >> 3 & 7, byte & 7);
        self.word = word;
        self.in_memory = mode != 3;
        self.form.operands.reg = self.register(reg);
        self.form.operands.rm = self.register(rm);
        let direct = (mode, rm) == (0, 6);
        if self.in_memory && !direct {
            (self.form.operands.base, self.form.operands.index) = SUMS[usize::from(rm)];
        }
        if self.form.operands.base == Bp {
            self.form.operands.segment = Ss;
        }
        if matches!(mode, 1 | 2) || direct {
            self.form.displacement = self.signed_field(mode != 1);
        }
        reg
    }

    /// Likewise, for an instruction that has no meaning with a register.
    pub fn memory_operand(&mut self) -> Option<()> {
        self.operands(true);
        self.in_memory.then_some(())
    }
}
