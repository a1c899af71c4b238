//! The workbench's screen: the editor, the debugger's panes and DEBUG's prompt, around one machine.

mod assembling;
mod building;
mod commands;
mod drawing;
mod editing;
mod files;
mod inspecting;
mod moving;

use std::path::{Path, PathBuf};
use std::time::Duration;

use assembling::Assembling;
use building::{Binary, News};
use commands::{Command, Inspection};

use super::debugger::{Debugger, Halt, Input};
use super::editor::{self, Document, Problems};
use super::panes::{Panes, Target};
use super::prompt::Prompt;
use super::run::{FRAME, Runnable, draw_over_program};
use crate::bios::Bios;
use crate::input::{Event, MouseAction};
use crate::msg;
use crate::pc::{CodePage, Loaded, Machine};
use crate::text::Message;
use crate::ui::{Canvas, Context, Item, Kind, Menu, Screen};

/// How often the files are looked at for changes made outside.
const WATCH_FILES: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Editor,
    Panes,
    Prompt,
}

/// Why the program's whole screen is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
enum WholeScreen {
    Asked,
    WhileRunning,
}

/// How the command line wants its program run.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The program's arguments.
    pub tail: String,
    /// How to show its bytes from 80h up, if not as its source suggests.
    pub code_page: Option<CodePage>,
}

/// The place to write and debug a program.
pub struct Workbench {
    view: View,
    whole_screen: Option<WholeScreen>,
    document: Document,
    /// The sources that had unsaved text when this one was taken up.
    drafted: Vec<PathBuf>,
    editor: editor::View,
    assembling: Assembling,
    last_command: Command,
    problems: Option<Problems>,
    /// What Find last looked for.
    wanted: String,
    debugger: Debugger,
    launch: Launch,
    /// The name and text of each file that the last build included.
    includes: Vec<(String, String)>,
    binary: Option<Binary>,
    news: Option<News>,
    /// Why the last run is over.
    halt: Option<Halt>,
    panes: Panes,
    prompt: Prompt,
    last_tick: Duration,
    next_look: Duration,
    told_of_host_key: bool,
}

impl Workbench {
    fn new(view: View, context: &Context) -> Self {
        let (debugger, mut panes) = (Debugger::empty(context.date()), Panes::default());
        panes.reset(&debugger);
        Self {
            view,
            whole_screen: None,
            document: files::last_document(&context.store),
            drafted: editor::drafted_sources(&context.store),
            editor: editor::View::default(),
            assembling: Assembling::Idle,
            last_command: Command::Build,
            problems: None,
            wanted: String::new(),
            debugger,
            launch: Launch::default(),
            includes: Vec::new(),
            binary: None,
            news: None,
            halt: None,
            panes,
            prompt: Prompt::default(),
            last_tick: context.now(),
            next_look: Duration::ZERO,
            told_of_host_key: false,
        }
    }

    /// In the editor, on the source that was last there.
    pub fn in_editor(context: &mut Context) -> Self {
        let workbench = Self::new(View::Editor, context);
        workbench.tell_of_draft(context);
        workbench
    }

    /// At DEBUG's prompt, on an empty machine.
    pub fn at_prompt(context: &mut Context) -> Self {
        Self {
            view: View::Prompt,
            ..Self::in_editor(context)
        }
    }

    /// Before the first instruction of a file, or in the editor if it does not build.
    pub fn on_file(path: &Path, launch: Launch, context: &mut Context) -> Result<Self, Message> {
        let mut workbench = Self {
            launch,
            ..Self::new(View::Editor, context)
        };
        workbench.open(path, context)?;
        if workbench.has_source_in_view()
            && workbench.take_up_build(workbench.assembler()(), context)?
        {
            workbench.view = View::Panes;
        }
        Ok(workbench)
    }

    /// Takes over a program that is under way.
    pub fn on_machine(
        machine: Machine,
        program: Runnable,
        loaded: Loaded,
        launch: Launch,
        context: &mut Context,
    ) -> Result<Self, Message> {
        let mut workbench = Self {
            launch,
            ..Self::new(View::Editor, context)
        };
        workbench.open(&program.path, context)?;
        (workbench.debugger, workbench.view) = (
            Debugger::attach(machine, Some(program), loaded),
            View::Panes,
        );
        workbench.panes.reset(&workbench.debugger);
        Ok(workbench)
    }

    fn show(&mut self, view: View, context: &mut Context) {
        let leaves_source = view == View::Panes && self.has_source_in_view();
        if leaves_source && self.is_out_of_date() && !self.rebuild(context) {
            return;
        }
        if view == View::Editor
            && self.view == View::Panes
            && self.is_on_document()
            && let Some(Target::Line(place)) = self.panes.code.target(&self.debugger)
            && place.file == 0
        {
            let buffer = &mut self.document.buffer;
            buffer.move_to(buffer.span(place.line as usize - 1).start, false);
        }
        (self.view, self.whole_screen) = (view, None);
    }

