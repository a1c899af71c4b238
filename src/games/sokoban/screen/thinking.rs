//! The solver at work in the background, and the dialog that shows it.

use std::sync::Arc;
use std::time::Duration;

use crate::games::format_time;
use crate::games::sokoban::advice::allowance;
use crate::games::sokoban::saves::LONGEST_SEARCH;
use crate::games::sokoban::solver::{Halt, Limits, Watch};
use crate::input::Code;
use crate::msg;
use crate::text::Message;
use crate::ui::{Align, Canvas, Context, Dialog, Item, Job, Kind, Rect, Screen};

const WINDOW: Rect = Rect::new(13, 15, 54, 8);
/// Most answers come sooner than this, and need no dialog to flash by.
const UNSEEN: Duration = Duration::from_millis(200);
/// How many times as long a second try takes.
const LONGER: u32 = 4;

/// Work of the solver's. Dropping it stops it.
pub struct Search<T> {
    job: Job<T>,
    watch: Arc<Watch>,
    limits: Limits,
}

impl<T: Send + 'static> Search<T> {
    pub fn start(
        context: &Context,
        time: Duration,
        work: impl FnOnce(&Limits, &Watch) -> T + Send + 'static,
    ) -> Self {
        let watch = Arc::new(Watch::default());
        let limits = allowance(context.search_time(time), context.is_scripted());
        let shared = (limits.clone(), Arc::clone(&watch));
        Self {
            job: Job::start(context, move |_| work(&shared.0, &shared.1)),
            watch,
            limits,
        }
    }

    /// The result, once.
    pub fn poll(&mut self, context: &Context) -> Option<T> {
        self.job.poll(context)
    }
}

impl<T> Drop for Search<T> {
    fn drop(&mut self) {
        self.watch.stop();
    }
}

/// Shows a search's progress, and closes with a command made of its result.
pub struct Thinking<T, C> {
    title: Message,
    search: Search<T>,
    command: Box<dyn Fn(T) -> C>,
    began: Duration,
    time: Duration,
    /// Whether the search has something to show when it is cut short.
    ends_early: bool,
}

impl<T: Send + 'static, C> Thinking<T, C> {
    pub fn new(
        context: &Context,
        title: Message,
        seconds: u32,
        work: impl FnOnce(&Limits, &Watch) -> T + Send + 'static,
        command: impl Fn(T) -> C + 'static,
    ) -> Self {
        let time = Duration::from_secs(seconds.into());
        Self {
            title,
            search: Search::start(context, time, work),
            command: Box::new(command),
            began: context.now(),
            time,
            ends_early: false,
        }
    }

    /// Makes its button end the search with what it has, instead of cancelling it.
    pub fn ending_early(self) -> Self {
        Self {
            ends_early: true,
            ..self
        }
    }

    fn button(&self) -> Message {
        msg!(if self.ends_early {
            "sokoban-stop"
        } else {
            "ui-cancel"
        })
    }
}

impl<T: Send + 'static, C: Clone + 'static> Screen for Thinking<T, C> {
    type Command = ();

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let (theme, spent) = (canvas.theme, context.now().saturating_sub(self.began));
        if self.search.limits.time.is_some_and(|_| spent < UNSEEN) {
            return;
        }
        let inside = canvas.window(WINDOW, &self.title).inset(2, 1);
        let progress = self.search.watch.progress();
        let figures = msg!(
            "sokoban-thinking-figures",
            nodes = progress.nodes.to_string(),
            packed = progress.packed
        );
        canvas.line(inside.row(0), Align::Left, figures, theme.dialog);
        let clock = format!("{} / {}", format_time(spent), format_time(self.time));
        let (bar, beside) = (inside.row(1)).split_left(inside.width - clock.len() as i32 - 1);
        let done = spent.div_duration_f64(self.time).min(1.0) * f64::from(bar.width);
        canvas.fill(bar, '░', theme.dialog_dim);
        canvas.fill(bar.split_left(done as i32).0, '█', theme.dialog_hot);
        canvas.line(beside, Align::Right, clock, theme.dialog);
        canvas.button(inside.row(3).centred(12, 1), self.button(), true, ());
    }

    fn run(&mut self, (): (), context: &mut Context) {
        self.search.watch.stop();
        if !self.ends_early {
            context.close();
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(answer) = self.search.poll(context) {
            context.close_with((self.command)(answer));
        }
    }

    fn activity(&self) -> Option<u64> {
        Some(0)
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        let item = Item::new(self.button(), ());
        vec![item.key(Code::Esc).key(Code::Enter).key(' ')]
    }
}

/// Tells that a search of so many seconds settled nothing, and offers a longer one if that could help.
pub fn undecided_dialog<C: Clone + 'static>(
    halt: Halt,
    seconds: u32,
    again: impl Fn(u32) -> C,
) -> Dialog {
    let dialog = Dialog::new(msg!("sokoban-undecided")).at_bottom();
    if halt == Halt::Memory {
        return (dialog.text(msg!("sokoban-out-of-memory"))).cancel(msg!("ui-ok"));
    }
    let longer = (LONGER * seconds).min(LONGEST_SEARCH);
    dialog
        .text(msg!("sokoban-out-of-time"))
        .button(msg!("sokoban-try-longer", seconds = longer), again(longer))
        .cancel(msg!("ui-cancel"))
}
