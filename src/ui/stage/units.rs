//! Plants and machines: their poses, and what shows of their health, casings and statuses.

use super::Scene;
use super::field::{Spot, tiles};
use super::inks::{CREAM, DANGER, GOLD, ICE, NIGHT, SHOOT, SMOKE, STANDBY, STEEL, TAR, WATER};
use crate::battle::UnitView;
use crate::content::{Class, Dist, Kind, Rgb, Side, Sprite, Trait};
use crate::ui::canvas::{Brush, Canvas, WHITE, noise};

/// Seconds for which a unit is seen to act, and a new plant to come up.
const ACT: f32 = 0.3;
const SPROUT: f32 = 0.25;
/// A plant with nothing to do nods once in this many seconds.
const NOD: f32 = 7.0;

/// A unit as it first comes, with any weed that it carries, for cards and previews.
pub fn stamp_unit(canvas: &mut Canvas, kind: Kind, size: i32, foot: (i32, i32), brush: Brush) {
    stamp_posed(canvas, kind, Sprite::get(kind.sprite(), size), size, foot, brush);
}

fn stamp_posed(canvas: &mut Canvas, kind: Kind, body: &Sprite, size: i32, (x, y): (i32, i32), brush: Brush) {
    if let Some(weed) = kind.def().carries {
        let weed = Sprite::get(weed.sprite(), size * 3 / 4);
        let pot = (x + size / 6, y - (body.height - 2).min(size * 2 / 3) + brush.sink);
        canvas.stamp(weed, pot, Brush { flip: !brush.flip, sink: 0, ..brush });
    }
    canvas.stamp(body, (x, y), brush);
}

fn is_plant(unit: &UnitView) -> bool {
    unit.kind.def().side() == Side::Plants
}

/// Whether it has less than some thirds of its health.
pub(super) fn is_under(unit: &UnitView, thirds: i32) -> bool {
    i64::from(unit.health) * 3 < i64::from(unit.stats.health) * i64::from(thirds)
}

