//! The travel log's quests, apart from the story's. Saves know a quest by its key.

use serde::Deserialize;

use super::names::named_enum;
use super::table::{Def, Table};
use super::{Id, Pack, PlaceId, PlantId, Text};

pub type QuestId = Id<QuestDef>;

named_enum!(QuestPage, "page" {
    Story = "story", Main = "main", Daily = "daily", Epic = "epic", Minigames = "minigames" | "minigame",
});

named_enum!(Priority, "priority" { Critical = "critical", High = "high", Medium = "medium", Low = "low" });

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestDef {
    pub page: QuestPage,
    pub priority: Priority,
    /// With `{n}`, `{plant}` and `{family}` for what is drawn.
    pub text: Text,
    pub task: Task,
    /// The values of its number. A daily quest draws one each day, and any other is offered once for each.
    #[serde(default)]
    pub n: Vec<u32>,
    pub draws: Option<Draw>,
    pub reward: QuestReward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    PlaceKills(PlaceId),
    FastKills,
    GooseKills,
    /// In one level, before any other plant has killed.
    PlantKills,
    LastDitchKills,
    CollectSun,
    HardStreak,
    OneShots,
    FewLosses,
    NoSunLeft,
    NightPlantsByDay,
    Symmetric,
    Asymmetric,
    WithoutFamily,
    Producers,
    EmptyColumn,
    EmptyRow,
    EmptyCross,
    FamilyKills,
}

/// The plant or family that a quest names.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Draw {
    /// An owned plant that can kill.
    Killer,
    KillerFamily,
    /// The family of an owned plant.
    Family,
    /// This plant, if it is owned.
    Plant(PlantId),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prize {
    Coins,
    Gems,
    Packets,
    Plant,
}

/// `base`, plus `percent_of_n` percent of the quest's number.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestReward {
    pub prize: Prize,
    #[serde(default)]
    pub base: i32,
    #[serde(default)]
    pub percent_of_n: i32,
}

impl Def for QuestDef {
    const WHAT: &'static str = "quest";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.quests
    }
}
