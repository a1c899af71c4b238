//! Shares out the text between boards: titles, notes and solutions.

use super::moves::{is_moves, solution};
use super::{Collection, Entry};

/// Keys that never make a title, though they may stand where one would.
const KEYS: [&str; 9] = [
    "Title",
    "Title-zh",
    "Author",
    "Comment",
    "Comment-zh",
    "Comment-End",
    "Collection",
    "Date",
    "Copyright",
];

/// No longer title is made of nothing but the letters of moves.
const LONGEST_LURD_WORD: usize = 10;

/// The value of a `Key: value` line with this key, in any case and also behind a `;`.
pub(super) fn property<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = unmarked(line).split_once(':')?;
    name.trim_end()
        .eq_ignore_ascii_case(key)
        .then(|| value.trim())
}

fn unmarked(line: &str) -> &str {
    line.trim_start().trim_start_matches(';').trim()
}

/// The lines before the first board, between two, or after the last.
struct Gap<'a> {
    first: usize,
    lines: &'a [&'a str],
}

impl Gap<'_> {
    /// The lines that say something, with their index in the gap. `::` starts a remark on the file itself.
    fn text(&self) -> impl DoubleEndedIterator<Item = (usize, &str)> {
        let is_ruler =
            |line: &str| line.len() > 2 && line.bytes().all(|byte| b"-_=".contains(&byte));
        let says_something = move |(_, line): &(usize, &str)| {
            !unmarked(line).is_empty() && !line.starts_with("::") && !is_ruler(unmarked(line))
        };
        self.lines
            .iter()
            .copied()
            .enumerate()
            .filter(says_something)
    }

    /// The first `Title:` line that is outside a comment block.
    fn title_property(&self) -> Option<usize> {
        let last_end = self
            .lines
            .iter()
            .rposition(|line| property(line, "Comment-End").is_some());
        let mut in_comment = false;
        self.lines.iter().enumerate().position(|(at, line)| {
            if property(line, "Comment") == Some("") {
                in_comment = Some(at) < last_end;
            } else if property(line, "Comment-End").is_some() {
                in_comment = false;
            }
            !in_comment && property(line, "Title").is_some()
        })
    }

    /// The last line of text, if it follows a blank line or is the only one.
    fn title_line(&self) -> Option<usize> {
        let mut text = self.text().rev();
        let (at, line) = text.next()?;
        let stands_apart = text.next().is_none_or(|(above, _)| above + 1 < at);
        (stands_apart && !is_property(line)).then_some(at)
    }

    /// The first line of a heading such as `; 44` with a nickname or an author under it. It begins a
    /// paragraph, except that the first level's may follow the file's own heading directly.
    fn heading(&self) -> Option<usize> {
        let (last, _) = self.text().next_back()?;
        let blank = self.lines[..last].iter().rposition(|line| line.is_empty());
        let paragraph = blank.map(|blank| blank + 1);
        let is_number = |&at: &usize| {
            let line = unmarked(self.lines[at]).to_ascii_lowercase();
            let number = line.trim_start_matches("level").trim_start();
            last - at < 3 && number.parse::<u32>().is_ok()
        };
        match self.first {
            0 => (paragraph.unwrap_or(0)..=last).find(is_number),
            _ => paragraph.filter(is_number),
        }
    }

    /// Whether a lone line hugs the board above, and nothing else could be a title.
    fn is_caption(&self) -> bool {
        let lone = self
            .lines
            .first()
            .is_some_and(|line| !line.is_empty() && !is_property(line) && !is_moves(line))
            && self.lines.get(1).is_none_or(|line| line.is_empty());
        lone && self.text().nth(1).is_none()
    }
}

fn is_property(line: &str) -> bool {
    KEYS.iter().any(|key| property(line, key).is_some())
}

