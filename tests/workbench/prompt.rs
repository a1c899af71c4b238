//! DEBUG's commands, with its display.

use int10::msg;
use int10::text::Lang;
use int10::workbench::Workbench;

use crate::common::{Player, int10, run};
use crate::{Rows, SUM, enter, next_line, on_source};

fn after(lines: &str) -> Player {
    let mut player = Player::new(Lang::English, |context| {
        let workbench = Workbench::at_prompt(context);
        context.open(workbench);
    });
    enter(&mut player, lines);
    player
}

#[test]
fn int10_debug_alone_is_ready_for_typing() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut command = int10(folder.path());
    let output = run(
        command.args(["debug", "--backend", "headless", "--script", "-"]),
        "type r\nkey Enter\nscreen -\n",
    );
    let expected = "\n-r\n\
        AX=0000  BX=0000  CX=0000  DX=0000  SP=FFEE  BP=0000  SI=0000  DI=0000\n\
        DS=075A  ES=075A  SS=075A  CS=075A  IP=0100   NV UP EI PL NZ NA PO NC\n\
        075A:0100 0000          ADD     [BX+SI],AL                         DS:0000=CD\n-\n";
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(expected),
        "{output:?}"
    );
}

#[test]
fn instructions_are_assembled_unassembled_and_traced() {
    let mut player =
        after("a\nmov ax,ffff\nadd ax,2\nmov [bp+2],ax\njz 100\ninc byte ptr [200]\n\nu 100 10b");
    player
        .sees("075A:0103 add ax,2")
        .sees("075A:0100 B8FFFF        MOV     AX,FFFF");
    player
        .sees("MOV     [BP+02],AX")
        .sees("JZ      0100")
        .sees("INC     BYTE PTR [0200]");
    enter(&mut player, "t 2");
    player
        .sees("AX=FFFF")
        .sees("AX=0001")
        .sees("NV UP EI PL NZ AC PO CY")
        .sees("SS:0002=A000");
    player.play("key F6");
    enter(&mut player, "rip\n100\nT=103");
    player.sees("IP 0103").sees(":100").sees("IP=0106");
}

#[test]
fn memory_is_entered_filled_and_dumped() {
    let mut player = after("e 206 41,'bc' 0d\nf ds:20a l4 1 2\nd 205 211");
    player.sees("075A:0200                 00 41 62-63 0D 01 02 01 02 00 00        .Abc.......");
    player.sees("075A:0210  00 00                                             ..");
    enter(&mut player, "e206\n 7a 5\nd 200 l 9\nd");
    player
        .sees("41.     62.7a")
        .sees("075A:0208  63.5")
        .sees("00 41 7A-05  ")
        .sees("075A:0280  00");
    enter(&mut player, "e b800:0 'H' 1e 'i' 1e\nd ffff:fff0\nh 5 6");
    player.sees_rows("\nHi\n").sees("000B  FFFF");
}

#[test]
fn registers_and_flags_are_changed() {
    let mut player = after("r ax\n1234\nrbx\n\nrf\nzr cy\nr");
    player
        .sees("AX=1234  BX=0000")
        .sees("NV UP EI PL NZ NA PO NC  -zr cy")
        .sees("PL ZR NA PO CY");
}

#[test]
fn p_proceeds_and_g_goes() {
    let mut player =
        after("a 100\nmov cx,3\nmov ah,2\nmov dl,2a\nint 21\nloop 107\nint 20\n\ng 109");
    player.sees("IP=0109").sees_rows("\n*\n");
    enter(&mut player, "p");
    player.sees("IP=010B").sees_rows("\n***\n");
    enter(&mut player, "g");
    player.sees("Program terminated normally");
    enter(&mut player, "g=100");
    player.sees_rows("\n******\n");
    enter(&mut player, "a 100\njmp 100\n\ng=100");
    player
        .sees(msg!("workbench-running"))
        .play("key F12")
        .sees("IP=0100");
    enter(&mut player, "q");
    player.sees(msg!("menu-settings"));
}

#[test]
fn a_trace_does_not_stop_after_a_load_of_ss() {
    for load in ["mov ss,ax", "pop ss"] {
        after(&format!("a\n{load}\nmov sp,10\nmov ax,3123\n\nt"))
            .sees("SP=0010")
            .sees("AX=0000");
    }
}

#[test]
fn the_date_in_the_rom_cannot_be_changed() {
    after("e ffff:5 31\nd fff0:f0 ff").sees(".01/01/92.");
}

#[test]
fn mistakes_are_pointed_at() {
    after("x").sees_rows("-x\n ^ Error");
    after("d 200 100").sees_rows("-d 200 100\n       ^ Error");
    after("e 200 100").sees_rows("-e 200 100\n       ^ Error");
    after("r qx").sees_rows("-r qx\n   ^ Error");
    after("a\nmov al,bx\nnop")
        .sees("^ Error")
        .sees("075A:0100 nop");
    after("?")
        .sees("unassemble")
        .play("key Up")
        .sees_rows("-?\n");
}

#[test]
fn no_line_upsets_it() {
    let words = [
        "a", "d", "e", "f", "h", "r", "u", "l", "=", ":", "'", " ", "0", "ffff", "10000", "cs",
        "ax", "中", "-", ",",
    ];
    let (mut rng, mut player) = (fastrand::Rng::with_seed(3), after(""));
    for _ in 0..80 {
        let line: String = (0..rng.usize(1..6))
            .map(|_| rng.choice(words).unwrap())
            .collect();
        enter(&mut player, &line);
    }
    player.play("key Ctrl+C");
    enter(&mut player, "h 1 1");
    player.sees("0002  0000");
}

#[test]
fn it_shares_the_machine_with_the_panes() {
    let (mut player, _folder) = on_source(SUM);
    player.play("key Ctrl+D");
    enter(&mut player, "t 3");
    player.play("key Esc");
    assert_eq!(next_line(&mut player), 10);
}

#[test]
fn what_a_chinese_input_method_types_is_understood_but_kept_in_quotes() {
    after("ａ　２００\nmov ax，【bx＋２】\n\nu cs：200 202").sees("MOV     AX,[BX+02]");
    after("e 200 “a,b”，‘c’\nd 200 L 4").sees("61 2C 62 63");
    after("e 200 “a，").sees("-e 200 \"a，");
    after("e 200\n４１\nd 200 L 1").sees("0200  41");
}

#[test]
fn an_unused_prompt_says_what_to_type() {
    let mut player = Player::new(Lang::Chinese, |context| {
        let workbench = Workbench::at_prompt(context);
        context.open(workbench);
    });
    player.sees("列出全部命令").play("type r\nkey Enter");
    player.sees_no("列出全部命令");
}
