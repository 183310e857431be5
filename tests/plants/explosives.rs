//! Explosives and traps.

use lastlawn::battle::Refusal::{Blocked, WrongFooting};
use lastlawn::content::{Chapter, Pos};

use crate::gauges::*;
use crate::lawn::{HOME, Lawn, POST, Specimen, WALKER, encase, flood};

table! {
    "Potato Mine" (25, 300, 25) does [arming = 15, area = "4 x 3", actions = 1] fed [armed_at_once = 3]
        upgrades [arming = 15 => 12, recharge = 25 => 20, heavy_damage(4) = 1800 => 2400]
    "Primal Potato Mine" (50, 300, 5) does [arming = 5, reach = "4 x 3", area = "3-5 x 2-4", actions = 1]
        fed [armed_at_once = 3]
        upgrades [arming = 5 => 4, recharge = 5 => 2, heavy_damage(4) = 2400 => 2800]
    "Cherry Bomb" (150, 0, 35) does [area = "3-5 x 2-4", life = 0] fed []
        upgrades [recharge = 35 => 30, heavy_damage(5) = 1800 => 2400, cost = 150 => 125]
    "Squash" (50, 300, 20) does [reach = "3-5 x 3", pierced = 1] fed [victims = 2, heavy_damage(9) = 1800]
        upgrades [recharge = 20 => 17, heavy_damage(5) = 1800 => 2400, actions = 1 => 2]
    "Grapeshot" (150, 0, 35) does [area = "3-5 x 2-4", grapes_last = 5] fed []
        upgrades [blast = 1800 => 2400, hits_by_each_grape = 3 => 4, cost = 150 => 125]
    "Jalapeno" (125, 0, 35) does [area = "1-9 x 3", melted = "1-9 x 3", ends_chill = true] fed []
        upgrades [recharge = 35 => 30, heavy_damage(9) = 1800 => 2400, cost = 125 => 100]
    "Doom-shroom" (125, 0, 15) does [area = "1-9 x 1-5"] fed []
        upgrades [recharge = 15 => 10, heavy_damage(9) = 1800 => 2600, cost = 125 => 75]
    "Tangle Kelp" (25, 300, 15) does [reach = "4 x 3", heavy_damage(4) = 6667, actions = 1]
        fed [victims = 3, reach = "4-9 x 1-5"]
        upgrades [recharge = 15 => 10, drowned = 1 => 2, cost = 25 => 0]
    "Iceberg Lettuce" (0, 300, 20) does [reach = "4 x 3", damage_at(4, 3) = 0, actions = 1]
        fed [area = "1-9 x 1-5", halt(9) = 10]
        upgrades [recharge = 20 => 18, halt(4) = 10 => 12, halt(4) = 12 => 14]
    "Ice-shroom" (75, 0, 50) does [area = "1-9 x 1-5"] fed []
        upgrades [halt(9) = 10 => 12, recharge = 50 => 45, damage = 0 => 50]
    "Hot Potato" (0, 0, 5) does [melted = "4 x 3", life = 0] fed []
        upgrades [recharge = 5 => 3, melted = "4 x 3" => "3-5 x 2-4", last_act = 0 => 600]
    "Grave Buster" (0, 0, 10) does [life = 4] fed []
        upgrades [eats_grave_in = 4 => 3, recharge = 10 => 8, last_act = 0 => 600]
}

/// The first age at which a zombie that steps on it sets it off.
fn arming(plant: Specimen) -> f64 {
    let goes_off = |ticks: &i32| {
        let mut lawn = Lawn::planted(plant);
        lawn.wait(f64::from(ticks - 1) / 10.0).spawn(POST, HOME.into());
        lawn.wait(0.1).target().is_gone
    };
    f64::from((1..200).find(goes_off).unwrap()) / 10.0
}

/// How many mines on the lawn go off under a zombie straight after the planting.
fn armed_at_once(plant: Specimen) -> usize {
    let mut lawn = Lawn::planted(plant);
    let mines: Vec<Pos> = lawn.battle.plants().map(|mine| mine.at).collect();
    mines.into_iter().for_each(|at| lawn.spawn(WALKER, at.into()));
    lawn.wait(0.1).affected().len()
}

