//! The engine at full strength: forced wins, limits and analysis.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use int10::games::gomoku::engine::Strength::Advanced;
use int10::games::gomoku::engine::{Engine, Limit, Request, Score, threats};
use int10::games::gomoku::rules::Stone::{Black, White};
use int10::games::gomoku::rules::{DIRECTIONS, Point, Position, Rule};

use crate::{LIMIT, NEVER, empty, position, star, think, winner};

const OPENING: &str = ". . . ....X .....O . ...X";

#[test]
fn a_run_of_fours_is_found_and_its_line_ends_in_five() {
    // White's open three leaves no time for anything but fours.
    let picture = "....O OXXX* ....X ....X .X.X . . . . OOO";
    let mut position = position(picture, Rule::Freestyle, Black);
    let thought = think(&position, Advanced, 0).unwrap();
    assert_eq!(
        (thought.point, thought.score),
        (star(picture), Score::WinsIn(4))
    );
    for point in thought.line {
        position.play(point).unwrap();
    }
    assert_eq!(winner(&position), Some(Black));
}

#[test]
fn white_wins_by_a_four_whose_block_is_forbidden() {
    let picture = "XOOO* .....XX .....X.X";
    let thought = think(&position(picture, Rule::Renju, White), Advanced, 0).unwrap();
    assert_eq!(
        (thought.point, thought.score),
        (star(picture), Score::WinsIn(2))
    );
}

/// Whether the side to move makes five within so many moves, whatever the opponent does.
///
/// The engine only suggests the winner's moves. Every reply is tried, and the rules judge.
fn wins_within(engine: &mut Engine, position: &Position, moves: u32) -> bool {
    let attacker = position.to_move();
    let after = |position: &Position, point| {
        let mut next = position.clone();
        next.play(point).ok().map(|()| next)
    };
    let is_five = |point| {
        let is_long = DIRECTIONS
            .iter()
            .any(|&way| position.row(point, attacker, way).len() >= 5);
        is_long && after(position, point).is_some_and(|next| winner(&next) == Some(attacker))
    };
    if position.outcome().is_some() || position.size().points().any(is_five) {
        return position.outcome().is_none();
    }
    let request = Request {
        strength: Advanced,
        limit: LIMIT,
        seed: 0,
    };
    let thought = engine.think(position, request, &NEVER, |_| {}).unwrap();
    let next = after(position, thought.point).unwrap();
    let mut replies = next.size().points().filter_map(|reply| after(&next, reply));
    moves > 1 && replies.all(|position| wins_within(engine, &position, moves - 1))
}

#[test]
fn a_claimed_win_holds_against_every_defence() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut engine = Engine::with_memory(1 << 20);
    // A win that starts with no threat on the board leaves the defence the most freedom.
    for (rule, starts_quietly) in Rule::ALL.map(|rule| [(rule, false), (rule, true)]).concat() {
        let mut claims = 0;
        while claims < 3 {
            let mut board = empty(8, rule);
            for _ in 0..random.u8(20..50) {
                // A point that is taken or forbidden is passed over.
                board.play(Point::new(random.u8(..8), random.u8(..8))).ok();
            }
            let Some(thought) = engine.analyse(&board, 1, LIMIT, &NEVER, |_| {}).pop() else {
                continue;
            };
            let mut next = board.clone();
            next.play(thought.point).unwrap();
            if let Score::WinsIn(moves @ 3..=5) = thought.score
                && threats(&next).is_empty() == starts_quietly
            {
                assert!(wins_within(&mut engine, &board, moves), "{board:?}");
                for &point in &thought.line[1..] {
                    next.play(point).unwrap();
                }
                assert_eq!(winner(&next), Some(board.to_move()), "{board:?}");
                claims += 1;
            }
        }
    }
}

#[test]
fn stop_ends_a_search_that_has_no_other_end() {
    let position = position(OPENING, Rule::Freestyle, White);
    let request = Request {
        strength: Advanced,
        limit: Limit::Time(Duration::MAX),
        seed: 0,
    };
    let (stop, mut depths) = (AtomicBool::new(false), Vec::new());
    let mut nodes_at_stop = 0;
    let thought = Engine::new().think(&position, request, &stop, |thought| {
        depths.push(thought.depth);
        if depths.len() == 3 {
            nodes_at_stop = thought.nodes;
            stop.store(true, Ordering::Relaxed);
        }
    });
    let thought = thought.unwrap();
    assert_eq!(depths[..3], [1, 2, 3]);
    assert!(thought.nodes < nodes_at_stop + 200);
    assert_eq!(position.check(thought.point), Ok(()));
}

#[test]
fn threads_all_end_on_stop_and_leave_a_search_by_nodes_as_it_is() {
    let position = position(OPENING, Rule::Freestyle, White);
    let mut engine = Engine::new();
    engine.set_threads(NonZeroUsize::new(4).unwrap());
    let alone = Engine::new().analyse(&position, 2, LIMIT, &NEVER, |_| {});
    assert_eq!(engine.analyse(&position, 2, LIMIT, &NEVER, |_| {}), alone);

    let (stop, endless) = (AtomicBool::new(false), Limit::Time(Duration::MAX));
    let thoughts = engine.analyse(&position, 1, endless, &stop, |thoughts| {
        stop.store(thoughts[0].depth >= 9, Ordering::Relaxed);
    });
    assert!(thoughts[0].depth >= 9);
    assert_eq!(position.check(thoughts[0].point), Ok(()));
}

#[test]
fn with_no_time_or_memory_it_still_sees_a_short_win() {
    let picture = "O.XXX*. . . OO";
    let position = position(picture, Rule::Freestyle, Black);
    for limit in [Limit::Time(Duration::ZERO), Limit::Nodes(0)] {
        let request = Request {
            strength: Advanced,
            limit,
            seed: 0,
        };
        let thought = Engine::with_memory(0)
            .think(&position, request, &NEVER, |_| {})
            .unwrap();
        assert_eq!(thought.point, star(picture));
        assert!(thought.nodes < 200);
    }
}

#[test]
fn analysis_ranks_distinct_moves_with_playable_lines() {
    let position = position(OPENING, Rule::Renju, White);
    let thoughts = Engine::new().analyse(&position, 4, LIMIT, &NEVER, |_| {});
    assert_eq!(thoughts.len(), 4);
    for (rank, thought) in thoughts.iter().enumerate() {
        for better in &thoughts[..rank] {
            assert!(
                better.point != thought.point && better.score.chance() >= thought.score.chance()
            );
        }
        let mut position = position.clone();
        assert_eq!(thought.line[0], thought.point);
        thought
            .line
            .iter()
            .for_each(|&point| position.play(point).unwrap());
    }
}
