//! Games of the engine against itself, and what each of their positions teaches.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use crate::games::gomoku::engine::budget::{Budget, Limit};
use crate::games::gomoku::engine::field::Field;
use crate::games::gomoku::engine::network::{Evaluator, Network};
use crate::games::gomoku::engine::search::Search;
use crate::games::gomoku::engine::spot::Spot;
use crate::games::gomoku::engine::strength::{FULL_DEPTH, FULL_FOURS};
use crate::games::gomoku::engine::table::Table;
use crate::games::gomoku::engine::{Score, root};
use crate::games::gomoku::rules::{Board, Point, Rule, Size};

/// Sides and rules are drawn from these, so the usual ones come up most.
const SIDES: [u8; 10] = [10, 12, 15, 15, 15, 15, 20, 20, 24, 30];
const RULES: [Rule; 5] = {
    use Rule::*;
    [Freestyle, Freestyle, Freestyle, ExactlyFive, Renju]
};
/// A game that lasts longer is going nowhere.
const MOST_STONES: usize = 150;
/// The share of moves that are not the best, as a search meets mostly such.
const SLIPS: f32 = 0.08;
/// The share of a position's label that comes from the next one's.
const HINDSIGHT: f32 = 0.6;

/// A game, and lessons from some of its positions.
pub struct Game {
    pub size: Size,
    pub rule: Rule,
    pub moves: Vec<Spot>,
    lessons: Vec<Lesson>,
}

impl Game {
    pub fn lessons(&self) -> impl Iterator<Item = (&Game, Lesson)> {
        self.lessons.iter().map(move |&lesson| (self, lesson))
    }
}

/// What a search found in one position.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// The number of moves that lead to it.
    pub stones: usize,
    /// The mover's chance, unless the search needs no evaluation there.
    pub chance: Option<f32>,
    /// The best move, unless all lose.
    pub best: Option<Spot>,
}

/// A position of a game, as its search saw it.
struct Step {
    lesson: Lesson,
    chance: f32,
    /// Whether the game went on with the best move.
    was_followed: bool,
}

/// Plays one game with so many nodes for a move. The seed decides everything.
pub fn play(network: &Network, nodes: u64, seed: u64) -> Game {
    let (mut random, never) = (Rng::with_seed(seed), AtomicBool::new(false));
    let mut board = opening(network, &mut random);
    let mut table = Table::new(nodes as usize * 64);
    let mut steps = Vec::new();
    while board.outcome().is_none() && board.moves().len() < MOST_STONES {
        let field = Field::new(&board);
        let spots = root::candidates(&board, &field);
        if field.short_win().is_some() {
            break;
        }
        if field.five(field.to_move().other()).is_some() {
            board.play(spots[0].point()).expect("a legal move");
            continue;
        }
        table.grow_older();
        let budget = Budget::new(Limit::Nodes(nodes), &never);
        let mut search = Search::new(field, network, &table, budget, FULL_FOURS, seed);
        let wins_by_fours = search.win_by_fours(FULL_FOURS, None).is_some();
        let choice = search.deepen(&spots, 1, FULL_DEPTH, |_, _| true)[0];
        let (best, chance) = (
            choice.candidate.spot,
            Score::from_value(choice.value).chance(),
        );
        let spot = match random.f32() < SLIPS {
            true => slip(&mut search, &spots, &mut random),
            false => best,
        };
        steps.push(Step {
            lesson: Lesson {
                stones: board.moves().len(),
                chance: (!wins_by_fours).then_some(chance),
                best: (chance > 0.0).then_some(best),
            },
            chance,
            was_followed: spot == best,
        });
        if wins_by_fours {
            break;
        }
        board.play(spot.point()).expect("a legal move");
    }
    Game {
        size: board.size(),
        rule: board.rule(),
        moves: board.moves().iter().map(|&point| point.into()).collect(),
        lessons: with_hindsight(&steps),
    }
}

/// Lets each open chance profit from the searches that followed it.
fn with_hindsight(steps: &[Step]) -> Vec<Lesson> {
    let mut sequel: Option<(usize, f32)> = None;
    let lessons = steps.iter().rev().map(|step| {
        let (mut lesson, mut chance) = (step.lesson, step.chance);
        let is_open = 0.0 < chance && chance < 1.0;
        if let Some((stones, later)) = sequel.filter(|_| step.was_followed && is_open) {
            let has_same_mover = (stones - lesson.stones).is_multiple_of(2);
            chance += HINDSIGHT * (if has_same_mover { later } else { 1.0 - later } - chance);
        }
        sequel = Some((lesson.stones, chance));
        lesson.chance = lesson.chance.and(Some(chance));
        lesson
    });
    lessons.collect()
}

/// A few stones at random in some part of the board: the most even of several tries.
fn opening(network: &Network, random: &mut Rng) -> Board {
    let size = Size::square(SIDES[random.usize(..SIDES.len())]).expect("a valid side");
    let rule = RULES[random.usize(..RULES.len())];
    let tries = (0..8).map(|_| {
        let span = random.u8(4..=9);
        let mut corner =
            || (random.u8(..=size.width() - span) + random.u8(..=size.width() - span)) / 2;
        let (left, top) = (corner(), corner());
        let mut board = Board::new(size, rule);
        for _ in 0..random.u8(2..=8) {
            let point = Point::new(left + random.u8(..span), top + random.u8(..span));
            // A point that is taken or forbidden is passed over.
            board.play(point).ok();
        }
        let field = Field::new(&board);
        (Evaluator::new(network, &field).odds(&field).abs(), board)
    });
    let even = tries.min_by(|a, b| a.0.total_cmp(&b.0));
    even.expect("several tries").1
}

/// One of the moves that look good, each less likely than the one before.
fn slip(search: &mut Search, spots: &[Spot], random: &mut Rng) -> Spot {
    let list = (search.moves).open(&search.field, &mut search.evaluator, spots.iter().copied());
    let mut choice = spots[0];
    while let Some(next) = search.moves.next(&list) {
        choice = next.spot;
        if random.u8(..5) == 0 {
            break;
        }
    }
    choice
}
