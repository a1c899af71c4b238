//! Steps, breakpoints, watchpoints and the panes.

use int10::msg;
use int10::text::Lang;
use int10::video::{Colour, Position};
use int10::workbench::run::{Plan, RunScreen, Runnable, local_time};
use int10::workbench::samples::SAMPLES;

use crate::common::Player;
use crate::{Rows, SUM, enter, next_line, on_file, on_source};

const ECHO: &str = "org 100h\nagain: mov ah, 1\nint 21h\ncmp al, '.'\njne again\nret";

fn is_lit(player: &mut Player, text: &str) -> bool {
    let (x, y) = player.sees(text).find(text).unwrap();
    let last = Position::new(y as u8, x as u8 + text.len() as u8 - 1);
    player
        .app
        .present()
        .cell(last.index(0))
        .attribute
        .background()
        == Colour::Yellow
}

#[test]
fn the_manuals_student_finds_and_mends_the_bug() {
    let manual = include_str!("../../docs/workbench.md");
    assert!(manual.contains(SUM));
    for lang in [Lang::English, Lang::Chinese] {
        let (mut player, _folder) = on_file(lang, "sum.asm", SUM);
        player.play("key Esc\nkey F9\nsettle");
        assert!(player.screen().starts_with("5418\n"));
        player.play("click 0 0").sees(msg!("workbench-writer"));
        assert_eq!(next_line(&mut player), 29);
        player.click("total  ").play("key Ctrl+W");
        assert_eq!(next_line(&mut player), 12);
        player.sees("AX 070F").play("key F6").sees("AX 0714");
        player.play("key Esc\nkey End\nkey Enter\ntype mov ah, 0");
        player.play("key F9\nsettle");
        assert!(player.screen().starts_with("42\n"), "{}", player.screen());
    }
}

#[test]
fn steps_go_into_over_out_and_to_the_cursor() {
    let (mut player, _folder) = on_source(SUM);
    assert_eq!(next_line(&mut player), 7);
    player.play(&"key Down\n".repeat(9)).play("key F4");
    assert_eq!(next_line(&mut player), 16);
    player.play("key F7");
    assert_eq!(next_line(&mut player), 19);
    player.play(&"key F8\n".repeat(6));
    assert_eq!(next_line(&mut player), 25);
    // The recursive calls come back to this same line first.
    player.play("key F8").sees("SP 00FC").sees("541");
    assert_eq!(next_line(&mut player), 26);
    player.play("key Shift+F8").sees("5418");
    assert_eq!(next_line(&mut player), 17);
    player.play("key F7").sees("End the program with code 0.");
    player.play("key F7\nkey F7").sees("has ended with code 0");
    player.play("key F6").sees("End the program with code 0.");
}

#[test]
fn a_macro_and_a_repeated_string_instruction_are_stepped_over() {
    let source =
        "include emu8086.inc\norg 100h\nprint 'hello'\nmov cx, 300\nmov di, 1000h\nrep stosb\nret";
    let (mut player, _folder) = on_source(source);
    player.play("key F8").sees_rows("\nhello\n");
    assert_eq!(next_line(&mut player), 4);
    player.play("key F8\nkey F8\nkey F7").sees("CX 012B");
    player.play("key F8").sees("CX 0000");
    assert_eq!(next_line(&mut player), 7);
}

#[test]
fn breakpoints_stop_each_time_and_follow_edits() {
    let (mut player, _folder) = on_source(SUM);
    player
        .play("wheel 9 9 1\nclick 1 10\nkey F9")
        .sees("CX 0003");
    assert_eq!(next_line(&mut player), 12);
    player.play("key F9").sees("CX 0002");
    player
        .play("key Esc\nkey Ctrl+Home\nkey Enter\nkey Enter\nkey F9")
        .sees("CX 0003");
    assert_eq!(next_line(&mut player), 14);
    player.play("key F2\nkey F9\nsettle");
    assert!(player.screen().starts_with("5418\n"));
}

#[test]
fn a_breakpoint_on_the_first_instruction_holds() {
    let (mut player, _folder) = on_source(SUM);
    player.play("key Esc\nkey Ctrl+Home\nkey F2\nkey F9");
    assert_eq!(next_line(&mut player), 7);
}

#[test]
fn a_watchpoint_names_the_writer_and_survives_a_rebuild() {
    let (mut player, _folder) = on_source(SUM);
    player.play("key Ctrl+F7\ntype TOTAL\nkey Enter\nkey F9");
    player.sees("total was written by line 12");
    assert!(is_lit(&mut player, "0707 = 1799"));
    player.play("key Ctrl+F2\nkey F9").sees("0707 = 1799");
    player.play(
        "key Ctrl+F7\ntype b800:0 L 2\nkey Enter\nkey Ctrl+F7\ntype total\nkey Enter\nkey F9",
    );
    player.sees("B800:0000 was written by line 29");
    player
        .play("key Ctrl+F7\ntype totl\nkey Enter")
        .sees("\"totl\" is not understood");
}

