//! The bounds that make random input safe.

use std::fs;
use std::net::TcpListener;
use std::time::Duration;

use int10::games::gomoku::screen::{Launch, Place, launch};
use int10::msg;
use int10::text::Lang;
use int10::ui::{Confinement, Context, FilePicker, Global};

use crate::common::Player;

/// Confines to `inside`, which lies beside `outside`.
fn confine(context: &mut Context) {
    let folder = context.folder.canonicalize().unwrap();
    for name in ["inside/below", "outside"] {
        fs::create_dir_all(folder.join(name)).unwrap();
    }
    context.confine(Confinement {
        root: folder.join("inside"),
        longest_search: Duration::from_millis(5),
    });
}

#[test]
fn the_file_picker_stays_inside() {
    let mut player = Player::new(Lang::English, |context| {
        confine(context);
        context.open(FilePicker::save(msg!("ui-save"), &["txt"], "", |_| {
            Global::Help
        }));
    });
    let absolute = player.folder().join("outside/a");
    for path in [
        "..",
        "../a",
        "below/../../outside",
        absolute.to_str().unwrap(),
    ] {
        player
            .play(&format!("type {path}\nkey Enter"))
            .sees(msg!("file-denied"))
            .play(&"key Backspace\n".repeat(path.len()));
    }
    player
        .play("type below/../a\nkey Enter")
        .sees(msg!("ui-help-title"));
}

#[test]
fn nothing_listens_or_calls_and_searches_are_short() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let ours = listener.local_addr().unwrap();
    Player::new(Lang::English, |context| {
        confine(context);
        for place in [
            Place::Host("127.0.0.1:0".parse().unwrap(), None),
            Place::Join(ours.into(), "K107QZM4X".parse().unwrap()),
        ] {
            let asked = Launch {
                place,
                ..Launch::default()
            };
            assert_eq!(launch(&asked, context), Err(msg!("ui-no-network")));
        }
        let allowed = context.search_time(Duration::from_secs(3600));
        assert_eq!(allowed, Duration::from_millis(5));
    });
}
