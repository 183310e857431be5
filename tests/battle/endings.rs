//! Geese, winning and losing, leaves, and the rules that keep a level from stalling.

use lastlawn::battle::{Cheat, Ending, Event, Order, Refusal};

use crate::lawn::{Lawn, WON, at, id, lost, rig};

const ONE_WAVE: &str = "waves: {count: 1, first: 1, roster: [walker], rows: [1]}";

#[test]
fn a_goose_destroys_every_machine_in_its_row_but_a_boss() {
    let mut lawn = Lawn::with(&[rig("traits: [submerged, shielded]")], "");
    lawn.send("walker", 1.0, 2)
        .send("tank", 6.0, 2)
        .send("rig", 5.0, 2)
        .send("post", 5.0, 1)
        .send("titan", 9.0, 2);
    assert_eq!(lawn.until(|lawn| lawn.events.contains(&Event::GooseCharged { row: 2 })), 1.0);
    assert!(lawn.view().machines().map(|it| it.kind.key()).eq(["post", "titan", "titan-arm"]));
    assert_eq!((lawn.view().guards, lawn.ending()), (vec![true, false, true, true, true], None));
}

#[test]
fn two_machines_that_arrive_in_one_tick_are_both_destroyed_and_the_next_one_wins() {
    let mut lawn = Lawn::open("");
    assert_eq!(lawn.send("walker", 1.0, 4).send("walker", 1.0, 4).wait(2.0).ending(), None);
    assert_eq!(lawn.send("tank", 1.0, 4).wait(1.0).ending(), lost(Ending::ShedReached));
    assert_eq!(lawn.battle.outcome().unwrap().intruder, Some((id("tank"), 4)));
}

#[test]
fn an_open_shed_has_no_geese() {
    assert_eq!(
        Lawn::open("house: open").send("walker", 1.0, 1).wait(1.0).ending(),
        lost(Ending::ShedReached)
    );
}

#[test]
fn a_finished_battle_stands_still_takes_no_order_and_says_once_that_it_ended() {
    let mut lawn = Lawn::new(ONE_WAVE);
    let last = lawn.wait(3.0).order(Order::GiveUp).view();
    assert_eq!(lawn.try_plant("wall", 1, 1), Err(Refusal::Over));
    assert_eq!((lawn.wait(5.0).view(), lawn.ending()), (last, lost(Ending::GaveUp)));
    assert_eq!(lawn.events.iter().filter(|event| matches!(event, Event::Ended(_))).count(), 1);
}

#[test]
fn an_empty_lawn_wins_only_after_the_last_wave() {
    let mut lawn = Lawn::new("waves: {count: 2, roster: [walker]}");
    assert_eq!(lawn.next_wave().cheat(Cheat::Nuke).ending(), None);
    assert_eq!(lawn.next_wave().ending(), None);
    assert_eq!(lawn.cheat(Cheat::Nuke).ending(), WON);
}

#[test]
fn the_level_is_won_when_a_goose_destroys_the_last_machine() {
    let mut lawn = Lawn::new(ONE_WAVE);
    lawn.until(Lawn::is_over);
    assert_eq!((lawn.ending(), lawn.view().geese()), (WON, 4));
}

#[test]
fn a_machine_that_is_on_the_lawns_side_by_nature_is_no_foe_and_leaves() {
    let mut lawn = Lawn::with(&[rig("traits: [turned]\nfigures: {health: 10, speed: 1}")], "");
    assert!(!lawn.send("rig", 8.0, 1).the("rig").hostile);
    assert!(!lawn.wait(3.0).has("rig"));
}

#[test]
fn a_plant_in_the_last_column_is_reached_and_eaten() {
    let mut lawn = Lawn::new(ONE_WAVE);
    assert!(lawn.plant("sprig", 9, 1).until(|lawn| !lawn.has("sprig")) < 5.0);
}

fn after_the_last_walker(board: &str) -> Lawn {
    let mut lawn = Lawn::new(&format!("{ONE_WAVE}\nboard: {board}"));
    lawn.until(|lawn| lawn.view().geese() == 4);
    lawn
}

#[test]
fn a_machine_that_never_walks_leaves_ten_seconds_after_the_last_walker() {
    let mut lawn = after_the_last_walker("{machines: [[post, [8, 3]]]}");
    assert!((9.9..=10.0).contains(&lawn.until(|lawn| !lawn.has("post"))));
    assert_eq!(lawn.tick().ending(), WON);
}

#[test]
fn a_machine_in_ice_breaks_free_ten_seconds_after_the_last_walker() {
    let mut lawn = after_the_last_walker("{frozen: [[tank, [8, 3]]]}");
    assert!((9.9..=10.0).contains(&lawn.until(|lawn| !lawn.the("tank").encased)));
    assert_eq!((lawn.obstacle(8, 3), lawn.wait(2.0).the("tank").tile()), (None, at(7, 3)));
}

#[test]
fn idle_machines_stay_in_the_sandbox() {
    let mut lawn = Lawn::open("board: {machines: [[post, [8, 1]]], frozen: [[tank, [8, 3]]]}");
    assert!(lawn.wait(60.0).has("post") && lawn.the("tank").encased);
}

#[test]
fn a_win_earns_a_leaf_one_for_enough_green_and_one_for_every_goose() {
    for (tarmac, loses_goose, leaves) in [(1, false, 3), (2, false, 2), (1, true, 2), (2, true, 1)] {
        let mut lawn = Lawn::new(&format!("green: 80\ntarmac: {tarmac}\n{ONE_WAVE}"));
        lawn.wait(if loses_goose { 60.0 } else { 1.0 }).try_order(Order::Cheat(Cheat::Nuke)).ok();
        assert_eq!((lawn.ending(), lawn.view().leaves.count()), (WON, leaves));
    }
}

#[test]
fn the_green_that_counts_is_that_as_the_last_wave_enters() {
    let mut lawn = Lawn::new(&format!("tarmac: 2\n{ONE_WAVE}"));
    let view = lawn.next_wave().plant("breaker", 8, 5).wait(5.0).view();
    assert_eq!((view.green, view.leaves.green, view.leaves.is_green_enough), (80, 77, false));
}
