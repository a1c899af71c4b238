//! The text being edited, with its cursor, selection, undo and marked lines.

use std::mem;
use std::ops::Range;

use super::follow_line;

/// The most bytes that undo holds. The oldest changes make room.
const UNDO_BYTES: usize = 32 << 20;

/// What to put back: `text` in place of the bytes in `range`.
struct Change {
    range: Range<usize>,
    text: String,
}

/// Places count bytes, and lines count from 0. Line ends stay in the text as they came.
pub struct Buffer {
    text: String,
    /// Where each line starts.
    starts: Vec<usize>,
    /// What Enter inserts.
    line_end: &'static str,
    cursor: usize,
    /// The other end of the selection.
    anchor: usize,
    /// A place in each line that has a breakpoint.
    marks: Vec<usize>,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// Whether the next letter joins the last change.
    is_in_word: bool,
    revision: u64,
}

impl Buffer {
    pub fn new(text: String) -> Self {
        let mut buffer = Self {
            text: String::new(),
            starts: vec![0],
            // DOS's own assemblers need it.
            line_end: "\r\n",
            cursor: 0,
            anchor: 0,
            marks: Vec::new(),
            undo: Vec::new(),
            redo: Vec::new(),
            is_in_word: false,
            revision: 0,
        };
        buffer.splice(Change { range: 0..0, text });
        buffer.move_to(0, false);
        buffer
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn line_end(&self) -> &'static str {
        self.line_end
    }

    pub fn line_count(&self) -> usize {
        self.starts.len()
    }

    pub fn line_of(&self, place: usize) -> usize {
        self.starts.partition_point(|&start| start <= place) - 1
    }

    /// The bytes of a line, or of the last one, less its line end.
    pub fn span(&self, line: usize) -> Range<usize> {
        let line = line.min(self.line_count() - 1);
        let end = self.starts.get(line + 1).map_or(self.text.len(), |&next| {
            next - 1 - usize::from(self.text[..next].ends_with("\r\n"))
        });
        self.starts[line]..end
    }

