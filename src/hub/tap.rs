//! One player's hold on a table.

use std::time::Duration;

use super::{Company, Table};
use crate::matches::{Match, TICK, Tail};
use crate::player::Now;

pub struct Tap {
    pub table: Table,
    /// As they were at the last pull.
    pub company: Company,
    pub is_closed: bool,
    /// What its game has yet to follow.
    pub tail: Tail,
    since_tick: Duration,
}

impl Table {
    /// A copy of the game as it is now, and the means to keep it so.
    pub fn tap(&self, now: Now) -> (Match, Tap) {
        let mut state = self.state();
        state.catch_up(now);
        let (company, tail) = (state.company.clone(), Tail::default());
        state.game.take_events();
        (
            state.game.clone(),
            Tap { table: self.clone(), company, is_closed: false, tail, since_tick: Duration::ZERO },
        )
    }
}

impl Tap {
    /// Fetches what has happened since a copy of the game was left, and gives the company as it was before.
    pub fn pull(&mut self, game: &Match, now: Now) -> Company {
        let mut state = self.table.state();
        state.catch_up(now);
        self.since_tick = (now - state.ticked_at).to_std().unwrap_or_default();
        (self.tail, self.is_closed) = (state.game.tail_from(game.orders_given()), state.is_closed);
        std::mem::replace(&mut self.company, state.company.clone())
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.since_tick.div_duration_f32(TICK).min(1.0)
    }
}
