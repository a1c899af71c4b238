//! What the user can ask of the workbench, in its menus and its status line.

use std::path::PathBuf;

use super::{View, Workbench};
use crate::asm::included_path;
use crate::input::{Code, Key};
use crate::msg;
use crate::pc::Speed;
use crate::pc::cpu::{Address, Register};
use crate::ui::{Item, Menu};
use crate::workbench::debugger::Datum;
use crate::workbench::editor::Format;
use crate::workbench::panes::Target;
use crate::workbench::run::{HOST_KEY, SPEEDS};
use crate::workbench::samples::{SAMPLES, Sample};

/// The most sources with unsaved text that the File menu lists.
const LISTED_DRAFTS: usize = 12;
/// The most characters of such a name.
const LISTED_NAME: usize = 24;

#[derive(Clone)]
pub enum Command {
    File(FileCommand),
    Edit(EditCommand),
    Move(Move),
    Inspect(Inspection),
    Show(View),
    WholeScreen,
    Build,
    Reset,
    RunAlone,
    EmptyMachine,
    Pause,
    SetSpeed(Speed),
}

/// Another source or program to take up.
#[derive(Clone)]
pub enum Other {
    New,
    File(PathBuf),
    /// An included file, at a line.
    Included(PathBuf, usize),
    Sample(usize),
    /// One that has unsaved text, and may have no file.
    Drafted(PathBuf),
}

#[derive(Clone)]
pub enum FileCommand {
    Open,
    /// Asks about unsaved text first.
    Switch(Other),
    Discard(Other),
    Save(Saving),
    SaveAs(Saving),
    AskReload,
    Reload,
    Leave,
}

/// What has been settled about a save so far.
#[derive(Clone, Default)]
pub struct Saving {
    pub to: Option<PathBuf>,
    pub format: Option<Format>,
    pub then: Option<Other>,
}

#[derive(Clone)]
pub enum EditCommand {
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    AskFind,
    Find(String),
    AskLine,
    GoToLine(usize),
    Problem(isize),
    HideProblems,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Run,
    ToCursor,
    Into,
    Over,
    Out,
    Back,
}

#[derive(Clone)]
pub enum Inspection {
    /// A breakpoint on code, or a watchpoint on data.
    Toggle,
    ClearAll,
    AskWatch,
    Watch(Datum),
    AskMemory,
    Memory(Address),
    Choose,
    SetRegister(Register, u16),
    SetBytes(Address, Vec<u8>),
    BackToWrite,
    Disassembly,
    XRay,
}

fn item(name: &str, command: Command, keys: &[Key]) -> Item {
    let item = Item::new(msg!(format!("workbench-{name}")), command);
    keys.iter().fold(item, |item, &key| item.key(key))
}

fn function(number: u8) -> Key {
    Code::F(number).into()
}

/// For the status line.
fn brief(name: &str, command: Command, key: impl Into<Key>) -> Item {
    item(&format!("key-{name}"), command, &[key.into()])
}

impl Workbench {
    /// Opens the included file that has the error in view.
    fn open_included(&self) -> Option<Item> {
        let (name, line) = self.problems.as_ref()?.elsewhere()?;
        let file = Other::Included(included_path(self.folder(), name)?, line);
        Some(brief(
            "included",
            Command::File(FileCommand::Switch(file)),
            Key::ctrl('t'),
        ))
    }

    fn file_menu(&self) -> Vec<Item> {
        use FileCommand::*;
        let file = |name, command, keys: &[Key]| item(name, Command::File(command), keys);
        let mut items = vec![
            file("new", Switch(Other::New), &[Key::ctrl('n')]),
            file("open", Open, &[Key::ctrl('o')]),
            file("save", Save(Saving::default()), &[Key::ctrl('s')]),
            file("save-as", SaveAs(Saving::default()), &[]),
            file("reload", AskReload, &[Key::ctrl('r')]).enabled(self.document.is_on_disk()),
            Item::separator(),
            file("leave", Leave, &[]),
        ];
        let others = self
            .drafted
            .iter()
            .filter(|path| *path != self.document.path());
        for (n, path) in others.take(LISTED_DRAFTS).enumerate() {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let label = msg!(
                "workbench-drafted",
                file = name.chars().take(LISTED_NAME).collect::<String>()
            );
            items.extend((n == 0).then(Item::separator));
            items.push(Item::new(
                label,
                Command::File(Switch(Other::Drafted(path.clone()))),
            ));
        }
        items
    }

