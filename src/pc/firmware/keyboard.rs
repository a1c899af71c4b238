//! Int 9 and int 16h, and the ring of keys between them.

use super::{Service, Unfinished, bios_data, unsupported};
use crate::pc::cpu::Register::*;
use crate::pc::cpu::{Address, Flags};
use crate::pc::devices::keyboard::{BACKLOG, RELEASE};
use crate::pc::devices::pic;
use crate::pc::keys::{ALT, CTRL, SHIFT};
use crate::pc::{Machine, Time, Want};

const SHIFT_STATE: Address = bios_data(0x17);
const HEAD: Address = bios_data(0x1A);
const TAIL: Address = bios_data(0x1C);
const RING_START: u16 = 0x1E;
const RING_END: u16 = 0x3E;
/// A program that reads the head or tail so often does more than empty the ring.
const POLLING_READS: u32 = 8;

/// The place after `offset` in the ring, wherever a program may have pointed that.
fn after(offset: u16) -> u16 {
    if (RING_START..RING_END - 2).contains(&offset) {
        offset + 2
    } else {
        RING_START
    }
}

impl Machine {
    pub(super) fn install_key_buffer(&mut self) {
        for (at, offset) in [
            (HEAD, RING_START),
            (TAIL, RING_START),
            (bios_data(0x80), RING_START),
            (bios_data(0x82), RING_END),
        ] {
            self.write_word(at, offset);
        }
    }

    pub(super) fn keyboard_interrupt(&mut self) {
        let code = self.devices.keyboard.read(self.time());
        let bit = match code & !RELEASE {
            SHIFT => 2,
            CTRL => 4,
            ALT => 8,
            _ => 0,
        };
        let state = self.read_byte(SHIFT_STATE);
        self.write(
            SHIFT_STATE,
            &[if code & RELEASE == 0 {
                state | bit
            } else {
                state & !bit
            }],
        );
        if let Some(word) = self.devices.keyboard.take_word() {
            self.store_key(word);
        }
    }

    /// Whether the program has kept looking at the empty ring by itself, since this last said so.
    pub(in crate::pc) fn watches_key_ring(&mut self) -> bool {
        let reads = self.cpu.key_pointer_reads();
        if reads.wrapping_sub(self.firmware.ring_reads) < POLLING_READS {
            return false;
        }
        self.firmware.ring_reads = reads;
        self.first_key().is_none()
    }

    fn store_key(&mut self, word: u16) {
        self.firmware.ring_reads = self.cpu.key_pointer_reads();
        if self.firmware.overflow.len() < BACKLOG {
            self.firmware.overflow.push_back(word);
        }
        self.fill_ring();
    }

    fn fill_ring(&mut self) {
        let mut tail = self.read_word(TAIL);
        while after(tail) != self.read_word(HEAD)
            && let Some(word) = self.firmware.overflow.pop_front()
        {
            self.write_word(bios_data(tail), word);
            tail = after(tail);
            self.write_word(TAIL, tail);
        }
    }

    pub(in crate::pc) fn first_key(&self) -> Option<u16> {
        let head = self.read_word(HEAD);
        (head != self.read_word(TAIL)).then(|| self.read_word(bios_data(head)))
    }

    pub(in crate::pc) fn flush_keys(&mut self) {
        self.firmware.overflow.clear();
        self.write_word(HEAD, self.read_word(TAIL));
    }

    /// Takes the next key, waiting for it.
    pub(in crate::pc) fn read_key(&mut self) -> Service<u16> {
        let Some(word) = self.first_key() else {
            if self.devices.keyboard.is_idle() || !self.devices.pic.is_open(pic::KEYBOARD) {
                self.want = Some(Want::Blocked);
            }
            return Err(self.sleep(Time::NEVER));
        };
        self.write_word(HEAD, after(self.read_word(HEAD)));
        self.fill_ring();
        Ok(word)
    }

    /// Looks at the next key. The outside gets one chance to press one first, so that keys which
    /// are typed on demand look as if they had been waiting.
    pub(in crate::pc) fn peek_key(&mut self) -> Service<Option<u16>> {
        let key = self.first_key();
        if key.is_none() && self.devices.pic.is_open(pic::KEYBOARD) {
            if self.devices.keyboard.has_press() && self.devices.keyboard.due() != Time::NEVER {
                return Err(self.sleep(Time::NEVER));
            }
            if !std::mem::replace(&mut self.firmware.has_asked, true) {
                self.want = Some(Want::Polling);
                return Err(Unfinished::Suspended);
            }
        }
        self.firmware.has_asked = false;
        Ok(key)
    }

    /// Whether the processor rests in a service until a key comes.
    pub(in crate::pc) fn is_waiting_for_key(&self) -> bool {
        self.asleep_until == Some(Time::NEVER)
            && Self::is_in_rom(self.registers().next_instruction())
    }

    pub(super) fn keyboard_service(&mut self) -> Service {
        match self.halves(Ax)[0] {
            0x00 | 0x10 => {
                let word = self.read_key()?;
                self.set(Ax, word);
            }
            0x01 | 0x11 => {
                let key = self.peek_key()?;
                self.set(Ax, key.unwrap_or(self.get(Ax)));
                self.return_flag(Flags::ZERO, key.is_none());
            }
            0x02 => self.set_al(self.read_byte(SHIFT_STATE)),
            // The rate of repetition is the host's.
            0x03 => {}
            0x05 => {
                self.store_key(self.get(Cx));
                self.set_al(0);
            }
            0x12 => {
                let state = self.read_byte(SHIFT_STATE);
                self.set_halves(Ax, [state >> 2 & 3, state]);
            }
            function => return Err(unsupported(0x16, function)),
        }
        Ok(())
    }
}