#[test]
fn changes_are_lit_and_values_can_be_edited() {
    let (mut player, _folder) = on_source(SUM);
    player.play(&"key F7\n".repeat(4));
    assert!(is_lit(&mut player, "CX 0003") && !is_lit(&mut player, "SI 0008"));
    player
        .click("AX 07")
        .play("type 0\nkey Enter")
        .sees("AX 0000");
    player
        .play("click 3 13\nclick 3 13")
        .play("type 1 2 'A'\nkey Enter")
        .sees("01 02 41");
    player.play("key Ctrl+G\ntype total\nkey Enter\nkey Right\nkey Enter\ntype 100\nkey Enter");
    player
        .sees("too large")
        .play(&"key Backspace\n".repeat(2))
        .play("key Enter")
        .sees("0100 = 256");
    player.play("click 67 11").sees("0 0 1 0 0 0 0 1");
    player.play("key F9\nsettle");
    assert!(player.screen().starts_with("324\n"));
}

#[test]
fn a_waiting_program_gets_the_keys_and_can_be_paused() {
    let (mut player, _folder) = on_source(ECHO);
    player
        .play("key F8\nkey F8")
        .sees(msg!("workbench-waiting"));
    player.play("type x").sees("AX 0178");
    // Going back forgets the key, so that another can be tried.
    player.play("key F6\nkey F8\ntype y").sees("AX 0179");
    player.play("key F9\ntype abc");
    assert!(player.screen().starts_with("yabc\n"));
    player
        .play("key F12")
        .sees("Wait for a key, show it")
        .sees("yabc");
    assert_eq!(next_line(&mut player), 3);
    player.play("click 2 19\nkey Left").sees_rows("\nya\n");
}

#[test]
fn a_half_typed_line_outlasts_pauses() {
    let line = "more letters than the BIOS's buffer holds";
    for call in ["mov ah, 0Ah", "mov ax, 0C0Ah", "mov ah, 3Fh"] {
        let (mut player, _folder) = on_source(&format!(
            "org 100h\nmov dx, offset room\nxor bx, bx\nmov cx, 80\n{call}\nint 21h\nret\nroom db 80, 82 dup(0)"
        ));
        player.play(&format!("key F9\ntype {line}"));
        player.play(&"wait 500\nkey F12\nkey F9\n".repeat(2));
        player.play("type !\nwait 500");
        let screen = player.screen();
        assert!(
            screen.starts_with(&format!("{line}!\n")),
            "{call}\n{screen}"
        );
    }
}

#[test]
fn a_fault_stops_before_its_instruction() {
    let (mut player, _folder) =
        on_source("org 100h\nmov ax, 7\nmov bx, 0\ndiv bl\nmov ah, 4Ch\nint 21h");
    player.play("key F9").sees("divide overflow");
    assert_eq!(next_line(&mut player), 4);
    player
        .click("BX 0000")
        .play("type 2\nkey Enter\nkey F9")
        .sees("ended with code 3");
}

#[test]
fn the_screens_pane_follows_the_last_write_and_the_whole_is_a_key_away() {
    let source = "org 100h\nmov ax, 0B800h\nmov es, ax\nmov word ptr es:[20*160+158], 0751h\n\
                  mov word ptr es:[160], 075Ah\nmov ax, 0E41h\nint 10h\nret";
    let (mut player, _folder) = on_source(source);
    player
        .play(&"key F7\n".repeat(3))
        .sees("rows 16-20")
        .sees_rows("   Q\n");
    player.play("key F7").sees("rows 1-5").sees_rows("\nZ\n");
    player.play("key F7").sees("Type 'A'");
    player.play("key F7\nkey Alt+F5");
    assert!(player.screen().starts_with("A\nZ\n"));
    player.play("key Down\nkey Enter");
    assert_eq!(next_line(&mut player), 5);
    player.play("click 40 21").sees(msg!("workbench-no-writer"));
    player
        .play("key F7\nkey F7\nkey F7\nkey F12")
        .sees("Store 5Ah straight into B800:00A0");
}

#[test]
fn a_cell_is_traced_through_scrolls() {
    let source = "org 100h\nmov cx, 40\nmov bl, '0'\nline: mov ah, 2\nmov dl, bl\nint 21h\n\
                  mov dl, 10\nint 21h\ninc bl\nloop line\nret";
    let (mut player, _folder) = on_source(source);
    player.play("key F9\nsettle").click("P").sees("\"P\" (50h)");
    assert_eq!(next_line(&mut player), 6);
}

