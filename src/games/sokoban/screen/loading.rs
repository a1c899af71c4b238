//! Opening a collection, on a thread if it is too large to read within a frame.

use std::path::Path;

use crate::games::sokoban::saves::Shelf;
use crate::input::Code;
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Item, Job, Kind, Rect, Screen};

/// A file of this size holds over a thousand levels, and takes a third of a frame.
const QUICK_BYTES: u64 = 256 << 10;

/// A collection, or why it can't be played.
pub type Loaded = Result<Shelf, Message>;

/// Does work that reads a file, and gives the calling screen a command made of the result.
pub fn load<C: Clone + 'static>(
    context: &mut Context,
    file: Option<&Path>,
    work: impl FnOnce() -> Loaded + Send + 'static,
    command: fn(Loaded) -> C,
) {
    let size = file.and_then(|file| Some(file.metadata().ok()?.len()));
    if size > Some(QUICK_BYTES) {
        let job = Job::start(context, |_| work());
        context.open(Loading { job, command });
    } else {
        context.send(command(work()));
    }
}

/// As [`load`], for a collection file.
pub fn load_file<C: Clone + 'static>(context: &mut Context, file: &Path, command: fn(Loaded) -> C) {
    let path = file.to_owned();
    load(context, Some(file), move || Shelf::file(&path), command);
}

struct Loading<C> {
    job: Job<Loaded>,
    command: fn(Loaded) -> C,
}

impl<C: Clone + 'static> Screen for Loading<C> {
    type Command = ();

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let inside = canvas.window(Rect::DESKTOP.centred(36, 7), msg!("sokoban-open-title"));
        let words = msg!("sokoban-loading");
        canvas.line(inside.row(1), Align::Centre, words, canvas.theme.dialog);
        canvas.button(inside.row(3).centred(12, 1), msg!("ui-cancel"), true, ());
    }

    fn run(&mut self, (): (), context: &mut Context) {
        context.close();
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(loaded) = self.job.poll(context) {
            context.close_with((self.command)(loaded));
        }
    }

    fn activity(&self) -> Option<u64> {
        Some(0)
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![Item::new(msg!("ui-cancel"), ()).key(Code::Esc)]
    }
}
