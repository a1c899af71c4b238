//! The editor's model.

use int10::games::sokoban::editor::*;
use int10::games::sokoban::rules::{Direction, Fault, MAX_SIDE, Tile};
use proptest::prelude::*;

use crate::boards::*;

const TOOLS: [Tool; 7] = [
    Tool::Wall,
    Tool::Floor,
    Tool::Goal,
    Tool::Box,
    Tool::BoxOnGoal,
    Tool::Player,
    Tool::Delete,
];

#[test]
fn what_is_placed_last_wins_except_that_the_player_stands_on_goals() {
    let painted = |tool| -> String {
        let on = |symbol: char| {
            let mut editor = Editor::new(board(&symbol.to_string()));
            editor.paint(0, tool);
            editor.board()[0].symbol()
        };
        " #.$*@+".chars().map(on).collect()
    };
    assert_eq!(
        TOOLS.map(painted),
        [
            "#######", "       ", ".....++", "$$$$$$$", "*******", "@@+@+@+", "    . ."
        ]
    );
}

#[test]
fn a_stroke_is_undone_at_once() {
    let mut editor = Editor::new(board("    "));
    editor.paint(0, Tool::Wall);
    editor.end_stroke();
    (0..4).for_each(|square| editor.paint(square, Tool::Wall));
    assert!(editor.undo());
    assert_eq!(editor.board().rows(), ["#"]);
}

#[test]
fn undo_reaches_a_thousand_steps_back_on_the_largest_map() {
    let mut editor = Editor::new(Editor::blank());
    editor.resize(256, 256);
    for square in 0..1010 {
        editor.paint(square, Tool::Wall);
        editor.end_stroke();
    }
    assert_eq!((0..2000).filter(|_| editor.undo()).count(), 1000);
    assert_eq!(editor.board().find(|tile| tile.symbol() == '#').count(), 10);
}

#[test]
fn resizing_and_shifting_keep_the_map() {
    let mut editor = Editor::new(board("#@ |$. |   "));
    editor.resize(4, 1);
    editor.shift(Direction::Right);
    editor.shift(Direction::Up);
    assert_eq!(editor.board(), &board(" $. |    | #@ "));
    editor.resize(999, 4);
    assert_eq!(
        (editor.board().width(), editor.board().height()),
        (MAX_SIDE, 4)
    );
}

#[test]
fn the_check_points_at_what_is_wrong() {
    let first_culprit = |rows| {
        let map = board(rows);
        map.place(culprits(&map, &check(&map).unwrap_err())[0])
    };
    assert_eq!(
        first_culprit("        | ###### | #@$ .# | ### ## |        "),
        (4, 3)
    );
    assert_eq!(first_culprit("######|#@*$ #|######"), (3, 1));
    assert_eq!(first_culprit("######|#@* .#|######"), (4, 1));
    assert_eq!(check(&board("###|#@#|###")).unwrap_err(), Fault::NoBoxes);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn there_is_one_player_at_most_and_all_can_be_undone_and_redone(
        strokes in prop::collection::vec((0..20_usize, prop::sample::select(&TOOLS[..]), any::<bool>()), 0..40),
    ) {
        let mut editor = Editor::new(Editor::blank());
        for (square, tool, ends) in strokes {
            editor.paint(square, tool);
            prop_assert!(editor.board().find(Tile::has_player).count() <= 1);
            if ends {
                editor.end_stroke();
            }
        }
        let drawn = editor.board().clone();
        while editor.undo() {}
        prop_assert_eq!(editor.board(), &Editor::blank());
        while editor.redo() {}
        prop_assert_eq!(editor.board(), &drawn);
    }
}
