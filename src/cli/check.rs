//! `int10 check`: marks a folder of submissions, or records a case to mark them by.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::ProgressBar;

use super::words::number;
use super::{Options, Outcome};
use crate::msg;
use crate::pc::Limits;
use crate::store::write_atomically;
use crate::text::{Lang, decode, file_error};
use crate::workbench::marking::{self, Aspect, Case, Cases, Submission, Verdict};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(
        value_name = "DIR",
        required_unless_present = "record",
        conflicts_with = "record"
    )]
    folder: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    cases: PathBuf,
    #[arg(long, value_name = "DIR", conflicts_with = "record")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = marking::LIMITS.steps, value_parser = number(0..=u64::MAX))]
    max_steps: u64,
    #[arg(long, value_name = "SOLUTION")]
    record: Option<PathBuf>,
    #[arg(
        long,
        default_value = "",
        allow_hyphen_values = true,
        conflicts_with = "folder"
    )]
    keys: String,
    #[arg(long, conflicts_with = "folder")]
    name: Option<String>,
    #[arg(
        long,
        value_enum,
        value_delimiter = ',',
        default_value = "output,screen,colours",
        conflicts_with = "folder"
    )]
    expect: Vec<Aspect>,
}

pub fn run(arguments: Arguments, options: &Options) -> Outcome {
    let limits = Limits {
        steps: arguments.max_steps,
        ..marking::LIMITS
    };
    match &arguments.record {
        Some(solution) => record(solution, &arguments, limits),
        None => mark(arguments, limits, options.lang()),
    }
}

fn mark(arguments: Arguments, limits: Limits, lang: Lang) -> Outcome {
    let (folder, cases) = (
        arguments.folder.unwrap_or_default(),
        Cases::open(&arguments.cases)?,
    );
    if cases.list.is_empty() {
        return Err(msg!("check-no-cases", file = arguments.cases.as_path()).into());
    }
    let teachers: Vec<&Path> = cases
        .files
        .iter()
        .chain([&arguments.cases])
        .map(PathBuf::as_path)
        .collect();
    let submissions = Submission::find(&folder, &teachers)?;
    if submissions.is_empty() {
        return Err(msg!("check-no-submissions", folder = folder.as_path()).into());
    }
    // The teacher may have added to the last table, so it is replaced only on request.
    let mut unused = (1..).map(|n| {
        PathBuf::from(if n == 1 {
            "marks".into()
        } else {
            format!("marks-{n}")
        })
    });
    let results = arguments
        .out
        .or_else(|| unused.find(|name| !name.exists()))
        .unwrap_or_default();

    let progress = ProgressBar::new(submissions.len() as u64);
    let marks = marking::mark_all(&submissions, &cases, limits, &results, || progress.inc(1));
    progress.finish_and_clear();
    let (marks, table) = (marks?, results.join("marks.csv"));
    write_atomically(&table, &marking::csv(&submissions, &marks, &cases, lang))
        .map_err(|error| file_error(&table, &error))?;

    let (mut stdout, mut flawless) = (io::stdout().lock(), 0);
    for (submission, marks) in submissions.iter().zip(&marks) {
        let passed = marks
            .iter()
            .filter(|mark| mark.verdict == Verdict::Passed)
            .count();
        flawless += usize::from(passed == marks.len());
        let reason = marks
            .iter()
            .find_map(|mark| mark.reason.as_ref())
            .map(|reason| lang.tr(reason))
            .unwrap_or_default();
        let name = lang.tr(&(&submission.name).into()).replace('\n', " ");
        let line = format!(
            "{passed:>3}/{}  {name}  {}",
            marks.len(),
            reason.lines().next().unwrap_or_default()
        );
        writeln!(stdout, "{}", line.trim_end())?;
    }
    let summary = msg!(
        "check-summary",
        flawless = flawless,
        count = submissions.len(),
        file = table.as_path()
    );
    writeln!(stdout, "{}", lang.tr(&summary))?;
    Ok(ExitCode::SUCCESS)
}

fn record(solution: &Path, arguments: &Arguments, limits: Limits) -> Outcome {
    let path = &arguments.cases;
    let cases = if path.exists() {
        Cases::open(path)?
    } else {
        Cases::default()
    };
    let name = arguments
        .name
        .clone()
        .unwrap_or_else(|| (cases.list.len() + 1).to_string());
    let mut case = Case {
        name,
        keys: Case::unescape(&arguments.keys)?,
        expected: Vec::new(),
    };
    marking::record(solution, &cases, &mut case, &arguments.expect, limits)?;

    // All of it becomes UTF-8, since the old encoding may lack a character of the screen.
    let old = if path.exists() {
        std::fs::read(path)
    } else {
        Ok(Vec::new())
    };
    old.map(|bytes| decode(&bytes).text)
        .and_then(|old| {
            let new = if old.is_empty() {
                case.to_string()
            } else {
                format!("\n\n{case}")
            };
            let new = if old.contains("\r\n") {
                new.replace('\n', "\r\n")
            } else {
                new
            };
            write_atomically(
                path,
                (old.trim_end_matches(['\r', '\n', '\x1A']).to_owned() + &new).as_bytes(),
            )
        })
        .map_err(|error| file_error(path, &error))?;
    write!(io::stdout(), "{case}")?;
    Ok(ExitCode::SUCCESS)
}
