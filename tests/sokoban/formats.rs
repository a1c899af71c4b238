//! Reading and writing collections and solutions.

use int10::games::sokoban::formats::*;
use int10::games::sokoban::rules::{Fault, MAX_SIDE, Position, lurd};
use proptest::prelude::*;

use crate::boards::*;

const ROOM: &str = "#####\n#@$.#\n#####\n";

/// The titles in a text where each `%` line is a board.
fn titles(text: &str) -> Vec<String> {
    let entries = Collection::read(&text.replace("%\n", ROOM))
        .unwrap()
        .entries;
    entries.into_iter().map(|entry| entry.title).collect()
}

fn boards(text: &str) -> Vec<String> {
    let entries = Collection::read(text).unwrap().entries;
    entries
        .into_iter()
        .map(|entry| entry.board.unwrap().rows().join("|"))
        .collect()
}

fn refusal(text: &str) -> String {
    Collection::read(text).unwrap_err().to_string()
}

#[test]
fn every_spelling_of_a_board_reads_the_same() {
    for text in [
        "  ####\n###  #\n#+$* #\n######",
        "--####\r\n###__#\r\n#PbB-#\r\n######\r\n\x1a",
        "\t  ####\t\r\t###  #\r\t#+$* #  \r\t######\x1a",
        "2-4#|3#2-#|#+$*-#|6#|",
        "2-2(2#)\n3#2-#|#+$*-#\n3(2(#))\n",
        "----------\n\u{a0}\u{a0}####\n###\u{a0} #\n#+$* #\n######\n...\n",
        "<SokobanLevels><LevelCollection><Level><L>  ####</L><L>###  #</L><L>#+$* #</L><L>######</L>\
         </Level></LevelCollection></SokobanLevels>",
    ] {
        assert_eq!(boards(text), ["  ####|###  #|#+$* #|######"], "{text:?}");
    }
}

#[test]
fn banners_and_remarks_are_no_boards() {
    let text = format!(
        "########\n# Mine #\n########\n\n; #####\n; #@$.#\n; #####\n# one\n{ROOM}-\n ###\n\n########\n"
    );
    assert_eq!(boards(&text), ["#####|#@$.#|#####|| ###"]);
}

#[test]
fn titles_are_found_above_and_below() {
    let both = ["One", "Two"];
    assert_eq!(titles("Author: X\n\nOne\n%\n\nTwo\n\n%\n"), both);
    assert_eq!(titles("; One\n%\n; Two\n%\n"), both);
    assert_eq!(
        titles("1\n%\nTitle: One\n\n2\n%\nauthor: X\nTITLE:Two\n"),
        both
    );
    assert_eq!(titles("%\n; One\n\n%\n; Two\n"), both);
    assert_eq!(
        titles("Title: One\nAuthor: X\n%\n\nTitle: Two\nAuthor: X\n%\n"),
        both
    );
    assert_eq!(titles("%\nTitle: One\n\n%\n"), ["One", ""]);
    assert_eq!(titles("Title: Set\n\n%\nAuthor: X\n\n%\n"), ["", ""]);
    assert_eq!(
        titles("One\n%\nComment:\nTitle: no\n\nComment-End:\n\nTwo\n%\n"),
        both
    );
    assert_eq!(titles("; 1\n'Easy'\n%\n\n; 2\n'Hard'\n\n%\n"), ["1", "2"]);
    assert_eq!(
        titles("B\n%\n\n2.\n%\n\n#3\n%\n\nDull\n%\n\nR\n\n%\n"),
        ["B", "2.", "#3", "Dull", ""]
    );
}

#[test]
fn notes_and_solutions_follow_their_board() {
    let text = "Collection: Mine\n\nLong\n#######\n#@ $ .#\n#######\nAuthor: X\nA note\n\n\
                Solution\nr\n2R\n\nSaved game\nrR\n\nSolution: rlrRR\n\nNext\n5#|#@$.#|5#";
    let collection = Collection::read(text).unwrap();
    let first = &collection.entries[0];
    assert_eq!(
        (collection.title.as_str(), first.property("author")),
        ("Mine", Some("X"))
    );
    assert!(
        first.notes.contains(&"A note".to_owned()) && !first.notes.contains(&"Next".to_owned())
    );
    assert_eq!(
        first
            .solutions()
            .map(|steps| lurd(&steps))
            .collect::<Vec<_>>(),
        ["rRR", "rlrRR"]
    );
}

#[test]
fn an_slc_file_obeys_its_declared_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.slc");
    let file = b"<?xml version='1.0' encoding='ISO-8859-7'?><!DOCTYPE SokobanLevels SYSTEM 'x.dtd'>\
        <SokobanLevels><Title>T</Title><Description>\n###\n#@#\n###\n</Description><LevelCollection Copyright='X'>\
        <!-- c --><Level Id='\xe1 &amp; b'><L>#####</L><L>#@$.#</L><L>#####</L></Level>\
        <Level Id='odd'><L>#?#</L></Level></LevelCollection></SokobanLevels>";
    std::fs::write(&path, file).unwrap();
    let entries = Collection::open(&path).unwrap().entries;
    assert_eq!(
        (entries[0].title.as_str(), entries[0].property("Author")),
        ("α & b", Some("X"))
    );
    assert_eq!(
        (entries.len(), &entries[1].board),
        (2, &Err(Fault::UnknownSymbol('?')))
    );
}

