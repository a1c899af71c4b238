//! Alpha-beta search below the root: what a position is worth, and whether to try its moves.

use super::budget::Budget;
use super::field::{Field, scramble};
use super::moves::Moves;
use super::network::{Evaluator, Network};
use super::pruning::{self, MAX_PLY, Outlook};
use super::score::{MOST_LIKELY, ODDS_SCALE, PROVEN, WIN};
use super::spot::Spot;
use super::table::{Entry, Table};

/// One thread's search of one position.
pub struct Search<'a> {
    pub field: Field,
    pub table: &'a Table,
    pub budget: Budget<'a>,
    /// The longest run of fours that is seen at the leaves.
    pub fours: u32,
    pub evaluator: Evaluator<'a>,
    pub moves: Moves,
    /// Whether a side that loses on every lively point tries all the others, too.
    pub is_thorough: bool,
    seed: u64,
}

/// The bounds within which a value is wanted.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Only asks whether a value reaches `beta`.
    pub fn reaching(beta: i32) -> Window {
        let alpha = beta - 1;
        Window { alpha, beta }
    }

    pub fn is_wide(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn for_reply(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}

impl<'a> Search<'a> {
    pub fn new(
        field: Field,
        network: &'a Network,
        table: &'a Table,
        budget: Budget<'a>,
        fours: u32,
        seed: u64,
    ) -> Self {
        Search {
            evaluator: Evaluator::new(network, &field),
            field,
            table,
            budget,
            fours,
            moves: Moves::new(),
            is_thorough: false,
            seed,
        }
    }

    pub fn play(&mut self, spot: Spot) {
        self.budget.count_node();
        self.field.play(spot);
    }

    pub fn undo(&mut self) {
        self.field.undo();
        self.evaluator.retreat(&self.field);
    }

    /// The evaluation, blurred a little by the seed so that games vary.
    pub fn evaluate(&mut self) -> i32 {
        let blur = (scramble(self.field.hash() ^ self.seed) % 7) as i32 - 3;
        let estimate = (self.evaluator.odds(&self.field) * ODDS_SCALE) as i32;
        estimate.clamp(-MOST_LIKELY, MOST_LIKELY) + blur
    }

    /// The value of a win so many plies from the current position.
    pub fn win_in(&self, plies: i32) -> i32 {
        WIN - self.field.ply() as i32 - plies
    }

    /// The value of the current position.
    pub fn search(&mut self, window: Window, depth: f32, expects_cut: bool) -> i32 {
        if let Some(win) = self.field.short_win() {
            return self.win_in(win.plies);
        }
        if self.budget.is_spent() || self.field.ply() >= MAX_PLY {
            return 0;
        }
        if let Some(five) = self.field.five(self.field.to_move().other()) {
            return self.block(five, window, depth, expects_cut);
        }
        // A win at least as short as any that is left here is already known.
        if window.alpha >= self.win_in(3) {
            return window.alpha;
        }
        let known = match self.table.get(self.key(), self.field.ply()) {
            Some(known) => known,
            None => self.first_look(),
        };
        let decides = known.is_floor && known.value >= window.beta
            || known.is_ceiling && known.value <= window.alpha;
        if decides && (known.value.abs() >= PROVEN || known.depth >= depth && !window.is_wide()) {
            return known.value;
        }
        let is_better = match known.value > known.estimate {
            true => known.is_floor,
            false => known.is_ceiling,
        };
        let guess = if is_better {
            known.value
        } else {
            known.estimate
        };
        let danger = self.field.danger();
        if depth <= pruning::horizon(danger.is_some()) {
            return guess;
        }
        if !window.is_wide() && window.beta.abs() < PROVEN {
            let is_futile =
                guess - pruning::futility_margin(depth, danger.is_some()) >= window.beta;
            if is_futile || guess + pruning::razor_margin(depth) <= window.alpha {
                return guess;
            }
        }
        let outlook = Outlook {
            depth: match known.best {
                Spot::NONE => pruning::unknown_depth(depth),
                _ => depth,
            },
            in_danger: danger.is_some(),
            on_best_line: window.is_wide(),
            expects_cut,
        };
        let node = self.try_moves(window, outlook, danger, known, true);
        self.store(Entry {
            best: node.best,
            estimate: known.estimate,
            value: node.value,
            depth,
            is_floor: node.value > window.alpha,
            is_ceiling: node.value < window.beta,
        });
        node.value
    }

    /// The value of facing a four. The forced reply costs no depth.
    fn block(&mut self, five: Spot, window: Window, depth: f32, expects_cut: bool) -> i32 {
        if !self.field.can_block(five) {
            return -self.win_in(2);
        }
        self.table.prefetch(self.field.hash_after(five));
        self.play(five);
        let value = -self.search(window.for_reply(), depth, !window.is_wide() && !expects_cut);
        self.undo();
        value
    }

    /// Judges a new position: it is won by fours, or else it is as it looks.
    fn first_look(&mut self) -> Entry {
        let win = self.win_by_fours(self.fours, None);
        let estimate = if win.is_some() {
            MOST_LIKELY
        } else {
            self.evaluate()
        };
        let entry = Entry {
            best: (win.map(|win| win.spot).or_else(|| self.earlier_best())).unwrap_or(Spot::NONE),
            estimate,
            value: win.map_or(estimate, |win| self.win_in(win.plies)),
            depth: -8.0,
            is_floor: win.is_some(),
            is_ceiling: false,
        };
        self.store(entry);
        entry
    }

    /// A thorough search keeps its results apart, as it cannot trust those of the others.
    fn key(&self) -> u64 {
        self.field.hash() ^ u64::from(self.is_thorough) << 63
    }

    /// To a thorough search, the move that the others found here.
    fn earlier_best(&self) -> Option<Spot> {
        let earlier = self
            .is_thorough
            .then(|| self.table.get(self.field.hash(), 0))?;
        earlier.map(|earlier| earlier.best)
    }

    fn store(&mut self, entry: Entry) {
        if !self.budget.is_spent() {
            self.table.put(self.key(), self.field.ply(), entry);
        }
    }
}
