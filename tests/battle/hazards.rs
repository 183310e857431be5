//! What each place adds: the lorry, cold, rollers, the tide, manholes and wind.

use lastlawn::battle::{Cheat, Event, Find, Notice, ObstacleKind, Order, Refusal};

use crate::lawn::{Lawn, at, id, probe, tiles};

/// Endless small waves in the last row, with some hazards.
fn stormy(hazards: &str) -> Lawn {
    Lawn::open(&format!("waves: {{count: 1, first: 1, roster: [walker], rows: [5]}}\nhazards: {{{hazards}}}"))
}

#[test]
fn the_lorry_tips_machines_one_to_four_columns_in_and_only_in_the_final_wave() {
    let mut lawn = Lawn::new("waves: {count: 2, budget: 2000, roster: [walker]}\nhazards: {lorry: 100}");
    assert!(lawn.next_wave().all("walker").iter().all(|walker| walker.x > tiles(9.5)));
    let mut columns: Vec<i32> = lawn.next_wave().all("walker").iter().map(|walker| walker.x.tile()).collect();
    columns.sort();
    columns.dedup();
    assert_eq!(columns, [6, 7, 8, 9]);
}

#[test]
fn the_third_chiller_blast_encases_every_plant_that_is_not_hot() {
    let mut lawn = stormy("chill: 100");
    lawn.plant("maker", 1, 1).plant("stove", 5, 1);
    assert_eq!([0; 3].map(|_| lawn.next_wave().the("maker").encased), [false, false, true]);
    assert_eq!((lawn.obstacle(1, 1), lawn.tile(5, 1).frost), (Some(600), 0));
    assert_eq!(
        lawn.cheat(Cheat::AddCompost).try_order(Order::Feed(at(1, 1))),
        Err(Refusal::Helpless(id("maker")))
    );
    assert_eq!(lawn.wait(10.0).battle.suns(), []);
}

#[test]
fn a_blast_frosts_only_the_rows_that_it_announces() {
    let mut lawn = stormy("chill: 50");
    (1..=5).for_each(|row| _ = lawn.plant("wall", 1, row));
    let announced: Vec<_> = lawn.next_wave().notices().collect();
    assert!((1..5).contains(&announced.len()));
    assert!(
        (1..=5).filter(|&row| lawn.tile(1, row).frost == 1).map(|row| Notice::Chill { row }).eq(announced)
    );
}

#[test]
fn a_blast_slows_machines_but_does_not_stop_them() {
    assert_eq!(stormy("chill: 100").send("tank", 8.0, 1).wait(2.0).the("tank").stride, tiles(-0.025));
}

#[test]
fn ice_of_600_is_worn_down_by_shots_and_its_machine_then_walks_on() {
    let mut lawn = Lawn::open("board: {frozen: [[walker, [4, 1]]]}");
    lawn.plant("gunner", 1, 1).wait(29.0);
    assert_eq!(
        (lawn.obstacle(4, 1), lawn.wounds("walker"), lawn.the("walker").x),
        (Some(20), vec![0], tiles(4.0))
    );
    assert!(lawn.wait(1.0).the("walker").x < tiles(4.0));
}

#[test]
fn heat_melts_ice_at_once() {
    let rules = "rules: [{when: arrives, whom: {foes: row}, what: [burn: 1]}]";
    let mut lawn = Lawn::with(&[probe(rules)], "board: {frozen: [[walker, [4, 1]]]}");
    assert_eq!((lawn.plant("probe", 1, 1).obstacle(4, 1), lawn.the("walker").encased), (None, false));
}

#[test]
fn a_hot_plant_on_any_of_the_eight_tiles_around_melts_ice_at_60_a_second() {
    let lawn = Lawn::open("board: {frozen: [[walker, [4, 3]]]}");
    let left = |(x, y)| lawn.clone().plant("stove", x, y).wait(1.0).obstacle(4, 3).unwrap();
    assert_eq!([(3, 2), (4, 4), (5, 3), (2, 3), (4, 5)].map(left), [540, 540, 540, 600, 600]);
}

#[test]
fn a_roller_moves_a_machine_one_row_but_not_off_the_lawn() {
    let mut lawn = Lawn::open("board: {rollers: [[up, [6, 1]], [down, [6, 2]], [up, [6, 3]]]}");
    (1..=3).for_each(|row| _ = lawn.send("walker", 7.0, row));
    assert!(lawn.wait(5.0).all("walker").iter().map(|walker| walker.row).eq([1, 3, 2]));
}

