//! What a player or a map's author asks of the solver. The calls block, as the solver's do.

use std::time::{Duration, Instant};

use super::rules::{Position, Square, Step, Walks};
use super::solver::{self, Halt, Limits, Verdict, Watch, find_deadlock};
use crate::games::Game;

/// The most time that goes into a solution once one is known, since someone is waiting for it.
const POLISH: Duration = Duration::from_secs(1);
/// What stands for a second where a search must give the same answer on every run.
const NODES_PER_SECOND: f64 = 200_000.0;

/// The limits of a search that may take so long. An `exact` one counts nodes instead, on one thread.
pub fn allowance(time: Duration, exact: bool) -> Limits {
    let usual = Limits::default();
    Limits {
        time: (!exact).then_some(time),
        nodes: exact.then_some((time.as_secs_f64() * NODES_PER_SECOND) as u64),
        threads: if exact { 1 } else { usual.threads },
        ..usual
    }
}

fn for_polish(limits: &Limits) -> Limits {
    let most = allowance(POLISH, limits.time.is_none());
    Limits {
        time: limits.time.min(most.time),
        nodes: limits.nodes.min(most.nodes),
        ..limits.clone()
    }
}

/// A solution from some position, which goes on giving hints for as long as the player follows it.
#[derive(Clone, Debug)]
pub struct Plan {
    start: Position,
    steps: Vec<Step>,
}

impl Plan {
    /// The steps that win from a position whose boxes stand as they do somewhere in the plan.
    pub fn way_from(&self, position: &Position) -> Option<Vec<Step>> {
        let is_astray = |square| usize::from(!position.has_box(square));
        let (mut planned, walks) = (self.start.clone(), Walks::new(position));
        let mut astray: usize = planned.boxes().map(is_astray).sum();
        for (made, step) in self.steps.iter().enumerate() {
            if step.push {
                if astray == 0
                    && let Some(walk) = walks.to(planned.player())
                {
                    return Some([&walk, &self.steps[made..]].concat());
                }
                let [from, to] = pushed_squares(&planned, *step);
                astray = astray - is_astray(from) + is_astray(to);
            }
            planned.play(step).ok()?;
        }
        None
    }
}

/// Where the box of a push is, and where it goes.
pub fn pushed_squares(before: &Position, push: Step) -> [Square; 2] {
    let from = before.level().next(before.player(), push.direction);
    [from, before.level().next(from, push.direction)]
}

/// Why a position has no plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoPlan {
    /// It is proved that it can't be won.
    Lost,
    /// A limit came first.
    Unknown(Halt),
}

fn solve(position: &Position, limits: &Limits, watch: &Watch) -> Result<Vec<Step>, NoPlan> {
    if find_deadlock(position).is_some() {
        return Err(NoPlan::Lost);
    }
    match solver::solve(position, limits, watch) {
        Verdict::Solved(steps) => Ok(steps),
        Verdict::Unsolvable => Err(NoPlan::Lost),
        Verdict::Unknown(halt) => Err(NoPlan::Unknown(halt)),
    }
}

fn polished(start: Position, steps: &[Step], limits: &Limits, watch: &Watch) -> Plan {
    let steps = solver::optimise(&start, steps, &for_polish(limits), watch);
    Plan { start, steps }
}

/// Finds a short way to win.
pub fn plan(position: &Position, limits: &Limits, watch: &Watch) -> Result<Plan, NoPlan> {
    let steps = solve(position, limits, watch)?;
    Ok(polished(position.clone(), &steps, limits, watch))
}

/// The latest point of a game that was found to be winnable.
#[derive(Clone, Debug)]
pub struct Refuge {
    /// How many of the game's moves lead to it.
    pub moves: usize,
    /// How to win from there.
    pub plan: Plan,
    /// Whether it is proved that no later position can be won.
    pub is_last: bool,
}

/// Finds the last position of a game that can be won. The error is the verdict on its start.
///
/// Such positions come before all others. Mistakes are mostly recent and late positions are the easier
/// to solve, so this goes back in doubling strides, and then bisects.
pub fn refuge(
    start: &Position,
    moves: &[Step],
    limits: &Limits,
    watch: &Watch,
) -> Result<Refuge, NoPlan> {
    let before_pushes = (0..moves.len()).filter(|&index| moves[index].push);
    let points: Vec<usize> = before_pushes.chain([moves.len()]).collect();
    let (began, nodes_before) = (Instant::now(), watch.progress().nodes);
    let probe = |point: usize| {
        let mut position = start.clone();
        (moves[..points[point]].iter()).for_each(|step| _ = position.play(step));
        // One hard position must leave time for the others, but nothing comes before the start.
        let parts = if point == 0 { 1 } else { 3 };
        let spent = watch.progress().nodes - nodes_before;
        let share = Limits {
            time: (limits.time).map(|time| time.saturating_sub(began.elapsed()) / parts),
            nodes: (limits.nodes).map(|nodes| nodes.saturating_sub(spent) / u64::from(parts)),
            ..limits.clone()
        };
        solve(&position, &share, watch).map(|steps| (point, position, steps))
    };

    let (mut bad, mut why, mut stride) = (points.len(), NoPlan::Lost, 1);
    let mut good = loop {
        let point = bad.saturating_sub(stride);
        match probe(point) {
            Ok(found) => break found,
            Err(cause) if point == 0 => return Err(cause),
            Err(cause) => (bad, why, stride) = (point, cause, 2 * stride),
        }
    };
    while good.0 + 1 < bad {
        let point = good.0.midpoint(bad);
        match probe(point) {
            Ok(found) => good = found,
            Err(cause) => (bad, why) = (point, cause),
        }
    }
    let (point, position, steps) = good;
    Ok(Refuge {
        moves: points[point],
        plan: polished(position, &steps, limits, watch),
        is_last: why == NoPlan::Lost,
    })
}

/// A solution of a map.
#[derive(Clone, Debug)]
pub struct Appraisal {
    /// Where it starts.
    pub start: Position,
    /// Its steps.
    pub steps: Vec<Step>,
    /// Whether it is proved that none has fewer pushes.
    pub is_shortest: bool,
}

/// Solves a map, in the fewest pushes if those can be found quickly.
pub fn appraise(position: &Position, limits: &Limits, watch: &Watch) -> Result<Appraisal, NoPlan> {
    let any = solve(position, limits, watch)?;
    let (steps, is_shortest) =
        match solver::solve_fewest_pushes(position, &for_polish(limits), watch) {
            Verdict::Solved(steps) => (steps, true),
            _ => (any, false),
        };
    let Plan { start, steps } = polished(position.clone(), &steps, limits, watch);
    Ok(Appraisal {
        start,
        steps,
        is_shortest,
    })
}
