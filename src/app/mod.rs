//! The stack of screens, the menu bar and status line around them, and the main menu.
//!
//! Every back end runs the same loop over an [`App`]: [`App::advance`] the clock,
//! [`App::handle`] each event, show [`App::present`], and sleep until [`App::next_wake`].

mod banner;
mod globals;
mod main_menu;
mod menu_bar;
mod music;
mod painting;
mod routing;
mod settings;
mod stack;
mod status_line;
mod trouble;
mod xray;

use std::time::Duration;

pub use main_menu::MainMenu;
use menu_bar::OpenMenu;
use stack::Layer;
use status_line::Notice;
use xray::Motive;

use crate::bios::Bios;
use crate::input::{Event, Mouse, MouseAction};
use crate::ui::{Aspect, Canvas, Context, Display, Point, PointerStyle, Theme};
use crate::video::Adapter;

/// The time between ticks while something is under way.
const FRAME: Duration = Duration::from_micros(16_667);
/// How often to ask the disk and the sound device for news, while either is busy.
const POLL: Duration = Duration::from_millis(100);

/// The whole program, less its window.
pub struct App {
    context: Context,
    layers: Vec<Layer>,
    layers_opened: u64,
    /// The id of the dialog that last asked whether to quit.
    quit_question: u64,
    display: Display,
    /// The last picture, which knows what a click does.
    canvas: Canvas,
    stale: bool,
    motive: Motive,
    menu: Option<OpenMenu>,
    notice: Option<Notice>,
    mouse: Option<Point>,
    /// Whether the press of the left button now held went to the top screen's `input`.
    screen_has_mouse: bool,
    finished: bool,
}

impl App {
    /// An app with the screens that have been opened on `context`. They start at the first
    /// [`App::advance`].
    pub fn new(context: Context) -> Self {
        Self {
            canvas: Canvas::new(context.lang(), Theme::of(context.settings())),
            context,
            layers: Vec::new(),
            layers_opened: 0,
            quit_question: 0,
            display: Display::new(),
            stale: true,
            motive: Motive::default(),
            menu: None,
            notice: None,
            mouse: None,
            screen_has_mouse: false,
            finished: false,
        }
    }

    /// Says whether the back end shows pixels, as it does unless it is a terminal.
    pub fn set_graphical(&mut self, graphical: bool) {
        self.context.graphical = graphical;
    }

    /// The time since the start, as of the last [`App::advance`].
    pub fn uptime(&self) -> Duration {
        self.context.uptime
    }

    /// Lets time pass, up to `now` since the start. Call it before handling events too.
    pub fn advance(&mut self, now: Duration) {
        let passed = now.saturating_sub(self.uptime());
        self.context.uptime += passed;
        self.obey(None);
        self.credit_activity();
        let live: Vec<u64> = self.live_layers().map(|layer| layer.id).collect();
        for id in live {
            self.with_screen(id, |screen, context| {
                context.now += passed;
                screen.tick(context);
            });
        }
        self.notice.take_if(|notice| notice.until <= now);
        self.catch_up();
    }

    /// Acts on a key or the mouse.
    pub fn handle(&mut self, event: Event) {
        // Widgets and hot spots go by what was last drawn.
        self.present();
        if let Event::Key(_)
        | Event::Mouse(Mouse {
            action: MouseAction::Press,
            ..
        }) = event
        {
            self.notice.take_if(|notice| !notice.lasting);
        }
        if let Event::Mouse(mouse) = event {
            self.mouse = Some(mouse.into());
        }
        match event {
            _ if self.layers.is_empty() => {}
            _ if self.menu.is_some() => self.menu_input(event),
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
        }
        self.motive.activity = self.activity();
        self.catch_up();
    }

    /// The display, brought up to date.
    pub fn present(&mut self) -> &Adapter {
        self.shown().adapter()
    }

    /// The display's BIOS, with its trace.
    pub fn shown(&mut self) -> &Bios {
        if std::mem::take(&mut self.stale) && !self.layers.is_empty() {
            self.paint();
        }
        self.own_display().unwrap_or(self.display.bios())
    }

    /// When [`App::advance`] is next needed, if no event comes first.
    pub fn next_wake(&mut self) -> Option<Duration> {
        let now = self.uptime();
        let busy = !self.context.is_scripted() && self.context.store.is_writing()
            || self.context.audio.is_starting();
        let mut waits = vec![
            busy.then_some(POLL),
            self.notice
                .as_ref()
                .map(|notice| notice.until.saturating_sub(now)),
        ];
        let last = self.layers.len().saturating_sub(1);
        for (_, layer) in self
            .layers
            .iter()
            .enumerate()
            .filter(|(n, layer)| *n == last || layer.screen.runs_when_covered())
        {
            self.context.now = layer.time;
            waits.push(layer.screen.activity().map(|_| FRAME));
            waits.push(
                layer
                    .screen
                    .wake_at(&self.context)
                    .map(|time| time.saturating_sub(layer.time)),
            );
        }
        waits
            .into_iter()
            .flatten()
            .min()
            .map(|wait| now + wait.max(Duration::from_millis(1)))
    }

    /// Tells one animation or piece of background work from the next, for a script's `settle`.
    pub fn activity(&self) -> Option<(u64, u64)> {
        self.live_layers()
            .rev()
            .find_map(|layer| Some((layer.id, layer.screen.activity()?)))
    }

    /// Waits until all saves are on the disk, and tells the player of any that are not.
    pub fn flush(&mut self) {
        self.context.store.flush();
        self.catch_up();
    }

    /// Closes every screen. The last picture stays.
    pub fn quit(&mut self) {
        self.close_from(0);
        self.context.store.flush();
        self.finished = true;
    }

    /// Whether the program is over.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// The status to exit with.
    pub fn exit_code(&self) -> u8 {
        self.context.exit_code
    }

    /// The language, settings and the rest that screens see.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The shape that a window should give the picture.
    pub fn aspect(&self) -> Aspect {
        self.context.settings().aspect
    }

    /// Whether a window should show the system's mouse pointer.
    pub fn wants_system_pointer(&self) -> bool {
        self.context.settings().pointer == PointerStyle::System || self.own_display().is_some()
    }

    /// The cell where text is being typed, which is the only time for an input method.
    pub fn typing_at(&self) -> Option<Point> {
        self.canvas
            .cursor_cell()
            .filter(|_| self.own_display().is_none())
    }

    /// What the last picture could not show as its screen asked. A test expects nothing.
    pub fn drawing_faults(&self) -> &[String] {
        self.canvas.faults()
    }

    /// The [identity](crate::ui::Screen::identity) of the screen that has the keys.
    pub fn top_screen(&self) -> Option<String> {
        Some(self.layers.last()?.screen.identity())
    }

    /// The top screen's own display, if it has one and nothing must be drawn over it.
    fn own_display(&self) -> Option<&Bios> {
        self.layers
            .last()?
            .screen
            .display()
            .filter(|_| self.notice.is_none() && self.menu.is_none())
    }

    /// Follows up whatever has happened: problems to tell of, and the music to play.
    fn catch_up(&mut self) {
        self.stale = true;
        if self.finished {
            return;
        }
        self.tell_problems();
        self.choose_music();
    }
}
