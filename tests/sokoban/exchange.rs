//! Best solutions, replays, the clipboard and files.

use std::fs;

use int10::games::sokoban::formats::Collection;
use int10::games::sokoban::open_level;
use int10::games::sokoban::rules::lurd;
use int10::games::sokoban::saves::{Improved, Records};
use int10::msg;
use int10::store::Store;
use int10::text::Lang;

use crate::boards::position;
use crate::player::*;

fn pasting(text: &str) -> Player {
    let mut player = at_file(ROOM).resumed().another(|context| {
        context.copy(text.into());
        open_level(context, None, None).unwrap();
    });
    player.keys("Shift+Insert").play("settle");
    player
}

#[test]
fn the_best_by_moves_and_by_pushes_are_kept_apart_and_shared_between_copies() {
    let folder = tempfile::tempdir().unwrap();
    let start = position("########|#      #|#@$ .  #|#      #|#      #|########");
    let submit = |text: &str| {
        let steps: Vec<_> = text
            .chars()
            .map(|letter| letter.try_into().unwrap())
            .collect();
        let store = Store::new(folder.path());
        Records::load(&store).submit(&store, start.level(), &steps, false)
    };
    assert!(submit("ududududududRR").first);
    assert_eq!(
        submit("urDldRRdrU"),
        Improved {
            moves: true,
            ..Improved::default()
        }
    );
    assert_eq!(
        submit("udududududRR"),
        Improved {
            pushes: true,
            ..Improved::default()
        }
    );
    let best = Records::load(&Store::new(folder.path()))
        .best(start.level())
        .unwrap();
    assert_eq!(
        [lurd(&best.by_moves), lurd(&best.by_pushes)],
        ["urDldRRdrU", "udududududRR"]
    );
}

#[test]
fn a_solution_follows_its_board_into_another_file() {
    let mut player = at_file(ROOM);
    player.moves("udRR").keys("Esc");
    let moved = format!("5#|#@$.#|5#\n\n  {}", ROOM.replace('\n', "\n  "));
    fs::write(player.folder().join("b.xsb"), moved).unwrap();
    player
        .keys("F3")
        .play("type b.xsb")
        .keys("Enter")
        .sees("Level 1/2")
        .sees_no("Best");
    player
        .keys("PgDn")
        .has_made(0, 0)
        .sees("Best: 4 moves, 2 pushes");
}

#[test]
fn a_replay_has_pause_steps_and_speed() {
    let mut player = at_file(ROOM);
    player
        .moves("ududududRudR")
        .keys("Esc b")
        .sees("Best by moves: 12 moves, 2 pushes")
        .has_made(0, 0);
    player
        .play("wait 500")
        .has_made(4, 0)
        .keys("Space")
        .play("wait 5000")
        .has_made(4, 0);
    player
        .keys("Right")
        .has_made(5, 0)
        .keys("]")
        .has_made(9, 1)
        .keys("Left Left")
        .has_made(7, 0);
    player
        .keys("Home - - Space")
        .play("wait 1000")
        .has_made(2, 0);
    player
        .keys("+ + + +")
        .play("wait 1000")
        .has_made(12, 2)
        .sees("Play");
    player
        .play("click 2 23")
        .has_made(0, 0)
        .keys("Esc")
        .sees(msg!("sokoban-solved"));
}

#[test]
fn the_solution_in_a_file_waits_until_it_is_asked_for() {
    let mut player = at_file(&format!("{ROOM}\nSolution\nudRR\n"));
    player
        .has_made(0, 0)
        .sees_no("udRR")
        .keys("a")
        .sees_no("udRR")
        .keys("Esc Alt+S f");
    player
        .play("wait 1000")
        .has_made(4, 2)
        .keys("Esc s")
        .sees("0 of 1 solved");
}

