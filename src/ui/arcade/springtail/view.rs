//! Where the course lies in the window, and the inks that it is cut in.

use ratatui::layout::Rect;

use crate::arcade::springtail::{Climb, VIEW, WIDTH};
use crate::content::{Rgb, Sprite};
use crate::ui::arcade::paint::{Spot, art};
use crate::ui::surface::columns;

pub const SHADE: Rgb = Rgb::hex(0x0e1c1c);
pub const CREAM: Rgb = Rgb::hex(0xf6f1e0);
pub const SAGE: Rgb = Rgb::hex(0x8fb0a0);
pub const GOLD: Rgb = Rgb::hex(0xf2c14e);
pub const PINK: Rgb = Rgb::hex(0xf2a0cc);
pub const DEW: Rgb = Rgb::hex(0x9cd4ec);
/// A leaf's upper side and its underside.
pub const GREEN: [Rgb; 2] = [Rgb::hex(0x7fd09a), Rgb::hex(0x3f9058)];
pub const BROWN: [Rgb; 2] = [Rgb::hex(0xc07c48), Rgb::hex(0x84502e)];

/// The least width of the thick hedge on each side, which the figures are written on.
const MARGIN: f32 = 12.0;

/// How the course lies on an area. Columns and pixel rows are counted from the area's top left.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub area: Rect,
    /// Pixels to a millimetre.
    pub scale: f32,
    /// The course's first column, and the one after its last.
    pub left: i32,
    pub right: i32,
    /// The pixel row of height 0.
    pub ground: i32,
}

impl View {
    /// The course is as large as fits. A wider window shows more hedge, and a taller one more of the climb.
    pub fn fit(area: Rect, climb: &Climb) -> Self {
        let (width, height) = (f32::from(area.width), f32::from(area.height) * 2.0);
        Self::new(area, ((width - 2.0 * MARGIN) / WIDTH).min(height / VIEW), climb.camera)
    }

    pub fn new(area: Rect, scale: f32, camera: f32) -> Self {
        let width = (WIDTH * scale).round() as i32;
        let left = (i32::from(area.width) - width) / 2;
        let ground = i32::from(area.height) * 2 + (camera * scale).round() as i32;
        Self { area, scale, left, right: left + width, ground }
    }

    /// The cells of the left margin, the course and the right margin.
    pub fn parts(self) -> [Rect; 3] {
        let (left, right) = (self.left.max(0) as u16, self.right as u16);
        [
            columns(self.area, 0, left),
            columns(self.area, left, right - left),
            columns(self.area, right, u16::MAX),
        ]
    }

    pub fn length(self, millimetres: f32) -> i32 {
        (millimetres * self.scale).round() as i32
    }

    pub fn x(self, x: f32) -> i32 {
        self.left + self.length(x)
    }

    /// Rounded apart from the camera, so that everything scrolls by the same pixel at once.
    pub fn y(self, y: f32) -> i32 {
        self.ground - self.length(y)
    }

    pub fn at(self, (x, y): Spot) -> (i32, i32) {
        (self.x(x), self.y(y))
    }

    /// The row of the cell under a height. What stands at that height ends in the row before.
    pub fn row(self, y: f32) -> i32 {
        self.y(y).div_euclid(2)
    }

    /// The height that a pixel row shows.
    pub fn height_at(self, y: i32) -> f32 {
        (self.ground - y) as f32 / self.scale
    }

    /// Whether a height is in sight, or near enough for what hangs from it to be.
    pub fn shows(self, y: f32) -> bool {
        self.y(y) > -self.length(16.0)
    }

    /// The place across the course that a column of the window points at. Past a side, it is that side.
    pub fn pointed_at(self, column: u16) -> f32 {
        ((f32::from(column) + 0.5 - f32::from(self.area.x) - self.left as f32) / self.scale).clamp(0.0, WIDTH)
    }

    pub fn sprite(self, name: &str, pose: &str) -> &'static Sprite {
        art(name, pose, self.length(8.0) + 2)
    }
}

/// A place, and its twins round each side of the hedge.
pub fn around(x: f32) -> [f32; 3] {
    [x - WIDTH, x, x + WIDTH]
}
