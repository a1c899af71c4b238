//! Finds solutions, proves that there are none, and shortens them. docs/solver.md tells how.
//!
//! The calls block until they have an answer or reach one of their [`Limits`].

mod bits;
mod corrals;
mod deadlock;
mod fess;
mod guide;
mod hauls;
mod layout;
mod limits;
mod matching;
mod maze;
mod optimiser;
mod plan;
mod portfolio;
mod puzzle;
mod shortest;
mod strategy;
mod survey;
mod targets;
#[cfg(test)]
mod tests;
mod topology;
mod tree;

pub use deadlock::Deadlock;
use deadlock::find;
use layout::{Layout, pushes_along};
use limits::{Budget, Meter};
pub use limits::{Halt, Limits, Progress, Watch};
use maze::{Maze, State, Way};
use optimiser::{Moment, Solution};
use puzzle::{Answer, Puzzle};
use shortest::Shortest;

use super::rules::{Position, Score, Step};

/// What a search found out about a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These steps win.
    Solved(Vec<Step>),
    /// It is proved that nothing does.
    Unsolvable,
    /// A limit came first.
    Unknown(Halt),
}

/// Calls a function with the smallest size of set that holds a layout.
macro_rules! sized {
    ($function:ident($layout:expr $(, $argument:expr)*)) => {
        match $layout.words() {
            ..=1 => $function::<1>($layout $(, $argument)*),
            2 => $function::<2>($layout $(, $argument)*),
            ..=4 => $function::<4>($layout $(, $argument)*),
            ..=8 => $function::<8>($layout $(, $argument)*),
            ..=32 => $function::<32>($layout $(, $argument)*),
            ..=128 => on_large_stack(|| $function::<128>($layout $(, $argument)*)),
            _ => on_large_stack(|| $function::<1024>($layout $(, $argument)*)),
        }
    };
}

/// A set of cells takes up to 8 KiB, and a search holds many.
fn search_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(32 << 20)
}

fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = search_thread().spawn_scoped(scope, work);
        let result = thread.expect("the system can start a thread").join();
        result.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// Looks for boxes on dead squares, and then for frozen ones. It is quick enough for every move, and
/// misses many lost positions, but never condemns one that can be won.
pub fn find_deadlock(position: &Position) -> Option<Deadlock> {
    sized!(find(&Layout::new(position)))
}

/// Looks for any solution. It may wander, so [`optimise`] it before showing it.
pub fn solve(position: &Position, limits: &Limits, watch: &Watch) -> Verdict {
    sized!(decide(&Layout::new(position), false, limits, watch)).unwrap_or_else(Verdict::Unknown)
}

/// Looks for a solution with the fewest pushes, on one thread.
pub fn solve_fewest_pushes(position: &Position, limits: &Limits, watch: &Watch) -> Verdict {
    sized!(decide(&Layout::new(position), true, limits, watch)).unwrap_or_else(Verdict::Unknown)
}

/// Shortens `steps`, which solve `position`: in pushes first, then in moves. The result is never
/// worse. It returns when a limit is reached or it finds nothing more, and uses one thread.
pub fn optimise(position: &Position, steps: &[Step], limits: &Limits, watch: &Watch) -> Vec<Step> {
    let shorter = sized!(shorten(&Layout::new(position), steps, limits, watch));
    let length = |steps: &Vec<Step>| (Score::of(steps).pushes, steps.len());
    std::cmp::min_by_key(steps.to_vec(), shorter, length)
}

fn shorten<const N: usize>(
    layout: &Layout,
    steps: &[Step],
    limits: &Limits,
    watch: &Watch,
) -> Vec<Step> {
    let maze = layout.maze::<N>();
    let mut solution = Solution {
        maze: &maze,
        start: Moment {
            boxes: layout.cells(layout.position.boxes()),
            player: layout.player(),
        },
        pushes: layout.pushes(&maze, steps),
    };
    // At a limit, the solution is as far as it got.
    let _ = solution.shorten(&mut Budget::new(limits, watch).meter(limits.memory));
    layout.steps(&maze, &solution.pushes)
}

fn decide<const N: usize>(
    layout: &Layout,
    fewest: bool,
    limits: &Limits,
    watch: &Watch,
) -> Result<Verdict, Halt> {
    if layout.position.loose_boxes() == 0 {
        return Ok(Verdict::Solved(Vec::new()));
    }
    let budget = Budget::new(limits, watch);
    let meter = &mut budget.meter(limits.memory);
    let Some(puzzle) = pose::<N>(layout, meter)? else {
        return Ok(Verdict::Unsolvable);
    };
    let answer = if fewest {
        fewest_pushes(&puzzle, meter)
    } else {
        portfolio::search(&puzzle, limits, &budget)
    };
    let Answer::Path(path) = answer? else {
        return Ok(Verdict::Unsolvable);
    };
    let pushes = pushes_along(&puzzle.maze, &path, meter)?;
    Ok(Verdict::Solved(layout.steps(&puzzle.maze, &pushes)))
}

/// The puzzle of a position, unless no push could be the last. Boxes that are frozen on goals become walls.
fn pose<const N: usize>(layout: &Layout, meter: &mut Meter) -> Result<Option<Puzzle<N>>, Halt> {
    let (mut maze, mut boxes) = (layout.maze(), layout.cells(layout.position.boxes()));
    let mut goals = layout.cells(layout.position.level().goals());
    loop {
        // Every search keeps a copy of each ending.
        let most_ends = meter.memory / 32 / size_of::<State<N>>();
        let ends: Vec<_> = maze.endings(goals).take(most_ends + 1).collect();
        if ends.is_empty() {
            return Ok(None);
        } else if ends.len() > most_ends {
            return Err(Halt::Memory);
        }
        let start = maze.state(boxes, layout.player());
        let puzzle = Puzzle::new(maze, start, ends, meter)?;
        let fixed = puzzle.frozen(Way::Push, boxes) & goals;
        if fixed.is_empty() {
            return Ok(Some(puzzle));
        }
        maze = Maze::new(puzzle.maze.floor - fixed, puzzle.maze.stride);
        (boxes, goals) = (boxes - fixed, goals - fixed);
    }
}

fn fewest_pushes<const N: usize>(puzzle: &Puzzle<N>, meter: &mut Meter) -> Result<Answer<N>, Halt> {
    let mut search = Shortest::new(puzzle);
    while search.bytes() < meter.memory {
        if let Some(answer) = search.step(meter)? {
            return Ok(answer);
        }
    }
    Err(Halt::Memory)
}
