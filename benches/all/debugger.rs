//! What the debugger costs: running under it, going back, and the memory that it holds.

use std::time::Instant;

use anyhow::{Result, bail, ensure};
use int10::asm;
use int10::video::Position;
use int10::workbench::debugger::{Debugger, Goal};
use int10::workbench::run::{Runnable, local_time};

use crate::inputs;
use crate::report::{figure, frames, row, table};
use crate::timing::{FRAME, spread, timed};

/// How long each loop runs, in the machine's units of work.
const WORK: u64 = 150_000_000;
const STEPS_BACK: usize = 51;

/// The body of an endless loop. None writes the screen's last cell.
const LOOPS: [(&str, &str); 4] = [
    ("arithmetic", "add ax, bx / xor bx, ax / mov [bp], ax"),
    ("video memory", "inc ax / stosw / and di, 7FFh"),
    (
        "int 10h",
        "inc dl / mov al, dl / mov ah, 0Ah / mov cx, 1 / int 10h",
    ),
    ("key polling", "mov ah, 1 / int 16h"),
];

pub fn run() -> Result<()> {
    table(
        &format!(
            "After a long run of an endless loop, {STEPS_BACK} steps back, and a search of the whole history."
        ),
        &[
            "loop",
            "a step back, in frames: median",
            "worst",
            "the search, in frames",
            "million steps a second",
            "million steps kept",
            "MiB held",
        ],
    );
    for (name, body) in LOOPS {
        let unused = heap_mib();
        let mut debugger = debugger_on(body)?;
        let start = Instant::now();
        debugger.start(Goal::To(Vec::new()));
        while debugger.machine().steps() < 1_000_000 || debugger.machine().work() < WORK {
            if let Some(halt) = debugger.advance(FRAME) {
                bail!("{name}: {halt:?}");
            }
        }
        let rate = figure(debugger.machine().steps() as f64 / start.elapsed().as_secs_f64() / 1e6);
        let (held, kept) = (heap_mib() - unused, debugger.reach() as f64 / 1e6);
        ensure!(kept >= 1.0, "{name}: only {kept} million steps are kept");
        let backs = (0..STEPS_BACK).map(|_| timed(|| assert!(debugger.step_back())));
        let [median, worst] = spread(backs).map(frames);
        let search = frames(timed(|| {
            assert_eq!(debugger.back_to_cell(Position::LAST), None)
        }));
        row!(
            "{name}",
            "{median}",
            "{worst}",
            "{search}",
            "{rate}",
            "{kept:.0}",
            "{held:.0}"
        );
    }
    Ok(())
}

fn debugger_on(body: &str) -> Result<Debugger> {
    let source = inputs::endless(body);
    let program = asm::assemble("loop.asm", &source, &mut |name| Err(name.into()))?;
    let runnable = Runnable::assembled("loop.asm".as_ref(), program)?;
    Ok(Debugger::new(runnable, "", local_time())?)
}

fn heap_mib() -> f64 {
    // SAFETY: the call only reads the allocator's counters.
    let heap = unsafe { libc::mallinfo2() };
    (heap.uordblks + heap.hblkhd) as f64 / f64::from(1 << 20)
}
