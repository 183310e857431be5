//! Turns each frame into the few bytes that bring a terminal from the frame before to this one.
//!
//! Naming a colour takes twice the bytes of moving the cursor, and pixel art has few colours. So changed
//! pixels are sent colour by colour, and only text goes in reading order.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::ansi::{Ink, Pen, go_to, length_of_move};
use crate::content::names::is_unsafe;

const UPPER_HALF: &str = "▀";
const LOWER_HALF: &str = "▄";

/// A cell as one number, which changes when the cell does. Nearly every cell's is exact; the rest are hashes.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Print(u64);

impl Print {
    /// Under the right half of a wide symbol, or not drawn yet.
    const HIDDEN: Self = Self(u64::MAX);
    const HASHED: u64 = 1 << 63;
    const WIDE: u64 = 1 << 62;

    /// Only for a cell of two full-colour pixels, as most are.
    #[inline(always)]
    fn of_pixels(cell: &Cell) -> Option<Self> {
        let (fg @ Color::Rgb(..), bg @ Color::Rgb(..)) = (cell.fg, cell.bg) else { return None };
        (cell.modifier.is_empty() && cell.symbol() == UPPER_HALF).then(|| Self(Self::inks(fg, bg)))
    }

    #[inline(always)]
    fn inks(fg: Color, bg: Color) -> u64 {
        u64::from(Ink::from(fg).0) | u64::from(Ink::from(bg).0) << Ink::BITS
    }

    #[inline(always)]
    fn of(cell: &Cell) -> Self {
        let inks = Self::inks(cell.fg, cell.bg);
        match cell.symbol().as_bytes() {
            _ if !cell.modifier.is_empty() => Self::hashed(cell, inks),
            symbol if symbol == UPPER_HALF.as_bytes() => Self(inks),
            // A space has no use for its foreground.
            b" " => Self(inks >> Ink::BITS | 1 << (2 * Ink::BITS)),
            &[byte @ b'!'..=b'~'] => Self(inks | u64::from(byte) << (2 * Ink::BITS)),
            _ => Self::hashed(cell, inks),
        }
    }

    #[cold]
    fn hashed(cell: &Cell, inks: u64) -> Self {
        let hash = FixedState::default().hash_one((cell.symbol(), cell.modifier, inks));
        let is_wide = cell.symbol().width() == 2 && !cell.symbol().contains(is_unsafe);
        Self(Self::HASHED | if is_wide { Self::WIDE } else { 0 } | hash >> 3)
    }

    fn is_wide(self) -> bool {
        self != Self::HIDDEN && self.0 & Self::WIDE != 0
    }
}

/// What to send for a cell: the same to the eye, in the spelling that shares the most with other cells.
#[derive(Clone, Copy)]
struct Look<'a> {
    symbol: &'a str,
    pen: Pen,
    /// Only colours show, and no text.
    is_pixels: bool,
}

impl<'a> Look<'a> {
    #[inline]
    fn of(cell: &'a Cell, room_for_wide: bool) -> Self {
        let pen = Pen { fg: cell.fg.into(), bg: cell.bg.into(), modifier: cell.modifier };
        let symbol = match cell.symbol() {
            plain @ (UPPER_HALF | " ") => plain,
            other if other.contains(is_unsafe) => "?",
            other if other.width() == 1 || (other.width() == 2 && room_for_wide) => other,
            _ => " ",
        };
        let pixels = |symbol, pen| Self { symbol, pen, is_pixels: true };
        let blank = pixels(" ", Pen { fg: pen.bg, ..pen });
        // Terminals with fewer colours tend to take half blocks from the font, where the two do not match.
        let may_swap = pen.fg < pen.bg && pen.bg.is_rgb();
        match symbol {
            " " if pen.modifier.is_empty() => blank,
            UPPER_HALF if pen.modifier.is_empty() => match may_swap {
                _ if pen.fg == pen.bg && pen != Pen::default() => blank,
                true => pixels(LOWER_HALF, Pen { fg: pen.bg, bg: pen.fg, ..pen }),
                false => pixels(UPPER_HALF, pen),
            },
            _ => Self { symbol, pen, is_pixels: false },
        }
    }

    fn is_blank(self) -> bool {
        self.is_pixels && self.symbol == " "
    }
}

/// Changed cells that lie side by side and are sent together.
#[derive(Clone, Copy)]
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

/// From each run of one colour, goes on to the nearest of the next few. What moves changes in upright strips, which
/// reading order would come back to on every row.
fn shorten_route(runs: &mut [Run]) {
    const CANDIDATES: usize = 16;
    for next in 1..runs.len().saturating_sub(1) {
        let (from, rest) = (runs[next - 1], &mut runs[next..]);
        let (mut nearest, mut shortest) = (0, i32::MAX);
        for (index, to) in rest.iter().take(CANDIDATES).enumerate() {
            let down = i32::from(to.row) - i32::from(from.row);
            // The rest are in reading order, so none of them is in a nearer row.
            if down > 0 && length_of_move(0, down) >= shortest {
                break;
            }
            let length = length_of_move(i32::from(to.start) - i32::from(from.end), down);
            (nearest, shortest) = if length < shortest { (index, length) } else { (nearest, shortest) };
        }
        rest[..=nearest].rotate_right(1);
    }
}

