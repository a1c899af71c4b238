//! The assembler beside JWasm.

use std::fs;
use std::path::Path;

use crate::inputs;
use crate::process::{self, least_of, succeed};
use crate::report::{ratio, row, table};

const RUNS: usize = 11;

pub fn run(jwasm: &Path) -> anyhow::Result<()> {
    let Some(jwasm) = process::find(jwasm, "the assembler") else {
        return Ok(());
    };
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    table(
        &format!("CPU time from a source to an .exe file, the least of {RUNS}."),
        &["lines", "times as fast as JWasm"],
    );
    for lines in [40, 1_000, 10_000, 25_000] {
        fs::write(folder.join("job.asm"), inputs::source(lines))?;
        let time = |mut command| least_of(RUNS, || Ok(succeed(&mut command)?.cpu));
        let speed = ratio(
            time(process::command(
                &jwasm,
                folder,
                "-q -mz -Fopeer.exe job.asm",
            ))?,
            time(process::int10(folder, "asm job.asm"))?,
        );
        row!("{lines}", "{speed}");
    }
    Ok(())
}
