//! Drafts: short stretches of overwritten code, decoded into slots of their own.
//!
//! A draft's bytes are not marked. They are compared with memory when it is entered, which is only
//! ever at its start. That is enough, since none but its last instruction can write to memory.

use std::array::from_fn;

use super::code::Code;
use super::forms::Forms;
use super::op::{Op, Repeat, Slot, Window};
use super::{Address, Memory};

/// The most bytes in a draft.
const SPAN: usize = 32;
/// The slots of a draft, with the detour at its end.
const LENGTH: usize = 16;
/// Each place has a pair, so that code may alternate. A prime spreads evenly spaced places.
const PAIRS: usize = 127;
/// The drafts have the slots from 1 up to this.
pub const END: usize = 1 + 2 * PAIRS * LENGTH;

/// The bytes of a draft, and enough for a window at the last of them.
type Text = [u8; SPAN + size_of::<Window>()];

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Draft {
    /// It covers the bytes that were decoded.
    mask: [u8; SPAN],
    /// What the mask lets through.
    bytes: [u8; SPAN],
    at: Address,
}

impl Draft {
    /// It matches nothing.
    const NONE: Self = Self {
        mask: [0; _],
        bytes: [1; _],
        at: Address::new(0, 0),
    };

    #[inline(always)]
    fn matches(&self, at: Address, text: &Text) -> bool {
        let change = |byte: usize| text[byte] & self.mask[byte] ^ self.bytes[byte];
        self.at == at && (0..SPAN).fold(0, |all, byte| all | change(byte)) == 0
    }
}

pub struct Drafts {
    pairs: Box<[[Draft; 2]; PAIRS]>,
    /// For each pair, whether its second draft is the older.
    turns: [bool; PAIRS],
    pub forms: Forms,
}

impl Default for Drafts {
    fn default() -> Self {
        Self {
            pairs: super::filled([Draft::NONE; 2]),
            turns: [false; _],
            forms: Forms::default(),
        }
    }
}

impl Drafts {
    pub fn clear(&mut self) {
        self.pairs.fill([Draft::NONE; 2]);
    }

    /// The first slot of a draft of what is now at `at`.
    #[inline(always)]
    pub fn find(&self, memory: &Memory, at: Address) -> Option<Slot> {
        let (pair, text) = (at.linear() % PAIRS, text_at(memory, at)?);
        let side = self.pairs[pair]
            .iter()
            .position(|draft| draft.matches(at, text))?;
        Some(first_slot(pair, side))
    }

    /// Makes a draft, up to code that was not overwritten. There is none near the end of a segment.
    #[inline(never)]
    pub fn make(&mut self, code: &Code, memory: &Memory, start: Address) -> Option<Slot> {
        start.offset.checked_add(size_of::<Text>() as u16)?;
        let (pair, text) = (start.linear() % PAIRS, text_at(memory, start)?);
        let side = usize::from(self.turns[pair]);
        let first = first_slot(pair, side);
        let ops = code.ahead(first, LENGTH - 1)?;
        let (mut count, mut length, mut reach) = (0, 0, 0);
        while count < LENGTH - 1 && length < SPAN {
            let (at, window) = (start.plus(length as u16), text[length..].first_chunk()?);
            let form = self.forms.get(window);
            let op = form.op(at, window);
            let end = length + usize::from(code.reach(&op));
            if end > SPAN || !may_run_unmarked(&op, code, memory) {
                break;
            }
            ops[count].set(op);
            (count, length, reach) = (count + 1, length + usize::from(form.length), end);
            if !form.is_plain || code.is_decoded(start.plus(length as u16)) {
                break;
            }
        }
        if count == 0 {
            return None;
        }
        ops[count].set(Op::detour(start.plus(length as u16)));
        self.turns[pair] ^= true;
        let mask = from_fn(|byte| {
            if (byte as u8) < reach as u8 {
                u8::MAX
            } else {
                0
            }
        });
        self.pairs[pair][side] = Draft {
            mask,
            bytes: from_fn(|byte| text[byte] & mask[byte]),
            at: start,
        };
        Some(first)
    }
}

/// A fence may not, nor a repeated instruction, which must notice at once if it overwrites itself.
#[inline(always)]
pub fn may_run_unmarked(op: &Op, code: &Code, memory: &Memory) -> bool {
    op.operands.repeat == Repeat::Once && !code.is_fence(op.at, memory)
}

#[inline(always)]
fn first_slot(pair: usize, side: usize) -> Slot {
    (1 + (2 * pair + side) * LENGTH) as Slot
}

#[inline(always)]
fn text_at(memory: &Memory, at: Address) -> Option<&Text> {
    memory[at.linear()..].first_chunk()
}
