//! Each rule that prunes, and each strategy, against all the states of small random puzzles.

use std::cell::Cell;

use super::bits::Bits;
use super::corrals::{Sieges, urgent_boxes};
use super::fess::Tools;
use super::hauls::Hauler;
use super::layout::{Layout, pushes_along};
use super::limits::{Budget, Halt, Limits, Meter, Watch};
use super::matching::Matching;
use super::maze::{Maze, State, Way};
use super::puzzle::{Answer, Puzzle};
use super::strategy::{Attempt, STRATEGIES};
use super::survey::Survey;
use super::tree::{Id, Tree, hash};
use super::{decide, on_large_stack, pose};
use crate::games::sokoban::rules::{Board, Tile};

thread_local! {
    /// The floods that this thread has made, whether or not a meter was told of them.
    pub static FLOODS: Cell<usize> = const { Cell::new(0) };
}

/// Every state one push or pull away, with the cell that the box left.
fn moves(maze: &Maze<1>, way: Way, state: State<1>) -> Vec<(usize, State<1>)> {
    let (reach, open) = (
        maze.reach(state.boxes, state.player),
        maze.floor - state.boxes,
    );
    let mut moves = Vec::new();
    for (from, side) in state
        .boxes
        .cells()
        .flat_map(|from| (0..4).map(move |side| (from, side)))
    {
        let to = maze.next(from, way.heading(side));
        let player = maze.next(to, side);
        if reach.has(maze.next(from, side)) && open.has(to) && (player == from || open.has(player))
        {
            moves.push((from, maze.state(state.boxes.without(from).with(to), player)));
        }
    }
    moves
}

/// Breadth-first search: each node's cost is its distance from the roots.
fn explore(
    maze: &Maze<1>,
    roots: &[State<1>],
    moves: impl Fn(&Maze<1>, State<1>) -> Vec<(usize, State<1>)>,
) -> Tree<1> {
    let (mut tree, mut id) = (Tree::of(roots), 0);
    while (id as usize) < tree.len() {
        for (_, state) in moves(maze, tree[id].state()) {
            if tree.find(&state, hash(state.boxes)).is_none() {
                tree.add(&state, hash(state.boxes), Some(id), tree[id].cost + 1);
            }
        }
        id += 1;
    }
    tree
}

fn all_states(puzzle: &Puzzle<1>, way: Way) -> Tree<1> {
    explore(&puzzle.maze, puzzle.roots(way), |maze, state| {
        moves(maze, way, state)
    })
}

fn distance(tree: &Tree<1>, state: &State<1>) -> Option<u32> {
    tree.find(state, hash(state.boxes)).map(|id| tree[id].cost)
}

/// Rooms of 6 by 5 cells. Two in three start as far from their end as can be, and the rest anywhere.
fn for_puzzles(count: u64, mut check: impl FnMut(&Puzzle<1>, &mut Meter)) {
    let watch = Watch::default();
    let budget = Budget::new(&Limits::default(), &watch);
    let meter = &mut budget.meter(1 << 30);
    for seed in 0..count {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut cells: Vec<usize> = (0..34).filter(|cell| cell % 7 < 6).collect();
        random.shuffle(&mut cells);
        cells.truncate(random.usize(20..26));
        let (maze, boxes) = (
            Maze::new(cells.iter().copied().collect(), 7),
            random.usize(2..5),
        );
        let ends: Vec<_> = maze
            .endings(cells[..boxes].iter().copied().collect())
            .collect();
        if ends.is_empty() {
            continue;
        }
        let winnable = explore(&maze, &ends, |maze, state| moves(maze, Way::Pull, state));
        let start = match seed % 3 {
            0 => maze.state(cells[1..=boxes].iter().copied().collect(), cells[0]),
            _ => winnable[winnable.len() as Id - 1].state(),
        };
        if start.boxes != ends[0].boxes {
            check(&Puzzle::new(maze, start, ends, meter).unwrap(), meter);
        }
    }
}

#[test]
fn no_rule_condemns_a_state_that_can_be_won_and_each_condemns_some() {
    let mut catches = [0; 4];
    for_puzzles(60, |puzzle, meter| {
        for way in Way::BOTH {
            let (states, winnable) = (all_states(puzzle, way), all_states(puzzle, way.reversed()));
            let (mut matching, mut sieges) = (Matching::new(puzzle.targets(way)), Sieges::new());
            for state in (0..states.len().min(1500) as Id).map(|id| states[id].state()) {
                let (boxes, reach) = (state.boxes, puzzle.maze.reach(state.boxes, state.player));
                let (pushes, bound) = (
                    distance(&winnable, &state),
                    matching.bound(boxes, meter).unwrap(),
                );
                assert!(pushes.is_none() || bound <= pushes, "{state:?}");
                let rules = [
                    bound.is_none(),
                    puzzle.is_frozen(way, boxes),
                    puzzle.is_walled_off(way, boxes, reach),
                    way == Way::Push && sieges.is_lost(puzzle, boxes, reach, boxes, meter).unwrap(),
                ];
                assert!(
                    pushes.is_none() || rules == [false; 4],
                    "{state:?} {rules:?}"
                );
                if let Some(first) = rules.iter().position(|&condemns| condemns) {
                    catches[first] += 1;
                }
            }
        }
    });
    assert!(!catches.contains(&0), "{catches:?}");
}

