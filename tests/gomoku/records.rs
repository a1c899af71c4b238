//! Reading and writing .psq and .sgf files.

use int10::games::gomoku::record::{self, Decision, Format, Record};
use int10::games::gomoku::rules::{Board, Point, Rule, Size, Stone};
use proptest::prelude::*;

fn first(text: &str) -> Record {
    record::read(text).unwrap().remove(0).unwrap()
}

fn moves(record: &Record) -> Vec<(u8, u8)> {
    record
        .board
        .moves()
        .iter()
        .map(|point| (point.x, point.y))
        .collect()
}

fn fault(text: &str) -> String {
    record::read(text).unwrap_err().to_string()
}

/// An SGF game whose moves are pairs of letters, with Black first.
pub fn sgf(root: &str, moves: &str) -> String {
    let nodes = moves.split_whitespace().zip(["B", "W"].iter().cycle());
    let nodes: String = nodes
        .map(|(point, colour)| format!(";{colour}[{point}]"))
        .collect();
    format!("(;GM[4]{root}{nodes})")
}

#[test]
fn psq_counts_from_one_and_stops_at_the_trailer() {
    let clean = "Piskvorky 20x15, 11:11, 0\n1,1,0\n20,15,250\npbrain-ant.exe\nBee\n-1\n1,Renju\n";
    let game = first(clean);
    assert_eq!(moves(&game), [(0, 0), (19, 14)]);
    assert_eq!(game.times, [0, 250]);
    assert_eq!(game.names, ["ant", "Bee"]);
    assert_eq!(
        (game.board.size(), game.board.rule()),
        (Size::new(20, 15).unwrap(), Rule::Renju)
    );
    for typed in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("{}\x1A", clean.trim_end()),
        clean.replace('\n', " \n\n"),
        clean.replace(',', " , "),
        format!(
            "Piskvorky club night (round 2)\n\n{}",
            clean.replace("Piskvorky 20x", "PISKVORKY 20X")
        ),
    ] {
        assert_eq!(first(&typed), game, "{typed:?}");
    }
    assert_eq!(
        first(&clean.replace("11:11, 0", "11:11, 1")).names,
        ["Bee", "ant"]
    );
}

#[test]
fn sgf_follows_the_main_line_however_it_is_written() {
    let game = first(
        "Notes (mine)\n(;FF[4]GM[4]SiZe[9]PB[甲]C[a (b\\]\n;W[aa\\]]B[ii]w[AB](;B[cc]C[good](;W[dd])(;W[ee]))(;B[ff]))",
    );
    assert_eq!(moves(&game), [(8, 8), (0, 1), (2, 2), (3, 3)]);
    assert_eq!(game.names, ["甲", ""]);
    assert_eq!(game.comments[&0], "a (b]\n;W[aa]");
    assert_eq!(game.comments[&3], "good");
    assert_eq!(
        moves(&first("(;SZ[30]AB[aa][DD]AW[bb];W[cc];B[])")),
        [(0, 0), (1, 1), (29, 29), (2, 2)]
    );
    let nested = format!("(;GM[4]{}{})", "(;C[]".repeat(50_000), ")".repeat(50_000));
    assert_eq!(moves(&first(&nested)), []);
}

#[test]
fn the_moves_outweigh_the_stated_result() {
    let five = "aa ab ba bb ca cb da db ea";
    assert_eq!(first(&sgf("RE[W+R]", five)).winner(), Some(Stone::Black));
    assert_eq!(
        first(&sgf("RE[W+R]", "aa")).decision,
        Some(Decision::Resigned(Stone::Black))
    );
    assert_eq!(
        first(&sgf("RE[B+1]", "aa")).decision,
        Some(Decision::Awarded(Stone::Black))
    );
    assert_eq!(first(&sgf("RE[0]", "aa")).decision, Some(Decision::Drawn));
    assert!(!first(&sgf("RE[?]", "aa")).is_over());
}

