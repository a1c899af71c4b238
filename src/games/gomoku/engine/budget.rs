//! When a search must end.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long the engine may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// At most this long.
    Time(Duration),
    /// About this many positions. The same calls then give the same moves on any machine.
    Nodes(u64),
}

/// Nodes between looks at the clock and the stop flag.
const POLL: u64 = 128;

/// Counts nodes, and watches the limit and the stop flag.
pub struct Budget<'a> {
    limit: Limit,
    stop: &'a AtomicBool,
    began: Instant,
    nodes: u64,
    is_spent: bool,
}

impl<'a> Budget<'a> {
    pub fn new(limit: Limit, stop: &'a AtomicBool) -> Budget<'a> {
        Budget {
            limit,
            stop,
            began: Instant::now(),
            nodes: 0,
            is_spent: false,
        }
    }

    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL) {
            self.is_spent |= self.stop.load(Ordering::Relaxed)
                || match self.limit {
                    Limit::Time(time) => self.began.elapsed() >= time,
                    Limit::Nodes(nodes) => self.nodes >= nodes,
                };
        }
    }

    pub fn limit(&self) -> Limit {
        self.limit
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Once this is true, the values that the search returns mean nothing.
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }
}
