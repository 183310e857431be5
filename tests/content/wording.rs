//! What the collection says of each plant and machine.

use lastlawn::app::plant_facts;
use lastlawn::content::{Kind, Named, PlantId};

fn is_sentence(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_uppercase()) && text.ends_with(['.', '?'])
}

#[test]
fn every_description_is_a_sentence() {
    for kind in Kind::all() {
        let def = kind.def();
        let texts =
            [&def.about].into_iter().chain(&def.note).chain(def.compost.iter().map(|power| &power.about));
        texts.for_each(|text| assert!(is_sentence(text), "{kind}: {text}"));
    }
}

#[test]
fn a_cards_figures_are_those_that_the_rules_use_at_its_level() {
    for (plant, level) in PlantId::collection().flat_map(|plant| (1..=4).map(move |level| (plant, level))) {
        let (facts, stats) = (plant_facts(plant, level), plant.def().at(level));
        assert!(facts.contains(&("cost", format!("{} sun", stats.cost))), "{plant}");
        assert!(facts.contains(&("health", stats.health.to_string())), "{plant}");
        assert!(facts.iter().any(|(fact, _)| *fact == "gift"), "{plant}");
    }
}
