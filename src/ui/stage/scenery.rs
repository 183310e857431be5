//! Each world's ground and backdrop.

use super::field::Field;
use crate::content::{Chapter, Level, Pos, Rgb, Sprite};
use crate::ui::canvas::{BLACK, Brush, Canvas, WHITE, noise};

const NIGHT: Rgb = Rgb::hex(0x0c1238);
const NIGHT_SKY: (Rgb, Rgb) = (Rgb::hex(0x0c0a28), Rgb::hex(0x403068));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenery {
    chapter: Option<Chapter>,
    /// At the top, and at the horizon.
    sky: (Rgb, Rgb),
    /// Around the lawn.
    pub land: Rgb,
    /// The two colours of the chequer.
    tiles: (Rgb, Rgb),
    /// What the mowers stand on.
    porch: Rgb,
    /// Sprites along the horizon, the landmark first.
    skyline: &'static [&'static str],
    litter: &'static [&'static str],
    pub grave: &'static str,
    /// How much darker it is than its colours, in percent.
    dusk: i32,
    /// How much the skyline fades into the sky, in percent.
    haze: i32,
    starry: bool,
}

impl Scenery {
    pub fn of(chapter: Option<Chapter>) -> Self {
        let pair = |a, b| (Rgb::hex(a), Rgb::hex(b));
        let world = |sky, land, tiles, porch, skyline, litter| {
            let (land, porch) = (Rgb::hex(land), Rgb::hex(porch));
            Self {
                chapter,
                sky,
                land,
                tiles,
                porch,
                skyline,
                litter,
                grave: "grave",
                dusk: 0,
                haze: 0,
                starry: false,
            }
        };
        match chapter {
            None => {
                let skyline: &[&str] = &["house", "bush", "tree", "bush", "tree"];
                world(
                    pair(0x48a0e8, 0xc4ecfc),
                    0x34762e,
                    pair(0x4e9a42, 0x448c3a),
                    0xbcaa86,
                    skyline,
                    &["flower"][..],
                )
            }
            Some(Chapter::Egypt) => {
                let (skyline, tiles) =
                    (&["pyramid", "palm", "obelisk", "pyramid", "palm"], pair(0xc8a062, 0xb88e52));
                let sand =
                    world(pair(0x58a8e0, 0xfce4a8), 0xdcb874, tiles, 0x8c7048, skyline, &["bones", "urn"]);
                Self { grave: "grave-egypt", ..sand }
            }
            Some(Chapter::Frostbite) => {
                let (skyline, litter) =
                    (&["ice-peak", "pine", "igloo", "pine", "pine"], &["crystal", "snow-rock"]);
                world(pair(0x30548c, 0x9cc8e8), 0xd4e6f2, pair(0x88b2d0, 0x7aa4c4), 0x56708c, skyline, litter)
            }
            Some(Chapter::Beach) => {
                let (skyline, litter) =
                    (&["volcano-isle", "palm", "tiki", "surfboard", "palm"], &["shell", "starfish"]);
                world(pair(0x30b0f0, 0xd8f8f8), 0xf0dca4, pair(0xe0c88c, 0xd2b87c), 0x9c6c40, skyline, litter)
            }
            Some(Chapter::DarkAges) => {
                let (skyline, litter) =
                    (&["castle", "dead-tree", "lantern", "dead-tree"], &["toadstool", "bones"]);
                Self {
                    starry: true,
                    ..world(NIGHT_SKY, 0x22302e, pair(0x3c5450, 0x334846), 0x504c64, skyline, litter)
                }
            }
        }
    }

    /// The home lawn with nothing tall on it, to go behind the logo or a portrait.
    pub fn meadow() -> Self {
        Self { skyline: &["bush"], litter: &[], ..Self::of(None) }
    }

    /// Only sky and land, to go behind a crowd.
    pub fn bare(self) -> Self {
        Self { skyline: &[], litter: &[], ..self }
    }

    /// With a hazy skyline and clear land, to go behind a path.
    pub fn distant(self) -> Self {
        Self { haze: 45, litter: &[], ..self }
    }

    /// With a chequer that the 256-colour palette holds exactly. The nearest entries to the usual one clash.
    pub fn in_256_colours(self) -> Self {
        let (first, second) = match self.chapter {
            _ if self.starry => (0x444444, 0x3a3a3a),
            None => (0x008700, 0x005f00),
            Some(Chapter::Frostbite) => (0x87afd7, 0x5f87af),
            Some(Chapter::Beach) => (0xffd7af, 0xd7af87),
            Some(_) => (0xd7af87, 0xaf875f),
        };
        Self { tiles: (Rgb::hex(first), Rgb::hex(second)), dusk: 0, land: self.lit(self.land), ..self }
    }

    pub fn of_level(level: &Level) -> Self {
        let day = Self::of(level.chapter);
        if level.is_night() && !day.starry {
            Self { sky: NIGHT_SKY, dusk: 52, starry: true, ..day }
        } else {
            day
        }
    }

    /// A colour as the time of day shows it.
    pub fn lit(&self, colour: Rgb) -> Rgb {
        colour.mix(NIGHT, self.dusk)
    }

    fn brush(&self) -> Brush {
        Brush { tint: Some((NIGHT, self.dusk)), fade: self.haze, ..Brush::backdrop() }
    }

