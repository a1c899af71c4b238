//! Encodings, drafts, and changes made outside.

use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use int10::msg;
use int10::text::Lang;
use int10::workbench;

use crate::common::{Player, int10, run};
use crate::{SUM, next_line, on_file, on_source, opening};

#[test]
fn a_file_keeps_its_encoding_and_line_ends() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        move |text: &str| {
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(order)
                .collect()
        }
    };
    type Encode<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let encodings: [Encode; 5] = [
        &|text| text.into(),
        &|text| format!("\u{FEFF}{text}").into(),
        &|text| encoding_rs::GBK.encode(text).0.into(),
        &utf16(u16::to_le_bytes),
        &utf16(u16::to_be_bytes),
    ];
    for encode in encodings {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("; 这是一个汇编程序{end}ret{end}");
            let (mut player, folder) = on_file(Lang::English, "a.asm", encode(&text));
            player
                .play("key Alt+1")
                .sees("这是一个汇编程序")
                .play("key Ctrl+End\ntype ;完\nkey Enter\nkey Ctrl+S");
            assert_eq!(
                fs::read(folder.path().join("a.asm")).unwrap(),
                encode(&format!("{text};完{end}"))
            );
        }
    }
}

#[test]
fn a_character_that_the_encoding_lacks_is_not_lost() {
    let dos = b"db '\xC9\xCD\xBB'\r\nnop\nret\x1A";
    let (mut player, folder) = on_file(Lang::English, "a.asm", dos);
    let saved = || fs::read(folder.path().join("a.asm")).unwrap();
    player
        .play("key Alt+1\nkey Ctrl+Home\ntype ;\nkey Ctrl+S")
        .sees("╔═╗")
        .sees("CP437");
    assert_eq!(saved(), [b";", &dos[..]].concat());
    player
        .play("type 中\nkey Ctrl+S")
        .sees("which can't keep \"中\"")
        .play("key Enter");
    assert!(saved().starts_with(";中db '╔═╗'\r\nnop\n".as_bytes()));
}

#[test]
fn a_change_made_outside_is_never_overwritten() {
    for lang in [Lang::English, Lang::Chinese] {
        let (mut player, folder) = on_file(lang, "a.asm", "ret\n");
        let path = folder.path().join("a.asm");
        player.play("key Alt+1\ntype mine: ");
        fs::write(&path, "theirs: ret\n").unwrap();
        player
            .play("wait 1100")
            .sees(msg!("workbench-changed-brief"));
        // Nor by a draft that is older than the change.
        let mut player = player.another(opening(&path));
        player
            .play("key Alt+1\nkey Ctrl+S")
            .play("key r")
            .sees("theirs: ret");
        player.play("key Ctrl+Z").sees("mine: ret");
        assert_eq!(fs::read(&path).unwrap(), b"theirs: ret\n");
    }
}

#[test]
fn one_key_rebuilds_a_changed_file_and_keeps_the_breakpoints() {
    let (mut player, folder) = on_source(SUM);
    player.play("wheel 9 9 1\nclick 1 10\nkey F9");
    let mended = SUM
        .replace("mov cx, 3\n", "mov cx, 3\n        xor ax, ax\n")
        .replace("add total, ax", "add total, ax ; sum");
    fs::write(folder.path().join("a.asm"), format!("; mended\n{mended}")).unwrap();
    player.play("wait 1100").sees(msg!("workbench-changed"));
    player
        .play("key F9")
        .sees("AX 0007")
        .sees_no(msg!("workbench-changed"));
    assert_eq!(next_line(&mut player), 14);
}

#[test]
fn included_files_have_breakpoints_and_are_watched_too() {
    let (mut player, folder) = on_source("org 100h\ncall part\nret\ninclude part.inc\n");
    let write = |text| fs::write(folder.path().join("part.inc"), text).unwrap();
    write("part: mov ax, 1\ninc ax\nret\n");
    player
        .play("key F7\nkey F7\nkey F7\nkey F2")
        .sees("part.inc");
    write("part: oops\n");
    player
        .play("key F9")
        .sees("part.inc:1: part: oops")
        .play("key F9")
        .sees("Error 1");
    write("; new\npart: mov ax, 9\ninc ax\nret\n");
    player.play("key F9").sees("AX 0009");
    assert_eq!(next_line(&mut player), 3);
}

