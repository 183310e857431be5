//! What has happened in one level, as far as quests care.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::battle::{Battle, Cause, Event};
use crate::content::{PlantId, Pos, Time};

const FAST_START: Time = Time::secs(30);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelRecord {
    /// How often each plant was planted, and on which tiles.
    pub(super) planted: BTreeMap<PlantId, u32>,
    pub(super) tiles: BTreeSet<Pos>,
    pub(super) kills: u32,
    pub(super) kills_by: BTreeMap<PlantId, u32>,
    pub(super) fast_kills: u32,
    /// Collected before the first planting.
    pub(super) early_sun: u32,
    first_wave_at: Option<Time>,
}

impl LevelRecord {
    pub fn observe(&mut self, event: &Event, battle: &Battle) {
        match *event {
            Event::Planted { plant, at } => {
                *self.planted.entry(plant).or_default() += 1;
                self.tiles.insert(at);
            }
            Event::SunCollected { amount, .. } if self.planted.is_empty() => {
                self.early_sun = self.early_sun.saturating_add_signed(amount);
            }
            Event::WaveStarted { number: 1, .. } => self.first_wave_at = Some(battle.now()),
            Event::MachineDied(death) if death.hostile => {
                self.kills += 1;
                self.fast_kills +=
                    u32::from(self.first_wave_at.is_some_and(|start| battle.now() - start <= FAST_START));
                if let Cause::Plant { plant, .. } = death.cause {
                    *self.kills_by.entry(plant).or_default() += 1;
                }
            }
            _ => {}
        }
    }

    /// Plantings of the plants wanted.
    pub(super) fn plantings(&self, wanted: impl Fn(PlantId) -> bool) -> u32 {
        self.planted.iter().filter(|(plant, _)| wanted(**plant)).map(|(_, count)| count).sum()
    }
}