/// Gives each board the text that belongs to it.
pub(super) fn annotate(mut entries: Vec<Entry>, lines: &[&str]) -> Collection {
    let starts = [0]
        .into_iter()
        .chain(entries.iter().map(|entry| entry.lines.end));
    let ends = entries
        .iter()
        .map(|entry| entry.lines.start)
        .chain([lines.len()]);
    let gaps: Vec<Gap> = starts
        .zip(ends)
        .map(|(first, end)| Gap {
            first,
            lines: &lines[first..end],
        })
        .collect();
    let (above, below) = (&gaps[..entries.len()], &gaps[1..]);

    // Two habits break the usual rule, and only the whole file can show them.
    let properties_above = above.iter().all(|gap| gap.title_property().is_some())
        && below
            .last()
            .is_some_and(|gap| gap.title_property().is_none())
        && below.iter().all(|gap| gap.title_property() != Some(0));
    let captions_below =
        below.iter().all(Gap::is_caption) && (below.len() > 1 || gaps[0].title_line().is_none());

    let mut taken = vec![None; gaps.len()];
    for index in 0..entries.len() {
        let (above, below) = (&above[index], &below[index]);
        let previous = index.checked_sub(1).map(|previous| &entries[previous]);
        if !captions_below {
            taken[index] = above
                .title_line()
                .filter(|&at| !previous.is_some_and(|entry| belongs_to(above.lines[at], entry)))
                .or_else(|| above.heading());
        }
        let plain = taken[index].map(|at| above.first + at);
        let title_line = if captions_below {
            Some(below.first)
        } else if properties_above {
            plain.or(above.title_property().map(|at| above.first + at))
        } else {
            let named = below.title_property().map(|at| below.first + at);
            named
                .filter(|&line| plain.is_none() || property(lines[line], "Title") != Some(""))
                .or(plain)
        };
        let title = title_line.map_or("", |line| {
            property(lines[line], "Title").unwrap_or(unmarked(lines[line]))
        });
        entries[index].title = title.to_owned();
        entries[index].title_line = title_line;
    }
    for ((entry, gap), taken) in entries.iter_mut().zip(below).zip(&taken[1..]) {
        let end = taken.or_else(|| gap.title_property().filter(|_| properties_above));
        (entry.notes, entry.move_lists) = notes_and_moves(gap, end, entry.title_line);
    }
    let (notes, _) = notes_and_moves(&gaps[0], taken[0], None);
    let named = |key| notes.iter().find_map(|line| property(line, key));
    let title = named("Collection")
        .or(named("Set"))
        .or(named("Title").filter(|_| !properties_above));
    Collection {
        title: title.unwrap_or_default().to_owned(),
        notes,
        entries,
    }
}

/// Sorts the lines of a gap, up to the next level's title at `end`.
fn notes_and_moves(
    gap: &Gap,
    end: Option<usize>,
    title_line: Option<usize>,
) -> (Vec<String>, Vec<String>) {
    let (mut notes, mut move_lists) = (Vec::new(), Vec::<String>::new());
    let mut list_continues_at = None;
    for (at, line) in gap
        .text()
        .take_while(|&(at, _)| end.is_none_or(|end| at < end))
    {
        let moves = property(line, "Solution").unwrap_or(line);
        if Some(gap.first + at) == title_line {
            continue;
        } else if !is_moves(moves) {
            notes.push(unmarked(line).to_owned());
            continue;
        }
        match move_lists.last_mut() {
            Some(list) if list_continues_at == Some(at) && moves == line => list.push_str(moves),
            _ => move_lists.push(moves.to_owned()),
        }
        list_continues_at = Some(at + 1);
    }
    (notes, move_lists)
}

/// Whether a line that stands where a title would is moves for the level before. `Dull` is a title.
fn belongs_to(line: &str, entry: &Entry) -> bool {
    // Short counts can spell millions of moves, too many to try for each level.
    let solves = || {
        !line.contains(char::is_numeric)
            && entry
                .level()
                .is_ok_and(|level| solution(&level, line).is_some())
    };
    is_moves(line) && (line.len() > LONGEST_LURD_WORD || solves())
}
