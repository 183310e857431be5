//! The four Zomboss fights.

use std::collections::{BTreeMap, BTreeSet};

use lastlawn::battle::{Event, Notice, ObstacleKind, Refusal, Tile};
use lastlawn::content::{Named, Time};

use crate::lawn::{At, Lawn, WON, columns, planting, seen};

const BOSSES: [(&str, &str, [i32; 3]); 4] = [
    ("egypt-4", "Sphinx", [4000, 8000, 6500]),
    ("frostbite-4", "War Wagon", [6500, 10_000, 9000]),
    ("beach-4", "Sea Walker", [5500, 10_000, 11_000]),
    ("dark-ages-4", "Dragon", [7000, 9000, 11_000]),
];

/// A boss with no zombies to summon, in rows 2 and 3.
fn fight(name: &str) -> Lawn {
    Lawn::new(&format!("boss: {name}; win: boss"))
}

/// The same, with walls wherever it does not stamp.
fn walled(name: &str) -> Lawn {
    let mut lawn = fight(name);
    lawn.fill("Wall-nut", columns(6));
    lawn
}

fn marked(lawn: &Lawn) -> Vec<At> {
    seen!(lawn, Event::Notice(Notice::BossMarked { at }) => at.into())
}

fn destroyed(lawn: &Lawn) -> Vec<At> {
    seen!(lawn, Event::PlantDestroyed { at, .. } => at.into())
}

/// Deals 1800 some times over.
fn bomb<'a>(lawn: &'a mut Lawn, name: &str, times: i32) -> &'a mut Lawn {
    let at = (8, lawn.the(name).row);
    lawn.fill("Cherry Bomb", (0..times).map(|_| at))
}

#[test]
fn each_chapter_ends_with_its_boss_of_three_parts_and_a_belt() {
    for (level, name, parts) in BOSSES {
        let lawn = Lawn::built_in(level, 1);
        assert_eq!((lawn.boss_health(), lawn.the(name).height), (Some(parts.map(|part| (part, part))), 2));
        assert!(lawn.belt_wait().is_some(), "{level}");
    }
}

#[test]
fn a_boss_is_hit_from_either_of_its_rows_and_once_by_a_blast_over_both() {
    let dealt = |row| 18_500 - fight("Sphinx").plant("Peashooter", (6, row)).run(1.0).the("Sphinx").health;
    assert_eq!([1, 2, 3, 4].map(dealt), [0, 20, 20, 0]);
    assert_eq!(bomb(&mut fight("Sphinx"), "Sphinx", 1).the("Sphinx").health, 16_700);
}

#[test]
fn an_instant_kill_deals_a_boss_1800_and_hypnosis_does_nothing() {
    let mut lawn = fight("Sphinx");
    lawn.plant("Chomper", (8, 2)).plant("Caulipower", (1, 1)).feed((1, 1)).run(5.0);
    assert_eq!((lawn.the("Sphinx").health, lawn.the("Sphinx").hypnotised), (16_700, false));
}

#[test]
fn a_boss_is_stunned_for_four_seconds_as_each_part_runs_out() {
    let mut lawn = fight("Sphinx");
    for (blows, left, stun) in
        [(2, [400, 8000, 6500], 0.0), (1, [0, 6600, 6500], 4.0), (4, [0, 0, 5900], 4.0)]
    {
        bomb(&mut lawn, "Sphinx", blows).run(0.1);
        assert_eq!(lawn.boss_health().unwrap().map(|part| part.0), left);
        assert_eq!(lawn.until(|lawn| !lawn.the("Sphinx").is_stopped()), stun);
    }
}

#[test]
fn killing_the_boss_wins_whatever_else_is_on_the_lawn() {
    let mut lawn = fight("Sphinx");
    assert_eq!(bomb(lawn.spawn("Knight", 3.0, 5), "Sphinx", 10).result(), None);
    assert_eq!(bomb(&mut lawn, "Sphinx", 1).result(), WON);
}

#[test]
fn a_boss_jumps_between_rows_and_stays_in_the_last_column() {
    let mut lawn = fight("Dragon");
    let places: BTreeSet<At> = (0..300).map(|_| lawn.run(1.0).the("Dragon").tile().into()).collect();
    assert_eq!(places, [(9, 1), (9, 2), (9, 3), (9, 4)].into());
}

