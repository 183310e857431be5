//! Coins and gems, and everything else that a player can be given.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Denied, Player, Topic};
use crate::content::{Dice, PlantId};

pub(super) const MOST: u32 = 2_000_000_000;
/// What a new plant becomes once all are owned.
const PACKETS_FOR_A_PLANT: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Coins(u32),
    Gems(u32),
}

impl fmt::Display for Price {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Coins(coins) => Gain::Coins(coins).fmt(f),
            Self::Gems(gems) => Gain::Gems(gems).fmt(f),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wallet {
    coins: u32,
    gems: u32,
}

impl Wallet {
    pub fn coins(self) -> u32 {
        self.coins
    }

    pub fn gems(self) -> u32 {
        self.gems
    }

    /// The wallet after paying a price `count` times.
    pub fn after(self, price: Price, count: u32) -> Result<Self, Denied> {
        let (Price::Coins(each) | Price::Gems(each)) = price;
        let cost = u64::from(each) * u64::from(count);
        let left = |have: u32| u64::from(have).checked_sub(cost).map(|left| left as u32);
        Ok(match price {
            Price::Coins(_) => {
                Self { coins: left(self.coins).ok_or(Denied::Coins { cost, have: self.coins })?, ..self }
            }
            Price::Gems(_) => {
                Self { gems: left(self.gems).ok_or(Denied::Gems { cost, have: self.gems })?, ..self }
            }
        })
    }

    pub fn pay(&mut self, price: Price) -> Result<(), Denied> {
        self.after(price, 1).map(|after| *self = after)
    }

    pub(super) fn is_sound(self) -> bool {
        self.coins.max(self.gems) <= MOST
    }

    /// Refuses an amount that would not fit.
    pub fn has_room_for(self, amount: Price) -> Result<(), Denied> {
        let (have, more) = match amount {
            Price::Coins(coins) => (self.coins, coins),
            Price::Gems(gems) => (self.gems, gems),
        };
        if have.saturating_add(more) <= MOST { Ok(()) } else { Err(Denied::WalletFull) }
    }
}

/// Something that a player has been given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    Coins(u32),
    Gems(u32),
    Packets(PlantId, u32),
    Plant(PlantId),
    Boost(PlantId),
    Pots(usize),
    Compost(u8),
}

impl fmt::Display for Gain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let counted = |count: u64, what: &str| format!("{count} {what}{}", if count == 1 { "" } else { "s" });
        f.pad(&match *self {
            Self::Coins(coins) => counted(coins.into(), "coin"),
            Self::Gems(gems) => counted(gems.into(), "gem"),
            Self::Packets(plant, count) => counted(count.into(), &format!("{plant} packet")),
            Self::Plant(plant) => format!("a new plant, {plant}"),
            Self::Boost(plant) => format!("a stored boost for {plant}"),
            Self::Pots(count) => counted(count as u64, "greenhouse pot"),
            Self::Compost(count) => counted(count.into(), "plant food"),
        })
    }
}

impl Player {
    /// Takes a gain, as far as there is room for it, and gives it back for telling.
    pub fn gain(&mut self, gain: Gain) -> Gain {
        match gain {
            Gain::Coins(coins) => self.wallet.coins = self.wallet.coins.saturating_add(coins).min(MOST),
            Gain::Gems(gems) => self.wallet.gems = self.wallet.gems.saturating_add(gems).min(MOST),
            Gain::Packets(plant, count) => self.plants.add_packets(plant, count),
            Gain::Plant(plant) => {
                if self.plants.unlock(plant) {
                    self.news.add(Topic::Plant(plant));
                    self.offer_quests_for(plant);
                }
            }
            Gain::Boost(plant) => self.plants.store_boost(plant),
            Gain::Pots(count) => self.greenhouse.open_pots(count),
            Gain::Compost(count) => self.compost = (self.compost + count).min(crate::battle::MAX_COMPOST),
        }
        gain
    }

    pub(super) fn random_plant(&self, dice: &mut Dice, wanted: impl Fn(PlantId) -> bool) -> Option<PlantId> {
        dice.pick(&self.plants.owned().filter(|&plant| wanted(plant)).collect::<Vec<_>>())
    }

    /// Packets of a random owned plant.
    pub(super) fn random_packets(&self, count: u32, dice: &mut Dice) -> Option<Gain> {
        self.random_plant(dice, |_| true).filter(|_| count > 0).map(|plant| Gain::Packets(plant, count))
    }

    pub(super) fn random_new_plant(&self, dice: &mut Dice) -> Option<Gain> {
        let unowned: Vec<PlantId> = PlantId::collection().filter(|&plant| !self.plants.owns(plant)).collect();
        dice.pick(&unowned).map(Gain::Plant).or_else(|| self.random_packets(PACKETS_FOR_A_PLANT, dice))
    }
}
