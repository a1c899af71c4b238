//! The ROM: a few real instructions for every vector, which programs can hook and chain to.
//!
//! Each stub reaches its service through an invalid opcode, so the processor knows nothing of them.

mod clock;
mod keyboard;
mod mouse;

use std::collections::VecDeque;
use std::ops::Range;

use super::cpu::Register::*;
use super::cpu::{Address, Flags};
use super::{Machine, Time};
use crate::msg;
use crate::text::Message;
pub use mouse::Mouse;

const SEGMENT: u16 = 0xF000;
const FIRST_STUB: u16 = 0x1000;
const STUB_SIZE: u16 = 16;
pub const ROM: Range<usize> = stub_address(0).linear()..stub_address(0xFF).plus(STUB_SIZE).linear();
/// The last paragraph of the ROM, which textbooks have students try to change.
pub const SIGNATURE: Range<usize> = 0xFFFF0..0x10_0000;

const TRAP: u8 = 0x63;
const STI: u8 = 0xFB;
const IRET: u8 = 0xCF;
const INT: u8 = 0xCD;
const INVALID_OPCODE: u8 = 6;
/// What a service costs in steps, besides its data.
const SERVICE_STEPS: usize = 40;

/// Where DOS goes when it meets Ctrl-C.
pub const CTRL_C: Address = stub_address(0x21).plus(3);

#[derive(Clone, Default)]
pub struct Firmware {
    /// Keys for which the BIOS's buffer had no room.
    overflow: VecDeque<u16>,
    /// Whether the poll under way has told the outside that it looks for a key.
    has_asked: bool,
    /// The processor's count of reads of the ring's head and tail, when a key was last stored or wanted.
    ring_reads: u32,
    /// The waits under way: each caller's stack, and when it goes on.
    alarms: Vec<(Address, Time)>,
}

/// Why a service did not return as usual.
pub enum Unfinished {
    /// It has left CS:IP where it should be, most often on the trap, to be tried again.
    Suspended,
    /// It returns with CF set and this code in AX.
    Error(u16),
    /// It stops the program.
    Fault(Message),
}

impl From<Message> for Unfinished {
    fn from(message: Message) -> Self {
        Self::Fault(message)
    }
}

pub type Service<T = ()> = Result<T, Unfinished>;

pub fn hex(number: u8) -> String {
    format!("{number:02X}h")
}

pub fn unsupported(vector: u8, function: u8) -> Unfinished {
    msg!(
        "pc-unsupported-function",
        vector = hex(vector),
        function = hex(function)
    )
    .into()
}

/// For a function in AH of which only some parts, chosen by AL, are supported.
pub fn unsupported_part(vector: u8, [ah, al]: [u8; 2]) -> Unfinished {
    let function = format!("{}, AL={}", hex(ah), hex(al));
    msg!(
        "pc-unsupported-function",
        vector = hex(vector),
        function = function
    )
    .into()
}

/// A variable in the BIOS data area.
pub const fn bios_data(offset: u16) -> Address {
    Address::new(0x40, offset)
}

pub const fn vector_address(vector: u8) -> Address {
    Address::new(0, vector as u16 * 4)
}

const fn stub_address(vector: u8) -> Address {
    Address::new(SEGMENT, FIRST_STUB + vector as u16 * STUB_SIZE)
}

fn stub(vector: u8) -> Vec<u8> {
    // push ax / mov al,20h / out 20h,al / pop ax / iret
    const END_OF_INTERRUPT: &[u8] = &[0x50, 0xB0, 0x20, 0xE6, 0x20, 0x58, IRET];
    match vector {
        0x01..=0x04 | 0x1B | 0x1C | 0x28 | 0x2F => vec![IRET],
        0x08 => [&[TRAP, INT, 0x1C], END_OF_INTERRUPT].concat(),
        0x09 => [&[TRAP], END_OF_INTERRUPT].concat(),
        // The mouse handler is called between pusha / push ds / push es and their undoing.
        0x0A => [
            &[0x60, 0x1E, 0x06, TRAP, 0x07, 0x1F, 0x61],
            END_OF_INTERRUPT,
        ]
        .concat(),
        0x0B..=0x0F => END_OF_INTERRUPT.into(),
        // After the IRET, at CTRL_C: int 23h, and a jump back to the trap.
        0x21 => vec![STI, TRAP, IRET, INT, 0x23, 0xEB, 0xFA],
        _ => vec![STI, TRAP, IRET],
    }
}

impl Machine {
    /// Whether an address is in the BIOS or DOS, which a debugger steps over.
    pub fn is_in_rom(at: Address) -> bool {
        ROM.contains(&at.linear())
    }

    /// CS:IP, or while that is in a service, an address within the instruction that called it.
    pub fn location(&self) -> Address {
        let mut at = self.registers().next_instruction();
        // One stub may have interrupted or called another.
        for frame in 0..3 {
            if Self::is_in_rom(at) {
                let back = self.read_address(self.stack_top().plus(6 * frame));
                let by_int = back.plus(2u16.wrapping_neg());
                at = if self.read_byte(by_int) == INT {
                    by_int
                } else {
                    back.plus(u16::MAX)
                };
            }
        }
        at
    }