#[test]
fn some_shortest_solution_begins_with_an_urgent_box() {
    let mut narrowed = 0;
    for_puzzles(100, |puzzle, _| {
        let (maze, winnable) = (&puzzle.maze, all_states(puzzle, Way::Pull));
        for node in (0..winnable.len() as Id)
            .map(|id| &winnable[id])
            .filter(|node| node.boxes != winnable[0].boxes)
        {
            let urgent = urgent_boxes(
                puzzle,
                Way::Push,
                node.boxes,
                maze.reach(node.boxes, node.state().player),
            );
            let mut best = moves(maze, Way::Push, node.state());
            best.retain(|(_, next)| distance(&winnable, next) == Some(node.cost - 1));
            assert!(
                best.iter().any(|&(from, _)| urgent.has(from)),
                "{:?}",
                node.state()
            );
            narrowed += usize::from(best.iter().any(|&(from, _)| !urgent.has(from)));
        }
    });
    assert!(narrowed > 0);
}

#[test]
fn hauls_are_the_single_moves_of_one_box_and_count_their_regions() {
    for_puzzles(200, |puzzle, _| {
        let (maze, mut hauler) = (&puzzle.maze, Hauler::new(&puzzle.maze));
        let regions = |boxes| maze.parts(maze.floor - boxes, maze.floor).count();
        for way in Way::BOTH {
            let root = puzzle.roots(way)[0];
            let reach = maze.reach(root.boxes, root.player);
            hauler.topology.arrange(root.boxes);
            for from in (root.boxes & maze.around(reach)).cells() {
                let others: Bits<1> = root.boxes.without(from);
                let expected = explore(maze, &[root], |maze, state| {
                    moves(maze, way, state)
                        .into_iter()
                        .filter(|&(from, _)| !others.has(from))
                        .collect()
                });
                let stops = hauler.of_box(maze, way, (from, &reach), &[]);
                assert_eq!(stops.len(), expected.len());
                for stop in stops {
                    let (to, boxes) = (stop.cell.into(), others.with(stop.cell.into()));
                    let state = maze.state(boxes, maze.next(to, stop.side.into()));
                    assert_eq!(distance(&expected, &state), Some(stop.pushes));
                    assert_eq!(
                        regions(boxes) + 1,
                        regions(others) + usize::from(stop.split.regions)
                    );
                }
            }
        }
    });
}

#[test]
fn each_strategy_alone_gives_the_right_answer() {
    for_puzzles(90, |puzzle, meter| {
        let start = puzzle.roots(Way::Push)[0];
        let can_be_won = distance(&all_states(puzzle, Way::Pull), &start).is_some();
        let surveys = Way::BOTH.map(|way| Survey::new(puzzle, way, meter).unwrap());
        let attempt = Attempt {
            puzzle,
            surveys: &surveys,
            effort: 1 << 20,
            seed: 0,
        };
        for strategy in STRATEGIES {
            match attempt
                .run(strategy, &mut Tools::new(puzzle), meter)
                .unwrap()
                .unwrap()
            {
                Answer::Impossible => assert!(!can_be_won),
                Answer::Path(path) => {
                    assert!(can_be_won && path[0] == start);
                    assert!(puzzle.roots(Way::Pull).contains(&path[path.len() - 1]));
                    assert!(
                        pushes_along(&puzzle.maze, &path, meter).unwrap().len() >= path.len() - 1
                    );
                }
            }
        }
    });
}

/// Work that the meter misses makes a search overrun its time. Here the boxes cut the floor into
/// twenty thousand regions, and a flood for each, as an ending or as a corral, would be such work.
#[test]
fn a_huge_checkerboard_takes_few_floods_beyond_its_budget() {
    const SIDE: usize = 200;
    let board = Board::from_fn(SIDE, SIDE, |x, y| match (x, y) {
        _ if x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 => Tile::Wall,
        (1, 1) => Tile::Player,
        (2, 2) => Tile::Box,
        (100, 2) => Tile::Goal,
        _ if y > 4 && (x + y) % 2 == 0 => Tile::BoxOnGoal,
        _ => Tile::Floor,
    });
    let position = board.try_into().unwrap();
    let limits = Limits {
        nodes: Some(20_000),
        threads: 1,
        ..Limits::default()
    };
    on_large_stack(|| {
        let (layout, watch) = (Layout::new(&position), Watch::default());
        let budget = Budget::new(&Limits::default(), &watch);
        let puzzle = pose::<1024>(&layout, &mut budget.meter(usize::MAX));
        let puzzle = puzzle.unwrap().unwrap();
        let to_pose = FLOODS.take();
        let start = puzzle.roots(Way::Push)[0];
        let reach = puzzle.maze.reach(start.boxes, start.player);
        urgent_boxes(&puzzle, Way::Push, start.boxes, reach);
        let to_choose = FLOODS.take();
        let verdict = decide::<1024>(&layout, false, &limits, &watch);
        assert_eq!(verdict, Err(Halt::Nodes));
        let paid_for = watch.progress().nodes as usize * Meter::TICKS_PER_NODE as usize
            / puzzle.maze.flood_ticks;
        let floods = [to_pose, to_choose, FLOODS.take()];
        assert!(
            floods[0] < 10 && floods[1] < 100 && floods[2] <= paid_for,
            "{floods:?}"
        );
    });
}
