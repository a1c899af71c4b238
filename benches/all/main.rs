//! Every benchmark, as Markdown tables of ratios. `cargo bench --bench all -- --help` says how to
//! call it. It needs Linux, whose kernel keeps the accounts that it reads.

#[path = "../../tests/common/mod.rs"]
pub mod common;
#[path = "../../tests/window/desktop.rs"]
pub mod desktop;

mod asm;
mod commands;
mod debugger;
mod display;
mod engine;
mod hanoi;
mod hints;
mod inputs;
mod keys;
mod matches;
mod pc;
mod process;
mod report;
mod solver;
mod timing;
mod trace;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, ValueEnum};

/// Runs the benchmarks. A comparison whose peer can't be found is skipped.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench all --")]
struct Arguments {
    /// What to measure [default: everything]
    areas: Vec<Area>,
    /// DOSBox, for the window and the PC
    #[arg(long, value_name = "PATH", default_value = "dosbox")]
    dosbox: PathBuf,
    /// JWasm, for the assembler
    #[arg(long, value_name = "PATH", default_value = "jwasm")]
    jwasm: PathBuf,
    /// A C compiler, for the textbook's Hanoi
    #[arg(long, value_name = "PATH", default_value = "cc")]
    cc: PathBuf,
    #[command(flatten)]
    keys: keys::Options,
    #[command(flatten)]
    solver: solver::Options,
    #[command(flatten)]
    matches: matches::Options,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Area {
    /// Each screen's response to keys and clicks, against a frame
    Keys,
    /// Each command on a small and a large input
    Commands,
    /// The rasteriser, against a memcpy
    Display,
    /// The two windows, against DOSBox
    Window,
    /// What the trace of calls adds to a frame
    Trace,
    /// Printing and animating Hanoi's moves
    Hanoi,
    /// The wait for a hint in Sokoban
    Hints,
    /// The Sokoban solver, against Festival and YASS
    Solver,
    /// The Gomoku engine's speed and levels
    Engine,
    /// The Gomoku engine, against others
    Matches,
    /// The 8086, against DOSBox
    Pc,
    /// The assembler, against JWasm
    Asm,
    /// Running and going back in the debugger
    Debugger,
}

impl Arguments {
    fn run(&self, area: Area) -> anyhow::Result<()> {
        match area {
            Area::Keys => keys::run(&self.keys),
            Area::Commands => commands::run(),
            Area::Display => display::run(),
            Area::Window => window::run(&self.dosbox),
            Area::Trace => trace::run(),
            Area::Hanoi => hanoi::run(&self.cc),
            Area::Hints => hints::run(),
            Area::Solver => solver::run(&self.solver),
            Area::Engine => engine::run(),
            Area::Matches => matches::run(&self.matches),
            Area::Pc => pc::run(&self.dosbox),
            Area::Asm => asm::run(&self.jwasm),
            Area::Debugger => debugger::run(),
        }
    }
}

fn main() -> ExitCode {
    if let Some(status) = keys::act_as_int10() {
        return status;
    }
    let arguments = Arguments::parse();
    let areas = match &arguments.areas[..] {
        [] => Area::value_variants(),
        chosen => chosen,
    };
    let mut status = ExitCode::SUCCESS;
    for &area in areas {
        println!("\n## {area:?}");
        let start = Instant::now();
        if let Err(error) = arguments.run(area) {
            println!("\nFailed: {error:#}");
            status = ExitCode::FAILURE;
        }
        eprintln!("({area:?} took {:.0?})", start.elapsed());
    }
    status
}
