//! The console, memory, and loading and ending programs.

use int10::pc::cpu::Address;
use int10::pc::cpu::Register::*;
use int10::pc::{Disk, End, Executable, Machine};

use crate::program::{Run, assemble, build, hook, run, typing};

#[test]
fn tabs_expand_and_a_line_feed_starts_a_line() {
    let printed = run(
        "mov ah,9 / mov dx,offset text / int 21h / EXIT / text db 'a',9,'b',10,'c',8,'d',7,'$'",
    );
    assert_eq!(printed.screen(), "a       b\nd");
    assert_eq!(
        (printed.get([Ax]), &*printed.output),
        ([0x0900], "a\tb\nc\x08d\x07")
    );
    assert_eq!(
        typing("mov ah,1 / int 21h / int 21h / int 21h", "a\nb").screen(),
        "b"
    );
    assert!(
        run("mov ax,5000h / mov ds,ax / mov ah,9 / int 21h")
            .fault()
            .contains('$')
    );
}

#[test]
fn a_line_can_be_edited() {
    for (keys, line, screen) in [
        ("ab\x08c\n", "ac", ">ac"),
        ("\x08abcdefg\n", "abcd", ">abcd"),
        ("ab\x1bc\n", "c", ">ab\\\n c"),
        ("a\t\x01\x08\x08b\n", "ab", ">ab"),
    ] {
        let typed = typing(
            "mov ah,2 / mov dl,'>' / int 21h / mov byte ptr ds:[400h],5 / mov dx,400h / mov ah,0Ah / int 21h",
            keys,
        );
        let buffer = typed
            .machine
            .read(Address::new(typed.get([Ds])[0], 0x401), line.len() + 2);
        assert_eq!(
            buffer,
            [&[line.len() as u8], line.as_bytes(), b"\r"].concat()
        );
        assert_eq!(typed.screen(), screen);
    }
}

#[test]
fn the_consoles_handle_gives_a_line_in_pieces() {
    let read = "mov ah,3Fh / xor bx,bx / mov cx,3 / mov dx,400h / int 21h";
    assert_eq!(
        typing(
            &format!("{read} / mov si,ax / {read} / mov bx,ds:[400h]"),
            "abc\n"
        )
        .get([Si, Ax, Bx]),
        [3, 2, 0x0A0D]
    );
    assert_eq!(typing(read, "\x1a\n").get([Ax]), [0]);
}

#[test]
fn a_key_without_a_character_takes_two_reads_and_a_flush_drops_old_keys() {
    let stuff = "mov ah,5 / mov cx,4800h / int 16h";
    assert_eq!(
        run(&format!(
            "{stuff} / mov ah,8 / int 21h / mov bx,ax / int 21h"
        ))
        .get([Bx, Ax]),
        [0x0800, 0x0848]
    );
    assert_eq!(
        typing(&format!("{stuff} / mov ax,0C07h / int 21h"), "k").get([Ax]),
        [0x0C6B]
    );
    assert_eq!(typing("mov ah,0Bh / int 21h", "k").get([Ax]), [0x0BFF]);
    assert_eq!(run("mov ah,0Bh / int 21h").get([Ax]), [0x0B00]);
}

#[test]
fn ctrl_c_ends_the_program_unless_it_has_a_handler() {
    assert_eq!(
        typing("mov ah,1 / int 21h / int 21h", "\x03x").output,
        "^C\r\n"
    );
    let handled = typing(
        &format!(
            "{} / xor si,si / mov ah,8 / int 21h / EXIT / handler: inc si / iret",
            hook(0x23)
        ),
        "\x03x",
    );
    assert_eq!(handled.get([Si, Ax]), [1, 0x0878]);
}

