//! `int10 run`: builds programs and runs them, on a screen or headless.

use std::cell::Cell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use super::words::number;
use super::{Options, Outcome, tell};
use crate::host::{Backend, Failure, input_lines, save_screen};
use crate::pc::{CodePage, End, Limits, Speed, keys_of};
use crate::workbench::run::{BuildError, Ending, FAILED, Plan, RunScreen, Runnable, local_time};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number(0..=u64::MAX))]
    max_steps: Option<u64>,
    #[arg(long, value_name = "OUT")]
    screen: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true)]
    codepage: Option<CodePage>,
    #[arg(long, value_enum, default_value_t)]
    speed: Speed,
    #[arg(last = true, value_name = "ARGUMENT")]
    tail: Vec<String>,
}

pub fn run(arguments: Arguments, options: &Options) -> Outcome {
    let Some(mut programs) = build(&arguments.files, options)? else {
        return Ok(FAILED.into());
    };
    // They share one screen, so they must agree on how it is shown.
    let chinese = programs
        .iter()
        .map(|program| program.code_page)
        .find(|&page| page == CodePage::Gbk);
    for program in &mut programs {
        program.code_page = arguments.codepage.or(chinese).unwrap_or_default();
    }
    // Programs take their random numbers from the clock.
    let fixed = |seed: u64| {
        jiff::civil::date(2000, 1, 1)
            .at(0, 0, 0, 0)
            .saturating_add(std::time::Duration::from_secs(seed % (1 << 30)))
    };
    let plan = Plan {
        programs,
        tail: arguments.tail.join(" "),
        speed: arguments.speed,
        max_steps: arguments.max_steps,
        clock: options.seed.map_or_else(local_time, fixed),
    };
    let is_batch = options.backend == Backend::Headless && options.script.is_none();
    let Some(ending) = (if is_batch {
        Some(run_headless(&plan)?)
    } else {
        run_on_screen(plan, options)?
    }) else {
        return Ok(ExitCode::SUCCESS);
    };
    if let Some(problem) = ending.problem {
        tell(&(options.lang().tr(&problem) + "\n"));
    }
    if let Some(path) = arguments.screen {
        save_screen(&ending.screen, &path)?;
    }
    Ok(ending.status.into())
}

/// Builds every file and reports what the assembler says. It gives none if any has errors.
fn build(files: &[PathBuf], options: &Options) -> Result<Option<Vec<Runnable>>, Failure> {
    let mut programs = Vec::new();
    let lang = options.lang();
    for file in files {
        match Runnable::build(file) {
            Ok(program) => {
                program
                    .assembly
                    .iter()
                    .for_each(|assembly| tell(&assembly.warnings.render(lang)));
                programs.push(program);
            }
            Err(BuildError::Source(errors)) => tell(&errors.render(lang)),
            Err(BuildError::File(problem)) => return Err(problem.into()),
        }
    }
    Ok((programs.len() == files.len()).then_some(programs))
}

fn run_on_screen(plan: Plan, options: &Options) -> Result<Option<Ending>, Failure> {
    let ending = Rc::new(Cell::new(None));
    let slot = Rc::clone(&ending);
    let screen = RunScreen::new(plan)?.on_leave(move |ending| slot.set(Some(ending)));
    options.show_alone(|context| {
        context.open(screen);
        Ok(())
    })?;
    Ok(ending.take())
}

fn run_headless(plan: &Plan) -> Result<Ending, Failure> {
    let mut machine = plan.machine();
    let mut limits = Limits::default();
    limits.steps = plan.max_steps.unwrap_or(limits.steps);
    let (mut keys, mut stdout) = (
        input_lines().flat_map(|line| keys_of(&line)),
        io::stdout().lock(),
    );
    let (mut status, mut problem) = (0, None);
    for (index, program) in plan.programs.iter().enumerate() {
        let loaded = plan.load(index, &mut machine)?;
        let mut written = Ok(());
        let end = machine.run_to_end(limits, &mut keys, |text| {
            written = stdout
                .write_all(text.as_bytes())
                .and_then(|()| stdout.flush());
            written.is_ok()
        });
        written?;
        match end {
            End::Exited(code) => status = code,
            End::Failed(fault) => {
                (status, problem) = (FAILED, Some(program.explain(&loaded, &fault)));
                break;
            }
        }
    }
    Ok(Ending {
        screen: machine.screen().into_owned(),
        status,
        problem,
    })
}
