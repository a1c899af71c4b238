//! How deep each move is searched, and which are passed over. Depths are in plies.
//!
//! The numbers were tuned together, by games between slightly different sets of them.

use std::f32::consts::LN_2;

/// No line is followed further, which bounds the stack.
pub const MAX_PLY: usize = 120;

/// The depth from which the table's move is tested for being the only good one.
pub const SINGULAR_DEPTH: f32 = 8.0;
/// The share of the depth that this test takes.
pub const SINGULAR_SHARE: f32 = 0.4;
/// What the only good move gains in depth.
pub const SINGULAR_EXTENSION: f32 = 0.7;

/// How much worse all other moves must be, for one to be the only good one.
pub fn singular_margin(depth: f32) -> i32 {
    (4.5 * depth) as i32
}

/// The depth at which the search ends. Threats are answered further, so that calm is judged.
pub fn horizon(in_danger: bool) -> f32 {
    if in_danger { -3.0 } else { 0.0 }
}

/// An estimate this far above beta is taken on trust (futility pruning).
pub fn futility_margin(depth: f32, in_danger: bool) -> i32 {
    (65.0 * depth.max(0.0)) as i32 + if in_danger { 160 } else { -10 }
}

/// An estimate this far below alpha is given up (razoring). Wins by fours are already ruled out.
pub fn razor_margin(depth: f32) -> i32 {
    75 + (45.0 * depth * depth) as i32
}

/// The depth for a position that has no best move in the table, and is ordered less well.
pub fn unknown_depth(depth: f32) -> f32 {
    if depth >= 4.0 { depth - 0.75 } else { depth }
}

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub depth: f32,
    pub in_danger: bool,
    pub on_best_line: bool,
    /// The move before is expected to be refuted here.
    pub expects_cut: bool,
}

impl Outlook {
    /// Whether a move is too late or too unlikely to be tried (move-count and policy pruning).
    pub fn is_enough(self, tried: usize, surprise: f32) -> bool {
        let depth = self.depth.max(0.0);
        tried as f32 >= 1.4 + 1.1 * depth || surprise > 2.7 + 0.46 * depth
    }

    /// The depth that is left after a move. A defence is nearly forced, and costs less.
    pub fn depth_after(self, is_four: bool) -> f32 {
        self.depth
            - if self.in_danger && !is_four {
                0.6
            } else {
                1.05
            }
    }

    /// How much less deep a move is tried at first: the later and the less likely, the less.
    pub fn reduction(self, tried: usize, surprise: f32) -> f32 {
        let late = 0.6 * log(tried as f32 + 1.0) * log(self.depth.max(1.0));
        let stance = match (self.on_best_line, self.expects_cut) {
            (true, _) => -0.8,
            (false, true) => 0.9,
            (false, false) => -0.1,
        };
        (late + 0.52 * surprise + stance)
            .min(self.depth - 1.15)
            .max(0.0)
    }
}

/// Nearly the natural logarithm, read off the float's bits so that it is the same everywhere.
pub fn log(number: f32) -> f32 {
    (number.to_bits() as f32 / (1 << 23) as f32 - 127.0) * LN_2
}

/// The inverse of [`log`].
pub fn exp(number: f32) -> f32 {
    f32::from_bits(((number.clamp(-60.0, 60.0) / LN_2 + 127.0) * (1 << 23) as f32) as u32)
}
