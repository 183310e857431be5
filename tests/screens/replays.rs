//! The film show and the viewer, by keys and by the mouse.

use std::sync::Arc;

use crossterm::event::{KeyCode, MouseButton, MouseEventKind};
use lastlawn::app::{App, Output, Pilot};
use lastlawn::bot::Skill;
use lastlawn::content::{LevelId, Theme, Time};
use lastlawn::replays::{Mark, Moment, Recording};
use lastlawn::ui::{Terminal, Ui};
use ratatui::style::{Color, Modifier};
use tempfile::TempDir;

use crate::driver::{Game, SIZES, options};

/// A game of 2:16.3.
pub const SAMPLE: &[u8] = include_bytes!("../replays/format-1.replay");
const PLAY_FOR_A_WHILE: [&str; 5] =
    ["menu enter scored", "add plant -t daisy", "start game", "advance time -t 450 ticks", "give up"];

pub fn watch(game: &mut Game, recording: Recording, terminal: Terminal) {
    let mut app = App::new(options(&game.saves));
    app.show_file(recording);
    game.ui = Ui::new(app, terminal);
    game.frame();
}

fn watching(size: (u16, u16), terminal: Terminal) -> Game {
    let mut game = Game::new(size);
    watch(&mut game, Recording::open(SAMPLE).unwrap(), terminal);
    game
}

fn now(game: &Game) -> i32 {
    game.ui.app().viewing().unwrap().playhead.now().0
}

fn after_losing(size: (u16, u16)) -> Game {
    let mut game = Game::guest(size);
    game.commands(&PLAY_FOR_A_WHILE);
    game.wait(4.0);
    game
}

#[test]
fn the_viewer_at_both_sizes_and_in_ascii() {
    let terminals = [false, false, true].map(|ascii| Terminal { ascii, ..Terminal::default() });
    let screens = [SIZES[0], SIZES[1], SIZES[0]].into_iter().zip(terminals).map(|(size, terminal)| {
        let mut game = watching(size, terminal);
        game.keys(" 6");
        game.text()
    });
    insta::assert_snapshot!(screens.collect::<Vec<_>>().join("\n\n"));
}

#[test]
fn the_numbers_of_waves_that_come_close_together_stay_apart() {
    let (mut game, mut recording) = (Game::new(SIZES[1]), Recording::open(SAMPLE).unwrap());
    let wave = |number| Mark { at: Time::secs(40 + 2 * number as i32), moment: Moment::Wave(number) };
    recording.marks = (10..=15).map(wave).collect();
    watch(&mut game, recording, Terminal::default());
    let text = game.text();
    let numbers: Vec<&str> =
        text.lines().find(|line| line.ends_with("15")).unwrap().split_whitespace().collect();
    assert!(numbers.len() >= 3 && numbers.iter().all(|number| number.len() == 2), "{numbers:?}");
}

#[test]
fn the_pointer_of_a_timeline_on_one_row_hides_no_number() {
    let (mut game, mut recording) = (Game::new(SIZES[0]), Recording::open(SAMPLE).unwrap());
    recording.marks = vec![Mark { at: recording.start(), moment: Moment::Wave(17) }];
    watch(&mut game, recording, Terminal::default());
    let (x, y) = game.find("17");
    for digit in [x, x + 1].map(|x| game.cell((x, y))) {
        assert!(digit.modifier.contains(Modifier::REVERSED), "{digit:?}");
    }
}

#[test]
fn keys_pause_step_skip_and_change_speed() {
    let mut game = watching(SIZES[0], Terminal::default());
    game.wait(1.0);
    assert_eq!(now(&game), 1000);
    game.keys("++");
    game.wait(1.0);
    assert_eq!(now(&game), 5000);
    game.keys("---");
    game.wait(1.0);
    assert_eq!(now(&game), 5500);
    game.keys("..");
    game.wait(1.0);
    assert_eq!((now(&game), game.ui.next_frame()), (5700, None));
    for (key, time) in [(',', 5600), ('l', 10_600), ('h', 5600), ('5', 68_100), ('0', 0), ('h', 0)] {
        game.keys(&key.to_string());
        assert_eq!(now(&game), time, "{key}");
    }
    game.key(KeyCode::End);
    game.expect("reached the shed");
    game.keys(" ");
    assert_eq!(now(&game), 0);
}

