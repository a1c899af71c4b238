//! The end of a collection.

use super::tiles::{self, Size};
use super::{Go, arrow, bars, quit_item, turning_items};
use crate::audio::Tune;
use crate::games::sokoban::rules::Score;
use crate::games::sokoban::saves::{Records, Shelf};
use crate::input::{Code, Event};
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Item, Menu, Point, Rect, Screen};

const BANNER: [&str; 5] = [
    "*** *   *     *** *   *** *** ** ",
    "* * *   *     *   *   *   * * * *",
    "*** *   *     *   *   **  *** ** ",
    "* * *   *     *   *   *   * * * *",
    "* * *** ***   *** *** *** * * * *",
];
/// The squares of the banner that spell its first word.
const ALL: usize = 14;
const STAGE: [&str; 3] = ["#############", "#****-@-****#", "#############"];
const TEXT: Rect = Rect::new(2, 16, 76, 3);
const BUTTONS: [Rect; 2] = [Rect::new(15, 21, 24, 1), Rect::new(42, 21, 24, 1)];

pub struct AllClear {
    /// Whether every level that can be played is solved.
    is_complete: bool,
    lines: [Message; 3],
    choices: [(Message, Go); 2],
    /// The keys that go on to the first level, and back to the last.
    turning: [Item; 2],
    focus: usize,
}

impl AllClear {
    pub fn new(context: &Context, shelf: Shelf) -> Self {
        let (records, count) = (Records::load(&context.store), shelf.entries().len());
        let (mut total, mut solved, mut helped) = (Score::default(), 0, 0_usize);
        let solved_ones = (0..count).filter(|&index| shelf.is_solved(index, &records));
        for best in solved_ones.filter_map(|index| records.best(&shelf.level(index).ok()?)) {
            total.moves += best.by_moves.len();
            total.pushes += Score::of(&best.by_pushes).pushes;
            solved += 1;
            helped += usize::from(best.helped);
        }
        let unsolved =
            shelf.playable((0..count).filter(|&index| !shelf.is_solved(index, &records)));
        let (verdict, next) = match unsolved {
            Some(_) => ("sokoban-clear-last", "sokoban-clear-unsolved"),
            None => ("sokoban-clear-all", "sokoban-clear-again"),
        };
        let index = unsolved.or(shelf.playable(0..count)).unwrap_or(0);
        let turn = |forward| {
            let from = if forward { count - 1 } else { 0 };
            Go::Play(shelf.clone(), shelf.turn(from, forward).0)
        };
        Self {
            is_complete: unsolved.is_none(),
            turning: turning_items(turn),
            lines: [
                msg!(verdict),
                msg!(
                    "sokoban-progress",
                    name = shelf.name(),
                    solved = solved,
                    count = count
                ),
                msg!(
                    "sokoban-clear-total",
                    score = bars::score(total),
                    helped = helped
                ),
            ],
            choices: [
                (msg!("sokoban-clear-menu"), Go::Menu),
                (msg!(next), Go::Play(shelf, index)),
            ],
            focus: 0,
        }
    }
}

impl Screen for AllClear {
    type Command = Go;

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let skipped = if self.is_complete { 0 } else { ALL };
        let (corner, words) = (
            Point::new(7 + skipped as i32, 2),
            BANNER.map(|row| &row[skipped..]),
        );
        tiles::draw_ornament(canvas, corner, Size::Small, &words);
        tiles::draw_ornament(canvas, Point::new(14, 9), Size::Medium, &STAGE);
        for (row, line) in (0..).zip(&self.lines) {
            let attribute = if row == 0 {
                canvas.theme.accent
            } else {
                canvas.theme.text
            };
            canvas.line(
                TEXT.row(row + i32::from(row > 0)),
                Align::Centre,
                line,
                attribute,
            );
        }
        for (n, (label, go)) in self.choices.iter().enumerate() {
            canvas.button(BUTTONS[n], label, n == self.focus, go.clone());
        }
    }

    fn run(&mut self, go: Go, context: &mut Context) {
        context.close_with(go);
    }

    fn input(&mut self, event: Event, _: &mut Context) {
        if arrow(event).is_some() || event == Event::Key(Code::Tab.into()) {
            self.focus = 1 - self.focus;
        }
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        let choices = self
            .choices
            .iter()
            .map(|(label, go)| Item::new(label.clone(), go.clone()));
        vec![Menu::new(
            msg!("sokoban-game"),
            choices.chain(self.turning.clone()).chain([quit_item()]),
        )]
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::hint("←→", msg!("ui-key-choose")),
            Item::new(msg!("ui-key-confirm"), self.choices[self.focus].1.clone()).key(Code::Enter),
            Item::new(msg!("sokoban-back"), Go::Menu).key(Code::Esc),
        ]
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Sokoban)
    }
}
