//! `int10 hanoi moves` beside the textbook's C program, and the cost of animation.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::process::{self, least_of, succeed};
use crate::report::{frames, ratio, row, table};

const RUNS: usize = 5;
const FRAMES: u32 = 2000;

const TEXTBOOK: &str = r"
#include <stdio.h>
static void hanoi(int n, char from, char to, char via) {
    if (n == 0) return;
    hanoi(n - 1, from, via, to);
    putchar_unlocked(from); putchar_unlocked(to); putchar_unlocked('\n');
    hanoi(n - 1, via, to, from);
}
int main(void) {
    static char buffer[1 << 16];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    hanoi(26, 'A', 'C', 'B');
}
";

pub fn run(compiler: &Path) -> Result<()> {
    if let Some(compiler) = process::find(compiler, "printing the moves") {
        printing(&compiler)?;
    }
    animation()
}

fn printing(compiler: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    fs::write(folder.join("textbook.c"), TEXTBOOK)?;
    succeed(&mut process::command(
        compiler,
        folder,
        "-O2 textbook.c -o textbook",
    ))?;
    let mut textbook = process::command(folder.join("textbook"), folder, "");
    let mut ours = process::int10(folder, "hanoi moves --disks 26");
    let printed = |command: &mut Command| command.stdout(Stdio::piped()).output();
    ensure!(
        printed(&mut ours)? == printed(&mut textbook)?,
        "the moves differ"
    );

    table(
        &format!("From start to exit, the least of {RUNS}."),
        &[
            "the moves for 26 disks",
            "times as fast as the recursive C program at -O2",
        ],
    );
    for (target, output) in [
        ("/dev/null", Stdio::null as fn() -> _),
        ("a pipe", Stdio::piped),
    ] {
        let time =
            |command: &mut Command| least_of(RUNS, || Ok(succeed(command.stdout(output()))?.wall));
        let speed = ratio(time(&mut textbook)?, time(&mut ours)?);
        row!("to {target}", "{speed}");
    }
    Ok(())
}

fn animation() -> Result<()> {
    table(
        &format!("CPU time to advance and draw, before rasterising: the mean of {FRAMES} frames."),
        &["animation", "frames"],
    );
    for (arguments, keys) in [
        ("--disks 8", "f"),
        ("--disks 16", "+++++f"),
        ("--demo --disks 8", "-"),
        ("--demo --disks 64", "+++++"),
    ] {
        let scratch = tempfile::tempdir()?;
        // Moving the mouse makes a headless screen draw.
        let script = format!("type {keys}\n") + &"wait 16\nmove 0 0\n".repeat(FRAMES as usize);
        fs::write(scratch.path().join("script"), script)?;
        let line = format!("hanoi {arguments} --backend headless --script script");
        let time = frames(succeed(&mut process::int10(scratch.path(), &line))?.cpu / FRAMES);
        row!("`hanoi {arguments}`, after the keys `{keys}`", "{time}");
    }
    Ok(())
}
