//! File services, and the folder that confines them.

use std::fs;
use std::path::Path;

use int10::pc::cpu::Register::*;
use int10::pc::{Disk, Machine};

use crate::program::{Run, build};

/// A machine about to run `lines`, with DX at the name `first` and DI at `second`.
pub fn on_disk(disk: Disk, [first, second]: [&str; 2], lines: &str) -> Machine {
    let mut machine = Machine::default();
    let program = build(&format!(
        "mov dx,offset first / mov di,offset second / xor cx,cx / {lines} / sbb bp,bp / EXIT
         first db '{first}',0 / second db '{second}',0"
    ));
    program.load(&mut machine, "", disk).unwrap();
    machine
}

fn run_in(folder: &Path, names: [&str; 2], lines: &str) -> Run {
    Run::of(
        on_disk(Disk::in_folder(folder, 100_000).unwrap(), names, lines),
        "",
    )
}

/// The error code of the last call, if it failed.
fn error(folder: &Path, names: [&str; 2], lines: &str) -> Option<u16> {
    let [code, failed] = run_in(folder, names, lines).get([Ax, Bp]);
    (failed != 0).then_some(code)
}

fn call(ax: u16) -> String {
    format!("mov ax,{ax} / int 21h")
}

#[test]
fn files_are_read_and_written_whatever_the_case_of_their_names() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Sub/数据 Long Name.txt");
    fs::create_dir(folder.path().join("Sub")).unwrap();
    fs::write(&file, "hello world").unwrap();
    let lines = "mov ax,3D02h / int 21h / mov bx,ax / mov ax,4202h / dec cx / mov dx,-5 / int 21h
        mov ah,40h / mov cx,2 / mov dx,di / int 21h / mov ah,40h / xor cx,cx / int 21h
        mov ax,4200h / xor dx,dx / int 21h / mov ah,3Fh / mov cx,99 / mov dx,400h / int 21h
        mov cx,ax / mov bx,1 / mov ah,40h / int 21h";
    assert_eq!(
        run_in(
            folder.path(),
            ["c:\\SUB/.\\数据 long name.TXT", "PC"],
            lines
        )
        .output,
        "hello PC"
    );
    assert_eq!(fs::read(file).unwrap(), b"hello PC");
}

#[test]
fn errors_have_their_dos_codes() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), "a").unwrap();
    let open = call(0x3D00);
    for (name, lines, code) in [
        ("none", open.clone(), Some(2)),
        ("none\\a", open.clone(), Some(3)),
        ("a", format!("again: {open} / jnc again"), Some(4)),
        (
            "a",
            format!("{open} / mov bx,ax / inc cx / {}", call(0x4000)),
            Some(5),
        ),
        ("a", format!("mov bx,9 / {}", call(0x3E00)), Some(6)),
        ("a", call(0x3D07), Some(12)),
        (
            "a",
            format!("{open} / mov bx,ax / {}", call(0x5702)),
            Some(1),
        ),
        (
            "a",
            format!("{open} / mov bx,ax / {}", call(0x4401)),
            Some(1),
        ),
        ("a", format!("mov cl,10h / {}", call(0x4301)), Some(5)),
        ("A", call(0x5B00), Some(80)),
        ("nul", call(0x3C00), None),
        (
            "a",
            format!("inc cx / {} / {}", call(0x4301), call(0x4100)),
            Some(5),
        ),
        ("a", format!("{} / {}", call(0x4301), call(0x4100)), None),
    ] {
        assert_eq!(error(folder.path(), [name, "b"], &lines), code, "{lines}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn folders_are_made_entered_and_searched() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["b.txt", "a.TXT", "c.asm"] {
        fs::write(folder.path().join(name), name).unwrap();
    }
    let list = "mov ah,4Eh / again: int 21h / jc done / mov ah,40h / mov bx,1 / mov cx,5 / mov dx,80h+30 / int 21h / mov ah,4Fh / jmp again / done:";
    let listed = run_in(folder.path(), ["*.txt", "x"], list);
    assert_eq!((&*listed.output, listed.get([Ax])), ("A.TXTB.TXT", [18]));
    let enter = format!(
        "{} / {} / mov dx,di / {} / mov si,400h / {} / mov bx,[si]",
        call(0x3900),
        call(0x3B00),
        call(0x3C00),
        call(0x4700)
    );
    assert_eq!(
        run_in(folder.path(), ["in", "new"], &enter).get([Bx]),
        [u16::from_le_bytes(*b"IN")]
    );
    assert_eq!(
        error(folder.path(), ["IN\\NEW", "moved"], &call(0x5600)),
        None
    );
    assert_eq!(
        error(folder.path(), ["moved", "B.TXT"], &call(0x5600)),
        Some(5)
    );
    assert_eq!(error(folder.path(), ["In", "x"], &call(0x3A00)), None);
    assert!(folder.path().join("moved").exists() && !folder.path().join("in").exists());
}

