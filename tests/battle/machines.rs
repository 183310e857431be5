//! Walking, biting, casings, statuses and traits.

use lastlawn::battle::{Cheat, Order};
use lastlawn::content::Side;

use crate::lawn::{Lawn, at, file, id, probe, rig, tiles};

const WALKS: &str = "figures: {cost: 100, health: 1000, speed: 0.5, bite: 100}";

/// A probe that does something once to the nearest machine.
fn doing(what: &str) -> Lawn {
    Lawn::probing(&format!("{{when: arrives, whom: {{foes: lawn}}, what: [{what}]}}"))
}

#[test]
fn a_machine_stops_at_a_plant_eats_it_and_walks_on() {
    let mut lawn = Lawn::open("");
    assert_eq!(lawn.plant("tower", 5, 1).send("walker", 8.0, 1).wait(2.0).the("walker").x, tiles(7.0));
    lawn.until(|lawn| lawn.the("walker").biting);
    let stopped = lawn.the("walker").x;
    assert_eq!((lawn.wait(2.0).wounds("tower"), lawn.the("walker").x), (vec![200], stopped));
    lawn.until(|lawn| !lawn.has("tower"));
    assert_eq!(lawn.wait(1.0).the("walker").x, stopped - tiles(0.5));
}

#[test]
fn both_machines_walk_on_when_their_plant_is_plucked() {
    let mut lawn = Lawn::open("");
    lawn.plant("wall", 5, 1).send("walker", 5.5, 1).send("walker", 5.5, 1).wait(1.0);
    assert_eq!(lawn.wounds("wall"), [200]);
    assert!(
        lawn.order(Order::Pluck(at(5, 1))).wait(1.0).all("walker").iter().map(|it| it.x).eq([tiles(5.0); 2])
    );
}

#[test]
fn the_damage_stops_when_a_machine_is_destroyed_in_mid_bite() {
    let mut lawn = Lawn::open("");
    lawn.plant("wall", 5, 1).send("walker", 5.5, 1).wait(1.2).cheat(Cheat::Nuke);
    assert_eq!(lawn.wait(5.0).wounds("wall"), [100]);
}

#[test]
fn health_casings_and_damage_grow_with_difficulty_and_plants_do_not() {
    for (difficulty, health, lid, bite) in [(1, 67, 33, 33), (3, 200, 100, 100), (5, 333, 167, 167)] {
        let mut lawn = Lawn::set_up("win: {survive: 9}", |setup| setup.difficulty = difficulty);
        let tank = lawn.plant("gunner", 1, 1).send("tank", 9.0, 1).the("tank");
        assert_eq!((tank.health, tank.casings[0].health, tank.stats.bite), (health, lid, bite));
        assert_eq!((lawn.the("gunner").health, lawn.the("gunner").stats.damage), (300, 20));
    }
}

#[test]
fn casings_take_damage_first_and_in_order_and_some_damage_skips_them_or_stops_at_them() {
    for (what, casings, health) in [
        ("hurt: 60", vec![40, 300], 200),
        ("hurt: 130", vec![270], 200),
        ("hurt: 450", vec![], 150),
        ("seep: 60", vec![100, 300], 140),
        ("strip: 450", vec![], 200),
    ] {
        let tank = doing(what).send("tank", 5.0, 1).plant("probe", 1, 1).the("tank");
        assert_eq!(
            (tank.casings.iter().map(|worn| worn.health).collect(), tank.health),
            (casings, health),
            "{what}"
        );
    }
}

#[test]
fn a_casing_may_stop_only_shots_and_may_weigh_its_wearer_down() {
    let files = [
        file("casings/screen", "name: Screen\nshots_only: true\nmakes: {speed: 50}"),
        rig(&format!("{WALKS}\ncasings: [[screen, 20]]")),
        probe("rules: [{when: arrives, whom: {foes: lawn}, what: [hurt: 30]}]"),
    ];
    let mut lawn = Lawn::with(&files, "");
    let worn = lawn.send("rig", 5.0, 1).plant("probe", 1, 2).the("rig");
    assert_eq!((worn.health, worn.toughness(), worn.stats.speed), (970, 990, tiles(0.25)));
    let bare = lawn.plant("gunner", 4, 1).wait(0.5).the("rig");
    assert_eq!((bare.health, bare.toughness(), bare.stats.speed), (970, 970, tiles(0.5)));
}

