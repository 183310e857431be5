//! Short notes over the foot of any screen.

use std::time::Duration;

use super::log::Tone;
use super::surface::{Surface, row, rows, wrap};

const LIFE: Duration = Duration::from_secs(4);
const MOST: usize = 3;

struct Toast {
    tone: Tone,
    text: String,
    left: Duration,
}

/// Oldest first.
#[derive(Default)]
pub struct Toasts(Vec<Toast>);

impl Toasts {
    pub fn add(&mut self, tone: Tone, text: String) {
        if tone != Tone::Good {
            self.drop_replies();
        }
        self.0.drain(..(self.0.len() + 1).saturating_sub(MOST));
        self.0.push(Toast { tone, text, left: LIFE });
    }

    /// A reply is to the last key, and goes with the next. Good news stays for its time.
    pub fn drop_replies(&mut self) {
        self.0.retain(|toast| toast.tone == Tone::Good);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.0.retain_mut(|toast| {
            toast.left = toast.left.saturating_sub(elapsed);
            !toast.left.is_zero()
        });
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.0.first().map(|toast| toast.left)
    }

    pub fn draw(&self, surface: &mut Surface) {
        let (window, theme) = (surface.buffer.area, surface.theme);
        let mut bottom = window.height - 1;
        for Toast { tone, text, .. } in self.0.iter().rev() {
            let mut lines = wrap(text, window.width - 4);
            lines.truncate(3);
            bottom -= lines.len() as u16;
            // The whole width, so that no part of another line shows beside it.
            let area = rows(window, bottom, lines.len() as u16);
            surface.fill(area, theme.panel);
            for (index, line) in (0..).zip(&lines) {
                surface.spans(row(area, index), &[("▌ ", tone.style(&theme)), (line, tone.style(&theme))]);
            }
        }
    }
}
