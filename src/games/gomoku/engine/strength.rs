//! The levels of play. The weak ones err as people do, by overlooking things.

use serde::{Deserialize, Serialize};

/// How well the engine plays. Every level takes a win in one and blocks a four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// Does not look ahead, and often overlooks a line, most of all a diagonal.
    Beginner,
    /// Does not look ahead, but seldom overlooks a line.
    Casual,
    /// Sees threes, fours and forks coming, but overlooks long attacks and many quiet moves.
    Intermediate,
    /// Looks a few moves ahead, and sees long runs of fours.
    Strong,
    /// Searches for as long as it may.
    Advanced,
}

/// How a level finds its move.
pub(super) enum Style {
    /// It looks at the board once, and misses this percentage of the straight lines.
    Glance { overlooked: u32 },
    /// It searches, and leaves out this percentage of the moves when it is in no danger.
    Search {
        depth: u32,
        fours: u32,
        overlooked: u32,
    },
}

/// The deepest iteration at full strength.
pub(super) const FULL_DEPTH: u32 = 50;
/// The longest run of fours that the leaves see at full strength.
pub(super) const FULL_FOURS: u32 = 16;

impl Strength {
    /// Every level, the weakest first.
    pub const ALL: [Strength; 5] = [
        Strength::Beginner,
        Strength::Casual,
        Strength::Intermediate,
        Strength::Strong,
        Strength::Advanced,
    ];

    pub(super) fn style(self) -> Style {
        match self {
            Strength::Beginner => Style::Glance { overlooked: 40 },
            Strength::Casual => Style::Glance { overlooked: 8 },
            Strength::Intermediate => Style::Search {
                depth: 1,
                fours: 0,
                overlooked: 55,
            },
            Strength::Strong => Style::Search {
                depth: 5,
                fours: 6,
                overlooked: 0,
            },
            Strength::Advanced => Style::Search {
                depth: FULL_DEPTH,
                fours: FULL_FOURS,
                overlooked: 0,
            },
        }
    }
}
