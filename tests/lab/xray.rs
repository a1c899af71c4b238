use std::time::Duration;

use int10::bios::{Bios, Cause};
use int10::input::Event;
use int10::lab::XRay;
use int10::msg;
use int10::text::Lang;
use int10::ui::{Canvas, Context, Kind, Monitor, Screen};
use int10::video::Colour;

use crate::common::Player;
use crate::played;

/// A game in which any key moves a piece, with a clock.
struct Walker(i32);

impl Screen for Walker {
    type Command = ();

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        canvas.put((self.0, 5), '@', Colour::Yellow.on(Colour::Red));
        canvas.print(
            (60, 3),
            format!("time {}", context.now().as_secs()),
            canvas.theme.text,
        );
    }

    fn run(&mut self, (): (), _: &mut Context) {}

    fn input(&mut self, event: Event, _: &mut Context) {
        self.0 += i32::from(matches!(event, Event::Key(_)));
    }

    fn wake_at(&self, context: &Context) -> Option<Duration> {
        Some(Duration::from_secs(context.now().as_secs() + 1))
    }
}

/// A program with a display of its own, which takes every key.
struct Program(Bios);

impl Screen for Program {
    type Command = ();

    fn draw(&mut self, _: &mut Canvas, _: &Context) {}

    fn run(&mut self, (): (), _: &mut Context) {}

    fn kind(&self) -> Kind {
        Kind::Exclusive
    }

    fn display(&self) -> Option<&Bios> {
        Some(&self.0)
    }
}

fn walker() -> Player {
    let mut player = Player::new(Lang::English, |context| context.open(Walker(40)));
    player.play("wait 1\nkey Right");
    player
}

#[test]
fn the_frozen_picture_keeps_its_colours_on_every_monitor() {
    for monitor in [Monitor::Colour, Monitor::Amber, Monitor::Green] {
        let mut player = Player::new(Lang::English, |context| {
            context.change_settings(|settings| settings.monitor = monitor);
            context.open(Walker(40));
        });
        let before = player.app.present().palette().clone();
        player.play("key F12").sees(msg!("lab-xray-cell"));
        assert_eq!(player.app.present().palette(), &before, "{monitor:?}");
    }
}

#[test]
fn a_cell_is_taken_apart_by_mouse_or_keys() {
    let bios = played("AH=02 DX=0C28\nAX=0941 BL=9E CX=1");
    for way in [
        "move 3 3\nmove 40 12",
        "key Home\nkey PgUp\nmove 39 11\nkey Right\nkey Down",
    ] {
        let mut player = Player::new(Lang::English, |context| context.open(XRay::new(&bios)));
        player
            .play(way)
            .sees("Row 12, column 40, page 0")
            .sees("B800:07D0 = 2000")
            .sees("0*4096 + (12*80 + 40)*2");
        player
            .sees("41h = 65, 'A'")
            .sees("9Eh 10011110b")
            .sees("1······· Blinking")
            .sees("·001···· 1 Blue")
            .sees("····1110 14 Yellow");
        player
            .sees("11111110 FE")
            .sees("AX=0941 BX=009E CX=0001 DX=0000")
            .sees("Write 'A' at the cursor");
        assert_eq!(player.screen().lines().nth(12).unwrap().trim(), "A");
    }
}

#[test]
fn the_last_change_is_the_last_move_whatever_came_after() {
    for after in [
        "",
        "wait 3000",
        "key F10\nkey Down\nkey Esc",
        "key F1\nkey Down\nkey Esc\nwait 2000",
        "key F12\nkey Tab\nkey Esc",
        "move 3 3",
    ] {
        let mut player = walker();
        player
            .play(after)
            .play("key F12\nkey Tab")
            .sees("Call 4 of 4")
            .sees(": a move");
        player
            .sees("0200 0000 0000 0529  Move the cursor to row 5, column 41")
            .sees("Write '@' at the cursor, in yellow on red");
    }
    walker()
        .play("key F10")
        .click(msg!("lab-xray-item"))
        .play("key Tab")
        .sees("Call 4 of 4");
}

