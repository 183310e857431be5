//! The collection: looking at plants and zombies, buying and upgrading.

use super::{App, Error, Reply};
use crate::command::Collection;
use crate::content::{Class, Named, PlantId, ZombieId};
use crate::player::{PLANT_PRICE, upgrade_price};

type Facts = Vec<(&'static str, String)>;

/// A plant's figures at a level, leaving out those that it has no use for.
pub fn plant_facts(plant: PlantId, level: u8) -> Facts {
    let (def, figures) = (plant.def(), &plant.def().at(level).figures);
    let tags: Vec<&str> = def.tags.iter().map(|tag| tag.name()).collect();
    let range = figures.range.tile();
    let facts = [
        ("family", true, def.family.to_string()),
        ("tags", !tags.is_empty(), tags.join(", ")),
        ("cost", !def.imitates(), format!("{} sun", figures.cost.max(0))),
        ("recharge", figures.recharge.is_running(), format!("{}s", figures.recharge)),
        ("health", figures.health > 0, figures.health.to_string()),
        ("damage", figures.damage > 0, figures.damage.to_string()),
        ("gives", figures.sun > 0, format!("{} sun", figures.sun)),
        ("interval", figures.every.is_running() && figures.uses == 0, format!("{}s", figures.every)),
        ("ready in", figures.delay.is_running(), format!("{}s", figures.delay)),
        (
            "range",
            figures.health > 0 && range > 0,
            format!("{range} tile{}", if range == 1 { "" } else { "s" }),
        ),
        ("lives", figures.life.is_running(), format!("{}s", figures.life)),
    ];
    facts.into_iter().filter(|fact| fact.1).map(|(name, _, value)| (name, value)).collect()
}

pub fn zombie_facts(zombie: ZombieId) -> Facts {
    let def = zombie.def();
    let armor: Vec<String> = def.armor.iter().map(|(kind, health)| format!("{kind} {health}")).collect();
    let health = def.boss.as_ref().map_or(def.health, |boss| boss.parts.iter().sum());
    let facts = [
        Some(("health", health.to_string())),
        (!armor.is_empty()).then(|| ("armor", armor.join(", "))),
        Some(("speed", format!("{} tiles a second", f64::from(def.speed)))),
        Some(("eats", format!("{} a second", def.eats))),
        Some(("wave cost", def.cost.to_string())),
    ];
    facts.into_iter().flatten().collect()
}

fn page(name: &str, about: &str, facts: Facts) -> impl Iterator<Item = String> {
    [format!("{name}: {about}")]
        .into_iter()
        .chain(facts.into_iter().map(|(name, value)| format!("\t{name}: {value}")))
}

impl App {
    fn plant_line(&self, plant: PlantId) -> String {
        let plants = &self.player.plants;
        let star = if plants.is_favourite(plant) { ", favourite" } else { "" };
        match plants.level(plant) {
            Ok(level) => format!("{plant}: level {level}, {} packets{star}", plants.packets(plant)),
            Err(_) => format!("{plant}: locked{star}"),
        }
    }

    fn show_plant(&mut self, plant: PlantId) -> Reply {
        let (def, plants) = (plant.def(), &self.player.plants);
        let level = plants.level(plant).ok();
        let mut facts = plant_facts(plant, level.unwrap_or(1));
        facts.push(("plant food", if def.about_food.is_empty() { "none" } else { &def.about_food }.into()));
        facts.push((
            "level",
            level.map_or(format!("not owned; it costs {PLANT_PRICE}"), |level| level.to_string()),
        ));
        facts.push(("packets", plants.packets(plant).to_string()));
        let next = level.and_then(|level| def.upgrades.get(usize::from(level) - 1).zip(upgrade_price(level)));
        facts.extend(next.map(|(adds, (packets, price))| {
            ("next level", format!("{adds}, for {packets} packets and {price}"))
        }));
        self.say_all(page(plant.name(), &def.about, facts).collect::<Vec<_>>())
    }

    pub(super) fn collection(&mut self, command: Collection) -> Reply {
        let is_met = |zombie: &ZombieId| self.player.zombies_met.contains(zombie);
        let lines: Vec<String> = match command {
            Collection::ShowPlants => {
                self.player.plants.owned().map(|plant| self.plant_line(plant)).collect()
            }
            Collection::ShowAllPlants => PlantId::collection().map(|plant| self.plant_line(plant)).collect(),
            Collection::ShowPlant(plant) => return self.show_plant(plant),
            Collection::ShowZombies if self.player.zombies_met.is_empty() => {
                vec!["You have met no zombies yet.".into()]
            }
            Collection::ShowZombies => {
                ZombieId::collection().filter(is_met).map(|zombie| zombie.to_string()).collect()
            }
            Collection::ShowAllZombies => ZombieId::collection()
                .map(|it| format!("{it}{}", if is_met(&it) { "" } else { ": not met yet" }))
                .collect(),
            Collection::ShowZombie(zombie) if zombie.def().class == Class::Common && !is_met(&zombie) => {
                return Err(Error::NotMet(zombie));
            }
            Collection::ShowZombie(zombie) => {
                page(zombie.name(), &zombie.def().about, zombie_facts(zombie)).collect()
            }
            Collection::Upgrade(plant) => {
                let level = self.edit().upgrade(plant)?;
                vec![format!(
                    "{plant} is now level {level}: {}.",
                    plant.def().upgrades[usize::from(level) - 2]
                )]
            }
            Collection::Purchase(plant) => self
                .edit()
                .purchase(plant)
                .map(|()| vec![format!("You bought {plant} for {PLANT_PRICE}.")])?,
            Collection::Favourite(plant) => {
                let is_now = if self.edit().plants.toggle_favourite(plant) { "now" } else { "no longer" };
                vec![format!("{plant} is {is_now} a favourite.")]
            }
        };
        self.say_all(lines)
    }
}
