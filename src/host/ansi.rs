//! The escape sequences that frames are made of, each in its shortest spelling.

use ratatui::style::{Color, Modifier};

/// A colour as one number, so that colours compare and sort quickly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink(pub u32);

impl Ink {
    const NAMED: u32 = 1 << 24;
    const INDEXED: u32 = 2 << 24;

    pub fn is_rgb(self) -> bool {
        self.0 < Self::NAMED
    }

    /// Writes the SGR parameters that select it; `layer` is 0 for the text and 10 for its background.
    fn write(self, out: &mut Vec<u8>, layer: u8) {
        let [low, green, blue, _] = self.0.to_le_bytes();
        match self.0 & !0xff_ffff {
            Self::NAMED => parameters(out, [low + layer]),
            Self::INDEXED => parameters(out, [38 + layer, 5, low]),
            _ => parameters(out, [38 + layer, 2, low, green, blue]),
        }
    }
}

impl From<Color> for Ink {
    #[inline(always)]
    fn from(color: Color) -> Self {
        match color {
            Color::Rgb(red, green, blue) => Self(u32::from_le_bytes([red, green, blue, 0])),
            Color::Indexed(index) => Self(Self::INDEXED | u32::from(index)),
            named => Self(Self::NAMED | code_of(named)),
        }
    }
}

/// Kept apart, so that its table costs the usual colours nothing.
#[inline(never)]
fn code_of(named: Color) -> u32 {
    match named {
        Color::Reset | Color::Rgb(..) | Color::Indexed(_) => 39,
        Color::Black => 30,
        Color::Red => 31,
        Color::Green => 32,
        Color::Yellow => 33,
        Color::Blue => 34,
        Color::Magenta => 35,
        Color::Cyan => 36,
        Color::Gray => 37,
        Color::DarkGray => 90,
        Color::LightRed => 91,
        Color::LightGreen => 92,
        Color::LightYellow => 93,
        Color::LightBlue => 94,
        Color::LightMagenta => 95,
        Color::LightCyan => 96,
        Color::White => 97,
    }
}

const MODIFIER_CODES: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// The style that the terminal gives to the next character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub fg: Ink,
    pub bg: Ink,
    pub modifier: Modifier,
}

impl Default for Pen {
    fn default() -> Self {
        Self { fg: Color::Reset.into(), bg: Color::Reset.into(), modifier: Modifier::empty() }
    }
}

impl Pen {
    /// Becomes `next`, writing only what differs.
    pub fn change(&mut self, next: Self, out: &mut Vec<u8>) {
        if *self == next {
            return;
        }
        out.extend_from_slice(b"\x1b[");
        if !next.modifier.contains(self.modifier) {
            parameters(out, [0]);
            *self = Self::default();
        }
        let added = next.modifier - self.modifier;
        for (_, code) in MODIFIER_CODES.iter().filter(|(modifier, _)| added.contains(*modifier)) {
            parameters(out, [*code]);
        }
        if next.fg != self.fg {
            next.fg.write(out, 0);
        }
        if next.bg != self.bg {
            next.bg.write(out, 10);
        }
        // Without a parameter the sequence would reset the pen. A modifier with no code leaves it so.
        match out.pop() {
            Some(b';') => out.push(b'm'),
            _ => drop(out.pop()),
        }
        *self = next;
    }
}

/// The most of each in a move. A Windows console acts on them itself, and does not move straight down for a line feed.
const LINE_FEEDS: i32 = if cfg!(windows) { 0 } else { 3 };
const BACKSPACES: i32 = LINE_FEEDS;

fn digits(value: i32) -> i32 {
    1 + i32::from(value >= 10) + i32::from(value >= 100)
}

/// The bytes that it takes to move the cursor by so many columns and rows.
pub fn length_of_move(right: i32, down: i32) -> i32 {
    let step = |count: i32| if count.abs() == 1 { 3 } else { 3 + digits(count.abs()) };
    let across = if (-BACKSPACES..=0).contains(&right) { -right } else { step(right) };
    across + if (0..=LINE_FEEDS).contains(&down) { down } else { step(down) }
}

/// Moves the cursor to a column and row, both from 0, from a place that may be unknown.
pub fn go_to(out: &mut Vec<u8>, from: Option<(u16, u16)>, (x, y): (u16, u16)) {
    let (x, y) = (i32::from(x), i32::from(y));
    match from.map(|(from_x, from_y)| (x - i32::from(from_x), y - i32::from(from_y))) {
        Some((0, 0)) => {}
        Some((right, down)) if length_of_move(right, down) < 4 + digits(x + 1) + digits(y + 1) => {
            if (0..=LINE_FEEDS).contains(&down) {
                out.extend((0..down).map(|_| b'\n'))
            } else {
                step(out, down, *b"AB")
            }
            if (-BACKSPACES..=0).contains(&right) {
                out.extend((right..0).map(|_| b'\x08'))
            } else {
                step(out, right, *b"DC")
            }
        }
        _ => {
            out.extend_from_slice(b"\x1b[");
            number(out, y.unsigned_abs() + 1);
            out.push(b';');
            number(out, x.unsigned_abs() + 1);
            out.push(b'H');
        }
    }
}

fn step(out: &mut Vec<u8>, count: i32, [back, on]: [u8; 2]) {
    out.extend_from_slice(b"\x1b[");
    if count.abs() > 1 {
        number(out, count.unsigned_abs());
    }
    out.push(if count < 0 { back } else { on });
}

fn parameters<const COUNT: usize>(out: &mut Vec<u8>, values: [u8; COUNT]) {
    for value in values {
        number(out, value.into());
        out.push(b';');
    }
}

/// `write!` would be most of the cost of a frame, and the length of a colour's numbers is too random to branch on.
#[inline(always)]
fn number(out: &mut Vec<u8>, value: u32) {
    if value >= 1000 {
        return out.extend(value.to_string().bytes());
    }
    let padded =
        u32::from_le_bytes([value / 100, value / 10 % 10, value % 10, 0].map(|digit| b'0' + digit as u8));
    let (start, length) = (out.len(), digits(value as i32) as usize);
    out.extend_from_slice(&(padded >> (8 * (3 - length))).to_le_bytes());
    out.truncate(start + length);
}
