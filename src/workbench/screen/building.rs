//! Building the program, knowing when it is out of date, and keeping breakpoints across builds.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::assembling::{Assembled, Assembling};
use super::{View, Workbench};
use crate::asm::{self, Place};
use crate::msg;
use crate::text::Message;
use crate::ui::Context;
use crate::workbench::debugger::{Debugger, Input};
use crate::workbench::editor::{Problems, follow_line};
use crate::workbench::run::{BuildError, Runnable};

/// The file of a program that has no source, and when it was last written.
pub struct Binary {
    path: PathBuf,
    written: Option<SystemTime>,
}

impl Binary {
    fn new(path: &Path) -> Self {
        Self {
            path: path.into(),
            written: path.metadata().and_then(|file| file.modified()).ok(),
        }
    }

    fn has_changed(&self) -> bool {
        Self::new(&self.path).written != self.written
    }
}

/// Which file another program has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// The one in the editor.
    Source,
    /// An included one, or the binary.
    Other,
}

impl Workbench {
    /// Whether the debugger holds a program that has no source.
    pub(super) fn is_on_binary(&self) -> bool {
        self.debugger
            .program()
            .is_some_and(|program| program.assembly.is_none())
    }

    /// Whether the debugger holds the very text that is in the editor.
    pub(super) fn is_on_document(&self) -> bool {
        self.debugger
            .assembly()
            .is_some_and(|program| program.sources[0].text == self.document.buffer.text())
    }

    pub(super) fn has_source_in_view(&self) -> bool {
        self.view == View::Editor && !self.document.buffer.text().trim().is_empty()
    }

    pub(super) fn folder(&self) -> &Path {
        self.document.path().parent().unwrap_or(Path::new(""))
    }

    /// Looks for a file of the program that has been changed by another program.
    pub(super) fn news_on_disk(&self) -> Option<News> {
        let mut read = asm::includes_in(self.folder());
        let is_different = |(name, text): &(String, String)| read(name).ok().as_ref() != Some(text);
        match &self.binary {
            Some(binary) if self.view != View::Editor => binary.has_changed(),
            _ if self.document.is_changed_outside() => return Some(News::Source),
            _ => self.includes.iter().any(is_different),
        }
        .then_some(News::Other)
    }

    /// Whether running on would run something other than what the user last wrote.
    pub(super) fn is_out_of_date(&self) -> bool {
        let wants_document = self.view == View::Editor || self.debugger.assembly().is_some();
        // With unsaved text, the editor's version counts, and a rebuild would not change it.
        let is_newer = || {
            self.news_on_disk()
                .is_some_and(|news| news == News::Other || !self.document.is_modified())
        };
        wants_document && !self.is_on_document() || self.debugger.program().is_some() && is_newer()
    }

    /// Starts the program again from its newest version. If that fails, it shows why. It returns
    /// false too while a large source is being assembled.
    pub(super) fn rebuild(&mut self, context: &mut Context) -> bool {
        let outcome = match self.debugger.program().map(|program| program.path.clone()) {
            _ if self.view == View::Editor || self.debugger.assembly().is_some() => {
                self.build_document(context)
            }
            Some(path) => self.load_binary(&path, context).map(|()| true),
            None => {
                self.take_up(Debugger::empty(context.date()), Vec::new());
                Ok(true)
            }
        };
        outcome.unwrap_or_else(|problem| {
            context.alert(problem);
            false
        })
    }

    fn load(&self, mut program: Runnable, context: &Context) -> Result<Debugger, Message> {
        program.code_page = self.launch.code_page.unwrap_or(program.code_page);
        Debugger::new(program, &self.launch.tail, context.date())
    }

    pub(super) fn load_binary(&mut self, path: &Path, context: &Context) -> Result<(), Message> {
        let file = Binary::new(path);
        let program = Runnable::build(path).map_err(|error| match error {
            BuildError::File(problem) => problem,
            BuildError::Source(errors) => errors.render(context.lang()).into(),
        })?;
        let mut debugger = self.load(program, context)?;
        if self.debugger.program().is_some_and(|old| old.path == path) {
            debugger.breakpoints = self.debugger.breakpoints.clone();
            debugger.set_watches(self.debugger.watches().into());
        }
        self.take_up(debugger, Vec::new());
        self.binary = Some(file);
        Ok(())
    }

