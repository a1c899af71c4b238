//! A decoded instruction, and the form that it shares with those that differ only in their numbers.

use std::cell::Cell;
use std::ops::Range;

use super::registers::Register;
use super::step::{self, Handler};
use super::{Address, Memory, rewritten};

/// The place of an instruction in the cache.
pub type Slot = u16;

/// Out of bounds, so that a branch needs no other test for it.
pub const UNLINKED: Slot = Slot::MAX;

/// Instructions in a row. They are cells, since a running program may change them.
pub type Ops = [Cell<Op>];

/// The bytes from the start of an instruction on: more than the longest has.
pub type Window = [u8; 16];

/// The bytes at `at`, wrapping within the segment.
#[inline]
pub fn window_at(memory: &Memory, at: Address) -> Window {
    match memory[at.linear()..].first_chunk() {
        Some(window) if !is_near_wrap(at) => *window,
        _ => std::array::from_fn(|byte| memory[at.plus(byte as u16).linear()]),
    }
}

/// Whether the window at `at` wraps around the segment.
#[inline]
pub fn is_near_wrap(at: Address) -> bool {
    at.offset.checked_add(size_of::<Window>() as u16).is_none()
}

/// A register, or with `shift` one byte of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Part {
    pub register: Register,
    pub shift: u8,
}

/// The prefix of a string instruction.
#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    Once,
    WhileEqual,
    WhileUnequal,
}

/// How an instruction in the cache stands to the bytes in memory.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    /// Its bytes are marked, and were not written to.
    Fresh,
    /// One field or one byte of its head was written to, and is now read each time that it runs.
    Patched,
    /// More was written to, and all its bytes are read each time.
    Rewritten,
    /// It must be decoded again before it runs.
    Stale,
}

/// A decoded instruction.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Op {
    pub handler: Handler,
    pub at: Address,
    /// The offset of the instruction that follows.
    pub next: u16,
    /// For a branch, the offset of its target.
    pub immediate: u16,
    /// For a far address in the instruction, its segment. While drafts run in the instruction's
    /// place, how many in a row had to be made.
    pub displacement: u16,
    /// The slot of a branch's target, once it has been taken.
    pub link: Slot,
    pub operands: Operands,
    /// For a conditional jump, its opcode.
    pub condition: u8,
    pub state: State,
    /// For a patched instruction, its own slot. For a rewritten one, how often it has run.
    pub note: u16,
}

/// The registers that an instruction names.
#[derive(Clone, Copy, PartialEq)]
pub struct Operands {
    pub reg: Part,
    pub rm: Part,
    pub segment: Register,
    pub base: Register,
    pub index: Register,
    pub repeat: Repeat,
}

impl Op {
    /// No instruction, but a detour to wherever the one at `at` is kept.
    pub fn detour(at: Address) -> Self {
        Form::EMPTY.op(at, &Window::default())
    }

    /// The same, but ending the chain.
    pub fn stale(self) -> Self {
        Self {
            handler: step::stop,
            condition: 0,
            state: State::Stale,
            ..self
        }
    }

    /// The same, but leaving its work to a draft.
    pub fn rewritten(self) -> Self {
        Self {
            handler: rewritten::run_draft,
            displacement: 0,
            condition: 0,
            state: State::Rewritten,
            ..self
        }
    }

    pub fn length(&self) -> u16 {
        self.next.wrapping_sub(self.at.offset)
    }

    /// The linear address of each of its bytes.
    pub fn bytes(self) -> impl Iterator<Item = usize> {
        (0..self.length()).map(move |byte| self.at.plus(byte).linear())
    }
}

/// A number in an instruction, by its distance from the start.
#[derive(Clone, Copy)]
pub enum Field {
    Absent,
    Byte(u8),
    /// A byte that is extended to a word.
    Signed(u8),
    Word(u8),
}

impl Field {
    pub fn bytes(self) -> Range<u8> {
        match self {
            Self::Absent => 0..0,
            Self::Byte(at) | Self::Signed(at) => at..at + 1,
            Self::Word(at) => at..at + 2,
        }
    }

    #[inline(always)]
    pub fn read(self, window: &Window) -> u16 {
        let byte = |at: u8| window[usize::from(at) % window.len()];
        match self {
            Self::Absent => 0,
            Self::Byte(at) => byte(at).into(),
            Self::Signed(at) => byte(at) as i8 as u16,
            Self::Word(at) => u16::from_le_bytes([byte(at), byte(at + 1)]),
        }
    }
}

/// All that follows from an instruction's head: its prefixes, opcode and ModR/M byte.
#[derive(Clone, Copy)]
pub struct Form {
    pub handler: Handler,
    pub operands: Operands,
    pub condition: u8,
    /// The length of the head.
    pub head: u8,
    pub length: u8,
    pub displacement: Field,
    pub immediate: Field,
    /// Whether the immediate counts from the next instruction.
    pub is_relative: bool,
    /// Whether it writes no memory and may go on to the next instruction. If in doubt, it is not.
    pub is_plain: bool,
}

impl Form {
    /// That of a detour.
    pub const EMPTY: Self = {
        let part = Part {
            register: Register::Ax,
            shift: 0,
        };
        Self {
            handler: step::detour,
            operands: Operands {
                reg: part,
                rm: part,
                segment: Register::Ds,
                base: Register::Zero,
                index: Register::Zero,
                repeat: Repeat::Once,
            },
            condition: 0,
            head: 0,
            length: 0,
            displacement: Field::Absent,
            immediate: Field::Absent,
            is_relative: false,
            is_plain: false,
        }
    };

    /// The instruction of this form at `at`, whose bytes are in `window`.
    #[inline(always)]
    pub fn op(&self, at: Address, window: &Window) -> Op {
        let next = at.plus(self.length.into()).offset;
        let origin = if self.is_relative { next } else { 0 };
        Op {
            handler: self.handler,
            at,
            next,
            immediate: origin.wrapping_add(self.immediate.read(window)),
            displacement: self.displacement.read(window),
            link: UNLINKED,
            operands: self.operands,
            condition: self.condition,
            state: State::Fresh,
            note: 0,
        }
    }
}
