//! The console: characters in and out, and the line editor.

use std::collections::VecDeque;
use std::{mem, slice};

use super::handles::{STANDARD_INPUT, STANDARD_OUTPUT};
use crate::msg;
use crate::pc::Machine;
use crate::pc::cpu::Flags;
use crate::pc::cpu::Register::*;
use crate::pc::firmware::{CTRL_C, Service, Unfinished};

const BREAK: u8 = 0x03;
const BELL: u8 = 0x07;
const BACKSPACE: u8 = 0x08;
const END_OF_FILE: u8 = 0x1A;
const ESCAPE: u8 = 0x1B;
/// What a character of output costs in steps.
pub const CHARACTER_STEPS: usize = 10;
/// The line that a read from the console's handle collects, its CR included.
const LINE_SIZE: usize = 128;
/// Output that nobody takes is dropped past this many bytes.
const MOST_KEPT: usize = 128 << 20;

#[derive(Clone, Default)]
pub struct Console {
    /// Written, and not yet taken by the outside.
    output: Vec<u8>,
    /// DOS's own count, for tabs.
    column: u8,
    /// The scan code of a key with no character, which the next read returns.
    second_half: Option<u8>,
    /// The line being edited: each byte, and the columns that its echo took.
    line: Vec<(u8, u8)>,
    /// The rest of a line that was read through a handle.
    unread: VecDeque<u8>,
    /// Whether the function 0Ch under way has emptied the keyboard's buffer.
    has_flushed: bool,
}

impl Console {
    /// Drops what the last program left half read.
    pub fn reset(&mut self) {
        *self = Self {
            output: mem::take(&mut self.output),
            column: self.column,
            ..Self::default()
        };
    }
}

impl Machine {
    /// What programs have written through DOS since the last call.
    pub fn take_output(&mut self) -> String {
        let output = &mut self.dos.console.output;
        let kept = if self.end.is_some() {
            0
        } else {
            self.code_page.unfinished(output)
        };
        let text = self.code_page.decode(&output[..output.len() - kept]);
        output.drain(..output.len() - kept);
        text
    }

    pub(in crate::pc) fn write_console(&mut self, bytes: &[u8]) {
        let console = &mut self.dos.console;
        if console.output.len() < MOST_KEPT {
            console.output.extend(bytes);
        }
        let mut column = console.column;
        self.teletype(bytes.iter().flat_map(|byte| {
            let shown: &[u8] = match byte {
                b'\t' => &b"        "[usize::from(column % 8)..],
                // As in DOSBox, where students' programs are written and tried.
                b'\n' => b"\r\n",
                _ => slice::from_ref(byte),
            };
            column = match *byte {
                b'\r' | b'\n' => 0,
                BACKSPACE => column.saturating_sub(1),
                b'\t' | b' '.. => column.wrapping_add(shown.len() as u8),
                _ => column,
            };
            shown.iter().copied()
        }));
        self.dos.console.column = column;
        self.charge(CHARACTER_STEPS * bytes.len());
    }

    /// Writes to standard output, which the program may have redirected or closed.
    fn print(&mut self, bytes: &[u8]) -> Service {
        match self.write_handle(STANDARD_OUTPUT, bytes) {
            Err(Unfinished::Error(_)) => Ok(()),
            outcome => outcome,
        }
    }

    /// The next key, or the next byte of the file that has taken the keyboard's place.
    fn read_input(&mut self) -> Service<u16> {
        if !self.dos.files.is_input_redirected() {
            return self.read_key();
        }
        let byte = self.read_handle(STANDARD_INPUT, 1)?.pop();
        Ok(byte.ok_or_else(|| msg!("pc-input-ended"))?.into())
    }

    fn read_character(&mut self) -> Service<u8> {
        if let Some(scan_code) = self.dos.console.second_half.take() {
            return Ok(scan_code);
        }
        let [scan_code, character] = self.read_input()?.to_be_bytes();
        self.dos.console.second_half = Some(scan_code).filter(|_| character == 0 && scan_code != 0);
        Ok(character)
    }

    fn has_character(&mut self) -> Service<bool> {
        if self.dos.files.is_input_redirected() {
            return self.has_input(STANDARD_INPUT);
        }
        Ok(self.dos.console.second_half.is_some() || self.peek_key()?.is_some())
    }

    /// Calls int 23h. If that returns, the function starts again.
    fn break_off(&mut self) -> Unfinished {
        self.dos.console.line.clear();
        self.write_console(b"^C\r\n");
        self.cpu.registers_mut().set_address(Cs, Ip, CTRL_C);
        Unfinished::Suspended
    }

