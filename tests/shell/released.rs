//! Whatever a released version saved opens whole.

use std::fs;
use std::path::{Path, PathBuf};

use int10::games::gomoku::screen::{Launch, Place, launch};
use int10::games::gomoku::setup::{Level, Lineup};
use int10::games::hanoi::screen::{Request, open_with};
use int10::games::sokoban::formats::Collection;
use int10::games::sokoban::saves::{Bookmarks, Drafts, Records, Shelf};
use int10::games::{gomoku, sokoban};
use int10::store::fingerprint;
use int10::text::Lang;
use int10::ui::{Aspect, Context, MusicChoice, PointerStyle, Settings};
use int10::video::Colour;
use int10::{lab, workbench};

use crate::common::Player;
use crate::files::files_below;

const RELEASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/0.1.0");
/// Where the player's own files lay.
const FILES_FOLDER: &str = "/tmp/saved";

/// Copies the release's files to a folder. Saves name a player's file by its path, or by that path's
/// fingerprint, so those follow the move.
fn install(folder: &Path) {
    let mut renames = Vec::new();
    for file in files_below(&Path::new(RELEASE).join("files")) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let old = format!("{FILES_FOLDER}/{name}");
        let new = folder.canonicalize().unwrap().join(name);
        fs::copy(&file, &new).unwrap();
        let new = new.to_str().unwrap();
        renames.push([&old, new].map(|path| fingerprint(path.as_bytes())));
        renames.push([&old, new].map(|path| serde_json::to_string(path).unwrap()));
    }
    let moved = |text: &str| {
        (renames.iter()).fold(text.to_owned(), |text, [old, new]| text.replace(old, new))
    };
    let data = Path::new(RELEASE).join("data");
    for file in files_below(&data) {
        let to = folder.join(moved(file.strip_prefix(&data).unwrap().to_str().unwrap()));
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, moved(&fs::read_to_string(file).unwrap())).unwrap();
    }
}

/// Starts on the release's data folder.
fn upgraded(open: impl FnOnce(&mut Context)) -> Player {
    let mut installer = Player::new(Lang::English, |_| {});
    install(installer.folder());
    let mut player = installer.another(open);
    player.sees_no(int10::msg!("ui-problem"));
    player
}

fn hanoi(disks: u8, pegs: u8, scrambled: bool, demo: bool) -> Player {
    let mut request = Request::default();
    (request.disks, request.pegs) = (Some(disks), Some(pegs));
    (request.scrambled, request.demo) = (scrambled, demo);
    upgraded(|context| open_with(context, request))
}

fn gomoku(choose: impl FnOnce(&mut Launch, &Path)) -> Player {
    upgraded(|context| {
        let mut asked = Launch::default();
        choose(&mut asked, &context.folder);
        launch(&asked, context).unwrap();
    })
}

#[test]
fn settings() {
    let player = upgraded(|_| {});
    assert_eq!(
        *player.app.context().settings(),
        Settings {
            language: Some(Lang::Chinese),
            text: Colour::LightGrey,
            background: Colour::Black,
            aspect: Aspect::Monitor,
            pointer: PointerStyle::Arrow,
            music: MusicChoice::File,
            music_file: Some(PathBuf::from("/tmp/saved/tune.wav")),
            music_volume: 4,
            effects_volume: 8,
            ..Settings::default()
        }
    );
}

#[test]
fn hanoi_games_records_and_demo() {
    let mut last = upgraded(int10::games::hanoi::screen::open);
    last.sees("3/31").sees("1:05").sees("Speed 6");
    last.play("key R").sees("4/31");
    last.play(&"key U\n".repeat(5)).sees("1/31").sees("0:09");
    hanoi(3, 3, false, false).sees("7 (0:05)");
    hanoi(6, 4, true, false).sees("Moves 1/").sees("0:04");
    hanoi(9, 3, false, true)
        .sees("102 of 513")
        .sees("[9 8 5 4]");
}

