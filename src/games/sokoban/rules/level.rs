//! A playable board: all that stays the same while it is played.

use std::fmt;

use super::{Board, Direction, MAX_SIDE, Square, Tile};
use crate::msg;
use crate::store::fingerprint;
use crate::text::Message;

/// Why a board can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It has over [`MAX_SIDE`] columns or rows.
    TooLarge,
    /// A row holds a character that is no tile.
    UnknownSymbol(char),
    /// There is no player.
    NoPlayer,
    /// There are players on all of these squares.
    ManyPlayers(Vec<Square>),
    /// The player can walk out of the walls.
    Open {
        /// The column, from 0, of the nearest square on the edge that can be reached.
        column: usize,
        /// Its row, from 0.
        row: usize,
    },
    /// The boxes and the goals within the player's reach differ in number.
    Unbalanced {
        /// The number of boxes.
        boxes: usize,
        /// The number of goals.
        goals: usize,
    },
    /// There is nothing to push. Only the editor minds.
    NoBoxes,
    /// The player can't get to these loose boxes and empty goals. Only the editor minds.
    OutOfReach(Vec<Square>),
}

impl Fault {
    /// The reason, for the player.
    pub fn message(&self) -> Message {
        match *self {
            Self::TooLarge => msg!("sokoban-fault-too-large", limit = MAX_SIDE),
            Self::UnknownSymbol(symbol) => {
                msg!(
                    "sokoban-fault-symbol",
                    symbol = symbol.escape_debug().to_string()
                )
            }
            Self::NoPlayer => msg!("sokoban-fault-no-player"),
            Self::ManyPlayers(ref all) => msg!("sokoban-fault-players", count = all.len()),
            Self::Open { column, row } => {
                msg!("sokoban-fault-open", column = column + 1, row = row + 1)
            }
            Self::Unbalanced { boxes, goals } => {
                msg!("sokoban-fault-unbalanced", boxes = boxes, goals = goals)
            }
            Self::OutOfReach(_) => msg!("sokoban-fault-out-of-reach"),
            Self::NoBoxes => msg!("sokoban-fault-no-boxes"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

/// A board with one player, walls all round, and as many boxes as goals within them.
///
/// Whatever the player can never reach is decoration. No square inside is on the board's edge, so each has
/// four neighbours.
#[derive(Clone, Debug)]
pub struct Level {
    board: Board,
    player: Square,
    inside: Vec<bool>,
}

impl Level {
    /// Checks a board.
    pub fn new(board: Board) -> Result<Self, Fault> {
        let players: Vec<Square> = board.find(Tile::has_player).collect();
        let player = match players[..] {
            [] => return Err(Fault::NoPlayer),
            [player] => player,
            _ => return Err(Fault::ManyPlayers(players)),
        };
        let (inside, edge) = board.flood(player);
        if let Some(edge) = edge {
            let (column, row) = board.place(edge);
            return Err(Fault::Open { column, row });
        }
        let count = |test| board.find(test).filter(|&square| inside[square]).count();
        let (boxes, goals) = (
            count(Tile::has_box as fn(Tile) -> bool),
            count(Tile::has_goal),
        );
        if boxes != goals {
            return Err(Fault::Unbalanced { boxes, goals });
        }
        Ok(Self {
            board,
            player,
            inside,
        })
    }

    /// The board as it starts, decoration included.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the player starts.
    pub fn player(&self) -> Square {
        self.player
    }

    /// Where the boxes start.
    pub fn boxes(&self) -> impl Iterator<Item = Square> {
        self.board
            .find(Tile::has_box)
            .filter(|&square| self.inside[square])
    }

    /// The goals.
    pub fn goals(&self) -> impl Iterator<Item = Square> {
        self.board
            .find(Tile::has_goal)
            .filter(|&square| self.inside[square])
    }

    /// Whether a square is floor within the walls.
    pub fn is_inside(&self, square: Square) -> bool {
        self.inside[square]
    }

    /// The square next to one that is inside.
    pub fn next(&self, square: Square, direction: Direction) -> Square {
        let (dx, dy) = direction.offset();
        square.wrapping_add_signed(dy * self.board.width() as isize + dx)
    }

    /// A name that every copy of this puzzle shares, whatever its margins, outer walls and decoration.
    pub fn key(&self) -> String {
        let width = self.board.width();
        let rows = || {
            let rows = self
                .board
                .tiles()
                .chunks(width)
                .zip(self.inside.chunks(width));
            rows.filter_map(|(tiles, inside)| {
                let end = inside.iter().rposition(|&inside| inside)? + 1;
                Some((&tiles[..end], inside))
            })
        };
        let starts = rows().filter_map(|(_, inside)| inside.iter().position(|&inside| inside));
        let left = starts.min().unwrap_or(0);
        // Saves are filed under the hash of this very spelling, so it must never change.
        let mut spelling = Vec::with_capacity(self.inside.len());
        for (tiles, inside) in rows() {
            let symbol = |(tile, inside): (&Tile, &bool)| match (tile, inside) {
                (_, false) => b' ',
                (Tile::Floor, _) => b'#',
                _ => tile.symbol() as u8,
            };
            spelling.extend(tiles.iter().zip(inside).skip(left).map(symbol));
            spelling.push(b'|');
        }
        spelling.pop();
        fingerprint(&spelling)
    }
}
