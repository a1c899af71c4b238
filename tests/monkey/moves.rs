//! What the monkey does next. It favours what is on the screen, or it would seldom get anywhere.

use std::time::Duration;

use fastrand::Rng;
use int10::input::script::Step;
use int10::input::{Event, Key, Mouse, MouseAction};
use int10::video::{Adapter, Position};

const COMMON_KEYS: &str = "Up Down Left Right Up Down Left Right Enter Enter Enter Space Tab Esc";
const OTHER_KEYS: &str = "Home End PgUp PgDn Backspace Ins Del Pause \
    F1 F2 F2 F3 F3 F4 F5 F6 F7 F8 F9 F9 F10 F11 F12";
const CHARACTERS: &str =
    "abcdefghijklmnopqrstuvwxyzUHRN01234567891234+-=[]./\\~:;,'\"?*&{}é中１🦀\u{301}";
/// What is worth typing somewhere: names of files, numbers, addresses, calls and commands.
const WORDS: &str = "two.sok|two.sgf|ret.asm|..|/|~|a|0|1|30|255|65536|-1|2^63|\
    99999999999999999999999|小明|127.0.0.1:0|K107QZM4X|ah=0eh al='A'|AX=0003|AX=0501|POKE=7FFF DATA=41|\
    mov ax, 1|int 21h|jmp $|db 'é'|include two.sok|a 100|d 0|e 100 cc|g|p|r ax|t 9|u|ds:si";

fn pick<'a>(random: &mut Rng, list: &'a str, separator: char) -> &'a str {
    random
        .choice(list.split(separator).collect::<Vec<_>>())
        .unwrap()
}

pub fn key(name: &str) -> Step {
    Step::Input(vec![Key::parse(name).expect(name).into()])
}

fn any_key(random: &mut Rng) -> String {
    match random.u8(..10) {
        0..4 => pick(random, COMMON_KEYS, ' ').into(),
        4..6 => pick(random, OTHER_KEYS, ' ').into(),
        _ => random
            .choice(CHARACTERS.chars().collect::<Vec<_>>())
            .unwrap()
            .into(),
    }
}

fn anywhere(random: &mut Rng) -> [f32; 2] {
    [random.f32() * 80.0, random.f32() * 25.0]
}

/// A place with a letter or digit on it, if a few tries find one.
fn on_text(random: &mut Rng, screen: &Adapter) -> [f32; 2] {
    let has_text = |&[x, y]: &[f32; 2]| {
        let index = Position::new(y as u8, x as u8).index(screen.active_page());
        let character = screen.cell(index).character;
        character.is_ascii_alphanumeric() || character == b'?'
    };
    let found = (0..40).map(|_| anywhere(random)).find(has_text);
    found.unwrap_or_else(|| anywhere(random))
}

fn mouse(actions: impl IntoIterator<Item = (MouseAction, [f32; 2])>) -> Step {
    let event = |(action, [x, y]): (_, [f32; 2])| Event::Mouse(Mouse { action, x, y });
    Step::Input(actions.into_iter().map(event).collect())
}

fn wait(milliseconds: u64) -> Step {
    Step::Wait(Duration::from_millis(milliseconds))
}

/// One step, or a few that belong together.
pub fn choose(random: &mut Rng, screen: &Adapter) -> Vec<Step> {
    use MouseAction::*;
    let click = |at| mouse([(Press, at), (Release, at)]);
    let at = anywhere(random);
    vec![match random.u8(..100) {
        0..48 => key(&any_key(random)),
        48..58 => {
            let held = pick(
                random,
                "Ctrl+ Ctrl+ Alt+ Alt+ Shift+ Shift+ Ctrl+Shift+",
                ' ',
            );
            key(&format!("{held}{}", any_key(random)))
        }
        58..67 => click(on_text(random, screen)),
        67..71 => click([at[0], 24.5]),
        71..76 => click(at),
        76..80 => {
            let [by, to] = [(); 2].map(|()| anywhere(random));
            mouse([(Press, at), (Drag, by), (Drag, to), (Release, to)])
        }
        80 => mouse([(RightPress, at), (RightRelease, at)]),
        81 | 82 => mouse([(Wheel(random.i32(-9..=9)), at)]),
        // Alone, so that keys come between a press and its release.
        83..86 => mouse([(random.choice([Move, Press, Drag, Release]).unwrap(), at)]),
        86..94 => wait(random.u64(1..100)),
        94 => wait(random.u64(100..2000)),
        95 | 96 => {
            let typed = pick(random, WORDS, '|').chars();
            let keys = typed.map(|character| Step::Input(vec![Key::from(character).into()]));
            return keys.chain([key("Enter")]).collect();
        }
        _ => {
            let mut steps = vec![key("F10")];
            steps.extend(vec![key("Right"); random.usize(..6)]);
            steps.extend(vec![key(pick(random, "Up Down", ' ')); random.usize(..7)]);
            steps.push(key("Enter"));
            return steps;
        }
    }]
}
