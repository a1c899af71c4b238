//! Every size of board, at every scale.

use int10::games::gomoku::record::{self, Format, Record};
use int10::games::gomoku::rules::{Board, Point, Rule, Size};
use int10::games::gomoku::screen::{Launch, Place};
use int10::games::gomoku::setup::Level;
use int10::input::{Event, Mouse, MouseAction};
use int10::text::Lang;
use int10::ui::Monitor;
use int10::video::Colour;

use crate::common::Player;
use crate::{BLACK_WINS, opening, place, start, two_players};

/// Every point of a board with an even number of rows, in an order that never makes five.
fn drawn_game(side: u8) -> Vec<Point> {
    let points = Size::square(side).unwrap().points();
    let (black, white): (Vec<_>, Vec<_>) =
        points.partition(|point| (point.x / 2 + point.y) % 2 == 0);
    black
        .into_iter()
        .zip(white)
        .flat_map(<[Point; 2]>::from)
        .collect()
}

#[test]
fn each_of_the_900_points_can_be_clicked() {
    let mut player = start(two_players(30));
    let (left, above) = player.find("ABCDEFGHIJKLMNOPQRSTUVWXYZabcd").unwrap();
    let moves = drawn_game(30);
    for point in &moves {
        let x = (left + i32::from(point.x)) as f32 + 0.5;
        let y = (above + 1) as f32 + f32::from(point.y) / 2.0 + 0.25;
        player.app.handle(Event::Mouse(Mouse {
            action: MouseAction::Press,
            x,
            y,
        }));
    }
    player
        .sees("A draw")
        .sees("900  d1")
        .play("key F2\ntype full.psq\nkey Enter");
    let saved = record::open(&player.folder().join("full.psq"))
        .unwrap()
        .remove(0)
        .unwrap();
    assert_eq!(saved.board.moves(), moves);
}

#[test]
fn the_keys_reach_the_corners_of_the_largest_board_and_the_zoom_follows() {
    let mut player = start(two_players(30));
    player
        .play(&"key Home\nkey PgUp\n".repeat(4))
        .play("key Enter")
        .sees("1  A30");
    player.play("key Z").sees("A B C").sees_no("b c d");
    player
        .play(&"key Shift+Right\nkey Shift+Down\n".repeat(6))
        .play("key Left\nkey Space");
    player.sees("2  c1").sees("b c d").sees_no("A B C");
    player.click("▲").play("wheel 20 10 -20");
    place(&mut player, "d30").sees("3  d30");
    player.play("rightclick 20 10").sees("XYZabcd");
}

#[test]
fn the_close_up_follows_the_mouse_and_takes_clicks() {
    let mut player = start(two_players(30));
    let (left, above) = player.find("ABCD").unwrap();
    player.play(&format!("move {left} {}.2", above + 1));
    let (column, _) = player.find("A B C").unwrap();
    player
        .play(&format!("click {} {}", column + 4, above + 2))
        .sees("1  C29");
}

#[test]
fn a_terminal_starts_zoomed() {
    let mut player = Player::new(Lang::English, |_| {});
    player.app.set_graphical(false);
    player
        .play("key 2\nkey Alt+G")
        .click("Advanced")
        .sees("P Q R")
        .sees_no("PQR");
}

#[test]
fn each_level_has_its_board() {
    for (level, last_columns) in Level::ALL.into_iter().zip(["I   J ", "R S T ", "Zabcd "]) {
        let size = 10 * (level as u8 + 1);
        start(Launch {
            level: Some(level),
            ..Launch::default()
        })
        .sees(format!("{size}x{size}"))
        .sees(last_columns);
    }
}

#[test]
fn every_size_fits_with_its_corners_playable() {
    for side in 5..=30 {
        let mut player = start(two_players(side));
        if side <= 22 {
            let last = char::from(b'A' + side - 1);
            place(&mut player, &format!("A{side} {last}1"))
                .sees(format!("1  A{side}"))
                .sees(format!("2  {last}1"));
        }
        player.play("key Z\nkey Enter\nkey Ctrl+L");
    }
}

#[test]
fn the_last_move_and_the_winning_line_are_marked() {
    let mut player = start(two_players(15));
    place(&mut player, "H8").sees("●•");
    place(&mut player, BLACK_WINS)
        .sees("○*○*○*○*○*")
        .sees_no("•");
}

#[test]
fn oblong_boards_from_records_fit_too() {
    for size in ["30x5", "5x30", "25x7", "13x5", "9x23"] {
        let mut player = start(two_players(5));
        std::fs::write(
            player.folder().join("a.psq"),
            format!("Piskvorky {size}, 0:0, 0\n5,5,0"),
        )
        .unwrap();
        player.play("key F3\ntype a.psq\nkey Enter\nkey Z\nkey Enter\nkey End\nkey Z\nkey Left\nkey Up\nkey Enter");
        player.sees(size).sees("Thinking");
    }
}

/// The test player fails on any glyph that finds no slot.
#[test]
fn crowded_boards_have_glyphs_enough_in_every_style() {
    for side in [10, 20, 30] {
        let moves = drawn_game(side);
        let board =
            Board::from_moves(Size::square(side).unwrap(), Rule::Renju, &moves[..44]).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("crowded.sgf");
        std::fs::write(
            &file,
            Record {
                board,
                ..Record::default()
            }
            .write(Format::Sgf),
        )
        .unwrap();
        let mut player = Player::new(
            Lang::Chinese,
            opening(Launch {
                place: Place::File(file),
                ..Launch::default()
            }),
        );
        player.play("key T\nkey Alt+V\nkey Esc\nkey N\nkey Esc\nkey Enter");
        for style in ["G", "F", "R", "I"] {
            player.play(&format!(
                "key Alt+V\nkey {style}\nkey Up\nkey N\nkey Esc\nkey Down\nkey Z"
            ));
        }
    }
}

#[test]
fn the_looks_change_the_picture_and_are_kept() {
    let picture = |player: &mut Player| int10::video::Raster::of(player.app.present()).png();
    let mut player = start(two_players(15));
    let mut seen = vec![picture(place(&mut player, "H8 H9"))];
    for look in ["J", "I"] {
        seen.push(picture(player.play(&format!("key Alt+V\nkey {look}"))));
    }
    assert!(seen[0] != seen[1] && seen[1] != seen[2]);
    assert!(picture(&mut player.another(int10::games::gomoku::open)) == seen[2]);
    player
        .play("key Alt+V\nkey P")
        .sees("Mouse pointer")
        .sees("Music");
}

#[test]
fn white_stones_stand_out_on_a_monochrome_monitor() {
    for monitor in [Monitor::Amber, Monitor::Green] {
        let mut player = Player::new(Lang::English, |context| {
            context.change_settings(|settings| settings.monitor = monitor);
            opening(two_players(15))(context);
        });
        let (x, y) = player.find("A B C").unwrap();
        let adapter = player.app.present();
        let board = adapter.cell((80 * y + x) as usize).attribute.background();
        let [board, white] =
            [board, Colour::White].map(|colour| f32::from(adapter.palette().colour(colour).grey()));
        assert!(white > 1.6 * board, "{white} on {board}");
    }
}
