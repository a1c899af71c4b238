//! Playing levels by keys and by mouse.

use std::fs;

use int10::games::sokoban::open_level;
use int10::msg;
use int10::text::Lang;

use crate::levels::solutions;
use crate::player::*;

/// The middle of a square of `ROOM`, whose tiles are 6 by 3 cells.
fn cell(column: i32, row: i32) -> String {
    format!("{} {}", 22 + 6 * column, 6 + 3 * row)
}

fn click(column: i32, row: i32) -> String {
    format!("click {}\nsettle", cell(column, row))
}

#[test]
fn the_first_levels_are_won_from_the_main_menu_in_both_languages() {
    for (lang, third) in [(Lang::English, "Level 3/"), (Lang::Chinese, "第 3/")] {
        let mut player = Player::new(lang, |_| {});
        player.keys("3").sees(msg!("sokoban-menu-select")).keys("1");
        for solution in &solutions()[..2] {
            player.moves(solution).has_won().keys("Enter");
        }
        player.sees(third).keys("Esc").sees(msg!("sokoban-motto"));
        player.keys("4").sees_no(msg!("sokoban-motto"));
        assert!(!player.app.is_finished());
    }
}

#[test]
fn a_small_level_looks_like_this() {
    let mut player = at_file("7#|#5-#|#+$-*-#|#5-#|7#\nTitle: Tiny");
    let screen = player.screen();
    let rows: Vec<&str> = screen.lines().skip(10).take(5).map(str::trim).collect();
    assert_eq!(
        rows,
        [
            "▓▓▓▓▓▓                              ▓▓▓▓▓▓",
            "▓▓▓▓▓▓┌ ▄▄ ┐┌────┐      ╔════╗      ▓▓▓▓▓▓",
            "▓▓▓▓▓▓  ☻☻  │ // │      ║ «» ║      ▓▓▓▓▓▓",
            "▓▓▓▓▓▓└/[]\\┘└────┘      ╚════╝      ▓▓▓▓▓▓",
            "▓▓▓▓▓▓                              ▓▓▓▓▓▓",
        ]
    );
    player.sees("Level 1/1: Tiny").sees("√ 1/2");
}

#[test]
fn undo_and_redo_go_by_step_and_by_push_and_past_a_restart() {
    let mut player = at_file(ROOM);
    player
        .moves("lRurrd")
        .has_made(5, 1)
        .keys("u")
        .has_made(4, 1)
        .keys("[")
        .has_made(0, 0);
    player
        .keys("]")
        .has_made(1, 1)
        .keys("r")
        .has_made(2, 1)
        .keys("End")
        .has_made(5, 1);
    let before = player.screen();
    player.keys("Space").has_made(0, 0).keys("u");
    assert_eq!(player.screen(), before);
    player
        .click("Restart")
        .has_made(0, 0)
        .click("Undo")
        .keys("Home")
        .has_made(0, 0);
}

#[test]
fn the_clock_stops_in_a_pause_and_each_level_has_its_own() {
    let mut player = at_built_in(Lang::English, 0);
    player
        .play("wait 9000")
        .sees("0:00")
        .moves("r")
        .play("wait 5000")
        .sees("0:05");
    player
        .keys("p")
        .play("wait 60000")
        .sees(msg!("game-paused"))
        .sees("0:05");
    player
        .keys("p")
        .play("wait 2000")
        .keys("PgDn")
        .sees("0:00")
        .has_made(0, 0);
    player.keys("PgUp").sees("0:07").has_made(1, 0);
}

#[test]
fn the_level_keys_wrap_and_work_over_the_dialog() {
    let mut player = at_built_in(Lang::English, 0);
    let last = format!("Level {0}/{0}", solutions().len());
    player
        .click("Previous")
        .sees(&last)
        .keys("l")
        .sees("Level 1/");
    player
        .moves(solutions()[0])
        .has_won()
        .keys("PgDn")
        .sees("Level 2/");
    player.click("About").sees("8x7, 1 box").keys("Ctrl+V");
    assert!(player.app.is_finished());
}

