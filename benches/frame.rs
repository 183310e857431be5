//! The time and the bytes that a frame of a busy 120×36 lawn costs, against ratatui's own backend.
//! With `slow`, it is drawn as it is for a slow link.

mod busy_lawn;

use std::time::Duration;

use cpu_time::ThreadTime;
use crossterm::event::{Event, KeyCode};
use lastlawn::app::{App, Options, Output};
use lastlawn::host::Encoder;
use lastlawn::store::Saves;
use lastlawn::ui::{Terminal, Ui};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

const FRAMES: u32 = 600;
const FRAMES_A_SECOND: u32 = 20;

fn timed(total: &mut Duration, work: impl FnOnce()) {
    let start = ThreadTime::now();
    work();
    *total += start.elapsed();
}

fn main() {
    crossterm::style::force_color_output(true);
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::new(Options { seed: Some(1), ..Options::new(Saves::new(saves.path())) });
    busy_lawn::commands(&busy_lawn::SANDBOX).iter().for_each(|line| app.run_line(line));
    assert_eq!(app.take_output().iter().find(|output| matches!(output, Output::Error(_))), None);

    let mut ui =
        Ui::new(app, Terminal { is_slow: std::env::args().any(|it| it == "slow"), ..Terminal::default() });
    // Closes the briefing.
    ui.input(Event::Key(KeyCode::Enter.into()));
    let (mut frame, mut encoder) = (Buffer::empty(Rect::new(0, 0, 120, 36)), Encoder::default());
    ui.draw(&mut frame);
    encoder.encode(&frame, &mut Vec::new());

    let (mut sent, mut ours, mut theirs) = (Vec::new(), 0, 0);
    let [mut composing, mut encoding, mut backend] = [Duration::ZERO; 3];
    for _ in 0..FRAMES {
        let before = frame.clone();
        timed(&mut composing, || {
            ui.update(Duration::from_secs(1) / FRAMES_A_SECOND);
            ui.draw(&mut frame);
        });
        timed(&mut encoding, || encoder.encode(&frame, &mut sent));
        ours += sent.drain(..).len();
        timed(&mut backend, || {
            CrosstermBackend::new(&mut sent).draw(before.diff(&frame).into_iter()).unwrap()
        });
        theirs += sent.drain(..).len();
    }

    assert_eq!(ui.app().play().map(|play| play.view().now.whole_secs()), Some(30), "the lawn must have run");
    let machines = ui.app().play().map_or(0, |play| play.view().machines().count());
    assert!(machines >= 5, "the lawn must still be busy, but has {machines} machines");
    let micros = |total: Duration| (total / FRAMES).as_micros();
    let (ours, theirs) = (ours / FRAMES as usize, theirs / FRAMES as usize);
    println!("A frame, as the mean of {FRAMES} at {FRAMES_A_SECOND} a second:");
    println!("  compose             {:5} µs", micros(composing));
    println!("  compare and encode  {:5} µs  {ours:6} bytes", micros(encoding));
    println!("  in all              {:5} µs", micros(composing + encoding));
    println!("  CrosstermBackend    {:5} µs  {theirs:6} bytes", micros(backend));
    println!("  our share of its bytes: {}%", ours * 100 / theirs);
}
