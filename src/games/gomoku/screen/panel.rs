//! The column beside the board: the players, the moves, the graph or the analysis, and what is happening now.

use super::board::Painter;
use super::commands::Command;
use super::review::Reviewer;
use super::scene::Scene;
use super::view::TABLE;
use super::{Gomoku, candidates, graph};
use crate::games::gomoku::rules::Board;
use crate::games::gomoku::words;
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Frame, Label, Rect, Theme, wrap};
use crate::video::Attribute;

const COLUMN: Rect = Rect::DESKTOP.split_left(TABLE.width).1;
const PLAYERS_HEIGHT: i32 = 7;
/// The news takes more rows from the moves when it needs them.
const LEAST_NEWS_HEIGHT: i32 = 8;
const GRAPH_HEIGHT: i32 = 7;

impl Gomoku {
    pub(super) fn draw_panel(&self, painter: &mut Painter, scene: &Scene, context: &Context) {
        let (top, rest) = COLUMN.split_top(PLAYERS_HEIGHT);
        let Some(reviewer) = &self.reviewer else {
            self.draw_players(painter, top, scene);
            return self.draw_play(painter, rest, scene, context);
        };
        let box_area = if self.analysing {
            let (middle, box_area) = rest.split_top(candidates::HEIGHT);
            self.draw_graph(painter, top, reviewer);
            self.draw_candidates(painter, middle, context);
            box_area
        } else {
            let (middle, box_area) = rest.split_top(GRAPH_HEIGHT);
            self.draw_players(painter, top, scene);
            self.draw_graph(painter, middle, reviewer);
            box_area
        };
        self.draw_commentary(painter.canvas, box_area, reviewer, scene);
    }

    /// The moves or the analysis, above the news.
    fn draw_play(&self, painter: &mut Painter, area: Rect, scene: &Scene, context: &Context) {
        let canvas = &*painter.canvas;
        let lines = set(
            canvas,
            &self.news(scene, &canvas.theme, context),
            area.width - 2,
        );
        let spare = area.height - lines.len() as i32 - 3;
        let height = match self.analysing {
            true => spare.clamp(candidates::LEAST_HEIGHT, candidates::HEIGHT),
            false if spare > 3 => (spare - 1).min(area.height - LEAST_NEWS_HEIGHT),
            false => 0,
        };
        let (upper, lower) = area.split_top(height);
        if self.analysing {
            self.draw_candidates(painter, upper, context);
        } else if height > 0 {
            draw_moves(painter.canvas, upper, scene.board);
        }
        let canvas = &mut *painter.canvas;
        let inside = canvas.panel(lower, Frame::Double, "");
        write(canvas, inside, &lines);
        let buttons = self
            .buttons()
            .into_iter()
            .filter_map(|item| Some((item.label, item.action?)));
        draw_buttons(canvas, inside, buttons.collect());
    }

    fn draw_graph(&self, painter: &mut Painter, area: Rect, reviewer: &Reviewer) {
        let canvas = &mut *painter.canvas;
        let inside = canvas.panel(area, Frame::Single, msg!("gomoku-graph-title"));
        if let Some(review) = &reviewer.verdicts {
            graph::draw(canvas, inside, review, self.shown_moves(), painter.paints);
        } else {
            let progress = msg!("gomoku-analysing", percent = reviewer.percent_done());
            canvas.line(inside.row(2), Align::Centre, progress, canvas.theme.text);
        }
    }

    fn draw_commentary(
        &self,
        canvas: &mut Canvas,
        box_area: Rect,
        reviewer: &Reviewer,
        scene: &Scene,
    ) {
        let (theme, at, last) = (
            canvas.theme,
            self.shown_moves(),
            self.game.board().moves().len(),
        );
        let title = match scene.board.last_move() {
            Some(point) => msg!(
                "gomoku-move-of",
                number = at,
                count = last,
                point = words::point(point, scene.board.size())
            ),
            None => msg!("gomoku-before-first", count = last),
        };
        let inside = canvas.panel(box_area, Frame::Double, title);
        let inks = [theme.accent]
            .into_iter()
            .chain(std::iter::repeat(theme.text));
        let remarks: Vec<_> = self.commentary(reviewer).into_iter().zip(inks).collect();
        let lines = set(canvas, &remarks, inside.width);
        write(canvas, inside, &lines);
        let steps = [
            ("|◄", 0),
            ("◄", at.saturating_sub(1)),
            ("►", last.min(at + 1)),
            ("►|", last),
        ];
        draw_buttons(
            canvas,
            inside,
            steps
                .map(|(label, to)| (label.into(), Command::Show(to)))
                .into(),
        );
    }

