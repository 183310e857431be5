//! Keys as terminals really send them, and the command bar.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use lastlawn::content::{Named, PlantId};

use crate::driver::{Game, PASSWORD, SIZES};
use crate::tour::at;

fn send(game: &mut Game, key: char, modifiers: KeyModifiers, kind: KeyEventKind) {
    game.send(Event::Key(KeyEvent::new_with_kind(KeyCode::Char(key), modifiers, kind)));
}

fn last_line(game: &mut Game) -> String {
    game.text().lines().last().unwrap().to_owned()
}

#[test]
fn a_release_does_nothing_and_a_repeat_repeats() {
    let mut game = at("plants", SIZES[0]);
    let plants: Vec<&str> = PlantId::collection().map(Named::name).collect();
    for (kind, plant) in [(KeyEventKind::Press, 1), (KeyEventKind::Release, 1), (KeyEventKind::Repeat, 2)] {
        send(&mut game, 'l', KeyModifiers::NONE, kind);
        game.expect(&format!("{}: level 1", plants[plant]));
    }
}

#[test]
fn caps_lock_and_other_layouts_press_the_key_in_that_place() {
    for keys in ["A1", "ф1", "Ф1", "ش۱"] {
        let mut game = Game::guest(SIZES[0]);
        game.keys(keys);
        game.expect("1 play");
    }
}

#[test]
fn alt_gr_types_its_character() {
    let mut game = at("register", SIZES[0]);
    game.keys("fern");
    send(&mut game, '@', KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press);
    game.expect("fern@");
}

#[test]
fn a_paste_lands_in_the_field_as_text_and_runs_nothing() {
    let mut game = Game::guest(SIZES[0]);
    game.send(Event::Paste("q\nq\n".into()));
    game.keys(":");
    game.send(Event::Paste("quit\r\nquit\x1b[2J\n".into()));
    assert!(last_line(&mut game).starts_with(":quit  quit [2J"));
    assert!(!game.ui.is_done());
}

#[test]
fn tab_completes_and_the_rest_of_the_usage_shows() {
    let mut game = at("lawn", SIZES[1]);
    game.commands(&["cheat remove-cooldown"]);
    game.keys(":plan\t");
    game.keys("\t-t bitt\t");
    assert_eq!(last_line(&mut game), ":plant plant -t Bittercress -l (<x>, <y>)");
    game.keys("-l 1,1\n");
    assert_eq!(game.view().plants().count(), 3);
}

#[test]
fn a_password_is_masked_and_kept_out_of_the_history_and_the_log() {
    let mut game = Game::new(SIZES[0]);
    game.commands(&["menu enter login"]);
    game.key(KeyCode::F(2));
    game.keys(&format!("login -u fern -p {PASSWORD}"));
    game.expect("login -u fern -p ***********");
    game.keys("\n");
    game.key(KeyCode::F(2));
    game.key(KeyCode::Up);
    assert_eq!(last_line(&mut game), ":menu enter login");
    game.keys("\x1b");
    game.key(KeyCode::F(3));
    game.expect("login -u fern -p ***********");
}

#[test]
fn a_long_reply_opens_the_log_which_scrolls() {
    let mut game = Game::guest(SIZES[0]);
    game.keys(":menu collection show-all-plants\n");
    assert!(game.shows("Buttercup") && !game.shows("Yarrow"));
    let turns = (0..10).position(|_| {
        game.key(KeyCode::PageDown);
        game.shows("Yarrow")
    });
    assert!(turns.is_some());
}

#[test]
fn a_slip_gets_a_hint_and_a_huge_line_is_refused() {
    let mut game = Game::guest(SIZES[0]);
    game.keys(":menu entr game\n");
    game.expect("menu enter");
    game.commands(&[&format!("menu enter game{}.", " ".repeat(5000))]);
    game.expect("Adventure");
    game.expect("long");
}
