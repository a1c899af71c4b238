//! What a search may spend, and the account of what it has.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The bounds of one search. With one thread and no time limit, every run gives the same answer.
#[derive(Clone, Debug)]
pub struct Limits {
    /// How long it may take, by the wall clock.
    pub time: Option<Duration>,
    /// How much work it may do. A node is about the work of looking at one position.
    pub nodes: Option<u64>,
    /// The bytes that its tables may grow to.
    pub memory: usize,
    /// How many threads it may use.
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            nodes: None,
            memory: 1 << 30,
            threads: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

/// Why a search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It reached [`Limits::time`].
    Time,
    /// It reached [`Limits::nodes`].
    Nodes,
    /// It reached [`Limits::memory`].
    Memory,
    /// [`Watch::stop`] was called.
    Stopped,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The work done, as [`Limits::nodes`] counts it.
    pub nodes: u64,
    /// The most boxes that it has had on goals.
    pub packed: usize,
}

/// Lets another thread follow a search, and stop it.
#[derive(Debug, Default)]
pub struct Watch {
    stopped: AtomicBool,
    nodes: AtomicU64,
    packed: AtomicUsize,
}

impl Watch {
    /// Ends the search, and any later one with this watch.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// The sum of the searches with this watch so far.
    pub fn progress(&self) -> Progress {
        Progress {
            nodes: self.nodes.load(Relaxed),
            packed: self.packed.load(Relaxed),
        }
    }
}

/// The account that all threads of one search share.
pub(super) struct Budget<'a> {
    watch: &'a Watch,
    deadline: Option<Instant>,
    last_node: u64,
    closed: AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &Limits, watch: &'a Watch) -> Self {
        let nodes = limits.nodes.unwrap_or(u64::MAX);
        Self {
            watch,
            deadline: (limits.time).and_then(|time| Instant::now().checked_add(time)),
            last_node: watch.progress().nodes.saturating_add(nodes),
            closed: AtomicBool::new(false),
        }
    }

    /// The same budget, for threads that stop when one of them closes it.
    pub fn race(&self) -> Self {
        Self {
            closed: AtomicBool::new(false),
            ..*self
        }
    }

    pub fn close(&self) {
        self.closed.store(true, Relaxed);
    }

    /// The meter of one thread, whose tables may take `memory` bytes.
    pub fn meter(&self, memory: usize) -> Meter<'_> {
        Meter {
            budget: self,
            memory,
            spent: 0,
            reported: 0,
        }
    }
}

/// One thread's view of the budget.
pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    pub memory: usize,
    spent: u64,
    reported: u64,
}

impl Meter<'_> {
    /// Work is counted in ticks of roughly 20 ns, so that unlike searches get like shares of time.
    pub const TICKS_PER_NODE: u64 = 64;
    const NODES_PER_REPORT: u64 = 32;

    pub fn nodes(&self) -> u64 {
        self.spent / Self::TICKS_PER_NODE
    }

    /// Counts work, and now and then looks at the limits.
    pub fn spend(&mut self, ticks: usize) -> Result<(), Halt> {
        self.spent += ticks as u64;
        let unreported = self.nodes() - self.reported;
        if unreported < Self::NODES_PER_REPORT {
            return Ok(());
        }
        self.reported += unreported;
        let Budget { watch, closed, .. } = self.budget;
        if watch.nodes.fetch_add(unreported, Relaxed) + unreported > self.budget.last_node {
            Err(Halt::Nodes)
        } else if watch.stopped.load(Relaxed) || closed.load(Relaxed) {
            Err(Halt::Stopped)
        } else if (self.budget.deadline).is_some_and(|end| Instant::now() >= end) {
            Err(Halt::Time)
        } else {
            Ok(())
        }
    }

    pub fn report_packed(&self, boxes: usize) {
        let packed = &self.budget.watch.packed;
        if boxes > packed.load(Relaxed) {
            packed.fetch_max(boxes, Relaxed);
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        let unreported = self.nodes() - self.reported;
        self.budget.watch.nodes.fetch_add(unreported, Relaxed);
    }
}
