//! An account as format 1 held it. Each type is read in its old shape and written in its new one.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::yaml::{self, Mapping, Mistake, Value};
use crate::content::{FamilyId, LevelId, MachineId, PlantId, QuestId};

/// What a seed packet held: a plant, or another plant's copy of one.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Seed {
    pub plant: PlantId,
    imitater: Option<PlantId>,
}

impl Seed {
    /// The plant that was owned and chosen.
    pub fn card(self) -> PlantId {
        self.imitater.unwrap_or(self.plant)
    }
}

/// In this and the types below, `rest` is whatever kept its shape. It is checked when it is read as format 2.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Player {
    avatar: Option<PlantId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plants: Option<Plants>,
    #[serde(rename(deserialize = "zombies_met"))]
    machines_met: BTreeSet<MachineId>,
    progress: Progress,
    #[serde(rename(deserialize = "food"))]
    compost: u8,
    #[serde(rename(deserialize = "last_choice"), skip_serializing)]
    seeds: Vec<Seed>,
    #[serde(skip_deserializing)]
    last_choice: Vec<PlantId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    greenhouse: Option<Greenhouse>,
    offer: Option<OfPlant>,
    quests: Vec<Quest>,
    news: Vec<NewsItem>,
    #[serde(flatten)]
    rest: Mapping,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Plants {
    levels: BTreeMap<PlantId, u8>,
    packets: BTreeMap<PlantId, u32>,
    boosts: BTreeSet<PlantId>,
    favourites: BTreeSet<PlantId>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    won: BTreeSet<LevelId>,
    #[serde(skip_deserializing)]
    leaves: BTreeMap<LevelId, u8>,
    #[serde(flatten)]
    rest: Mapping,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Greenhouse {
    pots: Vec<Option<OfPlant>>,
    seen: Value,
}

/// A pot, or the daily offer.
#[derive(Serialize, Deserialize)]
struct OfPlant {
    plant: Option<PlantId>,
    #[serde(flatten)]
    rest: Mapping,
}

#[derive(Serialize, Deserialize)]
struct Quest {
    id: QuestId,
    plant: Option<PlantId>,
    family: Option<FamilyId>,
    #[serde(flatten)]
    rest: Mapping,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NewsItem {
    topic: Topic,
    is_read: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Topic {
    Plant(PlantId),
    #[serde(rename(deserialize = "zombie"))]
    Machine(MachineId),
    Level(LevelId),
    Message(Value),
    Prize(Value),
    #[serde(skip_deserializing)]
    Replanted,
}

#[derive(Serialize)]
struct Save {
    player: Player,
}

pub(super) fn successor(old: Value) -> Result<Value, Mistake> {
    let mut player: Player = yaml::from_tree(old)?;
    player.last_choice = player.seeds.iter().map(|seed| seed.card()).collect();
    let Progress { won, leaves, .. } = &mut player.progress;
    leaves.extend(won.iter().filter(|id| matches!(id, LevelId::Story(..))).map(|&id| (id, 1)));
    player.news.push(NewsItem { topic: Topic::Replanted, is_read: false });
    yaml::to_tree(&Save { player })
}
