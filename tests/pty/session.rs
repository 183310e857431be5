//! The full-screen loop, between a scripted link and a game that only takes notes.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use lastlawn::host::{Ending, Game, Input, Link, Patience, Terms, run_full_screen};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

#[derive(Default)]
struct Notes {
    events: Vec<Event>,
    area: Rect,
    frames: u8,
    is_animated: bool,
    has_releases: bool,
    is_closed: bool,
}

impl Game for Notes {
    fn input(&mut self, event: Event) {
        assert_ne!(event, Event::Key(KeyCode::Char('!').into()), "the planted bug");
        self.events.push(event);
    }
    fn update(&mut self, _: Duration) {}
    fn draw(&mut self, frame: &mut Buffer) {
        (self.area, self.frames) = (frame.area, self.frames + 1);
        for cell in frame.content.iter_mut().filter(|_| self.is_animated) {
            cell.set_symbol("▀").set_fg(Color::Indexed(self.frames));
        }
    }
    fn next_frame(&self) -> Option<Duration> {
        self.is_animated.then_some(Duration::ZERO)
    }
    fn pause(&mut self) {}
    fn expect_key_releases(&mut self) {
        self.has_releases = true;
    }
    fn is_logged_in(&self) -> bool {
        false
    }
    fn is_done(&self) -> bool {
        false
    }
    fn close(&mut self) -> Vec<String> {
        self.is_closed = true;
        Vec::new()
    }
}

/// Gives its inputs in turn, where `Nothing` stands for waiting until the deadline, and then hangs up.
struct Script {
    inputs: VecDeque<Input>,
    sent: Vec<u8>,
}

impl Link for Script {
    fn receive(&mut self, deadline: Option<Instant>) -> Result<Input, Ending> {
        if let (Some(Input::Nothing), Some(deadline)) = (self.inputs.front(), deadline) {
            std::thread::sleep(deadline.saturating_duration_since(Instant::now()));
        }
        self.inputs.pop_front().ok_or(Ending::Lost)
    }
    fn send(&mut self, bytes: &[u8]) -> Result<(), Ending> {
        self.sent.extend(bytes);
        Ok(())
    }
}

fn bytes(text: &str) -> Input {
    Input::Bytes(text.into())
}

fn run(game: &mut Notes, window: Size, inputs: Vec<Input>) -> (Ending, String) {
    let mut link = Script { inputs: inputs.into(), sent: Vec::new() };
    let largest = Size::new(u16::MAX, u16::MAX);
    let terms =
        Terms { window, largest, frame_time: Duration::ZERO, allowance: None, patience: Patience::default() };
    (run_full_screen(game, &mut link, terms), String::from_utf8(link.sent).unwrap())
}

#[test]
fn a_panic_closes_the_game_and_restores_every_mode() {
    let mut game = Notes::default();
    let (ending, sent) = run(&mut game, Size::new(80, 24), vec![bytes("\x1b[?0u"), bytes("!")]);
    assert_eq!((ending, game.is_closed, game.has_releases), (Ending::Panicked, true, true));
    assert_eq!((sent.matches("\x1b[>7u").count(), sent.matches("\x1b[<u").count()), (1, 1));
    let mut terminal = vt100::Parser::default();
    terminal.process(sent.as_bytes());
    assert!(crate::console::is_restored(terminal.screen()));
}

#[test]
fn a_lone_esc_arrives_after_a_moment_of_quiet() {
    let mut game = Notes::default();
    run(&mut game, Size::new(80, 24), vec![bytes("\x1b"), Input::Nothing]);
    assert_eq!(game.events, [Event::Key(KeyCode::Esc.into())]);
}

#[test]
fn a_window_past_65535_cells_is_drawn_in_its_middle_and_clicks_follow() {
    let mut game = Notes::default();
    run(&mut game, Size::new(480, 154), vec![bytes("\x1b[<0;5;9M\x1b[<0;5;10M")]);
    assert_eq!(game.area, Rect::new(0, 0, 480, 136));
    let [Event::Mouse(click)] = game.events[..] else { panic!("{:?}", game.events) };
    assert_eq!((click.column, click.row), (4, 0));
}

#[test]
fn a_terminal_that_falls_behind_gets_no_frames_until_it_catches_up() {
    let frames_with = |late: &str| {
        let mut game = Notes { is_animated: true, ..Notes::default() };
        let waits = vec![Input::Nothing; 10];
        run(
            &mut game,
            Size::new(120, 50),
            [vec![bytes("\x1b[?62c")], waits.clone(), vec![bytes(late)], waits].concat(),
        );
        game.frames
    };
    // Each frame is large enough to ask for a receipt, and two may be owed.
    assert_eq!(frames_with("x"), 3);
    assert_eq!(frames_with("\x1b[?62c"), 4);
}
