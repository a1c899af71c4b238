//! The processor and its memory: an 8086 with the 80186's added instructions, and no devices.

mod arithmetic;
mod code;
mod control;
mod decode;
mod drafts;
mod flags;
mod forms;
mod op;
mod operand;
mod registers;
mod rewritten;
mod step;
mod strings;
mod transfer;

use std::cell::Cell;
use std::ops::Range;

use code::{CHAIN, Code};
pub use flags::Flags;
pub use registers::{Address, MEMORY_SIZE, Register, Registers};
use step::{Flow, Step};

/// All of memory.
pub type Memory = [u8; MEMORY_SIZE];

/// Video memory. Writes to it are too many to report one by one: see [`Cpu::take_screen_writes`].
pub const SCREEN: Range<usize> = 0xB8000..0xC0000;

/// The head and tail of the BIOS's ring of keys. A program that keeps reading them looks for a key.
const KEY_POINTERS: Range<usize> = 0x41A..0x41E;

const NOTHING: Range<usize> = Range {
    start: SCREEN.end,
    end: SCREEN.start,
};
const SINGLE_STEP: u8 = 1;

/// Why the processor stopped before its steps were used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// It read a port, and waits for [`Cpu::receive`].
    Input(Input),
    /// It wrote to a port.
    Output {
        /// The port of the low byte.
        port: u16,
        /// Whether the high byte goes to the next port.
        word: bool,
        /// What was written.
        value: u16,
    },
    /// It executed HLT.
    Halt,
    /// CS:IP is at something that is no instruction.
    Invalid,
}

/// A read from a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// The port of the low byte.
    pub port: u16,
    /// Whether a high byte comes from the next port.
    pub word: bool,
    into: Option<Address>,
}

/// A place that holds no instruction for as long as its first two bytes stay the same.
#[derive(Clone, Copy, PartialEq)]
struct Fence {
    linear: usize,
    bytes: [u8; 2],
}

impl Fence {
    fn at(memory: &Memory, linear: usize) -> Self {
        Self {
            linear,
            bytes: [memory[linear], memory[(linear + 1) % MEMORY_SIZE]],
        }
    }

    #[inline(always)]
    fn is_at(self, memory: &Memory, at: Address) -> bool {
        self.linear == at.linear() && self == Self::at(memory, self.linear)
    }
}

/// What instructions change.
#[derive(Clone)]
struct Core {
    registers: Registers,
    memory: Box<Memory>,
    /// No interrupt may come before the next instruction.
    shielded: bool,
    /// A hardware interrupt is waiting for IF.
    is_requested: bool,
    exit: Option<Exit>,
    /// It covers what was written to the screen.
    screen_writes: Range<usize>,
    key_pointer_reads: Cell<u32>,
    /// The bytes that the last instruction wrote, if they may be marked. ENTER writes the most, 64.
    touched: [u32; 64],
    touched_count: usize,
}

impl Core {
    #[inline(always)]
    fn note_screen(&mut self, written: Range<usize>) {
        if written.end > SCREEN.start && written.start < SCREEN.end {
            self.screen_writes = self.screen_writes.start.min(written.start)
                ..self.screen_writes.end.max(written.end);
        }
    }
}

/// A processor with its memory. A clone copies the memory, and decodes afresh.
pub struct Cpu {
    core: Core,
    /// Made when first needed, so that a snapshot costs only its memory.
    code: Option<Code>,
    watched: Vec<Range<usize>>,
    written: Vec<usize>,
    fence: Option<Fence>,
}

impl Default for Cpu {
    fn default() -> Self {
        let core = Core {
            registers: Registers::default(),
            memory: filled(0),
            shielded: false,
            is_requested: false,
            exit: None,
            screen_writes: NOTHING,
            key_pointer_reads: Cell::new(0),
            touched: [0; _],
            touched_count: 0,
        };
        Self {
            core,
            code: None,
            watched: Vec::new(),
            written: Vec::new(),
            fence: None,
        }
    }
}

impl Clone for Cpu {
    fn clone(&self) -> Self {
        Self {
            core: self.core.clone(),
            code: None,
            watched: self.watched.clone(),
            written: self.written.clone(),
            fence: self.fence,
        }
    }
}

/// An array that never passes through the stack.
fn filled<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    let array = vec![value; N].try_into();
    array.unwrap_or_else(|_| unreachable!("the vector has N elements"))
}

impl Cpu {
    /// The registers.
    pub fn registers(&self) -> &Registers {
        &self.core.registers
    }

    /// The registers, to change.
    pub fn registers_mut(&mut self) -> &mut Registers {
        &mut self.core.registers
    }

    /// All of memory.
    pub fn memory(&self) -> &Memory {
        &self.core.memory
    }

    /// Writes bytes as the program would, wrapping within the segment.
    pub fn write(&mut self, at: Address, bytes: &[u8]) {
        for (offset, &byte) in bytes.iter().enumerate() {
            let linear = at.plus(offset as u16).linear();
            self.core.memory[linear] = byte;
            self.core.note_screen(linear..linear + 1);
            let watched = match &mut self.code {
                Some(code) => code.note_write(&self.core.memory, linear),
                None => self.watched.iter().any(|range| range.contains(&linear)),
            };
            if watched {
                self.written.push(linear);
            }
        }
    }

