//! Finds the boards in a .sok, .xsb or .txt file. What is between them goes to `notes`.

use std::borrow::Cow;

use super::run_length::{Unexpandable, expand};
use super::{Budget, Collection, Entry, board_of, notes};
use crate::games::sokoban::rules::{Fault, MAX_SIDE, Tile};
use crate::text::{self, Message};

const TAB_STOP: usize = 8;
const DOS_END_OF_FILE: char = '\x1a';
/// Fewer rows with a wall are a banner or a ruler.
const MIN_WALLED_ROWS: usize = 3;
/// The longest line that a board within the limits expands to.
const MAX_LINE: usize = MAX_SIDE * (MAX_SIDE + 1);

pub(super) fn read(text: &str) -> Result<Collection, Message> {
    let clean = |line| {
        str::trim_end_matches(line, |end: char| {
            end.is_whitespace() || end == DOS_END_OF_FILE
        })
    };
    let lines: Vec<&str> = text::lines(text).map(clean).collect();
    let (mut entries, mut run, mut budget) = (Vec::new(), Vec::new(), Budget::default());
    for (number, line) in lines.iter().chain([&""]).enumerate() {
        if let Some(rows) = Rows::of(line) {
            budget.spend(if rows.too_long {
                MAX_LINE
            } else {
                rows.text.len() - rows.text.len().min(line.len())
            })?;
            run.push(rows);
        } else if !run.is_empty() {
            if let Some(entry) = entry_of(&run, number - run.len()) {
                budget.spend(entry.board.as_ref().map_or(0, |board| board.tiles().len()))?;
                entries.push(entry);
            }
            run.clear();
        }
    }
    Ok(notes::annotate(entries, &lines))
}

/// The board rows that one line spells, joined by `|`.
struct Rows<'a> {
    text: Cow<'a, str>,
    /// The run lengths were not expanded, because no board is so large.
    too_long: bool,
}

impl<'a> Rows<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let is_count = |symbol: char| symbol.is_ascii_digit() || symbol == '(' || symbol == ')';
        let is_allowed = |symbol| {
            Tile::from_symbol(symbol).is_some() || is_count(symbol) || "|\t".contains(symbol)
        };
        if line.is_empty() || !line.chars().all(is_allowed) || is_wall_less_text(line) {
            return None;
        }
        let text = expand_tabs(line);
        if !text.contains(is_count) {
            return Some(Self {
                text,
                too_long: false,
            });
        }
        match expand(&text, MAX_LINE) {
            Ok(plain) => Some(Self {
                text: plain.into(),
                too_long: false,
            }),
            Err(Unexpandable::TooLong) => text.contains('#').then_some(Self {
                text,
                too_long: true,
            }),
            Err(Unexpandable::Malformed) => None,
        }
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        self.text.strip_suffix('|').unwrap_or(&self.text).split('|')
    }
}

/// Titles such as `B` and `1.` are made of a board's characters too.
fn is_wall_less_text(line: &str) -> bool {
    let numbers_something = |pair: &[u8]| pair[0].is_ascii_digit() && b" .".contains(&pair[1]);
    !line.contains('#')
        && (line.contains(['p', 'P', 'b', 'B'])
            || line.as_bytes().windows(2).any(numbers_something))
}

fn expand_tabs(line: &str) -> Cow<'_, str> {
    if !line.contains('\t') {
        return line.into();
    }
    let mut plain = Vec::new();
    for symbol in line.chars() {
        match symbol {
            '\t' => plain.resize((plain.len() + 1).next_multiple_of(TAB_STOP), ' '),
            _ => plain.push(symbol),
        }
    }
    plain.into_iter().collect()
}

/// The board in a run of lines that starts at line `first`, if there is one.
fn entry_of(run: &[Rows], first: usize) -> Option<Entry> {
    let solid = solid_part(run, |rows| &rows.text)?;
    let run = &run[solid.clone()];
    let rows: Vec<&str> = run.iter().flat_map(Rows::iter).collect();
    let rows = &rows[solid_part(&rows, |row| row)?];
    let too_long = run.iter().any(|rows| rows.too_long);
    if rows.iter().filter(|row| row.contains('#')).count() < MIN_WALLED_ROWS && !too_long {
        return None;
    }
    Some(Entry {
        title: String::new(),
        board: if too_long {
            Err(Fault::TooLarge)
        } else {
            board_of(rows)
        },
        notes: Vec::new(),
        move_lists: Vec::new(),
        lines: first + solid.start..first + solid.end,
        title_line: None,
    })
}

/// From the first to the last item with a wall or a box on a goal. Beyond are rulers and dots.
fn solid_part<T>(items: &[T], text: impl Fn(&T) -> &str) -> Option<std::ops::Range<usize>> {
    let is_solid = |item: &T| text(item).contains(['#', '*', 'B']);
    Some(items.iter().position(is_solid)?..items.iter().rposition(is_solid)? + 1)
}
