//! The command bar: one typed command, with completion, the rest of its usage, and a history.

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseEventKind};
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::keys::key_of;
use super::surface::{Surface, bold, columns, ink, last_row, row, width_of};
use super::widgets::TextField;
use crate::app::App;
use crate::command::{self, Completion, MAX_LINE_BYTES};

const HISTORY: usize = 200;

pub enum Typed {
    Still,
    Cancelled,
    Line(String),
}

pub struct CommandBar {
    field: TextField,
    history: Vec<String>,
    /// How far back in the history the line is from.
    back: usize,
    /// The completions that Tab is going through, and the one in the line.
    cycle: Option<(Completion, usize)>,
}

/// The bytes of a line that must not be seen.
fn hidden(line: &str, app: &App) -> Vec<std::ops::Range<usize>> {
    if app.wants_secret() { std::iter::once(0..line.len()).collect() } else { command::secrets(line) }
}

/// A line as the log may show it.
pub fn masked(line: &str, app: &App) -> String {
    let hidden = hidden(line, app);
    line.char_indices()
        .map(|(byte, c)| if hidden.iter().any(|range| range.contains(&byte)) { '*' } else { c })
        .collect()
}

impl Default for CommandBar {
    fn default() -> Self {
        // A little over the limit, so that a longer line is refused and not cut short.
        Self { field: TextField::new(MAX_LINE_BYTES + 8), history: Vec::new(), back: 0, cycle: None }
    }
}

impl CommandBar {
    pub fn input(&mut self, event: &Event, app: &App) -> Typed {
        if self.field.input(event) {
            self.cycle = None;
            return Typed::Still;
        }
        let key = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => key_of(key),
            Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Down(_)) => Some(KeyCode::Esc),
            _ => None,
        };
        match key {
            Some(KeyCode::Esc) => {
                self.take();
                return Typed::Cancelled;
            }
            Some(KeyCode::Enter) => {
                let line = self.take();
                if line.trim().is_empty() {
                    return Typed::Cancelled;
                }
                if hidden(&line, app).is_empty() {
                    self.history.retain(|old| *old != line);
                    self.history.insert(0, line.clone());
                    self.history.truncate(HISTORY);
                }
                return Typed::Line(line);
            }
            Some(KeyCode::Up) => self.recall(self.back + 1),
            Some(KeyCode::Down) if self.back > 0 => self.recall(self.back - 1),
            Some(KeyCode::Tab) if !app.wants_secret() => self.complete(app, 1),
            Some(KeyCode::BackTab) if !app.wants_secret() => self.complete(app, -1),
            _ => {}
        }
        Typed::Still
    }

    fn take(&mut self) -> String {
        let line = self.field.text().to_owned();
        self.recall(0);
        line
    }

    fn recall(&mut self, back: usize) {
        if back <= self.history.len() {
            (self.back, self.cycle) = (back, None);
            self.field.set_text(back.checked_sub(1).map_or("", |index| &self.history[index]));
        }
    }

    fn complete(&mut self, app: &App, by: isize) {
        let (completion, index) = match self.cycle.take() {
            Some((all, index)) => {
                let count = all.candidates.len();
                (all, (index + count).saturating_add_signed(by) % count)
            }
            None => (command::complete(self.field.text(), app.menu()), 0),
        };
        let Some(candidate) = completion.candidates.get(index) else { return };
        let is_only = completion.candidates.len() == 1;
        let line = format!(
            "{}{candidate}{}",
            &self.field.text()[..completion.start],
            if is_only { " " } else { "" }
        );
        self.field.set_text(&line);
        self.cycle = (!is_only).then_some((completion, index));
    }

    pub fn draw(&self, surface: &mut Surface, app: &App) {
        let (window, theme, line) = (surface.buffer.area, surface.theme, self.field.text());
        let bar = last_row(window);
        surface.fill(bar, theme.background);
        let rest =
            surface.text(bar, if app.wants_secret() { "New password: " } else { ":" }, bold(theme.accent));
        let after = self.field.draw(surface, rest, true, &hidden(line, app));
        if app.wants_secret() {
            return;
        }
        let has_cursor = surface
            .buffer
            .cell((after.x, after.y))
            .is_some_and(|it| it.modifier.contains(Modifier::REVERSED));
        surface.text(after, &command::usage_rest(line, app.menu()), ink(theme.dim));
        if let Some(cell) = surface.buffer.cell_mut((after.x, after.y)).filter(|_| has_cursor) {
            cell.set_style(ink(theme.accent).add_modifier(Modifier::REVERSED));
        }
        match &self.cycle {
            Some((all, index)) => {
                draw_candidates(surface, row(window, window.height - 2), &all.candidates, Some(*index))
            }
            None => draw_candidates(
                surface,
                row(window, window.height - 2),
                &command::complete(line, app.menu()).candidates,
                None,
            ),
        }
    }
}

fn draw_candidates(surface: &mut Surface, line: Rect, candidates: &[&str], chosen: Option<usize>) {
    if candidates.is_empty() {
        return;
    }
    let theme = surface.theme;
    surface.fill(line, theme.panel);
    let mut rest = surface.text(line, " Tab ", bold(theme.accent));
    for (index, candidate) in candidates.iter().enumerate().skip(chosen.unwrap_or(0).saturating_sub(2)) {
        if width_of(candidate) + 2 > rest.width {
            break;
        }
        let style = if chosen == Some(index) {
            bold(theme.accent).add_modifier(Modifier::REVERSED)
        } else {
            ink(theme.text)
        };
        rest = columns(surface.text(columns(rest, 1, u16::MAX), candidate, style), 1, u16::MAX);
    }
}
