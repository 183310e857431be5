//! Turns each frame into the few bytes that bring a terminal from the frame before to this one.
//!
//! Naming a colour takes twice the bytes of moving the cursor, and pixel art has few colours. So changed
//! pixels are sent colour by colour, and only text goes in reading order.

use std::hash::{DefaultHasher, Hash, Hasher};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use super::ansi::{Pen, go_to};
use crate::content::names::is_unsafe;

/// What a cell shows, in a form that is quick to compare.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    glyph: Glyph,
    pen: Pen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Glyph {
    /// Only the background shows.
    Blank,
    UpperHalf,
    LowerHalf,
    Ascii(u8),
    /// Any other symbol, by its hash.
    Narrow(u32),
    Wide(u32),
    /// Under the right half of a wide symbol, or not drawn yet.
    Hidden,
}

impl Look {
    fn hidden() -> Self {
        Self { glyph: Glyph::Hidden, pen: Pen::default() }
    }

    #[inline]
    fn of(cell: &Cell, room_for_wide: bool) -> Self {
        let pen = Pen { fg: cell.fg.into(), bg: cell.bg.into(), modifier: cell.modifier };
        let glyph = match cell.symbol().as_bytes() {
            b"\xe2\x96\x80" => Glyph::UpperHalf,
            b"\xe2\x96\x84" => Glyph::LowerHalf,
            b" " => Glyph::Blank,
            &[byte @ b'!'..=b'~'] => Glyph::Ascii(byte),
            _ => other_glyph(cell.symbol(), room_for_wide),
        };
        Self { glyph, pen }
    }

    /// The same to the eye, in the spelling that shares the most with other cells.
    fn simplified(self) -> Self {
        let Self { glyph, pen } = self;
        if !pen.modifier.is_empty() {
            return Self { glyph: if glyph == Glyph::Blank { Glyph::Ascii(b' ') } else { glyph }, pen };
        }
        let blank = Self { glyph: Glyph::Blank, pen: Pen { fg: pen.bg, ..pen } };
        let swapped = Pen { fg: pen.bg, bg: pen.fg, ..pen };
        // Terminals with fewer colours tend to take half blocks from the font, where the two do not match.
        let may_swap = pen.fg < pen.bg && pen.bg.is_rgb();
        match glyph {
            Glyph::Blank => blank,
            Glyph::UpperHalf | Glyph::LowerHalf if pen.fg == pen.bg && pen != Pen::default() => blank,
            Glyph::UpperHalf if may_swap => Self { glyph: Glyph::LowerHalf, pen: swapped },
            Glyph::LowerHalf if may_swap => Self { glyph: Glyph::UpperHalf, pen: swapped },
            _ => Self { glyph, pen },
        }
    }
}

fn other_glyph(symbol: &str, room_for_wide: bool) -> Glyph {
    let mut hasher = DefaultHasher::new();
    symbol.hash(&mut hasher);
    match symbol.width() {
        _ if symbol.contains(is_unsafe) => Glyph::Ascii(b'?'),
        1 => Glyph::Narrow(hasher.finish() as u32),
        2 if room_for_wide => Glyph::Wide(hasher.finish() as u32),
        _ => Glyph::Blank,
    }
}

/// Changed cells that lie side by side and are sent together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    /// The background and the foreground of pixels, or [`Run::TEXT`].
    colors: u64,
    row: u16,
    start: u16,
    end: u16,
}

impl Run {
    const TEXT: u64 = u64::MAX;
}

/// Remembers what one terminal shows. It expects that terminal's pen to start at its default.
#[derive(Default)]
pub struct Encoder {
    /// Where in the terminal the frame's top left cell goes.
    origin: Position,
    shown: Vec<Look>,
    width: u16,
    pen: Pen,
    runs: Vec<Run>,
}

impl Encoder {
    pub fn at(origin: Position) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Appends the bytes that show `frame`: none, if it looks like the last one.
    pub fn encode(&mut self, frame: &Buffer, out: &mut Vec<u8>) {
        if (self.width, self.shown.len()) != (frame.area.width, frame.content.len()) {
            self.width = frame.area.width;
            self.shown = vec![Look::hidden(); frame.content.len()];
        }
        self.find_changes(frame);
        self.runs.sort_unstable();
        self.write_runs(frame, out);
    }

    fn find_changes(&mut self, frame: &Buffer) {
        self.runs.clear();
        let width = usize::from(self.width).max(1);
        for (row, (cells, shown)) in (0..).zip(frame.content.chunks(width).zip(self.shown.chunks_mut(width)))
        {
            let mut left = Glyph::Blank;
            for (x, (cell, shown)) in (0..).zip(cells.iter().zip(shown)) {
                let look = match left {
                    Glyph::Wide(_) => Look::hidden(),
                    _ => Look::of(cell, x + 1 < self.width),
                };
                if look != *shown {
                    *shown = look;
                    let look = look.simplified();
                    let is_pixel =
                        |glyph| matches!(glyph, Glyph::Blank | Glyph::UpperHalf | Glyph::LowerHalf);
                    // The space after a word stays with it.
                    let colors = match is_pixel(look.glyph) && (look.glyph != Glyph::Blank || is_pixel(left))
                    {
                        true => u64::from(look.pen.bg.0) << 32 | u64::from(look.pen.fg.0),
                        false => Run::TEXT,
                    };
                    match self.runs.last_mut() {
                        Some(run) if (run.colors, run.row, run.end) == (colors, row, x) => run.end += 1,
                        _ => self.runs.push(Run { colors, row, start: x, end: x + 1 }),
                    }
                }
                left = look.glyph;
            }
        }
    }

    fn write_runs(&mut self, frame: &Buffer, out: &mut Vec<u8>) {
        let mut cursor = None;
        for (x, row) in self.runs.iter().flat_map(|run| (run.start..run.end).map(|x| (x, run.row))) {
            let index = usize::from(row) * usize::from(self.width) + usize::from(x);
            let Look { glyph, mut pen } = self.shown[index].simplified();
            let symbol = match &glyph {
                Glyph::Hidden => continue,
                Glyph::Blank => {
                    pen.fg = self.pen.fg;
                    b" "
                }
                Glyph::UpperHalf => "▀".as_bytes(),
                Glyph::LowerHalf => "▄".as_bytes(),
                Glyph::Ascii(byte) => std::slice::from_ref(byte),
                Glyph::Narrow(_) | Glyph::Wide(_) => frame.content[index].symbol().as_bytes(),
            };
            let (column, line) = (self.origin.x + x, self.origin.y + row);
            go_to(out, cursor, (column, line));
            self.pen.change(pen, out);
            out.extend_from_slice(symbol);
            // Terminals disagree on where the cursor is after the last column, a wide symbol or a cluster.
            let is_certain = x + 1 < self.width && symbol.len() <= 3 && !matches!(glyph, Glyph::Wide(_));
            cursor = is_certain.then_some((column + 1, line));
        }
    }
}
