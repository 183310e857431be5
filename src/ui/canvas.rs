//! A grid of square pixels, two to a terminal cell.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use crate::content::{Pixel, Rgb, Sprite};

pub const BLACK: Rgb = Rgb(0, 0, 0);
pub const WHITE: Rgb = Rgb(255, 255, 255);
pub const UPPER_HALF: &str = "▀";

pub fn color(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

pub fn rgb(color: Color) -> Rgb {
    if let Color::Rgb(red, green, blue) = color { Rgb(red, green, blue) } else { BLACK }
}

/// The colours of a cell's upper and lower pixel.
pub fn halves(cell: &Cell) -> (Rgb, Rgb) {
    match cell.symbol() {
        UPPER_HALF => (rgb(cell.fg), rgb(cell.bg)),
        "▄" => (rgb(cell.bg), rgb(cell.fg)),
        _ => (rgb(cell.bg), rgb(cell.bg)),
    }
}

/// A repeatable scatter: the same place always gives the same number. Decoration uses it in place of dice.
pub fn noise(a: i32, b: i32) -> i32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca6b).rotate_left(13);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13) >> 8) as i32
}

/// How a sprite is laid down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Brush {
    pub flip: bool,
    /// A colour, and the percentage of it mixed in.
    pub tint: Option<(Rgb, i32)>,
    /// In percent.
    pub fade: i32,
    /// Shifts all but the lowest third sideways, and down.
    pub lean: i32,
    pub stoop: i32,
    /// Quarter turns clockwise.
    pub turns: i32,
    /// Rows hidden in the ground.
    pub sink: i32,
    pub halo: Option<Rgb>,
    /// One of the sprite's colours, and the colour to put in its place, untinted.
    pub swap: Option<(Rgb, Rgb)>,
    /// Scenery, which is left out where there are no pixels.
    pub backdrop: bool,
}

impl Brush {
    pub fn tinted(colour: Rgb, percent: i32) -> Self {
        Self { tint: Some((colour, percent)), ..Self::default() }
    }

    pub fn backdrop() -> Self {
        Self { backdrop: true, ..Self::default() }
    }

