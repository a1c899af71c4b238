//! Collections of levels and LURD solutions, as players' files have them.

mod moves;
mod notes;
mod run_length;
mod slc;
mod sok;
mod write;

use std::ops::Range;
use std::path::Path;

pub use moves::{MAX_MOVES, read_moves, solution};
pub use write::{
    append_level, remove_level, rename_level, replace_board, write_board, write_level,
};

use super::rules::{Board, Fault, Level, Step, Tile};
use crate::msg;
use crate::text::{self, Message};

/// The largest collection file, in bytes.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// The most squares in all the boards of a collection, which run lengths could otherwise make endless.
const MAX_SQUARES: usize = 100_000_000;

/// Of a level's lists of moves, only so many are tried.
const MOST_MOVE_LISTS: usize = 32;

/// The levels of one file.
#[derive(Clone, Debug, Default)]
pub struct Collection {
    /// The name that the file gives itself, or nothing.
    pub title: String,
    /// The lines of text before the first level.
    pub notes: Vec<String>,
    /// The levels, playable or not.
    pub entries: Vec<Entry>,
}

/// One level of a collection.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its title, or nothing.
    pub title: String,
    /// Its board, unless that could not even be read.
    pub board: Result<Board, Fault>,
    /// The lines of text that follow it, such as `Author: Name`.
    pub notes: Vec<String>,
    /// Solutions and saved games as they are spelled in the file, unchecked.
    pub move_lists: Vec<String>,
    /// The lines of a text file that hold the board, from 0.
    pub lines: Range<usize>,
    /// The line of a text file that holds the title.
    pub title_line: Option<usize>,
}

impl Collection {
    /// Reads a collection file. The error names the file.
    pub fn open(path: &Path) -> Result<Self, Message> {
        let bytes = text::read_file(path, MAX_FILE_BYTES)?;
        let text = slc::decode_as_declared(&bytes).unwrap_or_else(|| text::decode(&bytes).text);
        Self::read(&text).map_err(|cause| msg!("file-error", file = path, cause = cause))
    }

    /// The levels that come with the program.
    pub fn built_in() -> Self {
        Self::read(include_str!("../../../../levels/int10.sok")).expect("the tests read this file")
    }

    /// Reads a collection in either format. It holds at least one level.
    pub fn read(text: &str) -> Result<Self, Message> {
        let collection = if slc::is_slc(text) {
            slc::read(text)?
        } else {
            Self::read_text(text)?
        };
        if collection.entries.is_empty() {
            return Err(msg!("sokoban-no-levels"));
        }
        Ok(collection)
    }

    /// Reads the plain text format. It may hold no level.
    pub fn read_text(text: &str) -> Result<Self, Message> {
        sok::read(text)
    }
}

impl Entry {
    /// The level, or why it can't be played.
    pub fn level(&self) -> Result<Level, Fault> {
        Level::new(self.board.clone()?)
    }

    /// Names this level, which has that index in its collection, and its fault.
    pub fn refusal(&self, index: usize, fault: &Fault) -> Message {
        let id = if self.title.is_empty() {
            "sokoban-bad-level"
        } else {
            "sokoban-bad-titled-level"
        };
        msg!(
            id,
            number = index + 1,
            title = &self.title,
            cause = fault.message()
        )
    }

    /// The value of a note such as `Author: Name`.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.notes
            .iter()
            .find_map(|line| notes::property(line, key))
    }

    /// Those of the file's move lists that do solve the level.
    pub fn solutions(&self) -> impl Iterator<Item = Vec<Step>> {
        self.move_lists
            .iter()
            .take(MOST_MOVE_LISTS)
            .filter_map(|text| solution(&self.level().ok()?, text))
    }
}

/// Counts squares against [`MAX_SQUARES`].
#[derive(Default)]
struct Budget(usize);

impl Budget {
    fn spend(&mut self, squares: usize) -> Result<(), Message> {
        self.0 += squares;
        if self.0 > MAX_SQUARES {
            return Err(msg!("sokoban-too-many-squares", limit = MAX_SQUARES));
        }
        Ok(())
    }
}

/// Reads rows without their common indentation and trailing floor.
fn board_of<S: AsRef<str>>(rows: &[S]) -> Result<Board, Fault> {
    let is_floor = |symbol| Tile::from_symbol(symbol) == Some(Tile::Floor);
    let rows = || {
        rows.iter()
            .map(|row| row.as_ref().trim_end_matches(is_floor))
    };
    let indent = rows()
        .filter_map(|row| row.chars().position(|symbol| !is_floor(symbol)))
        .min();
    let start = |row: &str| {
        row.char_indices()
            .nth(indent.unwrap_or(0))
            .map_or(row.len(), |(at, _)| at)
    };
    Board::from_rows(&rows().map(|row| &row[start(row)..]).collect::<Vec<_>>())
}
