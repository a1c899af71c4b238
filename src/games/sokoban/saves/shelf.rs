//! An open collection, and the player's place in each.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Help, MAPS_FILE, Maps, Records};
use crate::games::Session;
use crate::games::sokoban::editor;
use crate::games::sokoban::formats::{Collection, Entry};
use crate::games::sokoban::rules::{Level, Position};
use crate::msg;
use crate::store::{Document, Store, fingerprint};
use crate::text::{Lang, Message, decode};

const BOOKMARKS: &str = "sokoban/bookmarks";
const PASTED_FILE: &str = "sokoban/pasted.sok";
const USUAL_SEARCH: u32 = 30;

/// The most seconds that the solver can be given.
pub const LONGEST_SEARCH: u32 = 3600;

/// Where a collection comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// The program's own levels.
    #[default]
    BuiltIn,
    /// The player's own maps.
    Own,
    /// What was last pasted from the clipboard.
    Pasted,
    /// A file, by its full path.
    File(String),
}

impl Source {
    /// A name for the saves of this collection.
    fn id(&self) -> String {
        match self {
            Self::BuiltIn => "built-in".into(),
            Self::Own => "my-maps".into(),
            Self::Pasted => "pasted".into(),
            Self::File(path) => fingerprint(path.as_bytes()),
        }
    }
}

/// Where the player left off, and how they like to play.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    /// The collection played last.
    pub source: Source,
    /// Whether the warning of a lost position is turned off.
    pub no_warning: bool,
    search_seconds: Option<u32>,
    /// The index and the key of the level played last, by collection.
    levels: BTreeMap<String, (usize, String)>,
}

impl Document for Bookmarks {}

impl Bookmarks {
    /// The bookmarks as they are on disk.
    pub fn load(store: &Store) -> Self {
        store.load(BOOKMARKS).unwrap_or_default()
    }

    /// Turns the warning of a lost position on or off.
    pub fn set_warning(store: &Store, on: bool) {
        store.update(BOOKMARKS, |bookmarks: &mut Self| bookmarks.no_warning = !on);
    }

    /// How many seconds the solver may take.
    pub fn search_seconds(&self) -> u32 {
        (self.search_seconds.unwrap_or(USUAL_SEARCH)).clamp(1, LONGEST_SEARCH)
    }

    /// Changes how many seconds the solver may take.
    pub fn set_search_seconds(store: &Store, seconds: u32) {
        store.update(BOOKMARKS, |bookmarks: &mut Self| {
            bookmarks.search_seconds = Some(seconds)
        });
    }
}

/// A collection that is open for play. Clones share it.
#[derive(Clone)]
pub struct Shelf {
    source: Source,
    collection: Arc<Collection>,
    /// The [`Level::key`] of each level that can be played.
    keys: Arc<[Option<String>]>,
}

impl Shelf {
    /// The program's own levels.
    pub fn built_in() -> Self {
        Self::new(Source::BuiltIn, Collection::built_in())
    }

    /// The player's own maps, of which there may be none.
    pub fn own(store: &Store) -> Self {
        Self::new(Source::Own, Maps(store).load())
    }

    /// A collection file with at least one level that can be played.
    pub fn file(path: &Path) -> Result<Self, Message> {
        let collection = Collection::open(path)?;
        let full = path.canonicalize().unwrap_or_else(|_| path.into());
        let shelf = Self::new(Source::File(full.to_string_lossy().into()), collection);
        shelf.first_playable().map_err(|cause| shelf.blame(cause))?;
        Ok(shelf)
    }

    /// Pasted levels, of which at least one can be played.
    pub fn pasted(collection: Collection) -> Result<Self, Message> {
        let shelf = Self::new(Source::Pasted, collection);
        shelf.first_playable()?;
        Ok(shelf)
    }

    /// Keeps the text of pasted levels, so that they resume as a file does.
    pub fn keep_pasted(&self, store: &Store, text: String) -> Result<(), Message> {
        let first = self.first_playable()?;
        store.update_file(PASTED_FILE, |_| text.into_bytes());
        self.mark(store, first, &self.level(first)?);
        Ok(())
    }