    fn edit_menu(&self) -> Vec<Item> {
        use EditCommand::*;
        let edit = |name, command, keys: &[Key]| {
            item(name, Command::Edit(command), keys).enabled(self.view == View::Editor)
        };
        let problem =
            |name, by, keys: &[Key]| edit(name, Problem(by), keys).enabled(self.problems.is_some());
        let find_next = if self.wanted.is_empty() {
            AskFind
        } else {
            Find(self.wanted.clone())
        };
        vec![
            edit("undo", Undo, &[Key::ctrl('z'), Key::alt(Code::Backspace)]),
            edit("redo", Redo, &[Key::ctrl('y')]),
            Item::separator(),
            edit("cut", Cut, &[Key::ctrl('x'), Key::shift(Code::Delete)]),
            edit("copy", Copy, &[Key::ctrl('c'), Key::ctrl(Code::Insert)]),
            edit("paste", Paste, &[Key::ctrl('v'), Key::shift(Code::Insert)])
                .enabled(self.view != View::Panes),
            edit("select-all", SelectAll, &[Key::ctrl('a')]),
            Item::separator(),
            edit("find", AskFind, &[Key::ctrl('f')]),
            edit("find-next", find_next, &[function(3)]),
            edit("go-to-line", AskLine, &[Key::ctrl('g')]),
            Item::separator(),
            problem("next-problem", 1, &[Key::ctrl('e')]),
            problem("previous-problem", -1, &[Key::ctrl('u')]),
        ]
    }

    fn run_menu(&self) -> Vec<Item> {
        let go = |name, how, keys: &[Key]| item(name, Command::Move(how), keys);
        let mut items = vec![
            go("run", Move::Run, &[function(9)]),
            go("to-cursor", Move::ToCursor, &[function(4)]),
            go("into", Move::Into, &[function(7)]),
            go("over", Move::Over, &[function(8)]),
            go(
                "out",
                Move::Out,
                &[Key::shift(function(8)), Key::alt(function(8))],
            ),
            go("back", Move::Back, &[function(6)]).enabled(self.view != View::Editor),
            Item::separator(),
            item("reset", Command::Reset, &[Key::ctrl(function(2))]),
            item("build", Command::Build, &[Key::ctrl('b')]),
            item("run-alone", Command::RunAlone, &[Key::ctrl(function(9))]),
            Item::separator(),
        ];
        let speed = self.debugger.machine().speed();
        items
            .extend(SPEEDS.map(|(own, id)| {
                Item::new(msg!(id), Command::SetSpeed(own)).checked(own == speed)
            }));
        items
    }

    fn debug_menu(&self) -> Vec<Item> {
        use Inspection::*;
        let inspect = |name, what, keys: &[Key]| {
            item(name, Command::Inspect(what), keys).enabled(self.view != View::Editor)
        };
        let target = self
            .panes
            .target(&self.debugger)
            .filter(|_| self.view == View::Panes);
        let has_value = matches!(
            target,
            Some(Target::Register(_) | Target::Flag(_) | Target::Datum(_))
        );
        vec![
            inspect("toggle", Toggle, &[function(2)]).enabled(self.view != View::Prompt),
            inspect("watch", AskWatch, &[Key::ctrl(function(7))]),
            inspect("clear-all", ClearAll, &[]).enabled(true),
            Item::separator(),
            inspect("memory", AskMemory, &[Key::ctrl('g')]),
            inspect("change", Choose, &[]).enabled(has_value),
            inspect("back-to-write", BackToWrite, &[Key::ctrl('w')])
                .enabled(matches!(target, Some(Target::Datum(_) | Target::Cell(_)))),
            Item::separator(),
            item("empty-machine", Command::EmptyMachine, &[]),
        ]
    }

