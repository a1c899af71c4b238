//! One run of the program, from a seed.

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use fastrand::Rng;
use int10::app::{App, MainMenu};
use int10::audio::Audio;
use int10::host::headless::perform;
use int10::input::script::Step;
use int10::store::Store;
use int10::text::Lang;
use int10::ui::{Confinement, Context, Environment};

use crate::census::Census;
use crate::files::copy_below;
use crate::{moves, starts};

const LONG: u64 = 20_000;

pub struct Sitting {
    /// How many steps it has, unless the monkey quits.
    pub length: u64,
    app: App,
    random: Rng,
    /// The steps that are chosen already, the next last.
    planned: Vec<Step>,
}

impl Sitting {
    /// Empties the scratch folder first, so that a seed means the same whatever came before.
    pub fn begin(seed: u64, scratch: &Path) -> Self {
        let mut random = Rng::with_seed(seed);
        let [root, data] = ["files", "data"].map(|name| scratch.canonicalize().unwrap().join(name));
        env::set_current_dir(scratch).unwrap();
        for folder in [&root, &data] {
            fs::remove_dir_all(folder).ok();
        }
        let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0");
        copy_below(&released.join("files"), &root);
        // A program that has no file of its own has this folder as its disk.
        env::set_current_dir(&root).unwrap();
        let all = [starts::SEASONED, starts::FRESH].concat();
        let choice = seed as usize % all.len();
        let (open, steps) = all[choice];
        if choice < starts::SEASONED.len() {
            copy_below(&released.join("data"), &data);
            // These name a source outside the scratch folder.
            fs::remove_dir_all(data.join("workbench")).unwrap();
        }
        let mut context = Context::new(Environment {
            store: Store::new(data),
            audio: Audio::silent(),
            lang: Some(Lang::ALL[random.usize(..2)]),
            seed,
            started: jiff::civil::date(2001, 2, 3).into(),
            scripted: true,
            system_clipboard: false,
            folder: root.clone(),
        });
        context.confine(Confinement {
            root,
            longest_search: Duration::from_millis(random.u64(5..=20)),
        });
        context.open(MainMenu::default());
        open(&mut context);
        let mut app = App::new(context);
        app.set_graphical(random.u8(..5) > 0);
        app.advance(Duration::ZERO);
        starts::play(&mut app, steps);
        Self {
            // Most are short, to stay near their start. A few are long, for memory to grow in.
            length: match random.u8(..200) {
                0 => LONG,
                1..30 => 1500,
                _ => 200,
            },
            app,
            random,
            planned: Vec::new(),
        }
    }

    /// Sends one key, click, drag or wait. Returns whether the program is still running.
    pub fn step(&mut self, census: &mut Census) -> bool {
        let screen = self.app.present();
        if self.planned.is_empty() {
            self.planned = moves::choose(&mut self.random, screen);
            self.planned.reverse();
        }
        census.note(&self.app);
        let step = self.planned.pop().unwrap();
        let step = self.instead_of_quitting(&step).map_or(step, moves::key);
        perform(&mut self.app, &step).unwrap();
        !self.app.is_finished()
    }

    pub fn is_at_main_menu(&self) -> bool {
        self.app.top_screen().unwrap().ends_with("::MainMenu")
    }

    /// In a long sitting, a key to press in place of a step that might end the program.
    fn instead_of_quitting(&mut self, step: &Step) -> Option<&'static str> {
        if self.length < LONG {
            return None;
        }
        let (top, text) = (self.app.top_screen()?, self.app.present().text());
        let quits = |key: &str| text.contains(key) || *step == moves::key(key);
        match top.rsplit("::").next()? {
            "MainMenu" => self.random.choice(["1", "2", "3", "4", "5"]),
            "Menu" => self.random.choice(["1", "2", "5", "6", "Esc"]),
            _ => ["Ctrl+Q", "Ctrl+V", "Alt+X"]
                .into_iter()
                .any(quits)
                .then_some("Esc"),
        }
    }

    pub fn end(mut self) {
        self.app.quit();
    }
}

impl Drop for Sitting {
    /// So that no write is still under way when the folder is emptied.
    fn drop(&mut self) {
        self.app.context().store.flush();
    }
}
