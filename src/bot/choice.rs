//! Which seeds to take into a level.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::role::{Placed, Role, Roles};
use super::threat::aloofness;
use super::{Habits, Skill, Trial};
use crate::battle::PAIR_SLOTS;
use crate::content::{Choice, Level, PlantId, Terrain, Trait, Work};

/// The slots that are kept from a card's advice, for sun, a wall, ground and something that kills.
const ESSENTIALS: usize = 4;

/// What a slot is filled for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Sun,
    Fire,
    Lofted,
    Aquatic,
    Wall,
    Ground,
    Rescue,
    Anything,
}

/// The slots that a level fills itself come first. `offered` gives each plant's upgrade level.
pub fn choose_seeds(level: &Level, offered: &BTreeMap<PlantId, u8>, skill: Skill) -> Vec<PlantId> {
    Trial::of(level.clone(), offered.clone(), skill).choose(&mut || true)
}

/// For one of a pair. It looks for what its partner lacks, but grows its own sun.
pub fn choose_beside(level: &Level, offered: &BTreeMap<PlantId, u8>, partners: &[PlantId]) -> Vec<PlantId> {
    let whim = |plant: PlantId| if partners.contains(&plant) && !plant.def().makes_sun() { 0.6 } else { 1.0 };
    let choose = |rules: &Choice| {
        Chooser::new(level, rules.within(PAIR_SLOTS), offered, Skill::Average.habits()).usual(whim)
    };
    level.choice().map(choose).unwrap_or_default()
}

/// A level's slots, and the plants that could fill them.
pub struct Chooser<'a> {
    level: &'a Level,
    rules: Choice,
    offered: Vec<(PlantId, Arc<Role>)>,
    needs: Vec<Need>,
    minds_companions: bool,
}

impl<'a> Chooser<'a> {
    pub fn new(level: &'a Level, rules: Choice, offered: &BTreeMap<PlantId, u8>, habits: Habits) -> Self {
        let mut roles = Roles::default();
        let needs = needs(level, habits, &mut roles);
        let pool: BTreeMap<PlantId, u8> = rules.pool.iter().map(|&plant| (plant, 1)).collect();
        let offered = if pool.is_empty() { offered } else { &pool };
        let offered =
            offered.iter().map(|(&plant, &rank)| (plant, roles.of(level, Placed::alone(plant, rank))));
        Self { level, rules, offered: offered.collect(), needs, minds_companions: habits.minds_companions }
    }

    /// The plants that the level's card names, and then the best for each need, by rule of thumb. `whim` scales each
    /// rating.
    pub fn usual(&self, whim: impl Fn(PlantId) -> f32) -> Vec<PlantId> {
        let (mut chosen, mut needs) = (self.rules.fixed.clone(), self.needs.clone());
        let named = self.level.advised();
        for (plant, role) in self.offered.iter().filter(|it| named.contains(&it.0)) {
            if chosen.len() + ESSENTIALS < self.rules.slots && self.may_add(&chosen, *plant) {
                chosen.push(*plant);
                let met = needs
                    .iter()
                    .position(|&need| need == Need::Fire && role.bands.iter().any(|it| it.fire > 0.0));
                if let Some(met) = met {
                    needs.remove(met);
                }
            }
        }
        self.fill(
            chosen,
            needs.into_iter().chain(std::iter::repeat_n(Need::Anything, self.rules.slots)),
            whim,
        )
    }

    /// Some plants that fight, and only what supports them. A slot may be left empty, since a worse plant wastes sun.
    pub fn around(&self, fighters: &[PlantId]) -> Vec<PlantId> {
        let mut chosen = self.rules.fixed.clone();
        for &plant in fighters {
            chosen.extend(self.may_add(&chosen, plant).then_some(plant));
        }
        let supports =
            self.needs.iter().copied().filter(|need| matches!(need, Need::Sun | Need::Wall | Need::Ground));
        self.fill(chosen, supports.chain([Need::Wall]), |_| 1.0)
    }

