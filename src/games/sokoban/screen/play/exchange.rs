//! Levels and moves, in and out through the clipboard and files.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Command, Play};
use crate::games::Game;
use crate::games::sokoban::formats::{
    Collection, MAX_FILE_BYTES, read_moves, solution, write_level,
};
use crate::games::sokoban::rules::{Level, Position, Step, lurd};
use crate::games::sokoban::saves::{Best, Help, Records, Shelf};
use crate::games::sokoban::screen::Go;
use crate::games::sokoban::screen::loading::Task;
use crate::msg;
use crate::store::{Store, write_atomically};
use crate::text::{Message, decode, file_error, read_file};
use crate::ui::{Context, FilePicker};

const SAVED_TYPES: &[&str] = &["sok", "xsb", "txt"];
const MOVES_TYPES: &[&str] = &["sok", "xsb", "txt", "lurd", "sol"];

#[derive(Clone)]
pub enum Exchange {
    CopyLevel,
    CopyMoves,
    Paste,
    AskToSaveLevel,
    SaveLevel(PathBuf),
    AskToSaveAll,
    SaveAll(PathBuf),
    AskToLoadMoves,
    LoadMoves(PathBuf),
    /// What was found in a file, or else on the clipboard.
    Take(Option<PathBuf>, Result<Found, Message>),
    Saved(PathBuf),
    Failed(Message),
}

/// What a text holds for the level in play.
#[derive(Clone)]
pub enum Found {
    Levels(Shelf),
    /// Moves that stood under the level's board, and so begin at its start.
    ListedMoves(String),
    BareMoves(String),
}