/// Remembers what one terminal shows. It expects that terminal's pen to start at its default.
#[derive(Default)]
pub struct Encoder {
    /// Where in the terminal the frame's top left cell goes.
    origin: Position,
    shown: Vec<Print>,
    width: u16,
    pen: Pen,
    runs: Vec<Run>,
}

impl Encoder {
    pub fn at(origin: Position) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn encode(&mut self, frame: &Buffer, out: &mut Vec<u8>) {
        self.encode_part(frame, None, out);
    }

    /// Appends the bytes that show `frame`: none, if it looks like the last one. Given another frame, it shows only
    /// the cells in which the two differ.
    pub fn encode_part(&mut self, frame: &Buffer, only_unlike: Option<&Buffer>, out: &mut Vec<u8>) {
        if (self.width, self.shown.len()) != (frame.area.width, frame.content.len()) {
            self.width = frame.area.width;
            self.shown = vec![Print::HIDDEN; frame.content.len()];
        }
        self.find_changes(frame, only_unlike.filter(|other| other.area == frame.area));
        // They are found in reading order, and those of one colour stay so.
        self.runs.sort_by_key(|run| run.colors);
        self.runs.chunk_by_mut(|a, b| a.colors == b.colors && a.colors != Run::TEXT).for_each(shorten_route);
        self.write_runs(frame, out);
    }

    fn find_changes(&mut self, frame: &Buffer, only_unlike: Option<&Buffer>) {
        self.runs.clear();
        let width = usize::from(self.width).max(1);
        for (row, (cells, shown)) in (0..).zip(frame.content.chunks(width).zip(self.shown.chunks_mut(width)))
        {
            let (mut is_hidden, mut next) = (false, 0);
            loop {
                // Passing over unchanged pixels is most of the work, and is quickest in a loop of its own.
                let rest = cells[next..].iter().zip(&shown[next..]);
                let is_same = |(cell, shown): &(&Cell, &Print)| Print::of_pixels(cell) == Some(**shown);
                next += if is_hidden { 0 } else { rest.take_while(is_same).count() };
                let (Some(cell), Some(shown), x) = (cells.get(next), shown.get_mut(next), next as u16) else {
                    break;
                };
                next += 1;
                let print = if is_hidden { Print::HIDDEN } else { Print::of(cell) };
                is_hidden = print.is_wide();
                if *shown == print {
                    continue;
                }
                // The two halves of a wide symbol must change together.
                let can_wait = [*shown, print].iter().all(|it| *it != Print::HIDDEN && !it.is_wide());
                if can_wait && only_unlike.is_some_and(|other| other[(x, row)] == *cell) {
                    continue;
                }
                *shown = print;
                if print != Print::HIDDEN {
                    Self::add_change(&mut self.runs, Look::of(cell, x + 1 < self.width), x, row);
                }
            }
        }
    }

    fn add_change(runs: &mut Vec<Run>, look: Look, x: u16, row: u16) {
        let colors = if look.is_pixels {
            u64::from(look.pen.bg.0) << 32 | u64::from(look.pen.fg.0)
        } else {
            Run::TEXT
        };
        match runs.last_mut().filter(|run| (run.row, run.end) == (row, x)) {
            // The space after a word stays with it.
            Some(run) if run.colors == colors || (run.colors == Run::TEXT && look.is_blank()) => run.end += 1,
            _ => runs.push(Run { colors, row, start: x, end: x + 1 }),
        }
    }

    fn write_runs(&mut self, frame: &Buffer, out: &mut Vec<u8>) {
        let mut cursor = None;
        for (x, row) in self.runs.iter().flat_map(|run| (run.start..run.end).map(|x| (x, run.row))) {
            let index = usize::from(row) * usize::from(self.width) + usize::from(x);
            let look = Look::of(&frame.content[index], x + 1 < self.width);
            let (column, line) = (self.origin.x + x, self.origin.y + row);
            go_to(out, cursor, (column, line));
            self.pen
                .change(if look.is_blank() { Pen { fg: self.pen.fg, ..look.pen } } else { look.pen }, out);
            out.extend_from_slice(look.symbol.as_bytes());
            // Terminals disagree on where the cursor is after the last column, a wide symbol or a cluster.
            let is_certain = x + 1 < self.width && look.symbol.len() <= 3 && !self.shown[index].is_wide();
            cursor = is_certain.then_some((column + 1, line));
        }
    }
}
