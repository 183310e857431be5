//! The travel log's pages, its days, and what earns nothing.

use chrono::TimeDelta;

use crate::driver::{Game, World};
use crate::quests::offered;

const EXPLOSIVES: &str = "Use 3 explosive plants in one level";

fn page(game: &mut Game, name: &str) -> Vec<String> {
    let mut lines = game.run(&format!("menu travel-log; travel log page {name}; menu exit"));
    lines.retain(|line| line.starts_with('['));
    lines
}

fn mine_a_level(game: &mut Game) {
    game.enter("egypt", "Potato Mine");
    game.plant("Potato Mine", &[(1, 1), (1, 2), (1, 3), (1, 4)]);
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
        ("story", &[("critical", 16)][..]),
        ("main", &[("high", 10), ("medium", 1)]),
        ("epic", &[("critical", 1), ("high", 1), ("medium", 5)]),
        ("daily", &[("high", 7), ("medium", 5), ("low", 1)]),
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
    let quest = |state| {
        format!(
            "[critical] Win Ancient Egypt 1: First Steps in the Sand ({state}); reward: Repeater, Snow Pea, Grave Buster"
        )
    };
    assert_eq!(page(&mut game, "story")[0], quest("0/1"));
    game.enter("egypt", "Peashooter");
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
    let plants = "Cabbage-pult only, Cherry Bomb only, Peashooter only, Potato Mine only";
    assert_eq!(named("[high] Kill 10 zombies with "), plants);
    assert_eq!(named("[medium] Make all of a level's kills with "), "explosives, lobbers, shooters");
    assert_eq!(named("[medium] Collect "), "3000 sun today, 4000 sun today, 5000 sun today");
    game.run("menu cheat add 2000 coin; menu collection purchase-plant -p Cactus");
    assert!(
        page(&mut game, "daily")
            .contains(&"[high] Kill 10 zombies with Cactus only (0/10); reward: 20 gems".into())
    );
}

#[test]
fn a_new_plant_becomes_ten_packets_once_all_are_owned() {
    let (world, quest) = (World::new(), "Kill 10 zombies with Cherry Bomb only");
    let mut game = offered(&world, quest).after("menu cheat unlock-all");
    game.enter("egypt", "Cherry Bomb");
    game.spawn(10, 5.0, 3);
    game.run("plant plant -t Cherry Bomb -l 5,3; advance time -t 20 ticks");
    let plant =
        game.heard(&format!("Quest done: {quest}. You get 10 "))[0].strip_suffix(" packets.").unwrap();
    assert_eq!(game.packets(plant), 10);
}

#[test]
fn a_daily_quest_pays_once_a_day_whatever_the_clock_does() {
    let world = World::new();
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
        let mut game = world.player("dave");
        mine_a_level(&mut game);
        assert_eq!(
            (game.wallet().0, game.player().progress.daily_quests_done),
            (coins, coins / 100),
            "{time}"
        );
    }
}

#[test]
fn midnight_starts_the_daily_quests_afresh_and_leaves_the_others() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("egypt", "Potato Mine");
    game.plant("Potato Mine", &[(1, 1)]);
    game.spawn(7, 9.0, 3);
    game.run("release the nuke; give up");
    for (time, progress) in [("2030-05-01T23:59:59Z", 1), ("2030-05-02T00:00:00Z", 0)] {
        world.set_clock(time);
        assert!(
            page(&mut game, "daily")
                .contains(&format!("[low] {EXPLOSIVES} ({progress}/3); reward: 100 coins"))
        );
        assert_eq!(
            page(&mut game, "main")[0],
            "[high] Kill 50 zombies in Ancient Egypt (7/50); reward: 10 packets"
        );
    }
}

#[test]
fn the_sandbox_and_an_empty_lawn_move_no_quest() {
    let world = World::new();
    let mut game = world.guest().after("menu enter game");
    let pages = |game: &mut Game| ["main", "epic", "daily"].map(|name| page(game, name));
    let before = pages(&mut game);
    game.run("menu enter sandbox -c egypt");
    game.plant("Potato Mine", &[(1, 1), (1, 2), (1, 5)]);
    run_riot(&mut game);
    game.run("menu exit; menu settings change-difficulty -l 5");
    game.enter("egypt", "Peashooter");
    run_riot(&mut game);
    game.win();
    assert_eq!(pages(&mut game), before);
    assert_eq!(game.heard("Quest done"), [""; 0]);
}
