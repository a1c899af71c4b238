//! The stones on a board and the side to move.

use std::ops::Range;

use super::{DIRECTIONS, Direction, Foul, Illegal, Outcome, Point, Rule, Size, Stone, renju};

/// The stones on a board and the side to move, without the order in which they came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    rule: Rule,
    cells: Vec<Option<Stone>>,
    to_move: Stone,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(size: Size, rule: Rule) -> Position {
        Position {
            size,
            rule,
            cells: vec![None; size.area()],
            to_move: Stone::Black,
            outcome: None,
        }
    }

    /// Any stones on distinct points, whether or not a game could lead to them.
    pub fn set_up(
        size: Size,
        rule: Rule,
        stones: impl IntoIterator<Item = (Point, Stone)>,
        to_move: Stone,
    ) -> Result<Position, Illegal> {
        let mut position = Position {
            to_move,
            ..Position::new(size, rule)
        };
        for (point, stone) in stones {
            position.check_free(point)?;
            position.put(point, Some(stone));
        }
        let win = position
            .stones()
            .find_map(|(point, _)| position.win_through(point));
        position.outcome = win.or_else(|| position.draw());
        Ok(position)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Stone {
        self.to_move
    }

    /// The side that makes each move from here on.
    pub fn turns(&self) -> impl Iterator<Item = Stone> {
        [self.to_move, self.to_move.other()].into_iter().cycle()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// The stone on a point. There is none off the board.
    pub fn at(&self, point: Point) -> Option<Stone> {
        if self.size.contains(point) {
            self.cells[self.index(point)]
        } else {
            None
        }
    }

    /// Whether the point is on the board and empty.
    pub fn is_free(&self, point: Point) -> bool {
        self.check_free(point).is_ok()
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        self.size
            .points()
            .filter_map(|point| Some((point, self.at(point)?)))
    }

    /// The unbroken row that a stone on this point has or would have, as steps from it.
    pub fn row(&self, point: Point, stone: Stone, direction: Direction) -> Range<i8> {
        row(|point| self.at(point) == Some(stone), point, direction)
    }

    /// The foul that Black would make on this point, whoever is to move. Only renju has any.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if self.rule == Rule::Renju && self.is_free(point) {
            renju::foul(&|point| self.at(point), self.size, point)
        } else {
            None
        }
    }

    /// Every point that is forbidden to Black, row by row.
    pub fn forbidden(&self) -> Vec<(Point, Foul)> {
        self.size
            .points()
            .filter_map(|point| Some((point, self.foul(point)?)))
            .collect()
    }

    /// Whether the side to move may play on this point.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        if self.outcome.is_some() {
            return Err(Illegal::GameOver);
        }
        self.check_free(point)?;
        match self
            .rule
            .restricts(self.to_move)
            .then(|| self.foul(point))
            .flatten()
        {
            Some(foul) => Err(Illegal::Forbidden(foul)),
            None => Ok(()),
        }
    }

    /// Plays a move for the side to move, or changes nothing and says why not.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        self.put(point, Some(self.to_move));
        self.to_move = self.to_move.other();
        self.outcome = self.win_through(point).or_else(|| self.draw());
        Ok(())
    }

    /// Lifts the stone that was played last.
    pub(super) fn take_back(&mut self, point: Point) {
        self.put(point, None);
        self.to_move = self.to_move.other();
        self.outcome = None;
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.size.width()) + usize::from(point.x)
    }

    fn put(&mut self, point: Point, stone: Option<Stone>) {
        let index = self.index(point);
        self.cells[index] = stone;
    }

    fn check_free(&self, point: Point) -> Result<(), Illegal> {
        match self.at(point) {
            Some(_) => Err(Illegal::Occupied),
            None if self.size.contains(point) => Ok(()),
            None => Err(Illegal::OffBoard),
        }
    }

    fn win_through(&self, point: Point) -> Option<Outcome> {
        let winner = self.at(point)?;
        DIRECTIONS.into_iter().find_map(|direction| {
            let row = self.row(point, winner, direction);
            let wins = row.len() == 5 || row.len() > 5 && self.rule.overline_wins(winner);
            wins.then(|| Outcome::Win {
                winner,
                line: row.map(|steps| point.along(direction, steps)).collect(),
            })
        })
    }

    fn draw(&self) -> Option<Outcome> {
        self.size
            .points()
            .all(|point| self.check(point).is_err())
            .then_some(Outcome::Draw)
    }
}

/// The unbroken row of own stones through `point`, itself included, as steps from it.
pub(super) fn row(is_own: impl Fn(Point) -> bool, point: Point, direction: Direction) -> Range<i8> {
    let (mut start, mut end) = (0, 1);
    while is_own(point.along(direction, start - 1)) {
        start -= 1;
    }
    while is_own(point.along(direction, end)) {
        end += 1;
    }
    start..end
}
