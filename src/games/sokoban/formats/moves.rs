//! Moves in LURD notation.

use super::run_length::{Unexpandable, expand};
use crate::games::Game;
use crate::games::sokoban::rules::{Direction, Level, Position, Step};
use crate::msg;
use crate::text::{self, Message};

/// The most moves in one list.
pub const MAX_MOVES: usize = 5_000_000;

/// Whether a line could be part of a list of moves. `*` marks the current position of a saved game.
pub(super) fn is_moves(line: &str) -> bool {
    let is_letter = |symbol| Direction::from_letter(symbol).is_some();
    let is_allowed =
        |symbol: char| is_letter(symbol) || symbol.is_ascii_digit() || " \t()*".contains(symbol);
    line.chars().all(is_allowed) && line.chars().any(is_letter)
}

/// Reads the first list of moves in a text, which may have a title, a board and notes around it.
/// The board tells which moves push, so the letters' case does not matter.
pub fn read_moves(text: &str) -> Result<Vec<Direction>, Message> {
    // "Solution: rrUL" is as common as a title on a line of its own.
    let lines = text::lines(text).map(|line| line.rsplit(':').next().unwrap_or(line));
    let list = lines
        .skip_while(|line| !is_moves(line))
        .take_while(|line| is_moves(line));
    let letters: String = list
        .flat_map(str::chars)
        .filter(|&symbol| !" \t*".contains(symbol))
        .collect();
    match expand(&letters, MAX_MOVES) {
        Ok(plain) if plain.is_empty() => Err(msg!("sokoban-no-moves")),
        Ok(plain) => Ok(plain.chars().filter_map(Direction::from_letter).collect()),
        Err(Unexpandable::Malformed) => Err(msg!("sokoban-moves-malformed")),
        Err(Unexpandable::TooLong) => Err(msg!("sokoban-too-many-moves", limit = MAX_MOVES)),
    }
}

/// The steps that a text spells, if they solve the level.
pub fn solution(level: &Level, text: &str) -> Option<Vec<Step>> {
    let mut position = Position::new(level.clone());
    let steps = position
        .follow(&read_moves(text).unwrap_or_default())
        .ok()?;
    position.is_over().then_some(steps)
}