#[test]
fn a_jump_to_a_mark_lands_just_before_it() {
    let mut game = watching(SIZES[1], Terminal::default());
    let marks = Recording::open(SAMPLE).unwrap().marks;
    game.keys(" ]");
    assert_eq!((now(&game), marks[0].moment), (marks[0].at.0 - 2000, Moment::Wave(1)));
    game.expect("Wave 1 ");
    game.keys("]");
    assert_eq!(now(&game), marks[1].at.0 - 2000);
    game.keys("[");
    assert_eq!(now(&game), marks[0].at.0 - 2000);
}

#[test]
fn the_timeline_is_clicked_dragged_and_pointed_at() {
    for size in SIZES {
        let mut game = watching(size, Terminal::default());
        let line = game.find("Back").1 - 1;
        game.click_at((size.0 - 2, line));
        assert_eq!(now(&game), 136_300);
        game.mouse(MouseEventKind::Down(MouseButton::Left), (1, line));
        game.mouse(MouseEventKind::Drag(MouseButton::Left), (size.0 / 2, 3));
        game.wait(1.0);
        assert!((68_000..69_500).contains(&now(&game)), "{}", now(&game));
        game.mouse(MouseEventKind::Up(MouseButton::Left), (size.0 / 2, 3));
        game.click("II");
        let before = now(&game);
        game.mouse(MouseEventKind::ScrollDown, (5, 5));
        game.click("◂◂");
        game.wait(1.0);
        assert_eq!(now(&game), before + 1000 - 5000);
        let rows = game.text();
        let marks = rows.lines().enumerate().skip(usize::from(line) - 2);
        let loss = marks
            .filter_map(|(y, row)| Some((row.chars().position(|c| c == '×')? as u16, y as u16)))
            .next()
            .unwrap();
        let bad = Theme::standard().bad;
        assert_eq!(game.cell(loss).fg, Color::Rgb(bad.0, bad.1, bad.2));
        game.mouse(MouseEventKind::Moved, loss);
        game.expect(" is lost");
    }
}

#[test]
fn after_a_loss_one_key_takes_over_and_another_shows_the_replay() {
    let mut game = after_losing(SIZES[0]);
    game.keys("t");
    game.expect("It is unranked");
    game.wait(2.0);
    let first_wave = LevelId::Scored.level().waves.as_ref().unwrap().first;
    assert!([first_wave, Time::secs(15)].contains(&game.view().now), "it waits for the player");
    let mut game = after_losing(SIZES[0]);
    game.keys("v");
    game.wait(2.0);
    game.click("Take over");
    assert_eq!(game.view().now, Time::secs(2));
}

#[test]
fn the_film_show_is_worked_by_keys_and_by_clicks() {
    let mut game = after_losing(SIZES[0]);
    for seconds in 1..=6 {
        game.commands(&[
            "retry level",
            "add plant -t box",
            "start game",
            &format!("advance time -t {seconds}0 ticks"),
            "give up",
        ]);
    }
    game.commands(&["menu enter main"]);
    game.click("Replays");
    game.expect("Lost at 0:06");
    game.keys("ls");
    game.expect("2 lost 0:05 ★");
    game.click("2 older");
    game.expect("Lost at 0:45");
    game.click("lost 0:02");
    game.click("Star (s)");
    game.expect("★ 2 of 30");
    game.click("Watch");
    game.click("★");
    game.keys("\x1b");
    game.expect("5 of 7");
    game.expect("★ 1 of 30");
    game.keys("\n");
    assert_eq!(game.ui.app().viewing().unwrap().playhead.recording().end(), Time::secs(2));
}

#[test]
fn a_score_on_the_leaderboard_opens_its_replay() {
    let saves = Arc::new(TempDir::new().unwrap());
    let mut app = App::new(options(&saves));
    app.run_line("guest");
    let mut pilot = Pilot::new(&mut app, Skill::Average);
    pilot.pick(LevelId::Scored);
    pilot.play();
    let points = app.finished().unwrap().play.points().unwrap();
    app.run_line("menu enter register");
    app.run_line("register -u ivy -p Buttercup7! Buttercup7! -n Ivy -e a@example.com -g female");
    app.run_line("pick question -q 1 -a rex -c rex");
    app.close();
    assert!(!app.take_output().iter().any(|said| matches!(said, Output::Error(_))));
    let mut game = Game::with(SIZES[0], Terminal::default(), saves.clone(), options(&saves));
    game.commands(&["guest", "menu leaderboard"]);
    game.click(&format!("{points}▸"));
    game.expect("The best scored game of ivy");
    game.keys("\x1bv");
    game.key(KeyCode::End);
    game.expect(&format!("{points} meowpoints"));
}
