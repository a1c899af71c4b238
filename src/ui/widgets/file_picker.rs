use std::fs;
use std::io::ErrorKind;
use std::panic::Location;
use std::path::{Path, PathBuf};

use super::{Dialog, List, ListEvent, TextField};
use crate::input::{Code, Event};
use crate::msg;
use crate::text::{Message, file_error};
use crate::ui::{Action, Align, Canvas, Context, Item, Kind, Rect, Screen, text_width};

const LONGEST_PATH: usize = 4096;

/// A dialog that asks for a file to open or save, by typing a path or walking through folders.
pub struct FilePicker {
    made_at: &'static Location<'static>,
    title: Message,
    /// In lower case, without the dot. None means any file.
    extensions: &'static [&'static str],
    saving: bool,
    command: Box<dyn Fn(PathBuf) -> Action>,
    /// `None` until the first tick has read the folder.
    entries: Option<Vec<Entry>>,
    list: List,
    name: TextField,
    /// Whether the field holds typed text, and not the name of the selected row.
    typed: bool,
    error: Option<Message>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    sort_key: String,
    name: PathBuf,
}

#[doc(hidden)]
#[derive(Clone)]
pub enum Command {
    Accept,
    Overwrite(PathBuf),
    Cancel,
}

impl FilePicker {
    /// Asks for a file that exists, listing those with these extensions. `command` makes the
    /// command for the screen that opened it.
    #[track_caller]
    pub fn open<C: Clone + 'static>(
        title: Message,
        extensions: &'static [&'static str],
        command: impl Fn(PathBuf) -> C + 'static,
    ) -> Self {
        Self {
            made_at: Location::caller(),
            title,
            extensions,
            saving: false,
            command: Box::new(move |path| Action::new(command(path))),
            entries: None,
            list: List::default(),
            name: TextField::new("", LONGEST_PATH),
            typed: false,
            error: None,
        }
    }

    /// Asks where to save, and before overwriting. A name with no extension gets the first one.
    #[track_caller]
    pub fn save<C: Clone + 'static>(
        title: Message,
        extensions: &'static [&'static str],
        suggestion: &str,
        command: impl Fn(PathBuf) -> C + 'static,
    ) -> Self {
        // The suggestion may be a title of the user's, which must not turn into a path.
        let name = suggestion.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let name = TextField::new(name.trim_start_matches(['.', '~']), LONGEST_PATH);
        Self {
            saving: true,
            name,
            typed: true,
            ..Self::open(title, extensions, command)
        }
    }

    fn enter(&mut self, folder: &Path, context: &mut Context) {
        match folder
            .canonicalize()
            .and_then(|folder| Ok((fs::read_dir(&folder)?, folder)))
        {
            Ok((listing, folder)) => {
                let parent = folder
                    .parent()
                    .filter(|up| context.may_pick(up))
                    .map(|_| Entry {
                        is_file: false,
                        sort_key: String::new(),
                        name: "..".into(),
                    });
                let mut entries: Vec<Entry> = listing
                    .flatten()
                    .filter_map(|found| self.entry(&found))
                    .chain(parent)
                    .collect();
                entries.sort();
                (self.entries, self.list, self.error) = (Some(entries), List::default(), None);
                context.folder = folder;
            }
            Err(error) => self.error = Some(file_error(folder, &error)),
        }
    }

    fn entry(&self, found: &fs::DirEntry) -> Option<Entry> {
        let sort_key = found.file_name().to_string_lossy().to_lowercase();
        let is_file = !found.path().is_dir();
        let extension = sort_key
            .rsplit_once('.')
            .map_or("", |(_, extension)| extension);
        let wanted = !is_file || self.extensions.is_empty() || self.extensions.contains(&extension);
        (wanted && !sort_key.starts_with('.')).then(|| Entry {
            is_file,
            sort_key,
            name: found.file_name().into(),
        })
    }

    fn selected(&self) -> Option<&Entry> {
        self.entries.as_ref()?.get(self.list.selected())
    }

    fn accept(&mut self, context: &mut Context) {
        let text = self.name.text();
        let typed = Path::new(text.trim().trim_matches('"'));
        let name = match (self.typed && !text.is_empty(), self.selected()) {
            (true, _) => typed
                .strip_prefix("~")
                .ok()
                .zip(dirs::home_dir())
                .map_or(typed.into(), |(rest, home)| home.join(rest)),
            (false, Some(entry)) => entry.name.clone(),
            (false, None) => return,
        };
        let mut path = context.folder.join(name);
        let is_folder = path.is_dir();
        if let (false, true, None, Some(extension)) = (
            is_folder,
            self.saving,
            path.extension(),
            self.extensions.first(),
        ) {
            path.set_extension(extension);
        }
        if !context.may_pick(&path) {
            self.error = Some(file_error(typed, &ErrorKind::PermissionDenied.into()));
            return;
        }
        if is_folder {
            if self.typed {
                self.name = TextField::new("", LONGEST_PATH);
            }
            // A name to save under that is still in the field is what Enter means next.
            self.typed = self.saving;
            return self.enter(&path, context);
        }
        match (self.saving, path.metadata()) {
            (true, Ok(_)) => context.open(
                Dialog::new(self.title.clone())
                    .text(msg!("ui-overwrite", file = path.as_path()))
                    .cancel(msg!("ui-no"))
                    .button(msg!("ui-yes"), Command::Overwrite(path)),
            ),
            (false, Err(error)) => self.error = Some(file_error(typed, &error)),
            _ => context.close_with((self.command)(path)),
        }
    }
}

