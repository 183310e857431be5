//! Keeping, starring, stepping through and taking over replays.

use chrono::TimeDelta;
use lastlawn::content::{Pack, Side, Time};
use lastlawn::ui::{Terminal, still_of};

use crate::accounts::{LOGIN, PICK, REGISTER};
use crate::driver::{Game, World};
use crate::year::{member, run_of};

/// A game whose length tells it from the others.
fn give_up_after(game: &mut Game, seconds: u32) {
    game.enter("allotments", "Box");
    game.advance(seconds * 10);
    game.run("give up");
}

fn lengths(game: &mut Game) -> Vec<i32> {
    game.run("show replays");
    game.app.reels().iter().map(|reel| reel.card.as_ref().unwrap().game.length.whole_secs()).collect()
}

fn map(game: &mut Game) -> Vec<String> {
    game.run("show map; zombies info")
}

/// A Box is planted in each row at the start, and the first wave comes at 0:35.
fn boxed_in(mut game: Game) -> Game {
    game.enter("allotments", "Box, Bittercress");
    game.plant("Box", &[(7, 1), (7, 2), (7, 3), (7, 4), (6, 5)]);
    game
}

#[test]
fn the_last_twenty_are_kept_and_a_starred_one_stays() {
    let world = World::new();
    let mut game = world.player("ann");
    game.says("show replays", &["You have no replays yet."]);
    game.refuses("watch replay", "you have no replays yet.");
    (1..=2).for_each(|seconds| give_up_after(&mut game, seconds));
    game.says("star replay -n 2", &["Replay 2 is starred, and will be kept."]);
    game.says(
        "show replays",
        &[
            "1. The Allotments 1: Test Plot, lost at 0:02, 2030-05-01 12:00",
            "2. The Allotments 1: Test Plot, lost at 0:01, 2030-05-01 12:00 (starred)",
        ],
    );
    game.refuses("watch replay -n 3", "your replays are numbered from 1 to 2.");
    (3..=23).for_each(|seconds| give_up_after(&mut game, seconds));
    game.close();
    let mut game = world.player("ann");
    assert_eq!(lengths(&mut game), (4..=23).rev().chain([1]).collect::<Vec<_>>());
    game.says("unstar replay -n 21", &["Replay 21 is not starred, and goes when your next game ends."]);
    give_up_after(&mut game, 24);
    assert_eq!(lengths(&mut game), (5..=24).rev().collect::<Vec<_>>());
}

#[test]
fn thirty_can_be_starred() {
    let world = World::new();
    let mut game = world.guest();
    for _ in 0..30 {
        give_up_after(&mut game, 1);
        game.run("star replay");
    }
    give_up_after(&mut game, 2);
    game.refuses("star replay", "you can star 30 replays at most: unstar one first.");
    game.run("star replay -n 2; unstar replay -n 2; star replay");
}

#[test]
fn they_follow_a_guest_into_an_account_and_through_a_rename_and_go_to_no_one_else() {
    let world = World::new();
    let mut game = world.guest();
    give_up_after(&mut game, 3);
    game.run(&format!("star replay; menu enter register; {REGISTER}; {PICK}; {LOGIN}"));
    game.run("menu profile change-username -u daley");
    assert_eq!(lengths(&mut game), [3]);
    assert!(game.app.reels()[0].slot.is_starred);
    game.says_among("menu logout; guest; show replays", "You have no replays yet.");
    game.refuses("take over", "there is no level to take over.");
}

#[test]
fn a_saved_guest_keeps_them_until_registering_or_being_deleted() {
    let world = World::new();
    for (ending, kept) in
        [("delete guest".into(), 0), (format!("continue; menu enter register; {REGISTER}; {PICK}"), 1)]
    {
        let mut game = world.start().after("continue");
        give_up_after(&mut game, 3);
        game.close();
        assert_eq!(lengths(&mut world.start().after("continue")), [3]);
        world.start().run(&ending);
        assert_eq!(std::fs::read_dir(world.path("replays")).unwrap().count(), kept);
    }
    assert_eq!(lengths(&mut world.start().after(&format!("menu enter login; {LOGIN}"))), [3]);
}

