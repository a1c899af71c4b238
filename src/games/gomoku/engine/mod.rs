//! The Gomoku engine: moves at every level, hints, threats and reviews.
//!
//! docs/engine.md explains the method.

mod budget;
mod class;
mod field;
mod fours;
mod glance;
mod hint;
pub mod learn;
mod moves;
mod network;
mod node;
mod pruning;
mod report;
mod review;
mod root;
mod score;
mod search;
mod shape;
mod spot;
mod strength;
mod table;
mod tactics;
mod tally;
mod threats;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use fastrand::Rng;

pub use budget::Limit;
pub use hint::{Hint, Reason};
pub use review::{Review, Verdict};
pub use score::Score;
pub use strength::Strength;
pub use threats::{Threat, ThreatKind, threats};

use super::rules::{Point, Position};
use budget::Budget;
use field::Field;
use network::Network;
use search::Search;
use spot::Spot;
use strength::{FULL_DEPTH, FULL_FOURS, Style};
use table::Table;

/// The bytes in which a weak level remembers positions, for one move.
const SHORT_MEMORY: usize = 64 << 10;

/// How to think about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// How well to play.
    pub strength: Strength,
    /// How long to think at most. Only [`Strength::Advanced`] needs much.
    pub limit: Limit,
    /// Decides every choice that is left to chance. One seed may serve a whole game.
    pub seed: u64,
}

/// A move, and what the engine thinks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    /// Where to play.
    pub point: Point,
    /// How the side that plays it stands.
    pub score: Score,
    /// The moves that the engine expects, starting with this one.
    pub line: Vec<Point>,
    /// How many moves ahead it looked, not counting forced ones.
    pub depth: u32,
    /// How many positions it has seen.
    pub nodes: u64,
}

/// The engine, with its memory of earlier searches. It serves any board and rule.
pub struct Engine {
    table: Table,
    threads: NonZeroUsize,
}

impl Engine {
    /// The bytes that [`Engine::new`] sets aside.
    pub const DEFAULT_MEMORY: usize = 16 << 20;

    /// An engine with the default memory.
    pub fn new() -> Engine {
        Engine::with_memory(Engine::DEFAULT_MEMORY)
    }

    /// An engine that remembers positions in so many bytes.
    pub fn with_memory(bytes: usize) -> Engine {
        Engine {
            table: Table::new(bytes),
            threads: NonZeroUsize::MIN,
        }
    }

    /// Lets searches at full strength use so many threads, unless their limit is in nodes.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Chooses a move, or `None` if the game is over.
    ///
    /// Raising `stop` makes it answer at once with its best so far, which `progress` also sees.
    pub fn think(
        &mut self,
        position: &Position,
        request: Request,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Thought),
    ) -> Option<Thought> {
        let budget = Budget::new(request.limit, stop);
        let field = Field::new(position);
        let mut random = Rng::with_seed(request.seed ^ field.hash());
        let mut spots = root::candidates(position, &field);
        let first = *spots.get(random.usize(..spots.len().max(1)))?;
        let mover = field.to_move();
        let is_forced = field.five(mover).or(field.five(mover.other())).is_some();
        let (depth, fours) = match request.strength.style() {
            Style::Glance { overlooked } => {
                let seen = glance::glance(&field, overlooked, &mut random);
                spots = vec![seen.filter(|_| !is_forced).unwrap_or(first)];
                (1, 0)
            }
            Style::Search {
                depth,
                fours,
                overlooked,
            } => {
                if field.danger().is_none() && field.short_win().is_none() {
                    spots.retain(|_| random.u32(..100) >= overlooked);
                }
                (depth, fours)
            }
        };
        if spots.is_empty() {
            spots.push(first);
        }
        // With one move to make, a shallow search is enough to give it a score.
        let depth = if spots.len() == 1 {
            depth.min(2)
        } else {
            depth
        };
        let progress = |thoughts: &[Thought]| thoughts.iter().for_each(&mut progress);
        let mut thoughts = if depth == FULL_DEPTH {
            self.search(field, &spots, 1, budget, request.seed, progress)
        } else {
            // A weak level must not profit from what a hint or a stronger level has found.
            let table = Table::new(SHORT_MEMORY);
            let network = Network::learned();
            let mut search = Search::new(field, network, &table, budget, fours, request.seed);
            search.report(&spots, 1, depth, progress)
        };
        thoughts.pop()
    }

    /// The best `count` moves at full strength, the best first. A finished game has none.
    ///
    /// Moves that ignore a threat are left out, so there may be fewer.
    pub fn analyse(
        &mut self,
        position: &Position,
        count: usize,
        limit: Limit,
        stop: &AtomicBool,
        progress: impl FnMut(&[Thought]),
    ) -> Vec<Thought> {
        let budget = Budget::new(limit, stop);
        let field = Field::new(position);
        let spots = root::candidates(position, &field);
        self.search(field, &spots, count, budget, 0, progress)
    }

    /// Searches at full strength. The other threads only help by filling the shared table.
    fn search(
        &mut self,
        field: Field,
        spots: &[Spot],
        count: usize,
        budget: Budget,
        seed: u64,
        progress: impl FnMut(&[Thought]),
    ) -> Vec<Thought> {
        self.table.grow_older();
        let (table, network, limit) = (&self.table, Network::learned(), budget.limit());
        let threads = match limit {
            Limit::Time(_) => self.threads.get() as u64,
            Limit::Nodes(_) => 1,
        };
        let is_over = &AtomicBool::new(false);
        thread::scope(|scope| {
            for helper in 1..threads {
                let (field, budget) = (field.clone(), Budget::new(limit, is_over));
                scope.spawn(move || {
                    let seed = seed ^ helper;
                    let mut search = Search::new(field, network, table, budget, FULL_FOURS, seed);
                    search.deepen(spots, count, FULL_DEPTH, |_, _| true)
                });
            }
            let thoughts = Search::new(field, network, table, budget, FULL_FOURS, seed)
                .report(spots, count, FULL_DEPTH, progress);
            is_over.store(true, Ordering::Relaxed);
            thoughts
        })
    }

    /// The best move with its reason, or `None` if the game is over.
    pub fn hint(&mut self, position: &Position, limit: Limit, stop: &AtomicBool) -> Option<Hint> {
        let request = Request {
            strength: Strength::Advanced,
            limit,
            seed: 0,
        };
        let Thought { point, score, .. } = self.think(position, request, stop, |_| {})?;
        Some(Hint {
            point,
            reason: Reason::of(position, point, score),
            score,
        })
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}
