//! The menus' outdoors: a banded evening sky, the town against it, and ground that is green up to a frontier.

use ratatui::layout::Rect;

use crate::content::{PlaceId, Rgb, Scenery};
use crate::player::ColorDepth;
use crate::ui::canvas::{BLACK, Canvas, WHITE, noise};
use crate::ui::surface::Surface;

/// From the top down, each with the percent of the sky's height at which it starts.
const BANDS: [(i32, Rgb); 6] = [
    (0, Rgb::hex(0x1c1836)),
    (20, Rgb::hex(0x2c214c)),
    (40, Rgb::hex(0x4a2c60)),
    (57, Rgb::hex(0x7c3c6a)),
    (72, Rgb::hex(0xb85866)),
    (85, Rgb::hex(0xe8885a)),
];
const SUN: Rgb = Rgb::hex(0xffd888);
const TOWN: Rgb = Rgb::hex(0x231d38);
const TREES: Rgb = Rgb::hex(0x0f2622);
/// The palette has nothing darker that is still green.
const GREEN_OF_256: Rgb = Rgb::hex(0x005f00);
const STANDBY: Rgb = Rgb::hex(0xff3838);
const FLAGS: [Rgb; 4] = [Rgb::hex(0xd8404c), Rgb::hex(0xf6f1e0), Rgb::hex(0x4fa8b0), Rgb::hex(0xf2c14e)];

#[derive(Clone, Copy, Debug)]
pub struct Dusk {
    /// In pixels from the top.
    horizon: i32,
    /// The column at which the tarmac starts.
    frontier: i32,
    green: Rgb,
    tarmac: Rgb,
}

impl Dusk {
    pub const GREEN: Rgb = Rgb::hex(0x13302b);
    pub const GRASS: Rgb = Rgb::hex(0x3f9068);
    pub const TARMAC: Rgb = Rgb::hex(0x2e2a40);

    /// All green, under this many rows of sky.
    pub fn meadow(sky: u16) -> Self {
        Self { horizon: i32::from(sky) * 2, frontier: i32::MAX / 2, green: Self::GREEN, tarmac: Self::TARMAC }
    }

    pub fn paved_from(self, frontier: i32) -> Self {
        Self { frontier, ..self }
    }

    pub fn paved(self) -> Self {
        self.paved_from(i32::MIN / 2)
    }

    /// With the ground of a place.
    pub fn at(self, place: Option<PlaceId>) -> Self {
        self.amid(place.map(|place| &place.def().scenery))
    }

    pub fn amid(self, scenery: Option<&Scenery>) -> Self {
        scenery.map_or(self, |scenery| Self { green: scenery.green, tarmac: scenery.tarmac, ..self })
    }

    pub fn is_green(&self, x: i32, y: i32) -> bool {
        x < self.frontier + noise(y / 2, 7) % 4 - 1
    }

    /// Covers an area.
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        self.draw_with(surface, area, |_| {});
    }

    /// Covers an area, and lets `more` add to the scenery. Without colours enough, the area is only cleared.
    pub fn draw_with(&self, surface: &mut Surface, area: Rect, more: impl FnOnce(&mut Canvas)) {
        if !surface.display.has_scenery() {
            return surface.fill(area, surface.theme.background);
        }
        let mut canvas = Canvas::new(area, BANDS[0].1);
        self.paint_sky(&mut canvas);
        self.paint_skyline(&mut canvas, (self.horizon / 3).min(surface.art_size()));
        let green = if surface.display.colors == ColorDepth::Ansi256 { GREEN_OF_256 } else { self.green };
        Self { green, ..*self }.paint_ground(&mut canvas);
        more(&mut canvas);
        surface.show(area, &canvas);
    }

    fn paint_sky(&self, canvas: &mut Canvas) {
        for (band, (start, colour)) in (1..).zip(BANDS).skip(1) {
            let top = self.horizon * start / 100;
            canvas.fill(0, top, canvas.width, self.horizon - top, colour);
            // Each band is gouged into the one above.
            for cut in 0..canvas.width / 24 + 1 {
                let (x, length) = (cut * 26 + noise(cut, band) % 20 - 8, 6 + noise(band, cut) % 10);
                canvas.fill(x, top - 1, length, 1, colour);
            }
        }
        for star in 0..canvas.width * self.horizon / 220 {
            let y = noise(star, 2) % (self.horizon * BANDS[2].0 / 100).max(1);
            canvas.wash(noise(star, 1) % canvas.width.max(1), y, 1, 1, WHITE, 25 + star % 3 * 12);
        }
        let radius = (self.horizon / 3).min(canvas.width / 7).min(9);
        if radius > 2 {
            canvas.disc((canvas.width * 5 / 7, self.horizon - radius / 2 - 1), radius, SUN, 100);
        }
    }

    /// Trees where the ground is green, and blocks where it is paved.
    fn paint_skyline(&self, canvas: &mut Canvas, tallest: i32) {
        let mut x = -2;
        while x < canvas.width {
            let (width, height) = (4 + noise(x, 3) % 4, 1 + noise(x, 4) % tallest.max(1));
            if x + width / 2 < self.frontier {
                let radius = (height * 2 / 3).clamp(1, 5);
                canvas.disc((x + width / 2, self.horizon - height / 3), radius, TREES, 100);
                canvas.fill(x, self.horizon - 1, width, 1, TREES);
            } else {
                canvas.fill(x, self.horizon - height, width, height, TOWN);
                if height > 2 && noise(x, 5) % 3 == 0 {
                    canvas.fill(x + 1, self.horizon - height + 1, 1, 1, STANDBY.mix(TOWN, 30));
                }
            }
            x += width;
        }
    }

    fn paint_ground(&self, canvas: &mut Canvas) {
        for y in self.horizon..canvas.height {
            let edge = (0..canvas.width).take_while(|&x| self.is_green(x, y)).count() as i32;
            canvas.fill(0, y, edge, 1, self.green);
            canvas.fill(edge, y, canvas.width - edge, 1, self.tarmac);
        }
        let depth = canvas.height - self.horizon - 2;
        for mark in 0..canvas.width * depth / 110 {
            let (x, y) = (noise(mark, 8) % canvas.width, self.horizon + 2 + noise(mark, 9) % depth);
            if self.is_green(x + 2, y) {
                for (dx, dy) in [(0, -1), (1, 0), (2, -1)] {
                    canvas.wash(x + dx, y + dy, 1, 1, Self::GRASS, 22);
                }
            } else if !self.is_green(x, y) {
                canvas.wash(x, y, 4, 1, BLACK, 16);
            }
        }
    }
}

/// A string of flags across the top of a canvas.
pub fn paint_bunting(canvas: &mut Canvas) {
    const SWAG: i32 = 40;
    let sag = |x: i32| x % SWAG * (SWAG - x % SWAG) / 150;
    for x in 0..canvas.width {
        canvas.wash(x, sag(x), 1, 1, WHITE, 30);
    }
    for (x, colour) in (1..canvas.width).step_by(5).zip(FLAGS.into_iter().cycle()) {
        canvas.fill(x, sag(x + 1) + 1, 3, 1, colour);
        canvas.fill(x + 1, sag(x + 1) + 2, 1, 1, colour);
    }
}
