//! `int10 gomoku`: opens Gomoku.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::words::number;
use super::{Options, Outcome, remark};
use crate::games::gomoku::engine::Strength;
use crate::games::gomoku::net::{Address, Code};
use crate::games::gomoku::rules::{Rule, Size};
use crate::games::gomoku::screen::{self, Launch, Place};
use crate::games::gomoku::setup::{Level, Lineup, Setup};
use crate::msg;
use crate::text::Message;

const RULES: [&str; 3] = ["freestyle", "exactly-five", "renju"];
const STRENGTHS: [&str; 5] = ["beginner", "casual", "intermediate", "strong", "advanced"];

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("network").args(["host", "join"])))]
pub struct Arguments {
    #[arg(conflicts_with_all = ["network", "size", "rule", "players"])]
    file: Option<PathBuf>,
    #[arg(long, value_enum, ignore_case = true)]
    level: Option<Level>,
    #[arg(long, value_name = "N", value_parser = number(Size::MIN..=Size::MAX))]
    size: Option<u8>,
    #[arg(long, value_parser = one_of(RULES, Rule::ALL))]
    rule: Option<Rule>,
    #[arg(long, value_parser = one_of(STRENGTHS, Strength::ALL))]
    strength: Option<Strength>,
    #[arg(long, value_name = "SECONDS", value_parser = milliseconds)]
    time: Option<u32>,
    #[arg(long, value_enum)]
    players: Option<Lineup>,
    #[arg(long)]
    name: Option<String>,
    #[arg(long, value_name = "ADDRESS")]
    host: Option<Option<Address>>,
    #[arg(long, value_name = "ADDRESS", requires = "code", conflicts_with_all = ["level", "size", "rule", "players"])]
    join: Option<Address>,
    #[arg(long, requires = "network")]
    code: Option<Code>,
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    values: [T; N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names)
        .map(move |name| values[names.iter().position(|known| *known == name).unwrap_or(0)])
}

fn milliseconds(seconds: &str) -> Result<u32, Message> {
    let allowed = 0.0..=f64::from(Setup::MAX_THINK_MS);
    let milliseconds = seconds
        .parse()
        .ok()
        .map(|seconds: f64| seconds * 1000.0)
        .filter(|time| allowed.contains(time));
    milliseconds
        .map(|time| (time as u32).max(1))
        .ok_or(msg!("cli-seconds", most = Setup::MAX_THINK_MS / 1000))
}

pub fn run(arguments: Arguments, options: &Options) -> Outcome {
    let place = match (
        arguments.file,
        arguments.host,
        arguments.join,
        arguments.code,
    ) {
        (Some(file), ..) => Place::File(file),
        (_, Some(address), _, code) => {
            Place::Host(address.unwrap_or_else(Address::everywhere), code)
        }
        (_, _, Some(address), Some(code)) => Place::Join(address, code),
        _ => Place::Here,
    };
    let launch = Launch {
        place,
        level: arguments.level,
        size: arguments.size.and_then(Size::square),
        rule: arguments.rule,
        strength: arguments.strength,
        think_ms: arguments.time,
        lineup: arguments.players,
        name: arguments.name,
    };
    options.show(|context| {
        if let Some(invitation) = screen::launch(&launch, context)? {
            remark(&invitation, context.lang());
        }
        Ok(())
    })
}
