//! The order in which a position's moves are tried.

use super::field::Field;
use super::network::Evaluator;
use super::pruning::{exp, log};
use super::spot::{SPOTS, Spot};

/// What the best history adds to the logarithm of a move's chance.
const HISTORY_WEIGHT: f32 = 1.7;

/// A move to try.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub spot: Spot,
    /// Minus the logarithm of its chance to be the best.
    pub surprise: f32,
}

/// The moves still to try at every level of the current line, and which did well lately.
pub struct Moves {
    stack: Vec<(f32, Spot)>,
    /// For each spot and side, from -1 if the move always fails to 1 if it always refutes.
    history: Vec<[f32; 2]>,
}

/// One position's part of the stack.
pub struct List {
    start: usize,
    /// The logarithm of the sum that makes chances of the ratings.
    total: f32,
}

impl Moves {
    pub fn new() -> Moves {
        Moves {
            stack: Vec::new(),
            history: vec![[0.0; 2]; SPOTS],
        }
    }

    /// Rates these moves. The list must be closed before an older one is used again.
    pub fn open(
        &mut self,
        field: &Field,
        evaluator: &mut Evaluator,
        spots: impl Iterator<Item = Spot>,
    ) -> List {
        let start = self.stack.len();
        self.stack.extend(spots.map(|spot| (0.0, spot)));
        let moves = &mut self.stack[start..];
        evaluator.rate(field, moves);
        let mut sum = f32::MIN_POSITIVE;
        for (rating, spot) in moves {
            *rating += HISTORY_WEIGHT * self.history[spot.index()][field.to_move() as usize];
            sum += exp(*rating);
        }
        let total = log(sum);
        List { start, total }
    }

    /// Takes the most promising move. Most nodes try few, so sorting them all would be wasted.
    pub fn next(&mut self, list: &List) -> Option<Candidate> {
        let mut best = (self.stack.get(list.start)?.0, list.start);
        for (&(rating, _), index) in self.stack[list.start..].iter().zip(list.start..) {
            best = std::hint::select_unpredictable(rating > best.0, (rating, index), best);
        }
        let (rating, spot) = self.stack.swap_remove(best.1);
        let surprise = list.total - rating;
        Some(Candidate { spot, surprise })
    }

    pub fn close(&mut self, list: List) {
        self.stack.truncate(list.start);
    }

    /// Notes whether a move refuted the one before, in a search of this depth.
    pub fn remember(&mut self, field: &Field, spot: Spot, depth: f32, refuted: bool) {
        let history = &mut self.history[spot.index()][field.to_move() as usize];
        let (aim, pace) = if refuted { (1.0, 0.045) } else { (-1.0, 0.008) };
        *history += (aim - *history) * (pace * depth).clamp(0.0, 0.5);
    }
}