#[test]
fn it_is_told_in_the_words_of_the_game() {
    let world = World::new();
    let mut game = boxed_in(world.guest());
    let said = game.advance(500);
    let spawned = said.iter().find(|line| line.contains(" spawned at wave 1 ")).unwrap();
    let at_fifty = map(&mut game);
    game.run("advance time -t 100 ticks; give up; watch replay");
    game.says("next mark", &["0:35 Wave 1 started.", &format!("0:35 {spawned}"), "At 0:35 of 1:00."]);
    game.says_among("step -t 15", "At 0:50 of 1:00.");
    assert_eq!(map(&mut game), at_fifty);
    game.says("previous mark", &["0:35 Wave 1.", "At 0:35 of 1:00."]);
    game.says("seek -t 9:59", &["At 1:00 of 1:00."]);
    game.says("show timeline", &["0:35 Wave 1.", "1:00 The game is lost."]);
    game.says("check replay", &["A cheat was used.", "Result: lost"]);
    assert!(game.type_in("seek -t soon")[0].contains("a time is such as 90 or 1:30"));
    game.refuses(
        "give up",
        "that command works only on the lawn, during a level; you are in the viewer menu.",
    );
    game.says("menu exit", &["Current menu: game"]);
}

#[test]
fn a_level_that_was_suspended_has_one_whole_replay() {
    let world = World::new();
    let mut game = boxed_in(world.player("ann"));
    game.advance(400);
    let at_forty = map(&mut game);
    game.close();
    let mut game =
        world.player("ann").after("resume level; advance time -t 100 ticks; give up; watch replay");
    game.says_among("check replay", "Result: lost");
    game.run("seek -t 40");
    assert_eq!(map(&mut game), at_forty);
}

#[test]
fn one_that_was_suspended_under_other_rules_starts_where_it_was_resumed() {
    let world = World::new();
    boxed_in(world.player("ann")).after("advance time -t 400 ticks").close();
    let toaster = "{name: Toaster, label: To, about: Races., note: No., figures: {cost: 100, health: 9, speed: 0.5, bite: 1}}";
    Pack::load_as(vec![("machines/toaster.yaml".into(), toaster.into())], true).unwrap().within(|| {
        let mut game = world.player("ann").after("resume level; advance time -t 20 ticks");
        let later = map(&mut game);
        game.says_among("advance time -t 30 ticks; give up; watch replay", "It starts where its level was last resumed.");
        game.says("seek -t 0; step -t 2", &["At 0:40 of 0:45.", "At 0:42 of 0:45."]);
        assert_eq!(map(&mut game), later);
        let why = "the replay has no orders from the start of its game, so it can be watched, but not checked or taken over.";
        game.refuses("take over", why);
    });
}

#[test]
fn a_game_taken_over_goes_on_from_that_moment_and_pays_and_replaces_nothing() {
    let world = World::new();
    let mut game = boxed_in(world.player("ann"));
    game.advance(400);
    let at_forty = [map(&mut game), game.run("show plants status")];
    game.run("advance time -t 100 ticks; give up");
    game.enter("allotments", "Box");
    game.run("advance time -t 7 ticks; menu exit; watch replay; seek -t 40");
    let before = format!("{:?}", game.player());
    game.says(
        "take over",
        &["You take over The Allotments 1 at 0:40. It is unranked, and pays nothing.", "Current menu: lawn"],
    );
    assert_eq!([map(&mut game), game.run("show plants status")], at_forty);
    game.says("menu exit", &["Current menu: viewer"]);
    game.run(
        "take over; advance time -t 5 ticks; give up; retry level; advance time -t 5 ticks; restart level",
    );
    assert_eq!(map(&mut game), at_forty[0]);
    game.win();
    assert_eq!(format!("{:?}", game.player()), before);
    game.says_among("retry level; menu exit", "Current menu: game");
    assert!(game.run("show replays")[0].contains(", taken over, "));
    game.says_among("watch replay; check replay", "Result: won");
    game.run("resume level");
    assert_eq!(game.app.play().unwrap().view().now, Time::TICK * 7);
}