#[test]
fn standard_output_can_be_redirected() {
    let folder = tempfile::tempdir().unwrap();
    let lines = format!(
        "{} / mov bx,ax / inc cx / {} / mov dx,di / {}",
        call(0x3C00),
        call(0x4600),
        call(0x0900)
    );
    assert_eq!(run_in(folder.path(), ["out", "text$"], &lines).output, "");
    assert_eq!(fs::read(folder.path().join("out")).unwrap(), b"text");
}

#[test]
fn nothing_outside_the_folder_is_reached() {
    let outer = tempfile::tempdir().unwrap();
    let (inner, secret) = (outer.path().join("inner"), outer.path().join("secret"));
    fs::create_dir(&inner).unwrap();
    fs::write(&secret, "kept").unwrap();
    fs::write(inner.join("own"), "own").unwrap();
    let mut names = vec![
        "..\\secret",
        "c:\\..\\secret",
        "x/../../secret",
        ".. \\secret",
        secret.to_str().unwrap(),
    ];
    #[cfg(unix)]
    for (name, target, path) in [
        ("link", "../secret", "LINK"),
        ("up", "..", "up\\secret"),
        ("dangling", "../new", "dangling"),
    ] {
        std::os::unix::fs::symlink(target, inner.join(name)).unwrap();
        names.push(path);
    }
    for name in names {
        for function in [0x3D00, 0x3C00, 0x4100, 0x4301] {
            assert!(
                error(&inner, [name, "x"], &call(function)).is_some(),
                "{function:X} {name}"
            );
        }
        assert!(
            error(&inner, ["own", name], &call(0x5600)).is_some(),
            "{name}"
        );
    }
    assert_eq!(fs::read(secret).unwrap(), b"kept");
    assert_eq!(fs::read_dir(outer.path()).unwrap().count(), 2);
}

#[test]
fn a_program_that_fills_the_disk_is_stopped() {
    let folder = tempfile::tempdir().unwrap();
    for filling in [
        "mov cx,9000",
        "mov cx,100 / mov ax,4201h / int 21h / xor cx,cx",
    ] {
        let lines = format!(
            "{} / mov bx,ax / again: {filling} / {} / jmp again",
            call(0x3C00),
            call(0x4000)
        );
        assert!(
            run_in(folder.path(), ["big", "x"], &lines)
                .fault()
                .contains("more to files")
        );
        assert!(fs::metadata(folder.path().join("big")).unwrap().len() <= 100_000);
    }
}

#[test]
fn temporary_files_get_new_names_and_a_file_keeps_the_date_it_is_given() {
    let folder = tempfile::tempdir().unwrap();
    let create = format!("mov dx,400h / mov byte ptr ds:[400h],0 / {}", call(0x5A00));
    let lines = format!(
        "{create} / {create} / mov bx,ax / mov cx,6123h / mov dx,2A21h / {} / xor cx,cx / xor dx,dx / {}",
        call(0x5701),
        call(0x5700)
    );
    assert_eq!(
        run_in(folder.path(), ["x", "x"], &lines).get([Cx, Dx]),
        [0x6123, 0x2A21]
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_folder_is_renamed_but_not_moved() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a", "b"] {
        fs::create_dir(folder.path().join(name)).unwrap();
    }
    assert_eq!(error(folder.path(), ["a", "b\\a"], &call(0x5600)), Some(5));
    assert_eq!(error(folder.path(), ["a", "c"], &call(0x5600)), None);
}

