//! A folder of the host, as the only disk that a program has.

use std::collections::HashMap;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, File, Metadata, OpenOptions};

use super::{DiskError, Entry, Outcome, Reply, Request};

/// What a new file or folder counts for against the limit.
const CLUSTER: u64 = 4096;
/// What it costs in steps to look at one name, in a path or in a folder.
const NAME_STEPS: usize = 100;

pub struct Folder {
    /// It refuses every path and link that leads out.
    root: Dir,
    /// How many more bytes the program may add.
    room: u64,
    /// Files that were deleted while open, by their aliases.
    deleted: HashMap<PathBuf, File>,
    /// The names that the request under way has looked at.
    names_seen: usize,
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NoFile,
            ErrorKind::NotADirectory => Self::NoPath,
            _ => Self::Denied,
        }
    }
}

fn entry(name: String, metadata: &Metadata) -> Entry {
    let modified = metadata
        .modified()
        .ok()
        .and_then(|time| jiff::ZonedDateTime::try_from(time.into_std()).ok());
    Entry {
        name,
        is_folder: metadata.is_dir(),
        is_read_only: metadata.permissions().readonly(),
        size: metadata.len().try_into().unwrap_or(u32::MAX),
        modified: modified.map(|time| time.datetime()).unwrap_or_default(),
    }
}

impl Folder {
    pub fn open(path: &Path, room: u64) -> io::Result<Self> {
        Ok(Self {
            root: Dir::open_ambient_dir(path, cap_std::ambient_authority())?,
            room,
            deleted: HashMap::new(),
            names_seen: 0,
        })
    }

    fn names_in(&mut self, folder: &Path) -> Result<Vec<String>, DiskError> {
        let entries = self.root.read_dir(folder).map_err(|_| DiskError::NoPath)?;
        let mut names: Vec<_> = entries
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .collect();
        names.sort();
        self.names_seen += names.len();
        Ok(names)
    }

    /// Each name as the host spells it, where one exists that differs in case alone.
    fn resolve(&mut self, names: &[String]) -> Result<PathBuf, DiskError> {
        let mut path = PathBuf::from(".");
        for (depth, name) in names.iter().enumerate() {
            self.names_seen += depth;
            if self.root.symlink_metadata(path.join(name)).is_ok() {
                path.push(name);
            } else {
                let upper = name.to_uppercase();
                let known = self
                    .names_in(&path)?
                    .into_iter()
                    .find(|known| known.to_uppercase() == upper);
                path.push(known.as_ref().unwrap_or(name));
            }
        }
        Ok(path)
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.deleted
            .get(path)
            .map_or_else(|| self.root.metadata(path), File::metadata)
    }

    /// Deletes a file. One with an alias takes up room until another gets that alias.
    fn remove(&mut self, path: &Path, alias: Option<&str>) -> Result<(), DiskError> {
        let file = self.file(path, true, 0)?;
        let mut freed = self.root.symlink_metadata(path)?.len();
        // Some versions of Windows keep an open file's name taken, so it first gets one of no use.
        let aside = PathBuf::from(format!("int10-deleted-{:016x}", fastrand::u64(..)));
        let is_aside = alias.is_some() && self.root.rename(path, &self.root, &aside).is_ok();
        self.root
            .remove_file(if is_aside { &aside } else { path })?;
        if let Some(alias) = alias {
            let older = self.deleted.insert(Path::new(".").join(alias), file);
            freed = older
                .and_then(|file| file.metadata().ok())
                .map_or(0, |metadata| metadata.len());
        }
        self.room = self.room.saturating_add(freed + CLUSTER);
        Ok(())
    }

    /// Opens a plain file. A pipe or a device could block for ever.
    fn file(&self, path: &Path, write: bool, at: u32) -> Result<File, DiskError> {
        let metadata = self.metadata(path)?;
        if !metadata.is_file() || write && metadata.permissions().readonly() {
            return Err(DiskError::Denied);
        }
        let mut file = match self.deleted.get(path) {
            Some(file) => file.try_clone()?,
            None => self
                .root
                .open_with(path, OpenOptions::new().read(true).write(write))?,
        };
        file.seek(SeekFrom::Start(at.into()))?;
        Ok(file)
    }

