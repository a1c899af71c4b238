//! What an instruction can do while it runs, and how control passes to the next one.
//!
//! Each decoded instruction has a handler, which ends by calling the next one's. Optimised, those
//! calls are jumps. Unoptimised they nest, no deeper than the fuel that the chain was given.

use std::cell::Cell;

use super::code::Code;
use super::op::{Op, Operands, Ops, UNLINKED};
use super::registers::Register::{self, *};
use super::{Address, Core, Exit, KEY_POINTERS, MEMORY_SIZE};

/// Runs the first of a slice of instructions and those that follow, and returns the fuel that is left.
///
/// The fuel is the number of steps to take, and the slice is one longer. A single test thus guards
/// both the bounds and the exact count.
pub type Handler = fn(&mut Core, &Code, &Ops) -> usize;

/// Where control goes after an instruction.
pub enum Flow {
    /// To the instruction that follows.
    Next,
    /// To the offset in the instruction's immediate.
    Branch,
    /// To an offset in the code segment, which may have changed.
    Jump(u16),
    /// Likewise, but by way of `Cpu::run`, which has something to look at first.
    Leave(u16),
}

/// One instruction under way.
pub struct Step<'a> {
    pub core: &'a mut Core,
    code: &'a Code,
    op: &'a Cell<Op>,
    /// The memory operand, from the registers as they were before the instruction.
    pub address: Address,
    rest: &'a Ops,
    /// Whether a write needs attention. It folds away in instructions that write no memory.
    pub touched: bool,
}

/// Makes a [`Handler`] from the meaning of an instruction.
macro_rules! handler {
    ($meaning:expr) => {
        (|core, code, ops| {
            let [op, _, ..] = ops else {
                std::hint::cold_path();
                return $crate::pc::cpu::step::stop(core, code, ops);
            };
            let mut step = $crate::pc::cpu::step::Step::new(core, code, op, &ops[1..]);
            let flow = $meaning(&mut step);
            step.go_on(flow)
        }) as $crate::pc::cpu::step::Handler
    };
}
pub(super) use handler;

/// Continues with the first of `ops`.
#[inline(always)]
pub fn enter(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    ops.first()
        .map_or(0, |op| (op.get().handler)(core, code, ops))
}

/// Ends the chain before the first of `ops`.
#[inline(always)]
pub fn stop(core: &mut Core, _: &Code, ops: &Ops) -> usize {
    ops.split_first()
        .map_or(0, |(op, rest)| leave(core, op.get().at.offset, rest.len()))
}

/// Continues with the instruction that the first of `ops` stands in for.
pub fn detour(core: &mut Core, code: &Code, ops: &Ops) -> usize {
    ops.split_first().map_or(0, |(op, rest)| {
        jump(core, code, op.get().at.offset, rest.len())
    })
}

/// Continues at `offset` in the code segment, or ends the chain if nothing is decoded there.
#[inline(always)]
fn jump(core: &mut Core, code: &Code, offset: u16, fuel: usize) -> usize {
    let slot = code.find(Address::new(core.registers.get(Cs), offset));
    match slot.and_then(|slot| code.ahead(slot, fuel)) {
        Some(ops) => enter(core, code, ops),
        None => leave(core, offset, fuel),
    }
}

/// Ends the chain, with IP at `offset`.
#[inline(always)]
fn leave(core: &mut Core, offset: u16, fuel: usize) -> usize {
    core.registers.set(Ip, offset);
    fuel
}

/// Takes a branch for the first time, and remembers where it led.
#[inline(never)]
fn link(core: &mut Core, code: &Code, cell: &Cell<Op>, fuel: usize) -> usize {
    let op = cell.get();
    let target = Address::new(op.at.segment, op.immediate);
    let link = code.find(target).unwrap_or(UNLINKED);
    cell.update(|op| Op { link, ..op });
    match code.ahead(link, fuel) {
        Some(ops) => enter(core, code, ops),
        None => leave(core, target.offset, fuel),
    }
}

impl<'a> Step<'a> {
    #[inline(always)]
    pub fn new(core: &'a mut Core, code: &'a Code, op: &'a Cell<Op>, rest: &'a Ops) -> Self {
        let (registers, operands) = (&core.registers, op.get().operands);
        let address = registers
            .address(operands.segment, operands.base)
            .plus(registers.get(operands.index))
            .plus(op.get().displacement);
        Self {
            core,
            code,
            op,
            address,
            rest,
            touched: false,
        }
    }

    #[inline(always)]
    pub fn op(&self) -> Op {
        self.op.get()
    }

    #[inline(always)]
    pub fn operands(&self) -> Operands {
        self.op().operands
    }

