//! What is above the ground: shots, sun and dropped packets.

use super::field::{Spot, tiles};
use super::inks::{BRUISE, CREAM, GOLD, NIGHT, SHOOT};
use super::{Scene, TICK, seconds};
use crate::battle::{ShotView, Sun, SunKind};
use crate::content::{Dist, Flight, Rgb, Sprite};
use crate::ui::canvas::{Brush, Canvas};

/// How far above the middle of a unit its shots fly.
pub(super) const MUZZLE: f32 = -0.1;
/// The percent gained from which a marrow looks swollen.
pub const SWOLLEN: i32 = 30;
/// A sun worth this much is drawn large.
const RICH: i32 = 100;
/// Seconds before a dropped packet goes at which it starts to blink.
const FADING: f32 = 4.0;

/// The colour of what has gained some percent by rolling, or lost it.
pub fn ripeness(gained: i32) -> Rgb {
    if gained < 0 { BRUISE } else { CREAM.mix(SHOOT, (gained * 100 / SWOLLEN).min(100)) }
}

/// Where a sun is seen, `between` of the way through a tick. One from the sky drifts from side to side as it falls.
pub fn sun_spot(sun: &Sun, between: f32) -> Spot {
    let left = (seconds(sun.falling) - between * TICK.as_secs_f32()).max(0.0) / seconds(Sun::FALL);
    let rest = if sun.maker.is_some() { Spot::from(sun.at).shifted(0.45, -0.25) } else { sun.at.into() };
    rest.toward(Spot { y: 0.2, ..rest }, left).shifted((left * 9.0).sin() * 0.25, 0.0)
}

impl Scene<'_> {
    /// Where a shot is seen: between its last two places and, if it comes down, lifted on an arc.
    pub(super) fn shot_spot(&self, shot: &ShotView) -> Spot {
        let (step, behind) =
            (Spot::from(shot.step), if shot.flown > Dist::ZERO { 1.0 - self.between } else { 0.0 });
        let spot = Spot::from(shot.at).shifted(-step.x * behind, -step.y * behind);
        let flight = shot.kind.def().flight;
        let Some(goal) = shot.goal else {
            return spot.shifted(0.0, if flight == Flight::Rolling { 0.0 } else { MUZZLE });
        };
        let flown = (tiles(shot.flown) - step.x.abs().max(step.y.abs()) * behind).max(0.0);
        let whole = (flown + spot.distance_to(goal.into())).max(0.1);
        let height = match flight {
            Flight::Drifting => 0.25 + (flown * 4.0).sin() * 0.12,
            _ => (whole * 0.18).min(spot.y * 0.3 + 0.1),
        };
        spot.arc(spot, flown / whole, height).shifted(0.0, MUZZLE)
    }

    pub(super) fn paint_shots(&self, canvas: &mut Canvas) {
        for shot in &self.view.shots {
            let (def, spot) = (shot.kind.def(), self.shot_spot(shot));
            let brush = Brush { flip: shot.step.x < Dist::ZERO, ..Brush::default() };
            if def.flight == Flight::Rolling {
                // What swells or bruises as it rolls is seen to.
                let size = self.field.art * (100 + shot.gained).clamp(75, 175) / 100;
                let is_turned = (spot.x * 3.0) as i32 % 2 == 1;
                let turned =
                    ["roll", "idle"].into_iter().find_map(|pose| Sprite::find(def.sprite.name(), pose, size));
                let sprite = turned.filter(|_| is_turned).unwrap_or(Sprite::get(def.sprite.name(), size));
                let tint = (shot.gained < 0).then(|| (BRUISE, (25 - shot.gained).min(75)));
                canvas.stamp(sprite, self.field.foot(spot), Brush { tint, ..brush });
            } else {
                canvas.stamp_centred(self.flickering(def.sprite.name(), 8.0), self.field.centre(spot), brush);
            }
        }
    }

    pub(super) fn paint_pickups(&self, canvas: &mut Canvas) {
        let field = self.field;
        for dropped in &self.view.dropped {
            if self.until(dropped.until) > FADING || self.beat(4.0) % 2 == 0 {
                let ((x, y), plant) =
                    (field.foot(dropped.at), Sprite::get(dropped.plant.sprite(), field.art * 3 / 4));
                let (width, height) = (plant.width + 2, field.art - 1);
                canvas.block(x - width / 2, y - height, width, height, NIGHT);
                canvas.outline(x - width / 2, y - height, width, height, CREAM);
                canvas.stamp(plant, (x, y - 1), Brush::default());
            }
        }
        for sun in &self.view.suns {
            let name = match sun.kind {
                SunKind::Radioactive => "sun-radioactive",
                _ if sun.amount >= RICH && !sun.growing => "sun-special",
                _ if sun.maker.is_some() => "sun-small",
                _ => "sun",
            };
            let (sprite, centre) = (self.flickering(name, 1.5), field.centre(sun_spot(sun, self.between)));
            if sun.maker.is_some() {
                // A patch of dark parts it from the yellow flower that made it.
                canvas.disc(
                    centre,
                    sprite.width / 2 + 1,
                    if sun.growing { GOLD.mix(NIGHT, 60) } else { NIGHT },
                    60,
                );
            }
            canvas.stamp(sprite, (centre.0, centre.1 + sprite.height / 2 + 1), Brush::default());
        }
    }
}
