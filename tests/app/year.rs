//! The Long Year by its commands.

use lastlawn::app::Pilot;
use lastlawn::battle::View;
use lastlawn::bot::Skill;
use lastlawn::content::{Dice, LevelId, Named, Side};
use lastlawn::player::Player;
use lastlawn::year::Run;

use crate::driver::{Game, World};

pub fn beat_the_first_boss(player: &mut Player) {
    player.win(LevelId::parse("allotments-10").unwrap(), 1, &mut Dice::new(0, 0));
}

/// A player in the year menu.
pub fn member(world: &World, name: &str) -> Game {
    world.add_player(name, beat_the_first_boss);
    world.player(name).after("menu enter year")
}

pub fn run_of(game: &Game) -> Run {
    game.app.year().unwrap().run.clone()
}

/// Has the built-in player win the month, with no cheat.
pub fn survive(game: &mut Game) {
    survive_as(game, Skill::Average);
}

fn survive_as(game: &mut Game, skill: Skill) {
    game.run("start month");
    let mut pilot = Pilot::new(&mut game.app, skill);
    assert!(pilot.play());
    game.log.extend(pilot.transcript.lines().map(String::from));
}

#[test]
fn it_is_opened_by_the_first_boss() {
    let world = World::new();
    world.guest().refuses("menu enter year", "the Long Year is locked: win The Allotments 10 first.");
    world.add_player("ann", |player| {
        drop(player.win(LevelId::parse("allotments-9").unwrap(), 1, &mut Dice::new(0, 0)))
    });
    let mut game = world.player("ann").after("menu enter chapter -c allotments -l 10");
    game.start_with("daisy");
    game.win();
    assert_eq!(game.heard("The Long Year is now open").len(), 1);
    assert_eq!(game.after("menu enter year").menu(), "year");
}

#[test]
fn each_step_waits_its_turn() {
    let world = World::new();
    let mut game = member(&world, "ann");
    game.refuses("start month", "no year is under way; \"start year\" begins one.");
    game.says_among("start year -s Old Oak", "A new year begins, with the seed oldoak.");
    game.refuses("start year", "a year is under way: play it out, or \"abandon year\".");
    game.refuses("take offer -n 1", "there are no offers now.");
    game.refuses("choose forecast -n 1", "there are no forecasts to choose between now.");
    let coins = game.wallet().0;
    survive(&mut game);
    assert_eq!((game.menu(), game.wallet().0 - coins), ("year", 20));
    assert_eq!(game.heard("Months survived: "), ["1 (a new best!)"]);
    game.refuses("retry level", "there is no level to retry.");
    game.refuses("start month", "take or decline an offer first.");
    game.refuses("take offer -n 4", "the offer's number must be a whole number from 1 to 3.");
    game.run("take offer -n 2");
    game.refuses("start month", "choose a forecast first.");
    game.run("choose forecast -n 2; start month");
    let (tool, level) = (run_of(&game).tools[0], game.app.play().unwrap().view().level.clone());
    assert_eq!(
        (&*level.name, &level.tools, level.forecast),
        ("February", &vec![tool], run_of(&game).forecast)
    );
    game.says("show tools", &[&format!("{tool}: {}", tool.def().about)]);
    game.refuses("restart level", "a month of the Long Year is played only once.");
    game.says_among("give up", "The year ends in February. Months survived: 1");
    game.refuses("start month", "no year is under way; \"start year\" begins one.");
    game.run("start year");
}

#[test]
fn a_months_replay_has_its_lawn_and_taking_it_over_does_not_save_the_run() {
    let world = World::new();
    let mut game = member(&world, "ann").after("start year -s 1");
    survive(&mut game);
    game.run("take offer -n 2; choose forecast -n 1; start month; advance time -t 300 ticks");
    let played = game.app.play().unwrap().view().clone();
    game.run("give up; watch replay; seek -t 30");
    let shown = game.app.viewing().unwrap().playhead.view();
    let looks =
        |view: &View| (view.level.season, view.level.tools.clone(), view.plants().count(), view.green);
    assert_eq!(looks(shown), looks(&played));
    game.says_among("check replay", "Result: lost");
    let lost = run_of(&game);
    game.run("seek -t 10; take over");
    game.win();
    assert!(lost.is_over() && run_of(&game) == lost);
}

#[test]
fn a_bad_seed_is_refused() {
    let world = World::new();
    let mut game = member(&world, "ann");
    for seed in ["../oak", "a".repeat(21).as_str(), "_"] {
        game.refuses(&format!("start year -s {seed}"), "a seed is from 1 to 20 letters and digits.");
    }
}

#[test]
fn nothing_of_an_account_counts() {
    let world = World::new();
    let mut rich = member(&world, "ann")
        .after("menu cheat unlock-all; menu cheat add 90000 coin; menu cheat add 900 gem");
    rich.run(
        "menu greenhouse; enter shop; shop buy -i chosen-seeds -n 9 -t ribwort; shop buy -i plant-food -n 2",
    );
    rich.run(
        "menu collection upgrade-plant -p ribwort; menu settings change-difficulty -l 1; menu enter year",
    );
    let views = [rich, member(&world, "bob")].map(|game| {
        game.after("start year -s 7; start month; advance time -t 400 ticks")
            .app
            .play()
            .unwrap()
            .view()
            .clone()
    });
    assert!(views[0] == views[1] && views[0].machines().count() > 0 && views[0].sun(Side::Plants) > 0);
}

#[test]
fn every_zone_shares_the_weeks_seed() {
    let world = World::new();
    let seeds = [
        ("ann", "2030-05-06T09:00:00+12:00"),
        ("bob", "2030-05-05T13:00:00-08:00"),
        ("cat", "2030-05-06T00:00:00Z"),
    ]
    .map(|(name, time)| {
        world.set_clock(time);
        run_of(&member(&world, name).after("start weekly year")).seed.to_string()
    });
    assert_eq!(seeds, ["2030w18", "2030w18", "2030w19"]);
}

#[test]
fn months_sort_the_leaderboard_and_a_cheat_spoils_the_whole_run() {
    let world = World::new();
    let mut cheat = member(&world, "ann").after("start year -s 1; start month");
    cheat.win();
    cheat.run("decline offers; choose forecast -n 1");
    // The cheat has left February a bare lawn.
    survive_as(&mut cheat, Skill::Expert);
    cheat.says("abandon year", &["The year ends in March. Months survived: 2 (no record: a cheat was used)"]);
    let mut honest = member(&world, "bob").after("start year -s 1");
    survive(&mut honest);
    honest.run("abandon year; start year; menu leaderboard; sort -c months");
    assert_eq!([honest.column(1), honest.column(9)], [["bob", "ann"], ["1", "0"]]);
}