#[test]
fn a_search_through_a_full_folder_counts_as_work() {
    let folder = tempfile::tempdir().unwrap();
    let work = || {
        run_in(folder.path(), ["none", ""], &call(0x3D00))
            .machine
            .work()
    };
    let when_empty = work();
    for n in 0..50 {
        fs::write(folder.path().join(n.to_string()), "").unwrap();
    }
    assert_eq!(work() - when_empty, 5000);
}

#[test]
fn a_file_may_take_the_keyboards_place() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "abc\r\n").unwrap();
    let lines = "mov ax,3D00h / int 21h / mov bx,ax / mov ah,46h / int 21h / mov ah,1 / int 21h
        mov byte ptr ds:[400h],9 / mov dx,400h / mov ah,0Ah / int 21h
        mov ah,8 / int 21h / mov cx,ax / mov ah,0Bh / int 21h";
    let run = run_in(folder.path(), ["in", ""], lines);
    assert_eq!(
        (run.get([Cx, Ax]), &*run.output),
        ([0x080A, 0x0B00], "abc\r")
    );
}

#[test]
fn what_is_emptied_or_deleted_is_room_again() {
    let folder = tempfile::tempdir().unwrap();
    for delete in ["nop", "mov ah,41h / int 21h"] {
        let lines = format!(
            "mov si,30 / again: mov ah,3Ch / xor cx,cx / int 21h / mov bx,ax / mov ah,40h / mov cx,5000 / int 21h
            mov ah,3Eh / int 21h / {delete} / dec si / jnz again"
        );
        assert_eq!(error(folder.path(), ["save", ""], &lines), None);
    }
}

#[test]
fn a_handle_keeps_its_file_when_that_is_renamed_or_deleted() {
    let (rename, delete, create) = (call(0x5600), call(0x4100), call(0x3C00));
    for (change, left) in [
        (format!("{rename} / {create}"), [Some(""), Some("old+")]),
        (format!("{delete} / {create}"), [Some(""), None]),
        (format!("{rename} / mov dx,di / {delete}"), [None, None]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("a"), "old").unwrap();
        let lines = format!(
            "mov ax,3D02h / int 21h / mov bx,ax / and byte ptr first,not 20h / {change}
            mov ax,4202h / xor dx,dx / int 21h / mov byte ptr ds:[400h],'+' / mov dh,4 / inc cx / mov ah,40h / int 21h
            mov ax,4200h / xor dx,dx / dec cx / int 21h / mov ah,3Fh / mov cx,99 / mov dh,4 / int 21h
            mov cx,ax / mov bx,1 / mov ah,40h / int 21h"
        );
        assert_eq!(run_in(folder.path(), ["a", "b"], &lines).output, "old+");
        let read = |name| fs::read_to_string(folder.path().join(name)).ok();
        assert_eq!([read("A").as_deref(), read("b").as_deref()], left);
        let count = fs::read_dir(folder.path()).unwrap().count();
        assert_eq!(count, left.iter().flatten().count());
    }
}

#[test]
fn no_file_or_folder_gets_the_name_of_a_device() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a"), "a").unwrap();
    for name in ["con", "Nul.txt", "aux .c", "COM3", "lpt9:"] {
        assert_eq!(error(folder.path(), [name, "x"], &call(0x3C00)), None);
        assert_eq!(error(folder.path(), [name, "x"], &call(0x3900)), Some(5));
        assert_eq!(error(folder.path(), ["a", name], &call(0x5600)), Some(5));
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
