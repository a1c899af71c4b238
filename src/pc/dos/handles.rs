//! A program's handles, and the files and devices behind them.

use super::error::{self, refuse};
use super::paths::{Names, is_within};
use crate::pc::Disk;
use crate::pc::firmware::{Service, Unfinished};

pub const STANDARD_INPUT: u16 = 0;
pub const STANDARD_OUTPUT: u16 = 1;
const HANDLES: usize = 20;

#[derive(Clone)]
pub enum Stream {
    Console,
    /// NUL, and the serial and printer ports, where nothing is attached.
    Nothing,
    File {
        path: Names,
        position: u32,
        access: u8,
    },
}

#[derive(Clone, Default)]
pub struct Handles {
    pub disk: Disk,
    /// Each handle's index in `streams`. Duplicates share one, and so its position.
    handles: [Option<usize>; HANDLES],
    streams: Vec<Stream>,
}

impl Handles {
    /// The five standard handles, and a disk.
    pub fn on(disk: Disk) -> Self {
        let mut all = Self {
            disk,
            streams: vec![Stream::Nothing; HANDLES + 1],
            ..Self::default()
        };
        all.streams[0] = Stream::Console;
        all.handles[..5].copy_from_slice(&[0, 0, 0, 1, 1].map(Some));
        all
    }

    pub fn index(&self, handle: u16) -> Service<usize> {
        self.handles
            .get(usize::from(handle))
            .copied()
            .flatten()
            .ok_or(Unfinished::Error(error::INVALID_HANDLE))
    }

    pub fn stream(&self, handle: u16) -> Service<Stream> {
        Ok(self.streams[self.index(handle)?].clone())
    }

    /// Whether the program has put a file in the place of standard input.
    pub fn is_input_redirected(&self) -> bool {
        matches!(self.stream(STANDARD_INPUT), Ok(Stream::File { .. }))
    }

    pub fn free_handle(&self) -> Service<usize> {
        self.handles
            .iter()
            .position(Option::is_none)
            .ok_or(Unfinished::Error(error::TOO_MANY_FILES))
    }

    pub fn attach(&mut self, handle: usize, stream: Stream) {
        let index = (0..HANDLES)
            .find(|&index| !self.handles.contains(&Some(index)))
            .unwrap_or(HANDLES);
        self.streams[index] = stream;
        self.handles[handle] = Some(index);
    }

    /// Makes `handle` a duplicate of the one with the stream `index`, or with none closes it.
    pub fn assign(&mut self, handle: usize, index: Option<usize>) -> Service {
        let Some(entry) = self.handles.get_mut(handle) else {
            return refuse(error::INVALID_HANDLE);
        };
        *entry = index;
        Ok(())
    }

    fn is_open(&self, place: &[String]) -> bool {
        let mut open = self
            .handles
            .iter()
            .flatten()
            .map(|&index| &self.streams[index]);
        open.any(|stream| matches!(stream, Stream::File { path, .. } if is_within(path, place)))
    }

    /// If a file is open, a name that it can go by once it is deleted. No program can spell it.
    pub fn alias_for(&self, path: &[String]) -> Option<String> {
        let mut aliases = (0..HANDLES).map(|number| format!("*{number}"));
        aliases.find(|alias| self.is_open(path) && !self.is_open(std::slice::from_ref(alias)))
    }

    /// Keeps the handles on a file, or on those in a folder, that has a new name.
    pub fn follow(&mut self, old: &[String], new: &[String]) {
        for stream in &mut self.streams {
            if let Stream::File { path, .. } = stream
                && is_within(path, old)
            {
                path.splice(..old.len(), new.iter().cloned());
            }
        }
    }

    pub fn seek(&mut self, handle: u16, to: u32) -> Service {
        let index = self.index(handle)?;
        if let Stream::File { position, .. } = &mut self.streams[index] {
            *position = to;
        }
        Ok(())
    }
}

/// The device that a path names. As in DOS and Windows, its folder and extension do not count.
pub fn device(path: &[String]) -> Option<Stream> {
    let stem = path.last()?.split('.').next()?.trim_end();
    match stem.to_ascii_uppercase().as_bytes() {
        b"CON" => Some(Stream::Console),
        b"NUL"
        | b"AUX"
        | b"PRN"
        | [b'C', b'O', b'M', b'1'..=b'9']
        | [b'L', b'P', b'T', b'1'..=b'9'] => Some(Stream::Nothing),
        _ => None,
    }
}
