//! The editor by commands: files, an account's levels, drafts, and playing what is being made.

use lastlawn::app::Options;
use lastlawn::store::Identity;

use crate::driver::{Game, PASSWORD, World};

/// Starts a level that is won by waiting a second.
pub const EASY: &str = "menu enter editor; new level; set -k seeds.given -v nettle; set -k win.survive -v 1";
pub const WIN: &str = "play level; advance time -t 10";
const UNSAVED: &str = "the level has unsaved changes: \"save level\" or \"discard changes\" first.";
const DRAFT: &str = "It has the unsaved changes of a draft that was kept; \"discard changes\" drops them.";

fn editing(world: &World, file: &str) -> Game {
    let mut game = world.start();
    game.app.edit_file(&world.path(file)).unwrap();
    game.hear();
    game
}

#[test]
fn a_missing_file_is_made_by_the_first_save() {
    let world = World::new();
    let mut game = editing(&world, "pond.yaml").after(
        "paint -t water -l (4, 1) -to (5, 1); set -k rows -v 1; put plant -t Box -l 2,1 -guarded; \
         set -k waves.roster -v toaster; add to wave -n 2 -t iron -s 4; add to wave -n 2 -t iron -s 4",
    );
    assert!(!world.path("pond.yaml").exists());
    game.says("save level", &["Saved pond.yaml."]);
    assert_eq!(
        world.read("pond.yaml"),
        "format: 2\nname: pond\nplace: allotments\nrows: 1\nground:\n  - \"...~~..==\"\nwaves:\n  roster: [toaster]\n  \
         set:\n    2: [{send: iron, after: 4, times: 2}]\nboard:\n  guarded: [[box, [2, 1]]]\n"
    );
}

#[test]
fn comments_and_changes_made_elsewhere_are_dropped_only_on_request() {
    let (world, text) = (World::new(), "# Mine.\nwin: {survive: 9}\nreward: {gems: 3}\n");
    world.write("a.yaml", text);
    let mut game = editing(&world, "a.yaml");
    game.says("save level", &["There are no changes to save."]);
    game.run("set -k sun -v 75");
    game.refuses(
        "save level",
        "saving would drop the file's comments; \"save level -force\" saves it anyway.",
    );
    assert_eq!(world.read("a.yaml"), text);
    game.run("save level -force; set -k sun -v 50");
    assert_eq!(world.read("a.yaml"), "format: 2\nsun: 75\nwin: {survive: 9}\nreward: {gems: 3}\n");
    world.write("a.yaml", "win: {survive: 10}");
    game.refuses(
        "save level",
        "the level has been changed elsewhere since it was opened; \"save level -force\" writes over that.",
    );
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_link_and_the_files_permissions_and_respects_read_only() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let world = World::new();
    world.write("real.yaml", "win: {survive: 9}");
    let set_mode =
        |mode| fs::set_permissions(world.path("real.yaml"), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o664);
    std::os::unix::fs::symlink("real.yaml", world.path("link.yaml")).unwrap();
    let mut game = editing(&world, "link.yaml").after("set -k sun -v 75; save level; set -k sun -v 0");
    assert!(world.path("link.yaml").is_symlink() && world.read("real.yaml").contains("sun: 75"));
    assert_eq!(fs::metadata(world.path("real.yaml")).unwrap().permissions().mode() & 0o777, 0o664);
    set_mode(0o444);
    game.refuses("save level", "could not save real.yaml: permission denied.");
}

#[test]
fn a_file_with_mistakes_opens_to_be_mended_and_one_that_cannot_be_read_is_left_alone() {
    let world = World::new();
    world.write("a.yaml", "waves: {count: 3}");
    let (mut game, flaw) = (editing(&world, "a.yaml"), "waves.roster: must list from 1 to 100 entries.");
    assert_eq!(game.heard("Mistake: "), [flaw]);
    for line in ["play level", "try level", "share level"] {
        game.refuses(line, &format!("the level has a mistake. {flaw}"));
    }
    game.says_among("set -k waves.roster -v sock; check level", "OK: Custom level is a valid level.");
    game.says("undo", &["Undid the change to waves.roster.", &format!("Mistake: {flaw}")]);
    world.write("c.yaml", "#\n".repeat(200_000));
    for (file, error) in [("c.yaml", "the file is over 256 KiB."), ("", "it is not a plain file.")] {
        assert!(world.start().app.edit_file(&world.path(file)).unwrap_err().to_string().ends_with(error));
    }
    world.write("b.yaml", "sun: 1\nrows: 99");
    let error = world.start().app.edit_file(&world.path("b.yaml")).unwrap_err();
    assert_eq!(error.to_string(), "the level cannot be opened: line 2: rows: must be from 1 to 6, not 99.");
}

#[test]
fn unsaved_work_bars_the_way_out_and_outlasts_the_program() {
    let world = World::new();
    let mut game = editing(&world, "a.yaml").after("set -k sun -v 75; set -k sun -v 80");
    for line in ["menu exit", "menu enter main", "menu enter editor"] {
        game.refuses(line, UNSAVED);
    }
    game.close();
    let mut game = editing(&world, "a.yaml");
    assert!(game.log.contains(&DRAFT.into()) && !editing(&world, "b.yaml").log.contains(&DRAFT.into()));
    game.says("show level -k sun", &["sun: 80"]);
    game.run("discard changes; menu exit");
    editing(&world, "a.yaml").says("show level -k sun", &["sun: 150"]);
}

