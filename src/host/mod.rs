//! Back ends: events in, frames out. `docs/backends.md` describes them.

mod driver;
pub mod headless;
mod keys;
mod live;
mod script;
mod signals;
mod terminal;
mod window;

use std::io;

pub use script::{Script, input_lines, read_script, save_screen};

use crate::app::App;
use crate::msg;
use crate::text::Message;
use live::Device;
use terminal::Terminal;
use window::{GpuWindow, SoftwareWindow};

/// A way to show the app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Backend {
    /// The first that works of pixels, minifb and terminal
    #[default]
    Auto,
    /// A window drawn by the GPU
    Pixels,
    /// A window that needs no GPU
    Minifb,
    /// This terminal, which must have 80x25 cells
    Terminal,
    /// No display; input comes from --script
    Headless,
}

/// Why a command could not finish.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Something to tell the user.
    #[error(transparent)]
    Told(#[from] Message),
    /// Standard output could not be written, perhaps because its reader has had enough.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Runs the app until it has finished.
pub fn run(backend: Backend, app: &mut App, script: Option<Script>) -> Result<(), Failure> {
    let mut device = open(backend, app)?;
    let result = match &mut device {
        Some(device) => live::run(device.as_mut(), app, script),
        None => headless::run(app, script),
    };
    // Before the device closes, so that no fault of a driver can cost a save.
    app.quit();
    result
}

/// Headless has no device.
fn open(backend: Backend, app: &mut App) -> Result<Option<Box<dyn Device>>, Message> {
    let aspect = app.aspect();
    let pixels = || boxed(GpuWindow::open(aspect));
    let minifb = || boxed(SoftwareWindow::open(aspect));
    let mut terminal = || boxed(Terminal::open(app));
    let cannot = |name| move |cause| msg!("host-cannot-open", backend = name, cause = cause);
    match backend {
        Backend::Headless => return Ok(None),
        Backend::Pixels => pixels().map_err(cannot("pixels")),
        Backend::Minifb => minifb().map_err(cannot("minifb")),
        Backend::Terminal => terminal().map_err(cannot("terminal")),
        Backend::Auto => pixels().or_else(|_| minifb()).or_else(|window| {
            terminal().map_err(|cause| msg!("host-nowhere", window = window, terminal = cause))
        }),
    }
    .map(Some)
}

fn boxed(device: Result<impl Device + 'static, Message>) -> Result<Box<dyn Device>, Message> {
    Ok(Box::new(device?))
}
