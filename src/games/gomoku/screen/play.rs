//! Moves by the players and the computer, and the end of a game.

use std::time::Duration;

use super::task::{self, Task};
use super::{Gomoku, dialogs};
use crate::audio::Effect;
use crate::games::gomoku::engine::{Request, Strength};
use crate::games::gomoku::game::Honours;
use crate::games::gomoku::rules::{Point, Stone};
use crate::games::gomoku::setup::{Lineup, Seat};
use crate::games::gomoku::words;
use crate::msg;
use crate::ui::Context;

/// The least milliseconds between moves of a watched game, from slow to fast.
const PACES: [u64; 5] = [3000, 1500, 700, 250, 30];
pub const USUAL_PACE: usize = 2;
/// An answer at the very moment of the player's move would be hard to notice.
const LEAST_REPLY: Duration = Duration::from_millis(300);
const HINT_MILLISECONDS: u32 = 300;

impl Gomoku {
    pub(super) fn computer_to_move(&self) -> bool {
        self.game.mover() == Some(&Seat::Computer)
            && !self.game.session.is_paused()
            && self.reviewer.is_none()
    }

    /// Whether it is the turn of someone at this keyboard.
    pub(super) fn may_place(&self) -> bool {
        match self.remote {
            Some(_) => self
                .duel()
                .is_some_and(|duel| duel.may_move(self.game.record())),
            None => {
                matches!(self.game.mover(), Some(Seat::Human(_))) && !self.game.session.is_paused()
            }
        }
    }

    pub(super) fn resigning_side(&self) -> Option<Stone> {
        let present = self.remote.is_none() || self.duel().is_some();
        let mover = self
            .game
            .mover()
            .filter(|_| present && self.game.setup().computers() < 2);
        mover.map(|_| {
            self.game
                .lone_human()
                .unwrap_or(self.game.board().to_move())
        })
    }

    pub(super) fn place(&mut self, point: Point, context: &mut Context) {
        if self.may_place() {
            if self.put_stone(point, context) {
                self.tell_move(point);
            }
        } else if self.game.session.is_paused() && self.remote.is_none() {
            self.toggle_pause();
        }
    }

    /// Plays for whoever is to move, and says whether the move was legal.
    pub(super) fn put_stone(&mut self, point: Point, context: &mut Context) -> bool {
        if let Err(illegal) = self.game.place(point) {
            let point = words::point(point, self.game.board().size());
            self.remark = Some(msg!(
                "gomoku-cannot-place",
                point = point,
                cause = words::illegal(illegal)
            ));
            context.play(Effect::Error);
            return false;
        }
        self.moved(context);
        true
    }

    /// Follows up a move or a resignation.
    pub(super) fn moved(&mut self, context: &mut Context) {
        self.changed();
        let record = self.game.record();
        let lost = self
            .game
            .lone_human()
            .is_some_and(|side| record.winner() == Some(side.other()));
        context.play(match record.winner() {
            None => Effect::Place,
            Some(_) if lost => Effect::Lose,
            Some(_) => Effect::Win,
        });
        let by_others = !matches!(
            self.game.seat(record.board.to_move().other()),
            Seat::Human(_)
        );
        if let Some(last) = record.board.last_move().filter(|_| by_others) {
            self.view.reveal(last);
        }
    }

    /// Undo and redo.
    pub(super) fn go_to(&mut self, turns: Option<usize>, context: &mut Context) {
        let Some(turns) = turns else { return };
        self.game.go_to(turns);
        self.game.assist();
        self.changed();
        context.play(Effect::Undo);
        if self.game.setup().computers() == 2 {
            self.game.session.set_paused(true);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        self.game.session.set_paused(!self.game.session.is_paused());
        self.changed();
    }

    pub(super) fn resign(&mut self, context: &mut Context) {
        if let Some(side) = self.resigning_side() {
            self.game.resign(side);
            self.tell_resignation();
            self.moved(context);
        }
    }

    pub(super) fn change_pace(&mut self, step: i32, context: &mut Context) {
        self.pace = self
            .pace
            .saturating_add_signed(step as isize)
            .min(PACES.len() - 1);
        context.notify(msg!(
            "gomoku-pace",
            step = self.pace + 1,
            steps = PACES.len()
        ));
    }

    pub(super) fn hurry(&mut self) {
        if let Some(thinking) = &mut self.thinking {
            thinking.hurry();
        }
    }

    pub(super) fn seek_hint(&mut self, context: &Context) {
        let board = self.game.board().clone();
        self.game.assist();
        self.changed();
        self.hint_search = Some(Task::start(context, HINT_MILLISECONDS, move |search| {
            task::engine().hint(&board, search.limit, search.stop)
        }));
    }

    /// Changes who plays in the middle of a game, which then no longer counts.
    pub(super) fn reseat(&mut self, lineup: Lineup, strength: Strength) {
        let seats = lineup.seats(&self.preferences.names);
        self.game.session.note(|notes| {
            notes.counts &= notes.setup.seats == seats && notes.setup.strength == strength;
            (notes.setup.seats, notes.setup.strength) = (seats, strength);
        });
        self.changed();
    }

    pub(super) fn rename(&mut self, name: String, context: &Context) {
        let side = self.game.lone_human().unwrap_or(Stone::Black) as usize;
        self.game.session.note(|notes| {
            if let Seat::Human(old) = &mut notes.setup.seats[side] {
                old.clone_from(&name);
            }
        });
        self.preferences
            .change(&context.store, |chosen| chosen.names[0].clone_from(&name));
    }

    pub(super) fn sign(&mut self, name: String, context: &Context) {
        self.rename(name, context);
        self.count(context);
    }

    pub(super) fn keep_playing(&mut self, context: &mut Context) {
        if let Some(hint) = self
            .hint_search
            .as_mut()
            .and_then(|task| task.poll(context))
        {
            if let Some(hint) = &hint {
                self.view.go_to(hint.point);
            }
            (self.hint_search, self.hint) = (None, hint);
        }
        if let Some(point) = self.thinking.as_mut().and_then(|task| task.poll(context)?) {
            self.put_stone(point, context);
        }
        if self.thinking.is_none() && self.computer_to_move() {
            self.thinking = Some(self.think(context));
        }
        if self.game.record().is_over() && self.game.notes().counts {
            match self.game.hall_candidate() {
                Some((_, "")) => context.open(dialogs::signature()),
                _ => self.count(context),
            }
        }
    }

    /// Its progress is the depth reached.
    fn think(&self, context: &Context) -> Task<Option<Point>> {
        let (board, setup) = (self.game.board().clone(), self.game.setup());
        let (strength, seed) = (setup.strength, self.game.notes().id.into());
        let task = Task::start(context, setup.thinking_ms(), move |search| {
            let request = Request {
                strength,
                limit: search.limit,
                seed,
            };
            let thought = task::engine().think(&board, request, search.stop, |thought| {
                (search.report)(thought.depth)
            });
            thought.map(|thought| thought.point)
        });
        let least = if setup.computers() == 2 {
            Duration::from_millis(PACES[self.pace])
        } else {
            LEAST_REPLY
        };
        task.not_before(context.now() + least)
    }

    fn count(&mut self, context: &Context) {
        self.award = self
            .game
            .count(&context.store, context.date().date().to_string());
        self.honours = Honours::load(&context.store);
    }
}
