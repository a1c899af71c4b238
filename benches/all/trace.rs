//! What the trace of calls adds to drawing a frame.

use int10::bios::{Bios, Call, Cause, Trace};
use int10::games::{gomoku, hanoi, sokoban};
use int10::input::Key;
use int10::text::Lang;
use int10::ui::Context;
use int10::video::{Blink, Raster};

use crate::common::Player;
use crate::report::{ratio, row, table};
use crate::timing::{least, spread, timed};

const FRAMES: usize = 2000;
const RUNS: usize = 7;

/// The app always keeps its trace, so the trace's share is found by making each frame's calls
/// again, with a full trace and with none.
fn trace_cost(name: &str, open: fn(&mut Context), keys: &[&str]) {
    let mut player = Player::new(Lang::English, open);
    let app = &mut player.app;
    let mut raster = Raster::of(app.present());
    let (mut frames, mut times) = (Vec::<Vec<Call>>::new(), Vec::new());
    for key in keys.iter().cycle().take(FRAMES) {
        app.handle(Key::parse(key).unwrap().into());
        // Saves are written on a thread, which would take time from the frame.
        app.flush();
        times.push(timed(|| {
            assert!(
                raster.update(app.present(), Blink::LIT) > 0,
                "{name}: {key} drew nothing"
            )
        }));
        let trace = app.shown().trace().unwrap();
        frames.push(
            trace
                .calls()
                .range(trace.changes().pop().unwrap().calls)
                .cloned()
                .collect(),
        );
    }
    let full = app.shown().clone();
    let replay = |start: &Bios| {
        least(RUNS, || {
            let (mut bios, frames) = (start.clone(), frames.clone());
            timed(|| {
                for calls in frames {
                    calls.into_iter().for_each(|call| bios.call(call));
                    bios.end_frame(Cause::Move);
                }
            })
        })
    };
    let mut filled = full.clone();
    frames
        .iter()
        .flatten()
        .cycle()
        .take(Trace::CALL_LIMIT)
        .for_each(|call| filled.call(call.clone()));
    let added =
        replay(&filled).saturating_sub(replay(&full.adapter().clone().into())) / FRAMES as u32;
    let [frame, _] = spread(times);
    let share = ratio(added, frame.saturating_sub(added));
    row!("{name}", "{share}");
}

pub fn run() -> anyhow::Result<()> {
    table(
        &format!("The calls of {FRAMES} frames, made again with a full trace and with none."),
        &[
            "frame",
            "what the trace adds, against the rest of the frame",
        ],
    );
    trace_cost("a step in the main menu", |_| (), &["Right", "Left"]);
    trace_cost(
        "a Sokoban step",
        |context| sokoban::open_level(context, None, Some(0)).unwrap(),
        &["Right", "Left"],
    );
    trace_cost("Gomoku's cursor", gomoku::open, &["Right", "Left"]);
    trace_cost("Hanoi's cursor", hanoi::screen::open, &["Right", "Left"]);
    trace_cost("a whole new screen", int10::lab::open, &["Alt+4", "Alt+5"]);
    Ok(())
}
