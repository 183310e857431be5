//! Bosses, with their parts and phases.

use lastlawn::battle::{Cheat, Notice};

use crate::lawn::{Lawn, WON, at, file, id};

/// The Titan is at (9, 2) and (9, 3), and its arm at (8, 3).
fn against(kind: &str, what: &str) -> Lawn {
    let mut lawn = Lawn::probing(&format!(
        "{{when: arrives, whom: {{foes: lawn}}, that: [kind: {kind}], pick: all, what: [{what}]}}"
    ));
    lawn.send("titan", 9.0, 2);
    lawn
}

#[test]
fn a_boss_starts_in_the_last_column_with_its_parts() {
    let lawn = Lawn::new("boss: titan\nwin: boss");
    assert_eq!((lawn.the("titan").tile(), lawn.the("titan-arm").tile()), (at(9, 3), at(8, 4)));
}

#[test]
fn a_boss_is_hit_from_either_of_its_rows_and_once_by_a_blast_over_both() {
    let mut lawn = Lawn::open("");
    lawn.send("titan", 9.0, 2);
    let wound = |row| lawn.clone().plant("gunner", 9, row).wait(1.0).wounds("titan")[0];
    assert_eq!([1, 2, 3, 4].map(wound), [0, 20, 20, 0]);
    assert_eq!(lawn.plant("bomb", 8, 2).wait(1.0).wounds("titan"), [2000]);
}

#[test]
fn a_boss_is_not_destroyed_outright_turned_halted_or_moved() {
    let mut lawn = against("titan", "wreck, give: won, give: dazed, give: chilled, shove: -3, pull");
    let titan = lawn.plant("probe", 1, 1).the("titan");
    assert_eq!((titan.health, titan.tile(), lawn.statuses("titan")), (4100, at(9, 2), vec!["chilled"]));
}

#[test]
fn a_phase_begins_once_as_the_health_falls_under_its_mark() {
    let mut lawn = against("titan", "hurt: 1250");
    assert_eq!(lawn.the("titan").kind.def().phases(), [50]);
    assert_eq!(lawn.plant("probe", 1, 1).plant("probe", 1, 2).the("titan").stats.damage, 150);
    assert_eq!(lawn.plant("probe", 1, 3).the("titan").stats.damage, 300);
    assert!(lawn.notices().eq([Notice::BossChanged { boss: lawn.id("titan") }]));
}

#[test]
fn a_boss_answers_the_loss_of_a_part_and_its_parts_fall_with_it() {
    assert_eq!(against("titan-arm", "hurt: 1000").plant("probe", 1, 1).statuses("titan"), ["dazed"]);
    assert_eq!(against("titan", "hurt: 5000").plant("probe", 1, 1).view().machines().count(), 0);
}

#[test]
fn parts_move_with_their_boss_and_each_can_act_on_the_other() {
    let head = "sprite: toaster\nabout: For one test.\nfigures: {health: 500}";
    let boss = "class: boss\nparts: [[jib, [-1, 0]]]\nrules: [{when: {age: 1}, what: [sidestep, then: {whom: parts, what: [hurt: 1]}]}]";
    let part = "class: part\nrules: [{when: {age: 1}, whom: body, what: [hurt: 2]}]";
    let files = [
        file("machines/hulk", &format!("name: Hulk\nlabel: hulk\n{head}\n{boss}")),
        file("machines/jib", &format!("name: Jib\nlabel: jib\n{head}\n{part}")),
    ];
    let mut lawn = Lawn::with(&files, "");
    lawn.send("hulk", 9.0, 4).wait(1.0);
    assert_eq!((lawn.the("hulk").tile(), lawn.the("jib").tile()), (at(9, 3), at(8, 3)));
    assert_eq!((lawn.wounds("hulk"), lawn.wounds("jib")), (vec![2], vec![1]));
}

#[test]
fn destroying_the_boss_wins_whatever_else_is_on_the_lawn() {
    let mut lawn = Lawn::new("boss: titan\nwin: boss\nsun: 300");
    lawn.send("tank", 9.0, 1).plant("bomb", 8, 3).plant("bomb", 9, 4).wait(1.0);
    assert_eq!(lawn.ending(), None);
    assert_eq!((lawn.plant("bomb", 8, 3).wait(1.0).ending(), lawn.has("tank")), (WON, false));
}

#[test]
fn a_bosss_escort_keeps_to_the_clock_and_the_boss_never_leaves() {
    let mut lawn =
        Lawn::new("boss: titan\nwin: boss\nwaves: {first: 1, patience: 60, roster: [walker], rows: [1]}");
    lawn.wait(1.0);
    assert_eq!(lawn.until(|lawn| lawn.view().wave == 2), 60.0, "a goose took the first long ago");
    assert_eq!(lawn.view().boss().map(|boss| boss.kind), Some(id("titan")));
    assert_eq!(lawn.cheat(Cheat::Nuke).ending(), WON);
}
