//! The window of minifb, which needs no GPU.

mod keys;
mod x11;

use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use minifb::{MouseButton, MouseMode, ScaleMode, UseGPU, Window, WindowOptions};

use super::pointer::{Pointer, Report};
use super::viewport::opening_size;
use super::{Picture, TITLE, USES_DISPLAY_SERVER, need_display};
use crate::app::App;
use crate::host::live::{Device, Input, Waker};
use crate::input::{Code, Key};
use crate::msg;
use crate::text::Message;
use crate::ui::Aspect;
use keys::Keyboard;
use x11::Watcher;

/// How often minifb is asked for news when nothing else can tell of any.
const POLL: Duration = Duration::from_millis(8);
/// The same when a watcher tells of all but the close button.
const PATROL: Duration = Duration::from_millis(125);

/// What other threads tell the window.
enum News {
    Wake,
    /// minifb has a key, a new size or a change of focus.
    Stirred,
    Pointer(Report),
    Exposed,
    Destroyed,
}

pub struct SoftwareWindow {
    /// Left to the end of the process: Xlib would exit if it closed a window that has been destroyed.
    window: ManuallyDrop<Window>,
    keyboard: Keyboard,
    news: Receiver<News>,
    sender: Sender<News>,
    watched: bool,
    focused: bool,
    system_pointer: bool,
    picture: Picture,
    frame: Vec<u32>,
    pointer: Pointer,
}

impl SoftwareWindow {
    pub fn open(aspect: Aspect) -> Result<Self, Message> {
        need_display(&["DISPLAY"])?;
        let watcher = USES_DISPLAY_SERVER.then(Watcher::connect).flatten();
        let size = opening_size(watcher.as_ref().map(Watcher::desktop), aspect);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            use_gpu: UseGPU::Disabled,
            ..WindowOptions::default()
        };
        let mut window = Window::new(TITLE, size[0], size[1], options)
            .map_err(|error| Message::from(error.to_string()))?;
        // The loop does its own sleeping.
        window.set_target_fps(0);
        let keyboard = Keyboard::default();
        window.set_input_callback(Box::new(keyboard.clone()));
        let (sender, news) = channel();
        let watched =
            watcher.is_some_and(|watcher| watcher.watch(&window, sender.clone()).is_some());
        Ok(Self {
            window: ManuallyDrop::new(window),
            keyboard,
            news,
            sender,
            watched,
            focused: false,
            system_pointer: true,
            picture: Picture::new(size, aspect),
            frame: Vec::new(),
            pointer: Pointer::default(),
        })
    }

    /// Takes in what minifb has heard.
    fn poll(&mut self, inputs: &mut Vec<Input>) {
        self.window.update();
        inputs.extend(self.keyboard.take().into_iter().map(|key| {
            // There minifb keeps from the system the key that closes a window.
            if cfg!(windows) && key == Key::alt(Code::F(4)) {
                Input::AskToClose
            } else {
                Input::Event(key.into())
            }
        }));
        // After Alt+Tab, another window hears Alt come up.
        if std::mem::replace(&mut self.focused, self.window.is_active()) && !self.focused {
            self.keyboard.release_all();
        }
        self.picture.resize(self.window.get_size().into());
        if !self.watched {
            let viewport = self.picture.viewport();
            let reports = self.sample_mouse().into_iter().flatten();
            inputs.extend(reports.filter_map(|report| self.pointer.report(report, viewport)));
        }
        if !self.window.is_open() {
            inputs.push(Input::Close);
        }
    }

    fn sample_mouse(&self) -> [Option<Report>; 4] {
        let at = self.window.get_unscaled_mouse_pos(MouseMode::Pass);
        [
            at.map(|(x, y)| Report::MovedTo([x.into(), y.into()])),
            Some(Report::Left(self.window.get_mouse_down(MouseButton::Left))),
            Some(Report::Right(
                self.window.get_mouse_down(MouseButton::Right),
            )),
            // Its unit differs from one system to the next.
            (self.window.get_scroll_wheel().filter(|&(_, up)| up != 0.0))
                .map(|(_, up)| Report::Wheel((-up.signum()).into())),
        ]
    }
}

impl Device for SoftwareWindow {
    fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || _ = sender.send(News::Wake))
    }

    fn show(&mut self, app: &mut App) -> Result<Option<Duration>, Message> {
        let blink = self.picture.update(app);
        if self.system_pointer != app.wants_system_pointer() {
            self.system_pointer ^= true;
            self.window.set_cursor_visibility(self.system_pointer);
        }
        if self.picture.wants_painting() {
            let [width, height] = self.picture.viewport().window;
            self.frame.resize(width * height, 0);
            self.picture.paint(&mut self.frame, |pixel| pixel);
            let shown = self.window.update_with_buffer(&self.frame, width, height);
            shown.map_err(|error| msg!("host-lost", cause = error.to_string()))?;
        }
        Ok(blink)
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Vec<Input> {
        let longest = if self.watched { PATROL } else { POLL };
        let first = self
            .news
            .recv_timeout(timeout.unwrap_or(longest).min(longest));
        let news: Vec<News> = first.into_iter().chain(self.news.try_iter()).collect();
        let mut inputs = Vec::new();
        for news in news {
            match news {
                News::Wake => inputs.push(Input::Wake),
                News::Stirred => self.poll(&mut inputs),
                News::Pointer(report) => {
                    inputs.extend(self.pointer.report(report, self.picture.viewport()))
                }
                News::Exposed => self.picture.stale = true,
                News::Destroyed => return [inputs, vec![Input::Close]].concat(),
            }
        }
        self.poll(&mut inputs);
        inputs.extend(self.picture.wants_painting().then_some(Input::Wake));
        inputs
    }
}
