//! Pots that grow by the clock.

use chrono::TimeDelta;

use crate::driver::{Game, World};

/// Sows the first pot until this comes up in it.
fn sow(world: &World, game: &mut Game, crop: &str) {
    while game.run("plant pot at (1, 1)") != [format!("A {crop} is growing at (1, 1).")] {
        world.wait(TimeDelta::hours(8));
        game.run("collect (1, 1)");
    }
}

fn growing(world: &World, crop: &str) -> Game {
    let mut game = world.player("dale").after("menu greenhouse");
    sow(world, &mut game, crop);
    game
}

fn first_pot(game: &mut Game) -> String {
    game.run("menu greenhouse; show greenhouse")[1].replace("(1, 1): ", "")
}

#[test]
fn only_the_first_row_is_open_and_each_wrong_move_has_its_own_error() {
    let world = World::new();
    let mut game = world.guest().after("menu greenhouse");
    let pot = |n| format!("({}, {}): {}", n % 5 + 1, n / 5 + 1, if n < 5 { "empty" } else { "locked" });
    assert_eq!(game.run("show greenhouse"), (0..20).map(pot).collect::<Vec<_>>());
    for command in ["plant pot at", "collect", "grow"] {
        game.refuses(&format!("{command} (1, 2)"), "the pot at (1, 2) is locked; the shop sells more.");
        for at in ["(6, 1)", "(1, 5)", "(0, 1)", "(1, -1)"] {
            let reason = format!("there is no pot at {at}: x is from 1 to 5 and y from 1 to 4.");
            game.refuses(&format!("{command} {at}"), &reason);
        }
    }
    game.refuses("collect (5, 1)", "the pot at (5, 1) is empty.");
    game.refuses("grow (5, 1)", "the pot at (5, 1) is empty.");
    game.run("plant pot at (5, 1)");
    game.refuses("plant pot at (5, 1)", "the pot at (5, 1) is already planted.");
    game.refuses("collect (5, 1)", "the pot at (5, 1) is not ready yet.");
}

#[test]
fn a_marigold_takes_two_hours_with_the_program_closed_and_pays_500_coins() {
    let world = World::new();
    let mut game = growing(&world, "marigold");
    assert_eq!(first_pot(&mut game), "marigold, growing, 2h 00m left");
    let (coins, _) = game.wallet();
    game.close();
    world.wait(TimeDelta::seconds(7199));
    let mut game = world.player("dale");
    assert_eq!(first_pot(&mut game), "marigold, growing, 0h 01m left");
    world.wait(TimeDelta::seconds(1));
    assert_eq!(first_pot(&mut game), "marigold, ready");
    game.says("collect (1, 1)", &["Harvested 500 coins."]);
    assert_eq!((game.wallet().0, first_pot(&mut game).as_str()), (coins + 500, "empty"));
}

#[test]
fn a_plant_takes_eight_hours_and_stores_one_boost() {
    let world = World::new();
    let mut game = world.guest().after("menu greenhouse");
    for harvest in [
        "Harvested a stored boost for Box.",
        "That plant already has a stored boost, so the pot is only emptied.",
    ] {
        sow(&world, &mut game, "Box");
        assert_eq!(first_pot(&mut game), "Box, growing, 8h 00m left");
        world.wait(TimeDelta::hours(8));
        game.says("collect (1, 1)", &[harvest]);
    }
    game.run("menu exit");
    game.enter("allotments", "Box");
    game.says_among("plant plant -t Box -l 1,1; show tile status -l 1,1", "\tarmor: 1320");
}

#[test]
fn half_are_marigolds_and_the_rest_are_owned_plants() {
    let world = World::new();
    let mut game = world.guest().after("menu greenhouse; menu cheat add 9999 gem");
    for _ in 0..400 {
        game.run("plant pot at (1, 1); grow (1, 1); collect (1, 1)");
    }
    let counts = ["marigold", "Daisy", "Bittercress", "Box", "Ribwort", "Dandelion", "Nettle"]
        .map(|crop| game.heard(&format!("A {crop} is growing")).len());
    assert!((170..=230).contains(&counts[0]) && !counts.contains(&0), "{counts:?}");
    assert_eq!(counts.iter().sum::<usize>(), 400);
}

#[test]
fn finishing_costs_a_gem_for_each_hour_left_rounded_up() {
    let world = World::new();
    let mut game = growing(&world, "Bittercress").after("menu cheat add 2 gem");
    game.refuses("grow (1, 1)", "not enough gems: that costs 8 and you have 2.");
    world.wait(TimeDelta::minutes(330));
    game.refuses("grow (1, 1)", "not enough gems: that costs 3 and you have 2.");
    world.wait(TimeDelta::minutes(30));
    game.says("grow (1, 1); menu gem-wallet", &["The pot at (1, 1) is ready, for 2 gems.", "Gems: 0"]);
    game.refuses("grow (1, 1)", "the pot at (1, 1) is ready: collect it.");
}

#[test]
fn a_clock_set_back_undoes_no_growth() {
    let world = World::new();
    let mut game = growing(&world, "marigold");
    world.wait(TimeDelta::minutes(90));
    game.hear();
    game.close();
    world.wait(TimeDelta::days(-400));
    let mut game = world.player("dale");
    assert_eq!(first_pot(&mut game), "marigold, growing, 0h 30m left");
    for step in [30, -600] {
        world.wait(TimeDelta::minutes(step));
        assert_eq!(first_pot(&mut game), "marigold, ready");
    }
}

#[test]
fn a_new_time_zone_changes_no_growth() {
    let world = World::new();
    let mut game = growing(&world, "marigold");
    world.set_clock("2031-01-01T12:00:00Z");
    game.run("collect (1, 1); plant pot at (1, 1)");
    let sown = first_pot(&mut game);
    for same_moment in ["2031-01-02T01:00:00+13:00", "2031-01-01T01:00:00-11:00"] {
        world.set_clock(same_moment);
        assert_eq!(first_pot(&mut game), sown);
    }
}
