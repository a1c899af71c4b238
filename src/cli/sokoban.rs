//! `int10 sokoban`: plays a collection, or lists its levels.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;

use super::words::number;
use super::{Options, Outcome, solve};
use crate::games::sokoban::formats::Collection;
use crate::games::sokoban::open_level;
use crate::games::sokoban::rules::Board;
use crate::msg;
use crate::text::Lang;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number(1..=usize::MAX))]
    level: Option<usize>,
}

#[derive(clap::Subcommand)]
enum Command {
    List {
        file: Option<PathBuf>,
        #[arg(long)]
        json: bool,
    },
    Solve(solve::Arguments),
}

#[derive(Serialize)]
struct Listed<'a> {
    level: usize,
    title: &'a str,
    board: Vec<String>,
    error: Option<String>,
}

pub fn run(
    Arguments {
        command,
        file,
        level,
    }: Arguments,
    options: &Options,
) -> Outcome {
    match command {
        Some(Command::List { file, json }) => list(file.as_deref(), json, options.lang()),
        Some(Command::Solve(arguments)) => solve::run(&arguments, options.lang()),
        None => options
            .show(|context| open_level(context, file.as_deref(), level.map(|number| number - 1))),
    }
}

/// Fails if any level can't be played, having listed them all.
fn list(file: Option<&Path>, json: bool, lang: Lang) -> Outcome {
    let collection = file.map_or_else(|| Ok(Collection::built_in()), Collection::open)?;
    let (mut out, mut first_refusal) = (BufWriter::new(io::stdout().lock()), None);
    for (level, entry) in (1..).zip(&collection.entries) {
        let fault = entry.level().err();
        first_refusal = first_refusal.or_else(|| Some(entry.refusal(level - 1, fault.as_ref()?)));
        let listed = Listed {
            level,
            title: &entry.title,
            board: entry.board.as_ref().map(Board::rows).unwrap_or_default(),
            error: fault.map(|fault| lang.tr(&fault.message())),
        };

        if json {
            serde_json::to_writer(&mut out, &listed).map_err(io::Error::from)?;
            writeln!(out)?;
        } else {
            print(&mut out, &listed, lang)?;
        }
    }
    out.flush()?;
    match file.zip(first_refusal) {
        Some((file, cause)) => Err(msg!("file-error", file = file, cause = cause).into()),
        None => Ok(ExitCode::SUCCESS),
    }
}

/// The plain listing is itself a collection, with its remarks behind `;`.
fn print(out: &mut impl Write, listed: &Listed, lang: Lang) -> io::Result<()> {
    writeln!(out, "; {}", listed.level)?;
    for row in &listed.board {
        writeln!(out, "{}", if row.is_empty() { "-" } else { row })?;
    }
    if !listed.title.is_empty() {
        writeln!(
            out,
            "Title: {}",
            listed.title.replace(char::is_control, " ")
        )?;
    }
    if let Some(error) = &listed.error {
        writeln!(
            out,
            "; {}",
            lang.tr(&msg!("sokoban-unplayable", cause = error))
        )?;
    }
    writeln!(out)
}
