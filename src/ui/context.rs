use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::civil::DateTime;

use super::{Action, AnyScreen, Dialog, Screen, Settings};
use crate::audio::{Audio, Effect};
use crate::msg;
use crate::store::Store;
use crate::text::{Lang, Message};

/// What the host gives the app at the start, so that nothing in it looks at the world for itself.
pub struct Environment {
    /// Where saves live.
    pub store: Store,
    /// Sound.
    pub audio: Audio,
    /// A language that overrides the saved one.
    pub lang: Option<Lang>,
    /// The source of every random choice.
    pub seed: u64,
    /// The local date and time at the start.
    pub started: DateTime,
    /// Whether a script is playing, which must replay exactly.
    pub scripted: bool,
    /// Whether to use the system's clipboard, and not one of the program's own.
    pub system_clipboard: bool,
    /// Where the file picker first opens.
    pub folder: PathBuf,
}

/// Bounds for input that nobody has read, such as a monkey's. Within them there is no network.
pub struct Confinement {
    /// The folder that the file picker starts in and can't leave, as a canonical path.
    pub root: PathBuf,
    /// The most time that an engine or a solver gets, whatever the player asks for.
    pub longest_search: Duration,
}

/// Something that a screen has asked the app to do once it returns.
pub(crate) enum Request {
    Open(Box<AnyScreen>),
    Replace(Box<AnyScreen>),
    Close(Option<Action>),
    Run(Action),
    Notify(Message),
}

/// A screen's way to everything outside it.
pub struct Context {
    /// Settings, saves and scores.
    pub store: Store,
    /// Sound. The app looks after the music.
    pub audio: Audio,
    /// Chance.
    pub rng: fastrand::Rng,
    /// The folder that the file picker last showed.
    pub folder: PathBuf,
    /// The status that the process will exit with.
    pub exit_code: u8,
    pub(crate) lang: Lang,
    pub(crate) now: Duration,
    pub(crate) uptime: Duration,
    pub(crate) graphical: bool,
    pub(crate) requests: Vec<Request>,
    settings: Settings,
    started: DateTime,
    scripted: bool,
    confinement: Option<Confinement>,
    copied: Option<String>,
    wants_clipboard: bool,
    clipboard: Option<arboard::Clipboard>,
}

impl Context {
    /// Loads the settings.
    pub fn new(environment: Environment) -> Self {
        let Environment {
            store,
            audio,
            lang,
            seed,
            started,
            scripted,
            system_clipboard,
            folder,
        } = environment;
        let settings: Settings = store.load(Settings::NAME).unwrap_or_default();
        Self {
            lang: lang.or(settings.language).unwrap_or_else(Lang::of_system),
            store,
            audio,
            folder,
            settings,
            started,
            scripted,
            rng: fastrand::Rng::with_seed(seed),
            exit_code: 0,
            now: Duration::ZERO,
            uptime: Duration::ZERO,
            graphical: true,
            requests: Vec::new(),
            confinement: None,
            copied: None,
            wants_clipboard: system_clipboard,
            clipboard: None,
        }
    }

    /// Keeps the screens within bounds from now on.
    pub fn confine(&mut self, confinement: Confinement) {
        self.folder.clone_from(&confinement.root);
        self.confinement = Some(confinement);
    }

    /// Fails if screens may not listen on the network, call over it or look up names.
    pub fn check_network(&self) -> Result<(), Message> {
        match self.confinement {
            Some(_) => Err(msg!("ui-no-network")),
            None => Ok(()),
        }
    }

    /// Whether the player may pick a file or folder, which need not exist yet.
    pub(super) fn may_pick(&self, path: &Path) -> bool {
        self.confinement.as_ref().is_none_or(|confinement| {
            let real = path.ancestors().find_map(|part| part.canonicalize().ok());
            real.is_some_and(|real| real.starts_with(&confinement.root))
        })
    }

    /// How much of the time that the player has asked for a search may take.
    pub fn search_time(&self, asked: Duration) -> Duration {
        (self.confinement.as_ref()).map_or(asked, |bounds| asked.min(bounds.longest_search))
    }

    /// This screen's own clock, which stands still while another screen covers it.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The local date and time.
    pub fn date(&self) -> DateTime {
        self.started.saturating_add(self.uptime)
    }

    /// The language now in use.
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// Whether a script is playing. A search must then use one thread and a budget of nodes.
    pub fn is_scripted(&self) -> bool {
        self.scripted
    }

    /// Whether loaded glyphs and parts of a cell can be seen. In a terminal they can't.
    /// The back end is not settled until the first [`Screen::tick`] or [`Screen::draw`].
    pub fn is_graphical(&self) -> bool {
        self.graphical
    }

    /// The player's settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and saves them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.update(Settings::NAME, change);
    }

    /// Switches the language, and saves the choice.
    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.change_settings(|settings| settings.language = Some(lang));
    }

    /// Puts another screen on top.
    pub fn open(&mut self, screen: impl Screen) {
        self.requests.push(Request::Open(AnyScreen::boxed(screen)));
    }

    /// Puts another screen in this one's place.
    pub fn replace(&mut self, screen: impl Screen) {
        self.requests
            .push(Request::Replace(AnyScreen::boxed(screen)));
    }

    /// Closes this screen, and any above it.
    pub fn close(&mut self) {
        self.requests.push(Request::Close(None));
    }

    /// Closes this screen, and gives a command to the one that opened it.
    pub fn close_with(&mut self, command: impl Clone + 'static) {
        self.requests
            .push(Request::Close(Some(Action::new(command))));
    }

    /// Runs a command, such as a [`super::Global`] one, once this call has returned.
    pub fn send(&mut self, command: impl Clone + 'static) {
        self.requests.push(Request::Run(Action::new(command)));
    }

    /// Shows a message in place of the status line, until the next key or for a few seconds.
    pub fn notify(&mut self, message: Message) {
        self.requests.push(Request::Notify(message));
    }

    /// Shows an error in a dialog.
    pub fn alert(&mut self, message: Message) {
        self.open(
            Dialog::new(msg!("ui-problem"))
                .text(message)
                .cancel(msg!("ui-ok")),
        );
    }

    /// Plays a sound effect.
    pub fn play(&mut self, effect: Effect) {
        self.audio.play(effect);
    }

    /// Puts text on the clipboard. With no system clipboard, it can still be pasted here.
    pub fn copy(&mut self, text: String) {
        let shared = self
            .clipboard()
            .is_some_and(|clipboard| clipboard.set_text(&text).is_ok());
        self.copied = (!shared).then_some(text);
    }

    /// The text on the clipboard.
    pub fn paste(&mut self) -> Option<String> {
        self.copied
            .clone()
            .or_else(|| self.clipboard()?.get_text().ok())
    }

    /// Opened at its first use, since it costs a connection and a thread.
    fn clipboard(&mut self) -> Option<&mut arboard::Clipboard> {
        if std::mem::take(&mut self.wants_clipboard) {
            self.clipboard = arboard::Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }
}
