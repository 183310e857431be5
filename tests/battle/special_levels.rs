//! The special levels. Rationing is a matter of the seed choice, and is tested with the app.

use lastlawn::battle::{Cheat, Ending, Order, Refusal};

use crate::lawn::{Lawn, WON, at, id, lost};

const WAVES: &str = "waves: {first: 999, roster: [walker]}";

fn with(keys: &str) -> Lawn {
    Lawn::new(&format!("{keys}\n{WAVES}"))
}

#[test]
fn a_belt_brings_a_plant_at_the_start_and_every_12_seconds_until_the_hand_is_full() {
    let mut lawn = with("seeds: {belt: {pool: [wall]}}");
    assert_eq!([1, 2, 3].map(|cards| lawn.until(|lawn| lawn.view().cards.len() == cards)), [0.0, 12.0, 12.0]);
    assert_eq!(lawn.wait(200.0).view().cards.len(), 8);
}

#[test]
fn a_belts_plants_are_owned_ones_from_its_pool_and_each_is_planted_once_for_nothing() {
    let text = format!("seeds: {{belt: {{pool: [maker, gunner]}}}}\n{WAVES}");
    let mut lawn = Lawn::set_up(&text, |setup| setup.owned = [(id("gunner"), 2)].into());
    assert_eq!(lawn.plant("gunner", 1, 1).sun(), 150);
    assert_eq!(lawn.try_plant("gunner", 1, 2), Err(Refusal::NoPacket(id("gunner"))));
    assert!(
        lawn.wait(100.0)
            .view()
            .cards
            .iter()
            .map(|card| (card.plant.key(), card.level))
            .eq([("gunner", 2); 8])
    );
}

#[test]
fn given_packets_are_at_level_1_whatever_is_owned() {
    let lawn = Lawn::set_up(&format!("seeds: {{given: [gunner]}}\n{WAVES}"), |setup| {
        setup.owned = [(id("gunner"), 4)].into()
    });
    assert!(lawn.view().cards.iter().map(|card| card.level).eq([1]));
}

#[test]
fn a_marked_plant_cannot_be_plucked_and_losing_it_loses_the_level() {
    let mut lawn = with("board: {guarded: [[sprig, [4, 2]]]}");
    assert_eq!(lawn.try_order(Order::Pluck(at(4, 2))), Err(Refusal::Rooted));
    assert_eq!(lawn.send("walker", 4.5, 2).wait(1.0).ending(), lost(Ending::GuardedPlantLost));
}

#[test]
fn a_goal_of_kills_is_won_at_once_by_the_last_kill_needed() {
    let mut lawn = with("win: {kills: 2}");
    assert_eq!(lawn.send("post", 3.0, 1).cheat(Cheat::Nuke).ending(), None);
    assert_eq!(lawn.send("post", 3.0, 1).send("post", 9.0, 5).plant("bomb", 3, 2).wait(1.0).ending(), WON);
}

#[test]
fn what_a_goose_destroys_does_not_count_towards_a_goal_of_kills() {
    let mut lawn = with("win: {kills: 1}");
    lawn.send("walker", 1.0, 2).until(|lawn| !lawn.has("walker"));
    assert_eq!((lawn.view().geese(), lawn.ending()), (4, None));
}

#[test]
fn a_goal_of_sun_counts_it_as_it_is_made_and_not_as_it_is_collected() {
    let mut lawn = with("win: {sun: 50}");
    lawn.plant("maker", 1, 1).wait(60.0).order(Order::CollectAllSun);
    assert_eq!((lawn.until(Lawn::is_over), lawn.ending()), (10.0, WON));
}

#[test]
fn a_timer_loses_either_count_and_wins_a_level_of_holding_out() {
    for goal in ["kills: 5", "sun: 500"] {
        let mut lawn = with(&format!("win: {{{goal}}}\nlose: {{time: 30}}"));
        assert_eq!((lawn.until(Lawn::is_over), lawn.ending()), (30.0, lost(Ending::TimeUp)));
    }
    let mut lawn = with("win: {survive: 30}");
    assert_eq!((lawn.until(Lawn::is_over), lawn.ending()), (30.0, WON));
}

#[test]
fn no_sun_falls_when_it_is_overcast_or_night() {
    assert_eq!(
        ["", "sky_sun: false", "night: true"].map(|keys| with(keys).wait(60.0).battle.suns().len()),
        [5, 0, 0]
    );
}

#[test]
fn a_machine_that_crosses_the_line_wins_whatever_geese_are_left() {
    let mut lawn = with("lose: {dead_line: 4}");
    assert_eq!(lawn.send("walker", 5.0, 1).until(Lawn::is_over), 1.0);
    assert_eq!((lawn.ending(), lawn.view().geese()), (lost(Ending::LineCrossed), 5));
}

#[test]
fn losing_too_many_plants_loses_but_one_shot_and_plucked_plants_do_not_count() {
    let mut lawn = with("lose: {plants: 2}\nsun: 500");
    lawn.plant("wall", 1, 1).order(Order::Pluck(at(1, 1))).plant("bomb", 1, 1).wait(2.0);
    lawn.plant("bomb", 5, 5).send("walker", 5.5, 5).send("walker", 5.5, 5).wait(0.5);
    assert_eq!((lawn.has("bomb"), lawn.view().plants_lost), (false, 0));
    assert_eq!(lawn.plant("sprig", 5, 5).wait(0.5).ending(), None);
    assert_eq!(lawn.plant("sprig", 5, 5).wait(0.5).ending(), lost(Ending::TooManyPlantsLost));
}

#[test]
fn a_purse_that_must_buy_the_whole_lawn_grows_in_a_harder_game_and_no_other_does() {
    let sun = |on_call: bool, difficulty| {
        let level = format!("sun: 600\nwaves: {{on_call: {on_call}, roster: [walker]}}");
        Lawn::set_up(&level, |setup| setup.difficulty = difficulty).sun()
    };
    assert_eq!([1, 3, 4, 5].map(|difficulty| sun(true, difficulty)), [600, 600, 800, 1000]);
    assert_eq!(sun(false, 5), 600);
}

#[test]
fn one_barrowload_has_no_machines_and_no_recharge_until_the_waves_are_called() {
    let mut lawn = Lawn::new("sun: 500\nsky_sun: false\nwaves: {on_call: true, roster: [walker]}");
    lawn.plant("wall", 1, 1).plant("wall", 1, 2).wait(300.0);
    assert!(lawn.view().awaits_call && !lawn.has("walker"));
    assert_eq!((lawn.order(Order::StartWaves).has("walker"), lawn.sun()), (true, 400));
    assert!(matches!(lawn.plant("wall", 1, 3).try_plant("wall", 1, 4), Err(Refusal::Recharging { .. })));
}
