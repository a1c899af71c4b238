//! Tries the moves of one position, in order and each to its depth.

use super::class::Class;
use super::moves::Candidate;
use super::pruning::{self, Outlook, SINGULAR_DEPTH, SINGULAR_EXTENSION, SINGULAR_SHARE};
use super::score::{PROVEN, WIN};
use super::search::{Search, Window};
use super::spot::{Spot, SpotSet};
use super::table::Entry;
use super::tactics::Danger;

/// A position whose moves are being tried.
pub struct Node {
    window: Window,
    outlook: Outlook,
    tried: usize,
    pub best: Spot,
    pub value: i32,
}

impl Search<'_> {
    /// The value of a move. All but the first are expected to fail, and are tried cheaply first.
    pub fn try_move(
        &mut self,
        Candidate { spot, surprise }: Candidate,
        window: Window,
        outlook: Outlook,
        tried: usize,
    ) -> i32 {
        let is_four = self.field.class(spot, self.field.to_move()) >= Class::Four;
        let depth = outlook.depth_after(is_four);
        self.table.prefetch(self.field.hash_after(spot));
        self.play(spot);
        let value = 'value: {
            if tried > 0 {
                let narrow = Window::reaching(-window.alpha);
                let reduction = outlook.reduction(tried, surprise);
                let mut value = -self.search(narrow, depth - reduction, true);
                if value > window.alpha && value.abs() < PROVEN && reduction > 0.0 {
                    value = -self.search(narrow, depth, !outlook.expects_cut);
                }
                if value <= window.alpha || value >= window.beta {
                    break 'value value;
                }
            }
            let expects_cut = !window.is_wide() && !outlook.expects_cut;
            -self.search(window.for_reply(), depth, expects_cut)
        };
        self.undo();
        value
    }

    /// Tries the table's move, unless `with_known` is false, and then the others.
    pub fn try_moves(
        &mut self,
        window: Window,
        outlook: Outlook,
        danger: Option<Danger>,
        known: Entry,
        with_known: bool,
    ) -> Node {
        let mover = self.field.to_move();
        let mut node = Node {
            window,
            outlook,
            tried: 0,
            best: known.best,
            value: danger.map_or(-WIN, |danger| -self.win_in(danger.plies())),
        };
        if with_known && self.field.allows(known.best, mover) {
            let extension = self.singular_extension(outlook, danger, known);
            let (spot, surprise) = (known.best, 0.0);
            node.outlook.depth += extension;
            if self.refutes(&mut node, Candidate { spot, surprise }) {
                return node;
            }
            node.outlook.depth -= extension;
        }
        let spots = self.field.choices(danger);
        let is_refuted = self.try_each(&mut node, &spots, known.best);
        if self.is_thorough && !is_refuted && danger.is_none() && node.value <= -PROVEN {
            let others = self
                .field
                .empty_spots()
                .filter(|&spot| !spots.contains(spot));
            self.try_each(&mut node, &others.collect(), known.best);
        }
        // With no danger and nothing to play, nobody can make anything any more.
        if node.value == -WIN {
            node.value = 0;
        }
        node
    }

    /// Tries moves, the most promising first, and says whether one ended the node.
    fn try_each(&mut self, node: &mut Node, spots: &SpotSet, except: Spot) -> bool {
        let list = (self.moves).open(&self.field, &mut self.evaluator, spots.iter());
        let mut is_refuted = false;
        while !is_refuted && let Some(next) = self.moves.next(&list) {
            // Nothing is passed over while every move so far loses, so that a win is real.
            if node.value > -PROVEN && node.outlook.is_enough(node.tried, next.surprise) {
                break;
            }
            is_refuted = next.spot != except
                && self.field.allows(next.spot, self.field.to_move())
                && self.refutes(node, next);
        }
        self.moves.close(list);
        is_refuted
    }

    /// More depth for the table's move, if a shallow search finds every other clearly worse.
    fn singular_extension(
        &mut self,
        outlook: Outlook,
        danger: Option<Danger>,
        known: Entry,
    ) -> f32 {
        let is_trusted = known.is_floor && known.depth >= outlook.depth - 3.0;
        if outlook.depth < SINGULAR_DEPTH || !is_trusted || known.value.abs() >= PROVEN {
            return 0.0;
        }
        let window = Window::reaching(known.value - pruning::singular_margin(outlook.depth));
        let shallow = Outlook {
            depth: outlook.depth * SINGULAR_SHARE,
            on_best_line: false,
            ..outlook
        };
        let others = self.try_moves(window, shallow, danger, known, false);
        if others.value < window.beta {
            SINGULAR_EXTENSION
        } else {
            0.0
        }
    }

    /// Tries a move, and says whether the node needs no more.
    fn refutes(&mut self, node: &mut Node, candidate: Candidate) -> bool {
        let value = self.try_move(candidate, node.window, node.outlook, node.tried);
        node.tried += 1;
        node.value = node.value.max(value);
        if value > node.window.alpha {
            (node.best, node.window.alpha) = (candidate.spot, value);
        }
        let refutes = value >= node.window.beta;
        (self.moves).remember(&self.field, candidate.spot, node.outlook.depth, refutes);
        refutes || self.budget.is_spent()
    }
}
