//! Picks the seed packets for a level.

use std::collections::BTreeMap;

use super::role::Role;
use crate::content::{Choice, Element, Footing, Level, PlantId, Seed};

/// A job that one packet should fill.
#[derive(Clone, Copy)]
enum Wish {
    Producer,
    /// An attacker that is good value, and cheap enough for the first waves.
    Opener,
    /// The strongest attacker.
    Mainstay,
    Wall,
    Trap,
    Bomb,
    /// What the level's hazards call for.
    Tool,
    Chiller,
}

/// Most wanted first. There are more than there are slots, since some go unmet.
const WISHES: [Wish; 12] = [
    Wish::Producer,
    Wish::Mainstay,
    Wish::Opener,
    Wish::Wall,
    Wish::Trap,
    Wish::Bomb,
    Wish::Tool,
    Wish::Chiller,
    Wish::Trap,
    Wish::Opener,
    Wish::Bomb,
    Wish::Mainstay,
];

/// The most that an opener costs.
const OPENING_PRICE: i32 = 200;

impl Wish {
    /// How well a plant fills it, if at all.
    fn score(self, plant: PlantId, level: &Level) -> Option<i32> {
        let (figures, footing) = (&plant.def().at(1).figures, plant.def().footing);
        let (cost, recharge) = (figures.cost, figures.recharge.whole_secs());
        let lasts = footing == Footing::Land && !figures.life.is_running();
        match (self, Role::of(plant)) {
            (Self::Producer, Role::Producer(sun)) => Some(sun * 1000 / (cost + 50) / recharge.max(1)),
            (Self::Opener, Role::Attacker(fire))
                if lasts && cost <= OPENING_PRICE && fire.reaches_whole_lane() =>
            {
                Some(fire.strength(level) * 1000 / (cost + 5 * recharge))
            }
            (Self::Mainstay, Role::Attacker(fire)) if lasts => {
                Some(fire.strength(level) * 1000 / (cost + 200 + 10 * recharge))
            }
            (Self::Chiller, Role::Attacker(fire)) if fire.element == Element::Ice => {
                Some(fire.strength(level))
            }
            (Self::Wall, Role::Wall) => Some((figures.health + figures.damage) / (cost + 50)),
            (Self::Trap, Role::Trap(blast)) if lasts => Some(blast.damage * 10 / (cost + recharge)),
            (Self::Bomb, Role::Bomb(blast)) => Some(blast.damage * (1 + blast.lanes) / (cost + recharge)),
            (Self::Tool, Role::Pad) => level.hazards.tide.as_ref().map(|_| 2),
            (Self::Tool, Role::Clearer) if footing == Footing::Ice => (level.hazards.wind > 0).then_some(1),
            (Self::Tool, Role::Clearer) => {
                (level.hazards.graves > 0 || !level.board.graves.is_empty()).then_some(0)
            }
            _ => None,
        }
    }
}

fn may_add(choice: &Choice, chosen: &[PlantId], plant: PlantId) -> bool {
    let family = plant.def().family;
    let has_rival =
        choice.one_of.contains(&family) && chosen.iter().any(|other| other.def().family == family);
    let is_barred = choice.barred.contains(&plant) || (choice.no_producers && plant.def().makes_sun());
    chosen.len() < choice.slots && !chosen.contains(&plant) && !has_rival && !is_barred
}

/// The packets to take into a level, its fixed ones first. A level with no seed choice gets none.
pub fn choose_seeds(level: &Level, owned: &BTreeMap<PlantId, u8>) -> Vec<Seed> {
    let Some(choice) = level.choice() else { return Vec::new() };
    let offered: Vec<PlantId> =
        if choice.pool.is_empty() { owned.keys().copied().collect() } else { choice.pool.clone() };
    let mut chosen = choice.fixed.clone();
    for wish in WISHES {
        if choice.fixed.iter().any(|&plant| wish.score(plant, level).is_some()) {
            continue;
        }
        let allowed = offered.iter().copied().filter(|&plant| may_add(choice, &chosen, plant));
        let best = allowed.filter_map(|plant| Some((wish.score(plant, level)?, plant))).max();
        chosen.extend(best.map(|(_, plant)| plant));
    }
    if chosen.is_empty() {
        // A level cannot start without a packet, even if it offers none of any use.
        chosen.extend(offered.iter().find(|&&plant| may_add(choice, &[], plant) && !plant.def().imitates()));
    }
    chosen.into_iter().map(Seed::from).collect()
}
