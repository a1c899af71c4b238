//! Game records, and the two file formats that Gomoku programs exchange them in.

mod psq;
mod sgf;
mod sgf_syntax;

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::rules::{BadMove, Board, Illegal, Outcome, Point, Rule, Size, Stone};
use super::words;
use crate::msg;
use crate::text::{self, Message};

/// The largest record file, in bytes: some 10,000 games.
const MAX_FILE: u64 = 8 << 20;
/// The most games in a file. Even an empty one takes a board's worth of memory.
const MAX_GAMES: usize = 50_000;

/// One game, finished or not, with what is known about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The size, the rule and the moves.
    pub board: Board,
    /// Black's name, then White's. Empty where unknown.
    pub names: [String; 2],
    /// The milliseconds spent on each move, as far as they are known.
    pub times: Vec<u32>,
    /// How the game ended, if the board does not show it.
    pub decision: Option<Decision>,
    /// When it was played, as free text.
    pub date: String,
    /// The match or tournament.
    pub event: String,
    /// Remarks, by the number of moves played before each.
    pub comments: BTreeMap<usize, String>,
}

/// The end of a game without a five or a full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// This side resigned.
    Resigned(Stone),
    /// This side won for another reason, such as time.
    Awarded(Stone),
    /// Black lost by playing this forbidden point, which is not among the moves.
    Foul(Point),
    /// The players agreed on a draw.
    Drawn,
}

/// A file format for records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Piskvork's list of moves.
    Psq,
    /// The Smart Game Format, with `GM[4]`.
    Sgf,
}

impl Format {
    /// The format that a file's extension asks for.
    pub fn of(path: &Path) -> Option<Format> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "psq" => Some(Format::Psq),
            "sgf" => Some(Format::Sgf),
            _ => None,
        }
    }
}

impl Record {
    /// Whether the game has ended, on the board or off it.
    pub fn is_over(&self) -> bool {
        self.decision.is_some() || self.board.outcome().is_some()
    }

    /// The winner of a game that has one.
    pub fn winner(&self) -> Option<Stone> {
        match (self.board.outcome(), self.decision) {
            (Some(Outcome::Win { winner, .. }), _) => Some(*winner),
            (None, Some(Decision::Resigned(loser))) => Some(loser.other()),
            (None, Some(Decision::Awarded(winner))) => Some(winner),
            (None, Some(Decision::Foul(_))) => Some(Stone::White),
            _ => None,
        }
    }

    /// The text of a file that holds this game.
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Psq => psq::write(self),
            Format::Sgf => sgf::write(self),
        }
    }

    /// Every move made, a losing forbidden one included.
    fn written_moves(&self) -> impl Iterator<Item = Point> {
        let foul = match self.decision {
            Some(Decision::Foul(point)) => Some(point),
            _ => None,
        };
        self.board.moves().iter().copied().chain(foul)
    }
}

/// The games in a file's text, whichever format it has; at least one of them is sound.
///
/// A game that breaks the rules is an error in its place, so that the rest of a collection still opens.
pub fn read(text: &str) -> Result<Vec<Result<Record, Message>>, Message> {
    let text: String = text::lines(text).flat_map(|line| [line, "\n"]).collect();
    let games: Vec<_> = match psq::header(&text) {
        Some(header) => vec![psq::read(&text, header)],
        None => sgf_syntax::main_lines(&text)
            .take(MAX_GAMES + 1)
            .map(|game| Ok(sgf::read(&game?)))
            .collect::<Result<_, Message>>()?,
    };
    match games.first() {
        None => Err(msg!("gomoku-record-unknown")),
        _ if games.len() > MAX_GAMES => Err(msg!("gomoku-record-too-many", most = MAX_GAMES)),
        Some(Err(fault)) if games.iter().all(Result::is_err) => Err(fault.clone()),
        _ => Ok(games),
    }
}

/// [`read`] for a file, with its name in any error.
pub fn open(path: &Path) -> Result<Vec<Result<Record, Message>>, Message> {
    read(&text::decode(&text::read_file(path, MAX_FILE)?).text)
        .map_err(|cause| msg!("file-error", file = path, cause = cause))
}

fn at_line(line: usize, cause: Message) -> Message {
    msg!("gomoku-record-at-line", line = line, cause = cause)
}

/// Reads `15` or, with its separator, `15x20`.
fn parse_size(text: &str, separator: char) -> Result<Size, Message> {
    let (width, height) = text.split_once(separator).unwrap_or((text, text));
    let size = || Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?);
    size().ok_or_else(|| msg!("gomoku-record-size", size = words::excerpt(text)))
}

/// The rule that free text names, if it plainly names one.
fn named_rule(text: &str) -> Option<Rule> {
    const RENJU: &[&str] = &[
        "renju",
        "rif",
        "soosyrv",
        "yamaguchi",
        "taraguchi",
        "tarannikov",
        "sakata",
        "连珠",
        "有禁",
    ];
    let text = text.to_lowercase();
    let has = |names: &[&str]| names.iter().any(|name| text.contains(name));
    if has(&["free", "无禁"]) {
        Some(Rule::Freestyle)
    } else if has(RENJU) {
        Some(Rule::Renju)
    } else {
        has(&["standard", "exact"]).then_some(Rule::ExactlyFive)
    }
}

fn rule_name(rule: Rule) -> &'static str {
    match rule {
        Rule::Freestyle => "Freestyle",
        Rule::ExactlyFive => "Standard",
        Rule::Renju => "Renju",
    }
}

/// Plays moves, each with its line in the file, under the stated rule or else the first that allows them all.
fn replay(size: Size, stated: Option<Rule>, moves: &[(usize, Point)]) -> Result<Record, Message> {
    let points: Vec<Point> = moves.iter().map(|&(_, point)| point).collect();
    let under = |rule| {
        let (board, decision) = match Board::from_moves(size, rule, &points) {
            Err(BadMove {
                index,
                cause: Illegal::Forbidden(_),
            }) if index + 1 == points.len() => {
                let board = Board::from_moves(size, rule, &points[..index])?;
                (board, Some(Decision::Foul(points[index])))
            }
            played => (played?, None),
        };
        Ok(Record {
            board,
            decision,
            ..Record::default()
        })
    };
    let played = match stated {
        Some(rule) => under(rule),
        None => under(Rule::Freestyle).or_else(|fault| under(Rule::ExactlyFive).or(Err(fault))),
    };
    played.map_err(|BadMove { index, cause }| {
        let cause = msg!(
            "gomoku-record-move",
            number = index + 1,
            cause = words::illegal(cause)
        );
        at_line(moves[index].0, cause)
    })
}
