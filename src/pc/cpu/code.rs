//! The cache of decoded instructions.
//!
//! Instructions that follow each other in memory lie in consecutive slots. Every byte that was
//! decoded is marked, and a write to it hands the instructions that cover it to
//! [`rewritten`](super::rewritten). Until the cache is emptied a slot keeps standing for the same
//! address, so links between slots never dangle.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use super::decode::{decode, fence};
use super::drafts::{self, Drafts};
use super::op::{Op, Ops, Slot, State, UNLINKED, is_near_wrap, window_at};
use super::rewritten::Guard;
use super::{Address, Fence, MEMORY_SIZE, Memory, SCREEN, filled};

/// Slot 0 stands for none, and the drafts come after it.
const FIRST: usize = drafts::END;
/// The most steps in one chain of handlers, which bounds the stack where their calls nest.
pub const CHAIN: usize = if cfg!(debug_assertions) { 64 } else { 4096 };
/// The most instructions decoded in one go.
const RUN: usize = 200;

/// The opcodes of the usual returns and unconditional jumps.
const JUMPS: [u8; 8] = [0xC2, 0xC3, 0xCA, 0xCB, 0xCF, 0xE9, 0xEA, 0xEB];

const BLOCK: usize = 64;

const DECODED: u8 = 1;
/// Part of an instruction that wraps around its segment, whose start can't be found from here.
const WRAPPED: u8 = 2;
const WATCHED: u8 = 4;

pub struct Code {
    /// With room for a chain's fuel after the last slot.
    ops: Vec<Cell<Op>>,
    used: usize,
    /// How many of those are only detours now.
    evicted: usize,
    /// For each byte of memory, the slot of the instruction that starts there.
    slots: Box<[Slot; MEMORY_SIZE]>,
    /// For each byte of memory, why a write to it needs attention.
    marks: Box<[u8; MEMORY_SIZE]>,
    /// For each block, whether it or the byte after it is on the screen or was ever marked. Most writes
    /// look no further, and so keep the marks out of the host's cache.
    blocks: [bool; MEMORY_SIZE / BLOCK],
    /// For each slot, its guard if it holds a patched instruction.
    guards: Vec<Guard>,
    pub drafts: RefCell<Drafts>,
    longest: u16,
    fence: Option<Fence>,
}

impl Code {
    pub fn new(watched: &[Range<usize>], fence: Option<Fence>) -> Self {
        let mut code = Self {
            ops: Vec::new(),
            used: FIRST,
            evicted: 0,
            slots: filled(0),
            marks: filled(0),
            blocks: [false; _],
            guards: Vec::new(),
            drafts: RefCell::default(),
            longest: 0,
            fence,
        };
        code.make_room();
        code.blocks[SCREEN.start / BLOCK - 1..SCREEN.end / BLOCK].fill(true);
        code.set_watched(watched, true);
        code
    }

    pub fn set_watched(&mut self, ranges: &[Range<usize>], on: bool) {
        for linear in ranges.iter().cloned().flatten() {
            if on {
                self.mark(linear, WATCHED)
            } else {
                self.marks[linear] &= !WATCHED
            }
        }
    }

    fn mark(&mut self, linear: usize, mark: u8) {
        self.marks[linear] |= mark;
        self.blocks[linear / BLOCK] = true;
        self.blocks[linear.saturating_sub(1) / BLOCK] = true;
    }

    /// Whether the byte at `linear` or the next may be marked, or on the screen.
    #[inline(always)]
    pub fn is_near_marks(&self, linear: usize) -> bool {
        self.blocks[linear / BLOCK]
    }

    /// Whether a byte was decoded, and not written to since.
    #[inline(always)]
    pub fn is_decoded(&self, at: Address) -> bool {
        self.marks[at.linear()] & DECODED != 0
    }

    #[inline(always)]
    pub fn op(&self, slot: Slot) -> &Cell<Op> {
        &self.ops[slot as usize]
    }

    /// The slots from `slot` on, as a handler takes them.
    #[inline(always)]
    pub fn ahead(&self, slot: Slot, fuel: usize) -> Option<&Ops> {
        self.ops.get(slot as usize..slot as usize + fuel + 1)
    }

    #[inline(always)]
    pub fn marks(&self) -> &[u8; MEMORY_SIZE] {
        &self.marks
    }

    /// The slot of the instruction at `at`, which may be stale.
    #[inline(always)]
    pub fn find(&self, at: Address) -> Option<Slot> {
        let slot = self.slots[at.linear()];
        let op = self.ops.get(usize::from(slot))?;
        (slot != 0 && op.get().at.segment == at.segment).then_some(slot)
    }

    #[inline(always)]
    pub fn guard(&self, slot: Slot) -> Option<&Guard> {
        self.guards.get(usize::from(slot))
    }

    #[inline(always)]
    pub fn is_fence(&self, at: Address, memory: &Memory) -> bool {
        self.fence.is_some_and(|fence| fence.is_at(memory, at))
    }

    /// The slot of the instruction at `at`, decoded now if need be.
    #[inline]
    pub fn prepare(&mut self, memory: &Memory, at: Address) -> Slot {
        match self.find(at) {
            Some(slot) if self.op(slot).get().state != State::Stale => slot,
            Some(slot) => self.refresh(memory, slot),
            None => self.decode_run(memory, at, false),
        }
    }

