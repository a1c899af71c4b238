//! What a stone would make on one line, looked up from the points around it.

use std::sync::OnceLock;

use super::spot::Way;
use crate::games::gomoku::rules::{Rule, Stone};

/// What a stone on an empty point would make on one line through it.
///
/// Each is defined by what one more stone could turn it into, so gaps need no special cases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No five fits here.
    #[default]
    Dead,
    /// An overline, or two fours on one line, for a side that may make neither.
    Foul,
    One,
    Two,
    OpenTwo,
    /// An open two with at least three ways to an open three.
    WideTwo,
    Three,
    OpenThree,
    /// An open three with two ways to an open four.
    WideThree,
    Four,
    /// Two ways to five.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Shape; 12] = {
        use Shape::*;
        [
            Dead, Foul, One, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
            Five,
        ]
    };

    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::OpenThree | Shape::WideThree)
    }
}

/// Four shapes in one number, with a digit that counts each kind that classes tell apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mix(u16);

/// The number of mixes, rounded up to a power of two.
pub const MIXES: usize = 1 << 15;

impl Mix {
    pub fn new(shapes: [Shape; 4]) -> Mix {
        Mix(shapes.map(Mix::digit).iter().sum())
    }

    /// A foul on one line counts as two fours.
    fn digit(shape: Shape) -> u16 {
        const DIGITS: [u16; Shape::ALL.len()] = [0, 250, 0, 1, 5, 5, 5, 25, 25, 125, 1125, 5625];
        DIGITS[shape as usize]
    }

    /// Whether it is worth a search: at least an open two, or two closed ones.
    pub fn is_lively(self) -> bool {
        self.0 >= 2 * Mix::digit(Shape::Two)
    }

    /// Whether it holds two open threes, a four or more.
    pub fn is_sharp(self) -> bool {
        self.0 >= 2 * Mix::digit(Shape::OpenThree)
    }

    pub fn after(self, step: Step) -> Mix {
        Mix(self.0.wrapping_add(step.gain))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % MIXES
    }
}

/// A side under a rule. Both sides have the same role, except in renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Role(Rule, Stone);

impl Role {
    pub const ALL: [Role; 4] = [
        Role(Rule::Freestyle, Stone::White),
        Role(Rule::ExactlyFive, Stone::White),
        Role(Rule::Renju, Stone::White),
        Role(Rule::Renju, Stone::Black),
    ];

    pub fn new(rule: Rule, side: Stone) -> Role {
        Role::ALL[Role(rule, side).index()]
    }

    pub fn index(self) -> usize {
        self.0 as usize + usize::from(self.is_restricted())
    }

    pub fn is_restricted(self) -> bool {
        self.0.restricts(self.1)
    }

    /// How far along a line a stone matters. The fifth point only tells a five from an overline.
    pub fn reach(self) -> i8 {
        if self.0.overline_wins(self.1) { 4 } else { 5 }
    }
}

/// A line around a point as one side sees it: two arms.
///
/// An arm has a bit for each point up to the first stone of the opponent's or the edge, nearest
/// first and set for one's own stone, and then a set bit that marks its end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(u16);

/// The number of keys, rounded up to a power of two.
pub const KEYS: usize = 4096;

impl Key {
    /// An odd factor keeps the tables' rows for common keys out of each other's cache lines.
    const ARMS: u16 = 63;

    fn new([back, forth]: [u16; 2]) -> Key {
        Key((back - 1) * Key::ARMS + forth - 1)
    }

    /// An empty line, with so many points before and after the middle one.
    pub fn empty(lengths: [usize; 2]) -> Key {
        Key::new(lengths.map(|length| 1 << length))
    }

    /// Every key that a role can meet.
    pub fn all(role: Role) -> impl DoubleEndedIterator<Item = Key> {
        let arms = 1..2 << role.reach();
        (arms.clone()).flat_map(move |back| arms.clone().map(move |forth| Key::new([back, forth])))
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % KEYS
    }

    pub fn arms(self) -> [u16; 2] {
        [self.0 / Key::ARMS + 1, self.0 % Key::ARMS + 1]
    }

