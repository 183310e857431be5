//! What the level files hold, and the guide to writing them.

use std::collections::BTreeSet;

use lastlawn::content::{Class, Level, LevelId, Minigame, Named, Seeds, Tag, ZombieId};
use serde_yaml::Value;

use crate::trial::plants_by;

#[test]
fn every_built_in_level_passes_the_checks_on_a_players_file() {
    for id in LevelId::all() {
        let level = Level::from_file(&std::fs::read(format!("assets/levels/{id}.yaml")).unwrap());
        assert_eq!(level.as_ref().ok(), Some(id.level()), "{id}: {level:?}");
        assert!(!id.level().about.is_empty(), "{id}");
    }
}

#[test]
fn the_adventure_brings_all_28_zombies_a_few_at_a_time() {
    let mut met = BTreeSet::new();
    for id in LevelId::story() {
        let common = id.level().zombies().into_iter().filter(|zombie| zombie.def().class == Class::Common);
        let new = common.filter(|&zombie| met.insert(zombie)).count();
        assert!(new <= 3, "{id} brings {new}");
    }
    assert_eq!(met, ZombieId::collection().collect());
    assert_eq!(met.len(), 28);
}

#[test]
fn each_win_unlocks_two_or_three_new_plants() {
    for id in LevelId::story() {
        let (owned, unlocked) = (plants_by(id), &id.level().reward.plants);
        assert!((2..=3).contains(&unlocked.len()), "{id}");
        assert!(unlocked.iter().all(|plant| !owned.contains_key(plant)), "{id}");
    }
}

#[test]
fn the_player_owns_what_each_level_needs() {
    for id in LevelId::story().skip(1) {
        let (level, owned) = (id.level(), plants_by(id));
        let owns = |name| owned.keys().any(|plant| plant.name() == name);
        let owns_a = |tag| owned.keys().any(|plant| plant.def().has(tag) && plant.def().can_kill());
        assert!(level.board.graves.is_empty() || owns("Grave Buster"), "{id}");
        assert!(level.hazards.wind == 0 || (owns("Hot Potato") && owns_a(Tag::Fire)), "{id}");
        assert!(level.hazards.tide.is_none() || owns("Lily Pad"), "{id}");
        assert!(!level.is_night() || (owns("Sun-shroom") && owns_a(Tag::Shroom)), "{id}");
        if let Seeds::Belt(belt) = &level.seeds {
            assert!(belt.pool.iter().all(|plant| owned.contains_key(plant)), "{id}");
        }
    }
}

#[test]
fn i_zombie_offers_a_different_five_each_level_and_ten_in_all() {
    let offers =
        |id: LevelId| id.level().horde.iter().flat_map(|h| &h.zombies).map(|offer| offer.0).collect();
    let sets: BTreeSet<BTreeSet<ZombieId>> = Minigame::IZombie.levels().map(offers).collect();
    assert_eq!(sets.iter().map(BTreeSet::len).collect::<Vec<_>>(), [5, 5, 5]);
    assert!(sets.iter().flatten().collect::<BTreeSet<_>>().len() >= 10);
}

#[test]
fn beghouled_upgrades_three_plants_a_level_and_one_of_them_twice() {
    for id in Minigame::Beghouled.levels() {
        let swaps = id.level().swaps.as_ref().unwrap();
        let first_steps = swaps.upgrades.iter().filter(|(from, ..)| swaps.kinds.contains(from)).count();
        assert_eq!(swaps.kinds.len(), 5, "{id}");
        assert!(first_steps >= 3 && swaps.upgrades.len() > first_steps, "{id}");
    }
}

#[test]
fn the_example_level_loads() {
    let level = Level::from_file(include_bytes!("../../docs/example-level.yaml")).unwrap();
    assert_eq!(level.goals(), ["Beat all 8 waves.", "Lose a marked plant, and you lose the level."]);
}

#[test]
fn a_character_that_is_hard_to_see_is_named() {
    for (text, mistake) in [
        ("waves:\n\troster: [Basic]", "line 2: indent with spaces, not tabs."),
        ("sun:\u{a0}50\nrows: 3", "line 1: a no-break space follows the colon; retype it as a plain space."),
        ("```yaml\nsun: 50\n```", "line 1: remove the ``` lines around the YAML."),
        ("name: ' '", "line 1: name: cannot be empty."),
    ] {
        assert_eq!(Level::from_file(text.as_bytes()).unwrap_err().to_string(), mistake);
    }
}

fn keys_of(value: &Value) -> Vec<String> {
    match value {
        Value::Mapping(map) => {
            let keys = map.keys().filter_map(Value::as_str).map(String::from);
            keys.chain(map.values().flat_map(keys_of)).collect()
        }
        Value::Tagged(tagged) => keys_of(&tagged.value),
        _ => Vec::new(),
    }
}

#[test]
fn the_guide_names_every_key() {
    let guide = include_str!("../../docs/levels.md");
    for key in LevelId::all().flat_map(|id| keys_of(&serde_yaml::to_value(id.level()).unwrap())) {
        assert!(guide.contains(&format!("`{key}`")) || guide.contains(&format!("{key}: ")), "{key}");
    }
}
