//! Wall-nuts and their kin.

use lastlawn::battle::Event;

use crate::gauges::*;
use crate::lawn::{HOME, Lawn, POST, Specimen, WALKER};

table! {
    "Wall-nut" (50, 4000, 20) does [holds_for = 40, stops_a_dodo = false] fed [holds_for = 80]
        upgrades [health = 4000 => 5000, recharge = 20 => 15, health = 5000 => 6500]
    "Tall-nut" (125, 8000, 20) does [holds_for = 80, stops_a_dodo = true] fed [holds_for = 160]
        upgrades [health = 8000 => 10000, recharge = 20 => 15, health = 10000 => 13000]
    "Endurian" (100, 3000, 15) does [holds_for = 30, revenge = 600] fed [holds_for = 60, sting = 40]
        upgrades [sting = 20 => 25, health = 3000 => 4000, cost = 100 => 75]
    "Garlic" (50, 300, 20) does [moved = "4 x 3"] fed [moved = "1-9 x 3"]
        upgrades [health = 300 => 450, recharge = 20 => 17, health = 450 => 700]
    "Sweet Potato" (150, 3000, 20)
        does [holds_for = 30, moved = "......... ...##.... ......... ...##.... ........."]
        fed [moved = "...#####. ...#####. ......... ...#####. ...#####.", health_once_bitten = 3000]
        upgrades [health = 3000 => 4000, recharge = 20 => 15, health = 4000 => 5500]
    "Explode-o-nut" (50, 4000, 20) does [holds_for = 40] fed [holds_for = 80, revenge = 3600]
        upgrades [health = 4000 => 5000, revenge = 1800 => 2000, cost = 50 => 25]
    "Pumpkin" (150, 4000, 20) does [holds_for = 40] fed [holds_for = 80]
        upgrades [health = 4000 => 5000, recharge = 20 => 15, health = 5000 => 6500]
    "Sun Bean" (50, 1000, 20) does [holds_for = 10, sun_in(8) = 40] fed [holds_for = 40]
        upgrades [sun_in(1) = 5 => 10, health = 1000 => 1150, cost = 50 => 25]
}

/// Against a zombie that eats 100 a second.
fn holds_for(plant: Specimen) -> f64 {
    eaten(plant).1
}

fn stops_a_dodo(plant: Specimen) -> bool {
    Lawn::facing(plant, "Dodo Rider", &[(5, 3)]).wait(10.0).target().zombie.tile() == HOME
}

fn sting(plant: Specimen) -> i32 {
    eaten(plant).0.target().first_wound()
}

/// The tiles from which a zombie is moved to another lane.
fn moved(plant: Specimen) -> String {
    let lawn = one_action(Lawn::facing(plant, WALKER, &every_tile()), 0.0);
    let moved = lawn.records.iter().filter(|record| record.zombie.row != record.start.y);
    shape(&moved.map(|record| record.start).collect::<Vec<_>>())
}

fn health_once_bitten(plant: Specimen) -> i32 {
    let mut lawn = Lawn::facing(Specimen { fed: false, ..plant }, WALKER, &[HOME.into()]);
    assert_eq!(lawn.wait(10.0).plant().unwrap().health, 2000);
    lawn.feed();
    lawn.plant().unwrap().health
}

fn sun_in(plant: Specimen, seconds: i32) -> i32 {
    let mut lawn = Lawn::facing(plant, WALKER, &[HOME.into()]);
    let before = lawn.sun();
    lawn.wait(seconds.into()).sun() - before
}

#[test]
fn garlic_sends_its_biters_to_both_lanes_beside_and_no_farther() {
    let mut lawn = Lawn::facing(Specimen::new("Garlic"), WALKER, &[HOME.into(); 12]);
    let mut rows: Vec<i32> = lawn.wait(0.1).records.iter().map(|record| record.zombie.row).collect();
    rows.sort();
    rows.dedup();
    assert_eq!(rows, [2, 4]);
}

#[test]
fn a_sweet_potato_draws_zombies_into_its_own_lane() {
    let mut lawn = Lawn::facing(Specimen::new("Sweet Potato"), WALKER, &[(7, 2), (7, 4), (7, 5)]);
    let rows: Vec<i32> = lawn.wait(10.0).records.iter().map(|record| record.zombie.row).collect();
    assert_eq!(rows, [3, 3, 5]);
}

#[test]
fn two_sweet_potatoes_do_not_toss_a_gargantuar_between_them_for_ever() {
    let mut lawn = Lawn::planted(Specimen::new("Sweet Potato"));
    lawn.skip_recharges();
    lawn.put("Sweet Potato", (4, 2));
    lawn.spawn("Gargantuar", (6, 3));
    assert_eq!(lawn.wait(15.0).battle.plants().count(), 0);
}

#[test]
fn an_explode_o_nut_blows_up_the_tiles_around_it() {
    let mut lawn = Lawn::facing(Specimen::new("Explode-o-nut"), POST, &every_tile());
    lawn.until(|lawn| lawn.plant().is_none());
    assert_eq!(shape(&lawn.affected()), "3-5 x 2-4");
}

#[test]
fn a_pumpkin_is_eaten_before_the_plant_in_it_which_goes_on_working() {
    let mut lawn = Lawn::planted(Specimen::new("Pumpkin"));
    lawn.put("Peashooter", HOME.into());
    lawn.spawn(WALKER, HOME.into());
    assert_eq!(lawn.until(|lawn| lawn.plant().is_none()), 43.0);
    let lost = lawn.events.iter().filter_map(|event| match event {
        Event::PlantDestroyed { plant, .. } => Some(plant.to_string()),
        _ => None,
    });
    assert_eq!(lost.collect::<Vec<_>>(), ["Pumpkin", "Peashooter"]);
    assert_eq!(lawn.target().lost(), 29 * 20);
}
