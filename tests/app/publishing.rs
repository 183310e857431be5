//! A server's list of its players' levels.

use chrono::TimeDelta;
use include_dir::{Dir, include_dir};

use crate::driver::{Game, World};
use crate::editor::{EASY, WIN};

const NOT_BEATEN: &str = "beat the level as it now is, without cheats, before you publish it.";

fn with_one_published(world: &World) -> Game {
    world
        .player("ivy")
        .after(EASY)
        .after("set -k name -v Verge; save level")
        .after(WIN)
        .after("publish level")
}

fn counts(game: &mut Game) -> String {
    game.run("show published levels")[0].split_once("): ").unwrap().1.into()
}

#[test]
fn only_the_very_version_that_was_beaten_without_cheats_can_be_published() {
    let world = World::hosted();
    let mut game = world.player("ivy").after(EASY);
    for script in
        ["try level -wait", "play level; give up", "play level; cheat add -n 5 suns; advance time -t 10"]
    {
        game.run(script);
        game.refuses("publish level", NOT_BEATEN);
    }
    game.run(&format!("{WIN}; set -k sun -v 0"));
    game.refuses("publish level", NOT_BEATEN);
    game.run("undo; save level");
    game.close();
    let mut game = world.player("ivy").after("menu enter editor; edit level -n 1");
    game.says("publish level", &["New level is published as number 1."]);
    game.refuses("publish level", "this very level is published already, as number 1.");
}

#[test]
fn publishing_needs_a_server_and_an_account() {
    let (local, hosted) = (World::new(), World::hosted());
    let no_server = "this game is not hosted; \"lastlawn serve\" starts a server.";
    local.player("ivy").after(EASY).after(WIN).refuses("publish level", no_server);
    hosted.guest().after(EASY).after(WIN).refuses("publish level", "a guest has no account: register first.");
}

#[test]
fn others_games_are_counted_and_pay_nothing() {
    let world = World::hosted();
    let mut ivy = with_one_published(&world).after("menu exit; play published -n 1; advance time -t 10");
    ivy.says("show published levels", &["1. Verge, by ivy (2030-05-01): plays 0, wins 0"]);
    let mut rex = world.player("rex").after("menu enter editor");
    let before = format!("{:?}", rex.player());
    for (script, expected) in [
        ("play published -n 1; give up", "plays 1, wins 0"),
        ("retry level; advance time -t 10", "plays 2, wins 1"),
        ("play published -n 1; restart level; advance time -t 10", "plays 4, wins 2"),
    ] {
        rex.run(script);
        assert_eq!(counts(&mut rex), expected, "{script}");
    }
    assert_eq!(format!("{:?}", rex.player()), before);
    rex.run("play published -n 1; release the nuke; advance time -t 10");
    assert_eq!(counts(&mut rex), "plays 5, wins 2");
    rex.refuses("withdraw level -n 1", "only its author can withdraw a level.");
    rex.run("play published -n 1");
    ivy.says("withdraw level -n 1", &["Verge is withdrawn."]);
    rex.says_among("advance time -t 10; show published levels", "No level has been published here.");
    rex.refuses("play published -n 1", "no level 1 is published.");
}

#[test]
fn a_new_version_takes_the_place_of_the_old_and_an_author_has_five() {
    let world = World::hosted();
    let mut game = with_one_published(&world).after("set -k sun -v 0").after(WIN);
    game.says("publish level", &["Verge is published as number 2, in place of number 1."]);
    for name in ["B", "C", "D", "E"] {
        world.wait(TimeDelta::minutes(1));
        game.run(&format!("set -k name -v {name}; {WIN}; publish level"));
    }
    game.run(&format!("set -k name -v F; {WIN}"));
    game.refuses("publish level", "you have 5 levels published, which is the limit; withdraw one first.");
}

/// The folder never changes: a new format adds one beside it.
#[test]
fn the_editors_files_of_format_2_open() {
    static SAMPLE: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/saves/editor-format-2");
    let world = World::hosted();
    SAMPLE.extract(world.path("")).unwrap();
    let mut game = world.player("ivy").after("menu enter editor");
    game.says("show my levels", &["1. Verge: beaten", "2. Pond: unsaved draft"]);
    game.says("show published levels", &["3. Verge, by ivy (2030-05-01): plays 12, wins 5"]);
    game.says_among("withdraw level -n 3; edit level -n 1; publish level", "Verge is published as number 8.");
}