#[test]
fn a_game_that_is_killed_loses_no_more_than_the_last_seconds() {
    let world = World::new();
    let mut game = editing(&world, "a.yaml").after("set -k sun -v 1; set -k sun -v 2");
    world.wait(chrono::TimeDelta::seconds(10));
    game.run("set -k sun -v 3");
    drop(game);
    editing(&world, "a.yaml").says("show level -k sun", &["sun: 3"]);
}

#[test]
fn a_damaged_draft_is_set_aside_and_its_level_opens() {
    let world = World::new();
    world.guest().after(EASY).after("save level; set -k sun -v 1").close();
    world.write("drafts/guest/1.yaml", "format: 2\ndata:");
    let mut game = world.guest().after("menu enter editor");
    game.says_among("edit level -n 1", "This level's draft cannot be read. It is kept as 1.damaged-1.");
    game.says("show level -k win", &["win: {survive: 1}"]);
}

#[test]
fn an_accounts_levels_go_by_number_whatever_they_are_called() {
    let world = World::new();
    let game = world.player("ivy").after(EASY).after("set -k name -v ../../players/ivy; save level");
    game.after(WIN).after("menu exit; new level -f allotments-1; set -k name -v Copy").close();
    let mut game = world.player("ivy").after("menu enter editor");
    game.says("show my levels", &["1. ../../players/ivy: beaten", "2. Copy: unsaved draft"]);
    game.refuses("new level -f allotments-5", "The Allotments 5 is locked: win the level before it first.");
    world.player("rex").after("menu enter editor").refuses("edit level -n 1", "you have no level 1.");
    game.says_among(
        "delete level -n 1; delete level -n 2; show my levels",
        "You have no levels; \"new level\" starts one.",
    );
    for _ in 0..30 {
        game.run("new level; save level; menu exit");
    }
    game.refuses("new level", "you have 30 levels, which is the limit; delete one first.");
}

#[test]
fn a_local_guests_levels_go_to_their_account_and_a_visiting_guest_gets_a_code() {
    let world = World::new();
    let mut game = world.guest().after(EASY).after("save level; menu enter main; menu enter register");
    game.run(&format!("register -u ivy -p {PASSWORD} {PASSWORD} -n Ivy -e i@example.com -g female; pick question -q 1 -a a -c a"));
    game.run(&format!("login -u ivy -p {PASSWORD}"));
    game.says_among("menu enter editor; show my levels", "1. New level: not yet beaten");

    let mut visitor =
        Game::new(Options { identity: Identity::Anonymous, ..world.options() }).after("guest").after(EASY);
    visitor.refuses(
        "save level",
        "a server keeps no levels for a guest. Take the level's code, register, and paste it back.",
    );
    visitor.run("set -k waves.roster -v []; quit");
    let code = visitor.heard("New level could not be kept. Its code is ")[0];
    game.refuses(
        &format!("play code {code}"),
        "the code's level has a mistake: line 7: waves.roster: must list from 1 to 100 entries.",
    );
    game.says_among(&format!("edit code {code}; show level -k win"), "win: {survive: 1}");
}

#[test]
fn a_game_comes_back_to_the_board_however_it_ends_and_pays_nothing() {
    let world = World::new();
    let mut game = world.guest().after(EASY).after("set -k reward -v {coins: 999, gems: 9, plants: [yew]}");
    let before = format!("{:?}", game.player());
    for script in ["play level; give up", "play level; menu exit", WIN] {
        game.run(script);
        assert_eq!(game.menu(), "drawing-board", "{script}");
    }
    assert!(game.app.finished().unwrap().is_won);
    assert_eq!(format!("{:?}", game.player()), before);
    game.says("undo", &["Undid the change to reward."]);
}

#[test]
fn leaving_a_trial_game_for_the_main_menu_keeps_a_draft() {
    let world = World::new();
    let mut game = world.guest().after(EASY).after("play level; menu enter main; menu enter editor");
    game.says_among("edit level -n 1", DRAFT);
}

#[test]
fn the_post_brings_plants_that_the_player_has_not_won() {
    let world = World::new();
    let mut game = world
        .guest()
        .after(EASY)
        .after("set -k seeds.belt -v {pool: [box, yew, yew, yew], every: 1}; set -k win.survive -v 99");
    game.run("play level; advance time -t 60");
    assert!(game.app.play().unwrap().view().cards.iter().any(|card| card.plant.key() == "yew"));
}

#[test]
fn the_built_in_players_report_their_wins_and_a_change_calls_them_off() {
    let world = World::hosted();
    let mut game = world.player("ivy").after(EASY);
    game.says_among(
        "try level -wait",
        "Wins: novice 5 of 5, average 5 of 5, expert 5 of 5. Gentle: even the novice mostly wins.",
    );
    game.run("set -k win -v {kills: 99}; set -k lose.time -v 1; try level");
    while game.heard("Wins: ").len() < 2 {
        std::thread::sleep(game.app.next_poll().unwrap());
        game.hear();
    }
    assert_eq!(
        game.heard("Wins: ")[1],
        "novice 0 of 5, average 0 of 5, expert 0 of 5. None of them won. It may still be possible."
    );
    game.says_among("unset -k lose.time; try level; stop trying", "The built-in players have stopped.");
    game.run("try level; set -k sun -v 0");
    game.refuses("stop trying", "the built-in players are not trying the level.");
}
