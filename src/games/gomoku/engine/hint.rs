//! Why a move is good.

use super::class::Class;
use super::field::Field;
use super::glance::urge;
use super::score::Score;
use super::shape::Shape;
use super::spot::Spot;
use crate::games::gomoku::rules::{Point, Position};

/// A move to suggest to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where to play.
    pub point: Point,
    /// Why.
    pub reason: Reason,
    /// How the side to move then stands.
    pub score: Score,
}

/// What a move does. Where several apply, the earliest here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It makes five.
    Five,
    /// It blocks a four.
    BlocksFour,
    /// It makes an open four.
    OpenFour,
    /// It makes two fours.
    DoubleFour,
    /// It makes a four whose only block is forbidden.
    ForcesFoul,
    /// It makes a four and an open three.
    FourAndThree,
    /// It makes two open threes.
    DoubleThree,
    /// It starts a forced win in so many moves.
    ForcedWin(u32),
    /// It blocks an open three.
    BlocksThree,
    /// It makes a four.
    Four,
    /// It spoils a 3-3, 3-4 or 4-4 of the opponent's.
    PreventsFork,
    /// It makes an open three.
    OpenThree,
    /// It does more for one's own lines than against the opponent's.
    Builds,
    /// It does more against the opponent's lines than for one's own.
    Hinders,
    /// It opens the game in the middle.
    Centre,
}

impl Reason {
    /// The reason for a legal move that has this score.
    pub(super) fn of(position: &Position, point: Point, score: Score) -> Reason {
        let field = Field::new(position);
        let (spot, mover, waiter) = (Spot::from(point), field.to_move(), field.to_move().other());
        let (own, theirs) = (field.class(spot, mover), field.class(spot, waiter));
        // The opponent's points of at least this class that the move takes or weakens.
        let spoiled = |class| {
            let lively = field.lively();
            let is_spoiled = |&threat: &Spot| {
                let before = field.class(threat, waiter);
                before == class
                    && field.allows(threat, waiter)
                    && (threat == spot || field.class_after(threat, waiter, spot) < before)
            };
            lively.iter().filter(is_spoiled).collect::<Vec<_>>()
        };
        let is_open_four = |spot, side| field.shapes(spot, side).contains(&Shape::OpenFour);
        let forks = [Class::DoubleThree, Class::FourAndThree, Class::OpenFour];
        let block = field.block_of(spot, mover);
        match (own, score) {
            (Class::Five, _) => Reason::Five,
            _ if theirs == Class::Five => Reason::BlocksFour,
            (Class::OpenFour, _) if is_open_four(spot, mover) => Reason::OpenFour,
            (Class::OpenFour, _) => Reason::DoubleFour,
            _ if block.is_some_and(|block| !field.allows(block, waiter)) => Reason::ForcesFoul,
            (Class::FourAndThree, _) => Reason::FourAndThree,
            (Class::DoubleThree, _) => Reason::DoubleThree,
            (_, Score::WinsIn(moves)) => Reason::ForcedWin(moves),
            _ if spoiled(Class::OpenFour)
                .iter()
                .any(|&threat| is_open_four(threat, waiter)) =>
            {
                Reason::BlocksThree
            }
            (Class::Four | Class::FourAndMore, _) => Reason::Four,
            _ if forks.iter().any(|&class| !spoiled(class).is_empty()) => Reason::PreventsFork,
            (Class::OpenThree, _) => Reason::OpenThree,
            _ if position.stones().next().is_none() => Reason::Centre,
            _ if urge(field.shapes(spot, mover)) >= urge(field.shapes(spot, waiter)) => {
                Reason::Builds
            }
            _ => Reason::Hinders,
        }
    }
}