    /// Whether the side has a stone in view.
    pub fn has_stones(self) -> bool {
        !self.arms().iter().all(|arm| arm.is_power_of_two())
    }

    /// The line with one more stone so many steps away, the side's own or not.
    pub fn with(self, steps: i8, is_own: bool) -> Key {
        let mut arms = self.arms();
        let (arm, bit) = (&mut arms[usize::from(steps > 0)], 1 << steps.abs() >> 1);
        if steps != 0 && *arm >= 2 * bit {
            *arm = bit | if is_own { *arm } else { *arm % bit };
        }
        Key::new(arms)
    }
}

/// What one more stone makes of a line.
#[derive(Clone, Copy, Default)]
pub struct Step {
    pub key: Key,
    /// What that adds to a [`Mix`].
    gain: u16,
}

/// For each key, the steps by a stone from five points forth to five back.
pub struct Steps(Box<[[Step; 11]; KEYS]>);

impl Steps {
    /// What a stone makes of the line of a point that lies this way from it.
    pub fn get(&self, key: Key, way: Way) -> Step {
        self.0[key.index()][(way.steps() + 5) as usize]
    }
}

/// What is known of every key, for one role.
pub struct Lines {
    shapes: [Shape; KEYS],
    /// By the opponent's stones, and by one's own.
    pub steps: [Steps; 2],
}

impl Lines {
    pub fn of(role: Role) -> &'static Lines {
        static TABLES: [OnceLock<Lines>; 4] = [const { OnceLock::new() }; 4];
        TABLES[role.index()].get_or_init(|| {
            let mut shapes = [Shape::Dead; KEYS];
            // One more stone makes a larger key, so going down finds each successor ready.
            for key in Key::all(role).rev() {
                shapes[key.index()] = classify(key, &shapes, role);
            }
            let digit = |key: Key| Mix::digit(shapes[key.index()]);
            let steps = [false, true].map(|is_own| {
                let mut steps = vec![[Step::default(); 11]; KEYS];
                for old in Key::all(role) {
                    steps[old.index()] = std::array::from_fn(|place| {
                        let key = old.with(5 - place as i8, is_own);
                        let gain = digit(key).wrapping_sub(digit(old));
                        Step { key, gain }
                    });
                }
                Steps(steps.try_into().ok().expect("steps for each key"))
            });
            Lines { shapes, steps }
        })
    }

    pub fn shape(&self, key: Key) -> Shape {
        self.shapes[key.index()]
    }
}

fn classify(key: Key, shapes: &[Shape], role: Role) -> Shape {
    let [back, forth] = key.arms().map(|arm| arm.trailing_ones().min(arm.ilog2()));
    let row = back + 1 + forth;
    match row {
        ..5 => {}
        5 => return Shape::Five,
        _ if role.0.overline_wins(role.1) => return Shape::Five,
        _ if role.is_restricted() => return Shape::Foul,
        _ => return Shape::Dead,
    }
    let mut successors = [0; Shape::ALL.len()];
    let nexts = (-4..=4).map(|steps| key.with(steps, true));
    for next in nexts.filter(|&next| next != key) {
        successors[shapes[next.index()] as usize] += 1;
    }
    let ways = |shape: Shape| successors[shape as usize];
    let ways_to_open_three = ways(Shape::OpenThree) + ways(Shape::WideThree);
    match (ways(Shape::Five), ways(Shape::OpenFour)) {
        (2.., _) if row < 4 && role.is_restricted() => Shape::Foul,
        (2.., _) => Shape::OpenFour,
        (1, _) => Shape::Four,
        (_, 2..) => Shape::WideThree,
        (_, 1) => Shape::OpenThree,
        _ if ways(Shape::Four) > 0 => Shape::Three,
        _ if ways_to_open_three >= 3 => Shape::WideTwo,
        _ if ways_to_open_three > 0 => Shape::OpenTwo,
        _ if ways(Shape::Three) > 0 => Shape::Two,
        _ if ways(Shape::Two) + ways(Shape::OpenTwo) + ways(Shape::WideTwo) > 0 => Shape::One,
        _ => Shape::Dead,
    }
}
