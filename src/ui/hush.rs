//! A dialog that opens by itself takes no key or click in its first moments, since those were meant for what was
//! there before it.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseEventKind};

const LASTS: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Hush {
    left: Duration,
}

impl Hush {
    /// For a layer that has just come to the top.
    pub fn new(is_unasked: bool) -> Self {
        Self { left: if is_unasked { LASTS } else { Duration::ZERO } }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.left = self.left.saturating_sub(elapsed);
    }

    pub fn next_frame(&self) -> Option<Duration> {
        (!self.left.is_zero()).then_some(self.left)
    }

    /// The help, the command bar and the log answer no dialog, so their function keys get through.
    pub fn swallows(&self, event: &Event) -> bool {
        let is_answer = match event {
            Event::Key(key) => key.kind != KeyEventKind::Release && !matches!(key.code, KeyCode::F(1..=3)),
            Event::Mouse(mouse) => matches!(mouse.kind, MouseEventKind::Down(_)),
            _ => false,
        };
        is_answer && !self.left.is_zero()
    }
}
