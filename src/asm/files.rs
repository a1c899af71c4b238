//! The main source and what it includes.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use cap_std::fs::Dir;
use encoding_rs::{GBK, UTF_8};

use super::SOURCE_LIMIT;
use super::lexer::{Line, lines};
use super::program::Source;
use crate::msg;
use crate::text::{self, Message, cp437};

const EMU8086: &str = "emu8086.inc";
/// A line takes far more memory than its text, above all one with an error.
const LINE_LIMIT: usize = 100_000;

/// Reads the file of a name.
type Reader<'r> = &'r mut dyn FnMut(&str) -> Result<String, Message>;

/// Each file is read and lexed once, however many passes there are.
pub(super) struct Files<'r> {
    pub sources: Vec<Source>,
    pub main: Rc<[Line]>,
    included: HashMap<String, Result<Rc<[Line]>, Message>>,
    read: Reader<'r>,
}

impl<'r> Files<'r> {
    pub fn new(name: &str, text: &str, read: Reader<'r>) -> Self {
        Self {
            sources: vec![Source {
                name: name.to_owned(),
                text: text.to_owned(),
            }],
            main: lines(0, text).into(),
            included: HashMap::new(),
            read,
        }
    }

    pub fn name(&self, file: usize) -> &str {
        &self.sources[file].name
    }

    pub fn include(&mut self, name: &str) -> Result<Rc<[Line]>, Message> {
        let load = || {
            let text = if is_emu8086(name) {
                include_str!("emu8086.inc").to_owned()
            } else {
                (self.read)(name)?
            };
            check_length(&text)?;
            let lines = lines(self.sources.len(), &text);
            self.sources.push(Source {
                name: name.to_owned(),
                text,
            });
            Ok(lines.into())
        };
        self.included
            .entry(name.to_lowercase())
            .or_insert_with(load)
            .clone()
    }
}

/// Refuses a file of too many lines, whatever their ends.
pub(super) fn check_length(text: &str) -> Result<(), Message> {
    if text::lines(text).count() > LINE_LIMIT {
        return Err(msg!("asm-too-many-lines", limit = LINE_LIMIT));
    }
    Ok(())
}

/// Whether `name` is emu8086's library, in whatever folder the writer had it.
pub(super) fn is_emu8086(name: &str) -> bool {
    name.rsplit(['\\', '/'])
        .next()
        .is_some_and(|file| file.eq_ignore_ascii_case(EMU8086))
}

/// The text of a source file. One that is neither Unicode nor GBK is taken to come from a DOS
/// editor, so that the frames and blocks in its strings keep their bytes.
pub fn source_text(bytes: &[u8]) -> String {
    let decoded = text::decode(bytes);
    // Stray Western letters can pass for GBK, but then as characters for private use.
    let is_chinese = decoded.encoding == GBK
        && !decoded
            .text
            .contains(|c| matches!(c, '\u{E000}'..='\u{F8FF}' | '\u{FFFD}'));
    if decoded.has_bom || decoded.encoding == UTF_8 || is_chinese {
        return decoded.text;
    }
    let character = |&byte: &u8| {
        if byte.is_ascii() {
            byte.into()
        } else {
            cp437::to_char(byte)
        }
    };
    bytes.iter().map(character).collect()
}

/// Reads included files from `folder` and below, whatever the path or link.
/// Names match without regard to case, and `\` separates folders as `/` does.
pub fn includes_in(folder: &Path) -> impl FnMut(&str) -> Result<String, Message> + use<> {
    let folder = Path::new(".").join(folder);
    move |name| {
        let bytes = read_below(&folder, name).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => msg!("asm-include-missing"),
            // The refusal to leave the folder is cap-std's own, and so has no code from the system.
            io::ErrorKind::PermissionDenied if error.raw_os_error().is_none() => {
                msg!("asm-include-outside")
            }
            _ => Message::plain(error.to_string()),
        })?;
        if bytes.len() as u64 > SOURCE_LIMIT {
            return Err(msg!("asm-include-large", limit = SOURCE_LIMIT >> 20));
        }
        Ok(source_text(&bytes))
    }
}

/// The file that `INCLUDE name` reads, for a source in `folder`.
pub fn included_path(folder: &Path, name: &str) -> Option<PathBuf> {
    let folder = Path::new(".").join(folder);
    Some(folder.join(find_below(&folder, name).ok()?.1))
}

fn find_below(folder: &Path, name: &str) -> io::Result<(Dir, PathBuf)> {
    if name.starts_with(['\\', '/']) || name.contains(':') {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let root = Dir::open_ambient_dir(folder, cap_std::ambient_authority())?;
    let mut path = PathBuf::from(".");
    for part in name.split(['\\', '/']) {
        let mut names = root
            .read_dir(&path)?
            .flatten()
            .map(|entry| entry.file_name());
        let exists = root.exists(path.join(part));
        let other_case = names
            .find(|name| !exists && name.to_string_lossy().to_lowercase() == part.to_lowercase());
        path.push(other_case.unwrap_or_else(|| part.into()));
    }
    // Opening a pipe would wait for ever.
    if !root.metadata(&path)?.is_file() {
        return Err(io::ErrorKind::NotFound.into());
    }
    Ok((root, path))
}

fn read_below(folder: &Path, name: &str) -> io::Result<Vec<u8>> {
    let (root, path) = find_below(folder, name)?;
    let mut bytes = Vec::new();
    root.open(path)?
        .take(SOURCE_LIMIT + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
