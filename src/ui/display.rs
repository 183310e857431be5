//! What a player's terminal can show, and the pass that lowers a frame to it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};

use super::canvas::{BLACK, WHITE, color, rgb};
use super::palette::{nearest_of_16, nearest_of_256};
use crate::content::Rgb;
use crate::player::{ColorDepth, Settings};

/// What the host knows about a player's terminal, and what they asked for on the command line.
#[derive(Clone, Debug)]
pub struct Terminal {
    pub colors: ColorDepth,
    /// The depth was asked for, and so outranks the player's setting.
    pub colors_forced: bool,
    pub ascii: bool,
    pub key_releases: bool,
    /// Its link cannot keep up.
    pub is_slow: bool,
    /// Outranks the player's setting.
    pub theme: Option<String>,
}

impl Default for Terminal {
    fn default() -> Self {
        Self {
            colors: ColorDepth::Truecolor,
            colors_forced: false,
            ascii: false,
            key_releases: false,
            is_slow: false,
            theme: None,
        }
    }
}

/// How frames are drawn, from the terminal and the player's settings together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Display {
    pub colors: ColorDepth,
    pub ascii: bool,
    /// Reduced motion: nothing sways, shakes or flashes.
    pub calm: bool,
    /// Only what a player needs to know is animated.
    pub spare: bool,
    pub key_releases: bool,
}

impl Display {
    pub fn new(terminal: &Terminal, settings: &Settings) -> Self {
        Self {
            colors: settings.colors.filter(|_| !terminal.colors_forced).unwrap_or(terminal.colors),
            ascii: terminal.ascii || settings.ascii,
            calm: settings.reduced_motion || terminal.is_slow,
            spare: terminal.is_slow,
            key_releases: terminal.key_releases,
        }
    }

    /// Whether pictures are half-block pixels; if not, they are ASCII art with labels.
    pub fn has_pixels(self) -> bool {
        !self.ascii && self.colors != ColorDepth::None
    }

    /// Whether there are colours enough for scenery. With fewer, it would hide what stands on it.
    pub fn has_scenery(self) -> bool {
        self.has_pixels() && self.colors != ColorDepth::Ansi16
    }

    /// Rewrites a frame of RGB colours and any glyphs as what the terminal can show.
    pub fn lower(self, buffer: &mut Buffer) {
        if self.ascii {
            buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()).for_each(to_ascii);
        }
        match self.colors {
            ColorDepth::Truecolor => {}
            ColorDepth::Ansi256 => buffer.content.iter_mut().for_each(|cell| recolour(cell, nearest_of_256)),
            ColorDepth::Ansi16 => buffer.content.iter_mut().for_each(to_16_colours),
            ColorDepth::None => buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset)),
        }
    }
}

fn is_text(cell: &Cell) -> bool {
    !matches!(cell.symbol(), " " | "▀" | "▄")
}

/// Text whose two colours come out the same is set in black or white.
#[inline(always)]
fn recolour(cell: &mut Cell, nearest: impl Fn(Rgb) -> Color) {
    let paper = rgb(cell.bg);
    (cell.fg, cell.bg) = (nearest(rgb(cell.fg)), nearest(paper));
    if is_text(cell) && cell.fg == cell.bg {
        cell.fg = nearest(if paper.brightness() > 128 { BLACK } else { WHITE });
    }
}

fn to_16_colours(cell: &mut Cell) {
    recolour(cell, nearest_of_16);
    // Only these are dark enough for any other to be read on.
    let is_dark =
        matches!(cell.bg, Color::Black | Color::Red | Color::Blue | Color::Magenta | Color::DarkGray);
    if is_text(cell) && !is_dark && !cell.modifier.contains(Modifier::REVERSED) {
        cell.fg = Color::Black;
    }
}

pub fn recolour_for_red_green(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        (cell.fg, cell.bg) = (color(rgb(cell.fg).for_red_green()), color(rgb(cell.bg).for_red_green()));
    }
}

fn to_ascii(cell: &mut Cell) {
    let glyph = cell.symbol().chars().next().unwrap_or(' ');
    cell.set_char(match glyph {
        '─' | '–' | '—' | '−' | '╌' | '░' => '-',
        '━' | '═' | '↔' => '=',
        '│' | '┃' | '║' | '▌' | '▐' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '←' | '◂' | '◀' | '‹' | '«' => '<',
        '→' | '▸' | '▶' | '›' | '»' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' | '✓' => 'v',
        '☼' | '★' | '♠' | '●' | '•' | '♥' => '*',
        '○' | '☆' => 'o',
        '◆' => '^',
        '¢' => '$',
        '⚑' => 'F',
        '×' | '✗' => 'x',
        '·' | '…' => '.',
        _ => '?',
    });
}
