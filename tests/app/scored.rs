//! The scored game: its five patterns, its fairness and its prizes.

use chrono::TimeDelta;
use lastlawn::app::Pilot;

use crate::accounts::{LOGIN, PICK, REGISTER};
use crate::driver::{Game, World};
use lastlawn::bot::Skill;

fn started(game: Game) -> Game {
    let mut game = game.after("menu enter scored");
    game.start_with("Bittercress, Knotweed, Box");
    game
}

/// Plays with no cheats until this many waves have been shot with no plant lost, for 250 points each. One
/// Bittercress scores nothing else, but for a quick kill of the second wave's Sock.
pub fn score_waves(game: &mut Game, waves: usize) {
    let before = game.heard("untouched +").len();
    while game.heard("untouched +").len() < before + waves {
        let rows: Vec<i32> = game.app.play().unwrap().view().machines().map(|machine| machine.row).collect();
        rows.iter().for_each(|row| drop(game.type_in(&format!("plant plant -t Bittercress -l 1,{row}"))));
        game.type_in("collect sun");
        game.advance(5);
    }
    game.run("give up");
}

#[test]
fn idling_earns_nothing() {
    let world = World::new();
    let mut game = world.guest().after("menu enter scored; add plant -t Box; start game");
    game.advance(3000);
    assert!(!game.heard("The lawn mower in the row").is_empty());
    assert_eq!(game.heard("Meowpoints: "), ["0"]);
}

fn awards(game: &Game) -> [Vec<&str>; 3] {
    ["multi-kill +", "quick kill +", "wipe-out +"].map(|pattern| game.heard(pattern))
}

#[test]
fn one_blast_that_kills_three_newcomers_scores_three_patterns() {
    let world = World::new();
    let mut game = started(world.guest());
    game.spawn(3, 8.0, 3);
    game.run("plant plant -t Knotweed -l 8,3; advance time -t 20 ticks");
    assert_eq!(awards(&game), [vec!["150"; 2], vec!["100"; 3], vec!["225"]]);
    game.says_among("give up", "multi-kill 300, quick kill 300, wipe-out 225, untouched 0, thrift 0");
}

#[test]
fn two_late_kills_by_no_one_shot_score_nothing_and_nor_do_geese() {
    let world = World::new();
    let mut game = started(world.guest());
    game.spawn(2, 8.0, 3);
    game.spawn(3, 0.6, 1);
    game.run("advance time -t 101 ticks; release the nuke");
    assert_eq!(game.heard("Zombie of type").len(), 5);
    assert_eq!(awards(&game), [[""; 0]; 3]);
}

#[test]
fn a_wave_that_costs_a_plant_is_not_untouched_and_what_is_left_is_thrift() {
    let world = World::new();
    let mut game = started(world.guest());
    game.spawn(1, 0.6, 1);
    game.run("advance time -t 250 ticks; plant plant -t Bittercress -l 2,2");
    game.spawn(6, 2.4, 2);
    game.advance(20);
    assert_eq!(game.heard("Plant Bittercress at (2, 2) is destroyed.").len(), 1);
    game.win();
    assert_eq!(game.heard("untouched +"), ["250"; 11]);
    assert_eq!(game.heard("thrift +"), ["1225"], "four geese and 50 sun");
}

#[test]
fn a_run_with_a_cheat_posts_no_score() {
    let world = World::new();
    let mut game = started(world.player("dale"));
    game.win();
    assert!(game.heard("Meowpoints: ")[0].ends_with(" (not posted: a cheat was used)"));
    game.says_among("menu profile show-info", "Best meowpoints: 0");
    game.close();
    world.wait(TimeDelta::days(1));
    assert_eq!(world.player("dale").heard("You took place"), [""; 0]);
}

#[test]
fn everyone_meets_the_same_machines_on_one_day_whatever_they_do() {
    let mut world = World::new();
    let machines = |log: &[String]| -> Vec<String> {
        log.iter().filter(|line| line.contains(" spawned at wave ")).cloned().collect()
    };
    let nuked = |game: Game| {
        let mut game = started(game);
        game.win();
        machines(&game.log)
    };
    let today = nuked(world.guest().after("menu settings change-difficulty -l 5"));
    world.seed += 1;
    let mut game = world.guest().after("menu enter scored");
    let mut pilot = Pilot::new(&mut game.app, Skill::Average);
    assert!(pilot.play());
    assert_eq!(machines(&pilot.transcript.lines().map(String::from).collect::<Vec<_>>()), today);
    world.wait(TimeDelta::days(1));
    assert_ne!(nuked(world.guest()), today);
}

