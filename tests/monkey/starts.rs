//! Where sittings begin. Chance alone would not win a game, or have a file changed behind its back.

use std::fs;

use int10::app::App;
use int10::games::{gomoku, hanoi, sokoban};
use int10::host::headless::perform;
use int10::input::script::Step;
use int10::ui::Context;
use int10::workbench::run::{Plan, RunScreen, Runnable};
use int10::workbench::{Launch, Workbench};
use int10::{lab, workbench};

/// What to open over the main menu, and the steps to play there, with `;` between them.
///
/// A bare word is a key. `write FILE TEXT` makes a file, as another program might.
pub type Start = (fn(&mut Context), &'static str);

pub fn play(app: &mut App, steps: &str) {
    for step in steps.split_terminator(';') {
        let line = match step.split_once(' ') {
            Some(("write", rest)) => {
                let (file, text) = rest.split_once(' ').unwrap();
                write(file, text);
                continue;
            }
            None if step != "settle" => format!("key {step}"),
            _ => step.into(),
        };
        perform(app, &Step::parse(&line).unwrap()).unwrap();
    }
}

/// Those that begin with the data folder of a player who has tried everything.
#[rustfmt::skip]
pub const SEASONED: &[Start] = &[
    (|_| {}, ""),
    (hanoi::screen::open, ""),
    (hanoi::screen::open, "Tab"),
    (gomoku::open, ""),
    (gomoku::open, "Esc;N;Enter"),
    (gomoku::open, "Esc;Alt+N;Enter;Tab;Tab;Right"),
    (sokoban::open, "6"),
    (sokoban::open, "1"),
    (sokoban::open, "2;Home;Enter;B"),
    (lab::open, ""),
];

/// Those that begin with an empty one.
#[rustfmt::skip]
pub const FRESH: &[Start] = &[
    (|_| {}, ""),
    (|_| {}, "6;Up;Up;Up"),
    (|_| {}, "write ../data/hanoi/records.json {;1"),
    (|_| {}, "write ../data/settings.json/obstacle x;Ctrl+L;Ctrl+Q"),
    (hanoi::screen::open, "type acabcbacbabcac;settle"),
    (hanoi::screen::open, "N;Tab;Tab;Space;Enter;type abacbc;N;Enter"),
    (gomoku::open, ""),
    (gomoku::open, "Enter;settle;Alt+M;G"),
    (gomoku::open, "H;settle;Enter;settle;H;settle;Enter;settle;H;settle;Enter;settle;H;settle;Enter;settle;\
        H;settle;Enter;settle;H;settle;Enter;settle;H;settle;Enter;settle;H;settle;Enter;settle;H;settle"),
    (gomoku::open, "F3;type two.sgf;Enter;G"),
    (commented_game, "C"),
    (sokoban::open, "5"),
    (sokoban::open, "1;Right;Right;Right;Right;settle"),
    (sokoban::open, "1;Right;Left;Right;Right;Right;Right;settle;Esc;I;settle"),
    (sokoban::open, "write ../data/sokoban/my-maps.sok #####\n#@$ #\n#####;6"),
    (|context| level(context, "#####\n#@$.#\n#####"), "Right;settle;Enter"),
    (|context| level(context, "######\n#@$ .#\n######"), "E;G;settle"),
    (|context| level(context, "######\n#.@$ #\n######"), "E;G;settle"),
    (|context| level(context, "######\n#.@$ #\n######"), "G"),
    (|context| level(context, "######\n#@$ .#\n######"), "E;8"),
    (|context| sokoban::open_level(context, None, Some(59)).unwrap(), "G"),
    (large_collection, "F3;type large.sok;Enter"),
    (lab::open, "Enter;F9"),
    (lab::open, "Enter;Alt+2;type AH=02 DX=0205;Enter;type AX=0E41;Enter"),
    (lab::open, "Alt+3"),
    (lab::open, "Alt+9"),
    (lab::open, "Alt+0"),
    (workbench::open, "Alt+S;Down;Down;Down;Enter;F7"),
    (workbench::open, "Ctrl+G"),
    (|context| debug(context, b"ret"), "Alt+1;Enter;write a.asm nop;Ctrl+S"),
    (|context| debug(context, b"\xef\xbb\xbf; \xff\r\nret"), "Alt+1;Enter;Ctrl+S"),
    (workbench::open, "Alt+S;Up;Enter;F9"),
    (|context| debug(context, b"; caf\xe9 \xb0\xb1\xb2\r\nret"), "Alt+1;type 中;Ctrl+S"),
    (|context| debug(context, b"org 100h\nl: inc ax\njmp l"), "Alt+3"),
    (|context| run(context, "org 100h\nl: mov ah, 1\nint 21h\njmp l"), "F12"),
    (|context| run(context, "org 100h\ndiv ax"), "wait 100"),
];

fn write(file: &str, bytes: impl AsRef<[u8]>) -> &std::path::Path {
    let path = std::path::Path::new(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
    path
}

fn commented_game(context: &mut Context) {
    let comment = "A long comment. ".repeat(40);
    let path = write("a.sgf", format!("(;GM[4]SZ[15];B[hh];W[ii]C[{comment}])"));
    let asked = gomoku::screen::Launch {
        place: gomoku::screen::Place::File(path.into()),
        ..Default::default()
    };
    gomoku::screen::launch(&asked, context).unwrap();
}

fn large_collection(context: &mut Context) {
    write(
        "large.sok",
        format!("{}\n\n#####\n#@$.#\n#####", "note ".repeat(60_000)),
    );
    level(context, "#####\n#@$.#\n#####");
}

fn level(context: &mut Context, board: &str) {
    sokoban::open_level(context, Some(write("a.sok", board)), None).unwrap();
}

fn debug(context: &mut Context, source: &[u8]) {
    let screen = Workbench::on_file(write("a.asm", source), Launch::default(), context);
    context.open(screen.unwrap());
}

fn run(context: &mut Context, source: &str) {
    let program = Runnable::build(write("a.asm", source)).unwrap();
    context.open(RunScreen::new(Plan::of(program, context.date())).unwrap());
}
