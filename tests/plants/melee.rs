//! Plants that fight at arm's length.

use crate::gauges::*;
use crate::lawn::{Lawn, POST, Specimen};

table! {
    "Bonk Choy" (150, 300, 5) does [damage = 15, blows_in(1) = 4, reach = "3-5 x 3", pierced = 1]
        fed [area = "3-5 x 2-4", damage = 900]
        upgrades [damage = 15 => 20, blows_in(5) = 20 => 22, health = 300 => 500]
    "Phat Beet" (150, 300, 5) does [damage = 15, every = 2, area = "3-5 x 2-4"]
        fed [area = "2-6 x 1-5", damage = 450]
        upgrades [damage = 15 => 25, blows_in(40) = 20 => 22, health = 300 => 500]
    "Chomper" (150, 300, 5) does [heavy_damage(5) = 6667, reach = "4-5 x 3", pierced = 1]
        fed [pierced = 3, heavy_damage(9) = 6667]
        upgrades [every = 40 => 38, health = 300 => 500, every = 38 => 35]
    "Wasabi Whip" (150, 300, 5) does [damage = 40, every = 2, ends_chill = true, warmth = "3-5 x 2"]
        fed [area = "3-5 x 2-4", damage = 800]
        upgrades [damage = 40 => 50, reach = "3-5 x 3" => "2-6 x 3", health = 300 => 500]
    "Kiwibeast" (175, 300, 5)
        does [every = 2, area = "3-5 x 2-4", wave_at(23) = 15, wave_at(24) = 30, wave_at(71) = 30,
            wave_at(72) = 45]
        fed [area = "2-6 x 1-5", damage = 450]
        upgrades [health = 300 => 500, damage = 15 => 30, wave_at(120) = 60 => 75]
}

/// The damage of a wave sent at an age.
fn wave_at(plant: Specimen, age: i32) -> i32 {
    let mut lawn = Lawn::planted(plant);
    lawn.wait(f64::from(age) - 0.1).spawn(POST, (5, 3));
    lawn.wait(0.1).target().lost()
}

#[test]
fn a_chomper_cannot_swallow_a_boss_and_bites_it_for_1800() {
    let lawn = one_action(Lawn::facing(Specimen::new("Chomper"), "Sphinx", &[(5, 3)]), 0.0);
    assert_eq!(lawn.target().lost(), 1800);
}
