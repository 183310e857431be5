//! What a rule does. Damage and statuses are in `machines`, and shooting in `shots`.

use lastlawn::battle::{Cheat, Event, Order, Refusal, Sight};

use crate::lawn::{Lawn, at, probe, rig, tiles};

/// A probe that acts once, as it is planted.
fn once(rule: &str) -> Lawn {
    Lawn::probing(&format!("{{when: arrives, {rule}}}"))
}

fn kills(lawn: &Lawn) -> usize {
    lawn.events.iter().filter(|event| matches!(event, Event::MachineDied(_))).count()
}

#[test]
fn an_amount_is_a_number_a_figure_or_a_figure_times_a_number() {
    for (amount, paid) in [("7", 7), ("damage", 10), ("sun x 1.5", 60), ("count", 2), ("health x 0.01", 10)] {
        assert_eq!(once(&format!("what: [pay: {amount}]")).plant("probe", 1, 1).sun(), 10_000 + paid);
    }
}

#[test]
fn more_raises_amounts_for_each_kind_beside_or_each_loss_in_the_row() {
    let mut lawn = once("more: [50, kind-beside], what: [pay: 100]");
    let before = lawn.plant("wall", 1, 2).plant("wall", 3, 2).plant("red", 2, 1).plant("blue", 3, 3).sun();
    assert_eq!(lawn.plant("probe", 2, 2).sun() - before, 200);
    let mut lawn = once("more: [50, loss-in-row], what: [pay: 100]");
    lawn.plant("sprig", 5, 1).send("walker", 5.5, 1).wait(1.0);
    assert_eq!((lawn.plant("probe", 1, 1).sun(), lawn.plant("probe", 1, 2).sun()), (10_150, 10_250));
}

#[test]
fn a_wreck_is_a_kill_and_leaving_is_none() {
    for (what, killed) in [("wreck", 1), ("leave", 0)] {
        let mut lawn = once(&format!("whom: {{foes: row}}, what: [{what}]"));
        lawn.send("tank", 5.0, 1).plant("probe", 1, 1);
        assert_eq!((lawn.has("tank"), kills(&lawn)), (false, killed));
    }
}

#[test]
fn healing_stops_at_full_health_and_padding_at_three_times_the_amount() {
    assert_eq!(once("what: [hurt: 50, heal: 20]").plant("probe", 1, 1).wounds("probe"), [30]);
    assert_eq!(once("what: [hurt: 50, heal: 90]").plant("probe", 1, 1).wounds("probe"), [0]);
    assert_eq!(
        once("what: [repeat: [5, [pad: [lid, 40]]]]").plant("probe", 1, 1).the("probe").toughness(),
        1120
    );
}

#[test]
fn rousing_ends_a_wait() {
    let mut lawn = once("whom: {friends: row}, what: [rouse]");
    assert_eq!(lawn.plant("maker", 1, 1).plant("probe", 2, 1).tick().battle.suns().len(), 1);
}

#[test]
fn a_dropped_sun_does_not_hold_its_maker_back() {
    let mut lawn = Lawn::with(
        &[probe("figures: {health: 1, every: 1}\nrules: [{when: ready, what: [drop-sun: 5]}]")],
        "",
    );
    assert_eq!(lawn.plant("probe", 1, 1).wait(3.0).order(Order::CollectAllSun).sun(), 10_015);
}

#[test]
fn a_rule_may_give_compost_or_a_free_packet() {
    let mut lawn = once("what: [compost, packet: gunner]");
    assert_eq!(lawn.plant("probe", 1, 1).view().compost, 1);
    assert_eq!((lawn.plant("gunner", 2, 1).sun(), lawn.plant("gunner", 3, 1).sun()), (10_000, 9900));
}

