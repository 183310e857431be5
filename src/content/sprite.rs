//! A piece of pixel art.

use super::{Pixel, Rgb};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprite {
    pub width: i32,
    pub height: i32,
    pixels: Vec<Pixel>,
}

impl Sprite {
    pub fn pixel(&self, x: i32, y: i32) -> Option<Rgb> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| self.row(y)[x as usize]).filter(|pixel| pixel.is_figure()).map(Pixel::colour)
    }

    pub fn row(&self, y: i32) -> &[Pixel] {
        &self.pixels[(y * self.width) as usize..][..self.width as usize]
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, |x, y| self.pixel(y, self.height - 1 - x))
    }

    pub(super) fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> Option<Rgb>) -> Self {
        let packed =
            |i| pixel(i % width, i / width).map_or(Pixel::default(), |colour| Pixel::new(colour, true));
        Self { width, height, pixels: (0..width * height).map(packed).collect() }
    }

    /// Twice the size by the Scale2x rule, which smooths diagonals and adds no colours.
    pub(super) fn doubled(&self) -> Self {
        Self::from_fn(self.width * 2, self.height * 2, |x, y| {
            let (dx, dy, x, y) = (x % 2 * 2 - 1, y % 2 * 2 - 1, x / 2, y / 2);
            let (beside, over) = (self.pixel(x + dx, y), self.pixel(x, y + dy));
            let is_corner =
                beside == over && beside != self.pixel(x, y - dy) && over != self.pixel(x - dx, y);
            if is_corner { beside } else { self.pixel(x, y) }
        })
    }

    pub(super) fn resized(&self, to: i32, from: i32) -> Self {
        let source = |n: i32| (2 * n + 1) * from / (2 * to);
        let scale = |n: i32| (n * to + from / 2) / from;
        Self::from_fn(scale(self.width), scale(self.height), |x, y| self.pixel(source(x), source(y)))
    }
}
