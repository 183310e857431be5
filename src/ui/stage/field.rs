//! Where the lawn's tiles lie in a window, in pixels.

use ratatui::layout::{Position, Rect};

use crate::battle::Point;
use crate::content::{Dist, Level, Pos, Sprite};

/// A point on the lawn in tiles, free to lie between ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

pub fn tiles(distance: Dist) -> f32 {
    distance.0 as f32 / Dist::TILE.0 as f32
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self { x: tiles(point.x), y: tiles(point.y) }
    }
}

impl From<Pos> for Spot {
    fn from(at: Pos) -> Self {
        Self { x: at.x as f32, y: at.y as f32 }
    }
}

impl Spot {
    pub fn toward(self, other: Self, part: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * part, y: self.y + (other.y - self.y) * part }
    }

    /// Part of the way along an arc that is `height` tiles high.
    pub fn arc(self, other: Self, part: f32, height: f32) -> Self {
        self.toward(other, part).shifted(0.0, -4.0 * height * part * (1.0 - part))
    }

    pub fn distance_to(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub fn shifted(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Field {
    /// The cells that the whole scene covers.
    pub area: Rect,
    pub columns: i32,
    pub rows: i32,
    /// The top left of tile (1, 1).
    pub left: i32,
    pub top: i32,
    /// How tall a thing can stand on the horizon.
    pub skyline: i32,
    pub tile_width: i32,
    pub tile_height: i32,
    /// The size of sprite that fits a tile.
    pub art: i32,
}

impl Field {
    /// The largest lawn that fits an area with `headroom` rows of cells left free above it.
    pub fn fit(area: Rect, headroom: u16, level: &Level) -> Self {
        let (width, height) = (i32::from(area.width), i32::from(area.height.saturating_sub(headroom)) * 2);
        // A tile's width is kept for the geese, and for the machines coming in.
        let (widest, tallest) = (width / (level.columns + 1), height / level.rows / 2 * 2);
        let art = Sprite::size_for(widest.min(tallest));
        // Slack that is too little to hold a skyline goes into the beds.
        let has_sky = height - art * level.rows >= art;
        let tile_height =
            if has_sky { ((height - art) / level.rows / 2 * 2).clamp(art, art + 4) } else { tallest };
        let (tile_width, tile_height) = (widest.clamp(1, art * 2), tile_height.max(2));
        let margins = width - tile_width * level.columns;
        Self {
            area,
            columns: level.columns,
            rows: level.rows,
            left: (margins * 3 / 4).min(art.max(margins / 2)),
            top: i32::from(area.height) * 2 - tile_height * level.rows,
            skyline: height - tile_height * level.rows + i32::from(headroom / 2),
            tile_width,
            tile_height,
            art,
        }
    }

    /// How deep the soil or the paving is, at the bottom of each bed.
    pub fn floor(&self) -> i32 {
        (self.art / 6).max(2)
    }

    /// In tiles, how far back a machine is drawn, so that one biting just touches its plant however wide tiles are.
    pub fn stand_off(&self) -> f32 {
        (0.95 * self.art as f32 / self.tile_width as f32 - 0.7).max(-0.15)
    }

    pub fn right(&self) -> i32 {
        self.left + self.tile_width * self.columns
    }

    pub fn height(&self) -> i32 {
        self.tile_height * self.rows
    }

    /// Where something that stands at a spot touches the ground.
    pub fn foot(&self, spot: impl Into<Spot>) -> (i32, i32) {
        let spot = spot.into();
        let x = (spot.x - 0.5) * self.tile_width as f32;
        let bottom = self.top + (spot.y * self.tile_height as f32).round() as i32;
        (self.left + (x + 0.01).floor() as i32, bottom - self.floor() + 1)
    }

    pub fn centre(&self, spot: impl Into<Spot>) -> (i32, i32) {
        let (x, y) = self.foot(spot);
        (x, y - self.art * 5 / 12)
    }

    pub fn corner(&self, at: Pos) -> (i32, i32) {
        (self.left + (at.x - 1) * self.tile_width, self.top + (at.y - 1) * self.tile_height)
    }

    /// A length in pixels that is `twelfths` of the art's size, and at least 1.
    pub fn scaled(&self, twelfths: i32) -> i32 {
        ((self.art * twelfths + 6) / 12).max(1)
    }

    /// The row of pixels at the very bottom of a bed, where roots run.
    pub fn subsoil(&self, row: i32) -> i32 {
        self.top + row * self.tile_height - 1
    }

    /// The spot under the middle of a cell.
    pub fn spot_at(&self, cell: Position) -> Spot {
        let (x, y) = (f32::from(cell.x) - f32::from(self.area.x), f32::from(cell.y) - f32::from(self.area.y));
        Spot {
            x: (x + 0.5 - self.left as f32) / self.tile_width as f32 + 0.5,
            y: (y * 2.0 + 1.0 - self.top as f32) / self.tile_height as f32 + 0.5,
        }
    }

    pub fn tile_at(&self, cell: Position) -> Option<Pos> {
        let spot = self.spot_at(cell);
        let at = Pos::new(spot.x.round() as i32, spot.y.round() as i32);
        ((1..=self.columns).contains(&at.x) && (1..=self.rows).contains(&at.y)).then_some(at)
    }

    /// One row of cells, `width` wide, around a pixel. It is empty outside the scene.
    pub fn cells(&self, (x, y): (i32, i32), width: u16) -> Rect {
        let left = (x - i32::from(width) / 2).min(i32::from(self.area.width) - i32::from(width)).max(0);
        let is_seen = (0..i32::from(self.area.height) * 2).contains(&y) && x < i32::from(self.area.width) + 2;
        let cells = || Rect::new(self.area.x + left as u16, self.area.y + y as u16 / 2, width, 1);
        if is_seen { cells().intersection(self.area) } else { Rect::ZERO }
    }
}
