//! Drawing on a frame: text, panels, bars and pictures, in a theme's colours. Everything is clipped.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::{BLACK, Brush, Canvas, UPPER_HALF, color, halves, rgb};
use super::{Display, Theme};
use crate::content::{Rgb, Sprite, names};

pub struct Surface<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub display: Display,
}

/// A colour of text, which keeps whatever is behind it.
pub fn ink(colour: Rgb) -> Style {
    Style::new().fg(color(colour))
}

pub fn bold(colour: Rgb) -> Style {
    ink(colour).add_modifier(Modifier::BOLD)
}

/// Selected text. It is reversed, which shows without colour too.
pub fn selected(theme: &Theme) -> Style {
    bold(theme.accent).bg(color(theme.on_accent)).add_modifier(Modifier::REVERSED)
}

/// ASCII and the symbols that the game itself writes, none of which joins onto another. Finding that out by Unicode's
/// rules is slow.
fn stands_alone(letter: char) -> bool {
    matches!(letter, ' '..='~' | '×' | '←'..='↙' | '─'..='⚑')
}

/// What goes in the cells that show a text, each with its width: 1 or 2.
pub fn glyphs(mut text: &str) -> impl Iterator<Item = (&str, u16)> {
    let next = move || {
        let mut letters = text.chars();
        if let Some(first) = letters.next().filter(|&first| stands_alone(first))
            && letters.next().is_none_or(stands_alone)
        {
            let letter;
            (letter, text) = text.split_at(first.len_utf8());
            return Some((letter, first.width().unwrap_or(1) as u16));
        }
        let mut glyph = text.graphemes(true).next()?;
        if glyph.width() > 2 {
            // A conjunct that is too wide for one cell is drawn letter by letter.
            let mut letters = glyph.char_indices().skip(1).filter(|(_, c)| c.width() != Some(0));
            glyph = &glyph[..letters.next().map_or(glyph.len(), |(start, _)| start)];
        }
        text = &text[glyph.len()..];
        Some(if glyph.contains(names::is_unsafe) { ("?", 1) } else { (glyph, glyph.width().min(2) as u16) })
    };
    std::iter::from_fn(next).filter(|(_, width)| *width > 0)
}

/// The cells that a text takes. Measured whole, a ligature such as لا would count as one, yet is drawn in two.
pub fn width_of(text: &str) -> u16 {
    if text.is_ascii() {
        return text.len().try_into().unwrap_or(u16::MAX);
    }
    glyphs(text).fold(0, |sum, (_, width)| sum.saturating_add(width))
}

/// A rectangle in the middle of another, and no larger than it.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Rows of an area, counted from its top; empty past its bottom.
pub fn rows(area: Rect, first: u16, height: u16) -> Rect {
    let first = first.min(area.height);
    Rect::new(area.x, area.y + first, area.width, height.min(area.height - first))
}

pub fn row(area: Rect, index: u16) -> Rect {
    rows(area, index, 1)
}

