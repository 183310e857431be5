//! The arcade's screens.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use lastlawn::app::Cabinet;
use lastlawn::arcade::springtail::Climb;
use lastlawn::ui::Terminal;
use ratatui::style::Color;

use crate::driver::{Game, SIZES, options};
use crate::tour::at;

/// Runs for the side of the hedge until the game ends.
fn fall(game: &mut Game) {
    let is_over = (0..600).any(|_| {
        game.key(KeyCode::Right);
        game.wait(0.1);
        game.shows("Game Over")
    });
    assert!(is_over);
}

#[test]
fn space_pauses_springtail_unless_it_is_set_to_flick() {
    let mut game = at("springtail", SIZES[0]);
    game.keys(" ");
    assert!(game.shows("Resume") && game.shows("Retry"));
    game.keys("tp ");
    assert!(!game.shows("Paused"));
    game.keys("p");
    game.expect("Paused");
}

#[test]
fn a_score_is_kept_across_a_restart_with_its_date_and_length() {
    let mut game = at("springtail", SIZES[1]);
    fall(&mut game);
    game.expect("A new best!");
    let score = game.ui.app().arcade_record().best_climb();
    game.ui.close();
    let mut game = Game::with(SIZES[0], Default::default(), game.saves.clone(), options(&game.saves));
    game.keys("grs");
    game.expect(&format!("{score}  2026-06-01  12:00    0:"));
}

#[test]
fn a_logged_in_player_s_results_reach_the_leaderboard() {
    let mut game = Game::new(SIZES[1]);
    game.sign_up("fern", "Fern");
    game.keys("rp\n");
    fall(&mut game);
    let score = game.ui.app().arcade_record().best_climb();
    game.keys("\x1b\x1b\x1bb");
    assert!(score > 0);
    game.expect(&format!(" {score} "));
}

fn climb(game: &Game) -> &Climb {
    let Some(Cabinet::Springtail(climbing)) = game.ui.app().cabinet() else { panic!("Springtail is not on") };
    &climbing.climb
}

#[test]
fn the_springtail_goes_to_the_mouse_even_past_the_course_and_a_dry_click_says_why() {
    let mut game = at("springtail", SIZES[0]);
    // The course is the middle 56 columns.
    for (column, x) in [(50, 38.5), (78, 56.0)] {
        game.mouse(MouseEventKind::Moved, (column, 10));
        game.wait(0.6);
        assert!((climb(&game).springtail.x - x).abs() < 0.2, "{}", climb(&game).springtail.x);
    }
    let mut game = at("springtail", SIZES[0]);
    game.click_at((40, 10));
    game.wait(0.1);
    game.expect("No dew");
    game.click("Pause");
    game.expect("Paused");
}

#[test]
fn where_releases_are_reported_a_key_steers_until_it_is_let_go() {
    let mut game = Game::on(SIZES[0], Terminal { key_releases: true, ..Terminal::default() });
    game.click("Play as guest");
    game.keys("rp\n");
    game.key(KeyCode::Left);
    game.wait(0.6);
    assert_eq!(climb(&game).springtail.speed_x, -44.0);
    game.send(Event::Key(KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, KeyEventKind::Release)));
    game.wait(0.1);
    assert_eq!(climb(&game).springtail.speed_x, 0.0);
}

#[test]
fn the_command_bar_and_a_small_window_pause_a_run() {
    let interruptions: [fn(&mut Game); 2] = [|game| game.keys(":"), |game| game.resize((20, 5))];
    for interrupt in interruptions {
        let mut game = at("springtail", SIZES[0]);
        interrupt(&mut game);
        game.wait(2.0);
        game.resize(SIZES[0]);
        assert_eq!(climb(&game).time(), 0.0);
        game.expect("Paused");
    }
}

#[test]
fn the_best_height_is_marked_on_the_next_run() {
    let mut game = at("springtail", SIZES[0]);
    game.wait(0.7);
    assert!(!game.shows("best"));
    game.keys("pr");
    // 18 mm up, with the ground 5 above the bottom of 46 pixels, is in row 11.
    assert_eq!(game.find("best 1 cm").1, 10);
}

#[test]
fn the_power_bar_is_named_and_clear_of_every_text_at_every_size() {
    // «القوة», joined, and standing from right to left.
    const POWER: &str = "\u{fe93}\u{feee}\u{fed8}\u{fedf}\u{fe8d}";
    let mut game = at("kick", SIZES[0]);
    for size in (80..=110).map(|width| (width, 24)).chain([(120, 36), (81, 50), (240, 70)]) {
        game.resize(size);
        // Each language, in free play and in a shoot-out.
        for (key, name) in
            ["l", "l", "s", "l", "l", "l"].into_iter().zip(["Power", POWER, "Power", "Power", "Power", POWER])
        {
            let (text, (_, row)) = (game.text(), game.find(name));
            let (before, after) = text.lines().nth(row.into()).unwrap().split_once("━━━━━━━━").expect(&text);
            assert!(
                before.ends_with(' ') && !after.trim_start_matches('━').starts_with(|c| c != ' '),
                "{text}"
            );
            assert!(!text.contains('…'), "{text}");
            game.keys(key);
        }
        game.keys("sl");
    }
}

#[test]
fn a_shoot_out_shows_its_ten_kicks_as_marks() {
    let mut game = at("kick", SIZES[0]);
    game.keys("lls");
    game.expect("▼ ○ ○ ○ ○ ○ ○ ○ ○ ○");
    game.keys(" ");
    game.wait(3.0);
    [KeyCode::Right, KeyCode::Up].repeat(8).into_iter().for_each(|key| game.key(key));
    game.keys(" ");
    game.wait(3.0);
    game.expect("× ● ▼ ○ ○ ○ ○ ○ ○ ○");
}

/// The cells of the goal's mouth at 120×36 whose upper pixel passes a test.
fn in_the_goal(game: &mut Game, is_it: fn(u8, u8, u8) -> bool) -> Vec<(u16, u16)> {
    let frame = game.frame();
    let cells = (9..21).flat_map(|y| (38..82).map(move |x| (x, y)));
    cells
        .filter(|&at| matches!(frame[at].fg, Color::Rgb(red, green, blue) if is_it(red, green, blue)))
        .collect()
}

#[test]
fn the_keeper_ends_a_dive_lying_down_and_a_goal_lights_the_net() {
    // The middle of his kit.
    let keeper = |game: &mut Game| {
        let kit = in_the_goal(game, |red, green, _| red > 170 && green < 70);
        let mean = |axis: fn(&(u16, u16)) -> u16| kit.iter().map(axis).sum::<u16>() / kit.len() as u16;
        (mean(|at| at.0), mean(|at| at.1))
    };
    let cords = |game: &mut Game| in_the_goal(game, |red, green, blue| red.min(green).min(blue) > 130).len();
    let mut game = at("kick", SIZES[1]);
    game.commands(&["menu settings set -s reduced-motion -v on"]);
    [KeyCode::Right, KeyCode::Up].repeat(9).into_iter().for_each(|key| game.key(key));
    let (standing, slack) = (keeper(&mut game), cords(&mut game));
    game.keys(" ");
    game.wait(1.1);
    let (lying, taut) = (keeper(&mut game), cords(&mut game));
    assert!(lying.0 > standing.0 && lying.1 > standing.1 + 1, "{standing:?} {lying:?}");
    assert!(taut > slack + 30, "{slack} {taut}");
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
