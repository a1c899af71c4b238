//! Files and folders by name. Every drive letter means the program's folder.

use jiff::civil::DateTime;

use super::error::{self, refuse};
use super::handles::device;
use crate::pc::Machine;
use crate::pc::cpu::Address;
use crate::pc::cpu::Register::*;
use crate::pc::disk::{Entry, Reply, Request};
use crate::pc::firmware::{Service, Unfinished};

/// A path from the root, with no `.` or `..` left in it.
pub type Names = Vec<String>;

pub const LONGEST_PATH: usize = 260;
/// The longest current folder that function 47h has room for.
const LONGEST_FOLDER: usize = 63;
/// How many searches may be under way. A new one then takes the place of the oldest.
const SEARCHES: usize = 64;

const READ_ONLY: u8 = 0x01;
const VOLUME: u8 = 0x08;
const FOLDER: u8 = 0x10;
const ARCHIVE: u8 = 0x20;

#[derive(Clone, Default)]
pub struct Folders {
    current: Names,
    /// For each search, the records that it has yet to return, last first.
    searches: Vec<Vec<Vec<u8>>>,
    searches_begun: usize,
}

/// A name as eight and three bytes, in upper case, with `*` spelled out as question marks.
pub fn padded_name(name: &[u8]) -> [u8; 11] {
    let mut padded = [b' '; 11];
    let (stem, extension) = padded.split_at_mut(8);
    for (field, part) in [stem, extension]
        .into_iter()
        .zip(name.splitn(2, |&byte| byte == b'.'))
    {
        let starred = part.iter().position(|&byte| byte == b'*');
        for (at, slot) in field.iter_mut().enumerate() {
            *slot = if starred.is_some_and(|star| at >= star) {
                b'?'
            } else {
                part.get(at).map_or(b' ', u8::to_ascii_uppercase)
            };
        }
    }
    padded
}

/// A time and a date, packed as in a directory.
pub fn stamp(when: DateTime) -> [u16; 2] {
    let [hour, minute, second, month, day] = [
        when.hour(),
        when.minute(),
        when.second(),
        when.month(),
        when.day(),
    ]
    .map(|part| part as u16);
    let years = (when.year() - 1980).clamp(0, 127) as u16;
    [
        hour << 11 | minute << 5 | second >> 1,
        years << 9 | month << 5 | day,
    ]
}

pub fn from_stamp([time, date]: [u16; 2]) -> Option<DateTime> {
    let [month, day, hour, minute, second] = [
        date >> 5 & 15,
        date & 31,
        time >> 11,
        time >> 5 & 63,
        (time & 31) * 2,
    ]
    .map(|part| part as i8);
    DateTime::new(
        1980 + (date >> 9) as i16,
        month,
        day,
        hour,
        minute,
        second,
        0,
    )
    .ok()
}

fn attributes(entry: &Entry) -> u8 {
    if entry.is_folder {
        FOLDER
    } else {
        ARCHIVE | u8::from(entry.is_read_only)
    }
}

/// Whether `path` is `place` or lies below it, whatever the case of their names.
pub fn is_within(path: &[String], place: &[String]) -> bool {
    let same = |(a, b): (&String, &String)| a.to_uppercase() == b.to_uppercase();
    path.len() >= place.len() && path.iter().zip(place).all(same)
}

impl Machine {
    /// The path named at `at`, whose last name may hold wildcards.
    fn pattern_at(&self, at: Address) -> Service<Names> {
        let Some(bytes) = self
            .read_until(at, 0, LONGEST_PATH)
            .filter(|bytes| bytes.iter().all(|&byte| byte >= b' '))
        else {
            return refuse(error::NO_PATH);
        };
        let text = self.code_page.decode(&bytes);
        let text = text
            .trim()
            .strip_prefix(|letter: char| letter.is_ascii_alphabetic())
            .and_then(|rest| rest.strip_prefix(':'))
            .unwrap_or(text.trim());
        let mut names = if text.starts_with(['\\', '/']) {
            Names::new()
        } else {
            self.dos.folders.current.clone()
        };
        for name in text.split(['\\', '/']) {
            match name {
                "" | "." => {}
                ".." if names.pop().is_some() => {}
                ".." => return refuse(error::NO_PATH),
                _ => match name.trim_end_matches(['.', ' ', ':']) {
                    name if name.is_empty() || name.contains([':', '<', '>', '|', '"']) => {
                        return refuse(error::NO_PATH);
                    }
                    name => names.push(name.into()),
                },
            }
        }
        Ok(names)
    }

    pub(super) fn path_at(&self, at: Address) -> Service<Names> {
        let names = self.pattern_at(at)?;
        if names.is_empty() || names.iter().any(|name| name.contains(['*', '?'])) {
            return refuse(error::NO_FILE);
        }
        Ok(names)
    }

    fn encode_upper(&self, text: &str) -> Vec<u8> {
        self.code_page.encode_text(&text.to_ascii_uppercase())
    }