pub fn last_row(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

/// Columns of an area, counted from its left; empty past its right.
pub fn columns(area: Rect, first: u16, width: u16) -> Rect {
    let first = first.min(area.width);
    Rect::new(area.x + first, area.y, width.min(area.width - first), area.height)
}

/// Makes a sentence of a message that was written to follow "Error: ".
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

impl Surface<'_> {
    /// Whether the window has room for the larger art and layouts: 120×36 and up.
    pub fn is_roomy(&self) -> bool {
        self.buffer.area.width >= 120 && self.buffer.area.height >= 36
    }

    /// The size of sprite that menus use.
    pub fn art_size(&self) -> i32 {
        match (self.buffer.area.width, self.buffer.area.height) {
            (180.., 52..) => 18,
            _ if self.is_roomy() => 12,
            _ => 8,
        }
    }

    /// Clears an area to a colour.
    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        let area = area.intersection(self.buffer.area);
        for y in (area.top()..area.bottom()).filter(|_| !area.is_empty()) {
            self.split_wide_glyph(area.x, y);
            let start = self.buffer.index_of(area.x, y);
            for cell in &mut self.buffer.content[start..][..area.width.into()] {
                if cell.symbol() != " " {
                    cell.set_symbol(" ");
                }
                (cell.fg, cell.bg, cell.modifier) =
                    (color(self.theme.text), color(colour), Modifier::empty());
            }
        }
    }

    /// Blanks a wide glyph whose right half is about to be covered, which would push the row out of line.
    fn split_wide_glyph(&mut self, x: u16, y: u16) {
        if let Some(left) = x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)))
            && !matches!(left.symbol(), " " | UPPER_HALF)
            && left.symbol().width() > 1
        {
            left.set_symbol(" ");
        }
    }

    /// Darkens an area, to put it behind something.
    pub fn dim(&mut self, area: Rect) {
        if self.display.has_scenery() {
            for position in area.intersection(self.buffer.area).positions() {
                let cell = &mut self.buffer[position];
                (cell.fg, cell.bg) = (color(rgb(cell.fg).mix(BLACK, 45)), color(rgb(cell.bg).mix(BLACK, 45)));
            }
        }
    }

    /// Writes one line at the top left of an area, cut short with an ellipsis, and gives the rest of that row.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let mut rest = row(area.intersection(self.buffer.area), 0);
        let is_cut = text.len() > rest.width.into() && width_of(text) > rest.width;
        self.split_wide_glyph(rest.x, rest.y);
        for (glyph, width) in glyphs(text) {
            let (glyph, width) = if is_cut && width >= rest.width { ("…", 1) } else { (glyph, width) };
            if rest.is_empty() {
                break;
            }
            for x in rest.x..rest.x + width.min(rest.width) {
                let cell = &mut self.buffer[(x, rest.y)];
                let (upper, lower) = halves(cell);
                (cell.bg, cell.modifier) = (color(upper.mix(lower, 50)), Modifier::empty());
                cell.set_symbol(if x == rest.x { glyph } else { " " }).set_style(style);
            }
            rest = columns(rest, width, if is_cut && glyph == "…" { 0 } else { u16::MAX });
        }
        rest
    }

    /// Writes pieces of one line, each in its own style, and gives the rest of the row.
    pub fn spans(&mut self, area: Rect, spans: &[(&str, Style)]) -> Rect {
        spans.iter().fold(area, |rest, (text, style)| self.text(rest, text, *style))
    }

    pub fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.text(centred(row(area, 0), width_of(text), 1), text, style);
    }

    /// Writes one line at the right of an area, and gives the rest of that row.
    pub fn right(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let left = area.width.saturating_sub(width_of(text));
        self.text(columns(area, left, u16::MAX), text, style);
        columns(area, 0, left)
    }

    /// Writes wrapped text on a plain background, and gives the area left below it.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let area = area.intersection(self.buffer.area);
        let lines = wrap(text, area.width);
        for (index, line) in (0..area.height).zip(&lines) {
            let is_cut = index + 1 == area.height && lines.len() > area.height.into();
            self.text(row(area, index), &format!("{line}{}", if is_cut { "…" } else { "" }), style);
        }
        rows(area, lines.len() as u16, u16::MAX)
    }

    /// Text on its own patch of colour, readable over any picture.
    pub fn tag(&mut self, area: Rect, text: &str, colour: Rgb) {
        self.centre(area, &format!(" {text} "), bold(colour).bg(color(self.theme.background)));
    }

    /// A filled box with a border and a title. Gives the area inside, with a column spare on each side.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.fill(area, self.theme.panel);
        self.border(area, BorderType::Rounded, self.theme.border);
        if !title.is_empty() {
            self.centre(
                columns(area, 2, area.width.saturating_sub(4)),
                &format!(" {title} "),
                bold(self.theme.accent),
            );
        }
        area.inner(ratatui::layout::Margin::new(2, 1))
    }

    pub fn border(&mut self, area: Rect, kind: BorderType, colour: Rgb) {
        Block::bordered().border_type(kind).border_style(ink(colour)).render(area, self.buffer);
    }

    /// A bar that is `done` parts in `whole` full.
    pub fn gauge(&mut self, area: Rect, done: u32, whole: u32, colour: Rgb) {
        let width = u64::from(area.width);
        let full = (u64::from(done.min(whole)) * width).div_ceil(u64::from(whole.max(1))) as usize;
        let (full, empty) = ("━".repeat(full), "─".repeat(width as usize - full));
        self.spans(area, &[(&full, ink(colour)), (&empty, ink(self.theme.border))]);
    }

    /// Paints pixels over what an area already shows. Cells left as they were keep their text.
    pub fn paint(&mut self, area: Rect, painter: impl FnOnce(&mut Canvas)) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            let before = Canvas::read(self.buffer, area);
            let mut canvas = before.clone();
            painter(&mut canvas);
            canvas.write(self.buffer, area, Some(&before), self.display.has_pixels());
        }
    }

    /// Covers an area with a canvas that was made for it.
    pub fn show(&mut self, area: Rect, canvas: &Canvas) {
        if !self.display.has_pixels() {
            self.fill(area, BLACK);
        }
        canvas.write(self.buffer, area, None, self.display.has_pixels());
    }

    /// Stands a sprite at the bottom middle of an area.
    pub fn sprite(&mut self, area: Rect, sprite: &Sprite, brush: Brush) {
        self.paint(area, |canvas| canvas.stamp(sprite, (canvas.width / 2, canvas.height), brush));
    }
}

/// Breaks text into lines of at most `width` cells.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width.max(1)));
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_said_to_stand_alone_does_so_by_unicode_s_rules() {
        for letter in ('\0'..=char::MAX).filter(|&letter| stands_alone(letter)) {
            let text = format!("a{letter}{letter}a");
            let expected = text.graphemes(true).map(|glyph| (glyph, glyph.width() as u16));
            assert!(glyphs(&text).eq(expected) && !names::is_unsafe(letter), "{letter:?}");
        }
    }
}
