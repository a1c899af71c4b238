//! Finds programs, runs them, and reads the kernel's account of them.

use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, mem};

use anyhow::{Context, Result, ensure};

/// What a process cost.
pub struct Usage {
    pub status: ExitStatus,
    pub wall: Duration,
    /// User and system time, of all its threads.
    pub cpu: Duration,
    /// It never reads less than the size of this program.
    pub peak_mib: i64,
}

/// A program by its path or its name. If there is none, it says what is skipped.
pub fn find(program: &Path, needed_for: &str) -> Option<PathBuf> {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&search_path).chain(env::current_dir());
    let found = (folders.map(|folder| folder.join(program))).find(|path| path.is_file());
    if found.is_none() {
        let program = program.display();
        println!("\nSkipped {needed_for}, because there is no program `{program}`.");
    }
    found
}

/// A program to run in a folder, with nothing to read and nobody listening.
pub fn command(program: impl AsRef<Path>, folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .stdin(Stdio::null())
        .stdout(Stdio::null());
    command
}

/// As [`command`], for `int10` with its data in the folder too.
pub fn int10(folder: &Path, arguments: &str) -> Command {
    let arguments = format!("--lang en --mute --data-dir data {arguments}");
    command(env!("CARGO_BIN_EXE_int10"), folder, &arguments)
}

/// Has the kernel end the process once it has used so much CPU time.
pub fn limit_cpu(command: &mut Command, seconds: u64) -> &mut Command {
    let limit = libc::rlimit {
        rlim_cur: seconds,
        rlim_max: seconds,
    };
    // SAFETY: between fork and exec there is one system call, which only reads `limit`.
    unsafe {
        command.pre_exec(move || match libc::setrlimit(libc::RLIMIT_CPU, &limit) {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        })
    }
}

/// Runs a command to its end, and drains its output if that is a pipe.
pub fn run(command: &mut Command) -> Result<Usage> {
    let start = Instant::now();
    let mut child = command.spawn().with_context(|| format!("{command:?}"))?;
    if let Some(pipe) = &mut child.stdout {
        let mut buffer = vec![0; 1 << 16];
        while pipe.read(&mut buffer)? > 0 {}
    }
    // SAFETY: `rusage` is plain numbers, and the call only writes to it and to `status`.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed() });
    let reaped = unsafe { libc::wait4(child.id() as i32, &mut status, 0, &mut usage) };
    ensure!(reaped > 0, io::Error::last_os_error());
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(Usage {
        status: ExitStatus::from_raw(status),
        wall: start.elapsed(),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        peak_mib: usage.ru_maxrss / 1024,
    })
}

/// Runs a command that must succeed.
pub fn succeed(command: &mut Command) -> Result<Usage> {
    let usage = run(command)?;
    ensure!(usage.status.success(), "{command:?}: {}", usage.status);
    Ok(usage)
}

/// The least of a time over several runs that may fail.
pub fn least_of(runs: usize, mut run: impl FnMut() -> Result<Duration>) -> Result<Duration> {
    (0..runs).try_fold(Duration::MAX, |least, _| Ok(least.min(run()?)))
}
