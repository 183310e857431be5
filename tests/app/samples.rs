//! `tests/saves` has a save folder as each format wrote it. They never change: a new format adds a folder.
//! `tests/migration` checks the accounts value by value; this is the rest of each folder.

use include_dir::{Dir, include_dir};
use lastlawn::content::{Pos, Side};

use crate::driver::World;

static SAMPLES: [Dir; 2] = [
    include_dir!("$CARGO_MANIFEST_DIR/tests/saves/format-1"),
    include_dir!("$CARGO_MANIFEST_DIR/tests/saves/format-2"),
];

/// A copy of a format's folder, on the day that it was written.
fn sample_of(format: usize) -> World {
    let world = World::new();
    SAMPLES[format - 1].extract(world.path("")).unwrap();
    world
}

pub fn sample() -> World {
    sample_of(1)
}

fn samples() -> impl Iterator<Item = World> {
    (1..=SAMPLES.len()).map(sample_of)
}

#[test]
fn the_remembered_player_comes_in_to_their_level_and_their_letter() {
    for (world, level) in samples().zip(["Cold Store 4", "The Allotments 5"]) {
        let mut game = world.start();
        let offer = format!("{level} is suspended; \"resume level\" goes on with it.");
        assert_eq!(game.log, ["Welcome, Crazy دیو!", &offer, "Message from eve: Read this one later."]);
        for fact in ["Levels passed: 5", "Best Goal Kick: 4", "Avatar: Box"] {
            game.says_among("menu profile show-info", fact);
        }
        assert_eq!((game.wallet(), game.player().arcade.best_climb()), ((13550, 145), 1234));
        game.run(
            "menu logout; menu enter login; forget password -u dave -e dave@example.com; answer -a taco",
        );
        game.run("menu exit; login -u dave -p Crazy#123");
    }
}

#[test]
fn each_suspended_level_is_as_it_was_left_and_can_be_won() {
    for (world, expected) in samples().zip([(350, 8, 21, "Gorse"), (190, 5, 9, "Violet")]) {
        let mut game = world.start().after("resume level");
        let view = game.app.play().unwrap().view();
        let plant = view.plant_at(Pos::new(3, 2)).unwrap().kind.to_string();
        assert_eq!((view.sun(Side::Plants), view.wave, view.plants().count(), &*plant), expected);
        game.win();
    }
}

#[test]
fn the_leaderboard_opens_from_its_journal() {
    for world in samples() {
        std::fs::remove_dir_all(world.path("players")).unwrap();
        let mut game = world.guest().after("menu leaderboard");
        assert_eq!(
            [game.column(1), game.column(2), game.column(7)],
            [["dave", "eve"], ["cold-store-1", "-"], ["1234", "0"]]
        );
    }
}

#[test]
fn the_days_scores_pay_their_prize() {
    for world in samples() {
        world.set_clock("2030-05-02T12:00:00Z");
        assert_eq!(world.start().heard("You took place "), ["1 in the scored game of 2030-05-01: 10 gems."]);
    }
}

#[test]
fn the_open_arcade_table_and_a_players_own_theme_load() {
    for world in samples() {
        let mut game = world.start().after("menu logout; guest; menu enter arcade");
        game.says_among("show scores", "  1       777  2030-05-01  12:00    1:05");
        game.says("menu settings set -s theme -v plum", &["theme: plum"]);
    }
}

#[test]
fn the_saved_guest_comes_in_to_their_coins_their_kept_choice_and_their_level() {
    let world = sample_of(2);
    let mut game = world.start().after("menu logout; continue");
    assert_eq!((game.wallet().0, game.player().trays.find("Walls").unwrap().plants.len()), (700, 2));
    game.run("resume level");
    assert_eq!(game.app.play().unwrap().view().plants().count(), 1);
}

#[test]
fn a_game_that_was_killed_after_a_rename_comes_back_with_the_orders_of_its_addendum() {
    static KILLED: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/saves/killed-format-2");
    let world = World::new();
    KILLED.extract(world.path("")).unwrap();
    let mut game = world.start();
    game.says_among("menu profile show-info", "Username: annie");
    game.run("resume level");
    let view = game.app.play().unwrap().view();
    assert_eq!((view.now.0, view.plants().count()), (4200, 2));
}
