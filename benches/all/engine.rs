//! The Gomoku engine's speed and size, and a match between each level and the one below.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::num::NonZeroUsize;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use int10::games::gomoku::engine::{Engine, Limit, Request, Strength};
use int10::games::gomoku::rules::{Board, Outcome, Point, Rule, Size, Stone};

use crate::process;
use crate::report::{figure, row, table};
use crate::timing::timed;

const GAMES: u64 = 100;
const REQUIRED_PERCENT: f64 = 85.0;
/// A fiftieth of a second or so, far less than the game gives Advanced.
const MOVE_LIMIT: Limit = Limit::Nodes(40_000);

static NEVER: AtomicBool = AtomicBool::new(false);

pub fn run() -> Result<()> {
    table(
        "One thread. Speed is over 8 openings, 200,000 nodes each. The start is the least of 5 runs of \
         `pbrain-int10` that answer at once on 30x30, and the memory is its peak over a second's thought.",
        &[
            "rule",
            "million nodes a second on 15x15",
            "on 30x30, against that",
            "from start to first move",
            "peak MiB",
        ],
    );
    for (rule, number) in Rule::ALL.into_iter().zip([0, 1, 4]) {
        let [small, large] = nodes_a_second(rule);
        let start = process::least_of(5, || Ok(first_move(number, 0)?.0))?;
        let (speed, ratio) = (figure(small / 1e6), figure(large / small));
        let peak = first_move(number, 1_000)?.1;
        row!("{rule:?}", "{speed}", "{ratio}", "{start:.1?}", "{peak}");
    }
    threads();
    levels()
}

fn empty(side: u8, rule: Rule) -> Board {
    Board::new(Size::square(side).expect("a valid size"), rule)
}

/// Five stones at random around the middle.
fn opening(side: u8, rule: Rule, seed: u64) -> Board {
    let (mut board, mut random) = (empty(side, rule), fastrand::Rng::with_seed(seed));
    let mut near = || side / 2 - 4 + random.u8(..9);
    while board.moves().len() < 5 {
        board.play(Point::new(near(), near())).ok();
    }
    board
}

/// On 15x15 and on 30x30, taken in turns so that the machine's noise meets both.
fn nodes_a_second(rule: Rule) -> [f64; 2] {
    let mut sums = [(0, Duration::ZERO); 2];
    for seed in 0..8 {
        for (side, (nodes, time)) in [15, 30].into_iter().zip(&mut sums) {
            let (board, mut engine) = (opening(side, rule, seed), Engine::new());
            let limit = Limit::Nodes(200_000);
            *time += timed(|| *nodes += engine.analyse(&board, 1, limit, &NEVER, |_| {})[0].nodes);
        }
    }
    sums.map(|(nodes, time)| nodes as f64 / time.as_secs_f64())
}

/// From starting `pbrain-int10` to its first move, and its peak memory in MiB by then.
fn first_move(rule: u8, milliseconds: u32) -> Result<(Duration, u64)> {
    let start = Instant::now();
    let mut brain = Command::new(env!("CARGO_BIN_EXE_pbrain-int10"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut input = brain.stdin.take().context("no input")?;
    let settings = format!("INFO rule {rule}\nINFO timeout_turn {milliseconds}");
    writeln!(input, "START 30\n{settings}\nTURN 15,15")?;
    let answers = BufReader::new(brain.stdout.take().context("no output")?).lines();
    let mut answers = answers.map_while(Result::ok);
    answers
        .find(|line| line.starts_with(char::is_numeric))
        .context("no move")?;
    let time = start.elapsed();
    // The account at its exit would include this program's own size.
    let status = fs::read_to_string(format!("/proc/{}/status", brain.id()))?;
    let mut words = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let peak_kib: u64 = words.nth(1).context("no peak")?.parse()?;
    drop(input);
    brain.wait()?;
    Ok((time, peak_kib / 1024))
}

fn threads() {
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    table(
        "The mean depth reached in 200 ms, over 8 openings.",
        &["threads", "depth"],
    );
    for threads in [NonZeroUsize::MIN, cores] {
        let depths = (0..8).map(|seed| {
            let (board, mut engine) = (opening(15, Rule::Freestyle, seed), Engine::new());
            engine.set_threads(threads);
            let limit = Limit::Time(Duration::from_millis(200));
            engine.analyse(&board, 1, limit, &NEVER, |_| {})[0].depth
        });
        let depth = f64::from(depths.sum::<u32>()) / 8.0;
        row!("{threads}", "{depth:.1}");
    }
}

fn levels() -> Result<()> {
    table(
        &format!(
            "{GAMES} games from the empty 15x15 board, with each colour in turn, and at most 40,000 nodes a move."
        ),
        &["level", "against", "score"],
    );
    let steps = Strength::ALL.windows(2).map(|pair| (pair[1], pair[0]));
    let leaps = [
        (Strength::Intermediate, Strength::Beginner),
        (Strength::Advanced, Strength::Intermediate),
    ];
    let mut least = f64::MAX;
    for (stronger, weaker) in steps.chain(leaps) {
        let percent = score(stronger, weaker);
        row!("{stronger:?}", "{weaker:?}", "{percent:.1}%");
        least = least.min(percent);
    }
    ensure!(
        least >= REQUIRED_PERCENT,
        "a level scores under {REQUIRED_PERCENT}%"
    );
    Ok(())
}

/// Plays a game out between Black's level and White's.
fn play(strengths: [Strength; 2], seed: u64) -> Board {
    let mut board = empty(15, Rule::Freestyle);
    let mut engines = [(); 2].map(|()| Engine::with_memory(1 << 20));
    loop {
        let side = board.to_move() as usize;
        let request = Request {
            strength: strengths[side],
            limit: MOVE_LIMIT,
            seed,
        };
        let Some(thought) = engines[side].think(&board, request, &NEVER, |_| {}) else {
            return board;
        };
        board.play(thought.point).expect("a legal move");
    }
}

/// The first level's percentage.
fn score(stronger: Strength, weaker: Strength) -> f64 {
    let points = (0..GAMES).map(|seed| {
        let (colour, strengths) = match seed % 2 {
            0 => (Stone::Black, [stronger, weaker]),
            _ => (Stone::White, [weaker, stronger]),
        };
        match play(strengths, seed).outcome() {
            Some(Outcome::Win { winner, .. }) => f64::from(*winner == colour),
            _ => 0.5,
        }
    });
    100.0 * points.sum::<f64>() / GAMES as f64
}
