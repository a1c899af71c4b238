//! What the run screen and the debugger both need to show a program in real time.

use std::time::Duration;

use crate::input::{Code, Key, Mouse, MouseAction};
use crate::lab::XRay;
use crate::pc::{Machine, Speed, Time};
use crate::ui::{Canvas, Context, Point, Rect};
use crate::video::{Adapter, Colour, Palette};

/// The one key that a running program does not get.
pub const HOST_KEY: Key = Key::new(Code::F(12));
/// A click here is the host key too.
const HOST_CORNER: Point = Point::new(Rect::SCREEN.width - 1, 0);
/// Each speed, with the id of its name.
pub const SPEEDS: [(Speed, &str); 4] = [
    (Speed::Slow, "pc-speed-slow"),
    (Speed::Normal, "pc-speed-normal"),
    (Speed::Fast, "pc-speed-fast"),
    (Speed::Fastest, "pc-speed-fastest"),
];
pub const FRAME: Duration = Duration::from_micros(16_667);
/// A program that looked for a key this recently is polling for one.
const RECENTLY: Duration = Duration::from_millis(70);

/// When a program last looked for a key.
#[derive(Default)]
pub struct Polling(Option<Time>);

impl Polling {
    pub fn note(&mut self, machine: &Machine) {
        self.0 = Some(machine.time());
    }

    pub fn is_waiting(&self, machine: &Machine) -> bool {
        self.0
            .is_some_and(|asked| asked.after(RECENTLY) > machine.time())
            || machine.is_idle()
    }
}

/// How far to run ahead of the clock, so that an answer shows at once. A script's next step may
/// come in the same instant, and should find the program ready for it.
pub fn head_start(context: &Context) -> Duration {
    Duration::from_millis(if context.is_scripted() { 100 } else { 5 })
}

/// Whether a click stands for the host key.
pub fn is_for_host(mouse: Mouse, machine: &Machine) -> bool {
    match mouse.action {
        MouseAction::Press => Point::from(mouse) == HOST_CORNER,
        MouseAction::RightPress => !machine.uses_mouse(),
        _ => false,
    }
}

/// The X-ray of the program's screen.
pub fn xray_of(machine: &Machine) -> XRay {
    // Only the machine's own display has the calls, and only the copy has Chinese.
    XRay::new(machine.bios()).seen_as(machine.screen().into_owned())
}

/// Prepares for a notice or a dialog, which must be readable whatever the program's palette.
pub fn draw_over_program(canvas: &mut Canvas, screen: &Adapter) {
    for colour in Colour::ALL {
        canvas.define_colour(colour, Palette::default().colour(colour).rgb());
    }
    if let Some(at) = screen.visible_cursor() {
        canvas.cursor(at, screen.cursor_shape());
    }
}
