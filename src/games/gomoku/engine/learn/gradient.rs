//! How wrong the network is about some lessons, and which way each weight should move.
//!
//! `by_x` is the slope of the loss by `x`.

use std::collections::HashMap;

use super::lines::LineTable;
use super::self_play::{Game, Lesson};
use crate::games::gomoku::engine::field::Field;
use crate::games::gomoku::engine::network::{
    Features, HIDDEN, Habits, Pair, Weights, ZERO, add_pair, add_scaled, dot, vectorised,
};
use crate::games::gomoku::engine::shape::Role;
use crate::games::gomoku::engine::spot::Spot;
use crate::games::gomoku::rules::{Position, Rule, Size};

/// How much the moves count beside the chances.
const POLICY_SHARE: f32 = 0.15;

/// Cross-entropies, added up.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    sum: f64,
    count: u32,
}

impl Loss {
    fn add(&mut self, loss: f32) {
        self.sum += f64::from(loss);
        self.count += 1;
    }

    pub fn mean(self) -> f32 {
        (self.sum / f64::from(self.count)) as f32
    }
}

/// An empty point with a stone in view. In each pair, the mover's half comes first.
struct Sight {
    /// Clipped, but not squared.
    channels: Pair,
    /// Its lines' places in the [`LineTable`].
    lines: [[usize; 4]; 2],
    by_rating: f32,
}

impl Sight {
    #[inline(always)]
    fn outputs(&self) -> Pair {
        let mut outputs = self.channels;
        (outputs.as_flattened_mut().iter_mut()).for_each(|output| *output *= *output);
        outputs
    }
}

/// A move that the policy may choose.
struct Choice {
    spot: Spot,
    sight: usize,
    habits: [usize; 3],
    /// In proportion to its chance.
    odds: f32,
}

/// Adds up the slopes of the loss over a batch of lessons.
pub struct Gradient {
    pub value_loss: Loss,
    pub policy_loss: Loss,
    slopes: Weights,
    table: LineTable,
    /// Empty boards, on which replaying a game is quicker than making a field.
    fields: HashMap<(Size, Rule), Field>,
    sights: Vec<Sight>,
    choices: Vec<Choice>,
}

vectorised! {
    fn add_batch(gradient: &mut Gradient, weights: &Weights, batch: &[(&Game, Lesson)]) {
        gradient.table.fill(weights);
        let mut fields = std::mem::take(&mut gradient.fields);
        for &(game, lesson) in batch {
            let empty = || Field::new(&Position::new(game.size, game.rule));
            let field = fields.entry((game.size, game.rule)).or_insert_with(empty);
            let moves = &game.moves[..lesson.stones];
            moves.iter().for_each(|&spot| field.play(spot));
            gradient.add(weights, field, lesson);
            moves.iter().for_each(|_| field.undo());
        }
        gradient.fields = fields;
        gradient.table.share_out(&mut gradient.slopes);
    }
}

impl Gradient {
    pub fn new() -> Gradient {
        Gradient {
            value_loss: Loss::default(),
            policy_loss: Loss::default(),
            slopes: Weights::zero(),
            table: LineTable::new(),
            fields: HashMap::new(),
            sights: Vec::new(),
            choices: Vec::new(),
        }
    }

    /// The slopes of some lessons' summed loss, which is added to the losses so far.
    pub fn of(&mut self, weights: &Weights, batch: &[(&Game, Lesson)]) -> Weights {
        add_batch(self, weights, batch);
        std::mem::replace(&mut self.slopes, Weights::zero())
    }

    #[inline(always)]
    fn add(&mut self, weights: &Weights, field: &Field, lesson: Lesson) {
        let role = field.role(field.to_move());
        let features = weights.features(self.look(field), role);
        let taste = weights.taste(&features);
        let by_taste = self.judge_moves(weights, &taste, lesson.best);
        let by_odds = lesson.chance.map_or(0.0, |label| {
            let chance = 1.0 / (1.0 + (-weights.odds(&features)).exp());
            let loss = label * surprise(chance) + (1.0 - label) * surprise(1.0 - chance);
            self.value_loss.add(loss);
            chance - label
        });
        let by_pool = self.back_through_head(weights, &features, role, by_odds, &by_taste);
        self.back_through_points(&by_pool, &taste);
    }

