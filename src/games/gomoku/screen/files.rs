//! Opening and saving records.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Gomoku;
use super::commands::Command;
use crate::games::gomoku::game::Match;
use crate::games::gomoku::record::{self, Format, Record};
use crate::games::gomoku::rules::Stone;
use crate::games::gomoku::setup::{Lineup, Setup};
use crate::games::gomoku::words;
use crate::input::{Code, Event};
use crate::msg;
use crate::store::{Document, fingerprint, write_atomically};
use crate::text::{Message, file_error};
use crate::ui::{Align, Canvas, Context, Global, Item, Kind, List, ListEvent, Rect, Screen};

pub const EXTENSIONS: &[&str] = &["sgf", "psq"];

/// The games of an open file.
pub struct Collection {
    path: PathBuf,
    /// The name of its bookmark, with which its games' saves begin.
    name: String,
    games: Vec<Result<Record, Message>>,
    /// Always a sound game.
    current: usize,
}

/// The game of a file that was last looked at.
#[derive(Serialize, Deserialize)]
struct Bookmark {
    game: usize,
}

impl Document for Bookmark {}

impl Collection {
    pub fn open(path: &Path, context: &Context) -> Result<Collection, Message> {
        let games = record::open(path)?;
        let whole_path = path.canonicalize().unwrap_or_else(|_| path.into());
        let name = format!(
            "gomoku/records/{}",
            fingerprint(whole_path.as_os_str().as_encoded_bytes())
        );
        let marked = context.store.load(&name).map(|Bookmark { game }| game);
        let sound = |&index: &usize| games.get(index).is_some_and(Result::is_ok);
        let current = marked
            .into_iter()
            .chain(0..games.len())
            .find(sound)
            .unwrap_or_default();
        Ok(Collection {
            path: path.into(),
            name,
            games,
            current,
        })
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    /// Which game this is, where the file has several.
    pub fn place(&self) -> Option<Message> {
        (self.len() > 1).then(|| {
            msg!(
                "gomoku-game-of",
                number = self.current + 1,
                count = self.len()
            )
        })
    }

    /// The current game as it was left, or else in review at its end. The computer is as in `terms`.
    pub fn game(&self, terms: &Setup, context: &mut Context) -> Match {
        let record = self.games[self.current].clone().unwrap_or_default();
        // A file that has changed since is another record.
        let slot = format!(
            "{}-{}",
            self.name,
            fingerprint(&serde_json::to_vec(&record).unwrap_or_default())
        );
        Match::resume(&context.store, &slot).unwrap_or_else(|| {
            let (size, rule) = (record.board.size(), record.board.rule());
            let seats = Lineup::Two.seats(&record.names);
            let setup = Setup {
                level: None,
                size,
                rule,
                think_ms: terms.thinking_ms(),
                seats,
                ..terms.clone()
            };
            in_review(&slot, setup, record, context)
        })
    }
}

fn in_review(slot: &str, setup: Setup, record: Record, context: &mut Context) -> Match {
    let mut game = Match::begin(&context.store, slot, setup, context.rng.u32(..), &record);
    game.session.note(|notes| {
        (notes.counts, notes.reviewing) = (false, Some(record.board.moves().len()));
        notes.origin = Some(record);
    });
    game
}

impl Gomoku {
    pub(super) fn open_file(&mut self, path: &Path, context: &mut Context) {
        match Collection::open(path, context) {
            Ok(collection) => self.show_collection(collection, context),
            Err(fault) => context.alert(fault),
        }
    }

    pub(super) fn open_game(&mut self, index: usize, context: &mut Context) {
        let Some(file) = &self.collection else { return };
        if let Err(cause) = &file.games[index] {
            return context.alert(msg!(
                "file-error",
                file = file.path.as_path(),
                cause = cause
            ));
        }
        if let Some(mut file) = self.collection.take() {
            file.current = index;
            context.store.save(&file.name, &Bookmark { game: index });
            self.show_collection(file, context);
        }
    }

