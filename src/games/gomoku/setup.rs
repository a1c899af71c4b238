//! What is chosen before a game: the board, the rule and who plays.

use serde::{Deserialize, Serialize};

use super::engine::Strength;
use super::rules::{Rule, Size};

/// How long the computer may think at each level, in milliseconds.
const LEVEL_THINK_MS: u32 = 1000;

/// A board and a computer to go with it. Each has its own hall of fame.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// 10x10, against a computer that overlooks things
    Beginner,
    /// 20x20, against one that sees threes and fours coming
    Intermediate,
    /// 30x30, against the engine's full strength
    Advanced,
}

impl Level {
    /// From the easiest to the hardest.
    pub const ALL: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Advanced];

    /// Its board.
    pub fn size(self) -> Size {
        Size::square(10 * (self as u8 + 1)).expect("the levels' boards are within the limits")
    }

    /// Its computer.
    pub fn strength(self) -> Strength {
        [
            Strength::Beginner,
            Strength::Intermediate,
            Strength::Advanced,
        ][self as usize]
    }
}

/// Who plays one colour. An empty name is a player who has not given one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Someone at this keyboard.
    Human(String),
    /// The engine.
    Computer,
    /// Someone at the other end of the network.
    Remote(String),
}

/// The ways to fill the seats at one machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lineup {
    /// You have Black and move first
    First,
    /// You have White and move second
    Second,
    /// Two players at one keyboard
    Two,
    /// The computer plays itself
    Watch,
}

impl Lineup {
    /// In the order of their declaration.
    pub const ALL: [Lineup; 4] = [Lineup::First, Lineup::Second, Lineup::Two, Lineup::Watch];

    /// The seats, given the player's name and the second player's.
    pub fn seats(self, names: &[String; 2]) -> [Seat; 2] {
        let [first, second] = names.clone().map(Seat::Human);
        match self {
            Lineup::First => [first, Seat::Computer],
            Lineup::Second => [Seat::Computer, first],
            Lineup::Two => [first, second],
            Lineup::Watch => [Seat::Computer, Seat::Computer],
        }
    }
}

/// The terms of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// The level, unless this is a custom game.
    pub level: Option<Level>,
    /// The board.
    pub size: Size,
    /// The rule.
    pub rule: Rule,
    /// How well the computer plays.
    pub strength: Strength,
    /// The most milliseconds that it thinks about a move in a custom game.
    pub think_ms: u32,
    /// Black, then White.
    pub seats: [Seat; 2],
}

impl Setup {
    /// The longest thinking time, in milliseconds: an hour.
    pub const MAX_THINK_MS: u32 = 3_600_000;

    /// A freestyle game at a level, in which the named player has Black against the computer.
    pub fn at(level: Level, name: &str) -> Setup {
        Setup {
            level: Some(level),
            size: level.size(),
            rule: Rule::default(),
            strength: level.strength(),
            think_ms: LEVEL_THINK_MS,
            seats: [Seat::Human(name.to_owned()), Seat::Computer],
        }
    }

    /// The custom game that most people play: 15x15, against a middling computer.
    pub fn usual(name: &str) -> Setup {
        Setup {
            level: None,
            size: Size::default(),
            ..Setup::at(Level::Intermediate, name)
        }
    }

    /// How its seats are filled.
    pub fn lineup(&self) -> Lineup {
        match self.seats {
            [Seat::Computer, Seat::Computer] => Lineup::Watch,
            [Seat::Computer, _] => Lineup::Second,
            [_, Seat::Computer] => Lineup::First,
            _ => Lineup::Two,
        }
    }

    /// Whether two setups differ at most in the players' names.
    pub fn is_like(&self, other: &Setup) -> bool {
        let terms = |it: &Setup| {
            (
                it.lineup(),
                it.level,
                it.size,
                it.rule,
                it.strength,
                it.thinking_ms(),
            )
        };
        terms(self) == terms(other)
    }

    /// The most milliseconds that the computer thinks about a move. A level's are fixed, whatever its save says.
    pub fn thinking_ms(&self) -> u32 {
        self.level.map_or(self.think_ms, |_| LEVEL_THINK_MS)
    }

    /// The seats that the computer has.
    pub fn computers(&self) -> usize {
        self.seats
            .iter()
            .filter(|seat| **seat == Seat::Computer)
            .count()
    }

    /// The name of the save. Each level has its own, so that trying another loses nothing.
    pub(super) fn slot(&self) -> &'static str {
        match (self.computers(), self.level) {
            (0, _) => "gomoku/two-players",
            (2, _) => "gomoku/watching",
            (_, None) => "gomoku/custom",
            (_, Some(Level::Beginner)) => "gomoku/beginner",
            (_, Some(Level::Intermediate)) => "gomoku/intermediate",
            (_, Some(Level::Advanced)) => "gomoku/advanced",
        }
    }
}
