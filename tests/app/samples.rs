//! `tests/saves/format-1` is a save folder as format 1 wrote it. It never changes: a new format adds a folder.

use include_dir::{Dir, include_dir};
use lastlawn::app::Pilot;
use serde_yaml::Value;

use crate::driver::World;

static FORMAT_1: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/saves/format-1");

/// A copy of the folder, on the day that it was written.
pub fn sample() -> World {
    let world = World::new();
    FORMAT_1.extract(world.path("")).unwrap();
    world
}

/// Whether all that a file held is in what was saved from it, which may hold more.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Mapping(old), _) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| is_kept(old, new)))
        }
        (Value::Sequence(old), Value::Sequence(new)) => {
            old.len() <= new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

#[test]
fn a_player_opens_whole_and_is_saved_again_with_nothing_lost() {
    let world = sample();
    let data = || serde_yaml::from_str::<Value>(&world.read("players/dave.yaml")).unwrap()["data"].clone();
    let (before, mut game) = (data(), world.start());
    assert_eq!(
        game.log,
        [
            "Welcome, Crazy دیو!",
            "Frostbite Caves 2 is suspended; \"resume level\" goes on with it.",
            "Message from eve: Read this one later.",
        ]
    );
    assert_ne!(data(), before, "the message has been saved");
    assert!(is_kept(&before, &data()));
    for fact in ["Levels passed: 5", "Best Doodle Jump: 1234", "Best Goal Kick: 4", "Avatar: Wall-nut"] {
        game.says_among("menu profile show-info", fact);
    }
    game.run("menu logout; menu enter login; forget password -u dave -e dave@example.com; answer -a taco");
    game.run("menu exit; login -u dave -p Crazy#123");
}

#[test]
fn its_suspended_level_is_played_to_a_win() {
    let world = sample();
    let mut game = world.start().after("resume level");
    assert!(game.app.play().unwrap().battle.plants().count() > 10);
    assert!(Pilot::new(&mut game.app).play());
}

#[test]
fn the_leaderboard_opens_from_its_journal() {
    let world = sample();
    std::fs::remove_dir_all(world.path("players")).unwrap();
    let mut game = world.guest().after("menu leaderboard");
    assert_eq!(
        [game.column(1), game.column(2), game.column(7)],
        [["dave", "eve"], ["frostbite-1", "-"], ["1234", "0"]]
    );
}

#[test]
fn the_days_scores_pay_their_prize() {
    let world = sample();
    world.set_clock("2030-05-02T12:00:00Z");
    assert_eq!(world.start().heard("You took place "), ["1 in the scored game of 2030-05-01: 10 gems."]);
}

#[test]
fn the_open_arcade_table_and_a_players_own_theme_load() {
    let world = sample();
    let mut game = world.start().after("menu logout; guest; menu enter arcade");
    game.says_among("show scores", "  1       777  2030-05-01  12:00    1:05");
    game.says("menu settings set -s theme -v plum", &["theme: plum"]);
}
