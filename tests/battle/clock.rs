//! From real time to ticks.

use std::time::Duration;

use lastlawn::battle::Setup;
use lastlawn::matches::{Match, Mode};

use crate::lawn::level;

fn at_difficulty(difficulty: u8) -> Match {
    Match::new(Mode::File, Setup { difficulty, ..Setup::new(level("win: {survive: 9}"), 1) })
}

/// The ticks that fall due in six seconds, at frames of some milliseconds.
fn ticks(game: &mut Match, frame: u64) -> u32 {
    (0..6000 / frame).map(|_| game.ticks_in(Duration::from_millis(frame))).sum()
}

#[test]
fn ten_ticks_make_a_second_at_any_frame_rate() {
    assert_eq!([1, 16, 30, 250].map(|frame| ticks(&mut at_difficulty(3), frame)), [60; 4]);
}

#[test]
fn a_harder_game_runs_faster() {
    assert_eq!([1, 2, 4, 5].map(|difficulty| ticks(&mut at_difficulty(difficulty), 30)), [20, 40, 80, 100]);
}

#[test]
fn the_speed_shifts_between_half_and_three_times() {
    let mut game = at_difficulty(3);
    let mut shifted = |by| {
        game.clock.set_speed(game.clock.shifted(by));
        ticks(&mut game, 30)
    };
    assert_eq!([-9, 2, 1, 9].map(&mut shifted), [30, 90, 120, 180]);
}

#[test]
fn a_pause_stops_the_clock_between_two_ticks() {
    let mut game = at_difficulty(3);
    assert_eq!(game.ticks_in(Duration::from_millis(150)), 1);
    game.clock.is_paused = true;
    assert_eq!((ticks(&mut game, 30), game.clock.between()), (0, 0.5));
    game.clock.is_paused = false;
    assert_eq!(game.ticks_in(Duration::from_millis(50)), 1);
}

#[test]
fn after_a_stall_the_game_does_not_race_to_catch_up() {
    assert_eq!(at_difficulty(3).ticks_in(Duration::MAX), 2);
}
