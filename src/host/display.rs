//! A player's terminal as a place to draw: its modes, its size, and how far behind it is.

use std::time::Instant;

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::Encoder;
use super::gauge::{Gauge, Witness};

/// It comes first, since it saves the shell's cursor.
const OTHER_SCREEN: &[u8] = b"\x1b[?1049h";
/// No cursor, wrapping or bidi reordering; and mouse and paste reports.
const ENTER: &[u8] = b"\x1b[?25l\x1b[?7l\x1b[8l\x1b[?1000;1002;1003;1006h\x1b[?2004h";
const ASK_ABOUT_RELEASES: &[u8] = b"\x1b[?u";
/// Undoes what an earlier program may have left on: margins, origin, insert and new-line modes, the line-drawing
/// alphabet, the keypad's and the arrows' other codes, xterm's modified keys, and other kinds of report.
const CLEAN_SLATE: &[u8] =
    b"\x1b[?69l\x1b[r\x1b[?6l\x1b[4;20l\x1b(B\x0f\x1b>\x1b[?1l\x1b[>4;0m\x1b[?1004;1005;1015;1016;2031;2048l";
const LEAVE: &[u8] =
    b"\x1b[?2026l\x1b[?2004l\x1b[?1006;1003;1002;1000l\x1b[8h\x1b[?7h\x1b[m\x1b[?25h\x1b[?1049l";
const REPORT_RELEASES: &[u8] = b"\x1b[>7u";
const STOP_RELEASES: &[u8] = b"\x1b[<u";
/// Asks for the terminal's attributes. The answer proves that all before it has been shown.
const ASK_RECEIPT: &[u8] = b"\x1b[c";
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

pub struct Display {
    largest: Size,
    window: Size,
    /// The part of the window that is drawn on.
    area: Rect,
    frame: Buffer,
    encoder: Encoder,
    /// What is still to be sent.
    pub out: Vec<u8>,
    takes_questions: bool,
    is_entered: bool,
    reports_releases: bool,
    gives_receipts: bool,
    pub gauge: Gauge,
    /// The terminal has answered no question, so the link is to be asked for a receipt after what is still to be sent.
    pub wants_link_receipt: bool,
}

impl Display {
    pub fn new(window: Size, largest: Size, allowance: Option<u32>, takes_questions: bool) -> Self {
        Self {
            largest,
            window,
            area: Rect::ZERO,
            frame: Buffer::default(),
            encoder: Encoder::default(),
            out: Vec::new(),
            takes_questions,
            is_entered: false,
            reports_releases: false,
            gives_receipts: false,
            gauge: Gauge::new(allowance, Instant::now()),
            wants_link_receipt: false,
        }
    }

    pub fn enter(&mut self) {
        self.is_entered = true;
        // The answer to the question about them turns them on again, whatever a shell has done to them.
        self.stop_releases();
        self.out.extend([OTHER_SCREEN, CLEAN_SLATE, ENTER].concat());
        if self.takes_questions {
            self.out.extend(ASK_ABOUT_RELEASES);
            self.ask_receipt();
            self.wants_link_receipt = true;
        }
        self.repaint();
    }

    /// Says whether there was anything to undo.
    pub fn leave(&mut self) -> bool {
        self.stop_releases();
        if self.is_entered {
            self.out.extend_from_slice(LEAVE);
        }
        std::mem::take(&mut self.is_entered)
    }

    fn stop_releases(&mut self) {
        if std::mem::take(&mut self.reports_releases) {
            self.out.extend_from_slice(STOP_RELEASES);
        }
    }

    pub fn report_releases(&mut self) {
        if !std::mem::replace(&mut self.reports_releases, true) {
            self.out.extend_from_slice(REPORT_RELEASES);
        }
    }

    pub fn resize(&mut self, window: Size) {
        self.window = window;
        self.repaint();
    }

    /// Forgets what the terminal shows, so that the next frame is sent whole.
    pub fn repaint(&mut self) {
        let window =
            if self.window.width == 0 || self.window.height == 0 { Size::new(80, 24) } else { self.window };
        let width = window.width.min(self.largest.width);
        // ratatui counts a buffer's cells in 16 bits.
        let height = window.height.min(self.largest.height).min(u16::MAX / width.max(1));
        self.area = Rect::new((window.width - width) / 2, (window.height - height) / 2, width, height);
        self.frame.resize(Rect::new(0, 0, width, height));
        self.encoder = Encoder::at(self.area.as_position());
        self.out.extend_from_slice(if self.area.as_size() == window { b"\x1b[m" } else { b"\x1b[m\x1b[2J" });
    }

    /// A mouse event in the frame's coordinates, unless it is in the margin around the frame.
    pub fn locate(&self, mouse: MouseEvent) -> Option<MouseEvent> {
        let inside = self.area.contains(Position::new(mouse.column, mouse.row));
        inside.then(|| MouseEvent {
            column: mouse.column - self.area.x,
            row: mouse.row - self.area.y,
            ..mouse
        })
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) {
        paint(&mut self.frame);
        self.send_frame(None);
    }

    /// A frame that is not sent.
    pub fn sketch(&self, paint: impl FnOnce(&mut Buffer)) -> Buffer {
        let mut sketch = self.frame.clone();
        paint(&mut sketch);
        sketch
    }

    /// Sends only what differs from a sketch, and leaves the rest for the next frame.
    pub fn draw_changes(&mut self, sketch: &Buffer, paint: impl FnOnce(&mut Buffer)) {
        paint(&mut self.frame);
        self.send_frame(Some(sketch));
    }

    fn send_frame(&mut self, only_unlike: Option<&Buffer>) {
        let (start, now) = (self.out.len(), Instant::now());
        self.out.extend_from_slice(BEGIN_FRAME);
        self.encoder.encode_part(&self.frame, only_unlike, &mut self.out);
        if self.out.len() == start + BEGIN_FRAME.len() {
            return self.out.truncate(start);
        }
        self.out.extend_from_slice(END_FRAME);
        self.gauge.note_sent(self.out.len() - start, now);
        if self.gauge.wants_receipt(now) {
            self.ask_whoever_answers();
        }
    }

    pub fn ask_whoever_answers(&mut self) {
        if self.gives_receipts { self.ask_receipt() } else { self.wants_link_receipt = true }
    }

    pub fn ask_receipt(&mut self) {
        self.out.extend_from_slice(ASK_RECEIPT);
        self.gauge.note_ask(Witness::Terminal, Instant::now());
    }

    /// Sets the clipboard, in a terminal that allows it. Any other passes this over.
    pub fn copy(&mut self, text: &str) {
        self.out.extend(format!("\x1b]52;c;{}\x07", data_encoding::BASE64.encode(text.as_bytes())).bytes());
    }

    pub fn take_receipt(&mut self) {
        self.gives_receipts = true;
        self.gauge.take_receipt(Witness::Terminal, Instant::now());
    }

    pub fn gives_receipts(&self) -> bool {
        self.gives_receipts
    }

    pub fn owes_receipts(&self) -> bool {
        self.gives_receipts && self.gauge.is_owed_by(Witness::Terminal)
    }
}
