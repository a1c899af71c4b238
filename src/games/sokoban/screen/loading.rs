//! Reading and writing collections, on a thread if they are too large for a frame.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use crate::games::sokoban::saves::Shelf;
use crate::input::Code;
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Item, Job, Kind, Rect, Screen};

/// A text of this size holds over a thousand levels, and takes a third of a frame.
const QUICK_BYTES: usize = 256 << 10;
/// Some 250 levels. Each one's solutions are replayed before they are written.
const QUICK_SQUARES: usize = 32 << 10;

/// A collection, or why it can't be played.
pub type Loaded = Result<Shelf, Message>;

/// What some work goes through, which tells how long it will take.
pub enum Task<'a> {
    ReadFile(Option<&'a Path>),
    /// Of so many bytes.
    ReadText(usize),
    Write(&'a Shelf),
}

impl Task<'_> {
    fn is_quick(&self) -> bool {
        match self {
            Self::ReadFile(file) => {
                file.and_then(|file| Some(file.metadata().ok()?.len())) <= Some(QUICK_BYTES as u64)
            }
            Self::ReadText(bytes) => *bytes <= QUICK_BYTES,
            Self::Write(shelf) => {
                let boards = shelf.entries().iter().flat_map(|entry| &entry.board);
                boards.map(|board| board.tiles().len()).sum::<usize>() <= QUICK_SQUARES
            }
        }
    }

    /// Does the work, and gives the calling screen a command made of the result. The work must
    /// change nothing once its flag says that the player has cancelled.
    pub fn run<T: Send + 'static, C: Clone + 'static>(
        self,
        context: &mut Context,
        work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
        command: fn(T) -> C,
    ) {
        if self.is_quick() {
            return context.send(command(work(&AtomicBool::new(false))));
        }
        let words = match self {
            Self::Write(_) => msg!("sokoban-saving"),
            _ => msg!("sokoban-loading"),
        };
        let job = Job::start(context, work);
        context.open(Waiting {
            words,
            job,
            command,
        });
    }
}

/// Opens a collection file.
pub fn load_file<C: Clone + 'static>(context: &mut Context, file: &Path, command: fn(Loaded) -> C) {
    let path = file.to_owned();
    Task::ReadFile(Some(file)).run(context, move |_| Shelf::file(&path), command);
}

struct Waiting<T, C> {
    words: Message,
    job: Job<T>,
    command: fn(T) -> C,
}

impl<T: Send + 'static, C: Clone + 'static> Screen for Waiting<T, C> {
    type Command = ();

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let inside = canvas.window(Rect::DESKTOP.centred(36, 7), msg!("sokoban-wait"));
        let words = self.words.clone();
        canvas.line(inside.row(1), Align::Centre, words, canvas.theme.dialog);
        canvas.button(inside.row(3).centred(12, 1), msg!("ui-cancel"), true, ());
    }

    fn run(&mut self, (): (), context: &mut Context) {
        context.close();
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(result) = self.job.poll(context) {
            context.close_with((self.command)(result));
        }
    }

    fn activity(&self) -> Option<u64> {
        Some(0)
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![Item::new(msg!("ui-cancel"), ()).key(Code::Esc)]
    }
}
