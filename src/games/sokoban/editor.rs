//! The map editor's model: tools, undo, and the checks that a map must pass.

use super::formats::Entry;
use super::rules::{Board, Direction, Fault, Level, MAX_SIDE, Square, Tile};

/// The columns and rows of a new map.
const NEW_SIDE: usize = 15;

/// The fewest columns or rows that walls can close.
pub const MIN_SIDE: usize = 3;

/// The most squares in the boards that undo keeps: a thousand steps on the largest map.
const SQUARES_KEPT: usize = 1000 * MAX_SIDE * MAX_SIDE;

/// What a square can be painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// A wall.
    Wall,
    /// Bare floor.
    Floor,
    /// An empty goal.
    Goal,
    /// A box on bare floor.
    Box,
    /// A box on a goal.
    BoxOnGoal,
    /// The player, who leaves the square where they were, and may stand on a goal.
    Player,
    /// Takes the top thing away: a box or the player leaves its goal behind.
    Delete,
}

/// A map being edited.
#[derive(Clone, Debug)]
pub struct Editor {
    board: Board,
    earlier: Vec<Board>,
    later: Vec<Board>,
    /// Whether the last change was painted in the stroke that is still going on.
    in_stroke: bool,
}

impl Editor {
    /// Starts on a board.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            earlier: Vec::new(),
            later: Vec::new(),
            in_stroke: false,
        }
    }

    /// The board of a new map: bare floor.
    pub fn blank() -> Board {
        Board::from_fn(NEW_SIDE, NEW_SIDE, |_, _| Tile::Floor)
    }

    /// The map as it is now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Paints a square. Everything painted until [`Self::end_stroke`] is undone together.
    pub fn paint(&mut self, square: Square, tool: Tool) {
        let mut board = self.board.clone();
        if tool == Tool::Player {
            for player in self.board.find(Tile::has_player) {
                board[player] = board[player].vacated();
            }
        }
        let old = board[square];
        board[square] = match tool {
            Tool::Wall => Tile::Wall,
            Tool::Goal if old.has_player() => Tile::PlayerOnGoal,
            Tool::Goal => Tile::Goal,
            Tool::Box => Tile::Box,
            Tool::BoxOnGoal => Tile::BoxOnGoal,
            Tool::Player => old.with_player(),
            Tool::Delete if old.has_box() || old.has_player() => old.vacated(),
            Tool::Floor | Tool::Delete => Tile::Floor,
        };
        if self.in_stroke {
            self.board = board;
        } else {
            self.in_stroke = self.replace(board);
        }
    }

    /// Makes the next square painted a change of its own.
    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// Changes the whole map as one step, and tells whether that made a difference.
    pub fn replace(&mut self, board: Board) -> bool {
        self.in_stroke = false;
        let differs = board != self.board;
        if differs {
            self.earlier.push(std::mem::replace(&mut self.board, board));
            self.later.clear();
            let most = SQUARES_KEPT / self.board.tiles().len().max(1);
            self.earlier
                .drain(..self.earlier.len().saturating_sub(most));
        }
        differs
    }

    /// Adds or cuts columns on the right and rows at the bottom, within the limits of a board.
    pub fn resize(&mut self, width: usize, height: usize) {
        let [width, height] = [width, height].map(|side| side.clamp(MIN_SIDE, MAX_SIDE));
        let old = |column, row| {
            self.board
                .square(column, row)
                .map_or(Tile::Floor, |square| self.board[square])
        };
        self.replace(Board::from_fn(width, height, old));
    }

    /// Slides the whole map by a square, to make room on the other side. What leaves one edge enters at
    /// the other, so nothing is lost.
    pub fn shift(&mut self, direction: Direction) {
        let (width, height, (dx, dy)) =
            (self.board.width(), self.board.height(), direction.offset());
        let back = |at: usize, by: isize, side: usize| (at + side).wrapping_add_signed(-by) % side;
        let old = |column, row| self.board[back(row, dy, height) * width + back(column, dx, width)];
        self.replace(Board::from_fn(width, height, old));
    }

    /// Takes back the last change, if there is one.
    pub fn undo(&mut self) -> bool {
        self.in_stroke = false;
        travel(&mut self.board, &mut self.earlier, &mut self.later)
    }

    /// Makes the last undone change again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.in_stroke = false;
        travel(&mut self.board, &mut self.later, &mut self.earlier)
    }
}

fn travel(board: &mut Board, from: &mut Vec<Board>, to: &mut Vec<Board>) -> bool {
    from.pop()
        .map(|next| to.push(std::mem::replace(board, next)))
        .is_some()
}

/// Checks a player's own map, more strictly than a level from elsewhere: it must have a box, and its only
/// decoration is boxes on goals, which is all that other programs accept.
pub fn check(board: &Board) -> Result<Level, Fault> {
    let level = Level::new(board.clone())?;
    let loose = board.find(|tile| matches!(tile, Tile::Box | Tile::Goal));
    let strays: Vec<Square> = loose.filter(|&square| !level.is_inside(square)).collect();
    if !strays.is_empty() {
        return Err(Fault::OutOfReach(strays));
    }
    if level.boxes().next().is_none() {
        return Err(Fault::NoBoxes);
    }
    Ok(level)
}

/// Checks a map that was read from the file of the player's own.
pub fn check_entry(entry: &Entry) -> Result<Level, Fault> {
    check(entry.board.as_ref().map_err(Fault::clone)?)
}

/// The squares to point at for a fault of this board, the most telling first.
pub fn culprits(board: &Board, fault: &Fault) -> Vec<Square> {
    match *fault {
        Fault::ManyPlayers(ref squares) | Fault::OutOfReach(ref squares) => squares.clone(),
        Fault::Open { column, row } => board
            .square(column, row)
            .map(|exit| way_out(board, exit))
            .unwrap_or_default(),
        Fault::Unbalanced { boxes, goals } if boxes > goals => {
            board.find(|tile| tile == Tile::Box).collect()
        }
        Fault::Unbalanced { .. } => board
            .find(|tile| tile.has_goal() && !tile.has_box())
            .collect(),
        _ => Vec::new(),
    }
}

/// The player's shortest way to a square on the edge, from the hole on: the last square between walls.
fn way_out(board: &Board, exit: Square) -> Vec<Square> {
    let mut towards_exit = vec![None; board.tiles().len()];
    let mut queue = std::collections::VecDeque::from([exit]);
    while let Some(square) = queue.pop_front() {
        for next in Direction::ALL
            .into_iter()
            .filter_map(|direction| board.neighbour(square, direction))
        {
            if board[next] != Tile::Wall && next != exit && towards_exit[next].is_none() {
                towards_exit[next] = Some(square);
                queue.push_back(next);
            }
        }
    }
    let player = board.find(Tile::has_player).next();
    let mut way: Vec<Square> =
        std::iter::successors(player, |&square| towards_exit[square]).collect();
    let walls_beside = |square| {
        let beside = Direction::ALL
            .into_iter()
            .filter_map(|direction| board.neighbour(square, direction));
        beside
            .filter(|&next| board[next] == Tile::Wall)
            .count()
            .min(2)
    };
    if let Some(hole) = (0..way.len()).max_by_key(|&index| walls_beside(way[index])) {
        way.drain(..hole);
    }
    way
}