impl Play {
    pub(super) fn exchange(
        &mut self,
        exchange: Exchange,
        context: &mut Context,
    ) -> Result<(), Message> {
        let title = self.level_title(context.lang());
        let command = |with: fn(PathBuf) -> Exchange| move |path| Command::Exchange(with(path));
        match exchange {
            Exchange::CopyLevel => {
                context.copy(write_level(title, self.level().board(), &[]));
                context.notify(msg!("sokoban-copied-level"));
            }
            Exchange::CopyMoves => {
                context.copy(lurd(self.session.moves()));
                context.notify(msg!("sokoban-copied-moves"));
            }
            Exchange::Paste => {
                let text = context.paste().unwrap_or_default();
                let level = self.level().clone();
                let store = self.place.is_some().then(|| context.store.clone());
                let task = Task::ReadText(text.len());
                let work = move |cancelled: &AtomicBool| {
                    Ok(Exchange::Take(None, paste(text, &level, store, cancelled)))
                };
                task.run(context, work, outcome);
            }
            Exchange::AskToSaveLevel => {
                let name = format!("{}.sok", if title.is_empty() { "level" } else { title });
                context.open(FilePicker::save(
                    msg!("sokoban-save-level-title"),
                    SAVED_TYPES,
                    &name,
                    command(Exchange::SaveLevel),
                ));
            }
            Exchange::AskToSaveAll => {
                let title = msg!("sokoban-save-all-title");
                context.open(FilePicker::save(
                    title,
                    SAVED_TYPES,
                    "solutions.sok",
                    command(Exchange::SaveAll),
                ));
            }
            Exchange::AskToLoadMoves => {
                context.open(FilePicker::open(
                    msg!("sokoban-load-moves-title"),
                    MOVES_TYPES,
                    command(Exchange::LoadMoves),
                ));
            }
            Exchange::SaveLevel(path) => {
                let game = (!self.is_won()).then(|| ("Saved game", self.session.moves().to_vec()));
                let lists: Vec<_> = game
                    .into_iter()
                    .chain(solutions(self.best.clone()))
                    .collect();
                let text = write_level(title, self.level().board(), &lists);
                context.send(outcome(save(path, &text)));
            }
            Exchange::SaveAll(path) => self.save_all(path, context),
            Exchange::LoadMoves(path) => {
                let (level, file) = (self.level().clone(), path.clone());
                let work = move |_: &AtomicBool| {
                    let text = decode(&read_file(&file, MAX_FILE_BYTES)?).text;
                    let found = match Collection::read(&text) {
                        Ok(collection) => moves_in(&collection, &level),
                        Err(_) => Ok(Found::BareMoves(text)),
                    };
                    Ok(Exchange::Take(Some(file), found))
                };
                Task::ReadFile(Some(&path)).run(context, work, outcome);
            }
            Exchange::Take(file, found) => {
                let taken = found.and_then(|found| self.take_in(found, context));
                taken.map_err(|cause| match file {
                    Some(file) => msg!("file-error", file = file.as_path(), cause = cause),
                    None => msg!("sokoban-cannot-paste", cause = cause),
                })?;
            }
            Exchange::Saved(path) => {
                context.notify(msg!("sokoban-saved-file", file = path.as_path()));
            }
            Exchange::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn save_all(&self, path: PathBuf, context: &mut Context) {
        let Some((shelf, _)) = &self.place else {
            return;
        };
        let (levels, store) = (shelf.clone(), context.store.clone());
        let work = move |cancelled: &AtomicBool| {
            let text = with_solutions(&levels, &Records::load(&store));
            go_on_unless(cancelled)?;
            save(path, &text)
        };
        Task::Write(shelf).run(context, work, outcome);
    }

    /// Opens levels. Plays moves from the start if they solve the level, else from here if they can be,
    /// else from the start.
    fn take_in(&mut self, found: Found, context: &mut Context) -> Result<(), Message> {
        let (text, is_bare) = match &found {
            Found::Levels(shelf) => {
                context.close_with(Go::Open(shelf.clone()));
                return Ok(());
            }
            Found::ListedMoves(text) => (text, false),
            Found::BareMoves(text) => (text, true),
        };
        let directions = read_moves(text)?;
        let from = |position: &Position| position.clone().follow(&directions);
        let goes_on =
            is_bare && !self.session.position().is_over() && solution(self.level(), text).is_none();
        let steps = match from(self.session.position()) {
            Ok(steps) if goes_on => steps,
            _ => {
                let steps = from(self.session.start())
                    .map_err(|index| msg!("sokoban-move-blocked", number = index + 1))?;
                self.restart();
                steps
            }
        };
        let is_these = |best: &Best| steps == best.by_moves || steps == best.by_pushes;
        if self.best_helped.as_ref().is_some_and(is_these) {
            self.note_help(Help::Taken);
        }
        self.make(steps, context);
        Ok(())
    }
}

fn outcome(result: Result<Exchange, Message>) -> Command {
    Command::Exchange(result.unwrap_or_else(Exchange::Failed))
}

/// Nobody waits for cancelled work, so its error is never shown.
fn go_on_unless(cancelled: &AtomicBool) -> Result<(), Message> {
    if cancelled.load(Ordering::Relaxed) {
        return Err(msg!("ui-cancel"));
    }
    Ok(())
}

/// Text with boards is a collection, unless it is just this level with moves for it. A map on trial
/// takes no collection, and so gives no store to keep one in.
fn paste(
    text: String,
    level: &Level,
    store: Option<Store>,
    cancelled: &AtomicBool,
) -> Result<Found, Message> {
    let Ok(collection) = Collection::read(&text) else {
        if read_moves(&text) == Err(msg!("sokoban-no-moves")) {
            return Err(msg!("sokoban-nothing-to-paste"));
        }
        return Ok(Found::BareMoves(text));
    };
    if collection.entries.len() == 1
        && let Ok(moves) = moves_in(&collection, level)
    {
        return Ok(moves);
    }
    let store = store.ok_or(msg!("sokoban-no-moves-for-level"))?;
    let shelf = Shelf::pasted(collection)?;
    go_on_unless(cancelled)?;
    shelf.keep_pasted(&store, text)?;
    Ok(Found::Levels(shelf))
}

/// The first list of moves that a collection has for a level.
fn moves_in(collection: &Collection, level: &Level) -> Result<Found, Message> {
    let key = level.key();
    let same = collection
        .entries
        .iter()
        .filter(|entry| entry.level().is_ok_and(|level| level.key() == key));
    let first = same.flat_map(|entry| &entry.move_lists).next();
    (first.cloned().map(Found::ListedMoves)).ok_or(msg!("sokoban-no-moves-for-level"))
}

fn with_solutions(shelf: &Shelf, records: &Records) -> String {
    let written = shelf.entries().iter().filter_map(|entry| {
        let best = entry.level().ok().and_then(|level| records.best(&level));
        let board = entry.board.as_ref().ok()?;
        Some(write_level(&entry.title, board, &solutions(best)))
    });
    written.collect::<Vec<_>>().join("\n")
}

fn solutions(best: Option<Best>) -> Vec<(&'static str, Vec<Step>)> {
    match best {
        None => Vec::new(),
        Some(best) if best.helped => vec![("Solution (with help)", best.by_pushes)],
        Some(best) if best.by_moves == best.by_pushes => vec![("Solution", best.by_moves)],
        Some(best) => vec![
            ("Solution/Moves", best.by_moves),
            ("Solution/Pushes", best.by_pushes),
        ],
    }
}

fn save(path: PathBuf, text: &str) -> Result<Exchange, Message> {
    write_atomically(&path, text.as_bytes()).map_err(|error| file_error(&path, &error))?;
    Ok(Exchange::Saved(path))
}
