//! What the rules allow in a level, though its maker is unlikely to mean it.

use super::Paint;
use crate::content::{Flaw, Goal, Level, PlantId, Seeds, Side, Terrain, Trait};

/// Each with the key that it is about. None keeps a level from being played.
pub fn advice(level: &Level) -> Vec<Flaw> {
    let mut advice = Vec::new();
    let misplaced =
        Paint::all_in(level).into_iter().filter(|it| level.holds(it.1)).find_map(|(paint, at)| {
            let is_dry =
                matches!(paint, Paint::Plant { plant, .. } if !plant.def().at(1).traits.has(Trait::Aquatic));
            match level.terrain(at) {
                Terrain::Gap => Some(format!("the {paint} at {at} is over a gap.")),
                Terrain::Water if is_dry => {
                    Some(format!("the {paint} at {at} is in water, where it cannot be planted."))
                }
                _ => None,
            }
        });
    advice.extend(misplaced.map(|problem| ("board", problem)));
    if level.solo_side() == Side::Plants {
        advice.extend(about_seeds(level).map(|problem| ("seeds", problem.into())));
    }
    if let (Goal::Survive(time), Some(limit)) = (level.win, level.lose.time)
        && limit < time
    {
        advice.push(("lose.time", "the time runs out before the level can be won.".into()));
    }
    if level.waves.is_none() && level.machines().is_empty() && level.horde.is_none() {
        advice.push(("waves", "no machine ever comes.".into()));
    }
    advice
}

fn about_seeds(level: &Level) -> Option<&'static str> {
    let offered: Vec<PlantId> = match &level.seeds {
        Seeds::Given(plants) => plants.clone(),
        Seeds::Belt(belt) => belt.pool.clone(),
        Seeds::Choice(choice) => {
            let is_open = |plant: &PlantId| {
                (choice.pool.is_empty() || choice.pool.contains(plant))
                    && !(choice.barred.contains(plant) || choice.no_producers && plant.def().makes_sun())
            };
            PlantId::collection().filter(is_open).chain(choice.fixed.iter().copied()).collect()
        }
        Seeds::All => PlantId::collection().collect(),
        Seeds::None if level.parcels.is_some() || level.swaps.is_some() => return None,
        Seeds::None => Vec::new(),
    };
    let placed = || level.board.plants.iter().chain(&level.board.guarded).map(|it| it.0);
    let any = |wanted: fn(PlantId) -> bool| offered.iter().copied().chain(placed()).any(wanted);
    let (has_producer, is_free) =
        (any(|plant| plant.def().makes_sun()), matches!(level.seeds, Seeds::Belt(_)));
    let is_too_dear = !offered.is_empty() && offered.iter().all(|plant| plant.def().at(1).cost > level.sun);
    if matches!(level.win, Goal::Sun(_)) && !has_producer {
        Some("the goal is to make sun, and no plant here makes any.")
    } else if is_too_dear && !is_free && !level.has_sky_sun() && !placed().any(|it| it.def().makes_sun()) {
        Some("no sun falls, and there is too little at the start to plant anything.")
    } else if !any(|plant| plant.def().can_kill()) && !matches!(level.win, Goal::Sun(_) | Goal::Survive(_)) {
        Some("no plant here can destroy a machine.")
    } else {
        None
    }
}
