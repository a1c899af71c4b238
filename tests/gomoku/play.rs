//! Playing: against the computer, at one keyboard, and watching.

use int10::games::gomoku::rules::{Rule, Size};
use int10::games::gomoku::screen::Launch;
use int10::games::gomoku::setup::{Level, Lineup, Setup};
use int10::games::gomoku::{HELP, open};
use int10::msg;
use int10::text::Lang;

use crate::common::{Player, int10, run};
use crate::{BLACK_WINS, clicks, opening, place, start, two_players};

#[test]
fn the_command_plays_to_a_win_and_resumes_on_the_way() {
    let folder = tempfile::tempdir().unwrap();
    let play = |arguments: &[&str], script: &str| {
        let mut command = int10(folder.path());
        command
            .arg("gomoku")
            .args(arguments)
            .args(["--backend", "headless", "--script", "-"]);
        String::from_utf8(run(&mut command, &format!("{script}screen -")).stdout).unwrap()
    };
    let empty = play(&["--size", "9", "--players", "two"], "");
    let (first, rest) = BLACK_WINS.split_at(12);
    assert!(play(&[], &clicks(&empty, first)).contains("Black to move"));
    assert!(play(&[], &clicks(&empty, rest)).contains("Black wins with five"));
}

#[test]
fn wrong_calls_are_refused_before_any_screen() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("bad.psq"),
        "Piskvorky 9x9, 0:0, 0\n10,1,0\n",
    )
    .unwrap();
    for (arguments, status, said) in [
        (
            "bad.psq",
            1,
            "bad.psq: line 2: move 1: that point is off the board",
        ),
        ("missing.sgf", 1, "missing.sgf: no such file"),
        ("--size 31", 2, "from 5 to 30"),
        ("--time never", 2, "from 0 to 3600"),
        ("--join 127.0.0.1", 2, "--code"),
        ("--join 127.0.0.1 --code 12", 2, "nine letters and digits"),
    ] {
        let mut command = int10(folder.path());
        let output = run(
            command
                .args(["--backend", "headless", "gomoku"])
                .args(arguments.split(' ')),
            "",
        );
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(status) && error.contains(said),
            "{arguments}: {error}"
        );
    }
}

#[test]
fn the_computer_answers_and_undo_goes_back_to_the_player() {
    let mut player = start(Launch::default());
    place(&mut player, "E5").sees("Thinking");
    place(&mut player, "A1")
        .play("settle")
        .sees("Your move, Black")
        .sees("   2  ")
        .sees_no("A1");
    let answered = player.screen();
    player.click("Undo").sees_no("E5").sees("Your move");
    assert_eq!(player.play("key R").screen(), answered);
    place(&mut player, "E5").sees("Not E5: that point");
}

#[test]
fn the_computer_can_move_first_and_be_hurried() {
    let mut player = start(Launch {
        level: Some(Level::Beginner),
        ..Launch::default()
    });
    player
        .play("key N\nkey Tab\nkey Right\nkey Enter\nsettle")
        .sees("Your move, White");
    player
        .play("key Home\nkey PgUp\nkey Enter\nkey Right\nkey T")
        .sees("Thinking")
        .sees_no("│   3  ");
    player
        .click("Move now")
        .play("wait 20")
        .sees("Your move")
        .sees("│   3  ");
}

#[test]
fn a_watched_game_plays_itself_out_and_can_be_paused() {
    let mut player = start(Launch {
        lineup: Some(Lineup::Watch),
        ..Launch::default()
    });
    player
        .play("settle\nsettle\nkey P\nwait 5000")
        .sees("Paused")
        .sees("   2  ")
        .sees_no("│   3  ");
    player
        .play("key +\nkey +\nkey P\nwait 6000")
        .sees("Review")
        .sees_no("Thinking");
}

#[test]
fn each_side_has_a_clock_and_a_pause_stops_it_and_hides_the_stones() {
    let mut player = start(two_players(15));
    place(&mut player, "H8").play("wait 7000");
    place(&mut player, "H9")
        .play("wait 62000\nkey P\nwait 9000")
        .sees("0:07")
        .sees("1:02")
        .sees("Press P to go on")
        .sees_no("○");
    player
        .play("key P\nwait 1000\nkey U\nwait 2000")
        .sees("0:09")
        .sees("1:03")
        .sees("●");
    player
        .play("key Esc")
        .another(open)
        .sees("0:09")
        .sees("1:03");
}