    /// The file of the collection that was played last, if it has one.
    pub fn last_file(store: &Store) -> Option<PathBuf> {
        match Bookmarks::load(store).source {
            Source::BuiltIn => None,
            Source::Own => Some(store.path(MAPS_FILE)),
            Source::Pasted => Some(store.path(PASTED_FILE)),
            Source::File(path) => Some(path.into()),
        }
    }

    /// The collection that was played last.
    pub fn last(store: &Store) -> Result<Self, Message> {
        match Bookmarks::load(store).source {
            Source::BuiltIn => Ok(Self::built_in()),
            Source::Own => {
                let own = Self::own(store);
                let unreadable = Maps(store)
                    .faults()
                    .pop()
                    .filter(|_| own.entries().is_empty());
                unreadable
                    .map(|cause| own.blame(cause))
                    .map_or(Ok(own), Err)
            }
            Source::File(path) => Self::file(path.as_ref()),
            Source::Pasted => {
                let text = decode(&store.load_file(PASTED_FILE)).text;
                Ok(Self::new(Source::Pasted, Collection::read(&text)?))
            }
        }
    }

    fn new(source: Source, collection: Collection) -> Self {
        let mut shelf = Self {
            source,
            collection: Arc::new(collection),
            keys: Arc::default(),
        };
        let key = |index| Some(shelf.level(index).ok()?.key());
        shelf.keys = (0..shelf.entries().len()).map(key).collect();
        shelf
    }

    fn key(&self, index: usize) -> Option<&str> {
        self.keys.get(index)?.as_deref()
    }

    /// Where it comes from.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// What it is called.
    pub fn name(&self) -> Message {
        match &self.source {
            Source::BuiltIn => msg!("sokoban-built-in"),
            Source::Own => msg!("sokoban-my-maps"),
            _ if !self.collection.title.is_empty() => Message::plain(&self.collection.title),
            Source::Pasted => msg!("sokoban-pasted"),
            Source::File(path) => Path::new(Path::new(path).file_name().unwrap_or_default()).into(),
        }
    }

    /// The file's notes on the whole collection.
    pub fn notes(&self) -> &[String] {
        &self.collection.notes
    }

    /// Its levels, playable or not.
    pub fn entries(&self) -> &[Entry] {
        &self.collection.entries
    }

    /// A level's title, in this language if the file has it so.
    pub fn title(&self, index: usize, lang: Lang) -> &str {
        self.translated(index, "Title", lang)
            .unwrap_or(&self.entries()[index].title)
    }

    /// A level's comment of one line, in this language if the file has it so.
    pub fn tip(&self, index: usize, lang: Lang) -> Option<&str> {
        self.translated(index, "Comment", lang)
            .or(self.entries()[index].property("Comment"))
    }

    fn translated(&self, index: usize, key: &str, lang: Lang) -> Option<&str> {
        self.entries()[index]
            .property(&format!("{key}-zh"))
            .filter(|_| lang == Lang::Chinese)
    }

    /// A level's number, and its title if that says more.
    pub fn heading(&self, index: usize, lang: Lang) -> Message {
        let (number, title) = (index + 1, self.title(index, lang));
        let says_more = !title.is_empty() && title != number.to_string();
        let id = if says_more {
            "sokoban-titled-level"
        } else {
            "sokoban-level"
        };
        msg!(
            id,
            number = number,
            count = self.entries().len(),
            title = title
        )
    }

    /// A level. The error names it, and says why it can't be played.
    pub fn level(&self, index: usize) -> Result<Level, Message> {
        let count = self.entries().len();
        let Some(entry) = self.entries().get(index) else {
            return Err(msg!(
                "sokoban-no-such-level",
                number = index + 1,
                count = count
            ));
        };
        let level = match self.source {
            Source::Own => editor::check_entry(entry),
            _ => entry.level(),
        };
        level.map_err(|fault| entry.refusal(index, &fault))
    }

