use std::fs;
use std::path::Path;

use int10::workbench::marking::Cases;
use tempfile::TempDir;

use crate::common::{int10, run};

/// Reads a digit and prints its double.
const DOUBLE: &str = "org 100h\nmov ah,1\nint 21h\nmov dl,al\nadd dl,al\nsub dl,'0'\nmov ah,2\nint 21h\nmov ax,4C00h\nint 21h\n";

fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn check(folder: &TempDir, arguments: &str) -> Result<(), String> {
    let output = run(
        int10(folder.path()).arg("check").args(arguments.split(' ')),
        "",
    );
    if output.status.success() {
        Ok(())
    } else {
        Err(String::from_utf8(output.stderr).unwrap())
    }
}

/// Marks `in/` by `cases`, and returns the table's rows.
fn table(folder: &TempDir) -> Vec<Vec<String>> {
    check(folder, "in --cases cases --max-steps 300000").unwrap();
    let bytes = fs::read(folder.path().join("marks/marks.csv")).unwrap();
    assert!(bytes.starts_with("\u{FEFF}".as_bytes()) && bytes.ends_with(b"\r\n"));
    csv::Reader::from_reader(&bytes[..])
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

#[track_caller]
fn assert_marks(rows: &[Vec<String>], expected: &[(&str, &str, &str)]) {
    assert_eq!(rows.len(), expected.len(), "{rows:#?}");
    for (row, (name, verdict, reason)) in rows.iter().zip(expected) {
        assert!(
            row[0] == *name && row[3] == *verdict && row[4].contains(reason),
            "{row:?}"
        );
    }
}

#[test]
fn recorded_cases_mark_a_class() {
    let folder = class(&[
        ("mine.asm", DOUBLE),
        ("in/=1+1.asm", &DOUBLE.replace("add dl,al", "add dl,'2'")),
        ("in/endless.ASM", "org 100h\nagain: jmp again\n"),
        ("in/essay.docx", ""),
        ("in/typo.asm", &DOUBLE.replace("add", "ad")),
        (
            "in/waits.asm.txt",
            &DOUBLE.replace("mov ax,4C00h", "mov ah,0\nint 16h\nmov ax,4C00h"),
        ),
        ("in/张三/作业/一.asm", DOUBLE),
        ("in/李四/notes.txt", ""),
    ]);
    check(
        &folder,
        "--cases cases --record mine.asm --keys 4 --name 四",
    )
    .unwrap();
    check(
        &folder,
        "--cases cases --record mine.asm --keys 2 --expect output,exit",
    )
    .unwrap();
    let rows = table(&folder);
    assert_marks(
        &rows,
        &[
            (
                "'=1+1.asm",
                "wrong",
                "line 1 of the output is \"46\", not \"48\"",
            ),
            ("endless.ASM", "stopped", "endless.ASM:2:"),
            ("essay.docx", "not built", "not a .asm"),
            ("typo.asm", "not built", "typo.asm:5:"),
            ("waits.asm.txt", "passed", ""),
            ("张三/作业/一.asm", "passed", ""),
            ("李四/", "not built", "holds no"),
        ],
    );
    assert_eq!(
        rows.iter().map(|row| row[1].as_str()).collect::<String>(),
        "1000120"
    );
    assert_eq!(
        image::image_dimensions(folder.path().join("marks").join(&rows[5][8])).unwrap(),
        (720, 400)
    );

    check(&folder, "in --cases cases --max-steps 1000").unwrap();
    assert!(
        folder.path().join("marks-2/marks.csv").exists(),
        "an earlier table is kept"
    );
}

#[test]
fn the_screen_its_colours_and_the_exit_code_count() {
    let draw = |al: char, bl: &str, code: u8| {
        format!(
            "org 100h\nmov ah,9\nmov al,'{al}'\nmov bx,{bl}\nmov cx,2\nint 10h\nmov ah,4Ch\nmov al,{code}\nint 21h\n"
        )
    };
    let folder = class(&[
        ("cases", "[x]\nscreen: AA\ncolours:\n| 1e 1E\nexit: 3\n"),
        ("in/a.asm", &draw('A', "1Eh", 3)),
        ("in/b.asm", &draw('B', "1Eh", 3)),
        ("in/c.asm", &draw('A', "1Fh", 3)),
        ("in/d.asm", &draw('A', "1Eh", 4)),
    ]);
    assert_marks(
        &table(&folder),
        &[
            ("a.asm", "passed", ""),
            ("b.asm", "wrong", "row 0 of the screen"),
            ("c.asm", "wrong", "\"1F*2\", not \"1E*2\""),
            ("d.asm", "wrong", "exit code is 4"),
        ],
    );
}

#[test]
fn a_submission_reaches_only_its_own_files_and_the_teachers() {
    let deletes = |name: &str| {
        format!(
            "org 100h\nmov ah,41h\nmov dx,offset victim\nint 21h\nmov ax,4C00h\nadc al,0\nint 21h\nvictim db '{name}',0\n"
        )
    };
    let folder = class(&[
        (
            "cases",
            "file: given.dat\n[first]\nexit: 0\n[again]\nexit: 0\n",
        ),
        ("given.dat", ""),
        ("in/a.asm", &deletes("GIVEN.DAT")),
        ("in/b.asm", &deletes("a.asm")),
        ("in/c.asm", "include a.asm\n"),
        ("in/d/main.asm", &deletes("..\\a.asm")),
        ("in/e/main.asm", "include own.inc\n"),
        ("in/e/own.inc", &deletes("own.inc")),
    ]);
    let rows = table(&folder);
    assert_marks(
        &rows,
        &[
            ("a.asm", "passed", ""),
            ("b.asm", "wrong", ""),
            ("c.asm", "not built", ""),
            ("d/main.asm", "wrong", ""),
            ("e/main.asm", "passed", ""),
        ],
    );
    assert_eq!(rows[0][1], "2", "each case has a fresh folder");
    assert!(
        ["given.dat", "in/a.asm", "in/e/own.inc"]
            .iter()
            .all(|name| folder.path().join(name).exists())
    );
}

#[test]
fn floods_of_output_and_of_the_disk_are_stopped() {
    let flood = |open: &str| {
        format!(
            "org 100h\n{open}\nagain: mov ah,40h\nmov cx,60000\nmov dx,0\nint 21h\njmp again\nfile db 'x',0\n"
        )
    };
    let folder = class(&[
        ("cases", "[x]\nexit: 0\n"),
        (
            "in/disk.asm",
            &flood("mov ah,3Ch\nmov cx,0\nmov dx,offset file\nint 21h\nmov bx,ax"),
        ),
        ("in/output.asm", &flood("mov bx,1")),
    ]);
    check(&folder, "in --cases cases").unwrap();
    let text = fs::read_to_string(folder.path().join("marks/marks.csv")).unwrap();
    assert!(
        text.contains("writing more to files") && text.contains("1024 KiB of output"),
        "{text}"
    );
}

#[test]
fn cases_read_the_same_however_typed_and_write_back() {
    let read = |text: &str| Cases::parse(text, Path::new(""));
    let clean = read("[a]\nkeys: \\s1 2\\\\\\n\noutput:\n|  x\n|\n| y\nexit: 7\n").unwrap();
    assert_eq!(clean.list[0].keys, " 1 2\\\n");
    assert_eq!(read("Week 3\r\n\r\n【a】\r\n  KEYS：\\s1 2\\\\\\n \r\nOutput =\r\n|  x\r\n|\r\n\r\n| y\r\nExit:007\x1A").unwrap(), clean);
    assert_eq!(read(&clean.list[0].to_string()).unwrap(), clean);
    for (text, line) in [
        ("exit: 0", 1),
        ("\n[a]\nkeys: 1", 2),
        ("[a]\noutptu: x", 2),
        ("[a]\nexit: 256", 2),
        ("[a]\nkeys: \\q", 2),
        ("[a]\ncolours: 07*81", 2),
        ("[a]\n| x", 2),
        ("[a]\noutput:\nkeys:\n| 3", 4),
        ("[a]\ncontains:\n|\nexit:", 1),
    ] {
        assert_eq!(read(text).unwrap_err().0, line, "{text}");
    }
}

#[test]
fn a_solution_that_fails_records_nothing() {
    let folder = class(&[("mine.asm", "org 100h\nagain: jmp again\n")]);
    assert!(
        check(&folder, "--cases cases --record mine.asm --max-steps 99")
            .unwrap_err()
            .contains("mine.asm:2:")
    );
    assert!(!folder.path().join("cases").exists());
}

#[test]
fn no_folder_spoils_the_run_or_goes_unlisted() {
    let deep = format!("in/deep/{}a.asm", "long/".repeat(60));
    let crowd: Vec<_> = (0..101).map(|n| format!("in/crowd/{n}.asm")).collect();
    let long_name = "x".repeat(40_000);
    let mut files = vec![
        ("cases", "file: given.dat\n[x]\nkeys: 1\nexit: 0\n"),
        ("given.dat", ""),
        ("in/clash/a.asm", DOUBLE),
        ("in/clash/given.dat/inside", ""),
        (&deep, DOUBLE),
        ("in/long.asm", &long_name),
        ("in/long.obj", ""),
        ("in/marks/marks.csv", ""),
        ("in/marks/screens/1.png", ""),
        ("in/only.obj", ""),
        ("in/table/a.asm", DOUBLE),
        ("in/table/marks.csv", ""),
    ];
    files.extend(crowd.iter().map(|name| (name.as_str(), DOUBLE)));
    let rows = table(&class(&files));
    assert_marks(
        &rows,
        &[
            ("clash/a.asm", "passed", ""),
            ("crowd/", "not built", "more than 100 programs"),
            ("deep/", "not built", "longer than 260"),
            ("long.asm", "not built", "long.asm:1:"),
            ("only.obj", "not built", "not a .asm"),
            ("table/a.asm", "passed", ""),
        ],
    );
    assert_eq!(rows[3][4].len(), 1000);
}

#[test]
fn a_binary_prints_chinese_and_a_long_line_is_quoted_where_it_differs() {
    let dots = ".".repeat(150);
    let print = |end: &str| {
        format!("org 100h\nmov ah,9\nlea dx,s\nint 21h\nret\ns db '你好{dots}{end}$'\n")
    };
    let folder = class(&[
        ("cases", &format!("[x]\noutput: 你好{dots}1\n")),
        ("in/b.asm", &print("2")),
    ]);
    let binary = int10::asm::assemble("a", &print("1"), &mut |_| unreachable!()).unwrap();
    fs::write(folder.path().join("in/a.com"), binary.bytes).unwrap();
    assert_marks(
        &table(&folder),
        &[("a.com", "passed", ""), ("b.asm", "wrong", "..2\", not")],
    );
}

#[test]
fn what_dos_tools_made_of_a_source_gets_no_row() {
    let folder = class(&[
        ("cases", "[a]\nkeys: 4\noutput: 48\n| more\n"),
        ("in/sum.asm", DOUBLE),
        ("in/SUM.OBJ", ""),
        ("in/SUM.EXE", ""),
        ("in/v1.2.asm.txt", DOUBLE),
        ("in/V1.2.lst", ""),
    ]);
    let reason = "the output ends before line 2, which should be \"more\"";
    let rows = [
        ("sum.asm", "wrong", reason),
        ("v1.2.asm.txt", "wrong", reason),
    ];
    assert_marks(&table(&folder), &rows);
}

#[cfg(target_os = "linux")]
#[test]
fn names_from_an_archive_made_on_windows_are_read() {
    use std::os::unix::ffi::OsStrExt;
    let folder = class(&[("cases", "[a]\nkeys: 4\noutput: 48\n"), ("in/.keep", "")]);
    for name in ["in/张三.asm", "in/李雷2021.asm"] {
        let name = encoding_rs::GBK.encode(name).0;
        fs::write(
            folder.path().join(std::ffi::OsStr::from_bytes(&name)),
            DOUBLE,
        )
        .unwrap();
    }
    let rows = [("李雷2021.asm", "passed", ""), ("张三.asm", "passed", "")];
    assert_marks(&table(&folder), &rows);
}
