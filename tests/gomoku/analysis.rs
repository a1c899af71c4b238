//! The analysis. Only forced results are expected of the engine.

use int10::games::gomoku::screen::{Launch, Place};
use int10::msg;
use int10::text::Lang;

use crate::common::Player;
use crate::{opening, place, start, two_players};

/// Black is to move, with an open three.
const OPEN_THREE: &str = "G8 A1 H8 A15 I8 O1";

/// The words of each listed move: its rank, its point, and its bar and chance or its result.
fn listed(player: &mut Player) -> Vec<Vec<String>> {
    let (_, title) = player.find("Best for").unwrap();
    let screen = player.screen();
    let words = |row: &str| {
        let text: String = row.chars().skip(57).take(22).collect();
        text.split_whitespace().map(String::from).collect()
    };
    let rows = screen.lines().skip(title as usize + 1).take(5);
    rows.map(words)
        .filter(|row: &Vec<_>| !row.is_empty())
        .collect()
}

fn board(player: &mut Player) -> String {
    let screen = player.screen();
    screen
        .lines()
        .flat_map(|row| row.chars().take(55))
        .collect()
}

fn depth(player: &mut Player) -> u32 {
    let screen = player.screen();
    let after = screen.split("Depth ").nth(1).unwrap();
    after.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_forced_win_is_counted_down_by_keyboard() {
    let mut player = start(two_players(15));
    place(&mut player, OPEN_THREE)
        .play("key A\nsettle")
        .sees("Best for Black");
    assert_eq!(listed(&mut player)[0][2..], ["wins", "in", "2"]);
    assert!(board(&mut player).contains("+2"));
    player
        .play("key 1")
        .sees("►1")
        .sees("01")
        .sees("02")
        .sees("03")
        .sees_no("+2");
    player.play("key 1").sees("+2").sees_no("►1");
    player
        .play("key 1\nkey Enter\nsettle")
        .sees("Best for White")
        .sees("loses in 1")
        .sees("-1");
    player.play("key 1\nkey Enter\nsettle").sees("wins in 1");
    player
        .play("key 1\nkey Enter\nsettle")
        .sees("Black wins")
        .sees("The game is over");
    player.play("key A").sees("Moves");
}

#[test]
fn the_board_and_the_list_agree_and_the_mouse_does_it_all() {
    let mut player = start(two_players(15));
    place(&mut player, "H8 I9")
        .click("A Analyse")
        .play("settle");
    let (moves, marks) = (listed(&mut player), board(&mut player));
    assert_eq!(moves.len(), 5);
    for row in &moves {
        let percent = row[3].strip_suffix('%').unwrap();
        assert!(marks.contains(&format!("{percent:0>2}")), "{row:?}");
    }
    let point = &moves[2][1];
    player
        .click(format!("3 {point}"))
        .sees("►3")
        .sees(format!("●{point}"));
    place(&mut player, point)
        .click("A Close")
        .sees(format!("3  {point}"));
}

#[test]
fn it_deepens_while_the_player_looks() {
    let mut player = start(two_players(15));
    place(&mut player, "H8 I9").play("key A\nsettle");
    let first = depth(&mut player);
    assert!(depth(player.play("settle\nsettle")) > first);
}

#[test]
fn it_rests_by_itself_and_goes_on_when_asked() {
    let mut player = start(two_players(5));
    // Three points are left, and no line is open.
    place(
        &mut player,
        "A5 C5 B5 D5 E5 A4 C4 B4 D4 E4 A3 C3 B3 D3 E3 A2 C2 B2 D2 E2 A1 C1",
    );
    player.play("key V\nkey A\nwait 12000").sees_no("Deeper");
    player.play("wait 1000").sees("Deeper");
    assert_eq!(player.app.next_wake(), None);
    player.click("Deeper").sees_no("Deeper");
    player
        .play("settle")
        .sees("Deeper")
        .play("key D")
        .sees_no("Deeper");
}

#[test]
fn it_follows_a_review_and_plays_on_with_a_move() {
    let mut player = start(two_players(15));
    place(&mut player, OPEN_THREE);
    place(&mut player, "J8")
        .play("key V\nsettle\nkey A\nsettle")
        .sees("Who stood better")
        .sees("loses in 1");
    player
        .play("key Left")
        .sees_no("loses in 1")
        .play("settle")
        .sees("Best for Black")
        .sees("wins in 2");
    player
        .play("key 1\nkey Enter\nkey Enter\nsettle")
        .sees("White to move")
        .sees("loses in 1");
}

#[test]
fn it_is_help_in_the_game_that_it_was_opened_in_and_waits_for_the_computer() {
    let had_help = |player: &mut Player| {
        player.app.flush();
        let save = std::fs::read_to_string(player.folder().join("gomoku/beginner.json"));
        save.unwrap()
            .replace(' ', "")
            .contains(r#""assisted":true"#)
    };
    let mut player = start(Launch::default());
    assert!(!had_help(place(&mut player, "E5")));
    player.play("key A").sees("Waiting for the");
    player.play("settle").sees("Best for Black");
    assert!(had_help(&mut player));
    player
        .play("key P")
        .sees_no("Best for")
        .play("key N\nkey Enter\nkey Y")
        .sees("Moves");
    assert!(!had_help(&mut player));
}

#[test]
fn a_network_game_has_none() {
    let mut player = start(Launch {
        place: Place::Host("127.0.0.1:0".parse().unwrap(), None),
        ..Launch::default()
    });
    player
        .play("key A\nkey Alt+M\nkey A\nkey Esc")
        .sees("Moves")
        .sees_no("Analys");
}

/// The test player fails on text that has no room, and on a glyph that finds no slot.
#[test]
fn it_fits_at_every_scale_in_both_languages() {
    for (side, lang) in [
        (9, Lang::Chinese),
        (15, Lang::Chinese),
        (30, Lang::English),
        (30, Lang::Chinese),
    ] {
        let mut player = Player::new(lang, opening(two_players(side)));
        player
            .play("key Enter\nkey Up\nkey Enter\nkey Right\nkey Enter\nkey T\nkey A\nsettle")
            .sees(msg!("gomoku-expected-line"))
            .play("key Z\nkey 1")
            .sees("►1")
            .play("key Z\nkey 5\nkey Alt+M\nkey Esc")
            .sees("►5")
            .sees("F10");
    }
}
