//! The greenhouse: twenty pots that grow by the system clock.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::{Denied, Gain, Now, Player, Price};
use crate::content::{Dice, PlantId, Pos};

pub const POT_COLUMNS: i32 = 5;
pub const POT_ROWS: i32 = 4;
const POTS: usize = (POT_COLUMNS * POT_ROWS) as usize;
const MARIGOLD_COINS: u32 = 500;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sown {
    /// A marigold if none.
    plant: Option<PlantId>,
    ready_at: DateTime<Utc>,
}

/// A pot as it is now. A `plant` of `None` is a marigold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pot {
    Locked,
    Empty,
    Growing { plant: Option<PlantId>, left: TimeDelta, whole: TimeDelta },
    Ready { plant: Option<PlantId> },
}

impl Pot {
    /// A gem for each hour left, rounded up.
    pub fn price_to_finish(self) -> Option<Price> {
        let Self::Growing { left, .. } = self else { return None };
        Some(Price::Gems((left.num_milliseconds().max(1) as u64).div_ceil(3_600_000) as u32))
    }
}

fn growing_time(plant: Option<PlantId>) -> TimeDelta {
    TimeDelta::hours(if plant.is_some() { 8 } else { 2 })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Greenhouse {
    /// The open pots, row by row.
    pots: Vec<Option<Sown>>,
    /// The time at the last look.
    seen: DateTime<Utc>,
}

impl Default for Greenhouse {
    fn default() -> Self {
        Self { pots: vec![None; POT_COLUMNS as usize], seen: DateTime::UNIX_EPOCH }
    }
}

impl Greenhouse {
    pub fn open(&self) -> usize {
        self.pots.len()
    }

    pub fn locked_pots(&self) -> usize {
        POTS.saturating_sub(self.pots.len())
    }

    /// Every pot, row by row.
    pub fn pots(&self) -> impl Iterator<Item = (Pos, Pot)> {
        Pos::grid(POT_COLUMNS, POT_ROWS).enumerate().map(|(index, at)| (at, self.pot(index)))
    }

    fn pot(&self, index: usize) -> Pot {
        match self.pots.get(index) {
            None => Pot::Locked,
            Some(None) => Pot::Empty,
            Some(&Some(Sown { plant, ready_at })) if ready_at <= self.seen => Pot::Ready { plant },
            Some(&Some(Sown { plant, ready_at })) => {
                let whole = growing_time(plant);
                Pot::Growing { plant, left: (ready_at - self.seen).min(whole), whole }
            }
        }
    }

    fn find(&self, at: Pos) -> Result<(usize, Pot), Denied> {
        match self.pots().enumerate().find(|(_, (place, _))| *place == at) {
            None => Err(Denied::NoSuchPot(at)),
            Some((_, (_, Pot::Locked))) => Err(Denied::PotLocked(at)),
            Some((index, (_, pot))) => Ok((index, pot)),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        (POT_COLUMNS as usize..=POTS).contains(&self.pots.len())
    }

    pub(super) fn open_pots(&mut self, count: usize) {
        self.pots.resize(self.pots.len() + count.min(self.locked_pots()), None);
    }

    /// A clock that went back takes the pots with it, so that no growth is undone.
    pub(super) fn see_time(&mut self, now: Now) {
        let back = (self.seen - now.to_utc()).max(TimeDelta::zero());
        for sown in self.pots.iter_mut().flatten() {
            sown.ready_at = sown.ready_at.checked_sub_signed(back).unwrap_or(sown.ready_at);
        }
        self.seen = now.to_utc();
    }
}

impl Player {
    /// Gives what was sown; `None` is a marigold.
    pub fn sow(&mut self, at: Pos, dice: &mut Dice) -> Result<Option<PlantId>, Denied> {
        let (index, Pot::Empty) = self.greenhouse.find(at)? else { return Err(Denied::PotTaken(at)) };
        let plant = if dice.percent(50) {
            self.random_plant(dice, |plant| plant.def().compost.is_some())
        } else {
            None
        };
        self.greenhouse.pots[index] =
            Some(Sown { plant, ready_at: self.greenhouse.seen + growing_time(plant) });
        Ok(plant)
    }

    /// Gives nothing if the plant already has a stored boost.
    pub fn harvest(&mut self, at: Pos) -> Result<Option<Gain>, Denied> {
        let (index, plant) = match self.greenhouse.find(at)? {
            (index, Pot::Ready { plant }) => (index, plant),
            (_, Pot::Empty) => return Err(Denied::PotEmpty(at)),
            _ => return Err(Denied::PotNotReady(at)),
        };
        self.greenhouse.pots[index] = None;
        let is_new = plant.is_none_or(|plant| !self.plants.boosts().contains(&plant));
        Ok(is_new.then(|| self.gain(plant.map_or(Gain::Coins(MARIGOLD_COINS), Gain::Boost))))
    }

    /// Finishes a pot's growth, and gives what that cost.
    pub fn hurry(&mut self, at: Pos) -> Result<Price, Denied> {
        let (index, pot) = self.greenhouse.find(at)?;
        let price = pot.price_to_finish().ok_or(if pot == Pot::Empty {
            Denied::PotEmpty(at)
        } else {
            Denied::PotReady(at)
        })?;
        self.wallet.pay(price)?;
        let Greenhouse { pots, seen } = &mut self.greenhouse;
        pots[index].iter_mut().for_each(|sown| sown.ready_at = *seen);
        Ok(price)
    }
}
