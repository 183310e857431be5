//! The built-in player keeps to what a person could do.

use std::collections::BTreeMap;

use lastlawn::battle::{Battle, Order, Setup, Side};
use lastlawn::bot::{Bot, choose_seeds};
use lastlawn::content::{Chapter, Family, Level, LevelId, Named, PlantId, Time};

use crate::trial::plants_by;

fn picks(choice: &str) -> Vec<PlantId> {
    let text = format!("waves: {{roster: [Basic]}}\nseeds:\n  choice: {choice}");
    let owned: BTreeMap<PlantId, u8> = PlantId::collection().map(|plant| (plant, 1)).collect();
    choose_seeds(&Level::from_file(text.as_bytes()).unwrap(), &owned).iter().map(|seed| seed.plant).collect()
}

fn plant(name: &str) -> PlantId {
    PlantId::parse(name).unwrap()
}

#[test]
fn it_chooses_seeds_within_the_rules_of_the_level() {
    let free = picks("{}");
    assert_eq!(free.len(), 8);
    assert!(free[0].def().makes_sun());
    assert_eq!(picks("{slots: 3, fixed: [Garlic]}"), [plant("Garlic"), free[0], free[1]]);
    assert!(!picks(&format!("{{barred: [{}]}}", free[1])).contains(&free[1]));
    assert!(picks("{no_producers: true}").iter().all(|plant| !plant.def().makes_sun()));
    let explosives =
        |plants: &[PlantId]| plants.iter().filter(|p| p.def().family == Family::Explosive).count();
    assert!(explosives(&free) > 1);
    assert_eq!(explosives(&picks("{one_of: [explosives]}")), 1);
    assert_eq!(picks("{pool: [Wall-nut, Sunflower]}"), [plant("Sunflower"), plant("Wall-nut")]);
}

#[test]
fn it_starts_the_adventure_with_the_six_starters() {
    let first: Vec<&str> =
        plants_by(LevelId::Story(Chapter::Egypt, 1)).keys().map(|plant| plant.name()).collect();
    assert_eq!(first, ["Sunflower", "Peashooter", "Cabbage-pult", "Potato Mine", "Cherry Bomb", "Wall-nut"]);
    let second = plants_by(LevelId::Story(Chapter::Egypt, 2));
    assert!(second.contains_key(&plant("Repeater")) && second.contains_key(&plant("Snow Pea")));
}

#[test]
fn it_gives_at_most_two_orders_a_second_and_none_is_a_cheat() {
    for side in Side::all() {
        let mut battle = Battle::new(Setup::new(LevelId::Versus.level().clone(), 1));
        let (mut bot, mut times) = (Bot::new(side), Vec::new());
        while battle.outcome().is_none() {
            while let Some(order) = bot.next_order(&battle) {
                assert!(!matches!(order, Order::Cheat(_) | Order::GiveUp));
                battle.apply(side, order).unwrap();
                times.push(battle.now());
            }
            battle.tick();
        }
        assert_eq!(battle.outcome().unwrap().winner, side);
        assert!(times.windows(2).all(|pair| pair[1] - pair[0] >= Time(500)));
    }
}
