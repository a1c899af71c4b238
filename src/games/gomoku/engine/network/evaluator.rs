//! The network at work on a field, in integers, and only on the points that moves have changed.

use super::{CHANNELS, Features, Habits, Network, ONE, Rows, Weights, ZERO, vectorised};
use crate::games::gomoku::engine::field::{Field, Keys, SIDES};
use crate::games::gomoku::engine::spot::Spot;

/// A channel's greatest output. Those of all the points that a move changes add up in 16 bits.
const FULL: f32 = 512.0;
/// A taste's 1.0.
const TASTE_ONE: f32 = 256.0;

type Lanes = [i16; CHANNELS];
/// The channels of every empty point summed, for Black and for White.
type Pool = [[i32; CHANNELS]; 2];

/// Follows a field, and catches up with its moves only when it is asked about one.
pub struct Evaluator<'a> {
    weights: &'a Weights,
    rows: [&'a Rows; 2],
    /// One for each ply from the field's first, as far as it has caught up.
    pools: Vec<Pool>,
}

impl<'a> Evaluator<'a> {
    /// Starts on a field on which nothing is played yet.
    pub fn new(network: &'a Network, field: &Field) -> Evaluator<'a> {
        let mut evaluator = Evaluator {
            weights: &network.weights,
            rows: SIDES.map(|side| network.rows(field.role(side))),
            pools: Vec::new(),
        };
        let mut pool = [[0; CHANNELS]; 2];
        for spot in field.empty_spots() {
            for (side, pool) in pool.iter_mut().enumerate() {
                widen_into(pool, &output(&evaluator.input(field.keys(spot), side)));
            }
        }
        evaluator.pools.push(pool);
        evaluator
    }

    /// Must be called when a move is taken back.
    pub fn retreat(&mut self, field: &Field) {
        self.pools.truncate(field.ply() + 1);
    }

    /// The logarithm of the odds that the side to move wins.
    pub fn odds(&mut self, field: &Field) -> f32 {
        vectorised! {
            fn odds(evaluator: &mut Evaluator, field: &Field) -> f32 {
                let features = evaluator.features(field);
                evaluator.weights.odds(&features)
            }
        }
        odds(self, field)
    }

    /// Gives each move the logarithm of its chance to be the best, plus some constant.
    pub fn rate(&mut self, field: &Field, moves: &mut [(f32, Spot)]) {
        vectorised! {
            fn rate(evaluator: &mut Evaluator, field: &Field, moves: &mut [(f32, Spot)]) {
                let (tastes, habits) = (evaluator.tastes(field), Habits::new(field));
                for (rating, spot) in moves {
                    let liking = evaluator.liking(field.keys(*spot), &tastes);
                    *rating = liking + evaluator.weights.habit(habits.of(*spot));
                }
            }
        }
        rate(self, field, moves);
    }

    /// The position's taste for Black's channels and for White's.
    #[inline(always)]
    fn tastes(&mut self, field: &Field) -> [Lanes; 2] {
        let features = self.features(field);
        let (exact, mover) = (self.weights.taste(&features), field.to_move() as usize);
        let mut tastes = [[0; CHANNELS]; 2];
        for (side, taste) in tastes.iter_mut().enumerate() {
            for (whole, exact) in taste.iter_mut().zip(exact[side ^ mover]) {
                // Adding 1.5 * 2^23 leaves the rounded number in the lowest bits.
                *whole = (exact * TASTE_ONE + 12_582_912.0).to_bits() as i16;
            }
        }
        tastes
    }

    #[inline(always)]
    fn liking(&self, keys: &Keys, tastes: &[Lanes; 2]) -> f32 {
        let (black, white) = (output(&self.input(keys, 0)), output(&self.input(keys, 1)));
        let product = |a: i16, b: i16| i32::from(a) * i32::from(b);
        let sum: i32 = (0..CHANNELS)
            .map(|n| product(black[n], tastes[0][n]) + product(white[n], tastes[1][n]))
            .sum();
        sum as f32 / (FULL * TASTE_ONE)
    }

    #[inline(always)]
    fn features(&mut self, field: &Field) -> Features {
        while self.pools.len() <= field.ply() {
            self.advance(field);
        }
        let (pool, mover) = (&self.pools[field.ply()], field.to_move());
        let mut pooled = ZERO;
        for (sums, side) in pooled.iter_mut().zip([mover, mover.other()]) {
            for (sum, &whole) in sums.iter_mut().zip(&pool[side as usize]) {
                *sum = whole as f32 / FULL;
            }
        }
        self.weights.features(pooled, field.role(mover))
    }

    /// Catches up with one move.
    #[inline(always)]
    fn advance(&mut self, field: &Field) {
        let ply = self.pools.len() - 1;
        let (taken, changes) = field.effects(ply);
        let mut gains = [[0; CHANNELS]; 2];
        for (side, gain) in gains.iter_mut().enumerate() {
            *gain = minus(gain, &output(&self.input(taken, side)));
        }
        for change in changes {
            let (keys, line) = (&change.before.keys, change.way.line());
            for (side, gain) in gains.iter_mut().enumerate() {
                let before = self.input(keys, side);
                let old = self.line([keys[0][line].index(), keys[1][line].index()], side);
                let new = self.line([change.after[0].index(), change.after[1].index()], side);
                let after = plus(&minus(&before, &old), &new);
                *gain = plus(gain, &minus(&output(&after), &output(&before)));
            }
        }
        let mut pool = self.pools[ply];
        for (pool, gain) in pool.iter_mut().zip(&gains) {
            widen_into(pool, gain);
        }
        self.pools.push(pool);
    }

    /// What one line adds to a side's channels, from Black's and White's keys.
    #[inline(always)]
    fn line(&self, [black, white]: [usize; 2], side: usize) -> Lanes {
        plus(
            &self.rows[0][black].0[side],
            &self.rows[1][white].0[1 - side],
        )
    }

    /// A point's channels for one side, before they are clipped.
    #[inline(always)]
    fn input(&self, keys: &Keys, side: usize) -> Lanes {
        let mut sum = [0; CHANNELS];
        for (black, white) in keys[0].iter().zip(&keys[1]) {
            sum = plus(&sum, &self.line([black.index(), white.index()], side));
        }
        sum
    }
}

#[inline(always)]
fn each_lane(left: &Lanes, right: &Lanes, operation: impl Fn(i16, i16) -> i16) -> Lanes {
    let mut lanes = [0; CHANNELS];
    for lane in 0..CHANNELS {
        lanes[lane] = operation(left[lane], right[lane]);
    }
    lanes
}

#[inline(always)]
fn plus(left: &Lanes, right: &Lanes) -> Lanes {
    each_lane(left, right, i16::wrapping_add)
}

#[inline(always)]
fn minus(left: &Lanes, right: &Lanes) -> Lanes {
    each_lane(left, right, i16::wrapping_sub)
}

/// Each channel clipped and squared, so that lines which cross are worth more than their sum.
#[inline(always)]
fn output(input: &Lanes) -> Lanes {
    let clipped = each_lane(input, input, |lane, _| lane.clamp(0, ONE));
    each_lane(&clipped, &clipped, |a, b| {
        ((i32::from(a << 3) * i32::from(b)) >> 16) as i16
    })
}

#[inline(always)]
fn widen_into(sums: &mut [i32; CHANNELS], terms: &Lanes) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum += i32::from(term);
    }
}
