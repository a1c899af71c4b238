//! The search's two quickest proofs that a position is lost, told as the boxes that are to blame.

use super::bits::Bits;
use super::hauls::Hauler;
use super::layout::Layout;
use super::maze::Way;
use super::targets::Targets;
use crate::games::sokoban::rules::Square;

/// Boxes that can never reach a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deadlock {
    /// From these boxes' squares, no pushes lead to any goal.
    DeadSquare(Vec<Square>),
    /// These boxes are off the goals, and walls and other such boxes hold them for good.
    Frozen(Vec<Square>),
}

impl Deadlock {
    /// The boxes that are lost.
    pub fn boxes(&self) -> &[Square] {
        let (Self::DeadSquare(boxes) | Self::Frozen(boxes)) = self;
        boxes
    }
}

pub fn find<const N: usize>(layout: &Layout) -> Option<Deadlock> {
    let (maze, position) = (layout.maze::<N>(), layout.position);
    let goals = layout.cells(position.level().goals());
    let boxes = layout.cells(position.boxes());
    let targets = Targets::without_table(&maze, Way::Push, goals, &mut Hauler::new(&maze));
    let off_goals = |cells: Bits<N>| {
        let lost = cells - goals;
        let is_lost = |&square: &Square| lost.has(layout.cell(square));
        (!lost.is_empty()).then(|| position.boxes().filter(is_lost).collect())
    };
    let dead = off_goals(boxes - targets.live_cells()).map(Deadlock::DeadSquare);
    dead.or_else(|| off_goals(targets.frozen(&maze, Way::Push, boxes)).map(Deadlock::Frozen))
}
