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
    game.wait(1.0);
    game.keys("\x1b");
    let mut game = restarted(game);
    game.wait(1.0);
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

#[test]
fn the_passwords_needs_are_ticked_as_they_are_met() {
    let mut game = Game::new(SIZES[0]);
    game.keys("rfern\n");
    game.expect("· 8 long  · a-z  · A-Z  · digit  · symbol");
    game.keys("b7");
    game.expect("· 8 long  ✓ a-z  · A-Z  ✓ digit  · symbol");
    game.keys("Q!four");
    game.expect("✓ 8 long  ✓ a-z  ✓ A-Z  ✓ digit  ✓ symbol");
    game.keys("_");
    game.expect("is not allowed in a password");
}

#[test]
fn every_fault_is_shown_at_once_and_the_focus_goes_to_the_first() {
    let mut game = restarted(Game::guest(SIZES[0]));
    game.keys("rno way\nabc\nabd\nX\n.@example.com\n\n\n");
    let faults =
        ["may hold only letters", "✗ 8 long  ✓ a-z  ✗ A-Z", "do not match", "3 to 30", "at each end"];
    faults.into_iter().chain(["▸ Username", "Guest game", "Back"]).for_each(|text| game.expect(text));
}

#[test]
fn going_back_from_the_question_loses_nothing_and_the_login_has_the_name() {
    let mut game = Game::new(SIZES[0]);
    game.keys(&format!("rfern\n{PASSWORD}\n{PASSWORD}\nFern Gully\nfern@example.com\n\n\x1b"));
    game.expect("fern@example.com");
    game.keys("\n\nrex\nrex\n");
    assert!(game.text().lines().any(|line| line.contains("Username") && line.contains("fern")));
    game.expect("▸ Password");
}

/// The title, after a guest has planted in the first level and quit.
fn back_as_a_guest() -> Game {
    let mut game = Game::guest(SIZES[0]);
    game.keys("a11\n1\n");
    game.wait(1.0);
    restarted(game)
}

fn has_a_level_waiting(game: &Game) -> bool {
    game.ui.app().player().unwrap().suspended.len() == 1
}

#[test]
fn the_title_offers_a_guest_their_game_and_a_new_one_only_when_they_are_sure() {
    let mut game = back_as_a_guest();
    game.expect("Your guest game: no level won yet. Next: The Allotments 1.");
    game.keys("n\n\x1b");
    game.click("Continue");
    assert!(has_a_level_waiting(&game));
    let mut game = restarted(game);
    game.click("New game");
    game.click("Dig it up");
    assert!(!has_a_level_waiting(&game) && game.ui.app().is_saved());
}

#[test]
fn registering_from_the_title_takes_the_guests_game_along_unless_told_not_to() {
    for (choice, is_taken) in [("", true), (" ", false)] {
        let mut game = back_as_a_guest();
        game.keys(&format!(
            "rfern\n{PASSWORD}\n{PASSWORD}\nFern\nfern@example.com\n\n{choice}\n\nrex\nrex\n"
        ));
        game.keys(&format!("{PASSWORD}\n\n"));
        assert_eq!(has_a_level_waiting(&game), is_taken);
        assert_eq!(restarted(game).shows("Play as guest"), is_taken);
    }
}

#[test]
fn a_dialog_that_opens_by_itself_takes_no_key_or_click_at_first() {
    let mut game = back_as_a_guest();
    game.keys("\n\n\x1b");
    game.click("Later");
    game.wait(0.5);
    game.keys("\n");
    game.expect("just as you left it");
    game.wait(0.1);
    game.keys("\n");
    game.expect("Paused");
}
