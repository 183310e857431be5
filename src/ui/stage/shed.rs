//! The shed's end of the lawn: its wall, its sockets, and the geese.

use super::field::Spot;
use super::inks::NIGHT;
use super::{Field, Scene};
use crate::content::{Dist, House, Pos, Sprite};
use crate::ui::canvas::{Brush, Canvas, noise};

/// A goose looks up from the grass when a machine is this near.
const WARY: Dist = Dist::tiles(4);

/// The wall behind the geese and, where there is sky enough, the rest of the shed above it.
pub fn paint_shed(canvas: &mut Canvas, field: &Field) {
    let wall = Sprite::get("shed-wall", field.art.min(12));
    canvas.pattern(0, field.top, field.left, field.height(), |x, y| {
        let board = wall.pixel((x - field.left + wall.width).max(0), (y - field.top) % wall.height.max(1));
        board.unwrap_or(NIGHT).mix(NIGHT, 25)
    });
    let sizes = [field.art, 12, 8].into_iter().filter(|&size| size <= field.art);
    if let Some(shed) = sizes.map(|size| Sprite::get("shed", size)).find(|shed| shed.height <= field.skyline)
    {
        canvas.stamp(shed, ((field.left / 2).max(shed.width / 2), field.top), Brush::backdrop());
    }
}

impl Scene<'_> {
    /// Where a row's goose stands.
    pub(super) fn post(&self, row: i32) -> (i32, i32) {
        let x = self.field.left - (self.field.left + 1).min(self.field.art) / 2;
        (x, self.field.foot(Spot::from(Pos::new(0, row))).1)
    }

    fn is_grazing(&self, row: i32) -> bool {
        let is_wary = self.view.units.iter().any(|unit| unit.hostile && unit.row == row && unit.x < WARY);
        !is_wary && !self.display.calm && noise(row, (self.time / 2.5 + row as f32 * 0.37) as i32) % 3 == 0
    }

    /// A row without a goose shows the socket that lies open to the machines.
    pub(super) fn paint_guards(&self, canvas: &mut Canvas) {
        let intruder = self.view.outcome.and_then(|outcome| outcome.intruder);
        for row in 1..=self.field.rows {
            let (x, y) = self.post(row);
            if self.view.has_goose(row) {
                let goose = self.sprite("goose", if self.is_grazing(row) { "idle" } else { "" });
                canvas.stamp(goose, (x, y), Brush::default());
            } else {
                let is_taken = self.view.level.house == House::Sockets && !self.view.is_guarded(row);
                let is_lost = intruder.is_some_and(|(_, lost)| lost == row);
                let socket = self.sprite("socket", if is_taken || is_lost { "taken" } else { "" });
                canvas.stamp(socket, (x, y - 1), Brush::default());
            }
        }
    }
}