    /// Looks at every point, and returns their outputs summed.
    #[inline(always)]
    fn look(&mut self, field: &Field) -> Pair {
        let (choices, habits) = (field.choices(field.danger()), Habits::new(field));
        let sides = [field.to_move(), field.to_move().other()];
        let roles = sides.map(|side| field.role(side));
        let mut pooled = ZERO;
        self.sights.clear();
        self.choices.clear();
        for spot in field.empty_spots() {
            let keys = field.keys(spot);
            if !keys.as_flattened().iter().any(|key| key.has_stones()) {
                continue;
            }
            let (mut channels, mut lines) = (ZERO, [[0; 4]; 2]);
            for turn in 0..2 {
                for (place, key) in lines[turn].iter_mut().zip(keys[sides[turn] as usize]) {
                    *place = self.table.place(roles[turn], key);
                    let row = &self.table.lines[*place].row;
                    add_scaled(&mut channels[0], &row[turn], 1.0);
                    add_scaled(&mut channels[1], &row[1 - turn], 1.0);
                }
            }
            for channel in channels.as_flattened_mut() {
                *channel = channel.clamp(0.0, 1.0);
            }
            if choices.contains(spot) {
                let (sight, habits) = (self.sights.len(), habits.of(spot));
                self.choices.push(Choice {
                    spot,
                    sight,
                    habits,
                    odds: 0.0,
                });
            }
            let sight = Sight {
                channels,
                lines,
                by_rating: 0.0,
            };
            add_pair(&mut pooled, &sight.outputs(), 1.0);
            self.sights.push(sight);
        }
        pooled
    }

    /// Rates the moves, notes the slopes by their ratings, and returns the slope by the taste.
    #[inline(always)]
    fn judge_moves(&mut self, weights: &Weights, taste: &Pair, best: Option<Spot>) -> Pair {
        let mut by_taste = ZERO;
        if !self.choices.iter().any(|choice| Some(choice.spot) == best) {
            return by_taste;
        }
        let mut total = 0.0;
        for choice in &mut self.choices {
            let outputs = self.sights[choice.sight].outputs();
            let liking = dot(outputs.as_flattened(), taste.as_flattened());
            choice.odds = (liking + weights.habit(choice.habits))
                .clamp(-60.0, 60.0)
                .exp();
            total += choice.odds;
        }
        for choice in &self.choices {
            let (chance, is_best) = (choice.odds / total, Some(choice.spot) == best);
            if is_best {
                self.policy_loss.add(surprise(chance));
            }
            let sight = &mut self.sights[choice.sight];
            sight.by_rating = POLICY_SHARE * (chance - f32::from(is_best));
            add_pair(&mut by_taste, &sight.outputs(), sight.by_rating);
            for habit in choice.habits {
                self.slopes.habits[habit] += sight.by_rating;
            }
        }
        by_taste
    }

    /// Adds the slopes of the layers above the points, and returns the slope by the pooled outputs.
    #[inline(always)]
    fn back_through_head(
        &mut self,
        weights: &Weights,
        features: &Features,
        role: Role,
        by_odds: f32,
        by_taste: &Pair,
    ) -> Pair {
        let slopes = &mut self.slopes;
        add_scaled(&mut slopes.verdict, &features.hidden, by_odds);
        add_pair(&mut slopes.base_taste, by_taste, 1.0);
        let mut by_hidden = [0.0; HIDDEN];
        for (unit, &amount) in features.hidden.iter().enumerate() {
            if amount > 0.0 {
                add_pair(&mut slopes.tastes[unit], by_taste, amount);
                by_hidden[unit] = by_odds * weights.verdict[unit]
                    + dot(weights.tastes[unit].as_flattened(), by_taste.as_flattened());
            }
        }
        add_scaled(&mut slopes.role_biases[role.index()], &by_hidden, 1.0);
        let mut by_pool = ZERO;
        for (turn, roots) in features.roots.iter().enumerate() {
            for (channel, &root) in roots.iter().enumerate() {
                add_scaled(&mut slopes.mixing[turn][channel], &by_hidden, root);
                let by_root = dot(&weights.mixing[turn][channel], &by_hidden);
                by_pool[turn][channel] = by_root / (2.0 * root);
            }
        }
        by_pool
    }