    pub fn line(&self, line: usize) -> &str {
        &self.text[self.span(line)]
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn cursor_line(&self) -> usize {
        self.line_of(self.cursor)
    }

    pub fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection()]
    }

    /// Moves the cursor, and the selection's other end with it unless `extends`.
    pub fn move_to(&mut self, place: usize, extends: bool) {
        (self.cursor, self.is_in_word) = (place, false);
        if !extends {
            self.anchor = place;
        }
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.move_to(range.start, false);
        self.move_to(range.end, true);
    }

    /// The place one character or line end before the cursor.
    pub fn before(&self) -> usize {
        let head = &self.text[..self.cursor];
        head.strip_suffix("\r\n").map_or(
            head.floor_char_boundary(self.cursor.saturating_sub(1)),
            str::len,
        )
    }

    /// The place one character or line end after the cursor.
    pub fn after(&self) -> usize {
        let tail = &self.text[self.cursor..];
        self.cursor
            + if tail.starts_with("\r\n") {
                2
            } else {
                tail.chars().next().map_or(0, char::len_utf8)
            }
    }

    /// Makes a change, and returns its opposite.
    fn splice(&mut self, Change { range, text }: Change) -> Change {
        let end = range.start + text.len();
        for mark in &mut self.marks {
            *mark = if *mark >= range.end {
                *mark - range.end + end
            } else {
                range.start.min(*mark)
            };
        }
        let removed = self.text[range.clone()].to_owned();
        self.text.replace_range(range.clone(), &text);
        self.index(&range, &text);
        self.move_to(end, false);
        self.revision += 1;
        Change {
            range: range.start..end,
            text: removed,
        }
    }

    /// Brings the lines' starts up to date, now that `text` has taken the place of `range`.
    fn index(&mut self, range: &Range<usize>, text: &str) {
        let [first, last] = [range.start, range.end].map(|place| self.line_of(place) + 1);
        for start in &mut self.starts[last..] {
            *start = *start + text.len() - range.len();
        }
        let breaks = text.match_indices('\n').map(|(at, _)| range.start + at + 1);
        self.starts.splice(first..last, breaks);
        if let Some(&second) = self.starts.get(1) {
            let has_return = self.text[..second].ends_with("\r\n");
            self.line_end = if has_return { "\r\n" } else { "\n" };
        }
    }

    /// Puts text in place of the selection, with this buffer's line ends.
    pub fn insert(&mut self, text: &str) {
        let text = text
            .replace("\r\n", "\n")
            .replace(['\r', '\n'], self.line_end);
        self.replace(self.selection(), text);
    }

    /// Changes each line that the selection reaches into, as one step, and selects them whole.
    pub fn change_lines(&mut self, change: impl Fn(&str) -> String) {
        let Range { start, end } = self.selection();
        let last = self.line_of(end.saturating_sub(1).max(start));
        let lines = self.span(self.line_of(start)).start..self.span(last).end;
        let text: String = self.text[lines.clone()]
            .split_inclusive('\n')
            .map(change)
            .collect();
        if text != self.text[lines.clone()] {
            let (marked, new) = (self.marked_lines(), lines.start..lines.start + text.len());
            let cursor = (start + new.end).saturating_sub(lines.end).max(new.start);
            self.replace(lines, text);
            self.set_marked_lines(marked);
            self.select(if start == end { cursor..cursor } else { new });
        }
    }

    /// Puts text in place of some bytes. Undo takes back a word's letters together.
    pub fn replace(&mut self, range: Range<usize>, text: String) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        let is_letter = text.chars().count() == 1 && !text.starts_with(char::is_whitespace);
        let joins = self.is_in_word && is_letter && range == (self.cursor..self.cursor);
        let opposite = self.splice(Change { range, text });
        match self.undo.last_mut().filter(|_| joins) {
            Some(last) => last.range.end = opposite.range.end,
            None => self.undo.push(opposite),
        }
        self.is_in_word = is_letter;
        self.redo.clear();
        let mut held = 0;
        let too_old = self.undo.iter().rposition(|change| {
            held += size_of::<Change>() + change.text.len();
            held > UNDO_BYTES
        });
        self.undo.drain(..too_old.unwrap_or(0));
    }

    /// Takes on another version of the text. The marks and the cursor stay with their lines.
    pub fn reload(&mut self, text: String) {
        let follow = |line| follow_line(&self.text, &text, line);
        let marks: Vec<usize> = self.marked_lines().into_iter().map(follow).collect();
        let cursor = follow(self.cursor_line());
        self.replace(0..self.text.len(), text);
        self.set_marked_lines(marks);
        self.move_to(self.span(cursor).start, false);
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.undo.pop() {
            let opposite = self.splice(change);
            self.redo.push(opposite);
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.redo.pop() {
            let opposite = self.splice(change);
            self.undo.push(opposite);
        }
    }

    /// Selects the next match in any case, going round at the end. Returns whether there is one.
    pub fn find(&mut self, wanted: &str) -> bool {
        let (text, wanted) = (self.text.to_ascii_lowercase(), wanted.to_ascii_lowercase());
        let from = self.selection().end;
        let found = text[from..]
            .find(&wanted)
            .map(|at| from + at)
            .or_else(|| text.find(&wanted));
        found.map(|at| self.select(at..at + wanted.len())).is_some()
    }

    pub fn marked_lines(&self) -> Vec<usize> {
        self.marks.iter().map(|&mark| self.line_of(mark)).collect()
    }

    pub fn set_marked_lines(&mut self, lines: impl IntoIterator<Item = usize>) {
        self.marks = lines
            .into_iter()
            .map(|line| self.span(line).start)
            .collect();
    }

    pub fn toggle_mark(&mut self, line: usize) {
        let (on_it, others): (Vec<_>, _) = mem::take(&mut self.marks)
            .into_iter()
            .partition(|&mark| self.line_of(mark) == line);
        self.marks = others;
        if on_it.is_empty() {
            self.marks.push(self.span(line).start);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Buffer;

    #[test]
    fn the_lines_are_those_of_the_text_after_any_changes() {
        let (mut rng, mut buffer) = (fastrand::Rng::with_seed(1), Buffer::new(String::new()));
        for _ in 0..2000 {
            let end = rng.usize(..=buffer.text().len());
            let start = end.saturating_sub(rng.usize(..5));
            let text = rng.choice(["", "a", "\n", "\r", "b\r\n\nc"]).unwrap();
            buffer.replace(start..end, text.into());
            if rng.u8(..4) == 0 {
                buffer.undo();
            }
            let lines: Vec<_> = (0..buffer.line_count()).map(|n| buffer.line(n)).collect();
            assert_eq!(lines.join("\n"), buffer.text().replace("\r\n", "\n"));
        }
    }
}