    /// The first of these levels that can be played.
    pub fn playable(&self, mut indices: impl Iterator<Item = usize>) -> Option<usize> {
        indices.find(|&index| self.key(index).is_some())
    }

    /// Whether no later level can be played.
    pub fn is_last(&self, index: usize) -> bool {
        self.playable(index + 1..self.entries().len()).is_none()
    }

    /// The next or the previous level that can be played, round the ends, and why the nearest can't be
    /// if it was passed over.
    pub fn turn(&self, index: usize, forward: bool) -> (usize, Option<Message>) {
        let count = self.entries().len().max(1);
        let nth = |n| (index + if forward { n } else { count - n }) % count;
        let next = self.playable((1..count).map(nth));
        (next.unwrap_or(index), self.level(nth(1)).err())
    }

    /// The first level that can be played, or else why the very first can't.
    fn first_playable(&self) -> Result<usize, Message> {
        self.playable(0..self.entries().len())
            .map_or_else(|| self.level(0).map(|_| 0), Ok)
    }

    /// Names the first level that can't be played, and counts the others.
    pub fn refusals(&self) -> Option<Message> {
        let mut all = (0..self.entries().len()).filter(|&index| self.key(index).is_none());
        let first = self.level(all.next()?).err()?;
        Some(msg!(
            "sokoban-refusals",
            first = first,
            others = all.count()
        ))
    }

    /// Adds the name of the collection, or the path of its file, to an error.
    pub fn blame(&self, cause: Message) -> Message {
        match &self.source {
            Source::File(path) => msg!("file-error", file = path, cause = cause),
            _ => msg!("file-error", file = self.name(), cause = cause),
        }
    }

    /// Whether a level has been solved.
    pub fn is_solved(&self, index: usize, records: &Records) -> bool {
        self.key(index).is_some_and(|key| records.is_solved(key))
    }

    /// Whether a level has been solved without help.
    pub fn is_solved_unaided(&self, index: usize, records: &Records) -> bool {
        self.key(index)
            .is_some_and(|key| records.is_solved_unaided(key))
    }

    /// How many of its levels have been solved.
    pub fn solved(&self, records: &Records) -> usize {
        (0..self.entries().len())
            .filter(|&index| self.is_solved(index, records))
            .count()
    }

    /// The level to go on with: the one played last, even if it has moved in the file, or else the first.
    /// If that was a map of the player's own and is now invalid, the error says why.
    pub fn current(&self, store: &Store) -> Result<usize, Message> {
        let count = self.entries().len();
        let marked = Bookmarks::load(store).levels.remove(&self.source.id());
        let Some((index, key)) = marked else {
            return self.first_playable().map_err(|cause| self.blame(cause));
        };
        let is_it = |&index: &usize| self.key(index) == Some(&key);
        let index = [index]
            .into_iter()
            .chain(0..count)
            .find(is_it)
            .unwrap_or(index);
        match self.level(index) {
            Ok(_) => Ok(index),
            Err(cause) if self.source == Source::Own && index < count => Err(cause),
            Err(_) => self.first_playable(),
        }
        .map_err(|cause| self.blame(cause))
    }

    /// Marks a level as the one played last.
    pub fn mark(&self, store: &Store, index: usize, level: &Level) {
        store.update(BOOKMARKS, |bookmarks: &mut Bookmarks| {
            bookmarks.source = self.source.clone();
            bookmarks
                .levels
                .insert(self.source.id(), (index, level.key()));
        });
    }

    /// The game of one of its levels: the saved one, or else a new one.
    pub fn game(&self, store: &Store, level: Level) -> Session<Position, Option<Help>> {
        let name = format!("sokoban/games/{}-{}", self.source.id(), level.key());
        let start = Position::new(level);
        let Some(saved) = Session::<Position, _>::resume(store, &name) else {
            return Session::begin(store, &name, start, None);
        };
        if *saved.start() == start {
            return saved;
        }
        // The decoration has changed, which leaves the moves as good as they were.
        let mut session = Session::begin(store, &name, start, *saved.notes());
        session.play_all(saved.moves().iter().copied()).ok();
        session
    }
}
