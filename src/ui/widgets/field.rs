//! A one-line text field. The only code that knows the text area library.

use std::ops::Range;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::widgets::Widget;
use tui_textarea::{CursorMove, Input, TextArea};

use crate::content::names;
use crate::ui::canvas::color;
use crate::ui::keys;
use crate::ui::surface::{Surface, columns, ink, width_of};

pub struct TextField {
    area: TextArea<'static>,
    /// The most bytes that it takes.
    limit: usize,
}

impl TextField {
    pub fn new(limit: usize) -> Self {
        let mut area = TextArea::default();
        area.set_cursor_line_style(Style::new());
        Self { area, limit }
    }

    pub fn masked(mut self) -> Self {
        self.area.set_mask_char('*');
        self
    }

    pub fn text(&self) -> &str {
        self.area.lines().first().map_or("", String::as_str)
    }

    pub fn set_text(&mut self, text: &str) {
        self.area.move_cursor(CursorMove::Head);
        self.area.delete_line_by_end();
        self.insert(text);
    }

    /// Line breaks and other control characters become spaces, so that a paste runs nothing.
    fn insert(&mut self, text: &str) {
        let mut room = self.limit.saturating_sub(self.text().len());
        let fits = |c: &char| room.checked_sub(c.len_utf8()).map(|left| room = left).is_some();
        let clean =
            text.trim_matches(['\r', '\n']).chars().map(|c| if names::is_unsafe(c) { ' ' } else { c });
        self.area.insert_str(clean.take_while(fits).collect::<String>());
    }

    /// Says whether the event was typing or editing.
    pub fn input(&mut self, event: &Event) -> bool {
        let key = match event {
            Event::Paste(text) => {
                self.insert(text);
                return true;
            }
            Event::Key(key) if key.kind != KeyEventKind::Release => key,
            _ => return false,
        };
        let is_chord =
            key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT) && !keys::is_alt_gr(key);
        match key.code {
            KeyCode::Char(typed) if !is_chord => self.insert(typed.encode_utf8(&mut [0; 4])),
            KeyCode::Char('u') if key.modifiers == KeyModifiers::CONTROL => {
                self.area.delete_line_by_head();
            }
            KeyCode::Char('a' | 'b' | 'd' | 'e' | 'f' | 'h' | 'k' | 'w')
            | KeyCode::Backspace
            | KeyCode::Delete
            | KeyCode::Left
            | KeyCode::Right
            | KeyCode::Home
            | KeyCode::End => {
                self.area.input(Input { shift: false, ..Input::from(*key) });
            }
            _ => return false,
        }
        true
    }

    /// Draws it with the bytes of `hidden` masked, and gives the room left after the text.
    pub fn draw(&self, surface: &mut Surface, area: Rect, has_focus: bool, hidden: &[Range<usize>]) -> Rect {
        let mask = |(byte, c)| if hidden.iter().any(|range| range.contains(&byte)) { '*' } else { c };
        let shown: String = self.text().char_indices().map(mask).collect();
        let width = width_of(&shown);
        let mut view = TextArea::new(vec![shown]);
        if let Some(mask) = self.area.mask_char() {
            view.set_mask_char(mask);
        }
        view.move_cursor(CursorMove::Jump(0, if has_focus { self.area.cursor().1 as u16 } else { 0 }));
        view.set_style(ink(surface.theme.text));
        view.set_cursor_line_style(Style::new());
        let cursor = Style::new().fg(color(surface.theme.accent)).add_modifier(Modifier::REVERSED);
        view.set_cursor_style(if has_focus { cursor } else { Style::new() });
        view.render(area.intersection(surface.buffer.area), surface.buffer);
        columns(area, width, u16::MAX)
    }
}
