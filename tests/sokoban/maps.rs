//! The editor's screen, and the player's own maps.

use std::fs;

use int10::games::sokoban::open;
use int10::games::sokoban::saves::MAPS_FILE;
use int10::msg;
use int10::text::Lang;

use crate::player::*;

const CORRIDOR: &str = "#####\n#@$.#\n#####\n";
const ALL_BUT_ONE_WALL: &str = "5 6 Right Right Right Right Down Down Left Left Left Left 6";
const FURNITURE: &str = "Up 5 Right Space 4 Right Space 3 Right Space";

/// A square of a new map.
fn cell(column: i32, row: i32) -> String {
    format!("{} {}", 36 + 2 * column, 5 + row)
}

fn file(player: &Player) -> String {
    fs::read_to_string(player.folder().join(MAPS_FILE)).unwrap_or_default()
}

fn with_maps(text: &str) -> Player {
    Player::new(Lang::English, |context| {
        context.store.update_file(MAPS_FILE, |_| text.into());
        open(context);
    })
}

#[test]
fn a_map_is_drawn_by_keys_checked_tried_saved_and_played() {
    let mut player = at_menu(Lang::English);
    player
        .keys(ALL_BUT_ONE_WALL)
        .sees("15x15")
        .keys("8")
        .sees("there is no player");
    player
        .keys(FURNITURE)
        .keys("8")
        .sees("column 1, row 2")
        .keys("u r")
        .sees("At 1,2");
    assert_eq!(file(&player), "");
    player
        .keys("1 Space t")
        .sees(msg!("sokoban-trial"))
        .moves("R")
        .has_won()
        .keys("Enter");
    player
        .keys("8")
        .play("type Hall")
        .keys("Enter")
        .sees_no("(draft)");
    assert_eq!(file(&player), format!("{CORRIDOR}Title: Hall\n"));

    let mut later = player.another(open);
    later
        .keys("6")
        .sees_no("(draft)")
        .keys("Enter")
        .sees("Level 1/1: Hall");
    later.moves("R").has_won().keys("Enter").sees("Prompt");
}

#[test]
fn a_map_is_drawn_by_mouse_alone() {
    let mut player = at_menu(Lang::English);
    player.click("Map editor");
    for [from, to] in [
        [(1, 1), (6, 1)],
        [(6, 1), (6, 3)],
        [(6, 3), (1, 3)],
        [(1, 3), (1, 1)],
    ] {
        player.play(&format!(
            "drag {} {}",
            cell(from.0, from.1),
            cell(to.0, to.1)
        ));
    }
    for (tool, column) in [
        ("Box on a goal", 2),
        ("Goal", 3),
        ("Player", 3),
        ("Box ", 4),
        ("Box ", 5),
    ] {
        player
            .click(tool)
            .play(&format!("click {}", cell(column, 2)));
    }
    player.click("Save").sees("3 boxes but 2 goals").sees("!!");
    player
        .click("Delete")
        .play(&format!("click {}", cell(5, 2)))
        .click("Save")
        .click("OK");
    assert_eq!(file(&player), "######\n#*+$ #\n######\nTitle: Map 1\n");
    player.click("Back to menu").sees(msg!("sokoban-motto"));
}

#[test]
fn an_unfinished_map_is_a_draft_even_after_a_kill() {
    let mut player = at_menu(Lang::English);
    player
        .keys("5 4 Space s 9 Tab 2 0 Enter")
        .sees("9x20  Boxes 1");
    let mut later = player.another(open);
    later
        .keys("5")
        .sees("9x20  Boxes 1")
        .keys("n")
        .sees("15x15  Boxes 0")
        .keys("3 Space Esc 6");
    assert_eq!(later.screen().matches("Untitled (draft)").count(), 2);
    later
        .keys("Enter")
        .sees("9x20")
        .keys("F3 Delete Enter Delete y Enter")
        .sees("Goals 1");
}

#[test]
fn maps_are_edited_renamed_and_deleted_around_an_invalid_one() {
    let (invalid, garbled) = (
        "#####\n# $.#\n#####\nTitle: Empty\n\n",
        "####\n#??#\n####\n\n",
    );
    let mut player = with_maps(&format!(
        "{invalid}{garbled}{CORRIDOR}Title: A\n\n{ROOM}Title: B\n"
    ));
    player
        .keys("6")
        .sees("\"Empty\": there is no player")
        .sees("Line 6")
        .keys("Enter");
    player
        .keys("3 r")
        .play("type 厅")
        .keys("Enter e Right Down Space 8 F3 Enter 2 Delete y");
    let edited = ROOM.replacen("#  ", "## ", 1);
    assert_eq!(
        file(&player),
        format!("{invalid}{garbled}{edited}Title: 厅\n")
    );
    player
        .keys("1 Enter")
        .sees("there is no player")
        .keys("Enter")
        .sees("Prompt");
}

#[test]
fn a_map_that_was_spoilt_on_disk_gives_way_to_the_default() {
    for (spoilt, cause) in [
        (CORRIDOR.replace('@', " "), "no player"),
        (CORRIDOR.replace('@', "?"), "Line 1"),
    ] {
        let mut player = with_maps(CORRIDOR);
        player.keys("6 Enter").sees("Level 1/1");
        fs::write(player.folder().join(MAPS_FILE), &spoilt).unwrap();
        player.resumed().sees(cause).keys("Enter").sees("Prompt");
        assert_eq!(file(&player), spoilt);
    }
}

#[test]
fn any_level_can_be_edited_into_a_map() {
    let level = "######  *\n#+$* #\n######\nTitle: Theirs\n";
    let mut player = at_file(level);
    player.keys("e 8 Enter");
    assert_eq!(file(&player), level);
    player
        .keys("Ctrl+Insert n Shift+Insert")
        .sees("9x3  Boxes 3");
    player
        .keys("Right Right Right Right Right Right Right 4 Space 8")
        .sees("can never go");
}
