//! Points as indices into a grid of one size for every board, and sets of them.

use crate::games::gomoku::rules::{DIRECTIONS, Point, Size};

const STRIDE: usize = 32;

/// The number of places in the grid.
pub const SPOTS: usize = STRIDE * STRIDE;

/// A place in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub u16);

impl Spot {
    /// A place that is on no board, and stands for no move.
    pub const NONE: Spot = Spot(SPOTS as u16 - 1);

    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares every range check.
        usize::from(self.0) % SPOTS
    }

    pub fn point(self) -> Point {
        Point::new((self.index() % STRIDE) as u8, (self.index() / STRIDE) as u8)
    }

    /// The way to another spot, if a five could hold both.
    pub fn way_to(self, other: Spot) -> Option<Way> {
        let (from, to) = (self.point(), other.point());
        let (right, down) = (to.x as i8 - from.x as i8, to.y as i8 - from.y as i8);
        match (right, down) {
            (0, 0) | (..-4 | 5.., _) | (_, ..-4 | 5..) => None,
            (_, 0) => Some(Way::new(0, right)),
            (0, _) => Some(Way::new(1, down)),
            _ if right == down => Some(Way::new(2, down)),
            _ if right == -down => Some(Way::new(3, down)),
            _ => None,
        }
    }

    /// For each of the four lines through the spot, its number and the spot's place on it.
    pub fn lines(self) -> [(usize, usize); 4] {
        let (x, y) = (self.index() % STRIDE, self.index() / STRIDE);
        [(y, x), (x, y), (x + STRIDE - 1 - y, y), (x + y, y)]
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Spot {
        Spot(u16::from(point.y) * STRIDE as u16 + u16::from(point.x))
    }
}

/// So many steps, up to five either way, along one of the four [`DIRECTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way(u8);

impl Way {
    pub fn new(line: usize, steps: i8) -> Way {
        Way(line as u8 * 16 + (steps + 5) as u8)
    }

    pub fn line(self) -> usize {
        usize::from(self.0 / 16 % 4)
    }

    pub fn steps(self) -> i8 {
        (self.0 % 16) as i8 - 5
    }
}

/// The empty points of a board, line by line, so that those around a spot are found at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vacancies([[u64; 2 * STRIDE]; 4]);

impl Vacancies {
    pub fn new(size: Size) -> Vacancies {
        let mut vacancies = Vacancies([[0; 2 * STRIDE]; 4]);
        size.points()
            .for_each(|point| vacancies.toggle(point.into()));
        vacancies
    }

    pub fn toggle(&mut self, spot: Spot) {
        for (lines, (number, place)) in self.0.iter_mut().zip(spot.lines()) {
            lines[number] ^= 1 << (place + 5);
        }
    }

    pub fn contains(&self, spot: Spot) -> bool {
        let (row, column) = spot.lines()[0];
        self.0[0][row] >> (column + 5) & 1 == 1
    }

    /// The empty points within `reach` steps on a spot's lines, each with the way to it.
    pub fn around(&self, spot: Spot, reach: i8) -> impl Iterator<Item = (Spot, Way)> + use<> {
        const OFFSETS: [i16; 64] = {
            let (mut offsets, mut way) = ([0; 64], 0);
            while way < 64 {
                let (right, down) = DIRECTIONS[way / 16];
                offsets[way] = (down as i16 * STRIDE as i16 + right as i16) * (way as i16 % 16 - 5);
                way += 1;
            }
            offsets
        };
        let arm = (1 << reach) - 1;
        let window = arm << 6 | arm << (5 - reach);
        let mut ways = 0;
        for (line, (number, place)) in spot.lines().into_iter().enumerate() {
            ways |= (self.0[line][number] >> place & window) << (16 * line);
        }
        ones(ways).map(move |way| {
            let neighbour = Spot(spot.0.wrapping_add_signed(OFFSETS[way]));
            (neighbour, Way(way as u8))
        })
    }
}

/// A set of spots, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpotSet([u64; SPOTS / 64]);

impl SpotSet {
    /// Adds or removes a spot if `changes`, without a branch that could be mispredicted.
    pub fn toggle_if(&mut self, changes: bool, spot: Spot) {
        self.0[spot.index() / 64] ^= u64::from(changes) << (spot.index() % 64);
    }

    pub fn insert(&mut self, spot: Spot) {
        self.0[spot.index() / 64] |= 1 << (spot.index() % 64);
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.0[spot.index() / 64] >> (spot.index() % 64) & 1 == 1
    }

    pub fn iter(&self) -> impl Iterator<Item = Spot> {
        let mut used = (0..self.0.len()).fold(0_u32, |used, word| {
            used | u32::from(self.0[word] != 0) << word
        });
        let (mut word, mut bits) = (0, 0_u64);
        std::iter::from_fn(move || {
            if bits == 0 {
                word = used.trailing_zeros();
                bits = *self.0.get(word as usize)?;
                used &= used - 1;
            }
            let bit = bits.trailing_zeros();
            bits &= bits - 1;
            Some(Spot((word * 64 + bit) as u16))
        })
    }
}

impl FromIterator<Spot> for SpotSet {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> SpotSet {
        let mut set = SpotSet::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

/// The places of a number's set bits.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}