#[test]
fn an_error_in_an_included_file_is_opened_at_its_line() {
    for lang in [Lang::English, Lang::Chinese] {
        let (mut player, folder) = on_file(lang, "a.asm", "org 100h\ninclude PART.INC\n");
        let part = folder.path().join("part.inc");
        fs::write(&part, "nop\noops\n").unwrap();
        player
            .play("key F9")
            .sees(msg!("workbench-key-included"))
            .play("key Ctrl+T\ntype ;\nkey Ctrl+S");
        assert_eq!(fs::read(part).unwrap(), b"nop\n;oops\n");
    }
}

#[test]
fn unsaved_text_comes_back_until_it_is_saved_or_discarded() {
    let mut player = Player::new(Lang::English, workbench::open);
    player.play("type ; precious\nkey Ctrl+Q");
    let mut player = player.another(workbench::open);
    player
        .sees("; precious")
        .sees("are back")
        .play("key Ctrl+N")
        .sees("not saved");
    player
        .play("key Enter\ntype kept\nkey Enter")
        .sees_no("precious");
    assert_eq!(
        fs::read(player.folder().join("kept.asm")).unwrap(),
        b"; precious"
    );
    player.play("key Ctrl+O\ntype kept.asm\nkey Enter\ntype ; passing");
    let mut player = player.another(workbench::open);
    player
        .sees("; passing; precious")
        .play("key Ctrl+N")
        .click(msg!("workbench-discard"));
    player
        .play("key Ctrl+O\ntype kept.asm\nkey Enter")
        .sees("1 ; precious");
}

#[test]
fn two_windows_on_one_source_lose_no_text() {
    for ending in ["", "key Ctrl+S", "key Ctrl+Z"] {
        let (mut first, folder) = on_source("ret\n");
        let path = folder.path().join("a.asm");
        let mut second = first.another(opening(&path));
        first.play("key Alt+1\ntype first:").app.flush();
        second.play(&format!("key Alt+1\ntype second:\n{ending}"));
        let mut third = second.another(opening(&path));
        if ending.is_empty() {
            third.sees("second:ret").play("key Ctrl+S");
            third = third.another(opening(&path));
        }
        third.sees("first:ret");
    }
}

#[test]
fn the_empty_page_points_to_the_samples() {
    Player::new(Lang::English, workbench::open).sees("The Samples menu");
    Player::new(Lang::Chinese, workbench::open).sees("“示例”菜单");
}

#[test]
fn unsaved_text_survives_a_kill() {
    let (_, folder) = on_source("ret\n");
    let command = || {
        let mut command = int10(folder.path());
        command.args(["debug", "a.asm", "--backend", "headless", "--script", "-"]);
        command
    };
    let mut child = command().stdin(Stdio::piped()).spawn().unwrap();
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(b"key Esc\ntype survivor: \n")
        .unwrap();
    let is_drafted = || {
        let mut drafts = folder
            .path()
            .join("data/workbench/drafts")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten();
        drafts.any(|draft| {
            draft.path().extension().is_some_and(|end| end == "json")
                && fs::read_to_string(draft.path()).is_ok_and(|text| text.contains("survivor: "))
        })
    };
    for _ in (0..1000).take_while(|_| !is_drafted()) {
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    let screen = run(&mut command(), "screen -\n").stdout;
    assert!(String::from_utf8_lossy(&screen).contains("survivor: ret"));
}

#[test]
fn a_missing_file_is_named() {
    let (_, folder) = on_source("");
    let output = run(
        int10(folder.path()).args(["debug", "b.asm", "--backend", "headless", "--script", "-"]),
        "",
    );
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("b.asm"));
}

