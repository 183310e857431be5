//! What sets a rule off. Each probe pays a sun when its rule acts.

use lastlawn::battle::{Cheat, Order, SunKind};

use crate::lawn::{Lawn, at, probe, rig};

fn paying(when: &str) -> Lawn {
    let mut lawn = Lawn::probing(&format!("{{when: {when}, what: [pay: 1]}}"));
    lawn.plant("probe", 5, 3);
    lawn
}

fn paid(lawn: &Lawn) -> i32 {
    lawn.sun() - 10_000
}

#[test]
fn a_ready_unit_waits_for_a_target_and_is_used_up_by_its_last_use() {
    let body = "figures: {health: 9, delay: 2, every: 3, uses: 2}\nrules: [{when: ready, whom: {foes: row}, what: [pay: 1]}]";
    let mut lawn = Lawn::with(&[probe(body)], "");
    assert_eq!(lawn.clone().plant("probe", 1, 1).send("post", 5.0, 1).until(|lawn| paid(lawn) == 1), 2.0);
    assert_eq!(paid(lawn.plant("probe", 1, 1).wait(30.0)), 0);
    assert_eq!(lawn.send("post", 5.0, 1).until(|lawn| paid(lawn) == 1), 0.1);
    assert_eq!((lawn.until(|lawn| paid(lawn) == 2), lawn.has("probe")), (3.0, false));
}

#[test]
fn every_repeats_and_age_and_arrival_come_once() {
    let mut lawn = paying("{every: 2}");
    assert_eq!([1, 2, 3].map(|times| lawn.until(|lawn| paid(lawn) == times)), [2.0; 3]);
    let mut lawn = paying("{age: 3}");
    assert_eq!((lawn.until(|lawn| paid(lawn) == 1), paid(lawn.wait(30.0))), (3.0, 1));
    let mut lawn = paying("arrives");
    assert_eq!((paid(&lawn), paid(lawn.wait(30.0))), (1, 1));
}

#[test]
fn below_comes_once_as_health_falls_under_its_percent() {
    let mut lawn = paying("{below: 80}");
    lawn.send("walker", 5.5, 3).until(|lawn| paid(lawn) == 1);
    assert_eq!((lawn.the("probe").health, paid(lawn.wait(3.0))), (750, 1));
}

#[test]
fn struck_is_any_blow_from_a_foe_and_bitten_only_a_bite() {
    let rules = "rules: [{when: struck, whom: other, what: [hurt: dealt]}, {when: bitten, whom: other, what: [hurt: 1]}]";
    let mut lawn = Lawn::with(
        &[probe(rules), rig("rules: [{when: arrives, whom: {foes: lawn}, what: [hurt: damage]}]")],
        "",
    );
    lawn.plant("probe", 5, 3).send("rig", 9.0, 1).send("walker", 5.5, 3).wait(0.5);
    assert_eq!((lawn.wounds("rig"), lawn.wounds("walker")), (vec![10], vec![51]));
}

#[test]
fn hits_comes_when_its_shot_lands_and_bites_at_each_bite() {
    let shoots =
        probe("rules: [{when: arrives, what: [shoot: dart]}, {when: hits, whom: other, what: [give: won]}]");
    let mut lawn = Lawn::with(&[shoots, rig("rules: [{when: bites, whom: other, what: [hurt: 1]}]")], "");
    lawn.send("post", 3.0, 1).plant("probe", 1, 1).plant("wall", 5, 2).send("rig", 5.5, 2);
    assert_eq!((lawn.statuses("post"), lawn.wait(1.0).statuses("post")), (vec![], vec!["won"]));
    assert_eq!(lawn.wounds("wall"), [102]);
}

#[test]
fn an_answer_to_a_blow_sets_off_no_answer() {
    let spiny = "rules: [{when: struck, whom: other, what: [hurt: 1]}]";
    let mut lawn = Lawn::with(&[probe(spiny), rig(spiny)], "");
    lawn.plant("probe", 5, 3).send("rig", 5.5, 3).wait(0.5);
    assert_eq!((lawn.wounds("probe"), lawn.wounds("rig")), (vec![50], vec![1]));
}

#[test]
fn stripped_comes_with_the_last_casing() {
    let mut lawn = Lawn::with(
        &[probe("casings: [[lid, 50], [shell, 100]]\nrules: [{when: stripped, what: [pay: 1]}]")],
        "",
    );
    assert_eq!(lawn.plant("probe", 5, 3).send("walker", 5.5, 3).until(|lawn| paid(lawn) == 1), 1.5);
    assert_eq!(paid(lawn.wait(3.0)), 1);
}

#[test]
fn being_destroyed_and_being_dug_up_are_told_apart() {
    let mut lawn = Lawn::probing("{when: destroyed, what: [pay: 1]}, {when: dug, what: [pay: 10]}");
    assert_eq!(paid(lawn.plant("probe", 5, 3).order(Order::Pluck(at(5, 3)))), 10);
    assert_eq!(paid(lawn.plant("probe", 5, 3).send("walker", 5.5, 3).wait(10.0)), 11);
}

#[test]
fn sun_gathered_comes_with_each_sun() {
    let mut lawn = paying("sun-gathered");
    (1..=2).for_each(|x| _ = lawn.cheat(Cheat::DropSun { kind: SunKind::Normal, at: at(x, 1) }));
    assert_eq!(paid(lawn.order(Order::CollectAllSun)), 2 * 26);
}

#[test]
fn neighbour_struck_is_of_the_eight_tiles_around() {
    let lawn = paying("neighbour-struck");
    let answers =
        |(x, y)| paid(lawn.clone().plant("sprig", x, y).send("walker", f64::from(x) + 0.5, y).wait(0.5));
    assert_eq!([(6, 4), (5, 2), (7, 3), (5, 5)].map(answers), [1, 1, 0, 0]);
    assert_eq!(paid(lawn.clone().send("walker", 5.5, 3).wait(0.5)), 0);
}

#[test]
fn wreck_comes_with_each_machine_destroyed_anywhere() {
    assert_eq!(paid(paying("wreck").send("post", 9.0, 1).send("tank", 2.0, 5).cheat(Cheat::Nuke)), 2);
}
