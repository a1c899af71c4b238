//! The syntax of SGF: game trees in, the main line of each out.

use super::at_line;
use crate::games::gomoku::words;
use crate::msg;
use crate::text::Message;

/// The most values on one game's main line: over a hundred for each move on a full board.
const MAX_VALUES: usize = 100_000;

/// One value of a property; `AB[aa][bb]` gives two.
pub(super) struct Property {
    pub name: String,
    pub value: String,
    pub line: usize,
    /// Its node, counted from 1.
    pub node: usize,
}

/// The properties along the first variation of each game, in order.
///
/// A node may hold several moves, as some programs write no `;` between them.
/// Text before, between and after the games is skipped, as the format allows.
pub(super) fn main_lines(text: &str) -> impl Iterator<Item = Result<Vec<Property>, Message>> {
    let mut scanner = Scanner {
        rest: text.chars(),
        line: 1,
    };
    std::iter::from_fn(move || {
        while scanner.next()? != '(' || !scanner.at_first_node() {}
        Some(scanner.game())
    })
}

struct Scanner<'a> {
    rest: std::str::Chars<'a>,
    line: usize,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        let c = self.rest.next()?;
        self.line += usize::from(c == '\n');
        Some(c)
    }

    fn at_first_node(&self) -> bool {
        let node = self.rest.as_str().trim_start().strip_prefix(';');
        node.is_some_and(|node| {
            let before_value = |c: char| c.is_ascii_alphabetic() || c.is_whitespace() || c == ';';
            node.trim_start_matches(before_value).starts_with('[')
        })
    }

    /// Counts depth and does not recurse, so that no nesting can exhaust the stack.
    fn game(&mut self) -> Result<Vec<Property>, Message> {
        let first_line = self.line;
        let mut properties = Vec::new();
        let (mut depth, mut node, mut on_main_line) = (1_usize, 0, true);
        let (mut letters, mut name) = (String::new(), String::new());
        while depth > 0 {
            match self
                .next()
                .ok_or_else(|| at_line(first_line, msg!("gomoku-record-cut")))?
            {
                '(' => depth += 1,
                ')' => (depth, on_main_line) = (depth - 1, false),
                '[' => {
                    if !letters.is_empty() {
                        name = short_name(&std::mem::take(&mut letters));
                    }
                    let line = self.line;
                    let value = self
                        .value()
                        .ok_or_else(|| at_line(line, msg!("gomoku-record-cut")))?;
                    if properties.len() == MAX_VALUES {
                        return Err(at_line(
                            line,
                            msg!("gomoku-record-too-long", most = MAX_VALUES),
                        ));
                    }
                    if on_main_line {
                        properties.push(Property {
                            name: name.clone(),
                            value,
                            line,
                            node,
                        });
                    }
                }
                c if c.is_ascii_alphanumeric() => letters.push(c),
                ';' => node += 1,
                c if c.is_whitespace() => {}
                c => {
                    let found = words::excerpt(&c.to_string());
                    return Err(at_line(
                        self.line,
                        msg!("gomoku-record-stray", found = found),
                    ));
                }
            }
        }
        Ok(properties)
    }

    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.next()? {
                ']' => return Some(value),
                '\\' => value.extend(Some(self.next()?).filter(|&c| c != '\n')),
                c => value.push(c),
            }
        }
    }
}

/// Older files spell names out, as in `AddBlack`, and only the capitals count.
fn short_name(letters: &str) -> String {
    // No property that matters here has more than two letters; a third tells the others from them.
    let significant = |c: &char| letters.len() <= 2 || !c.is_ascii_lowercase();
    letters
        .chars()
        .filter(significant)
        .take(3)
        .collect::<String>()
        .to_ascii_uppercase()
}