#[test]
fn memory_is_there_once_the_program_gives_some_back() {
    let allocate = "mov ah,48h / mov bx,100h / int 21h";
    let shrink = "mov ah,4Ah / mov bx,1000h / int 21h";
    let free = "mov ah,49h / int 21h";
    assert_eq!(
        run(&format!("{allocate} / sbb cx,cx")).get([Ax, Bx, Cx]),
        [8, 0, 0xFFFF]
    );
    assert_eq!(
        run(&format!(
            "{shrink} / {allocate} / mov es,ax / {allocate} / mov dx,ax / {free} / {allocate}"
        ))
        .get([Ax, Dx]),
        [0x175B, 0x185C]
    );
    assert_eq!(
        run(&format!(
            "{shrink} / {allocate} / mov ah,4Ah / mov bx,2000h / int 21h"
        ))
        .get([Ax, Bx]),
        [8, 0x1000]
    );
    assert_eq!(run(&format!("push 1234h / pop es / {free}")).get([Ax]), [9]);
}

#[test]
fn the_psp_has_the_tail_and_a_return_ends_the_program() {
    let program =
        build("mov cl,ds:[80h] / mov dx,81h / mov bx,1 / mov ah,40h / int 21h / ret / hlt / EXIT");
    let mut machine = Machine::default();
    assert!(
        program
            .load(&mut machine, &"x".repeat(126), Disk::default())
            .is_err()
    );
    program
        .load(&mut machine, "a.txt /b", Disk::default())
        .unwrap();
    let ended = Run::of(machine, "");
    assert_eq!((&*ended.output, &ended.end), (" a.txt /b", &End::Exited(0)));
    assert_eq!(
        ended.machine.read(Address::new(0x075A, 0x5D), 11),
        b"A       TXT"
    );
}

#[test]
fn an_exe_is_relocated() {
    let source = ".model small\n.stack 64\n.data\ncode db 42\n.code\nstart: mov ax,@data\nmov ds,ax\nmov al,code\nmov ah,4Ch\nint 21h\nend start";
    let program = assemble(source);
    let mut machine = Machine::default();
    program.load(&mut machine, "", Disk::default()).unwrap();
    assert_eq!(Run::of(machine, "").end, End::Exited(42));

    // A damaged header is refused or runs, and never panics.
    let mut random = fastrand::Rng::with_seed(1);
    let (mut machine, mut refused) = (Machine::default(), 0);
    for _ in 0..300 {
        let mut bytes = program.assembly.as_ref().unwrap().bytes.clone();
        bytes[random.usize(2..32)] = random.u8(..);
        bytes.truncate(random.usize(..bytes.len() * 4));
        refused += u32::from(
            Executable::parse("t.exe", &bytes)
                .and_then(|program| machine.load(&program, "", Disk::default()))
                .is_err(),
        );
    }
    assert!((30..270).contains(&refused), "{refused}");
    assert!(Executable::parse("t.com", &[0x90; 0xFF00]).is_err());
}

#[test]
fn a_resident_handler_serves_the_next_program() {
    for stay in [
        "mov dx,20h / mov ax,3100h / int 21h",
        "mov dx,200h / int 27h",
    ] {
        let mut machine = Machine::default();
        let install = build(&format!(
            "{} / {stay} / handler: mov si,1234h / iret",
            hook(0x60)
        ));
        let first = install.load(&mut machine, "", Disk::default()).unwrap();
        machine = Run::of(machine, "").machine;
        let second = build("int 60h / mov ah,4Dh / int 21h")
            .load(&mut machine, "", Disk::default())
            .unwrap();
        assert!(second.psp > first.psp + 0x20);
        assert_eq!(Run::of(machine, "").get([Si, Ax]), [0x1234, 0x0300]);
    }
}

#[test]
fn a_last_hlt_ends_the_program() {
    let mut machine = Machine::default();
    machine
        .load(
            &Executable::parse("t.com", &[0xF4]).unwrap(),
            "",
            Disk::default(),
        )
        .unwrap();
    assert_eq!(Run::of(machine, "").end, End::Exited(0));
    assert_eq!(run("cli / hlt / int 7Ch").end, End::Exited(0));
}