#[test]
fn gomoku_games() {
    let mut last = upgraded(gomoku::open);
    last.sees("Renju").sees("小明").sees("3 of 3: F6");
    let mut level = gomoku(|asked, _| asked.level = Some(Level::Intermediate));
    level.sees("K10").sees("M10").sees("0:03");
    let mut two = gomoku(|asked, _| asked.lineup = Some(Lineup::Two));
    two.sees("13x13").sees("F7").sees_no("F8");
    two.play("key R").sees("F8");
    let mut watched = gomoku(|asked, _| asked.lineup = Some(Lineup::Watch));
    watched.sees("9x9").sees("E5").sees("F4");
    let mut record = gomoku(|asked, folder| asked.place = Place::File(folder.join("two.sgf")));
    record.sees("East").sees("3 of 4");
}

#[test]
fn gomoku_network_games() {
    let mut host =
        gomoku(|asked, _| asked.place = Place::Host("127.0.0.1:0".parse().unwrap(), None));
    let screen = host.sees("K10-7QZ-M4X").sees("G8").screen();
    let port = screen.split("127.0.0.1:").nth(1).unwrap();
    let address = format!("127.0.0.1:{}", port.split(' ').next().unwrap());
    let mut guest = gomoku(|asked, _| {
        asked.place = Place::Join(address.parse().unwrap(), "K107QZM4X".parse().unwrap())
    });
    for _ in 0..200 {
        host.play("wait 50");
        if guest.play("wait 50").find("G8").is_some() {
            break;
        }
    }
    guest.sees("H8").sees("G8");
}

#[test]
fn gomoku_ratings_and_hall_of_fame() {
    let mut player = gomoku(|asked, _| asked.level = Some(Level::Beginner));
    player
        .play("key F")
        .sees("小明")
        .sees("*9644")
        .sees("2027-01-02");
    player.click("Ratings").sees("小明").sees("999");
    gomoku(|asked, _| asked.level = Some(Level::Advanced)).sees("30x30");
}

#[test]
fn sokoban_games() {
    let mut last = upgraded(|context| sokoban::open_level(context, None, None).unwrap());
    last.sees("Plug In").sees("Moves 2").sees("0:12");
    last.play("key R").sees("Moves 3");
    let mut file = upgraded(|context| {
        let path = context.folder.join("two.sok");
        sokoban::open_level(context, Some(&path), Some(1)).unwrap()
    });
    file.sees("Yard").sees("Pushes 1").sees("0:07");
}

#[test]
fn sokoban_solutions_maps_and_drafts() {
    let player = upgraded(|_| {});
    let store = &player.app.context().store;
    let (records, built_in) = (Records::load(store), Shelf::built_in());
    let best = [0, 1].map(|index| records.best(&built_in.level(index).unwrap()).unwrap());
    assert_eq!(
        best.map(|best| (best.by_moves.len(), best.by_pushes.len(), best.helped)),
        [(4, 4, false), (8, 8, true)]
    );
    let own = Shelf::own(store);
    assert_eq!(own.title(0, Lang::English), "走廊");
    assert!(own.level(0).is_ok() && Bookmarks::load(store).no_warning);
    let draft = sokoban::formats::write_board(&Drafts::load(store).0[&1].board);
    assert_eq!(draft.matches('#').count(), 4);
    let pasted = String::from_utf8(store.load_file("sokoban/pasted.sok")).unwrap();
    let pasted = Shelf::pasted(Collection::read(&pasted).unwrap()).unwrap();
    assert_eq!(
        pasted.game(store, pasted.level(0).unwrap()).moves().len(),
        1
    );
}

#[test]
fn the_labs_display_drawing_and_lessons() {
    let mut player = upgraded(lab::open);
    player.sees("On the pad");
    player.play("key Alt+1").sees("1 of 11");
    player.play("key F4").sees("Kept");
    assert_eq!(player.app.present().glyph(b'A').rows[0], 0xC0);
}

#[test]
fn the_workbenchs_last_source_and_drafts() {
    let mut player = upgraded(workbench::open);
    player.sees("ret.asm").sees("nop");
    player.play("key Ctrl+S\nkey Ctrl+N").sees("mov ax, 1234h");
    let saved = fs::read_to_string(player.folder().join("ret.asm")).unwrap();
    assert_eq!(saved, "org 100h\r\nnop\r\nret\r\n");
}
