//! `int10 hanoi`, and `int10 hanoi moves`.

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use super::words::number;
use super::{Options, Outcome, wrong_call};
use crate::games::hanoi::listing::write_moves;
use crate::games::hanoi::plan::Plan;
use crate::games::hanoi::rules::{MOST_DISKS, Towers};
use crate::games::hanoi::screen::{self, MOST_PLAYED, Request};
use crate::msg;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number(1..=MOST_DISKS))]
    disks: Option<u8>,
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = number(3..=4_u8))]
    pegs: Option<u8>,
    #[arg(long, conflicts_with = "demo")]
    scrambled: bool,
    #[arg(long)]
    demo: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    Moves(Moves),
}

#[derive(clap::Args)]
struct Moves {
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = number(1..=MOST_DISKS))]
    disks: u8,
    #[arg(long, value_name = "P", default_value_t = 3, allow_negative_numbers = true, value_parser = number(3..=4_u8))]
    pegs: u8,
    #[arg(long, value_name = "K", default_value_t = 0, allow_negative_numbers = true, value_parser = number(0..=u64::MAX))]
    skip: u64,
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = number(0..=u64::MAX))]
    count: Option<u64>,
}

pub fn run(arguments: Arguments, options: &Options) -> Outcome {
    let Arguments {
        command,
        disks,
        pegs,
        scrambled,
        demo,
    } = arguments;
    if let Some(Command::Moves(moves)) = command {
        return print(&moves, options);
    }
    if !demo && disks > Some(MOST_PLAYED) {
        let fault = msg!("hanoi-cli-disks", most = MOST_PLAYED);
        return Ok(wrong_call(fault, options.lang()));
    }
    options.show(|context| {
        screen::open_with(
            context,
            Request {
                disks,
                pegs,
                scrambled,
                demo,
            },
        );
        Ok(())
    })
}

fn print(moves: &Moves, options: &Options) -> Outcome {
    let plan = Plan::new(Towers::new(moves.disks, moves.pegs));
    if moves.skip > plan.length() {
        let fault = msg!("hanoi-cli-skip", skip = moves.skip, moves = plan.length());
        return Ok(wrong_call(fault, options.lang()));
    }
    let end = moves.skip.saturating_add(moves.count.unwrap_or(u64::MAX));
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    write_moves(&plan, moves.skip..end, &mut out)?;
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}
