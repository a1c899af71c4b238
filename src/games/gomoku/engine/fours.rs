//! Wins by continuous fours.

use super::class::Class;
use super::search::Search;
use super::spot::Spot;
use super::tactics::Win;

impl Search<'_> {
    /// A win for the side to move by at most `length` fours and then a short win.
    ///
    /// Each four must share a line with the one before, which spares trying every order of
    /// unrelated fours. The main search finds the wins that this passes over.
    pub fn win_by_fours(&mut self, length: u32, previous: Option<Spot>) -> Option<Win> {
        let (mover, waiter) = (self.field.to_move(), self.field.to_move().other());
        let least = match self.field.is_restricted(waiter) {
            true => Class::Four,
            false => Class::FourAndMore,
        };
        let is_forced = self.field.has_at_least(waiter, Class::Five);
        let least = if is_forced { Class::Four } else { least };
        if length == 0 || !self.field.has_at_least(mover, least) {
            return None;
        }
        if let Some(five) = self.field.five(waiter) {
            let keeps_going =
                self.field.class(five, mover) >= Class::Four && self.field.can_block(five);
            return keeps_going.then(|| self.try_four(five, length)).flatten();
        }
        let fours = *self.field.fours(mover);
        for spot in fours.iter() {
            // A bare four leads nowhere, unless its block is forbidden.
            let promises = self.field.class(spot, mover) > Class::Four
                || self.field.is_restricted(waiter)
                    && self
                        .field
                        .block_of(spot, mover)
                        .is_some_and(|block| !self.field.allows(block, waiter));
            if promises
                && previous.is_none_or(|previous| previous.way_to(spot).is_some())
                && self.field.allows(spot, mover)
                && !self.budget.is_spent()
                && let Some(win) = self.try_four(spot, length)
            {
                return Some(win);
            }
        }
        None
    }

    fn try_four(&mut self, spot: Spot, length: u32) -> Option<Win> {
        let mover = self.field.to_move();
        self.play(spot);
        let plies = self.field.five(mover).and_then(|five| {
            if !self.field.can_block(five) {
                return Some(3);
            }
            self.play(five);
            let win = self
                .field
                .short_win()
                .or_else(|| self.win_by_fours(length - 1, Some(spot)));
            self.undo();
            win.map(|win| win.plies + 2)
        });
        self.undo();
        plies.map(|plies| Win { spot, plies })
    }
}
