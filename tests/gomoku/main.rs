//! Gomoku as players meet it: the screens, records and network play.

#[path = "../common/mod.rs"]
pub mod common;

mod analysis;
mod boards;
mod duel;
mod honours;
mod link;
mod network;
mod play;
mod records;
mod review;

use common::Player;
use int10::games::gomoku::rules::Size;
use int10::games::gomoku::screen::{Launch, launch};
use int10::games::gomoku::setup::Lineup;
use int10::text::Lang;
use int10::ui::Context;

fn opening(asked: Launch) -> impl FnOnce(&mut Context) {
    move |context| drop(launch(&asked, context).unwrap())
}

fn start(asked: Launch) -> Player {
    Player::new(Lang::English, opening(asked))
}

fn two_players(side: u8) -> Launch {
    Launch {
        size: Size::square(side),
        lineup: Some(Lineup::Two),
        ..Launch::default()
    }
}

/// The script that clicks on points such as `H8`, found by the coordinates on the screen.
fn clicks(screen: &str, points: &str) -> String {
    let rows: Vec<String> = screen
        .lines()
        .skip(1)
        .map(|line| line.chars().take(55).collect())
        .collect();
    let letters = rows
        .iter()
        .find(|row| row.contains(char::is_alphabetic))
        .unwrap();
    let click = |point: &str| {
        let (letter, number) = point.split_at(1);
        let column = letters
            .chars()
            .position(|c| c.to_string() == letter)
            .unwrap();
        let label = |row: &String| {
            row.trim_start().split(|c: char| !c.is_ascii_digit()).next() == Some(number)
        };
        format!(
            "click {column} {}\n",
            rows.iter().position(label).unwrap() + 1
        )
    };
    points.split_whitespace().map(click).collect()
}

fn place<'a>(player: &'a mut Player, points: &str) -> &'a mut Player {
    let script = clicks(&player.screen(), points);
    player.play(&script)
}

/// Black's five on the second row of a board of 6 lines or more, in nine moves.
const BLACK_WINS: &str = "A2 A4 B2 B4 C2 C4 D2 F6 E2";
