//! The best solutions, filed by board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::sokoban::formats::solution;
use crate::games::sokoban::rules::{Level, Score, Step, lurd};
use crate::store::{Document, Store};

const UNAIDED: &str = "sokoban/solutions";
const HELPED: &str = "sokoban/helped-solutions";

/// The solver's part in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    /// It has helped since the level was last finished.
    Taken,
    /// It helped with a win that only undoing a restart brings back.
    Earlier,
}

/// The best solutions of every level solved. Those found with help are kept apart, so that they never
/// displace the player's own.
pub struct Records {
    unaided: Table,
    helped: Table,
}

/// By [`Level::key`].
#[derive(Default, Serialize, Deserialize)]
struct Table(BTreeMap<String, Spelled>);

impl Document for Table {}

impl Table {
    /// The solutions are replayed first, because the file may have been edited.
    fn best(&self, level: &Level, helped: bool) -> Option<Best> {
        let spelled = self.0.get(&level.key())?;
        Some(Best {
            by_moves: solution(level, &spelled.fewest_moves)?,
            by_pushes: solution(level, &spelled.fewest_pushes)?,
            helped,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Spelled {
    fewest_moves: String,
    fewest_pushes: String,
}

/// The two best solutions of a level, which may be the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// The one with the fewest moves, and then pushes.
    pub by_moves: Vec<Step>,
    /// The one with the fewest pushes, and then moves.
    pub by_pushes: Vec<Step>,
    /// Whether the solver helped.
    pub helped: bool,
}

/// Which records a solution has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Improved {
    /// The level had not been solved before.
    pub first: bool,
    /// It beat the best by moves.
    pub moves: bool,
    /// It beat the best by pushes.
    pub pushes: bool,
}

impl Records {
    /// The records as they are on disk.
    pub fn load(store: &Store) -> Self {
        Self {
            unaided: store.load(UNAIDED).unwrap_or_default(),
            helped: store.load(HELPED).unwrap_or_default(),
        }
    }

    /// Whether the level with this key has been solved, with help or without.
    pub(super) fn is_solved(&self, key: &str) -> bool {
        self.is_solved_unaided(key) || self.helped.0.contains_key(key)
    }

    pub(super) fn is_solved_unaided(&self, key: &str) -> bool {
        self.unaided.0.contains_key(key)
    }

    /// The player's own best solutions of a level, or else those found with help.
    pub fn best(&self, level: &Level) -> Option<Best> {
        (self.unaided.best(level, false)).or_else(|| self.best_helped(level))
    }

    /// The best solutions of a level that were found with help.
    pub fn best_helped(&self, level: &Level) -> Option<Best> {
        self.helped.best(level, true)
    }

    /// Files a solution where it beats those of its kind known here or to another running copy.
    pub fn submit(
        &mut self,
        store: &Store,
        level: &Level,
        steps: &[Step],
        helped: bool,
    ) -> Improved {
        let (table, name) = if helped {
            (&mut self.helped, HELPED)
        } else {
            (&mut self.unaided, UNAIDED)
        };
        let mut improved = Improved::default();
        *table = store.update(name, |records: &mut Table| {
            let old = records.best(level, helped);
            improved.first = old.is_none();
            let old = old.unwrap_or_else(|| Best {
                by_moves: steps.to_vec(),
                by_pushes: steps.to_vec(),
                helped,
            });
            let [new, by_moves, by_pushes] = [steps, &old.by_moves, &old.by_pushes].map(Score::of);
            improved.moves = (new.moves, new.pushes) < (by_moves.moves, by_moves.pushes);
            improved.pushes = (new.pushes, new.moves) < (by_pushes.pushes, by_pushes.moves);
            let spelled = Spelled {
                fewest_moves: lurd(if improved.moves { steps } else { &old.by_moves }),
                fewest_pushes: lurd(if improved.pushes {
                    steps
                } else {
                    &old.by_pushes
                }),
            };
            records.0.insert(level.key(), spelled);
        });
        improved
    }
}
