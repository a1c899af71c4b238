//! What a player can ask for.

use std::path::PathBuf;

use super::looks::{Style, Surface};
use super::remote::Hosting;
use crate::games::gomoku::engine::Strength;
use crate::games::gomoku::net::{Address, Code, Wish};
use crate::games::gomoku::setup::{Level, Lineup, Setup};

#[doc(hidden)]
#[derive(Clone)]
pub enum Command {
    Place,
    Undo,
    Redo,
    Hint,
    MoveNow,
    Pause,
    Resign,
    /// Changes the pace of a watched game by a step.
    Pace(i32),
    Ask(Question),
    /// Starts a game, once any that it would replace is given up.
    Start(Setup),
    Replace(Setup),
    /// Goes to a level's own saved game.
    Switch(Level),
    Reseat(Lineup, Strength),
    /// Counts a win under this name.
    Sign(String),
    Rename(String),
    Zoom,
    Scroll(i32, i32),
    Threats(bool),
    Surface(Surface),
    Style(Style),
    Honours,
    /// Opens or closes the analysis.
    Analyse,
    /// Shows the line of the analysis's move of this rank, from 0.
    Candidate(usize),
    Deepen,
    Review,
    /// Shows the position after so many moves.
    Show(usize),
    Numbers,
    PlayOn,
    BackToOrigin,
    Open(PathBuf),
    OpenGame(usize),
    Save(PathBuf),
    Host(Hosting),
    Join(Address, Code, String),
    Request(Wish),
    Answer(bool),
    Disconnect,
}

/// The dialogs.
#[derive(Clone)]
pub enum Question {
    NewGame,
    /// The rest of a custom game's terms.
    Custom(Setup),
    Players,
    Name,
    Resign,
    Open,
    Save,
    Games,
    Comment,
    Host,
    /// Whether to resume the hosted game or to replace it, if there is one.
    Rehost(Hosting),
    Join,
}
