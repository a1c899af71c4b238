//! New, Open and Save.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::commands::{Command, FileCommand, Other, Saving};
use super::{Launch, View, Workbench};
use crate::msg;
use crate::store::{self, Store};
use crate::text::Message;
use crate::ui::{Context, Dialog, FilePicker};
use crate::workbench::debugger::Debugger;
use crate::workbench::editor::{Document, Format, Refusal, drafted_sources};
use crate::workbench::run::is_binary;
use crate::workbench::samples::SAMPLES;

const UNTITLED: &str = "noname.asm";

/// The source that was last in the editor: a whole path, or the name of one that has no file.
#[derive(Serialize, Deserialize)]
struct Last(String);

impl Last {
    const NAME: &str = "workbench/last";
}

impl store::Document for Last {}

/// The source that was last in the editor, or else a new one.
pub fn last_document(store: &Store) -> Document {
    let Last(name) = store.load(Last::NAME).unwrap_or(Last(UNTITLED.into()));
    document_named(name.as_ref(), store)
}

/// The source with a whole path, or with a name but no file.
fn document_named(path: &Path, store: &Store) -> Document {
    let sample = SAMPLES.iter().find(|sample| path == sample.file);
    match path.is_absolute().then(|| Document::open(path, store)) {
        Some(Ok(document)) => document,
        // Its draft may be all that is left of it.
        Some(Err(_)) => Some(Document::unsaved(path, "", store))
            .filter(Document::is_modified)
            .unwrap_or_else(|| Document::unsaved(UNTITLED.as_ref(), "", store)),
        None => Document::unsaved(path, sample.map_or("", |sample| sample.source), store),
    }
}

fn file(command: FileCommand) -> Command {
    Command::File(command)
}

impl Workbench {
    pub(super) fn run_file(&mut self, command: FileCommand, context: &mut Context) {
        let name = self.document.name();
        match command {
            FileCommand::Open => context.open(FilePicker::open(
                msg!("workbench-open-title"),
                &["asm", "inc", "com", "exe"],
                |path| file(FileCommand::Switch(Other::File(path))),
            )),
            FileCommand::Switch(other) if self.document.is_modified() => context.open(
                Dialog::new(msg!("workbench-unsaved-title"))
                    .text(msg!("workbench-unsaved", file = name))
                    .button(
                        msg!("workbench-save"),
                        file(FileCommand::Save(Saving {
                            then: Some(other.clone()),
                            ..Saving::default()
                        })),
                    )
                    .button(msg!("workbench-discard"), file(FileCommand::Discard(other)))
                    .cancel(msg!("ui-cancel")),
            ),
            FileCommand::Discard(other) => {
                self.document.discard_changes(&context.store);
                self.switch(other, context);
            }
            FileCommand::Switch(other) => self.switch(other, context),
            FileCommand::Save(saving) if saving.to.is_some() || self.document.is_on_disk() => {
                self.save(saving, context)
            }
            FileCommand::Save(saving) | FileCommand::SaveAs(saving) => {
                context.open(FilePicker::save(
                    msg!("workbench-save-title"),
                    &["asm", "inc"],
                    &name,
                    move |path: PathBuf| {
                        file(FileCommand::Save(Saving {
                            to: Some(path),
                            ..saving.clone()
                        }))
                    },
                ))
            }
            FileCommand::AskReload if self.document.is_modified() => {
                context.open(self.conflict("workbench-reload-unsaved", Saving::default()));
            }
            FileCommand::AskReload | FileCommand::Reload => {
                if let Err(problem) = self.document.reload() {
                    context.alert(problem);
                }
                self.view = View::Editor;
            }
            FileCommand::Leave => {
                if self.document.is_modified() {
                    context.notify(msg!("workbench-left-unsaved", file = name));
                }
                context.close();
            }
        }
    }

    /// Asks what to do with two versions of the source.
    fn conflict(&self, id: &'static str, saving: Saving) -> Dialog {
        Dialog::new(msg!("workbench-unsaved-title"))
            .text(msg!(id, file = self.document.name()))
            .button(msg!("workbench-save-as"), file(FileCommand::SaveAs(saving)))
            .button(msg!("workbench-reload"), file(FileCommand::Reload))
            .cancel(msg!("ui-cancel"))
    }

    fn save(&mut self, saving: Saving, context: &mut Context) {
        let format = saving.format.unwrap_or(self.document.format());
        match self
            .document
            .save(saving.to.as_deref(), format, &context.store)
        {
            Ok(()) => {
                self.remember(context);
                context.notify(msg!("workbench-saved", file = self.document.name()));
                saving
                    .then
                    .into_iter()
                    .for_each(|other| self.switch(other, context));
            }
            Err(Refusal::ChangedOutside) => {
                context.open(self.conflict("workbench-conflict", saving))
            }
            Err(Refusal::Garbled) => context.open(
                Dialog::new(msg!("workbench-save-title"))
                    .text(msg!("workbench-garbled", encoding = format.name()))
                    .button(msg!("workbench-save-as"), file(FileCommand::SaveAs(saving)))
                    .cancel(msg!("ui-cancel")),
            ),
            Err(Refusal::Lacks(character)) => context.open(
                Dialog::new(msg!("workbench-save-title"))
                    .text(msg!(
                        "workbench-lacks",
                        encoding = format.name(),
                        character = character
                    ))
                    .button(
                        msg!("workbench-as-utf8"),
                        file(FileCommand::Save(Saving {
                            format: Some(Format::UTF_8),
                            ..saving
                        })),
                    )
                    .cancel(msg!("ui-cancel")),
            ),
            Err(Refusal::Failed(problem)) => context.alert(problem),
        }
    }

    fn remember(&self, context: &Context) {
        context.store.save(
            Last::NAME,
            &Last(self.document.path().to_string_lossy().into()),
        );
    }

    fn switch(&mut self, other: Other, context: &mut Context) {
        self.launch = Launch::default();
        let store = &context.store;
        let document = match other {
            Other::New => Ok(document_named(UNTITLED.as_ref(), store)),
            Other::Sample(n) => Ok(document_named(SAMPLES[n].file.as_ref(), store)),
            Other::Drafted(path) => Ok(document_named(&path, store)),
            Other::Included(path, line) => Document::open(&path, store).map(|mut document| {
                let buffer = &mut document.buffer;
                buffer.move_to(buffer.span(line).start, false);
                document
            }),
            Other::File(path) => {
                return self
                    .open(&path, context)
                    .unwrap_or_else(|problem| context.alert(problem));
            }
        };
        match document {
            Ok(document) => self.edit(document, context),
            Err(problem) => context.alert(problem),
        }
    }

    /// Puts a source in the editor, or a binary in the debugger.
    pub(super) fn open(&mut self, path: &Path, context: &mut Context) -> Result<(), Message> {
        if is_binary(path) {
            self.load_binary(path, context)?;
            self.view = View::Panes;
        } else {
            self.edit(Document::open(path, &context.store)?, context);
        }
        Ok(())
    }

    fn edit(&mut self, document: Document, context: &mut Context) {
        (self.document, self.editor, self.problems) = (document, Default::default(), None);
        self.take_up(Debugger::empty(context.date()), Vec::new());
        (self.view, self.drafted) = (View::Editor, drafted_sources(&context.store));
        if self.document.is_on_disk() {
            context.folder = self.folder().into();
        }
        self.remember(context);
        self.tell_of_draft(context);
    }

    pub(super) fn tell_of_draft(&self, context: &mut Context) {
        if self.document.is_modified() {
            context.notify(msg!("workbench-draft", file = self.document.name()));
        }
    }
}