#[test]
fn after_a_loss_it_starts_with_a_wave_that_leaves_time_to_act() {
    let world = World::new();
    let mut game = world.guest();
    for (lasted, from) in [(70, 35), (54, 24), (10, 0)] {
        game = boxed_in(game);
        game.advance(lasted * 10);
        game.run("give up; take over");
        assert_eq!(game.app.play().unwrap().view().now, Time::secs(from));
        game.run("menu exit");
    }
}

#[test]
fn both_players_keep_a_versus_match_and_can_take_it_over_against_the_built_in_player() {
    let world = World::hosted();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| world.player(name).after("menu enter network"));
    bob.run("challenge -u ann -s zombies");
    ann.run("accept");
    bob.hear();
    world.wait(TimeDelta::seconds(5));
    ann.run("give up");
    bob.hear();
    ann.says_among("watch replay; check replay", "Result: lost");
    bob.says_among("watch replay; check replay", "Result: won");
    bob.run("take over; advance time -t 100 ticks");
    let play = bob.app.play().unwrap();
    assert!(play.side == Side::Machines && play.view().plants().count() > 0);
    bob.says_among("give up; watch replay; check replay", "Result: lost");
}

#[test]
fn a_month_of_the_long_year_is_drawn_in_its_season_and_taking_it_over_leaves_the_run_alone() {
    let world = World::new();
    let mut game = member(&world, "ann").after("start year -s 1; start month; advance time -t 50 ticks");
    let seen = still_of(game.app.play().unwrap().view(), &Terminal::default());
    game.says_among("advance time -t 10 ticks; give up; watch replay; check replay", "Result: lost");
    game.run("seek -t 5");
    assert_eq!(still_of(game.app.viewing().unwrap().playhead.view(), &Terminal::default()).diff(&seen), []);
    let before = format!("{:?}", (run_of(&game), game.wallet()));
    game.run("take over");
    game.win();
    assert_eq!(format!("{:?}", (run_of(&game), game.wallet())), before);
}

/// Scores without a cheat, by shooting the first wave.
fn score(game: &mut Game, waves: usize) -> u32 {
    game.run("menu enter scored");
    game.start_with("Bittercress");
    crate::scored::score_waves(game, waves);
    game.app.finished().unwrap().play.points().unwrap()
}

#[test]
fn a_score_on_the_leaderboard_keeps_its_replay_for_everyone_until_it_is_beaten() {
    let world = World::hosted();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| world.player(name));
    bob.refuses("watch best -u ann", "there is no replay of ann's best scored game.");
    bob.refuses("watch best -u cy", "there is no player called cy.");
    let first = score(&mut ann, 1);
    (1..=20).for_each(|_| give_up_after(&mut ann, 1));
    ann.run("menu enter scored; add plant -t Box; start game; give up; menu profile change-username -u anne; show replays");
    bob.says_among("menu leaderboard; watch best -u anne; check replay", &format!("Meowpoints: {first}"));
    bob.refuses("star replay", "only your own replays can be starred.");
    bob.says("menu exit", &["Current menu: leaderboard"]);
    let second = score(&mut ann, 2);
    ann.close();
    assert!(second > first);
    bob.says_among("watch best -u anne; check replay", &format!("Meowpoints: {second}"));
}

#[test]
fn a_damaged_replay_or_a_failed_write_is_told_and_harms_nothing_else() {
    let world = World::new();
    let mut game = world.player("ann");
    let folder = format!("replays/{}", game.player().account.as_ref().unwrap().id.0);
    world.write(&folder, "a file is in the way");
    give_up_after(&mut game, 1);
    assert!(
        game.run("show replays")[0].starts_with("Your last game has no replay: could not save 1.replay: ")
    );
    game.refuses("take over", "there is no level to take over.");
    std::fs::remove_file(world.path(&folder)).unwrap();
    world.write(&format!("{folder}/1.replay"), "Last Lawn replay 2\n");
    give_up_after(&mut game, 2);
    let too_new = "the replay is from a later version of the game (format 2).";
    game.says_among("show replays", &format!("2. It cannot be shown: {too_new}"));
    game.refuses("watch replay -n 2", too_new);
    game.run("watch replay");
}
