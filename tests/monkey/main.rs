//! A seeded monkey at the keyboard and the mouse. It must cause no panic, hang or growth in memory.
//!
//! `MONKEY_STEPS` says how many keys, clicks, drags and waits it sends, and `MONKEY_SEED` the seed of
//! its first sitting; `make monkey` sends a million. It has no network, and one scratch folder.

mod census;
#[path = "../common/files.rs"]
mod files;
mod heap;
mod moves;
mod sitting;
mod starts;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use std::{env, process, thread};

use census::Census;
use sitting::Sitting;

const MIB: usize = 1 << 20;
/// The usual run, which has only a few steps for each start.
const BRIEF: u64 = 1000;
/// From this many steps on, every screen and dialog must be reached in both languages.
const THOROUGH: u64 = 1_000_000;
/// A step that takes this long is a hang.
const PATIENCE: Duration = Duration::from_secs(120);
/// With no game open: the catalogues, tables that are made at their first use, and the trace.
const MOST_LEFT_BEHIND: usize = 24 * MIB;
const MOST_IN_USE: usize = 256 * MIB;

static SEED: AtomicU64 = AtomicU64::new(0);
static STEPS: AtomicU64 = AtomicU64::new(0);

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect(name))
}

fn watch_for_hangs() {
    loop {
        let before = STEPS.load(Relaxed);
        thread::sleep(PATIENCE);
        if STEPS.load(Relaxed) == before {
            eprintln!("MONKEY_SEED={} hangs", SEED.load(Relaxed));
            process::exit(1);
        }
    }
}

/// The only test here, because it changes the process's folder and counts its memory.
#[test]
fn the_monkey_breaks_nothing() {
    let (steps, first_seed) = (setting("MONKEY_STEPS", BRIEF), setting("MONKEY_SEED", 0));
    let scratch = tempfile::tempdir().unwrap();
    thread::spawn(watch_for_hangs);
    let (mut census, mut faults) = (Census::default(), Vec::new());
    let (mut tenths, mut longest, mut most_at_menu) = (0, 0, 0);
    for seed in first_seed.. {
        let sent = STEPS.load(Relaxed);
        if sent * 10 / steps > tenths {
            tenths = sent * 10 / steps;
            let [left, menu, peak] = [heap::in_use(), most_at_menu, heap::peak()].map(|n| n >> 10);
            println!(
                "{sent:>8} steps, {longest} in one sitting. KiB: {left} between sittings; at most {menu} at the main menu, {peak} anywhere"
            );
        }
        if sent >= steps {
            break;
        }
        SEED.store(seed, Relaxed);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let mut sitting = Sitting::begin(seed, scratch.path());
            let length = if steps > BRIEF { sitting.length } else { 20 };
            for step in 1..=length.min(steps - sent) {
                longest = longest.max(step);
                STEPS.fetch_add(1, Relaxed);
                if !sitting.step(&mut census) {
                    break;
                }
                if sitting.is_at_main_menu() {
                    most_at_menu = most_at_menu.max(heap::in_use());
                }
            }
            sitting.end();
        }));
        if outcome.is_err() {
            STEPS.fetch_add(1, Relaxed);
            println!("MONKEY_SEED={seed} panicked");
            faults.push(seed);
        }
        assert!(heap::peak() < MOST_IN_USE, "seed {seed} floods the heap");
        assert!(
            heap::in_use().max(most_at_menu) < MOST_LEFT_BEHIND,
            "seed {seed} leaks"
        );
    }
    env::set_current_dir(env::temp_dir()).unwrap();
    let missed = census.report();
    assert_eq!(faults, [0; 0], "the sittings with these seeds panicked");
    assert!(steps < THOROUGH || missed == 0, "{missed} were not reached");
}