#[test]
fn the_rule_comes_from_its_name_or_from_the_moves() {
    for (name, rule) in [
        ("0", Rule::Freestyle),
        ("1", Rule::ExactlyFive),
        ("4", Rule::Renju),
        ("Soosyrv-8", Rule::Renju),
        ("house", Rule::Freestyle),
    ] {
        assert_eq!(first(&sgf(&format!("RU[{name}]"), "aa")).board.rule(), rule);
    }
    let past_six = "aa ac ba cc ca ec ea gc fa ic da kc";
    assert_eq!(first(&sgf("", past_six)).board.rule(), Rule::ExactlyFive);
    let foul = first(&sgf("RU[Renju]", "gh aa fh ca hg ea hf ga hh"));
    assert_eq!(
        (foul.decision, foul.winner()),
        (Some(Decision::Foul(Point::new(7, 7))), Some(Stone::White))
    );
    assert_eq!(first(&foul.write(Format::Psq)).decision, foul.decision);
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (text, expected) in [
        ("", "this is not a .psq or .sgf game record"),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n\n16,8,0\n",
            "line 4: move 2: that point is off the board",
        ),
        (
            "Piskvorky 15x15, 0:0, 0\n0,8,0\n",
            "line 2: move 1: that point is off the board",
        ),
        (
            "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,8,0\n",
            "line 3: move 2: that point is taken",
        ),
        (
            "Piskvorky 40x40, 0:0, 0\n",
            "line 1: the board is \"40x40\", but each side must be from 5 to 30",
        ),
        (
            "(;GM[1]SZ[19];B[aa])",
            "line 1: this is a record of another game (GM[1]); Gomoku is GM[4]",
        ),
        (
            "(;GM[4]\n;B[aa]\n;B[bb])",
            "line 3: move 2 has the wrong colour: Black starts, and the sides take turns",
        ),
        (
            "(;GM[4]\n;B[h8])",
            "line 2: \"h8\" is not a point; two letters were expected",
        ),
        (
            "(;GM[4]\n;B[aa",
            "line 2: a bracket that opens here is never closed; the file may be cut short",
        ),
    ] {
        assert_eq!(fault(text), expected);
    }
}

#[test]
fn one_bad_game_leaves_the_others_readable() {
    let games = record::read(&[sgf("", "aa aa"), sgf("", "bb")].concat()).unwrap();
    assert!(games[0].is_err());
    assert_eq!(moves(games[1].as_ref().unwrap()), [(1, 1)]);
}

#[test]
fn names_stay_names() {
    for name in ["1,2,3", "-1", "1,Renju", "];B[aa]\\", "(;B[aa])", ""] {
        let game = Record {
            names: [name.into(), "x".into()],
            ..Record::default()
        };
        for format in [Format::Psq, Format::Sgf] {
            assert_eq!(first(&game.write(format)), game, "{name} in {format:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: prop::test_runner::RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(
        (width, height, rule) in (5..=30_u8, 5..=30_u8, 0..3_usize),
        points in prop::collection::vec((0..30_u8, 0..30_u8), 0..80),
    ) {
        let mut board = Board::new(Size::new(width, height).unwrap(), Rule::ALL[rule]);
        for (x, y) in points {
            let _ = board.play(Point::new(x % width, y % height));
        }
        let game = Record { board, ..Record::default() };
        for format in [Format::Psq, Format::Sgf] {
            prop_assert_eq!(&first(&game.write(format)).board, &game.board);
        }
    }

    #[test]
    fn any_text_is_read_or_explained(text in r"(\(;|\)|;|[BW]\[[a-f]{0,3}\]|A[BW]\[aa\]|SZ\[[0-9]{1,3}\]|\[|\\|棋|Piskvorky 9x9|\n|-?[0-9]{1,3},){0,30}") {
        match record::read(&text) {
            Ok(games) => prop_assert!(games.iter().any(Result::is_ok)),
            Err(fault) => prop_assert!(!fault.to_string().is_empty()),
        }
    }
}

#[test]
fn a_mistyped_psq_move_does_not_pass_for_the_end() {
    let text = "Piskvorky 20x20, 11:11, 0\n10,10,0\n12,1O,4\n13,13,0\n-1\n";
    assert!(fault(text).starts_with(r#"line 3: "12,1O,4" is not a move"#));
}

#[test]
fn psq_engines_are_named_without_their_folders() {
    let text = "Piskvorky 20x20, 11:11, 0\n10,10,0\nC:\\ai\\pbrain-ant.exe\nAnn/Bo\n-1\n";
    assert_eq!(first(text).names, ["ant", "Ann/Bo"]);
}

#[test]
fn sgf_reads_as_other_programs_write_it() {
    let resigned = first(&sgf("", "hh hi ii resign"));
    assert_eq!(resigned.decision, Some(Decision::Resigned(Stone::White)));
    assert_eq!(moves(&resigned).len(), 3);

    let sorted = first("(;C[root]GM[4];B[hh]C[one];C[two]W[hi])");
    let comments: Vec<_> = sorted
        .comments
        .iter()
        .map(|(&at, text)| (at, &**text))
        .collect();
    assert_eq!(comments, [(0, "root"), (1, "one"), (2, "two")]);

    assert_eq!(
        first(&sgf("AB[hh:hi]AW[aa:ba]", "")),
        first(&sgf("", "hh aa hi ba"))
    );
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    assert!(fault(&"(;C[])".repeat(50_001)).contains("more than 50000 games"));
    let values = format!("(;C{})", "[]".repeat(100_001));
    assert!(fault(&values).contains("more than 100000 bracketed values"));
}
