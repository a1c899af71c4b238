//! The three games, and what they share: undo and redo, the clock, and saving as they are played.

mod clock;
pub mod controls;
pub mod gomoku;
pub mod hanoi;
mod history;
mod session;
pub mod sokoban;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use clock::format_time;
pub use session::Session;

/// A position, and the rules that change it.
///
/// A saved game holds its starting position, so deserialising must refuse one that breaks the rules.
pub trait Game: Clone + Serialize + DeserializeOwned {
    /// One move. Keys, clicks, demos and the network all make these.
    type Move: Clone + Serialize + DeserializeOwned;
    /// Why a move can't be made.
    type Illegal;

    /// Makes a move, or changes nothing.
    fn play(&mut self, next: &Self::Move) -> Result<(), Self::Illegal>;

    /// Takes back the last move made, which was `last`.
    fn take_back(&mut self, last: &Self::Move);

    /// Whether the game has ended, which stops the clock.
    fn is_over(&self) -> bool;
}
