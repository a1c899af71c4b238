//! The two players' cards: stone, name, rating and clock.

use super::Gomoku;
use super::board::Painter;
use super::scene::Scene;
use super::view::Scale;
use crate::games::format_time;
use crate::games::gomoku::players::computer_rating;
use crate::games::gomoku::rules::Stone;
use crate::games::gomoku::setup::Seat;
use crate::games::gomoku::words;
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Frame, Rect};
use crate::video::Colour;

impl Gomoku {
    /// Who has a colour. A record's own names stand for as long as it is only looked at.
    pub(super) fn player_name(&self, side: Stone) -> Message {
        let recorded = self
            .game
            .untouched_origin()
            .filter(|_| self.reviewer.is_some())
            .map(|origin| &origin.names[side as usize]);
        match (recorded, self.game.seat(side)) {
            (Some(name), _) if !name.is_empty() => name.into(),
            (_, Seat::Computer) => msg!("gomoku-computer"),
            (_, Seat::Remote(name)) if name.is_empty() => msg!("gomoku-opponent"),
            (_, Seat::Human(name)) if name.is_empty() && self.game.lone_human().is_none() => {
                words::stone(side)
            }
            (_, Seat::Human(name) | Seat::Remote(name)) => words::name(name),
        }
    }

    fn heading(&self) -> Message {
        match self.game.setup() {
            _ if self.reviewer.is_some() => msg!("gomoku-heading-review"),
            _ if self.remote.is_some() => msg!("gomoku-heading-network"),
            setup if setup.computers() == 0 => msg!("gomoku-lineup-two"),
            setup if setup.level.is_none() => {
                msg!(
                    "gomoku-heading-custom",
                    strength = words::strength(setup.strength)
                )
            }
            setup => words::strength(setup.strength),
        }
    }

    pub(super) fn draw_players(&self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let inside = painter.canvas.panel(area, Frame::Single, self.heading());
        for (side, row) in [(Stone::Black, 0), (Stone::White, 3)] {
            let card = Rect {
                height: 2,
                ..inside.row(row)
            };
            self.draw_player(painter, card, side, scene);
        }
    }

    fn draw_player(&self, painter: &mut Painter, card: Rect, side: Stone, scene: &Scene) {
        let shown = scene.board;
        let to_move = shown.to_move() == side
            && shown.outcome().is_none()
            && (self.reviewer.is_some() || self.game.mover().is_some());
        let paper = if to_move {
            painter.paints.lit
        } else {
            painter.paints.board
        };
        let (ink, faint) = (Colour::Black.on(paper), painter.paints.lines.on(paper));
        painter.canvas.fill(card, ' ', ink);
        let crowded = scene.numbered && self.view.panes().0.scale == Scale::Large;
        painter.stone((card.x + 1, card.y), side, to_move, crowded);
        let (canvas, text) = (
            &mut *painter.canvas,
            Rect::new(card.x + 6, card.y, card.width - 7, 2),
        );
        canvas.line(
            text.split_left(text.width - 1).0,
            Align::Left,
            self.player_name(side),
            ink,
        );
        if to_move {
            canvas.put((text.right() - 1, text.y), '◄', Colour::Red.on(paper));
        }
        let rating = match self.game.seat(side) {
            _ if self.collection.is_some() && self.reviewer.is_some() => None,
            Seat::Computer => Some(computer_rating(self.game.setup().strength)),
            Seat::Human(name) => Some(self.honours.players.rating(name)),
            Seat::Remote(_) => None,
        };
        let change = self.award.points[side as usize]
            .map(|points| format!(" {points:+}"))
            .unwrap_or_default();
        canvas.line(
            text.row(1),
            Align::Left,
            rating
                .map(|rating| format!("{rating}{change}"))
                .unwrap_or_default(),
            faint,
        );
        let clock = self.game.clock(side);
        if self.reviewer.is_none() || !clock.is_zero() {
            canvas.line(text.row(1), Align::Right, format_time(clock), ink);
        }
    }
}
