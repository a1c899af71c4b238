//! The empty points of a field, sorted by what they offer.

use super::class::{Class, Classes};
use super::shape::Mix;
use super::spot::{Spot, SpotSet};
use crate::games::gomoku::rules::Stone;

/// Enough to count every point of the largest board.
const COUNT_BITS: u32 = 10;
/// The weakest class that is counted.
const LEAST: Class = Class::DoubleThree;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// For each side, a count of each class from [`LEAST`] up.
    counts: [u64; 2],
    pub fours: [SpotSet; 2],
    pub lively: SpotSet,
}

impl Tally {
    /// Notes that a point's mixes have changed. Black's come first.
    #[inline(always)]
    pub fn replace(&mut self, spot: Spot, old: [Mix; 2], new: [Mix; 2], classes: [&Classes; 2]) {
        let (was, is) = (old[0].max(old[1]), new[0].max(new[1]));
        (self.lively).toggle_if(was.is_lively() != is.is_lively(), spot);
        if was.max(is).is_sharp() {
            let unit = |class: Class| u64::from(class >= LEAST) << shift(class.max(LEAST));
            for side in 0..2 {
                let (old, new) = (classes[side].get(old[side]), classes[side].get(new[side]));
                self.counts[side] = self.counts[side] + unit(new) - unit(old);
                self.fours[side].toggle_if((old >= Class::Four) != (new >= Class::Four), spot);
            }
        }
    }

    pub fn count(&self, side: Stone, class: Class) -> usize {
        (self.counts[side as usize] >> shift(class)) as usize % (1 << COUNT_BITS)
    }

    pub fn has_at_least(&self, side: Stone, class: Class) -> bool {
        self.counts[side as usize] >> shift(class) != 0
    }
}

fn shift(class: Class) -> u32 {
    (class as u32 - LEAST as u32) * COUNT_BITS
}
