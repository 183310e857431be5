//! One hint for a lost level. Each is offered only if the game bears it out, and the likeliest cause comes first.

use std::collections::{BTreeMap, BTreeSet};

use crate::battle::{Deed, Ending, Tally, UnitView, View, can_get_at};
use crate::content::{
    Class, Effect, Goal, PlantId, Seeds, Side, Time, Trait, Traits, UnitDef, Whom, percent_of,
};

/// Sun that would have bought a plant or two.
const WASTED_SUN: i32 = 150;
const HOARDED_SUN: i32 = 300;
/// A game that has gone on for this long needs this many plants that make sun.
const INCOME: (Time, u32) = (Time::secs(60), 4);
/// Percents: of its health, under which a machine was nearly stopped; and of green, under which tarmac told.
const NEARLY: i32 = 30;
const PAVED_OVER: u8 = 50;

pub struct Case<'a> {
    pub view: &'a View,
    pub tally: &'a Tally,
    pub owned: BTreeSet<PlantId>,
}

fn fights(def: &UnitDef) -> bool {
    def.can_kill() && !def.is_one_shot() && def.at(1).reach.tile() > 0
}

/// A plant that is there to be bitten: several times as tough as it is dear.
fn blocks(def: &UnitDef) -> bool {
    let stats = def.at(1);
    !def.makes_sun() && !def.has(Trait::Underfoot) && stats.health >= 1000.max(stats.cost * 10)
}

/// A machine's traits, with those that it takes on for a part of its way.
fn travelling(foe: &UnitView) -> Traits {
    let own = foe.kind.def().rank(foe.level).rules.iter().filter(|rule| rule.whom == Whom::Itself);
    own.flat_map(|rule| &rule.what).fold(foe.stats.traits, |traits, effect| match effect {
        Effect::Give(status) => traits.with(status.def().makes.traits),
        _ => traits,
    })
}

/// The commonest of some things, and how often it comes.
fn commonest<T: Ord>(things: impl Iterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    things.for_each(|thing| *counts.entry(thing).or_insert(0) += 1);
    counts.into_iter().max_by_key(|count| count.1)
}

