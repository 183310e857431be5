//! A short cut through the zombies' tick, which is where most of a battle's time goes.
//!
//! Nearly every turn is a plain zombie taking one more step on its tile, or one more mouthful of a plant
//! that outlives it. Such turns are taken here in a tight loop. Any other is left untouched for `walking`,
//! which holds the whole of the rules and would give these turns the same result.

use std::ops::Range;

use super::{Battle, Doing, Tile, Zombie};
use crate::content::Time;

impl Battle {
    /// Takes the turns of these zombies in order, up to the first that is not routine, whose index it gives.
    #[inline(never)]
    pub(super) fn take_routine_turns(&mut self, turns: Range<usize>) -> Option<usize> {
        if self.lanes.has_allies() {
            return turns.min();
        }
        let (first, level) = (turns.start, &self.level);
        let halt = self.zombies[turns].iter_mut().position(|zombie| {
            let tile = level.index_of(zombie.tile()).and_then(|index| self.tiles.get_mut(index));
            !tile.is_some_and(|tile| zombie.take_routine_turn(tile, self.difficulty, self.now))
        });
        halt.map(|skipped| first + skipped)
    }
}

impl Zombie {
    /// Says whether the turn was routine. If it was not, nothing has changed.
    #[inline(always)]
    fn take_routine_turn(&mut self, tile: &mut Tile, difficulty: u8, now: Time) -> bool {
        if !self.plain || self.fate.is_some() || self.hypnotised || self.poison.is_some() || self.is_stopped()
        {
            return false;
        }
        let tempo = self.tempo();
        if let Some(prey) = tile.prey_mut() {
            let is_new_bite = self.busy_for == Time::ZERO;
            if is_new_bite || prey.armor > 0 || prey.health <= self.mouthful(tempo, difficulty).0 {
                return false;
            }
            prey.suffer(self.chew(tempo, difficulty), now);
        } else {
            let step = self.stride(tempo);
            if (self.x + step).tile() != self.x.tile() {
                return false;
            }
            self.advance(step, Doing::Walking);
        }
        self.chilled.count_down();
        true
    }
}
