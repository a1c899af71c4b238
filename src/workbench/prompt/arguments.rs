//! Numbers, addresses, ranges and lists, as DEBUG reads them.

use crate::pc::cpu::Register::{self, *};
use crate::pc::cpu::{Address, Flags, Registers};
use crate::text::{CodePage, narrow};

/// The registers, in the order of DEBUG's display.
pub const REGISTERS: [Register; 13] = [Ax, Bx, Cx, Dx, Sp, Bp, Si, Di, Ds, Es, Ss, Cs, Ip];
/// Each flag with its letter, and DEBUG's words for clear and set.
pub const FLAGS: [(u16, char, [&str; 2]); 8] = [
    (Flags::OVERFLOW, 'O', ["NV", "OV"]),
    (Flags::DIRECTION, 'D', ["UP", "DN"]),
    (Flags::INTERRUPT, 'I', ["DI", "EI"]),
    (Flags::SIGN, 'S', ["PL", "NG"]),
    (Flags::ZERO, 'Z', ["NZ", "ZR"]),
    (Flags::AUXILIARY, 'A', ["NA", "AC"]),
    (Flags::PARITY, 'P', ["PO", "PE"]),
    (Flags::CARRY, 'C', ["NC", "CY"]),
];

/// Such as `AX`.
pub fn name_of(register: Register) -> String {
    format!("{register:?}").to_uppercase()
}

/// A line with ASCII for what a Chinese input method types, except between quotes.
pub fn narrowed(line: &str) -> String {
    let mut quote = None;
    let plain = |typed: char| {
        let ascii = match typed {
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '【' => '[',
            '】' => ']',
            '\u{3000}' => ' ',
            _ => narrow(typed),
        };
        match quote {
            Some(open) if open != ascii => return typed,
            None if matches!(ascii, '"' | '\'') => quote = Some(ascii),
            _ => quote = None,
        }
        ascii
    };
    line.chars().map(plain).collect()
}

/// How many bytes into the line it stops making sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake(pub usize);

/// What is left of a line.
pub struct Arguments<'a> {
    length: usize,
    rest: &'a str,
}

impl<'a> Arguments<'a> {
    pub fn new(line: &'a str) -> Self {
        let mut arguments = Self {
            length: line.len(),
            rest: line,
        };
        arguments.skip(0);
        arguments
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = self.rest[bytes..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
    }

    pub fn mistake(&self) -> Mistake {
        Mistake(self.length - self.rest.len())
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    /// Passes `value` on, if nothing is left.
    pub fn last<T>(&self, value: T) -> Result<T, Mistake> {
        self.is_empty().then_some(value).ok_or(self.mistake())
    }

    /// Takes a word in any case, if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        let is_next = self
            .rest
            .get(..word.len())
            .is_some_and(|next| next.eq_ignore_ascii_case(word));
        if is_next {
            self.skip(word.len());
        }
        is_next
    }

    pub fn register(&mut self, among: &[Register]) -> Option<Register> {
        among
            .iter()
            .copied()
            .find(|&register| self.take(&name_of(register)))
    }

    /// A hexadecimal number that fits in so many bytes. It may end in H.
    pub fn number(&mut self, size: usize) -> Result<u64, Mistake> {
        let digits = self.rest.bytes().take_while(u8::is_ascii_hexdigit).count();
        let number = u64::from_str_radix(&self.rest[..digits], 16).ok();
        let number = number
            .filter(|number| size >= 8 || number >> (8 * size) == 0)
            .ok_or(self.mistake())?;
        self.skip(digits + usize::from(self.rest[digits..].starts_with(['h', 'H'])));
        Ok(number)
    }

    pub fn word(&mut self) -> Result<u16, Mistake> {
        Ok(self.number(2)? as u16)
    }

    /// `offset`, `segment:offset` or `DS:offset`.
    pub fn address(
        &mut self,
        registers: &Registers,
        segment: Register,
    ) -> Result<Address, Mistake> {
        let named = self.register(&Register::SEGMENTS);
        let first = named.map_or_else(|| self.word(), |register| Ok(registers.get(register)))?;
        match (self.take(":"), named) {
            (true, _) => Ok(Address::new(first, self.word()?)),
            (false, None) => Ok(Address::new(registers.get(segment), first)),
            (false, Some(_)) => Err(self.mistake()),
        }
    }

    /// The length of a range that begins at `start`: `L length`, or its last offset.
    pub fn length(&mut self, start: Address) -> Result<usize, Mistake> {
        let (mistake, room) = (self.mistake(), 0x1_0000 - usize::from(start.offset));
        let length = if self.take("L") {
            Some(self.word()?.wrapping_sub(1))
        } else {
            self.word()?.checked_sub(start.offset)
        };
        length
            .map(|less_one| usize::from(less_one) + 1)
            .filter(|&length| length <= room)
            .ok_or(mistake)
    }

    /// The rest of the line: numbers of `size` bytes, and text in quotes.
    pub fn list(&mut self, code_page: CodePage, size: usize) -> Result<Vec<u8>, Mistake> {
        let mut bytes = Vec::new();
        while bytes.is_empty() || !self.is_empty() {
            if let Some(quote) = self.rest.chars().next().filter(|c| matches!(c, '\'' | '"')) {
                let (text, _) = self.rest[1..].split_once(quote).ok_or(self.mistake())?;
                for character in text.chars() {
                    let code = code_page.encode(character);
                    bytes.extend((!code.is_empty()).then_some(code).ok_or(self.mistake())?);
                }
                self.skip(text.len() + 2);
            } else {
                let number = self.number(size)?.to_le_bytes();
                bytes.extend(number.into_iter().chain(std::iter::repeat(0)).take(size));
            }
        }
        Ok(bytes)
    }
}