#[test]
fn it_lends_a_fixed_set_of_plants_at_level_1_and_takes_no_boost() {
    let world = World::new();
    let mut game =
        world.guest().after("menu cheat add 9000 coin; menu cheat add 99 gem; menu greenhouse; enter shop");
    game.run("shop buy -i chosen-seeds -n 1 -t Bittercress; shop buy -i plant-food -n 1");
    game.run("menu collection upgrade-plant -p Bittercress; menu collection purchase-plant -p Witch Hazel");
    game.run("menu exit; menu exit; menu exit; menu enter scored; add plant -t Sycamore");
    game.refuses("add plant -t Witch Hazel", "Witch Hazel is barred from this level.");
    game.refuses(
        "boost plant -t Sycamore",
        "the scored game takes no boosts, so that it is the same for everyone.",
    );
    game.start_with("Bittercress");
    game.says_among("plant plant -t Bittercress -l 1,1; show tile status -l 1,1", "\tlevel: 1");
    game.says_among("show map", "Plant food: 0");
}

#[test]
fn the_best_score_goes_on_the_profile_and_the_leaderboard() {
    let world = World::new();
    let mut game = world.player("dale");
    for waves in [2, 1] {
        game = started(game);
        score_waves(&mut game, waves);
    }
    assert_eq!(game.heard("Meowpoints: "), ["600 (a new best!)", "250"]);
    game.says_among("menu profile show-info", "Best meowpoints: 600");
    assert_eq!(game.after("menu leaderboard").column(6), ["600"]);
}

#[test]
fn a_days_three_best_are_paid_once_at_their_next_login_on_a_later_day() {
    let world = World::new();
    let entries = [("ann", 1, 3), ("bob", 2, 10), ("cy", 2, 5), ("di", 1, 0)];
    let gems = entries.map(|(name, waves, _)| {
        let mut game = started(world.player(name));
        score_waves(&mut game, waves);
        game.wallet().1
    });
    for (time, is_over) in [("01T23:59:59", 0), ("02T00:00:00", 1), ("01T12:00:00", 1), ("09T00:00:00", 1)] {
        world.set_clock(&format!("2030-05-{time}Z"));
        for ((name, _, prize), gems) in entries.into_iter().zip(gems) {
            assert_eq!(world.player(name).wallet().1, gems + prize * is_over, "{name} at {time}");
        }
    }
    world
        .player("cy")
        .says_among("menu news show-all", "You took place 2 in the scored game of 2030-05-01: 5 gems.");
}

#[test]
fn a_guests_score_enters_for_the_prizes_on_registering() {
    let world = World::new();
    let mut game = started(world.guest());
    score_waves(&mut game, 1);
    game.run(&format!("menu enter register; {REGISTER}; {PICK}"));
    world.wait(TimeDelta::days(1));
    game.says_among(LOGIN, "You took place 1 in the scored game of 2030-05-01: 10 gems.");
}

#[test]
fn a_game_finished_after_its_day_is_a_best_but_wins_no_prize() {
    let world = World::new();
    started(world.player("dale")).close();
    world.wait(TimeDelta::days(1));
    let mut game = world.player("dale").after("resume level");
    score_waves(&mut game, 1);
    assert_eq!(game.heard("The prizes of "), ["2030-05-01 closed at midnight."]);
    game.says_among("menu profile show-info", "Best meowpoints: 250");
    game.close();
    world.wait(TimeDelta::days(1));
    assert_eq!(world.player("dale").heard("You took place"), [""; 0]);
}

#[test]
fn the_result_sets_the_run_beside_the_players_best_and_the_days_table() {
    let world = World::new();
    for (name, points) in [("ann", 500), ("bob", 900), ("cy", 100), ("di", 400)] {
        world.add_player(name, |player| player.progress.best_meowpoints = points);
        let game = world.player(name);
        let (day, id) = (game.player().today(), game.player().account.as_ref().unwrap().id);
        world.saves().store().commit(&[], &[lastlawn::store::Change::Score(day, id, points)]).unwrap();
    }
    let result = |game: Game, waves| {
        let mut game = started(game);
        score_waves(&mut game, waves);
        let from = game.log.iter().rposition(|line| line.starts_with("Meowpoints: ")).unwrap();
        game.log[from + 2..game.log.len() - 1].join("\n")
    };
    assert_eq!(
        result(world.guest(), 1),
        "You had no best to beat.\nRegister to take place 4 of 5 today.\n\
        \t1. bob 900\n\t2. ann 500\n\t3. di 400\n\t4. Guest 250 (you)"
    );
    assert_eq!(
        result(world.player("di"), 1),
        "That is 150 short of your best of 400.\nYou hold place 3 of 4 today.\n\
        \t1. bob 900\n\t2. ann 500\n\t3. di 400 (you)"
    );
    assert_eq!(
        result(world.player("cy"), 2),
        "That is 500 over your best of 100.\nYou hold place 2 of 4 today.\n\
        \t1. bob 900\n\t2. cy 600 (you)\n\t3. ann 500"
    );
}
