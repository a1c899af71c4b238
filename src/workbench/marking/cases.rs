//! The file of cases: reading it, and writing a recorded case (format: `docs/formats.md`).

use std::fmt;
use std::path::{Path, PathBuf};

use crate::asm::is_chinese;
use crate::msg;
use crate::text::{Message, decode, lines, read_file};
use crate::video::{COLUMNS, ROWS};

const LARGEST_FILE: u64 = 16 << 20;
const MOST_CASES: usize = 1000;
/// The escapes of `keys:`, besides `\\`.
const ESCAPES: [(char, char); 6] = [
    ('n', '\n'),
    ('r', '\r'),
    ('t', '\t'),
    ('b', '\x08'),
    ('e', '\x1B'),
    ('s', ' '),
];

/// Something that a case can expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Aspect {
    /// All that is written through DOS
    Output,
    /// Pieces of it, each somewhere in it
    #[value(skip)]
    Contains,
    /// The characters of the last screen
    Screen,
    /// Its colours
    Colours,
    /// The exit code
    Exit,
}

const ASPECTS: [(&str, Aspect); 6] = [
    ("output", Aspect::Output),
    ("contains", Aspect::Contains),
    ("screen", Aspect::Screen),
    ("colours", Aspect::Colours),
    ("colors", Aspect::Colours),
    ("exit", Aspect::Exit),
];

/// One run of each submission.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    /// What the table of marks calls it.
    pub name: String,
    /// What is typed.
    pub keys: String,
    /// Each thing expected, as lines of text.
    pub expected: Vec<(Aspect, Vec<String>)>,
}

/// A teacher's file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cases {
    /// Files that every submission finds in its folder.
    pub files: Vec<PathBuf>,
    /// The cases.
    pub list: Vec<Case>,
}

impl Cases {
    /// Reads a file. The error names the line that is wrong.
    pub fn open(path: &Path) -> Result<Self, Message> {
        let text = decode(&read_file(path, LARGEST_FILE)?).text;
        Self::parse(&text, path.parent().unwrap_or(path))
            .map_err(|(line, cause)| msg!("ui-at-line", file = path, line = line, cause = cause))
    }

    /// Reads the text of a file in `folder`.
    pub fn parse(text: &str, folder: &Path) -> Result<Self, (usize, Message)> {
        let mut cases = Self::default();
        let (mut headings, mut follows_keys) = (Vec::new(), false);
        for (number, line) in (1..).zip(lines(text).map(str::trim)) {
            cases
                .read_line(line, folder, &mut follows_keys)
                .map_err(|cause| (number, cause))?;
            headings.resize(cases.list.len(), number);
        }
        for case in &mut cases.list {
            // An empty output or screen is something to expect, but these two need a value.
            case.expected.retain(|(aspect, lines)| {
                !matches!(aspect, Aspect::Contains | Aspect::Exit) || !lines.concat().is_empty()
            });
        }
        match cases.list.iter().position(|case| case.expected.is_empty()) {
            Some(n) => Err((headings[n], msg!("check-expects-nothing"))),
            None => Ok(cases),
        }
    }

    fn read_line(
        &mut self,
        line: &str,
        folder: &Path,
        follows_keys: &mut bool,
    ) -> Result<(), Message> {
        if line.is_empty() || line.starts_with(['#', ';']) {
            return Ok(());
        }
        if let Some(name) = line
            .strip_prefix(['[', '【'])
            .and_then(|rest| rest.strip_suffix([']', '】']))
        {
            self.list.push(Case {
                name: name.trim().into(),
                ..Case::default()
            });
            return if self.list.len() > MOST_CASES {
                Err(msg!("check-too-many-cases", most = MOST_CASES))
            } else {
                Ok(())
            };
        }
        let (field, value) = match line.strip_prefix('|') {
            Some(row) => ("|", row.strip_prefix(' ').unwrap_or(row)),
            None => line
                .split_once([':', '：', '='])
                .map_or((line, ""), |(field, value)| (field.trim(), value.trim())),
        };
        let field = field.to_lowercase();
        let aspect = ASPECTS
            .iter()
            .find(|(name, _)| *name == field)
            .map(|&(_, aspect)| aspect);
        if std::mem::replace(follows_keys, field == "keys") && field == "|" {
            return Err(msg!("check-row-of-keys"));
        }
        match (field.as_str(), self.list.last_mut()) {
            ("file", None) => self.files.push(folder.join(value)),
            ("file", Some(_)) => return Err(msg!("check-file-too-late")),
            ("keys", Some(case)) => case.keys += &Case::unescape(value)?,
            ("|", Some(case)) => case.add_row(value)?,
            (_, Some(case)) => {
                case.expected
                    .push((aspect.ok_or_else(|| msg!("check-bad-line"))?, Vec::new()));
                if !value.is_empty() {
                    case.add_row(value)?;
                }
            }
            (_, None) if aspect.is_some() || field == "keys" || field == "|" => {
                return Err(msg!("check-no-heading"));
            }
            // A title, or notes, above the first case.
            (_, None) => {}
        }
        Ok(())
    }
}

