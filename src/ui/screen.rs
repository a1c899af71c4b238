use std::time::Duration;

use super::{Action, Canvas, Context, Item, Menu};
use crate::audio::Tune;
use crate::bios::Bios;
use crate::input::Event;
use crate::text::Message;

/// How a screen shares the display and the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Fills the desktop, between the menu bar and the status line.
    Page,
    /// Lies over the screen beneath, and has the status line.
    Dialog,
    /// Has all 25 rows. The global keys still work.
    Full,
    /// Has all 25 rows, and every key.
    Exclusive,
}

/// Something that the player looks at: a game, a menu, a dialog. The app keeps a stack of them.
///
/// A key that is listed in [`Screen::menus`] or [`Screen::status`], and a click on a hot spot,
/// come to [`Screen::run`] as a command. All other input comes to [`Screen::input`].
#[allow(unused_variables)]
pub trait Screen: 'static {
    /// What the player can ask of it.
    type Command: Clone + 'static;

    /// Describes the whole picture. It is called after anything has happened.
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);

    /// Carries out a command.
    fn run(&mut self, command: Self::Command, context: &mut Context);

    /// Interprets a key or the mouse.
    fn input(&mut self, event: Event, context: &mut Context) {}

    /// Its menus, which stand after the system menu.
    fn menus(&self, context: &Context) -> Vec<Menu> {
        Vec::new()
    }

    /// The keys to show after F1 in the status line, as many of them as fit.
    fn status(&self, context: &Context) -> Vec<Item> {
        Vec::new()
    }

    /// Keys that go on working while other screens cover it, unless the top one lists the same key
    /// or text is being typed.
    fn standing_keys(&self) -> Vec<Item> {
        Vec::new()
    }

    /// What to call it, at the right end of the menu bar.
    fn title(&self) -> Option<Message> {
        None
    }

    /// Lets time pass, up to [`Context::now`]. It is called when the screen opens, before each
    /// event, at [`Screen::wake_at`], and every frame during a [`Screen::activity`].
    fn tick(&mut self, context: &mut Context) {}

    /// A number for the animation or background work now under way, if there is any.
    /// A script's `settle` waits until it changes.
    fn activity(&self) -> Option<u64> {
        None
    }

    /// When it next needs a tick though nothing is under way, as for the seconds of a clock.
    fn wake_at(&self, context: &Context) -> Option<Duration> {
        None
    }

    /// Whether its time runs on while another screen covers it, as a network game's must.
    fn runs_when_covered(&self) -> bool {
        false
    }

    /// It is closing, or the program is: the last chance to save.
    fn leave(&mut self, context: &mut Context) {}

    /// How it shares the display.
    fn kind(&self) -> Kind {
        Kind::Page
    }

    /// A display of its own to show in place of the app's. While another screen covers it, a copy
    /// lies beneath whatever [`Screen::draw`] adds.
    fn display(&self) -> Option<&Bios> {
        None
    }

    /// The id of its help topic. With none, that of the screen beneath.
    fn help(&self) -> Option<&'static str> {
        None
    }

    /// Its tune. With none, a dialog keeps the music of the screen beneath, and others are silent.
    fn tune(&self) -> Option<Tune> {
        None
    }

    /// Tells it from other kinds of screen, for tests that must reach them all: its type, or for a
    /// common dialog the place in the code that made it.
    fn identity(&self) -> String {
        std::any::type_name::<Self>().into()
    }
}

/// A [`Screen`] whose type of command is no longer known.
pub(crate) type AnyScreen = dyn Screen<Command = Action>;

impl AnyScreen {
    pub(crate) fn boxed(screen: impl Screen) -> Box<Self> {
        Box::new(Erased(screen))
    }
}

struct Erased<S>(S);

impl<S: Screen> Screen for Erased<S> {
    type Command = Action;

    fn run(&mut self, action: Action, context: &mut Context) {
        match action.get() {
            Some(command) => self.0.run(command, context),
            None => debug_assert!(
                false,
                "{} got a command of another type",
                std::any::type_name::<S>()
            ),
        }
    }
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        self.0.draw(canvas, context);
    }
    fn input(&mut self, event: Event, context: &mut Context) {
        self.0.input(event, context);
    }
    fn menus(&self, context: &Context) -> Vec<Menu> {
        self.0.menus(context)
    }
    fn status(&self, context: &Context) -> Vec<Item> {
        self.0.status(context)
    }
    fn standing_keys(&self) -> Vec<Item> {
        self.0.standing_keys()
    }
    fn title(&self) -> Option<Message> {
        self.0.title()
    }
    fn tick(&mut self, context: &mut Context) {
        self.0.tick(context);
    }
    fn activity(&self) -> Option<u64> {
        self.0.activity()
    }
    fn wake_at(&self, context: &Context) -> Option<Duration> {
        self.0.wake_at(context)
    }
    fn runs_when_covered(&self) -> bool {
        self.0.runs_when_covered()
    }
    fn leave(&mut self, context: &mut Context) {
        self.0.leave(context);
    }
    fn kind(&self) -> Kind {
        self.0.kind()
    }
    fn display(&self) -> Option<&Bios> {
        self.0.display()
    }
    fn help(&self) -> Option<&'static str> {
        self.0.help()
    }
    fn tune(&self) -> Option<Tune> {
        self.0.tune()
    }
    fn identity(&self) -> String {
        self.0.identity()
    }
}