#[test]
fn cancel_stays_and_ok_after_the_last_level_is_all_clear() {
    let mut player = at_file(ROOM);
    player
        .moves("RR")
        .has_won()
        .click("Cancel")
        .sees(msg!("sokoban-solved"));
    player
        .moves("R")
        .has_made(2, 2)
        .keys("u r")
        .has_won()
        .sees(msg!("sokoban-win-again"));
    player
        .click("OK")
        .sees(msg!("sokoban-clear-all"))
        .sees("2 moves, 2 pushes");
    player.click("Play again").has_made(0, 0);
}

#[test]
fn a_game_resumes_after_a_kill_or_a_quit_and_each_collection_on_its_own() {
    let mut first = at_file(&format!("5#|#@$.#|5#\n\n{ROOM}"));
    first.keys("PgDn").moves("Ru").keys("u");
    let mut second = first.resumed();
    second
        .sees("Level 2/2")
        .has_made(1, 1)
        .keys("r")
        .has_made(2, 1);
    second.keys("s Tab 5 Enter").sees("Level 5/").keys("Ctrl+V");
    assert!(second.app.is_finished());
    second.resumed().sees("Level 5/");

    let path = first.folder().join("a.sok");
    fs::write(&path, format!("{ROOM}\n5#|#@$.#|5#\n")).unwrap();
    let mut third = second.another(|context| open_level(context, Some(&path), None).unwrap());
    third.sees("Level 1/2").has_made(2, 1);
    fs::remove_file(&path).unwrap();
    third
        .resumed()
        .sees("built-in")
        .keys("Enter")
        .sees("Level 5/");
}

#[test]
fn a_click_walks_and_a_box_goes_where_it_is_sent() {
    let mut player = at_file(ROOM);
    player
        .play(&click(5, 1))
        .has_made(5, 0)
        .play(&click(0, 0))
        .sees(msg!("sokoban-no-way"));
    player.play(&click(2, 2)).sees(msg!("sokoban-picked"));
    // Every square but the box's own, the goal and the player's has a marker.
    assert_eq!(player.screen().matches("::").count(), 12);
    player.play(&click(2, 2)).sees_no("::");
    player.play(&click(2, 2)).play(&click(3, 2)).has_made(11, 1);
    player.play(&click(3, 2));
    player
        .play(&format!("drag {} {}\nsettle", cell(3, 2), cell(4, 2)))
        .has_won()
        .has_made(12, 2);
}

#[test]
fn a_lost_box_is_pointed_out_unless_that_is_turned_off() {
    let mut player = at_file(ROOM);
    player
        .moves("ur")
        .sees_no("!!")
        .moves("D")
        .sees("!!")
        .sees(msg!("sokoban-dead-square"));
    player
        .keys("w")
        .sees_no("!!")
        .resumed()
        .sees_no("!!")
        .keys("w")
        .sees("!!")
        .keys("u")
        .sees_no("!!");
    at_file("########\n#.$ $@.#\n#      #\n########")
        .sees_no("!!")
        .moves("L")
        .sees(msg!("sokoban-frozen"));
}

#[test]
fn tiles_are_as_large_as_fits() {
    for (width, height, porter) in [
        (13, 7, "/[]\\ └────┘"),
        (14, 7, "/[]\\└──┘"),
        (20, 11, "/[]\\└──┘"),
        (20, 12, "☻ []()"),
        (40, 22, "☻ []()"),
    ] {
        let hall = format!(
            "{width}#|#@$.{}-#|{}(#{}-#|){width}#",
            width - 5,
            height - 3,
            width - 2
        );
        at_file(&hall).sees(porter).sees_no("Overview");
    }
}