#[test]
fn a_binary_is_disassembled() {
    let code = [
        0xB4, 0x02, 0xB2, 0x41, 0xCD, 0x21, 0x8A, 0x47, 0xFE, 0xCC, 0x0F, 0xC3,
    ];
    let (mut player, _folder) = on_file(Lang::English, "A.COM", code);
    player
        .sees("0100►B402         MOV     AH,02")
        .sees("MOV     AL,[BX-02]")
        .sees("DB      0F");
    player
        .play("key Down\nkey Down\nkey F2\nkey F9")
        .sees("•0104►")
        .sees("\"A\" (41h)");
    player.play("key Ctrl+F2\nkey F9").sees("•0104►");
    player.play("key F9").sees("0109►CC");
    player.play("key PgDn\nkey PgUp\nkey PgUp").sees("B241");
}

#[test]
fn every_function_of_dos_has_a_sentence() {
    let source = "org 100h\nagain: mov ah, bl\nint 21h";
    for lang in [Lang::English, Lang::Chinese] {
        let (mut player, _folder) = on_file(lang, "a.asm", source);
        player.play("key F7\nkey Alt+3");
        for function in 0..=0x6D {
            enter(&mut player, &format!("rax {function:02X}00"));
            player.sees_no("INT     21").sees_no("workbench-");
        }
    }
}

#[test]
fn the_host_key_hands_a_running_program_to_the_debugger() {
    for lang in [Lang::English, Lang::Chinese] {
        let (_, folder) = on_source(ECHO);
        let program = Runnable::build(&folder.path().join("a.asm")).unwrap();
        let screen = RunScreen::new(Plan::of(program, local_time())).unwrap();
        let mut player = Player::new(lang, |context| context.open(screen));
        player
            .play("type hi\nkey F12")
            .click(msg!("workbench-debug"))
            .sees_rows("\nhi\n");
        assert_eq!(next_line(&mut player), 3);
        player.play("key F8\ntype !").sees("AX 0121").sees("hi!");
        assert_eq!(next_line(&mut player), 4);
    }
}

#[test]
fn every_menu_dialog_and_page_of_help_fits_in_both_languages() {
    for lang in [Lang::English, Lang::Chinese] {
        let (mut player, _folder) = on_file(lang, "a.asm", SUM);
        for view in ["Alt+2", "Alt+3", "Alt+1"] {
            player
                .play(&format!("key {view}\nkey F10"))
                .play(&"key Right\n".repeat(7));
            player
                .play("key Esc\nkey F1\nkey Tab\nkey Down\nkey Down\nkey Esc\nkey Ctrl+G\nkey Esc");
        }
        player
            .play("key Ctrl+F\nkey Esc\ntype x\nkey Ctrl+R\nkey Esc\nkey Ctrl+N")
            .sees(msg!("workbench-discard"));
        player.play("key Esc\nkey Ctrl+Z\nkey Ctrl+F9\nsettle");
        assert!(player.screen().starts_with("5418\n"));
    }
}

#[test]
fn each_sample_opens_from_its_menu_and_steps() {
    for lang in [Lang::English, Lang::Chinese] {
        let mut player = Player::new(lang, int10::workbench::open);
        for sample in SAMPLES {
            player
                .play("key Alt+s")
                .click(msg!(sample.name))
                .sees(sample.file);
            let first = next_line(player.play("key F7"));
            assert_ne!(next_line(player.play("key F7")), first);
        }
    }
}

#[test]
fn a_copy_of_the_cell_below_is_no_scroll() {
    let source = "org 100h\nmov dx, 0305h\nup: mov ah, 2\nint 10h\nmov ax, 0E23h\nint 10h\ndec dh\njnz up\nret";
    let (mut player, _folder) = on_source(source);
    player.play("key F9\nsettle\nclick 5 1").sees("DX 0105");
}

#[test]
fn comments_and_strings_are_legible_in_the_panes() {
    let source = "org 100h\nmov dx, offset text\t\t\t; what to print\nmov ah, 9\nint 21h\nret\ntext db '好;', 13, 10, '$'";
    let (mut player, _folder) = on_source(source);
    player
        .sees("mov dx, offset text   ; what to print")
        .sees("text db '好;', 13");
    player
        .play("key F7\nkey F7")
        .sees(r#"text      "好;\r\n$""#)
        .sees(r#"its "$": "好;\r\n"."#);
}

#[test]
fn a_program_that_shows_nothing_ends_in_the_panes() {
    let (mut player, _folder) = on_source("org 100h\nmov bx, 1234h\nret\n");
    player.play("key F9\nsettle").sees("BX 1234");
}

#[test]
fn the_x_ray_of_chinese_output_has_its_calls() {
    let source = "org 100h\nmov dx, offset s\nmov ah, 9\nint 21h\nret\ns db '你好$'\n";
    let (mut player, _folder) = on_source(source);
    player
        .play("key F9\nsettle\nkey Esc\nkey F12\nmove 0 0")
        .sees("你好")
        .sees("AX=0")
        .play("key Tab")
        .sees_no(msg!("lab-no-trace"));
}
