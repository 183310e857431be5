//! Every zombie's figures, armour, hypnosis, and the moves of those met in every chapter.

use lastlawn::battle::{Doing, Ending, Order};
use lastlawn::content::{ArmorKind, Named, ZombieId};

use crate::lawn::{Lawn, lost, zombie};

/// Name, health, armour, speed as it comes in, wave cost and weight.
type Row = (&'static str, i32, &'static [i32], f64, i32, usize);

const FIGURES: [Row; 28] = [
    ("Basic", 190, &[], 0.185, 100, 1000),
    ("ConeHead", 190, &[370], 0.185, 200, 3000),
    ("BucketHead", 190, &[1100], 0.185, 400, 4000),
    ("Knight", 190, &[1600, 1600], 0.185, 550, 4500),
    ("BrickHead", 190, &[2200], 0.185, 700, 3000),
    ("Gargantuar", 3600, &[], 0.24, 1500, 3000),
    ("Imp", 190, &[], 0.22, 100, 1000),
    ("All-Star", 1100, &[], 0.6, 1000, 3500),
    ("Arcade", 1100, &[], 0.19, 600, 1000),
    ("Parasol", 350, &[], 0.25, 200, 3000),
    ("Turquoise", 250, &[], 0.185, 500, 3000),
    ("Prospector", 190, &[], 0.16, 200, 3000),
    ("Pianist", 840, &[], 0.12, 450, 2000),
    ("Newspaper", 460, &[190], 0.22, 700, 4000),
    ("Barrel Roller", 190, &[], 0.185, 600, 2000),
    ("Ra", 190, &[], 0.2, 100, 700),
    ("Explorer", 250, &[], 0.25, 250, 3000),
    ("Tombraiser", 380, &[], 0.185, 300, 2000),
    ("Dodo Rider", 490, &[], 0.3, 600, 3500),
    ("Hunter", 700, &[], 0.12, 500, 3500),
    ("Troglobite", 470, &[], 0.185, 600, 3500),
    ("Fisherman", 1000, &[], 0.0, 700, 2500),
    ("Snorkel", 350, &[], 0.185, 200, 3000),
    ("Octopus", 910, &[], 0.12, 900, 3500),
    ("Jester", 420, &[], 0.2, 450, 3500),
    ("Wizard", 490, &[], 0.12, 800, 3500),
    ("King", 1000, &[], 0.0, 750, 2000),
    ("Dragon Imp", 190, &[], 0.185, 150, 2000),
];

fn armor(lawn: &Lawn, name: &str) -> Vec<i32> {
    lawn.the(name).armor.iter().map(|piece| piece.health).collect()
}

#[test]
fn every_zombie_has_its_health_armour_speed_cost_and_weight() {
    assert!(ZombieId::collection().map(Named::name).eq(FIGURES.map(|row| row.0)));
    for (name, health, pieces, speed, cost, weight) in FIGURES {
        let mut lawn = Lawn::blank();
        lawn.spawn(name, 9.0, 3);
        assert_eq!((lawn.the(name).health, &armor(&lawn, name)[..]), (health, pieces), "{name}");
        assert_eq!(lawn.speed(name), -speed, "{name}");
        assert_eq!((zombie(name).def().cost, zombie(name).def().weight), (cost, weight), "{name}");
    }
}

#[test]
fn a_zombie_eats_100_a_second_unless_it_has_its_own_appetite() {
    let not_eaters = ["Gargantuar", "All-Star", "Turquoise", "Pianist", "Explorer", "Wizard"];
    for (name, ..) in FIGURES.into_iter().filter(|row| !not_eaters.contains(&row.0)) {
        let appetite = match name {
            "Imp" | "Dragon Imp" => 150,
            "Newspaper" => 200,
            _ => 100,
        };
        let mut lawn = Lawn::duel("Tall-nut", 5, name, 5.4);
        assert_eq!(lawn.run(2.0).health((5, 3)), 8000 - 2 * appetite, "{name}");
        assert_eq!(lawn.x(name), 5.4, "{name}");
    }
}

