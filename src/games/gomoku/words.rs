//! The game's values in a player's words.

use std::io::ErrorKind;

use super::engine::{Reason, Score, Strength, ThreatKind};
use super::net::{Break, Fault, VERSION};
use super::record::{Decision, Record};
use super::rules::{Foul, Illegal, Point, Rule, Size, Stone};
use super::setup::Level;
use crate::msg;
use crate::text::Message;

/// Outside text as one trimmed line, with a space for each run of blanks and control characters.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The start of outside text, to quote in an error.
pub fn excerpt(text: &str) -> String {
    text.trim()
        .chars()
        .take(20)
        .flat_map(char::escape_debug)
        .collect()
}

/// Columns are lettered from the left: `A` to `Z`, then `a` to `d`.
pub fn column(x: u8) -> char {
    ('A'..='Z').chain('a'..='d').nth(x.into()).unwrap_or('?')
}

/// Rows are numbered from the bottom.
pub fn row(y: u8, size: Size) -> u8 {
    size.height().saturating_sub(y)
}

/// A point's name, such as `H8`.
pub fn point(point: Point, size: Size) -> String {
    format!("{}{}", column(point.x), row(point.y, size))
}

pub fn size(size: Size) -> String {
    format!("{}x{}", size.width(), size.height())
}

pub fn stone(stone: Stone) -> Message {
    msg!(["gomoku-black", "gomoku-white"][stone as usize])
}

/// A player's name, or a stand-in for one who gave none.
pub fn name(name: &str) -> Message {
    if name.is_empty() {
        msg!("gomoku-unnamed")
    } else {
        name.into()
    }
}

pub fn level(level: Option<Level>) -> Message {
    level.map_or_else(|| msg!("gomoku-custom"), |level| strength(level.strength()))
}

pub fn strength(strength: Strength) -> Message {
    msg!(match strength {
        Strength::Beginner => "gomoku-beginner",
        Strength::Casual => "gomoku-casual",
        Strength::Intermediate => "gomoku-intermediate",
        Strength::Strong => "gomoku-strong",
        Strength::Advanced => "gomoku-advanced",
    })
}

pub fn rule(rule: Rule) -> Message {
    msg!(match rule {
        Rule::Freestyle => "gomoku-freestyle",
        Rule::ExactlyFive => "gomoku-exactly-five",
        Rule::Renju => "gomoku-renju",
    })
}

pub fn illegal(illegal: Illegal) -> Message {
    msg!(match illegal {
        Illegal::OffBoard => "gomoku-off-board",
        Illegal::Occupied => "gomoku-occupied",
        Illegal::GameOver => "gomoku-game-over",
        Illegal::Forbidden(Foul::DoubleThree) => "gomoku-foul-threes",
        Illegal::Forbidden(Foul::DoubleFour) => "gomoku-foul-fours",
        Illegal::Forbidden(Foul::Overline) => "gomoku-foul-overline",
    })
}

/// How a game ended, if it has.
pub fn result(record: &Record) -> Option<Message> {
    let id = match (record.board.outcome(), record.decision) {
        (None, None) => return None,
        (Some(_), _) if record.winner().is_some() => "gomoku-result-five",
        (Some(_), _) => "gomoku-result-full",
        (None, Some(Decision::Resigned(_))) => "gomoku-result-resigned",
        (None, Some(Decision::Awarded(_))) => "gomoku-result-awarded",
        (None, Some(Decision::Drawn)) => "gomoku-result-drawn",
        (None, Some(Decision::Foul(at))) => {
            return Some(msg!(
                "gomoku-result-foul",
                point = point(at, record.board.size())
            ));
        }
    };
    Some(match record.winner() {
        Some(winner) => msg!(id, winner = stone(winner), loser = stone(winner.other())),
        None => msg!(id),
    })
}

pub fn reason(reason: Reason) -> Message {
    msg!(match reason {
        Reason::ForcedWin(moves) => return msg!("gomoku-why-forced-win", moves = moves),
        Reason::Five => "gomoku-why-five",
        Reason::BlocksFour => "gomoku-why-blocks-four",
        Reason::OpenFour => "gomoku-why-open-four",
        Reason::DoubleFour => "gomoku-why-double-four",
        Reason::FourAndThree => "gomoku-why-four-three",
        Reason::ForcesFoul => "gomoku-why-forces-foul",
        Reason::BlocksThree => "gomoku-why-blocks-three",
        Reason::DoubleThree => "gomoku-why-double-three",
        Reason::Four => "gomoku-why-four",
        Reason::PreventsFork => "gomoku-why-prevents-fork",
        Reason::OpenThree => "gomoku-why-open-three",
        Reason::Builds => "gomoku-why-builds",
        Reason::Hinders => "gomoku-why-hinders",
        Reason::Centre => "gomoku-why-centre",
    })
}

pub fn threat(owner: Stone, kind: ThreatKind) -> Message {
    let id = match kind {
        ThreatKind::OpenFour => "gomoku-has-open-four",
        ThreatKind::Four => "gomoku-has-four",
        ThreatKind::OpenThree => "gomoku-has-open-three",
    };
    msg!(id, side = stone(owner))
}

/// A chance of winning. Only a forced result is certain, so this is from 1 to 99.
pub fn percent(score: Score) -> u32 {
    ((score.chance() * 100.0).round() as u32).clamp(1, 99)
}

/// Who stands better, from Black's score.
pub fn standing(score: Score) -> Message {
    let leader = if score.chance() >= 0.5 {
        Stone::Black
    } else {
        Stone::White
    };
    let percent = percent(score).max(percent(score.flipped()));
    match score {
        Score::WinsIn(moves) | Score::LosesIn(moves) => {
            msg!("gomoku-standing-wins", side = stone(leader), moves = moves)
        }
        Score::Estimate(_) if percent < 55 => msg!("gomoku-standing-even"),
        Score::Estimate(_) => msg!(
            "gomoku-standing-better",
            side = stone(leader),
            percent = percent
        ),
    }
}

/// What the other side of a connection did.
pub fn fault(fault: Fault) -> Message {
    msg!(match fault {
        Fault::Version(theirs) =>
            return msg!("gomoku-net-version", theirs = theirs, ours = VERSION),
        Fault::Silent => "gomoku-net-silent",
        Fault::Nonsense => "gomoku-net-nonsense",
        Fault::TooMuch => "gomoku-net-too-much",
        Fault::WrongCode => "gomoku-net-wrong-code",
        Fault::Full => "gomoku-net-full",
        Fault::IllegalMove => "gomoku-net-illegal",
    })
}

pub fn broken(why: Break) -> Message {
    match why {
        Break::Unreachable(ErrorKind::ConnectionRefused) => msg!("gomoku-net-nobody"),
        Break::Unreachable(_) => msg!("gomoku-net-unreachable"),
        Break::Closed => msg!("gomoku-net-closed"),
        Break::Left => msg!("gomoku-net-left"),
        Break::Found(found) => msg!("gomoku-net-found", cause = fault(found)),
        Break::Told(told) => msg!("gomoku-net-told", cause = fault(told)),
    }
}
