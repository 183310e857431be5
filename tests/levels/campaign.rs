//! The shape of the adventure: its levels, what they hand out, and what they pay.

use std::collections::BTreeSet;

use lastlawn::battle::{Battle, Cheat, Order, Setup};
use lastlawn::bot::plants_by;
use lastlawn::content::{
    Goal, Lesson, Level, LevelId, MachineId, Named, PlaceId, PlantId, Seeds, Side, Time,
};

const PURCHASE: u32 = 2000;
/// The coins and the packets of a plant's first upgrade.
const UPGRADE: (u32, u32) = (500, 10);

fn story() -> Vec<&'static Level> {
    LevelId::story().map(LevelId::level).collect()
}

fn with_optional() -> impl Iterator<Item = LevelId> {
    LevelId::all().filter(|id| matches!(id, LevelId::Story(..)))
}

/// Which of the eight special rules a level has.
fn specials(level: &Level) -> [bool; 8] {
    let (is_belt, is_on_call) =
        (matches!(level.seeds, Seeds::Belt(_)), level.waves.as_ref().is_some_and(|waves| waves.on_call));
    [
        is_belt,
        level.choice().is_some_and(|choice| !choice.one_of.is_empty() || !choice.fixed.is_empty()),
        !level.board.guarded.is_empty(),
        level.lose.time.is_some(),
        !level.sky_sun && !is_belt && !is_on_call,
        level.lose.dead_line.is_some(),
        level.lose.plants.is_some(),
        is_on_call,
    ]
}

#[test]
fn each_place_has_nine_levels_a_boss_of_its_own_and_a_hard_level_that_leaves_open() {
    let mut bosses = BTreeSet::new();
    for place in PlaceId::all() {
        let levels: Vec<_> = (1..=11).map(|number| LevelId::Story(place, number).level()).collect();
        assert!(levels.iter().all(|level| level.place == Some(place)));
        assert!(levels[..9].iter().all(|level| level.boss.is_none()));
        bosses.extend(levels[9].boss);
        // More than two leaves a level, and fewer than all three.
        assert!(levels[10].needs_leaves.is_some_and(|leaves| (21..30).contains(&leaves)));
    }
    assert_eq!((story().len(), bosses.len()), (60, 6));
}

#[test]
fn every_level_has_its_own_name_and_idea_and_a_limit_on_the_wait_for_a_wave() {
    let (mut names, mut ideas) = (BTreeSet::new(), BTreeSet::new());
    for id in with_optional().chain(LevelId::challenges()) {
        let level = id.level();
        assert!(!level.idea.is_empty() && ideas.insert(&level.idea) && names.insert(&level.name), "{id}");
        assert!(level.waves.as_ref().is_some_and(|waves| waves.patience.is_some()), "{id}");
    }
}

#[test]
fn the_first_levels_teach_one_thing_each() {
    let story = story();
    assert!(story[0].tutorial && story[0].machines().len() == 1);
    assert!(matches!(&story[0].seeds, Seeds::Given(plants) if plants.len() == 2));
    let lessons: Vec<_> = story[1..5].iter().filter_map(|level| level.teaches).collect();
    assert_eq!(lessons, [Lesson::Tarmac, Lesson::Companions, Lesson::Shade]);
}

#[test]
fn two_thirds_of_the_plants_are_handed_out_one_at_a_time_and_the_next_level_allows_each() {
    let mut owned: BTreeSet<_> = PlantId::collection().filter(|plant| plant.def().starter).collect();
    for pair in story().windows(2) {
        assert!(pair[0].reward.plants.len() <= 1, "{}", pair[0].name);
        for plant in &pair[0].reward.plants {
            let is_allowed = match &pair[1].seeds {
                Seeds::Given(plants) => plants.contains(plant),
                Seeds::Belt(belt) => belt.pool.contains(plant),
                Seeds::Choice(choice) => {
                    !(choice.barred.contains(plant) || choice.no_producers && plant.def().makes_sun())
                }
                Seeds::All | Seeds::None => false,
            };
            assert!(owned.insert(*plant) && is_allowed, "{plant}");
        }
    }
    assert!((46..=50).contains(&owned.len()), "{} of 72", owned.len());
}

#[test]
fn no_level_deals_a_plant_that_the_adventure_has_not_yet_given() {
    for id in with_optional() {
        let dealt = match &id.level().seeds {
            Seeds::Given(plants) => plants,
            Seeds::Belt(belt) => &belt.pool,
            Seeds::Choice(choice) => &choice.fixed,
            Seeds::All | Seeds::None => panic!("{id} has no seeds of its own"),
        };
        let owned = plants_by(id);
        assert!(dealt.iter().all(|plant| owned.contains_key(plant)), "{id}");
    }
}

