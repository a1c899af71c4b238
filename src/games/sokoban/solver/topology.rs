//! Which sides of a box the player can get between, without walking.
//!
//! A box parts two of its sides exactly if it closes a loop of obstacles round one of them: if it
//! touches the same clump of walls and boxes twice. So the cost depends on the boxes, not on the floor.

use super::bits::Bits;
use super::maze::{Maze, Side};

/// A set of sides, one bit each.
pub type Sides = u8;

pub fn each_side(mut sides: Sides) -> impl Iterator<Item = Side> {
    std::iter::from_fn(move || {
        let side = (sides != 0).then_some(sides.trailing_zeros() as Side)?;
        sides &= sides - 1;
        Some(side)
    })
}

/// What a box on a cell does to the free floor round it.
#[derive(Clone, Copy)]
pub struct Split {
    /// The free sides that the player can get to.
    pub sides: Sides,
    /// Into how many regions it cuts the one that it stands in.
    pub regions: u8,
    /// How many separate obstacles it touches, as seen from close by.
    pub contacts: u8,
}

/// The walls, with some boxes among them.
#[derive(Clone)]
pub struct Topology {
    /// The offsets of the four sides, then of the corner after each.
    offsets: [usize; 8],
    /// The arrays have this many cells more at each end.
    margin: usize,
    /// For each cell, a bit for each free one at those offsets.
    rings: Vec<u8>,
    /// For each obstacle, its number. Walls that touch share one, and boxes follow the walls.
    owners: Vec<u32>,
    walls: u32,
    boxes: Vec<usize>,
    /// The pairs of a box and an obstacle that it touches.
    touching: Vec<(u32, u32)>,
    /// A union-find forest of obstacles, which leaves out the lifted box.
    clumps: Vec<u32>,
    clumps_are_stale: bool,
    lifted: Option<usize>,
}

const FREE: u32 = u32::MAX;

impl Topology {
    pub fn new<const N: usize>(maze: &Maze<N>) -> Self {
        let offsets = std::array::from_fn(|index| match index {
            0..4 => maze.next(0, index),
            _ => maze.next(maze.next(0, index), index + 1),
        });
        let margin = maze.stride + 1;
        let size = maze.cells + 2 * margin;
        let is_floor = |at: usize| maze.floor.has(at.wrapping_sub(margin));
        let ring = |at: usize| {
            let bit = |index: usize| u8::from(is_floor(at.wrapping_add(offsets[index]))) << index;
            (0..8).map(bit).sum::<u8>()
        };
        let (mut owners, mut walls, mut pending) = (vec![FREE; size], 0, Vec::new());
        for seed in 0..size {
            pending.push(seed);
            while let Some(at) = pending.pop() {
                if owners.get(at) == Some(&FREE) && !is_floor(at) {
                    owners[at] = walls;
                    pending.extend(offsets.map(|offset| at.wrapping_add(offset)));
                }
            }
            walls += u32::from(owners[seed] == walls);
        }
        Self {
            offsets,
            margin,
            rings: (0..size).map(ring).collect(),
            owners,
            walls,
            boxes: Vec::new(),
            touching: Vec::new(),
            clumps: (0..walls).collect(),
            clumps_are_stale: false,
            lifted: None,
        }
    }

    /// Replaces the boxes.
    pub fn arrange<const N: usize>(&mut self, boxes: Bits<N>) {
        self.lift(None);
        while let Some(cell) = self.boxes.pop() {
            self.toggle(cell);
            self.owners[cell + self.margin] = FREE;
        }
        self.touching.clear();
        for (cell, number) in boxes.cells().zip(self.walls..) {
            let at = cell + self.margin;
            let mut last = FREE;
            for index in each_side(!self.rings[at]) {
                let other = self.owners[at.wrapping_add(self.offsets[index])];
                if std::mem::replace(&mut last, other) != other {
                    self.touching.push((number, other));
                }
            }
            self.owners[at] = number;
            self.toggle(cell);
            self.boxes.push(cell);
        }
    }

    /// Takes one box away, and puts back the one that was.
    pub fn lift(&mut self, cell: Option<usize>) {
        for cell in [std::mem::replace(&mut self.lifted, cell), cell]
            .into_iter()
            .flatten()
        {
            self.toggle(cell);
        }
        self.clumps_are_stale = true;
    }

    pub fn free_sides(&self, cell: usize) -> Sides {
        self.rings[cell + self.margin] & 15
    }

    /// The effect of a box on this free cell, with the player on that side of it.
    #[inline]
    pub fn split(&mut self, cell: usize, player: Side) -> Split {
        let ring = self.rings[cell + self.margin];
        let sides = ring & 15;
        // A side is followed by a gap unless the corner and the side after it are free too.
        let gaps = sides & !(ring >> 4 & (sides >> 1 | sides << 3));
        let contacts = (0x4332_3221_3221_2110_u64 >> (4 * gaps) & 15) as u8;
        let mut split = Split {
            sides,
            regions: 1,
            contacts,
        };
        if contacts > 1 {
            self.cut(&mut split, cell + self.margin, gaps, player);
        }
        split
    }

    fn cut(&mut self, split: &mut Split, at: usize, gaps: Sides, player: Side) {
        if std::mem::take(&mut self.clumps_are_stale) {
            self.join_clumps();
        }
        let mut clumps = [FREE; 4];
        for side in each_side(gaps) {
            let corner_is_free = self.rings[at] >> (4 + side) & 1 != 0;
            let index = if corner_is_free {
                (side + 1) % 4
            } else {
                4 + side
            };
            clumps[side] = self.clump(self.owners[at.wrapping_add(self.offsets[index])]);
            if let Some(earlier) = (0..side).rfind(|&earlier| clumps[earlier] == clumps[side]) {
                let between: Sides = (2 << side) - (2 << earlier);
                split.sides &= if between >> player & 1 != 0 {
                    between
                } else {
                    !between
                };
                split.regions += 1;
            }
        }
    }

    fn join_clumps(&mut self) {
        self.clumps.clear();
        self.clumps.extend(0..self.walls + self.boxes.len() as u32);
        let lifted = (self.lifted).map_or(FREE, |cell| self.owners[cell + self.margin]);
        for index in 0..self.touching.len() {
            let (one, other) = self.touching[index];
            if one != lifted && other != lifted {
                let (one, other) = (self.clump(one), self.clump(other));
                self.clumps[one.max(other) as usize] = one.min(other);
            }
        }
    }

    fn clump(&mut self, obstacle: u32) -> u32 {
        let mut root = obstacle;
        while self.clumps[root as usize] != root {
            root = self.clumps[root as usize];
        }
        self.clumps[obstacle as usize] = root;
        root
    }

    fn toggle(&mut self, cell: usize) {
        for (index, offset) in self.offsets.into_iter().enumerate() {
            self.rings[(cell + self.margin).wrapping_add(offset)] ^= 1 << (index ^ 2);
        }
    }
}