    fn lay<'a>(&self, line: &mut [Pixel], sprite: impl Iterator<Item = &'a Pixel>) {
        let pairs = line.iter_mut().zip(sprite);
        let (tint, percent) = self.tint.unwrap_or_default();
        // Most sprites are laid as they are, or only tinted, and these two loops are much of a frame's cost.
        if self.swap.is_none() && self.fade <= 0 && !self.backdrop {
            return match percent {
                0 => pairs.for_each(|(under, over)| *under = over.or(*under)),
                _ => pairs.for_each(|(under, over)| *under = over.mix(tint, percent).or(*under)),
            };
        }
        for (under, over) in pairs.filter(|(_, over)| over.is_figure()) {
            let swapped = self.swap.filter(|(from, _)| *from == over.colour());
            let colour = swapped.map_or(over.colour().mix(tint, percent), |(_, to)| to);
            *under = Pixel::new(colour, !self.backdrop).mix(under.colour(), self.fade);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Pixel>,
}

impl Canvas {
    pub fn new(area: Rect, colour: Rgb) -> Self {
        let (width, height) = (i32::from(area.width), i32::from(area.height) * 2);
        Self { width, height, pixels: vec![Pixel::new(colour, false); (width * height) as usize] }
    }

    /// What an area of a buffer already shows.
    pub fn read(buffer: &Buffer, area: Rect) -> Self {
        let mut canvas = Self::new(area, BLACK);
        let width = usize::from(area.width);
        for (y, pair) in (area.y..).zip(canvas.pixels.chunks_mut(2 * width.max(1))) {
            let (uppers, lowers) = pair.split_at_mut(width);
            let cells = &buffer.content[buffer.index_of(area.x, y)..];
            for ((upper, lower), cell) in uppers.iter_mut().zip(lowers).zip(cells) {
                let colours = halves(cell);
                (*upper, *lower) = (Pixel::new(colours.0, false), Pixel::new(colours.1, false));
            }
        }
        canvas
    }

    /// Every pixel's column, row and colour.
    pub fn colours(&self) -> impl Iterator<Item = (usize, usize, Rgb)> {
        let rows = self.pixels.chunks(self.width.max(1) as usize).enumerate();
        rows.flat_map(|(y, row)| row.iter().enumerate().map(move |(x, pixel)| (x, y, pixel.colour())))
    }

    /// Writes the cells that differ from `before`, or all of them. Without `pixels`, figures become ASCII art.
    pub fn write(&self, buffer: &mut Buffer, area: Rect, before: Option<&Self>, pixels: bool) {
        let width = self.width as usize;
        for (row, y) in (area.top()..area.bottom()).enumerate() {
            let (start, first) = (buffer.index_of(area.x, y), row * 2 * width);
            let (uppers, lowers) = self.pixels[first..first + 2 * width].split_at(width);
            let cells = buffer.content[start..start + width].iter_mut().zip(uppers.iter().zip(lowers));
            for (at, (cell, (&upper, &lower))) in (first..).zip(cells) {
                if before.is_none_or(|old| (old.pixels[at], old.pixels[at + width]) != (upper, lower)) {
                    if pixels { write_halves(cell, upper, lower) } else { write_letter(cell, upper, lower) }
                }
            }
        }
    }

    /// The part of a run of pixels that is on the canvas.
    fn span(&mut self, x: i32, y: i32, width: i32) -> &mut [Pixel] {
        let (from, to) = (x.max(0), (x + width).min(self.width));
        if from >= to || !(0..self.height).contains(&y) {
            return &mut [];
        }
        &mut self.pixels[(y * self.width + from) as usize..(y * self.width + to) as usize]
    }

    /// Colours one pixel of a figure.
    pub fn dot(&mut self, x: i32, y: i32, colour: Rgb) {
        self.span(x, y, 1).fill(Pixel::new(colour, true));
    }

    /// A filled rectangle that is a figure.
    pub fn block(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Rgb) {
        self.each(x, y, width, height, |_, _, pixel| *pixel = Pixel::new(colour, true));
    }

    /// A filled rectangle of ground.
    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Rgb) {
        self.each(x, y, width, height, |_, _, pixel| *pixel = Pixel::new(colour, false));
    }

    /// Mixes a colour into a rectangle.
    pub fn wash(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Rgb, percent: i32) {
        self.each(x, y, width, height, |_, _, pixel| *pixel = pixel.mix(colour, percent));
    }

    /// Mixes a colour into the ground of a rectangle, behind whatever stands there.
    pub fn light(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Rgb, percent: i32) {
        self.each(x, y, width, height, |_, _, pixel| *pixel = pixel.or(pixel.mix(colour, percent)));
    }

    /// Gives each pixel of a rectangle of ground the colour that its column and row call for.
    pub fn pattern(&mut self, x: i32, y: i32, width: i32, height: i32, colour: impl Fn(i32, i32) -> Rgb) {
        self.each(x, y, width, height, |x, y, pixel| *pixel = Pixel::new(colour(x, y), false));
    }

    fn each(
        &mut self,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        mut change: impl FnMut(i32, i32, &mut Pixel),
    ) {
        for y in y.max(0)..(y + height).min(self.height) {
            (x.max(0)..).zip(self.span(x, y, width)).for_each(|(x, pixel)| change(x, y, pixel));
        }
    }

    /// The outline of a rectangle.
    pub fn outline(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Rgb) {
        self.block(x, y, width, 1, colour);
        self.block(x, y + height - 1, width, 1, colour);
        self.block(x, y, 1, height, colour);
        self.block(x + width - 1, y, 1, height, colour);
    }

    /// Mixes a colour into the ring between two radii. Past half strength it is a figure.
    pub fn ring(&mut self, (x, y): (i32, i32), inner: i32, outer: i32, colour: Rgb, percent: i32) {
        self.each(x - outer, y - outer, outer * 2 + 1, outer * 2 + 1, |px, py, pixel| {
            let distance = (px - x).pow(2) + (py - y).pow(2);
            if distance <= outer * outer + outer / 2 && distance >= inner * inner {
                *pixel = Pixel::new(pixel.colour().mix(colour, percent), pixel.is_figure() || percent > 50);
            }
        });
    }

    pub fn disc(&mut self, centre: (i32, i32), radius: i32, colour: Rgb, percent: i32) {
        self.ring(centre, 0, radius, colour, percent);
    }

    pub fn line(&mut self, (x0, y0): (i32, i32), (x1, y1): (i32, i32), colour: Rgb) {
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).max(1);
        for step in 0..=steps {
            self.dot(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps, colour);
        }
    }

    /// Stands a sprite with the middle of its lowest row just above `(x, y)`.
    pub fn stamp(&mut self, sprite: &Sprite, (x, y): (i32, i32), brush: Brush) {
        if let Some(halo) = brush.halo {
            let glow = Brush { halo: None, swap: None, tint: Some((halo, 100)), ..brush };
            for (dx, dy) in [(-1, 0), (1, 0), (0, -1)] {
                self.stamp(sprite, (x + dx, y + dy), glow);
            }
        }
        if brush.turns.rem_euclid(4) > 0 {
            return self.stamp(
                &sprite.turned(),
                (x, y),
                Brush { turns: brush.turns - 1, halo: None, ..brush },
            );
        }
        let (left, top, legs) =
            (x - sprite.width / 2, y - sprite.height + brush.sink, sprite.height - sprite.height / 3);
        // From the bottom, so that a stooping head covers the legs.
        for row in (0..sprite.height).rev() {
            let (lean, stoop) = if row < legs { (brush.lean, brush.stoop) } else { (0, 0) };
            let (first, level, colours) = (left + lean, top + row + stoop, sprite.row(row));
            let hidden = (-first).clamp(0, sprite.width) as usize;
            let line = self.span(first, level, if level < y { sprite.width } else { 0 });
            if brush.flip {
                brush.lay(line, colours.iter().rev().skip(hidden));
            } else {
                brush.lay(line, colours[hidden..].iter());
            }
        }
    }

    /// Draws a sprite around a point.
    pub fn stamp_centred(&mut self, sprite: &Sprite, (x, y): (i32, i32), brush: Brush) {
        self.stamp(sprite, (x, y + sprite.height / 2), brush);
    }
}

