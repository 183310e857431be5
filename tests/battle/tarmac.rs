//! How ground is lost and won.

use lastlawn::battle::{Cheat, Order};

use crate::lawn::{Lawn, at, probe, tiles};

/// A machine has just eaten the plant at (5, 1), and is gone.
fn just_eaten() -> Lawn {
    let mut lawn = Lawn::open("");
    lawn.plant("sprig", 5, 1).send("walker", 5.5, 1).until(|lawn| !lawn.has("sprig"));
    lawn.cheat(Cheat::Nuke);
    lawn
}

#[test]
fn the_right_hand_columns_start_paved_and_the_share_of_green_is_of_the_land() {
    let lawn = Lawn::open("tarmac: 3");
    assert_eq!((lawn.cover(6, 1), lawn.cover(7, 5), lawn.view().green), ("green", "tarmac", 66));
    assert_eq!(Lawn::open("rows: 1\nground: [...=~~~OO]").view().green, 75);
}

#[test]
fn machines_move_two_fifths_faster_on_tarmac_cracked_or_not_unless_it_is_mossy() {
    let moss = probe("rules: [{when: arrives, whom: {tiles: row}, pick: all, what: [ground: moss]}]");
    let mut lawn = Lawn::with(&[moss], "rows: 4\nground: [........., .========, .=///////, .========]");
    lawn.cheat(Cheat::Pave(at(2, 2))).plant("probe", 1, 4);
    (1..=4).for_each(|row| _ = lawn.send("walker", 9.0, row));
    assert!(lawn.wait(1.0).all("walker").iter().map(|it| it.x).eq([8.5, 8.3, 8.3, 8.5].map(tiles)));
}

#[test]
fn a_paver_paves_each_tile_that_it_leaves() {
    let mut lawn = Lawn::open("");
    lawn.send("paver", 8.0, 1).send("walker", 8.0, 2).until(|lawn| lawn.the("paver").tile() == at(6, 1));
    assert_eq!([6, 7, 8, 9].map(|x| lawn.cover(x, 1)), ["green", "tarmac", "tarmac", "green"]);
    assert_eq!(lawn.cover(8, 2), "green");
}

#[test]
fn paving_buries_a_low_plant_unless_that_is_anchored() {
    for (traits, cover, survives) in [("", "tarmac", false), ("anchored", "green", true)] {
        let mut lawn = Lawn::with(&[probe(&format!("traits: [underfoot, {traits}]"))], "");
        lawn.plant("probe", 7, 1).send("paver", 8.0, 1).wait(5.0);
        assert_eq!((lawn.cover(7, 1), lawn.has("probe")), (cover, survives));
    }
}

#[test]
fn a_destroyed_plants_tile_is_wet_tar_for_six_seconds_and_then_tarmac() {
    let mut lawn = just_eaten();
    assert_eq!(lawn.cover(5, 1), "wet tar");
    assert_eq!(lawn.until(|lawn| lawn.cover(5, 1) == "tarmac"), 6.0);
    assert!(lawn.try_plant("wall", 5, 1).is_err());
}

#[test]
fn replanting_in_time_saves_the_tile() {
    assert_eq!(just_eaten().wait(5.9).plant("wall", 5, 1).wait(10.0).cover(5, 1), "green");
}

#[test]
fn a_plant_that_is_plucked_or_used_up_leaves_no_tar() {
    let mut lawn = Lawn::open("");
    lawn.plant("wall", 1, 1).order(Order::Pluck(at(1, 1))).plant("bomb", 2, 1).wait(2.0);
    assert_eq!((lawn.view().plants().count(), lawn.view().green), (0, 100));
}

#[test]
fn a_machine_destroyed_on_tarmac_cracks_it_and_a_crack_beside_green_turns_green() {
    let mut lawn = Lawn::open("tarmac: 3");
    lawn.send("post", 7.0, 1).send("post", 8.0, 2).send("post", 3.0, 3).cheat(Cheat::Nuke);
    assert_eq!(
        [lawn.cover(7, 1), lawn.cover(8, 2), lawn.cover(3, 3)],
        ["cracked tarmac", "cracked tarmac", "green"]
    );
    lawn.wait(30.0);
    assert_eq!([lawn.cover(7, 1), lawn.cover(8, 2)], ["green", "cracked tarmac"], "a corner is not beside");
    assert_eq!(lawn.plant("breaker", 7, 2).wait(7.0).cover(8, 2), "green");
}

#[test]
fn waiting_gains_nothing() {
    let mut lawn = Lawn::open("tarmac: 3");
    let before = lawn.plant("gunner", 6, 1).plant("maker", 6, 2).view().tiles;
    assert_eq!(lawn.wait(600.0).view().tiles, before);
}

#[test]
fn sky_sun_falls_only_on_green() {
    let fallen =
        |tarmac| Lawn::new(&format!("tarmac: {tarmac}\nwin: {{survive: 999}}")).wait(300.0).view().suns;
    assert!(fallen(8).len() > 15 && fallen(8).iter().all(|sun| sun.at.x == 1));
    assert_eq!(fallen(9), []);
}

#[test]
fn a_machine_on_tarmac_takes_a_quarter_less_damage() {
    let blast = probe("rules: [{when: arrives, whom: {foes: lawn}, pick: all, what: [hurt: 40]}]");
    let mut lawn = Lawn::with(&[blast], "rows: 3\nground: [........., .========, .=///////]");
    (1..=3).for_each(|row| _ = lawn.send("walker", 8.0, row));
    lawn.plant("probe", 1, 1);
    assert!(lawn.all("walker").iter().map(|it| it.stats.health - it.health).eq([40, 30, 30]));
}
