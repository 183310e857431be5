//! Shooters.

use lastlawn::battle::Event;
use lastlawn::battle::Refusal::{FullStack, WrongFooting};
use lastlawn::content::Pos;

use crate::gauges::*;
use crate::lawn::{HOME, Lawn, POST, Specimen, WALKER, encase};

table! {
    "Peashooter" (100, 300, 5) does [damage = 20, every = 1.5, reach = "4-9 x 3", pierced = 1]
        fed [damage = 1200]
        upgrades [damage = 20 => 30, health = 300 => 450, cost = 100 => 75]
    "Repeater" (200, 300, 5) does [damage = 40, shots = 2, every = 1.5] fed [heavy_damage(8) = 2200]
        upgrades [damage = 40 => 60, health = 300 => 500, cost = 200 => 175]
    "Threepeater" (300, 300, 5) does [damage = 20, damage_at(7, 2) = 20, every = 1.5, reach = "4-9 x 2-4"]
        fed [damage_at(7, 1) = 600, reach = "4-9 x 1-5"]
        upgrades [cost = 300 => 275, damage = 20 => 30, health = 300 => 500]
    "Snow Pea" (150, 300, 5) does [damage = 20, every = 1.5, chill = 10]
        fed [halt(8) = 10, pierced = 5, damage = 1200]
        upgrades [damage = 20 => 30, chill = 10 => 12, cost = 150 => 125]
    "Rotobaga" (150, 300, 5)
        does [damage_at(5, 2) = 30, shots = 12, every = 1.5,
            reach = ".#...#... ..#.#.... ...#..... ..#.#.... .#...#..."]
        fed [damage_at(5, 2) = 600, damage_at(5, 4) = 600, damage_at(3, 2) = 600, damage_at(3, 4) = 600]
        upgrades [damage_at(5, 2) = 30 => 60, health = 300 => 450, cost = 150 => 125]
    "Pea Pod" (125, 300, 5) does [damage = 20, with_heads(3) = 60, with_heads(5) = 100, every = 1.5]
        fed [damage = 400, with_heads(5) = 2000]
        upgrades [damage = 20 => 30, health = 300 => 500, cost = 125 => 100]
    "Split Pea" (125, 300, 5) does [damage = 20, damage_at(2, 3) = 40, every = 1.5, reach = "1-9 x 3"]
        fed [damage = 1200, damage_at(2, 3) = 1200]
        upgrades [damage = 20 => 30, health = 300 => 500, cost = 125 => 100]
    "Citron" (350, 300, 5) does [charge = 9, damage = 800, every = 9, pierced = 1]
        fed [pierced = 5, heavy_damage(8) = 6667]
        upgrades [charge = 9 => 8, damage = 800 => 950, cost = 350 => 300]
    "Bowling Bulb" (200, 300, 5) does [every = 2, bulbs = "180 120 40 40 120 180 40"]
        fed [shots = 3, damage = 1290, beside_its_target = 1290]
        upgrades [rolls_blue_every = 6 => 4, damage = 180 => 195, cost = 200 => 175]
    "Fire Peashooter" (175, 300, 5) does [damage = 40, every = 1.5, ends_chill = true, warmth = "3-5 x 2"]
        fed [area = "1-9 x 3", damage = 1200, ends_chill = true]
        upgrades [damage = 40 => 50, health = 300 => 500, cost = 175 => 150]
    "Starfruit" (150, 300, 5)
        does [shots = 5, every = 1.5, damage_at(9, 3) = 0, damage_at(1, 3) = 20, damage_at(4, 1) = 20,
            damage_at(4, 5) = 20, damage_at(8, 1) = 20, damage_at(8, 5) = 20]
        fed [damage_at(1, 3) = 600, damage_at(4, 1) = 600, damage_at(8, 5) = 600]
        upgrades [stars_in_30_seconds = 20 => 22, damage_at(1, 3) = 20 => 30, cost = 150 => 125]
    "Goo Peashooter" (125, 300, 5) does [every = 1.5, poisoning = "20 6 6 6 6 6"] fed [past_a_bucket = true]
        upgrades [lingering = 30 => 55, health = 300 => 450, cost = 125 => 100]
    "Mega Gatling Pea" (400, 300, 5) does [damage = 80, shots = 4, every = 1.5] fed [heavy_damage(8) = 4600]
        upgrades [heavy_damage(8) = 80 => 120, feeds_itself = 0 => 5, cost = 400 => 350]
    "Sea-shroom" (0, 300, 15) does [damage = 20, every = 1.5, life = 60] fed [damage = 600, renewed_life = 60]
        upgrades [reach = "4-7 x 3" => "4-8 x 3", damage = 20 => 25, life = 60 => 70]
    "Puff-shroom" (0, 300, 5) does [damage = 20, every = 1.5, life = 60] fed [damage = 600, renewed_life = 60]
        upgrades [life = 60 => 70, damage = 20 => 30, reach = "4-7 x 3" => "4-8 x 3"]
}

/// How many shots one action puts in the air.
fn shots(plant: Specimen) -> usize {
    let mut lawn = Lawn::facing(plant, POST, &[(9, 3), (6, 1), (8, 1)]);
    lawn.tick();
    lawn.battle.shots().len()
}

fn with_heads(plant: Specimen, heads: usize) -> i32 {
    let mut lawn = Lawn::bare(plant);
    lawn.skip_recharges();
    (1..heads).for_each(|_| lawn.put(plant.name, HOME.into()));
    one_action(lawn.face(WALKER, &[(8, 3)]), 3.0).target().lost()
}