    pub(super) fn console_service(&mut self, function: u8) -> Service {
        let dl = self.get(Dx) as u8;
        let al = match function {
            0x02 | 0x09 | 0x0B if self.first_key().is_some_and(|key| key as u8 == BREAK) => {
                self.read_key()?;
                return Err(self.break_off());
            }
            0x01 | 0x07 | 0x08 => {
                let is_scan_code = self.dos.console.second_half.is_some();
                let character = self.read_character()?;
                if character == BREAK && function != 0x07 && !is_scan_code {
                    return Err(self.break_off());
                }
                if function == 0x01 {
                    self.print(&[character])?;
                }
                character
            }
            0x06 if dl == 0xFF => {
                let is_ready = self.has_character()?;
                self.return_flag(Flags::ZERO, !is_ready);
                if is_ready { self.read_character()? } else { 0 }
            }
            0x02 | 0x06 => {
                self.print(&[dl])?;
                if function == 0x02 && dl == b'\t' {
                    b' '
                } else {
                    dl
                }
            }
            0x09 => {
                let text = self
                    .read_until(self.argument(), b'$', 0x1_0000)
                    .ok_or_else(|| msg!("pc-no-dollar"))?;
                if !text.is_empty() {
                    self.print(&text)?;
                }
                return Ok(());
            }
            0x0A => return self.read_buffered(),
            0x0B => u8::from(self.has_character()?) * 0xFF,
            _ => return self.flush_and_read(),
        };
        self.set_al(al);
        Ok(())
    }

    fn flush_and_read(&mut self) -> Service {
        if !mem::replace(&mut self.dos.console.has_flushed, true) {
            self.dos.console.second_half = None;
            self.flush_keys();
        }
        match self.halves(Ax)[1] {
            function @ (0x01 | 0x06..=0x08 | 0x0A) => self.console_service(function)?,
            _ => self.set_al(0),
        }
        self.dos.console.has_flushed = false;
        Ok(())
    }

    fn read_buffered(&mut self) -> Service {
        let buffer = self.argument();
        let (size, old_length) = (self.read_byte(buffer), self.read_byte(buffer.plus(1)));
        if size == 0 {
            return Ok(());
        }
        let old = self.read(buffer.plus(2), usize::from(old_length) + 1);
        let template = old
            .strip_suffix(b"\r")
            .filter(|_| old_length < size)
            .unwrap_or_default();
        let line = self.edit_line(size.into(), template, Self::read_input)?;
        self.write(
            buffer.plus(1),
            &[&[line.len() as u8], &line[..], b"\r"].concat(),
        );
        Ok(())
    }

    /// A read from the console's handle, which gives a line with its CR and LF.
    pub(super) fn read_console(&mut self, most: usize) -> Service<Vec<u8>> {
        if self.dos.console.unread.is_empty() && most > 0 {
            let mut line = self.edit_line(LINE_SIZE, &[], Self::read_key)?;
            self.write_console(b"\n");
            line.extend(b"\r\n");
            self.dos
                .console
                .unread
                .extend(line.into_iter().take_while(|&byte| byte != END_OF_FILE));
        }
        let unread = &mut self.dos.console.unread;
        Ok(unread.drain(..most.min(unread.len())).collect())
    }

    /// Collects a line of fewer than `size` bytes. F1, Right and F3 copy from `template`.
    fn edit_line(
        &mut self,
        size: usize,
        template: &[u8],
        read: fn(&mut Self) -> Service<u16>,
    ) -> Service<Vec<u8>> {
        loop {
            let uncopied = template
                .get(self.dos.console.line.len()..)
                .unwrap_or_default();
            let typed: &[u8] = match read(self)?.to_be_bytes() {
                [_, b'\r'] => {
                    self.write_console(b"\r");
                    return Ok(self
                        .dos
                        .console
                        .line
                        .drain(..)
                        .map(|(byte, _)| byte)
                        .collect());
                }
                [_, BREAK] => return Err(self.break_off()),
                [_, BACKSPACE | 0x7F] | [0x4B, 0] => {
                    self.erase_character();
                    &[]
                }
                [_, ESCAPE] => {
                    let echoed = self
                        .dos
                        .console
                        .line
                        .drain(..)
                        .fold(0, |sum: u8, (_, width)| sum.wrapping_add(width));
                    let indent = self.dos.console.column.wrapping_sub(echoed);
                    self.write_console(b"\\\r\n");
                    self.write_console(&b" ".repeat(indent.into()));
                    &[]
                }
                [0x3B | 0x4D, 0] => &uncopied[..uncopied.len().min(1)],
                [0x3D, 0] => uncopied,
                [0x40, 0] => &[END_OF_FILE],
                [_, 0 | b'\n'] => &[],
                [_, character] => &[character],
            };
            for &byte in typed {
                self.add_to_line(byte, size);
            }
        }
    }

    fn add_to_line(&mut self, byte: u8, size: usize) {
        if self.dos.console.line.len() + 1 >= size {
            return self.teletype([BELL]);
        }
        let before = self.dos.console.column;
        match byte {
            b'\t' | b' '.. => self.write_console(&[byte]),
            _ => self.write_console(&[b'^', byte + b'@']),
        }
        let console = &mut self.dos.console;
        console
            .line
            .push((byte, console.column.wrapping_sub(before)));
    }

    /// Takes back the last character, which in Chinese is two bytes.
    fn erase_character(&mut self) {
        let line = &mut self.dos.console.line;
        let bytes: Vec<u8> = line.iter().map(|&(byte, _)| byte).collect();
        let wide = self
            .code_page
            .wide_characters(&bytes)
            .pop()
            .filter(|&(at, _)| at + 2 == bytes.len());
        let start = wide.map_or(bytes.len().saturating_sub(1), |(at, _)| at);
        let columns = line
            .drain(start..)
            .map(|(_, width)| usize::from(width))
            .sum();
        self.write_console(&[BACKSPACE, b' ', BACKSPACE].repeat(columns));
    }
}
