//! What both games draw with: smooth shapes, large letters, and ratatui's canvas to show them on.

use ratatui::layout::Rect;
use ratatui::symbols::{Marker, half_block};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{self, Painter, Shape};

use crate::content::{Rgb, Sprite};
use crate::ui::canvas::{Canvas, color};
use crate::ui::surface::{Surface, bold};

/// A place on a canvas, which may be between pixels.
pub type Spot = (f32, f32);

impl Shape for Canvas {
    fn draw(&self, painter: &mut Painter) {
        for (x, y, colour) in self.colours() {
            painter.paint(x, y, color(colour));
        }
    }
}

/// Covers an area with a picture that was made for it.
pub fn present(surface: &mut Surface, area: Rect, picture: &Canvas) {
    let widget = canvas::Canvas::default().marker(Marker::HalfBlock).paint(|context| context.draw(picture));
    widget.render(area, surface.buffer);
    for position in area.positions() {
        let cell = &mut surface.buffer[position];
        // The widget keeps the style of any text that was there in the last frame.
        cell.modifier = ratatui::style::Modifier::empty();
        // A full block counts as text elsewhere, and some fonts leave a gap around it.
        if cell.symbol().starts_with(half_block::FULL) {
            cell.set_symbol(" ");
        }
    }
}

/// A pose of one of the arcade's sprites, for tiles of `size` pixels. The pose "" is the plain one.
pub fn art(name: &str, pose: &str, size: i32) -> &'static Sprite {
    Sprite::posed(name, pose, size)
}

/// Mixes two colours by a share from 0 to 1.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    from.mix(to, (share.clamp(0.0, 1.0) * 100.0) as i32)
}

/// Lays on each pixel within `reach` of a spot the colour and strength that `paint` gives for its offset.
pub fn shade(canvas: &mut Canvas, centre: Spot, reach: Spot, paint: impl Fn(f32, f32) -> (Rgb, f32)) {
    let span = |middle: f32, reach: f32, size: i32| {
        ((middle - reach - 0.5) as i32).max(0)..((middle + reach + 1.5) as i32).min(size)
    };
    for y in span(centre.1, reach.1, canvas.height) {
        for x in span(centre.0, reach.0, canvas.width) {
            let (colour, strength) = paint(x as f32 + 0.5 - centre.0, y as f32 + 0.5 - centre.1);
            if strength > 0.02 {
                canvas.wash(x, y, 1, 1, colour, (strength.min(1.0) * 100.0) as i32);
            }
        }
    }
}

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// How much of a pixel a shape covers, when the pixel's middle is this far outside its edge.
pub fn cover(outside: f32) -> f32 {
    (0.5 - outside * 1.4).clamp(0.0, 1.0)
}

