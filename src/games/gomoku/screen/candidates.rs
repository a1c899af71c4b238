//! The analysis's panel: the best moves with their chances, and the line expected after one.

use super::Gomoku;
use super::analysis::{Analysis, CANDIDATES};
use super::board::Painter;
use super::commands::Command;
use super::panel::spinner;
use crate::games::gomoku::engine::{Score, Thought};
use crate::games::gomoku::rules::{Board, Size};
use crate::games::gomoku::words;
use crate::msg;
use crate::ui::{Align, Canvas, Context, Frame, Rect, Shape};
use crate::video::Colour;

/// The frame and the moves.
pub const LEAST_HEIGHT: i32 = CANDIDATES as i32 + 2;
/// With a rule and two rows for the line.
pub const HEIGHT: i32 = LEAST_HEIGHT + 3;
/// The segments of a chance's bar.
const BAR: usize = 10;

impl Gomoku {
    pub(super) fn draw_candidates(&self, painter: &mut Painter, area: Rect, context: &Context) {
        let canvas = &mut *painter.canvas;
        let Some(analysis) = self
            .analysis
            .as_ref()
            .filter(|analysis| analysis.board.outcome().is_none())
        else {
            let inside = canvas.panel(area, Frame::Single, msg!("gomoku-analysis"));
            let why = match self.analysis {
                Some(_) => "gomoku-analysis-over",
                None if self.is_hidden() => "gomoku-paused",
                None => "gomoku-analysis-waits",
            };
            canvas.paragraph(
                inside.inset(1, 1),
                Align::Centre,
                msg!(why),
                canvas.theme.dim,
            );
            return;
        };
        let Analysis {
            board, thoughts, ..
        } = analysis;
        let title = msg!("gomoku-best-for", side = words::stone(board.to_move()));
        let inside = canvas.panel(area, Frame::Single, title);
        let chosen = self.chosen_candidate();
        for (rank, thought) in thoughts.iter().enumerate() {
            let row = inside.row(rank as i32);
            draw_move(
                canvas,
                row,
                rank,
                thought,
                board.size(),
                chosen == Some(rank),
            );
        }
        let below = inside.split_top(CANDIDATES as i32).1;
        if let Some(thought) = thoughts
            .get(chosen.unwrap_or(0))
            .filter(|_| area.height >= HEIGHT)
        {
            draw_line(canvas, below, thought, board, painter.paints.board);
        }
        draw_depth(canvas, area.row(area.height - 1), analysis, context);
    }
}

/// In the frame's last row.
fn draw_depth(canvas: &mut Canvas, row: Rect, analysis: &Analysis, context: &Context) {
    let theme = canvas.theme;
    let (left, right) = row.inset(2, 0).split_left(12);
    if let Some(best) = analysis.thoughts.first() {
        let depth = canvas.lang.tr(&msg!("gomoku-depth", depth = best.depth));
        canvas.line(left, Align::Left, format!(" {depth} "), theme.dim);
    }
    if analysis.activity().is_some() {
        let spinner = format!(" {} ", spinner(context));
        canvas.line(right, Align::Right, spinner, theme.accent);
    } else if analysis.can_deepen() {
        canvas.flat_button(right, msg!("gomoku-deeper-button"), false, Command::Deepen);
    }
}

fn draw_move(
    canvas: &mut Canvas,
    row: Rect,
    rank: usize,
    thought: &Thought,
    size: Size,
    chosen: bool,
) {
    let theme = canvas.theme;
    let text = row.inset(1, 0);
    let verdict = text.split_left(7).1;
    canvas.print(text.origin(), (rank + 1).to_string(), theme.dim);
    canvas.print(
        (text.x + 2, text.y),
        words::point(thought.point, size),
        theme.accent,
    );
    match thought.score {
        Score::WinsIn(moves) => canvas.print(
            verdict.origin(),
            msg!("gomoku-wins-in", moves = moves),
            theme.success,
        ),
        Score::LosesIn(moves) => canvas.print(
            verdict.origin(),
            msg!("gomoku-loses-in", moves = moves),
            theme.warning,
        ),
        Score::Estimate(_) => {
            let percent = words::percent(thought.score);
            let lit = (percent as usize * BAR + 50) / 100;
            canvas.print(verdict.origin(), "·".repeat(BAR), theme.dim);
            canvas.line(verdict, Align::Right, format!("{percent}%"), theme.text);
            canvas.print(verdict.origin(), "■".repeat(lit), theme.success)
        }
    };
    if chosen {
        canvas.put(row.origin(), '►', theme.selected);
        canvas.recolour(row, |_| theme.selected);
    }
    canvas.hot_spot(row, Command::Candidate(rank));
}

/// A titled rule, and below it the line's first moves, each after its stone.
fn draw_line(canvas: &mut Canvas, area: Rect, thought: &Thought, board: &Board, paper: Colour) {
    const ACROSS: i32 = 4;
    let theme = canvas.theme;
    let (rule, strip) = (area.row(0), area.split_top(1).1.inset(1, 0));
    canvas.fill(rule, '─', theme.frame);
    canvas.put((rule.x - 1, rule.y), '├', theme.frame);
    canvas.put((rule.right(), rule.y), '┤', theme.frame);
    canvas.title(rule, msg!("gomoku-expected-line"), theme.accent);
    canvas.fill(strip, ' ', Colour::Black.on(paper));
    let moves = thought.line.iter().zip(board.turns());
    for (n, (&point, stone)) in (0..ACROSS * strip.height).zip(moves) {
        let (x, y) = (strip.x + 1 + 5 * (n % ACROSS), strip.y + n / ACROSS);
        let (stand_in, ink) = [('●', Colour::Black), ('○', Colour::White)][stone as usize];
        let round = |x: usize, y: usize| x.abs_diff(3).pow(2) + y.abs_diff(7).pow(2) <= 12;
        canvas.shape((x, y), Shape::from_fn(stand_in, round), ink.on(paper));
        canvas.print(
            (x + 1, y),
            words::point(point, board.size()),
            Colour::Black.on(paper),
        );
    }
}
