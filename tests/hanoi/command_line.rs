//! `int10 hanoi` and `int10 hanoi moves`, as processes.

use std::io::Read;
use std::process::{Output, Stdio};

use crate::common::{int10, run};

fn hanoi(arguments: &str, input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    run(
        int10(folder.path()).arg("hanoi").args(arguments.split(' ')),
        input,
    )
}

fn moves(arguments: &str) -> String {
    let output = hanoi(&format!("moves {arguments}"), "");
    assert!(output.status.success() && output.stderr.is_empty());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_script_plays_to_a_win() {
    let output = hanoi(
        "--disks 3 --backend headless --script -",
        "type ACABCBACBABCAC\nsettle\nscreen -\n",
    );
    assert!(
        String::from_utf8(output.stdout)
            .unwrap()
            .contains("You win!")
    );
}

#[test]
fn moves_are_printed_one_a_line() {
    assert_eq!(moves("--disks 3"), "AC\nAB\nCB\nAC\nBA\nBC\nAC\n");
    assert_eq!(moves("--disks 3 --skip 2 --count 2"), "CB\nAC\n");
    assert_eq!(
        moves("--disks 3 --skip 6 --count 18446744073709551615"),
        "AC\n"
    );
    assert_eq!(
        moves("--disks 3 --skip 7") + &moves("--disks 3 --count 0"),
        ""
    );
    assert_eq!(moves("--disks 1 --pegs 4"), "AD\n");
    assert_eq!(moves("--disks 64 --pegs 4").lines().count(), 18_433);
    assert_eq!(
        moves("--disks 64 --skip 9223372036854775807 --count 1"),
        "AC\n"
    );
    assert_eq!(moves("--disks 64 --skip 18446744073709551614"), "BC\n");
}

#[test]
fn a_long_listing_agrees_with_the_formula_for_each_move() {
    let listing = moves("--disks 19 --skip 12345 --count 200000");
    let peg = |n: u64| char::from(b'A' + (n % 3) as u8);
    let formula =
        (12_346..212_346).flat_map(|m: u64| [peg(m & (m - 1)), peg((m | (m - 1)) + 1), '\n']);
    assert!(listing.chars().eq(formula));
}

#[test]
fn numbers_out_of_range_are_a_wrong_call() {
    let calls = [
        ("moves --disks 0", "from 1 to 64"),
        ("moves --disks 65", "from 1 to 64"),
        ("moves --disks -1", "from 1 to 64"),
        ("moves --disks 3 --pegs 5", "from 3 to 4"),
        ("moves --disks 3 --skip 8", "has 7 moves"),
        ("moves --disks 3 --count -1", "whole number from 0"),
        (
            "moves --disks 64 --skip 18446744073709551616",
            "whole number from 0",
        ),
        ("--disks 17", "1 to 16"),
    ];
    for (arguments, cause) in calls {
        let output = hanoi(arguments, "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(
            String::from_utf8(output.stderr).unwrap().contains(cause),
            "{arguments}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_legend_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = int10(folder.path());
    command.args(["hanoi", "moves", "--disks", "64"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut first = [0; 6];
    child.stdout.take().unwrap().read_exact(&mut first).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(&first, b"AB\nAC\n");
    assert!(output.status.success() && output.stderr.is_empty());
}
