//! Which seeds to take into a level.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::effect::tiles;
use super::role::{Placed, Role, Roles};
use super::threat::aloofness;
use super::{Habits, Played, Skill, Trial};
use crate::battle::PAIR_SLOTS;
use crate::content::{Choice, Dice, Level, PlantId, Terrain, Trait, Work};

/// The expert tries this many other choices, with each plant's rating off by up to this percent, for this many
/// games each.
const OTHERS: usize = 3;
const WHIM: i32 = 50;
const REHEARSALS: u64 = 3;
/// It also tries some that make less of reach, by these powers of it, since a crowd is stopped at close quarters.
const CLOSENESS: [u8; 2] = [1, 2];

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
    let choose =
        |rules: &Choice| fill(level, &rules.within(PAIR_SLOTS), offered, Skill::Average.habits(), whim);
    level.choice().map(choose).unwrap_or_default()
}

impl Trial {
    /// The seeds that its player takes. The expert's rehearsals ask before every tick whether to go on.
    pub fn choose(&self, go_on: &mut dyn FnMut() -> bool) -> Vec<PlantId> {
        let Some(rules) = self.level.choice() else { return Vec::new() };
        let fill =
            |whim: &mut dyn FnMut(PlantId) -> f32| fill(&self.level, rules, &self.owned, self.habits, whim);
        let usual = fill(&mut |_| 1.0);
        if !self.habits.looks_ahead {
            return usual;
        }
        let mut dice = Dice::new(0, 0);
        let mut whim = |_| dice.between(100 - WHIM, 100 + WHIM) as f32 / 100.0;
        let mut choices: Vec<_> = (0..OTHERS).map(|_| fill(&mut whim)).collect();
        let closeness = |plant: PlantId| 4.0 / (4.0 + tiles(plant.def().at(1).reach));
        choices
            .extend(CLOSENESS.map(|power| fill(&mut |plant| (0..power).map(|_| closeness(plant)).product())));
        choices.retain(|other| other.iter().any(|plant| !usual.contains(plant)));
        choices.dedup();
        if choices.is_empty() {
            return usual;
        }
        // The last wins a tie.
        choices.push(usual);
        choices.into_iter().max_by_key(|chosen| self.rehearse(chosen, go_on)).unwrap_or_default()
    }

    /// How well the average player does with some seeds, in games whose dice no real game is likely to have.
    fn rehearse(&self, chosen: &[PlantId], go_on: &mut dyn FnMut() -> bool) -> i32 {
        let (chosen, habits) = (Some(chosen.to_vec()), Skill::Average.habits());
        let trial = Self { chosen, habits, is_pair: false, ..self.clone() };
        let score = |game: Played| {
            let view = game.battle.view();
            let margin = 5 * view.geese() as i32 + i32::from(game.leaves.green) / 10;
            if game.is_won { 100 + margin } else { 3 * view.wave.min(20) as i32 }
        };
        (0..REHEARSALS).map(|game| score(trial.play_while(u64::MAX - game, go_on))).sum()
    }
}

/// Fills each slot with the plant that best meets a need. `whim` scales each rating.
fn fill(
    level: &Level,
    rules: &Choice,
    offered: &BTreeMap<PlantId, u8>,
    habits: Habits,
    mut whim: impl FnMut(PlantId) -> f32,
) -> Vec<PlantId> {
    let mut roles = Roles::default();
    let needs = needs(level, habits, &mut roles);
    let pool: BTreeMap<PlantId, u8> = rules.pool.iter().map(|&plant| (plant, 1)).collect();
    let offered = if pool.is_empty() { offered } else { &pool };
    let offered: Vec<(PlantId, Arc<Role>)> =
        offered.iter().map(|(&plant, &rank)| (plant, roles.of(level, Placed::alone(plant, rank)))).collect();
    let mut chosen = rules.fixed.clone();
    for need in needs.into_iter().chain(std::iter::repeat_n(Need::Anything, rules.slots)) {
        let open = offered.iter().filter(|it| chosen.len() < rules.slots && is_allowed(rules, &chosen, it.0));
        let rated = open.map(|(plant, role)| {
            // Gifts pass only between families.
            let kin =
                chosen.iter().filter(|other| habits.minds_companions && other.family() == plant.family());
            (*plant, whim(*plant) * need.met_by(role, level) / (1.0 + 0.2 * kin.count() as f32))
        });
        chosen.extend(rated.filter(|it| it.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|it| it.0));
    }
    chosen
}

fn is_allowed(rules: &Choice, chosen: &[PlantId], plant: PlantId) -> bool {
    let is_rationed =
        rules.one_of.contains(&plant.family()) && chosen.iter().any(|it| it.family() == plant.family());
    let is_barred = rules.barred.contains(&plant) || (rules.no_producers && plant.def().makes_sun());
    !(chosen.contains(&plant) || is_barred || is_rationed)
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
