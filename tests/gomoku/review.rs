//! Review, and records on the screen.

use std::fs;
use std::path::Path;

use int10::games::gomoku::open;
use int10::games::gomoku::screen::{Launch, Place};
use int10::ui::Context;

use crate::records::sgf;
use crate::{opening, place, start, two_players};

/// Black could make five with the ninth move, and lets White do so. No engine can blame another move.
const OVERSIGHT: &str = "G8 G10 H8 H10 I8 I10 J8 J10 A1 K10";
/// White's sixth move ignores an open three.
const CARELESS: &str = "G8 G9 H8 H10 I8 A1 J8 K8 F8";

fn file(path: &Path) -> impl FnOnce(&mut Context) + use<> {
    opening(Launch {
        place: Place::File(path.into()),
        ..Launch::default()
    })
}

#[test]
fn a_review_steps_finds_the_losing_move_and_plays_on() {
    let mut player = start(two_players(15));
    place(&mut player, OVERSIGHT)
        .click("Review")
        .sees("Analysing")
        .play("settle");
    player
        .sees("10 of 10: K10")
        .sees("01030507")
        .sees("Who stood better")
        .sees("█")
        .sees("9, A1");
    player.play("key Home").sees("0 of 10").sees_no("01");
    player
        .play("key Right\nkey Right\nkey Left\nkey Down")
        .sees("2 of 10: G10");
    let (_, row) = player.find("▲").unwrap();
    player
        .play(&format!("click 78 {}", row - 1))
        .sees("10 of 10");
    player
        .play("key L")
        .sees("A1 lost the game")
        .sees("♦")
        .sees("▲")
        .sees("White wins in 1");
    let (column, row) = player.find("▲").unwrap();
    assert_eq!(player.find("X"), Some((column, row - 3)));
    player.play("key Left").another(open).sees("8 of 10");

    player.play("key Enter").sees("Black to move");
    place(&mut player, "K9").sees("9  K9");
    player.play("key Alt+G\nkey B").sees("10 of 10: K10");
    place(&mut player, "H8").sees("3 of 10");
    place(&mut player, "I8").sees("4  I8");
}

#[test]
fn a_saved_record_opens_again_in_either_format() {
    let mut player = start(two_players(15));
    place(&mut player, CARELESS);
    for (name, holds) in [
        ("game.psq", "\r\n7,8,0\r\n7,7,0\r\n"),
        ("game.sgf", ";B[gh];W[gg]"),
    ] {
        player.play(&format!("key F2\ntype {name}\nkey Enter"));
        let text = fs::read_to_string(player.folder().join(name)).unwrap();
        assert!(text.contains(holds), "{text}");
        player
            .another(open)
            .play(&format!("key F3\ntype {name}\nkey Enter"))
            .sees("9 of 9: F8")
            .sees("Black wins");
    }
    player
        .play("key F2\ntype game.txt\nkey Enter")
        .sees("picks the format");
}

#[test]
fn each_record_resumes_on_its_own() {
    let mut player = start(two_players(15));
    let [one, two] = ["one.sgf", "two.sgf"].map(|name| player.folder().join(name));
    fs::write(&one, sgf("PB[Ann]C[A short game]", "hh hi ii")).unwrap();
    fs::write(
        &two,
        [
            sgf("", "aa"),
            sgf("", "aa aa"),
            sgf("PW[Di]SZ[9]", "bb cc dd ee"),
        ]
        .concat(),
    )
    .unwrap();
    place(&mut player, "B3");

    player
        .another(file(&one))
        .sees("Ann")
        .play("key Home")
        .sees("A short game")
        .play("key Right\nkey Esc");
    let mut second = player.another(file(&two));
    second
        .sees("Game 1 of 3")
        .play("settle\nkey G\nkey Down\nkey Enter")
        .sees("move 2")
        .play("key Esc")
        .sees("▲");
    second
        .play("key G\nkey End\nkey Enter")
        .sees("Di")
        .sees("9x9")
        .play("key Enter")
        .sees("Your move, Black");
    place(&mut second, "A1").play("settle\nkey Esc");

    second.another(file(&one)).sees("1 of 3: H8");
    second.another(file(&two)).sees("5  A1").sees("Your move");
    second.another(open).sees("1  B3");
}

#[test]
fn a_bad_file_leaves_the_game_as_it_was() {
    let mut player = start(two_players(15));
    fs::write(player.folder().join("go.sgf"), "(;GM[1];B[aa])").unwrap();
    place(&mut player, "H8")
        .play("key F3\ntype go.sgf\nkey Enter")
        .sees("GM[4]")
        .play("key Esc")
        .sees("1  H8");
}
