//! Learns the Gomoku engine's weights afresh, and writes them where the next build takes them from.

use std::time::Instant;

use int10::games::gomoku::engine::learn::{Round, learn};

const WEIGHTS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/games/gomoku/engine/network/weights.bin"
);

/// Games, nodes a move and passes. Deep searches are wasted while the weights are poor.
const PLAN: [(u64, u64, usize); 8] = [
    (1_000, 400, 4),
    (1_500, 600, 4),
    (2_500, 1_000, 3),
    (4_000, 1_500, 3),
    (5_000, 2_500, 3),
    (7_000, 3_500, 2),
    (9_000, 4_500, 2),
    (9_000, 4_500, 6),
];

fn main() -> std::io::Result<()> {
    let plan = PLAN.map(|(games, nodes, passes)| Round {
        games,
        nodes,
        passes,
    });
    let start = Instant::now();
    let weights = learn(&plan, |fit| eprintln!("{:.0?}: {fit:?}", start.elapsed()));
    std::fs::write(WEIGHTS, weights)
}
