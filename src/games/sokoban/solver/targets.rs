//! Cells that the boxes must be brought to, and how far each is from everywhere.

use super::bits::Bits;
use super::hauls::Hauler;
use super::limits::{Halt, Meter};
use super::maze::{Maze, Side, Way, opposite};
use super::topology::{Sides, each_side};

/// The distance of a target that can't be reached.
pub const NEVER: u32 = u32::MAX;

/// Distances are those of a box that has the maze to itself.
pub struct Targets<const N: usize> {
    pub cells: Bits<N>,
    /// For each cell, the sides from which the player can bring a box there to some target.
    pub live: Vec<Sides>,
    /// The same, as the cells for each side.
    pub live_from: [Bits<N>; 4],
    /// For each cell, the distance of the nearest target.
    pub nearest: Vec<u32>,
    /// The length of a row of `distances`: the number of targets, or 0 if the table would be too large.
    pub columns: usize,
    distances: Vec<u32>,
}

impl<const N: usize> Targets<N> {
    const MOST_COLUMNS: usize = 300;
    const LARGEST_TABLE: usize = 1 << 20;

    /// With the distance of the nearest target only.
    pub fn without_table(maze: &Maze<N>, way: Way, cells: Bits<N>, hauler: &mut Hauler) -> Self {
        let mut targets = Self {
            cells,
            live: vec![0; maze.cells],
            live_from: [Bits::EMPTY; 4],
            nearest: vec![NEVER; maze.cells],
            columns: 0,
            distances: Vec::new(),
        };
        for stop in hauler.towards(maze, way, cells).iter().rev() {
            let cell = usize::from(stop.cell);
            targets.live[cell] |= stop.split.sides;
            targets.nearest[cell] = stop.pushes;
            each_side(stop.split.sides).for_each(|side| targets.live_from[side].insert(cell));
        }
        // A target that is walled in all round has no side to start from.
        cells.cells().for_each(|cell| targets.nearest[cell] = 0);
        targets
    }

    pub fn new(maze: &Maze<N>, way: Way, cells: Bits<N>, meter: &mut Meter) -> Result<Self, Halt> {
        let count = cells.len();
        let fits = count <= Self::MOST_COLUMNS && count * maze.cells <= Self::LARGEST_TABLE;
        let columns = if fits { count } else { 0 };
        let mut hauler = Hauler::new(maze);
        let mut targets = Self {
            columns,
            distances: vec![NEVER; columns * maze.cells],
            ..Self::without_table(maze, way, cells, &mut hauler)
        };
        for (column, target) in cells.cells().enumerate().take(columns) {
            let stops = hauler.towards(maze, way, Bits::of(target));
            for stop in stops.iter().rev() {
                targets.distances[usize::from(stop.cell) * columns + column] = stop.pushes;
            }
            targets.distances[target * columns + column] = 0;
            meter.spend(stops.len())?;
        }
        meter.spend(2 * maze.cells)?;
        Ok(targets)
    }

    /// The cells from which a box can be brought to some target.
    pub fn live_cells(&self) -> Bits<N> {
        (self.live_from.iter()).fold(Bits::EMPTY, |all, &cells| all | cells)
    }

    /// The cells from which a box can be moved from that side without dying; see [`Maze::movable`].
    #[inline(always)]
    pub fn movable(
        &self,
        maze: &Maze<N>,
        way: Way,
        side: Side,
        stands: Bits<N>,
        open: Bits<N>,
    ) -> Bits<N> {
        maze.movable(way, side, stands, open)
            & maze.shift(self.live_from[side], opposite(way.heading(side)))
    }

    /// The largest set of boxes of which none can move first.
    pub fn frozen(&self, maze: &Maze<N>, way: Way, mut boxes: Bits<N>) -> Bits<N> {
        loop {
            let open = maze.floor - boxes;
            let loose = boxes & maze.any_side(|side| self.movable(maze, way, side, open, open));
            boxes = boxes - loose;
            if loose.is_empty() || boxes.is_empty() {
                return boxes;
            }
        }
    }

    /// The distance of each target from a cell.
    pub fn row(&self, cell: usize) -> &[u32] {
        &self.distances[cell * self.columns..][..self.columns]
    }
}
