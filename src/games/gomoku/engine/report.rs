//! What callers are told of a search. A forced result is only claimed once it is proved.

use super::Thought;
use super::pruning::MAX_PLY;
use super::root::{Choice, sensible_moves};
use super::score::{MOST_LIKELY, PROVEN, Score};
use super::search::{Search, Window};
use super::spot::Spot;
use super::strength::FULL_DEPTH;
use crate::games::gomoku::rules::Point;

/// A proof may look this much deeper than the search that suggested it.
const PROOF_DEPTH: f32 = 4.0;

impl Search<'_> {
    /// The best `count` of these moves, the best first. `progress` sees them after each depth.
    pub fn report(
        &mut self,
        spots: &[Spot],
        count: usize,
        max_depth: u32,
        mut progress: impl FnMut(&[Thought]),
    ) -> Vec<Thought> {
        let is_proved = |thought: &Thought| !matches!(thought.score, Score::Estimate(_));
        let mut thoughts: Vec<Thought> = Vec::new();
        self.deepen(spots, count, max_depth, |search, choices| {
            let earlier = std::mem::take(&mut thoughts);
            for (rank, &choice) in choices.iter().enumerate() {
                let point = choice.candidate.spot.point();
                let earlier = earlier.iter().find(|thought| thought.point == point);
                let score = search.score(choice, rank == 0, earlier.map(|thought| thought.score));
                // A spent budget might not reach the end of a line that is already known.
                let settled =
                    earlier.filter(|earlier| is_proved(earlier) && earlier.score == score);
                thoughts.push(Thought {
                    point,
                    score,
                    line: settled.map_or_else(|| search.line(choice), |known| known.line.clone()),
                    depth: choice.depth,
                    nodes: search.budget.nodes(),
                });
            }
            progress(&thoughts);
            max_depth < FULL_DEPTH || thoughts.iter().all(is_proved)
        });
        thoughts
    }

    /// A result that is forced only as far as the lively points go counts as a sure estimate.
    fn score(&mut self, choice: Choice, is_best: bool, earlier: Option<Score>) -> Score {
        if choice.value.abs() < PROVEN {
            return Score::Estimate(choice.value);
        }
        let proved = earlier.filter(|earlier| !matches!(earlier, Score::Estimate(_)));
        match (proved, Score::from_value(choice.value)) {
            (Some(proved), suggested) if proved == suggested => proved,
            _ => (self
                .prove(choice, is_best)
                .map(Score::from_value)
                .or(proved))
            .unwrap_or(Score::Estimate(choice.value.signum() * MOST_LIKELY)),
        }
    }

    /// The value of a forced result, if it holds against a defence on any point of the board.
    fn prove(&mut self, choice: Choice, is_best: bool) -> Option<i32> {
        let (spot, wins) = (choice.candidate.spot, choice.value > 0);
        if self.field.five(self.field.to_move()) == Some(spot) {
            return Some(choice.value);
        }
        let depth = choice.depth as f32 + PROOF_DEPTH;
        let [winner, loser] = [PROVEN + 1, -PROVEN].map(Window::reaching);
        self.is_thorough = true;
        // If the best move loses, the claim is that all do.
        let value = if is_best && !wins {
            self.search(loser, depth, false)
        } else {
            self.play(spot);
            let value = -self.search(if wins { loser } else { winner }, depth, !wins);
            self.undo();
            value
        };
        self.is_thorough = false;
        let holds = value * choice.value.signum() > PROVEN && !self.budget.is_spent();
        holds.then_some(value)
    }

    /// The moves that are expected, starting with this one.
    fn line(&mut self, choice: Choice) -> Vec<Point> {
        let mover = self.field.to_move();
        let loser = if choice.value > 0 {
            mover.other()
        } else {
            mover
        };
        let loser = (choice.value.abs() >= PROVEN).then_some(loser);
        let mut line = Vec::new();
        let mut next = Some(choice.candidate.spot);
        while let Some(spot) = next.filter(|&spot| self.field.allows(spot, self.field.to_move())) {
            line.push(spot.point());
            if self.field.five(self.field.to_move()) == Some(spot) || line.len() == MAX_PLY {
                break;
            }
            self.field.play(spot);
            next = match loser {
                // Where every move loses, the table names none, and the block may be forbidden.
                Some(loser) if loser == self.field.to_move() => {
                    let legal = self
                        .expected_move()
                        .filter(|&spot| self.field.allows(spot, loser));
                    legal.or_else(|| self.likeliest_move())
                }
                Some(_) => self.winning_move(choice.depth),
                None => self.expected_move(),
            };
        }
        while self.field.ply() > 0 {
            self.undo();
        }
        line
    }

    /// The answer to a defence that the search may never have tried.
    fn winning_move(&mut self, depth: u32) -> Option<Spot> {
        self.search(Window::reaching(PROVEN + 1), depth as f32, true);
        self.expected_move()
    }

    fn likeliest_move(&mut self) -> Option<Spot> {
        let spots = sensible_moves(&self.field).into_iter();
        let list = self.moves.open(&self.field, &mut self.evaluator, spots);
        let likeliest = self.moves.next(&list);
        self.moves.close(list);
        Some(likeliest?.spot)
    }
}
