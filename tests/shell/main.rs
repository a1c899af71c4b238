//! What the games share: the canvas, widgets, menus, settings, storage and catalogues.

#[path = "../common/mod.rs"]
pub mod common;
#[path = "../common/files.rs"]
mod files;

mod canvas;
mod catalogues;
mod command_line;
mod confinement;
mod layers;
mod menus;
mod mishaps;
mod released;
mod storage;
mod tour;
mod widgets;

use std::fs;
use std::path::{Path, PathBuf};

use files::files_below;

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
