//! Settings, saves and scores on disk.
//!
//! Nothing here fails in the caller's face: play goes on from memory, and [`Store::take_problems`]
//! says what went wrong.

mod document;
mod folder;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{io, mem, thread};

pub use document::Document;
use document::Unreadable;
use folder::Folder;
pub use folder::write_atomically;

use crate::msg;
use crate::text::{Message, file_error};

/// The data folder. Clones share it.
#[derive(Clone)]
pub struct Store(Arc<Shared>);

struct Shared {
    /// Held for the whole of each operation on the disk.
    folder: Mutex<Folder>,
    /// Held for the whole of a flush, so that deferred work is done in order.
    flushing: Mutex<()>,
    state: Mutex<State>,
}

type Work = Box<dyn FnOnce(&Store) + Send>;

#[derive(Default)]
struct State {
    deferred: HashMap<String, Work>,
    /// Files that are newer here than on the disk, whether still to be written or refused.
    unwritten: HashMap<String, Unwritten>,
    /// Whether a thread is already waiting for its turn to flush.
    flush_due: bool,
    /// The unwritten files that the disk has refused.
    refused: HashSet<String>,
    /// Every problem so far, and those that have not been taken.
    problems: Vec<Message>,
    news: Vec<Message>,
}

#[derive(Clone, PartialEq)]
struct Unwritten {
    bytes: Arc<Vec<u8>>,
    /// The format version, if it is a [`Document`].
    version: Option<u32>,
    /// For an update, what the disk held when it was made. It may replace nothing else.
    base: Option<Vec<u8>>,
}