#[test]
fn a_binary_gets_its_arguments_and_code_page() {
    // mov ah,40h / mov bx,1 / mov cx,5 / mov dx,81h / int 21h / ret
    let code = b"\xB4\x40\xBB\x01\x00\xB9\x05\x00\xBA\x81\x00\xCD\x21\xC3";
    let (_, folder) = on_file(Lang::English, "echo.com", code);
    let arguments = "debug echo.com --codepage gbk --backend headless --script - -- 你好";
    let output = run(
        int10(folder.path()).args(arguments.split(' ')),
        "key F9\nsettle\nscreen -\n",
    );
    assert!(
        String::from_utf8_lossy(&output.stdout).starts_with(" 你好\n"),
        "{output:?}"
    );
}

#[test]
fn a_character_that_would_read_back_as_another_is_not_saved_so() {
    // In code page 437 these are Ctrl+Z, which ends a source, a line feed and a control code.
    for character in ['→', '◙', '☺'] {
        let (mut player, folder) = on_file(Lang::English, "a.asm", b"db '\xC9\xCD\xBB'\r\n");
        player
            .play(&format!("key Alt+1\ntype ;{character}\nkey Ctrl+S"))
            .sees("can't keep")
            .play("key Enter");
        let saved = fs::read_to_string(folder.path().join("a.asm")).unwrap();
        assert_eq!(saved, format!(";{character}db '╔═╗'\r\n"));
    }
}

#[test]
fn bytes_that_could_not_be_read_are_not_saved_over() {
    let mixed = b"\xEF\xBB\xBFret ; \xD6\xD0\xCE\xC4\n";
    for lang in [Lang::English, Lang::Chinese] {
        let (mut player, folder) = on_file(lang, "a.asm", mixed);
        player
            .play("key Alt+1\ntype top: \nkey Ctrl+S")
            .play("key Enter\ntype b\nkey Enter");
        let read = |name| fs::read(folder.path().join(name)).unwrap();
        assert_eq!(read("a.asm"), mixed);
        assert!(read("b.asm").starts_with("\u{FEFF}top: ret".as_bytes()));
    }
}

#[test]
fn a_source_is_not_saved_too_large_to_open_again() {
    let full = format!(";{}\n", "x".repeat(1022)).repeat(4096);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.asm");
    fs::write(&path, &full).unwrap();
    Player::new(Lang::English, workbench::open)
        .play(&format!("key Ctrl+O\ntype {}\nkey Enter", path.display()))
        .play("type x\nkey Ctrl+S")
        .sees("at most 4096 KiB");
    assert!(fs::read_to_string(&path).unwrap() == full);
}

#[test]
fn the_draft_of_a_file_that_is_gone_is_in_the_file_menu() {
    let (mut player, folder) = on_file(Lang::English, "lost.asm", "ret\n");
    player
        .play("key Alt+1\ntype precious: \nkey Esc")
        .sees("lost.asm are not saved");
    let moved = folder.path().join("moved.asm");
    fs::rename(folder.path().join("lost.asm"), &moved).unwrap();
    player
        .another(opening(&moved))
        .play("key Alt+F")
        .click("Unsaved: lost.asm")
        .sees("precious: ret");
}

#[test]
fn a_draft_that_another_window_discarded_is_written_again() {
    let mut first = Player::new(Lang::English, workbench::open);
    let mut second = first.play("type ; precious").another(workbench::open);
    second.play("key Ctrl+N").click(msg!("workbench-discard"));
    second.app.flush();
    first.app.quit();
    first.another(workbench::open).sees("; precious");
}

#[test]
fn quitting_asks_while_the_disk_refuses_the_draft() {
    let mut player = Player::new(Lang::English, workbench::open);
    let obstacle = player.folder().join("workbench");
    fs::write(&obstacle, "").unwrap();
    player.play("type ; precious\nkey Ctrl+Q");
    player.sees("quitting loses").play("key Enter");
    assert!(!player.app.is_finished());
    fs::remove_file(obstacle).unwrap();
    player.play("key Ctrl+Q");
    assert!(player.app.is_finished());
    player.another(workbench::open).sees("; precious");
}
