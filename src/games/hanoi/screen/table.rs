//! What the game and the demo share: the board in motion, the player's hand, and a line of news.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Preferences;
use super::board::Board;
use super::hand::{Gesture, Hand};
use super::stage::{Phases, Stage};
use crate::audio::Effect;
use crate::games::controls;
use crate::games::hanoi::rules::{Illegal, Move, Peg, Towers};
use crate::input::{Code, Event};
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Dialog, Global, Item, Rect};

/// How fast disks travel, from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub struct Speed(pub u8);

impl Speed {
    pub const NORMAL: Self = Self(4);
    /// Beyond this, a sound for each move would be a rattle.
    const FASTEST_HEARD: Self = Self(6);
    /// The seconds of one phase, at each speed. A move has about three.
    const PHASE: [f32; 9] = [0.9, 0.5, 0.28, 0.16, 0.09, 0.045, 0.015, 0.003, 0.0003];

    pub fn is_sound(self) -> bool {
        (1..=Self::PHASE.len()).contains(&usize::from(self.0))
    }
}

/// What kind of news a line is.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

pub struct Table {
    pub stage: Stage,
    pub speed: Speed,
    pub board: Board,
    /// It lasts until the position changes, or there is more.
    pub news: Option<(Tone, Message)>,
    hand: Hand,
    last_tick: Option<Duration>,
}

impl Table {
    pub fn new(context: &Context, area: Rect, towers: Towers) -> Self {
        Self {
            stage: Stage::new(towers),
            speed: Preferences::load(&context.store).speed,
            board: Board::new(area, towers),
            news: None,
            hand: Hand::default(),
            last_tick: None,
        }
    }

    /// The time since the last call. A stall is not made up for.
    pub fn elapse(&mut self, context: &Context) -> Phases {
        let last = self
            .last_tick
            .replace(context.now())
            .unwrap_or(context.now());
        let seconds = context.now().saturating_sub(last).as_secs_f32().min(0.25);
        seconds / Speed::PHASE[usize::from(self.speed.0) - 1]
    }

    /// Lets the stage use up time. Returns whether it is still, with time left for another move.
    pub fn advance(&mut self, time: &mut Phases, context: &mut Context) -> bool {
        if self.stage.advance(time) && self.speed <= Speed::FASTEST_HEARD {
            context.play(Effect::Place);
        }
        self.stage.is_still() && *time > 0.0
    }

    /// Animates a move that has been made.
    pub fn animate(&mut self, step: Move) {
        self.let_go();
        self.stage.push(step);
    }

    /// Shows a position at once.
    pub fn show(&mut self, towers: Towers) {
        self.let_go();
        self.stage.show(towers);
    }

    /// Puts back the disk in the hand, if there is one.
    pub fn let_go(&mut self) {
        self.hand.let_go();
        (self.stage.held, self.news) = (None, None);
    }

    /// Whether some input reaches for a disk.
    pub fn would_answer(&self, event: Event, towers: Towers) -> bool {
        Hand::default().input(event, towers, self.board).is_some()
    }

    /// Gives input to the hand. Returns what it came to, having dealt with all but a move.
    pub fn input(
        &mut self,
        event: Event,
        towers: Towers,
        context: &mut Context,
    ) -> Option<Gesture> {
        let gesture = self.hand.input(event, towers, self.board);
        self.stage.held = self.hand.held();
        match gesture {
            Some(Gesture::Lifted) => {
                let disk = towers.top(self.hand.cursor()).unwrap_or_default();
                self.news = Some((
                    Tone::Plain,
                    msg!(
                        "hanoi-holding",
                        disk = disk,
                        peg = self.hand.cursor().letter()
                    ),
                ));
                context.play(Effect::Lift);
            }
            Some(Gesture::PutBack) => self.news = None,
            Some(Gesture::Refused(why)) => self.refuse(why, context),
            _ => {}
        }
        gesture
    }

