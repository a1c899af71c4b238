//! Files and devices by handle.

use super::error::{self, refuse};
use super::handles::{Stream, device};
use super::paths::{LONGEST_PATH, Names, from_stamp, stamp};
use crate::msg;
use crate::pc::Machine;
use crate::pc::cpu::Address;
use crate::pc::cpu::Register::*;
use crate::pc::disk::{DiskError, Entry, Reply, Request};
use crate::pc::firmware::{Service, Unfinished, unsupported_part};

/// What a request to the disk costs in steps, besides its data.
const REQUEST_STEPS: usize = 3000;

const READ_ONLY: u8 = 0;
const WRITE_ONLY: u8 = 1;
const READ_AND_WRITE: u8 = 2;

// What to do on opening, as function 6Ch takes it: these may be combined.
const OPEN_OLD: u8 = 0x01;
const EMPTY_OLD: u8 = 0x02;
const CREATE_NEW: u8 = 0x10;

impl Machine {
    /// Makes the program's disk [journalled](crate::pc::Disk::journalled), to be replayed from here.
    pub fn journal_disk(&mut self) {
        self.dos.files.disk = self.dos.files.disk.clone().journalled();
    }

    pub(super) fn ask_disk(&mut self, path: &[String], request: Request) -> Service<Reply> {
        let outcome = self.dos.files.disk.serve(path, request);
        self.charge(REQUEST_STEPS + outcome.steps);
        outcome.reply.map_err(|problem| match problem {
            DiskError::NoFile => Unfinished::Error(error::NO_FILE),
            DiskError::NoPath => Unfinished::Error(error::NO_PATH),
            DiskError::Denied => Unfinished::Error(error::DENIED),
            DiskError::Full => msg!("pc-disk-limit").into(),
        })
    }

    pub(super) fn describe(&mut self, path: &[String]) -> Service<Entry> {
        match self.ask_disk(path, Request::Describe)? {
            Reply::Entry(entry) => Ok(entry),
            _ => refuse(error::DENIED),
        }
    }

    pub(super) fn handle_service(&mut self, function: u8) -> Service {
        let (handle, al) = (self.get(Bx), self.halves(Ax)[1]);
        match function {
            0x3C => self
                .open(self.argument(), READ_AND_WRITE, EMPTY_OLD | CREATE_NEW)
                .map(drop),
            0x3D => self.open(self.argument(), al & 7, OPEN_OLD).map(drop),
            0x5A => self.create_unique(),
            0x5B => self
                .open(self.argument(), READ_AND_WRITE, CREATE_NEW)
                .map(drop),
            0x6C => {
                let done = self.open(
                    self.registers().address(Ds, Si),
                    handle as u8 & 7,
                    self.get(Dx) as u8,
                )?;
                self.set(Cx, done);
                Ok(())
            }
            _ => self.use_handle(function, handle, al),
        }
    }

    /// Adds a new name to the folder at DS:DX, and creates that file.
    fn create_unique(&mut self) -> Service {
        let path = self.argument();
        let folder = self
            .read_until(path, 0, LONGEST_PATH)
            .ok_or(Unfinished::Error(error::NO_PATH))?;
        let separator = if matches!(folder.last(), None | Some(b'\\' | b'/')) {
            ""
        } else {
            "\\"
        };
        for number in 0..=u16::MAX {
            self.write(
                path.plus(folder.len() as u16),
                format!("{separator}TEMP{number:04X}\0").as_bytes(),
            );
            match self.open(path, READ_AND_WRITE, CREATE_NEW) {
                Err(Unfinished::Error(error::FILE_EXISTS)) => {}
                outcome => return outcome.map(drop),
            }
        }
        refuse(error::DENIED)
    }

    fn use_handle(&mut self, function: u8, handle: u16, al: u8) -> Service {
        let index = self.dos.files.index(handle)?;
        match (function, self.dos.files.stream(handle)?) {
            (0x3E, _) => self.dos.files.assign(handle.into(), None)?,
            (0x3F, _) => {
                let bytes = self.read_handle(handle, self.get(Cx))?;
                self.write(self.argument(), &bytes);
                self.set(Ax, bytes.len() as u16);
            }
            (0x40, _) => {
                self.write_handle(handle, &self.read(self.argument(), self.get(Cx).into()))?;
                self.set(Ax, self.get(Cx));
            }
            (0x42, stream) => {
                let to = match (stream, al) {
                    (_, 3..) => return refuse(error::INVALID_FUNCTION),
                    (Stream::File { .. }, 0) => self.long_argument(),
                    (Stream::File { position, .. }, 1) => {
                        position.wrapping_add(self.long_argument())
                    }
                    (Stream::File { path, .. }, _) => self
                        .describe(&path)?
                        .size
                        .wrapping_add(self.long_argument()),
                    _ => 0,
                };
                self.dos.files.seek(handle, to)?;
                self.set(Ax, to as u16);
                self.set(Dx, (to >> 16) as u16);
            }
            (0x44, stream) => self.control(stream, al)?,
            (0x45, _) => {
                let copy = self.dos.files.free_handle()?;
                self.dos.files.assign(copy, Some(index))?;
                self.set(Ax, copy as u16);
            }
            (0x46, _) => self.dos.files.assign(self.get(Cx).into(), Some(index))?,
            (0x57, _) if al > 1 => return refuse(error::INVALID_FUNCTION),
            (0x57, Stream::File { path, .. }) if al == 0 => {
                let [time, date] = stamp(self.describe(&path)?.modified);
                self.set(Cx, time);
                self.set(Dx, date);
            }
            (0x57, Stream::File { path, .. }) => {
                let when = from_stamp([self.get(Cx), self.get(Dx)])
                    .ok_or(Unfinished::Error(error::INVALID_DATA))?;
                self.ask_disk(&path, Request::SetModified(when))?;
            }
            // A device has no date, and there is never anything to commit.
            _ => {}
        }
        Ok(())
    }