#[test]
fn the_picture_builds_up_call_by_call_and_earlier_changes_can_be_reached() {
    let mut player = walker();
    player.play("key Right\nwait 1000\nkey F12\nkey Tab");
    for (keys, column) in [
        ("", Some(42)),
        ("key Home", Some(41)),
        ("key Down\nkey Down", None),
        ("key End", Some(42)),
        ("key Left", Some(41)),
        ("key Space", Some(40)),
        ("settle", Some(41)),
    ] {
        player.play(keys).play("");
        let rows = player.screen();
        // The panel may have moved over the piece's row.
        let rows = if rows.contains("║\n") && rows.starts_with('╔') {
            player.click("[↕]").screen()
        } else {
            rows
        };
        assert_eq!(rows.lines().nth(5).unwrap().find('@'), column, "{keys}");
    }
    player
        .play("key Right\nkey Right")
        .sees(msg!("lab-cause-aside"))
        .sees("time 1");
}

#[test]
fn it_freezes_the_picture_and_leaves_memory_and_trace_untouched() {
    let mut player = walker();
    let before = player.app.shown().clone();
    player
        .play("key F12\nwait 5000")
        .sees("time 0")
        .play("key Tab\nkey Up\nkey F1\nkey Esc\nkey F12");
    let after = player.app.shown();
    assert_eq!(after.adapter(), before.adapter());
    assert_eq!(
        after.trace().unwrap().calls(),
        before.trace().unwrap().calls()
    );
}

#[test]
fn in_a_dialog_it_shows_the_dialogs_change() {
    walker()
        .play("key F1\nkey F12\nkey Tab")
        .sees(msg!("lab-cause-dialog"));
}

#[test]
fn a_programs_own_display_is_inspected_with_or_without_a_trace() {
    for lang in Lang::ALL {
        let traced = played("AX=0501\nPOKE=10A2 DATA='Q'\nAX=7A00 BX=0107 DX=0200 DATA='安'");
        let bare = Bios::from(traced.adapter().clone());
        let mut player = Player::new(lang, |context| context.open(Program(traced)));
        player
            .play("key F12\nmove 1 1")
            .sees("B800:10A2")
            .sees(msg!("lab-says-poke", byte = "51h", offset = "10A2"));
        player
            .play("move 1 2")
            .sees(msg!("lab-right-half", character = "安"))
            .play("key Tab\nkey Home");
        let mut player = Player::new(lang, |context| context.open(Program(bare)));
        player
            .play("key F12\nmove 1 1")
            .sees("51h")
            .play("key Tab\nkey Up\nkey Left\nkey Space")
            .sees(msg!("lab-no-trace"));
    }
}

#[test]
fn a_black_palette_does_not_hide_the_panel() {
    let bios = played("AX=1012 CX=40");
    let mut player = Player::new(Lang::English, |context| context.open(XRay::new(&bios)));
    let palette = player.app.present().palette();
    assert_eq!(
        [Colour::White, Colour::Red].map(|colour| palette.colour(colour).rgb()),
        [0xFF_FFFF, 0]
    );
}

/// Plays, and checks that the trace holds the real calls, and that the X-ray opens at a move.
fn replays(open: impl Fn(&mut Context), script: &str) {
    for lang in Lang::ALL {
        let mut player = Player::new(lang, &open);
        let start = player.screen();
        assert_ne!(player.play(script).screen(), start);
        let shown = player.app.shown().clone();
        let trace = shown.trace().unwrap();
        let mut again = Bios::from(trace.start().clone());
        for call in trace.calls() {
            let (mut registers, data) = call.pack().unwrap();
            again.interrupt(&mut registers, &data).unwrap();
        }
        assert_eq!(again.adapter().memory(), shown.adapter().memory());
        assert_eq!(trace.replay(usize::MAX).adapter(), shown.adapter());
        let last_move = trace
            .changes()
            .into_iter()
            .rfind(|change| change.cause == Cause::Move);
        let count = last_move.unwrap().calls.len();
        player
            .play("wait 2500\nkey F12\nmove 40 3\nmove 40 20\nkey Tab")
            .sees(msg!("lab-call-number", n = count, count = count));
        player.play("key Home\nkey Space\nsettle");
    }
}

#[test]
fn the_labs_trace_replays() {
    replays(int10::lab::open, "key Alt+9\nkey Space\nkey w");
}

#[test]
fn hanois_trace_replays() {
    replays(
        int10::games::hanoi::screen::open,
        "key Enter\nkey 1\nsettle\nkey 3\nsettle",
    );
}

#[test]
fn gomokus_trace_replays() {
    replays(int10::games::gomoku::open, "key Enter\nkey Enter\nsettle");
}

#[test]
fn sokobans_trace_replays() {
    replays(
        int10::games::sokoban::open,
        "key Enter\nkey Up\nkey Left\nkey Right\nsettle",
    );
}
