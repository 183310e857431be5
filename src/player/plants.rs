//! The plants that a player owns: their levels, packets, stored boosts and favourites.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Denied, Gain, Player, Price};
use crate::content::{Class, MAX_PLANT_LEVEL, PlantId};

pub const PLANT_PRICE: Price = Price::Coins(2000);

/// The packets and coins that take a plant up from a level, unless that is the highest.
pub fn upgrade_price(level: u8) -> Option<(u32, Price)> {
    let (packets, coins) = *[(10, 500), (25, 1500), (50, 4000)].get(usize::from(level).checked_sub(1)?)?;
    Some((packets, Price::Coins(coins)))
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plants {
    levels: BTreeMap<PlantId, u8>,
    packets: BTreeMap<PlantId, u32>,
    boosts: BTreeSet<PlantId>,
    favourites: BTreeSet<PlantId>,
}

impl Default for Plants {
    fn default() -> Self {
        let levels =
            PlantId::collection().filter(|plant| plant.def().starter).map(|plant| (plant, 1)).collect();
        Self { levels, packets: BTreeMap::new(), boosts: BTreeSet::new(), favourites: BTreeSet::new() }
    }
}

impl Plants {
    pub fn levels(&self) -> &BTreeMap<PlantId, u8> {
        &self.levels
    }

    pub fn owned(&self) -> impl Iterator<Item = PlantId> {
        self.levels.keys().copied()
    }

    pub fn owns(&self, plant: PlantId) -> bool {
        self.levels.contains_key(&plant)
    }

    /// Its level, or why it has none.
    pub fn level(&self, plant: PlantId) -> Result<u8, Denied> {
        self.levels.get(&plant).copied().ok_or(Denied::NotOwned(plant))
    }

    pub fn packets(&self, plant: PlantId) -> u32 {
        self.packets.get(&plant).copied().unwrap_or(0)
    }

    pub fn boosts(&self) -> &BTreeSet<PlantId> {
        &self.boosts
    }

    /// Says whether there was one.
    pub fn use_boost(&mut self, plant: PlantId) -> bool {
        self.boosts.remove(&plant)
    }

    pub fn is_favourite(&self, plant: PlantId) -> bool {
        self.favourites.contains(&plant)
    }

    /// Says whether it is now a favourite.
    pub fn toggle_favourite(&mut self, plant: PlantId) -> bool {
        !self.favourites.remove(&plant) && self.favourites.insert(plant)
    }

    /// Says whether it is new.
    pub(super) fn unlock(&mut self, plant: PlantId) -> bool {
        !self.owns(plant) && self.levels.insert(plant, 1).is_none()
    }

    pub(super) fn add_packets(&mut self, plant: PlantId, count: u32) {
        self.packets.insert(plant, self.packets(plant).saturating_add(count));
    }

    pub(super) fn store_boost(&mut self, plant: PlantId) {
        self.boosts.insert(plant);
    }

    pub(super) fn is_sound(&self) -> bool {
        !self.levels.is_empty() && self.levels.values().all(|level| (1..=MAX_PLANT_LEVEL).contains(level))
    }
}

impl Player {
    pub fn check_purchase(&self, plant: PlantId) -> Result<(), Denied> {
        if plant.def().class != Class::Common {
            Err(Denied::NotCollectable(plant))
        } else if self.plants.owns(plant) {
            Err(Denied::AlreadyOwned(plant))
        } else {
            self.wallet.after(PLANT_PRICE, 1).map(drop)
        }
    }

    pub fn purchase(&mut self, plant: PlantId) -> Result<(), Denied> {
        self.check_purchase(plant)?;
        self.wallet.pay(PLANT_PRICE)?;
        self.gain(Gain::Plant(plant));
        Ok(())
    }

    /// The packets and coins that the next level takes, if the player has them.
    pub fn check_upgrade(&self, plant: PlantId) -> Result<(u32, Price), Denied> {
        let (needed, price) = upgrade_price(self.plants.level(plant)?).ok_or(Denied::TopLevel(plant))?;
        self.wallet.after(price, 1)?;
        match self.plants.packets(plant) {
            have if have < needed => Err(Denied::Packets { plant, needed, have }),
            _ => Ok((needed, price)),
        }
    }

    /// Gives the new level.
    pub fn upgrade(&mut self, plant: PlantId) -> Result<u8, Denied> {
        let ((packets, price), level) = (self.check_upgrade(plant)?, self.plants.level(plant)? + 1);
        self.wallet.pay(price)?;
        self.plants.packets.insert(plant, self.plants.packets(plant) - packets);
        self.plants.levels.insert(plant, level);
        Ok(level)
    }
}
