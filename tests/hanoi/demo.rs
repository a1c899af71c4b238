//! The demo, played by script.

use int10::games::hanoi::screen::{Request, open_with};
use int10::msg;
use int10::text::Lang::{self, English};

use crate::common::Player;
use crate::{game, picture, start};

fn demo(disks: u8) -> Request {
    Request {
        demo: true,
        ..game(disks)
    }
}

/// Checks the picture, the pegs' records and the stack against the count, by the binary rule for
/// the classic game, and returns the count.
fn count_in_step(player: &mut Player, disks: u32) -> u64 {
    let screen = player.screen();
    let made: u64 = screen
        .split("\n Move ")
        .nth(1)
        .unwrap()
        .split(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let mut pegs = [Vec::new(), Vec::new(), Vec::new()];
    for disk in (1..=disks).rev() {
        let moves = (made + (1 << (disk - 1))) >> disk;
        let stride = if (disks - disk).is_multiple_of(2) {
            2
        } else {
            1
        };
        pegs[(moves * stride % 3) as usize].push(disk.to_string());
    }
    assert_eq!(
        picture(player),
        pegs.each_ref().map(|peg| peg.join(" ")).join("|"),
        "{screen}"
    );
    for (name, peg) in "ABC".chars().zip(pegs) {
        player.sees(format!("{name} count {}    [{}]", peg.len(), peg.join(" ")));
    }
    let moved = if made == 0 {
        disks
    } else {
        made.trailing_zeros() + 1
    };
    player
        .sees(format!("►hanoi({moved},"))
        .sees(format!("depth {}", disks + 1 - moved));
    made
}

#[test]
fn it_solves_the_puzzle_by_itself() {
    let mut player = start(English, demo(3));
    player
        .play("wait 9000")
        .sees("Solved")
        .sees("ACABCBACBABCAC");
    assert_eq!(count_in_step(&mut player, 3), 7);
}

#[test]
fn a_step_lights_its_line_its_calls_and_its_pair() {
    let mut player = start(English, demo(3));
    player.play("key Home").sees("1►hanoi(n, from, to, via):");
    player
        .play("key Right")
        .sees("5►    hanoi(n-1, from, via, to)")
        .sees("depth 1");
    player
        .play("key Right\nkey Right\nsettle")
        .sees("3►    move(from, to)");
    player
        .sees("hanoi(3, A, C, B)")
        .sees("hanoi(2, A, B, C)")
        .sees("►hanoi(1, C, B, A)");
    let (column, row) = player.find("ACABCBAC").unwrap();
    assert_eq!(player.find("▲▲"), Some((column + 4, row + 1)));
    player
        .play("key Up")
        .sees("7►    hanoi(n-1, via, to, from)");
    player.play("key Left\nsettle").sees("6►    move(from, to)");
    assert_eq!(count_in_step(&mut player, 3), 2);
}

#[test]
fn no_interruption_leaves_the_parts_out_of_step() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut player = start(English, demo(8));
    let (mut disks, mut counts) = (8, Vec::new());
    player.play("key Space");
    for round in 0..30 {
        let speed = ["key +", "key +", "key -"][random.usize(..3)];
        player.play(&format!("{speed}\nkey Space\nwait {}", random.u32(..400)));
        match round % 6 {
            0 => player.play("key Space"),
            1 => player.play("key Left\nsettle"),
            2 => player.play("key Right\nwait 30\nkey Left\nkey Right\nsettle"),
            3 => player.play("key j\ntype 100\nkey Enter"),
            4 => {
                player
                    .play("key Home\nkey Right\nkey Right\nwait 10")
                    .app
                    .quit();
                player = player.another(|context| open_with(context, demo(disks)));
                player.sees("Move 2 of")
            }
            _ => {
                disks = 15 - disks;
                player.play(if disks == 8 { "key PgUp" } else { "key PgDn" })
            }
        };
        counts.push(count_in_step(&mut player, disks.into()));
    }
    assert!(counts.iter().any(|&count| count > 3 && count != 100));
}