#[test]
fn every_belt_of_the_adventure_brings_a_plant_each_twelve_seconds() {
    let belt = |id: LevelId| {
        if let Seeds::Belt(belt) = &id.level().seeds { Some(belt.every.whole_secs()) } else { None }
    };
    let waits: Vec<i32> = with_optional().filter_map(belt).collect();
    assert!(!waits.is_empty() && waits.iter().all(|&wait| wait == 12), "{waits:?}");
}

#[test]
fn a_card_names_no_plant_that_the_adventure_has_yet_to_give_or_show() {
    for id in LevelId::story() {
        let (level, owned) = (id.level(), plants_by(id));
        let advice = owned.keys().fold(level.about.clone(), |text, plant| text.replace(plant.name(), ""));
        let is_shown = |plant: PlantId| level.board.plants.iter().any(|it| it.0 == plant);
        let named = PlantId::collection().find(|&plant| advice.contains(plant.name()) && !is_shown(plant));
        assert_eq!(named, None, "{id}");
    }
}

#[test]
fn every_machine_is_met() {
    let met: BTreeSet<_> = story().into_iter().flat_map(Level::machines).collect();
    assert_eq!(MachineId::collection().find(|machine| !met.contains(machine)), None);
}

#[test]
fn all_eight_special_rules_appear_and_the_last_two_places_combine_them() {
    let rules: Vec<_> = story().into_iter().map(specials).collect();
    assert!((0..8).all(|rule| rules[..40].iter().any(|level| level[rule])));
    let combined = rules[40..].iter().filter(|level| level.iter().filter(|&&has| has).count() > 1);
    assert!(combined.count() >= 4);
}

#[test]
fn first_wins_pay_for_an_upgrade_every_two_levels_or_later_a_plant_every_three() {
    let pay = |levels: &[&Level]| {
        levels.iter().fold((0, 0), |sum, level| (sum.0 + level.reward.coins, sum.1 + level.reward.packets))
    };
    let story = story();
    for pair in story.windows(2) {
        let best_packets = pair.iter().map(|level| level.reward.packets).max();
        assert!(pay(pair).0 >= UPGRADE.0 && best_packets >= Some(UPGRADE.1), "{}", pair[0].name);
        assert!(pay(pair).0 < PURCHASE, "{}", pair[0].name);
    }
    assert!(story[10..].windows(3).all(|three| pay(three).0 >= PURCHASE));
}

#[test]
fn the_leaf_for_green_is_never_won_by_the_ground_as_it_starts() {
    // Tarmac is first taught in the second level.
    for id in with_optional().skip(1) {
        let view = Battle::new(&Setup::new(id.level().clone(), 1)).view();
        assert!(view.green < id.level().green, "{id}");
    }
}

/// The cost of each wave of a level, as it is shown before it comes.
fn wave_costs(level: &Level, difficulty: u8) -> Vec<i32> {
    let count = level.waves.as_ref().unwrap().count;
    let level =
        Level { boss: None, win: Goal::Survive(Time::secs(3600)), lose: Default::default(), ..level.clone() };
    let mut battle = Battle::new(&Setup { difficulty, ..Setup::new(level, 1) });
    let cost_of_next = |_| {
        let view = battle.view();
        _ = battle.apply(Side::Plants, Order::StartWaves);
        while battle.view().wave == view.wave {
            battle.apply(Side::Plants, Order::Cheat(Cheat::Nuke)).unwrap();
            (0..10).for_each(|_| battle.tick());
        }
        view.coming.iter().map(|coming| coming.machine.def().at(1).cost).sum()
    };
    (0..count).map(cost_of_next).collect()
}

#[test]
fn waves_grow_from_each_third_of_a_level_to_the_next_at_every_difficulty() {
    let flat = with_optional().flat_map(|id| (1..=5).map(move |difficulty| (id, difficulty))).filter_map(
        |(id, difficulty)| {
            let costs = wave_costs(id.level(), difficulty);
            let thirds: Vec<i32> = costs.rchunks_exact(costs.len() / 3).map(|it| it.iter().sum()).collect();
            (thirds[0] <= thirds[1] || thirds[1] <= thirds[2])
                .then(|| format!("{id} at {difficulty}: {costs:?}"))
        },
    );
    assert_eq!(flat.collect::<Vec<_>>(), [""; 0]);
}