#[test]
fn a_boss_summons_its_chapters_zombies_without_waiting_for_the_last_to_fall() {
    let mut lawn = Lawn::new("boss: Sphinx; win: boss; waves: {roster: [Explorer]}");
    lawn.until(|lawn| lawn.count("Explorer") == 2);
    for (level, own) in [
        ("egypt-4", "Explorer"),
        ("frostbite-4", "Hunter"),
        ("beach-4", "Snorkel"),
        ("dark-ages-4", "Jester"),
    ] {
        assert!(
            Lawn::built_in(level, 1).level().zombies().iter().any(|zombie| zombie.name() == own),
            "{level}"
        );
    }
}

#[test]
fn a_boss_stamps_on_the_last_three_columns_of_its_rows() {
    let mut lawn = fight("Sphinx");
    lawn.fill("Wall-nut", columns(9)).until(|lawn| !destroyed(lawn).is_empty());
    let top = lawn.the("Sphinx").row;
    assert_eq!(destroyed(&lawn), [top, top + 1].map(|row| [(7, row), (8, row), (9, row)]).concat());
}

#[test]
fn once_in_its_last_third_a_boss_clears_two_rows() {
    for (_, name, parts) in BOSSES {
        let charges = |lawn: &Lawn| seen!(lawn, Event::Notice(Notice::BossCharging { row }) => row);
        let mut lawn = walled(name);
        assert_eq!(
            charges(bomb(&mut lawn.clone(), name, (parts[0] + parts[1]) / 1800).run(60.0)),
            [0; 0],
            "{name}"
        );
        bomb(&mut lawn, name, (parts[0] + parts[1]) / 1800 + 1).until(|lawn| !destroyed(lawn).is_empty());
        let cleared = columns(6).into_iter().filter(|(_, row)| [2, 3].contains(row));
        assert!(cleared.eq(destroyed(&lawn)), "{name}");
        assert_eq!(lawn.ground((1, 2)).burnt_until > lawn.now(), name == "Dragon");
        assert_eq!(charges(lawn.run(90.0)), [2], "{name}");
    }
}

#[test]
fn the_sphinx_fires_two_marked_missiles_six_seconds_apart_that_destroy_plants_and_raise_graves() {
    let mut lawn = walled("Sphinx");
    lawn.until(|lawn| !marked(lawn).is_empty());
    for (missiles, wait) in [(1, 3.0), (2, 6.0)] {
        assert_eq!(lawn.until(|lawn| destroyed(lawn).len() == missiles), wait);
        assert_eq!((destroyed(&lawn), lawn.places(Tile::has_grave).len()), (marked(&lawn), 2 * missiles));
    }
    assert_eq!(destroyed(lawn.run(30.0)).len(), 2);
}

#[test]
fn the_war_wagon_ices_four_marked_plants_along_one_row() {
    let mut lawn = walled("War Wagon");
    lawn.until(|lawn| !marked(lawn).is_empty());
    let iced = lawn.run(10.0).places(|tile| tile.has(ObstacleKind::Ice));
    assert!(iced.len() == 4 && iced.iter().all(|at| at.1 == iced[0].1 && marked(&lawn).contains(at)));
}

#[test]
fn the_sea_walker_throws_five_imps_over_three_rows_as_1_2_and_2() {
    let mut lawn = walled("Sea Walker");
    lawn.until(|lawn| lawn.count("Imp") > 0);
    let mut rows = BTreeMap::new();
    for imp in lawn.run(5.0).clone().all("Imp") {
        assert!(marked(&lawn).contains(&imp.tile().into()));
        *rows.entry(imp.row).or_insert(0) += 1;
    }
    let mut counts: Vec<i32> = rows.into_values().collect();
    counts.sort();
    assert_eq!(counts, [1, 2, 2]);
}

#[test]
fn the_dragons_fireballs_are_unmarked_and_a_burnt_tile_takes_no_plant_for_four_seconds() {
    let mut lawn = walled("Dragon");
    lawn.until(|lawn| !destroyed(lawn).is_empty());
    let at = destroyed(&lawn)[0];
    assert_eq!((marked(&lawn), lawn.ground(at).burnt_until - lawn.now()), (vec![], Time::secs(4)));
    let refusal = lawn.run(3.9).refusal(planting("Sunflower", at));
    assert_eq!(refusal, Refusal::Blocked { at: at.into(), what: "burning ground" });
    assert_eq!(lawn.run(0.1).plant("Sunflower", at).stack(at), ["Sunflower"]);
}
