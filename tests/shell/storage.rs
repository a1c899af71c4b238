use std::fs;
use std::thread;
use std::time::Duration;

use int10::games::{Game, Session};
use int10::store::{Document, Store};
use int10::text::Lang;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::common::Player;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Count(u32);

impl Document for Count {}

/// Adds up to ten.
impl Game for Count {
    type Move = u32;
    type Illegal = ();

    fn play(&mut self, next: &u32) -> Result<(), ()> {
        self.0 = Some(self.0 + next).filter(|&sum| sum <= 10).ok_or(())?;
        Ok(())
    }

    fn take_back(&mut self, last: &u32) {
        self.0 -= last;
    }

    fn is_over(&self) -> bool {
        self.0 == 10
    }
}

fn problems(store: &Store) -> Vec<String> {
    store
        .take_problems()
        .iter()
        .map(|problem| problem.id().unwrap().into())
        .collect()
}

#[test]
fn a_file_is_readable_carries_its_version_and_may_be_resaved_by_notepad() {
    let folder = TempDir::new().unwrap();
    let (store, file) = (Store::new(folder.path()), folder.path().join("a/b.json"));
    store.save("a/b", &Count(3));
    store.flush();
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        "{\n  \"version\": 1,\n  \"data\": 3\n}\n"
    );
    fs::write(&file, "\u{FEFF}{\"version\": 1,\r\n\"data\": 4}").unwrap();
    assert_eq!(store.load("a/b"), Some(Count(4)));
}

#[test]
fn copies_running_at_once_lose_no_update() {
    let folder = TempDir::new().unwrap();
    thread::scope(|scope| {
        for store in [(); 4].map(|()| Store::new(folder.path())) {
            scope.spawn(move || {
                (0..25).for_each(|_| _ = store.update("n", |count: &mut Count| count.0 += 1))
            });
        }
    });
    assert_eq!(Store::new(folder.path()).load("n"), Some(Count(100)));
}

#[test]
fn each_damaged_file_is_kept_aside() {
    let folder = TempDir::new().unwrap();
    for (n, damage) in (1..).zip([
        "",
        "{\"version\": 1, \"da",
        "{\"version\": 1, \"data\": \"x\"}",
    ]) {
        fs::write(folder.path().join("n.json"), damage).unwrap();
        let store = Store::new(folder.path());
        assert_eq!(
            store.update("n", |count: &mut Count| count.0 += 1),
            Count(1)
        );
        assert_eq!(problems(&store), ["store-damaged"]);
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("n.json.damaged-{n}"))).unwrap(),
            damage
        );
    }
}

#[test]
fn a_newer_file_is_never_touched() {
    let folder = TempDir::new().unwrap();
    let (store, file, newer) = (
        Store::new(folder.path()),
        folder.path().join("n.json"),
        "{\"version\": 2, \"data\": []}",
    );
    fs::write(&file, newer).unwrap();
    store.save("n", &Count(1));
    store.flush();
    assert_eq!(
        store.update("n", |count: &mut Count| count.0 += 1),
        Count(2)
    );
    assert_eq!(problems(&store), ["store-newer"]);
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
}

#[test]
fn an_unwritable_folder_is_told_once_and_saves_arrive_when_it_is_mended() {
    let folder = TempDir::new().unwrap();
    let data = folder.path().join("data");
    fs::write(&data, "a file in the folder's place").unwrap();
    let store = Store::new(&data);
    store.update("a", |count: &mut Count| count.0 += 1);
    store.update("b", |count: &mut Count| count.0 += 2);
    assert_eq!(
        (store.load("a"), problems(&store)),
        (Some(Count(1)), vec!["store-failed".into()])
    );
    fs::remove_file(&data).unwrap();
    store.flush();
    assert_eq!(Store::new(&data).load("b"), Some(Count(2)));

    fs::create_dir(data.join("c.json")).unwrap();
    store.update("c", |count: &mut Count| count.0 += 1);
    assert_eq!(problems(&store), ["store-failed"]);
}

#[test]
fn the_menu_bar_warns_for_as_long_as_the_disk_refuses() {
    let mut player = Player::new(Lang::English, |_| {});
    let obstacle = player.folder().join("settings.json");
    fs::create_dir(&obstacle).unwrap();
    let warning = int10::msg!("app-not-saved");
    player.sees_no(&warning).play("key Ctrl+L\nwait 60000");
    player.sees(&warning).play("key Ctrl+Q");
    assert!(!player.app.is_finished());
    fs::remove_dir(obstacle).unwrap();
    player.app.flush();
    player.sees_no(warning);
}

