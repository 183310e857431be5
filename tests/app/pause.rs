//! Planning, speed, restarting, and the settings over a level.

use crate::driver::{Game, World};

fn on_the_lawn(mut game: Game) -> Game {
    game.enter("allotments", "Daisy, Bittercress, Box");
    game
}

fn plants(game: &Game) -> usize {
    game.app.play().unwrap().view().plants().count()
}

#[test]
fn a_plan_is_checked_against_sun_recharge_and_itself_and_is_followed_when_time_moves() {
    let mut game = on_the_lawn(World::new().guest());
    game.says("queue plant -t Box -l 3,1", &["Planned Box at (3, 1), which leaves 100 sun."]);
    game.refuses("queue plant -t Daisy -l 3,1", "(3, 1) is already occupied by Box.");
    game.refuses("queue plant -t Box -l 3,2", "Box is still recharging: 18s left.");
    game.run("queue plant -t Daisy -l 1,1");
    game.refuses(
        "queue plant -t Bittercress -l 2,1",
        "not enough sun: Bittercress costs 100 and you have 50.",
    );
    game.says("unqueue -l 3,1", &["Box at (3, 1) is no longer planned."]);
    game.refuses("unqueue -l 3,1", "nothing is planned at (3, 1).");
    game.run("queue plant -t Bittercress -l 2,1");
    game.says("show queue; show sun amount", &["Plan: Daisy at (1, 1), Bittercress at (2, 1).", "Sun: 150"]);
    assert_eq!(plants(&game), 0);
    assert_eq!(game.advance(1)[..2], ["Planted Daisy at (1, 1).", "Planted Bittercress at (2, 1)."]);
    game.says("show queue; show sun amount", &["Nothing is planned.", "Sun: 0"]);
}

#[test]
fn an_order_that_spoils_a_plan_says_so() {
    let mut game = on_the_lawn(World::new().guest()).after("queue plant -t Box -l 3,1");
    game.says_among("plant plant -t Daisy -l 3,1", "Box at (3, 1) is dropped from the plan.");
}

#[test]
fn the_plan_and_the_speed_outlast_a_restart_of_the_program() {
    let world = World::new();
    on_the_lawn(world.player("dale")).after("queue plant -t Box -l 3,1; set speed -p 200").close();
    let mut game = world.player("dale").after("resume level");
    game.says("show queue", &["Plan: Box at (3, 1)."]);
    game.run("restart level");
    game.start_with("Box");
    game.says("show queue", &["Nothing is planned."]);
    assert_eq!(game.app.play().unwrap().clock().unwrap().speed(), 200);
}

#[test]
fn ranked_games_and_versus_allow_no_planning() {
    let world = World::hosted();
    let mut game = world.guest().after("menu enter scored");
    game.start_with("Daisy");
    game.refuses("queue plant -t Daisy -l 1,1", "the scored game is ranked, so it allows no planning.");
    let mut game = world.player("dale").after("menu enter network; challenge bot -s plants");
    game.refuses(
        "queue plant -t Daisy -l 1,1",
        "a versus match runs by the clock, so it allows no planning.",
    );
    for line in ["restart level", "set speed -p 200"] {
        game.refuses(line, "a versus match runs by the clock, with no skipping and no cheats.");
    }
    game.refuses("menu enter settings", "the lawn menu does not lead to settings; it leads to main.");
}

#[test]
fn a_level_waits_behind_the_settings() {
    let world = World::new();
    let mut game = on_the_lawn(world.player("dale")).after("plant plant -t Box -l 3,1; menu enter settings");
    for line in ["menu enter shop", "menu greenhouse", "resume level", "menu enter chapter -c allotments"] {
        game.refuses(line, "a level is paused behind the settings: \"menu exit\" goes back to it.");
    }
    game.says("menu settings set -s auto-sun -v on; menu exit", &["auto-sun: on", "Current menu: lawn"]);
    assert_eq!(plants(&game), 1);
    game.after("menu enter settings").close();
    assert_eq!(plants(&world.player("dale").after("resume level")), 1);
}

#[test]
fn plain_mode_tells_of_reach_and_of_rows_in_danger() {
    let mut game = on_the_lawn(World::new().guest());
    game.plant("Bittercress", &[(1, 1)]);
    game.says_among("show tile status -l 1,1", "\treach: 6");
    for (x, row) in [(6.0, 1), (6.0, 2), (8.0, 3)] {
        game.spawn(1, x, row);
    }
    game.says_among("show map", "Rows in danger: 2");
    game.spawn(1, 2.4, 1);
    game.says_among("show map", "Rows in danger: 1, 2");
}
