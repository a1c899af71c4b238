//! Where one box can be pushed while the others stay, and the shortest way there.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use super::{Direction, Position, Square, Step, Walks};

/// The box's square, and the direction of the push that brought it there.
type Pushed = (Square, Direction);

/// The routes of one box.
pub struct BoxRoutes {
    position: Position,
    origin: Square,
    /// The order in which a depth-first search found each free square, from 1.
    order: Vec<u32>,
    /// The biconnected component of the edge by which it found each.
    block: Vec<Square>,
    reachable: Vec<bool>,
}

impl BoxRoutes {
    /// Finds where the box on `origin` can go, in time proportional to the level's area.
    pub fn new(position: &Position, origin: Square) -> Self {
        let squares = position.board().tiles().len();
        let mut routes = Self {
            position: position.clone(),
            origin,
            order: vec![0; squares],
            block: vec![0; squares],
            reachable: vec![false; squares],
        };
        routes.find_blocks();
        let mut seen = vec![[false; 4]; squares];
        let mut pending: Vec<Pushed> = routes.first_pushes().map(|(_, pushed)| pushed).collect();
        while let Some((square, direction)) = pending.pop() {
            if seen[square][direction as usize] {
                continue;
            }
            routes.reachable[square] = true;
            // An arrival from any of these sides would lead to the same pushes.
            for next in routes.sides_in_reach((square, direction)) {
                seen[square][next as usize] = true;
                let ahead = routes.next(square, next);
                if routes.is_free(ahead) && !seen[ahead][next as usize] {
                    pending.push((ahead, next));
                }
            }
        }
        routes.reachable[origin] = false;
        routes
    }

    /// Where the box stands.
    pub fn origin(&self) -> Square {
        self.origin
    }

    /// Whether the box can be pushed to another square.
    pub fn reaches(&self, square: Square) -> bool {
        self.reachable[square]
    }

    /// The way to get the box to a square in the fewest moves, and among those the fewest pushes.
    pub fn to(&self, target: Square) -> Option<Vec<Step>> {
        if !self.reaches(target) {
            return None;
        }
        let mut walks = Walks::unsearched(self.position.level());
        let mut came_from: HashMap<Pushed, Option<Pushed>> = HashMap::new();
        // A*: the queue is in the order of the least that a whole route through each push can take.
        let queued = |moves: u32, pushes: u32, pushed, previous| {
            let (more_moves, more_pushes) = self.least_left(pushed, target);
            Reverse((
                (moves + more_moves, pushes + more_pushes),
                moves,
                pushes,
                pushed,
                previous,
            ))
        };
        let first = |(moves, pushed)| queued(moves, 1, pushed, None);
        let mut queue: BinaryHeap<_> = self.first_pushes().map(first).collect();
        while let Some(Reverse((_, moves, pushes, pushed, previous))) = queue.pop() {
            let Entry::Vacant(unseen) = came_from.entry(pushed) else {
                continue;
            };
            unseen.insert(previous);
            let (square, last) = pushed;
            if square == target {
                let mut route: Vec<_> =
                    std::iter::successors(Some(pushed), |at| came_from[at]).collect();
                route.reverse();
                return self.steps_along(&route, &mut walks);
            }
            let onward: Vec<Direction> = self.next_pushes(pushed).collect();
            let sides: Vec<Square> = onward
                .iter()
                .map(|&next| self.behind(square, next))
                .collect();
            self.walk_round(&mut walks, self.behind(square, last), square, &sides);
            for (next, side) in onward.into_iter().zip(sides) {
                let moves = moves + walks.distance(side)? + 1;
                queue.push(queued(
                    moves,
                    pushes + 1,
                    (self.next(square, next), next),
                    Some(pushed),
                ));
            }
        }
        None
    }