    /// Sky, skyline and open land, with the horizon `horizon` pixels down.
    pub fn paint_land(&self, canvas: &mut Canvas, horizon: i32, art: i32) {
        let (width, land) = (canvas.width, self.lit(self.land));
        canvas.gradient(0, horizon, self.sky.0, self.sky.1);
        canvas.fill(0, horizon, width, canvas.height - horizon, land);
        self.paint_sky(canvas, horizon, art);
        for x in 0..width {
            let swell =
                (x as f32 / art as f32 * 0.9).sin() + (x as f32 / art as f32 * 0.37 + 1.0).sin() + 2.2;
            let height = (swell * (horizon.min(art * 2) as f32) / 14.0) as i32;
            canvas.fill(x, horizon - height, 1, height, land.mix(self.sky.1, 35));
        }
        // From the right, which a row of seed packets leaves in view.
        let (mut x, mut names) = (width - 1, self.skyline.iter().cycle());
        while let Some(name) = names.next().filter(|_| x > 0) {
            let fitting = |size| Some(Sprite::get(name, size)).filter(|sprite| sprite.height <= horizon + 1);
            let sprite = [art, 12, 8].into_iter().filter(|&size| size <= art).find_map(fitting);
            let sprite = sprite.unwrap_or(Sprite::get(name, 6));
            canvas.stamp(sprite, (x - sprite.width / 2, horizon + 1), self.brush());
            x -= sprite.width + 1 + noise(x, 1) % (sprite.width * 3 / self.skyline.len() as i32 + 2);
        }
        for speck in 0..width * (canvas.height - horizon) / 40 {
            let (x, y) = (noise(speck, 2) % width, horizon + 1 + noise(speck, 3) % (canvas.height - horizon));
            canvas.fill(x, y, 2, 1, land.mix(BLACK, 9));
        }
    }

    fn paint_sky(&self, canvas: &mut Canvas, horizon: i32, art: i32) {
        let width = canvas.width;
        if self.starry {
            for star in 0..width * horizon / 70 {
                canvas.wash(
                    noise(star, 4) % width,
                    noise(star, 5) % horizon,
                    1,
                    1,
                    WHITE,
                    30 + star % 4 * 20,
                );
            }
        }
        if horizon < art * 2 {
            return;
        }
        if self.starry {
            return canvas.stamp(Sprite::get("moon", art), (width / 7, art + 3), Brush::backdrop());
        }
        for (number, x) in (art..width).step_by(art as usize * 4).enumerate() {
            let y = art * 2 / 3 + noise(number as i32, 6) % (horizon / 2);
            canvas.stamp(Sprite::get("cloud", art), (x, y), Brush { fade: 25, ..Brush::backdrop() });
        }
    }

    /// Scatters small things over the land below `top`, wherever `is_free` allows.
    pub fn paint_litter(&self, canvas: &mut Canvas, top: i32, art: i32, is_free: impl Fn(i32, i32) -> bool) {
        let depth = (canvas.height - top - art / 2).max(1);
        for (number, name) in (0..canvas.width * depth / (art * art * 4)).zip(self.litter.iter().cycle()) {
            let (x, y) = (noise(number, 7) % canvas.width, top + art / 2 + noise(number, 8) % depth);
            if is_free(x, y) {
                canvas.stamp(Sprite::get(name, art), (x, y), Brush { fade: 20, ..self.brush() });
            }
        }
    }

    /// Everything about a lawn that never changes.
    pub fn backdrop(&self, field: &Field) -> Canvas {
        let mut canvas = Canvas::new(field.area, BLACK);
        let Field { left, top, tile_width, tile_height, art, .. } = *field;
        self.paint_land(&mut canvas, (top - 1 - (top - art).max(0) / 6).max(1), art);
        let porch = tile_width / 2 + 1;
        let is_free = |x, y| {
            x < left - porch - art / 3 || x > field.right() + art / 4 || y > top + field.height() + art / 2
        };
        self.paint_litter(&mut canvas, top, art, is_free);
        canvas.fill(left - porch, top, porch, field.height(), self.lit(self.porch));
        for y in (top..top + field.height()).step_by(tile_height as usize / 2) {
            canvas.wash(left - porch, y + tile_height / 2 - 1, porch, 1, BLACK, 14);
        }
        for at in Pos::grid(field.columns, field.rows) {
            let (x, y) = field.corner(at);
            let colour = self.lit(if (at.x + at.y) % 2 == 0 { self.tiles.0 } else { self.tiles.1 });
            canvas.fill(x, y, tile_width, tile_height, colour);
            for speck in 0..art / 4 {
                let roll = noise(at.x * 16 + at.y, speck);
                let shade = if speck % 2 == 0 { colour.mix(WHITE, 10) } else { colour.mix(BLACK, 9) };
                canvas.fill(
                    x + roll % tile_width.max(1),
                    y + roll / 64 % tile_height,
                    1 + speck % 2,
                    1,
                    shade,
                );
            }
        }
        canvas.wash(left, top, field.right() - left, 1, BLACK, 14);
        canvas.wash(left - 1, top, 1, field.height(), BLACK, 22);
        canvas.wash(left - porch, top + field.height(), field.right() - left + porch, 1, BLACK, 20);
        canvas
    }
}

/// A bare grid on black, for a terminal with too few colours for scenery.
pub fn bare_backdrop(field: &Field) -> Canvas {
    let mut canvas = Canvas::new(field.area, BLACK);
    for at in Pos::grid(field.columns + 1, field.rows) {
        let (x, y) = field.corner(at);
        canvas.dot(x, y + field.tile_height - 1, Rgb::hex(0x707070));
    }
    canvas
}