    fn toggle_whole_screen(&mut self, context: &mut Context) {
        self.whole_screen = self.whole_screen.xor(Some(WholeScreen::Asked));
        if self.whole_screen.is_some() && !self.debugger.is_running() && !context.is_scripted() {
            context.notify(msg!("workbench-whole-hint"));
        }
    }

    /// Follows up whatever may have been done in the editor.
    fn after_editing(&mut self, context: &Context) {
        self.document.keep_draft(&context.store);
        if self.view == View::Editor && self.is_on_document() {
            self.marks_to_debugger();
        }
    }
}

impl Screen for Workbench {
    type Command = Command;

    fn kind(&self) -> Kind {
        match self.whole_screen {
            None => Kind::Page,
            Some(_) if self.debugger.is_running() => Kind::Exclusive,
            Some(_) => Kind::Full,
        }
    }

    fn display(&self) -> Option<&Bios> {
        self.whole_screen.map(|_| self.panes.output.display())
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("menu-workbench"))
    }

    fn help(&self) -> Option<&'static str> {
        Some(match self.view {
            View::Editor => "workbench-help-editor",
            View::Panes => "workbench-help-debugger",
            View::Prompt => "workbench-help-prompt",
        })
    }

    fn menus(&self, _: &Context) -> Vec<Menu> {
        self.all_menus()
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        self.status_keys()
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        match self.view {
            _ if self.whole_screen.is_some() => {
                draw_over_program(canvas, self.panes.output.display().adapter())
            }
            View::Editor => self.draw_editor(canvas),
            View::Panes | View::Prompt => self.draw_debugger(canvas),
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.stop_assembling();
        self.last_command = command.clone();
        if matches!(
            command,
            Command::File(_)
                | Command::Edit(_)
                | Command::Build
                | Command::Reset
                | Command::EmptyMachine
        ) {
            self.whole_screen = None;
        }
        match command {
            Command::File(command) => self.run_file(command, context),
            Command::Edit(command) => self.run_edit(command, context),
            Command::Move(how) => self.make_move(how, context),
            Command::Inspect(what) => self.inspect(what, context),
            Command::Show(view) => self.show(view, context),
            Command::WholeScreen => self.toggle_whole_screen(context),
            Command::Build => self.check(context),
            Command::Reset => {
                if self.debugger.is_running() {
                    self.pause(context);
                }
                if self.rebuild(context) && self.view == View::Editor {
                    self.view = View::Panes;
                }
            }
            Command::RunAlone => self.run_alone(context),
            Command::EmptyMachine => {
                self.take_up(Debugger::empty(context.date()), Vec::new());
                (self.view, self.prompt) = (View::Prompt, Prompt::default());
            }
            Command::Pause => self.pause(context),
            Command::SetSpeed(speed) => self.debugger.give(Input::Speed(speed)),
        }
        self.after_editing(context);
        self.news = self.news.and_then(|_| self.news_on_disk());
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        if matches!(event, Event::Key(_)) {
            self.stop_assembling();
        }
        match (event, self.view) {
            _ if self.debugger.is_running() => self.input_to_program(event, context),
            _ if self.whole_screen.is_some() => self.input_to_whole_screen(event, context),
            (_, View::Editor) => {
                self.editor.input(event, &mut self.document.buffer);
                self.after_editing(context);
            }
            (Event::Mouse(mouse), _)
                if mouse.action == MouseAction::Press
                    && let Some(cell) = self.panes.cell_under(mouse) =>
            {
                self.back_to_write(Target::Cell(cell), context);
            }
            (_, View::Panes) => {
                if self.panes.input(event, &self.debugger) {
                    self.inspect(Inspection::Choose, context);
                }
            }
            (_, View::Prompt) => self.use_prompt(context, |prompt, debugger, context| {
                prompt.input(event, debugger, context)
            }),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        let last = std::mem::replace(&mut self.last_tick, context.now());
        self.advance(context.now().saturating_sub(last), context);
        self.poll_assembler(context);
        if context.now() >= self.next_look && !self.debugger.is_running() {
            (self.news, self.next_look) = (self.news_on_disk(), context.now() + WATCH_FILES);
        }
    }

    /// A script's `settle` lasts until the program waits for a key, or stops.
    fn activity(&self) -> Option<u64> {
        let is_busy = self.debugger.is_running() && !self.debugger.is_waiting();
        (is_busy || self.assembling.is_busy()).then_some(0)
    }

    fn wake_at(&self, context: &Context) -> Option<Duration> {
        if self.debugger.is_running() {
            return (!self.debugger.machine().is_idle()).then(|| context.now() + FRAME);
        }
        (self.document.is_on_disk() || self.binary.is_some()).then_some(self.next_look)
    }

    fn leave(&mut self, context: &mut Context) {
        if self.document.is_modified() {
            self.document.write_draft(&context.store);
        }
        context.audio.set_speaker(None);
    }
}