impl Screen for FilePicker {
    type Command = Command;

    fn identity(&self) -> String {
        self.made_at.to_string()
    }

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn tick(&mut self, context: &mut Context) {
        if self.entries.is_none() {
            self.entries = Some(Vec::new());
            self.enter(&context.folder.clone(), context);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        let inside = canvas
            .window(Rect::DESKTOP.centred(68, 21), &self.title)
            .inset(2, 1);
        let (left, right) = inside.split_left(inside.width - 14);
        let (label, field) = left.row(0).split_left(8);
        canvas.line(label, Align::Left, msg!("ui-file-name"), theme.dialog);
        self.name.draw(canvas, field, true);

        let entries = self.entries.as_deref().unwrap_or_default();
        let list_area = Rect::new(left.x, left.y + 2, left.width, 13);
        self.list.draw(
            canvas,
            list_area,
            entries.len(),
            [theme.field, theme.field_focused],
            |canvas, row, n, attribute| {
                let (name, kind) = row.split_left(row.width - 9);
                canvas.line(name, Align::Left, entries[n].name.as_path(), attribute);
                if !entries[n].is_file {
                    canvas.line(kind, Align::Right, msg!("ui-folder"), attribute);
                }
            },
        );

        // The end of a long path says more than its start.
        let folder = context.folder.to_string_lossy();
        let tail = folder
            .char_indices()
            .map(|(n, _)| &folder[n..])
            .find(|tail| text_width(tail) <= inside.width);
        canvas.line(
            inside.row(15),
            Align::Left,
            tail.unwrap_or_default(),
            theme.dialog,
        );
        let patterns: Vec<String> = self
            .extensions
            .iter()
            .map(|extension| format!("*.{extension}"))
            .collect();
        match &self.error {
            Some(error) => canvas.line(inside.row(16), Align::Left, error, theme.dialog_hot),
            None => canvas.line(
                inside.row(16),
                Align::Left,
                patterns.join(" "),
                theme.dialog_dim,
            ),
        };
        let button = Rect::new(right.x + 2, right.y, 11, 1);
        canvas.button(
            button,
            if self.saving {
                msg!("ui-save")
            } else {
                msg!("ui-open")
            },
            true,
            Command::Accept,
        );
        canvas.button(button.row(2), msg!("ui-cancel"), false, Command::Cancel);
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::new(msg!("ui-key-confirm"), Command::Accept).key(Code::Enter),
            Item::new(msg!("ui-key-cancel"), Command::Cancel).key(Code::Esc),
            Item::hint("↑↓", msg!("ui-key-choose")),
        ]
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Accept => self.accept(context),
            Command::Overwrite(path) => context.close_with((self.command)(path)),
            Command::Cancel => context.close(),
        }
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        let list_key =
            matches!(event, Event::Key(key) if matches!(key.code, Code::Home | Code::End));
        if (self.typed || !list_key) && self.name.input(event, context) {
            self.typed = true;
        } else if let Some(change @ (ListEvent::Selected(_) | ListEvent::Chosen(_))) =
            self.list.input(event)
        {
            self.typed = false;
            if let Some(file) = self.selected().filter(|entry| entry.is_file) {
                self.name = TextField::new(&file.name.to_string_lossy(), LONGEST_PATH);
            }
            if matches!(change, ListEvent::Chosen(_)) {
                self.accept(context);
            }
        }
    }
}
