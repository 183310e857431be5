//! The time that a 120×36 frame of each arcade game takes to draw, and to encode; and how many of Springtail's
//! courses the solver climbs.

use std::time::Duration;

use cpu_time::ThreadTime;
use crossterm::event::{Event, KeyCode};
use lastlawn::app::{App, ArcadeGame, Options};
use lastlawn::arcade::springtail::{Climb, solver};
use lastlawn::host::Encoder;
use lastlawn::store::Saves;
use lastlawn::ui::{Terminal, Ui};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const FRAMES: u32 = 3600;

fn main() {
    time_frames();
    for (courses, height) in [(10_000, 2000.0), (500, 20_000.0)] {
        let solved = (0..courses).filter(|&seed| solver::solve(&Climb::new(seed), height).is_some()).count();
        println!("Springtail: {solved} of {courses} courses climbed to {height} mm");
    }
}

fn time_frames() {
    // Enter starts a game, starts it again after a fall, and kicks.
    for (game, keys) in [
        (ArcadeGame::Springtail { daily: false }, [KeyCode::Enter, KeyCode::Right, KeyCode::Up]),
        (ArcadeGame::Kick, [KeyCode::Enter, KeyCode::Left, KeyCode::Up]),
    ] {
        let saves = tempfile::tempdir().unwrap();
        let mut app = App::new(Options { seed: Some(1), ..Options::new(Saves::new(saves.path())) });
        app.start_in_arcade(game);
        let mut ui = Ui::new(app, Terminal::default());
        let (mut frame, mut encoder, mut sent) =
            (Buffer::empty(Rect::new(0, 0, 120, 36)), Encoder::default(), Vec::new());
        let (mut drawing, mut encoding) = (Vec::<Duration>::new(), Duration::ZERO);
        for number in 0..FRAMES {
            ui.update(Duration::from_secs(1) / 60);
            let start = ThreadTime::now();
            ui.draw(&mut frame);
            let drawn = ThreadTime::now();
            encoder.encode(&frame, &mut sent);
            encoding += drawn.elapsed();
            drawing.push(drawn.duration_since(start));
            if number % 10 == 0 {
                ui.input(Event::Key(keys[number as usize / 10 % keys.len()].into()));
            }
        }
        drawing.sort();
        let percentile = |percent: usize| drawing[drawing.len() * percent / 100].as_micros();
        println!(
            "{game:?}: drawn in {} µs (99th percentile {} µs), encoded in {} µs, {} bytes",
            percentile(50),
            percentile(99),
            (encoding / FRAMES).as_micros(),
            sent.len() / FRAMES as usize
        );
    }
}
