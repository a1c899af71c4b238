//! Folders of files. Include it as `#[path] mod files`.

use std::fs;
use std::path::{Path, PathBuf};

/// Every file below a folder, in order.
pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let files = |path: PathBuf| match path.is_dir() {
        true => files_below(&path),
        false => vec![path],
    };
    paths.into_iter().flat_map(files).collect()
}

/// Copies them all into another folder.
pub fn copy_below(folder: &Path, to: &Path) {
    for file in files_below(folder) {
        let copy = to.join(file.strip_prefix(folder).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
}
