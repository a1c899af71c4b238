//! Stepping through a game, with the engine's opinion of each position.

use super::Gomoku;
use super::task::{self, Task};
use crate::games::gomoku::engine::Review;
use crate::games::gomoku::rules::{Point, Stone};
use crate::games::gomoku::setup::Lineup;
use crate::games::gomoku::words;
use crate::input::{Code, Event, MouseAction};
use crate::msg;
use crate::text::Message;
use crate::ui::Context;

/// The engine's time for each position, and for all of a long game's.
const POSITION_MILLISECONDS: u32 = 40;
const GAME_MILLISECONDS: u32 = 4000;
/// More bytes of a comment than the panel can show. Each frame sets them anew.
const COMMENT_START: usize = 600;
/// How far a page key steps.
const LEAP: isize = 10;

pub struct Reviewer {
    pub numbered: bool,
    task: Task<Option<Review>>,
    pub verdicts: Option<Review>,
}

impl Reviewer {
    pub fn activity(&self) -> Option<u64> {
        self.verdicts.is_none().then(|| self.task.id())
    }

    pub fn percent_done(&self) -> u32 {
        self.task.progress()
    }

    /// The index of the move that lost the game, once it is known.
    pub fn losing_move(&self) -> Option<usize> {
        self.verdicts.as_ref()?.losing_move
    }
}

impl Gomoku {
    pub(super) fn toggle_review(&mut self) {
        let at = self
            .reviewer
            .is_none()
            .then(|| self.game.board().moves().len());
        self.game.assist();
        self.game.session.note(|notes| notes.reviewing = at);
        self.game.session.set_paused(false);
        self.changed();
    }

    /// Whether the stones show their moves' numbers. In the analysis, only the expected line has any.
    pub(super) fn is_numbered(&self) -> bool {
        !self.analysing && self.reviewer.as_ref().is_some_and(|review| review.numbered)
    }

    pub(super) fn show(&mut self, moves: usize) {
        self.game
            .session
            .note(|notes| notes.reviewing = Some(moves));
        self.look_at_last_move();
    }

    /// Opens or closes the reviewer as the saved game says, so that a review resumes too.
    pub(super) fn keep_reviewing(&mut self, context: &Context) {
        if self.game.notes().reviewing.is_none() {
            self.reviewer = None;
            return;
        }
        let reviewer = self.reviewer.get_or_insert_with(|| {
            self.game.session.set_paused(true);
            let board = self.game.board().clone();
            let each =
                POSITION_MILLISECONDS.min(GAME_MILLISECONDS / (board.moves().len() as u32 + 1));
            let task = Task::start(context, each, move |search| {
                let report =
                    |done: usize, total: usize| (search.report)((100 * done / total.max(1)) as u32);
                task::engine().review(&board, search.limit, search.stop, report)
            });
            Reviewer {
                numbered: context.is_graphical(),
                task,
                verdicts: None,
            }
        });
        if let Some(verdicts) = reviewer.task.poll(context) {
            reviewer.verdicts = verdicts;
        }
    }

    /// Plays on from the position in view. In a record, the player takes the side to move.
    pub(super) fn take_over(&mut self) {
        let (at, record) = (self.shown_moves(), self.game.record().clone());
        let from_file = self.collection.is_some() && self.game.untouched_origin().is_some();
        let origin = Some(record).filter(|record| record.is_over());
        self.game.session.note(|notes| {
            notes.reviewing = None;
            notes.origin = notes.origin.take().or(origin);
        });
        self.game.go_to(at);
        self.game.assist();
        if from_file {
            let lineup = if self.game.board().to_move() == Stone::Black {
                Lineup::First
            } else {
                Lineup::Second
            };
            self.reseat(lineup, self.game.setup().strength);
        }
        self.reviewer = None;
        self.changed();
    }

    /// A click on a stone goes to its move, and one on an empty point plays on from here with it.
    pub(super) fn review_input(&mut self, event: Event, context: &mut Context) {
        let step = match event {
            Event::Key(key) if key.shift => return self.view.steer(key),
            Event::Key(key) => match key.code {
                Code::Up => -1,
                Code::Down | Code::Char(' ') => 1,
                Code::PageUp => -LEAP,
                Code::PageDown => LEAP,
                _ => return,
            },
            Event::Mouse(mouse) => match (mouse.action, self.view.hover(mouse)) {
                (MouseAction::Wheel(notches), _) => notches as isize,
                (MouseAction::RightPress, _) => return self.view.toggle_zoom(),
                (MouseAction::Press, Some(point)) => return self.review_click(point, context),
                _ => return,
            },
        };
        self.show(
            self.shown_moves()
                .saturating_add_signed(step)
                .min(self.game.board().moves().len()),
        );
    }

    fn review_click(&mut self, point: Point, context: &mut Context) {
        match self.game.board().moves()[..self.shown_moves()]
            .iter()
            .position(|&played| played == point)
        {
            Some(index) => self.show(index + 1),
            None if self.play_on().enabled => {
                self.take_over();
                self.place(point, context);
            }
            None => {}
        }
    }

    /// At the losing move, what the engine would have played instead.
    pub(super) fn better_move(&self) -> Option<Point> {
        let review = self.reviewer.as_ref()?.verdicts.as_ref()?;
        let index = review
            .losing_move
            .filter(|index| index + 1 == self.shown_moves())?;
        review.positions[index]
            .best
            .filter(|&best| best != self.game.board().moves()[index])
    }

    /// What there is to say about the position in view.
    pub(super) fn commentary(&self, reviewer: &Reviewer) -> Vec<Message> {
        let (at, board) = (self.shown_moves(), self.game.board());
        let name = |point| words::point(point, board.size());
        let result = words::result(self.game.record()).filter(|_| at == board.moves().len());
        let standing = reviewer
            .verdicts
            .as_ref()
            .map(|review| words::standing(review.positions[at].score));
        let loss = reviewer
            .losing_move()
            .map(|index| match self.better_move() {
                Some(better) => msg!(
                    "gomoku-lost-here-better",
                    point = name(board.moves()[index]),
                    better = name(better)
                ),
                None => msg!(
                    "gomoku-lost-at",
                    number = index + 1,
                    point = name(board.moves()[index])
                ),
            });
        let place = self.collection.as_ref().and_then(|file| file.place());
        let comment = self
            .game
            .comment(at)
            .map(|comment| &comment[..comment.floor_char_boundary(COMMENT_START)])
            .map(|start| Message::plain(words::one_line(start)));
        // The analysis says who stands better, and leaves few rows.
        let remarks = match self.analysing {
            true => vec![result, comment, loss],
            false => vec![result.or(standing), loss, place, comment],
        };
        remarks.into_iter().flatten().collect()
    }
}