/// How many zombies, coming one at a time, it takes to use it up.
fn actions(plant: Specimen) -> usize {
    let mut lawn = Lawn::facing(plant, POST, &[]);
    while lawn.plant().is_some() {
        lawn.spawn(POST, HOME.into());
        lawn.wait(1.5);
    }
    lawn.affected().len()
}

fn blast(plant: Specimen) -> i32 {
    Lawn::facing(plant, WALKER, &[(5, 3)]).target().lost()
}

fn grapes_last(plant: Specimen) -> f64 {
    Lawn::planted(plant).until(|lawn| lawn.battle.shots().is_empty()).round()
}

/// In a crowd that the blast misses, six grapes use up all their bounces at 100 damage a hit.
fn hits_by_each_grape(plant: Specimen) -> f64 {
    let mut lawn = Lawn::planted(plant);
    every_tile().repeat(2).into_iter().for_each(|at| lawn.spawn(POST, at));
    f64::from(lawn.wait(6.0).records.iter().map(|record| record.lost()).sum::<i32>()) / 600.0
}

/// Where no ice is left after planting it on a lawn of ice.
fn melted(plant: Specimen) -> String {
    let others = every_tile().into_iter().filter(|&at| HOME != at.into());
    let mut lawn = Lawn::custom(plant, |setup| others.for_each(|at| encase(setup, at)));
    lawn.sow();
    shape(&Pos::grid(9, 5).filter(|&at| lawn.obstacle(at.into()) == 0).collect::<Vec<_>>())
}

fn drowned(plant: Specimen) -> usize {
    one_action(Lawn::facing(plant, WALKER, &[(4, 3); 3]), 0.0).affected().len()
}

fn eats_grave_in(plant: Specimen) -> f64 {
    Lawn::planted(plant).until(|lawn| lawn.obstacle(HOME.into()) == 0)
}

/// What a zombie next to it has lost by the time that it is done.
fn last_act(plant: Specimen) -> i32 {
    Lawn::facing(plant, POST, &[(5, 2)]).wait(5.0).target().lost()
}

#[test]
fn a_mine_that_is_not_yet_armed_is_eaten_like_any_plant() {
    let (lawn, seconds) = eaten(Specimen::new("Potato Mine"));
    assert_eq!((seconds, lawn.target().lost()), (3.0, 0));
}

#[test]
fn a_doom_shroom_leaves_a_crater_that_takes_no_plant() {
    let mut lawn = Lawn::planted(Specimen::new("Doom-shroom"));
    assert_eq!(lawn.try_put("Wall-nut", HOME.into()), Err(Blocked { at: HOME, what: "crater" }));
}

#[test]
fn hot_potato_and_grave_buster_go_only_on_what_they_remove() {
    for (name, what) in [("Hot Potato", "ice"), ("Grave Buster", "a grave")] {
        let plant = Specimen::new(name);
        assert_eq!(
            Lawn::bare(plant).try_put(name, (1, 1)),
            Err(WrongFooting { plant: plant.seed().plant, what })
        );
    }
}

#[test]
fn an_ice_shroom_freezes_a_snorkel_under_water_but_does_not_hurt_it() {
    let lawn = Lawn::custom(Specimen { level: 4, ..Specimen::new("Ice-shroom") }, |setup| flood(setup, 7));
    let lawn = lawn.face("Snorkel", &[(8, 3)]);
    assert_eq!((lawn.target().zombie.is_stopped(), lawn.target().lost()), (true, 0));
}

#[test]
fn in_frostbite_caves_a_freeze_only_slows() {
    let lawn =
        Lawn::custom(Specimen::new("Ice-shroom"), |setup| setup.level.chapter = Some(Chapter::Frostbite));
    let lawn = lawn.face(WALKER, &[(8, 3)]);
    let zombie = &lawn.target().zombie;
    assert_eq!((zombie.is_stopped(), zombie.chilled.is_running()), (false, true));
}
