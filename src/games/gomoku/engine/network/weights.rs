//! The network's numbers, their file, and the layers that the search and the trainer share.

use crate::games::gomoku::engine::class::CLASSES;
use crate::games::gomoku::engine::field::Field;
use crate::games::gomoku::engine::shape::{Key, Lines, Role, Shape};
use crate::games::gomoku::engine::spot::Spot;

/// The numbers that describe a point to one side.
pub const CHANNELS: usize = 32;
/// The numbers that describe the whole position.
pub const HIDDEN: usize = 32;

/// Channels for one side and for the other.
pub type Pair = [[f32; CHANNELS]; 2];
type Hidden = [f32; HIDDEN];

pub const ZERO: Pair = [[0.0; CHANNELS]; 2];

/// Keeps the square root of a pooled channel smooth near zero.
const POOL_FLOOR: f32 = 0.05;
/// The bound of a row's channels, within which eight rows add up in 16 bits.
const ROW_LIMIT: f32 = 1.99;
/// The file holds each weight as a little-endian 16-bit multiple of this.
const GRAIN: f32 = 1.0 / 2048.0;

/// Two arms of up to four points, in either order.
const PATTERNS: usize = 31 * 32 / 2;
const SHAPES: usize = Shape::ALL.len();
/// Points that are further apart than this are simply far.
const NEAR: usize = 7;
const OFFSETS: usize = (NEAR + 1) * (NEAR + 1);

/// Everything that is learned. A gradient has the same form.
#[derive(Clone)]
pub struct Weights {
    /// What a line adds to a point's channels is the sum of three of these, its [`parts`].
    pub parts: Vec<Pair>,
    /// The hidden layer, by the role of the side to move and by the pooled channels.
    pub role_biases: [Hidden; Role::ALL.len()],
    pub mixing: [[Hidden; CHANNELS]; 2],
    pub verdict: Hidden,
    /// How much each channel of a point speaks for playing there, and how that varies.
    pub base_taste: Pair,
    pub tastes: [Pair; HIDDEN],
    /// What speaks for a move besides its channels: see [`Habits`].
    pub habits: [f32; CLASSES * CLASSES + 2 * OFFSETS],
}

impl Weights {
    pub fn zero() -> Weights {
        Weights {
            parts: vec![ZERO; PATTERNS + SHAPES * (1 + Role::ALL.len())],
            role_biases: [[0.0; HIDDEN]; Role::ALL.len()],
            mixing: [[[0.0; HIDDEN]; CHANNELS]; 2],
            verdict: [0.0; HIDDEN],
            base_taste: ZERO,
            tastes: [ZERO; HIDDEN],
            habits: [0.0; CLASSES * CLASSES + 2 * OFFSETS],
        }
    }

    /// Every weight, in the order of the file.
    pub fn slices(&mut self) -> [&mut [f32]; 7] {
        [
            self.parts.as_flattened_mut().as_flattened_mut(),
            self.role_biases.as_flattened_mut(),
            self.mixing.as_flattened_mut().as_flattened_mut(),
            &mut self.verdict,
            self.base_taste.as_flattened_mut(),
            self.tastes.as_flattened_mut().as_flattened_mut(),
            &mut self.habits,
        ]
    }

    /// The weights that are compiled in.
    pub fn learned() -> Weights {
        Weights::from_bytes(include_bytes!("weights.bin"))
    }