    fn news(&self, scene: &Scene, theme: &Theme, context: &Context) -> Vec<(Message, Attribute)> {
        let mut news = self.network_news(theme);
        let side = words::stone(self.game.board().to_move());
        if let Some(result) = words::result(self.game.record())
            .filter(|_| self.shown_moves() == self.game.board().moves().len())
        {
            news.insert(0, (result, theme.accent));
            news.extend(
                self.award
                    .place
                    .map(|(_, place)| (msg!("gomoku-in-hall", place = place + 1), theme.success)),
            );
        } else if let Some(thinking) = &self.thinking {
            news.push((
                msg!("gomoku-thinking", spinner = spinner(context)),
                theme.text,
            ));
            news.extend(
                (thinking.progress() > 0)
                    .then(|| (msg!("gomoku-depth", depth = thinking.progress()), theme.dim)),
            );
        } else if self.may_place() {
            let turn = if self.game.lone_human().is_some() {
                "gomoku-your-move"
            } else {
                "gomoku-to-move"
            };
            news.push((msg!(turn, side = side), theme.accent));
        } else if self.remote.is_none() {
            news.push((msg!("gomoku-paused"), theme.accent));
        }
        news.extend(
            self.hint_search
                .iter()
                .map(|_| (msg!("gomoku-hint-search"), theme.text)),
        );
        news.extend(self.hint.iter().map(|hint| {
            let point = words::point(hint.point, scene.board.size());
            (
                msg!(
                    "gomoku-hint-text",
                    point = point,
                    reason = words::reason(hint.reason)
                ),
                theme.success,
            )
        }));
        news.extend(self.remark.clone().map(|remark| (remark, theme.warning)));
        news.extend(
            scene
                .threats
                .first()
                .map(|threat| (words::threat(threat.owner, threat.kind), theme.warning)),
        );
        if scene.board.moves().is_empty() && self.may_place() && news.len() == 1 && !self.analysing
        {
            news.push((msg!("gomoku-first-advice"), theme.text));
        }
        news
    }
}

/// A character that turns while the engine works.
pub fn spinner(context: &Context) -> char {
    ['|', '/', '-', '\\'][context.now().as_millis() as usize / 150 % 4]
}

/// Breaks paragraphs into lines.
fn set(
    canvas: &Canvas,
    paragraphs: &[(Message, Attribute)],
    width: i32,
) -> Vec<(String, Attribute)> {
    let lines = |(text, ink): &(Message, Attribute)| {
        let ink = *ink;
        wrap(&canvas.lang.tr(text), width - 2)
            .into_iter()
            .map(move |line| (line, ink))
    };
    paragraphs.iter().flat_map(lines).collect()
}

/// Writes as many lines as fit above the buttons.
fn write(canvas: &mut Canvas, inside: Rect, lines: &[(String, Attribute)]) {
    for (row, (line, ink)) in (0..inside.height - 1).zip(lines) {
        let cut = row == inside.height - 2 && lines.len() as i32 >= inside.height;
        canvas.line(
            inside.inset(1, 0).row(row),
            Align::Left,
            if cut {
                format!("{}…", line.trim_end_matches(['.', '。']))
            } else {
                line.clone()
            },
            *ink,
        );
    }
}

fn draw_buttons<C: Clone + 'static>(canvas: &mut Canvas, inside: Rect, buttons: Vec<(Message, C)>) {
    let width = (inside.width - 1) / buttons.len().max(2) as i32;
    let mut area = inside
        .row(inside.height - 1)
        .centred(width * buttons.len() as i32 - 1, 1);
    for (label, command) in buttons {
        let label = Label::new(canvas.lang, &label).bare();
        canvas.flat_button(
            Rect {
                width: width - 1,
                ..area
            },
            label,
            false,
            command,
        );
        area.x += width;
    }
}

/// The latest moves, Black's and White's side by side.
fn draw_moves(canvas: &mut Canvas, area: Rect, board: &Board) {
    let inside = canvas.panel(area, Frame::Single, msg!("gomoku-moves-title"));
    let (theme, count) = (canvas.theme, board.moves().len());
    let first = 2 * count.div_ceil(2).saturating_sub(inside.height as usize);
    for (place, (index, &point)) in (0..).zip(board.moves().iter().enumerate().skip(first)) {
        let (x, y) = (inside.x + 1 + 11 * (place % 2), inside.y + place / 2);
        canvas.print((x, y), format!("{:>3}", index + 1), theme.dim);
        canvas.print(
            (x + 5, y),
            words::point(point, board.size()),
            if index + 1 == count {
                theme.accent
            } else {
                theme.text
            },
        );
    }
}
