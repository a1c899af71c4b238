//! Writes levels in the standard text format.
//!
//! A change to a collection touches only the lines of one level. Whatever else the file holds, readable or
//! not, stays.

use std::ops::Range;

use super::Entry;
use super::notes::property;
use crate::games::sokoban::rules::{Board, Score, Step, lurd};
use crate::text;

/// The width at which other programs wrap solutions.
const MOVES_PER_LINE: usize = 70;

/// The rows of a board, one a line.
pub fn write_board(board: &Board) -> String {
    let line = |row: String| {
        if row.is_empty() {
            "-\n".to_owned()
        } else {
            row + "\n"
        }
    };
    board.trimmed().rows().into_iter().map(line).collect()
}

/// A board with its title, and under it lists of moves, each with its heading such as `Solution`.
pub fn write_level(title: &str, board: &Board, move_lists: &[(&str, Vec<Step>)]) -> String {
    let mut text = write_board(board) + &title_line(title);
    for (heading, steps) in move_lists.iter().filter(|(_, steps)| !steps.is_empty()) {
        let Score { moves, pushes } = Score::of(steps);
        text += &format!("\n{heading} {moves}/{pushes}\n");
        text.extend(steps.chunks(MOVES_PER_LINE).map(|steps| lurd(steps) + "\n"));
    }
    text
}

/// A title stays one line behind its key, so that it can never pass for a board.
fn title_line(title: &str) -> String {
    format!("Title: {}\n", title.replace(char::is_control, " ").trim())
}

/// A collection's text with one more level at its end.
pub fn append_level(text: &str, title: &str, board: &Board) -> String {
    let separator = if text.trim().is_empty() { "" } else { "\n\n" };
    format!(
        "{}{separator}{}",
        text.trim_end(),
        write_level(title, board, &[])
    )
}

/// A collection's text with another board for one of its entries.
pub fn replace_board(text: &str, entry: &Entry, board: &Board) -> String {
    splice(text, entry.lines.clone(), &write_board(board))
}

/// A collection's text with another title for one of its entries.
pub fn rename_level(text: &str, entry: &Entry, title: &str) -> String {
    let is_property = |&line: &usize| {
        text::lines(text)
            .nth(line)
            .is_some_and(|line| property(line, "Title").is_some())
    };
    let old = entry
        .title_line
        .filter(is_property)
        .map(|line| line..line + 1);
    splice(
        text,
        old.unwrap_or(entry.lines.end..entry.lines.end),
        &title_line(title),
    )
}

/// A collection's text without one of its entries: the board, its title, and the notes that touch it.
pub fn remove_level(text: &str, entry: &Entry) -> String {
    let lines: Vec<&str> = text::lines(text).collect();
    let is_note = |line: &&&str| line.contains(':');
    let mut end = entry.lines.end + lines[entry.lines.end..].iter().take_while(is_note).count();
    end += usize::from(lines.get(end).is_some_and(|line| line.trim().is_empty()));
    match entry.title_line {
        Some(line) if line >= end => splice(
            &splice(text, line..line + 1, ""),
            entry.lines.start..end,
            "",
        ),
        Some(line) if line < entry.lines.start => splice(text, line..end, ""),
        _ => splice(text, entry.lines.start..end, ""),
    }
}

fn splice(text: &str, old: Range<usize>, new: &str) -> String {
    let lines = || text::lines(text).flat_map(|line| [line, "\n"]);
    lines()
        .take(2 * old.start)
        .chain([new])
        .chain(lines().skip(2 * old.end))
        .collect()
}
