//! The Sokoban solver beside Festival and YASS: a process for each level, and every solution replayed.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use int10::games::sokoban::formats::{Collection, solution, write_board};
use int10::games::sokoban::rules::Level;
use int10::text::decode;

use crate::inputs::{files_in, name_of};
use crate::process;
use crate::report::{figure, row, table};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Solver")]
pub struct Options {
    /// The solver Festival
    #[arg(long, value_name = "PATH", default_value = "festival")]
    festival: PathBuf,
    /// The solver YASS
    #[arg(long, value_name = "PATH", default_value = "yass")]
    yass: PathBuf,
    /// A collection, or a folder of them; it may be given often [default: the built-in levels]
    #[arg(long, value_name = "PATH")]
    levels: Vec<PathBuf>,
    /// The CPU time for each level
    #[arg(long, value_name = "S", default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..))]
    seconds: u64,
    /// Take only the first level of a collection, and every Kth after it
    #[arg(long, value_name = "K", default_value = "1")]
    every: std::num::NonZeroUsize,
}

struct Solver {
    name: &'static str,
    program: PathBuf,
    arguments: String,
    /// Picks the moves out of all that it wrote.
    moves: fn(&str) -> Option<&str>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    solved: usize,
    cpu: Duration,
    peak_mib: i64,
}

pub fn run(options: &Options) -> Result<()> {
    let (solvers, seconds) = (options.solvers(), options.seconds);
    let names: Vec<&str> = solvers.iter().map(|solver| solver.name).collect();
    table(
        &format!(
            "One process, one thread and {seconds} s of CPU time for each level, with every solution replayed. An \
             unsolved level is charged the whole limit. The figures are in the order {}.",
            names.join(", ")
        ),
        &[
            "collection",
            "solved",
            "our CPU time against each peer's",
            "peak MiB",
        ],
    );
    let mut totals = vec![Tally::default(); solvers.len()];
    let (collections, mut count) = (options.collections()?, 0);
    for (name, collection) in &collections {
        let playable = collection.entries.iter().flat_map(|entry| entry.level());
        let levels: Vec<Level> = playable.step_by(options.every.get()).collect();
        let mut tallies = vec![Tally::default(); solvers.len()];
        for level in &levels {
            for (n, solver) in solvers.iter().enumerate() {
                let tally = solver.attempt(level, seconds)?;
                tallies[n].add(tally);
                totals[n].add(tally);
            }
        }
        print(name, levels.len(), &tallies);
        count += levels.len();
    }
    if collections.len() > 1 {
        print("all", count, &totals);
    }
    Ok(())
}

fn print(name: &str, levels: usize, tallies: &[Tally]) {
    let list = |from: usize, cell: &dyn Fn(&Tally) -> String| {
        tallies[from..]
            .iter()
            .map(cell)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let solved = list(0, &|tally| tally.solved.to_string());
    let cpu = list(1, &|tally| {
        figure(tallies[0].cpu.div_duration_f64(tally.cpu))
    });
    let peak = list(0, &|tally| tally.peak_mib.to_string());
    row!("{name}, {levels} levels", "{solved}", "{cpu}", "{peak}");
}

impl Options {
    /// Ours, and the peers that can be found.
    fn solvers(&self) -> Vec<Solver> {
        let seconds = self.seconds;
        let ours = Solver {
            name: "int10",
            program: env!("CARGO_BIN_EXE_int10").into(),
            arguments: format!(
                "sokoban solve level.xsb --threads 1 --time {seconds} --json --lang en"
            ),
            moves: |text| text.split_once(r#""lurd":""#)?.1.split('"').next(),
        };
        // Festival divides its time among its strategies, so it keeps its default and is stopped
        // from outside, as YASS is.
        let peers = [
            (
                "Festival",
                &self.festival,
                "-level 1 -cores 1 -time 600 -out_dir .",
            ),
            ("YASS", &self.yass, "-prompt no -memory 1024"),
        ];
        let peers = peers.into_iter().filter_map(|(name, program, options)| {
            Some(Solver {
                name,
                program: process::find(program, name)?,
                arguments: format!("level.xsb {options}"),
                moves: |text| Some(text.split_once("\nSolution")?.1.split_once('\n')?.1),
            })
        });
        [ours].into_iter().chain(peers).collect()
    }

    fn collections(&self) -> Result<Vec<(String, Collection)>> {
        if self.levels.is_empty() {
            return Ok(vec![("built in".into(), Collection::built_in())]);
        }
        let mut files = Vec::new();
        for path in &self.levels {
            if path.is_dir() {
                files.extend(files_in(path, &["sok", "xsb", "slc", "txt"])?);
            } else {
                files.push(path.clone());
            }
        }
        let open = |file: &PathBuf| Ok((name_of(file), Collection::open(file)?));
        files.iter().map(open).collect()
    }
}

impl Solver {
    fn attempt(&self, level: &Level, seconds: u64) -> Result<Tally> {
        let scratch = tempfile::tempdir()?;
        let (folder, limit) = (scratch.path(), Duration::from_secs(seconds));
        fs::write(folder.join("level.xsb"), write_board(level.board()) + "\n")?;
        let mut command = process::command(&self.program, folder, &self.arguments);
        command.stdout(File::create(folder.join("printed.out"))?);
        let usage = process::run(process::limit_cpu(&mut command, seconds))?;

        let mut solved = false;
        for file in files_in(folder, &["out", "sok"])? {
            let text = decode(&fs::read(file)?).text;
            solved |= (self.moves)(&text).is_some_and(|moves| solution(level, moves).is_some());
        }
        solved &= usage.cpu <= limit;
        Ok(Tally {
            solved: solved.into(),
            cpu: if solved { usage.cpu } else { limit },
            peak_mib: usage.peak_mib,
        })
    }
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.solved += other.solved;
        self.cpu += other.cpu;
        self.peak_mib = self.peak_mib.max(other.peak_mib);
    }
}
