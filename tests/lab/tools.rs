use std::fs;

use int10::msg;
use int10::text::Lang;
use int10::ui::Sheet;
use int10::video::{Colour, CursorShape, Dac, Position, rom_glyph, wide_glyph};

use crate::common::{Player, int10, run};
use crate::{display, lab, type_calls};

#[test]
fn the_bench_shows_the_screen_the_returned_registers_and_the_changed_bytes() {
    let mut player = lab(2);
    player
        .sees(msg!("lab-field-attribute"))
        .play("key Tab\ntype 'Z'\nkey Tab\nkey Tab\ntype 4fh\nkey Enter");
    player
        .sees("2 bytes  0000:20→5A  0001:07→4F")
        .sees("Write 'Z' at the cursor, in white on red");
    assert!(player.screen().contains("╝\nZ\n"));
    player
        .click("Read a cell")
        .click(msg!("lab-run"))
        .sees("AX=4F5A BX=0000")
        .sees("no byte");
    player
        .play("key Ctrl+Z\nkey Ctrl+Z")
        .sees(msg!("lab-nothing-run"));
    assert_eq!(display(&mut player), Default::default());
    assert!(display(player.play("key Ctrl+Y")).text().starts_with("Z\n"));
}

#[test]
fn every_function_runs_as_it_is_offered_in_both_languages() {
    for lang in Lang::ALL {
        let mut player = Player::new(lang, int10::lab::open);
        player.play("key Alt+2\nkey Home");
        for n in 1..=29 {
            player
                .play("key Enter")
                .sees(msg!("lab-step-number", n = n))
                .play("key Down");
        }
        player.sees("7A00");
    }
}

#[test]
fn a_wrong_call_is_explained_and_changes_nothing() {
    let mut player = lab(2);
    player
        .play("key Tab\ntype 1FF\nkey Enter")
        .sees("AL can't be \"1FF\"");
    player
        .play("key Up\ntype AX=0013\nkey Enter")
        .sees("AX=0013h is not supported");
    assert_eq!(display(&mut player), Default::default());
}

#[test]
fn what_every_tool_did_is_saved_as_a_script_that_plays_and_opens_again() {
    let mut player = lab(3);
    player.play("type 581E\nkey Alt+6\nkey 3\nkey Alt+4\ntype q\nkey Enter\nkey Alt+7\nkey +\nkey Alt+8\nkey Right\nkey Alt+9\nkey i");
    let made = display(&mut player);
    assert_eq!(
        (&made.memory()[..2], &made.visible_bytes()[..2]),
        (&b"X\x1E"[..], &b"q\x1E"[..])
    );
    assert_eq!(
        (made.active_page(), made.cursor()),
        (3, Position::new(0, 1))
    );
    assert_eq!(made.palette().colour(Colour::Magenta), Dac([0x2D, 0, 0x2A]));
    assert_eq!(made.cursor_shape(), CursorShape { start: 4, end: 7 });
    assert_eq!(made.glyph(b'q').rows, rom_glyph(b'q').map(|row| !row));

    player.play("key Alt+2\nkey F2\nkey Enter");
    assert!(
        run(
            int10(player.folder()).args(["bios", "calls.txt", "--screen", "out.bin"]),
            ""
        )
        .status
        .success()
    );
    assert_eq!(
        fs::read(player.folder().join("out.bin")).unwrap(),
        made.visible_bytes()
    );
    assert_eq!(display(&mut player.another(int10::lab::open)), made);
    assert_eq!(display(player.play("key Ctrl+N")), Default::default());
    assert_eq!(
        display(player.play("key F3\ntype calls.txt\nkey Enter")),
        made
    );
}

#[test]
fn opening_a_script_loses_nothing() {
    let mut player = lab(2);
    type_calls(&mut player, "AX=0E41");
    fs::write(player.folder().join("bad.txt"), "AX=0E42\nAX=\n").unwrap();
    fs::write(
        player.folder().join("good.txt"),
        "\u{FEFF}ah=0eh al='B'\r\nAH=0x0E AL=43\r\n",
    )
    .unwrap();
    player
        .play("key F3\ntype bad.txt\nkey Enter")
        .sees("bad.txt:2:")
        .play("key Esc");
    assert!(
        display(player.play("key F3\ntype good.txt\nkey Enter"))
            .text()
            .starts_with("BC\n")
    );
    assert!(
        display(player.another(int10::lab::open).play("key Ctrl+Z"))
            .text()
            .starts_with("A\n")
    );
}