#[test]
fn a_program_cannot_run_past_its_last_instruction() {
    let exe = |last: &str| {
        let program = assemble(&format!(
            ".model small\n.stack\n.data\ndb 'text'\n.code\nstart: nop\n{last}\nend start"
        ));
        let mut machine = Machine::default();
        let loaded = program.load(&mut machine, "", Disk::default()).unwrap();
        match Run::of(machine, "").end {
            End::Exited(code) => code.to_string(),
            End::Failed(fault) => program.explain(&loaded, &fault).to_string(),
        }
    };
    assert!(exe("inc ax").starts_with("t.asm:7: the program ran past"));
    assert_eq!(exe("hlt"), "0");
    assert_eq!(exe("mov word ptr cs:past,21CDh\nmov ax,4C05h\npast:"), "5");
    let com = run("jmp last / EXIT / last: inc bx");
    assert_eq!((com.get([Bx]), com.machine.steps()), ([1], 3));
}

#[test]
fn endless_programs_meet_a_limit() {
    assert!(
        typing("mov al,0FFh / out 21h,al / hlt", "ab")
            .fault()
            .contains("input has ended")
    );
    assert!(
        run("again: mov ah,86h / mov cx,1000 / int 15h / jmp again")
            .fault()
            .contains("steps")
    );
    assert!(
        run("again: mov ah,40h / mov bx,1 / mov cx,100 / int 21h / jmp again")
            .fault()
            .contains("output")
    );
}

#[test]
fn ctrl_c_that_is_typed_ahead_breaks_off_output() {
    for function in [0x02, 0x09, 0x0B] {
        let lines =
            format!("mov ah,5 / mov cx,2E03h / int 16h / mov ah,{function} / int 21h / db 0Fh");
        let broken = run(&lines);
        assert_eq!((&*broken.output, broken.end), ("^C\r\n", End::Exited(0)));
    }
}

#[test]
fn dos_says_how_it_is_set_and_what_went_wrong() {
    for (lines, register, expected) in [
        (
            "mov ax,2E01h / int 21h / mov ax,5400h / int 21h",
            Ax,
            0x5401,
        ),
        (
            "mov ax,3301h / mov dx,1 / int 21h / dec ax / dec dx / int 21h",
            Dx,
            1,
        ),
        ("mov ax,3306h / int 21h", Bx, 5),
        ("mov ax,3309h / int 21h", Ax, 0x33FF),
        (
            "mov ah,48h / mov bx,-1 / int 21h / mov ah,59h / xor bx,bx / int 21h",
            Bx,
            0x0104,
        ),
        ("mov ds,ds:[16h] / mov ax,ds:[16h]", Ax, 0x0118),
    ] {
        assert_eq!(run(lines).get([register]), [expected], "{lines}");
    }
}

#[test]
fn a_program_that_only_watches_the_ring_of_keys_gets_them() {
    for look in [
        "mov bx,ds:[1Ah] / cmp bx,ds:[1Ch]",
        "hlt / mov bl,ds:[1Ah] / cmp bl,ds:[1Ch]",
        "mov cx,-1 / loop $ / mov si,1Ah / lodsw / mov bx,ax / cmp ax,[si]",
    ] {
        let lines = format!(
            "push 40h / pop ds / again: {look} / je again / add word ptr ds:[1Ah],2
            mov dl,[bx] / mov ah,2 / int 21h / cmp dl,'!' / jne again"
        );
        assert_eq!(typing(&lines, "hi!").output, "hi!");
    }
    let watching = "push 40h / pop ds / again: hlt / cmp word ptr ds:[1Ch],1Eh / je again";
    assert!(run(watching).fault().contains("input has ended"));
}

#[test]
fn emptying_the_ring_of_keys_by_hand_loses_none_that_are_yet_to_be_typed() {
    let flush = "mov ax,ds:[1Ch] / mov ds:[1Ah],ax / mov cx,9000 / loop $";
    let lines = format!(
        "push 40h / pop ds / again: {flush} / mov ah,30h / int 21h / {flush} / mov ah,1 / int 21h / cmp al,'!' / jne again"
    );
    assert_eq!(typing(&lines, "twelve keys!").output, "twelve keys!");
}
