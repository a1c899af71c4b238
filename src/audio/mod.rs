//! Tunes, effects and the PC speaker, played through rodio.
//!
//! No call here waits for a device or a file, and none fails: what goes wrong is kept for
//! [`Audio::take_problem`], and the program carries on in silence.

mod desk;
mod device;
mod file;
mod notation;
mod synth;

use crate::text::Message;
use desk::{SharedDesk, Track};
use device::Device;
use notation::Sheet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, LazyLock};
use synth::Performance;

/// A built-in piece of background music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// "Power On".
    Menu,
    /// "Sixty-Four Disks".
    Hanoi,
    /// "Stones by the River".
    Gomoku,
    /// "Night Shift".
    Sokoban,
}

impl Tune {
    fn notation(self) -> &'static str {
        match self {
            Tune::Menu => include_str!("../../sounds/menu.txt"),
            Tune::Hanoi => include_str!("../../sounds/hanoi.txt"),
            Tune::Gomoku => include_str!("../../sounds/gomoku.txt"),
            Tune::Sokoban => include_str!("../../sounds/sokoban.txt"),
        }
    }

    fn track(self) -> Track {
        let score = Sheet::read(self.notation()).tune();
        let performance = Performance::new(score.expect("a built-in tune"), true);
        // Four voices at full level would leave no room for the effects.
        Box::new(performance.map(|sample| [sample * 0.6; 2]))
    }
}

/// Says what is wrong in a tune written as those of `sounds/` are.
pub fn check_notation(text: &str) -> Result<(), String> {
    Sheet::read(text).tune().map(drop)
}

/// A short sound. Each is the section of `sounds/effects.txt` with its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// A choice in a menu or dialog.
    Select,
    /// A footstep.
    Step,
    /// A piece is picked up.
    Lift,
    /// A piece is put down.
    Place,
    /// A crate slides.
    Push,
    /// A crate reaches a goal.
    Goal,
    /// A move is taken back.
    Undo,
    /// Something is not allowed.
    Error,
    /// The game is won.
    Win,
    /// The game is lost.
    Lose,
    /// The BEL character.
    Bell,
}

impl Effect {
    fn performance(self) -> Performance {
        static SHEET: LazyLock<Sheet> =
            LazyLock::new(|| Sheet::read(include_str!("../../sounds/effects.txt")));
        let score = SHEET.score(&format!("{self:?}").to_lowercase());
        Performance::new(score.expect("a built-in effect"), false)
    }
}

/// What plays in the background.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Music {
    /// A built-in tune.
    Tune(Tune),
    /// The player's own WAV, OGG, MP3 or FLAC file.
    File(PathBuf),
}

/// The program's sound. It stops when this is dropped.
pub struct Audio {
    /// `None` when silent.
    desk: Option<SharedDesk>,
    _device: Option<Device>,
    music: Option<Music>,
    reporter: Sender<Message>,
    problems: Receiver<Message>,
    /// Shared with every [`Opening`] that is not done.
    busy: Arc<()>,
}

impl Audio {
    /// Sound that goes nowhere: it touches no device and no file.
    pub fn silent() -> Self {
        let (reporter, problems) = channel();
        Self {
            desk: None,
            _device: None,
            music: None,
            reporter,
            problems,
            busy: Arc::default(),
        }
    }

    /// Sound on the default device, which is opened in the background.
    #[expect(clippy::new_without_default, reason = "it opens a device")]
    pub fn new() -> Self {
        let (mut audio, desk) = Self::with_desk();
        audio._device = Some(Device::start(desk, audio.opening()));
        audio
    }

    /// Sound into a mixer of the caller's, to be recorded or examined.
    pub fn on_mixer(mixer: &rodio::mixer::Mixer) -> Self {
        let (audio, desk) = Self::with_desk();
        mixer.add(desk.output());
        audio
    }

    fn with_desk() -> (Self, SharedDesk) {
        let desk = SharedDesk::default();
        let mut audio = Self::silent();
        audio.desk = Some(desk.clone());
        audio.set_volumes(1.0, 1.0);
        (audio, desk)
    }

    /// Loops this music from its start, unless it is playing already. `None` is silence.
    pub fn set_music(&mut self, music: Option<Music>) {
        if let Some(desk) = &self.desk
            && music != self.music
        {
            let track = music.clone().map(|music| match music {
                Music::Tune(tune) => tune.track(),
                Music::File(path) => file::track(path, self.opening()),
            });
            desk.lock().cue(track);
            self.music = music;
        }
    }

    /// Sets both volumes, from 0 to 1. The speaker counts as an effect.
    pub fn set_volumes(&mut self, music: f32, effects: f32) {
        if let Some(desk) = &self.desk {
            desk.lock().set_volumes(music, effects);
        }
    }

    /// Plays an effect over whatever is sounding.
    pub fn play(&mut self, effect: Effect) {
        if let Some(desk) = &self.desk {
            let performance = effect.performance();
            desk.lock().add_effect(performance);
        }
    }

    /// Holds a tone until the next call. `None` is silence.
    pub fn set_speaker(&mut self, hertz: Option<f32>) {
        if let Some(desk) = &self.desk {
            desk.lock().speaker.set(hertz);
        }
    }

    /// The oldest problem that has not been told to the player yet.
    pub fn take_problem(&mut self) -> Option<Message> {
        self.problems.try_recv().ok()
    }

    /// Whether a device or a file is still being opened, so that a problem may soon follow.
    /// Once this is false, the problem is there to be taken.
    pub fn is_starting(&self) -> bool {
        Arc::strong_count(&self.busy) > 1
    }

    fn opening(&self) -> Opening {
        Opening {
            reporter: self.reporter.clone(),
            busy: Some(self.busy.clone()),
        }
    }
}

/// How a thread that opens a device or a file tells [`Audio`] of its fortunes.
struct Opening {
    reporter: Sender<Message>,
    busy: Option<Arc<()>>,
}

impl Opening {
    fn done(&mut self) {
        self.busy.take();
    }

    fn report(&self, problem: Message) {
        self.reporter.send(problem).ok();
    }
}
