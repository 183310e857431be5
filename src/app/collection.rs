//! The collection: looking at plants and machines, buying and upgrading.

use super::{App, Error, Reply};
use crate::command::Collection;
use crate::content::{Class, Dist, MachineId, Named, PlantId, Time};
use crate::player::{PLANT_PRICE, upgrade_price};

type Facts = Vec<(&'static str, String)>;

/// A plant's figures at a level, leaving out those that it has no use for.
pub fn plant_facts(plant: PlantId, level: u8) -> Facts {
    let (def, stats, family) = (plant.def(), plant.def().at(level), plant.family());
    let traits: Vec<&str> = stats.traits.iter().map(Named::name).collect();
    let gift = family.def().gift.def().about.as_deref().unwrap_or_default();
    let facts = [
        ("family", true, family.to_string()),
        ("gift", !gift.is_empty(), gift.to_owned()),
        ("tags", !traits.is_empty(), traits.join(", ")),
        ("cost", true, format!("{} sun", stats.cost)),
        ("recharge", stats.recharge.is_running(), format!("{}s", stats.recharge)),
        ("health", true, stats.health.to_string()),
        ("damage", def.can_kill() && stats.damage > 0, stats.damage.to_string()),
        ("gives", def.makes_sun(), format!("{} sun", stats.sun)),
        ("interval", stats.every.is_running() && stats.uses != 1, format!("{}s", stats.every)),
        ("ready in", stats.delay >= Time::secs(2), format!("{}s", stats.delay)),
        (
            "range",
            stats.reach > Dist::ZERO,
            format!("{} tile{}", stats.reach, if stats.reach == Dist::TILE { "" } else { "s" }),
        ),
        ("uses", stats.uses > 0, stats.uses.to_string()),
    ];
    facts.into_iter().filter(|fact| fact.1).map(|(name, _, value)| (name, value)).collect()
}

pub fn machine_facts(machine: MachineId) -> Facts {
    let (def, stats) = (machine.def(), machine.def().at(1));
    let casings: Vec<String> =
        def.casings.iter().map(|(casing, health)| format!("{casing} {health}")).collect();
    let traits: Vec<&str> = stats.traits.iter().map(Named::name).collect();
    let facts = [
        Some(("health", stats.health.to_string())),
        (!casings.is_empty()).then(|| ("armor", casings.join(", "))),
        Some(("speed", format!("{} tiles a second", stats.speed))),
        Some(("eats", format!("{} a second", stats.bite))),
        Some(("wave cost", stats.cost.to_string())),
        (!traits.is_empty()).then(|| ("tags", traits.join(", "))),
    ];
    facts.into_iter().flatten().collect()
}

fn page(name: &str, about: &str, facts: Facts) -> impl Iterator<Item = String> {
    [format!("{name}: {about}")]
        .into_iter()
        .chain(facts.into_iter().map(|(name, value)| format!("\t{name}: {value}")))
}

impl App {
    /// The next plant to be presented. A match that runs by the clock does not wait for one.
    pub fn new_plant(&self) -> Option<PlantId> {
        self.new_plants.first().copied().filter(|_| !self.play().is_some_and(|play| play.is_live()))
    }

    /// The player has seen it.
    pub fn note_new_plant(&mut self) {
        let seen = self.new_plant();
        self.new_plants.retain(|&plant| Some(plant) != seen);
    }

    fn plant_line(&self, plant: PlantId) -> String {
        let plants = &self.player.plants;
        let star = if plants.is_favourite(plant) { ", favourite" } else { "" };
        match plants.level(plant) {
            Ok(level) => format!("{plant}: level {level}, {} packets{star}", plants.packets(plant)),
            Err(_) => format!("{plant}: locked{star}"),
        }
    }

    fn plant_lines(&self, plants: impl Iterator<Item = PlantId>) -> Vec<String> {
        self.player.sorted_seeds(plants).into_iter().map(|plant| self.plant_line(plant)).collect()
    }

    fn show_plant(&mut self, plant: PlantId) -> Reply {
        let (def, plants) = (plant.def(), &self.player.plants);
        let level = plants.level(plant).ok();
        let mut facts = plant_facts(plant, level.unwrap_or(1));
        facts.push(("plant food", def.compost.as_ref().map_or("none", |power| &power.about).into()));
        facts.push((
            "level",
            level.map_or(format!("not owned; it costs {PLANT_PRICE}"), |level| level.to_string()),
        ));
        facts.push(("packets", plants.packets(plant).to_string()));
        let next = level.and_then(|level| def.upgrades.get(usize::from(level) - 1).zip(upgrade_price(level)));
        facts.extend(next.map(|(upgrade, (packets, price))| {
            ("next level", format!("{}, for {packets} packets and {price}", upgrade.about))
        }));
        facts.extend(def.note.as_ref().map(|note| ("fact", note.to_string())));
        self.say_all(page(plant.name(), &def.about, facts).collect::<Vec<_>>())
    }

    pub(super) fn collection(&mut self, command: Collection) -> Reply {
        let is_met = |machine: &MachineId| self.player.machines_met.contains(machine);
        let lines: Vec<String> = match command {
            Collection::ShowPlants => self.plant_lines(self.player.plants.owned()),
            Collection::ShowAllPlants => self.plant_lines(PlantId::collection()),
            Collection::ShowPlant(plant) => return self.show_plant(plant),
            Collection::ShowMachines if self.player.machines_met.is_empty() => {
                vec!["You have met no zombies yet.".into()]
            }
            Collection::ShowMachines => {
                MachineId::collection().filter(is_met).map(|machine| machine.to_string()).collect()
            }
            Collection::ShowAllMachines => MachineId::collection()
                .map(|it| format!("{it}{}", if is_met(&it) { "" } else { ": not met yet" }))
                .collect(),
            Collection::ShowMachine(machine) if machine.def().class == Class::Common && !is_met(&machine) => {
                return Err(Error::NotMet(machine));
            }
            Collection::ShowMachine(machine) => {
                let slip = machine.def().note.as_ref().map(|note| ("slip", note.to_string()));
                page(
                    machine.name(),
                    &machine.def().about,
                    machine_facts(machine).into_iter().chain(slip).collect(),
                )
                .collect()
            }
            Collection::Upgrade(plant) => {
                let level = self.edit().upgrade(plant)?;
                vec![format!(
                    "{plant} is now level {level}: {}.",
                    plant.def().upgrades[usize::from(level) - 2].about
                )]
            }
            Collection::Purchase(plant) => {
                self.edit().purchase(plant)?;
                self.new_plants.push(plant);
                vec![format!("You bought {plant} for {PLANT_PRICE}.")]
            }
            Collection::Sort(order) => {
                self.edit().seed_order = Some(order);
                vec![format!("Seeds are sorted by {order}.")]
            }
            Collection::Favourite(plant) => {
                let is_now = if self.edit().plants.toggle_favourite(plant) { "now" } else { "no longer" };
                vec![format!("{plant} is {is_now} a favourite.")]
            }
        };
        self.say_all(lines)
    }
}
