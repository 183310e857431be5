//! ASCII art, for terminals that show no pixels.

use ratatui::layout::Rect;

use super::canvas::color;
use super::surface::Surface;
use crate::content::Rgb;

/// An area to draw ASCII art on, by columns and rows from its top left. All is clipped to it.
pub struct Sketch<'a, 'b> {
    pub surface: &'a mut Surface<'b>,
    pub area: Rect,
}

impl Sketch<'_, '_> {
    pub fn put(&mut self, x: i32, y: i32, glyph: char, colour: Rgb) {
        if (0..i32::from(self.area.width)).contains(&x) && (0..i32::from(self.area.height)).contains(&y) {
            let cell = &mut self.surface.buffer[(self.area.x + x as u16, self.area.y + y as u16)];
            cell.set_char(glyph).set_fg(color(colour));
        }
    }

    /// Stands a drawing with the middle of its last line at a cell. Spaces around each line are see-through.
    pub fn stand(&mut self, lines: &[&str], (x, y): (i32, i32), colour: Rgb) {
        let left = x - lines.iter().map(|line| line.len()).max().unwrap_or(0) as i32 / 2;
        for (row, line) in (y + 1 - lines.len() as i32..).zip(lines) {
            for (column, glyph) in (left..).zip(line.trim_end().chars()).skip_while(|(_, it)| *it == ' ') {
                self.put(column, row, glyph, colour);
            }
        }
    }
}
