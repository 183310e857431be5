//! What each kind of quest asks for, and how a battle's events move it on.

use serde::Deserialize;

use super::{LevelRecord, Quest};
use crate::battle::{Battle, Cause, Event, Side};
use crate::content::{Chapter, Family, House, PlantId, Pos, Tag};

const HARDEST: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Task {
    ChapterKills(Chapter),
    FastKills,
    MowerKills,
    /// In one level, before any other plant has killed.
    PlantKills,
    LastDitchKills,
    CollectSun,
    HardStreak,
    Explosives,
    FewLosses,
    NoSunLeft,
    MushroomsByDay,
    Symmetric,
    Asymmetric,
    WithoutFamily,
    Producers,
    EmptyColumn,
    EmptyRow,
    EmptyCross,
    FamilyKills,
}

/// For each plant off the middle row, whether the same plant faces it across that row.
fn mirrored(battle: &Battle) -> Vec<bool> {
    let facing = |at: Pos| Pos::new(at.x, battle.level().rows + 1 - at.y);
    let off_middle = battle.plants().filter(|plant| facing(plant.at) != plant.at);
    off_middle
        .map(|plant| battle.plants().any(|other| other.at == facing(plant.at) && other.kind == plant.kind))
        .collect()
}

impl Task {
    /// The progress at which it is done: its number if that is a count, and otherwise one win.
    pub fn goal(self, n: u32) -> u32 {
        use Task::*;
        match self {
            ChapterKills(_) | FastKills | MowerKills | PlantKills | LastDitchKills | CollectSun
            | HardStreak | Explosives => n,
            _ => 1,
        }
    }

    /// A quest's progress after an event, which `record` has already seen.
    pub fn progress(self, quest: &Quest, event: &Event, battle: &Battle, record: &LevelRecord) -> u32 {
        let so_far = quest.progress;
        let is_explosive =
            |plant: PlantId| plant.def().family == Family::Explosive || plant.def().has(Tag::Explosive);
        match (self, *event) {
            (Self::HardStreak, Event::Ended(outcome))
                if outcome.winner != Side::Plants || battle.difficulty() != HARDEST =>
            {
                0
            }
            // A lawn that was never planted would meet most of these for nothing.
            _ if record.planted.is_empty() => so_far,
            (_, Event::ZombieDied(death)) if !death.hostile => so_far,
            (Self::ChapterKills(chapter), Event::ZombieDied(_)) => {
                so_far + u32::from(battle.level().chapter == Some(chapter))
            }
            (Self::FastKills, Event::ZombieDied(_)) => so_far.max(record.fast_kills),
            (Self::MowerKills, Event::ZombieDied(death)) => so_far + u32::from(death.cause == Cause::Mower),
            (Self::PlantKills, Event::ZombieDied(_)) if record.kills_by.len() == 1 => {
                so_far.max(quest.plant.and_then(|plant| record.kills_by.get(&plant).copied()).unwrap_or(0))
            }
            (Self::LastDitchKills, Event::ZombieDied(death)) => {
                let is_spent = battle.level().house == House::Mowers && !battle.has_mower(death.at.y);
                so_far + u32::from(death.at.x == 1 && is_spent && death.cause != Cause::Mower)
            }
            (Self::CollectSun, Event::SunCollected { amount, .. }) => so_far.saturating_add_signed(amount),
            (Self::CollectSun, Event::Planted { .. }) if record.plantings(|_| true) == 1 => {
                so_far.saturating_add(record.early_sun)
            }
            (Self::Explosives, Event::Planted { .. }) => so_far.max(record.plantings(is_explosive)),
            (Self::HardStreak, Event::Ended(_)) => so_far + 1,
            (_, Event::Ended(outcome)) if outcome.winner == Side::Plants => {
                so_far + u32::from(self.is_met_by_win(quest, battle, record))
            }
            _ => so_far,
        }
    }

    fn is_met_by_win(self, quest: &Quest, battle: &Battle, record: &LevelRecord) -> bool {
        let (level, n) = (battle.level(), quest.n as i32);
        let is_of_family = |plant: PlantId| Some(plant.def().family) == quest.family;
        let avoids = |is_barred: &dyn Fn(&Pos) -> bool| !record.tiles.iter().any(is_barred);
        match self {
            Self::FewLosses => battle.plants_lost() <= quest.n,
            // Where packets are free, an empty purse takes no skill.
            Self::NoSunLeft => battle.sun(Side::Plants) == 0 && level.choice().is_some(),
            Self::MushroomsByDay => {
                !level.is_night() && record.planted.keys().all(|plant| plant.def().has(Tag::Shroom))
            }
            Self::Symmetric => mirrored(battle).contains(&true) && !mirrored(battle).contains(&false),
            Self::Asymmetric => mirrored(battle).contains(&false) && !mirrored(battle).contains(&true),
            Self::WithoutFamily => record.plantings(is_of_family) == 0,
            Self::Producers => record.plantings(|plant| plant.def().family == Family::Sun) == quest.n,
            Self::EmptyColumn => avoids(&|at| at.x == n),
            Self::EmptyRow => avoids(&|at| at.y == n),
            Self::EmptyCross => avoids(&|at| at.x == n || at.y == n),
            Self::FamilyKills => {
                let by_family: u32 = record
                    .kills_by
                    .iter()
                    .filter(|(plant, _)| is_of_family(**plant))
                    .map(|kills| kills.1)
                    .sum();
                by_family > 0 && by_family == record.kills
            }
            _ => false,
        }
    }
}
