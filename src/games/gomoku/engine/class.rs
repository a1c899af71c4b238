//! What a stone would make on its four lines together.

use std::sync::OnceLock;

use super::shape::{MIXES, Mix, Shape};

/// The strongest thing that a move makes, from weak to strong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// Too little to be worth a search.
    #[default]
    Idle,
    /// An overline or two fours, where those are forbidden.
    Foul,
    /// At least an open two, or two closed ones.
    Quiet,
    OpenThree,
    DoubleThree,
    Four,
    /// A four, and something on another line that more fours could use.
    FourAndMore,
    FourAndThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

/// The number of classes.
pub const CLASSES: usize = Class::Five as usize + 1;

/// The class of every mix.
pub struct Classes([Class; MIXES]);

impl Classes {
    /// The table for a side that has forbidden points, or for one that has none.
    pub fn of(restricted: bool) -> &'static Classes {
        static TABLES: [OnceLock<Classes>; 2] = [const { OnceLock::new() }; 2];
        TABLES[usize::from(restricted)].get_or_init(|| {
            const SHAPES: usize = Shape::ALL.len();
            let mut classes = [Class::Idle; MIXES];
            for index in 0..SHAPES.pow(4) {
                let shapes = [3, 2, 1, 0].map(|n| Shape::ALL[index / SHAPES.pow(n) % SHAPES]);
                if shapes.is_sorted() && (restricted || !shapes.contains(&Shape::Foul)) {
                    classes[Mix::new(shapes).index()] = combine(shapes, restricted);
                }
            }
            Classes(classes)
        })
    }

    pub fn get(&self, mix: Mix) -> Class {
        self.0[mix.index()]
    }
}

/// The class of four shapes, which are in ascending order.
fn combine(shapes: [Shape; 4], restricted: bool) -> Class {
    use Shape::*;
    let [.., second, best] = shapes;
    let is_foul = restricted && best != Five && (second >= Four || shapes.contains(&Foul));
    match (best, second) {
        _ if is_foul => Class::Foul,
        (Five, _) => Class::Five,
        (OpenFour, _) | (Four, Four) => Class::OpenFour,
        (Four, OpenThree | WideThree) => Class::FourAndThree,
        (Four, OpenTwo | WideTwo | Three) => Class::FourAndMore,
        (Four, _) => Class::Four,
        (_, OpenThree | WideThree) if !restricted => Class::DoubleThree,
        (OpenThree | WideThree, _) => Class::OpenThree,
        (OpenTwo | WideTwo | Three, _) | (Two, Two) => Class::Quiet,
        _ => Class::Idle,
    }
}