impl Store {
    /// Uses a folder, which is made when there is first something to save.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(Arc::new(Shared {
            folder: Mutex::new(Folder::new(folder.into())),
            flushing: Mutex::default(),
            state: Mutex::default(),
        }))
    }

    /// The platform's folder for this program's data.
    pub fn default_folder() -> PathBuf {
        dirs::data_dir().unwrap_or_default().join("int10")
    }

    /// Where a file of the store is.
    pub fn path(&self, file: &str) -> PathBuf {
        lock(&self.0.folder).path(file)
    }

    /// The document called `name`, such as `hanoi/game`, if there is a usable one.
    pub fn load<T: Document>(&self, name: &str) -> Option<T> {
        self.read_document(&lock(&self.0.folder), &json(name))
    }

    /// As [`Store::load`], for a command that has no screen to tell of a damaged file on, and so
    /// leaves it where it is.
    pub fn peek<T: Document>(&self, name: &str) -> Option<T> {
        document::from_bytes(&self.load_file(&json(name))).ok()
    }

    /// Replaces a document. It is written in the background, so a move never waits for the disk.
    pub fn save<T: Document>(&self, name: &str, document: &T) {
        self.queue_document(&json(name), document, None);
        self.flush_soon();
    }

    /// Leaves to the background a save that is too slow even to prepare within a frame. It takes
    /// the place of waiting work with the same name. [`Store::flush`] waits for it; a load does not.
    pub fn defer(&self, name: &str, work: impl FnOnce(&Self) + Send + 'static) {
        self.state().deferred.insert(name.into(), Box::new(work));
        self.flush_soon();
    }

    fn flush_soon(&self) {
        if !mem::replace(&mut self.state().flush_due, true) {
            let store = self.clone();
            thread::spawn(move || store.flush());
        }
    }

    /// Changes a document that other running copies change too, such as a table of records, and
    /// returns it. It is read, changed and written under a lock, so nobody's change is lost.
    /// `change` must not use the store.
    pub fn update<T: Document + Default>(&self, name: &str, change: impl FnOnce(&mut T)) -> T {
        let (file, folder) = (json(name), lock(&self.0.folder));
        let _others_wait = folder.lock();
        self.write(&folder, &file);
        let mut document = self.read_document(&folder, &file).unwrap_or_default();
        change(&mut document);
        self.queue_document(&file, &document, Some(self.base(&folder, &file)));
        self.write(&folder, &file);
        document
    }

    /// The bytes of a file that has a format of its own; none if there is no such file.
    pub fn load_file(&self, file: &str) -> Vec<u8> {
        self.read(&lock(&self.0.folder), file).unwrap_or_default()
    }

    /// As [`Store::update`], for a file that has a format of its own.
    pub fn update_file(&self, file: &str, change: impl FnOnce(Vec<u8>) -> Vec<u8>) {
        let folder = lock(&self.0.folder);
        let _others_wait = folder.lock();
        self.write(&folder, file);
        let bytes = Arc::new(change(self.read(&folder, file).unwrap_or_default()));
        let base = Some(self.base(&folder, file));
        self.queue(
            file,
            Unwritten {
                bytes,
                version: None,
                base,
            },
        );
        self.write(&folder, file);
    }

    /// Returns once everything saved so far is on the disk, or has failed to get there.
    pub fn flush(&self) {
        let _in_order = lock(&self.0.flushing);
        self.state().flush_due = false;
        let deferred = mem::take(&mut self.state().deferred);
        deferred.into_values().for_each(|work| work(self));
        let folder = lock(&self.0.folder);
        let waiting = self.state().unwritten.clone();
        for (file, unwritten) in waiting {
            let _others_wait = unwritten.base.and_then(|_| folder.lock());
            self.write(&folder, &file);
        }
    }

    /// Whether a write is under way, which may yet have a problem to tell.
    pub fn is_writing(&self) -> bool {
        let due = self.state().flush_due;
        due || self.0.flushing.try_lock().is_err()
    }

    /// Whether the disk has refused a save, and has not taken it since.
    pub fn has_unwritten(&self) -> bool {
        !self.state().refused.is_empty()
    }

    /// What has gone wrong since the last call. Each problem is told once, but a disk that
    /// recovers and fails again is a new one.
    pub fn take_problems(&self) -> Vec<Message> {
        mem::take(&mut self.state().news)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0.state)
    }

    fn report(&self, problem: Message) {
        let mut state = self.state();
        // A folder that can't be written fails for every file, which is one piece of news.
        if !state
            .problems
            .iter()
            .any(|told| *told == problem || is_failure(told) && is_failure(&problem))
        {
            state.problems.push(problem.clone());
            state.news.push(problem);
        }
    }

    fn report_failure(&self, path: &Path, error: &io::Error) {
        self.report(msg!("store-failed", cause = file_error(path, error)));
    }

    fn queue(&self, file: &str, unwritten: Unwritten) {
        self.state().unwritten.insert(file.to_owned(), unwritten);
    }

    fn queue_document<T: Document>(&self, file: &str, document: &T, base: Option<Vec<u8>>) {
        match document::to_bytes(document) {
            Ok(bytes) => self.queue(
                file,
                Unwritten {
                    bytes: Arc::new(bytes),
                    version: Some(T::VERSION),
                    base,
                },
            ),
            // JSON can't hold a path that is not Unicode.
            Err(error) => self.report_failure(Path::new(file), &error.into()),
        }
    }

    /// What the disk held when the updates still queued for a file began.
    fn base(&self, folder: &Folder, file: &str) -> Vec<u8> {
        let queued = self
            .state()
            .unwritten
            .get(file)
            .and_then(|queued| queued.base.clone());
        queued
            .or_else(|| folder.read(file).ok()?)
            .unwrap_or_default()
    }

    fn read(&self, folder: &Folder, file: &str) -> Option<Vec<u8>> {
        if let Some(unwritten) = self.state().unwritten.get(file) {
            return Some(unwritten.bytes.to_vec());
        }
        folder
            .read(file)
            .inspect_err(|error| self.report_failure(&folder.path(file), error))
            .ok()?
    }

    fn read_document<T: Document>(&self, folder: &Folder, file: &str) -> Option<T> {
        document::from_bytes(&self.read(folder, file)?)
            .map_err(|why| self.make_way(folder, file, why))
            .ok()
    }

    /// Deals with a file that can't be used, and returns whether its place is now free.
    fn make_way(&self, folder: &Folder, file: &str, why: Unreadable) -> bool {
        let path = folder.path(file);
        let Unreadable::Damaged(line) = why else {
            self.report(msg!("store-newer", file = path.as_path()));
            return false;
        };
        let aside = folder.set_aside(file);
        match &aside {
            Ok(aside) => self.report(msg!("store-damaged", file = aside.as_path(), line = line)),
            Err(error) => self.report_failure(&path, error),
        }
        aside.is_ok()
    }

    /// Writes a queued file. One that fails stays queued, for reading and for another try.
    fn write(&self, folder: &Folder, file: &str) {
        let Some(unwritten) = self.state().unwritten.get(file).cloned() else {
            return;
        };
        // What is there now is never overwritten unread: it may be a newer version's.
        let written = folder.read(file).and_then(|old| {
            // A failed update is tried again later, when another copy may have added its records.
            if old.is_some() && unwritten.base.is_some() && old != unwritten.base {
                let aside = folder.write_beside(file, &unwritten.bytes)?;
                self.report(msg!("store-unmerged", file = aside.as_path()));
                return Ok(true);
            }
            match old
                .zip(unwritten.version)
                .map(|(old, ours)| document::check_version(&old, ours))
            {
                Some(Err(why)) if !self.make_way(folder, file, why) => Ok(false),
                _ => folder.write(file, &unwritten.bytes).map(|()| true),
            }
        });
        match written {
            Err(error) => {
                self.state().refused.insert(file.to_owned());
                self.report_failure(&folder.path(file), &error);
            }
            Ok(false) => {}
            Ok(true) => {
                let mut state = self.state();
                (state.unwritten).retain(|name, queued| name != file || *queued != unwritten);
                if state.refused.remove(file) && state.refused.is_empty() {
                    state.problems.retain(|problem| !is_failure(problem));
                }
            }
        }
    }
}

/// Sixteen hexadecimal digits that stand for some bytes, the same in every version (FNV-1a).
/// They make a safe document name from a path or a board.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", bytes.iter().fold(0xCBF2_9CE4_8422_2325, mix))
}

/// Whether a problem is the disk's refusal, which can come at any moment.
pub fn is_failure(problem: &Message) -> bool {
    problem.id() == Some("store-failed")
}

fn json(name: &str) -> String {
    format!("{name}.json")
}

/// A panic elsewhere must not stop what can still be saved.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