#[test]
fn levels_and_moves_go_out_and_in_through_the_clipboard() {
    let mut player = at_built_in(Lang::English, 0);
    player
        .moves("rRR")
        .keys("c Space Shift+Insert")
        .play("settle")
        .has_made(3, 2);
    player
        .keys("Ctrl+Insert PgDn Shift+Insert")
        .sees("Level 1/1: Prompt")
        .moves("r");
    player.resumed().sees("Level 1/1: Prompt").has_made(1, 0);
    pasting("5#|#@$.#|5#\n\n5#|#.$@#|5#")
        .keys("PgDn Shift+Insert")
        .sees("Level 1/2");
    pasting("2R").has_won();
    pasting(&format!("{ROOM}\nMine\nudRR"))
        .has_won()
        .has_made(4, 2);
    pasting("ul")
        .sees("move 2 is blocked")
        .keys("Esc")
        .has_made(0, 0);
    pasting("Dear diary").sees("neither a level");
    pasting("5#|#-$.#|5#").sees("Level 1: there is no");
}

#[test]
fn a_large_collection_is_read_behind_a_dialog_that_can_be_cancelled() {
    let mut player = at_built_in(Lang::English, 0);
    let padding = "; a long preface\n".repeat(16_000);
    let text = format!("{padding}\n{ROOM}Title: Far away\n");
    std::fs::write(player.folder().join("large.sok"), text).unwrap();
    let open = "key F3\ntype large.sok\nkey Enter";
    player.play(open).sees(msg!("sokoban-loading"));
    player.keys("Esc").play("wait 100").sees("Level 1/60");
    player.play(open).play("settle").sees("Far away");
    let mut next_day = player.another(int10::games::sokoban::open);
    next_day.sees(msg!("sokoban-loading"));
    next_day.play("settle").sees("Far away");
}

/// Too many levels to read or write within a frame. The first is the room.
fn many_levels() -> String {
    format!("{ROOM}\n{}", "#####\n#@$.#\n#####\n\n".repeat(14_999))
}

#[test]
fn a_large_paste_is_read_behind_a_dialog_that_can_be_cancelled() {
    let mut player = at_built_in(Lang::English, 0).another(|context| {
        context.copy(many_levels());
        open_level(context, None, None).unwrap();
    });
    player.keys("Shift+Insert").sees(msg!("sokoban-loading"));
    player.keys("Esc").play("wait 100").sees("Level 1/60");
    player.keys("Shift+Insert").play("settle");
    player.sees("Level 1/15000").keys("e Shift+Insert");
    player.sees(msg!("sokoban-loading")).play("settle");
    player.sees_no(msg!("sokoban-loading")).sees("Boxes 1");
}

#[test]
fn the_solutions_of_a_large_collection_go_out_and_in_behind_a_dialog() {
    let mut player = at_file(&many_levels());
    let file = player.folder().join("solutions.sok");
    player.moves("udRR").keys("Esc Space Alt+S s Enter");
    player.sees(msg!("sokoban-saving"));
    player.keys("Esc").play("wait 100");
    assert!(!file.exists());
    player.keys("Alt+S s Enter").play("settle");
    let all = Collection::open(&file).unwrap();
    assert_eq!(all.entries.len(), 15_000);
    assert_eq!(all.entries[0].move_lists, ["udRR"]);
    player.keys("Alt+S l").play("type solutions.sok");
    player.keys("Enter").sees(msg!("sokoban-loading"));
    player.play("settle\nsettle").has_made(4, 2);
}

#[test]
fn levels_and_moves_go_out_and_in_through_files() {
    let mut player = at_file(&format!("{ROOM}Title: Mine"));
    player
        .moves("RR")
        .keys("Esc Space")
        .moves("uR")
        .keys("F2 Enter");
    let saved = fs::read_to_string(player.folder().join("Mine.sok")).unwrap();
    assert_eq!(
        saved,
        format!("{ROOM}Title: Mine\n\nSaved game 2/0\nur\n\nSolution 2/2\nRR\n")
    );
    player
        .moves("r")
        .keys("Alt+S l")
        .play("type Mine.sok")
        .keys("Enter")
        .play("settle")
        .has_made(2, 0);
    player.keys("Alt+S s Enter");
    let all = Collection::open(&player.folder().join("solutions.sok")).unwrap();
    assert_eq!(all.entries[0].move_lists, ["RR"]);
}
