//! Opening and saving scripts, glyphs and drawings.

use std::path::Path;

use super::{Command, Studio, Tab};
use crate::bios::{Bios, script};
use crate::lab::bench::Bench;
use crate::lab::export::{Export, save};
use crate::lab::glyph_file;
use crate::lab::sentence::explain_step;
use crate::msg;
use crate::text::Message;
use crate::ui::{Context, FilePicker};

/// What a file holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum File {
    Script,
    Glyphs,
    Drawing,
}

impl File {
    /// The kind that F2 and F3 mean on a tab.
    pub fn of(tab: Tab) -> Self {
        match tab {
            Tab::Glyph => Self::Glyphs,
            Tab::Pad => Self::Drawing,
            _ => Self::Script,
        }
    }

    /// Its name in the catalogues, and its extensions.
    fn names(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Script => ("calls", &["txt", "int10", "bios"]),
            Self::Glyphs => ("glyphs", &["glyphs"]),
            Self::Drawing => ("drawing", &["bin"]),
        }
    }

    /// The words for `open` or `save`, in a menu and over the file picker.
    pub fn label(self, deed: &str) -> Message {
        msg!(format!("lab-{deed}-{}", self.names().0))
    }

    fn title(self, deed: &str, context: &Context) -> Message {
        crate::ui::Label::new(context.lang(), &self.label(deed))
            .bare()
            .trim_end_matches('.')
            .into()
    }

    pub fn ask_to_open(self, context: &mut Context) {
        context.open(FilePicker::open(
            self.title("open", context),
            self.names().1,
            move |path| Command::Open(self, path),
        ));
    }

    pub fn ask_to_save(self, context: &mut Context) {
        let (name, extensions) = self.names();
        if self == Self::Drawing {
            return context.send(Command::Export(Export::Begin));
        }
        let name = format!("{name}.{}", extensions[0]);
        context.open(FilePicker::save(
            self.title("save", context),
            extensions,
            &name,
            move |path| Command::Save(self, path),
        ));
    }
}

impl Studio {
    /// Puts a script on the student's own bench, in place of what is there.
    pub fn open_script(&mut self, path: &Path) -> Result<(), Message> {
        let played = script::play_file(path, &mut Bios::default())?;
        if played.len() > Bench::MOST_STEPS {
            return Err(msg!(
                "lab-script-too-long",
                file = path,
                most = Bench::MOST_STEPS
            ));
        }
        self.desk.leave_lesson();
        self.desk
            .own
            .replace(played.into_iter().map(|(step, _)| step).collect());
        self.desk.tab = Tab::Calls;
        Ok(())
    }

    pub(super) fn open_file(&mut self, file: File, path: &Path) -> Result<(), Message> {
        match file {
            File::Script => self.open_script(path)?,
            File::Glyphs => {
                let glyphs = glyph_file::read(path, self.desk.character)?;
                self.desk.character = glyphs[0].0;
                for (slot, rows) in glyphs {
                    self.desk.bench_mut().call(glyph_file::load(slot, rows));
                }
            }
            File::Drawing => {
                self.desk.drawing.end_stroke();
                self.desk.drawing.open(path)?;
            }
        }
        Ok(())
    }

    pub(super) fn save_file(&self, file: File, path: &Path, context: &mut Context) {
        let text = if file == File::Glyphs {
            glyph_file::write(self.desk.adapter(), self.desk.character)
        } else {
            script::write(self.desk.bench().steps(), |step| {
                context.lang().tr(&explain_step(step))
            })
        };
        save(path, text.as_bytes(), msg!("lab-saved"), context);
    }
}