/// A line with round ends and smooth edges.
pub fn stroke(canvas: &mut Canvas, from: Spot, to: Spot, radius: f32, colour: Rgb) {
    let half = ((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0);
    let reach = (half.0.abs() + radius, half.1.abs() + radius);
    let squared = (half.0 * half.0 + half.1 * half.1).max(1e-6);
    shade(canvas, (from.0 + half.0, from.1 + half.1), reach, |x, y| {
        let along = ((x * half.0 + y * half.1) / squared).clamp(-1.0, 1.0);
        (colour, cover(length(x - half.0 * along, y - half.1 * along) - radius))
    });
}

/// The middle of the pixel that a spot is in.
pub fn sharp((x, y): Spot) -> Spot {
    (x.floor() + 0.5, y.floor() + 0.5)
}

/// A leaf's shape from its stalk to its tip, with hard edges.
pub fn blade(canvas: &mut Canvas, from: Spot, to: Spot, half_width: f32, colour: Rgb, strength: f32) {
    let half = ((to.0 - from.0) / 2.0, (to.1 - from.1) / 2.0);
    let size = length(half.0, half.1);
    let reach = (half.0.abs() + half_width / 2.0, half.1.abs() + half_width / 2.0);
    shade(canvas, (from.0 + half.0, from.1 + half.1), reach, |x, y| {
        let (along, across) = ((x * half.0 + y * half.1) / (size * size), (x * half.1 - y * half.0) / size);
        (colour, if across.abs() < half_width * (1.0 - along * along) { strength } else { 0.0 })
    });
}

/// A sky down to the row `horizon`, cut in flat bands that narrow toward it.
pub fn bands(canvas: &mut Canvas, horizon: i32, overhead: Rgb, low: Rgb) {
    const BANDS: f32 = 7.0;
    for y in 0..horizon {
        let band = ((y as f32 / horizon as f32).powf(1.6) * BANDS).floor();
        canvas.fill(0, y, canvas.width, 1, mix(overhead, low, band / (BANDS - 1.0)));
    }
}

/// An oval that fades to nothing at its edge: a shadow, or a light.
pub fn glow(canvas: &mut Canvas, centre: Spot, radii: Spot, colour: Rgb, strength: f32) {
    shade(canvas, centre, radii, |x, y| {
        (colour, strength * crate::arcade::ease(1.0 - length(x / radii.0, y / radii.1)))
    });
}

/// A box with round corners behind some cells, a pixel taller at each end. Its colour is by `0..1` across it.
pub fn plate(canvas: &mut Canvas, cells: Rect, drop: f32, strength: f32, colour: impl Fn(f32, f32) -> Rgb) {
    const ROUND: f32 = 2.0;
    let half = (f32::from(cells.width) / 2.0, f32::from(cells.height) + 1.0);
    let centre = (f32::from(cells.x) + half.0, f32::from(cells.y) * 2.0 + half.1 - 1.0 + drop);
    shade(canvas, centre, half, |x, y| {
        let corner = length((x.abs() - half.0 + ROUND).max(0.0), (y.abs() - half.1 + ROUND).max(0.0));
        (colour((x / half.0 + 1.0) / 2.0, (y / half.1 + 1.0) / 2.0), strength * cover(corner - ROUND))
    });
}

pub const LETTER_HEIGHT: i32 = 5;

fn letter(letter: char) -> &'static str {
    match letter {
        '0' => "### #.# #.# #.# ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# .## ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# .#. .#.",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        '/' => "..# ..# .#. #.. #..",
        'A' => ".#. #.# ### #.# #.#",
        'C' => ".## #.. #.. #.. .##",
        'G' => ".### #... #.## #..# .##.",
        'I' => "# # # # #",
        'K' => "#.# #.# ##. #.# #.#",
        'L' => "#.. #.. #.. #.. ###",
        'N' => "#..# ##.# #.## #..# #..#",
        'O' => ".##. #..# #..# #..# .##.",
        'P' => "##. #.# ##. #.. #..",
        'R' => "##. #.# ##. #.# #.#",
        'S' => ".## #.. .#. ..# ##.",
        'T' => "### .#. .#. .#. .#.",
        _ => ". . . . .",
    }
}

fn advance(of: char) -> i32 {
    letter(of).len() as i32 / LETTER_HEIGHT + 1
}

/// The width of a text in large letters whose dots are one pixel.
pub fn lettering_width(text: &str) -> i32 {
    text.chars().map(advance).sum::<i32>() - 1
}

/// Writes in large letters, down from the middle of their top.
pub fn lettering(canvas: &mut Canvas, text: &str, (middle, top): (i32, i32), dot: i32, colour: Rgb) {
    let mut left = middle - lettering_width(text) * dot / 2;
    for each in text.chars() {
        for (y, dots) in (0..).zip(letter(each).split(' ')) {
            for (x, _) in dots.match_indices('#') {
                canvas.block(left + x as i32 * dot, top + y * dot, dot, dot, colour);
            }
        }
        left += advance(each) * dot;
    }
}

/// A figure in large letters in the middle of an area, or as text where those cannot be shown.
pub fn figure(surface: &mut Surface, area: Rect, text: &str, colour: Rgb) {
    let dot = (i32::from(area.width) / lettering_width(text)).min(i32::from(area.height) * 2 / LETTER_HEIGHT);
    if dot == 0 || !surface.display.has_pixels() {
        return surface.centre(crate::ui::surface::row(area, area.height / 2), text, bold(colour));
    }
    surface.paint(area, |canvas| {
        let top = (canvas.height - LETTER_HEIGHT * dot + 1) / 2;
        lettering(canvas, text, (canvas.width / 2, top), dot, colour);
    });
}