#[test]
fn a_shove_moves_a_machine_back_but_not_off_the_lawn_nor_if_it_is_heavy() {
    let rules = "rules: [{when: arrives, whom: {foes: lawn}, pick: all, what: [shove: 1.5]}]";
    let mut lawn = Lawn::with(&[probe(rules), rig("traits: [heavy]")], "");
    lawn.send("post", 4.0, 1).send("post", 9.0, 1).send("rig", 4.0, 2).plant("probe", 1, 1);
    assert!(lawn.view().machines().map(|it| it.x).eq([5.5, 9.5, 4.0].map(tiles)));
}

#[test]
fn a_plant_is_shoved_only_to_a_tile_that_takes_it() {
    let rules = "rules: [{when: arrives, whom: {foes: column}, pick: all, what: [shove: 1]}]";
    let mut lawn = Lawn::with(&[rig(rules)], "");
    lawn.plant("wall", 5, 1)
        .plant("wall", 5, 2)
        .plant("wall", 5, 3)
        .plant("red", 4, 2)
        .cheat(Cheat::Pave(at(4, 3)));
    assert!(lawn.send("rig", 5.0, 5).all("wall").iter().map(|it| it.x.tile()).eq([4, 5, 5]));
}

#[test]
fn a_sidestep_stays_on_the_lawn_and_a_pull_is_to_the_pullers_row() {
    let mut lawn = once("whom: {foes: lawn}, pick: all, what: [sidestep]");
    lawn.send("post", 5.0, 1).send("post", 5.0, 5).plant("probe", 1, 1);
    assert!(lawn.all("post").iter().map(|it| it.row).eq([2, 4]));
    let mut lawn = once("whom: {foes: lawn}, what: [pull]");
    assert_eq!(lawn.send("post", 5.0, 4).plant("probe", 1, 2).the("post").tile(), at(5, 2));
}

#[test]
fn a_transplant_goes_to_a_free_tile() {
    let rules = "rules: [{when: arrives, whom: {foes: lawn}, what: [transplant]}]";
    let mut lawn = Lawn::with(&[rig(rules)], "rows: 1\nground: [.~O=.====]");
    assert_eq!(lawn.plant("wall", 1, 1).send("rig", 9.0, 1).the("wall").tile(), at(5, 1));
}

#[test]
fn a_spawn_goes_ahead_as_its_maker_faces_and_a_plant_needs_a_free_tile() {
    let spawn =
        |kind| format!("rules: [{{when: arrives, what: [spawn: {{kind: {kind}, ahead: 2, as: copy}}]}}]");
    let mut lawn = Lawn::with(&[probe(&spawn("sprig")), rig(&spawn("post"))], "");
    lawn.plant("wall", 3, 2)
        .plant("probe", 1, 1)
        .plant("probe", 1, 2)
        .plant("probe", 9, 3)
        .send("rig", 8.0, 4);
    assert!(lawn.all("sprig").iter().map(|it| it.tile()).eq([at(3, 1)]));
    assert_eq!((lawn.the("post").tile(), lawn.statuses("post")), (at(6, 4), vec!["copy"]));
}

#[test]
fn the_last_machine_destroyed_is_restored_once() {
    let mut lawn = Lawn::with(&[rig("rules: [{when: {every: 2}, what: [restore: copy]}]")], "");
    lawn.send("rig", 9.0, 1).send("tank", 3.0, 5).plant("bomb", 3, 5).wait(4.0);
    assert_eq!((lawn.all("tank").len(), lawn.the("tank").row), (1, 1));
    assert!(!lawn.plant("bomb", 7, 2).wait(5.0).has("tank"));
}

