//! What the lawn tells the player: lines not to cross, tar about to set, the wind, and what is on its way.

use super::inks::{CREAM, DANGER, EMBER, ICE, STANDBY};
use super::{Scene, seconds};
use crate::battle::{Cover, TAR_STAYS_WET};
use crate::content::{Flight, Pos, Rgb, Side};
use crate::ui::canvas::{Brush, Canvas, noise};

/// Seconds before a wave at which its lights start to blink.
const IMMINENT: f32 = 5.0;

impl Scene<'_> {
    /// Each tile on whose left a line runs, and the line's colour. The red line gives way to a road.
    pub(super) fn lines(&self) -> impl Iterator<Item = (Pos, Rgb)> {
        let level = &self.view.level;
        (1..).zip(&self.view.road_ends).flat_map(move |(row, &road_end)| {
            let red =
                level.red_line.map(|_| road_end).into_iter().chain(level.lose.dead_line.map(|it| it + 1));
            let tide = level.hazards.tide.iter().map(|tide| (tide.line, ICE));
            red.map(|column| (column, DANGER)).chain(tide).map(move |(x, colour)| (Pos::new(x, row), colour))
        })
    }

    /// The tiles on which a machine's attack is about to land.
    pub(super) fn threatened(&self) -> impl Iterator<Item = Pos> {
        let shots = self.view.shots.iter().filter(|shot| shot.side == Side::Machines);
        let signalled = shots.filter(|shot| shot.kind.def().flight == Flight::Signalled);
        signalled.filter_map(|shot| Some(shot.goal?.tile()))
    }

    /// How many machines of the next wave will take a row.
    pub(super) fn coming_in(&self, row: i32) -> i32 {
        self.view.coming.iter().filter(|coming| coming.row == row).count() as i32
    }

    /// What lies behind the units.
    pub(super) fn paint_marks(&self, canvas: &mut Canvas) {
        let (field, hazards) = (self.field, &self.view.level.hazards);
        for (at, colour) in self.lines() {
            let (x, top) = field.corner(at);
            for y in (top..top + field.tile_height).step_by(2) {
                let is_dash = (y - field.top) % 4 == 0;
                canvas.wash(x, y, 1, 2, if is_dash { colour } else { CREAM }, if is_dash { 90 } else { 35 });
            }
        }
        for &at in hazards.tide.iter().flat_map(|tide| &tide.drains).chain(&hazards.marked) {
            let (x, y) = field.foot(at);
            canvas.stamp(self.sprite("drain", ""), (x, y + 1), Brush { fade: 15, ..Brush::backdrop() });
        }
        for (at, tile) in self.view.places().filter(|(_, tile)| tile.is_land()) {
            if let Cover::Tar { sets } = tile.cover {
                // A fuse, which burns down while replanting can still save the tile.
                let left = self.until(sets) / seconds(TAR_STAYS_WET) * field.tile_width as f32;
                canvas.block(field.corner(at).0, field.subsoil(at.y), left.ceil() as i32, 1, EMBER);
            }
        }
        self.paint_wind(canvas);
        self.paint_coming(canvas);
    }

    fn paint_wind(&self, canvas: &mut Canvas) {
        let (field, slope) = (self.field, self.view.wind.signum());
        for wisp in 0..field.rows * 2 * slope.abs() {
            let blown = self.beat(5.0) + noise(wisp, 13) % 64;
            let x = field.left + (noise(wisp, 14) + blown * 2) % (field.right() - field.left).max(1);
            let y = field.top + (noise(wisp, 15) + blown * slope).rem_euclid(field.height());
            (0..3).for_each(|step| canvas.light(x + step * 2, y + step * slope, 2, 1, CREAM, 10 + step * 8));
        }
    }

    /// The next wave waits in the dark at the end of its rows, a standby light for each machine.
    fn paint_coming(&self, canvas: &mut Canvas) {
        let (field, size) = (self.field, self.field.scaled(1));
        let is_imminent = self.view.wave_wait.is_some_and(|wait| seconds(wait) < IMMINENT);
        let strength = if is_imminent && self.beat(3.0) % 2 == 1 { 35 } else { 95 };
        let x = canvas.width.min(field.right() + field.art) - size;
        for row in 1..=field.rows {
            let floor = field.foot(Pos::new(1, row)).1 - 1;
            for light in 1..=self.coming_in(row).min(field.art / (size * 2) - 1) {
                canvas.wash(x, floor - light * size * 2, size, size, STANDBY, strength);
            }
        }
    }

    /// Drawn over the units, since it is they that are in danger.
    pub(super) fn paint_warnings(&self, canvas: &mut Canvas) {
        let field = self.field;
        let (colour, radius) = (if self.beat(4.0) % 2 == 0 { STANDBY } else { CREAM }, field.art / 2);
        for at in self.threatened() {
            let ((left, top), (x, y)) = (field.corner(at), field.centre(at));
            canvas.light(left, top, field.tile_width, field.tile_height, DANGER, 45);
            for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let reach = |by: i32| (x + dx * by, y - 1 + dy * by);
                canvas.line(reach(radius / 2), reach(radius - 1), colour);
            }
        }
    }
}
