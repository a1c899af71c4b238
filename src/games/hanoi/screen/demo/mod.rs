//! The demo: the computer solves it, and shows its recursion at work.

mod count;
mod panels;
mod view;

use std::time::Duration;

use super::Preferences;
use super::hand::Gesture;
use super::play::Play;
use super::stage::Phases;
use super::table::{Speed, Table};
use crate::audio::{Effect, Tune};
use crate::games::hanoi::lesson::{Count, Lesson};
use crate::games::hanoi::rules::{MOST_DISKS, Move, Towers};
use crate::input::{Event, Mouse, MouseAction};
use crate::msg;
use crate::store::Document;
use crate::text::Message;
use crate::ui::{Canvas, Context, Item, Menu, Screen};

const SAVE_NAME: &str = "hanoi/demo";
/// How often a lesson is saved while it plays by itself.
const SAVE_EVERY: Duration = Duration::from_secs(1);
/// The calls entered in one phase, on the way down to a move.
const CALLS_A_PHASE: f32 = 1.25;
/// A longer descent than this would only be a wait.
const MOST_CALLS_SHOWN: usize = 9;

impl Document for Lesson {}

/// Who makes the next move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Playing,
    Paused,
    TakenOver,
}

#[derive(Clone, Copy)]
pub enum Command {
    Mode(Mode),
    Forward,
    Back,
    AskJump,
    Jump(Count),
    /// Looks at the call so many places out from the innermost.
    Inspect(usize),
    Speed(i32),
    Disks(i32),
    AskNew,
    New(Towers),
    Move(Move),
    PutBack,
    Game,
}

pub struct Demo {
    lesson: Lesson,
    table: Table,
    mode: Mode,
    /// The calls that the stack has yet to be seen entering before the disk moves.
    descent: f32,
    inspected: usize,
    saved_at: Duration,
}

impl Demo {
    /// Carries on with the unfinished lesson, if it has the start that is `wanted`, or begins one.
    pub fn resume(context: &Context, wanted: Option<Towers>, otherwise: Towers) -> Self {
        let suits = |lesson: &Lesson| {
            (1..lesson.total()).contains(&lesson.made())
                && wanted.is_none_or(|start| start == lesson.towers().classic())
        };
        match context.store.load(SAVE_NAME).filter(suits) {
            Some(lesson) => Self::new(context, lesson, Mode::Paused),
            None => Self::new(
                context,
                Lesson::new(wanted.unwrap_or(otherwise)),
                Mode::Playing,
            ),
        }
    }

    fn new(context: &Context, lesson: Lesson, mode: Mode) -> Self {
        let towers = lesson.towers();
        let table = Table::new(context, view::board_area(towers), towers);
        Self {
            lesson,
            table,
            mode,
            descent: 0.0,
            inspected: 0,
            saved_at: context.now(),
        }
    }

    fn is_over(&self) -> bool {
        self.lesson.made() == self.lesson.total()
    }

    /// Ends any animation, so that the picture is the lesson's position.
    fn catch_up(&mut self, mode: Mode) {
        self.table.show(self.lesson.towers());
        self.mode = mode;
        self.forget_stack();
    }

    /// `descent` and `inspected` count calls of one move's stack, and the next may have fewer.
    fn forget_stack(&mut self) {
        (self.descent, self.inspected) = (0.0, 0);
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode == Mode::Playing && self.is_over() {
            self.lesson.jump(0);
        }
        self.catch_up(mode);
    }

    fn forward(&mut self) {
        let Some((step, _)) = self.lesson.step(self.lesson.made() + 1) else {
            return;
        };
        self.lesson.jump(self.lesson.made() + 1);
        self.table.animate(step);
        if self.table.speed <= Speed::NORMAL {
            let [now, before] = [0, 1].map(|ago| {
                self.lesson
                    .moment(ago)
                    .map_or(Vec::new(), |moment| moment.stack)
            });
            let shared = now.iter().zip(&before).take_while(|(a, b)| a == b).count();
            self.descent = now.len().saturating_sub(shared + 1).min(MOST_CALLS_SHOWN) as f32;
        }
    }

