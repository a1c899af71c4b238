//! The loop on the real clock, which both windows and the terminal share.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::driver::{self, Feed, Hold, Next};
use super::{Failure, Script, save_screen, signals};
use crate::app::App;
use crate::input::{Event, Mouse, MouseAction};
use crate::text::Message;
use crate::video::Adapter;

/// How long a script may run on before a frame is shown.
const SCRIPT_TURN: Duration = Duration::from_millis(10);

/// Makes [`Device::wait`] return [`Input::Wake`], from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// What a device reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// Something for the app.
    Event(Event),
    /// The loop should go round.
    Wake,
    /// The user has pressed the close button of a window that can stay open.
    AskToClose,
    /// The device has closed or gone.
    Close,
}

/// A window or a terminal.
pub trait Device {
    fn waker(&self) -> Waker;

    /// Shows the app's display, and says when blinking will next change the picture.
    fn show(&mut self, app: &mut App) -> Result<Option<Duration>, Message>;

    /// Sleeps until something happens, or for `timeout` at most. It may return early with nothing.
    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Input>;

    /// A script's `screen`.
    fn save_screen(&mut self, adapter: &Adapter, path: &Path) -> Result<(), Failure> {
        save_screen(adapter, path)
    }
}

pub fn run(device: &mut dyn Device, app: &mut App, script: Option<Script>) -> Result<(), Failure> {
    signals::listen(device.waker());
    let mut playing = script.map(|script| Playing {
        feed: Feed::start(script, device.waker()),
        hold: Hold::default(),
    });
    let start = Instant::now();
    app.advance(Duration::ZERO);
    let mut script_due = Some(Duration::ZERO);
    while !app.is_finished() && !signals::asked_to_quit() {
        let due = [device.show(app)?, app.next_wake(), script_due];
        let inputs = wait_until(device, due.into_iter().flatten().min().map(|at| start + at));
        app.advance(start.elapsed());
        for input in inputs {
            match input {
                Input::Event(event) => app.handle(event),
                Input::Wake => {}
                Input::AskToClose => app.ask_to_quit(),
                Input::Close => return Ok(()),
            }
        }
        script_due = match &mut playing {
            Some(playing) => playing.take_turn(device, app)?,
            None => None,
        };
    }
    Ok(())
}

fn wait_until(device: &mut dyn Device, deadline: Option<Instant>) -> Vec<Input> {
    let left = || deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    loop {
        let inputs = device.wait(left());
        if !inputs.is_empty() || left() == Some(Duration::ZERO) {
            return without_stale_moves(inputs);
        }
    }
}

/// A mouse can report a thousand moves a second, and the app draws for each event.
fn without_stale_moves(mut inputs: Vec<Input>) -> Vec<Input> {
    let is_move = |input: &Input| matches!(input, Input::Event(Event::Mouse(Mouse { action, .. })) if *action == MouseAction::Move);
    inputs.dedup_by(|later, kept| {
        let stale = is_move(later) && is_move(kept);
        if stale {
            *kept = *later;
        }
        stale
    });
    inputs
}

/// A script under way.
struct Playing {
    feed: Feed,
    hold: Hold,
}

impl Playing {
    /// Plays the steps that are due, and says when to come back at the latest.
    fn take_turn(
        &mut self,
        device: &mut dyn Device,
        app: &mut App,
    ) -> Result<Option<Duration>, Failure> {
        let start = Instant::now();
        while !app.is_finished() && start.elapsed() < SCRIPT_TURN {
            if !self.hold.is_over(app) {
                return Ok(Some(self.hold.until));
            }
            self.hold = Hold::default();
            match self.feed.next()? {
                Next::Step(step) => {
                    let save = |adapter: &Adapter, path: &Path| device.save_screen(adapter, path);
                    self.hold = driver::begin(app, &step, save)?;
                }
                Next::Pending => return Ok(None),
                Next::End => app.quit(),
            }
        }
        Ok(Some(Duration::ZERO))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_of_a_run_of_moves_is_kept() {
        use MouseAction::{Drag, Move, Press};
        let inputs = |list: &[(MouseAction, f32)]| -> Vec<Input> {
            let input = |&(action, x)| Input::Event(Event::Mouse(Mouse { action, x, y: 0.0 }));
            list.iter().map(input).collect()
        };
        let all = [
            (Move, 1.0),
            (Move, 2.0),
            (Press, 2.0),
            (Drag, 3.0),
            (Drag, 4.0),
        ];
        assert_eq!(without_stale_moves(inputs(&all)), inputs(&all[1..]));
    }
}
