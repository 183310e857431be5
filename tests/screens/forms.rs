//! The title screen's forms.

use crossterm::event::KeyCode;

use crate::driver::{Game, PASSWORD, SIZES, options};

fn restarted(mut game: Game) -> Game {
    game.ui.close();
    Game::with(SIZES[0], Default::default(), game.saves.clone(), options(&game.saves))
}

fn register(game: &mut Game) {
    game.keys(&format!("rfern\n{PASSWORD}\n{PASSWORD}\nFern Gully\nfern@example.com\n\n"));
    game.expect("Security question");
    game.keys("\nrex\nrex\n");
    game.expect("Stay logged in");
}

#[test]
fn a_player_registers_stays_logged_in_and_is_offered_the_level_left() {
    let mut game = Game::new(SIZES[0]);
    register(&mut game);
    game.keys(&format!("{PASSWORD}\n \na11\n1\n"));
    game.wait(3.0);
    let mut game = restarted(game);
    game.expect("Evening, Fern Gully.");
    game.expect("The Allotments 1 is just as you left it.");
    game.keys("\x1b");
    let mut game = restarted(game);
    game.click("Resume");
    game.expect("Paused");
    assert_eq!((game.view().now.0, game.view().plants().count()), (3000, 1));
}

#[test]
fn an_error_stands_under_its_field_and_the_rest_is_kept() {
    let mut game = Game::new(SIZES[0]);
    game.keys(&format!("rfern\n{PASSWORD}\n{PASSWORD}\nFern\nfern@example\n\n"));
    let (_, email) = game.find("▸ Email");
    assert!(game.text().lines().nth(usize::from(email) + 1).unwrap().to_lowercase().contains("email"));
    assert!(!game.shows(PASSWORD));
    game.keys(".com\n\n");
    game.expect("Security question");
}

#[test]
fn a_forgotten_password_is_replaced_through_the_question() {
    let mut game = Game::new(SIZES[1]);
    register(&mut game);
    game.click("Forgot password");
    game.keys("fern@example.com\nrex\nMarigold8#\n");
    game.keys(&format!("{PASSWORD}\n\n"));
    game.expect("Stay logged in");
    (0..PASSWORD.len()).for_each(|_| game.key(KeyCode::Backspace));
    game.keys("Marigold8#\n\n");
    game.expect("Evening, Fern Gully.");
}

#[test]
fn a_wide_or_right_to_left_nickname_keeps_borders_straight() {
    let corners = |nickname: &str| {
        let mut game = Game::new(SIZES[0]);
        game.sign_up("fern", nickname);
        game.keys("p");
        let mut found = vec![game.find("Games played"), game.find("Password (p)")];
        game.keys("u");
        found.extend([game.find("╮"), game.find("Cancel")]);
        found
    };
    let plain = corners("Fern");
    assert_eq!(corners("字ö字字"), plain);
    assert_eq!(corners("سارا"), plain);
}
