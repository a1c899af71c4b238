//! Plays the scripts of `tests/tour`, which visit every screen and dialog, in both languages.
//!
//! A script's first line is `#` and the command's arguments. It runs in an empty folder, with a copy of
//! `tests/tour/files`. With `TOUR_PICTURES=DIR`, the pictures go to `DIR/en` and `DIR/zh`.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::common::run;
use crate::files::{copy_below, files_below};

const TOUR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tour");

/// What went wrong, if anything.
fn play(path: &Path, lang: &str) -> Option<String> {
    let folder = TempDir::new().unwrap();
    copy_below(&Path::new(TOUR).join("files"), folder.path());
    let text = fs::read_to_string(path).unwrap();
    let arguments = text.lines().next().unwrap().strip_prefix('#').unwrap();
    let pictures = std::env::var_os("TOUR_PICTURES").map(|to| Path::new(&to).join(lang));
    let step = |line: &str| match (line.strip_prefix("screen "), &pictures) {
        (Some(name), Some(to)) => {
            fs::create_dir_all(to).unwrap();
            format!(
                "screen {}\n",
                to.canonicalize().unwrap().join(name).display()
            )
        }
        // Text is far quicker to make.
        (Some(_), None) => "screen -\n".into(),
        (None, _) => format!("{line}\n"),
    };
    let mut command = Command::new(env!("CARGO_BIN_EXE_int10"));
    command
        .current_dir(folder.path())
        .args(["--lang", lang, "--backend", "headless"])
        .args(["--data-dir", ".data", "--script", "-"])
        .args(arguments.split_whitespace());
    let output = run(&mut command, &text.lines().map(step).collect::<String>());
    // An unoptimised build names there any text that overflows.
    let errors = String::from_utf8_lossy(&output.stderr);
    let failed =
        ["drawing fault", "panicked", "int10: -:", "error: "].map(|sign| errors.contains(sign));
    let unseen = pictures.is_none() && output.stdout.is_empty();
    (failed.contains(&true) || unseen).then(|| format!("{} in {lang}:\n{errors}", path.display()))
}

fn play_all(lang: &str) {
    let mut scripts = files_below(Path::new(TOUR));
    scripts.retain(|path| path.parent() == Some(Path::new(TOUR)));
    scripts.retain(|path| path.extension().is_some_and(|its| its == "txt"));
    assert!(!scripts.is_empty());
    let faults: String = scripts.iter().filter_map(|path| play(path, lang)).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn in_english() {
    play_all("en");
}

#[test]
fn in_chinese() {
    play_all("zh");
}
