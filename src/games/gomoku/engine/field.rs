//! The engine's board: what every empty point offers each side, kept up to date move by move.

use super::class::{Class, Classes};
use super::network::vectorised;
use super::shape::{Key, Lines, Mix, Role, Shape};
use super::spot::{SPOTS, Spot, SpotSet, Vacancies, Way};
use super::tally::Tally;
use crate::games::gomoku::rules::{self, DIRECTIONS, Point, Position, Rule, Size, Stone};

/// The four lines through a point, as Black and as White sees them.
pub type Keys = [[Key; 4]; 2];

/// An empty point. Under a stone it stays as it was, ready for the undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub keys: Keys,
    mixes: [Mix; 2],
}

/// What a move did to an empty point on one of its lines.
#[derive(Clone, Copy)]
pub struct Change {
    pub before: Cell,
    pub after: [Key; 2],
    pub way: Way,
    spot: Spot,
}

/// What it takes to undo a move.
#[derive(Clone)]
struct Played {
    spot: Spot,
    tally: Tally,
    first_change: usize,
}

/// A position as the search needs it.
#[derive(Clone)]
pub struct Field {
    size: Size,
    rule: Rule,
    to_move: Stone,
    hash: u64,
    reach: i8,
    lines: [&'static Lines; 2],
    classes: [&'static Classes; 2],
    vacancies: Vacancies,
    stones: Box<[Option<Stone>; SPOTS]>,
    cells: Box<[Cell; SPOTS]>,
    tally: Tally,
    played: Vec<Played>,
    changes: Vec<Change>,
}

pub const SIDES: [Stone; 2] = [Stone::Black, Stone::White];

impl Field {
    pub fn new(position: &Position) -> Field {
        let (size, rule) = (position.size(), position.rule());
        let game = [0, 0, 0, 0, 1, size.width(), size.height(), rule as u8];
        let roles = SIDES.map(|side| Role::new(rule, side));
        let mut field = Field {
            size,
            rule,
            to_move: position.to_move(),
            hash: scramble(u64::from_le_bytes(game)),
            reach: roles[0].reach().max(roles[1].reach()),
            lines: roles.map(Lines::of),
            classes: roles.map(|role| Classes::of(role.is_restricted())),
            vacancies: Vacancies::new(size),
            stones: Box::new([None; SPOTS]),
            cells: Box::new([Cell::default(); SPOTS]),
            tally: Tally::default(),
            played: Vec::new(),
            changes: Vec::new(),
        };
        for (point, stone) in position.stones() {
            field.toggle(point.into(), stone);
        }
        for point in size.points().filter(|&point| position.is_free(point)) {
            let (spot, cell) = (Spot::from(point), field.look(position, point));
            field.cells[spot.index()] = cell;
            field
                .tally
                .replace(spot, Default::default(), cell.mixes, field.classes);
        }
        field
    }

    fn look(&self, position: &Position, point: Point) -> Cell {
        let mut cell = Cell::default();
        for side in SIDES {
            let (lines, reach) = (self.lines[side as usize], self.role(side).reach());
            let keys = DIRECTIONS.map(|direction| {
                (-reach..=reach).fold(Key::empty([reach as usize; 2]), |key, steps| {
                    match point.along(direction, steps) {
                        other if position.is_free(other) => key,
                        other => key.with(steps, position.at(other) == Some(side)),
                    }
                })
            });
            let mix = Mix::new(keys.map(|key| lines.shape(key)));
            cell.keys[side as usize] = keys;
            cell.mixes[side as usize] = mix;
        }
        cell
    }

    fn toggle(&mut self, spot: Spot, stone: Stone) {
        self.stones[spot.index()] = self.is_empty(spot).then_some(stone);
        self.vacancies.toggle(spot);
        self.hash ^= stone_hash(spot, stone);
    }

    /// Puts a stone of the side to move on an empty spot.
    pub fn play(&mut self, spot: Spot) {
        vectorised! {
            fn play(field: &mut Field, spot: Spot) {
                field.put(spot);
            }
        }
        play(self, spot);
    }

    #[inline(always)]
    fn put(&mut self, spot: Spot) {
        let mover = self.to_move;
        self.played.push(Played {
            spot,
            tally: self.tally,
            first_change: self.changes.len(),
        });
        self.toggle(spot, mover);
        self.to_move = mover.other();
        let taken = self.cells[spot.index()].mixes;
        (self.tally).replace(spot, taken, Default::default(), self.classes);
        let for_black = &self.lines[0].steps[usize::from(mover == Stone::Black)];
        let for_white = &self.lines[1].steps[usize::from(mover == Stone::White)];
        for (spot, way) in self.vacancies.around(spot, self.reach) {
            let cell = &mut self.cells[spot.index()];
            let before = *cell;
            let line = way.line();
            let black = for_black.get(cell.keys[0][line], way);
            let white = for_white.get(cell.keys[1][line], way);
            let mixes = [cell.mixes[0].after(black), cell.mixes[1].after(white)];
            (cell.keys[0][line], cell.keys[1][line]) = (black.key, white.key);
            cell.mixes = mixes;
            self.changes.push(Change {
                before,
                after: [black.key, white.key],
                way,
                spot,
            });
            self.tally.replace(spot, before.mixes, mixes, self.classes);
        }
    }

    /// Takes back the last move that was played here.
    pub fn undo(&mut self) {
        let Some(played) = self.played.last() else {
            return;
        };
        for change in &self.changes[played.first_change..] {
            self.cells[change.spot.index()] = change.before;
        }
        self.changes.truncate(played.first_change);
        self.tally = played.tally;
        self.to_move = self.to_move.other();
        self.toggle(played.spot, self.to_move);
        self.played.truncate(self.played.len() - 1);
    }

    /// The point that the move of this ply took, and what it did to the others.
    pub fn effects(&self, ply: usize) -> (&Keys, &[Change]) {
        let (played, next) = (&self.played[ply], self.played.get(ply + 1));
        let end = next.map_or(self.changes.len(), |next| next.first_change);
        (
            self.keys(played.spot),
            &self.changes[played.first_change..end],
        )
    }

    /// The last move and the one before, as far as they were played here.
    pub fn last_moves(&self) -> [Spot; 2] {
        let mut spots = self.played.iter().rev().map(|played| played.spot);
        [(); 2].map(|()| spots.next().unwrap_or(Spot::NONE))
    }

    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The number of moves played since the field was made.
    pub fn ply(&self) -> usize {
        self.played.len()
    }

    /// A hash of the stones, the side to move, the size and the rule.
    pub fn hash(&self) -> u64 {
        match self.to_move {
            Stone::Black => self.hash,
            Stone::White => !self.hash,
        }
    }

    /// The hash after a move.
    pub fn hash_after(&self, spot: Spot) -> u64 {
        !self.hash() ^ stone_hash(spot, self.to_move)
    }

    pub fn role(&self, side: Stone) -> Role {
        Role::new(self.rule, side)
    }

    pub fn is_restricted(&self, side: Stone) -> bool {
        self.rule.restricts(side)
    }

    pub fn is_empty(&self, spot: Spot) -> bool {
        self.vacancies.contains(spot)
    }

    /// Every empty point.
    pub fn empty_spots(&self) -> impl Iterator<Item = Spot> {
        let spots = self.size.points().map(Spot::from);
        spots.filter(|&spot| self.is_empty(spot))
    }

    /// The empty points that could share a five with a spot, each with the way to it.
    pub fn empty_around(&self, spot: Spot) -> impl Iterator<Item = (Spot, Way)> + use<> {
        self.vacancies.around(spot, 4)
    }

    /// Whether a side may play on a spot.
    pub fn allows(&self, spot: Spot, side: Stone) -> bool {
        self.is_empty(spot) && !(self.is_restricted(side) && self.is_foul(spot, side))
    }

    /// The tables settle overlines and double fours. Only the rules can confirm a double three.
    fn is_foul(&self, spot: Spot, side: Stone) -> bool {
        let shapes = self.shapes(spot, side).into_iter();
        let stones = |point: Point| {
            let spot = self.size.contains(point).then(|| Spot::from(point))?;
            self.stones[spot.index()]
        };
        self.class(spot, side) == Class::Foul
            || shapes.filter(|shape| shape.is_open_three()).count() > 1
                && rules::foul(&stones, self.size, spot.point()).is_some()
    }

    pub fn keys(&self, spot: Spot) -> &Keys {
        &self.cells[spot.index()].keys
    }

    pub fn class(&self, spot: Spot, side: Stone) -> Class {
        self.classes[side as usize].get(self.cells[spot.index()].mixes[side as usize])
    }

    pub fn shapes(&self, spot: Spot, side: Stone) -> [Shape; 4] {
        self.keys(spot)[side as usize].map(|key| self.lines[side as usize].shape(key))
    }

    /// A side's shape on one line of a spot, if the empty point that lies this way held `stone`.
    pub fn shape_with(&self, spot: Spot, side: Stone, way: Way, stone: Stone) -> Shape {
        let (lines, keys) = (self.lines[side as usize], self.keys(spot)[side as usize]);
        lines.shape(keys[way.line()].with(way.steps(), stone == side))
    }

    /// A side's class on a spot, if the side to move first played on another, empty one.
    pub fn class_after(&self, spot: Spot, side: Stone, played: Spot) -> Class {
        let mut shapes = self.shapes(spot, side);
        if let Some(way) = spot.way_to(played) {
            shapes[way.line()] = self.shape_with(spot, side, way, self.to_move);
        }
        self.classes[side as usize].get(Mix::new(shapes))
    }

    /// How many points offer a side this class, which is a double three or better.
    pub fn count(&self, side: Stone, class: Class) -> usize {
        self.tally.count(side, class)
    }

    /// Whether a side has a point of this class or better, which is a double three or better.
    pub fn has_at_least(&self, side: Stone, class: Class) -> bool {
        self.tally.has_at_least(side, class)
    }

    /// The points where a side makes a four or better.
    pub fn fours(&self, side: Stone) -> &SpotSet {
        &self.tally.fours[side as usize]
    }

    /// The points where either side makes something worth a search.
    pub fn lively(&self) -> &SpotSet {
        &self.tally.lively
    }
}

fn stone_hash(spot: Spot, stone: Stone) -> u64 {
    scramble(u64::from(spot.0) * 2 + stone as u64 + 1)
}

/// Spreads every bit of a number over all 64 (the finaliser of SplitMix64).
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::gomoku::engine::network::{Evaluator, Network};
    use crate::games::gomoku::rules::Board;

    fn assert_same(field: &Field, evaluator: &mut Evaluator, board: &Board) {
        let fresh = Field::new(board);
        assert_eq!(field.hash(), fresh.hash());
        assert_eq!(field.tally, fresh.tally);
        assert_eq!(field.vacancies, fresh.vacancies);
        let odds = Evaluator::new(Network::learned(), &fresh).odds(&fresh);
        assert_eq!(evaluator.odds(field), odds);
        for spot in fresh.empty_spots() {
            assert_eq!(field.cells[spot.index()], fresh.cells[spot.index()]);
            let is_legal = board.foul(spot.point()).is_none();
            assert_eq!(field.allows(spot, Stone::Black), is_legal);
            let mut next = board.clone();
            if next.play(spot.point()).is_ok() {
                let wins = matches!(next.outcome(), Some(rules::Outcome::Win { .. }));
                assert_eq!(field.class(spot, board.to_move()) == Class::Five, wins);
            }
        }
    }

    #[test]
    fn playing_and_undoing_agree_with_a_fresh_field_and_with_the_rules() {
        let mut random = fastrand::Rng::with_seed(1);
        for (rule, game) in Rule::ALL.into_iter().cycle().zip(0..24) {
            let most = if game < 3 { Size::MAX } else { 12 };
            let size = Size::new(most, random.u8(5..=most)).unwrap();
            let mut board = Board::new(size, rule);
            let mut field = Field::new(&board);
            let mut evaluator = Evaluator::new(Network::learned(), &field);
            while board.outcome().is_none() {
                let point = Point::new(random.u8(..size.width()), random.u8(..size.height()));
                if random.u8(..8) == 0 && board.take_back().is_some() {
                    field.undo();
                    evaluator.retreat(&field);
                } else if board.play(point).is_ok() {
                    field.play(point.into());
                }
                // Unasked, the evaluator falls behind, and must catch up.
                if random.u8(..most) < 5 {
                    assert_same(&field, &mut evaluator, &board);
                }
            }
        }
    }
}
