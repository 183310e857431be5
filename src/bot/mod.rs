//! The built-in player. It looks at a battle and gives the orders that a person could give.
//!
//! It knows only what the screen shows, and judges each plant and zombie by its data.

mod bowling;
mod choice;
mod forecast;
mod garden;
mod horde;
mod layout;
mod rescue;
mod role;
mod swaps;
mod vases;

pub use choice::choose_seeds;

use crate::battle::{Battle, Order, Side};
use crate::content::Time;

/// Between orders, as quick as a practised hand.
const REACTION: Time = Time(500);
/// Finding a swap takes a person longer.
const SEARCH: Time = Time::secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Plan {
    Give(Order),
    /// Spend nothing until what is wanted can be paid for.
    Save,
}

#[derive(Clone, Debug)]
pub struct Bot {
    side: Side,
    busy_until: Time,
    /// The rest of a group of zombies that it has begun to send.
    marching: Vec<Order>,
}

impl Bot {
    /// A player for one battle.
    pub fn new(side: Side) -> Self {
        Self { side, busy_until: Time::ZERO, marching: Vec::new() }
    }

    /// An order that the battle will obey, if there is one worth giving now. It may be asked on every tick,
    /// and thinks at most twice in a second of game time.
    pub fn next_order(&mut self, battle: &Battle) -> Option<Order> {
        if battle.now() < self.busy_until {
            return None;
        }
        let order = self.think(battle).filter(|&order| battle.check(self.side, order).is_ok());
        self.busy_until =
            battle.now() + if matches!(order, Some(Order::Swap(..))) { SEARCH } else { REACTION };
        order
    }

    fn think(&mut self, battle: &Battle) -> Option<Order> {
        match self.side {
            Side::Zombies => {
                if self.marching.is_empty() {
                    self.marching = horde::group(battle)?;
                }
                self.marching.pop()
            }
            Side::Plants if battle.level().swaps.is_some() => swaps::order(battle),
            Side::Plants => {
                pick_up(battle).or_else(|| bowling::order(battle)).or_else(|| garden::order(battle))
            }
        }
    }
}

fn pick_up(battle: &Battle) -> Option<Order> {
    let packets = battle.dropped().iter().map(|dropped| Order::CollectSeed(dropped.at));
    packets.chain([Order::CollectAllSun]).find(|&order| is_allowed(battle, order))
}

/// Whether the plants' side could give this order now.
fn is_allowed(battle: &Battle, order: Order) -> bool {
    battle.check(Side::Plants, order).is_ok()
}