    pub(super) fn path_service(&mut self, function: u8) -> Service {
        match function {
            // A disk of 512 MiB, half of it free.
            0x36 => [(Ax, 32), (Bx, 0x4000), (Cx, 512), (Dx, 0x8000)]
                .into_iter()
                .for_each(|(register, value)| self.set(register, value)),
            0x3B => {
                let path = self.pattern_at(self.argument())?;
                if !self.describe(&path).is_ok_and(|entry| entry.is_folder)
                    || self.encode_upper(&path.join("\\")).len() > LONGEST_FOLDER
                {
                    return refuse(error::NO_PATH);
                }
                self.dos.folders.current = path;
            }
            0x47 => {
                let path = self.encode_upper(&self.dos.folders.current.join("\\"));
                self.write(
                    self.registers().address(Ds, Si),
                    &[&path[..], &[0]].concat(),
                );
            }
            0x4E => self.find_first()?,
            0x4F => self.find_next()?,
            _ => self.change_entry(function)?,
        }
        Ok(())
    }

    /// The path named at `at`, which must not be a device's.
    fn entry_at(&self, at: Address) -> Service<Names> {
        let path = self.path_at(at)?;
        if device(&path).is_some() {
            return refuse(error::DENIED);
        }
        Ok(path)
    }

    fn change_entry(&mut self, function: u8) -> Service {
        let (path, cl) = (self.entry_at(self.argument())?, self.get(Cx) as u8);
        let request = match (function, self.halves(Ax)[1]) {
            (0x39, _) => Request::MakeFolder,
            (0x3A, _) if is_within(&self.dos.folders.current, &path) => {
                return refuse(error::CURRENT_FOLDER);
            }
            (0x3A, _) => Request::RemoveFolder,
            (0x41, _) => return self.delete(&path),
            (0x43, 0) => {
                let entry = self.describe(&path)?;
                self.set(Cx, attributes(&entry).into());
                return Ok(());
            }
            (0x43, 1) if cl & (VOLUME | FOLDER) != 0 => return refuse(error::DENIED),
            (0x43, 1) => Request::SetReadOnly(cl & READ_ONLY != 0),
            (0x43, _) => return refuse(error::INVALID_FUNCTION),
            _ => {
                let new = self.entry_at(self.registers().address(Es, Di))?;
                self.ask_disk(&path, Request::Rename(&new))?;
                self.dos.files.follow(&path, &new);
                return Ok(());
            }
        };
        match self.ask_disk(&path, request) {
            Err(Unfinished::Error(error::NO_FILE)) if function == 0x3A => refuse(error::NO_PATH),
            outcome => outcome.map(drop),
        }
    }

    /// Deletes a file. The handles that are open on it go on working.
    fn delete(&mut self, path: &[String]) -> Service {
        let alias = self.dos.files.alias_for(path);
        self.ask_disk(
            path,
            Request::Remove {
                alias: alias.as_deref(),
            },
        )?;
        if let Some(alias) = alias {
            self.dos.files.follow(path, &[alias]);
        }
        Ok(())
    }

    /// What a search returns for an entry, if that matches. A name too long for DOS never does.
    fn record(&self, entry: &Entry, pattern: [u8; 11]) -> Option<Vec<u8>> {
        let mut name = self.encode_upper(&entry.name);
        let matches = padded_name(&name)
            .iter()
            .zip(pattern)
            .all(|(&byte, wanted)| wanted == b'?' || wanted == byte);
        if !matches || name.len() > 12 || entry.is_folder && self.get(Cx) as u8 & FOLDER == 0 {
            return None;
        }
        name.resize(13, 0);
        let size = if entry.is_folder { 0 } else { entry.size };
        Some(
            [
                &[attributes(entry)],
                stamp(entry.modified).map(u16::to_le_bytes).as_flattened(),
                &size.to_le_bytes(),
                &name,
            ]
            .concat(),
        )
    }

    fn find_first(&mut self) -> Service {
        let mut folder = self.pattern_at(self.argument())?;
        let pattern = padded_name(&self.encode_upper(&folder.pop().unwrap_or_default()));
        let Reply::Entries(entries) = self.ask_disk(&folder, Request::List)? else {
            return refuse(error::NO_PATH);
        };
        self.charge(1000 * entries.len());
        let records = entries
            .iter()
            .rev()
            .filter_map(|entry| self.record(entry, pattern))
            .collect();
        let folders = &mut self.dos.folders;
        let search = folders.searches_begun % SEARCHES;
        folders.searches_begun += 1;
        folders.searches.resize(SEARCHES, Vec::new());
        folders.searches[search] = records;
        // The first 21 bytes of the transfer area are DOS's own.
        self.write(self.dos.transfer_area, &[search as u8]);
        self.find_next()
    }

    fn find_next(&mut self) -> Service {
        let search = usize::from(self.read_byte(self.dos.transfer_area));
        let Some(record) = self.dos.folders.searches.get_mut(search).and_then(Vec::pop) else {
            return refuse(error::NO_MORE_FILES);
        };
        self.write(self.dos.transfer_area.plus(21), &record);
        Ok(())
    }
}