    fn decode(&self, memory: &Memory, at: Address) -> Op {
        let window = &window_at(memory, at);
        let form = if self.is_fence(at, memory) {
            fence()
        } else {
            decode(window)
        };
        form.op(at, window)
    }

    fn refresh(&mut self, memory: &Memory, slot: Slot) -> Slot {
        let Op { at, next, .. } = self.op(slot).get();
        let op = self.decode(memory, at);
        if op.next != next {
            return self.decode_run(memory, at, true);
        }
        self.store(slot as usize, op);
        slot
    }

    /// Decodes straight on, past jumps too, so that a loop entered in its middle stays in one piece.
    /// Code that is decoded `again` takes the place of overwritten instructions, up to a jump.
    fn decode_run(&mut self, memory: &Memory, mut at: Address, again: bool) -> Slot {
        self.make_room();
        let first = self.used;
        loop {
            self.evict(at);
            let op = self.decode(memory, at);
            self.store(self.used, op);
            self.used += 1;
            at.offset = op.next;
            let known = self.slots[at.linear()];
            let ends = if again {
                JUMPS.contains(&memory[op.at.linear()])
                    || known != 0 && self.op(known).get().state == State::Fresh
            } else {
                known != 0
            };
            if ends || self.used == first + RUN {
                break;
            }
        }
        self.ops[self.used].set(Op::detour(at));
        self.used += 1;
        first as Slot
    }

    /// Sees that there are slots for one more run, and for a chain's fuel after it. A cache that is
    /// full, or mostly detours, is emptied.
    fn make_room(&mut self) {
        let wanted = self.used + RUN + 1 + CHAIN;
        if wanted > UNLINKED.into() || self.evicted > wanted / 2 {
            self.empty();
        } else if wanted > self.ops.len() {
            let unused = Op::detour(Address::default());
            self.ops.resize(wanted, Cell::new(unused));
        }
    }

    fn store(&mut self, slot: usize, op: Op) {
        let reach = self.reach(&op);
        let mark = op.at.offset.checked_add(reach).map_or(WRAPPED, |_| DECODED);
        (0..reach).for_each(|byte| self.mark(op.at.plus(byte).linear(), mark));
        self.longest = self.longest.max(reach);
        self.slots[op.at.linear()] = slot as Slot;
        self.ops[slot].set(op);
    }

    /// Makes way at `at`, where an instruction of another length or segment may be kept.
    fn evict(&mut self, at: Address) {
        let slot = std::mem::take(&mut self.slots[at.linear()]);
        if slot != 0 {
            self.evicted += 1;
            self.op(slot).update(|op| Op::detour(op.at));
        }
    }

    fn empty(&mut self) {
        for op in self.ops[FIRST..self.used].iter().map(Cell::get) {
            self.slots[op.at.linear()] = 0;
            op.bytes().for_each(|byte| self.marks[byte] &= WATCHED);
        }
        self.drafts.get_mut().clear();
        (self.used, self.evicted) = (FIRST, 0);
    }

    /// Takes note of a write to the byte at `linear`, and says whether that byte is watched.
    #[inline]
    pub fn note_write(&mut self, memory: &Memory, linear: usize) -> bool {
        let mark = self.marks[linear];
        if mark & WRAPPED != 0 {
            self.empty();
        } else if mark & DECODED != 0 {
            self.note_overwritten(memory, linear);
        }
        self.marks[linear] &= WATCHED;
        mark & WATCHED != 0
    }

    fn note_overwritten(&mut self, memory: &Memory, linear: usize) {
        for back in 0..self.longest {
            let slot = self.slots[linear.wrapping_sub(back.into()) % MEMORY_SIZE];
            let op = self.op(slot).get();
            if self.reach(&op) > back
                && slot != 0
                && matches!(op.state, State::Fresh | State::Patched)
            {
                self.overwrite(memory, slot, back as u8);
            }
        }
    }

    /// Takes note that the byte `written` of an instruction was written to.
    fn overwrite(&mut self, memory: &Memory, slot: Slot, written: u8) {
        let op = self.op(slot).get();
        if is_near_wrap(op.at) {
            return self.op(slot).set(op.stale());
        }
        let linear = op.at.plus(written.into()).linear();
        match op.state {
            State::Patched if self.guards[usize::from(slot)].has_in_part(linear) => {}
            State::Fresh
                if !self.is_fenced(&op)
                    && let Some((guard, handler)) = Guard::of_part(&op, memory, written) =>
            {
                self.store_patched(
                    Op {
                        handler,
                        note: slot,
                        ..op
                    },
                    guard,
                )
            }
            _ => self.op(slot).set(Op {
                note: 0,
                ..op.rewritten()
            }),
        }
    }

    fn store_patched(&mut self, op: Op, guard: Guard) {
        let slot = usize::from(op.note);
        if self.guards.len() <= slot {
            self.guards.resize(slot + RUN, guard.clone());
        }
        self.guards[slot] = guard;
        self.ops[slot].set(Op {
            condition: 0,
            state: State::Patched,
            ..op
        });
    }

    /// How many bytes decide what an instruction is: its own, and those of a fence in its place.
    #[inline(always)]
    pub fn reach(&self, op: &Op) -> u16 {
        op.length().max(2 * u16::from(self.is_fenced(op)))
    }

    /// Whether the fence is where an instruction is, or would be with other bytes.
    #[inline(always)]
    fn is_fenced(&self, op: &Op) -> bool {
        self.fence
            .is_some_and(|fence| fence.linear == op.at.linear())
    }
}
