//! The picture of a level in play.

use super::{Command, Play};
use crate::games::sokoban::rules::{Score, Square};
use crate::games::sokoban::screen::bars::{self, BOARD_AREA};
use crate::games::sokoban::screen::tiles::{Mark, Size};
use crate::games::sokoban::screen::view::Scene;
use crate::games::sokoban::solver::Deadlock;
use crate::games::{controls, format_time};
use crate::msg;
use crate::text::{Lang, Message};
use crate::ui::{Align, Canvas, Rect};
use crate::video::{Attribute, Colour};

const NOTE_ROW: Rect = BOARD_AREA.row(BOARD_AREA.height - 1);

impl Play {
    pub(super) fn draw_all(&mut self, canvas: &mut Canvas) {
        let mut scene = match &self.motion {
            Some(motion) => motion.reel.scene(),
            None => Scene::of_game(self.session.position(), self.session.moves()),
        };
        let hint = self.hint.as_ref();
        scene.focus = hint.map_or(scene.focus, |hint| hint.from);
        let deadlock = self
            .deadlock
            .as_ref()
            .filter(|_| self.warns && self.motion.is_none());
        let mark = |square: Square| match &self.picked {
            Some(routes) if routes.origin() == square => Mark::Picked,
            Some(routes) if routes.reaches(square) => Mark::Reachable,
            _ if let Some(hint) = hint.filter(|hint| hint.from == square) => {
                Mark::Hinted(hint.direction)
            }
            _ if hint.is_some_and(|hint| hint.to == square) => Mark::Reachable,
            _ if deadlock
                .is_some_and(|deadlock| deadlock.boxes().binary_search(&square).is_ok()) =>
            {
                Mark::Wrong
            }
            _ => Mark::Plain,
        };
        let room = bars::room_for(scene.board);
        self.view.draw(canvas, room, &scene, Size::Large, mark);

        let turning = [
            ("sokoban-button-previous", Command::Turn(false)),
            ("sokoban-button-next", Command::Turn(true)),
        ];
        let buttons = [("sokoban-button-restart", Command::Restart)]
            .into_iter()
            .chain(turning.into_iter().filter(|_| self.place.is_some()))
            .chain([("sokoban-button-about", Command::About)])
            .map(|(label, command)| (msg!(label), command));
        let (score, time) = (
            Score::of(self.session.moves()),
            format_time(self.session.elapsed()),
        );
        bars::toolbar(canvas, buttons, self.session.position(), score, time);

        if let Some((note, attribute)) = self.note(canvas, deadlock) {
            let place = NOTE_ROW
                .centred(canvas.measure(&note) + 2, 1)
                .intersection(NOTE_ROW);
            canvas.fill(place, ' ', attribute);
            canvas.line(place.inset(1, 0), Align::Left, note, attribute);
        }
        if self.session.is_paused() {
            // An overview's half blocks would show as stripes.
            let ink = if self.view.scrolls() {
                Colour::Black
            } else {
                Colour::DarkGrey
            };
            canvas.recolour(room, |_| ink.on(Colour::Black));
            controls::pause_sign(canvas, room, Command::Pause);
        }
    }

    pub(super) fn has_room_for_notes(&self) -> bool {
        self.view.cells().bottom() <= NOTE_ROW.y
    }

    /// The line under the board. Only a warning may cover the board's bottom wall.
    fn note(&self, canvas: &Canvas, deadlock: Option<&Deadlock>) -> Option<(Message, Attribute)> {
        let (theme, alarm) = (canvas.theme, Colour::White.on(Colour::Red));
        Some(match (deadlock, &self.best, &self.place) {
            (Some(Deadlock::DeadSquare(_)), ..) => (msg!("sokoban-dead-square"), alarm),
            (Some(Deadlock::Frozen(_)), ..) => (msg!("sokoban-frozen"), alarm),
            _ if !self.has_room_for_notes() || self.motion.is_some() => return None,
            _ if self.celebrating => return None,
            _ if self.picked.is_some() => (msg!("sokoban-picked"), theme.text),
            _ if let Some(hint) = &self.hint => (hint.in_words(), theme.accent),
            _ if self.is_won() => (msg!("sokoban-solved"), theme.success),
            (_, Some(best), _) => (bars::best(best), theme.dim),
            (.., Some((shelf, index))) => (shelf.tip(*index, canvas.lang)?.into(), theme.dim),
            _ => return None,
        })
    }

    /// What stands in the menu bar.
    pub(super) fn bar_title(&self, lang: Lang) -> Message {
        if bars::crowds_out_toolbar(self.level().board()) {
            let number = self
                .place
                .as_ref()
                .map(|(_, index)| format!("#{}  ", index + 1));
            let time = format_time(self.session.elapsed()).into();
            let figures = lang.tr(&bars::figures(Score::of(self.session.moves()), time));
            return (number.unwrap_or_default() + &figures).into();
        }
        if self.is_helped() {
            msg!("sokoban-helped-heading", heading = self.heading(lang))
        } else {
            self.heading(lang)
        }
    }

    pub(super) fn heading(&self, lang: Lang) -> Message {
        self.place
            .as_ref()
            .map_or(msg!("sokoban-trial"), |(shelf, index)| {
                shelf.heading(*index, lang)
            })
    }
}
