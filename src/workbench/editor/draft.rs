//! Unsaved text, kept in the store until it is saved or discarded.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use crate::store::{self, Store, fingerprint};

const FOLDER: &str = "workbench/drafts";

/// One window's unsaved text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub text: String,
    /// The fingerprint of the file that was changed.
    pub base: String,
}

/// The drafts of one source, the latest last.
#[derive(Default, Serialize, Deserialize)]
struct Drafts {
    #[serde(default)]
    drafts: Vec<Draft>,
    /// The source's path, so that they can be found when its file is gone.
    #[serde(default)]
    source: String,
}

impl store::Document for Drafts {}

fn name_for(source: &Path) -> String {
    let bytes = source.as_os_str().as_encoded_bytes();
    format!("{FOLDER}/{}", fingerprint(bytes))
}

/// The sources that have drafts, in order.
pub fn drafted_sources(store: &Store) -> Vec<PathBuf> {
    store.flush();
    let files = store.path(FOLDER).read_dir().into_iter().flatten();
    let source_of = |file: PathBuf| {
        let name = format!("{FOLDER}/{}", file.file_stem()?.to_str()?);
        let Drafts { drafts, source } = store.peek(&name)?;
        (!drafts.is_empty() && name_for(source.as_ref()) == name).then(|| source.into())
    };
    let mut sources: Vec<PathBuf> = files
        .filter_map(|file| source_of(file.ok()?.path()))
        .collect();
    sources.sort();
    sources
}

/// One window's place among the drafts of a source. It leaves those of other windows alone.
pub struct Slot {
    source: PathBuf,
    /// What it holds, as far as the background has got.
    held: Arc<Mutex<Option<Draft>>>,
}

impl Slot {
    pub fn empty(source: &Path) -> Self {
        Self {
            source: source.into(),
            held: Arc::default(),
        }
    }

    /// Takes over the latest draft that differs from the saved text, if there is one.
    pub fn take_latest(source: &Path, saved: &str, store: &Store) -> Option<(Self, Draft)> {
        store.flush();
        let Drafts { drafts, .. } = store.load(&name_for(source))?;
        let draft = drafts.into_iter().rfind(|draft| draft.text != saved)?;
        let held = Arc::new(Mutex::new(Some(draft.clone())));
        let source = source.into();
        Some((Self { source, held }, draft))
    }

    /// Replaces its draft, in the background. Any that only repeats the saved text goes too.
    pub fn put(&self, new: Option<Draft>, saved: Arc<str>, store: &Store) {
        let (name, held) = (name_for(&self.source), Arc::clone(&self.held));
        let source = self.source.to_string_lossy().into_owned();
        store.defer(&name.clone(), move |store| {
            let mut held = held.lock().unwrap_or_else(PoisonError::into_inner);
            let old = std::mem::replace(&mut *held, new.clone());
            store.update(&name, |all: &mut Drafts| {
                all.drafts
                    .retain(|draft| Some(draft) != old.as_ref() && *draft.text != *saved);
                all.drafts.extend(new);
                all.source = source;
            });
        });
    }
}