impl Case {
    /// The keys that `12\n` and the like stand for.
    pub fn unescape(text: &str) -> Result<String, Message> {
        let mut characters = text.chars();
        let mut keys = String::new();
        while let Some(character) = characters.next() {
            keys.push(match character {
                '\\' => match characters.next() {
                    Some('\\') => '\\',
                    letter => {
                        ESCAPES
                            .iter()
                            .find(|&&(known, _)| Some(known) == letter)
                            .ok_or_else(|| msg!("check-bad-escape"))?
                            .1
                    }
                },
                other => other,
            });
        }
        Ok(keys)
    }

    /// Whether it types or expects any Chinese.
    pub(super) fn has_chinese(&self) -> bool {
        let lines = self.expected.iter().flat_map(|(_, lines)| lines);
        lines
            .chain([&self.keys])
            .any(|line| line.contains(is_chinese))
    }

    fn add_row(&mut self, row: &str) -> Result<(), Message> {
        let (aspect, lines) = self
            .expected
            .last_mut()
            .ok_or_else(|| msg!("check-bad-line"))?;
        lines.push(match aspect {
            Aspect::Exit => row
                .parse::<u8>()
                .ok()
                .filter(|_| lines.is_empty())
                .ok_or_else(|| msg!("check-bad-exit"))?
                .to_string(),
            Aspect::Screen | Aspect::Colours if lines.len() == ROWS => {
                return Err(msg!("check-too-many-rows"));
            }
            Aspect::Colours => {
                colour_runs(&read_colours(row).ok_or_else(|| msg!("check-bad-colours"))?)
            }
            _ => row.into(),
        });
        Ok(())
    }
}

/// A row of attributes as `1E*5 07*3`, less the plain ones at its end.
pub(super) fn colour_runs(row: &[u8]) -> String {
    let end = row
        .iter()
        .rposition(|&attribute| attribute != 0x07)
        .map_or(0, |last| last + 1);
    let runs = row[..end]
        .chunk_by(u8::eq)
        .map(|run| format!("{:02X}*{}", run[0], run.len()));
    runs.collect::<Vec<_>>().join(" ")
}

fn read_colours(row: &str) -> Option<Vec<u8>> {
    let mut attributes = Vec::new();
    for run in row.split_whitespace() {
        let (attribute, count) = run.split_once('*').unwrap_or((run, "1"));
        let count = count
            .parse()
            .ok()
            .filter(|&count| count <= COLUMNS - attributes.len())?;
        attributes.extend(std::iter::repeat_n(
            u8::from_str_radix(attribute, 16).ok()?,
            count,
        ));
    }
    Some(attributes)
}

impl fmt::Display for Case {
    /// As the file has it.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut keys = self.keys.replace('\\', "\\\\");
        for (letter, key) in ESCAPES {
            keys = keys.replace(key, &format!("\\{letter}"));
        }
        writeln!(formatter, "[{}]", self.name.replace(char::is_control, " "))?;
        if !keys.is_empty() {
            writeln!(formatter, "keys: {keys}")?;
        }
        for (aspect, lines) in &self.expected {
            let name = ASPECTS
                .iter()
                .find(|(_, known)| known == aspect)
                .map_or("", |&(name, _)| name);
            if *aspect == Aspect::Exit {
                writeln!(formatter, "{name}: {}", lines.concat())?;
            } else {
                writeln!(formatter, "{name}:")?;
                lines.iter().try_for_each(|line| {
                    writeln!(formatter, "{}", format!("| {line}").trim_end())
                })?;
            }
        }
        Ok(())
    }
}