    /// Copies in what a device holds, unseen by watches. It must not be code that has run.
    pub fn mirror(&mut self, linear: usize, bytes: &[u8]) {
        self.core.memory[linear..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Makes [`Cpu::run`] stop after an instruction that writes in one of these linear ranges.
    pub fn watch(&mut self, ranges: Vec<Range<usize>>) {
        if let Some(code) = &mut self.code {
            code.set_watched(&self.watched, false);
            code.set_watched(&ranges, true);
        }
        self.watched = ranges;
    }

    /// Makes whatever is now at a linear address an invalid instruction, until that is overwritten.
    pub fn set_fence(&mut self, linear: Option<usize>) {
        self.fence = linear.map(|linear| Fence::at(&self.core.memory, linear % MEMORY_SIZE));
        self.code = None;
    }

    /// Whether CS:IP is at the fence.
    pub fn is_at_fence(&self) -> bool {
        let at = self.core.registers.next_instruction();
        self.fence
            .is_some_and(|fence| fence.is_at(&self.core.memory, at))
    }

    /// Takes the address of a watched byte that was written, the latest first.
    pub fn take_written(&mut self) -> Option<usize> {
        self.written.pop()
    }

    /// A part of [`SCREEN`] that covers all writes to it since the last call, if there were any.
    #[inline]
    pub fn take_screen_writes(&mut self) -> Option<Range<usize>> {
        let written = std::mem::replace(&mut self.core.screen_writes, NOTHING);
        (!written.is_empty()).then(|| written.start.max(SCREEN.start)..written.end.min(SCREEN.end))
    }

    /// How often instructions have read the head or tail of the BIOS's ring of keys. It wraps around.
    pub fn key_pointer_reads(&self) -> u32 {
        self.core.key_pointer_reads.get()
    }

    /// Whether a hardware interrupt could come now.
    pub fn is_interruptible(&self) -> bool {
        self.core.registers.flags.control(Flags::INTERRUPT) && !self.core.shielded
    }

    /// Enters the handler of an interrupt.
    pub fn interrupt(&mut self, vector: u8) {
        let code = self
            .code
            .get_or_insert_with(|| Code::new(&self.watched, self.fence));
        let back = self.core.registers.get(Register::Ip);
        if let Flow::Jump(offset) = control::interrupt(
            &mut Step::new(&mut self.core, code, code.op(0), &[]),
            vector,
            back,
        ) {
            self.core.registers.set(Register::Ip, offset);
        }
        self.note_writes();
    }

    /// Completes a read from a port.
    pub fn receive(&mut self, input: Input, value: u16) {
        match input.into {
            Some(at) => self.write(at, &value.to_le_bytes()[..=usize::from(input.word)]),
            None if input.word => self.core.registers.set(Register::Ax, value),
            None => self.core.registers.set_low(Register::Ax, value as u8),
        }
    }

    /// Executes up to `steps` instructions, and says how many it did. Each repetition of a string
    /// instruction is one. It stops early at an [`Exit`], after a watched write, and, if an
    /// interrupt is `waiting`, as soon as that could come.
    #[inline]
    pub fn run(&mut self, steps: u64, waiting: bool) -> (u64, Option<Exit>) {
        let mut done = 0;
        self.core.is_requested = waiting;
        while done < steps {
            let core = &mut self.core;
            let code = self
                .code
                .get_or_insert_with(|| Code::new(&self.watched, self.fence));
            let trapping = core.registers.flags.control(Flags::TRAP);
            let shielded = std::mem::take(&mut core.shielded);
            let fuel = if trapping || shielded {
                1
            } else {
                (steps - done).min(CHAIN as u64) as usize
            };
            let at = core.registers.next_instruction();
            let slot = code.prepare(&core.memory, at);
            let ops = code
                .ahead(slot, fuel)
                .expect("there is room for a chain after every slot");
            let spent = fuel - step::enter(core, code, ops);
            if spent == 0 {
                // The instruction has turned out stale.
                core.shielded = shielded;
                continue;
            }
            done += spent as u64;
            if core.touched_count != 0 {
                self.note_writes();
            }
            if trapping && !self.core.shielded && self.core.exit != Some(Exit::Invalid) {
                // Like any interrupt, it ends a halt.
                self.core.exit.take_if(|exit| *exit == Exit::Halt);
                self.interrupt(SINGLE_STEP);
            }
            if self.core.exit.is_some()
                || !self.written.is_empty()
                || waiting && self.is_interruptible()
            {
                break;
            }
        }
        (done, self.core.exit.take())
    }

    fn note_writes(&mut self) {
        let Some(code) = &mut self.code else { return };
        for index in 0..std::mem::take(&mut self.core.touched_count) {
            let linear = self.core.touched[index] as usize;
            self.core.note_screen(linear..linear + 1);
            if code.note_write(&self.core.memory, linear) {
                self.written.push(linear);
            }
        }
    }
}