#[test]
fn a_zombie_walks_on_once_its_plant_is_eaten() {
    let mut lawn = Lawn::duel("Sunflower", 5, "Basic", 5.4);
    assert_eq!(lawn.until(|lawn| lawn.planted().is_empty()), 3.0);
    assert_eq!(lawn.speed("Basic"), -0.185);
}

#[test]
fn armour_takes_damage_first_and_in_order_and_passes_on_the_rest() {
    let mut lawn = Lawn::blank();
    lawn.spawn("Knight", 5.0, 3).spawn("BrickHead", 5.0, 3).plant("Cherry Bomb", (5, 2));
    assert_eq!((armor(&lawn, "Knight"), lawn.the("Knight").health), (vec![1400], 190));
    assert_eq!(lawn.the("Knight").armor[0].kind, ArmorKind::Shoulders);
    assert_eq!((armor(&lawn, "BrickHead"), lawn.the("BrickHead").health), (vec![400], 190));

    let mut lawn = Lawn::duel("Peashooter", 1, "ConeHead", 9.0);
    lawn.until(|lawn| lawn.the("ConeHead").armor.is_empty());
    assert_eq!(lawn.the("ConeHead").health, 180, "19 peas are 380, against a cone of 370");
}

#[test]
fn a_magnet_takes_a_bucket_or_a_crown_and_nothing_else() {
    for (name, left) in
        [("BucketHead", &[][..]), ("Knight", &[1600]), ("ConeHead", &[370]), ("BrickHead", &[2200])]
    {
        let mut lawn = Lawn::duel("Magnet-shroom", 1, name, 4.0);
        lawn.run(12.0);
        assert_eq!((&armor(&lawn, name)[..], lawn.the(name).health), (left, 190), "{name}");
    }
}

#[test]
fn a_hypnotised_zombie_walks_right_past_plants_which_ignore_it() {
    let mut lawn = Lawn::blank();
    lawn.ally("Basic", (4, 3)).plant("Wall-nut", (5, 3)).plant("Potato Mine", (8, 3));
    lawn.plant("Peashooter", (1, 3)).plant("Cabbage-pult", (2, 3));
    assert_eq!(lawn.speed("Basic"), 0.185);
    assert_eq!(lawn.run(26.0).the("Basic").health, 190);
    assert_eq!((lawn.health((5, 3)), lawn.health((8, 3))), (4000, 300));
    lawn.until(|lawn| lawn.zombies().is_empty());
}

#[test]
fn a_hypnotised_zombie_and_a_hostile_one_fight() {
    let mut lawn = Lawn::blank();
    lawn.ally("BucketHead", (4, 3)).spawn("ConeHead", 4.5, 3).run(2.0);
    assert_eq!((lawn.the("BucketHead").toughness(), lawn.the("ConeHead").toughness()), (1090, 360));
    lawn.until(|lawn| lawn.count("ConeHead") == 0);
    assert_eq!(lawn.speed("BucketHead"), 0.185);
}

#[test]
fn any_zombie_can_be_hypnotised_and_then_leaves_without_harming_a_plant() {
    for (name, ..) in FIGURES {
        let mut lawn = Lawn::blank();
        lawn.spawn(name, 6.0, 3).plant("Caulipower", (1, 1)).feed((1, 1)).plant("Wall-nut", (8, 3));
        assert!(lawn.the(name).hypnotised, "{name}");
        lawn.until(|lawn| lawn.count(name) == 0);
        let tile = lawn.ground((8, 3));
        assert!(lawn.health((8, 3)) == 4000 && !tile.is_held() && tile.frost == 0, "{name}");
    }
}

#[test]
fn a_gargantuar_destroys_any_plant_with_one_swing_of_two_seconds() {
    let mut lawn = Lawn::duel("Tall-nut", 5, "Gargantuar", 5.4);
    assert_eq!(lawn.run(1.9).health((5, 3)), 8000);
    assert_eq!(lawn.run(0.1).planted(), []);
}