    fn back(&mut self) {
        if let Some((step, _)) = self.lesson.step(self.lesson.made()) {
            self.lesson.jump(self.lesson.made() - 1);
            self.table.animate(step.reversed());
        }
    }

    /// Stepping stops the computer, but leaves the pegs with a player who has them.
    fn stop(&mut self) {
        self.catch_up(if self.mode == Mode::Playing {
            Mode::Paused
        } else {
            self.mode
        });
    }

    fn descend(&mut self, time: &mut Phases) {
        let calls = self.descent.min(*time * CALLS_A_PHASE);
        self.descent -= calls;
        *time = if self.descent > 0.0 {
            0.0
        } else {
            *time - calls / CALLS_A_PHASE
        };
    }

    fn save(&mut self, context: &Context) {
        context.store.save(SAVE_NAME, &self.lesson);
        self.saved_at = context.now();
    }
}

impl Screen for Demo {
    type Command = Command;

    fn run(&mut self, command: Command, context: &mut Context) {
        let towers = self.lesson.towers();
        match command {
            Command::Mode(mode) => self.set_mode(mode),
            Command::Forward => {
                self.stop();
                self.forward();
            }
            Command::Back => {
                self.stop();
                self.back();
            }
            Command::AskJump => {
                self.stop();
                context.open(view::jump_dialog(self.lesson.total()));
            }
            Command::Jump(made) => {
                self.lesson.jump(made);
                self.stop();
            }
            Command::Inspect(outward) => {
                self.stop();
                self.inspected = outward.min(self.stack().len() - 1);
            }
            Command::Speed(by) => self.table.change_speed(by, context),
            Command::Disks(by) => {
                let disks = (i32::from(towers.disks()) + by).clamp(1, MOST_DISKS.into()) as u8;
                if disks != towers.disks() {
                    self.run(
                        Command::New(Towers::new(disks, towers.peg_count())),
                        context,
                    );
                }
            }
            Command::AskNew => {
                self.stop();
                context.open(view::new_dialog(towers));
            }
            Command::New(start) => *self = Self::new(context, Lesson::new(start), Mode::Paused),
            Command::Move(step) => match self.lesson.play(step) {
                Ok(()) => {
                    self.table.animate(step);
                    self.forget_stack();
                    if self.is_over() {
                        context.play(Effect::Win);
                    }
                }
                Err(why) => self.table.refuse(why, context),
            },
            Command::PutBack => self.table.let_go(),
            Command::Game => {
                let play = Play::resume(context, Preferences::load(&context.store).setup);
                context.replace(play);
            }
        }
        self.save(context);
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        let towers = self.lesson.towers();
        if let Event::Mouse(
            mouse @ Mouse {
                action: MouseAction::Press,
                ..
            },
        ) = event
            && !view::board_area(towers).contains(mouse)
        {
            return;
        }
        // Reaching for a disk takes over.
        if self.mode != Mode::TakenOver {
            if !self.table.would_answer(event, towers) {
                return;
            }
            self.catch_up(Mode::TakenOver);
        }
        if let Some(Gesture::Moved(step)) = self.table.input(event, towers, context) {
            self.run(Command::Move(step), context);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let mut time = self.table.elapse(context);
        self.descend(&mut time);
        while self.table.advance(&mut time, context) && self.mode == Mode::Playing {
            if self.is_over() {
                self.mode = Mode::Paused;
                context.play(Effect::Win);
                self.save(context);
            }
            self.forward();
            self.descend(&mut time);
        }
        if self.mode == Mode::Playing && context.now() >= self.saved_at + SAVE_EVERY {
            self.save(context);
        }
    }

    fn activity(&self) -> Option<u64> {
        (self.mode == Mode::Playing || !self.table.stage.is_still())
            .then(|| self.table.stage.motion())
    }

    fn leave(&mut self, context: &mut Context) {
        self.save(context);
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        self.draw_demo(canvas);
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        self.demo_menus()
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        self.demo_keys()
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("hanoi-demo-title"))
    }

    fn help(&self) -> Option<&'static str> {
        Some("hanoi-help-demo")
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Hanoi)
    }
}
