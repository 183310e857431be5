//! The seed choices that a player keeps under names, and the order in which seeds are laid out.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Denied, Player};
use crate::content::names::{self, named_enum};
use crate::content::{Named, PlantId};

pub const MAX_TRAY_NAME: usize = 12;

named_enum!(SeedOrder, "order" {
    Family = "family", Cost = "cost" | "price" | "sun", Recharge = "recharge", Level = "level", Name = "name",
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tray {
    pub name: String,
    pub plants: Vec<PlantId>,
}

/// Two fields in place of a list, so that the store's shelf can name each one's plants.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trays {
    first: Option<Tray>,
    second: Option<Tray>,
}

fn is_a_name(name: &str) -> bool {
    (1..=MAX_TRAY_NAME).contains(&name.chars().count()) && !name.contains(names::is_unsafe)
}

impl Trays {
    pub const COUNT: u8 = 2;

    /// With their numbers, from 1.
    pub fn slots(&self) -> [(u8, Option<&Tray>); Self::COUNT as usize] {
        [(1, self.first.as_ref()), (2, self.second.as_ref())]
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn slot_named(&self, name: &str) -> Option<u8> {
        let is_it = |tray: &Tray| tray.name.to_lowercase() == name.to_lowercase();
        self.slots().into_iter().find(|slot| slot.1.is_some_and(is_it)).map(|slot| slot.0)
    }

    pub fn find_slot(&self, number: u8) -> Option<&Tray> {
        self.slots().into_iter().find(|slot| slot.0 == number)?.1
    }

    /// By its name, or else by its number.
    pub fn find(&self, name: &str) -> Result<&Tray, Denied> {
        let number = self.slot_named(name).or_else(|| name.parse().ok());
        number.and_then(|number| self.find_slot(number)).ok_or_else(|| Denied::NoSuchTray(names::quote(name)))
    }

    /// Where a choice would be kept: in the slot asked for, or else over its namesake, or else in a free slot.
    pub fn slot_for(&self, name: &str, asked: Option<u8>) -> Result<u8, Denied> {
        let (namesake, free) = (self.slot_named(name), self.slots().into_iter().find(|it| it.1.is_none()));
        match asked.or(namesake).or(free.map(|it| it.0)) {
            _ if !is_a_name(name) => Err(Denied::BadTrayName),
            Some(slot) if namesake.is_some_and(|other| other != slot) => Err(Denied::TrayNameTaken),
            slot => slot.ok_or(Denied::TraysFull),
        }
    }

    /// Says which slot it took.
    pub fn keep(&mut self, tray: Tray, asked: Option<u8>) -> Result<u8, Denied> {
        let slot = self.slot_for(&tray.name, asked)?;
        *(if slot == 1 { &mut self.first } else { &mut self.second }) = Some(tray);
        Ok(slot)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.slots().iter().filter_map(|slot| slot.1).all(|tray| is_a_name(&tray.name))
    }
}

impl Player {
    /// By family, unless they have chosen another order.
    pub fn seed_order(&self) -> SeedOrder {
        self.seed_order.unwrap_or(SeedOrder::Family)
    }

    /// Plants in the player's order, at the player's own levels.
    pub fn sorted_seeds(&self, plants: impl Iterator<Item = PlantId>) -> Vec<PlantId> {
        let mut plants: Vec<PlantId> = plants.collect();
        self.sort_seeds(&mut plants, |plant| self.plants.level(plant).unwrap_or(1));
        plants
    }

    /// Puts plants in the player's order, by their figures at the levels that `level_of` gives. Ties keep theirs.
    pub fn sort_seeds(&self, plants: &mut [PlantId], level_of: impl Fn(PlantId) -> u8) {
        let stats = |plant: &PlantId| plant.def().at(level_of(*plant));
        match self.seed_order() {
            SeedOrder::Family => {}
            SeedOrder::Cost => plants.sort_by_key(|plant| stats(plant).cost),
            SeedOrder::Recharge => plants.sort_by_key(|plant| stats(plant).recharge),
            SeedOrder::Level => {
                plants.sort_by_key(|&plant| Reverse((self.plants.owns(plant), level_of(plant))))
            }
            SeedOrder::Name => plants.sort_by_key(|plant| plant.name()),
        }
    }
}
