//! A task for the searches, and the quick proofs that a state of it is lost.

use super::bits::{Bits, SMALL};
use super::limits::{Halt, Meter};
use super::maze::{Maze, Side, State, Way};
use super::targets::Targets;

/// What a search has established.
pub enum Answer<const N: usize> {
    /// The states from start to end, each one haul from the last.
    Path(Vec<State<N>>),
    Impossible,
}

/// To get from one state to any of some others.
pub struct Puzzle<const N: usize> {
    pub maze: Maze<N>,
    roots: [Vec<State<N>>; 2],
    targets: [Targets<N>; 2],
}

impl<const N: usize> Puzzle<N> {
    /// The `ends`, of which there is at least one, differ only in the player.
    pub fn new(
        maze: Maze<N>,
        start: State<N>,
        ends: Vec<State<N>>,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let targets = [
            Targets::new(&maze, Way::Push, ends[0].boxes, meter)?,
            Targets::new(&maze, Way::Pull, start.boxes, meter)?,
        ];
        Ok(Self {
            maze,
            roots: [vec![start], ends],
            targets,
        })
    }

    /// Where a search that goes this way begins.
    pub fn roots(&self, way: Way) -> &[State<N>] {
        &self.roots[way as usize]
    }

    /// Where it must bring the boxes.
    pub fn targets(&self, way: Way) -> &Targets<N> {
        &self.targets[way as usize]
    }

    /// See [`Targets::movable`].
    #[inline(always)]
    pub fn movable(&self, way: Way, side: Side, stands: Bits<N>, open: Bits<N>) -> Bits<N> {
        (self.targets(way)).movable(&self.maze, way, side, stands, open)
    }

    /// The boxes that a player who can walk to `reach` can move now.
    pub fn movable_boxes(&self, way: Way, boxes: Bits<N>, reach: Bits<N>) -> Bits<N> {
        let open = self.maze.floor - boxes;
        boxes
            & self
                .maze
                .any_side(|side| self.movable(way, side, reach, open))
    }

    /// The single moves of the boxes `among` these: each one's cell, and the player's side of it.
    pub fn moves(
        &self,
        way: Way,
        boxes: Bits<N>,
        reach: Bits<N>,
        among: Bits<N>,
    ) -> impl Iterator<Item = (usize, Side)> {
        let open = self.maze.floor - boxes;
        (0..4).flat_map(move |side| {
            let movable = among & self.movable(way, side, reach, open);
            movable.cells().map(move |cell| (cell, side))
        })
    }

    /// Lets the watch know how many boxes a forward search has on goals.
    pub fn report(&self, way: Way, boxes: Bits<N>, meter: &Meter) {
        if way == Way::Push {
            meter.report_packed((boxes & self.targets(way).cells).len());
        }
    }

    /// See [`Targets::frozen`].
    pub fn frozen(&self, way: Way, boxes: Bits<N>) -> Bits<N> {
        self.targets(way).frozen(&self.maze, way, boxes)
    }

    /// Whether a box is frozen off the targets.
    pub fn is_frozen(&self, way: Way, boxes: Bits<N>) -> bool {
        !self.frozen(way, boxes).is_within(self.targets(way).cells)
    }

    /// Whether the boxes that are frozen on targets keep another from all targets, or a target from all
    /// boxes. Large mazes skip this, for its cost.
    pub fn is_walled_off(&self, way: Way, boxes: Bits<N>, reach: Bits<N>) -> bool {
        let frozen = if N <= SMALL {
            self.frozen(way, boxes)
        } else {
            Bits::EMPTY
        };
        let Some(player) = reach.first().filter(|_| !frozen.is_empty()) else {
            return false;
        };
        let (maze, targets) = (&self.maze, self.targets(way).cells);
        let open = maze.reach(frozen, player);
        let (loose, vacant) = (boxes & open, targets & open);
        boxes - open != targets - open
            || !vacant.is_within(maze.spread(way, loose, open))
            || !loose.is_within(maze.spread(way.reversed(), vacant, open))
    }
}
