//! What stands on a tile and is no unit: rollers, obstacles, parcels and ice.

use super::Scene;
use super::inks::ICE;
use crate::battle::{Feature, Find, Obstacle, ObstacleKind, ParcelMark, Tile};
use crate::content::{Pos, Slide, Sprite};
use crate::ui::canvas::{Brush, Canvas};

/// The name of a parcel's sprite and figure.
pub(super) fn parcel_art(mark: ParcelMark) -> &'static str {
    match mark {
        ParcelMark::Plain => "parcel",
        ParcelMark::Seeds => "parcel-seeds",
        ParcelMark::Large => "parcel-large",
    }
}

fn is_worn(obstacle: Obstacle) -> bool {
    obstacle.health * 2 <= obstacle.kind.full_health()
}

impl Scene<'_> {
    pub(super) fn paint_props(&self, canvas: &mut Canvas, at: Pos, tile: &Tile) {
        let foot = self.field.foot(at);
        if let Some(Feature::Roller(slide)) = tile.feature {
            let roller = self.sprite(if slide == Slide::Up { "roller-up" } else { "roller-down" }, "");
            canvas.stamp(roller, (foot.0, foot.1 + 1), Brush::default());
        }
        if let Some(obstacle) = tile.obstacle.filter(|obstacle| obstacle.kind != ObstacleKind::Ice) {
            let sprite = self.sprite(obstacle.kind.name(), if is_worn(obstacle) { "hurt" } else { "" });
            let sink = (self.motion.rising(at, self.clock) * sprite.height as f32) as i32;
            canvas.stamp(sprite, foot, Brush { sink, ..Brush::default() });
            if let ObstacleKind::Manhole(Some(find)) = obstacle.kind {
                let find =
                    Sprite::get(if find == Find::Sun { "sun" } else { "compost" }, self.field.art * 3 / 4);
                canvas.stamp_centred(find, self.field.centre(at), Brush::default());
            }
        }
        if let Some(mark) = tile.parcel {
            canvas.stamp(self.sprite(parcel_art(mark), ""), foot, Brush::default());
        }
    }

    /// Drawn after the units, since one of them is inside.
    pub(super) fn paint_ice(&self, canvas: &mut Canvas, at: Pos, tile: &Tile) {
        let Some(ice) = tile.obstacle.filter(|obstacle| obstacle.kind == ObstacleKind::Ice) else { return };
        let (block, (x, y)) = (self.sprite("ice", ""), self.field.foot(at));
        let sink = block.height * (ice.kind.full_health() - ice.health) / ice.kind.full_health() / 2;
        canvas.wash(
            x - block.width / 2,
            y - block.height + sink + 1,
            block.width,
            block.height - sink - 1,
            ICE,
            40,
        );
        canvas.stamp(block, (x, y), Brush { sink, ..Brush::default() });
    }
}
