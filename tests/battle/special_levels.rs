//! The eight special types, as the built-in levels play them.

use std::collections::BTreeSet;

use lastlawn::app::{App, Options, Output};
use lastlawn::battle::{Cheat, Ending, Event, Notice, Order, Refusal, Setup};
use lastlawn::content::{Level, Named, Seeds, Time};
use lastlawn::store::Store;

use crate::lawn::{Lawn, WON, built_in, columns, lost, plant, planting, seen};

/// A built-in level's own rule, with every plant to hand and no waves in the way.
fn quiet(name: &str) -> Lawn {
    let mut level = Level { seeds: Seeds::All, sun: 50_000, ..built_in(name) };
    level.waves.iter_mut().for_each(|waves| waves.first = Time::secs(3600));
    Setup::new(level, 1).into()
}

/// Which of some commands a level's seed choice accepts, one after another.
fn accepted<const N: usize>(name: &str, commands: [&str; N]) -> [bool; N] {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::new(Options::new(Store::new(saves.path())));
    app.play_file(built_in(name));
    commands.map(|command| {
        app.run_line(command);
        !app.take_output().iter().any(|output| matches!(output, Output::Error(_)))
    })
}

fn conveyor() -> Lawn {
    let owned = ["Peashooter", "Wall-nut", "Sunflower"].map(|name| (plant(name), 1)).into();
    let mut level = built_in("egypt-2");
    level.waves = None;
    Setup { owned, ..Setup::new(level, 1) }.into()
}

#[test]
fn a_belt_brings_a_plant_at_the_start_and_every_12_seconds() {
    let mut lawn = conveyor();
    assert_eq!([0.0, 11.9, 0.1, 12.0].map(|wait| lawn.run(wait).packets().len()), [1, 1, 2, 3]);
}

#[test]
fn a_belts_plants_are_owned_ones_from_its_pool_and_each_is_planted_once_for_nothing() {
    let mut lawn = conveyor();
    for at in columns(6) {
        let seed = lawn.packets()[0].seed;
        assert_eq!(lawn.order(Order::Plant { seed, at: at.into() }).purse(), 0);
        assert_eq!(lawn.refusal(Order::Plant { seed, at: (9, 1).into() }), Refusal::NoPacket(seed));
        lawn.run(12.0);
    }
    let brought = seen!(lawn, Event::Notice(Notice::BeltBrought { plant }) => plant.name());
    assert_eq!(BTreeSet::from_iter(brought), ["Peashooter", "Wall-nut"].into());
}

#[test]
fn in_a_locked_family_choosing_one_plant_bars_the_rest() {
    let commands = [
        "add plant -t Peashooter",
        "add plant -t Repeater",
        "add plant -t imitater:Repeater",
        "add plant -t Wall-nut",
        "add plant -t Tall-nut",
        "remove plant -t Peashooter",
        "add plant -t Repeater",
    ];
    assert_eq!(accepted("frostbite-2", commands), [true, false, false, true, true, true, true]);
}

#[test]
fn slots_filled_for_the_player_cannot_be_changed() {
    let commands = [
        "remove plant -t Sunflower",
        "add plant -t Peashooter",
        "add plant -t Repeater",
        "remove plant -t Peashooter",
    ];
    assert_eq!(accepted("challenge-1", commands), [false, true, false, true]);
}

#[test]
fn a_marked_plant_cannot_be_plucked_and_losing_it_loses_the_level() {
    let mut lawn = quiet("egypt-3");
    assert_eq!(lawn.refusal(Order::Pluck((3, 2).into())), Refusal::Rooted);
    lawn.plant("Pumpkin", (3, 2)).pluck((3, 2)).plant("Sunflower", (4, 2)).spawn("Basic", 4.0, 2);
    lawn.until(|lawn| lawn.outcome().is_some());
    assert_eq!((lawn.result(), lawn.planted()), (lost(Ending::GuardedPlantLost), vec![(3, 4)]));
}

#[test]
fn a_war_of_kills_is_won_at_once_by_the_last_kill_needed() {
    let mut lawn = Lawn::new("win: {kills: 3}; lose: {time: 60}");
    lawn.spawn("Ra", 9.0, 1).spawn("Imp", 9.0, 1).spawn("Arcade", 9.0, 5).ally("Basic", (5, 1));
    assert_eq!(lawn.plant("Jalapeno", (1, 1)).progress().map(|progress| progress.done), Some(2));
    assert_eq!(lawn.spawn("Gargantuar", 9.0, 3).plant("Jalapeno", (1, 5)).result(), WON);
}

