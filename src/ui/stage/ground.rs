//! What lies flat on the lawn: the sea, lines, craters, sliders and warnings.

use super::View;
use crate::battle::Ground;
use crate::content::{Pos, Rgb, Slide};
use crate::ui::canvas::{BLACK, Brush, Canvas, WHITE, noise};

const SEA: (Rgb, Rgb) = (Rgb::hex(0x3cb4d0), Rgb::hex(0x2484b8));
const DEEP: Rgb = Rgb::hex(0x1030c0);
const DANGER: Rgb = Rgb::hex(0xe82820);
/// Under a plant that must be protected. No ground or plant is this colour.
const WARD: Rgb = Rgb::hex(0xe838c8);
const HAUNT: Rgb = Rgb::hex(0xa850e8);

impl View<'_> {
    /// `shore` is the first column under water, on its way to where the tide has gone.
    pub(super) fn paint_ground(&self, canvas: &mut Canvas, shore: Option<f32>) {
        let (field, level) = (self.field, self.battle.level());
        let (width, height) = (field.tile_width, field.tile_height);
        if let Some(shore) = shore {
            self.paint_sea(canvas, field.left + ((shore - 1.0) * width as f32) as i32);
        }
        if let Some(tide) = &level.hazards.tide {
            self.dashes(canvas, tide.line - 1, SEA.1);
            for &at in &tide.low {
                canvas.ring(field.centre(at), field.scaled(3), field.scaled(4), BLACK, 14);
            }
        }
        for &at in &level.hazards.necromancy {
            canvas.ring(field.centre(at), field.scaled(4), field.scaled(5), HAUNT, 45);
        }
        for column in level.red_line.into_iter().chain(level.lose.dead_line) {
            canvas.block(
                field.corner(Pos::new(column + 1, 1)).0 - 1,
                field.top,
                field.scaled(2),
                field.height(),
                DANGER,
            );
        }
        for (at, tile) in self.battle.tiles() {
            let (x, y) = field.corner(at);
            match tile.ground {
                Ground::Plain => {}
                Ground::Crater => {
                    canvas.stamp_centred(self.sprite("crater", ""), field.centre(at), Brush::default())
                }
                Ground::Slider(slide) => {
                    let name = if slide == Slide::Up { "slider-up" } else { "slider-down" };
                    canvas.stamp(
                        self.sprite(name, ""),
                        field.foot(at),
                        Brush { fade: 20, ..Brush::default() },
                    );
                }
            }
            if tile.burnt_until > self.battle.now() {
                canvas.wash(x, y, width, height, BLACK, 45);
                for ember in 0..4 {
                    let roll = noise(at.x * 8 + ember, at.y + self.beat(5.0));
                    canvas.dot(x + roll % width, y + roll / 32 % height, Rgb::hex(0xff8820));
                }
            }
            if self.display.has_pixels() && tile.plants().any(|plant| plant.guarded) {
                canvas.wash(x, y, width, height, WARD, 80);
                canvas.stamp(
                    self.sprite("flag", ""),
                    (field.right() + width / 4, y + height - 1),
                    Brush::default(),
                );
            }
        }
        if let Some((_, boss)) = self.battle.boss().filter(|(boss, _)| boss.charging) {
            let top = field.corner(Pos::new(1, boss.row)).1;
            canvas.wash(
                field.left,
                top,
                width * field.columns,
                height * 2,
                DANGER,
                25 + self.beat(4.0) % 2 * 20,
            );
        }
    }

    /// A dotted line down the right-hand edge of a column.
    fn dashes(&self, canvas: &mut Canvas, column: i32, colour: Rgb) {
        let (x, top) = self.field.corner(Pos::new(column + 1, 1));
        for y in (top..top + self.field.height()).step_by(4) {
            canvas.block(x, y, 1, 2, colour);
        }
    }

    fn paint_sea(&self, canvas: &mut Canvas, shore: i32) {
        let (field, beat) = (self.field, self.beat(2.0));
        let (top, width) = (field.top - 1, canvas.width);
        if !self.display.has_scenery() {
            return canvas.wash(shore, field.top, width, field.height(), DEEP, 70);
        }
        for y in top..canvas.height {
            let lap = (y as f32 * 0.45 + beat as f32 * 0.9).sin() * field.art as f32 / 10.0;
            let edge = shore + lap.round() as i32;
            canvas.wash(edge - 2, y, 2, 1, BLACK, 10);
            canvas.wash(edge, y, field.art, 1, self.scenery.lit(SEA.0), 80);
            canvas.wash(edge + field.art, y, width, 1, self.scenery.lit(SEA.0.mix(SEA.1, 55)), 82);
            canvas.wash(edge, y, 1, 1, WHITE, 75);
        }
        for ripple in 0..field.rows * 8 {
            let x = noise(ripple, 9) % width + (beat + ripple) / 2 % 3;
            if x > shore + 3 {
                canvas.wash(x, top + noise(ripple, 10) % field.height(), field.scaled(3), 1, WHITE, 30);
            }
        }
    }

    /// The boss's targets, over whatever stands on them.
    pub(super) fn paint_marks(&self, canvas: &mut Canvas) {
        let (field, now) = (self.field, self.battle.now());
        let Some((boss, zombie)) = self.battle.boss() else { return };
        for mark in boss.marks.iter().filter(|mark| mark.is_shown(now)) {
            let (centre, radius) = (field.centre(mark.at), field.scaled(5));
            let colour = if self.beat(5.0) % 2 == 0 { DANGER } else { WHITE };
            canvas.ring(centre, radius - 1, radius, colour, 90);
            canvas.line((centre.0 - radius - 1, centre.1), (centre.0 + radius + 1, centre.1), colour);
            canvas.line((centre.0, centre.1 - radius - 1), (centre.0, centre.1 + radius + 1), colour);
            let left = self.until(mark.lands_at);
            if let Some(shot) =
                zombie.kind.def().boss.as_ref().and_then(|boss| boss.attack.shot()).filter(|_| left < 0.6)
            {
                let fall = (left * 8.0 * field.tile_height as f32) as i32;
                canvas.stamp_centred(self.shot_sprite(shot), (centre.0, centre.1 - fall), Brush::default());
            }
        }
    }
}
