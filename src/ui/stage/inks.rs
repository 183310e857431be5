//! The colours that the stage mixes for itself. Most are the sprites' own, from `pack/sprites/palette.txt`.

use crate::content::{Rgb, Sprite};
use crate::ui::canvas::WHITE;

pub const GRASS: Rgb = Rgb::hex(0x3f9068);
pub const SHOOT: Rgb = Rgb::hex(0x7fd09a);
pub const MOSS: Rgb = Rgb::hex(0x8aa848);
pub const SOIL: Rgb = Rgb::hex(0x946a48);
pub const TAR: Rgb = Rgb::hex(0x07060c);
pub const STEEL: Rgb = Rgb::hex(0x9aa0b4);
pub const SMOKE: Rgb = Rgb::hex(0x555a70);
pub const CREAM: Rgb = Rgb::hex(0xf6f1e0);
pub const GOLD: Rgb = Rgb::hex(0xf2c14e);
pub const EMBER: Rgb = Rgb::hex(0xf08a3c);
pub const DANGER: Rgb = Rgb::hex(0xd8404c);
pub const BRUISE: Rgb = Rgb::hex(0xa060c0);
pub const WATER: Rgb = Rgb::hex(0x3c78b8);
pub const ICE: Rgb = Rgb::hex(0x9cd4ec);
pub const NIGHT: Rgb = Rgb::hex(0x080a18);
/// A machine's standby light. No other pixel of it is this colour.
pub const STANDBY: Rgb = Rgb::hex(0xff3838);

/// The mean of a sprite's lit pixels.
pub fn colour_of(sprite: &Sprite) -> Rgb {
    let pixels = (0..sprite.height).flat_map(|y| sprite.row(y)).map(|pixel| pixel.colour());
    let lit = pixels.filter(|colour| colour.brightness() > 90);
    (1..).zip(lit).fold(WHITE, |mean, (count, pixel)| mean.mix(pixel, 100 / count))
}