#[test]
fn the_hex_view_follows_memory_and_goes_anywhere() {
    let mut player = lab(2);
    type_calls(&mut player, "AX=1300 BX=072C DX=184E DATA='k'");
    player
        .play("key Alt+3\nkey g\ntype b800:7f9ch\nkey Enter")
        .sees("B800:7F9C = 6Bh")
        .sees("character of row 24, column 78, page 7");
    player
        .play("key PgDn\nkey +")
        .sees("B800:7FFF = 08h")
        .sees("never shown");
    player
        .play("key g\ntype 8000\nkey Enter")
        .sees(msg!("lab-bad-offset"));
}

#[test]
fn the_charts_hold_all_256() {
    let mut player = lab(4);
    let screen = player.screen();
    assert!((1..255).all(|byte| screen.contains(int10::text::cp437::to_char(byte))));
    let adapter = player.play("key Alt+5\nkey b").app.present();
    for byte in (0..=255).filter(|&byte| byte != 0x1E) {
        assert_eq!(
            adapter
                .cell(Position::new(5 + byte / 16, 5 + byte % 16 * 2).index(0))
                .attribute
                .0,
            byte
        );
    }
    assert!(!display(&mut player).blinking());
}

#[test]
fn an_edited_glyph_shows_at_once_is_kept_and_saves_in_the_format_of_fonts() {
    let mut player = lab(9);
    player.play("key w\nkey c\ndrag 5 2 7 2\nkey Down\nkey Space");
    let mut rows = [0; 16];
    (rows[0], rows[1]) = (0xC0, 0x40);
    let shown = player.app.present();
    assert_eq!(
        shown
            .glyph(shown.cell(Position::new(19, 0).index(0)).character)
            .rows,
        rows
    );
    player
        .play("key Alt+2")
        .sees("AX=1110 BX=1000 CX=0001 DX=0041")
        .play("key Alt+9");

    let mut player = player.another(int10::lab::open);
    player.play("key F2\nkey Enter");
    let text = fs::read_to_string(player.folder().join("glyphs.glyphs")).unwrap();
    assert!(text.starts_with("[slot-41]\n|A|\n##.......\n.#.......\n"));
    assert_eq!(Sheet::parse(&text).unwrap().to_string(), text);
    player.play("key r\nkey +\nkey F3\ntype glyphs.glyphs\nkey Enter");
    assert_eq!(display(&mut player).glyph(b'A').rows, rows);
}

#[test]
fn the_projects_own_glyph_files_read_back_as_they_are_written() {
    for file in fs::read_dir("fonts")
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().unwrap() == "glyphs")
    {
        let sheet = Sheet::built_in(&fs::read_to_string(file).unwrap());
        assert_eq!(Sheet::parse(&sheet.to_string()), Ok(sheet));
    }
}

#[test]
fn the_pad_draws_large_chinese_in_cells_and_keeps_it() {
    let mut player = lab(0);
    player.play("key Ctrl+T\nkey Enter");
    let text = display(&mut player.another(int10::lab::open)).text();
    for (y, line) in text.lines().take(16).enumerate() {
        let pixels = u32::from(wide_glyph('安')[y]) << 16 | u32::from(wide_glyph('全')[y]);
        assert_eq!(
            line,
            format!("{pixels:032b}")
                .replace('0', "  ")
                .replace('1', "██")
                .trim_end()
        );
    }
    player
        .play("key Ctrl+T\ntype 安全安\nkey Enter")
        .sees("takes 96 columns");
}