    pub(super) fn has_input(&mut self, handle: u16) -> Service<bool> {
        Ok(match self.dos.files.stream(handle)? {
            Stream::Console => self.peek_key()?.is_some(),
            Stream::Nothing => false,
            Stream::File { path, position, .. } => position < self.describe(&path)?.size,
        })
    }

    /// IOCTL: what a handle is, and whether it is ready.
    fn control(&mut self, stream: Stream, subfunction: u8) -> Service {
        match (subfunction, stream) {
            (0, Stream::Console) => self.set(Dx, 0x80D3),
            (0, Stream::Nothing) => self.set(Dx, 0x8084),
            (0, Stream::File { .. }) => self.set(Dx, super::DRIVE_C.into()),
            (1, Stream::File { .. }) => return refuse(error::INVALID_FUNCTION),
            (1, _) => {}
            (6, _) => {
                let is_ready = self.has_input(self.get(Bx))?;
                self.set_al(u8::from(is_ready) * 0xFF);
            }
            (7, _) => self.set_al(0xFF),
            _ => {
                return Err(unsupported_part(0x21, [0x44, subfunction]));
            }
        }
        Ok(())
    }

    /// Puts a handle in AX, and returns 1 if the file was opened, 2 if created and 3 if emptied.
    fn open(&mut self, name: Address, access: u8, action: u8) -> Service<u16> {
        if access > READ_AND_WRITE {
            return refuse(error::INVALID_ACCESS);
        }
        let (path, handle) = (self.path_at(name)?, self.dos.files.free_handle()?);
        let device = device(&path);
        let done = if device.is_some() {
            1
        } else {
            self.prepare_file(&path, access, action)?
        };
        self.dos.files.attach(
            handle,
            device.unwrap_or(Stream::File {
                path,
                position: 0,
                access,
            }),
        );
        self.set(Ax, handle as u16);
        Ok(done)
    }

    fn prepare_file(&mut self, path: &Names, access: u8, action: u8) -> Service<u16> {
        match self.describe(path) {
            Ok(entry) if entry.is_folder || entry.is_read_only && access != READ_ONLY => {
                refuse(error::DENIED)
            }
            Ok(_) if action & EMPTY_OLD != 0 => self.ask_disk(path, Request::Create).map(|_| 3),
            Ok(_) if action & OPEN_OLD != 0 => Ok(1),
            Ok(_) => refuse(error::FILE_EXISTS),
            Err(Unfinished::Error(error::NO_FILE)) if action & CREATE_NEW != 0 => {
                self.ask_disk(path, Request::Create).map(|_| 2)
            }
            Err(problem) => Err(problem),
        }
    }

    pub(super) fn read_handle(&mut self, handle: u16, length: u16) -> Service<Vec<u8>> {
        match self.dos.files.stream(handle)? {
            Stream::Console => self.read_console(length.into()),
            Stream::Nothing => Ok(Vec::new()),
            Stream::File {
                access: WRITE_ONLY, ..
            } => refuse(error::DENIED),
            Stream::File {
                path, position: at, ..
            } => {
                let Reply::Bytes(bytes) = self.ask_disk(&path, Request::Read { at, length })?
                else {
                    return refuse(error::DENIED);
                };
                self.charge(bytes.len());
                self.dos
                    .files
                    .seek(handle, at.wrapping_add(bytes.len() as u32))?;
                Ok(bytes)
            }
        }
    }

    pub(super) fn write_handle(&mut self, handle: u16, bytes: &[u8]) -> Service {
        match self.dos.files.stream(handle)? {
            Stream::Console => self.write_console(bytes),
            Stream::Nothing => self.charge(bytes.len()),
            Stream::File {
                access: READ_ONLY, ..
            } => return refuse(error::DENIED),
            Stream::File {
                path, position: at, ..
            } => {
                self.charge(bytes.len());
                self.ask_disk(&path, Request::Write { at, bytes })?;
                self.dos
                    .files
                    .seek(handle, at.wrapping_add(bytes.len() as u32))?;
            }
        }
        Ok(())
    }
}