impl Scene<'_> {
    /// Where a unit's feet are between ticks.
    pub(super) fn spot_of(&self, unit: &UnitView) -> Spot {
        let def = unit.kind.def();
        let x = tiles(unit.x) - tiles(unit.stride) * (1.0 - self.between);
        let spot = self.motion.place(unit.uid, Spot { x, y: unit.row as f32 }, self.clock);
        let is_walker = !is_plant(unit) && def.class <= Class::SideGame && !unit.encased;
        let stand_off = if is_walker { -self.field.stand_off() * unit.side.facing() as f32 } else { 0.0 };
        let inset = if matches!(def.class, Class::Boss | Class::Part) { self.boss_overhang() } else { 0.0 };
        spot.shifted(stand_off - inset, (def.rows() - 1) as f32)
    }

    /// In tiles, how much of a boss in the last column would be out of the window. It is drawn that much nearer.
    fn boss_overhang(&self) -> f32 {
        let (field, Some(boss)) = (self.field, self.view.boss()) else { return 0.0 };
        let x = field.foot(Spot { x: tiles(boss.x).min(field.columns as f32), y: 1.0 }).0;
        let right = x + (self.sprite(boss.kind.sprite(), "").width + 1) / 2;
        (right - i32::from(field.area.width)).max(0) as f32 / field.tile_width as f32
    }

    /// The first pose that suits the unit and was drawn.
    fn body_of(&self, unit: &UnitView, x: f32) -> &'static Sprite {
        let is_awake = !unit.encased && !unit.is(Trait::Halted);
        let phase = (noise(unit.uid.0 as i32, 0) % 100) as f32 / 100.0;
        let is_nodding = !self.display.calm && (self.time / NOD + phase).fract() < 0.07;
        // Steps follow the ground covered, so that a slow machine's legs are slow too.
        let is_mid_stride = unit.stride != Dist::ZERO && (x * 9.0 + phase * 2.0) as i32 % 2 == 1;
        let is_gnawing = unit.biting && (self.time * 4.0 + phase * 2.0) as i32 % 2 == 1;
        // A plant's shot already shows that it has acted.
        let is_acting = self.since(unit.acted) < ACT && !(self.display.spare && is_plant(unit));
        let poses = [
            (unit.pose.is_some(), unit.pose.unwrap_or_default()),
            (is_awake && (is_acting || is_gnawing), "act"),
            (is_under(unit, 1), "dying"),
            (is_under(unit, if is_plant(unit) { 2 } else { 1 }), "hurt"),
            (is_mid_stride || (unit.kind.def().class == Class::Fixture && self.beat(1.0) % 2 == 1), "walk"),
            (is_awake && is_nodding, "idle"),
        ];
        let (name, art) = (unit.kind.sprite(), self.field.art);
        let drawn =
            poses.into_iter().filter(|pose| pose.0).find_map(|(_, pose)| Sprite::find(name, pose, art));
        drawn.unwrap_or_else(|| self.sprite(name, ""))
    }

    /// The colour that a unit's newest status gives it, or a blow, the frost or the shade.
    pub(super) fn tint_of(&self, unit: &UnitView) -> Option<(Rgb, i32)> {
        let frost = self.view.tile(unit.tile()).filter(|_| is_plant(unit)).map_or(0, |tile| tile.frost);
        let status = unit.statuses.iter().rev().find_map(|held| held.status.def().tint);
        let is_flashing = self.since(self.motion.flashed(unit.uid)) < 0.1 && !self.display.calm;
        let tint = match status {
            _ if is_flashing => (WHITE, 32),
            _ if unit.is(Trait::Submerged) => (WATER, 50),
            _ if frost > 0 => (ICE, 25 * i32::from(frost.min(2))),
            Some(colour) => (colour, 38),
            None if unit.shaded && !unit.is(Trait::Tall) && !unit.is(Trait::LovesShade) => (NIGHT, 25),
            None => return None,
        };
        // A boss is nearly always under fire, and must still look like itself.
        Some((tint.0, if unit.kind.def().class == Class::Boss { tint.1 / 3 } else { tint.1 }))
    }

    pub(super) fn paint_unit(&self, canvas: &mut Canvas, unit: &UnitView) {
        let (field, spot) = (self.field, self.spot_of(unit));
        let (body, (x, ground)) = (self.body_of(unit, spot.x), field.foot(spot));
        let (age, is_turned) = (self.since(Some(unit.born)), unit.side != unit.kind.def().side());
        let buried = match is_plant(unit) {
            true if unit.born.is_running() => (1.0 - age / SPROUT).max(0.0) * 0.6,
            false if age < 1.0 => self.motion.rising(unit.tile(), self.clock),
            _ => 0.0,
        };
        let is_afloat =
            self.view.tile(unit.tile()).is_some_and(|tile| tile.water) && !unit.is(Trait::Submerged);
        let lift = match () {
            () if unit.is(Trait::Flying) => {
                (field.art - body.height).max(field.scaled(2)) - self.beat(2.0) % 2
            }
            () if is_afloat => field.scaled(1),
            () => 0,
        };
        // A machine's light is green while it fights for the lawn, and out while it is halted.
        let light = if is_turned { Some(SHOOT) } else { unit.is(Trait::Halted).then_some(TAR) };
        let brush = Brush {
            flip: is_turned,
            tint: self.tint_of(unit),
            lean: if unit.biting && self.beat(4.0) % 2 == 1 { unit.side.facing() } else { 0 },
            sink: (buried * body.height as f32) as i32,
            fade: if unit.is(Trait::Shielded) && unit.kind.def().class == Class::Part { 35 } else { 0 },
            halo: unit.glowing.then_some(SHOOT.mix(NIGHT, 25)),
            swap: light.map(|light| (STANDBY, light)),
            ..Brush::default()
        };
        if unit.guarded {
            self.paint_cloche(canvas, unit);
        }
        stamp_posed(canvas, unit.kind, body, field.art, (x, ground - lift), brush);
        self.paint_signs(canvas, unit, (x, ground - lift), body);
        if !matches!(unit.kind.def().class, Class::Boss | Class::Fixture) {
            // A plant's goes above the roots.
            let depth = if is_plant(unit) { -1 } else { field.floor() - 2 };
            self.paint_health(canvas, unit, (x, ground + depth));
        }
    }

    /// A listed specimen stands under glass, and a pennant flies at the far end of its row.
    fn paint_cloche(&self, canvas: &mut Canvas, unit: &UnitView) {
        let (field, (x, y)) = (self.field, self.field.corner(unit.tile()));
        let (width, height) = (field.tile_width, field.tile_height - field.floor());
        canvas.light(x + 1, y, width - 2, 1, WATER, 75);
        canvas.light(x, y + 1, width, height - 1, WATER, 75);
        canvas.block(x, y + height, width, 1, ICE);
        canvas.block(field.right() - 1, y + 1, 1, height - 1, CREAM);
        canvas.block(field.right() - 1 - field.scaled(4), y + 1, field.scaled(4), field.scaled(3), ICE);
    }

    /// A plate in front for a casing that its sprite does not show, a pip for each status, and a failing machine's smoke.
    fn paint_signs(&self, canvas: &mut Canvas, unit: &UnitView, (x, y): (i32, i32), body: &Sprite) {
        let (def, size) = (unit.kind.def(), self.field.scaled(1));
        let lent = unit.casings.iter().find(|worn| def.casings.iter().all(|own| own.0 != worn.casing));
        if let Some(worn) = lent {
            let height = self.field.scaled(if worn.health > worn.most / 2 { 7 } else { 4 });
            let front =
                if unit.side == Side::Plants { x + body.width / 2 } else { x - body.width / 2 - size };
            canvas.block(front, y - height, size, height, STEEL);
            canvas.block(front, y - height, size, size, CREAM);
        }
        let top = y - body.height.min(self.field.tile_height * def.rows() - 2) - size;
        for (place, held) in (0..3).zip(unit.statuses.iter().filter_map(|held| held.status.def().tint)) {
            canvas.block(x + body.width / 2 - size * (1 + place * 2), top, size, size, held);
        }
        if !is_plant(unit) && is_under(unit, 1) {
            let puff = (self.beat(4.0) + unit.uid.0 as i32).rem_euclid(3);
            canvas.light(
                x + puff / 2,
                top - puff * size + size,
                size + puff % 2,
                size,
                SMOKE.mix(STEEL, 40),
                90,
            );
        }
    }

    /// Shown once it is hurt. What its casings still hold is in blue.
    fn paint_health(&self, canvas: &mut Canvas, unit: &UnitView, (x, y): (i32, i32)) {
        let most = unit.casings.iter().fold(unit.stats.health, |sum, worn| sum.saturating_add(worn.most));
        if unit.toughness() >= most {
            return;
        }
        let width = self.field.scaled(9) / 2 * 2;
        let length =
            |health: i32| ((i64::from(health) * i64::from(width) / i64::from(most)) as i32).clamp(1, width);
        let colour = [(1, DANGER), (2, GOLD)].into_iter().find(|&(thirds, _)| is_under(unit, thirds));
        canvas.block(x - width / 2, y, width, 1, TAR);
        canvas.block(x - width / 2, y, length(unit.toughness()), 1, WATER.mix(STEEL, 40));
        canvas.block(x - width / 2, y, length(unit.health), 1, colour.map_or(CREAM, |(_, colour)| colour));
    }
}