    /// Returns whether it is built, with no errors.
    fn build_document(&mut self, context: &Context) -> Result<bool, Message> {
        if !self.document.is_modified() && self.document.is_changed_outside() {
            self.document.reload()?;
            self.assembling = Assembling::Idle;
        }
        self.assemble(context).map_or(Ok(false), |assembled| {
            self.take_up_build(assembled, context)
        })
    }

    /// Puts the program in the debugger, or else shows its errors and returns false.
    pub(super) fn take_up_build(
        &mut self,
        Assembled { built, includes }: Assembled,
        context: &Context,
    ) -> Result<bool, Message> {
        let (name, buffer) = (self.document.name(), &mut self.document.buffer);
        let said = built
            .as_ref()
            .map_or_else(Clone::clone, |program| program.warnings.clone());
        self.problems = Problems::new(said, name, buffer);
        let Ok(program) = built else {
            self.problems
                .iter_mut()
                .for_each(|problems| problems.visit(0, buffer));
            (self.view, self.whole_screen) = (View::Editor, None);
            return Ok(false);
        };
        let program = Runnable::assembled(self.document.path(), program)?;
        let mut debugger = self.load(program, context)?;
        self.carry_over(&mut debugger);
        self.take_up(debugger, includes);
        self.marks_to_debugger();
        Ok(true)
    }

    /// Gives a new build the old one's watchpoints, and its breakpoints in included files.
    fn carry_over(&self, new: &mut Debugger) {
        let Some(old) = self.debugger.assembly() else {
            return;
        };
        for place in self
            .debugger
            .marked_lines()
            .into_iter()
            .filter(|place| place.file > 0)
        {
            let source = &old.sources[place.file];
            let mut sources = new
                .assembly()
                .into_iter()
                .flat_map(|program| program.sources.iter().enumerate());
            let starts = sources
                .find(|(_, own)| own.name == source.name)
                .map(|(file, own)| {
                    let line =
                        follow_line(&source.text, &own.text, place.line as usize - 1) as u32 + 1;
                    new.starts_of(Place { file, line })
                });
            drop(sources);
            new.breakpoints.extend(starts.into_iter().flatten());
        }
        let watches = self.debugger.watches().iter().filter_map(|watch| {
            match self.debugger.variable(&watch.name) {
                Some(_) => new.variable(&watch.name),
                None => Some(watch.clone()),
            }
        });
        new.set_watches(watches.collect());
    }

    /// Puts another machine in the debugger, at the speed of the last.
    pub(super) fn take_up(&mut self, mut debugger: Debugger, includes: Vec<(String, String)>) {
        debugger.give(Input::Speed(self.debugger.machine().speed()));
        self.panes.reset(&debugger);
        (self.debugger, self.includes) = (debugger, includes);
        (self.binary, self.halt, self.news) = (None, None, None);
    }

    /// Makes the editor's marks the breakpoints of the main file.
    pub(super) fn marks_to_debugger(&mut self) {
        let wanted = self
            .document
            .buffer
            .marked_lines()
            .into_iter()
            .map(|line| Place {
                file: 0,
                line: line as u32 + 1,
            });
        let wanted: Vec<Place> = wanted
            .filter_map(|place| self.debugger.code_line(place))
            .collect();
        let (present, mut toggled) = (self.debugger.marked_lines(), BTreeSet::<&Place>::new());
        toggled.extend(
            present
                .iter()
                .filter(|place| place.file == 0 && !wanted.contains(place)),
        );
        toggled.extend(wanted.iter().filter(|place| !present.contains(place)));
        for &place in toggled {
            self.debugger.toggle_line(place);
        }
    }

    /// The other way round.
    pub(super) fn marks_to_editor(&mut self) {
        if self.is_on_document() {
            let places = self
                .debugger
                .marked_lines()
                .into_iter()
                .filter(|place| place.file == 0);
            self.document
                .buffer
                .set_marked_lines(places.map(|place| place.line as usize - 1));
        }
    }

    /// Builds the editor's text without running it.
    pub(super) fn check(&mut self, context: &mut Context) {
        self.view = View::Editor;
        if !self.rebuild(context) {
            return;
        }
        match (&mut self.problems, self.debugger.assembly()) {
            (Some(warnings), _) => warnings.visit(0, &mut self.document.buffer),
            (None, program) => context.notify(msg!(
                "workbench-built",
                bytes = program.map_or(0, |program| program.bytes.len())
            )),
        }
    }
}
