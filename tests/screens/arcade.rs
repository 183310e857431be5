//! The arcade's screens.

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};

use crate::driver::{Game, SIZES, options};
use crate::tour::at;

/// Runs for the edge of the page until the game ends.
fn fall(game: &mut Game) {
    let is_over = (0..600).any(|_| {
        game.key(KeyCode::Right);
        game.wait(0.1);
        game.shows("Game Over")
    });
    assert!(is_over);
}

#[test]
fn space_pauses_doodle_jump_unless_it_is_set_to_shoot() {
    let mut game = at("doodle", SIZES[0]);
    game.keys(" ");
    assert!(game.shows("Resume") && game.shows("Retry"));
    game.keys("tp ");
    assert!(!game.shows("Paused"));
    game.keys("p");
    game.expect("Paused");
}

#[test]
fn a_score_is_kept_across_a_restart_with_its_date_and_length() {
    let mut game = at("doodle", SIZES[1]);
    fall(&mut game);
    game.expect("A new best!");
    let score = game.ui.app().arcade_record().best_doodle();
    game.ui.close();
    let mut game = Game::with(SIZES[0], Default::default(), game.saves.clone(), options(&game.saves));
    game.keys("grs");
    game.expect(&format!("{score}  2026-06-01  12:00    0:"));
}

#[test]
fn a_logged_in_player_s_results_reach_the_leaderboard() {
    let mut game = Game::new(SIZES[1]);
    game.sign_up("fern", "Fern");
    game.keys("rd\n");
    fall(&mut game);
    let score = game.ui.app().arcade_record().best_doodle();
    game.keys("\x1b\x1b\x1bb");
    assert!(score > 0);
    game.expect(&format!(" {score} "));
}

#[test]
fn a_drag_to_the_top_corner_and_a_click_on_the_button_score() {
    let mut game = at("kick", SIZES[1]);
    game.mouse(MouseEventKind::Down(MouseButton::Left), (60, 25));
    game.mouse(MouseEventKind::Drag(MouseButton::Left), (79, 9));
    game.mouse(MouseEventKind::Up(MouseButton::Left), (79, 9));
    game.click_at((60, 32));
    game.expect("Ball in the air!");
    game.wait(1.0);
    game.expect("Goal!");
    game.expect("Goals: 1");
}

#[test]
fn l_goes_through_both_languages_arabic_and_english() {
    // «اركل», joined, and standing from right to left.
    const KICK: &str = "\u{fede}\u{fedb}\u{fead}\u{fe8d}";
    let mut game = at("kick", SIZES[0]);
    for shown in [(true, true), (true, false), (false, true), (true, true)] {
        assert_eq!((game.shows(KICK), game.shows("Drag to aim")), shown);
        game.keys("l");
    }
    game.keys("b");
    game.expect(&KICK.chars().rev().collect::<String>());
}

#[test]
fn a_shoot_out_ends_after_ten_kicks() {
    let mut game = at("kick", SIZES[0]);
    game.keys("s");
    for _ in 0..10 {
        assert!(!game.shows("Again"));
        game.keys(" ");
        game.wait(3.0);
    }
    game.expect("Again");
}
