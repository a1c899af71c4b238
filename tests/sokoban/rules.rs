//! The rules, paths and deadlocks, held against exhaustive search.

use int10::games::Game;
use int10::games::sokoban::formats::read_moves;
use int10::games::sokoban::rules::*;
use int10::games::sokoban::solver::{Deadlock, find_deadlock};
use proptest::prelude::*;

use crate::boards::*;

fn fault(rows: &str) -> Fault {
    Level::new(board(rows)).unwrap_err()
}

#[test]
fn an_unplayable_board_has_a_reason() {
    assert_eq!(fault("#####|# $.#|#####"), Fault::NoPlayer);
    assert_eq!(
        fault("######|#@$.@#|######"),
        Fault::ManyPlayers(vec![7, 10])
    );
    assert_eq!(
        fault("## ###|#@ $.#|######"),
        Fault::Open { column: 2, row: 0 }
    );
    assert_eq!(
        fault("######|#@$$.#|######"),
        Fault::Unbalanced { boxes: 2, goals: 1 }
    );
    assert_eq!(
        fault("######|#@$#.#|######"),
        Fault::Unbalanced { boxes: 1, goals: 0 }
    );
}

#[test]
fn what_is_out_of_reach_is_decoration() {
    let mut game = position("##### *|#@$.# $|##### .");
    assert_eq!(game.boxes().count(), 1);
    game.follow(&[Direction::Right]).unwrap();
    assert!(game.is_over());
    assert_eq!(game.board().rows(), ["##### *", "# @*# $", "##### ."]);
}

#[test]
fn walls_and_second_boxes_block() {
    let mut game = position("#######|#@$$..#|#######");
    for direction in Direction::ALL {
        assert_eq!(game.step_towards(direction), Err(Blocked));
    }
    assert_eq!(game.follow(&[Direction::Right]), Err(0));
    let walk = Step {
        direction: Direction::Right,
        push: false,
    };
    assert_eq!(position("#####|#@$.#|#####").play(&walk), Err(Blocked));
}

#[test]
fn the_key_is_the_puzzle_and_nothing_else() {
    let key = |rows| position(rows).level().key();
    let plain = key("######|#@$ .#|######");
    assert_eq!(plain, key("|   ####  *|  #@$ .##|   #####"));
    assert_ne!(plain, key("######|#@ $.#|######"));
    assert_ne!(plain, key("#######|#@$ . #|#######"));
}

#[test]
fn dead_squares_and_frozen_boxes_are_found() {
    let along_a_wall = position("######|# $  #|#@  .#|######");
    assert_eq!(
        find_deadlock(&along_a_wall),
        Some(Deadlock::DeadSquare(vec![8]))
    );
    let side_by_side = position("########|#. $$ .#|#  @   #|########");
    assert_eq!(
        find_deadlock(&side_by_side),
        Some(Deadlock::Frozen(vec![11, 12]))
    );
    let block = position("########|#      #|#  **  #|#  *$ .#|#  @   #|########");
    assert_eq!(find_deadlock(&block), Some(Deadlock::Frozen(vec![28])));
    assert_eq!(
        find_deadlock(&position("########|#**$  .#|#  @   #|########"))
            .unwrap()
            .boxes(),
        [11]
    );
    assert_eq!(
        find_deadlock(&position("########|#** $ .#|#  @   #|########")),
        None
    );
}

#[test]
fn a_box_is_steered_through_the_longest_corridor() {
    let side = MAX_SIDE;
    let mut maze = Board::from_fn(side, side, |x, y| {
        let gap = if y % 4 == 0 { 1 } else { side - 2 };
        let is_wall =
            x == 0 || x == side - 1 || y == 0 || y == side - 1 || (y % 2 == 0 && x != gap);
        if is_wall { Tile::Wall } else { Tile::Floor }
    });
    (maze[side + 1], maze[side + 2], maze[2 * side - 2]) = (Tile::Player, Tile::Box, Tile::Goal);
    let routes = BoxRoutes::new(&maze.try_into().unwrap(), side + 2);
    assert_eq!(
        lurd(&routes.to(2 * side - 2).unwrap()),
        "R".repeat(side - 4)
    );
}

fn after(start: &Position, steps: &[Step]) -> Position {
    let mut game = start.clone();
    steps.iter().for_each(|step| game.play(step).unwrap());
    game
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn undo_then_redo_is_the_identity(start in any_position(3), directions in any_directions(60)) {
        let (mut game, mut steps) = (start.clone(), Vec::new());
        for direction in directions {
            let before = game.clone();
            let Ok(step) = game.step_towards(direction) else { continue };
            game.play(&step).unwrap();
            let mut undone = game.clone();
            undone.take_back(&step);
            prop_assert_eq!((&undone, undone.loose_boxes()), (&before, before.loose_boxes()));
            undone.play(&step).unwrap();
            prop_assert_eq!(&undone, &game);
            steps.push(step);
        }
        let directions: Vec<Direction> = steps.iter().map(|step| step.direction).collect();
        prop_assert_eq!(read_moves(&lurd(&steps)).unwrap_or_default(), directions);
    }

    #[test]
    fn a_walk_is_the_shortest(start in any_position(3)) {
        let walks = Walks::new(&start);
        let all = explore(&start, |position| position.boxes().eq(start.boxes()));
        for square in 0..start.board().tiles().len() {
            let best = all.iter().find(|(position, _)| position.player() == square);
            let found = walks.to(square).map(|steps| (after(&start, &steps), Score::of(&steps)));
            prop_assert_eq!(found.as_ref(), best);
        }
    }

    #[test]
    fn a_box_goes_wherever_it_can_by_the_shortest_way(start in any_position(2)) {
        let origin = start.boxes().next().unwrap();
        let others = |position: &Position| start.boxes().skip(1).all(|square| position.has_box(square));
        let all = explore(&start, others);
        let routes = BoxRoutes::new(&start, origin);
        for target in (0..start.board().tiles().len()).filter(|&square| !start.has_box(square)) {
            let arrived = all.iter().filter(|(position, _)| position.has_box(target));
            let best = arrived.map(|(_, score)| (score.moves, score.pushes)).min();
            let route = routes.to(target);
            prop_assert_eq!(routes.reaches(target), best.is_some());
            prop_assert_eq!(route.as_deref().map(Score::of).map(|score| (score.moves, score.pushes)), best);
            prop_assert!(route.is_none_or(|steps| after(&start, &steps).has_box(target)));
        }
    }

    #[test]
    fn no_position_that_can_be_won_is_called_lost(start in any_position(3)) {
        if find_deadlock(&start).is_some() {
            // A box in a corner off the goals ends the search early; that much needs no proof.
            let cornered = |position: &Position, square| {
                let wall = |direction| !position.level().is_inside(position.level().next(square, direction));
                (wall(Direction::Left) || wall(Direction::Right)) && (wall(Direction::Up) || wall(Direction::Down))
            };
            let hopeful = |at: &Position| !at.boxes().any(|square| at.board()[square] == Tile::Box && cornered(at, square));
            prop_assert!(!explore(&start, hopeful).iter().any(|(position, _)| position.is_over()));
        }
    }
}
