//! Snow, blossom, rain and leaves.

use std::ops::Range;

use crate::content::Air;
use crate::ui::canvas::{Canvas, noise};

/// Scatters specks over some columns of a canvas, where they would be after so many seconds. They lie behind figures.
pub fn paint_air(canvas: &mut Canvas, across: Range<i32>, air: &Air, seconds: f32) {
    let (width, height) = ((across.end - across.start).max(1), canvas.height.max(1));
    let (dx, dy) = (i32::from(air.drift.0), i32::from(air.drift.1));
    // What moves fast is drawn as a streak.
    let fastest = dx.abs().max(dy.abs()).max(1);
    let length = (1 + fastest / 10).min(3);
    for (speck, &colour) in (0..width * height * i32::from(air.specks) / 1000).zip(air.colours.iter().cycle())
    {
        let flown = seconds * (0.7 + (speck % 4) as f32 * 0.2);
        let (x, y) =
            (noise(speck, 21) + (flown * dx as f32) as i32, noise(speck, 22) + (flown * dy as f32) as i32);
        for step in 0..length {
            let (x, y) = (x + step * dx / fastest, y + step * dy / fastest);
            canvas.light(
                across.start + x.rem_euclid(width),
                y.rem_euclid(height),
                1,
                1,
                colour,
                35 + speck % 3 * 12,
            );
        }
    }
}
