//! Sun producers.

use lastlawn::battle::Order;

use crate::gauges::*;
use crate::lawn::{HOME, Lawn, Specimen};

table! {
    "Sunflower" (50, 300, 5) does [sun = 50, sun_every = 24] fed [sun = 150]
        upgrades [sun_every = 24 => 22, health = 300 => 450, doubled(100) = 0 => 25]
    "Twin Sunflower" (125, 300, 15) does [sun = 100, sun_every = 24] fed [sun = 250]
        upgrades [sun_every = 24 => 22, health = 300 => 450, cost = 125 => 100]
    "Sun-shroom" (25, 300, 5)
        does [sun = 25, sun_at(32) = 50, sun_at(71) = 50, sun_at(72) = 75, sun_every = 24]
        fed [sun = 225, sun_at(24) = 75]
        upgrades [grows_at = "24 72" => "19 67", health = 300 => 450, doubled(150) = 0 => 25]
    "Primal Sunflower" (75, 300, 5) does [sun = 75, sun_every = 24] fed [sun = 225]
        upgrades [sun_every = 24 => 22, health = 300 => 450, cost = 75 => 50]
    "Gold Bloom" (0, 0, 75) does [sun = 375, life = 0] fed []
        upgrades [recharge = 75 => 70, sun = 375 => 425, sun = 425 => 450]
}

/// Waits for the next sun and collects it. Gives the wait and its worth.
fn harvest(lawn: &mut Lawn) -> (f64, i32) {
    let (wait, before) = (lawn.until(|lawn| !lawn.battle.suns().is_empty()), lawn.sun());
    lawn.order(Order::CollectSun(HOME));
    (wait, lawn.sun() - before)
}

fn sun(plant: Specimen) -> i32 {
    harvest(&mut Lawn::planted(plant)).1
}

fn sun_every(plant: Specimen) -> f64 {
    let mut lawn = Lawn::planted(plant);
    harvest(&mut lawn);
    harvest(&mut lawn).0
}

/// The worth of a sun made at an age. It is timed by collecting the one before it 24 seconds earlier.
fn sun_at(plant: Specimen, age: i32) -> i32 {
    let mut lawn = Lawn::planted(plant);
    lawn.wait(f64::from(age - 24));
    harvest(&mut lawn);
    harvest(&mut lawn).1
}

fn grows_at(plant: Specimen) -> String {
    let age =
        |stage| Lawn::planted(plant).until(|lawn| lawn.plant().unwrap().stage(lawn.battle.now()) == stage);
    format!("{} {}", age(2), age(3))
}

/// The percentage of its suns that have this worth.
fn doubled(plant: Specimen, worth: i32) -> usize {
    let mut lawn = Lawn::planted(plant);
    percent((0..1500).filter(|_| harvest(&mut lawn).1 == worth).count(), 1500)
}

#[test]
fn a_producer_makes_no_more_until_its_sun_is_collected() {
    let mut lawn = Lawn::planted(Specimen::new("Sunflower"));
    assert_eq!(lawn.wait(200.0).battle.suns().len(), 1);
    assert_eq!([harvest(&mut lawn), harvest(&mut lawn)], [(0.0, 50), (24.0, 50)]);
}

#[test]
fn a_sun_shroom_that_grows_sooner_makes_its_biggest_sun_sooner() {
    assert_eq!([1, 2].map(|level| sun_at(Specimen { level, ..Specimen::new("Sun-shroom") }, 67)), [50, 75]);
}
