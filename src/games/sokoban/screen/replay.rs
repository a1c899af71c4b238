//! Watching a solution.

use std::cmp::Ordering;
use std::time::Duration;

use super::bars::{self, BOARD_AREA};
use super::quit_item;
use super::reel::{Reel, before_last_push, through_next_push};
use super::tiles::{Mark, Size};
use super::view::View;
use crate::audio::Tune;
use crate::games::controls;
use crate::games::sokoban::rules::{Position, Score, Step, lurd};
use crate::input::{Code, Event, Key};
use crate::msg;
use crate::text::Message;
use crate::ui::{Action, Canvas, Context, Global, Item, Menu, Rect, Screen};

/// In steps a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 50, 200];
const USUAL_SPEED: usize = 3;
const TRACK: Rect = BOARD_AREA.row(BOARD_AREA.height - 1).inset(2, 0);

pub struct Replay {
    title: Message,
    reel: Reel,
    view: View,
    playing: bool,
    speed: usize,
    /// The time up to which steps have been shown, while it is playing.
    shown_until: Option<Duration>,
    /// Commands of the screen beneath that its menu has too.
    borrowed: Vec<Item>,
    adoption: Option<Adoption>,
}

/// Makes the command that plays the steps shown so far in the game beneath.
type Adoption = Box<dyn Fn(Vec<Step>) -> Action>;

#[derive(Clone)]
pub enum Command {
    Pause,
    WindTo(usize),
    Speed(i32),
    Copy,
    Adopt,
    CloseWith(Action),
}

impl Replay {
    pub fn new(title: Message, start: Position, steps: Vec<Step>) -> Self {
        let reel = Reel::new(start, steps);
        Self {
            title,
            reel,
            view: View::default(),
            playing: true,
            speed: USUAL_SPEED,
            shown_until: None,
            borrowed: Vec::new(),
            adoption: None,
        }
    }

    /// Adds commands of the screen beneath, which close the replay.
    pub fn with(mut self, items: impl IntoIterator<Item = Item>) -> Self {
        self.borrowed.extend(items.into_iter().map(|item| Item {
            action: (item.action).map(|action| Action::new(Command::CloseWith(action))),
            ..item
        }));
        self
    }

    /// Lets the player go on from any point: it closes with a command made of the steps shown.
    pub fn adoptable<C: Clone + 'static>(self, command: impl Fn(Vec<Step>) -> C + 'static) -> Self {
        Self {
            adoption: Some(Box::new(move |steps| Action::new(command(steps)))),
            ..self
        }
    }

    fn adopt_item(&self) -> Item {
        let label = msg!(if self.reel.is_at_end() {
            "sokoban-adopt-all"
        } else {
            "sokoban-adopt"
        });
        Item::new(label, Command::Adopt)
            .key(Code::Enter)
            .enabled(self.adoption.is_some())
    }

    fn speed_in_words(&self) -> Message {
        msg!("sokoban-speed", steps = SPEEDS[self.speed])
    }

    fn step_time(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed]
    }

    fn pause_label(&self) -> Message {
        msg!(if self.playing {
            "sokoban-button-pause"
        } else {
            "sokoban-button-play"
        })
    }

    fn step_back(&self) -> Command {
        Command::WindTo(self.reel.made().len().saturating_sub(1))
    }

    fn step_on(&self) -> Command {
        Command::WindTo(self.reel.made().len() + 1)
    }

    fn draw_track(&self, canvas: &mut Canvas) {
        let (all, last) = (self.reel.steps().len(), TRACK.width as usize - 1);
        let thumb = self.reel.made().len() * last / all.max(1);
        for (n, cell) in TRACK.points().enumerate() {
            let (symbol, attribute) = match n.cmp(&thumb) {
                Ordering::Less => ('═', canvas.theme.accent),
                Ordering::Equal => ('■', canvas.theme.accent),
                Ordering::Greater => ('─', canvas.theme.dim),
            };
            canvas.put(cell, symbol, attribute);
            canvas.hot_spot(
                Rect::new(cell.x, cell.y, 1, 1),
                Command::WindTo((n * all).div_ceil(last)),
            );
        }
    }
}

