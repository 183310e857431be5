//! A one-line text field. The only code that knows the text area library.

use std::ops::Range;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use tui_textarea::{CursorMove, Input, TextArea};

use crate::content::names;
use crate::ui::keys;
use crate::ui::surface::{Surface, columns, glyphs, ink, width_of};

pub struct TextField {
    area: TextArea<'static>,
    /// The most bytes that it takes.
    limit: usize,
}

impl TextField {
    pub fn new(limit: usize) -> Self {
        Self { area: TextArea::default(), limit }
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
        let is_masked =
            |byte| self.area.mask_char().is_some() || hidden.iter().any(|range| range.contains(&byte));
        let shown = || self.text().char_indices().map(|(byte, c)| if is_masked(byte) { '*' } else { c });
        let before: String = shown().take(if has_focus { self.area.cursor().1 } else { 0 }).collect();
        let text: String = shown().collect();
        // The cursor needs a cell to stand on after the last letter.
        let cells: Vec<_> = glyphs(&text).chain([(" ", 1)]).collect();
        let cursor = glyphs(&before).count().min(cells.len() - 1);
        let mut room = area.width;
        let fits = |(_, width): &&(&str, u16)| room.checked_sub(*width).map(|left| room = left).is_some();
        let first = cursor + 1 - cells[..=cursor].iter().rev().take_while(fits).count();
        let (plain, marked) =
            (ink(surface.theme.text), ink(surface.theme.accent).add_modifier(Modifier::REVERSED));
        let mut rest = area;
        for (index, &(glyph, width)) in cells.iter().enumerate().skip(first) {
            if width > rest.width {
                break;
            }
            rest = surface.text(rest, glyph, if has_focus && index == cursor { marked } else { plain });
        }
        columns(area, width_of(&text), u16::MAX)
    }
}
