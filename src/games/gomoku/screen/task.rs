//! A search by the engine, in the background.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use std::time::Duration;

use crate::games::gomoku::engine::{Engine, Limit};
use crate::ui::{Context, Job};

/// What a millisecond is worth under a script, where a search must not depend on the machine.
const NODES_A_MILLISECOND: u64 = 50;

/// A job that tells how far it has got.
pub struct Task<T> {
    job: Job<T>,
    progress: Arc<AtomicU32>,
    id: u64,
    not_before: Duration,
}

/// What the work is given.
pub struct Search<'a> {
    pub limit: Limit,
    pub stop: &'a AtomicBool,
    pub report: &'a dyn Fn(u32),
}

impl<T: Send + 'static> Task<T> {
    pub fn start(
        context: &Context,
        milliseconds: u32,
        work: impl FnOnce(Search) -> T + Send + 'static,
    ) -> Task<T> {
        let time = context.search_time(Duration::from_millis(milliseconds.into()));
        let limit = match context.is_scripted() {
            true => Limit::Nodes(time.as_millis() as u64 * NODES_A_MILLISECOND),
            false => Limit::Time(time),
        };
        let progress = Arc::new(AtomicU32::new(0));
        let shared = Arc::clone(&progress);
        let job = Job::start(context, move |stop| {
            let report = |progress| shared.store(progress, Ordering::Relaxed);
            work(Search {
                limit,
                stop,
                report: &report,
            })
        });
        Task {
            job,
            progress,
            id: next_id(),
            not_before: Duration::ZERO,
        }
    }

    /// Holds the result back until a time on the screen's clock.
    pub fn not_before(self, not_before: Duration) -> Task<T> {
        Task { not_before, ..self }
    }

    /// The result, once.
    pub fn poll(&mut self, context: &Context) -> Option<T> {
        (context.now() >= self.not_before).then(|| self.job.poll(context))?
    }

    /// Asks for the result now.
    pub fn hurry(&mut self) {
        self.job.stop();
        self.not_before = Duration::ZERO;
    }

    pub fn progress(&self) -> u32 {
        self.progress.load(Ordering::Relaxed)
    }

    pub fn id(&self) -> u64 {
        self.id
    }
}

/// The engine as the game uses it, on every core.
pub fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_threads(std::thread::available_parallelism().unwrap_or(std::num::NonZeroUsize::MIN));
    engine
}

/// A number that no other activity has had.
pub fn next_id() -> u64 {
    static STARTED: AtomicU64 = AtomicU64::new(0);
    STARTED.fetch_add(1, Ordering::Relaxed)
}
