//! The player's own maps: a standard collection file in the data folder.

use crate::games::sokoban::editor;
use crate::games::sokoban::formats::{self, Collection, Entry};
use crate::games::sokoban::rules::Board;
use crate::msg;
use crate::store::Store;
use crate::text::{self, Message};

/// The file's place in the data folder.
pub const MAPS_FILE: &str = "sokoban/my-maps.sok";

/// The file of maps. Each change reads it afresh, so it keeps what an editor or another copy wrote.
pub struct Maps<'a>(pub &'a Store);

impl Maps<'_> {
    /// The maps, valid or not.
    pub fn load(&self) -> Collection {
        Collection::read_text(&self.text()).unwrap_or_default()
    }

    /// What is wrong in the file: each invalid map, and rows that are part of none.
    pub fn faults(&self) -> Vec<Message> {
        let text = self.text();
        let entries = match Collection::read_text(&text) {
            Ok(collection) => collection.entries,
            Err(cause) => return vec![cause],
        };
        let invalid = entries.iter().enumerate().filter_map(|(index, entry)| {
            Some(entry.refusal(index, &editor::check_entry(entry).err()?))
        });
        let stray = text::lines(&text).enumerate().position(|(number, line)| {
            line.trim_start().starts_with("##")
                && !entries.iter().any(|entry| entry.lines.contains(&number))
        });
        invalid
            .chain(stray.map(|number| msg!("sokoban-stray-row", line = number + 1)))
            .collect()
    }

    /// Saves a map in place of the one with this title and the `old` board, or else as a new one.
    pub fn save(&self, title: &str, old: Option<&Board>, board: &Board) {
        let is_old = |entry: &Entry| {
            old.is_some() && entry.title == title && entry.board.as_ref().ok() == old
        };
        self.change(is_old, |text, entry| match entry {
            Some(entry) => formats::replace_board(text, entry, board),
            None => formats::append_level(text, title, board),
        });
    }

    /// Gives a map another title.
    pub fn rename(&self, map: &Entry, title: &str) {
        self.change_map(map, |text, entry| formats::rename_level(text, entry, title));
    }

    /// Deletes a map.
    pub fn delete(&self, map: &Entry) {
        self.change_map(map, formats::remove_level);
    }

    fn change_map(&self, map: &Entry, change: impl FnOnce(&str, &Entry) -> String) {
        self.change(
            |entry| entry.title == map.title && entry.board == map.board,
            |text, entry| entry.map_or_else(|| text.to_owned(), |entry| change(text, entry)),
        );
    }

    fn change(
        &self,
        is_meant: impl Fn(&Entry) -> bool,
        change: impl FnOnce(&str, Option<&Entry>) -> String,
    ) {
        self.0.update_file(MAPS_FILE, |bytes| {
            let text = text::decode(&bytes).text;
            let entries = Collection::read_text(&text).unwrap_or_default().entries;
            change(&text, entries.iter().find(|entry| is_meant(entry))).into_bytes()
        });
    }

    fn text(&self) -> String {
        text::decode(&self.0.load_file(MAPS_FILE)).text
    }
}
