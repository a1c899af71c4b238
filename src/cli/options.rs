use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::ValueEnum;

use super::words::{number, value_in};
use super::{Outcome, remark};
use crate::app::{App, MainMenu};
use crate::audio::Audio;
use crate::host::{self, Backend};
use crate::store::Store;
use crate::text::{Lang, Message};
use crate::ui::{Context, Environment, Settings};
use crate::workbench::run::local_time;

/// Runs the app until it has finished, as [`host::run`] does.
pub type Host = fn(Backend, &mut App, Option<host::Script>) -> Result<(), host::Failure>;

#[derive(clap::Args, Default)]
pub struct Options {
    #[arg(long, global = true, value_enum, default_value_t)]
    pub backend: Backend,
    #[arg(long, global = true, value_enum)]
    lang: Option<Lang>,
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[arg(long, global = true)]
    mute: bool,
    #[arg(long, global = true, value_name = "N", value_parser = number(0..=u64::MAX))]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "FILE")]
    pub script: Option<PathBuf>,
    #[arg(skip)]
    pub host: Option<Host>,
}

impl Options {
    /// The language for messages on the command line.
    pub fn lang(&self) -> Lang {
        let saved = || self.store().peek::<Settings>(Settings::NAME)?.language;
        self.lang.or_else(saved).unwrap_or_else(Lang::of_system)
    }

    /// The same for a call that can't be parsed.
    pub fn lang_in(call: &[OsString]) -> Lang {
        let named = |name: OsString| Lang::from_str(name.to_str()?, false).ok();
        let options = Self {
            lang: value_in(call, "--lang").and_then(named),
            data_dir: value_in(call, "--data-dir").map(PathBuf::from),
            ..Self::default()
        };
        options.lang()
    }

    /// Shows the screens that `open` opens, over the main menu. If it fails, nothing opens.
    pub fn show(&self, open: impl FnOnce(&mut Context) -> Result<(), Message>) -> Outcome {
        self.show_alone(|context| {
            context.open(MainMenu::default());
            open(context)
        })
    }

    /// As [`Options::show`], but closing the screens ends the program.
    pub fn show_alone(&self, open: impl FnOnce(&mut Context) -> Result<(), Message>) -> Outcome {
        #[cfg(windows)]
        if !matches!(self.backend, Backend::Terminal | Backend::Headless) {
            super::console::close_if_stray();
        }
        let script = self.script.as_deref().map(host::read_script).transpose()?;
        let headless = self.backend == Backend::Headless;
        let scripted = script.is_some();
        let mut context = Context::new(Environment {
            store: self.store(),
            audio: if self.mute || headless {
                Audio::silent()
            } else {
                Audio::new()
            },
            lang: self.lang,
            seed: self
                .seed
                .unwrap_or_else(|| if scripted { 0 } else { fastrand::u64(..) }),
            started: local_time(),
            scripted,
            system_clipboard: !headless,
            folder: ".".into(),
        });
        open(&mut context)?;
        let mut app = App::new(context);
        self.host.unwrap_or(host::run)(self.backend, &mut app, script)?;
        for problem in app.context().store.take_problems() {
            remark(&problem, app.context().lang());
        }
        Ok(ExitCode::from(app.exit_code()))
    }

    fn store(&self) -> Store {
        Store::new(self.data_dir.clone().unwrap_or_else(Store::default_folder))
    }
}
