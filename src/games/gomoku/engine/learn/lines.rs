//! What each line adds to a point's channels during one batch, and the slope of the loss by that.

use std::collections::HashMap;

use crate::games::gomoku::engine::network::{Pair, Weights, ZERO, add_pair, bounds, parts};
use crate::games::gomoku::engine::shape::{KEYS, Key, Role};

#[repr(align(64))]
pub struct Line {
    pub row: Pair,
    pub slope: Pair,
}

/// Keys that the network cannot tell apart share a line.
pub struct LineTable {
    pub lines: Vec<Line>,
    /// A role and a key of each line.
    owners: Vec<(Role, Key)>,
    places: Vec<usize>,
}

impl LineTable {
    pub fn new() -> LineTable {
        let (mut places, mut owners) = (vec![0; Role::ALL.len() * KEYS], Vec::new());
        let mut known = HashMap::new();
        for role in Role::ALL {
            for key in Key::all(role) {
                let place = known.entry((parts(role, key), key.has_stones()));
                places[role.index() * KEYS + key.index()] = *place.or_insert_with(|| {
                    owners.push((role, key));
                    owners.len() - 1
                });
            }
        }
        let lines = Vec::new();
        LineTable {
            lines,
            owners,
            places,
        }
    }

    #[inline(always)]
    pub fn place(&self, role: Role, key: Key) -> usize {
        self.places[role.index() * KEYS + key.index()]
    }

    /// Starts a batch.
    #[inline(always)]
    pub fn fill(&mut self, weights: &Weights) {
        self.lines.clear();
        for &(role, key) in &self.owners {
            let row = weights.row(role, key);
            self.lines.push(Line { row, slope: ZERO });
        }
    }

    /// Passes each line's slope on to its parts, unless it would push further past a bound.
    #[inline(always)]
    pub fn share_out(&mut self, slopes: &mut Weights) {
        for (&(role, key), line) in self.owners.iter().zip(&mut self.lines) {
            let (least, most) = bounds(key);
            let channels = line.row.as_flattened();
            for (slope, &channel) in line.slope.as_flattened_mut().iter_mut().zip(channels) {
                let is_held = channel >= most && *slope < 0.0 || channel <= least && *slope > 0.0;
                *slope = if is_held { 0.0 } else { *slope };
            }
            for part in parts(role, key) {
                add_pair(&mut slopes.parts[part], &line.slope, 1.0);
            }
        }
    }
}