    fn view_menu(&self) -> Vec<Item> {
        let show = |name, view, key| {
            item(name, Command::Show(view), &[Key::alt(key)]).checked(self.view == view)
        };
        vec![
            show("editor", View::Editor, '1'),
            show("panes", View::Panes, '2'),
            show("prompt", View::Prompt, '3').key(Key::ctrl('d')),
            Item::separator(),
            item(
                "whole-screen",
                Command::WholeScreen,
                &[Key::alt(function(5)), function(5)],
            ),
            item("xray", Command::Inspect(Inspection::XRay), &[HOST_KEY])
                .enabled(self.view != View::Editor),
            item(
                "disassembly",
                Command::Inspect(Inspection::Disassembly),
                &[],
            )
            .checked(self.panes.code.prefers_disassembly)
            .enabled(self.view == View::Panes),
        ]
    }

    pub(super) fn all_menus(&self) -> Vec<Menu> {
        let sample = |(n, sample): (usize, &Sample)| {
            Item::new(
                msg!(sample.name),
                Command::File(FileCommand::Switch(Other::Sample(n))),
            )
        };
        let menus = [
            ("file", self.file_menu()),
            ("edit", self.edit_menu()),
            ("view", self.view_menu()),
            ("run", self.run_menu()),
            ("debug", self.debug_menu()),
            ("samples", SAMPLES.iter().enumerate().map(sample).collect()),
        ];
        // A running program gets the keys.
        let is_free = !self.debugger.is_running();
        let offer = |item: Item| Item {
            enabled: item.enabled && is_free,
            ..item
        };
        menus
            .map(|(name, items)| {
                Menu::new(
                    msg!(format!("workbench-menu-{name}")),
                    items.into_iter().map(offer),
                )
            })
            .into()
    }

    pub(super) fn status_keys(&self) -> Vec<Item> {
        let go = |name, how, number| brief(name, Command::Move(how), function(number));
        let show = |name, view, key: Key| brief(name, Command::Show(view), key);
        let (screen, esc) = (
            brief("screen", Command::WholeScreen, function(5)),
            Key::from(Code::Esc),
        );
        let toggle = brief("toggle", Command::Inspect(Inspection::Toggle), function(2));
        let leave = brief("leave", Command::File(FileCommand::Leave), esc);
        if self.debugger.is_running() {
            let pause = brief("pause", Command::Pause, HOST_KEY).key(Code::Pause);
            let reset = brief("reset", Command::Reset, Key::ctrl(function(2)));
            return vec![
                pause,
                brief("screen", Command::WholeScreen, Key::alt(function(5))),
                reset,
            ];
        }
        match self.view {
            _ if self.whole_screen.is_some() => Vec::new(),
            _ if self.assembling.is_busy() => vec![Item::hint("Esc", msg!("workbench-key-stop"))],
            View::Editor if self.problems.is_some() => [
                brief("hide", Command::Edit(EditCommand::HideProblems), esc),
                brief(
                    "next-problem",
                    Command::Edit(EditCommand::Problem(1)),
                    Key::ctrl('e'),
                ),
                go("run", Move::Run, 9),
            ]
            .into_iter()
            .chain(self.open_included())
            .collect(),
            View::Editor => vec![
                leave,
                brief(
                    "save",
                    Command::File(FileCommand::Save(Saving::default())),
                    Key::ctrl('s'),
                ),
                toggle,
                go("debug", Move::Into, 7),
                go("run", Move::Run, 9),
            ],
            View::Panes => vec![
                if self.is_on_binary() {
                    leave
                } else {
                    show("edit", View::Editor, esc)
                },
                toggle,
                screen,
                go("back", Move::Back, 6),
                go("into", Move::Into, 7),
                go("over", Move::Over, 8),
                go("run", Move::Run, 9),
            ],
            View::Prompt => vec![
                show("panes", View::Panes, esc).enabled(!self.prompt.is_busy()),
                show("edit", View::Editor, Key::alt('1')),
                screen,
                go("back", Move::Back, 6),
                Item::hint("?", msg!("workbench-key-commands")),
            ],
        }
    }
}
