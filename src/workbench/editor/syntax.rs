//! A line of source on the screen: its columns, its colours and its gutter.

use crate::asm::{WordKind, word_kind};
use crate::ui::{Align, Canvas, Rect, Theme, is_readable, text_width};
use crate::video::{Attribute, Colour};

pub const TAB: i32 = 8;
const COMMENT: [char; 2] = [';', '；'];
/// Colours are found from a line's start, so this far to the right they are given up.
const COLOURED: i32 = 10_000;
/// A line with a breakpoint.
pub const BREAKPOINT: Attribute = Colour::White.on(Colour::Red);

/// Each character with its first byte and the columns that it takes.
pub fn cells(line: &str) -> impl Iterator<Item = (usize, char, std::ops::Range<i32>)> {
    line.char_indices().scan(0, |column, (at, character)| {
        let start = *column;
        *column += match character {
            '\t' => TAB - start % TAB,
            '\0'..='\x7F' => 1,
            _ => text_width(character.encode_utf8(&mut [0; 4])),
        };
        Some((at, character, start..*column))
    })
}

/// The columns that the start of a line takes.
pub fn width(text: &str) -> i32 {
    if text.is_ascii() && !text.contains('\t') {
        return text.len() as i32;
    }
    cells(text).last().map_or(0, |(_, _, columns)| columns.end)
}

/// The length and the colours of the token that `text` begins with.
fn token(text: &str, theme: &Theme) -> (usize, Attribute) {
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '@' | '?' | '$');
    let word = &text[..text.find(|c| !is_in_word(c)).unwrap_or(text.len())];
    // On a light desktop the theme has one blue for everything, so darker inks stand in.
    let readable = |choices: [Colour; 2], otherwise| {
        choices
            .into_iter()
            .find(|&colour| is_readable(colour, theme.background()))
            .map_or(otherwise, |colour| colour.on(theme.background()))
    };
    let literal = || readable([Colour::LightGreen, Colour::Red], theme.success);
    match text.chars().next().unwrap_or_default() {
        first if COMMENT.contains(&first) => (text.len(), theme.dim),
        quote @ ('\'' | '"') => (
            text[1..].find(quote).map_or(text.len(), |end| end + 2),
            literal(),
        ),
        '0'..='9' => (word.len(), literal()),
        other if word.is_empty() => (other.len_utf8(), theme.text),
        _ => {
            let attribute = match word_kind(word) {
                Some(WordKind::Register) => theme.frame,
                Some(WordKind::Directive) => {
                    readable([Colour::LightMagenta, Colour::Magenta], theme.accent)
                }
                Some(_) => theme.accent,
                None => theme.text,
            };
            (word.len(), attribute)
        }
    }
}

/// A line with its comment no further right than `column`, or else just after its code.
pub fn with_comment_at(line: &str, column: i32, theme: &Theme) -> String {
    let mut start = 0;
    while start < line.len() && !line[start..].starts_with(COMMENT) {
        start += token(&line[start..], theme).0;
    }
    let code = line[..start].trim_end();
    let gap = width(&line[..start]).min(column.max(width(code) + 1)) - width(code);
    [code, &" ".repeat(gap as usize), &line[start..]].concat()
}

/// Draws a line in a row, less its first `left` columns.
pub fn draw_line(canvas: &mut Canvas, row: Rect, line: &str, left: i32) {
    let (mut token_end, mut attribute) = (0, canvas.theme.text);
    canvas.clipped(row, |canvas| {
        for (at, character, columns) in
            cells(line).take_while(|cell| cell.2.start < left + row.width)
        {
            if at >= token_end && left < COLOURED {
                let (length, colours) = token(&line[at..], &canvas.theme);
                (token_end, attribute) = (at + length, colours);
            }
            if columns.end > left && character != '\t' {
                canvas.put((row.x + columns.start - left, row.y), character, attribute);
            }
        }
    });
}

/// The columns for a breakpoint's sign, the numbers of so many lines, and a space.
pub fn gutter_width(lines: usize) -> i32 {
    lines.max(10).ilog10() as i32 + 3
}

/// Numbers a line, counted from 1, and shows whether it has a breakpoint.
pub fn draw_gutter(canvas: &mut Canvas, gutter: Rect, number: usize, has_breakpoint: bool) {
    canvas.line(
        gutter.inset(1, 0),
        Align::Right,
        number.to_string(),
        canvas.theme.dim,
    );
    if has_breakpoint {
        canvas.put(gutter.origin(), '•', BREAKPOINT);
        canvas.recolour(
            Rect {
                width: gutter.width - 1,
                ..gutter
            },
            |_| BREAKPOINT,
        );
    }
}
