use std::fs;
use std::io::Read;

use int10::input::script::Step;
use int10::input::{Code, Key};
use tempfile::TempDir;

use crate::common::{int10, run};

/// The exit status, standard output and standard error.
fn outcome(folder: &TempDir, arguments: &str, input: &str) -> (i32, String, String) {
    let output = run(int10(folder.path()).args(arguments.split(' ')), input);
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_script_saves_the_screen_in_each_form() {
    let folder = TempDir::new().unwrap();
    let script =
        "\u{FEFF}# a comment\r\n\r\nscreen a.png\r\nscreen a.bin\r\nscreen a.txt\r\nscreen -";
    let (status, text, errors) = outcome(&folder, "--backend headless --script -", script);
    assert_eq!((status, text.lines().count(), errors.as_str()), (0, 25, ""));
    assert_eq!(
        fs::read_to_string(folder.path().join("a.txt")).unwrap(),
        text
    );
    assert_eq!(fs::read(folder.path().join("a.bin")).unwrap().len(), 4000);
    assert_eq!(
        image::image_dimensions(folder.path().join("a.png")).unwrap(),
        (720, 400)
    );
}

#[test]
fn errors_name_the_file_the_line_and_the_cause() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("keys"), "screen -\nkey Upp\n").unwrap();
    fs::write(folder.path().join("calls"), "AX=0E41\n\nAX=0013\n").unwrap();
    for (arguments, message) in [
        (
            "--backend headless --script keys",
            "keys:2: \"Upp\" is not a key",
        ),
        ("--backend headless --script none", "none: no such file"),
        ("bios calls", "calls:3: int 10h AX=0013h is not supported"),
    ] {
        let (status, text, errors) = outcome(&folder, arguments, "");
        assert_eq!((status, text.as_str(), errors.lines().count()), (1, "", 1));
        assert!(errors.contains(message), "{errors}");
    }
    assert_eq!(outcome(&folder, "--backend nothing", "").0, 2);
}

#[test]
fn each_game_resumes_after_a_kill_as_after_quitting() {
    for (game, steps) in [
        ("hanoi", "type AB"),
        ("gomoku", "key Enter"),
        ("sokoban", "key Right"),
    ] {
        let (arguments, steps) = (
            format!("{game} --backend headless --script -"),
            format!("{steps}\nsettle\nscreen -\n"),
        );
        let [killed, quit, unplayed] = [(); 3].map(|()| TempDir::new().unwrap());
        outcome(&quit, &arguments, &steps);

        let mut command = int10(killed.path());
        let mut child = crate::mishaps::start(command.args(arguments.split(' ')), &steps);
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();

        let [killed, quit, unplayed] =
            [killed, quit, unplayed].map(|folder| outcome(&folder, &arguments, "screen -"));
        assert_eq!(killed, quit);
        assert_ne!(killed, unplayed);
    }
}

#[test]
fn bios_reports_registers_and_memory_as_json() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("calls"), "AX=0E41\nAX=0300\n").unwrap();
    let report: serde_json::Value =
        serde_json::from_str(&outcome(&folder, "bios calls --json", "").1).unwrap();
    assert_eq!(
        report["calls"][1],
        serde_json::json!({"ax": "0300", "bx": "0000", "cx": "0607", "dx": "0001"})
    );
    assert!(report["vram"].as_str().unwrap().starts_with("41072007"));
}

#[test]
fn keys_are_named_as_people_write_them() {
    for (name, key) in [
        ("ctrl+V", Key::ctrl('v')),
        ("+", '+'.into()),
        ("Ctrl++", Key::ctrl('+')),
        ("f", 'f'.into()),
        ("F12", Code::F(12).into()),
        ("Shift+Tab", Key::shift(Code::Tab)),
    ] {
        assert_eq!(Key::parse(name), Some(key));
        assert_eq!(Key::parse(&key.to_string()).map(Key::folded), Some(key));
    }
}

#[test]
fn wrong_steps_are_refused() {
    for line in [
        "key",
        "key F13",
        "key Hyper+A",
        "click 1",
        "click 80 0",
        "click 1 NaN",
        "drag 1 2 3",
        "wait -1",
        "wait 1e99",
        "screen",
        "settle now",
        "jump",
    ] {
        assert!(Step::parse(line).is_err(), "{line}");
    }
}