#[test]
fn each_work_changes_the_ground_that_it_fits_and_no_other() {
    for (work, expected) in [
        ("pave", ".==~==O"),
        ("tar", ".t=~ttO"),
        ("crack", "../~..O"),
        ("green", "...~..O"),
        ("moss", "..m~..O"),
        ("drain", "..=...O"),
        ("flood", ".~~~~~O"),
    ] {
        let rules = format!(
            "rules: [{{when: arrives, whom: {{tiles: ahead}}, within: 9, pick: all, what: [ground: {work}]}}]"
        );
        let mut lawn = Lawn::with(&[probe(&rules)], "columns: 7\nrows: 1\nground: [..=~..O]");
        let marks = [
            ("green", '.'),
            ("tarmac", '='),
            ("wet tar", 't'),
            ("cracked tarmac", '/'),
            ("mossy tarmac", 'm'),
        ];
        let tiles = lawn.plant("probe", 1, 1).view().tiles;
        let ground = tiles.iter().map(|tile| match marks.iter().find(|it| it.0 == tile.cover.name()) {
            _ if tile.water => '~',
            Some(mark) if tile.is_land() => mark.1,
            _ => 'O',
        });
        assert_eq!(ground.collect::<String>(), expected, "{work}");
    }
}

#[test]
fn salt_keeps_plants_off_a_tile_until_it_washes_out() {
    let mut lawn = once("whom: {tiles: ahead}, what: [ground: salt]");
    let refusal = lawn.plant("probe", 1, 1).try_plant("wall", 2, 1);
    assert_eq!(refusal, Err(Refusal::Blocked { at: at(2, 1), what: "salted ground" }));
    assert_eq!(lawn.until(|lawn| lawn.clone().try_plant("wall", 2, 1).is_ok()), 20.0);
}

#[test]
fn obstacles_and_ice_are_raised_and_cleared() {
    let frosts = "repeat: [3, [ground: frost]]";
    for (what, has_plant, obstacle) in [
        ("ground: obstruct", false, Some(700)),
        ("ground: obstruct", true, None),
        ("ground: obstruct, ground: clear", false, None),
        ("ground: obstruct, ground: thaw", false, Some(700)),
        (frosts, true, Some(600)),
        (frosts, false, None),
        (&format!("{frosts}, ground: thaw"), true, None),
    ] {
        let mut lawn = once(&format!("whom: {{tiles: ahead}}, what: [{what}]"));
        lawn.plant("wall", 2, if has_plant { 1 } else { 2 }).plant("probe", 1, 1);
        assert_eq!(lawn.obstacle(2, 1), obstacle, "{what}");
    }
}

#[test]
fn a_rule_may_call_the_next_wave_or_turn_the_wind() {
    let mut lawn = Lawn::with(
        &[rig("rules: [{when: arrives, what: [call-wave, turn-wind]}]")],
        "waves: {roster: [walker]}",
    );
    let view = lawn.send("rig", 9.0, 1).tick().view();
    assert_eq!((view.wave, view.wind.abs(), lawn.sun()), (1, 1, 10_000));
}

#[test]
fn then_looks_from_the_unit_and_around_from_its_target() {
    for (word, wounds) in [("then", [1, 0]), ("around", [0, 1])] {
        let mut lawn = once(&format!(
            "whom: {{foes: row}}, what: [{word}: {{whom: {{foes: column}}, that: [kind: post], what: [hurt: 1]}}]"
        ));
        lawn.send("walker", 6.0, 1).send("post", 2.0, 4).send("post", 6.0, 4).plant("probe", 2, 1);
        assert_eq!(lawn.wounds("post"), wounds, "{word}");
    }
}

#[test]
fn a_rule_shows_its_sprite_on_each_target() {
    let mut lawn = once("whom: {foes: lawn}, pick: all, shows: fx-sting, what: [hurt: 1]");
    lawn.send("post", 4.0, 2).send("post", 6.0, 3).plant("probe", 1, 1);
    let shown = |event: &Event| match event {
        Event::Sight(Sight::Effect { sprite, at, .. }) => Some((sprite.name(), at.tile())),
        _ => None,
    };
    assert!(lawn.events.iter().filter_map(shown).eq([("fx-sting", at(4, 2)), ("fx-sting", at(6, 3))]));
}
