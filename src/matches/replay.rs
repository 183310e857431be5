//! A game as its setup and its orders, from which the rules make it again.

use serde::{Deserialize, Serialize};

use crate::battle::{Battle, Chair, Order, Refusal, Setup};
use crate::content::Time;

/// Raised whenever the same pack, setup and orders would give another game. The golden hashes show when.
pub const RULES_VERSION: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logged {
    pub at: Time,
    #[serde(rename = "side")]
    pub chair: Chair,
    pub order: Order,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub rules: u32,
    /// With the seed.
    pub setup: Setup,
    /// Those that were obeyed, oldest first.
    pub orders: Vec<Logged>,
    /// How far the game got.
    pub until: Time,
}

impl Replay {
    pub(super) fn new(setup: Setup) -> Self {
        Self { rules: RULES_VERSION, setup, orders: Vec::new(), until: Time::ZERO }
    }

    /// Plays it again, showing the battle after every tick. An order that is refused shows that the rules differ.
    pub fn play(&self, mut watch: impl FnMut(&mut Battle)) -> Result<Battle, (Logged, Refusal)> {
        let (mut battle, mut orders) = (Battle::new(&self.setup), self.orders.iter().peekable());
        loop {
            let is_over = |battle: &Battle| battle.now() >= self.until || battle.outcome().is_some();
            while let Some(&logged) = orders.next_if(|logged| logged.at <= battle.now() || is_over(&battle)) {
                battle.apply(logged.chair, logged.order).map_err(|refusal| (logged, refusal))?;
            }
            if is_over(&battle) {
                return Ok(battle);
            }
            battle.tick();
            watch(&mut battle);
        }
    }
}
