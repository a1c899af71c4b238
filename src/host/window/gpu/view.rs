//! An open winit window: its events, and when to draw.

use std::sync::Arc;
use std::time::Duration;

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, Icon, Window};

use super::surface::Surface;
use super::{cause, focus, keys};
use crate::app::App;
use crate::host::live::Input;
use crate::host::window::pointer::{Pointer, Report, Touch};
use crate::host::window::viewport::{Desktop, Size, opening_size};
use crate::host::window::{Picture, TITLE};
use crate::input::{Code, Key};
use crate::msg;
use crate::text::Message;
use crate::ui::{Aspect, Point};

/// How far a touchpad scrolls for one notch of a wheel, in logical pixels.
const NOTCH: f64 = 40.0;
/// How soon to try again when a frame could not be shown.
const RETRY: Duration = Duration::from_millis(100);

pub struct View {
    surface: Surface,
    window: Arc<Window>,
    picture: Picture,
    pointer: Pointer,
    modifiers: ModifiersState,
    typing_at: Option<Point>,
    system_pointer: bool,
    /// Nothing is drawn before the app has a picture.
    started: bool,
    /// Why the last frame was not shown.
    failure: Option<Message>,
}

impl View {
    pub fn open(events: &ActiveEventLoop, aspect: Aspect) -> Result<Self, Message> {
        let monitor = events
            .primary_monitor()
            .or_else(|| events.available_monitors().next());
        let desktop = monitor.map(|monitor| Desktop {
            size: size_of(monitor.size()),
            density: monitor.scale_factor(),
        });
        let [width, height] = opening_size(desktop, aspect);
        // Hidden at first, so that nothing flashes by if another back end must take over.
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_inner_size(PhysicalSize::new(width as u32, height as u32))
            .with_window_icon(icon())
            .with_visible(false);
        // By this name a desktop finds the window's entry, and on Wayland its icon.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, TITLE, TITLE,
        );
        let window = Arc::new(
            events
                .create_window(attributes)
                .map_err(|error| cause(&error))?,
        );
        let size = size_of(window.inner_size());
        let surface = Surface::new(&window, size.map(|length| length.max(1)))?;
        window.set_visible(true);
        // Asking for the size waits until the server has shown the window.
        let size = size_of(window.inner_size());
        focus::take_if_unmanaged(&window);
        Ok(Self {
            surface,
            window,
            picture: Picture::new(size, aspect),
            pointer: Pointer::default(),
            modifiers: ModifiersState::default(),
            typing_at: None,
            system_pointer: true,
            started: false,
            failure: None,
        })
    }

    pub fn show(&mut self, app: &mut App) -> Result<Option<Duration>, Message> {
        let blink = self.picture.update(app);
        self.started = true;
        self.place_input_method(app.typing_at());
        if self.system_pointer != app.wants_system_pointer() {
            self.system_pointer ^= true;
            self.window.set_cursor_visible(self.system_pointer);
        }
        match self.failure.take() {
            Some(cause) if self.surface.is_beyond_hope() => Err(msg!("host-lost", cause = cause)),
            Some(_) => Ok(Some(app.uptime() + RETRY)),
            None => {
                if self.picture.wants_painting() {
                    self.window.request_redraw();
                }
                Ok(blink)
            }
        }
    }

    /// An input method takes keys for itself, so it is allowed only where text is typed.
    fn place_input_method(&mut self, typing_at: Option<Point>) {
        let before = std::mem::replace(&mut self.typing_at, typing_at);
        if before.is_some() != typing_at.is_some() {
            self.window.set_ime_allowed(typing_at.is_some());
        }
        if let Some(Point { x, y }) = typing_at.filter(|_| typing_at != before) {
            let corner = |n| {
                self.picture
                    .viewport()
                    .pixel_at([x + n, y + n].map(f64::from))
            };
            let ([left, top], [right, bottom]) = (corner(0), corner(1));
            self.window.set_ime_cursor_area(
                PhysicalPosition::new(left, top),
                PhysicalSize::new(right - left, bottom - top),
            );
        }
    }

    pub fn handle(&mut self, event: WindowEvent, inputs: &mut Vec<Input>) {
        let viewport = self.picture.viewport();
        let mut report = |report| inputs.extend(self.pointer.report(report, viewport));
        match event {
            WindowEvent::CloseRequested => inputs.push(Input::AskToClose),
            WindowEvent::Destroyed => inputs.push(Input::Close),
            WindowEvent::Resized(size) => {
                self.picture.resize(size_of(size));
                self.window.request_redraw();
            }
            WindowEvent::RedrawRequested => self.draw(inputs),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses stand for keys that were already down when the focus came.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } if event.state.is_pressed() => self.press(&event, inputs),
            WindowEvent::Ime(Ime::Commit(text)) => {
                let typed = text.chars().filter(|character| !character.is_control());
                inputs.extend(typed.map(|character| Input::Event(Key::from(character).into())));
            }
            WindowEvent::CursorMoved { position, .. } => report(Report::MovedTo(position.into())),
            WindowEvent::MouseInput { state, button, .. } => match button {
                MouseButton::Left => report(Report::Left(state.is_pressed())),
                MouseButton::Right => report(Report::Right(state.is_pressed())),
                _ => {}
            },
            WindowEvent::MouseWheel { delta, .. } => report(Report::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, up) => -f64::from(up),
                MouseScrollDelta::PixelDelta(up) => -up.y / self.window.scale_factor() / NOTCH,
            })),
            WindowEvent::Touch(touch) => {
                let stage = match touch.phase {
                    TouchPhase::Started => Touch::Down,
                    TouchPhase::Moved => Touch::Moved,
                    TouchPhase::Ended | TouchPhase::Cancelled => Touch::Up,
                };
                inputs.extend(
                    self.pointer
                        .touch(touch.id, stage, touch.location.into(), viewport),
                );
            }
            _ => {}
        }
    }

    fn press(&mut self, event: &KeyEvent, inputs: &mut Vec<Input>) {
        let text = event.text.as_deref();
        for key in keys::translate(&event.logical_key, event.physical_key, text, self.modifiers) {
            if key != Key::alt(Code::Enter) {
                inputs.push(Input::Event(key.into()));
            } else if !event.repeat {
                let windowed = self.window.fullscreen().is_none();
                self.window
                    .set_fullscreen(windowed.then_some(Fullscreen::Borderless(None)));
            }
        }
    }

    fn draw(&mut self, inputs: &mut Vec<Input>) {
        self.picture.stale = true;
        if !self.started || !self.picture.wants_painting() {
            return;
        }
        self.failure = self.surface.present(&self.window, &mut self.picture).err();
        if self.failure.is_some() {
            self.picture.stale = true;
            inputs.push(Input::Wake);
        }
    }
}

fn icon() -> Option<Icon> {
    let png = include_bytes!("../../../../packaging/int10.png");
    let picture = image::load_from_memory(png).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

fn size_of(size: PhysicalSize<u32>) -> Size {
    [size.width as usize, size.height as usize]
}
