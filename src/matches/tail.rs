//! How a game has gone on. A copy of the game that follows this comes to the same state, which is how a killed game
//! is made good and how every player at a table, on any server, sees the same lawn.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Logged, Match};
use crate::content::Time;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tail {
    pub orders: VecDeque<Logged>,
    pub until: Time,
}

impl Match {
    fn log(&self) -> &[Logged] {
        self.last_sitting().map_or(&[], |sitting| sitting.1)
    }

    /// In this sitting.
    pub fn orders_given(&self) -> usize {
        self.log().len()
    }

    pub fn tail_from(&self, order: usize) -> Tail {
        Tail { orders: self.log().iter().skip(order).copied().collect(), until: self.battle.now() }
    }

    /// Takes a tail's next order or tick, and says whether there was one. The tail has all that any plan or built-in
    /// player did. An order that is refused shows that the rules differ, and ends it.
    pub fn follow(&mut self, tail: &mut Tail) -> bool {
        let now = self.battle.now();
        if tail.until > now {
            self.plan = Default::default();
        }
        match tail.orders.front().copied() {
            Some(Logged { at, chair, order }) if at <= now => {
                tail.orders.pop_front();
                self.order(chair, order).inspect_err(|_| *tail = Tail::default()).is_ok()
            }
            _ if now < tail.until && self.battle.outcome().is_none() => {
                self.run_rules();
                true
            }
            _ => false,
        }
    }
}
