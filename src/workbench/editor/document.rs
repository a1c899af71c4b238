//! A source with its file.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::draft::{Draft, Slot};
use super::{Buffer, Format};
use crate::asm::SOURCE_LIMIT;
use crate::msg;
use crate::store::{Store, fingerprint, write_atomically};
use crate::text::{Message, file_error, read_file};

/// Why a source was not saved.
pub enum Refusal {
    /// Another program has changed the file.
    ChangedOutside,
    /// The file has bytes that the editor could not read, and would drop.
    Garbled,
    /// Its encoding can't keep this character.
    Lacks(char),
    Failed(Message),
}

/// A file as it was last read or written.
struct Saved {
    text: Arc<str>,
    format: Format,
    /// The fingerprint of its bytes.
    base: String,
    is_garbled: bool,
}

impl Saved {
    fn of(bytes: &[u8]) -> Self {
        let (text, format) = Format::read(bytes);
        Self {
            is_garbled: text.contains(char::REPLACEMENT_CHARACTER)
                && format.write(&text).as_deref() != Ok(bytes),
            text: text.into(),
            format,
            base: fingerprint(bytes),
        }
    }
}

/// The source in the editor.
pub struct Document {
    pub buffer: Buffer,
    /// Its file, or the name to suggest for one.
    path: PathBuf,
    is_on_disk: bool,
    saved: Saved,
    draft: Slot,
    /// The revision that the draft holds.
    drafted: u64,
}

impl Document {
    /// A source that has no file yet.
    pub fn unsaved(name: &Path, text: &str, store: &Store) -> Self {
        Self::new(name.into(), false, text.as_bytes(), store)
    }

    pub fn open(path: &Path, store: &Store) -> Result<Self, Message> {
        let bytes = read_file(path, SOURCE_LIMIT)?;
        let path = path.canonicalize().unwrap_or(path.into());
        Ok(Self::new(path, true, &bytes, store))
    }

    /// Takes up the latest draft, if there is one, as a change that can be undone.
    fn new(path: PathBuf, is_on_disk: bool, bytes: &[u8], store: &Store) -> Self {
        let mut saved = Saved::of(bytes);
        let mut buffer = Buffer::new(saved.text.to_string());
        let draft = match Slot::take_latest(&path, &saved.text, store) {
            Some((slot, Draft { text, base })) => {
                buffer.reload(text);
                saved.base = base;
                slot
            }
            None => Slot::empty(&path),
        };
        Self {
            drafted: buffer.revision(),
            buffer,
            path,
            is_on_disk,
            saved,
            draft,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_on_disk(&self) -> bool {
        self.is_on_disk
    }

    pub fn format(&self) -> Format {
        self.saved.format
    }

    pub fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default();
        name.to_string_lossy().into()
    }

    pub fn is_modified(&self) -> bool {
        *self.buffer.text() != *self.saved.text
    }

    /// Brings the draft up to date, if the text has changed.
    pub fn keep_draft(&mut self, store: &Store) {
        if self.drafted != self.buffer.revision() {
            self.write_draft(store);
        }
    }

    /// Writes the draft in any case: another window may have taken it over, and discarded it.
    pub fn write_draft(&mut self, store: &Store) {
        let draft = self.is_modified().then(|| Draft {
            text: self.buffer.text().into(),
            base: self.saved.base.clone(),
        });
        self.draft.put(draft, Arc::clone(&self.saved.text), store);
        self.drafted = self.buffer.revision();
    }

    /// Goes back to the saved text.
    pub fn discard_changes(&mut self, store: &Store) {
        self.buffer.reload(self.saved.text.to_string());
        self.keep_draft(store);
    }

    /// Whether the file now holds something other than what was last read or written.
    pub fn is_changed_outside(&self) -> bool {
        self.is_on_disk
            && self.path.is_file()
            && !read_file(&self.path, SOURCE_LIMIT)
                .is_ok_and(|bytes| fingerprint(&bytes) == self.saved.base)
    }

    /// Reads the file again, as a change that can be undone.
    pub fn reload(&mut self) -> Result<(), Message> {
        self.saved = Saved::of(&read_file(&self.path, SOURCE_LIMIT)?);
        self.buffer.reload(self.saved.text.to_string());
        Ok(())
    }

    /// Writes it to its own file, or to one that the user has agreed to replace.
    pub fn save(
        &mut self,
        to: Option<&Path>,
        format: Format,
        store: &Store,
    ) -> Result<(), Refusal> {
        let path = match to {
            Some(path) => path,
            None if self.is_changed_outside() => return Err(Refusal::ChangedOutside),
            None if self.saved.is_garbled => return Err(Refusal::Garbled),
            None => &self.path,
        };
        let bytes = format.write(self.buffer.text()).map_err(Refusal::Lacks)?;
        // It could never be opened again.
        if bytes.len() as u64 > SOURCE_LIMIT {
            return Err(Refusal::Failed(too_large()));
        }
        let failure = |error| Refusal::Failed(file_error(path, &error));
        // An atomic write would replace a read-only file too.
        let is_read_only = |file: std::fs::Metadata| file.permissions().readonly();
        if path.metadata().is_ok_and(is_read_only) {
            return Err(failure(ErrorKind::PermissionDenied.into()));
        }
        // The largest source is saved within a frame only if it is hashed while the disk works.
        let (written, base) =
            rayon::join(|| write_atomically(path, &bytes), || fingerprint(&bytes));
        written.map_err(failure)?;
        let path = path.canonicalize().unwrap_or(path.into());
        self.saved = Saved {
            text: self.buffer.text().into(),
            format,
            base,
            is_garbled: false,
        };
        self.write_draft(store);
        if path != self.path {
            self.draft = Slot::empty(&path);
        }
        (self.path, self.is_on_disk) = (path, true);
        Ok(())
    }
}

/// Says how large a source can be.
pub fn too_large() -> Message {
    msg!("workbench-too-large", kib = SOURCE_LIMIT / 1024)
}
