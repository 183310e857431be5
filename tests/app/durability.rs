//! A game that is dropped without being closed has been killed.

use std::time::Duration;

use lastlawn::app::{Options, Pilot};
use lastlawn::bot::Skill;
use lastlawn::store::Identity;

use crate::accounts::LOGIN;
use crate::driver::{Game, World};

/// In real time, as on the full screen, where nothing waits for a save.
fn play_for(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.app.pass_time(Duration::from_millis(100)));
}

#[test]
fn a_kill_loses_at_most_two_seconds_of_a_level_even_one_that_was_resumed() {
    let world = World::new();
    let mut game = world.player("dale");
    game.enter("allotments", "Box");
    game.run("plant plant -t Box -l 2,2; menu exit");
    for ticks in [7, 44, 650, 19] {
        game.run("resume level");
        play_for(&mut game, ticks);
        let reached = game.app.play().unwrap().view().now;
        drop(game);
        game = world.player("dale");
        let kept = game.player().suspended[0].game.battle().now();
        assert!(kept <= reached && (reached - kept).0 < 2000, "{kept} of {reached}");
    }
}

#[test]
fn a_game_that_is_killed_after_every_command_comes_to_the_same_as_one_that_never_is() {
    let script = "cheat add -n 900 suns; cheat remove-cooldown; plant plant -t Bittercress -l 1,1; start zombie waves; \
        plant plant -t Bittercress -l 1,3; advance time -t 90 ticks; collect sun; queue plant -t Bittercress -l 2,2; \
        advance time -t 120 ticks; release the nuke; advance time -t 30 ticks; release the nuke; advance time -t 5 ticks";
    let [steady, killed] = [false, true].map(|is_killed| {
        let world = World::new();
        let mut game = world.player("dale");
        game.enter("allotments", "Bittercress");
        for line in script.split("; ") {
            game.type_in(line);
            if is_killed {
                drop(game);
                game = world.player("dale").after("resume level");
            }
        }
        game.state()
    });
    assert!(steady == killed, "{steady}\n{killed}");
}

#[test]
fn loot_that_only_the_addendum_holds_outlasts_kills_and_is_paid_once() {
    let world = World::new();
    let mut game = world.player("dale");
    game.enter("allotments", "Bittercress");
    // The first round also finishes some quests, which are saved whole.
    let [(first_save, first_wallet), (save, wallet)] = [400, 60].map(|count| {
        game.spawn(count, 9.0, 3);
        game.run("release the nuke");
        (world.read(&world.save_of("dale")), game.wallet())
    });
    assert!(save == first_save && wallet.0 > first_wallet.0, "{first_wallet:?} {wallet:?}");
    for _ in 0..2 {
        drop(game);
        game = world.player("dale").after("resume level");
        assert_eq!(game.wallet(), wallet);
    }
}

#[test]
fn a_level_that_is_won_or_restarted_is_not_offered_after_a_kill() {
    let world = World::new();
    let mut game = world.player("dale");
    game.enter("allotments", "Box");
    game.win();
    let paid = game.wallet();
    game.enter("allotments", "Box");
    game.run("advance time -t 30 ticks; restart level");
    drop(game);
    let mut game = world.player("dale");
    game.refuses("resume level", "you have no suspended level.");
    assert_eq!(game.wallet(), paid);
}

#[test]
fn each_mode_has_a_slot_of_its_own() {
    let world = World::new();
    let mut game = world.player("dale");
    game.enter("allotments", "Box");
    game.run("menu enter main; menu travel-log; play minigame -n marrow-run; menu exit; play minigame -n lost-property");
    drop(game);
    let mut game = world.player("dale");
    let offers = [
        "Lost Property 1 is suspended; \"resume level\" goes on with it.",
        "Marrow Run 1 is suspended; \"resume level -l marrow-run-1\" goes on with it.",
        "The Allotments 1 is suspended; \"resume level -l allotments-1\" goes on with it.",
    ];
    assert_eq!(game.log[1..], offers);
    game.refuses("resume level -l lido-1", "you have no suspended level.");
    game.run("resume level -l marrow-run-1");
    assert!(Pilot::new(&mut game.app, Skill::Average).play());
    assert_eq!(
        game.player().suspended.iter().map(|it| it.title()).collect::<Vec<_>>(),
        ["The Allotments 1", "Lost Property 1"]
    );
}

#[test]
fn gems_for_a_boost_are_kept_until_its_level_starts() {
    let world = World::new();
    let script = "menu cheat add 5 diamond; menu enter game; menu enter chapter -c allotments; add plant -t Box; \
        boost plant -t Box; keep choice -n Boxes";
    assert_eq!(world.player("dale").after(script).wallet(), (0, 3));
    assert_eq!(world.player("dale").wallet(), (0, 5));
}

