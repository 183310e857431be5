//! What each kind of quest asks for, and how a battle's events move it on.

use super::{LevelRecord, Quest};
use crate::battle::{Battle, Cause, Event, UnitView, View};
use crate::content::{House, PlantId, Pos, Side, Task, Trait};

const HARDEST: u8 = 5;

/// For each plant off the middle row, whether the same plant faces it across that row.
fn mirrored(view: &View) -> Vec<bool> {
    let facing = |plant: &UnitView| Pos::new(plant.tile().x, view.level.rows + 1 - plant.row);
    let off_middle = view.plants().filter(|plant| facing(plant) != plant.tile());
    off_middle
        .map(|plant| view.plant_at(facing(plant)).is_some_and(|other| other.kind == plant.kind))
        .collect()
}

/// The progress at which it is done: its number if that is a count, and otherwise one win.
pub(super) fn goal(task: Task, n: u32) -> u32 {
    use Task::*;
    match task {
        PlaceKills(_) | FastKills | GooseKills | PlantKills | LastDitchKills | CollectSun | HardStreak
        | OneShots => n,
        _ => 1,
    }
}

/// A quest's progress after an event, which `record` has already seen.
pub(super) fn progress(
    task: Task,
    quest: &Quest,
    event: &Event,
    battle: &Battle,
    record: &LevelRecord,
) -> u32 {
    let so_far = quest.progress;
    match (task, *event) {
        (Task::HardStreak, Event::Ended(outcome))
            if outcome.winner != Side::Plants || battle.difficulty() != HARDEST =>
        {
            0
        }
        // A lawn that was never planted would meet most of these for nothing.
        _ if record.planted.is_empty() => so_far,
        (_, Event::MachineDied(death)) if !death.hostile => so_far,
        (Task::PlaceKills(place), Event::MachineDied(_)) => {
            so_far + u32::from(battle.level().place == Some(place))
        }
        (Task::FastKills, Event::MachineDied(_)) => so_far.max(record.fast_kills),
        (Task::GooseKills, Event::MachineDied(death)) => so_far + u32::from(death.cause == Cause::Goose),
        (Task::PlantKills, Event::MachineDied(_)) if record.kills_by.len() == 1 => {
            so_far.max(quest.plant.and_then(|plant| record.kills_by.get(&plant).copied()).unwrap_or(0))
        }
        (Task::LastDitchKills, Event::MachineDied(death)) => {
            let is_spent = battle.level().house == House::Geese && !battle.view().has_goose(death.at.y);
            so_far + u32::from(death.at.x == 1 && is_spent && death.cause != Cause::Goose)
        }
        (Task::CollectSun, Event::SunCollected { amount, .. }) => so_far.saturating_add_signed(amount),
        (Task::CollectSun, Event::Planted { .. }) if record.plantings(|_| true) == 1 => {
            so_far.saturating_add(record.early_sun)
        }
        (Task::OneShots, Event::Planted { .. }) => {
            so_far.max(record.plantings(|plant| plant.def().is_one_shot()))
        }
        (Task::HardStreak, Event::Ended(_)) => so_far + 1,
        (_, Event::Ended(outcome)) if outcome.winner == Side::Plants => {
            so_far + u32::from(is_met_by_win(task, quest, battle, record))
        }
        _ => so_far,
    }
}

fn is_met_by_win(task: Task, quest: &Quest, battle: &Battle, record: &LevelRecord) -> bool {
    let (view, level, n) = (battle.view(), battle.level(), quest.n as i32);
    let is_of_family = |plant: PlantId| Some(plant.family()) == quest.family;
    let avoids = |is_barred: &dyn Fn(&Pos) -> bool| !record.tiles.iter().any(is_barred);
    match task {
        Task::FewLosses => view.plants_lost <= quest.n,
        // Where packets are free, an empty purse takes no skill.
        Task::NoSunLeft => battle.sun(Side::Plants) == 0 && level.choice().is_some(),
        Task::NightPlantsByDay => {
            !level.is_night() && record.planted.keys().all(|plant| plant.def().has(Trait::Night))
        }
        Task::Symmetric => mirrored(&view).contains(&true) && !mirrored(&view).contains(&false),
        Task::Asymmetric => mirrored(&view).contains(&false) && !mirrored(&view).contains(&true),
        // A level that deals the seeds may deal none of the family.
        Task::WithoutFamily => record.plantings(is_of_family) == 0 && level.choice().is_some(),
        Task::Producers => record.plantings(|plant| plant.def().makes_sun()) == quest.n,
        Task::EmptyColumn => avoids(&|at| at.x == n),
        Task::EmptyRow => avoids(&|at| at.y == n),
        Task::EmptyCross => avoids(&|at| at.x == n || at.y == n),
        Task::FamilyKills => {
            let by_family: u32 =
                record.kills_by.iter().filter(|(plant, _)| is_of_family(**plant)).map(|kills| kills.1).sum();
            by_family > 0 && by_family == record.kills
        }
        _ => false,
    }
}
