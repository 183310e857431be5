//! What a player's terminal can show, and the pass that lowers a frame to it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::canvas::rgb;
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
    pub key_releases: bool,
}

impl Display {
    pub fn new(terminal: &Terminal, settings: &Settings) -> Self {
        Self {
            colors: settings.colors.filter(|_| !terminal.colors_forced).unwrap_or(terminal.colors),
            ascii: terminal.ascii || settings.ascii,
            calm: settings.reduced_motion,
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
        let nearest = match self.colors {
            ColorDepth::Truecolor => return,
            ColorDepth::Ansi256 => nearest_of_256,
            ColorDepth::Ansi16 => nearest_of_16,
            ColorDepth::None => |_| Color::Reset,
        };
        for cell in &mut buffer.content {
            let (ink, paper) = (rgb(cell.fg), rgb(cell.bg));
            (cell.fg, cell.bg) = (nearest(ink), nearest(paper));
            let is_text = !matches!(cell.symbol(), " " | "▀" | "▄");
            if is_text && cell.fg == cell.bg && cell.fg != Color::Reset {
                cell.fg = if paper.brightness() > 128 { Color::Black } else { Color::Gray };
            }
        }
    }
}

fn to_ascii(cell: &mut Cell) {
    let glyph = cell.symbol().chars().next().unwrap_or(' ');
    cell.set_char(match glyph {
        '─' | '–' | '—' | '−' | '╌' | '░' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '▌' | '▐' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '←' | '◂' | '◀' | '‹' | '«' => '<',
        '→' | '▸' | '▶' | '›' | '»' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' | '✓' => 'v',
        '☼' | '★' | '●' | '•' | '♥' => '*',
        '○' | '☆' => 'o',
        '◆' => '^',
        '¢' => '$',
        '⚑' => 'F',
        '×' | '✗' => 'x',
        '·' | '…' => '.',
        _ => '?',
    });
}

fn nearest_of_256(colour: Rgb) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |channel: u8| if channel < 48 { 0 } else { (channel.saturating_sub(35) / 40).max(1) };
    let (red, green, blue) = (level(colour.0), level(colour.1), level(colour.2));
    let cube = Rgb(LEVELS[usize::from(red)], LEVELS[usize::from(green)], LEVELS[usize::from(blue)]);
    let step = (colour.brightness().saturating_sub(3) / 10).min(23);
    let grey = 8 + step * 10;
    let miss = |to: Rgb| {
        [(to.0, colour.0), (to.1, colour.1), (to.2, colour.2)].map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
    };
    let is_grey = miss(Rgb(grey, grey, grey)).iter().sum::<u32>() < miss(cube).iter().sum();
    Color::Indexed(if is_grey { 232 + step } else { 16 + red * 36 + green * 6 + blue })
}

/// Goes by hue first: by distance alone, most of the art would come out grey.
fn nearest_of_16(colour: Rgb) -> Color {
    let Rgb(red, green, blue) = colour;
    let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
    if high < 90 {
        return Color::Black;
    }
    if high - low < high / 4 + 8 {
        return [Color::DarkGray, Color::DarkGray, Color::DarkGray, Color::Gray, Color::White]
            [usize::from(high / 56)];
    }
    let is_on = |channel: u8| u32::from(channel - low) * 100 > u32::from(high - low) * 42;
    let is_green = u32::from(high - red) * 100 > u32::from(high - low) * 20 && green == high;
    let (dull, bright) = match (is_on(red) && !is_green, is_on(green), is_on(blue)) {
        (true, false, false) => (Color::Red, Color::LightRed),
        // Brown and orange, which must not pass for sunflower yellow.
        (true, true, _) if u32::from(green - low) * 100 < u32::from(high - low) * 66 => {
            (Color::Red, Color::Yellow)
        }
        (true, true, _) => (Color::Yellow, Color::LightYellow),
        (true, false, true) => (Color::Magenta, Color::LightMagenta),
        (false, true, false) => (Color::Green, Color::LightGreen),
        (false, true, true) => (Color::Cyan, Color::LightCyan),
        (false, false, _) => (Color::Blue, Color::LightBlue),
    };
    if high > 205 { bright } else { dull }
}
