//! Every command, from start to exit, on a small input, a large one and a tenth of that.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::inputs;
use crate::process::{self, least_of, succeed};
use crate::report::{figure, frames, row, table};

const RUNS: usize = 3;

/// Writes the files for an input of some size.
type Prepare = fn(&Path, usize) -> io::Result<()>;

/// The command line, in which `N` is the size; what the size counts; the small size and the large.
type Case = (&'static str, &'static str, [usize; 2], Prepare);

const NOTHING: Prepare = |_, _| Ok(());
const SOK: Prepare = |at, n| fs::write(at.join("levels.sok"), inputs::sok(n));
const SLC: Prepare = |at, n| fs::write(at.join("levels.slc"), inputs::slc(n));
const HALL: Prepare = |at, n| fs::write(at.join("hall.sok"), inputs::hall(n.isqrt(), 4));
const PSQ: Prepare = |at, n| fs::write(at.join("game.psq"), inputs::psq(n));
const CALLS: Prepare = |at, n| fs::write(at.join("calls.txt"), inputs::calls(n));
const SOURCE: Prepare = |at, n| fs::write(at.join("job.asm"), inputs::source(n));
const CLASS: Prepare = |at, n| {
    fs::write(at.join("cases.txt"), inputs::CASES)?;
    inputs::class(&at.join("class"), n)
};
const BOARD: Prepare = |at, n| {
    let line = |((x, y), n): (_, usize)| format!("{x},{y},{}\n", 1 + n % 2);
    let stones: String = inputs::drawn_game(n)
        .into_iter()
        .zip(0..)
        .map(line)
        .collect();
    let talk = format!("START 30\nINFO timeout_turn 0\nBOARD\n{stones}DONE\n");
    fs::write(at.join("stdin"), talk)
};

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("int10", "", [0, 0], NOTHING),
    ("int10 hanoi --disks N", "disks", [3, 16], NOTHING),
    ("int10 hanoi --demo --disks N", "disks", [3, 64], NOTHING),
    ("int10 sokoban levels.sok", "levels", [10, 100_000], SOK),
    ("int10 sokoban levels.slc", "levels", [10, 100_000], SLC),
    ("int10 sokoban hall.sok", "squares", [100, 65_536], HALL),
    ("int10 gomoku game.psq", "moves", [10, 890], PSQ),
    ("int10 lab calls.txt", "calls", [10, 20_000], CALLS),
    ("int10 debug job.asm", "lines", [40, 25_000], SOURCE),
    ("int10 run job.asm", "lines", [40, 25_000], SOURCE),
    ("int10 asm job.asm --listing job.lst", "lines", [40, 25_000], SOURCE),
    ("int10 check class --cases cases.txt", "submissions", [4, 400], CLASS),
    ("int10 bios calls.txt --json", "calls", [10, 200_000], CALLS),
    ("int10 hanoi moves --disks 64 --count N", "moves", [10, 1_000_000_000], NOTHING),
    ("int10 hanoi moves --disks 64 --count 1 --skip N", "moves", [10, usize::MAX - 1], NOTHING),
    ("int10 sokoban list levels.sok --json", "levels", [10, 100_000], SOK),
    ("int10 sokoban solve hall.sok --threads 1", "squares", [100, 40_000], HALL),
    ("pbrain-int10", "stones", [2, 880], BOARD),
];

pub fn run() -> Result<()> {
    table(
        &format!(
            "From start to exit, the least of {RUNS}. A command with a screen draws its first picture, headless."
        ),
        &[
            "command",
            "small, in frames",
            "large, in frames",
            "large, against a tenth of it",
        ],
    );
    for &(line, unit, [small, large], prepare) in CASES {
        let time = |size| least_of(RUNS, || time(line, size, prepare));
        let quick = frames(time(small)?);
        if large == small {
            row!("`{line}`", "{quick}", "", "");
            continue;
        }
        let (whole, tenth) = (time(large)?, time(large / 10)?);
        let (slow, growth) = (frames(whole), figure(whole.div_duration_f64(tenth)));
        row!(
            "`{line}`",
            "{quick} for {small} {unit}",
            "{slow} for {large}",
            "{growth}"
        );
    }
    Ok(())
}

fn time(line: &str, size: usize, prepare: Prepare) -> Result<Duration> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    // A headless screen is drawn only when a script looks at it.
    fs::write(folder.join("stdin"), "screen -\n")?;
    prepare(folder, size)?;
    let mut command = match line.replace('N', &size.to_string()).strip_prefix("int10") {
        Some(rest) => process::int10(folder, &format!("--backend headless --script - {rest}")),
        None => process::command(env!("CARGO_BIN_EXE_pbrain-int10"), folder, ""),
    };
    Ok(succeed(command.stdin(File::open(folder.join("stdin"))?))?.wall)
}
