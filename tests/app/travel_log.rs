//! The travel log's pages, its days, and what earns nothing.

use chrono::TimeDelta;
use lastlawn::content::{Named, PlantId, Pos};
use lastlawn::player::Gain;

use crate::driver::{Game, World};
use crate::quests::offered;

const ONE_SHOTS: &str = "Use 3 one-shot plants in one level";

fn page(game: &mut Game, name: &str) -> Vec<String> {
    let mut lines = game.run(&format!("menu travel-log; travel log page {name}; menu exit"));
    lines.retain(|line| line.starts_with('['));
    lines
}

/// A world whose player `dale` owns a one-shot plant.
fn with_burdock() -> World {
    let world = World::new();
    world.add_player("dale", |player| _ = player.gain(Gain::Plant(PlantId::parse("Burdock").unwrap())));
    world
}

fn use_one_shots(game: &mut Game) {
    game.enter("allotments", "Burdock");
    game.plant("Burdock", &[(1, 1), (1, 2), (1, 3), (1, 4)]);
    game.run("give up");
}

/// All that would earn the quests that count things.
fn run_riot(game: &mut Game) {
    game.advance(360);
    game.spawn(60, 0.6, 3);
    game.advance(10);
    game.spawn(10, 1.0, 3);
    game.run("release the nuke");
    game.run(&["cheat drop-sun -t special -l 5,5; collect sun -l 5,5"; 50].join("; "));
}

#[test]
fn each_page_lists_its_quests_by_priority() {
    let world = World::new();
    let mut game = world.guest();
    for (name, expected) in [
        ("story", &[("critical", 60)][..]),
        ("main", &[("high", 12), ("medium", 1)]),
        ("epic", &[("critical", 1), ("high", 1), ("medium", 5)]),
        ("daily", &[("high", 8), ("medium", 5), ("low", 1)]),
    ] {
        let lines = page(&mut game, name);
        let priorities: Vec<&str> = lines.iter().map(|line| line[1..].split(']').next().unwrap()).collect();
        let runs: Vec<_> = priorities.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
        assert_eq!(runs, expected, "{name}");
    }
    game.run("menu travel-log");
    game.refuses("travel log page dayly", "there is no page called \"dayly\". Did you mean daily?");
}

#[test]
fn a_story_quest_is_a_levels_first_win_and_pays_its_plants() {
    let world = World::new();
    let mut game = world.guest();
    let quest = |state| format!("[critical] Win The Allotments 1: Test Plot ({state}); reward: Balsam");
    assert_eq!(page(&mut game, "story")[0], quest("0/1"));
    game.enter("allotments", "Bittercress");
    game.win();
    assert!(page(&mut game, "story").contains(&quest("1/1, done")));
}

#[test]
fn a_quest_names_only_an_owned_plant_or_family_that_can_kill() {
    let world = World::new();
    let mut game = world.guest();
    for _ in 0..60 {
        world.wait(TimeDelta::days(1));
        page(&mut game, "daily");
    }
    let named = |start| {
        let mut names: Vec<&str> =
            game.heard(start).iter().map(|it| it.split(" (").next().unwrap()).collect();
        names.sort_unstable();
        names.dedup();
        names.join(", ")
    };
    let plants = "Bittercress only, Dandelion only, Nettle only";
    assert_eq!(named("[high] Destroy 10 machines with "), plants);
    assert_eq!(named("[medium] Make all of a level's kills with "), "Drifters, Spitters, Stingers");
    assert_eq!(named("[medium] Collect "), "3000 sun today, 4000 sun today, 5000 sun today");
}

#[test]
fn a_new_plant_becomes_ten_packets_once_all_are_owned() {
    let (world, quest) = (World::new(), "Destroy 10 machines with Dandelion only");
    let mut game = offered(&world, quest).after("menu cheat unlock-all");
    game.enter("allotments", "Dandelion");
    game.plant("Dandelion", &Pos::grid(4, 5).map(<(i32, i32)>::from).collect::<Vec<_>>());
    game.spawn(10, 8.0, 3);
    game.advance(250);
    let plant =
        game.heard(&format!("Quest done: {quest}. You get 10 "))[0].strip_suffix(" packets.").unwrap();
    assert_eq!(game.packets(plant), 10);
}

#[test]
fn a_daily_quest_pays_once_a_day_whatever_the_clock_does() {
    let world = with_burdock();
    for (time, coins) in [
        ("2030-05-01T00:00:00Z", 100),
        ("2030-05-01T23:59:59Z", 100),
        ("2030-05-02T00:00:00Z", 200),
        ("2030-05-01T19:00:00-05:00", 200),
        ("2029-01-01T00:00:00Z", 200),
        ("2030-05-02T12:00:00Z", 200),
        ("2030-05-03T00:00:00+12:00", 300),
    ] {
        world.set_clock(time);
        let mut game = world.player("dale");
        use_one_shots(&mut game);
        assert_eq!(game.wallet().0, coins, "{time}");
    }
}

#[test]
fn midnight_starts_the_daily_quests_afresh_and_leaves_the_others() {
    let world = with_burdock();
    let mut game = world.player("dale");
    game.enter("allotments", "Burdock");
    game.plant("Burdock", &[(1, 1)]);
    game.spawn(7, 9.0, 3);
    game.run("release the nuke; give up");
    for (time, progress) in [("2030-05-01T23:59:59Z", 1), ("2030-05-02T00:00:00Z", 0)] {
        world.set_clock(time);
        assert!(
            page(&mut game, "daily")
                .contains(&format!("[low] {ONE_SHOTS} ({progress}/3); reward: 100 coins"))
        );
        assert_eq!(
            page(&mut game, "main")[0],
            "[high] Destroy 50 machines on The Allotments (7/50); reward: 10 packets"
        );
    }
}

#[test]
fn the_sandbox_and_an_empty_lawn_move_no_quest() {
    let world = World::new();
    let mut game = world.guest().after("menu enter game");
    let pages = |game: &mut Game| ["main", "epic", "daily"].map(|name| page(game, name));
    let before = pages(&mut game);
    game.run("menu enter sandbox -c allotments");
    game.plant("Burdock", &[(1, 1), (1, 2), (1, 5)]);
    run_riot(&mut game);
    game.run("menu exit; menu settings change-difficulty -l 5");
    game.enter("allotments", "Bittercress");
    run_riot(&mut game);
    game.win();
    assert_eq!(pages(&mut game), before);
    assert_eq!(game.heard("Quest done"), [""; 0]);
}
