//! The fours and open threes that stand on a board.

use super::class::Class;
use super::field::Field;
use super::shape::Shape;
use super::spot::Spot;
use crate::games::gomoku::rules::{DIRECTIONS, Direction, Point, Position, Stone};

/// What a threat is, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// Four stones with two ways to five.
    OpenFour,
    /// Four stones with one way to five.
    Four,
    /// Three stones that one more makes an open four.
    OpenThree,
}

/// Stones on one line that the opponent must answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// Whose stones they are.
    pub owner: Stone,
    /// What they make.
    pub kind: ThreatKind,
    /// The stones, in order along their line.
    pub stones: Vec<Point>,
    /// The empty points on which the owner would make five, or an open four.
    pub points: Vec<Point>,
}

/// Both sides' fours and open threes, fours first. A finished game has none.
pub fn threats(position: &Position) -> Vec<Threat> {
    let mut threats: Vec<Threat> = Vec::new();
    if position.outcome().is_some() {
        return threats;
    }
    let field = Field::new(position);
    for owner in [Stone::Black, Stone::White] {
        for spot in field
            .offers(owner, Class::Five)
            .chain(field.offers(owner, Class::OpenFour))
        {
            for (shape, direction) in field.shapes(spot, owner).into_iter().zip(DIRECTIONS) {
                let stones = row_around(position, spot, owner, direction);
                let kind = match shape {
                    Shape::Five => ThreatKind::Four,
                    Shape::OpenFour if stones.len() == 3 => ThreatKind::OpenThree,
                    _ => continue,
                };
                let points = vec![spot.point()];
                match threats.iter_mut().find(|known| known.stones == stones) {
                    Some(known) => known.points.extend(points),
                    None => threats.push(Threat {
                        owner,
                        kind,
                        stones,
                        points,
                    }),
                }
            }
        }
    }
    for threat in &mut threats {
        if threat.kind == ThreatKind::Four && threat.points.len() > 1 {
            threat.kind = ThreatKind::OpenFour;
        }
    }
    threats.sort_by_key(|threat| threat.kind);
    threats
}

/// The owner's stones that a stone on an empty spot would join into one row.
fn row_around(position: &Position, spot: Spot, owner: Stone, direction: Direction) -> Vec<Point> {
    let steps = position
        .row(spot.point(), owner, direction)
        .filter(|&steps| steps != 0);
    steps
        .map(|steps| spot.point().along(direction, steps))
        .collect()
}