/// What a process leaves that is killed in the middle of renaming Dale to Glen: before its plan is written, or after
/// some of the plan's steps.
fn killed_while_renaming(steps_taken: Option<usize>) -> World {
    let (world, done) = (World::new(), World::new());
    world.player("dale").after("menu cheat add 77 coin").close();
    done.player("dale").after("menu cheat add 77 coin; menu profile change-username -u glen").close();
    let bench = "work/0123456789abcdef";
    world.write(&format!("{bench}.lock"), "");
    world.write("locks/1684106341.claim", "5 0123456789abcdef");
    let account = done.save_of("glen");
    let puts =
        [account.clone(), account + ".bak", "players/glen.yaml".into(), "players/glen.yaml.bak".into()];
    let removals = ["players/dale.yaml", "players/dale.yaml.bak"];
    let mut plan = String::from("format: 2\nsteps:\n");
    for (staged, file) in puts.iter().enumerate() {
        world.write(&format!("{bench}/s{staged}"), done.read(file));
        plan += &format!("- put: [s{staged}, {file}]\n");
    }
    let Some(taken) = steps_taken else { return world };
    plan.extend(removals.map(|file| format!("- remove: {file}\n")));
    world.write(&format!("{bench}/1.plan"), plan);
    for step in 0..taken {
        match puts.get(step) {
            Some(file) => std::fs::rename(world.path(&format!("{bench}/s{step}")), world.path(file)).unwrap(),
            None => std::fs::remove_file(world.path(removals[step - puts.len()])).unwrap(),
        }
    }
    world
}

#[test]
fn a_change_that_was_cut_short_is_finished_or_never_happened_and_leaves_nothing_behind() {
    for taken in (0..=6).map(Some).chain([None]) {
        let (world, name) = (killed_while_renaming(taken), if taken.is_some() { "glen" } else { "dale" });
        let game = world.start().after(&format!("menu enter login; {}", LOGIN.replace("dale", name)));
        assert_eq!((game.wallet().0, game.log.len()), (77, 2), "{taken:?}");
        drop(game);
        assert_eq!(world.names_in("players"), [format!("{name}.yaml"), format!("{name}.yaml.bak")]);
        assert_eq!(world.names_in("work"), [""; 0]);
    }
}

#[test]
fn a_plan_that_leads_out_of_the_save_folder_is_not_followed() {
    let (world, other) = (killed_while_renaming(None), World::new());
    other.write("precious", "");
    let plan = format!("format: 2\nsteps:\n- remove: '{}'\n", other.path("precious").display());
    world.write("work/0123456789abcdef/1.plan", plan);
    assert_eq!(world.player("dale").heard("Error: "), ["could not write in the save folder: invalid data."]);
    assert!(other.path("precious").exists());
}

#[test]
fn temporary_files_that_the_last_release_left_are_cleared() {
    let world = World::new();
    ["players/.tmpAb3dE9", "inbox/7/.tmp000000", ".tmpMINE00", "players/notes"]
        .iter()
        .for_each(|it| world.write(it, "x"));
    world.player("dale").close();
    assert_eq!(world.names_in("players"), ["dale.yaml", "dale.yaml.bak", "notes"]);
    assert!(world.names_in("inbox/7").is_empty() && world.path(".tmpMINE00").exists());
}

#[test]
fn a_torn_line_of_the_leaderboard_costs_the_reading_of_one_account() {
    let world = World::new();
    ["ann", "bob"]
        .iter()
        .for_each(|name| world.add_player(name, |player| player.progress.best_meowpoints = 40));
    let whole = world.read("leaderboard.tsv");
    world.write("leaderboard.tsv", &whole[..whole.len() - 5]);
    ["yaml", "yaml.bak"]
        .iter()
        .for_each(|ending| world.write(&format!("players/ann.{ending}"), "unreadable"));
    world.add_player("cy", |_| ());
    assert_eq!(world.guest().after("menu leaderboard").column(6), ["40", "40", "0"]);
}

#[test]
fn the_offer_to_take_over_needs_the_password_and_lapses_with_it() {
    let world = World::new();
    let mut owner = world.player("dale");
    let mut other = world.start().after("menu enter login");
    other.refuses("play here", "that comes only after \"login\".");
    other.refuses("login -u dale -p Wrong#123", "wrong password.");
    other.refuses("play here", "that comes only after \"login\".");
    other.type_in(LOGIN);
    owner.run("menu profile change-password -p Clover#77 -o Mossy#123");
    other.refuses("play here", "wrong password.");
    owner.says("menu coin-wallet", &["Coins: 0"]);
}

#[test]
fn a_saved_guest_can_be_taken_over_too() {
    let world = World::new();
    let visit = || Game::new(Options { identity: Identity::Key("k".into()), ..world.options() });
    let mut first = visit().after("continue");
    first.enter("allotments", "Box");
    let mut second = visit();
    second.type_in("continue");
    assert_eq!(second.after("play here").menu(), "lawn");
    assert_eq!(first.hear()[0], "Your game was taken over by another login, and goes on there.");
}
