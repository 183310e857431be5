//! The guest who is saved: on this machine, or under a visitor's key.

use chrono::TimeDelta;
use lastlawn::app::{ArcadeGame, Gate, Options, Quotas};
use lastlawn::player::ArcadeRecord;
use lastlawn::store::Identity;

use crate::driver::{Game, PASSWORD, World};

const SAVED: &str = "Playing as a guest. Your progress is saved.";

fn files_in(world: &World, folder: &str) -> usize {
    std::fs::read_dir(world.path(folder)).map_or(0, Iterator::count)
}

/// A world whose guest has 700 coins, and has left a level with one plant in it.
fn with_a_guest() -> World {
    let world = World::new();
    let mut game = world.start().after("continue; menu cheat add 700 coin");
    game.enter("allotments", "Daisy");
    game.plant("Daisy", &[(1, 1)]);
    game.close();
    world
}

fn has_that_progress(game: &mut Game) {
    game.run("resume level");
    assert_eq!((game.wallet().0, game.app.play().unwrap().view().plants().count()), (700, 1));
}

fn register(game: &mut Game) {
    game.run(&format!("register -u fern -p {PASSWORD} {PASSWORD} -n Fern -e a@example.com -g female"));
    game.run(&format!("pick question -q 1 -a rex -c rex; login -u fern -p {PASSWORD}"));
}

#[test]
fn a_guest_goes_on_after_a_restart_and_after_logging_out() {
    let world = with_a_guest();
    let mut game = world.start();
    assert_eq!(game.menu(), "register");
    game.says(
        "continue",
        &["Welcome, Guest!", "The Allotments 1 is suspended; \"resume level\" goes on with it."],
    );
    game.run("menu logout; continue");
    has_that_progress(&mut game);
}

#[test]
fn the_typed_guest_starts_fresh_and_leaves_the_saved_one_alone() {
    let world = with_a_guest();
    for way_in in ["guest", "continue; menu enter register; guest"] {
        let mut game = world.start().after(way_in);
        assert_eq!(game.wallet(), (0, 0));
        game.after("menu cheat add 5 coin").close();
        game = world.start().after("continue");
        has_that_progress(&mut game);
        game.close();
    }
}

#[test]
fn registering_moves_the_progress_and_the_level_into_the_account() {
    let world = with_a_guest();
    let mut game = world.start().after("continue; menu enter register");
    register(&mut game);
    has_that_progress(&mut game);
    assert_eq!((files_in(&world, "guests"), files_in(&world, "levels")), (0, 1));
    world.start().says("continue", &[SAVED]);
}

#[test]
fn a_guest_takes_no_name_and_no_row_and_someone_else_can_register_beside_them() {
    let world = with_a_guest();
    world.add_player("guest", |_| ());
    world.add_player("local", |_| ());
    let mut other = world.start();
    register(&mut other);
    assert_eq!(other.wallet(), (0, 0));
    let mut game = world.start().after("continue; menu leaderboard");
    assert_eq!(game.column(1), ["fern", "guest", "local"]);
    has_that_progress(&mut game);
}

#[test]
fn a_second_game_can_neither_play_nor_delete_the_guest_in_play() {
    let world = with_a_guest();
    let (first, mut second) = (world.start().after("continue"), world.start());
    second.offers_take_over("continue", "your saved guest");
    second.refuses("delete guest", "your saved guest is already being played somewhere else.");
    first.close();
    second.run("delete guest");
    second.refuses("delete guest", "there is no saved guest.");
    assert_eq!(["guests", "levels"].map(|folder| files_in(&world, folder)), [0; 2]);
    assert_eq!(world.names_in("locks"), ["_door.lock"]);
}

#[test]
fn a_damaged_guest_comes_back_from_the_backup_and_is_never_written_over() {
    let world = with_a_guest();
    world.write("guests/local.yaml", "format: 2\ndata: [");
    let mut game = world.start().after("continue");
    assert_eq!(game.heard("Your save was damaged").len(), 1);
    has_that_progress(&mut game);
    game.close();
    ["guests/local.yaml", "guests/local.yaml.bak"].iter().for_each(|file| world.write(file, "format: 9\n"));
    let reason = "local.yaml is from a later version of the game (format 9), and was left as it is.";
    world.start().refuses("continue", reason);
    assert_eq!(world.read("guests/local.yaml"), "format: 9\n");
}

#[test]
fn arcade_results_from_before_and_after_are_the_guests() {
    let (world, mut record) = (World::new(), ArcadeRecord::default());
    record.best_kick = 4;
    world.saves().save_arcade(&record).unwrap();
    world.start().after("continue").close();
    std::fs::remove_file(world.path("arcade.yaml")).unwrap();
    // As `lastlawn kick` starts.
    let mut game = world.start();
    game.app.bring_in_saved_guest();
    game.app.start_in_arcade(ArcadeGame::Kick);
    assert_eq!((game.app.is_saved(), game.app.arcade_record().best_kick), (true, 4));
}

fn server(registrations: u32, guests: u32) -> Gate {
    Gate::new(Quotas { wrong_per_account: 9, wrong_per_address: 9, registrations, guests, guest_days: 90 })
}

fn visit(world: &World, gate: &Gate, key: &str) -> Game {
    Game::new(Options { identity: Identity::Key(key.into()), gate: Some(gate.clone()), ..world.options() })
}

#[test]
fn one_address_gets_only_so_many_saved_guests_in_an_hour() {
    let (world, gate) = (World::hosted(), server(1, 100));
    visit(&world, &gate, "ivy").says("continue", &[SAVED]);
    let notice =
        "Nothing is kept unless you register: too many new guests from your address; try again in 60 min.";
    visit(&world, &gate, "oak").says("continue", &[notice, "Playing as a guest."]);
    visit(&world, &gate, "ivy").says("continue", &["Welcome, Guest!"]);
    assert_eq!(files_in(&world, "guests"), 2);
}

#[test]
fn a_full_server_makes_room_only_by_guests_who_have_stayed_away() {
    let (world, gate) = (World::hosted(), server(100, 2));
    // A guest's age is that of their file, which goes by the real clock.
    world.set_clock(&chrono::Utc::now().to_rfc3339());
    world.start().after("continue").close();
    let _playing = visit(&world, &gate, "ivy").after("continue");
    visit(&world, &gate, "oak").after("continue").close();
    world.wait(TimeDelta::days(89));
    let notice = "Nothing is kept unless you register: this server has no room for more saved guests.";
    visit(&world, &gate, "yew").says_among("continue", notice);
    world.wait(TimeDelta::days(2));
    visit(&world, &gate, "yew").says("continue", &[SAVED]);
    let identities = ["ivy", "oak", "yew"].map(|key| Identity::Key(key.into()));
    assert_eq!(identities.map(|it| world.saves().has_guest(&it)), [true, false, true]);
    assert!(world.saves().has_guest(&Identity::Local));
}
