//! Maps that are being edited and have not been saved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::sokoban::editor::Editor;
use crate::games::sokoban::rules::Board;
use crate::store::{Document, Store};

const NAME: &str = "sokoban/drafts";

/// An unfinished map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// Its title, or nothing yet.
    pub title: String,
    /// Its board, margins and all.
    pub board: Board,
    /// The board of the saved map that it will replace.
    pub replaces: Option<Board>,
}

impl Draft {
    /// A new map.
    pub fn blank() -> Self {
        Self::copy_of("", Editor::blank())
    }

    /// A new map that starts from a board.
    pub fn copy_of(title: &str, board: Board) -> Self {
        Self {
            title: title.to_owned(),
            board,
            replaces: None,
        }
    }
}

/// All drafts by number, the newest last.
#[derive(Default, Serialize, Deserialize)]
pub struct Drafts(pub BTreeMap<u64, Draft>);

impl Document for Drafts {
    fn is_sound(&self) -> bool {
        self.0
            .iter()
            .all(|(&number, draft)| number < u64::MAX && !draft.board.tiles().is_empty())
    }
}

impl Drafts {
    /// The drafts as they are on disk.
    pub fn load(store: &Store) -> Self {
        store.load(NAME).unwrap_or_default()
    }

    /// Keeps a draft under its number, or under a new one, which is returned.
    pub fn keep(store: &Store, mut number: Option<u64>, draft: Draft) -> Option<u64> {
        store.update(NAME, |Self(drafts)| {
            let unused = drafts.last_key_value().map_or(1, |(last, _)| last + 1);
            drafts.insert(*number.get_or_insert(unused), draft);
        });
        number
    }

    /// As [`Drafts::keep`], but it waits for the disk only to number a new draft. The change can be
    /// loaded after [`Store::flush`].
    pub fn keep_soon(store: &Store, number: Option<u64>, draft: Draft) -> Option<u64> {
        let Some(known) = number else {
            return Self::keep(store, None, draft);
        };
        let work = move |store: &Store| _ = Self::keep(store, number, draft);
        store.defer(&format!("{NAME}/{known}"), work);
        number
    }

    /// Drops a draft.
    pub fn discard(store: &Store, number: u64) {
        // A change that is still on its way would bring it back.
        store.flush();
        store.update(NAME, |Self(drafts)| drop(drafts.remove(&number)));
    }
}
