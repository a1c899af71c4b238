//! The learned evaluation and move policy. docs/engine.md describes the network.

mod evaluator;
mod weights;

use std::sync::OnceLock;

pub use evaluator::Evaluator;
pub use weights::{
    Features, HIDDEN, Habits, Pair, Weights, ZERO, add_pair, add_scaled, bounds, dot, parts,
};

use super::shape::{KEYS, Key, Role};
use weights::CHANNELS;

/// Compiles a function once for each width of vectors, and picks one when it runs.
///
/// What the function calls must be inlined to gain. Each gives the same bits.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets("x86_64+avx512bw+avx512vl+bmi2", "x86_64+avx2+bmi2"))]
        $function
    };
}
pub(super) use vectorised;

/// A row's 1.0, which is also where a channel is clipped.
const ONE: i16 = 2048;

/// What one line adds to a point's channels: for the side that it belongs to, and for the other.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([[i16; CHANNELS]; 2]);

type Rows = [Row; KEYS];

/// Weights, made ready for the search.
pub struct Network {
    weights: Weights,
    rows: [OnceLock<Box<Rows>>; Role::ALL.len()],
}

impl Network {
    pub fn new(weights: Weights) -> Network {
        Network {
            weights,
            rows: Default::default(),
        }
    }

    /// The network that is compiled in.
    pub fn learned() -> &'static Network {
        static LEARNED: OnceLock<Network> = OnceLock::new();
        LEARNED.get_or_init(|| Network::new(Weights::learned()))
    }

    fn rows(&self, role: Role) -> &Rows {
        self.rows[role.index()].get_or_init(|| {
            let mut rows = vec![Row([[0; CHANNELS]; 2]); KEYS];
            for key in Key::all(role) {
                let row = self.weights.row(role, key);
                rows[key.index()] = Row(row.map(|half| half.map(|x| (x * f32::from(ONE)) as i16)));
            }
            rows.try_into().ok().expect("a row for each key")
        })
    }
}
