//! What can be read off a field without searching: short wins, and the answers to a threat.

use super::class::Class;
use super::field::Field;
use super::shape::Shape;
use super::spot::{Spot, SpotSet};
use crate::games::gomoku::rules::Stone;

/// A forced win for the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    /// Its first move.
    pub spot: Spot,
    /// The moves of both sides, up to the five.
    pub plies: i32,
}

impl Field {
    /// The legal points that offer a side exactly this class, which is a four or better.
    pub fn offers(&self, side: Stone, class: Class) -> impl Iterator<Item = Spot> {
        let count = self.count(side, class);
        (count > 0)
            .then(|| self.fours(side).iter())
            .into_iter()
            .flatten()
            .filter(move |&spot| self.class(spot, side) == class)
            .take(count)
            .filter(move |&spot| self.allows(spot, side))
    }

    /// A point where a side makes five.
    pub fn five(&self, side: Stone) -> Option<Spot> {
        if !self.has_at_least(side, Class::Five) {
            return None;
        }
        self.offers(side, Class::Five).next()
    }

    /// Whether the side to move can stop the opponent's fives by playing on this one.
    pub fn can_block(&self, five: Spot) -> bool {
        let mover = self.to_move();
        self.count(mover.other(), Class::Five) == 1 && self.allows(five, mover)
    }

    /// Where the opponent must answer the closed four that a side makes on a spot.
    pub fn block_of(&self, four: Spot, side: Stone) -> Option<Spot> {
        let shapes = self.shapes(four, side);
        let line = shapes.iter().position(|&shape| shape == Shape::Four)?;
        let (block, _) = self.empty_around(four).find(|&(_, way)| {
            way.line() == line && self.shape_with(four, side, way, side) == Shape::Five
        })?;
        Some(block)
    }

    /// Each four with an open three, and its block, where that block makes no four in return.
    fn winning_four_threes(&self, side: Stone) -> impl Iterator<Item = (Spot, Spot)> {
        // A restricted side's three may turn out false, so its wins are left to the search.
        self.offers(side, Class::FourAndThree)
            .take_while(move |_| !self.is_restricted(side))
            .filter_map(move |spot| Some((spot, self.block_of(spot, side)?)))
            .filter(move |&(_, block)| self.class(block, side.other()) < Class::Four)
    }

    /// A win in at most three moves for the side to move.
    pub fn short_win(&self) -> Option<Win> {
        let (mover, waiter) = (self.to_move(), self.to_move().other());
        if !self.has_at_least(mover, Class::DoubleThree) {
            return None;
        }
        if let Some(spot) = self.five(mover) {
            return Some(Win { spot, plies: 1 });
        }
        if self.count(waiter, Class::Five) > 0 {
            return None;
        }
        if let Some(spot) = self.offers(mover, Class::OpenFour).next() {
            return Some(Win { spot, plies: 3 });
        }
        if let Some((spot, _)) = self.winning_four_threes(mover).next() {
            return Some(Win { spot, plies: 5 });
        }
        if self.count(mover, Class::DoubleThree) > 0 && !self.has_at_least(waiter, Class::Four) {
            let is_double = |&spot: &Spot| self.class(spot, mover) == Class::DoubleThree;
            return self
                .lively()
                .iter()
                .find(is_double)
                .map(|spot| Win { spot, plies: 5 });
        }
        None
    }

    /// The opponent's threat to win by an open four or by a four and a three, if there is one.
    pub fn danger(&self) -> Option<Danger> {
        let waiter = self.to_move().other();
        if !self.has_at_least(waiter, Class::FourAndThree) {
            return None;
        }
        if let Some(spot) = self.offers(waiter, Class::OpenFour).next() {
            return Some(Danger { spot, block: None });
        }
        let (spot, block) = self.winning_four_threes(waiter).next()?;
        Some(Danger {
            spot,
            block: Some(block),
        })
    }

    /// Every move that might meet a danger: the defences, and all fours.
    fn answers(&self, danger: Danger) -> SpotSet {
        let (mover, waiter) = (self.to_move(), self.to_move().other());
        let class = self.class(danger.spot, waiter);
        let spoils =
            |threat, spot| spot == threat || self.class_after(threat, waiter, spot) < class;
        let mut answers = *self.fours(mover);
        let near = self.on_lines_of(danger.spot, waiter, Shape::OpenThree);
        for spot in near.chain([danger.spot]) {
            let defends = match danger.block {
                None => self
                    .offers(waiter, class)
                    .all(|threat| spoils(threat, spot)),
                Some(_) => spoils(danger.spot, spot),
            };
            if defends {
                answers.insert(spot);
            }
        }
        // A four and a three also fails if blocking the four makes a four.
        if let Some(block) = danger.block {
            for spot in self.on_lines_of(block, mover, Shape::Three) {
                if self.class_after(block, mover, spot) >= Class::Four {
                    answers.insert(spot);
                }
            }
        }
        answers
    }

    /// The empty points near a spot, on the lines where it offers a side at least this shape.
    fn on_lines_of(&self, spot: Spot, side: Stone, least: Shape) -> impl Iterator<Item = Spot> {
        let shapes = self.shapes(spot, side);
        self.empty_around(spot)
            .filter(move |(_, way)| shapes[way.line()] >= least)
            .map(|(spot, _)| spot)
    }

    /// The moves that the search weighs: the answers to a danger, or else the lively points.
    pub fn choices(&self, danger: Option<Danger>) -> SpotSet {
        danger.map_or(*self.lively(), |danger| self.answers(danger))
    }
}

/// A move by which the opponent wins unless it is met now.
#[derive(Clone, Copy)]
pub struct Danger {
    spot: Spot,
    /// The reply that it forces, if it is a four with a three.
    block: Option<Spot>,
}

impl Danger {
    /// The moves of both sides until the five, if it is not met.
    pub fn plies(self) -> i32 {
        if self.block.is_some() { 6 } else { 4 }
    }
}