    fn from_bytes(bytes: &[u8]) -> Weights {
        let mut weights = Weights::zero();
        let numbers = weights.slices().into_iter().flatten();
        for (weight, &bytes) in numbers.zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) * GRAIN;
        }
        weights
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        let numbers = self.slices().into_iter().flatten();
        numbers
            .flat_map(|weight| ((*weight / GRAIN).round() as i16).to_le_bytes())
            .collect()
    }

    /// What a line adds to a point's channels.
    #[inline(always)]
    pub fn row(&self, role: Role, key: Key) -> Pair {
        let (least, most) = bounds(key);
        let mut row = ZERO;
        for part in parts(role, key) {
            add_pair(&mut row, &self.parts[part], 1.0);
        }
        for channel in row.as_flattened_mut() {
            *channel = channel.clamp(least, most);
        }
        row
    }

    /// The position's features, from its points' channels summed, the mover's first.
    #[inline(always)]
    pub fn features(&self, mut pooled: Pair, mover: Role) -> Features {
        for sum in pooled.as_flattened_mut() {
            *sum = (*sum + POOL_FLOOR).sqrt();
        }
        // Two sums, so that the processor need not wait for one addition to start the next.
        let [mut hidden, mut rest] = [self.role_biases[mover.index()], [0.0; HIDDEN]];
        for (channel, (&own, &theirs)) in pooled[0].iter().zip(&pooled[1]).enumerate() {
            add_scaled(&mut hidden, &self.mixing[0][channel], own);
            add_scaled(&mut rest, &self.mixing[1][channel], theirs);
        }
        for (sum, rest) in hidden.iter_mut().zip(rest) {
            *sum = (*sum + rest).max(0.0);
        }
        Features {
            roots: pooled,
            hidden,
        }
    }

    /// The logarithm of the odds that the side to move wins.
    #[inline(always)]
    pub fn odds(&self, features: &Features) -> f32 {
        dot(&features.hidden, &self.verdict)
    }

    /// How much each channel of a point speaks for playing there, in this position.
    #[inline(always)]
    pub fn taste(&self, features: &Features) -> Pair {
        let mut taste = self.base_taste;
        for (change, &amount) in self.tastes.iter().zip(&features.hidden) {
            add_pair(&mut taste, change, amount);
        }
        taste
    }

    /// What speaks for a move besides its channels, from its places in `habits`.
    #[inline(always)]
    pub fn habit(&self, [classes, last, last_but_one]: [usize; 3]) -> f32 {
        self.habits[classes] + self.habits[last] + self.habits[last_but_one]
    }
}

/// A whole position, as the network sees it.
pub struct Features {
    /// The square roots of the pooled channels.
    pub roots: Pair,
    pub hidden: Hidden,
}

/// The least and the most that a line adds to a channel.
///
/// One without stones can only take away, so that the empty rest of a board counts for nothing.
pub fn bounds(key: Key) -> (f32, f32) {
    (-ROW_LIMIT, if key.has_stones() { ROW_LIMIT } else { 0.0 })
}

/// The places in [`Weights::parts`] of a line's pattern, its shape, and its shape for this role.
///
/// The shapes stand in for patterns that are too rare to be learned.
pub fn parts(role: Role, key: Key) -> [usize; 3] {
    let shape = Lines::of(role).shape(key);
    let [back, forth] = key.arms().map(|arm| match (shape, usize::from(arm)) {
        (Shape::Dead, _) => 0,
        (_, arm @ ..32) => arm - 1,
        (_, arm) => arm % 16 + 15,
    });
    let (short, long) = (back.min(forth), back.max(forth));
    let shape = PATTERNS + shape as usize;
    [
        long * (long + 1) / 2 + short,
        shape,
        shape + SHAPES * (1 + role.index()),
    ]
}

/// Finds a move's places in [`Weights::habits`]: by its classes, and its offsets from the last two.
pub struct Habits<'a> {
    field: &'a Field,
    last_moves: [Spot; 2],
}

impl Habits<'_> {
    pub fn new(field: &Field) -> Habits<'_> {
        let last_moves = field.last_moves();
        Habits { field, last_moves }
    }

    #[inline(always)]
    pub fn of(&self, spot: Spot) -> [usize; 3] {
        let mover = self.field.to_move();
        let class = |side| self.field.class(spot, side) as usize;
        let offset = |other: Spot| {
            let (from, to) = (spot.point(), other.point());
            let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
            let [short, long] = [across.min(down), across.max(down)].map(usize::from);
            short.min(NEAR) * (NEAR + 1) + long.min(NEAR)
        };
        [
            2 * OFFSETS + class(mover) * CLASSES + class(mover.other()),
            offset(self.last_moves[0]),
            OFFSETS + offset(self.last_moves[1]),
        ]
    }
}

/// The copies tell the compiler that the arrays do not overlap, or it would use no vectors.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    let (mut result, terms) = (*sums, *terms);
    for lane in 0..N {
        result[lane] += terms[lane] * factor;
    }
    *sums = result;
}

#[inline(always)]
pub fn add_pair(sums: &mut Pair, terms: &Pair, factor: f32) {
    add_scaled(&mut sums[0], &terms[0], factor);
    add_scaled(&mut sums[1], &terms[1], factor);
}

/// Adds in a fixed order that suits vector instructions, so that every machine gets the same bits.
#[inline(always)]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in (left.as_chunks::<8>().0.iter()).zip(right.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}
