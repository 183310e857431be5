//! The built-in player. It looks at a battle and gives the orders that a person could give. It uses `battle`, `content`
//! and `year`.
//!
//! It knows only what the screen shows, and judges each unit by its figures and rules. It has no list of names.
//! `role` sizes up a plant, `threat` the machines, and `lawn` the one against the other. The rest choose orders.

mod choice;
mod effect;
mod games;
mod garden;
mod ground;
mod horde;
mod lawn;
mod lookahead;
mod outlook;
mod parcels;
mod rehearsal;
mod role;
mod rolls;
mod skill;
mod threat;
mod trial;
pub mod year;

pub use choice::{choose_beside, choose_seeds};
pub use skill::{Habits, Skill};
#[cfg(feature = "internals")]
pub use trial::plants_by;
pub use trial::{Played, Trial};

use crate::battle::{Battle, Chair, Order};
use crate::content::{Side, Time};
use role::Roles;

/// Finding a swap takes this many times as long as any other order.
const SEARCH: i32 = 4;

/// What a player might do next, best first. `None` is to wait.
type Options = Vec<Option<Order>>;

#[derive(Clone, Debug)]
pub struct Bot {
    chair: Chair,
    /// It calls no wave, and digs nothing up.
    is_follower: bool,
    habits: Habits,
    roles: Roles,
    busy_until: Time,
    /// When it next looks ahead, having last found it best to wait.
    waits_until: Time,
    last: Option<Order>,
}

impl Bot {
    /// A player for one battle.
    pub fn new(chair: impl Into<Chair>, skill: Skill) -> Self {
        Self::with_habits(chair, skill.habits())
    }

    pub fn with_habits(chair: impl Into<Chair>, habits: Habits) -> Self {
        let (busy_until, waits_until) = (Time::ZERO, Time::ZERO);
        Self {
            chair: chair.into(),
            is_follower: false,
            habits,
            roles: Roles::default(),
            busy_until,
            waits_until,
            last: None,
        }
    }

    /// For playing beside a person, whose plants and pace are their own.
    pub fn following(self) -> Self {
        Self { is_follower: true, ..self }
    }

    /// An order that the battle will obey, if there is one worth giving now. It may be asked on every tick,
    /// and thinks only once in each of its pauses.
    pub fn next_order(&mut self, battle: &Battle) -> Option<Order> {
        if battle.now() < self.busy_until || battle.outcome().is_some() {
            return None;
        }
        self.last = self.think(battle);
        let pauses = if matches!(self.last, Some(Order::Swap(..))) { SEARCH } else { 1 };
        self.busy_until = battle.now() + self.habits.pause * pauses;
        self.last
    }

    fn think(&mut self, battle: &Battle) -> Option<Order> {
        // Gathering takes turns with the rest, so that a slow player still plants on a sunny lawn.
        let gather = Some(Order::CollectAllSun).filter(|&order| battle.check(self.chair, order).is_ok());
        if gather.is_some() && !matches!(self.last, Some(Order::CollectAllSun | Order::Pluck(_))) {
            return gather;
        }
        if battle.now() < self.waits_until {
            return gather;
        }
        let options = self.options(battle);
        let order = match options[..] {
            [_, _, ..] if self.habits.looks_ahead => lookahead::best(self, battle, &options),
            _ => options.first().copied().flatten(),
        };
        order.or(gather)
    }

    fn options(&mut self, battle: &Battle) -> Options {
        let mut view = battle.view_for(self.chair);
        view.ticking.retain(|_| self.habits.reads_counts);
        if view.level.choice().is_some() {
            view.cards.retain(|card| self.habits.plants_captures || !card.one_use);
        }
        let mut options = match self.chair.side() {
            Side::Machines => horde::options(&view, self.habits, &mut self.roles),
            Side::Plants if view.level.swaps.is_some() => {
                games::swaps(battle, &view, self.habits, &mut self.roles)
            }
            Side::Plants => games::packet(battle, &view)
                .map(|packet| vec![Some(packet)])
                .or_else(|| rolls::options(battle, &view, self.habits))
                .unwrap_or_else(|| garden::options(&view, self.habits, &mut self.roles)),
        };
        options.retain(|option| option.is_none_or(|order| battle.check(self.chair, order).is_ok()));
        options.retain(|it| !(self.is_follower && matches!(it, Some(Order::StartWaves | Order::Pluck(_)))));
        options
    }
}