    #[inline(always)]
    pub fn go_on(self, flow: Flow) -> usize {
        let fuel = self.fuel();
        let Self { core, code, op, .. } = self;
        match flow {
            Flow::Next if self.touched => leave(core, op.get().next, fuel),
            Flow::Next => enter(core, code, self.rest),
            Flow::Branch if self.touched => leave(core, op.get().immediate, fuel),
            Flow::Branch => match code.ahead(op.get().link, fuel) {
                Some(ops) => enter(core, code, ops),
                None => {
                    std::hint::cold_path();
                    link(core, code, op, fuel)
                }
            },
            Flow::Jump(offset) if !self.touched => jump(core, code, offset, fuel),
            Flow::Jump(offset) | Flow::Leave(offset) => leave(core, offset, fuel),
        }
    }

    /// Moves on to the next instruction, if it is the conditional jump `opcode` and may run.
    #[inline(always)]
    pub fn go_to_branch(&mut self, opcode: u8) -> bool {
        match self.rest {
            [next, _, ..] if next.get().condition == opcode && !self.touched => {
                (self.op, self.rest) = (next, &self.rest[1..]);
                true
            }
            _ => {
                std::hint::cold_path();
                false
            }
        }
    }

    /// The steps that may follow this one.
    #[inline(always)]
    pub fn fuel(&self) -> usize {
        self.rest.len().wrapping_sub(1)
    }

    /// Counts more steps for this instruction, out of that fuel.
    #[inline(always)]
    pub fn spend(&mut self, steps: usize) {
        self.rest = &self.rest[..self.rest.len() - steps];
    }

    #[inline(always)]
    pub fn marks(&self) -> &'a [u8; MEMORY_SIZE] {
        self.code.marks()
    }

    /// Hands something to the machine once the instruction is done.
    #[inline(always)]
    pub fn exit(&mut self, exit: Exit) -> Flow {
        self.core.exit = Some(exit);
        Flow::Leave(self.op().next)
    }

    #[inline(always)]
    pub fn read(&self, word: bool, at: Address) -> u16 {
        let (memory, linear) = (&*self.core.memory, at.linear());
        if KEY_POINTERS.contains(&linear) {
            std::hint::cold_path();
            self.core
                .key_pointer_reads
                .update(|reads| reads.wrapping_add(1));
        }
        if !word {
            memory[linear] as u16
        } else if wraps(at) {
            std::hint::cold_path();
            u16::from_le_bytes([memory[linear], memory[at.plus(1).linear()]])
        } else {
            u16::from_le_bytes([memory[linear], memory[linear + 1]])
        }
    }

    #[inline(always)]
    pub fn read_address(&self, at: Address) -> Address {
        Address::new(self.read(true, at.plus(2)), self.read(true, at))
    }

    #[inline(always)]
    pub fn write(&mut self, word: bool, at: Address, value: u16) {
        let ([low, high], linear) = (value.to_le_bytes(), at.linear());
        if word && wraps(at) {
            std::hint::cold_path();
            // Rather than look at the marks, which would cost every handler registers.
            for (linear, byte) in [(linear, low), (at.plus(1).linear(), high)] {
                self.core.memory[linear] = byte;
                self.touch(linear);
            }
        } else if word {
            self.store(linear, [low, high]);
        } else {
            self.store(linear, [low]);
        }
    }

    #[inline(always)]
    fn store<const N: usize>(&mut self, linear: usize, bytes: [u8; N]) {
        *self.core.memory[linear..]
            .first_chunk_mut()
            .expect("it does not wrap") = bytes;
        if self.code.is_near_marks(linear) {
            std::hint::cold_path();
            self.core.note_screen(linear..linear + N);
            if self.marks()[linear..].first_chunk() != Some(&[0; N]) {
                std::hint::cold_path();
                (linear..linear + N).for_each(|linear| self.touch(linear));
            }
        }
    }

    /// Has a write looked at as soon as the instruction is done.
    #[inline(always)]
    fn touch(&mut self, linear: usize) {
        let core = &mut *self.core;
        core.touched[core.touched_count % core.touched.len()] = linear as u32;
        core.touched_count += 1;
        self.touched = true;
    }

    #[inline(always)]
    pub fn push(&mut self, value: u16) {
        self.set(Sp, self.get(Sp).wrapping_sub(2));
        self.write(true, self.core.registers.address(Ss, Sp), value);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> u16 {
        let value = self.read(true, self.core.registers.address(Ss, Sp));
        self.set(Sp, self.get(Sp).wrapping_add(2));
        value
    }

    #[inline(always)]
    pub fn pop_into(&mut self, register: Register) {
        let value = self.pop();
        self.set(register, value);
    }

    #[inline(always)]
    pub fn get(&self, register: Register) -> u16 {
        self.core.registers.get(register)
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: u16) {
        self.core.registers.set(register, value);
    }

    #[inline(always)]
    pub fn flags(&mut self) -> &mut super::Flags {
        &mut self.core.registers.flags
    }
}

/// Whether the second byte of a word lies at the start of its segment, or of memory.
#[inline(always)]
fn wraps(at: Address) -> bool {
    at.offset == u16::MAX || at.linear() == MEMORY_SIZE - 1
}

/// A byte or word as a signed number.
#[inline(always)]
pub fn signed(word: bool, value: u16) -> i32 {
    if word {
        value as i16 as i32
    } else {
        value as i8 as i32
    }
}