#[test]
fn cold_halves_walking_and_eating_until_it_wears_off() {
    let mut lawn = Lawn::probing("{when: arrives, whom: {foes: lawn}, pick: all, what: [give: chilled]}");
    lawn.plant("wall", 5, 2).send("walker", 9.0, 1).send("tank", 5.5, 2).plant("probe", 1, 5).wait(4.0);
    assert_eq!((lawn.the("walker").x, lawn.wounds("wall")), (tiles(8.0), vec![200]));
    assert_eq!(lawn.until(|lawn| lawn.statuses("walker").is_empty()), 1.0);
}

#[test]
fn heat_ends_cold_and_other_damage_does_not() {
    let left = |what| doing(what).send("post", 5.0, 1).plant("probe", 1, 1).statuses("post");
    assert_eq!(left("give: chilled, give: tagged, burn: 1"), ["tagged"]);
    assert_eq!(left("give: chilled, shock: 1"), ["chilled"]);
}

#[test]
fn what_is_insulated_takes_no_heat_spark_or_cold() {
    let rules =
        "rules: [{when: arrives, whom: {foes: lawn}, what: [burn: 1, shock: 2, hurt: 4, give: chilled]}]";
    let mut lawn = Lawn::with(&[probe(rules), rig("traits: [insulated]")], "");
    lawn.send("rig", 5.0, 1).plant("probe", 1, 1);
    assert_eq!((lawn.wounds("rig"), lawn.statuses("rig")), (vec![4], vec![]));
}

#[test]
fn a_status_stacks_up_to_its_limit_and_is_eased_by_one_or_cured_of_all() {
    for (then, wound) in [("", 250), ("ease: tagged,", 200), ("cure: tagged,", 100)] {
        let mut lawn = doing(&format!("repeat: [5, [give: tagged]], {then} hurt: 100"));
        assert_eq!(lawn.send("post", 5.0, 1).plant("probe", 1, 1).wounds("post"), [wound], "{then}");
    }
}

#[test]
fn a_statuss_rules_act_with_its_givers_damage_for_as_long_as_that_makes_it_linger() {
    let body = "figures: {health: 1, damage: 7, lingers: 2}\nrules: [{when: arrives, whom: {foes: lawn}, what: [give: festering]}]";
    let mut lawn = Lawn::with(&[probe(body)], "");
    lawn.send("post", 5.0, 1).plant("probe", 1, 1).order(Order::Pluck(at(1, 1)));
    assert_eq!(lawn.wait(20.0).wounds("post"), [5 * 7]);
}

#[test]
fn traits_stop_a_machine_moving_biting_or_acting() {
    let rules = "rules: [{when: ready, whom: {foes: lawn}, what: [hurt: 1]}, {when: {age: 1}, whom: {foes: lawn}, what: [hurt: 2]}]";
    for (traits, walks, wound) in [
        ("", true, 103),
        ("still", false, 103),
        ("blind", true, 102),
        ("unplugged", true, 100),
        ("halted", false, 0),
    ] {
        let figures = "figures: {health: 9, speed: 0.5, bite: 100, every: 100}";
        let lawn = Lawn::with(&[rig(&format!("traits: [{traits}]\n{figures}\n{rules}"))], "");
        assert_eq!(lawn.clone().send("rig", 5.5, 1).tick().the("rig").x < tiles(5.5), walks, "{traits}");
        assert_eq!(
            lawn.clone().plant("wall", 5, 1).send("rig", 5.5, 1).wait(1.0).wounds("wall"),
            [wound],
            "{traits}"
        );
    }
}

#[test]
fn a_turned_machine_walks_back_past_plants_which_ignore_it_and_leaves() {
    let mut lawn = doing("give: won");
    lawn.send("walker", 3.0, 1).plant("probe", 1, 5).plant("gunner", 1, 1).plant("wall", 5, 1).wait(8.0);
    let walker = lawn.the("walker");
    assert_eq!(
        (walker.side, walker.x, walker.health, lawn.wounds("wall")),
        (Side::Plants, tiles(7.0), 200, vec![0])
    );
    assert!(!lawn.wait(8.0).has("walker"));
}