    #[inline(always)]
    fn back_through_points(&mut self, by_pool: &Pair, taste: &Pair) {
        for sight in &self.sights {
            let mut slope = *by_pool;
            add_pair(&mut slope, taste, sight.by_rating);
            let channels = sight.channels.as_flattened();
            for (slope, &channel) in slope.as_flattened_mut().iter_mut().zip(channels) {
                *slope *= if channel < 1.0 { 2.0 * channel } else { 0.0 };
            }
            for (turn, places) in sight.lines.iter().enumerate() {
                for &place in places {
                    let line = &mut self.table.lines[place].slope;
                    add_scaled(&mut line[turn], &slope[0], 1.0);
                    add_scaled(&mut line[1 - turn], &slope[1], 1.0);
                }
            }
        }
    }
}

fn surprise(chance: f32) -> f32 {
    -chance.max(1e-9).ln()
}

#[cfg(test)]
mod tests {
    use super::super::{descent, self_play};
    use super::*;
    use crate::games::gomoku::engine::network::{Evaluator, Network};

    #[test]
    fn slopes_agree_with_small_changes_of_each_kind_of_weight() {
        let game = self_play::play(Network::learned(), 100, 1);
        let batch: Vec<_> = game.lessons().collect();
        let loss = |weights: &Weights| {
            let mut gradient = Gradient::new();
            gradient.of(weights, &batch);
            gradient.value_loss.sum + f64::from(POLICY_SHARE) * gradient.policy_loss.sum
        };
        let weights = descent::first_weights(&mut fastrand::Rng::with_seed(2));
        let mut slopes = Gradient::new().of(&weights, &batch);
        for (kind, slopes) in slopes.slices().into_iter().enumerate() {
            // Among the lines, only a pattern with stones is never held at a bound.
            let places = if kind == 0 {
                64 * 150..64 * 496
            } else {
                0..slopes.len()
            };
            let steepest = places.max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs()));
            let place = steepest.unwrap();
            let [lower, higher] = [-1e-3, 1e-3].map(|change| {
                let mut weights = weights.clone();
                weights.slices()[kind][place] += change;
                loss(&weights)
            });
            let ratio = (higher - lower) as f32 / 2e-3 / slopes[place];
            assert!((0.9..1.1).contains(&ratio), "kind {kind}: {ratio}");
        }
    }

    #[test]
    fn the_search_sees_in_integers_what_the_trainer_sees() {
        let weights = Weights::learned();
        let mut gradient = Gradient::new();
        gradient.table.fill(&weights);
        for seed in 0..6 {
            let game = self_play::play(Network::learned(), 100, seed);
            let mut field = Field::new(&Position::new(game.size, game.rule));
            let mut evaluator = Evaluator::new(Network::learned(), &field);
            for &spot in &game.moves {
                field.play(spot);
                let features = weights.features(gradient.look(&field), field.role(field.to_move()));
                let error = evaluator.odds(&field) - weights.odds(&features);
                assert!(error.abs() < 0.3, "{error}");
                for choice in &gradient.choices {
                    let mut rated = [(0.0, choice.spot)];
                    evaluator.rate(&field, &mut rated);
                    let (outputs, taste) = (
                        gradient.sights[choice.sight].outputs(),
                        weights.taste(&features),
                    );
                    let liking = dot(outputs.as_flattened(), taste.as_flattened());
                    let error = rated[0].0 - liking - weights.habit(choice.habits);
                    assert!(error.abs() < 0.3, "{error}");
                }
            }
        }
    }
}
