//! Rules that feed themselves run into a limit, and the game goes on.

use lastlawn::battle::{Battle, Cheat, Order, Setup};
use lastlawn::content::{Dist, Level, MachineId, Named, PlantId, Pos, Side};

use crate::files::{example, load};

const HEAD: &str =
    "sprite: harebell\nclass: side-game\nabout: Runs away.\nfigures: {health: 10, damage: 1, reach: 20}";
const EVERY_TILE: &str = "whom: {tiles: lawn}, pick: all";

/// Plays a plant and a machine with the same rules, in which SELF is each one's key.
fn run(rules: &str) {
    let mut files = example();
    for (path, key, own) in [
        ("plants", "weed", HEAD.to_owned() + "\nfamily: hosts"),
        ("machines", "cog", HEAD.replace("harebell", "metronome")),
    ] {
        let text = format!("name: {key}\nlabel: {key}\n{own}\nrules: [{}]", rules.replace("SELF", key));
        files.insert(format!("{path}/{key}.yaml"), text);
    }
    load(&files).unwrap().within(|| {
        let text = "seeds: {given: [weed]}\nwin: {survive: 60}\nwaves: {roster: [toaster]}";
        let mut battle = Battle::new(&Setup::new(Level::from_file(text.as_bytes()).unwrap(), 1));
        let (plant, machine) = (PlantId::parse("weed").unwrap(), MachineId::parse("cog").unwrap());
        battle.apply(Side::Plants, Order::Plant { plant, at: Pos::new(2, 3) }).unwrap();
        battle
            .apply(Side::Plants, Order::Cheat(Cheat::SpawnMachine { machine, x: Dist::tiles(8), row: 3 }))
            .unwrap();
        battle.take_events();
        for _ in 0..3 {
            battle.tick();
            let (events, view) = (battle.take_events().count(), battle.view());
            let sizes = [view.units.len(), view.shots.len(), view.suns.len(), view.cards.len()];
            assert!(
                sizes.iter().all(|&size| size <= 2000) && events < 1_000_000,
                "{rules}: {sizes:?}, {events}"
            );
        }
    });
}

#[test]
fn a_unit_that_makes_more_of_itself_fills_the_lawn_and_no_more() {
    run(&format!("{{when: arrives, {EVERY_TILE}, what: [spawn: {{kind: SELF}}]}}"));
    run("{when: arrives, what: [wreck]}, {when: destroyed, what: [repeat: [2, [spawn: {kind: SELF}]]]}");
    run("{when: ready, what: [spawn: {kind: cog}, wreck]}, {when: wreck, what: [restore: rattled, wreck]}");
}

#[test]
fn suns_shots_and_packets_have_limits() {
    run(&format!(
        "{{when: arrives, what: [sun: 1, leave, then: {{{EVERY_TILE}, what: [spawn: {{kind: SELF}}]}}]}}"
    ));
    run(
        "{when: ready, what: [repeat: [255, [repeat: [255, [spray: record, drop-sun: 100000, packet: weed, pay: 100000]]]]]}",
    );
}

#[test]
fn loops_within_loops_stop_at_the_limit_of_a_tick() {
    let nested = |inner: String, _| format!("{EVERY_TILE}, what: [around: {{{inner}}}]");
    run(&format!("{{when: ready, {}}}", (0..4).fold("what: [call-wave, sidestep]".to_owned(), nested)));
    let sought = |inner: String, _| format!("{EVERY_TILE}, that: [finds: {{{inner}}}]");
    run(&format!("{{when: ready, what: [rouse], {}}}", (0..4).fold(EVERY_TILE.to_owned(), sought)));
    run("{when: ready, what: [hurt: 6]}, {when: {below: 50}, what: [heal: 10, hurt: 6, heal: 10, hurt: 6]}");
}

#[test]
fn aliases_that_multiply_are_refused() {
    let level =
        |n| format!("  - &r{n} {{when: ready, what: [{}]}}\n", format!("then: *r{}, ", n - 1).repeat(20));
    let rules: String = (1..12).map(level).collect();
    let mut files = example();
    let text = format!("name: Cog\nlabel: cog\n{HEAD}\nrules:\n  - &r0 {{what: [leave]}}\n{rules}");
    files.insert("machines/cog.yaml".into(), text);
    assert_eq!(load(&files).err().map(|fault| fault.file), Some("machines/cog.yaml".into()));
}
