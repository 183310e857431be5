//! What is above the ground: shots, lobs, sun and dropped packets.

use std::sync::LazyLock;

use super::View;
use super::field::{Spot, tiles};
use super::figures::colour_of;
use crate::battle::{Lob, Shot, Sun, SunKind};
use crate::content::{Dist, Flight, Named, Rgb, ShotKind, Sprite};
use crate::ui::canvas::{Brush, Canvas, WHITE};

/// How far above the middle of a tile a shooter's mouth is.
pub(super) const MUZZLE: f32 = -0.15;

const PACKET: Rgb = Rgb::hex(0xf4e8c0);

/// Where a sun is seen, `between` of the way through a tick.
pub fn sun_spot(sun: &Sun, between: f32) -> Spot {
    let left = (sun.falling.0 as f32 - between * 100.0).max(0.0) / Sun::FALL.0 as f32;
    let rest = if sun.maker.is_some() { Spot::from(sun.at).shifted(0.25, -0.22) } else { sun.at.into() };
    rest.toward(Spot { y: -0.2, ..rest }, left)
}

impl View<'_> {
    pub(super) fn shot_sprite(&self, kind: ShotKind) -> &'static Sprite {
        static NAMES: LazyLock<Vec<String>> =
            LazyLock::new(|| ShotKind::all().map(|kind| format!("shot-{kind}")).collect());
        self.sprite(&NAMES[kind as usize], "")
    }

    pub(super) fn paint_shots(&self, canvas: &mut Canvas) {
        self.battle.shots().iter().for_each(|shot| self.paint_shot(canvas, shot));
        self.battle.lobs().iter().for_each(|lob| self.paint_lob(canvas, lob));
    }

    /// Without pixels a shot is one whole cell, which shows as one letter.
    fn stamp_shot(&self, canvas: &mut Canvas, kind: ShotKind, spot: Spot, brush: Brush) {
        let (sprite, (x, y)) = (self.shot_sprite(kind), self.field.centre(spot));
        if self.display.has_pixels() {
            canvas.stamp_centred(sprite, (x, y), brush);
        } else {
            canvas.block(x, y / 2 * 2, 1, 2, colour_of(sprite).mix(WHITE, 60));
        }
    }

    fn paint_shot(&self, canvas: &mut Canvas, shot: &Shot) {
        let ahead = self.between - tiles(shot.lag.max(Dist::ZERO)) * 2.0;
        let mut spot =
            Spot::from(shot.at).shifted(tiles(shot.velocity.x) * ahead, tiles(shot.velocity.y) * ahead);
        let origin = Spot::from(shot.origin);
        let flown = (spot.x - origin.x).abs();
        if shot.lag > Dist::ZERO && ahead < 0.3 {
            return;
        }
        if shot.flight == Flight::Straight && shot.velocity.y == Dist::ZERO && !shot.hostile {
            // One fired into another lane fans out from the plant.
            spot.y = origin.toward(spot, flown.min(1.0)).y;
        }
        if matches!(shot.flight, Flight::Rolling | Flight::Ricochet) {
            let itself = shot.source.filter(|_| shot.kind == ShotKind::Itself);
            let sprite =
                itself.map_or(self.shot_sprite(shot.kind), |(plant, _)| self.sprite(&plant.def().id, ""));
            self.shadow(canvas, self.field.foot(spot), sprite.width);
            canvas.stamp(
                sprite,
                self.field.foot(spot),
                Brush { turns: (flown * 2.5) as i32, ..Brush::default() },
            );
        } else {
            let brush = Brush { flip: shot.velocity.x < Dist::ZERO, ..Brush::default() };
            self.stamp_shot(canvas, shot.kind, spot.shifted(0.0, MUZZLE), brush);
        }
    }

    fn paint_lob(&self, canvas: &mut Canvas, lob: &Lob) {
        let part = (1.0 - self.until(lob.lands_at) * 1000.0 / Lob::FLIGHT.0 as f32).clamp(0.0, 1.0);
        let target = self.battle.zombies().iter().find(|zombie| zombie.uid == lob.target);
        let (from, to) = (Spot::from(lob.from), target.map_or(lob.to.into(), |zombie| self.spot_of(zombie)));
        let sprite = self.shot_sprite(lob.kind);
        self.shadow(canvas, self.field.foot(from.toward(to, part)), sprite.width + 1);
        let spot = from.shifted(-0.2, -0.3).arc(to.shifted(0.0, -0.3), part, from.y.min(2.0) * 0.35 + 0.3);
        self.stamp_shot(canvas, lob.kind, spot, Brush { turns: (part * 5.0) as i32, ..Brush::default() });
    }

    pub(super) fn paint_pickups(&self, canvas: &mut Canvas) {
        let field = self.field;
        for dropped in self.battle.dropped() {
            if self.until(dropped.until) > 4.0 || self.beat(4.0) % 2 == 0 {
                let ((x, y), art) = (field.centre(dropped.at), field.art);
                let (plant, y) = (Sprite::get(&dropped.plant.def().id, art * 3 / 4), y - self.beat(2.0) % 2);
                let (width, height) = (plant.width.min(art - 2), plant.height + 2);
                canvas.block(x - width / 2, y - height / 2, width, height, PACKET);
                canvas.block(x - width / 2, y - height / 2, width, 1, super::plants::FOOD);
                canvas.stamp_centred(plant, (x, y), Brush::default());
            }
        }
        for sun in self.battle.suns() {
            let name = match sun.kind {
                SunKind::Radioactive => "sun-radioactive",
                _ if sun.amount >= 100 => "sun-special",
                _ => "sun",
            };
            let sprite = self.sprite(name, if self.beat(3.0) % 2 == 0 { "" } else { "idle" });
            let centre = field.centre(sun_spot(sun, self.between));
            if self.display.has_scenery() {
                canvas.disc(centre, sprite.width / 2 + 1, Rgb::hex(0xfff070), 35);
            }
            canvas.stamp_centred(sprite, centre, Brush::default());
        }
    }
}
