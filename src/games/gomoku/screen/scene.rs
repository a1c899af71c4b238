//! What each point of a board shows.

use std::collections::HashMap;

use super::tiles::{Badge, Face, Tint};
use crate::games::gomoku::engine::{Score, Thought, Threat, ThreatKind};
use crate::games::gomoku::rules::{Board, Outcome, Point, Stone};
use crate::games::gomoku::words;

/// More of an expected line than this would be guesswork, and bury the position.
const LONGEST_LINE: u32 = 15;

/// A position and what is to be marked on it.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub cursor: Option<Point>,
    pub hint: Option<Point>,
    pub threats: &'a [Threat],
    pub numbered: bool,
    /// The analysis's moves, and the rank of the one whose line is shown in their place.
    pub candidates: &'a [Thought],
    pub chosen: Option<usize>,
}

/// What stands behind a point, from the least to the most urgent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Plain,
    Lit,
    Hint,
    Winning,
}

impl Scene<'_> {
    /// The points that are more than lines.
    pub fn marks(&self) -> HashMap<Point, (Face, Ground)> {
        let mut marks = HashMap::new();
        let line = match self.board.outcome() {
            Some(Outcome::Win { line, .. }) => line.as_slice(),
            _ => &[],
        };
        for (index, &point) in self.board.moves().iter().enumerate() {
            let (winning, last) = (line.contains(&point), index + 1 == self.board.moves().len());
            let badge = match () {
                () if self.numbered => Badge::Number(((index + 1) % 100) as u8),
                () if winning => Badge::Winning,
                () if last => Badge::Last,
                () => Badge::None,
            };
            let ground = match () {
                () if winning => Ground::Winning,
                () if last && self.numbered => Ground::Lit,
                () if self
                    .threats
                    .iter()
                    .any(|threat| threat.stones.contains(&point)) =>
                {
                    Ground::Lit
                }
                () => Ground::Plain,
            };
            marks.insert(
                point,
                (
                    Face::Stone([Stone::Black, Stone::White][index % 2], badge),
                    ground,
                ),
            );
        }
        // Fours are listed first, and must end up on top.
        for threat in self.threats.iter().rev() {
            let face = Face::Threat(
                threat.owner,
                if threat.kind == ThreatKind::OpenThree {
                    4
                } else {
                    5
                },
            );
            marks.extend(
                threat
                    .points
                    .iter()
                    .map(|&point| (point, (face, Ground::Lit))),
            );
        }
        if self.board.to_move() == Stone::Black && line.is_empty() {
            marks.extend(
                self.board
                    .forbidden()
                    .into_iter()
                    .map(|(point, _)| (point, (Face::Forbidden, Ground::Plain))),
            );
        }
        marks.extend(self.hint.map(|point| (point, (Face::Hint, Ground::Hint))));
        let plaques = self.plaques().into_iter();
        marks.extend(plaques.map(|(point, face)| (point, (face, Ground::Hint))));
        marks
    }

    fn plaques(&self) -> Vec<(Point, Face)> {
        let Some(chosen) = self.chosen else {
            let ranked = self.candidates.iter().enumerate();
            return ranked
                .map(|(rank, thought)| (thought.point, verdict(rank, thought.score)))
                .collect();
        };
        let line = self.candidates[chosen].line.iter().zip(self.board.turns());
        (1..=LONGEST_LINE)
            .zip(line)
            .map(|(n, (&point, stone))| (point, Face::Plaque(two_digits(n), Tint::Expected(stone))))
            .collect()
    }
}

/// A chance in percent, or the moves to a forced end after a sign.
fn verdict(rank: usize, score: Score) -> Face {
    let forced = |sign, moves| [sign, char::from_digit(moves, 10).unwrap_or(sign)];
    let tint = if rank == 0 { Tint::Best } else { Tint::Other };
    match score {
        Score::Estimate(_) => Face::Plaque(two_digits(words::percent(score)), tint),
        Score::WinsIn(moves) => Face::Plaque(forced('+', moves), tint),
        Score::LosesIn(moves) => Face::Plaque(forced('-', moves), Tint::Lost),
    }
}

fn two_digits(number: u32) -> [char; 2] {
    [number / 10, number].map(|digit| char::from(b'0' + (digit % 10) as u8))
}
