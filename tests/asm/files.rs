//! Sources and includes as they lie on disk.

use std::fs;

use int10::asm::{Place, assemble_file};

use crate::hex;

#[test]
fn any_encoding_line_end_and_name_gives_the_same_program() {
    let text = "; 显示问候语\nmov ah, 9 ; 功能号\ndb '你好，世界'";
    let crlf = text.replace('\n', "\r\n");
    let gbk = encoding_rs::GBK.encode(&crlf).0;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("实验 一 with a long name.TXT");
    for bytes in [
        text.as_bytes().to_vec(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{FEFF}{crlf}\u{1A}").into_bytes(),
        [&gbk[..], b"\r\n\x1Arubbish"].concat(),
        format!("\u{FEFF}{crlf}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
    ] {
        fs::write(&path, bytes).unwrap();
        assert_eq!(
            hex(&assemble_file(&path).unwrap().bytes),
            "B4 09 C4 E3 BA C3 A3 AC CA C0 BD E7"
        );
    }
}

#[test]
fn the_frames_of_a_dos_editor_keep_their_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("MENU.ASM");
    for string in [
        &b"\xDB"[..],
        b"\xC9\xCD\xCD\xCD\xBB",
        b"\xB3 a \xB3",
        b"\xC4\xC4\xC4\xC4",
        b"a\xA4o \x01\xFF",
    ] {
        fs::write(&path, [b"db '", string, b"'"].concat()).unwrap();
        assert_eq!(assemble_file(&path).unwrap().bytes, string);
    }
}

#[test]
fn includes_match_in_any_case_and_have_their_own_lines() {
    let folder = tempfile::tempdir().unwrap();
    let (main, included) = (
        folder.path().join("main.asm"),
        folder.path().join("Lib/Io.inc"),
    );
    fs::create_dir(folder.path().join("Lib")).unwrap();
    fs::write(
        &main,
        "nop\ninclude LIB\\io.INC ; ours\ninclude 'C:\\emu8086\\inc\\emu8086.inc'\nret",
    )
    .unwrap();
    fs::write(&included, "\ncli").unwrap();
    let program = assemble_file(&main).unwrap();
    assert_eq!(hex(&program.bytes), "90 FA C3");
    assert_eq!(program.lines.place_of(1), Some(Place { file: 1, line: 2 }));
    fs::write(&included, "\nclx").unwrap();
    assert!(
        assemble_file(&main)
            .unwrap_err()
            .to_string()
            .starts_with("LIB\\io.INC:2: error:")
    );
    fs::write(&included, "include lib/io.inc").unwrap();
    assert!(
        assemble_file(&main)
            .unwrap_err()
            .to_string()
            .contains("more than 100 deep")
    );
}

#[test]
fn includes_stay_in_the_folder() {
    let root = tempfile::tempdir().unwrap();
    let (folder, other) = (root.path().join("mine"), root.path().join("other.inc"));
    fs::create_dir(&folder).unwrap();
    fs::write(&other, "nop").unwrap();
    let mut names = vec!["..\\other.inc", other.to_str().unwrap()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&other, folder.join("link.inc")).unwrap();
        names.push("link.inc");
    }
    for name in names {
        fs::write(folder.join("main.asm"), format!("include {name}")).unwrap();
        let said = assemble_file(&folder.join("main.asm"))
            .unwrap_err()
            .to_string();
        assert!(said.contains("outside the source's folder"), "{said}");
    }
}

#[test]
fn a_listing_counts_lines_as_the_assembler_does_whatever_their_ends() {
    let listing = |end: &str| {
        let source = ["org 100h", "", "nop", "ret", ""].join(end);
        let program = int10::asm::assemble("t.asm", &source, &mut |_| unreachable!());
        program.unwrap().listing(int10::text::Lang::English)
    };
    assert!(listing("\n").contains("3  0100  90"));
    for end in ["\r\n", "\r", "\r\r\n"] {
        assert_eq!(listing(end), listing("\n"), "{end:?}");
    }
}
