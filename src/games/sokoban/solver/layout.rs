//! The translation between a position and the solver's cells.

use super::bits::{Bits, SMALL};
use super::hauls::Hauler;
use super::limits::{Halt, Meter};
use super::maze::{Maze, Side, State, Way, opposite};
use crate::games::sokoban::rules::{Direction, Position, Square, Step};

/// One push.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Push {
    /// Where the box stands before.
    pub from: usize,
    /// The side of it that the player is on.
    pub side: Side,
}

/// The smallest rectangle round the floor, with one more column to part the rows.
pub struct Layout<'a> {
    pub position: &'a Position,
    left: usize,
    top: usize,
    stride: usize,
    rows: usize,
}

impl<'a> Layout<'a> {
    pub fn new(position: &'a Position) -> Self {
        let places = floor(position).map(|square| position.board().place(square));
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (column, row) in places {
            (left, top) = (left.min(column), top.min(row));
            (right, bottom) = (right.max(column), row);
        }
        Self {
            position,
            left,
            top,
            stride: right - left + 2,
            rows: bottom - top + 1,
        }
    }

    /// The words that a set of its cells needs.
    pub fn words(&self) -> usize {
        let least = if self.stride < 64 { 1 } else { SMALL + 1 };
        (self.stride * self.rows - 1).div_ceil(64).max(least)
    }

    pub fn player(&self) -> usize {
        self.cell(self.position.player())
    }

    pub fn maze<const N: usize>(&self) -> Maze<N> {
        Maze::new(self.cells(floor(self.position)), self.stride)
    }

    pub fn cells<const N: usize>(&self, squares: impl Iterator<Item = Square>) -> Bits<N> {
        squares.map(|square| self.cell(square)).collect()
    }

    pub fn cell(&self, square: Square) -> usize {
        let (column, row) = self.position.board().place(square);
        (row - self.top) * self.stride + column - self.left
    }
}

fn floor(position: &Position) -> impl Iterator<Item = Square> {
    (0..position.board().tiles().len()).filter(|&square| position.level().is_inside(square))
}

/// The pushes that lead through these states, each of which is one haul from the last.
pub fn pushes_along<const N: usize>(
    maze: &Maze<N>,
    path: &[State<N>],
    meter: &mut Meter,
) -> Result<Vec<Push>, Halt> {
    let mut hauler = Hauler::new(maze);
    let mut pushes = Vec::new();
    for [before, after] in path.array_windows() {
        let moved = (before.boxes - after.boxes)
            .first()
            .zip((after.boxes - before.boxes).first());
        let (from, to) = moved.expect("a haul moves a box");
        let [reach, reach_after] =
            [before, after].map(|state| maze.reach(state.boxes, state.player));
        hauler.topology.arrange(before.boxes);
        let stops = hauler.of_box(maze, Way::Push, (from, &reach), &[]);
        meter.spend(stops.len() + 2 * maze.flood_ticks)?;
        let last = stops.iter().find(|stop| {
            usize::from(stop.cell) == to && reach_after.has(maze.next(to, stop.side.into()))
        });
        let (mut stop, first) = (last.expect("the search made this haul"), pushes.len());
        while stop.pushes > 0 {
            let side = stop.side.into();
            stop = &stops[stop.previous as usize];
            pushes.push(Push {
                from: stop.cell.into(),
                side,
            });
        }
        pushes[first..].reverse();
    }
    Ok(pushes)
}

impl Push {
    pub fn to<const N: usize>(self, maze: &Maze<N>) -> usize {
        maze.next(self.from, opposite(self.side))
    }
}

impl Layout<'_> {
    /// The pushes among these steps, which are legal.
    pub fn pushes<const N: usize>(&self, maze: &Maze<N>, steps: &[Step]) -> Vec<Push> {
        let mut player = self.player();
        let push = |step: &Step| {
            player = maze.next(player, step.direction as Side);
            step.push.then_some(Push {
                from: player,
                side: opposite(step.direction as Side),
            })
        };
        steps.iter().filter_map(push).collect()
    }

    /// Makes these pushes, which are legal, with the shortest walks between them.
    pub fn steps<const N: usize>(&self, maze: &Maze<N>, pushes: &[Push]) -> Vec<Step> {
        let mut boxes: Bits<N> = self.cells(self.position.boxes());
        let (mut player, mut steps) = (self.player(), Vec::new());
        let step = |side: Side, push| Step {
            direction: Direction::ALL[side],
            push,
        };
        for push in pushes {
            let walk = maze.walk(boxes, player, maze.next(push.from, push.side));
            steps.extend(
                walk.expect("the push is legal")
                    .into_iter()
                    .map(|side| step(side, false)),
            );
            steps.push(step(opposite(push.side), true));
            boxes = boxes.without(push.from).with(push.to(maze));
            player = push.from;
        }
        steps
    }
}
