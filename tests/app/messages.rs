//! The lines that scripts depend on, and the lawn's reports.

use crate::driver::{Game, World};

fn sandbox(world: &World) -> Game {
    world.guest().after("menu enter game; menu enter sandbox")
}

#[test]
fn sun_is_told_as_it_is_made_falls_and_lands() {
    let world = World::new();
    let mut game = sandbox(&world);
    game.says("show sun amount", &["Sun: 150"]);
    game.run("plant plant -t Sunflower -l (2, 4)");
    assert_eq!(game.advance(240), ["plant Sunflower produced a sun at (2, 4)"]);
    game.says("cheat drop-sun -t special -l (6, 1)", &["New special sun is dropping at position (6, 1)"]);
    assert_eq!(game.advance(50), ["Sun reached the ground at position (6, 1)"]);
    game.says_among("collect sun; show sun amount", "Sun: 250");
}

#[test]
fn a_zombie_eats_a_plant_then_meets_the_mower_and_the_next_gets_in() {
    let world = World::new();
    let mut game = sandbox(&world);
    game.plant("Garlic", &[(9, 5)]);
    game.plant("Torchwood", &[(1, 2)]);
    game.spawn(1, 2.0, 2);
    assert_eq!(
        game.advance(200),
        [
            "Plant Torchwood at (1, 2) is destroyed.",
            "The lawn mower in the row 2 is triggered and killed these zombies:",
            "Zombie of type Basic is dead at (1, 2)",
        ]
    );
    game.spawn(1, 1.0, 2);
    assert_eq!(game.advance(200), ["The zombie ate your brain; LOSER!!!", "Current menu: game"]);
}

#[test]
fn waves_and_the_win_are_told() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("egypt", "Peashooter");
    game.win();
    let waves: Vec<String> = (1..=8).map(|wave| format!("{wave} started.")).collect();
    assert_eq!(game.heard("Wave "), waves);
    assert_eq!(game.heard("The final wave has come."), [""]);
    let lanes: Vec<String> = (1..=5).map(|lane| format!("{lane} which costed 100.")).collect();
    assert!(lanes.iter().any(|lane| game.heard("Zombie Basic spawned at wave 1 in lane ") == [lane]));
    assert_eq!(
        game.heard("Dear humanz, zis is not done yet; we will come back to eat your brainz, humanz."),
        [""]
    );
}

#[test]
fn drops_are_told_with_the_new_total_and_kept_after_a_loss() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("egypt", "Peashooter");
    game.spawn(400, 9.0, 3);
    game.run("release the nuke; give up");
    let first = |what: &str| game.heard(&format!("A zombie dropeed a {what}; you have "))[0];
    assert_eq!(["coin", "diamond", "pot"].map(first), ["50 coins now.", "1 diamonds now.", "6 pots now."]);
    let food = game.heard("The glowing zombie dropeed a plant food; you have ");
    assert_eq!(food[..3], ["1 plant foods now.", "2 plant foods now.", "3 plant foods now."]);
    let count = |what: &str| game.heard(&format!("A zombie dropeed a {what}")).len() as u32;
    assert_eq!(game.wallet(), (50 * count("coin"), count("diamond")));
}

#[test]
fn zombies_info_has_a_block_for_each_with_what_it_still_has() {
    let world = World::new();
    let mut game = sandbox(&world).after("cheat spawn-zombie -t Knight -l 7.25,5");
    let armor = "\tarmor:\n\t\tcrown: 1600\n\t\tshoulderArmor: 1600";
    let block = format!("Knight:\n\tposition: 7.25, 5\n\thealth: 190\n{armor}\n\teffects:");
    assert_eq!(game.run("zombies info").join("\n"), block);
    game.run("release the nuke; cheat spawn-zombie -t normal -l 3,1");
    game.plant("Ice-shroom", &[(1, 1)]);
    game.advance(28);
    let info = game.run("zombies info");
    assert_eq!(info[2..5], ["\thealth: 190", "\tarmor:", "\teffects:"]);
    assert!(info.iter().any(|line| line.starts_with("\t\tfrozen: 7.") && line.ends_with('s')), "{info:?}");
}

#[test]
fn the_map_the_packets_and_a_tile_are_reported() {
    let world = World::new();
    let mut game = world.guest();
    game.enter("egypt", "Wall-nut, Peashooter, Cherry Bomb");
    game.run("plant plant -t wallnut -l 3,2; cheat add-plant-food; advance time -t 15 ticks");
    game.says(
        "show plants status",
        &[
            "Wall-nut: cost 50, recharging, 18.5s left",
            "Peashooter: cost 100, can be planted",
            "Cherry Bomb: cost 150, not enough sun",
        ],
    );
    game.run("cheat spawn-zombie -t ConeHead -l 3,2");
    let map = game.run("show map");
    assert_eq!(map[..3], ["Wave: 0 of 9", "Sun: 100", "Plant food: 1"]);
    let cell = |x: usize, y: usize| map[3 + y].split('|').nth(x + 1).unwrap().trim();
    assert_eq!([cell(0, 4), cell(1, 1), cell(8, 1)], ["mower", ".", ". grave"]);
    let marks: Vec<&str> = cell(3, 2).split(' ').collect();
    assert!(map[9].contains(&format!("{} Wall-nut, {} ConeHead", marks[1], marks[2])), "{map:#?}");

    let tile = game.run("show tile status -l (3, 2)");
    assert_eq!(tile[..3], ["Tile (3, 2): plain ground", "Wall-nut:", "\thealth: 4000"]);
    assert!(tile.join("\n").contains("ConeHead:\n\tposition: 3, 2\n\thealth: 190\n\tarmor:\n\t\tcone: 370"));
    game.says("show tile status -l (8, 1)", &["Tile (8, 1): plain ground", "grave:", "\thealth: 700"]);
    game.refuses(
        "show tile status -l (10, 1)",
        "(10, 1) is off the lawn: x is from 1 to 9 and y from 1 to 5.",
    );
}

#[test]
fn the_sandbox_has_every_plant_and_no_waves_sky_sun_or_rewards() {
    let world = World::new();
    let mut game = sandbox(&world);
    let before = format!("{:?}", game.player());
    game.plant("imitater:Winter Melon", &[(1, 1)]);
    assert_eq!(game.advance(3000), [""; 0]);
    game.spawn(100, 9.0, 3);
    game.run("release the nuke; menu exit");
    assert_eq!(format!("{:?}", game.player()), before);
    game.run("menu enter sandbox -c beach");
    game.refuses("plant plant -t Peashooter -l 9,1", "(9, 1) is water: plant a Lily Pad first.");
}
