//! How the weakest levels choose: by what catches the eye, with no search and nothing learned.

use fastrand::Rng;

use super::field::Field;
use super::shape::Shape;
use super::spot::Spot;

/// Moves whose appeal differs by less than this look alike.
const BLUR: i32 = 48;

/// The best-looking move to one who misses some lines. Diagonals are missed half as often again.
pub fn glance(field: &Field, overlooked: u32, random: &mut Rng) -> Option<Spot> {
    let (mover, turn) = (field.to_move(), random.u64(..));
    let seen = |spot: Spot, side| {
        let mut shapes = field.shapes(spot, side);
        // A line is missed along its whole length, so the roll depends on the line alone.
        for (line, (number, _)) in spot.lines().into_iter().enumerate() {
            let mut dice = Rng::with_seed(turn ^ (number * 8 + line * 2 + side as usize) as u64);
            if dice.u32(..100) < overlooked * [2, 2, 3, 3][line] / 2 {
                shapes[line] = shapes[line].min(Shape::Two);
            }
        }
        urge(shapes)
    };
    (field.lively().iter())
        .filter(|&spot| field.allows(spot, mover))
        .max_by_key(|&spot| {
            16 * seen(spot, mover) + 12 * seen(spot, mover.other()) + random.i32(0..BLUR)
        })
}

/// How much a point with these shapes catches the eye: each alone, and each pair that crosses.
pub fn urge(shapes: [Shape; 4]) -> i32 {
    let (mut alone, mut crossed, mut factors) = (0, 0, 0);
    for shape in shapes {
        let (worth, factor) = match shape {
            Shape::Dead | Shape::Foul | Shape::One => (0, 0),
            Shape::Two => (1, 1),
            Shape::OpenTwo => (2, 4),
            Shape::WideTwo => (3, 5),
            Shape::Three => (5, 5),
            Shape::OpenThree => (17, 11),
            Shape::WideThree => (22, 13),
            // A four that leads nowhere only uses up a threat.
            Shape::Four => (4, 12),
            Shape::OpenFour | Shape::Five => (140, 12),
        };
        alone += worth;
        crossed += factor * factors;
        factors += factor;
    }
    alone + crossed * 5 / 16
}