fn wounds(lawn: &Lawn) -> String {
    lawn.target().wounds.iter().map(|(_, wound)| wound.to_string()).collect::<Vec<_>>().join(" ")
}

fn bulbs(plant: Specimen) -> String {
    wounds(Lawn::facing(plant, POST, &[(5, 3)]).wait(13.0))
}

/// A bulb that has regrown waits for the next roll, which comes every 2 seconds.
fn rolls_blue_every(plant: Specimen) -> f64 {
    let mut lawn = Lawn::facing(plant, POST, &[(5, 3)]);
    let blue = lawn.wait(9.0).target().wounds.iter().filter(|(_, wound)| (120..180).contains(wound));
    let times: Vec<_> = blue.map(|(at, _)| *at).collect();
    (times[1] - times[0]).into()
}

/// What a zombie just behind the first loses. No bulb can bounce to it.
fn beside_its_target(plant: Specimen) -> i32 {
    let mut lawn = Lawn::bare(plant);
    lawn.spawn(POST, (8, 3));
    one_action(lawn.face(WALKER, &[(7, 3)]), 2.0).target().lost()
}

fn stars_in_30_seconds(plant: Specimen) -> usize {
    Lawn::facing(plant, POST, &[(4, 2)]).wait(30.0).target().wounds.len()
}

fn poisoning(plant: Specimen) -> String {
    wounds(&one_action(Lawn::facing(plant, POST, &[(5, 3)]), 10.0))
}

/// What the poison deals after the shot itself.
fn lingering(plant: Specimen) -> i32 {
    one_action(Lawn::facing(plant, POST, &[(5, 3)]), 10.0).target().lost() - 20
}

/// Whether it kills a BucketHead and leaves the bucket whole.
fn past_a_bucket(plant: Specimen) -> bool {
    let lawn = one_action(Lawn::facing(plant, "BucketHead", &[(8, 3)]), 1.0);
    lawn.target().is_gone && lawn.target().zombie.armor[0].health == 1100
}

fn feeds_itself(plant: Specimen) -> usize {
    let mut fed = 0;
    after_each_action(plant, 1000, |lawn| {
        fed += lawn.events.iter().filter(|event| matches!(event, Event::Fed { .. })).count();
    });
    percent(fed, 1000)
}

/// How long another of its kind, half a minute old, lives on once this one is fed.
fn renewed_life(plant: Specimen) -> f64 {
    let mut lawn = Lawn::bare(plant);
    lawn.put(plant.name, (8, 1));
    lawn.wait(30.0).sow();
    lawn.until(|lawn| !lawn.battle.tile(Pos::new(8, 1)).unwrap().is_planted())
}

#[test]
fn a_shooter_holds_fire_until_something_is_in_range() {
    for (name, at) in
        [("Peashooter", (2, 3)), ("Peashooter", (7, 2)), ("Puff-shroom", (8, 3)), ("Rotobaga", (8, 3))]
    {
        assert_eq!(Lawn::facing(Specimen::new(name), POST, &[at]).wait(5.0).plant().unwrap().acted_at, None);
    }
}

#[test]
fn a_grave_draws_fire_and_shields_the_zombie_behind_it() {
    for zombies in [&[][..], &[(8, 3)]] {
        let lawn =
            Lawn::custom(Specimen::new("Peashooter"), |setup| setup.level.board.graves.push((6, 3).into()));
        let lawn = one_action(lawn.face(POST, zombies), 2.0);
        assert_eq!((lawn.obstacle((6, 3)), lawn.affected()), (680, vec![]));
    }
}

#[test]
fn peas_wear_ice_down_and_a_fire_pea_melts_it_at_once() {
    let ice_left = |name| {
        let lawn = Lawn::custom(Specimen::new(name), |setup| encase(setup, (8, 3)));
        one_action(lawn.face(POST, &[]), 2.0).obstacle((8, 3))
    };
    assert_eq!(["Peashooter", "Fire Peashooter"].map(ice_left), [580, 0]);
}

#[test]
fn a_pea_pod_takes_five_heads_and_no_more() {
    let pod = Specimen::new("Pea Pod");
    let mut lawn = Lawn::bare(pod);
    lawn.skip_recharges();
    (0..5).for_each(|_| lawn.sow());
    assert_eq!(lawn.try_put(pod.name, HOME.into()), Err(FullStack(pod.seed().plant)));
}

#[test]
fn a_bulb_bounces_from_one_zombie_into_a_lane_beside() {
    let lawn = one_action(Lawn::facing(Specimen::new("Bowling Bulb"), POST, &[(6, 3), (7, 2), (7, 4)]), 3.0);
    let mut lost: Vec<i32> = lawn.records.iter().map(|record| record.lost()).collect();
    lost[1..].sort();
    assert_eq!(lost, [180, 0, 180]);
}

#[test]
fn a_citrons_plasma_ball_is_an_instant_kill_and_so_deals_a_boss_1800() {
    let lawn = one_action(Lawn::facing(Specimen::new("Citron").with_food(), "Sphinx", &[(8, 3)]), 2.0);
    assert_eq!(lawn.target().lost(), 1800);
}

#[test]
fn water_plants_go_only_on_water() {
    for plant in ["Sea-shroom", "Tangle Kelp", "Lily Pad"].map(Specimen::new) {
        let refusal = WrongFooting { plant: plant.seed().plant, what: "water" };
        assert_eq!(Lawn::bare(plant).try_put(plant.name, (3, 3)), Err(refusal));
    }
}