#[test]
fn a_turned_machine_and_a_hostile_one_fight() {
    let mut lawn = doing("give: won");
    lawn.send("walker", 3.0, 1).plant("probe", 1, 5).send("tank", 6.0, 1).until(|lawn| !lawn.has("walker"));
    assert!((400..=450).contains(&lawn.the("tank").toughness()));
}

#[test]
fn a_machine_that_is_turned_for_a_while_comes_back() {
    let files = [
        file("statuses/lured", "lasts: 600\nmakes: {traits: [turned]}"),
        probe("rules: [{when: arrives, whom: {foes: lawn}, what: [give: lured]}]"),
    ];
    let mut lawn = Lawn::with(&files, "");
    lawn.send("walker", 9.0, 1).plant("probe", 1, 5).wait(600.0);
    assert!(lawn.until(|lawn| lawn.the("walker").x < tiles(9.0)) < 5.0);
}

#[test]
fn a_flier_passes_over_all_but_what_stops_fliers() {
    let mut lawn =
        Lawn::with(&[rig(&format!("traits: [flying]\n{WALKS}")), probe("traits: [stops-fliers]")], "");
    lawn.plant("wall", 6, 1).plant("probe", 3, 1).send("rig", 7.0, 1).until(|lawn| lawn.the("rig").biting);
    assert_eq!((lawn.wounds("wall"), lawn.the("rig").x < tiles(4.0)), (vec![0], true));
}

#[test]
fn machines_pass_over_what_is_underfoot() {
    let mut lawn = Lawn::with(&[probe("traits: [underfoot]")], "");
    lawn.plant("probe", 5, 1).send("walker", 6.0, 1).wait(4.0);
    assert_eq!((lawn.the("walker").x, lawn.wounds("probe")), (tiles(4.0), vec![0]));
}

#[test]
fn one_bite_flattens_any_plant_that_is_not_anchored() {
    let mut lawn =
        Lawn::with(&[rig(&format!("traits: [flattens]\n{WALKS}")), probe("traits: [anchored]")], "");
    lawn.plant("wall", 5, 1).plant("probe", 5, 2).send("rig", 5.5, 1).send("rig", 5.5, 2).wait(0.5);
    assert_eq!((lawn.has("wall"), lawn.wounds("probe")), (false, vec![50]));
}

#[test]
fn only_the_right_plant_reaches_what_flies_or_is_under_water_and_none_what_is_shielded() {
    let rules = "rules: [{when: arrives, whom: {foes: lawn}, what: [hurt: 1]}]";
    for (machine, plant, wound) in [
        ("flying", "aquatic", 0),
        ("flying", "lofted", 1),
        ("submerged", "lofted", 0),
        ("submerged", "aquatic", 1),
        ("shielded", "lofted, aquatic", 0),
    ] {
        let mut lawn = Lawn::with(
            &[rig(&format!("traits: [{machine}]")), probe(&format!("traits: [{plant}]\n{rules}"))],
            "",
        );
        assert_eq!(lawn.send("rig", 5.0, 1).plant("probe", 1, 1).wounds("rig"), [wound], "{machine} {plant}");
    }
}

#[test]
fn only_one_boss_can_be_sent() {
    let spawn = Cheat::SpawnMachine { machine: id("titan"), x: tiles(9.0), row: 5 };
    let mut lawn = Lawn::open("");
    assert_eq!(lawn.cheat(spawn).the("titan").row, 4, "it moves up to fit");
    assert!(lawn.try_order(Order::Cheat(spawn)).is_err());
}

#[test]
fn no_mending_holds_a_machine_for_ever() {
    let mut lawn = Lawn::probing("{when: {every: 1}, what: [heal: 150]}");
    assert!(lawn.plant("probe", 5, 1).send("walker", 5.5, 1).wait(150.0).wounds("probe")[0] <= 100);
    assert!(lawn.until(|lawn| !lawn.has("probe")) < 60.0);
}