impl Screen for Replay {
    type Command = Command;

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let room = bars::room_for(self.reel.position().board());
        self.view
            .draw(canvas, room, &self.reel.scene(), Size::Large, |_| {
                Mark::Plain
            });
        if self.view.cells().bottom() <= TRACK.y {
            self.draw_track(canvas);
        }
        let buttons = [
            ("|◄".into(), Command::WindTo(0)),
            ("◄".into(), self.step_back()),
            (self.pause_label(), Command::Pause),
            ("►".into(), self.step_on()),
            ("►|".into(), Command::WindTo(usize::MAX)),
            ("-".into(), Command::Speed(-1)),
            ("+".into(), Command::Speed(1)),
        ];
        let speed = canvas.lang.tr(&self.speed_in_words());
        bars::toolbar(
            canvas,
            buttons,
            self.reel.position(),
            Score::of(self.reel.made()),
            speed,
        );
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Pause => {
                if self.reel.is_at_end() {
                    self.reel.wind_to(0);
                }
                self.playing = !self.playing;
            }
            Command::WindTo(count) => {
                self.reel.wind_to(count);
                self.playing = false;
            }
            Command::Speed(by) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(by as isize)
                    .min(SPEEDS.len() - 1)
            }
            Command::Adopt => {
                if let Some(adoption) = &self.adoption {
                    context.close_with(adoption(self.reel.made().to_vec()));
                }
            }
            Command::CloseWith(action) => context.close_with(action),
            Command::Copy => {
                context.copy(lurd(self.reel.steps()));
                context.notify(msg!("sokoban-copied-moves"));
            }
        }
        self.shown_until = self.playing.then(|| context.now());
    }

    fn input(&mut self, event: Event, _: &mut Context) {
        if let Event::Mouse(mouse) = event {
            self.view.scroll(mouse);
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if self.playing {
            let since = self.shown_until.unwrap_or(context.now());
            let due = context
                .now()
                .saturating_sub(since)
                .div_duration_f64(self.step_time()) as u32;
            self.reel.wind_to(self.reel.made().len() + due as usize);
            self.playing = !self.reel.is_at_end();
            self.shown_until = self.playing.then(|| since + self.step_time() * due);
        }
    }

    fn wake_at(&self, _: &Context) -> Option<Duration> {
        Some(self.shown_until? + self.step_time())
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        let made = self.reel.made();
        let next_push = made.len() + through_next_push(self.reel.steps()[made.len()..].iter());
        let [faster, slower] = controls::speed(Command::Speed);
        let items = [
            Item::new(self.pause_label(), Command::Pause)
                .key(' ')
                .key('p')
                .key(Code::Pause),
            faster,
            slower,
            Item::separator(),
            Item::new(msg!("sokoban-step-back"), self.step_back())
                .key(Code::Left)
                .key('u'),
            Item::new(msg!("sokoban-step-on"), self.step_on())
                .key(Code::Right)
                .key('r'),
            Item::new(
                msg!("sokoban-push-back"),
                Command::WindTo(before_last_push(made)),
            )
            .key('['),
            Item::new(msg!("sokoban-push-on"), Command::WindTo(next_push)).key(']'),
            Item::new(msg!("sokoban-to-start"), Command::WindTo(0)).key(Code::Home),
            Item::new(msg!("sokoban-to-end"), Command::WindTo(usize::MAX)).key(Code::End),
            Item::separator(),
            Item::new(msg!("sokoban-copy-moves"), Command::Copy)
                .key(Key::ctrl(Code::Insert))
                .key('c'),
        ];
        let adopt = Some(self.adopt_item()).filter(|item| item.enabled);
        let items = (items.into_iter().chain(adopt))
            .chain([Item::separator()])
            .chain(self.borrowed.clone())
            .chain([controls::leave(Global::Leave), quit_item()]);
        vec![Menu::new(msg!("sokoban-replay-menu"), items)]
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::new(self.pause_label(), Command::Pause).key(' '),
            Item::hint("←→", msg!("sokoban-key-step")),
            Item::hint("[]", msg!("sokoban-key-push")).enabled(self.adoption.is_none()),
            Item::hint("+-", msg!("sokoban-key-speed")).enabled(self.adoption.is_none()),
            self.adopt_item(),
            controls::leave(Global::Leave),
        ]
    }

    fn title(&self) -> Option<Message> {
        if bars::crowds_out_toolbar(self.reel.position().board()) {
            return Some(bars::figures(
                Score::of(self.reel.made()),
                self.speed_in_words(),
            ));
        }
        Some(msg!(
            "sokoban-labelled",
            label = &self.title,
            value = bars::score(Score::of(self.reel.steps()))
        ))
    }

    fn help(&self) -> Option<&'static str> {
        Some("sokoban-help-solutions")
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Sokoban)
    }
}
