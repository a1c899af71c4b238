//! What every level does, and how the levels differ.

use std::collections::HashSet;

use int10::games::gomoku::engine::Strength::{self, Advanced, Beginner, Intermediate};
use int10::games::gomoku::rules::Stone::{Black, White};
use int10::games::gomoku::rules::{Board, DIRECTIONS, Point, Rule, Size};

use crate::{empty, marked, play_out, position, star, think, winner};

fn assert_every_level_plays_the_star(picture: &str, rule: Rule) {
    let position = position(picture, rule, Black);
    for strength in Strength::ALL {
        for seed in 0..8 {
            let point = think(&position, strength, seed).unwrap().point;
            assert_eq!(point, star(picture), "{strength:?} in {picture}");
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one_rather_than_block() {
    for rule in Rule::ALL {
        assert_every_level_plays_the_star("X .X ..* ...X ....X . OOOO", rule);
    }
    assert_every_level_plays_the_star("XXX*XX . OOOO", Rule::Freestyle);
}

#[test]
fn no_level_leaves_a_four_unblocked() {
    for rule in Rule::ALL {
        assert_every_level_plays_the_star("....O ...O ..* .O O . XXX", rule);
        assert_every_level_plays_the_star("XOOOO* . . XXX", rule);
    }
    assert_every_level_plays_the_star("OOO*OO . . XXX", Rule::Freestyle);
    assert_every_level_plays_the_star("XXX.XX . XOOOO*", Rule::ExactlyFive);
}

#[test]
fn every_level_moves_when_the_only_defence_is_forbidden() {
    let picture = "XOOOO* .....XX .....X.X";
    let position = position(picture, Rule::Renju, Black);
    assert!(position.foul(star(picture)).is_some());
    for strength in Strength::ALL {
        assert_eq!(
            position.check(think(&position, strength, 0).unwrap().point),
            Ok(())
        );
    }
}

#[test]
fn no_level_moves_after_the_game_is_over() {
    for strength in Strength::ALL {
        assert_eq!(
            think(&position("XXXXX OOOO", Rule::Freestyle, White), strength, 0),
            None
        );
    }
}

#[test]
fn games_are_legal_to_the_end_on_any_board() {
    let sizes = [(5, 5), (6, 5), (7, 9), (5, 30), (30, 30)];
    for (seed, rule) in (0..).zip(Rule::ALL) {
        for ((width, height), strength) in sizes.into_iter().zip(Strength::ALL.into_iter().rev()) {
            let board = Board::new(Size::new(width, height).unwrap(), rule);
            play_out(board, [strength, Beginner], seed);
        }
    }
}

#[test]
fn beginner_sometimes_overlooks_an_open_three_and_intermediate_never() {
    let picture = "* .O ..O.X ...O ....* X";
    let position = position(picture, Rule::Freestyle, Black);
    let blocks = |strength| {
        let points = (0..40).map(|seed| think(&position, strength, seed).unwrap().point);
        points
            .filter(|point| marked(picture, '*').contains(point))
            .count()
    };
    assert!((10..30).contains(&blocks(Beginner)));
    assert_eq!(blocks(Intermediate), 40);
}

/// A newcomer lengthens their longest row, and only notices the opponent's fours.
fn newcomers_move(board: &Board, random: &mut fastrand::Rng) -> Point {
    let longest = |point, side| {
        DIRECTIONS
            .map(|way| board.row(point, side, way).len())
            .into_iter()
            .max()
    };
    let free = board.size().points().filter(|&point| board.is_free(point));
    free.max_by_key(|&point| {
        let (own, theirs) = (longest(point, Black), longest(point, White));
        (own >= Some(5), theirs >= Some(5), own, random.u32(..))
    })
    .unwrap()
}

#[test]
fn a_newcomer_can_beat_beginner_but_not_intermediate() {
    let wins = |strength, games| {
        let won = |&seed: &u64| {
            let (mut board, mut random) =
                (empty(10, Rule::Freestyle), fastrand::Rng::with_seed(seed));
            board.play(board.size().centre()).unwrap();
            while let Some(thought) = think(&board, strength, seed) {
                board.play(thought.point).unwrap();
                if board.outcome().is_none() {
                    board.play(newcomers_move(&board, &mut random)).unwrap();
                }
            }
            winner(&board) == Some(Black)
        };
        (0..games).filter(won).count()
    };
    let against_beginner = wins(Beginner, 30);
    assert!((6..24).contains(&against_beginner), "{against_beginner}");
    assert_eq!(wins(Intermediate, 10), 0);
}

#[test]
fn the_stronger_level_wins_even_as_white() {
    for strengths in [[Beginner, Intermediate], [Intermediate, Advanced]] {
        let games = (0..3).map(|seed| play_out(empty(15, Rule::Freestyle), strengths, seed));
        assert!(
            games.filter(|game| winner(game) == Some(White)).count() >= 2,
            "{strengths:?}"
        );
    }
}

#[test]
fn a_seed_replays_exactly_and_no_fixed_line_meets_the_same_answers() {
    for strength in Strength::ALL {
        let answers = |seed| {
            let mut board = empty(15, Rule::Freestyle);
            for point in [Point::new(7, 7), Point::new(11, 7)] {
                board.play(point).unwrap();
                board
                    .play(think(&board, strength, seed).unwrap().point)
                    .unwrap();
            }
            board.moves().to_vec()
        };
        assert_eq!(answers(0), answers(0));
        assert!(
            (0..6).map(answers).collect::<HashSet<_>>().len() >= 3,
            "{strength:?}"
        );
    }
}

#[test]
fn a_line_that_has_won_once_seldom_wins_again() {
    let mut games = (0..).map(|seed| play_out(empty(15, Rule::Freestyle), [Advanced; 2], seed));
    let won = games.find(|game| winner(game) == Some(Black)).unwrap();
    let wins_again = |&seed: &u64| {
        let mut board = empty(15, Rule::Freestyle);
        for &point in won.moves().iter().step_by(2) {
            if board.play(point).is_err() {
                break;
            }
            if let Some(answer) = think(&board, Advanced, seed) {
                board.play(answer.point).unwrap();
            }
        }
        winner(&board) == Some(Black)
    };
    assert!((100..110).filter(wins_again).count() <= 2);
}
