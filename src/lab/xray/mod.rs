//! The X-ray: a frozen picture, with a panel that takes a cell apart or steps through the calls.

mod history;
mod panels;

use std::time::Duration;

use history::History;

use super::export::Export;
use super::parts::{borrow_palette, cell_at, highlight, steered};
use crate::bios::{Bios, Cause, Replay};
use crate::input::{Code, Event, Key, MouseAction};
use crate::msg;
use crate::ui::{
    Canvas, Context, Global, Item, Kind, List, ListEvent, Monitor, Point, Rect, Screen, Settings,
    Theme,
};
use crate::video::{Adapter, Colour, Dac, Position};

/// The time between calls while a change plays by itself. A long one goes faster.
const SLOWEST_STEP: Duration = Duration::from_millis(500);
const LONGEST_PLAY: Duration = Duration::from_secs(10);

/// Takes a display apart. It works on a copy, so the display itself is untouched.
pub struct XRay {
    history: History,
    /// The frozen picture as the user saw it.
    seen: Adapter,
    view: View,
    pointer: Point,
    by_mouse: bool,
    list: List,
    is_on_top: bool,
    is_hidden: bool,
    /// When the change began to play by itself, if it is playing.
    playing: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Cell,
    Calls,
}

#[doc(hidden)]
#[derive(Clone)]
pub enum Command {
    Show(View),
    Walk(isize),
    Play,
    Flip,
    Hide,
    Export(Export),
}

impl XRay {
    /// Freezes a display, which need not have a trace, and chooses its last move.
    pub fn new(bios: &Bios) -> Self {
        let xray = Self {
            history: History::new(bios),
            seen: bios.adapter().clone(),
            view: View::Cell,
            pointer: Point::default(),
            by_mouse: false,
            list: List::default(),
            is_on_top: false,
            is_hidden: false,
            playing: None,
        };
        xray.at_last(Cause::Move)
    }

    /// Chooses the newest change that had at least this cause, and points at a cell that it wrote.
    #[must_use]
    pub fn at_last(mut self, least: Cause) -> Self {
        self.history.choose_last(least);
        self.follow();
        self.point_at(self.history.telling_cell().unwrap_or_default().into());
        self
    }

    /// For a display that was shown otherwise than its bytes say, as under a Chinese DOS.
    #[must_use]
    pub fn seen_as(self, seen: Adapter) -> Self {
        Self { seen, ..self }
    }

    /// The picture in view, and what knows the call behind each of its cells.
    fn shown(&self) -> (&Adapter, &Replay) {
        match self.view {
            View::Cell if self.history.is_at_opening() => (&self.seen, &self.history.now),
            _ => (self.history.then.adapter(), &self.history.then),
        }
    }

    /// The cells that the latest call in view wrote.
    fn just_written(&self) -> impl Iterator<Item = Point> {
        let then = &self.history.then;
        let page = then.adapter().active_page();
        Position::all()
            .filter(move |at| self.history.made() > 0 && then.just_wrote(at.index(page)))
            .map(Point::from)
    }

    fn panel(&self) -> Rect {
        let height = if self.view == View::Cell { 12 } else { 10 };
        let y = if self.is_on_top {
            0
        } else {
            Rect::DESKTOP.bottom() - height
        };
        Rect::new(0, y, Rect::SCREEN.width, height)
    }

    /// Moves the panel out of a cell's way.
    fn uncover(&mut self, at: Point) {
        self.is_on_top ^= self.panel().contains(at);
    }

    fn point_at(&mut self, at: Point) {
        self.pointer = at;
        self.uncover(at);
    }

    /// Brings the list into line with the history.
    fn follow(&mut self) {
        self.list.select(self.history.made());
    }

    /// Keeps what the latest call wrote in sight.
    fn uncover_call(&mut self) {
        let first = self.just_written().next();
        if let Some(at) = first {
            self.uncover(at);
        }
    }

    fn step_time(&self) -> Duration {
        SLOWEST_STEP.min(LONGEST_PLAY / self.history.count().max(1) as u32)
    }

    fn cell_input(&mut self, event: Event) {
        self.by_mouse = matches!(event, Event::Mouse(_));
        match event {
            Event::Mouse(mouse) if Rect::SCREEN.contains(mouse) => self.point_at(mouse.into()),
            _ => {
                if let Some(at) = steered(self.pointer, Rect::SCREEN, event) {
                    self.point_at(at);
                }
            }
        }
    }