#[test]
fn the_player_takes_over_strays_and_hands_back() {
    let mut player = start(English, demo(3));
    player
        .play("type ac\nsettle")
        .sees("The pegs are yours")
        .sees("Move 1 of 7");
    player.click("A→C").sees("Disk 2 can't go on disk 1");
    player
        .play("type cbac\nsettle")
        .sees("Move 3 of 10")
        .sees("gather(3, C)");
    assert_eq!(picture(&mut player), "3|1|2");
    player
        .click("Hand back")
        .play("type +++\nwait 2000")
        .sees("Move 10 of 10");
    assert_eq!(picture(&mut player), "||3 2 1");
    player.play("key Home").sees("Move 0 of 7");
}

#[test]
fn a_move_made_during_a_descent_shows_its_own_whole_stack() {
    for (disks, step) in [(3, "ab"), (4, "ac"), (8, "ac")] {
        let mut player = start(English, demo(disks));
        player.play("key Home\nkey t\nkey r").sees("depth 1");
        player
            .play(&format!("type {step}"))
            .sees(format!("depth {}", disks - 1))
            .sees("►hanoi(2,");
        assert_eq!(count_in_step(player.play("settle"), disks.into()), 2);
    }
}

#[test]
fn the_mouse_alone_runs_it() {
    let mut player = start(English, demo(4));
    player
        .click("►|")
        .sees("Move 15 of 15")
        .click("|◄")
        .sees("Move 0 of 15");
    player
        .play("click 48 22")
        .sees("Move 8 of 15")
        .click("ABACBC")
        .sees("Move 1 of 15");
    player
        .play("drag 7 10 37 10\nsettle")
        .sees("The pegs are yours");
    assert_eq!(picture(&mut player), "4 3|1|2");
}

#[test]
fn the_legend_jumps_to_any_move() {
    let mut player = start(English, demo(3));
    player
        .play("key l")
        .sees("Move 0 of 18,446,744,073,709,551,615")
        .sees("584,554,049,253 years");
    player
        .play("key j\ntype 2^63\nkey Enter")
        .sees("C count 1    [64]")
        .sees("B count 63")
        .sees("depth 1");
    player
        .play("key j\ntype 2^64\nkey Enter")
        .sees("Give a whole number")
        .play("type  - 1\nkey Enter");
    player.sees("Solved").sees("depth 64").sees("C count 64");
    player
        .play("key j\ntype １,000\nkey Enter")
        .sees("Move 1000 of");
}

#[test]
fn four_pegs_go_by_frame_stewart() {
    let mut player = start(
        English,
        Request {
            pegs: Some(4),
            ..demo(8)
        },
    );
    player
        .sees("hanoi4(8, A, D, B, C)")
        .play("type +++++\nwait 200")
        .sees("Move 33 of 33");
    assert_eq!(picture(&mut player), "|||8 7 6 5 4 3 2 1");
}

#[test]
fn every_size_fits_in_both_languages() {
    for (lang, pegs) in Lang::ALL
        .into_iter()
        .flat_map(|lang| [(lang, 3), (lang, 4)])
    {
        for disks in [1, 5, 8, 10, 11, 16, 20, 33, 64] {
            let mut player = start(
                lang,
                Request {
                    pegs: Some(pegs),
                    ..demo(disks)
                },
            );
            player.play("click 70 22\nwait 250\nkey Up\nkey Up\nkey Home\ntype abbcca\nkey t\nwait 900\nkey Alt+r\nkey Left");
            player.sees(msg!("hanoi-legend"));
        }
    }
}

#[test]
fn the_status_line_has_room_for_the_menu_key() {
    for lang in Lang::ALL {
        let mut player = start(lang, demo(3));
        for key in ["Space", "T", "Tab", "F"] {
            player.sees("F10").play(&format!("key {key}")).sees("F10");
        }
    }
}
