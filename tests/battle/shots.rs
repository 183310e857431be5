//! What is in the air, or rolling.

use lastlawn::battle::{Cheat, Notice, Order};

use crate::lawn::{File, Lawn, at, file, probe, rig};

/// A probe that shoots `test` once, at the nearest machine or else ahead.
fn shooting(shot: &str, more: &[File], keys: &str) -> Lawn {
    let aim = if shot.contains("lobbed") { "{foes: lawn}" } else { "self" };
    let body = format!(
        "figures: {{health: 300, damage: 100, count: 1, reach: 9}}\nrules: [{{when: arrives, whom: {aim}, what: [shoot: test]}}]"
    );
    let files = [file("shots/test", &format!("{{sprite: shot-seed, speed: 5, {shot}}}")), probe(&body)];
    Lawn::with(&[&files, more].concat(), keys)
}

#[test]
fn a_plant_holds_fire_until_it_has_a_target_ahead_in_its_row() {
    let mut lawn = Lawn::open("");
    lawn.plant("gunner", 4, 2).send("post", 6.0, 1).send("post", 2.0, 2);
    assert_eq!(lawn.wait(5.0).the("gunner").acted, None);
    assert_eq!(lawn.send("post", 8.0, 2).tick().view().shots.len(), 1);
}

#[test]
fn a_straight_shot_stops_at_the_first_machine_and_passes_plants() {
    let mut lawn = Lawn::open("");
    lawn.plant("gunner", 1, 1).plant("wall", 2, 1).send("post", 4.2, 1).send("post", 4.0, 1).wait(10.0);
    assert_eq!((lawn.wounds("post"), lawn.wounds("wall")), (vec![0, 200], vec![0]));
}

#[test]
fn a_rate_that_does_not_divide_into_ticks_holds_on_average() {
    let body = "figures: {health: 1, every: 0.25}\nrules: [{when: ready, what: [pay: 1]}]";
    assert_eq!(Lawn::with(&[probe(body)], "").plant("probe", 1, 1).wait(100.0).sun(), 10_400);
}

#[test]
fn a_bollard_of_700_stops_straight_shots_and_leaves_plain_ground() {
    let mut lawn = Lawn::open("board: {bollards: [[4, 1]]}");
    assert_eq!(lawn.plant("gunner", 1, 1).send("post", 7.0, 1).wait(34.0).obstacle(4, 1), Some(20));
    assert_eq!((lawn.wait(1.0).obstacle(4, 1), lawn.wounds("post")), (None, vec![0]));
    assert_eq!(lawn.plant("wall", 4, 1).wait(2.0).wounds("post"), [20]);
}

#[test]
fn lobbed_and_drifting_shots_and_a_lofted_plants_pass_over_obstacles() {
    let lofted = probe(
        "traits: [lofted]\nfigures: {health: 1, damage: 20, every: 1, reach: 9}\nrules: [{when: ready, whom: {foes: ahead}, what: [shoot: dart]}]",
    );
    let lawn = Lawn::with(&[lofted], "board: {bollards: [[3, 1]]}");
    for plant in ["mortar", "floater", "probe"] {
        let mut lawn = lawn.clone();
        lawn.plant(plant, 1, 1).send("post", 5.0, 1).wait(3.0);
        assert_eq!((lawn.obstacle(3, 1), lawn.wounds("post")), (Some(700), vec![60]), "{plant}");
    }
}

#[test]
fn a_straight_shot_falls_at_the_end_of_its_reach() {
    let mut lawn = Lawn::probing("{when: arrives, what: [shoot: dart]}");
    lawn.send("post", 3.0, 1).send("post", 5.0, 2).plant("probe", 1, 1).plant("probe", 1, 2).wait(3.0);
    assert_eq!((lawn.wounds("post"), lawn.view().shots.len()), (vec![10, 0], 0));
}

#[test]
fn straight_shots_miss_what_is_low_but_from_close_by() {
    let mut lawn = Lawn::with(&[rig("traits: [low]")], "");
    lawn.plant("gunner", 1, 1).plant("gunner", 4, 2).send("rig", 6.0, 1).send("rig", 6.0, 2);
    assert_eq!(lawn.wait(3.0).wounds("rig"), [0, 60]);
}

