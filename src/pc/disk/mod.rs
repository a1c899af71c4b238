//! What the file services reach: one folder, and a journal that spares a replay their effects.

mod folder;

use std::collections::VecDeque;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::civil::DateTime;

use folder::Folder;

/// The most that a journal holds, in bytes. The oldest replies make room.
const JOURNAL_BYTES: usize = 64 << 20;

#[derive(Hash)]
pub(super) enum Request<'a> {
    Describe,
    List,
    /// Makes a file, or empties it.
    Create,
    Read {
        at: u32,
        length: u16,
    },
    /// Writing no bytes sets the length, as in DOS.
    Write {
        at: u32,
        bytes: &'a [u8],
    },
    SetReadOnly(bool),
    SetModified(DateTime),
    /// A file with an alias can still be used by that name, as the only one in its path.
    Remove {
        alias: Option<&'a str>,
    },
    Rename(&'a [String]),
    MakeFolder,
    RemoveFolder,
}

#[derive(Clone)]
pub(super) enum Reply {
    Done,
    Bytes(Vec<u8>),
    Entry(Entry),
    Entries(Vec<Entry>),
}

#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    pub is_folder: bool,
    pub is_read_only: bool,
    pub size: u32,
    pub modified: DateTime,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum DiskError {
    NoFile,
    NoPath,
    Denied,
    Full,
}

#[derive(Clone)]
pub(super) struct Outcome {
    pub reply: Result<Reply, DiskError>,
    /// What the search through long paths and full folders costs.
    pub steps: usize,
}

/// A program's disk. The default has no folder behind it, and refuses everything.
///
/// Clones share the folder. Where the disk is [journalled](Disk::journalled), a clone that repeats
/// the requests of another gets the same replies, and touches no file until it asks something new.
#[derive(Clone, Default)]
pub struct Disk {
    shared: Arc<Mutex<Shared>>,
    /// How many requests this clone has made.
    requests: u64,
}

#[derive(Default)]
struct Shared {
    folder: Option<Folder>,
    journal: Option<Journal>,
}

#[derive(Default)]
struct Journal {
    /// The number of the first request that is kept.
    first: u64,
    /// The hash of each request, and its outcome.
    records: VecDeque<(u64, Outcome)>,
    bytes: usize,
}

fn weight(outcome: &Outcome) -> usize {
    size_of::<(u64, Outcome)>()
        + match &outcome.reply {
            Ok(Reply::Bytes(bytes)) => bytes.len(),
            Ok(Reply::Entries(entries)) => entries
                .iter()
                .map(|entry| size_of::<Entry>() + entry.name.len())
                .sum(),
            _ => 0,
        }
}

impl Journal {
    fn recall(&self, number: u64, hash: u64) -> Option<Outcome> {
        let (known, outcome) = self.records.get(number.checked_sub(self.first)? as usize)?;
        (*known == hash).then(|| outcome.clone())
    }

    /// Whatever was recorded from `number` on belongs to a future that will not come.
    fn record(&mut self, number: u64, hash: u64, outcome: Outcome) {
        let kept = number
            .checked_sub(self.first)
            .filter(|&kept| kept <= self.records.len() as u64)
            .unwrap_or(0);
        self.bytes -= self
            .records
            .drain(kept as usize..)
            .map(|(_, outcome)| weight(&outcome))
            .sum::<usize>();
        self.first = number - kept;
        self.bytes += weight(&outcome);
        self.records.push_back((hash, outcome));
        while self.bytes > JOURNAL_BYTES
            && let Some((_, oldest)) = self.records.pop_front()
        {
            self.bytes -= weight(&oldest);
            self.first += 1;
        }
    }
}

impl Disk {
    /// How many bytes a program may add, unless it is told otherwise.
    pub const DEFAULT_ROOM: u64 = 256 << 20;

    /// The folder at `path` and all below it. A program that adds more than `room` bytes is stopped.
    pub fn in_folder(path: &Path, room: u64) -> io::Result<Self> {
        let shared = Shared {
            folder: Some(Folder::open(path, room)?),
            journal: None,
        };
        Ok(Self {
            shared: Arc::new(Mutex::new(shared)),
            requests: 0,
        })
    }

    /// The same disk, keeping a journal from now on.
    pub fn journalled(self) -> Self {
        self.lock().journal.get_or_insert_default();
        self
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn serve(&mut self, path: &[String], request: Request) -> Outcome {
        let number = self.requests;
        self.requests += 1;
        let Shared { folder, journal } = &mut *self.lock();
        let mut perform = || match folder {
            Some(folder) => folder.serve(path, &request),
            None => Outcome {
                reply: Err(DiskError::Denied),
                steps: 0,
            },
        };
        let Some(journal) = journal else {
            return perform();
        };
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one((path, &request));
        journal.recall(number, hash).unwrap_or_else(|| {
            let outcome = perform();
            journal.record(number, hash, outcome.clone());
            outcome
        })
    }
}
