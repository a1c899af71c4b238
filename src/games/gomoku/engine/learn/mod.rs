//! Learns the network from the engine's own games, starting from random weights.
//!
//! The same plan gives the same bytes, on any number of threads.

mod descent;
mod gradient;
mod lines;
mod self_play;

use fastrand::Rng;
use rayon::prelude::*;

use super::field::scramble;
use super::network::Network;
use self_play::Game;

/// The games of so many rounds are learned from. Older ones were played too badly.
const ROUNDS_KEPT: usize = 3;

/// Games with the weights so far, and then a fit to the latest games.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// How many games to play.
    pub games: u64,
    /// The nodes searched for each move.
    pub nodes: u64,
    /// How often to go through the positions.
    pub passes: usize,
}

/// How well a round's last pass fitted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fit {
    /// The number of positions in a pass.
    pub positions: usize,
    /// The mean cross-entropy of the chances of winning.
    pub value_loss: f32,
    /// The mean cross-entropy of the best moves.
    pub policy_loss: f32,
}

/// Follows a plan, and returns the contents of `weights.bin`. `progress` sees each round's fit.
pub fn learn(plan: &[Round], mut progress: impl FnMut(Fit)) -> Vec<u8> {
    let mut random = Rng::with_seed(1);
    let mut weights = descent::first_weights(&mut random);
    let mut rounds: Vec<Vec<Game>> = Vec::new();
    for round in plan {
        let (network, seed) = (Network::new(weights.clone()), random.u64(..));
        let play = |game| self_play::play(&network, round.nodes, scramble(seed ^ game));
        rounds.push((0..round.games).into_par_iter().map(play).collect());
        let games = rounds.iter().rev().take(ROUNDS_KEPT).flatten();
        let lessons = games.flat_map(Game::lessons).collect();
        progress(descent::fit(
            &mut weights,
            lessons,
            round.passes,
            &mut random,
        ));
    }
    weights.into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn learning_fits_better_than_chance_and_gives_the_same_bytes_again() {
        let run = |passes| {
            let mut fit = Fit::default();
            let (games, nodes) = (12, 100);
            let bytes = learn(
                &[Round {
                    games,
                    nodes,
                    passes,
                }],
                |last| fit = last,
            );
            (bytes, fit)
        };
        let (brief, long) = (run(1), run(60));
        assert_eq!(brief, run(1));
        assert!(
            long.1.value_loss < 0.95 * brief.1.value_loss,
            "{:?}",
            (brief.1, long.1)
        );
        assert!(
            long.1.policy_loss < 0.95 * brief.1.policy_loss,
            "{:?}",
            (brief.1, long.1)
        );
        assert_eq!(long.0.len(), include_bytes!("../network/weights.bin").len());
    }
}