#[test]
fn a_failed_update_never_replaces_records_that_it_did_not_read() {
    let folder = TempDir::new().unwrap();
    let (store, file) = (Store::new(folder.path()), folder.path().join("n.json"));
    fs::create_dir(&file).unwrap();
    store.update("n", |count: &mut Count| count.0 += 1);
    fs::remove_dir(&file).unwrap();
    Store::new(folder.path()).update("n", |count: &mut Count| count.0 = 50);
    store.update("n", |count: &mut Count| count.0 += 1);
    store.flush();
    assert_eq!(Store::new(folder.path()).load("n"), Some(Count(51)));
    let aside = fs::read_to_string(folder.path().join("n.json.unmerged-1")).unwrap();
    assert!(aside.contains("\"data\": 1\n"), "{aside}");
    assert_eq!(problems(&store), ["store-failed", "store-unmerged"]);
    assert!(!store.has_unwritten());
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_is_kept() {
    use std::os::unix::ffi::OsStrExt;
    let folder = TempDir::new().unwrap();
    let (store, gbk) = (
        Store::new(folder.path()),
        std::ffi::OsStr::from_bytes(b"\xB8\xE8.mp3"),
    );
    store.update("settings", |settings: &mut int10::ui::Settings| {
        settings.music_file = Some(gbk.into())
    });
    let loaded: int10::ui::Settings = Store::new(folder.path()).load("settings").unwrap();
    assert_eq!(loaded.music_file, Some(gbk.into()));
}

#[test]
fn a_slip_made_in_an_editor_is_named_by_its_line() {
    let folder = TempDir::new().unwrap();
    let text = "{\r\n\"version\": 1,\r\n\"data\": \"7\"\r\n}";
    fs::write(folder.path().join("n.json"), text).unwrap();
    let store = Store::new(folder.path());
    assert_eq!(store.load::<Count>("n"), None);
    let told = Lang::English.tr(&store.take_problems()[0]);
    assert!(told.contains("damaged at line 3, and"), "{told}");
}

#[test]
fn a_dialog_tells_of_a_damaged_or_newer_file() {
    for (text, told) in [("{", "damaged"), ("{\"version\": 9}", "newer")] {
        let mut first = Player::new(Lang::English, |_| {});
        fs::write(first.folder().join("settings.json"), text).unwrap();
        first
            .another(|_| {})
            .sees(told)
            .play("key Enter")
            .sees_no(told)
            .sees("A text-mode PC");
    }
}

#[test]
fn a_session_undoes_restarts_keeps_time_and_resumes() {
    let folder = TempDir::new().unwrap();
    let (store, seconds) = (Store::new(folder.path()), Duration::from_secs);
    let mut session = Session::begin(&store, "game", Count(0), ());
    session.tick(seconds(5));
    assert_eq!(session.play_all([2, 3, 9]), Err(()));
    session.tick(seconds(7));
    session.set_paused(true);
    session.tick(seconds(60));
    assert_eq!((session.undo(), session.elapsed()), (Some(3), seconds(2)));
    session.restart();
    assert_eq!(
        (session.position(), session.elapsed()),
        (&Count(0), seconds(0))
    );
    store.flush();

    let mut resumed: Session<Count> = Session::resume(&Store::new(folder.path()), "game").unwrap();
    resumed.undo();
    assert_eq!(
        (resumed.redo(), resumed.moves(), resumed.elapsed()),
        (Some(3), &[2, 3][..], seconds(2))
    );
}

#[test]
fn a_save_with_an_illegal_move_is_damaged() {
    let folder = TempDir::new().unwrap();
    let (store, file) = (Store::new(folder.path()), folder.path().join("game.json"));
    Session::begin(&store, "game", Count(0), ())
        .play(7)
        .unwrap();
    store.flush();
    fs::write(&file, fs::read_to_string(&file).unwrap().replace('7', "70")).unwrap();
    assert!(Session::<Count>::resume(&store, "game").is_none());
    assert_eq!(problems(&store), ["store-damaged"]);
}