#[test]
fn the_tide_moves_with_every_wave_and_never_passes_its_line() {
    let mut lawn = stormy("tide: {line: 6}");
    let shores = [0; 30].map(|_| {
        let view = lawn.next_wave().view();
        assert!(view.places().all(|(at, tile)| tile.water == (Some(at.x) >= view.shore)));
        view.shore.unwrap()
    });
    assert!(shores.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!((shores.iter().min(), shores.iter().max()), (Some(&6), Some(&9)));
}

#[test]
fn the_rising_tide_drowns_a_plant_that_cannot_stand_in_water_and_leaves_no_tar() {
    let mut lawn = stormy("tide: {line: 6}");
    lawn.plant("wall", 6, 1).plant("wader", 6, 2);
    let is_flooded = [0; 20].iter().any(|_| {
        assert!(lawn.has("wall"));
        lawn.next_wave().tile(6, 1).water
    });
    assert_eq!(
        (is_flooded, lawn.has("wall"), lawn.has("wader"), lawn.cover(6, 1)),
        (true, false, true, "green")
    );
}

#[test]
fn machines_rise_from_a_drain_only_while_it_is_under_water() {
    let mut lawn = stormy("tide: {line: 6, drains: [[7, 1]]}");
    let rose = Notice::MachineRose { machine: id("walker"), at: at(7, 1) };
    let waves = [0; 60].map(|_| (lawn.next_wave().tile(7, 1).water, lawn.notices().any(|it| it == rose)));
    assert!(
        waves.contains(&(true, true)) && waves.contains(&(false, false)) && !waves.contains(&(false, true))
    );
}

#[test]
fn waves_heave_up_manholes_on_tiles_without_a_plant_and_tell_of_each() {
    let mut lawn = stormy("manholes: 3");
    (1..=9).for_each(|x| _ = lawn.plant("wall", x, 2));
    let mut told = 0;
    for _ in 0..20 {
        told += lawn.next_wave().notices().filter(|it| matches!(it, Notice::ObstacleRose { .. })).count();
    }
    let view = lawn.view();
    let rows: Vec<i32> = view.places().filter(|it| it.1.obstacle.is_some()).map(|it| it.0.y).collect();
    assert!(told > 10 && rows.len() == told && !rows.contains(&2));
}

#[test]
fn a_broken_manhole_releases_the_50_sun_or_the_compost_that_it_showed() {
    let clears = probe("rules: [{when: arrives, whom: {tiles: lawn}, pick: all, what: [ground: clear]}]");
    let mut lawn = Lawn::with(
        &[clears],
        "columns: 12\nrows: 6\nwaves: {count: 1, roster: [walker]}\nhazards: {manholes: 10}",
    );
    (0..12).for_each(|_| _ = lawn.next_wave());
    let view = lawn.view();
    let shown = |find| {
        view.tiles
            .iter()
            .filter(|it| it.obstacle.is_some_and(|it| it.kind == ObstacleKind::Manhole(Some(find))))
            .count()
    };
    assert!(shown(Find::Sun) > 0 && shown(Find::Compost) > 0);
    lawn.events.clear();
    assert_eq!(
        lawn.plant("probe", 1, 1).order(Order::CollectAllSun).sun(),
        10_000 + 50 * shown(Find::Sun) as i32
    );
    let composts = lawn.events.iter().filter(|it| matches!(it, Event::CompostDropped { .. }));
    assert_eq!(composts.count(), shown(Find::Compost));
}

#[test]
fn a_marked_tile_lets_machines_out_only_with_a_manhole_on_it() {
    let rises = |hazards| {
        let mut lawn = stormy(hazards);
        [0; 40].iter().any(|_| lawn.next_wave().notices().any(|it| matches!(it, Notice::MachineRose { .. })))
    };
    assert_eq!(
        ["marked: [[7, 2]]", "marked: [[7, 2]], manholes: 3", "manholes: 3"].map(rises),
        [false, true, false]
    );
}

#[test]
fn wind_bends_drifting_shots_by_a_row_and_leaves_lobs_alone() {
    let mut lawn = stormy("gusts: 100");
    let wind = lawn.next_wave().view().wind;
    lawn.send("post", 5.0, 3).send("post", 5.0, 3 + wind);
    assert_eq!(lawn.clone().plant("floater", 2, 3).wait(1.0).wounds("post"), [0, 20]);
    assert_eq!(lawn.plant("mortar", 2, 3).wait(1.0).wounds("post"), [20, 0]);
}
