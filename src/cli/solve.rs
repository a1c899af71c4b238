//! `int10 sokoban solve`: solves the levels of a collection.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};
use serde::Serialize;

use super::Outcome;
use super::words::number;
use crate::games::sokoban::formats::{Collection, Entry};
use crate::games::sokoban::rules::{Fault, Position, Score, lurd};
use crate::games::sokoban::solver::{self, Halt, Limits, Verdict, Watch};
use crate::msg;
use crate::text::{Lang, Message};

#[derive(clap::Args)]
pub struct Arguments {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number(1..=usize::MAX))]
    level: Option<usize>,
    #[arg(long, value_name = "S", default_value = "60", value_parser = seconds)]
    time: Duration,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    nodes: Option<u64>,
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = number(64..=u32::MAX))]
    memory: u32,
    #[arg(long, value_name = "N", value_parser = number(1..=1024_usize))]
    threads: Option<usize>,
    #[arg(long, value_enum, value_name = "IN")]
    optimal: Option<Measure>,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Measure {
    Pushes,
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let time = (text.parse().ok()).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or_else(|| msg!("solver-bad-seconds"))
}

/// What became of one level.
struct Report {
    level: usize,
    verdict: Result<Verdict, Fault>,
    time: Duration,
    nodes: u64,
}

#[derive(Serialize)]
struct Json {
    level: usize,
    status: &'static str,
    lurd: Option<String>,
    seconds: f64,
    nodes: u64,
}

/// Fails unless every level is solved, having tried them all.
pub fn run(arguments: &Arguments, lang: Lang) -> Outcome {
    let file = arguments.file.as_deref();
    let entries = file
        .map_or_else(|| Ok(Collection::built_in()), Collection::open)?
        .entries;
    let levels = match arguments.level {
        None => 1..=entries.len(),
        Some(level) if level <= entries.len() => level..=level,
        Some(level) => Err(msg!(
            "sokoban-no-such-level",
            number = level,
            count = entries.len()
        ))?,
    };
    let (count, mut solved, mut out) = (levels.clone().count(), 0, io::stdout());
    let bar = ProgressBar::new(count as u64);
    for level in levels {
        let (entry, watch, started) = (&entries[level - 1], Arc::default(), Instant::now());
        let verdict = entry.level().map(Position::new).map(|position| {
            show_progress(&bar, level, &position, &watch, lang);
            arguments.solve(&position, &watch)
        });
        let report = Report {
            level,
            verdict,
            time: started.elapsed(),
            nodes: watch.progress().nodes,
        };
        solved += usize::from(matches!(report.verdict, Ok(Verdict::Solved(_))));
        let text = if arguments.json {
            report.json()?
        } else {
            report.text(entry, lang)
        };
        bar.suspend(|| writeln!(out, "{text}"))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    if count > 1 && !arguments.json {
        writeln!(
            out,
            "{}",
            lang.tr(&msg!("solver-summary", solved = solved, count = count))
        )?;
    }
    Ok(ExitCode::from(u8::from(solved < count)))
}

fn show_progress(
    bar: &ProgressBar,
    level: usize,
    position: &Position,
    watch: &Arc<Watch>,
    lang: Lang,
) {
    if bar.is_hidden() {
        return;
    }
    let (watch, boxes) = (watch.clone(), position.boxes().count());
    let search = move |_: &ProgressState, out: &mut dyn std::fmt::Write| {
        let solver::Progress { nodes, packed } = watch.progress();
        let message = msg!(
            "solver-progress",
            level = level,
            packed = packed,
            boxes = boxes,
            nodes = nodes
        );
        // The bar writes into a string.
        let _ = out.write_str(&lang.tr(&message));
    };
    let style = ProgressStyle::with_template("{bar:16} {pos}/{len} {elapsed} {search}");
    bar.set_style(
        style
            .expect("the template is fixed")
            .with_key("search", search),
    );
    bar.enable_steady_tick(Duration::from_millis(100));
}

impl Arguments {
    fn solve(&self, position: &Position, watch: &Watch) -> Verdict {
        let started = Instant::now();
        let mut limits = Limits {
            time: Some(self.time),
            nodes: self.nodes,
            memory: (self.memory as usize).saturating_mul(1 << 20),
            threads: self.threads.unwrap_or_else(|| Limits::default().threads),
        };
        let verdict = match self.optimal {
            Some(Measure::Pushes) => solver::solve_fewest_pushes(position, &limits, watch),
            None => solver::solve(position, &limits, watch),
        };
        let Verdict::Solved(steps) = verdict else {
            return verdict;
        };
        // This takes out most detours, in a time that nobody notices.
        limits.nodes = Some((Score::of(&steps).pushes as u64).pow(2).min(200_000) / 2);
        limits.time = Some(self.time.saturating_sub(started.elapsed()) / 2);
        Verdict::Solved(solver::optimise(
            position,
            &steps,
            &limits,
            &Watch::default(),
        ))
    }
}

impl Report {
    fn json(&self) -> io::Result<String> {
        let (status, lurd) = match &self.verdict {
            Ok(Verdict::Solved(steps)) => ("solved", Some(lurd(steps))),
            Ok(Verdict::Unsolvable) => ("unsolvable", None),
            Ok(Verdict::Unknown(_)) => ("timeout", None),
            Err(_) => ("invalid", None),
        };
        let seconds = self.time.as_micros() as f64 / 1e6;
        Ok(serde_json::to_string(&Json {
            level: self.level,
            status,
            lurd,
            seconds,
            nodes: self.nodes,
        })?)
    }

    fn text(&self, entry: &Entry, lang: Lang) -> String {
        let seconds = format!("{:.3}", self.time.as_secs_f64());
        let title = entry.title.replace(char::is_control, " ");
        let line = |cause: Message| {
            let id = if title.is_empty() {
                "sokoban-bad-level"
            } else {
                "sokoban-bad-titled-level"
            };
            lang.tr(&msg!(
                id,
                number = self.level,
                title = &title,
                cause = cause.with("seconds", &seconds)
            ))
        };
        match &self.verdict {
            Ok(Verdict::Solved(steps)) => {
                let Score { moves, pushes } = Score::of(steps);
                line(msg!("solver-solved", moves = moves, pushes = pushes)) + "\n" + &lurd(steps)
            }
            Ok(Verdict::Unsolvable) => line(msg!("solver-unsolvable")),
            Ok(Verdict::Unknown(Halt::Memory)) => line(msg!("solver-out-of-memory")),
            Ok(Verdict::Unknown(Halt::Nodes)) => line(msg!("solver-out-of-nodes")),
            Ok(Verdict::Unknown(Halt::Time | Halt::Stopped)) => line(msg!("solver-out-of-time")),
            Err(fault) => line(fault.message()),
        }
    }
}
