//! Fits the weights to lessons, by Adam with weight decay.

use fastrand::Rng;

use super::Fit;
use super::gradient::Gradient;
use super::self_play::{Game, Lesson};
use crate::games::gomoku::engine::network::Weights;

const BATCH: usize = 512;
/// The length of a step at its longest.
const PACE: f32 = 0.006;
/// The steps are short at first, until the means of the squares can be trusted.
const WARM_UP: f32 = 100.0;
const DECAY: f32 = 0.01;

/// Small random weights to start from.
pub fn first_weights(random: &mut Rng) -> Weights {
    let mut weights = Weights::zero();
    let spreads = [0.1, 0.1, 0.2, 0.3, 0.3, 0.05, 0.0];
    for (slice, spread) in weights.slices().into_iter().zip(spreads) {
        slice.fill_with(|| spread * (2.0 * random.f32() - 1.0));
    }
    weights
}

/// Goes through the lessons so many times, with ever shorter steps.
pub fn fit(
    weights: &mut Weights,
    mut lessons: Vec<(&Game, Lesson)>,
    passes: usize,
    random: &mut Rng,
) -> Fit {
    let mut fit = Fit::default();
    let (mut means, mut squares) = (Weights::zero(), Weights::zero());
    let (mut step, steps) = (0.0, (passes * lessons.len().div_ceil(BATCH)) as f32);
    for _ in 0..passes {
        random.shuffle(&mut lessons);
        let mut gradient = Gradient::new();
        for batch in lessons.chunks(BATCH) {
            step += 1.0;
            let pace = PACE * f32::min(step / WARM_UP, 1.0 - step / steps);
            let mut slopes = gradient.of(weights, batch);
            let moments = means.slices().into_iter().zip(squares.slices());
            let slices = weights.slices().into_iter().zip(slopes.slices());
            for ((weights, slopes), (means, squares)) in slices.zip(moments) {
                descend(weights, slopes, means, squares, pace);
            }
        }
        fit = Fit {
            positions: lessons.len(),
            value_loss: gradient.value_loss.mean(),
            policy_loss: gradient.policy_loss.mean(),
        };
    }
    fit
}

/// One step, against the running mean of each slope over the root of that of its square.
fn descend(weights: &mut [f32], slopes: &[f32], means: &mut [f32], squares: &mut [f32], pace: f32) {
    let moments = means.iter_mut().zip(squares);
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(moments) {
        // The tiny term keeps an unused weight's means from becoming slow denormal numbers.
        let slope = slope + 1e-12;
        *mean += 0.1 * (slope - *mean);
        *square += 0.01 * (slope * slope - *square);
        *weight -= pace * (*mean / (square.sqrt() + 0.01) + DECAY * *weight);
    }
}
