//! The command line: arguments, wiring and exit status. Its help is in `cli.ftl`.

mod asm;
mod bios;
mod check;
#[cfg(windows)]
mod console;
mod debug;
mod gomoku;
mod hanoi;
mod lab;
mod options;
mod run;
mod sokoban;
mod solve;
mod words;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
pub use options::Host;
use options::Options;

use crate::host::Failure;
use crate::msg;
use crate::text::{Lang, Message, file_error};

/// What a command comes to: its exit status, or why it failed.
type Outcome = Result<ExitCode, Failure>;

#[derive(Parser)]
#[command(name = "int10", bin_name = "int10", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Subcommand)]
enum Command {
    Hanoi(hanoi::Arguments),
    Gomoku(gomoku::Arguments),
    Sokoban(sokoban::Arguments),
    Lab(lab::Arguments),
    Bios(bios::Arguments),
    Run(run::Arguments),
    Asm(asm::Arguments),
    Debug(debug::Arguments),
    Check(check::Arguments),
}

/// The whole command line with its help, from which the manual pages and completions are made.
pub fn command(lang: Lang) -> clap::Command {
    let mut command = Arguments::command();
    command.build();
    words::describe(command, lang)
}

/// Runs the `int10` command with the process's arguments.
pub fn main() -> ExitCode {
    main_on(crate::host::run)
}

/// As [`main`], but `host` takes the place of the back ends, as the benchmark of keys does.
pub fn main_on(host: Host) -> ExitCode {
    #[cfg(windows)]
    console::join();
    let call: Vec<OsString> = std::env::args_os().collect();
    let Arguments {
        command,
        mut options,
    } = match Arguments::try_parse_from(&call) {
        Ok(arguments) => arguments,
        Err(error) => return explain(error, &call),
    };
    options.host = Some(host);
    // `run` passes on its program's status, so its own failures need one that programs don't use.
    let failed = if matches!(command, Some(Command::Run(_))) {
        125
    } else {
        1
    };
    let outcome = match command {
        None => options.show(|_| Ok(())),
        Some(Command::Hanoi(arguments)) => hanoi::run(arguments, &options),
        Some(Command::Gomoku(arguments)) => gomoku::run(arguments, &options),
        Some(Command::Sokoban(arguments)) => sokoban::run(arguments, &options),
        Some(Command::Lab(arguments)) => lab::run(arguments, &options),
        Some(Command::Bios(arguments)) => bios::run(arguments, &options),
        Some(Command::Run(arguments)) => run::run(arguments, &options),
        Some(Command::Asm(arguments)) => asm::run(arguments, &options),
        Some(Command::Debug(arguments)) => debug::run(arguments, &options),
        Some(Command::Check(arguments)) => check::run(arguments, &options),
    };
    let message = match outcome {
        Ok(status) => return status,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => file_error(Path::new("stdout"), &error),
        Err(Failure::Told(message)) => message,
    };
    fail(&message, options.lang(), failed)
}

/// Answers `--help`, `--version` or a wrong call.
fn explain(error: clap::Error, call: &[OsString]) -> ExitCode {
    let lang = Options::lang_in(call);
    if error.use_stderr() {
        return wrong_call(words::fault(&error), lang);
    }
    // Only now are the words looked up, so that a right call never waits for them.
    let answer = command(lang).try_get_matches_from(call).err();
    answer.unwrap_or(error).exit()
}

fn wrong_call(fault: Message, lang: Lang) -> ExitCode {
    fail(&msg!("cli-wrong-call", fault = fault), lang, 2)
}

fn fail(message: &Message, lang: Lang, status: u8) -> ExitCode {
    remark(message, lang);
    #[cfg(windows)]
    console::alert(&lang.tr(message));
    status.into()
}

fn remark(message: &Message, lang: Lang) {
    tell(&format!("int10: {}\n", lang.tr(message)));
}

/// With standard error closed, the status is all that can be said.
fn tell(text: &str) {
    _ = std::io::stderr().write_all(text.as_bytes());
}
