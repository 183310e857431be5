//! Mowers, losing, winning, and the rules that keep a level from stalling.

use lastlawn::battle::{Cause, Ending, Event, Order, Refusal};

use crate::lawn::{Lawn, WON, lost, planting, seen};

/// One row, with its only wave just in.
fn last_wave(name: &str, more: &str) -> Lawn {
    let mut lawn =
        Lawn::new(&format!("rows: 1; win: waves; waves: {{count: 1, budget: 1, roster: [{name}]}}; {more}"));
    lawn.order(Order::StartWaves);
    lawn
}

#[test]
fn a_mower_kills_every_zombie_in_its_row_but_a_boss() {
    let mut lawn = Lawn::blank();
    lawn.spawn("Basic", 0.6, 2).spawn("Gargantuar", 9.0, 2).spawn("Barrel Roller", 6.0, 2);
    lawn.spawn("Sphinx", 9.0, 2).spawn("Ra", 5.0, 3).until(|lawn| !lawn.has_mower(2));
    assert!(lawn.zombies().iter().map(|zombie| zombie.kind.to_string()).eq(["Sphinx", "Ra"]));
    assert_eq!((lawn.the("Sphinx").health, lawn.mowers_left(), lawn.result()), (18_500, 4, None));
}

#[test]
fn a_mower_kills_a_snorkel_under_water() {
    let mut lawn = Lawn::new("hazards: {tide: {line: 4}}");
    assert_eq!(lawn.spawn("Snorkel", 9.0, 1).spawn("Basic", 0.6, 1).run(1.0).zombies().len(), 0);
}

#[test]
fn two_zombies_that_arrive_in_one_tick_are_both_mown_and_the_next_one_wins() {
    let mut lawn = Lawn::blank();
    lawn.spawn("Basic", 0.6, 2).spawn("ConeHead", 0.6, 2).run(1.0);
    assert_eq!(
        (seen!(lawn, Event::ZombieDied(death) => death.cause), lawn.result()),
        (vec![Cause::Mower; 2], None)
    );
    assert_eq!(lawn.spawn("Basic", 0.6, 2).run(1.0).result(), lost(Ending::BrainEaten));
}

#[test]
fn a_pushed_thing_sets_off_no_mower() {
    let mut lawn = Lawn::blank();
    lawn.spawn("Arcade", 2.0, 1).until(|lawn| lawn.count("Cabinet") == 0);
    assert_eq!((lawn.mowers_left(), lawn.count("Arcade")), (5, 1));
}

#[test]
fn a_finished_battle_stands_still_and_takes_no_order() {
    let mut lawn = Lawn::blank();
    assert_eq!(lawn.spawn("Basic", 5.0, 1).order(Order::GiveUp).result(), lost(Ending::GaveUp));
    assert_eq!(lawn.state(), lawn.run(5.0).state());
    assert_eq!(lawn.refusal(planting("Sunflower", (1, 1))), Refusal::Over);
}

#[test]
fn an_empty_lawn_wins_only_after_the_last_wave() {
    let mut lawn = Lawn::new("win: waves; waves: {count: 2, roster: [Basic]}");
    assert_eq!([0; 2].map(|_| lawn.next_wave().nuke().result()), [None, WON]);
}

#[test]
fn the_level_is_won_when_a_mower_kills_the_last_zombie() {
    let mut lawn = last_wave("Basic", "");
    lawn.until(|lawn| lawn.mowers_left() == 0);
    assert_eq!(lawn.result(), WON);
}

#[test]
fn the_level_is_won_with_only_a_hypnotised_zombie_or_a_barrel_left() {
    for (name, plant, column, left) in
        [("Basic", "Hypno-shroom", 8, "Basic"), ("Barrel Roller", "Melon-pult", 1, "Barrel")]
    {
        let mut lawn = last_wave(name, "");
        lawn.plant(plant, (column, 1)).until(|lawn| lawn.outcome().is_some());
        assert_eq!((lawn.result(), lawn.count(left), lawn.mowers_left()), (WON, 1, 1));
    }
}

#[test]
fn a_zombie_that_never_walks_leaves_ten_seconds_after_the_last_walker() {
    for name in ["King", "Fisherman"] {
        let mut lawn = last_wave(name, "");
        assert_eq!(lawn.spawn("Imp", 9.0, 1).run(30.0).x(name), 9.0);
        lawn.until(|lawn| lawn.count("Imp") == 1 && lawn.x("Imp") < 2.0);
        lawn.plant("Cherry Bomb", (1, 1));
        assert_eq!((lawn.until(|lawn| lawn.count(name) == 0), lawn.run(0.1).result()), (10.0, WON));
    }
}

#[test]
fn a_zombie_in_ice_breaks_free_ten_seconds_after_the_last_walker() {
    let mut lawn = last_wave("Basic", "board: {frozen: [[Imp, [3, 1]]]}");
    lawn.run(12.0).plant("Cherry Bomb", (8, 1));
    assert_eq!(lawn.until(|lawn| !lawn.the("Imp").encased), 10.0);
    assert_eq!((lawn.obstacle((3, 1)), lawn.speed("Imp"), lawn.result()), (None, -0.22, None));
}

#[test]
fn idle_zombies_stay_in_the_sandbox() {
    let mut lawn = Lawn::new("board: {frozen: [[Imp, [3, 1]]]}");
    lawn.spawn("King", 9.0, 3).run(60.0);
    assert!(lawn.count("King") == 1 && lawn.the("Imp").encased);
}
