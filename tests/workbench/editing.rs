//! Typing, selecting, finding, undoing, and the assembler's errors.

use std::fs;

use int10::msg;
use int10::text::Lang;
use int10::video::Position;

use crate::common::Player;
use crate::{enter, on_source};

/// What a file holds after some keys in the editor and Ctrl+S.
fn edited(text: &str, script: &str) -> String {
    let (mut player, folder) = on_source(text);
    player
        .play("key Alt+1\nkey Ctrl+Home")
        .play(script)
        .play("key Ctrl+S");
    fs::read_to_string(folder.path().join("a.asm")).unwrap()
}

#[test]
fn a_program_is_typed_run_and_saved_from_the_main_menu() {
    for lang in [Lang::English, Lang::Chinese] {
        let mut player = Player::new(lang, |_| {});
        player.click(msg!("menu-workbench")).sees("noname.asm");
        enter(
            &mut player,
            "org 100h ; 你好\n  mov ax, 0E21h\nint 10h\nret",
        );
        player
            .sees("1 org 100h ; 你好")
            .sees("3   int 10h")
            .play("key F9\nsettle");
        assert!(player.screen().starts_with("!\n"));
        player.play("key Esc\nkey Ctrl+S\ntype first\nkey Enter");
        let saved = fs::read_to_string(player.folder().join("first.asm")).unwrap();
        assert_eq!(
            saved,
            "org 100h ; 你好\r\n  mov ax, 0E21h\r\n  int 10h\r\n  ret\r\n  "
        );
    }
}

#[test]
fn keys_and_the_mouse_edit_as_in_any_editor() {
    for (text, script, expected) in [
        ("a\r\nb", "key End\nkey Del", "ab"),
        ("a\r\nb", "key Down\nkey Backspace", "ab"),
        (
            "中文x\nabcde",
            "key Right\nkey Down\ntype _",
            "中文x\nab_cde",
        ),
        (
            "abcd\n\nabcd",
            "key End\nkey Down\nkey Down\nkey Backspace",
            "abcd\n\nabc",
        ),
        ("a\tb\n", "click 13 2\ntype _", "a\t_b\n"),
        (
            "one two\n",
            "key Ctrl+Shift+Right\nkey Ctrl+X\nkey End\nkey Ctrl+V",
            "twoone \n",
        ),
        (
            "ab\ncd\n",
            "drag 6 2 6 3\nkey Ctrl+C\nkey Ctrl+End\nkey Ctrl+V",
            "ab\ncd\nb\nc",
        ),
        ("ab\n", "key Ctrl+A\ntype x", "x"),
        ("ab\n", "key End\nkey Tab\ntype c", "ab      c\n"),
        (
            "a\n\n b\nc\n",
            "drag 5 2 5 5\nkey Tab",
            "        a\n\n         b\nc\n",
        ),
        ("\t\ta\n  b\n", "key Ctrl+A\nkey Shift+Tab", "\ta\nb\n"),
        (
            "a\r\nb\r\n",
            "key Ctrl+A\nkey Tab\nkey Ctrl+Z",
            "a\r\nb\r\n",
        ),
        ("one two\n", "key End\nkey Ctrl+Backspace", "one \n"),
        (
            "  ab\n",
            "key End\nkey Left\nkey Shift+Tab\ntype _",
            "a_b\n",
        ),
        ("one two\n", "key Ctrl+Del", "two\n"),
        ("x\n", "type one two\nkey Ctrl+Z", "one x\n"),
        (
            "Ax bx aX\n",
            "key Ctrl+F\ntype ax\nkey Enter\nkey F3\nkey F3\ntype _",
            "_ bx aX\n",
        ),
        (
            "a\nb\nc\n",
            "key Ctrl+G\ntype 3\nkey Enter\ntype _",
            "a\nb\n_c\n",
        ),
    ] {
        assert_eq!(edited(text, script), expected, "{script}");
    }
}

#[test]
fn undo_and_redo_retrace_any_edits() {
    let keys = [
        "type a",
        "type 汉",
        "key Enter",
        "key Tab",
        "key Shift+Tab",
        "key Backspace",
        "key Del",
        "key Left",
        "key Up",
        "key Down",
        "key End",
        "key Shift+Right",
        "key Shift+Up",
        "key Ctrl+Right",
        "key Ctrl+Left",
        "key Ctrl+X",
        "key Ctrl+V",
        "key F2",
        "click 7 3",
    ];
    let text = "mov ax, 1\r\n\t; 注释\nret\r\n";
    for seed in 0..2 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let script = (0..40)
            .map(|_| rng.choice(keys).unwrap())
            .collect::<Vec<_>>()
            .join("\n");
        let undone = format!("{script}{}", "\nkey Ctrl+Z".repeat(25));
        assert_eq!(edited(text, &undone), text);
        assert_eq!(
            edited(text, &(undone + &"\nkey Ctrl+Y".repeat(25))),
            edited(text, &script)
        );
    }
}

#[test]
fn words_have_the_colours_of_their_kinds() {
    let (mut player, _folder) = on_source("top: mov ax, offset top + 1 ; mov 'x'");
    player.play("key Alt+1");
    let colours = ["top:", "mov", "ax", "offset", "1 ;", "mov 'x'"].map(|word| {
        let (x, y) = player.find(word).unwrap();
        player
            .app
            .present()
            .cell(Position::new(y as u8, x as u8).index(0))
            .attribute
    });
    assert_eq!(
        std::collections::HashSet::from(colours).len(),
        colours.len()
    );
}

#[test]
fn the_cursor_goes_to_each_error_though_lines_move() {
    let (mut player, _folder) = on_source("org 100h\nmov ax, nothing\nnop\nmov al, bx\nret\n");
    player.sees("Error 1 of 2").sees(" 2:9 ");
    player
        .play("key Shift+End\ntype 1\nkey Enter\nkey Ctrl+E")
        .sees("Error 2 of 2")
        .sees(" 5:");
    player
        .play("key Home\ntype ;\nkey Ctrl+B")
        .sees_no("Error")
        .sees("No errors");
}

#[test]
fn a_large_source_is_assembled_in_the_background_until_a_key_stops_that() {
    let padding = format!(";{}\n", "-".repeat(1000)).repeat(70);
    let source = format!("org 100h\nmov ax, 0E21h\nint 10h\nret\n{padding}");
    let (mut player, _folder) = on_source(&source);
    player
        .play("key Esc\ntype oops\nkey F9")
        .sees(msg!("workbench-key-stop"))
        .play("key Esc\nwait 100")
        .sees_no("Error")
        .play("key F9\nsettle")
        .sees("Error 1 of 1")
        .play("key Ctrl+Z\ntype nop\nkey Enter\nkey F9\nsettle");
    assert!(player.screen().starts_with("!\n"));
}
