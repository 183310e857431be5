//! A part of a screen that seldom changes, kept from frame to frame.

use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use super::surface::Surface;
use super::{Display, Theme};

/// `S` is all that its look depends on, beside its place, the theme and the display.
pub struct Patch<S> {
    drawn_for: Option<(S, Rect, Theme, Display)>,
    cells: Vec<Cell>,
}

impl<S> Default for Patch<S> {
    fn default() -> Self {
        Self { drawn_for: None, cells: Vec::new() }
    }
}

impl<S: PartialEq> Patch<S> {
    /// Covers an area with what `draw` covers it with, which is called only if that may have changed.
    pub fn show(&mut self, surface: &mut Surface, area: Rect, subject: S, draw: impl FnOnce(&mut Surface)) {
        let area = area.intersection(surface.buffer.area);
        let wanted = Some((subject, area, surface.theme, surface.display));
        if self.drawn_for != wanted {
            draw(surface);
            self.cells = area.positions().map(|position| surface.buffer[position].clone()).collect();
            self.drawn_for = wanted;
        } else if !area.is_empty() {
            for (y, cells) in (area.y..).zip(self.cells.chunks(area.width.into())) {
                let start = surface.buffer.index_of(area.x, y);
                surface.buffer.content[start..][..cells.len()].clone_from_slice(cells);
            }
        }
    }
}