#[test]
fn a_goal_of_sun_counts_it_as_it_is_made_and_not_as_it_is_collected() {
    let mut lawn = Lawn::new("win: {sun: 100}; lose: {time: 600}; sky_sun: true");
    let made = |lawn: &Lawn| lawn.progress().unwrap().done;
    lawn.run(30.0).order(Order::CollectAllSun).cheat(Cheat::AddSun(500));
    assert_eq!(made(&lawn), 0);
    assert_eq!(made(lawn.plant("Sunflower", (1, 1)).run(60.0)), 50);
    assert_eq!(made(lawn.order(Order::CollectAllSun)), 50);
    assert_eq!(lawn.run(24.0).result(), WON);
}

#[test]
fn both_timed_wars_are_lost_when_the_timer_ends() {
    for (name, counted) in [("frostbite-3", "Kills"), ("challenge-2", "Sun made")] {
        let mut lawn = quiet(name);
        let shown = f64::from(lawn.time_left().unwrap());
        assert_eq!(lawn.progress().unwrap().what, counted);
        assert_eq!(
            (lawn.until(|lawn| lawn.outcome().is_some()), lawn.result()),
            (shown, lost(Ending::TimeUp))
        );
    }
}

#[test]
fn no_sun_falls_in_night_ops() {
    assert_eq!(["beach-1", "beach-2"].map(|name| quiet(name).run(60.0).suns().len()), [5, 0]);
}

#[test]
fn a_zombie_that_crosses_the_dead_line_wins_whatever_mowers_are_left() {
    let mut lawn = quiet("beach-3");
    assert_eq!(lawn.spawn("Ra", 4.0, 1).until(|lawn| lawn.outcome().is_some()), 2.5);
    assert_eq!((lawn.x("Ra"), lawn.result(), lawn.mowers_left()), (3.5, lost(Ending::LineCrossed), 5));
}

#[test]
fn losing_five_plants_loses_but_one_shot_and_plucked_plants_do_not_count() {
    let mut lawn = quiet("dark-ages-2");
    lawn.plant("Cherry Bomb", (1, 1)).plant("Wall-nut", (1, 1)).pluck((1, 1)).plant("Puff-shroom", (1, 5));
    lawn.plant("Potato Mine", (5, 1)).spawn("Basic", 5.0, 1);
    lawn.plant("Squash", (4, 4)).spawn("Basic", 5.0, 4).ally("Basic", (5, 2));
    assert_eq!((lawn.run(61.0).planted(), lawn.plants_lost()), (vec![], 0));
    lawn.fill("Sunflower", (2..=6).map(|column| (column, 3))).spawn("Basic", 6.0, 3);
    lawn.until(|lawn| lawn.outcome().is_some());
    assert_eq!((lawn.result(), lawn.planted()), (lost(Ending::TooManyPlantsLost), vec![]));
}

#[test]
fn plant_what_you_get_has_no_zombies_no_sun_and_no_recharge_until_the_waves_are_called() {
    let chosen = vec![plant("Wall-nut").into()];
    let mut lawn = Lawn::from(Setup { chosen, ..Setup::new(built_in("dark-ages-3"), 1) });
    lawn.order(planting("Wall-nut", (1, 1))).order(planting("Wall-nut", (1, 2))).run(600.0);
    assert_eq!((lawn.wave(), lawn.suns().len(), lawn.purse()), (0, 0, 3900));
    assert_eq!(lawn.order(Order::StartWaves).order(planting("Wall-nut", (1, 3))).wave(), 1);
    let refusal = lawn.refusal(planting("Wall-nut", (1, 4)));
    assert_eq!(refusal, Refusal::Recharging { name: "Wall-nut", left: Time::secs(20) });
    assert_eq!(lawn.refusal(Order::StartWaves), Refusal::NoWavesWaiting);
}

#[test]
fn plant_what_you_get_bars_every_producer() {
    let names = ["Sunflower", "Sun-shroom", "Gold Bloom", "Sun Bean", "imitater:Sunflower", "Peashooter"];
    let commands = names.map(|name| format!("add plant -t {name}"));
    assert_eq!(
        accepted("dark-ages-3", commands.each_ref().map(String::as_str)),
        [false, false, false, false, false, true]
    );
}
