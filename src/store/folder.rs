use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;

/// How long to wait for another copy, which may have been suspended while it held the lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// The files of the data folder.
pub(super) struct Folder(PathBuf);

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.join(file)
    }

    pub fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.path(file)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    pub fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        write_atomically(&path, bytes)
    }

    /// Renames a file to the first free `FILE.damaged-N`.
    pub fn set_aside(&self, file: &str) -> io::Result<PathBuf> {
        let aside = self.free_path(file, "damaged")?;
        fs::rename(self.path(file), &aside)?;
        Ok(aside)
    }

    /// Writes what can't go into a file to the first free `FILE.unmerged-N`.
    pub fn write_beside(&self, file: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        let aside = self.free_path(file, "unmerged")?;
        write_atomically(&aside, bytes)?;
        Ok(aside)
    }

    fn free_path(&self, file: &str, label: &str) -> io::Result<PathBuf> {
        let mut paths = (1..=u32::MAX).map(|n| self.path(&format!("{file}.{label}-{n}")));
        (paths.find(|path| !path.exists())).ok_or(ErrorKind::AlreadyExists.into())
    }

    /// Keeps other copies out until the result is dropped. Where the lock can't be had, writing
    /// without it loses less than not writing.
    pub fn lock(&self) -> Option<File> {
        fs::create_dir_all(&self.0).ok()?;
        let file = File::create(self.path(".lock")).ok()?;
        let start = Instant::now();
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock))
            && start.elapsed() < LOCK_PATIENCE
        {
            thread::sleep(Duration::from_millis(1));
        }
        Some(file)
    }
}

/// Writes a file so that, whatever happens, it holds either all the old bytes or all the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device such as /dev/null is written to, and a link is written through; neither is replaced.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
