//! Turns each frame into the few bytes that bring a terminal from the frame before to this one.
//!
//! Naming a colour takes twice the bytes of moving the cursor, and pixel art has few colours. So changed
//! pixels are sent colour by colour, and only text goes in reading order.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::ansi::{Ink, Pen, go_to, length_of_move};
use crate::content::names::is_unsafe;

const UPPER_HALF: &str = "▀";
const LOWER_HALF: &str = "▄";

/// Two pixels, one above the other.
#[derive(Clone, Copy)]
struct Halves {
    upper: Ink,
    lower: Ink,
}

impl Halves {
    /// Terminals with fewer colours tend to take half blocks from the font, where the two do not match.
    fn is_inverted(self) -> bool {
        self.upper < self.lower && self.lower.is_rgb()
    }

    /// The foreground and the background that they are sent in, whichever is on top.
    fn inks(self) -> (Ink, Ink) {
        if self.is_inverted() { (self.lower, self.upper) } else { (self.upper, self.lower) }
    }

    fn is_blank(self) -> bool {
        self.upper == self.lower
    }

    fn write(self, pen: &mut Pen, out: &mut Vec<u8>) {
        let (fg, bg) = self.inks();
        pen.change(
            Pen { fg: if self.is_blank() { pen.fg } else { fg }, bg, modifier: Modifier::empty() },
            out,
        );
        if self.is_blank() {
            out.push(b' ');
        } else {
            out.extend_from_slice(if self.is_inverted() { LOWER_HALF } else { UPPER_HALF }.as_bytes());
        }
    }
}

/// A cell as one number, which changes when its look does. That of pixels holds their inks; that of text is a hash.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Print(u64);

impl Print {
    /// Under the right half of a wide symbol, or not drawn yet.
    const HIDDEN: Self = Self(Self::TEXT);
    const TEXT: u64 = 1 << 63;
    const WIDE: u64 = 1 << 62;

    #[inline(always)]
    fn of(cell: &Cell) -> Self {
        let (fg, bg) = (u64::from(Ink::from(cell.fg).0), u64::from(Ink::from(cell.bg).0));
        match cell.symbol() {
            // The terminal's own two colours differ, though they have one name.
            UPPER_HALF if cell.modifier.is_empty() && cell.fg != Color::Reset => Self(fg << 32 | bg),
            " " if cell.modifier.is_empty() => Self(bg << 32 | bg),
            _ => Self::of_text(cell, fg << 32 | bg),
        }
    }

    #[inline(never)]
    fn of_text(cell: &Cell, inks: u64) -> Self {
        let hash = FixedState::default().hash_one((cell.symbol(), cell.modifier, inks));
        let is_wide = cell.symbol().len() > 1 && safe_symbol(cell).width() == 2;
        Self(Self::TEXT | if is_wide { Self::WIDE } else { 0 } | hash >> 2 | 1)
    }

    fn halves(self) -> Option<Halves> {
        (self.0 < Self::TEXT)
            .then_some(Halves { upper: Ink((self.0 >> 32) as u32), lower: Ink(self.0 as u32) })
    }

    fn is_wide(self) -> bool {
        self.0 & Self::WIDE != 0
    }
}

fn safe_symbol(cell: &Cell) -> &str {
    if cell.symbol().contains(is_unsafe) { "?" } else { cell.symbol() }
}

/// Says whether it is certain that the cursor has gone on by one column. Terminals disagree on where it is after a wide
/// symbol or a cluster.
fn write_text(cell: &Cell, room_for_wide: bool, pen: &mut Pen, out: &mut Vec<u8>) -> bool {
    let symbol = safe_symbol(cell);
    let width = symbol.width();
    let symbol = if width == 1 || (width == 2 && room_for_wide) { symbol } else { " " };
    pen.change(Pen { fg: cell.fg.into(), bg: cell.bg.into(), modifier: cell.modifier }, out);
    out.extend_from_slice(symbol.as_bytes());
    symbol.len() <= 3 && width != 2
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
            let mut is_hidden = false;
            for (x, (cell, shown)) in (0..).zip(cells.iter().zip(shown)) {
                let print = if is_hidden { Print::HIDDEN } else { Print::of(cell) };
                is_hidden = print.is_wide();
                if *shown == print {
                    continue;
                }
                // The two halves of a wide symbol must change together.
                let can_wait = || [*shown, print].iter().all(|it| *it != Print::HIDDEN && !it.is_wide());
                if only_unlike.is_some_and(|other| can_wait() && other[(x, row)] == *cell) {
                    continue;
                }
                *shown = print;
                if print != Print::HIDDEN {
                    Self::add_change(&mut self.runs, print.halves(), x, row);
                }
            }
        }
    }

    fn add_change(runs: &mut Vec<Run>, halves: Option<Halves>, x: u16, row: u16) {
        let colors =
            halves.map(Halves::inks).map_or(Run::TEXT, |(fg, bg)| u64::from(bg.0) << 32 | u64::from(fg.0));
        let is_blank = halves.is_some_and(Halves::is_blank);
        match runs.last_mut().filter(|run| (run.row, run.end) == (row, x)) {
            // The space after a word stays with it.
            Some(run) if run.colors == colors || (run.colors == Run::TEXT && is_blank) => run.end += 1,
            _ => runs.push(Run { colors, row, start: x, end: x + 1 }),
        }
    }

    fn write_runs(&mut self, frame: &Buffer, out: &mut Vec<u8>) {
        let mut cursor = None;
        for (x, row) in self.runs.iter().flat_map(|run| (run.start..run.end).map(|x| (x, run.row))) {
            let index = usize::from(row) * usize::from(self.width) + usize::from(x);
            let (column, line, is_last) = (self.origin.x + x, self.origin.y + row, x + 1 == self.width);
            go_to(out, cursor, (column, line));
            let is_certain = match self.shown[index].halves() {
                Some(halves) => {
                    halves.write(&mut self.pen, out);
                    true
                }
                None => write_text(&frame.content[index], !is_last, &mut self.pen, out),
            };
            // Terminals also disagree on where the cursor is after the last column.
            cursor = (is_certain && !is_last).then_some((column + 1, line));
        }
    }
}
