use int10::msg;
use int10::text::Lang;
use int10::ui::{Aspect, Monitor, Settings, Theme, is_readable, reads_on};
use int10::video::{Colour, Position, Raster};

use crate::common::Player;

fn menu(lang: Lang) -> Player {
    Player::new(lang, |_| {})
}

fn settings() -> Player {
    let mut player = menu(Lang::English);
    player
        .click("≡")
        .click(msg!("app-settings"))
        .sees(msg!("settings-theme"));
    player
}

#[test]
fn the_language_switches_while_running() {
    let mut player = menu(Lang::English);
    player
        .sees("A text-mode PC")
        .play("key Ctrl+L")
        .sees("文本模式电脑")
        .click("English")
        .sees("A text-mode PC");
    assert_eq!(
        player.another(|_| {}).app.context().settings().language,
        Some(Lang::English)
    );
}

#[test]
fn menus_work_by_keys_and_by_dragging() {
    let mut player = menu(Lang::English);
    player
        .play("key F10\nkey Down\nkey Enter")
        .sees("Licence")
        .play("key Tab\nkey Tab")
        .sees("Unifont");
    player
        .click("Licence")
        .sees("MIT")
        .click("[■]")
        .sees_no("Licence");
    player
        .play("drag 2 0 5 2")
        .sees(msg!("ui-help-title"))
        .play("key Esc\nkey F10\nclick 70 20")
        .sees_no(msg!("app-about"));
    assert!(player.play("key F10\nkey q").app.is_finished());
}

#[test]
fn every_page_of_help_fits_in_both_languages() {
    for lang in Lang::ALL {
        let mut player = menu(lang);
        let mut pages = vec![player.play("key F1").screen()];
        while pages.len() < 2 || pages[pages.len() - 1] != pages[pages.len() - 2] {
            pages.push(
                player
                    .play("key PgDn\nkey PgDn\nkey Tab\nkey Down")
                    .screen(),
            );
        }
        assert!(pages.len() > 5);
    }
}

#[test]
fn settings_show_at_once_and_are_kept() {
    let mut player = settings();
    player
        .click("Square pixels")
        .click("Classic blue")
        .click("Midnight")
        .click("Slate")
        .click("Paper")
        .sees("Amber monitor");
    let mut later = player.another(|_| {});
    assert_eq!(later.app.aspect(), Aspect::Monitor);
    let amber = |pixel: &u32| matches!(pixel.to_be_bytes(), [_, red, green, 0] if red >= green);
    assert!(Raster::of(later.app.present()).pixels().iter().all(amber));
}

#[test]
fn no_choice_of_colours_is_unreadable() {
    let mut player = settings();
    player.play("key Down\nkey Down");
    for _ in 0..16 {
        player.play("key Down\nkey Right\nkey Up\nkey Right");
        let settings = player.app.context().settings();
        let Theme {
            text,
            accent,
            dim,
            warning,
            success,
            selected,
            ..
        } = Theme::new(settings.text, settings.background);
        for attribute in [text, accent, dim, warning, success, selected] {
            assert!(
                is_readable(attribute.foreground(), attribute.background()),
                "{attribute:?}"
            );
        }
    }
    assert!(!is_readable(Colour::Red, Colour::Blue) && !is_readable(Colour::Yellow, Colour::White));
}

#[test]
fn text_and_controls_can_be_read_on_the_monochrome_monitors() {
    for monitor in [Monitor::Amber, Monitor::Green] {
        let theme = Theme::of(&Settings {
            background: Colour::Black,
            monitor,
            ..Settings::default()
        });
        let words = [theme.dim, theme.warning, theme.success, theme.selected];
        let controls = [
            theme.button,
            theme.button_focused,
            theme.field,
            theme.field_focused,
        ];
        for pair in words.into_iter().chain(controls) {
            let reads = reads_on(monitor, pair.foreground(), pair.background());
            assert!(reads, "{monitor:?} {pair:?}");
        }
    }
}

#[test]
fn a_menus_lit_item_can_be_read_on_every_desktop() {
    for background in Colour::ALL {
        let theme = Theme::new(Colour::Black, background);
        assert!(is_readable(theme.dialog.foreground(), theme.lit_item));
    }
}

#[test]
fn the_pointer_follows_the_mouse() {
    let mut player = settings();
    assert!(player.app.wants_system_pointer());
    player.click("The system's").play("move 0 1");
    assert_eq!(
        player
            .app
            .present()
            .cell(Position::new(1, 0).index(0))
            .attribute
            .0,
        0x1F ^ 0x77
    );
    assert_eq!(
        player.click("DOS block").play("move 0 2").find("↑"),
        Some((0, 2))
    );
    assert!(!player.app.wants_system_pointer());
}

#[test]
fn a_key_saves_a_screenshot_and_never_over_another() {
    let mut player = menu(Lang::English);
    let png = Raster::of(player.app.present()).png();
    player.play("key Ctrl+P").sees("Saved").play("key Ctrl+P");
    for n in [1, 2] {
        assert!(
            std::fs::read(
                player
                    .folder()
                    .join(format!("screenshots/int10-20010203-040506-{n}.png"))
            )
            .unwrap()
                == png
        );
    }
}

#[test]
fn an_idle_menu_sleeps() {
    assert_eq!(menu(Lang::English).app.next_wake(), None);
}
