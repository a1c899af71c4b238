//! The built-in levels.

use std::collections::HashSet;

use int10::games::Game;
use int10::games::sokoban::formats::{Collection, read_moves};
use int10::games::sokoban::rules::{Position, lurd};
use int10::games::sokoban::solver::find_deadlock;

pub fn solutions() -> Vec<&'static str> {
    include_str!("../../levels/solutions.txt").lines().collect()
}

#[test]
fn each_solution_wins_its_level_with_no_warning_on_the_way() {
    let levels = Collection::built_in().entries;
    assert_eq!(levels.len(), solutions().len());
    for (entry, solution) in levels.iter().zip(solutions()) {
        let mut game = Position::new(entry.level().unwrap());
        assert!(!game.is_over(), "{}", entry.title);
        let steps = game.clone().follow(&read_moves(solution).unwrap()).unwrap();
        assert_eq!(lurd(&steps), solution, "{}", entry.title);
        for step in steps {
            game.play(&step).unwrap();
            assert_eq!(find_deadlock(&game), None, "{}", entry.title);
        }
        assert!(game.is_over(), "{}", entry.title);
    }
}

#[test]
fn each_is_its_own_with_two_titles_and_no_spoiler() {
    let levels = Collection::built_in().entries;
    let keys: HashSet<String> = levels
        .iter()
        .map(|entry| entry.level().unwrap().key())
        .collect();
    assert_eq!(keys.len(), levels.len());
    assert!(levels.len() >= 50);
    for entry in &levels {
        assert!(
            !entry.title.is_empty() && entry.property("Title-zh").is_some(),
            "{entry:?}"
        );
        assert!(entry.move_lists.is_empty(), "{}", entry.title);
    }
}
