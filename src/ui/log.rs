//! Everything that the game has said, and the scrolling panel that shows it, or the help.

use std::collections::VecDeque;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseEventKind};

use super::keys::key_of;
use super::surface::{Surface, bold, centred, ink, last_row, row, rows, wrap};

const LINES_KEPT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// What the player typed, or a heading.
    Strong,
    Faint,
    Good,
    Bad,
}

impl Tone {
    pub fn style(self, theme: &super::Theme) -> ratatui::style::Style {
        match self {
            Self::Plain => ink(theme.text),
            Self::Strong => bold(theme.accent),
            Self::Faint => ink(theme.dim),
            Self::Good => bold(theme.good),
            Self::Bad => bold(theme.bad),
        }
    }
}

#[derive(Default)]
pub struct Log {
    lines: VecDeque<(Tone, String)>,
}

impl Log {
    pub fn push(&mut self, tone: Tone, text: &str) {
        for line in text.split('\n') {
            if self.lines.len() == LINES_KEPT {
                self.lines.pop_front();
            }
            self.lines.push_back((tone, line.replace('\t', "  ")));
        }
    }
}

/// A panel of lines over the screen.
pub struct Reader {
    title: &'static str,
    /// How many of the last lines to open on, as far as they fit.
    opening: Option<usize>,
    top: usize,
    page: usize,
}

/// What a reader made of an event.
pub enum Read {
    Still,
    Closed,
    ToCommandBar,
}

impl Reader {
    pub fn new(title: &'static str, last_lines: usize) -> Self {
        Self { title, opening: Some(last_lines), top: 0, page: 1 }
    }

    pub fn input(&mut self, event: &Event) -> Read {
        let page = self.page as isize;
        let by = match event {
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::ScrollUp => -3,
                MouseEventKind::ScrollDown => 3,
                MouseEventKind::Down(_) => return Read::Closed,
                _ => 0,
            },
            Event::Key(key) if key.kind != KeyEventKind::Release => match key_of(key) {
                Some(KeyCode::Up | KeyCode::Char('k')) => -1,
                Some(KeyCode::Down | KeyCode::Char('j')) => 1,
                Some(KeyCode::PageUp) => -page,
                Some(KeyCode::PageDown) => page,
                Some(KeyCode::Home) => isize::MIN,
                Some(KeyCode::End) => isize::MAX,
                Some(KeyCode::Char(':') | KeyCode::F(2)) => return Read::ToCommandBar,
                _ => return Read::Closed,
            },
            _ => 0,
        };
        self.top = self.top.saturating_add_signed(by);
        Read::Still
    }

    pub fn draw(&mut self, surface: &mut Surface, log: &Log) {
        let (window, theme) = (surface.buffer.area, surface.theme);
        let above_bar = rows(window, 0, window.height - 1);
        let frame = centred(above_bar, window.width.min(116), above_bar.height);
        let width = frame.width.saturating_sub(4);
        let wrapped: Vec<Vec<(Tone, String)>> = log
            .lines
            .iter()
            .map(|(tone, line)| wrap(line, width).into_iter().map(|part| (*tone, part)).collect())
            .collect();
        if let Some(last) = self.opening.take() {
            self.top = wrapped[..wrapped.len().saturating_sub(last)].iter().map(Vec::len).sum();
        }
        let lines = wrapped.concat();
        surface.dim(above_bar);
        let inside =
            surface.panel(centred(frame, frame.width, lines.len().clamp(1, 200) as u16 + 2), self.title);
        self.page = usize::from(inside.height);
        self.top = self.top.min(lines.len().saturating_sub(self.page));
        for (index, (tone, line)) in (0..inside.height).zip(&lines[self.top..]) {
            surface.text(row(inside, index), line, tone.style(&theme));
        }
        let (bar, key, label) = (last_row(window), bold(theme.accent), ink(theme.dim));
        surface.fill(bar, theme.background);
        let hints = [
            (" ↑↓ PgUp PgDn", key),
            (" scroll  ", label),
            ("Esc", key),
            (" close  ", label),
            (":", key),
            (" command", label),
        ];
        surface.spans(bar, &hints);
        surface.right(
            bar,
            &format!("{} of {} ", (self.top + self.page).min(lines.len()), lines.len()),
            label,
        );
    }
}
