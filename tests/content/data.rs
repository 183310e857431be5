//! What the data files refuse, and that all their parts fit together.

use lastlawn::content::{
    BossAttack, Class, Effect, Family, Named, PlantDef, PlantId, Special, ZombieDef, ZombieId, yaml,
};
use serde::de::DeserializeOwned;
use serde_yaml::Value;

use crate::assert_distinct;

/// Every copy of a value that has one of its keys misspelt, however deep.
fn misspellings(value: &Value) -> Vec<Value> {
    let mut copies = Vec::new();
    for (index, item) in value.as_sequence().into_iter().flatten().enumerate() {
        for wrong in misspellings(item) {
            copies.push(value.clone());
            copies.last_mut().unwrap()[index] = wrong;
        }
    }
    for (key, item) in value.as_mapping().into_iter().flatten() {
        let renamed = (format!("{}x", key.as_str().unwrap()).into(), item.clone());
        for (new_key, wrong) in misspellings(item).into_iter().map(|it| (key.clone(), it)).chain([renamed]) {
            let mut copy = value.as_mapping().unwrap().clone();
            copy.remove(key);
            copy.insert(new_key, wrong);
            copies.push(copy.into());
        }
    }
    copies
}

fn assert_refuses_misspellings<T: DeserializeOwned>(file: &str) {
    let read = |value: &Value| yaml::parse::<T>(&serde_yaml::to_string(value).unwrap()).err();
    for entry in serde_yaml::from_str::<Vec<Value>>(&std::fs::read_to_string(file).unwrap()).unwrap() {
        assert_eq!(read(&entry), None);
        for wrong in misspellings(&entry) {
            assert!(
                read(&wrong).is_some_and(|mistake| mistake.message.contains("no key called")),
                "{wrong:?}"
            );
        }
    }
}

#[test]
fn a_misspelt_key_anywhere_in_a_plant_or_a_zombie_is_refused() {
    assert_refuses_misspellings::<PlantDef>("assets/plants.yaml");
    assert_refuses_misspellings::<ZombieDef>("assets/zombies.yaml");
}

#[test]
fn a_plant_that_names_an_unknown_zombie_shot_or_family_is_refused() {
    for (text, hint) in [
        ("food: [{strike: {area: biter, harm: {enlist: Gargantuan}, look: charm}}]", "Gargantuar"),
        ("acts: [{shoot: {shot: peas}}]", "pea"),
        ("rallies: lobers", "lobbers"),
    ] {
        let message = yaml::parse::<PlantDef>(text).unwrap_err().message;
        assert!(message.ends_with(&format!("Did you mean {hint}?")), "{message}");
    }
}

#[test]
fn every_zombie_that_a_zombie_names_exists_and_is_of_the_right_class() {
    for zombie in ZombieId::all() {
        let (named, class) =
            match (&zombie.def().special, zombie.def().boss.as_ref().map(|boss| &boss.attack)) {
                (Some(Special::Push { thing, .. }), _) => (thing, Class::Thing),
                (Some(Special::Throw { zombie, .. } | Special::Release { zombie, .. }), _)
                | (Some(Special::Knight { like: zombie, .. }), _)
                | (_, Some(BossAttack::Throw { zombie, .. })) => (zombie, Class::Common),
                _ => continue,
            };
        assert_eq!(named.get().map(|named| named.def().class), Some(class), "{zombie}");
    }
}

#[test]
fn every_plant_that_a_plant_stands_for_is_in_the_collection() {
    for name in PlantId::all().filter_map(|plant| plant.def().stands_for.as_deref()) {
        assert!(PlantId::collection().any(|plant| plant.name() == name), "{name}");
    }
}

#[test]
fn every_family_but_the_mints_has_one_mint() {
    let mut rallied: Vec<Family> = PlantId::all().filter_map(|plant| plant.def().rallies).collect();
    rallied.sort();
    assert_eq!(rallied, Family::all().filter(|&family| family != Family::Mint).collect::<Vec<_>>());
}

#[test]
fn no_name_or_alias_answers_to_two_plants_or_two_zombies() {
    fn spellings<T: Named>(item: T) -> impl Iterator<Item = (String, T)> {
        item.aliases().chain([item.name()]).map(move |name| (T::key(name), item))
    }
    assert_distinct(PlantId::collection().flat_map(spellings));
    assert_distinct(ZombieId::all().flat_map(spellings));
    // Saves name a plant by its id, which must also tell a mini-game's plant from its namesake.
    PlantId::all().for_each(|plant| assert_eq!(PlantId::parse(&plant.def().id), Ok(plant)));
}

#[test]
fn no_plant_has_more_bulbs_than_a_planted_one_keeps_time_for() {
    for act in PlantId::all().flat_map(|plant| &plant.def().at(4).acts) {
        assert!(!matches!(act, Effect::Bulbs(bulbs) if bulbs.len() > 3), "{act:?}");
    }
}