    fn show_collection(&mut self, collection: Collection, context: &mut Context) {
        self.game.session.save();
        self.remote = None;
        self.load(collection.game(&self.preferences.setup, context));
        self.collection = Some(collection);
        self.look_at_last_move();
    }

    pub(super) fn back_to_origin(&mut self, context: &mut Context) {
        if let Some(origin) = self.game.notes().origin.clone() {
            self.load(in_review(
                self.game.slot(),
                self.game.setup().clone(),
                origin,
                context,
            ));
        }
    }

    /// The game as a record, with its players' names in the player's language.
    fn export(&self, context: &Context) -> Record {
        let comments = (0..=self.game.board().moves().len())
            .filter_map(|at| Some((at, self.game.comment(at)?.clone())));
        self.game
            .untouched_origin()
            .filter(|_| self.collection.is_some())
            .cloned()
            .unwrap_or_else(|| Record {
                names: [Stone::Black, Stone::White]
                    .map(|side| context.lang().tr(&self.player_name(side))),
                date: context.date().date().to_string(),
                comments: comments.collect(),
                ..self.game.record().clone()
            })
    }

    pub(super) fn save_file(&self, path: &Path, context: &mut Context) {
        let Some(format) = Format::of(path) else {
            return context.alert(msg!("gomoku-save-extension", file = path));
        };
        match write_atomically(path, self.export(context).write(format).as_bytes()) {
            Ok(()) => context.notify(msg!("gomoku-saved", file = path)),
            Err(error) => context.alert(file_error(path, &error)),
        }
    }
}

/// A dialog that lists the games of a file.
pub struct GameList {
    /// The players, and how it ended or what is wrong with it.
    rows: Vec<(String, Message)>,
    list: List,
}

impl GameList {
    pub fn new(file: &Collection) -> GameList {
        let row = |game: &Result<Record, Message>| match game {
            Ok(game) => {
                let result = match game.winner() {
                    Some(winner) => ["1-0", "0-1"][winner as usize],
                    None if game.is_over() => "½-½",
                    None => "   ",
                };
                let moves = format!("{:>3}", game.board.moves().len());
                (
                    game.names.join(" - "),
                    msg!(
                        "gomoku-game-row",
                        result = result,
                        moves = moves,
                        date = words::one_line(&game.date)
                    ),
                )
            }
            Err(cause) => (String::new(), cause.clone()),
        };
        GameList {
            rows: file.games.iter().map(row).collect(),
            list: List::new(file.current),
        }
    }
}

impl Screen for GameList {
    type Command = ();

    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Context) {
        let height = self.rows.len().clamp(4, 13) as i32;
        let inside = canvas
            .window(
                Rect::DESKTOP.centred(72, height + 6),
                msg!("gomoku-games-title"),
            )
            .inset(1, 1);
        let colours = [canvas.theme.field, canvas.theme.field_focused];
        self.list.draw(
            canvas,
            inside.split_top(height).0,
            self.rows.len(),
            colours,
            |canvas, area, n, attribute| {
                let (players, rest) = &self.rows[n];
                let (left, right) = area.split_left(if players.is_empty() { 6 } else { 32 });
                canvas.line(
                    left.split_left(left.width - 1).0,
                    Align::Left,
                    format!("{:>5} {players}", n + 1).trim_end(),
                    attribute,
                );
                canvas.line(right, Align::Left, canvas.lang.tr(rest), attribute);
            },
        );
        canvas.button(
            inside.row(height + 1).centred(12, 1),
            msg!("ui-open"),
            true,
            (),
        );
    }

    fn status(&self, _: &Context) -> Vec<Item> {
        vec![
            Item::new(msg!("ui-open"), ()).key(Code::Enter),
            Item::new(msg!("ui-key-cancel"), Global::Leave).key(Code::Esc),
        ]
    }

    fn run(&mut self, (): (), context: &mut Context) {
        context.close_with(Command::OpenGame(self.list.selected()));
    }

    fn input(&mut self, event: Event, context: &mut Context) {
        if let Some(ListEvent::Chosen(_)) = self.list.input(event) {
            self.run((), context);
        }
    }
}
