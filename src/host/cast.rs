//! A replay as an asciicast, version 2: what the viewer would send to a terminal, with the time of each frame.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::Encoder;
use crate::app::{App, Options};
use crate::replays::Recording;
use crate::store::Identity;
use crate::ui::{Terminal, Ui};

const WINDOW: Size = Size::new(120, 36);
const FRAME: Duration = Duration::from_millis(50);
/// For the last effects to play, and the verdict to be read.
const AFTER_THE_END: Duration = Duration::from_secs(3);

/// As a JSON string.
fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => json.extend(['\\', c]),
            c if c.is_control() => drop(write!(json, "\\u{:04x}", u32::from(c))),
            c => json.push(c),
        }
    }
    json + "\""
}

pub fn write_cast(
    recording: Recording,
    options: Options,
    terminal: Terminal,
    out: &mut impl Write,
) -> io::Result<()> {
    let length = Duration::from_millis((recording.end() - recording.start()).0 as u64) + AFTER_THE_END;
    writeln!(
        out,
        r#"{{"version": 2, "width": {}, "height": {}, "timestamp": {}, "duration": {:.2}, "title": {}, "env": {{"TERM": "xterm-256color"}}}}"#,
        WINDOW.width,
        WINDOW.height,
        recording.card.played.timestamp(),
        length.as_secs_f64(),
        quoted(&format!("Last Lawn: {}", recording.card.heading())),
    )?;
    let mut app = App::new(Options { identity: Identity::Anonymous, ..options });
    app.show_file(recording);
    let (mut ui, mut encoder) = (Ui::new(app, terminal), Encoder::at(Position::ORIGIN));
    let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, WINDOW)));
    let mut event = |at: Duration, bytes: &[u8]| {
        writeln!(out, r#"[{:.2}, "o", {}]"#, at.as_secs_f64(), quoted(&String::from_utf8_lossy(bytes)))
    };
    event(Duration::ZERO, b"\x1b[0m\x1b[2J\x1b[?25l")?;
    for at in (0..).map(|count| FRAME * count).take_while(|&at| at < length) {
        let mut bytes = Vec::new();
        ui.draw(&mut frame);
        encoder.encode(&frame, &mut bytes);
        if !bytes.is_empty() {
            event(at, &bytes)?;
        }
        ui.update(FRAME);
    }
    event(length, format!("\x1b[0m\x1b[{};1H\x1b[?25h\r\n", WINDOW.height).as_bytes())?;
    out.flush()
}
