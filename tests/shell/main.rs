//! What the games share: the canvas, widgets, menus, settings, storage and catalogues.

#[path = "../common/mod.rs"]
pub mod common;

mod canvas;
mod catalogues;
mod command_line;
mod confinement;
mod layers;
mod menus;
mod released;
mod storage;
mod tour;
mod widgets;

use std::fs;
use std::path::{Path, PathBuf};

/// Every file below a folder, in order.
fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let files = |path: PathBuf| match path.is_dir() {
        true => files_below(&path),
        false => vec![path],
    };
    paths.into_iter().flat_map(files).collect()
}

/// Every file below a folder of the project with this extension, and its text.
fn sources(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let found: Vec<_> = files_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .into_iter()
        .filter(|path| path.extension().is_some_and(|its| its == extension))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect();
    assert!(!found.is_empty());
    found
}
