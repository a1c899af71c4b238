//! How long a player waits for the first hint in Sokoban.

use std::time::Duration;

use int10::games::sokoban::advice::{allowance, plan};
use int10::games::sokoban::formats::Collection;
use int10::games::sokoban::rules::Position;
use int10::games::sokoban::solver::Watch;

use crate::report::{frames, row, table};
use crate::timing::{spread, timed};

pub fn run() -> anyhow::Result<()> {
    let entries = Collection::built_in().entries;
    let limits = allowance(Duration::from_secs(30), false);
    let starts = entries.iter().flat_map(|entry| entry.level());
    let waits = starts
        .map(Position::new)
        .map(|start| timed(|| assert!(plan(&start, &limits, &Watch::default()).is_ok())));
    table(
        "On all cores, as in the game, where it runs behind a dialog.",
        &["what", "median, in frames", "longest"],
    );
    let ([median, longest], count) = (spread(waits).map(frames), entries.len());
    row!(
        "the first hint on each of the {count} built-in levels",
        "{median}",
        "{longest}"
    );
    Ok(())
}
