//! The root of the search: which moves to weigh, and iterative deepening over them.

use std::cmp::Reverse;

use super::field::Field;
use super::moves::Candidate;
use super::pruning::Outlook;
use super::score::{PROVEN, WIN};
use super::search::{Search, Window};
use super::spot::Spot;
use crate::games::gomoku::rules::Position;

/// Half the width of the first window around the value of the last iteration.
const ASPIRATION: i32 = 18;
/// Iterations after a forced result is found, in which a shorter win may turn up.
const CONFIRMATIONS: u32 = 3;

/// The moves worth weighing.
///
/// They are legal, and there is at least one unless the game is over.
pub fn candidates(position: &Position, field: &Field) -> Vec<Spot> {
    if position.outcome().is_some() {
        return Vec::new();
    }
    if position.stones().next().is_none() {
        return vec![position.size().centre().into()];
    }
    sensible_moves(field)
}

/// The legal moves of the most urgent kind that has any.
pub fn sensible_moves(field: &Field) -> Vec<Spot> {
    let mover = field.to_move();
    let legal = |spots: &mut dyn Iterator<Item = Spot>| {
        let spots: Vec<Spot> = spots.filter(|&spot| field.allows(spot, mover)).collect();
        (!spots.is_empty()).then_some(spots)
    };
    legal(&mut field.five(mover).into_iter())
        .or_else(|| legal(&mut field.five(mover.other()).into_iter()))
        .or_else(|| legal(&mut field.choices(field.danger()).iter()))
        .or_else(|| legal(&mut field.lively().iter()))
        .or_else(|| legal(&mut field.empty_spots()))
        .unwrap_or_default()
}

/// A move at the root, with its value from the deepest search that reached it.
#[derive(Clone, Copy)]
pub struct Choice {
    pub candidate: Candidate,
    pub value: i32,
    pub depth: u32,
}

impl Search<'_> {
    /// Searches ever deeper for the best `count` of these moves, and returns them, the best first.
    ///
    /// `review` sees them after each depth, and says whether their results may be final.
    pub fn deepen(
        &mut self,
        spots: &[Spot],
        count: usize,
        max_depth: u32,
        mut review: impl FnMut(&mut Self, &[Choice]) -> bool,
    ) -> Vec<Choice> {
        let count = count.min(spots.len());
        let mut choices = self.first_choices(spots);
        let mut confirmations = 0;
        for depth in 1..=max_depth {
            for rank in 0..count {
                self.find_best(&mut choices[rank..], depth);
            }
            let best = &mut choices[..count];
            best.sort_by_key(|choice| Reverse(choice.value));
            confirmations += u32::from(best.iter().all(|choice| choice.value.abs() >= PROVEN));
            if review(self, best) && confirmations > CONFIRMATIONS || self.budget.is_spent() {
                break;
            }
        }
        choices.truncate(count);
        choices
    }

    /// These moves, the most promising first.
    fn first_choices(&mut self, spots: &[Spot]) -> Vec<Choice> {
        let value = self.evaluate();
        let list = (self.moves).open(&self.field, &mut self.evaluator, spots.iter().copied());
        let mut choices: Vec<Choice> = std::iter::from_fn(|| self.moves.next(&list))
            .map(|candidate| Choice {
                candidate,
                value,
                depth: 0,
            })
            .collect();
        let known = self.expected_move();
        choices.sort_by_key(|choice| Some(choice.candidate.spot) != known);
        choices
    }

    /// Brings the best choice to the front, widening the window until its value lies inside.
    fn find_best(&mut self, choices: &mut [Choice], depth: u32) {
        let mut margin = if depth < 4 { 2 * WIN } else { ASPIRATION };
        let mut guess = choices[0].value;
        while !self.budget.is_spent() {
            if guess.abs() >= PROVEN {
                margin = 2 * WIN;
            }
            let window = Window {
                alpha: (guess - margin).max(-WIN),
                beta: (guess + margin).min(WIN),
            };
            guess = self.weigh(choices, window, depth);
            if window.alpha < guess && guess < window.beta {
                break;
            }
            margin *= 3;
        }
    }

    fn weigh(&mut self, choices: &mut [Choice], mut window: Window, depth: u32) -> i32 {
        let outlook = Outlook {
            depth: depth as f32,
            in_danger: self.field.danger().is_some(),
            on_best_line: true,
            expects_cut: false,
        };
        let mut best = -WIN;
        for index in 0..choices.len() {
            let candidate = choices[index].candidate;
            let value = if self.field.five(self.field.to_move()) == Some(candidate.spot) {
                WIN - 1
            } else {
                self.try_move(candidate, window, outlook, index)
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                choices[index] = Choice {
                    candidate,
                    value,
                    depth,
                };
                choices[..=index].rotate_right(1);
            }
            if value >= window.beta {
                break;
            }
        }
        best
    }

    /// The best move here, as far as it is known or quickly seen.
    pub fn expected_move(&mut self) -> Option<Spot> {
        let field = &self.field;
        (field.short_win().map(|win| win.spot))
            .or_else(|| field.five(field.to_move().other()))
            .or_else(|| {
                Some(self.table.get(field.hash(), field.ply())?.best)
                    .filter(|&best| best != Spot::NONE)
            })
            .or_else(|| self.win_by_fours(self.fours, None).map(|win| win.spot))
    }
}
