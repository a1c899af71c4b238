//! The real program, killed, run twice at once or kept from writing, loses nothing that is finished.
//!
//! `KILLS` says how many times to kill it.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use int10::games::sokoban::saves::{Records, Shelf};
use int10::store::Store;
use int10::text::Lang;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{int10, run};
use crate::files::files_below;

/// Something that a player finishes. Each has a number, which makes it unlike any other.
#[derive(Clone, Copy, Debug)]
enum Feat {
    Level(usize),
    Map(usize),
    HanoiRecord(usize),
    Rating(usize),
}

use Feat::*;

const FEATS: [fn(usize) -> Feat; 4] = [Level, Map, HanoiRecord, Rating];

fn level_file(folder: &Path, n: usize) -> std::path::PathBuf {
    let row = format!("#{}@$.{}#", " ".repeat(n % 30), " ".repeat(n / 30));
    let (wall, path) = ("#".repeat(row.len()), folder.join(format!("{n}.sok")));
    fs::write(&path, format!("{wall}\n{row}\n{wall}\n")).unwrap();
    path
}

/// Each is quicker than the one before.
fn hanoi_milliseconds(n: usize) -> u64 {
    999 - n as u64
}

impl Feat {
    /// The command, its script, and what the screen then says.
    fn errand(self, folder: &Path) -> (Command, String, &'static str) {
        let mut command = int10(folder);
        command.args(["--backend", "headless", "--script", "-"]);
        let (steps, done) = match self {
            Level(n) => {
                command.arg("sokoban").arg(level_file(folder, n));
                ("key Right\nsettle".into(), "Level solved")
            }
            Map(n) => {
                command.arg("sokoban").arg(level_file(folder, n));
                (format!("key E\nkey 8\ntype Map {n}\nkey Enter"), "is saved")
            }
            HanoiRecord(n) => {
                command.args(["hanoi", "--disks", "2"]);
                let time = hanoi_milliseconds(n);
                (
                    format!("key Home\ntype ab\nwait {time}\ntype acbc\nsettle"),
                    "new record",
                )
            }
            Rating(n) => {
                command.args(["gomoku", "--name", &format!("P{n}")]);
                ("key Enter\nsettle\nkey Alt+M\nkey G\nkey Y".into(), "976")
            }
        };
        (command, steps + "\nscreen -\n", done)
    }

    /// Does it, and returns whether the screen said so.
    fn achieve(self, folder: &Path) -> bool {
        let (mut command, script, done) = self.errand(folder);
        String::from_utf8_lossy(&run(&mut command, &script).stdout).contains(done)
    }

    fn is_kept(self, folder: &Path) -> bool {
        let store = Store::new(folder.join("data"));
        let data =
            |file| serde_json::from_slice::<Value>(&store.load_file(file)).unwrap_or_default();
        match self {
            Level(n) => {
                let shelf = Shelf::file(&level_file(folder, n)).unwrap();
                Records::load(&store)
                    .best(&shelf.level(0).unwrap())
                    .is_some()
            }
            Map(n) => {
                let maps = Shelf::own(&store);
                (0..maps.entries().len()).any(|index| {
                    maps.title(index, Lang::English) == format!("Map {n}")
                        && maps.level(index).is_ok()
                })
            }
            HanoiRecord(n) => (data("hanoi/records.json")["data"]["3"]["2"]["milliseconds"]
                .as_u64())
            .is_some_and(|best| best <= hanoi_milliseconds(n)),
            Rating(n) => (data("gomoku/honours.json")["data"]["players"]
                .as_array()
                .into_iter())
            .flatten()
            .any(|player| player["name"] == format!("P{n}") && player["lost"] == 1),
        }
    }
}

/// Fails if a file is cut short, or the program has found one damaged.
fn assert_sound(folder: &Path) {
    for path in files_below(&folder.join("data")) {
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(
            !name.contains("damaged") && !name.contains("unmerged"),
            "{name}"
        );
        if name.ends_with(".json") {
            serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).expect(name);
        }
    }
}

/// Starts a script, and keeps its input open so that the program never ends by itself.
pub fn start(command: &mut Command, script: &str) -> Child {
    let child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .as_ref()
        .unwrap()
        .write_all(script.as_bytes())
        .unwrap();
    child
}

#[test]
fn killing_it_at_any_moment_loses_nothing_finished() {
    let kills: usize = std::env::var("KILLS").map_or(8, |count| count.parse().unwrap());
    let (folder, mut random) = (TempDir::new().unwrap(), fastrand::Rng::with_seed(1));
    let (folder, mut finished) = (folder.path(), Vec::new());
    let usual_times: [Duration; 4] = FEATS.map(|feat| {
        let begun = Instant::now();
        assert!(feat(0).achieve(folder), "{:?}", feat(0));
        finished.push(feat(0));
        begun.elapsed()
    });
    for n in 1..=kills {
        let feat = FEATS[n % 4](n);
        let (mut command, script, done) = feat.errand(folder);
        let mut child = start(&mut command, &script);
        thread::sleep(usual_times[n % 4].mul_f64(random.f64() * 1.5));
        child.kill().unwrap();
        if String::from_utf8_lossy(&child.wait_with_output().unwrap().stdout).contains(done) {
            finished.push(feat);
        }
        assert_sound(folder);
    }
    finished
        .iter()
        .for_each(|feat| assert!(feat.is_kept(folder), "{feat:?}"));
    println!(
        "{} of {kills} were killed after finishing",
        finished.len() - 4
    );
}

#[test]
fn two_copies_at_once_keep_each_others_feats() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let rounds = std::env::var("KILLS").map_or(1, |count| count.parse::<usize>().unwrap() / 8);
    for round in 0..rounds {
        for feat in FEATS {
            let pair = [feat(2 * round), feat(2 * round + 1)];
            let told = thread::scope(|scope| {
                let copies = pair.map(|feat| scope.spawn(move || feat.achieve(folder)));
                copies.map(|copy| copy.join().unwrap())
            });
            assert!(told.contains(&true), "{pair:?}");
            for (feat, told) in pair.into_iter().zip(told) {
                assert!(!told || feat.is_kept(folder), "{feat:?}");
            }
        }
    }
    assert_sound(folder);
}

/// A limit of no bytes on each file stands in for a full disk, and needs no root.
#[cfg(unix)]
#[test]
fn a_full_disk_is_told_and_harms_nothing_saved() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    assert!(FEATS.iter().all(|feat| feat(0).achieve(folder)));
    let contents = || {
        let files = files_below(&folder.join("data")).into_iter();
        Vec::from_iter(files.map(|path| (fs::read(&path).unwrap(), path)))
    };
    let before = contents();
    for feat in FEATS {
        let (command, script, _) = feat(1).errand(folder);
        let mut limited = Command::new("sh");
        limited
            .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$@\"", "sh"])
            .arg(command.get_program())
            .args(command.get_args());
        let output = run(&mut limited, &script);
        let [screen, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(screen.contains("Not saved"), "{screen}");
        assert!(errors.contains("can't be saved"), "{errors}");
        assert!(contents() == before, "{:?}", feat(1));
    }
}
