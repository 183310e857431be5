//! Co-op from the menus. `back_ends` has what two people do on the lawn.

use chrono::TimeDelta;
use lastlawn::app::Pilot;
use lastlawn::bot::{Bot, Skill};
use lastlawn::command::spell;
use lastlawn::content::{Dice, LevelId, Named};

use crate::driver::{Game, World};

fn beside_the_bot(world: &World) -> Game {
    let mut game = world.player("dale").after("menu enter network; coop -l allotments-1");
    game.start_with("Daisy, Bittercress, Box, Nettle");
    game
}

fn invited(world: &World) -> [Game; 2] {
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| world.player(name).after("menu enter network"));
    ann.run("coop -u bob -l allotments-1");
    ann.start_with("Daisy, Bittercress, Box");
    bob.says_among("accept", "Co-op with ann, who brings Daisy, Bittercress, Box.");
    [ann, bob]
}

#[test]
fn each_chooses_four_seeds_and_no_boost() {
    let world = World::new();
    let mut game = world.guest().after("menu cheat add 9 diamond; menu enter network; coop -l allotments-1");
    game.run("add plant -t Daisy; add plant -t Box; add plant -t Nettle; add plant -t Bittercress");
    game.refuses("add plant -t Ribwort", "all 4 seed slots are full.");
    game.refuses("boost plant -t Box", "boosts are for playing alone.");
    game.run("start game");
    assert_eq!(game.run("show partner")[0].split(", ").count(), 4);
}

#[test]
fn any_level_of_the_adventure_that_either_has_opened_can_be_played() {
    let world = World::hosted();
    world.add_player("bob", |bob| {
        drop(bob.win(LevelId::parse("allotments-1").unwrap(), 1, &mut Dice::new(1, 0)))
    });
    let [mut ann, _bob] = ["ann", "bob"].map(|name| world.player(name).after("menu enter network"));
    ann.says("coop -u bob", &["Open to you and bob: allotments-1, allotments-2."]);
    ann.refuses("coop -l allotments-2", "The Allotments 2 is locked: win the level before it first.");
    ann.refuses("coop -u bob -l allotments-3", "The Allotments 3 is locked: win the level before it first.");
    ann.refuses("coop -u bob -l marrow-run-1", "only the adventure's levels can be played by two.");
    ann.run("coop -u bob -l allotments-2");
}

#[test]
fn with_no_server_the_built_in_player_plants_passes_sun_when_asked_and_helps_win() {
    let world = World::new();
    let mut game = beside_the_bot(&world);
    let start = game.sun();
    game.says("say -m sun", &["You: Spare some sun?", &format!("{} sun changes hands.", start.min(100))]);
    assert_eq!(game.sun(), start + start.min(100));
    game.advance(300);
    assert!(game.app.play().unwrap().view().plants().count() > 0);
    assert!(Pilot::new(&mut game.app, Skill::Average).play());
    assert!(game.player().progress.is_won(LevelId::parse("allotments-1").unwrap()));
    assert!(game.run("watch replay").concat().contains("The Allotments 1"));
}

#[test]
fn it_has_its_own_slot_and_its_partner_is_there_again_after_a_kill() {
    let world = World::new();
    world
        .player("dale")
        .after("menu enter game; menu enter chapter -c allotments; add plant -t Box; start game")
        .close();
    let lawn = beside_the_bot(&world).after("advance time -t 100 ticks").run("show map");
    let mut game = world.player("dale");
    assert_eq!(game.player().suspended.len(), 2);
    assert_eq!(game.run("resume level -coop; show map")[1..], lawn);
    let plants = |game: &Game| game.app.play().unwrap().view().plants().count();
    let before = plants(&game);
    game.advance(400);
    assert!(plants(&game) > before);
}

#[test]
fn an_invitation_is_off_if_either_backs_out_while_seeds_are_chosen() {
    let world = World::hosted();
    let [mut ann, mut bob] = invited(&world);
    bob.run("menu exit");
    assert_eq!(ann.hear(), ["bob has called the challenge off."]);
    drop((ann, bob));
    let [mut ann, mut bob] = invited(&world);
    ann.run("decline");
    bob.run("add plant -t Box");
    bob.refuses("start game", "no challenge is waiting.");
}

#[test]
fn both_earn_the_win_once() {
    let world = World::hosted();
    let mut games = invited(&world);
    games[1].start_with("Daisy, Bittercress, Nettle");
    games[0].hear();
    games[0].refuses(
        "give up",
        "your partner is still playing; \"menu exit\" leaves them with the built-in player.",
    );
    games[0].refuses(
        "release the nuke",
        "a game with another player runs by the clock, with no skipping and no cheats.",
    );
    let mut bots = games.each_ref().map(|game| Bot::new(game.app.play().unwrap().chair, Skill::Average));
    while games.iter().any(|game| game.app.play().is_some()) {
        world.wait(TimeDelta::milliseconds(500));
        for (game, bot) in games.iter_mut().zip(&mut bots) {
            game.app.poll();
            let order = game.app.play().and_then(|play| bot.next_order(play.battle()));
            order.into_iter().for_each(|order| game.app.run_line(&spell(order)));
        }
    }
    drop(games);
    for name in ["ann", "bob"] {
        let game = world.player(name);
        assert!(game.player().progress.is_won(LevelId::parse("allotments-1").unwrap()), "{name}");
        assert!(game.wallet().0 >= 500 && game.player().suspended.is_empty() && game.menu() == "main");
    }
}

#[test]
fn when_both_have_left_each_can_go_on_beside_the_built_in_player() {
    let world = World::hosted();
    let [mut ann, mut bob] = invited(&world);
    bob.start_with("Nettle");
    ann.hear();
    ann.says_among(
        "menu exit",
        "The built-in player stands in for you until you are back, with \"resume level\".",
    );
    bob.hear();
    bob.says("menu exit", &["The Allotments 1 in co-op is suspended.", "Current menu: network"]);
    bob.run("resume level; advance time -t 10 ticks");
    assert!(bob.run("show plants status").concat().starts_with("Nettle"));
    assert!(bob.run("show partner")[0].starts_with("Built-in: "));
}