#[test]
fn the_pad_works_by_keys_and_by_mouse_and_undoes_whole_strokes() {
    let mut player = lab(0);
    player.play("key Ctrl+Right\nkey Ctrl+Up\ntype Hi\nkey Tab\nkey Shift+Right");
    assert_eq!(
        display(&mut player).visible_bytes()[..8],
        *b"H\x1Di\x1D\xB2\x1D\xB2\x1D"
    );
    player.play("click 16 2\ndrag 18 4 18 12\ndrag 0 8 79 8");
    assert_eq!(
        display(&mut player).text().lines().nth(2),
        Some("░".repeat(80).as_str())
    );
    player.click(msg!("lab-fill")).play("click 9 6");
    let filled = display(&mut player);
    assert_eq!(
        (
            filled.text().matches('░').count(),
            filled.visible_bytes()[9]
        ),
        (236, 0x14)
    );
    assert_eq!(
        display(player.play("key Ctrl+Z\nkey Ctrl+Z"))
            .text()
            .trim_end(),
        "Hi▓▓"
    );
    assert_eq!(
        display(player.play("key Ctrl+Y\nkey Ctrl+Y\nkey Ctrl+N\nkey Ctrl+Z")),
        filled
    );
}

#[test]
fn random_play_overflows_no_box_and_never_panics() {
    let keys = [
        "Up", "Down", "Left", "Right", "Enter", "Tab", "Space", "+", "-", "b", "4", "i", "End",
        "PgDn", "Ctrl+Z", "Ctrl+Y", "F8",
    ];
    for (seed, lang) in (0..).zip(Lang::ALL) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut player = Player::new(lang, int10::lab::open);
        for tab in "2345678901".chars() {
            player.play(&format!(
                "key Alt+{tab}\nkey F1\nkey Esc\nkey F5\nkey Tab\nkey Esc\nkey F12\nkey Esc"
            ));
            for _ in 0..25 {
                player.play(&match rng.bool() {
                    true => format!("key {}", keys[rng.usize(..keys.len())]),
                    false => format!("click {} {}", rng.u8(..40), rng.u8(2..24)),
                });
            }
            player.sees(msg!("menu-lab"));
        }
    }
}

#[test]
fn every_slot_of_the_font_is_saved_and_opened_again() {
    let rows: String = (0..256 * 16).map(|n| format!("{:02X}", n % 251)).collect();
    let mut player = lab(2);
    let script = format!("AX=1110 BH=10 CX=100 DATA={rows}");
    fs::write(player.folder().join("font.txt"), script).unwrap();
    player.play("key F3\ntype font.txt\nkey Enter\nkey Alt+9\nkey F2\nkey Enter");
    let (font, path) = (display(&mut player), player.folder().join("glyphs.glyphs"));
    let text = fs::read_to_string(&path).unwrap();
    fs::write(path, text.replace("[slot-", "[SLOT-")).unwrap();
    player.play("key Ctrl+N\nkey F3\ntype glyphs.glyphs\nkey Enter");
    let opened = display(&mut player);
    assert!((0..=255).all(|slot| opened.glyph(slot).rows == font.glyph(slot).rows));
}

#[test]
fn the_bench_takes_no_more_calls_than_it_can_open_again() {
    let mut player = lab(2);
    fs::write(player.folder().join("full.txt"), "AH=0F\n".repeat(19_999)).unwrap();
    player
        .play("key F3\ntype full.txt\nkey Enter\nkey Enter")
        .sees("20000")
        .sees_no("is full")
        .play("key Alt+6\nkey 1")
        .sees("is full");
    assert_eq!(display(&mut player).active_page(), 0);
}

#[test]
fn each_page_has_a_frame_and_is_shown_by_a_click() {
    let mut player = lab(6);
    assert_eq!(player.screen().matches("└────────────────┘").count(), 8);
    player.click("B800:5000");
    assert_eq!(display(&mut player).active_page(), 5);
}

#[test]
fn the_pads_keys_work_with_caps_lock_on() {
    let mut player = lab(0);
    player.app.handle(int10::input::Key::ctrl('F').into());
    assert_eq!(display(&mut player).visible_bytes()[3998], 0xDB);
}

#[test]
fn the_benchs_fields_show_on_every_background() {
    for background in [Colour::Blue, Colour::Cyan, Colour::LightGrey] {
        let mut player = Player::new(Lang::English, |context| {
            context.change_settings(|settings| settings.background = background);
            int10::lab::open(context);
        });
        player.play("key Alt+2\nkey Tab\nkey Right");
        for field in ["'A'  ", "0001"] {
            let (x, y) = player.find(field).unwrap();
            let cell = player
                .app
                .present()
                .cell(Position::new(y as u8, x as u8).index(0));
            assert_ne!(cell.attribute.background(), background, "{field}");
        }
    }
}