    /// Writes the BIOS's date, and its model byte: a PC/AT.
    pub(in crate::pc) fn restore_signature(&mut self) {
        self.cpu
            .mirror(SIGNATURE.start, b"\0\0\0\0\x0001/01/92\0\xFC\0");
    }

    pub(in crate::pc) fn install_firmware(&mut self) {
        for vector in 0..=0xFF {
            self.cpu
                .mirror(stub_address(vector).linear(), &stub(vector));
            self.write_address(vector_address(vector), stub_address(vector));
        }
        self.restore_signature();
        let words = [
            (0x10, 0x0020), // equipment: a colour display
            (0x13, 640),    // KiB of memory
            (0x63, 0x03D4), // the CRTC's port
            (0x84, 0x1018), // the last row, and the height of a character
            (0x96, 0x0010), // an enhanced keyboard
        ];
        for (offset, value) in words {
            self.write_word(bios_data(offset), value);
        }
        self.install_key_buffer();
        self.set_ticks_from_clock();
    }

    pub(in crate::pc) fn restore_rom(&mut self, linear: usize) {
        let (vector, offset) = (
            (linear - ROM.start) / usize::from(STUB_SIZE),
            linear % usize::from(STUB_SIZE),
        );
        self.cpu.mirror(
            linear,
            &[stub(vector as u8).get(offset).copied().unwrap_or(0)],
        );
    }

    /// Forgets what the last program had under way.
    pub(in crate::pc) fn reset_services(&mut self) {
        self.firmware.alarms.clear();
        self.devices.pic.end_all();
        self.asleep_until = None;
    }

    fn is_hooked(&self, vector: u8) -> bool {
        self.read_address(vector_address(vector)) != stub_address(vector)
    }

    pub(in crate::pc) fn is_timer_hooked(&self) -> bool {
        self.is_hooked(0x08) || self.is_hooked(0x1C)
    }

    pub(in crate::pc) fn is_keyboard_hooked(&self) -> bool {
        self.is_hooked(0x09)
    }

    /// The processor has met an invalid opcode: a service's, or the program's own.
    pub(in crate::pc) fn trap(&mut self) {
        let at = self.registers().next_instruction();
        if !Self::is_in_rom(at) {
            return self.invalid_instruction(at);
        }
        self.deliver_writes();
        self.charge(SERVICE_STEPS);
        match self.serve(((at.linear() - ROM.start) / usize::from(STUB_SIZE)) as u8) {
            Ok(()) => {}
            Err(Unfinished::Error(code)) => {
                self.set(Ax, code);
                self.return_flag(Flags::CARRY, true);
            }
            Err(Unfinished::Suspended) => return,
            Err(Unfinished::Fault(message)) => return self.fail(message),
        }
        self.set(Ip, at.plus(1).offset);
    }

    fn invalid_instruction(&mut self, at: Address) {
        if self.cpu.is_at_fence() {
            return self.overrun();
        }
        if self.is_hooked(INVALID_OPCODE) {
            return self.cpu.interrupt(INVALID_OPCODE);
        }
        let bytes = format!(
            "{:02X} {:02X}",
            self.read_byte(at),
            self.read_byte(at.plus(1))
        );
        self.fail(msg!("pc-invalid-instruction", bytes = bytes));
    }

    fn serve(&mut self, vector: u8) -> Service {
        match vector {
            0x00 => return Err(msg!("pc-divide-overflow").into()),
            0x05 => return Err(msg!("pc-out-of-bounds").into()),
            0x08 => self.timer_interrupt(),
            0x09 => self.keyboard_interrupt(),
            0x0A => return self.mouse_interrupt(),
            0x10 => return self.video_service(),
            0x11 => self.set(Ax, self.read_word(bios_data(0x10))),
            0x12 => self.set(Ax, self.read_word(bios_data(0x13))),
            0x15 => return self.system_service(),
            0x16 => return self.keyboard_service(),
            0x1A => return self.clock_service(),
            0x20 | 0x22 | 0x23 => self.terminate(0),
            0x21 => return self.dos_service(),
            0x27 => self.stay_resident(0, self.get(Dx).div_ceil(16)),
            0x29 => self.write_console(&[self.get(Ax) as u8]),
            0x33 => return self.mouse_service(),
            0x60.. => return Err(msg!("pc-no-handler", vector = hex(vector)).into()),
            _ => return Err(unsupported(vector, self.halves(Ax)[0])),
        }
        Ok(())
    }

    /// Changes a flag in the word that the service's IRET will load.
    pub(in crate::pc) fn return_flag(&mut self, flag: u16, on: bool) {
        let at = self.stack_top().plus(4);
        self.write_word(at, self.read_word(at) & !flag | if on { flag } else { 0 });
    }

    /// Rests until `alarm` or an interrupt, and then tries the service again.
    fn sleep(&mut self, alarm: Time) -> Unfinished {
        // A program that jumps straight to the trap may have left them off.
        self.cpu.registers_mut().flags.set(Flags::INTERRUPT, true);
        self.asleep_until = Some(alarm);
        Unfinished::Suspended
    }
}