    /// Says why a move can't be made.
    pub fn refuse(&mut self, why: Illegal, context: &mut Context) {
        self.let_go();
        let why = match why {
            Illegal::Empty(peg) => msg!("hanoi-empty", peg = peg.letter()),
            Illegal::TooLarge { disk, onto } => msg!("hanoi-too-large", disk = disk, onto = onto),
            Illegal::Nowhere => msg!("hanoi-nowhere"),
        };
        self.news = Some((Tone::Bad, why));
        context.play(Effect::Error);
    }

    pub fn change_speed(&mut self, by: i32, context: &Context) {
        self.speed =
            Speed((i32::from(self.speed.0) + by).clamp(1, Speed::PHASE.len() as i32) as u8);
        Preferences::change(&context.store, |preferences| preferences.speed = self.speed);
    }

    /// The menu items that add and remove a disk, with `command(1)` and `command(-1)`.
    pub fn disk_items<C: Clone + 'static>(
        disks: u8,
        most: u8,
        command: impl Fn(i32) -> C,
    ) -> [Item; 2] {
        [
            Item::new(msg!("hanoi-more-disks"), command(1))
                .key(Code::PageUp)
                .enabled(disks < most),
            Item::new(msg!("hanoi-fewer-disks"), command(-1))
                .key(Code::PageDown)
                .enabled(disks > 1),
        ]
    }

    /// Adds the questions of how many disks and how many pegs.
    pub fn ask_size(dialog: Dialog, towers: Towers, most_disks: u8) -> Dialog {
        dialog
            .number(
                msg!("hanoi-disks"),
                1..=most_disks.into(),
                towers.disks().into(),
            )
            .number(msg!("hanoi-pegs"), 3..=4, towers.peg_count().into())
    }

    /// Esc puts a held disk back, with `put_back`, and otherwise leaves.
    pub fn escape_item(&self, put_back: impl Clone + 'static) -> Item {
        match self.stage.held {
            Some(_) => Item::new(msg!("hanoi-put-back"), put_back).key(Code::Esc),
            None => controls::leave(Global::Leave),
        }
    }

    pub fn draw_board(&self, canvas: &mut Canvas, with_cursor: bool) {
        self.board
            .draw(canvas, &self.stage, with_cursor.then(|| self.hand.cursor()));
    }

    /// Draws the number of disks and the speed at the ends of a row, and returns what is between.
    pub fn draw_steppers<C: Clone + 'static>(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        [disks, speed]: [fn(i32) -> C; 2],
    ) -> Rect {
        let (left, rest) = row.split_left(14);
        let (between, right) = rest.split_left(rest.width - 13);
        let count = self.stage.towers().disks();
        canvas.stepper(left, msg!("hanoi-disk-count", disks = count), false, disks);
        canvas.stepper(
            right,
            msg!("hanoi-speed", speed = self.speed.0),
            false,
            speed,
        );
        between
    }

    /// Writes the news, or else what is `usual`.
    pub fn draw_news(&self, canvas: &mut Canvas, row: Rect, usual: (Tone, Message)) {
        let (tone, text) = self.news.clone().unwrap_or(usual);
        let attribute = match tone {
            Tone::Plain => canvas.theme.text,
            Tone::Good => canvas.theme.success,
            Tone::Bad => canvas.theme.warning,
        };
        canvas.line(row, Align::Centre, text, attribute);
    }

    /// The place and label of a button for each move, across a row: rightward moves, then leftward.
    pub fn move_buttons(&self, row: Rect) -> impl Iterator<Item = (Rect, String, Move)> + use<> {
        let pegs = self.stage.towers().pegs();
        let to_each = |&from: &Peg| pegs.iter().map(move |&to| Move { from, to });
        let mut moves: Vec<Move> = pegs
            .iter()
            .flat_map(to_each)
            .filter(|step| step.from != step.to)
            .collect();
        moves.sort_by_key(|step| step.to as u8 <= step.from as u8);
        let pitch = row.width / moves.len() as i32;
        let (gap, left) = (
            1 + pitch / 10 * 3,
            row.centred(pitch * moves.len() as i32, 1).x,
        );
        (0..).zip(moves).map(move |(n, step)| {
            let area = Rect::new(left + n * pitch + gap / 2, row.y, pitch - gap, 1);
            (
                area,
                format!("{}→{}", step.from.letter(), step.to.letter()),
                step,
            )
        })
    }
}
