//! The time from each key or click to the finished frame, on every screen.
//!
//! The scripts are the tours of `tests/tour`, and those of `large/` on the largest inputs. Each is
//! played by a fresh copy of this program, which acts as `int10` with a host that holds a stopwatch.
//! So a key pays for all that is loaded at its first use.

use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use int10::app::App;
use int10::host::headless::perform;
use int10::host::{Backend, Failure, Script};
use int10::input::script::Step;
use int10::video::{Blink, Raster};
use serde::{Deserialize, Serialize};

use crate::inputs::{self, files_in, name_of};
use crate::process;
use crate::report::{frames, row, table};
use crate::timing::{FRAME, spread, thread_time, timed};

const RUNS: usize = 3;
/// Set for the copy that plays a script. It names the file for the timings.
const TIMINGS: &str = "INT10_BENCH_TIMINGS";

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Keys")]
pub struct Options {
    /// Play only the scripts with this in their names
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true
    )]
    scripts: String,
    /// Print a row for every screen, not only the worst of each script and those over a frame
    #[arg(long)]
    every_screen: bool,
}

/// What one event took.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Timing {
    /// Of the script, from 0.
    line: usize,
    wall: Duration,
    cpu: Duration,
}

/// Plays a script and gives the exit status, if this copy was started for that.
pub fn act_as_int10() -> Option<ExitCode> {
    env::var_os(TIMINGS).map(|_| int10::cli::main_on(timing_host))
}

/// Makes the calls that a window makes for each event.
fn timing_host(_: Backend, app: &mut App, script: Option<Script>) -> Result<(), Failure> {
    let (mut raster, mut timings) = (Raster::default(), Vec::new());
    app.advance(Duration::ZERO);
    for (line, step) in script.into_iter().flatten().enumerate() {
        let step = step?;
        let Step::Input(events) = step else {
            perform(app, &step)?;
            continue;
        };
        for event in events {
            // A player waits longer between keys than a save takes.
            app.flush();
            raster.update(app.present(), Blink::LIT);
            let before = thread_time();
            let wall = timed(|| {
                app.advance(app.uptime());
                app.handle(event);
                raster.update(app.present(), Blink::LIT)
            });
            let cpu = thread_time() - before;
            timings.push(Timing { line, wall, cpu });
        }
    }
    app.quit();
    let json = serde_json::to_vec(&timings).map_err(std::io::Error::from)?;
    Ok(fs::write(env::var_os(TIMINGS).unwrap_or_default(), json)?)
}

pub fn run(options: &Options) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let scratch = tempfile::tempdir()?;
    let large = write_large_inputs(scratch.path())?;
    table(
        &format!(
            "From an event to the rasterised frame. Each script is played {RUNS} times in each language, each time in a \
             new process. An event counts with its least time in its slower language, for the screen that it leads to."
        ),
        &[
            "script",
            "screen",
            "slowest input",
            "frames",
            "most CPU time of any input",
        ],
    );
    let (mut all, mut screens) = (Vec::new(), 0);
    for (folder, files) in [
        ("tests/tour", root.join("tests/tour/files").as_path()),
        ("benches/all/large", large.as_path()),
    ] {
        for path in files_in(&root.join(folder), &["txt"])? {
            let name = name_of(&path);
            if name.contains(&options.scripts) {
                let timings = measure(&path, files).context(name.clone())?;
                screens += print(&name, &fs::read_to_string(path)?, &timings, options);
                all.extend(timings);
            }
        }
    }
    ensure!(!all.is_empty(), "no script has such a name");
    println!("\nThere are {} events on {screens} screens.", all.len());
    summarise("By the clock", all.iter().map(|timing| timing.wall));
    summarise(
        "By the main thread's CPU time",
        all.iter().map(|timing| timing.cpu),
    );
    Ok(())
}

fn summarise(clock: &str, times: impl Iterator<Item = Duration> + Clone) {
    let late = times.clone().filter(|&time| time > FRAME).count();
    let [median, worst] = spread(times).map(frames);
    println!(
        "{clock}, {late} take over a frame; in frames, the median is {median} and the worst {worst}."
    );
}

