//! A place at dusk: its light, its sky and its skyline.

use super::Field;
use super::inks::NIGHT;
use crate::content::{Art, Level, Named, PlaceId, Rgb, Scenery, Sprite};
use crate::ui::canvas::{BLACK, Brush, Canvas, WHITE, noise};

/// For a place that names no sky of its own.
const DUSK: (Rgb, Rgb) = (Rgb::hex(0x1c1836), Rgb::hex(0xb85866));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landscape {
    scenery: &'static Scenery,
    is_night: bool,
}

impl Landscape {
    /// A level of no place is played in the first.
    pub fn of_level(level: &Level) -> Self {
        let first = || &PlaceId::all().next().expect("the built-in pack has places").def().scenery;
        Self { scenery: level.look().unwrap_or_else(first), is_night: level.is_night() }
    }

    pub fn scenery(self) -> &'static Scenery {
        self.scenery
    }

    /// A colour as the time of day shows it.
    pub fn lit(self, colour: Rgb) -> Rgb {
        colour.mix(NIGHT, if self.is_night { 30 } else { 0 })
    }

    pub fn land(self) -> Rgb {
        self.lit(self.scenery().green)
    }

    /// All that is above the horizon.
    pub fn paint_sky(self, canvas: &mut Canvas, field: &Field) {
        let (horizon, art) = (field.top, field.art);
        // A sliver of sunset would read as a line that means something.
        if horizon < art / 2 {
            return canvas.fill(0, 0, canvas.width, horizon, NIGHT);
        }
        let (width, (zenith, glow)) = (canvas.width, self.scenery().sky.unwrap_or(DUSK));
        let dark = if self.is_night { 55 } else { 0 };
        let (zenith, glow) = (zenith.mix(NIGHT, dark), glow.mix(NIGHT, dark));
        // In flat bands that narrow towards the horizon, as a print would have it.
        for y in 0..horizon {
            canvas.fill(0, y, width, 1, zenith.mix(glow, (y + 1).pow(2) * 6 / (horizon.pow(2) + 1) * 20));
        }
        for star in 0..width * horizon / if self.is_night { 90 } else { 300 } {
            let (x, y) = (noise(star, 4) % width, noise(star, 5) % (horizon / 2 + 1));
            canvas.wash(x, y, 1, 1, WHITE, 20 + star % 3 * 15);
        }
        if horizon >= art * 2 && self.is_night {
            canvas.stamp(Sprite::get("moon", art), (width * 6 / 7, art), Brush::backdrop());
        } else if horizon >= art * 2 {
            for (number, x) in (0..).zip((art..width).step_by(art as usize * 4)) {
                let y = horizon / 3 + noise(number, 6) % (horizon / 3);
                canvas.stamp(Sprite::get("cloud", art), (x, y), Brush { fade: 82, ..Brush::backdrop() });
            }
        }
        let hills = self.land().mix(glow, 18).mix(BLACK, 10);
        for x in 0..width {
            let along = x as f32 / art as f32;
            let swell = (along * 0.9).sin() + (along * 0.37 + 1.0).sin() + 2.2;
            let height = (swell * horizon.min(art * 2) as f32 / 16.0) as i32;
            canvas.fill(x, horizon - height, 1, height, hills);
        }
        self.paint_skyline(canvas, field, hills);
    }

    fn paint_skyline(self, canvas: &mut Canvas, field: &Field, haze: Rgb) {
        let (horizon, art) = (field.top, field.art);
        let brush = Brush { tint: Some((haze, 58)), ..Brush::backdrop() };
        let fitting = |piece: &Art| {
            let sizes = [art, 12, 8].into_iter().filter(|&size| size <= art);
            sizes.map(|size| Sprite::get(piece.name(), size)).find(|sprite| sprite.height <= field.skyline)
        };
        let sprites: Vec<_> = self.scenery().skyline.iter().filter_map(fitting).collect();
        // From the right, which leaves the left to the shed.
        let mut x = canvas.width - 2;
        for sprite in sprites.iter().cycle() {
            if x - sprite.width < art * 5 / 2 {
                break;
            }
            canvas.stamp(sprite, (x - sprite.width / 2, horizon), brush);
            x -= sprite.width + 2 + noise(x, 1) % art.max(1);
        }
    }
}