#[test]
fn a_gargantuar_throws_its_imp_to_column_3_at_half_health_and_only_once() {
    let mut lawn = Lawn::blank();
    assert_eq!(lawn.spawn("Gargantuar", 9.0, 2).shoot("Citron", (1, 2)).run(1.0).count("Imp"), 0);
    let mut lawn = Lawn::blank();
    lawn.spawn("Gargantuar", 9.0, 2).plant("Jalapeno", (1, 2)).run(0.1);
    assert_eq!((lawn.the("Gargantuar").health, lawn.the("Imp").tile()), (1800, (3, 2).into()));
    assert_eq!(lawn.run(5.0).count("Imp"), 1);
}

#[test]
fn an_all_star_destroys_the_first_plant_then_walks_and_eats() {
    let mut lawn = Lawn::duel("Tall-nut", 6, "All-Star", 7.0);
    lawn.plant("Wall-nut", (5, 3));
    assert_eq!(lawn.until(|lawn| lawn.health((6, 3)) != 8000), 1.0);
    assert_eq!((lawn.health((6, 3)), lawn.speed("All-Star")), (0, -0.16));
    lawn.until(|lawn| lawn.health((5, 3)) != 4000);
    assert_eq!(lawn.health((5, 3)), 3990);
}

#[test]
fn a_charge_a_cabinet_and_an_ice_block_destroy_a_hypnotised_zombie_on_touch() {
    for name in ["All-Star", "Arcade", "Troglobite"] {
        let mut lawn = Lawn::blank();
        lawn.ally("BrickHead", (4, 3)).spawn(name, 8.0, 3);
        lawn.until(|lawn| lawn.all("BrickHead").iter().all(|ally| ally.toughness() < 2390));
        assert_eq!((lawn.count("BrickHead"), lawn.count(name)), (0, 1), "{name}");
    }
}

#[test]
fn pushed_things_and_the_piano_crush_plants_without_stopping() {
    for (name, speed) in
        [("Arcade", 0.19), ("Barrel Roller", 0.185), ("Troglobite", 0.185), ("Pianist", 0.12)]
    {
        let mut lawn = Lawn::duel("Tall-nut", 5, name, 9.0);
        lawn.until(|lawn| lawn.health((5, 3)) != 8000);
        assert_eq!((lawn.planted(), lawn.speed(name)), (vec![], -speed), "{name}");
    }
}

#[test]
fn a_cabinet_of_1100_takes_the_shots_and_lobs_pass_over_it() {
    let mut lawn = Lawn::blank();
    lawn.spawn("Arcade", 9.0, 3).shoot("Peashooter", (1, 3)).shoot("Cabbage-pult", (1, 3));
    assert_eq!((lawn.the("Cabinet").health, lawn.the("Arcade").health), (1080, 1060));
}

#[test]
fn a_broken_barrel_lets_out_two_imps() {
    let mut lawn = Lawn::blank();
    assert_eq!(lawn.spawn("Barrel Roller", 9.0, 3).shoot("Citron", (1, 3)).the("Barrel").health, 300);
    lawn.shoot("Citron", (1, 3));
    assert_eq!(["Barrel", "Imp", "Barrel Roller"].map(|name| lawn.count(name)), [0, 2, 1]);
}

#[test]
fn a_barrel_left_behind_stops_shots_but_not_zombies() {
    let mut lawn = Lawn::duel("Melon-pult", 1, "Barrel Roller", 8.0);
    lawn.until(|lawn| lawn.count("Barrel Roller") == 0);
    let (x, health) = (lawn.x("Barrel"), lawn.the("Barrel").health);
    lawn.pluck((1, 3)).spawn("Basic", 9.0, 3).shoot("Peashooter", (1, 3));
    assert_eq!((lawn.the("Barrel").health, lawn.the("Basic").health), (health - 20, 190));
    lawn.until(|lawn| lawn.x("Basic") < 3.0);
    lawn.ally("ConeHead", (5, 3)).until(|lawn| lawn.x("ConeHead") > 7.0);
    assert_eq!((lawn.x("Barrel"), lawn.the("Barrel").health), (x, health - 20));
}

