//! All that decides how a battle starts.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Plot;
use crate::content::{Level, NORMAL_DIFFICULTY, PlantId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub level: Arc<Level>,
    pub seed: u64,
    /// Seeds the waves alone, so that many players can meet the same machines.
    pub wave_seed: Option<u64>,
    /// From 1 to 5.
    pub difficulty: u8,
    /// The packets chosen, where the level has a seed choice.
    pub chosen: Vec<PlantId>,
    /// The player's plants and their upgrade levels.
    pub owned: BTreeMap<PlantId, u8>,
    /// Plants that get their compost power at every planting.
    pub boosts: BTreeSet<PlantId>,
    pub compost: u8,
    /// Whether kills drop coins, gems and pots.
    pub loot: bool,
    /// What an earlier battle left on the lawn.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub plot: Plot,
    /// What a second player brings, to play the plants too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Kit>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub chosen: Vec<PlantId>,
    pub owned: BTreeMap<PlantId, u8>,
}

impl Setup {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level: Arc::new(level),
            seed,
            wave_seed: None,
            difficulty: NORMAL_DIFFICULTY,
            chosen: Vec::new(),
            owned: BTreeMap::new(),
            boosts: BTreeSet::new(),
            compost: 0,
            loot: false,
            plot: Plot::default(),
            partner: None,
        }
    }

    pub(super) fn difficulty(&self) -> u8 {
        self.difficulty.clamp(1, 5)
    }
}
