//! A player's terminal as a place to draw: its modes, its size, and how far behind it is.

use std::time::{Duration, Instant};

use crossterm::event::MouseEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::Encoder;

/// It comes first, since it saves the shell's cursor.
const OTHER_SCREEN: &[u8] = b"\x1b[?1049h";
/// No cursor, wrapping or bidi reordering; and mouse and paste reports.
const ENTER: &[u8] = b"\x1b[?25l\x1b[?7l\x1b[8l\x1b[?1000;1002;1003;1006h\x1b[?2004h";
const ASK_ABOUT_RELEASES: &[u8] = b"\x1b[?u";
/// Undoes what an earlier program may have left on: margins, origin and insert modes, the line-drawing
/// alphabet, the keypad's and the arrows' other codes, xterm's modified keys, and other kinds of report.
const CLEAN_SLATE: &[u8] =
    b"\x1b[?69l\x1b[r\x1b[?6l\x1b[4l\x1b(B\x0f\x1b>\x1b[?1l\x1b[>4;0m\x1b[?1004;1005;1015;1016;2031;2048l";
const LEAVE: &[u8] =
    b"\x1b[?2026l\x1b[?2004l\x1b[?1006;1003;1002;1000l\x1b[8h\x1b[?7h\x1b[m\x1b[?25h\x1b[?1049l";
const REPORT_RELEASES: &[u8] = b"\x1b[>7u";
const STOP_RELEASES: &[u8] = b"\x1b[<u";
/// Asks for the terminal's attributes. The answer proves that all before it has been shown.
const ASK_RECEIPT: &[u8] = b"\x1b[c";
const BEGIN_FRAME: &[u8] = b"\x1b[?2026h";
const END_FRAME: &[u8] = b"\x1b[?2026l";

const BYTES_PER_RECEIPT: usize = 16 * 1024;
const MAX_RECEIPTS_OWED: u32 = 2;
/// After this long the receipts are given up for lost.
const RECEIPT_TIMEOUT: Duration = Duration::from_secs(5);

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
    receipts_owed: u32,
    waiting_since: Instant,
    bytes_since_asking: usize,
}

impl Display {
    pub fn new(window: Size, largest: Size, takes_questions: bool) -> Self {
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
            receipts_owed: 0,
            waiting_since: Instant::now(),
            bytes_since_asking: 0,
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
        let start = self.out.len();
        self.out.extend_from_slice(BEGIN_FRAME);
        self.encoder.encode(&self.frame, &mut self.out);
        if self.out.len() == start + BEGIN_FRAME.len() {
            return self.out.truncate(start);
        }
        self.out.extend_from_slice(END_FRAME);
        self.bytes_since_asking += self.out.len() - start;
        if self.gives_receipts && self.bytes_since_asking >= BYTES_PER_RECEIPT {
            self.ask_receipt();
        }
    }

    pub fn ask_receipt(&mut self) {
        self.out.extend_from_slice(ASK_RECEIPT);
        self.receipts_owed += 1;
        self.waiting_since = Instant::now();
        self.bytes_since_asking = 0;
    }

    /// Sets the clipboard, in a terminal that allows it. Any other passes this over.
    pub fn copy(&mut self, text: &str) {
        self.out.extend(format!("\x1b]52;c;{}\x07", data_encoding::BASE64.encode(text.as_bytes())).bytes());
    }

    pub fn take_receipt(&mut self) {
        self.gives_receipts = true;
        self.receipts_owed = self.receipts_owed.saturating_sub(1);
    }

    pub fn gives_receipts(&self) -> bool {
        self.gives_receipts
    }

    pub fn owes_receipts(&self) -> bool {
        self.gives_receipts && self.receipts_owed > 0
    }

    /// While the terminal is too far behind to be sent another frame: when to give up waiting for it.
    pub fn behind_until(&self) -> Option<Instant> {
        (self.gives_receipts && self.receipts_owed >= MAX_RECEIPTS_OWED)
            .then(|| self.waiting_since + RECEIPT_TIMEOUT)
    }

    pub fn forgive_receipts(&mut self) {
        self.receipts_owed = 0;
    }
}
