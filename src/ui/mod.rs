//! What screens are made of: the [`Screen`] trait, the [`Canvas`] that they draw on, and widgets.

mod canvas;
mod command;
mod context;
mod controls;
mod display;
mod font_slots;
mod geometry;
mod help;
mod job;
mod picture;
mod screen;
mod settings;
mod shape;
mod theme;
mod typesetting;
mod widgets;

pub use canvas::Canvas;
pub use command::{Action, Global, Item, Menu};
pub(crate) use context::Request;
pub use context::{Confinement, Context, Environment};
pub use controls::Frame;
pub(crate) use display::Display;
pub use geometry::{Point, Rect};
pub use help::{Help, Topic};
pub use job::Job;
pub use picture::{Picture, Sheet};
pub(crate) use screen::AnyScreen;
pub use screen::{Kind, Screen};
pub use settings::{Aspect, Monitor, MusicChoice, PointerStyle, Settings};
pub use shape::Shape;
pub use theme::{Theme, is_readable, reads_on};
pub use typesetting::{Align, Label, text_width, wrap};
pub use widgets::{Answers, Dialog, FilePicker, List, ListEvent, Scroll, TextField};
