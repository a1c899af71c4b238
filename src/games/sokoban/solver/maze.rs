//! The floor of a level, and the geometry of sets of cells on it.

use super::bits::{Bits, SMALL};

/// Left, up, right or down, as 0 to 3.
pub type Side = usize;

pub fn opposite(side: Side) -> Side {
    side ^ 2
}

/// The direction in time of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Forwards from the start.
    Push,
    /// Backwards from the end.
    Pull,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Push, Self::Pull];

    pub fn reversed(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Where a box goes when the player is on that side of it.
    pub fn heading(self, side: Side) -> Side {
        match self {
            Self::Push => opposite(side),
            Self::Pull => side,
        }
    }
}

/// A position, up to walks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State<const N: usize> {
    pub boxes: Bits<N>,
    /// The lowest cell that the player can walk to.
    pub player: usize,
}

/// Rows of `stride` cells, the last of which is never floor.
#[derive(Clone)]
pub struct Maze<const N: usize> {
    pub floor: Bits<N>,
    pub stride: usize,
    /// One more than the last cell of floor.
    pub cells: usize,
    /// The cost of a flood, in the meter's ticks.
    pub flood_ticks: usize,
    steps: [usize; 4],
}

impl<const N: usize> Maze<N> {
    pub fn new(floor: Bits<N>, stride: usize) -> Self {
        Self {
            floor,
            stride,
            cells: floor.cells().last().map_or(0, |last| last + 1),
            flood_ticks: if N <= SMALL { N } else { N + floor.len() / 6 },
            steps: [usize::MAX, stride.wrapping_neg(), 1, stride],
        }
    }

    pub fn next(&self, cell: usize, side: Side) -> usize {
        cell.wrapping_add(self.steps[side % 4])
    }

    /// Moves each cell one step. The result may hold walls.
    #[inline(always)]
    pub fn shift(&self, set: Bits<N>, side: Side) -> Bits<N> {
        match side {
            0 => set.lowered(1),
            1 => set.lowered(self.stride),
            2 => set.raised(1),
            _ => set.raised(self.stride),
        }
    }

    /// The union of a set for each side.
    #[inline(always)]
    pub fn any_side(&self, set: impl Fn(Side) -> Bits<N>) -> Bits<N> {
        set(0) | set(1) | set(2) | set(3)
    }

    /// The cells next to any of a set, walls included.
    #[inline(always)]
    pub fn around(&self, set: Bits<N>) -> Bits<N> {
        self.shift(set, 0) | self.shift(set, 1) | self.shift(set, 2) | self.shift(set, 3)
    }

    /// The `open` cells that are joined to `from`, which is one of them.
    pub fn flood(&self, from: usize, open: Bits<N>) -> Bits<N> {
        #[cfg(test)]
        super::tests::FLOODS.with(|floods| floods.update(|count| count + 1));
        if N > SMALL {
            return self.flood_by_cell(from, open);
        }
        let mut found = Bits::of(from);
        loop {
            let grown = (found | self.around(found) & open).run_through(open);
            if grown == found {
                return found;
            }
            found = grown;
        }
    }

    /// In a large maze, a pass over all words for each step of a long corridor would be too slow.
    fn flood_by_cell(&self, from: usize, open: Bits<N>) -> Bits<N> {
        let mut unseen = open.without(from);
        let mut pending = Vec::with_capacity(N);
        pending.push(from);
        while let Some(cell) = pending.pop() {
            for next in [0, 1, 2, 3].map(|side| self.next(cell, side)) {
                if unseen.has(next) {
                    unseen.remove(next);
                    pending.push(next);
                }
            }
        }
        open - unseen
    }

    /// The connected parts of `open` that hold one of the `seeds`.
    pub fn parts(&self, open: Bits<N>, seeds: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        let mut seeds = seeds & open;
        std::iter::from_fn(move || {
            let part = self.flood(seeds.first()?, open);
            seeds = seeds - part;
            Some(part)
        })
    }

    /// The number of connected parts of a set, less the number of holes in them.
    pub fn euler_number(&self, set: Bits<N>) -> i64 {
        let [pairs, stacks] = [0, 1].map(|side| set & self.shift(set, side));
        let blocks = pairs & self.shift(pairs, 1);
        (set.len() + blocks.len()) as i64 - (pairs.len() + stacks.len()) as i64
    }

    /// Where the player can walk.
    pub fn reach(&self, boxes: Bits<N>, player: usize) -> Bits<N> {
        self.flood(player, self.floor - boxes)
    }

    pub fn state(&self, boxes: Bits<N>, player: usize) -> State<N> {
        let player = self.reach(boxes, player).first().unwrap_or(player);
        State { boxes, player }
    }

    /// The states with these boxes that a push can lead to.
    pub fn endings(&self, boxes: Bits<N>) -> impl Iterator<Item = State<N>> {
        let open = self.floor - boxes;
        let stands = self
            .any_side(|side| self.shift(boxes & self.movable(Way::Pull, side, open, open), side));
        let players = self.parts(open, stands).filter_map(|part| part.first());
        players.map(move |player| State { boxes, player })
    }

    /// The cells from which a box can be moved by a player on that `side` of it, who can get to
    /// `stands`, when only `open` cells are free.
    #[inline(always)]
    pub fn movable(&self, way: Way, side: Side, stands: Bits<N>, open: Bits<N>) -> Bits<N> {
        let back = opposite(side);
        match way {
            Way::Push => self.shift(stands, back) & self.shift(open, side),
            Way::Pull => self.shift(stands & self.shift(open, back), back),
        }
    }

    /// Where boxes could go from these cells over `open` ones, if the player could get anywhere.
    pub fn spread(&self, way: Way, mut boxes: Bits<N>, open: Bits<N>) -> Bits<N> {
        let movable = [0, 1, 2, 3].map(|side| self.movable(way, side, open, open));
        loop {
            let before = boxes;
            for (side, &movable) in movable.iter().enumerate() {
                boxes = boxes | self.shift(boxes & movable, way.heading(side));
            }
            if boxes == before {
                return boxes;
            }
        }
    }

    /// A shortest walk between two cells.
    pub fn walk(&self, boxes: Bits<N>, from: usize, to: usize) -> Option<Vec<Side>> {
        if from == to {
            return Some(Vec::new());
        }
        let mut unseen = (self.floor - boxes).without(to);
        // Each cell found, with the side and the index of the next on the way.
        let mut found = vec![(to, 0, 0)];
        let mut index = 0;
        while found.get(index)?.0 != from {
            for side in 0..4 {
                let next = self.next(found[index].0, side);
                if unseen.has(next) {
                    unseen.remove(next);
                    found.push((next, opposite(side), index));
                }
            }
            index += 1;
        }
        let way = std::iter::successors(Some(index), |&index| Some(found[index].2));
        Some(
            way.take_while(|&index| index != 0)
                .map(|index| found[index].1)
                .collect(),
        )
    }

    /// For each cell, the steps to the nearest of `from` over `open` cells, or else `u16::MAX`.
    pub fn walking_distances(&self, from: Bits<N>, open: Bits<N>) -> Vec<u16> {
        let mut distances = vec![u16::MAX; self.cells];
        let mut queue: std::collections::VecDeque<_> = from.cells().map(|cell| (cell, 0)).collect();
        let mut unseen = open - from;
        while let Some((cell, distance)) = queue.pop_front() {
            distances[cell] = distance;
            for next in [0, 1, 2, 3].map(|side| self.next(cell, side)) {
                if unseen.has(next) {
                    unseen.remove(next);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}