impl Case<'_> {
    pub fn hint(&self, side: Side) -> Option<String> {
        let hints: &[fn(&Self) -> Option<String>] = match (side, self.view.outcome?.ending) {
            (Side::Machines, _) => &[Self::unspent_on_machines, Self::deadliest_plant],
            (_, Ending::GuardedPlantLost) => &[Self::unguarded],
            (_, Ending::TooManyPlantsLost) => &[Self::eaten],
            (_, Ending::TimeUp) => &[Self::ungathered, Self::hoarded, Self::little_income, Self::too_slow],
            _ => &[
                Self::out_of_reach,
                Self::ungathered,
                Self::never_hit,
                Self::hoarded,
                Self::unplanted,
                Self::little_income,
                Self::unfed,
                Self::nearly_stopped,
                Self::paved_over,
                Self::outgunned,
                Self::eaten,
            ],
        };
        hints.iter().find_map(|hint| hint(self))
    }

    fn intruder(&self) -> Option<&UnitView> {
        let (machine, row) = self.view.outcome?.intruder?;
        self.view.machines().filter(|it| it.kind == machine.kind() && it.row == row).min_by_key(|it| it.x)
    }

    /// A plant for a job that the player can have next time: one that they brought, or else one that they could.
    fn plant_that(&self, is_fit: impl Fn(&UnitDef) -> bool) -> Option<PlantId> {
        let others = match &self.view.level.seeds {
            Seeds::Choice(choice) if choice.pool.is_empty() => {
                self.owned.iter().copied().filter(|plant| !choice.barred.contains(plant)).collect()
            }
            Seeds::Choice(choice) => choice.pool.clone(),
            Seeds::Belt(belt) => belt.pool.clone(),
            _ => Vec::new(),
        };
        self.view.cards.iter().map(|card| card.plant).chain(others).find(|plant| is_fit(plant.def()))
    }

    fn such_as(&self, is_fit: impl Fn(&UnitDef) -> bool) -> String {
        self.plant_that(is_fit).map(|plant| format!(", such as {plant}")).unwrap_or_default()
    }

    fn buys_plants(&self) -> bool {
        self.view.cards.iter().any(|card| !card.one_use)
    }

    fn out_of_reach(&self) -> Option<String> {
        let foe = self.intruder()?;
        let traits = travelling(foe);
        let (how, answer) = match traits {
            _ if traits.has(Trait::Flying) => ("flies over straight shots", Trait::Lofted),
            _ if traits.has(Trait::Submerged) && self.view.tiles.iter().any(|tile| tile.water) => {
                ("travels under water", Trait::Aquatic)
            }
            _ if traits.has(Trait::Low) => ("ducks straight shots from afar", Trait::Lofted),
            _ => return None,
        };
        let answers = |def: &UnitDef| fights(def) && def.has(answer) && can_get_at(def.at(1).traits, traits);
        let was_answered = self.tally.plants().any(|plant| answers(plant.def())) && foe.struck.is_some();
        let plant = self.plant_that(answers).filter(|_| !was_answered)?;
        Some(format!("{} {how}. {plant} can hit it: plant one within reach of row {}.", foe.kind, foe.row))
    }

    fn ungathered(&self) -> Option<String> {
        let lying = self.view.suns.iter().filter(|sun| !sun.growing);
        let sun = lying.fold(0, |sum: i32, sun| sum.saturating_add(sun.amount));
        (sun >= WASTED_SUN && sun > self.view.sun(Side::Plants) && self.buys_plants()).then(|| {
            format!("{sun} sun lay ungathered. Gather it as it comes, or let Settings collect it for you.")
        })
    }

    fn never_hit(&self) -> Option<String> {
        let foe = self.intruder().filter(|foe| foe.struck.is_none())?;
        Some(match self.plant_that(fights) {
            Some(plant) => format!(
                "Nothing ever hit that {}. Give row {} a plant that fights, such as {plant}.",
                foe.kind, foe.row
            ),
            None => format!(
                "Nothing ever hit that {}. Watch for a row marked with !, and see to it first.",
                foe.kind
            ),
        })
    }

    fn hoarded(&self) -> Option<String> {
        let sun = self.view.sun(Side::Plants);
        (sun >= HOARDED_SUN && self.buys_plants() && self.view.wave > 0).then(|| {
            format!("You ended with {sun} sun unspent. It earns nothing in the purse: keep planting.")
        })
    }

    fn unplanted(&self) -> Option<String> {
        let held = self.view.cards.iter().filter(|card| card.one_use).count();
        (held >= 3).then(|| format!("You ended with {held} free packets in hand. Plant each as it comes."))
    }

    fn little_income(&self) -> Option<String> {
        let barred = self.view.level.choice().is_some_and(|choice| choice.no_producers);
        let maker = self.plant_that(UnitDef::makes_sun).filter(|_| self.buys_plants() && !barred)?;
        let makers = self.tally.plants().filter(|plant| plant.def().makes_sun());
        let planted =
            makers.fold(0, |sum: u32, plant| sum.saturating_add(self.tally.of(plant, Deed::Planted)));
        let few = match planted {
            0 => "nothing that makes sun".into(),
            _ => format!("only {planted} to make sun"),
        };
        (self.view.now >= INCOME.0 && planted < INCOME.1)
            .then(|| format!("You planted {few}. Start with a column of {maker}, and it pays for the rest."))
    }

    fn unfed(&self) -> Option<String> {
        let (foe, compost) = (self.intruder()?, self.view.compost);
        (compost > 0).then(|| {
            format!("You still had {compost} compost. Feed it to a plant that can reach row {} when it is pressed.", foe.row)
        })
    }

    fn nearly_stopped(&self) -> Option<String> {
        let foe = self.intruder().filter(|foe| foe.toughness() <= percent_of(foe.stats.health, NEARLY))?;
        let wall = self.plant_that(blocks).filter(|_| !foe.is(Trait::Flying) && !foe.is(Trait::Flattens))?;
        Some(format!(
            "It had only {} health left. A {wall} in row {} would have bought the time.",
            foe.toughness(),
            foe.row
        ))
    }

    fn paved_over(&self) -> Option<String> {
        let breaker = self.plant_that(|def| def.has(Trait::RootsInTarmac) && !def.makes_sun())?;
        (self.view.green < PAVED_OVER && self.view.wave > 0).then(|| {
            format!(
                "Only {}% was green, and machines are quick and tough on tarmac. {breaker} wins it back.",
                self.view.green
            )
        })
    }

    fn best_gunner(&self) -> Option<PlantId> {
        let each =
            |plant: PlantId| self.tally.of(plant, Deed::Damage) / self.tally.of(plant, Deed::Planted).max(1);
        self.tally
            .plants()
            .filter(|&plant| each(plant) > 0 && !plant.def().is_one_shot())
            .max_by_key(|&it| each(it))
    }

    fn outgunned(&self) -> Option<String> {
        let foe = self.intruder()?;
        let best = self.best_gunner().map(|plant| format!(": {plant} did the most for each one planted"));
        Some(format!(
            "It still had {} health. Row {} needs more damage{}.",
            foe.toughness(),
            foe.row,
            best.unwrap_or_default()
        ))
    }

    fn eaten(&self) -> Option<String> {
        let (row, lost) = commonest(self.tally.losses().iter().map(|loss| loss.at.y))?;
        let in_row = self.tally.losses().iter().filter(|loss| loss.at.y == row);
        let by = commonest(in_row.filter_map(|loss| loss.by)).map(|it| format!(", most to {}", it.0));
        let plants =
            if lost == 1 { "a plant".into() } else { format!("{lost} plants{}", by.unwrap_or_default()) };
        Some(format!(
            "Row {row} lost {plants}. Plant farther back, behind something tough{}.",
            self.such_as(blocks)
        ))
    }

    fn unguarded(&self) -> Option<String> {
        let at = self.tally.losses().iter().rfind(|loss| loss.guarded)?.at;
        Some(format!(
            "Machines must be stopped right of column {}. Put something tough ahead of it in row {}{}.",
            at.x,
            at.y,
            self.such_as(blocks)
        ))
    }

    fn too_slow(&self) -> Option<String> {
        let short = self.view.progress.map(|it| it.needed - it.done);
        Some(match (self.view.level.win, short) {
            (Goal::Sun(_), Some(short)) => {
                format!("You were {short} sun short. A plant makes no more until its last sun is gathered.")
            }
            (Goal::Lines(_), Some(short)) => {
                format!("You were {short} lines short. Swap low down, where one line sets off more.")
            }
            (Goal::Waves | Goal::Kills(_), _) if !self.view.units.iter().any(|unit| unit.hostile) => {
                "The lawn stood empty as the clock ran out. Call each wave early: it also pays sun.".into()
            }
            _ => {
                let left =
                    self.view.units.iter().filter(|it| it.hostile && it.kind.def().class != Class::Part);
                let last = left.max_by_key(|unit| unit.toughness())?;
                format!(
                    "{} still stood in row {}. Plant farther forward, so that the fight starts sooner.",
                    last.kind, last.row
                )
            }
        })
    }

    fn unspent_on_machines(&self) -> Option<String> {
        let sun = self.view.sun(Side::Machines);
        (sun >= HOARDED_SUN)
            .then(|| format!("You ended with {sun} sun unspent. Machines sent together share the blows."))
    }

    fn deadliest_plant(&self) -> Option<String> {
        let plant = self.tally.plants().max_by_key(|&plant| self.tally.of(plant, Deed::Damage))?;
        let damage = Some(self.tally.of(plant, Deed::Damage)).filter(|&damage| damage > 0)?;
        Some(format!(
            "{plant} did your machines the most harm, {damage}. Send the toughest first where it can reach."
        ))
    }
}
