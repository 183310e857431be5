//! What the collection says of each plant and zombie.

use lastlawn::app::plant_facts;
use lastlawn::content::{Class, Named, PlantId, ZombieId};
use serde_yaml::Value;

fn is_sentence(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_uppercase()) && text.ends_with('.')
}

#[test]
fn every_description_is_a_sentence() {
    for plant in PlantId::all() {
        let def = plant.def();
        assert!(is_sentence(&def.about), "{plant}");
        assert_eq!(is_sentence(&def.about_food), def.takes_food() || def.imitates(), "{plant}");
    }
    for zombie in ZombieId::all().filter(|zombie| zombie.def().class != Class::Thing) {
        assert!(is_sentence(&zombie.def().about), "{zombie}");
    }
}

#[test]
fn every_upgrade_is_told_in_words_that_fit_the_narrowest_collection() {
    for plant in PlantId::collection() {
        assert_eq!(plant.def().upgrades.len(), 3, "{plant}");
        for text in &plant.def().upgrades {
            assert!(text.len() <= 24 && !text.contains(['+', '-', '_']), "{plant}: {text}");
        }
    }
}

#[test]
fn a_figure_in_an_upgrades_text_is_the_one_that_it_adds() {
    let plants: Vec<Value> = serde_yaml::from_str(include_str!("../../assets/plants.yaml")).unwrap();
    for upgrade in plants.iter().filter_map(|plant| plant["upgrades"].as_sequence()).flatten() {
        let digits: String = upgrade["text"].as_str().unwrap().matches(char::is_numeric).collect();
        let Ok(told) = digits.parse::<i64>() else { continue };
        let added = upgrade["add"].as_mapping().into_iter().flat_map(|add| add.values());
        let mut figures = added.chain([&upgrade["speed"]]).filter_map(Value::as_i64);
        assert!(figures.all(|figure| figure.abs() == told), "{upgrade:?}");
    }
}

fn figures(plant: PlantId, level: u8) -> Vec<String> {
    let facts = plant_facts(plant, level).into_iter().filter(|(fact, _)| !matches!(*fact, "family" | "tags"));
    facts.map(|(fact, value)| format!("{fact} {value}")).collect()
}

#[test]
fn a_plants_facts_follow_its_level() {
    for (name, level, told) in [
        ("Sunflower", 3, "cost 50 sun, recharge 5s, health 450, gives 50 sun, interval 22s, ready in 8s"),
        ("Potato Mine", 2, "cost 25 sun, recharge 25s, health 300, damage 1800, ready in 12s"),
        ("Chomper", 4, "cost 150 sun, recharge 5s, health 500, interval 35s, range 1 tile"),
        (
            "Sea-shroom",
            4,
            "cost 0 sun, recharge 15s, health 300, damage 25, interval 1.5s, range 4 tiles, lives 70s",
        ),
        ("Grapeshot", 4, "cost 125 sun, recharge 35s, damage 2400"),
        ("Imitater", 4, ""),
    ] {
        assert_eq!(figures(PlantId::parse(name).unwrap(), level).join(", "), told);
    }
}

#[test]
fn a_plants_figures_fit_beside_its_picture_in_the_narrowest_collection() {
    for (plant, level) in PlantId::collection().flat_map(|plant| [(plant, 1), (plant, 4)]) {
        let figures = figures(plant, level);
        assert!(figures.len() <= 8 && figures.iter().all(|line| line.len() <= 15), "{plant}: {figures:?}");
    }
}
