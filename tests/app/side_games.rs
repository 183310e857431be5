//! The side games by commands alone, and the ids that the game prints.

use lastlawn::content::{LevelId, Named, PlaceId};

use crate::driver::{Game, World};

fn playing(world: &World, game: &str) -> Game {
    world.guest().after(&format!("menu travel-log; play minigame -n {game}"))
}

/// The level that a command picks, from the travel log.
fn picked(world: &World, command: &str) -> String {
    let game = world.guest().after(&format!("menu cheat unlock-all; menu travel-log; {command}"));
    game.app.last_level().unwrap().to_string()
}

/// What is first in brackets on each line that a script prints.
fn ids(world: &World, script: &str) -> Vec<String> {
    let lines = world.guest().after("menu travel-log").run(script);
    let id = |line: &String| Some(line.split_once(" (")?.1.split_once("):")?.0.to_owned());
    lines.iter().filter(|line| !line.starts_with('[')).filter_map(id).collect()
}

#[test]
fn every_id_that_is_printed_is_accepted_back() {
    let world = World::new();
    let places = ids(&world, "show places");
    let levels: Vec<String> = places.iter().map(|place| format!("show levels -c {place}")).collect();
    let mut count = 0;
    for (listing, command) in [
        ("travel log page minigames", "play minigame -n"),
        ("travel log page epic", "play challenge -l"),
        (&levels.join("; "), "menu enter chapter -c"),
    ] {
        for id in ids(&world, listing) {
            assert_eq!(picked(&world, &format!("{command} {id}")), id);
            count += 1;
        }
    }
    assert_eq!((places.len(), count), (PlaceId::all().count(), LevelId::all().count() - 2));
}

#[test]
fn an_id_also_works_as_a_menu_and_as_a_number() {
    let world = World::new();
    for (command, id) in [
        ("menu enter lido-3", "lido-3"),
        ("menu enter chapter -c lido -l lido-3", "lido-3"),
        ("play minigame -n marrow-run -l marrow-run-4", "marrow-run-4"),
    ] {
        assert_eq!(picked(&world, command), id);
    }
}

#[test]
fn opening_a_parcel_says_its_count_and_the_map_keeps_it() {
    let world = World::new();
    let mut game = playing(&world, "lost-property");
    game.run("open parcel -l (8, 3)");
    let count = game.heard("Parcels ticking beside it: ")[0].to_owned();
    game.says_among("show tile status -l (8, 3)", &format!("parcels ticking beside it: {count}"));
    assert!(game.run("show map").iter().any(|line| line.contains(&format!("[{count}]"))));
}

#[test]
fn a_tiles_status_says_what_a_roll_from_it_would_do() {
    let world = World::new();
    let mut game = playing(&world, "marrow-run");
    let mut percent = |row| {
        game.spawn(1, 8.0, row);
        let lines = game.run(&format!("show tile status -l (1, {row})"));
        let told = lines.iter().find_map(|line| line.split_once("from here: hits ")?.1.split_once(" at "));
        told.unwrap().1.split('%').next().unwrap().parse::<i32>().unwrap()
    };
    assert!(percent(1) > 100 && percent(3) < 100, "row 1 is green, and row 3 paved");
}

#[test]
fn the_map_tells_of_a_road_and_of_a_hint_that_can_be_followed() {
    let world = World::new();
    let mut game = playing(&world, "night-shift").after("cheat pave -l (6, 2)");
    game.says_among("show map", "Road: lane 2 takes zombies from column 6");
    let mut game = playing(&world, "crop-rotation").after("show map");
    assert_eq!(game.heard("Hint: "), [""; 0]);
    game.run("advance time -t 80 ticks; show map");
    let (first, second) = game.heard("Hint: swap ")[0].split_once(" and ").unwrap();
    let swap = format!("swap -l {first} {second}");
    assert!(!game.after(&swap).heard("A line of ").is_empty());
}
