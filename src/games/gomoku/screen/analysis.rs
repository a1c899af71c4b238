//! The engine's best moves in the position in view, searched ever deeper while the player looks.
//!
//! The search goes in rounds, each twice as long as the last and with its memory. So a script sees
//! it deepen as a player does, and a dialog over it stops it at the end of a round.

use std::time::Duration;

use super::Gomoku;
use super::task::{self, Task};
use crate::games::gomoku::engine::{Engine, Score, Thought};
use crate::games::gomoku::rules::Board;
use crate::games::gomoku::setup::Setup;
use crate::ui::Context;

/// How many moves it lists.
pub const CANDIDATES: usize = 5;
/// The milliseconds of the first round, and of the last that starts unasked: 13 s in all.
const FIRST_ROUND: u32 = 100;
const LAST_ROUND: u32 = 6400;

/// What is known of one position.
pub struct Analysis {
    pub board: Board,
    /// The best first.
    pub thoughts: Vec<Thought>,
    round: Option<Task<(Engine, Vec<Thought>)>>,
    /// The length of the latest round.
    milliseconds: u32,
    /// Between rounds.
    engine: Option<Engine>,
}

impl Analysis {
    fn begin(board: Board, context: &Context) -> Analysis {
        let mut analysis = Analysis {
            board,
            thoughts: Vec::new(),
            round: None,
            milliseconds: FIRST_ROUND / 2,
            engine: None,
        };
        analysis.deepen(context);
        analysis
    }

    pub fn activity(&self) -> Option<u64> {
        self.round.as_ref().map(Task::id)
    }

    /// Whether it is at rest, with some move's result still in doubt.
    pub fn can_deepen(&self) -> bool {
        let in_doubt = |thought: &Thought| matches!(thought.score, Score::Estimate(_));
        self.round.is_none() && self.thoughts.iter().any(in_doubt)
    }

    /// Starts the next round.
    pub fn deepen(&mut self, context: &Context) {
        self.milliseconds = (2 * self.milliseconds).min(Setup::MAX_THINK_MS);
        let (board, kept) = (self.board.clone(), self.engine.take());
        let round = Task::start(context, self.milliseconds, move |search| {
            let mut engine = kept.unwrap_or_else(task::engine);
            let thoughts = engine.analyse(&board, CANDIDATES, search.limit, search.stop, |_| {});
            (engine, thoughts)
        });
        let length = Duration::from_millis(self.milliseconds.into());
        self.round = Some(round.not_before(context.now() + length));
    }

    fn poll(&mut self, context: &Context) {
        if let Some((engine, thoughts)) = self.round.as_mut().and_then(|round| round.poll(context))
        {
            (self.round, self.engine, self.thoughts) = (None, Some(engine), thoughts);
            if self.milliseconds < LAST_ROUND && self.can_deepen() {
                self.deepen(context);
            }
        }
    }
}

impl Gomoku {
    /// Over a network, only a finished game's review can be analysed.
    pub(super) fn may_analyse(&self) -> bool {
        self.remote.is_none() || self.reviewer.is_some() && self.game.record().is_over()
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.analysing ^= true;
        self.game.assist();
    }

    /// Keeps to the position in view, but leaves the cores to a computer that has to answer the player.
    pub(super) fn keep_analysing(&mut self, context: &Context) {
        self.analysing &= self.may_analyse();
        let answering = self.computer_to_move() && self.game.lone_human().is_some();
        if !self.analysing || answering || self.is_hidden() {
            self.analysis = None;
            return;
        }
        let (board, shown) = (self.game.board(), self.shown_moves());
        self.analysis
            .take_if(|analysis| analysis.board.moves() != &board.moves()[..shown]);
        self.analysis
            .get_or_insert_with(|| Analysis::begin(board.after(shown), context))
            .poll(context);
    }

    /// The best moves found so far.
    pub(super) fn candidates(&self) -> &[Thought] {
        self.analysis
            .as_ref()
            .map_or(&[], |analysis| &analysis.thoughts)
    }

    /// The rank of the one under the cursor, whose line the board shows.
    pub(super) fn chosen_candidate(&self) -> Option<usize> {
        self.candidates()
            .iter()
            .position(|thought| thought.point == self.view.cursor)
    }

    /// Moves the cursor to a candidate, or off it again.
    pub(super) fn choose_candidate(&mut self, rank: usize) {
        if self.chosen_candidate() == Some(rank) {
            self.look_at_last_move();
        } else if let Some(thought) = self.candidates().get(rank) {
            self.view.go_to(thought.point);
        }
    }
}
