//! The Game Center, with several players on one hub.

use chrono::TimeDelta;

use crate::driver::{Game, World};

const WON: &str = "Dear humanz, zis is not done yet; we will come back to eat your brainz, humanz.";

fn two_in_the_center(world: &World) -> [Game; 2] {
    ["ann", "bob"].map(|name| world.player(name).after("menu enter network"))
}

/// Ann has the plants.
fn in_a_match(world: &World) -> [Game; 2] {
    let [mut ann, mut bob] = two_in_the_center(world);
    bob.run("challenge -u ann -s zombies");
    ann.run("accept");
    bob.hear();
    assert_eq!([ann.menu(), bob.menu()], ["lawn"; 2]);
    [ann, bob]
}

fn winner_is_first(games: [&mut Game; 2]) -> bool {
    let won = games.map(|game| {
        game.hear();
        game.app.finished().unwrap().is_won
    });
    won == [true, false]
}

#[test]
fn with_no_server_it_says_how_to_host_and_offers_the_built_in_player() {
    let world = World::new();
    let mut game = world.guest();
    game.says_among("menu enter network", "    lastlawn serve --listen 0.0.0.0:2222");
    game.refuses("who", "this game is not hosted; \"lastlawn serve\" starts a server.");
    game.run("challenge bot -s plants");
    world.wait(TimeDelta::seconds(240));
    assert!(game.hear().contains(&"The zombie ate your brain; LOSER!!!".into()));
}

#[test]
fn who_lists_the_players_online_and_what_they_do() {
    let world = World::hosted();
    let [mut ann, mut bob] = two_in_the_center(&world);
    bob.run("menu exit");
    bob.enter("allotments", "Bittercress");
    ann.says("who", &["ann (Nick ann): in the Game Center", "bob (Nick bob): playing The Allotments 1"]);
    drop(bob);
    ann.says("who", &["ann (Nick ann): in the Game Center"]);
}

#[test]
fn a_watcher_sees_the_lawn_as_it_is_and_follows_it_until_the_player_leaves() {
    let world = World::hosted();
    let [mut ann, mut bob] = two_in_the_center(&world);
    ann.refuses("watch -u cy", "cy is not online.");
    ann.refuses("watch -u bob", "bob is not on a lawn that can be watched.");
    bob.run("menu exit");
    bob.enter("allotments", "Bittercress, Box");
    bob.run("advance time -t 400 ticks; plant plant -t Bittercress -l 1,1");
    assert_eq!(ann.run("watch -u BOB")[1..], bob.run("show map"));
    let events = bob.run("plant plant -t Box -l 2,1; advance time -t 200 ticks");
    assert_eq!(ann.hear(), events);
    ann.refuses(
        "pluck plant -l 1,1",
        "that command works only on the lawn, during a level; you are in the network menu.",
    );
    bob.run("menu exit");
    assert_eq!(ann.hear(), ["bob has left the lawn."]);
    bob.run("menu settings set -s watchers -v off; resume level");
    ann.refuses("watch -u bob", "bob is not on a lawn that can be watched.");
}

#[test]
fn a_message_arrives_in_the_news_once_even_for_a_player_offline_or_renamed() {
    let world = World::hosted();
    let [mut ann, mut bob] = two_in_the_center(&world);
    ann.says("send -u bob -m سلام -u there", &["Message sent to bob."]);
    assert_eq!(bob.hear(), ["Message from ann: سلام -u there"]);
    bob.after("menu profile change-username -u rob").close();
    ann.run("send -u rob -m one; send -u rob -m two");
    let mut rob = world.start().after("menu enter login; login -u rob -p Mossy#123 -stay-logged-in");
    rob.says(
        "menu news show-unread",
        &["Message from ann: سلام -u there", "Message from ann: one", "Message from ann: two"],
    );
    rob.close();
    world.start().says("menu news show-unread", &["There is no unread news."]);
}

#[test]
fn a_message_needs_an_account_another_player_and_a_short_text() {
    let world = World::hosted();
    let [mut ann, _bob] = two_in_the_center(&world);
    ann.refuses("send -u cy -m hello", "there is no player called cy.");
    ann.refuses("send -u Ann -m hello", "that is you.");
    let too_long = "a message must be 1 to 200 characters long, with no control characters.";
    ann.refuses(&format!("send -u bob -m {}", "字".repeat(201)), too_long);
    ann.run(&format!("send -u bob -m {}", "字".repeat(200)));
    world
        .guest()
        .after("menu enter network")
        .refuses("send -u bob -m hi", "a guest has no account: register first.");
}