    /// Those that do something to machines, the most promising first.
    pub fn fighters(&self, most: usize) -> Vec<PlantId> {
        let mut fighters: Vec<_> = (self.offered.iter())
            .filter(|(plant, role)| role.power() > 0.0 && self.may_add(&self.rules.fixed, *plant))
            .map(|(plant, role)| (*plant, Need::Fire.met_by(role, self.level)))
            .collect();
        fighters.sort_by(|a, b| b.1.total_cmp(&a.1));
        fighters.into_iter().take(most).map(|it| it.0).collect()
    }

    fn may_add(&self, chosen: &[PlantId], plant: PlantId) -> bool {
        let is_barred = self.rules.bars(plant) || self.rules.rival(plant, chosen).is_some();
        chosen.len() < self.rules.slots && !chosen.contains(&plant) && !is_barred
    }

    fn fill(
        &self,
        mut chosen: Vec<PlantId>,
        needs: impl Iterator<Item = Need>,
        whim: impl Fn(PlantId) -> f32,
    ) -> Vec<PlantId> {
        for need in needs {
            let rated = self.offered.iter().filter(|it| self.may_add(&chosen, it.0)).map(|(plant, role)| {
                // Gifts pass only between families.
                let kin =
                    chosen.iter().filter(|other| self.minds_companions && other.family() == plant.family());
                (*plant, whim(*plant) * need.met_by(role, self.level) / (1.0 + 0.2 * kin.count() as f32))
            });
            chosen.extend(rated.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0));
        }
        chosen
    }
}

/// The percent of a level's tiles that start paved.
fn paving(level: &Level) -> i32 {
    level.tiles().filter(|&at| level.terrain(at) == Terrain::Tarmac).count() as i32 * 100
        / (level.columns * level.rows)
}

/// The most pressing first.
fn needs(level: &Level, habits: Habits, roles: &mut Roles) -> Vec<Need> {
    let setting = roles.setting(level);
    let is_paved_over = paving(level) > 60;
    let has_tarmac = paving(level) > 0 || setting.mean(|def| def.has(Trait::Paves).into()) > 0.0;
    let wanted = [
        (Need::Sun, true),
        (Need::Fire, true),
        (Need::Ground, is_paved_over),
        (Need::Wall, true),
        (
            Need::Lofted,
            setting.mean(|def| aloofness(def.at(1).traits)) > 0.0 || !level.board.bollards.is_empty(),
        ),
        (Need::Fire, true),
        (Need::Ground, habits.minds_ground && has_tarmac),
        (Need::Aquatic, setting.has_water),
        (Need::Rescue, true),
        (Need::Fire, true),
        (Need::Sun, true),
    ];
    wanted.into_iter().filter(|it| it.1).map(|it| it.0).collect()
}

impl Need {
    fn met_by(self, role: &Role, level: &Level) -> f32 {
        let price = role.stats.cost as f32 + 55.0;
        let does = |wanted| role.works.iter().any(|it| it.0 == wanted);
        let worth = match self {
            Self::Sun => role.income + role.planted.sun / 200.0,
            Self::Fire => role.power(),
            Self::Lofted => role.power() * f32::from(role.is(Trait::Lofted)),
            Self::Aquatic => role.power() * f32::from(role.is(Trait::Aquatic)),
            Self::Wall => (role.stats.health as f32 + role.mending) * f32::from(role.is_wall()),
            Self::Ground => 2.0 * f32::from(does(Work::Green)) + f32::from(does(Work::Crack)),
            Self::Rescue => {
                let blasts = role.planted.blasts.iter().map(|it| it.damage * it.targets.map_or(3.0, |_| 1.0));
                blasts.chain(role.bands.iter().map(|band| band.trap)).sum()
            }
            Self::Anything => role.power() + role.stats.health as f32 / 60.0,
        };
        let takes_root = role.is(Trait::RootsInTarmac) && paving(level) > 60;
        worth / price * if takes_root { 2.0 } else { 1.0 }
    }
}
