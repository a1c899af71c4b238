//! What a debugger is given: the line map, the symbols, the listing and DEBUG's A command.

use int10::asm::{Place, SymbolKind, WordKind, assemble_instruction, word_kind};
use int10::text::Lang;

use crate::{build, hex};

const SOURCE: &str = "\
two macro
    nop
    nop
endm
data segment
Table dw 40 dup (1)
data ends
code segment
main proc
    two
again: jmp again
main endp
code ends
end main";

#[test]
fn lines_map_to_offsets_and_back() {
    let map = build(SOURCE).lines;
    let place = |line| Place { file: 0, line };
    let lines =
        [0, 79, 80, 81, 82, 83, 84].map(|offset| map.place_of(offset).map(|place| place.line));
    assert_eq!(
        lines,
        [
            Some(6),
            Some(6),
            Some(10),
            Some(10),
            Some(11),
            Some(11),
            None
        ]
    );
    let code_of = |map: &int10::asm::LineMap, line| -> Vec<u32> {
        let spans = map.spans().iter();
        let code = spans.filter(|span| span.is_code && span.place == place(line));
        code.map(|span| span.start).collect()
    };
    assert_eq!(
        [2, 6, 10, 11].map(|line| code_of(&map, line)),
        [vec![], vec![], vec![80], vec![82]]
    );
    assert_eq!(code_of(&build("org 100h\nnop\nret").lines, 3), [1]);
}

#[test]
fn symbols_have_addresses_and_sizes() {
    let symbols = build(SOURCE).symbols;
    let symbols: Vec<_> = symbols
        .iter()
        .map(|each| (&*each.name, each.segment, each.offset, each.kind))
        .collect();
    let table = SymbolKind::Variable {
        element_size: 2,
        count: 40,
    };
    assert_eq!(
        symbols,
        [
            ("Table", 0x10, 0, table),
            ("main", 0x15, 0, SymbolKind::Procedure),
            ("again", 0x15, 2, SymbolKind::Label)
        ]
    );
}

#[test]
fn the_listing_shows_offsets_bytes_and_symbols() {
    let listing = build(SOURCE).listing(Lang::English);
    for row in [
        "    6  0000  01 00 01 00 01 00  Table dw 40 dup (1)",
        "       0030  ...",
        "   11  0002  EB FE              again: jmp again",
        "  0005:0002  again                label",
    ] {
        assert!(listing.lines().any(|line| line == row), "{listing}");
    }
}

#[test]
fn debug_assembles_in_hexadecimal() {
    for (text, bytes) in [
        ("mov ax,4E20", "B8 20 4E"),
        ("add ax,bx", "01 D8"),
        ("add ax,1", "05 01 00"),
        ("mov al,FF", "B0 FF"),
        ("mov ax,[200]", "A1 00 02"),
        ("mov by [bx+1b],d", "C6 47 1B 0D"),
        ("inc word ptr [0]", "FF 06 00 00"),
        ("jmp 100", "EB FE"),
        ("jmp 1000", "E9 FD 0E"),
        ("loop f0", "E2 EE"),
        ("call 200", "E8 FD 00"),
        ("jmp 2000:3", "EA 03 00 00 20"),
        ("jmp far [10]", "FF 2E 10 00"),
        ("es:", "26"),
        ("int 21", "CD 21"),
        ("db 'a',0d,a", "61 0D 0A"),
        ("dw 1234", "34 12"),
        ("", ""),
    ] {
        assert_eq!(
            hex(&assemble_instruction(text, 0x100).unwrap()),
            bytes,
            "{text}"
        );
    }
    assert_eq!(assemble_instruction("mov ax,zz", 0).unwrap_err().column, 7);
    for text in [".code", "x segment", "org 0", "a:", "end"] {
        assert!(assemble_instruction(text, 0x100).is_err(), "{text}");
    }
}

#[test]
fn words_have_kinds() {
    let kinds = ["MOV", "ax", ".Model", "count"].map(word_kind);
    assert_eq!(
        kinds,
        [
            Some(WordKind::Instruction),
            Some(WordKind::Register),
            Some(WordKind::Directive),
            None
        ]
    );
}