#[test]
fn five_messages_or_challenges_in_30_seconds_is_the_limit_even_after_logging_in_again() {
    let world = World::hosted();
    let [ann, _bob] = two_in_the_center(&world);
    ann.after(&["send -u bob -m hi"; 5].join("; ")).close();
    world.wait(TimeDelta::milliseconds(20_500));
    let mut ann = world.player("ann").after("menu enter network");
    ann.refuses("send -u bob -m hi", "you are sending too fast; wait 10 seconds.");
    ann.refuses("challenge -u bob", "you are sending too fast; wait 10 seconds.");
    world.wait(TimeDelta::seconds(10));
    ann.run("send -u bob -m hi");
}

#[test]
fn a_block_stops_messages_and_challenges_under_any_name_until_it_is_lifted() {
    let world = World::hosted();
    let [mut ann, mut bob] = two_in_the_center(&world);
    bob.refuses("unblock -u ann", "ann is not blocked.");
    bob.says("block -u ann", &["ann is blocked."]);
    ann.run("menu profile change-username -u anna");
    ann.refuses("send -u bob -m hi", "bob is not taking messages or challenges from you.");
    ann.refuses("challenge -u bob", "bob is not taking messages or challenges from you.");
    bob.run("unblock -u anna");
    ann.run("send -u bob -m hi");
    assert_eq!(bob.hear(), ["Message from anna: hi"]);
}

#[test]
fn a_challenge_can_be_declined_or_left_to_lapse() {
    let world = World::hosted();
    let [mut ann, mut bob] = two_in_the_center(&world);
    ann.run("challenge -u bob");
    assert_eq!(
        bob.hear(),
        ["ann challenges you to versus; you would be the zombies. Accept in the Game Center."]
    );
    ann.refuses("accept", "no challenge is waiting.");
    let mut cy = world.player("cy").after("menu enter network");
    cy.refuses("challenge -u bob", "bob is busy with a level or another challenge.");
    bob.run("decline");
    assert_eq!(ann.hear(), ["bob has called the challenge off."]);
    ann.run("challenge -u bob");
    world.wait(TimeDelta::seconds(60));
    bob.refuses("accept", "no challenge is waiting.");
}

#[test]
fn neither_side_can_skip_time_cheat_or_play_the_other() {
    let world = World::hosted();
    let [mut ann, mut bob] = in_a_match(&world);
    for line in ["advance time -t 1 ticks", "cheat add -n 100 suns", "release the nuke"] {
        for game in [&mut ann, &mut bob] {
            game.refuses(line, "a versus match runs by the clock, with no skipping and no cheats.");
        }
    }
    ann.refuses(
        "place zombie -t Toaster -l 9,1",
        "only the zombies can do that, and you are not playing them.",
    );
    bob.refuses("plant plant -t Daisy -l 1,1", "only the plants can do that, and you are not playing them.");
    ann.run("plant plant -t Daisy -l 1,1");
    assert_eq!(bob.hear(), ["Planted Daisy at (1, 1)."]);
}

#[test]
fn the_plants_win_by_lasting_four_minutes() {
    let world = World::hosted();
    let [mut ann, mut bob] = in_a_match(&world);
    world.wait(TimeDelta::milliseconds(239_900));
    assert!(!ann.hear().contains(&WON.into()));
    world.wait(TimeDelta::milliseconds(100));
    assert!(ann.hear().contains(&WON.into()) && winner_is_first([&mut ann, &mut bob]));
    assert_eq!([ann.menu(), bob.menu()], ["network"; 2]);
}

#[test]
fn the_zombies_win_by_reaching_the_house() {
    let world = World::hosted();
    let [mut ann, mut bob] = in_a_match(&world);
    world.wait(TimeDelta::seconds(40));
    bob.run("place zombie -t Toaster -l 9,1");
    world.wait(TimeDelta::seconds(60));
    assert!(winner_is_first([&mut bob, &mut ann]));
}

#[test]
fn leaving_forfeits_after_15_seconds_unless_the_player_is_back() {
    let world = World::hosted();
    let [mut ann, bob] = in_a_match(&world);
    bob.close();
    world.wait(TimeDelta::seconds(14));
    let mut bob = world.player("bob");
    world.wait(TimeDelta::seconds(14));
    ann.run("menu exit");
    world.wait(TimeDelta::seconds(14));
    ann.run("resume level; menu exit");
    world.wait(TimeDelta::milliseconds(14_900));
    assert!(!bob.hear().contains(&"The plants gave up.".into()));
    world.wait(TimeDelta::milliseconds(100));
    assert!(bob.hear().contains(&"The plants gave up.".into()) && bob.app.finished().unwrap().is_won);
    ann.refuses("resume level", "you have no suspended level.");
}