fn write_halves(cell: &mut Cell, upper: Pixel, lower: Pixel) {
    (cell.fg, cell.bg, cell.modifier) = (color(upper.colour()), color(lower.colour()), Modifier::empty());
    // Asking is several times quicker than setting, and most cells were pixels in the last frame too.
    if cell.symbol() != UPPER_HALF {
        cell.set_symbol(UPPER_HALF);
    }
}

fn write_letter(cell: &mut Cell, upper: Pixel, lower: Pixel) {
    let (letter, ink) = letter_for(upper, lower);
    let ground = [lower, upper].into_iter().find(|pixel| letter == ' ' && !pixel.is_figure());
    (cell.fg, cell.bg) = (color(ink), ground.map_or(cell.bg, |pixel| color(pixel.colour())));
    cell.set_char(letter).modifier = Modifier::empty();
}

/// The ASCII character that best shows two pixels, and its colour. Dark outlines are left blank.
fn letter_for(upper: Pixel, lower: Pixel) -> (char, Rgb) {
    let is_lit = |pixel: Pixel| pixel.is_figure() && pixel.colour().brightness() > 56;
    match (is_lit(upper), is_lit(lower)) {
        (false, false) => (' ', upper.colour()),
        (true, false) => ('"', upper.colour()),
        (false, true) => ('.', lower.colour()),
        (true, true) => {
            let ink = upper.colour().mix(lower.colour(), 50);
            ([':', ':', '+', '%', '#', '@'][usize::from(ink.brightness()) * 6 / 256], ink)
        }
    }
}
