//! Running the assembler, on a thread if the source is too large to assemble within a frame.

use super::Workbench;
use crate::asm::{self, Diagnostics, Program};
use crate::ui::{Context, Job, Screen};

/// A source of this size has some thousands of lines, and takes about half a frame.
const QUICK_BYTES: usize = 64 << 10;

/// What the assembler made of the editor's text.
pub struct Assembled {
    pub built: Result<Program, Diagnostics>,
    /// The name and text of each file that it included.
    pub includes: Vec<(String, String)>,
}

/// How far a large source has got.
#[derive(Default)]
pub enum Assembling {
    #[default]
    Idle,
    Busy(Job<Assembled>),
    /// For the command that is being run again.
    Done(Box<Assembled>),
}

impl Assembling {
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Busy(_))
    }
}

impl Workbench {
    /// The work of assembling the editor's text as it is now.
    pub(super) fn assembler(&self) -> impl FnOnce() -> Assembled + Send + use<> {
        let (name, folder) = (self.document.name(), self.folder().to_owned());
        let text = self.document.buffer.text().to_owned();
        move || {
            let (mut read, mut includes) = (asm::includes_in(&folder), Vec::new());
            let built = asm::assemble(&name, &text, &mut |name| {
                read(name).inspect(|text| includes.push((name.to_owned(), text.clone())))
            });
            Assembled { built, includes }
        }
    }

    /// The result, unless it takes time. Then the last command is run again once it is there.
    pub(super) fn assemble(&mut self, context: &Context) -> Option<Assembled> {
        if let Assembling::Done(assembled) = std::mem::take(&mut self.assembling) {
            return Some(*assembled);
        }
        let work = self.assembler();
        if self.document.buffer.text().len() <= QUICK_BYTES {
            return Some(work());
        }
        self.assembling = Assembling::Busy(Job::start(context, |_| work()));
        None
    }

    pub(super) fn poll_assembler(&mut self, context: &mut Context) {
        if let Assembling::Busy(job) = &mut self.assembling
            && let Some(assembled) = job.poll(context)
        {
            self.assembling = Assembling::Done(assembled.into());
            self.run(self.last_command.clone(), context);
            if !self.assembling.is_busy() {
                self.assembling = Assembling::Idle;
            }
        }
    }

    /// Another key or command takes the place of one that still waits for the assembler.
    pub(super) fn stop_assembling(&mut self) {
        if self.assembling.is_busy() {
            self.assembling = Assembling::Idle;
        }
    }
}
