//! Colours, and the pixels that sprites and canvases are made of.

use serde::{Deserialize, Deserializer, de};

use super::names;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const fn hex(value: u32) -> Self {
        Self((value >> 16) as u8, (value >> 8) as u8, value as u8)
    }

    /// Reads `rrggbb`, with or without a `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Self::hex)
    }

    /// This colour moved `percent` of the way to another.
    pub const fn mix(self, other: Self, percent: i32) -> Self {
        Pixel::new(self, false).mix(other, percent).colour()
    }

    /// For eyes that confuse red with green, but see blue against yellow well. A leaf's green gains blue, and a red
    /// gains light and goes towards orange. The dark green of the ground loses blue, which sets it off from tarmac.
    pub fn for_red_green(self) -> Self {
        /// The level of green at which the ground's shades end, and the leaves' begin.
        const SHADE: i32 = 118;
        let [red, green, blue] = [self.0, self.1, self.2].map(i32::from);
        let greenness = (green - red).min(green - blue + 24).max(0);
        let bluer = (greenness * 5 / 4).min(green + 40 - blue).max(0) * (green - SHADE).clamp(-16, 24) / 24;
        let lift = (red * 5 / 9 - green).min((red - green - blue * 3 / 4) * 2).max(0);
        let channel = |value: i32| value.clamp(0, 255) as u8;
        Self(channel(red + lift / 2), channel(green + lift), channel(blue + bluer - lift * 2 / 3))
    }

    pub const fn brightness(self) -> u8 {
        ((self.0 as u32 * 77 + self.1 as u32 * 150 + self.2 as u32 * 29) >> 8) as u8
    }
}

impl<'de> Deserialize<'de> for Rgb {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Written)
    }
}

/// Reads a colour inside the deserializer, so that an error carries the colour's own line.
struct Written;

impl de::Visitor<'_> for Written {
    type Value = Rgb;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a colour such as \"#ffe03c\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Rgb, E> {
        Rgb::parse(text.trim()).ok_or_else(|| {
            E::custom(format!("{} is not a colour: write \"#rrggbb\", quotes included.", names::quote(text)))
        })
    }
}

/// A colour, and whether it is part of a thing. It is one number, so that a row is laid several at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel(u32);

impl Pixel {
    pub const fn new(Rgb(red, green, blue): Rgb, is_figure: bool) -> Self {
        Self(u32::from_le_bytes([is_figure as u8, red, green, blue]))
    }

    pub const fn colour(self) -> Rgb {
        let [_, red, green, blue] = self.0.to_le_bytes();
        Rgb(red, green, blue)
    }

    /// The rest are clear in a sprite, and ground on a canvas.
    pub const fn is_figure(self) -> bool {
        self.0 & 1 == 1
    }

    /// Its colour moved `percent` of the way to another. It is as much a figure as before.
    pub const fn mix(self, other: Rgb, percent: i32) -> Self {
        /// Every other byte, which leaves each room to be multiplied.
        const LANES: u32 = 0x00ff_00ff;
        const fn blend(from: u32, to: u32, share: u32) -> u32 {
            ((from & LANES) * (256 - share) + (to & LANES) * share + 0x0080_0080) >> 8 & LANES
        }
        let share = match percent {
            ..0 => 0,
            0..100 => (percent as u32 * 256 + 50) / 100,
            100.. => 256,
        };
        let to = Self::new(other, false).0;
        Self(blend(self.0 >> 8, to >> 8, share) << 8 | blend(self.0, to, share) & !0xff | self.0 & 1)
    }

    /// This pixel if it is a figure, and else the other. It has no branch, which a sprite's edges would mislead.
    pub const fn or(self, under: Self) -> Self {
        let cover = (self.0 & 1).wrapping_neg();
        Self(self.0 & cover | under.0 & !cover)
    }
}