#[test]
fn resigning_asks_first_and_can_be_undone() {
    let mut player = start(two_players(15));
    place(&mut player, "H8")
        .play("key Alt+M\nkey G\nkey N")
        .sees("White to move");
    player
        .play("key Alt+M\nkey G\nkey Y")
        .sees("Black wins: White");
    player.play("key U").sees("White to move").sees("1  H8");
}

#[test]
fn a_hint_gives_its_reason_and_threats_are_marked() {
    let mut player = start(two_players(15));
    place(&mut player, "G8 A1 H8 A15 I8").sees_no("●4");
    player
        .play("key T")
        .sees("●4● ● ●•●4")
        .sees("Black has an open");
    player.play("key H\nsettle").sees("blocks an").sees("♦");
    place(&mut player, "O1 J8").sees("●5● ● ● ●•●5");
    player.play("key T").sees_no("●5");
}

#[test]
fn renju_shows_and_refuses_forbidden_points() {
    let mut player = start(Launch {
        rule: Some(Rule::Renju),
        ..two_players(15)
    });
    place(&mut player, "F8 A1 G8 C1 H9 E1 H10 G1").sees("● ● ×");
    place(&mut player, "H8")
        .sees("Not H8: Black may")
        .sees("Black to move");
}

#[test]
fn six_wins_only_in_freestyle() {
    for (rule, news) in [
        (Rule::Freestyle, "Black wins"),
        (Rule::ExactlyFive, "White to move"),
    ] {
        let mut player = start(Launch {
            rule: Some(rule),
            ..two_players(15)
        });
        place(&mut player, "A1 A9 B1 C9 C1 E9 E1 G9 F1 I9 D1").sees(news);
    }
}

#[test]
fn a_custom_game_takes_its_terms_from_the_dialogs() {
    let mut player = start(Launch::default());
    player.play("key N\nkey Left\nkey Tab\nkey Tab\nkey Left\nkey Tab\ntype Ann\nkey Enter");
    player
        .play("type 7\nkey Tab\nkey Right\nkey Enter")
        .sees("7x7  Renju")
        .sees("Strong")
        .sees("Ann");
}

#[test]
fn each_level_keeps_its_own_game_and_none_is_replaced_unasked() {
    let mut player = start(Launch::default());
    place(&mut player, "B2")
        .play("settle\nkey Alt+G")
        .click("Intermediate")
        .sees("20x20")
        .sees_no("B2");
    let mut again = player.another(open);
    again.sees("20x20");
    let beginner = |rule| {
        opening(Launch {
            level: Some(Level::Beginner),
            rule,
            ..Launch::default()
        })
    };
    again.another(beginner(None)).sees("1  B2");
    again
        .another(beginner(Some(Rule::Renju)))
        .sees("This replaces")
        .play("key N")
        .sees("1  B2");
    again
        .another(open)
        .play("key N\nkey Enter\nkey Y")
        .sees("10x10")
        .sees_no("B2");
}

#[test]
fn every_menu_dialog_and_help_page_fits_in_both_languages() {
    for lang in Lang::ALL {
        let mut player = Player::new(lang, opening(two_players(15)));
        place(&mut player, "H8 H9");
        for keys in [
            "G N", "G O", "G S", "G P", "G Y", "G F", "M G", "N H", "N J",
        ] {
            let (menu, item) = keys.split_once(' ').unwrap();
            player
                .play(&format!("key Alt+{menu}\nkey {item}"))
                .sees("[■]")
                .play("key Esc");
        }
        player.play("key F1");
        for topic in HELP.children {
            let text = lang.tr(&msg!(topic.id, version = 0));
            player
                .play("key Down\nkey Tab\nkey Tab")
                .sees(text.lines().next().unwrap());
        }
        player
            .play("key Tab")
            .sees(concat!("int10 ", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn a_custom_game_does_not_pass_for_a_level() {
    let custom = Launch {
        size: Size::square(20),
        ..Launch::default()
    };
    start(custom).sees("Custom Intermediate");
}

#[test]
fn a_level_saved_with_another_thinking_time_resumes_unasked_and_takes_a_second() {
    let older = Setup {
        think_ms: 2000,
        ..Setup::at(Level::Advanced, "")
    };
    assert_eq!(older.thinking_ms(), 1000);
    assert!(older.is_like(&Setup::at(Level::Advanced, "")));
    assert_eq!(
        Setup {
            level: None,
            ..older
        }
        .thinking_ms(),
        2000
    );
}