    fn calls_input(&mut self, event: Event) {
        let made = match (event, self.list.input(event)) {
            (Event::Mouse(mouse), _) if let MouseAction::Wheel(by) = mouse.action => {
                self.history.made().saturating_add_signed(by as isize)
            }
            (_, Some(ListEvent::Selected(row))) => row,
            (Event::Mouse(mouse), None)
                if mouse.action == MouseAction::Press
                    && (self.is_hidden || !self.panel().contains(mouse)) =>
            {
                self.view = View::Cell;
                return self.cell_input(event);
            }
            _ => return,
        };
        self.playing = None;
        self.history.make(made);
        self.follow();
        // Under the mouse the list must stay where it is.
        if matches!(event, Event::Key(_)) {
            self.uncover_call();
        }
    }
}

/// The grey behind one of a monitor's shades. The app's own display holds such shades, which
/// would grow darker if the monitor tinted them again.
fn untinted(look: Dac, monitor: Monitor) -> Dac {
    (0..64)
        .map(|level| Dac([level; 3]))
        .find(|&grey| monitor.show(grey) == look)
        .unwrap_or(look)
}

impl Screen for XRay {
    type Command = Command;

    fn kind(&self) -> Kind {
        Kind::Full
    }

    fn help(&self) -> Option<&'static str> {
        Some("lab-help-xray")
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        // On black, the panel stands apart from the screens that it lies over.
        let on_black = Theme::of(&Settings {
            text: Colour::White,
            background: Colour::Black,
            ..context.settings().clone()
        });
        let players_theme = std::mem::replace(&mut canvas.theme, on_black);
        canvas.copy(self.shown().0, Rect::SCREEN, (0, 0));
        let (palette, monitor) = (self.shown().0.palette(), context.settings().monitor);
        borrow_palette(canvas, |colour| untinted(palette.colour(colour), monitor));
        match self.view {
            View::Cell => highlight(canvas, cell_at(self.pointer)),
            View::Calls if self.is_hidden || self.playing.is_some() => {}
            View::Calls => self
                .just_written()
                .for_each(|at| highlight(canvas, cell_at(at))),
        }
        if !self.is_hidden {
            match self.view {
                View::Cell => self.draw_cell(canvas),
                View::Calls => self.draw_calls(canvas),
            }
        }
        canvas.theme = players_theme;
        // The keys give way to the row beneath them, unless the mouse has come to click one.
        if self.view == View::Calls || self.pointer.y < Rect::DESKTOP.bottom() || self.by_mouse {
            canvas.status_line(&self.status(context));
        }
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        let in_calls = self.view == View::Calls;
        let (other, label) = if in_calls {
            (View::Cell, "lab-cell")
        } else {
            (View::Calls, "lab-calls")
        };
        vec![
            Item::new(msg!("ui-key-close"), Global::Leave)
                .key(Code::Esc)
                .key(Code::F(12)),
            Item::new(msg!(label), Command::Show(other))
                .key(Code::Tab)
                .key(Key::shift(Code::Tab)),
            Item::hint("←↑↓→", msg!("lab-key-point")).enabled(!in_calls),
            Item::hint("↑↓", msg!("lab-key-step")).enabled(in_calls),
            Item::new(msg!("lab-key-play"), Command::Play)
                .key(' ')
                .enabled(self.history.count() > 0),
            Item::new(msg!("lab-key-export"), Command::Export(Export::Begin))
                .key(Code::F(2))
                .key('e'),
            Item::new(msg!("lab-key-hide"), Command::Hide).key('h'),
            Item::new(msg!("app-help"), Global::Help).key(Code::F(1)),
        ]
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let was_playing = self.playing.take().is_some();
        match command {
            Command::Show(View::Cell) => {
                (self.view, self.is_hidden) = (View::Cell, false);
                self.uncover(self.pointer);
            }
            Command::Show(View::Calls) => (self.view, self.is_hidden) = (View::Calls, false),
            Command::Walk(by) => self.history.walk(by),
            Command::Play if was_playing => {}
            Command::Play => {
                (self.view, self.playing) = (View::Calls, Some(context.now()));
                self.history.make(0);
            }
            Command::Flip => self.is_on_top ^= true,
            Command::Hide => self.is_hidden ^= true,
            Command::Export(export) => export.run(self.shown().0, context, Command::Export),
        }
        self.follow();
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        match (self.view, event) {
            (View::Cell, _) => self.cell_input(event),
            (_, Event::Key(key)) if key == Code::Left.into() => {
                self.run(Command::Walk(-1), context)
            }
            (_, Event::Key(key)) if key == Code::Right.into() => {
                self.run(Command::Walk(1), context)
            }
            _ => self.calls_input(event),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let Some(began) = self.playing else { return };
        let due = (context.now() - began).div_duration_f64(self.step_time()) as usize;
        if due != self.history.made() {
            self.history.make(due);
            self.follow();
        }
        self.playing.take_if(|_| due >= self.history.count());
    }

    fn activity(&self) -> Option<u64> {
        self.playing.map(|began| began.as_millis() as u64)
    }
}
