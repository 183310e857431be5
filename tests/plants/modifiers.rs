//! Plants that change what other plants, or zombies, do.

use lastlawn::battle::Order;
use lastlawn::battle::Refusal::{NeedsPad, NothingToCopy};
use lastlawn::content::Pos;

use crate::gauges::*;
use crate::lawn::{HOME, Lawn, POST, Specimen};

table! {
    "Torchwood" (175, 300, 5)
        does [shot_by("Peashooter") = 40, shot_by("Snow Pea") = 20, shot_by("Fire Peashooter") = 40,
            shot_by("Cactus") = 30, shot_by("Cabbage-pult") = 40, warmth = "3-5 x 2"]
        fed [shot_by("Peashooter") = 60, shot_by("Repeater") = 120]
        upgrades [health = 300 => 600, revenge = 0 => 600, cost = 175 => 150]
    "Hypno-shroom" (125, 300, 20) does [ally = "Wall-nut Zombie"] fed [ally = "Gargantuar", ally_health = 3600]
        upgrades [cost = 125 => 100, ally_health = 4000 => 6000, ally_bite = 100 => 150]
    "Imitater:Repeater" (200, 300, 5) does [damage = 40] fed [heavy_damage(8) = 2200]
        upgrades [recharge = 5 => 3, cost = 200 => 175, arrives_fed = false => true]
    "Lily Pad" (25, 300, 5) does [pads = 1] fed [pads = 5]
        upgrades [cost = 25 => 0, health = 300 => 500, recharge = 5 => 3]
}

/// A lawn on which one action of a shooter has passed the plant and reached a post.
fn shot_through(plant: Specimen, shooter: &str) -> Lawn {
    let mut lawn = Lawn::planted(plant);
    lawn.put(shooter, (2, 3));
    lawn.spawn(POST, (7, 3));
    lawn.wait(0.1).order(Order::Pluck(Pos::new(2, 3)));
    lawn.wait(2.0);
    lawn
}

fn shot_by(plant: Specimen, shooter: &str) -> i32 {
    shot_through(plant, shooter).target().lost()
}

/// The zombie that is walking away from the house once the plant is eaten.
fn ally(plant: Specimen) -> String {
    let mut lawn = eaten(plant).0;
    let [ally] = lawn.wait(5.0).battle.zombies() else { panic!("the eater should be alone") };
    assert!(ally.hypnotised && ally.tile().x > HOME.x);
    ally.kind.to_string()
}

fn ally_health(plant: Specimen) -> i32 {
    eaten(plant).0.battle.zombies()[0].health
}

/// What the ally deals to a zombie in a second.
fn ally_bite(plant: Specimen) -> i32 {
    let mut lawn = eaten(plant).0;
    lawn.spawn(POST, HOME.into());
    lawn.wait(1.0).records[1].lost()
}

fn arrives_fed(plant: Specimen) -> bool {
    Lawn::planted(plant).plant().unwrap().barrage.is_running()
}

/// How many tiles of water then take a land plant.
fn pads(plant: Specimen) -> usize {
    let mut lawn = Lawn::planted(plant);
    lawn.skip_recharges();
    every_tile().into_iter().filter(|&at| at.0 >= HOME.x && lawn.try_put("Wall-nut", at).is_ok()).count()
}

#[test]
fn an_ice_pea_through_a_torchwood_no_longer_chills() {
    let is_chilled =
        |name| shot_through(Specimen::new(name), "Snow Pea").target().zombie.chilled.is_running();
    assert_eq!(["Wall-nut", "Torchwood"].map(is_chilled), [true, false]);
}

#[test]
fn plants_ignore_a_hypnotised_zombie() {
    let mut lawn = eaten(Specimen::new("Hypno-shroom")).0;
    lawn.put("Peashooter", (1, 3));
    assert_eq!(lawn.wait(10.0).target().lost(), 0);
}

#[test]
fn the_imitater_is_a_packet_of_its_own_and_needs_a_plant_to_copy() {
    let imitater = Specimen::new("Imitater:Wall-nut");
    let mut lawn = Lawn::planted(imitater);
    assert_eq!(lawn.try_put("Wall-nut", (1, 1)), Ok(()));
    assert_eq!(lawn.try_put("Imitater", (1, 2)), Err(NothingToCopy(imitater.seed().card())));
}

#[test]
fn the_imitaters_discount_never_takes_a_cost_below_nothing() {
    assert_eq!(cost(Specimen { level: 3, ..Specimen::new("Imitater:Puff-shroom") }), 0);
}

#[test]
fn a_land_plant_needs_a_lily_pad_and_is_eaten_before_it() {
    let mut lawn = Lawn::planted(Specimen::new("Lily Pad"));
    assert_eq!(lawn.try_put("Wall-nut", (5, 3)), Err(NeedsPad(Pos::new(5, 3))));
    lawn.put("Wall-nut", HOME.into());
    lawn.spawn(POST, HOME.into());
    assert_eq!(
        lawn.wait(41.0).plant().map(|pad| (pad.kind.to_string(), pad.health)),
        Some(("Lily Pad".into(), 200))
    );
}
