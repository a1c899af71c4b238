//! Int 21h, as MS-DOS 5 documents it.

mod console;
mod files;
mod handles;
mod memory;
mod paths;
mod process;

use jiff::civil::{Date, Time};

use super::Machine;
use super::cpu::Register::*;
use super::cpu::{Address, Flags};
use super::firmware::{Service, Unfinished, unsupported, vector_address};
pub use console::CHARACTER_STEPS;
pub use process::Loaded;

/// DOS's error codes.
mod error {
    use super::{Service, Unfinished};

    pub const INVALID_FUNCTION: u16 = 1;
    pub const NO_FILE: u16 = 2;
    pub const NO_PATH: u16 = 3;
    pub const TOO_MANY_FILES: u16 = 4;
    pub const DENIED: u16 = 5;
    pub const INVALID_HANDLE: u16 = 6;
    pub const NO_MEMORY: u16 = 8;
    pub const INVALID_BLOCK: u16 = 9;
    pub const INVALID_ACCESS: u16 = 12;
    pub const INVALID_DATA: u16 = 13;
    pub const CURRENT_FOLDER: u16 = 16;
    pub const NO_MORE_FILES: u16 = 18;
    pub const FILE_EXISTS: u16 = 80;

    pub fn refuse<T>(code: u16) -> Service<T> {
        Err(Unfinished::Error(code))
    }
}

/// Always 0, since a service is never interrupted half way.
const IN_DOS_FLAG: Address = Address::new(0x70, 0);
const DRIVE_C: u8 = 2;
const DRIVE_LETTERS: u8 = 5;
/// 5.0, with the major number in the low byte.
const VERSION: u16 = 5;

#[derive(Clone, Default)]
pub struct Dos {
    loaded: Loaded,
    is_com: bool,
    console: console::Console,
    files: handles::Handles,
    folders: paths::Folders,
    arena: memory::Arena,
    /// Where a search puts what it finds.
    transfer_area: Address,
    last_error: u16,
    /// How the last program ended, and its code.
    last_exit: [u8; 2],
    /// Two switches that a program can set and read back, and that change nothing.
    break_checking: u8,
    verifying: u8,
}

impl Machine {
    pub(super) fn dos_service(&mut self) -> Service {
        let [function, al] = self.halves(Ax);
        match function {
            0x00 => self.terminate(0),
            0x01 | 0x02 | 0x06..=0x0C => self.console_service(function)?,
            // Nothing is held back from the disk.
            0x0D => {}
            0x0E => self.set_al(DRIVE_LETTERS),
            0x19 => self.set_al(DRIVE_C),
            0x1A => self.dos.transfer_area = self.argument(),
            0x25 => self.write_address(vector_address(al), self.argument()),
            0x2A..=0x2D => self.date_service(function),
            0x2E => self.dos.verifying = al & 1,
            0x2F => self.return_address(self.dos.transfer_area),
            0x30 => {
                self.set(Ax, VERSION);
                self.set(Bx, 0xFF00);
                self.set(Cx, 0);
            }
            0x31 => self.stay_resident(al, self.get(Dx)),
            0x33 => self.switch_service(al),
            0x34 => self.return_address(IN_DOS_FLAG),
            0x35 => self.return_address(self.read_address(vector_address(al))),
            0x4C => self.terminate(al),
            0x4D => {
                let exit = std::mem::take(&mut self.dos.last_exit);
                self.set_halves(Ax, exit);
            }
            0x51 | 0x62 => self.set(Bx, self.dos.loaded.psp),
            0x54 => self.set_al(self.dos.verifying),
            0x59 => self.explain_error(),
            _ => {
                let outcome = self.fallible_service(function);
                match outcome {
                    Ok(()) => self.return_flag(Flags::CARRY, false),
                    Err(Unfinished::Error(code)) => self.dos.last_error = code,
                    Err(_) => {}
                }
                return outcome;
            }
        }
        Ok(())
    }

    /// The functions that report an error through CF.
    fn fallible_service(&mut self, function: u8) -> Service {
        match function {
            0x36 | 0x39..=0x3B | 0x41 | 0x43 | 0x47 | 0x4E | 0x4F | 0x56 => {
                self.path_service(function)
            }
            0x3C..=0x40 | 0x42 | 0x44..=0x46 | 0x57 | 0x5A | 0x5B | 0x68 | 0x6C => {
                self.handle_service(function)
            }
            0x48..=0x4A => self.memory_service(function),
            _ => Err(unsupported(0x21, function)),
        }
    }

    fn switch_service(&mut self, subfunction: u8) {
        let registers = self.cpu.registers_mut();
        match subfunction {
            0 => registers.set_low(Dx, self.dos.break_checking),
            1 => self.dos.break_checking = registers.low(Dx) & 1,
            // The drive that DOS started from, counted from 1.
            5 => registers.set_low(Dx, DRIVE_C + 1),
            6 => {
                registers.set(Bx, VERSION);
                registers.set(Dx, 0);
            }
            _ => self.set_al(0xFF),
        }
    }

    /// The last error, with its class, what to do about it, and where it arose.
    fn explain_error(&mut self) {
        use error::*;
        let code = self.dos.last_error;
        let [class, action, locus] = match code {
            0 => [0, 0, 0],
            NO_FILE | NO_PATH | NO_MORE_FILES => [8, 3, 2],
            DENIED | CURRENT_FOLDER => [3, 3, 2],
            FILE_EXISTS => [12, 3, 2],
            TOO_MANY_FILES => [1, 4, 1],
            NO_MEMORY => [1, 4, 5],
            INVALID_BLOCK => [7, 4, 5],
            INVALID_DATA => [9, 4, 1],
            _ => [7, 4, 1],
        };
        self.set(Ax, code);
        self.set_halves(Bx, [class, action]);
        self.set_halves(Cx, [locus, self.halves(Cx)[1]]);
    }

    fn return_address(&mut self, address: Address) {
        self.cpu.registers_mut().set_address(Es, Bx, address);
    }

    fn date_service(&mut self, function: u8) {
        let ([ch, cl], [dh, dl], now) = (self.halves(Cx), self.halves(Dx), self.time());
        let status = |is_valid| if is_valid { 0 } else { 0xFF };
        match function {
            0x2A => {
                let today = self.devices.cmos.now(now);
                self.set_al(today.weekday().to_sunday_zero_offset() as u8);
                self.set(Cx, today.year() as u16);
                self.set_halves(Dx, [today.month() as u8, today.day() as u8]);
            }
            0x2B => {
                let date = Date::new(self.get(Cx) as i16, dh as i8, dl as i8)
                    .ok()
                    .filter(|date| (1980..=2099).contains(&date.year()));
                if let Some(date) = date {
                    self.devices.cmos.set_date(date, now);
                }
                self.set_al(status(date.is_some()));
            }
            0x2C => {
                let [hour, minute, second, hundredths] = self.time_of_day();
                self.set_halves(Cx, [hour, minute]);
                self.set_halves(Dx, [second, hundredths]);
            }
            _ => {
                let time = Time::new(
                    ch as i8,
                    cl as i8,
                    dh as i8,
                    i32::from(dl.min(100)) * 10_000_000,
                )
                .ok();
                if let Some(time) = time {
                    self.set_time_of_day(time);
                }
                self.set_al(status(time.is_some()));
            }
        }
    }
}