#[test]
fn a_shot_may_carry_on_through_machines_or_bounce_between_them_and_gain_as_it_does() {
    for flight in ["straight", "lobbed"] {
        let shot = format!(
            "flight: {flight}, carries_on: 1, counted: true, gains: {{hit: 50}}, what: [hurt: damage]"
        );
        let mut lawn = shooting(&shot, &[], "");
        (3..=6).for_each(|x| _ = lawn.send("post", x.into(), 1));
        assert_eq!(lawn.plant("probe", 1, 1).wait(5.0).wounds("post"), [100, 150, 200, 0], "{flight}");
    }
}

#[test]
fn a_rolling_shot_swells_on_green_and_bruises_on_tarmac() {
    let shot = "flight: rolling, gains: {green: 10, tarmac: -20}, what: [hurt: damage]";
    let mut lawn = shooting(shot, &[], "rows: 2\nground: [........., ..===....]");
    lawn.send("post", 6.2, 1).send("post", 6.2, 2).plant("probe", 1, 1).plant("probe", 1, 2);
    assert_eq!(lawn.wait(3.0).wounds("post"), [150, 60]);
}

#[test]
fn a_lob_follows_its_target_and_one_that_loses_it_spares_the_plant_beneath() {
    let mut lawn = shooting("flight: lobbed, what: [hurt: damage, give: dazed]", &[], "");
    assert_eq!(lawn.clone().send("walker", 9.0, 4).plant("probe", 1, 1).wait(2.0).wounds("walker"), [100]);
    lawn.plant("wall", 6, 1).send("walker", 6.2, 1).plant("probe", 1, 1).tick().cheat(Cheat::Nuke).wait(1.5);
    assert_eq!((lawn.view().shots.len(), lawn.wounds("wall"), lawn.statuses("wall")), (0, vec![0], vec![]));
}

#[test]
fn a_lob_takes_the_time_that_its_target_was_away_when_it_set_off() {
    let mut lawn = shooting("flight: lobbed, what: [hurt: damage]", &[], "");
    lawn.send("walker", 9.0, 1).plant("probe", 1, 1);
    assert_eq!(lawn.until(|lawn| lawn.wounds("walker") == [100]), 8.0 / 5.0);
}

#[test]
fn a_signalled_shot_marks_a_tile_and_lands_on_it_three_seconds_later() {
    let mut lawn =
        Lawn::with(&[rig("rules: [{when: arrives, whom: {foes: lawn}, what: [shoot: shell]}]")], "");
    lawn.plant("wall", 2, 4).send("rig", 9.0, 1);
    assert!(lawn.notices().eq([Notice::Marked { by: lawn.id("rig"), at: at(2, 4) }]));
    lawn.order(Order::Pluck(at(2, 4))).plant("tower", 2, 4);
    assert_eq!(lawn.until(|lawn| lawn.wounds("tower") == [10]), 3.0);
}

#[test]
fn a_shot_is_reflected_once_and_no_more() {
    let shoots = rig(
        "traits: [reflects]\nfigures: {health: 99, damage: 10, reach: 9}\nrules: [{when: arrives, what: [shoot: dart]}]",
    );
    let mut lawn = Lawn::with(&[shoots, probe("traits: [reflects]")], "");
    lawn.plant("probe", 2, 1).send("rig", 7.0, 1).wait(5.0);
    assert_eq!((lawn.wounds("probe"), lawn.wounds("rig"), lawn.view().shots.len()), (vec![0], vec![10], 0));
}

#[test]
fn a_spray_goes_in_eight_directions() {
    let mut lawn = Lawn::probing("{when: arrives, what: [spray: dart]}");
    for (x, y) in [(4, 2), (5, 2), (6, 2), (4, 3), (6, 3), (4, 4), (5, 4), (6, 4)] {
        lawn.send("post", x.into(), y);
    }
    assert_eq!(lawn.plant("probe", 5, 3).wait(2.0).wounds("post"), [10; 8]);
}

#[test]
fn a_fan_blows_away_drifting_shots_and_no_others() {
    let lawn = Lawn::with(&[rig("rules: [{when: {every: 0.1}, what: [blow-away]}]")], "");
    let wound = |plant| lawn.clone().plant(plant, 1, 1).send("rig", 5.0, 1).wait(3.0).wounds("rig")[0];
    assert_eq!(["floater", "mortar", "gunner"].map(wound), [0, 60, 60]);
}
