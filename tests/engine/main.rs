//! Gomoku's rules, engine and protocol.

mod aids;
mod levels;
mod protocol;
mod rules;
mod search;

use std::sync::atomic::AtomicBool;

use int10::games::gomoku::engine::{Engine, Limit, Request, Strength, Thought};
use int10::games::gomoku::rules::{Board, Outcome, Point, Position, Rule, Size, Stone};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Enough for the short tactics here, and quick without optimisation.
const LIMIT: Limit = Limit::Nodes(2_000);

/// The points of a picture that bear a mark. Rows are parted by spaces, and start at 2,2.
fn marked(picture: &str, mark: char) -> Vec<Point> {
    let rows = picture.split_whitespace().zip(2..);
    let cells = rows.flat_map(|(row, y)| {
        row.chars()
            .zip(2..)
            .map(move |(c, x)| (c, Point::new(x, y)))
    });
    cells
        .filter(|cell| cell.0 == mark)
        .map(|cell| cell.1)
        .collect()
}

/// The point that is marked `*`.
fn star(picture: &str) -> Point {
    marked(picture, '*')[0]
}

/// A 15x15 position from a picture in which `X` is Black and `O` is White.
fn position(picture: &str, rule: Rule, to_move: Stone) -> Position {
    let stones = |mark, stone| {
        marked(picture, mark)
            .into_iter()
            .map(move |point| (point, stone))
    };
    let stones = stones('X', Stone::Black).chain(stones('O', Stone::White));
    Position::set_up(Size::default(), rule, stones, to_move).unwrap()
}

fn empty(side: u8, rule: Rule) -> Board {
    Board::new(Size::square(side).unwrap(), rule)
}

fn think(position: &Position, strength: Strength, seed: u64) -> Option<Thought> {
    Engine::with_memory(1 << 18).think(
        position,
        Request {
            strength,
            limit: LIMIT,
            seed,
        },
        &NEVER,
        |_| {},
    )
}

/// Plays a game out between Black's level and White's. Every move must be legal.
fn play_out(mut board: Board, strengths: [Strength; 2], seed: u64) -> Board {
    while let Some(thought) = think(&board, strengths[board.to_move() as usize], seed) {
        board.play(thought.point).unwrap();
    }
    assert!(board.outcome().is_some());
    board
}

fn winner(position: &Position) -> Option<Stone> {
    match position.outcome()? {
        Outcome::Win { winner, .. } => Some(*winner),
        Outcome::Draw => None,
    }
}
