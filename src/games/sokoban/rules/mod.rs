//! The rules, free of screen and disk.
//!
//! A [`Board`] is any rectangle of tiles, as a file or the editor has it. A [`Level`] is a board that was
//! found playable, and holds all that never changes. A [`Position`] adds where the player and the boxes are.

mod board;
mod level;
mod position;
mod pushes;
mod step;
mod walks;

pub use board::{Board, MAX_SIDE, Square, Tile};
pub use level::{Fault, Level};
pub use position::{Blocked, Position};
pub use pushes::BoxRoutes;
pub use step::{Direction, Score, Step, lurd};
pub use walks::Walks;