#[test]
fn a_huge_level_scrolls_with_the_player_and_has_an_overview() {
    let mut player = at_file("200#|#@197-#|196(#198-#|)#195-$.-#|200#");
    player
        .sees(msg!("sokoban-in-view"))
        .sees_no("[]()")
        .moves(&"r".repeat(35))
        .sees("☻ ");
    assert_eq!(player.find("☻ "), Some((50, 3)));
    player.play("click 78.6 10.6").sees("[]()");
    let (column, row) = player.find("[]()").unwrap();
    player
        .play(&format!("drag {column} {row} {} {row}\nsettle", column + 2))
        .has_won()
        .has_made(392, 1);
    player
        .keys("Esc o")
        .sees_no("«»")
        .sees("▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀")
        .keys("o")
        .sees("«»");
}

#[test]
fn a_level_that_starts_solved_is_won_and_can_still_be_played() {
    let mut player = at_file(&ROOM.replace("$ .", "*  "));
    player
        .has_won()
        .sees(msg!("sokoban-win-at-once"))
        .keys("Esc")
        .moves("RurrdL")
        .has_won()
        .has_made(6, 2);
}

#[test]
fn a_bad_level_is_named_and_the_rest_play() {
    let mut player = at_file(&format!("5#|#@$.#|5#\n\nEmpty\n5#|#-$.#|5#\n\n{ROOM}"));
    let reason = "Level 2, \"Empty\": there is no player";
    player
        .sees(reason)
        .moves("R")
        .keys("Enter")
        .sees("Level 3/3")
        .sees(reason);
    player
        .keys("s")
        .sees("√ 1")
        .sees("! 2  Empty")
        .sees("1 of 3 solved")
        .sees("7x5, 1 box");
    player
        .keys("Up")
        .sees(reason)
        .keys("Up")
        .sees("Best: 1 move, 1 push")
        .keys("Esc")
        .sees("Level 3/3");
}

#[test]
fn the_quit_and_level_keys_work_over_every_screen_and_dialog() {
    let in_a_level = [
        "p",
        "a",
        "F1",
        "F12",
        "h",
        "Alt+V t",
        "Shift+Insert",
        "g Esc",
    ];
    for keys in in_a_level {
        let mut player = at_built_in(Lang::English, 0);
        player.moves("r").keys(keys).keys("l").sees("Level 2/");
    }
    let elsewhere = [
        "Esc",
        "Esc 3",
        "s",
        "e",
        "e s",
        "e 4 Space Esc 6 Delete",
        "F10",
    ];
    for keys in in_a_level.into_iter().chain(elsewhere) {
        let mut player = at_built_in(Lang::English, 0);
        player.moves("r").keys(keys).keys("Ctrl+V");
        assert!(player.app.is_finished(), "{keys}");
        player.resumed().has_made(1, 0);
    }
    let mut player = at_built_in(Lang::English, 0);
    player
        .keys("c F3 l Ctrl+V")
        .sees(msg!("sokoban-open-title"));
    player
        .keys("Esc")
        .moves(solutions()[0])
        .keys("Esc b PgDn")
        .sees("Level 2/");
    player
        .keys("Esc l")
        .sees("Level 3/")
        .keys("1")
        .sees("Level 3/");
}

#[test]
fn a_level_of_40_by_23_is_seen_whole() {
    let mut player = at_file("40#|#@$.35-#|20(#38-#|)40#");
    let screen = player.moves("d").screen();
    let walled = |row: &&str| row.starts_with('▓') && row.ends_with('▓');
    assert_eq!(screen.lines().filter(walled).count(), 23);
    player
        .has_made(1, 0)
        .click("Restart")
        .has_made(0, 0)
        .sees("Next");
}

#[test]
fn two_different_best_solutions_are_not_told_as_one() {
    let mut player = at_file("8#|#6-#|#@$-.--#|2(#6-#|)8#");
    player.moves("ududududududRR").has_won().keys("Esc Space");
    player
        .sees("Best: 14 moves, 2 pushes")
        .moves("urDldRRdrU")
        .keys("Esc Space");
    player.sees("Best: 10/4 by moves, 14/2 by pushes");
}
