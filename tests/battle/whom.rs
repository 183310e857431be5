//! Whom a rule acts on: zones, picks and tests.

use lastlawn::content::Pos;

use crate::lawn::{Lawn, probe, rig};

/// What a probe of reach 2 at (5, 3) marks, row by row.
fn drawn(lawn: &mut Lawn, is_marked: impl Fn(&Lawn, Pos) -> bool) -> String {
    lawn.plant("probe", 5, 3);
    let row =
        |y| (1..=9).map(|x| if is_marked(lawn, Pos::new(x, y)) { '#' } else { '.' }).collect::<String>();
    (1..=5).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_zone_has_its_shape() {
    for (zone, shape) in [
        ("here", "......... ......... ....#.... ......... ........."),
        ("ahead", "......... ......... ....###.. ......... ........."),
        ("behind", "......... ......... ..##..... ......... ........."),
        ("beside", "......... ....###.. ......... ....###.. ........."),
        ("front", "......... ....###.. ....###.. ....###.. ........."),
        ("near", "......... ..#####.. ..#####.. ..#####.. ........."),
        ("around", "..#####.. ..#####.. ..#####.. ..#####.. ..#####.."),
        ("sides", "....#.... ...###... ..#####.. ...###... ....#...."),
        ("row", "......... ......... ######### ......... ........."),
        ("column", "....#.... ....#.... ....#.... ....#.... ....#...."),
        ("lawn", "######### ######### ######### ######### #########"),
    ] {
        let mut lawn =
            Lawn::probing(&format!("{{when: arrives, whom: {{foes: {zone}}}, pick: all, what: [hurt: 1]}}"));
        Pos::grid(9, 5).for_each(|at| _ = lawn.send("post", at.x.into(), at.y));
        let is_hurt = |lawn: &Lawn, at| lawn.view().machines().any(|it| it.tile() == at && it.health < 1000);
        assert_eq!(drawn(&mut lawn, is_hurt), shape, "{zone}");
    }
}

#[test]
fn the_tiles_ahead_leave_out_its_own_and_within_stands_in_for_reach() {
    let mut lawn =
        Lawn::probing("{when: arrives, whom: {tiles: ahead}, within: 3, pick: all, what: [ground: pave]}");
    let shape = drawn(&mut lawn, |lawn, at| !lawn.tile(at.x, at.y).is_green());
    assert_eq!(shape, "......... ......... .....###. ......... .........");
}

#[test]
fn a_machine_faces_the_shed_and_its_foes_are_plants() {
    let mut lawn =
        Lawn::with(&[rig("rules: [{when: arrives, whom: {foes: ahead}, pick: all, what: [hurt: 1]}]")], "");
    lawn.plant("wall", 4, 1).plant("wall", 6, 1).send("post", 3.0, 1).send("rig", 5.0, 1);
    assert_eq!((lawn.wounds("wall"), lawn.wounds("post")), (vec![1, 0], vec![0]));
}

#[test]
fn friends_are_never_itself() {
    let mut lawn = Lawn::probing(
        "{when: arrives, whom: {friends: row}, pick: all, what: [hurt: 1]}, {when: arrives, what: [hurt: 10]}",
    );
    lawn.plant("wall", 1, 1).send("post", 6.0, 1).plant("probe", 5, 1);
    assert_eq!(["wall", "post", "probe"].map(|key| lawn.wounds(key)[0]), [1, 0, 10]);
}

#[test]
fn targets_are_foes_or_for_want_of_any_obstacles() {
    let rules = "rules: [{when: arrives, whom: {targets: ahead}, what: [hurt: 1]}]";
    let mut lawn = Lawn::with(&[probe(rules)], "board: {bollards: [[2, 1], [2, 2]]}");
    lawn.send("post", 3.0, 1).plant("probe", 1, 1).plant("probe", 1, 2);
    assert_eq!(
        (lawn.wounds("post"), lawn.obstacle(2, 1), lawn.obstacle(2, 2)),
        (vec![1], Some(700), Some(699))
    );
}

/// The columns of the machines that a rule picks. A wounded tank is in column 4, and the toughest in 6.
fn picked(pick: &str, tries: usize) -> Vec<i32> {
    let wound = "{when: arrives, whom: {foes: row}, that: [cased], what: [seep: 1]}";
    let mut lawn =
        Lawn::probing(&format!("{wound}, {{when: arrives, whom: {{foes: row}}, {pick}, what: [give: won]}}"));
    lawn.send("walker", 8.0, 1).send("post", 6.0, 1).send("tank", 4.0, 1).send("walker", 3.0, 1);
    let mut columns = Vec::new();
    for _ in 0..tries {
        // Each machine sent moves the dice on.
        let view = lawn.send("post", 9.0, 5).clone().plant("probe", 1, 1).view();
        columns.extend(view.machines().filter(|it| !it.hostile).map(|it| it.x.tile()));
    }
    columns.sort();
    columns
}

#[test]
fn each_pick_takes_its_own_and_a_count_takes_more() {
    for (pick, columns) in [
        ("pick: nearest", vec![3]),
        ("pick: farthest", vec![8]),
        ("pick: toughest", vec![6]),
        ("pick: worst-hurt", vec![4]),
        ("pick: all", vec![3, 4, 6, 8]),
        ("count: count", vec![3, 4]),
        ("pick: farthest, count: 3", vec![4, 6, 8]),
    ] {
        assert_eq!(picked(pick, 1), columns, "{pick}");
    }
    let mut random = picked("pick: random", 40);
    assert_eq!(random.len(), 40);
    random.dedup();
    assert_eq!(random, [3, 4, 6, 8]);
}

#[test]
fn each_test_of_a_machine_tells_it_from_the_others() {
    let stir = "{when: arrives, whom: {foes: row}, what: [hurt: 1, give: tagged]}";
    for (test, expected) in [
        ("is: paves", "paver"),
        ("has: tagged", "post"),
        ("kind: tank", "tank"),
        ("hurt", "post"),
        ("under: 600", "walker paver"),
        ("cased", "tank"),
        ("powered", "paver"),
        ("biting", "walker"),
        ("struck: 1", "post"),
        ("on: tarmac", "tank"),
        ("past: 5", "post walker"),
        ("finds: {whom: {friends: here}}", "walker"),
        ("not: {under: 600}", "post tank"),
        ("under: 600, not: biting", "paver"),
    ] {
        let rules = format!(
            "rules: [{stir}, {{when: arrives, whom: {{foes: lawn}}, that: [{test}], pick: all, what: [give: copy]}}]"
        );
        let mut lawn = Lawn::with(&[probe(&rules)], "tarmac: 1");
        lawn.send("post", 3.0, 1).send("walker", 5.4, 2).send("paver", 7.0, 3).send("tank", 9.0, 4);
        let view = lawn.plant("wall", 5, 2).tick().plant("probe", 1, 1).view();
        let keys = view.machines().map(|it| it.kind.key());
        let passed: Vec<_> = keys.filter(|key| lawn.statuses(key).contains(&"copy")).collect();
        assert_eq!(passed.join(" "), expected, "{test}");
    }
}

#[test]
fn each_test_of_a_tile_tells_it_from_the_others() {
    let moss = "{when: arrives, whom: {tiles: row}, that: [on: tarmac], what: [ground: moss]}";
    for (test, columns) in [
        ("on: green", vec![1, 5, 6]),
        ("on: tarmac", vec![2, 3]),
        ("on: moss", vec![2]),
        ("on: water", vec![4]),
        ("free", vec![2, 3, 4]),
        ("obstructed", vec![5]),
        ("family: reds", vec![6]),
    ] {
        let rules = format!(
            "rules: [{moss}, {{when: arrives, whom: {{tiles: row}}, that: [{test}], pick: all, what: [drop-sun: 1]}}]"
        );
        let mut lawn = Lawn::with(
            &[probe(&rules)],
            "columns: 7\nrows: 1\nground: [.==~..O]\nboard: {bollards: [[5, 1]]}",
        );
        let suns = lawn.plant("red", 6, 1).plant("probe", 1, 1).view().suns;
        assert_eq!(suns.iter().map(|sun| sun.at.x).collect::<Vec<_>>(), columns, "{test}");
    }
}

#[test]
fn night_and_shade_are_dark_but_for_what_is_lit() {
    let rules =
        "rules: [{when: arrives, if: [night], what: [pay: 1]}, {when: arrives, if: [lit], what: [pay: 2]}]";
    for (traits, keys, paid) in [
        ("", "", 2),
        ("", "night: true", 1),
        ("", "board: {plants: [[tower, [1, 2]]]}", 0),
        ("lit", "night: true", 3),
    ] {
        let mut lawn = Lawn::with(&[probe(&format!("traits: [{traits}]\n{rules}"))], keys);
        assert_eq!(lawn.plant("probe", 1, 1).sun() - 10_000, paid, "{traits} {keys}");
    }
}

#[test]
fn a_chance_is_in_percent() {
    let mut lawn = Lawn::probing("{when: {every: 0.1}, if: [chance: 30], what: [pay: 1]}");
    assert!((10_550..10_650).contains(&lawn.plant("probe", 1, 1).wait(200.0).sun()));
}
