//! The Gomoku engine against others, under a referee that shares no code with it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process;
use crate::report::{row, table};

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Matches")]
pub struct Options {
    /// The referee, from the reference cases. Its openings.txt lies beside it
    #[arg(long, value_name = "PATH", default_value = "../shared/gomoku/match.py")]
    referee: PathBuf,
    /// The engine Rapfi, with its configuration beside it
    #[arg(long, value_name = "PATH", default_value = "pbrain-rapfi")]
    rapfi: PathBuf,
    /// The engine PentaZen, built for 15x15
    #[arg(long, value_name = "PATH", default_value = "pbrain-pentazen")]
    pentazen: PathBuf,
    /// An earlier pbrain-int10
    #[arg(long, value_name = "PATH", default_value = "pbrain-int10-earlier")]
    earlier_engine: PathBuf,
    /// The games of each match
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u32,
}

pub fn run(options: &Options) -> Result<()> {
    let Some(referee) = process::find(&options.referee, "the matches") else {
        return Ok(());
    };
    let rapfi = process::find(&options.rapfi, "the matches against Rapfi");
    let pentazen = process::find(&options.pentazen, "the match against PentaZen");
    let earlier = process::find(
        &options.earlier_engine,
        "the match against an earlier engine",
    );
    let games = options.games;
    table(
        &format!("{games} games at 100 ms a move and one thread, each opening with both colours."),
        &[
            "against",
            "board and rule",
            "our result",
            "our faults and times",
            "the peer's",
        ],
    );
    for (name, peer, side, rule) in [
        ("Rapfi", &rapfi, 15, "freestyle"),
        ("Rapfi", &rapfi, 20, "freestyle"),
        ("Rapfi", &rapfi, 15, "standard"),
        ("PentaZen", &pentazen, 15, "freestyle"),
        ("the earlier engine", &earlier, 30, "freestyle"),
    ] {
        if let Some(peer) = peer {
            let terms = format!("--size {side} --rule {rule} --turn-ms 100 --games {games}");
            let [result, theirs, ours] = play(&referee, &terms, peer)?;
            row!(
                "{name}",
                "{side}x{side} {rule}",
                "{result}",
                "{ours}",
                "{theirs}"
            );
        }
    }
    Ok(())
}

/// The referee's last three lines, the last first, without the engine's letter.
fn play(referee: &Path, terms: &str, peer: &Path) -> Result<[String; 3]> {
    let engines = [Path::new(env!("CARGO_BIN_EXE_pbrain-int10")), peer];
    let output = Command::new("python3")
        .arg(referee)
        .args(terms.split(' '))
        .arg("--openings")
        .arg(referee.with_file_name("openings.txt"))
        // The referee splits each as a shell does.
        .args(engines.map(|engine| format!("'{}'", engine.display())))
        .output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let text = String::from_utf8(output.stdout)?;
    let mut lines = text.lines().rev().filter_map(|line| line.get(3..));
    Ok([(); 3].map(|()| lines.next().unwrap_or_default().to_owned()))
}