#[test]
fn a_turquoise_drains_sun_for_five_seconds_then_burns_four_tiles_and_rests() {
    let mut lawn = Lawn::blank();
    lawn.fill("Wall-nut", [(3, 3), (4, 3), (7, 3), (7, 2)]).spawn("Turquoise", 8.0, 3);
    let purse = lawn.purse();
    assert_eq!((lawn.run(1.0).purse(), lawn.run(3.9).purse()), (purse - 25, purse - 100));
    assert_eq!(lawn.planted().len(), 4);
    assert_eq!((lawn.run(0.1).purse(), lawn.planted()), (purse - 125, vec![(7, 2), (3, 3)]));
    assert_eq!(lawn.until(|lawn| lawn.the("Turquoise").doing == Doing::WindingUp), 5.0);
    assert_eq!(lawn.nuke().order(Order::CollectAllSun).purse(), purse - 125 + 62);
}

#[test]
fn a_turquoise_takes_nothing_from_afar_and_no_more_than_there_is() {
    let mut lawn = Lawn::new("sun: 60; board: {plants: [[Wall-nut, [4, 3]]]}");
    assert_eq!(lawn.spawn("Turquoise", 9.4, 3).run(4.0).purse(), 60);
    assert_eq!(lawn.run(8.0).purse(), 0);
    assert_eq!(lawn.nuke().order(Order::CollectAllSun).purse(), 30);
}

#[test]
fn a_prospector_lands_at_the_house_after_ten_seconds_and_eats_from_behind() {
    let mut lawn = Lawn::new("lose: {dead_line: 3}");
    lawn.plant("Wall-nut", (2, 3)).spawn("Prospector", 9.0, 3);
    assert_eq!(lawn.until(|lawn| lawn.x("Prospector") < 1.0), 10.0);
    assert_eq!(lawn.speed("Prospector"), 0.16);
    lawn.until(|lawn| lawn.health((2, 3)) < 4000);
    assert!(lawn.x("Prospector") < 2.0);
    assert_eq!((lawn.mowers_left(), lawn.result()), (5, None));
}

#[test]
fn ice_puts_out_a_prospectors_fuse() {
    let mut lawn = Lawn::new("lose: {dead_line: 3}");
    lawn.spawn("Prospector", 9.0, 3).shoot("Snow Pea", (5, 3)).run(15.0);
    assert_eq!(lawn.speed("Prospector"), -0.16);
    assert_eq!(lawn.run(30.0).result(), lost(Ending::LineCrossed));
}

#[test]
fn a_pianist_moves_the_others_one_lane_for_as_long_as_it_plays() {
    let mut lawn = Lawn::blank();
    lawn.spawn("Pianist", 9.0, 5)
        .spawn("Basic", 9.0, 3)
        .spawn("Imp", 9.0, 1)
        .spawn("Fisherman", 9.0, 1)
        .run(6.0);
    assert_eq!(["Pianist", "Imp", "Fisherman"].map(|name| lawn.the(name).row), [5, 2, 1]);
    let row = lawn.the("Basic").row;
    assert!([2, 4].contains(&row));
    lawn.plant("Jalapeno", (1, 5));
    assert_eq!(lawn.run(13.0).the("Basic").row, row);
}

#[test]
fn a_newspaper_without_its_paper_walks_and_eats_four_times_as_fast() {
    let mut lawn = Lawn::duel("Repeater", 1, "Newspaper", 9.0);
    lawn.until(|lawn| lawn.the("Newspaper").armor.is_empty());
    assert_eq!(lawn.pluck((1, 3)).speed("Newspaper"), -0.88);
    lawn.plant("Wall-nut", (3, 3)).until(|lawn| lawn.health((3, 3)) < 4000);
    assert_eq!(lawn.run(0.9).health((3, 3)), 3200);
}
