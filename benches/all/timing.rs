//! Clocks, and ways to see through a noisy machine.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// What a key may take to show.
pub const FRAME: Duration = Duration::from_micros(16_667);

pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// The least time of several runs, which is that of the run that the machine disturbed least.
pub fn least(runs: usize, mut run: impl FnMut() -> Duration) -> Duration {
    (0..runs).map(|_| run()).min().unwrap_or_default()
}

/// The median and the longest.
pub fn spread(times: impl IntoIterator<Item = Duration>) -> [Duration; 2] {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    [times[times.len() / 2], times[times.len() - 1]]
}

/// The CPU time that this thread has used.
pub fn thread_time() -> Duration {
    let mut time = libc::timespec::default();
    // SAFETY: the call only writes to `time`.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}
