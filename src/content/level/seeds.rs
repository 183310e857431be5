//! Where a level's plants come from.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::content::{FamilyId, Named, PlantId, Time};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seeds {
    Choice(Choice),
    Belt(Belt),
    /// These packets, at level 1, with no choice.
    Given(Vec<PlantId>),
    All,
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    pub slots: usize,
    /// Slots filled for the player, which cannot be changed.
    pub fixed: Vec<PlantId>,
    pub barred: Vec<PlantId>,
    /// Families in which choosing one plant bars the rest.
    pub one_of: Vec<FamilyId>,
    pub no_producers: bool,
    /// If given, the choice is from these plants at level 1, and not from those owned.
    pub pool: Vec<PlantId>,
}

impl Default for Choice {
    fn default() -> Self {
        Self { slots: 8, fixed: vec![], barred: vec![], one_of: vec![], no_producers: false, pool: vec![] }
    }
}

impl Choice {
    /// The same with at most so many slots, though one is always free.
    pub fn within(&self, slots: usize) -> Self {
        Self { slots: self.slots.min(slots.max(self.fixed.len() + 1)), ..self.clone() }
    }

    /// Whether a plant is kept out, whatever else is chosen.
    pub fn bars(&self, plant: PlantId) -> bool {
        self.barred.contains(&plant) || (self.no_producers && plant.def().makes_sun())
    }

    /// The other plant, of those chosen, that has taken its family's one place.
    pub fn rival(&self, plant: PlantId, chosen: &[PlantId]) -> Option<PlantId> {
        let kin = chosen.iter().copied().find(|&other| other != plant && other.family() == plant.family());
        kin.filter(|_| self.one_of.contains(&plant.family()))
    }
}

impl super::Level {
    /// The plants that its card names.
    pub fn advised(&self) -> Vec<PlantId> {
        let mut plants: Vec<PlantId> = PlantId::collection().collect();
        // So that a Witch Hazel is not also a Hazel.
        plants.sort_by_key(|plant| Reverse(plant.name().len()));
        let mut rest = self.about.clone();
        plants.retain(|plant| {
            let is_named = rest.contains(plant.name());
            rest = rest.replace(plant.name(), "");
            is_named
        });
        plants
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Belt {
    /// A plant named twice comes twice as often.
    pub pool: Vec<PlantId>,
    pub every: Time,
}

impl Default for Belt {
    fn default() -> Self {
        Self { pool: Vec::new(), every: Time::secs(12) }
    }
}
