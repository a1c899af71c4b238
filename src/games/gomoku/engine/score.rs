//! How well a side stands, inside the search and as callers see it.

/// The search's value of a five on the board. A win so many plies away is worth that much less.
pub const WIN: i32 = 30_000;
/// Values from here up are forced wins.
pub const PROVEN: i32 = WIN - 1_000;

/// No estimate goes further from zero.
pub const MOST_LIKELY: i32 = 3_000;

/// The estimate at which a side's odds are e to 1.
pub const ODDS_SCALE: f32 = 200.0;

/// How well a side stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Nothing is forced. 0 is even, and more is better.
    Estimate(i32),
    /// It wins by force within so many of its own moves, the five included.
    WinsIn(u32),
    /// The opponent wins by force within so many of the opponent's moves.
    LosesIn(u32),
}

impl Score {
    pub(super) fn from_value(value: i32) -> Score {
        let moves = (WIN - value.abs()).unsigned_abs().div_ceil(2);
        match value {
            PROVEN.. => Score::WinsIn(moves),
            _ if value <= -PROVEN => Score::LosesIn(moves),
            _ => Score::Estimate(value),
        }
    }

    /// A rough chance of winning, from 0 to 1.
    pub fn chance(self) -> f32 {
        match self {
            Score::Estimate(value) => 1.0 / (1.0 + (-value as f32 / ODDS_SCALE).exp()),
            Score::WinsIn(_) => 1.0,
            Score::LosesIn(_) => 0.0,
        }
    }

    /// The same score as the opponent sees it.
    pub fn flipped(self) -> Score {
        match self {
            Score::Estimate(value) => Score::Estimate(-value),
            Score::WinsIn(moves) => Score::LosesIn(moves),
            Score::LosesIn(moves) => Score::WinsIn(moves),
        }
    }
}