    fn spend(&mut self, bytes: u64) -> Result<(), DiskError> {
        self.room = self.room.checked_sub(bytes).ok_or(DiskError::Full)?;
        Ok(())
    }

    /// Sets a file's length. What it gives up is room again.
    fn resize(&mut self, file: &File, length: u64) -> Result<(), DiskError> {
        self.room = self.room.saturating_add(file.metadata()?.len());
        self.spend(length)?;
        Ok(file.set_len(length)?)
    }

    pub fn serve(&mut self, names: &[String], request: &Request) -> Outcome {
        Outcome {
            reply: self.reply(names, request),
            steps: NAME_STEPS * std::mem::take(&mut self.names_seen),
        }
    }

    fn reply(&mut self, names: &[String], request: &Request) -> Result<Reply, DiskError> {
        let path = &self.resolve(names)?;
        match *request {
            Request::Describe => {
                return Ok(Reply::Entry(entry(String::new(), &self.metadata(path)?)));
            }
            Request::List => {
                let names = self.names_in(path)?;
                let describe = |name: String| {
                    self.root
                        .metadata(path.join(&name))
                        .ok()
                        .map(|metadata| entry(name, &metadata))
                };
                return Ok(Reply::Entries(
                    names.into_iter().filter_map(describe).collect(),
                ));
            }
            Request::Read { at, length } => {
                let mut bytes = Vec::new();
                self.file(path, false, at)?
                    .take(length.into())
                    .read_to_end(&mut bytes)?;
                return Ok(Reply::Bytes(bytes));
            }
            Request::Create if self.root.exists(path) => {
                self.resize(&self.file(path, true, 0)?, 0)?
            }
            Request::Create => {
                self.spend(CLUSTER)?;
                self.root.create(path)?;
            }
            Request::Write { at, bytes } => {
                let mut file = self.file(path, true, at)?;
                let end = u64::from(at) + bytes.len() as u64;
                if bytes.is_empty() || end > file.metadata()?.len() {
                    self.resize(&file, end)?;
                }
                file.write_all(bytes)?;
            }
            Request::SetReadOnly(on) => {
                let mut permissions = self.file(path, false, 0)?.metadata()?.permissions();
                if on != permissions.readonly() {
                    set_read_only(&mut permissions, on);
                    self.root.set_permissions(path, permissions)?;
                }
            }
            Request::SetModified(when) => {
                let when = jiff::tz::TimeZone::system()
                    .to_timestamp(when)
                    .map_err(|_| DiskError::Denied)?;
                self.file(path, true, 0)?
                    .into_std()
                    .set_modified(when.try_into().map_err(|_| DiskError::Denied)?)?;
            }
            Request::Remove { alias } => self.remove(path, alias)?,
            Request::Rename(new_names) => {
                let new = self.resolve(new_names)?;
                // As in DOS, a folder can't be moved, and so they can't be piled up without end.
                let moves_folder = new.parent() != path.parent() && self.root.is_dir(path);
                if moves_folder || self.root.symlink_metadata(&new).is_ok() {
                    return Err(DiskError::Denied);
                }
                self.root.rename(path, &self.root, new)?;
            }
            Request::MakeFolder => {
                self.spend(CLUSTER)?;
                self.root.create_dir(path)?;
            }
            Request::RemoveFolder => self.root.remove_dir(path)?,
        }
        Ok(Reply::Done)
    }
}

fn set_read_only(permissions: &mut cap_std::fs::Permissions, on: bool) {
    // On Unix, clearing the flag would let everyone write.
    #[cfg(unix)]
    if !on {
        use cap_std::fs::PermissionsExt;
        return permissions.set_mode(permissions.mode() | 0o200);
    }
    permissions.set_readonly(on);
}
