//! Plants that reach any lane.

use lastlawn::content::{ArmorKind, Pos};

use crate::gauges::*;
use crate::lawn::{Lawn, POST, Specimen, WALKER, flood};

table! {
    "Caulipower" (250, 300, 15) does [charge = 12, every = 12, allies = 1, reach = "1-9 x 1-5"] fed [allies = 3]
        upgrades [recharge = 15 => 13, health = 300 => 450, cost = 250 => 200]
    "Electric Blueberry" (150, 300, 15)
        does [charge = 12, every = 12, heavy_damage(9) = 5000, victims = 1, reach = "1-9 x 1-5"]
        fed [victims = 3, heavy_damage(9) = 6667]
        upgrades [recharge = 15 => 13, always_picks_the_strongest = false => true, cost = 150 => 125]
    "Magnet-shroom" (100, 300, 15) does [buckets = 1, pulls_every = 10] fed [buckets = 5]
        upgrades [pulls_from = 7 => 8, recharge = 15 => 10, health = 300 => 500]
    "Cat-tail" (175, 300, 20) does [damage = 15, every = 1.5, reach = "1-9 x 1-5"] fed [damage_at(1, 1) = 900]
        upgrades [damage = 15 => 25, health = 300 => 500, cost = 175 => 150]
}

fn allies(plant: Specimen) -> usize {
    let lawn = one_action(Lawn::facing(plant, POST, &every_tile()[..9]), 0.0);
    lawn.battle.zombies().iter().filter(|zombie| zombie.hypnotised).count()
}

/// Plays one action on each of 20 seeds, against a walker and another zombie, and counts those that hit each.
fn hits_on_20_seeds(plant: Specimen, other: &str) -> [usize; 2] {
    let play = |seed| {
        let mut lawn = Lawn::custom(plant, |setup| setup.seed = seed).face(WALKER, &[(9, 1)]);
        lawn.spawn(other, (9, 5));
        one_action(lawn, 0.0)
    };
    let lawns: Vec<Lawn> = (0..20).map(play).collect();
    [0, 1].map(|index| lawns.iter().filter(|lawn| lawn.records[index].is_affected).count())
}

fn always_picks_the_strongest(plant: Specimen) -> bool {
    hits_on_20_seeds(plant, "Basic") == [20, 0]
}

fn buckets(plant: Specimen) -> usize {
    one_action(Lawn::facing(plant, "BucketHead", &[(6, 2); 7]), 0.0).affected().len()
}

fn pulls_every(plant: Specimen) -> f64 {
    interval(Lawn::facing(plant, "BucketHead", &[(6, 2); 2]))
}

/// The farthest column from which it pulls a bucket.
fn pulls_from(plant: Specimen) -> i32 {
    let pulled = |x| one_action(Lawn::facing(plant, "BucketHead", &[(x, 1)]), 0.0).affected();
    (1..=9).flat_map(pulled).map(|at| at.x).max().unwrap()
}

#[test]
fn a_magnet_takes_a_bucket_or_a_crown_and_no_other_armour() {
    use ArmorKind::*;
    let left: [(_, &[_]); 4] =
        [("BucketHead", &[]), ("Knight", &[Shoulders]), ("ConeHead", &[Cone]), ("BrickHead", &[Brick])];
    for (name, armor) in left {
        let mut lawn = Lawn::facing(Specimen::new("Magnet-shroom"), name, &[(7, 2)]);
        let zombie = &lawn.wait(12.0).target().zombie;
        assert_eq!(zombie.armor.iter().map(|armor| armor.kind).collect::<Vec<_>>(), armor);
        assert_eq!(zombie.health, 190);
    }
}

#[test]
fn a_cat_tail_goes_for_the_nearest_zombie() {
    let lawn = one_action(Lawn::facing(Specimen::new("Cat-tail"), POST, &[(9, 3), (2, 1)]), 3.0);
    assert_eq!(lawn.affected(), [Pos::new(2, 1)]);
}

#[test]
fn caulipower_reaches_past_a_grave_and_under_water_but_not_a_boss() {
    let is_turned = |zombie| {
        let lawn = Lawn::custom(Specimen::new("Caulipower"), |setup| {
            setup.level.board.graves.push((5, 3).into());
            flood(setup, 7);
        });
        one_action(lawn.face(zombie, &[(8, 3)]), 0.0).target().zombie.hypnotised
    };
    assert_eq!(["Gargantuar", "Snorkel", "Sphinx"].map(is_turned), [true, true, false]);
}

#[test]
fn lightning_at_random_is_never_wasted_on_what_a_zombie_pushes() {
    let [walker, troglobite] = hits_on_20_seeds(Specimen::new("Electric Blueberry"), "Troglobite");
    assert_eq!(walker + troglobite, 20);
    assert!(walker > 0 && troglobite > 0);
}