    /// The moves and pushes still needed on an empty board, where turning the box takes two steps.
    fn least_left(&self, (square, last): Pushed, target: Square) -> (u32, u32) {
        let [from, to] = [square, target].map(|square| self.position.board().place(square));
        let (dx, dy) = (
            to.0 as isize - from.0 as isize,
            to.1 as isize - from.1 as isize,
        );
        let pushes = (dx.abs() + dy.abs()) as u32;
        let must_turn = pushes > 0 && (dx.signum(), dy.signum()) != last.offset();
        (pushes + 2 * u32::from(must_turn), pushes)
    }

    fn steps_along(&self, route: &[Pushed], walks: &mut Walks) -> Option<Vec<Step>> {
        let (mut player, mut steps) = (self.position.player(), Vec::new());
        for &(arrival, direction) in route {
            let square = self.behind(arrival, direction);
            let side = self.behind(square, direction);
            self.walk_round(walks, player, square, &[side]);
            steps.extend(walks.to(side)?);
            steps.push(Step {
                direction,
                push: true,
            });
            player = square;
        }
        Some(steps)
    }

    /// Searches from the player only until all these sides of the box are found.
    fn walk_round(&self, walks: &mut Walks, player: Square, square: Square, sides: &[Square]) {
        let mut missing = sides.len();
        walks.search(
            player,
            |next| next != square && self.is_free(next),
            |reached| {
                missing -= usize::from(sides.contains(&reached));
                missing == 0
            },
        );
    }

    /// The pushes that can start a route, each with its moves.
    fn first_pushes(&self) -> impl Iterator<Item = (u32, Pushed)> {
        let walks = Walks::new(&self.position);
        Direction::ALL.into_iter().filter_map(move |direction| {
            let walk = walks.distance(self.behind(self.origin, direction))?;
            let arrival = self.next(self.origin, direction);
            self.is_free(arrival)
                .then_some((walk + 1, (arrival, direction)))
        })
    }

    fn next_pushes(&self, pushed: Pushed) -> impl Iterator<Item = Direction> {
        (self.sides_in_reach(pushed)).filter(move |&next| self.is_free(self.next(pushed.0, next)))
    }

    /// The directions for which the player can get behind the box: exactly those where the edges to
    /// that side and to the player's are in one block.
    fn sides_in_reach(&self, (square, last): Pushed) -> impl Iterator<Item = Direction> {
        let block_towards = move |side: Square| {
            let later = if self.order[side] > self.order[square] {
                side
            } else {
                square
            };
            self.block[later]
        };
        let own_block = block_towards(self.behind(square, last));
        Direction::ALL.into_iter().filter(move |&direction| {
            let side = self.behind(square, direction);
            self.is_free(side) && block_towards(side) == own_block
        })
    }

    /// Hopcroft and Tarjan's search, without recursion because a level may be one long corridor.
    fn find_blocks(&mut self) {
        let mut lowest = vec![u32::MAX; self.order.len()];
        let mut found = Vec::new();
        let mut path = vec![(self.origin, Direction::ALL.into_iter())];
        self.order[self.origin] = 1;
        while let Some((square, untried)) = path.last_mut() {
            let square = *square;
            match untried.next().map(|direction| self.next(square, direction)) {
                Some(next) if !self.is_free(next) => {}
                Some(next) if self.order[next] == 0 => {
                    found.push((square, next));
                    self.order[next] = found.len() as u32 + 1;
                    path.push((next, Direction::ALL.into_iter()));
                }
                Some(next) => lowest[square] = lowest[square].min(self.order[next]),
                None => {
                    path.pop();
                    if let Some(&(parent, _)) = path.last() {
                        lowest[parent] = lowest[parent].min(lowest[square]);
                    }
                }
            }
        }
        for (parent, child) in found {
            let bypasses_parent = lowest[child] < self.order[parent];
            self.block[child] = if bypasses_parent {
                self.block[parent]
            } else {
                child
            };
        }
    }

    fn is_free(&self, square: Square) -> bool {
        square == self.origin || self.position.is_free(square)
    }

    fn next(&self, square: Square, direction: Direction) -> Square {
        self.position.level().next(square, direction)
    }

    fn behind(&self, square: Square, direction: Direction) -> Square {
        self.next(square, direction.opposite())
    }
}
