//! The parsers that only a screen can reach.

use std::fs;
use std::time::Duration;

use int10::app::{App, MainMenu};
use int10::audio::Audio;
use int10::games::hanoi::screen::{self as hanoi, Request};
use int10::games::{gomoku, sokoban};
use int10::host::headless::perform;
use int10::input::script::Step;
use int10::input::{Code, Key};
use int10::lab;
use int10::store::Store;
use int10::text::Lang;
use int10::ui::{Confinement, Context, Environment, Screen};
use int10::workbench::Workbench;

use crate::SCRATCH;

/// A file of the data folder, what opens the screen that reads it, and keys that use what it read.
pub type Save = (&'static str, fn(&mut Context), &'static str);

const LEVEL: &str = "sokoban/games/built-in-9eee4c0249ee8d9e.json";

#[rustfmt::skip]
pub const SAVES: &[Save] = &[
    ("settings.json", |_| {}, "6 Down Right"),
    ("hanoi/3-pegs-5-disks.json", |context| open_hanoi(context, Some(5), false), "R H Home U U U"),
    ("hanoi/demo.json", |context| open_hanoi(context, None, true), "Left Right End T"),
    ("hanoi/preferences.json", hanoi::open, "+ A C"),
    ("gomoku/preferences.json", gomoku::open, "Enter N"),
    ("gomoku/beginner.json", gomoku::open, "V Left Esc U Enter"),
    ("gomoku/honours.json", gomoku::open, "F Left Esc Enter Alt+M G Y"),
    (LEVEL, |context| sokoban::open_level(context, None, Some(2)).unwrap(), "R Up U U U U"),
    ("sokoban/solutions.json", |context| sokoban::open_level(context, None, Some(0)).unwrap(), "B"),
    ("sokoban/drafts.json", sokoban::open, "6 Enter Space 8"),
    ("lab/desk.json", lab::open, "Alt+2 Ctrl+Z Ctrl+Z Ctrl+Y Alt+1 Enter"),
];

fn open_hanoi(context: &mut Context, disks: Option<u8>, demo: bool) {
    let mut request = Request::default();
    (request.disks, request.demo) = (disks, demo);
    hanoi::open_with(context, request);
}

/// A confined context, on a data folder that holds only these files.
fn context(files: &[(&str, &[u8])]) -> Context {
    let data = SCRATCH.join("data");
    fs::remove_dir_all(&data).ok();
    for (name, bytes) in files {
        fs::create_dir_all(data.join(name).parent().unwrap()).unwrap();
        fs::write(data.join(name), bytes).unwrap();
    }
    let mut context = Context::new(Environment {
        store: Store::new(data),
        audio: Audio::silent(),
        lang: Some(Lang::English),
        seed: 0,
        started: jiff::civil::date(2001, 2, 3).into(),
        scripted: true,
        system_clipboard: false,
        folder: SCRATCH.clone(),
    });
    context.confine(Confinement {
        root: SCRATCH.clone(),
        longest_search: Duration::from_millis(1),
    });
    context.open(MainMenu::default());
    context
}

/// Presses keys, and returns the first screen and the last.
fn play(context: Context, keys: &str) -> [String; 2] {
    let mut app = App::new(context);
    app.advance(Duration::ZERO);
    let first = app.present().text();
    for name in keys.split_whitespace() {
        let key = Key::parse(name).unwrap();
        perform(&mut app, &Step::Input(vec![key.into()])).unwrap();
    }
    perform(&mut app, &Step::Wait(Duration::from_millis(20))).unwrap();
    let last = app.present().text();
    app.quit();
    [first, last]
}

/// The first byte chooses the file.
pub fn saves(bytes: &[u8]) -> bool {
    let Some((&choice, saved)) = bytes.split_first() else {
        return false;
    };
    let (file, open, keys) = SAVES[usize::from(choice) % SAVES.len()];
    let mut context = context(&[(file, saved)]);
    open(&mut context);
    !play(context, keys)[0].contains("damaged")
}

/// The number of a move, as typed in Hanoi's demo.
pub fn jump(bytes: &[u8]) -> bool {
    let mut context = context(&[]);
    open_hanoi(&mut context, Some(64), true);
    context.copy(String::from_utf8_lossy(bytes).into());
    !play(context, "J Shift+Ins Enter")[1].contains("Cancel")
}

/// DEBUG's commands. The keys go straight to the screen, which saves drawing it after each.
pub fn prompt(bytes: &[u8]) -> bool {
    let mut context = context(&[]);
    let mut workbench = Workbench::at_prompt(&mut context);
    for character in String::from_utf8_lossy(bytes).chars() {
        let key = match character {
            '\n' => Key::new(Code::Enter),
            _ => Key::from(character),
        };
        workbench.input(key.into(), &mut context);
    }
    context.open(workbench);
    play(context, "")[1].contains("\n-")
}