#[test]
fn a_board_over_the_limit_spoils_no_other() {
    let hall = |width: usize| format!("{width}#|#@$.{}-#|{width}#\n\n", width - 5);
    let text = [
        hall(MAX_SIDE),
        hall(MAX_SIDE + 1),
        hall(usize::MAX),
        "999(#|)\n\n".into(),
        ROOM.into(),
    ]
    .concat();
    let entries = Collection::read(&text).unwrap().entries;
    let faults: Vec<_> = entries.iter().map(|entry| entry.level().err()).collect();
    let large = Some(Fault::TooLarge);
    assert_eq!(faults, [None, large.clone(), large.clone(), large, None]);
}

#[test]
fn a_useless_file_is_refused_with_the_cause() {
    assert!(refusal("Dear diary").contains("no Sokoban level"));
    assert!(refusal("<?xml version='1.0'?>\n<SokobanLevels>\n<a></b>").contains("3:"));
    assert!(refusal(&"99999#\n".repeat(2000)).contains("squares"));
    assert!(refusal(&format!("<SokobanLevels>{}", "<a>".repeat(100_000))).contains("XML"));
}

#[test]
fn moves_are_read_as_people_paste_them() {
    let plain = read_moves("rrrUUdl").unwrap();
    for text in [
        "3r2Udl",
        "RRRuuDL",
        " rrr UU\r\ndl\r\n",
        "Solution: 3r2(U)*dl",
        "5#|#@$.#|5#\nTitle: A\n\nBest\nrrrUUdl\n\nuu",
    ] {
        assert_eq!(read_moves(text).unwrap(), plain, "{text:?}");
    }
    for (text, cause) in [
        ("hello", "no moves"),
        ("2(ud", "bracket"),
        ("9999999u", "5000000"),
    ] {
        assert!(
            read_moves(text)
                .unwrap_err()
                .to_string()
                .replace(',', "")
                .contains(cause),
            "{text}"
        );
    }
}

#[test]
fn a_heading_on_top_of_the_file_leaves_the_first_level_its_number() {
    for top in ["", "My set\n", "My set\nby me\n", "```\n"] {
        let text = format!("{top}; 1\n\n#####\n#@$.#\n#####\n");
        assert_eq!(Collection::read(&text).unwrap().entries[0].title, "1");
    }
}

#[test]
fn a_change_to_one_level_leaves_all_other_lines() {
    let text = format!("Mine\n\nOld\n{ROOM}Author: X\n\n###\n#?#\n###\n\n{ROOM}Title: B\n");
    let entries = Collection::read(&text).unwrap().entries;
    let longer = "######\n#@$ .#\n######\n";
    assert_eq!(
        replace_board(&text, &entries[0], &board("######|#@$ .#|######")),
        text.replacen(ROOM, longer, 1)
    );
    assert_eq!(
        rename_level(&text, &entries[1], "C\n"),
        text.replace(": B", ": C")
    );
    assert_eq!(
        titles(&rename_level(&text, &entries[0], "New")),
        ["New", "B"]
    );
    assert_eq!(
        remove_level(&text, &entries[0]),
        format!("Mine\n\n###\n#?#\n###\n\n{ROOM}Title: B\n")
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn write_then_read_is_the_identity(levels in prop::collection::vec((any_position(3), "[a-z#@$;:|0-9 推箱]{0,8}"), 1..4)) {
        let append = |text: String, (game, title): &(Position, String)| append_level(&text, title, game.board());
        let entries = Collection::read(&levels.iter().fold(String::new(), append)).unwrap().entries;
        prop_assert_eq!(entries.len(), levels.len());
        for (entry, (game, title)) in entries.iter().zip(&levels) {
            prop_assert_eq!((entry.board.as_ref().unwrap(), entry.title.as_str()), (game.board(), title.trim()));
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(
        pieces in prop::collection::vec(
            "#####\n#@\\$\\.#\n#####\n|[-#@$.*+ pB|()0-9\t\u{a0}]{0,9}\n?|[\r\n]{1,2}|Title:|Comment:\n|Comment-End:|; 1|[lurdLURD]{1,4}|\\PC|<Level>|</?L>",
            0..30,
        ),
    ) {
        let text = pieces.concat();
        let _ = read_moves(&text);
        let _ = Collection::read(&format!("<SokobanLevels>{text}</SokobanLevels>"));
        for entry in Collection::read_text(&text).unwrap().entries {
            prop_assert!(entry.solutions().count() <= entry.move_lists.len());
            prop_assert!(rename_level(&text, &entry, "new").contains("Title: new"));
            prop_assert!(remove_level(&text, &entry).matches('#').count() < text.matches('#').count());
        }
    }
}