/// Prints a script's rows, and returns how many screens it has.
fn print(name: &str, script: &str, timings: &[Timing], options: &Options) -> usize {
    let lines: Vec<&str> = script.lines().collect();
    let screen = |timing: &Timing| {
        let mut later = lines[timing.line..].iter();
        let picture = later.find_map(|line| line.strip_prefix("screen "));
        name_of(picture.unwrap_or("the end").as_ref())
    };
    let screens: Vec<&[Timing]> = timings.chunk_by(|a, b| screen(a) == screen(b)).collect();
    let worst = timings.iter().map(|timing| timing.wall).max();
    for timings in &screens {
        let slowest = timings.iter().max_by_key(|timing| timing.wall);
        let slowest = slowest.expect("a chunk is never empty");
        if options.every_screen || slowest.wall > FRAME || Some(slowest.wall) == worst {
            let (screen, input, number) = (screen(slowest), lines[slowest.line], slowest.line + 1);
            let [_, cpu] = spread(timings.iter().map(|timing| timing.cpu));
            let (wall, cpu) = (frames(slowest.wall), frames(cpu));
            row!(
                "{name}",
                "{screen}",
                "`{input:.24}`, line {number}",
                "{wall}",
                "{cpu}"
            );
        }
    }
    screens.len()
}

fn measure(script: &Path, files: &Path) -> Result<Vec<Timing>> {
    let merge = |a: Vec<Timing>, b: Vec<Timing>, pick: fn(Duration, Duration) -> Duration| {
        let merged = a.into_iter().zip(b).map(|(a, b)| Timing {
            line: a.line,
            wall: pick(a.wall, b.wall),
            cpu: pick(a.cpu, b.cpu),
        });
        merged.collect()
    };
    let least = |lang| {
        (1..RUNS).try_fold(play(script, files, lang)?, |least, _| {
            anyhow::Ok(merge(least, play(script, files, lang)?, Duration::min))
        })
    };
    Ok(merge(least("en")?, least("zh")?, Duration::max))
}

/// Plays a script once, in a new folder that has the files which it needs.
fn play(script: &Path, files: &Path, lang: &str) -> Result<Vec<Timing>> {
    let (scratch, own) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let (folder, timings) = (scratch.path(), own.path().join("timings.json"));
    process::succeed(
        process::command("cp", folder, "-R")
            .arg(files.join("."))
            .arg("."),
    )?;
    let text = fs::read_to_string(script)?;
    let arguments = text.lines().next().and_then(|line| line.strip_prefix('#'));
    let arguments = arguments.context("the first line must hold the arguments")?;
    let mut command = process::command(env::current_exe()?, folder, arguments);
    if !arguments.contains("--lang") {
        command.args(["--lang", lang]);
    }
    command
        .args(["--backend", "headless", "--script"])
        .arg(script)
        .arg("--data-dir")
        .arg(own.path().join("data"))
        .env(TIMINGS, &timings);
    // The status of `int10 run` is its program's, so only the timings show that all went well.
    let complaints = command.stderr(Stdio::piped()).output()?.stderr;
    let json = fs::read(timings).context(String::from_utf8_lossy(&complaints).into_owned())?;
    Ok(serde_json::from_slice(&json)?)
}

/// Returns the folder that has them.
fn write_large_inputs(scratch: &Path) -> Result<PathBuf> {
    let (folder, crowd) = (scratch.join("files"), scratch.join("crowd"));
    fs::create_dir(&folder)?;
    fs::create_dir(&crowd)?;
    let endless = inputs::endless("inc ax / stosw / and di, 7FFh");
    let padding = "nop ; a line of the usual length\n".repeat(10_000);
    for (name, text) in [
        ("levels.sok", inputs::sok(10_000)),
        ("levels.slc", inputs::slc(10_000)),
        ("pillars.sok", inputs::hall(200, 4)),
        ("hall.sok", inputs::hall(200, 200)),
        ("moves.txt", "50000(rl)".into()),
        ("full.psq", inputs::psq(880)),
        ("calls.txt", inputs::calls(20_000)),
        ("long.asm", inputs::source(10_000)),
        ("endless.asm", endless + &padding),
    ] {
        fs::write(folder.join(name), text)?;
    }
    (0..3000).try_for_each(|n| fs::write(crowd.join(format!("Set {n}.sok")), ""))?;
    // As a link it is quick to copy.
    std::os::unix::fs::symlink(crowd, folder.join("crowd"))?;
    Ok(folder)
}
