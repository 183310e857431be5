//! Lobbers.

use lastlawn::content::ShotKind;

use crate::gauges::*;
use crate::lawn::{Lawn, POST, Specimen, WALKER, encase};

table! {
    "Cabbage-pult" (100, 300, 5) does [damage = 40, every = 2.9, reach = "4-9 x 3", splash = 0]
        fed [victims = 5, damage = 200]
        upgrades [damage = 40 => 50, blows_in(58) = 20 => 23, health = 300 => 450]
    "Kernel-pult" (100, 300, 5) does [kernel_and_butter = "20 40", every = 2.9]
        fed [victims = 9, damage = 40, halt(8) = 4]
        upgrades [butter = 25 => 30, kernel_and_butter = "20 40" => "30 60", health = 300 => 450]
    "Melon-pult" (325, 300, 5) does [damage = 80, every = 2.9, splashed = "6-8 x 2-4"]
        fed [victims = 4, damage = 320]
        upgrades [cost = 325 => 300, splash = 26 => 41, damage = 80 => 110]
    "Winter Melon" (500, 300, 5) does [damage = 80, every = 2.9, splashed = "6-8 x 2-4", chill = 10]
        fed [victims = 4, damage = 320, chill = 10]
        upgrades [cost = 500 => 450, splash = 26 => 41, cost = 450 => 425]
    "Pepper-pult" (200, 300, 5) does [damage = 50, every = 2.9, splash = 16, ends_chill = true]
        fed [victims = 3, damage = 300]
        upgrades [damage = 50 => 65, warmth = "3-5 x 2" => "2-6 x 1-2", cost = 200 => 175]
}

/// What a zombie in the lane beside its target loses.
fn splash(plant: Specimen) -> i32 {
    one_action(Lawn::facing(plant, POST, &[(7, 2), (7, 3)]), 2.0).target().lost()
}

/// The tiles hit by a lob that lands on (7, 3).
fn splashed(plant: Specimen) -> String {
    let mut lawn = one_action(Lawn::facing(plant, POST, &[(7, 3)]), 0.0);
    every_tile().into_iter().for_each(|at| lawn.spawn(POST, at));
    shape(&lawn.wait(2.0).affected())
}

/// Its smallest and its largest wound.
fn kernel_and_butter(plant: Specimen) -> String {
    let mut lawn = Lawn::facing(plant, POST, &[(7, 3)]);
    let wounds = lawn.wait(55.0).target().wounds.iter().map(|(_, wound)| wound);
    format!("{} {}", wounds.clone().min().unwrap(), wounds.max().unwrap())
}

fn butter(plant: Specimen) -> usize {
    let mut pats = 0;
    after_each_action(plant, 4000, |lawn| {
        pats += usize::from(lawn.battle.lobs()[0].kind == ShotKind::Butter)
    });
    percent(pats, 4000)
}

#[test]
fn butter_stuns_and_a_kernel_does_not() {
    let mut lawn = Lawn::facing(Specimen::new("Kernel-pult"), WALKER, &[(9, 3)]);
    lawn.until(|lawn| lawn.target().zombie.is_stopped());
    let (butter, kernels) = lawn.target().wounds.split_last().unwrap();
    assert_eq!(*butter, (lawn.battle.now(), 40));
    assert!(kernels.iter().all(|(_, wound)| *wound == 20));
}

#[test]
fn a_lob_passes_over_graves_and_ice_to_the_first_zombie() {
    let lawn = Lawn::custom(Specimen::new("Cabbage-pult"), |setup| {
        setup.level.board.graves.push((5, 3).into());
        encase(setup, (6, 3));
    });
    let lawn = one_action(lawn.face(POST, &[(8, 3), (9, 3)]), 2.0);
    assert_eq!([lawn.obstacle((5, 3)), lawn.obstacle((6, 3))], [700, 600]);
    assert_eq!([lawn.records[0].lost(), lawn.records[1].lost()], [40, 0]);
}

#[test]
fn a_winter_melons_splash_chills_too() {
    let lawn = one_action(Lawn::facing(Specimen::new("Winter Melon"), POST, &[(7, 2), (7, 3)]), 2.0);
    assert!(lawn.target().zombie.chilled.is_running());
}
