//! Zombies: their poses, armour and statuses.

use super::View;
use super::field::{Spot, tiles};
use super::plants::{FOOD, ICE};
use crate::battle::{Doing, Zombie};
use crate::content::{ArmorKind, Class, Dist, Rgb, Special, Sprite, Trait, ZombieId};
use crate::ui::canvas::{Brush, Canvas, WHITE};

/// Zombies are drawn a little right of where they are, so that one eating stands beside its plant.
pub(super) const STAND_OFF: f32 = 0.2;
const CHILL: Rgb = Rgb::hex(0x58a8ff);
const CHARM: Rgb = Rgb::hex(0xff70e0);
const POISON: Rgb = Rgb::hex(0x9030d8);

pub(super) fn armor_sprite(kind: ArmorKind) -> &'static str {
    match kind {
        ArmorKind::Cone => "armor-cone",
        ArmorKind::Bucket => "armor-bucket",
        ArmorKind::Brick => "armor-brick",
        ArmorKind::Crown => "armor-crown",
        ArmorKind::Shoulders => "armor-shoulderarmor",
        ArmorKind::Newspaper => "armor-newspaper",
    }
}

/// A zombie as it first comes, with its armour and gear, for cards and previews.
pub fn stamp_zombie(canvas: &mut Canvas, kind: ZombieId, size: i32, foot: (i32, i32), brush: Brush) {
    let def = kind.def();
    canvas.stamp(Sprite::get(&def.sprite, size), foot, brush);
    let armor = def.armor.iter().map(|(armor, _)| Sprite::get(armor_sprite(*armor), size));
    for layer in Sprite::find(&def.sprite, "gear", size).into_iter().chain(armor) {
        canvas.stamp(layer, foot, brush);
    }
}

impl View<'_> {
    /// Where a zombie's feet are between ticks.
    pub(super) fn spot_of(&self, zombie: &Zombie) -> Spot {
        let x = tiles(zombie.x) - tiles(zombie.step) * (1.0 - self.between);
        let spot = self.motion.place(zombie.uid, Spot { x, y: zombie.row as f32 }, self.clock);
        let stand_off = match zombie.kind.def().class {
            _ if zombie.encased => 0.0,
            Class::Boss => -0.3,
            _ if zombie.pace > Dist::ZERO => -STAND_OFF,
            _ => STAND_OFF,
        };
        spot.shifted(stand_off, (zombie.height - 1) as f32)
    }

    /// The pose, and whether it is the second frame of a pair.
    pub(super) fn pose_of(&self, zombie: &Zombie) -> (&'static str, bool) {
        let def = zombie.kind.def();
        let rate = if zombie.chilled.is_running() { 0.5 } else { 1.0 };
        let beat =
            |per_second: f32| (self.time * per_second * rate + zombie.uid.0 as f32 * 0.37) as i32 % 2 == 1;
        // Steps follow the ground covered, so that a slow zombie's legs are slow too.
        let stride = (self.spot_of(zombie).x * 11.0 + zombie.uid.0 as f32) as i32 % 2 == 1;
        let is_hurried = match def.special {
            Some(Special::Charge { .. }) => zombie.gear,
            Some(Special::Rage { .. }) => !zombie.gear,
            Some(Special::Piano) => beat(4.0),
            _ => false,
        };
        match zombie.doing {
            _ if zombie.is_stopped() => ("rest", false),
            _ if zombie.submerged || zombie.act_until > self.battle.now() => ("act", false),
            Doing::Flying => ("act", beat(5.0)),
            Doing::WindingUp if matches!(def.special, Some(Special::Laser { .. })) => ("act", beat(6.0)),
            Doing::WindingUp => ("", true),
            Doing::Eating => (if beat(5.0) { "eat" } else { "" }, false),
            _ if is_hurried => ("act", stride),
            Doing::Walking => (if stride { "walk" } else { "" }, false),
            Doing::Standing if def.class == Class::Thing => ("", false),
            Doing::Standing => (if def.class == Class::Boss && beat(2.0) { "walk" } else { "" }, beat(1.5)),
        }
    }

    pub(super) fn tint_of(&self, zombie: &Zombie) -> Option<(Rgb, i32)> {
        let is_flashing = self.since(zombie.hurt_at) < 0.1 && !self.display.calm;
        let status = [
            (zombie.frozen.is_running(), (ICE, 60)),
            (zombie.hypnotised, (CHARM, 40)),
            (zombie.chilled.is_running(), (CHILL, 42)),
            (zombie.poison.is_some(), (POISON, 35)),
        ];
        // A boss is nearly always under some status, and must still look like itself.
        let share = if zombie.kind.def().class == Class::Boss { 2 } else { 1 };
        let tint = status
            .into_iter()
            .find(|(holds, _)| *holds)
            .map(|(_, (colour, percent))| (colour, percent / share));
        if is_flashing {
            Some((tint.map_or(WHITE, |(colour, _)| colour.mix(WHITE, 60)), 26 / share))
        } else {
            tint
        }
    }

    pub(super) fn paint_zombie(&self, canvas: &mut Canvas, zombie: &Zombie) {
        let (def, field) = (zombie.kind.def(), self.field);
        let (pose, is_off_beat) = self.pose_of(zombie);
        let (body, foot) = (self.sprite(&def.sprite, pose), field.foot(self.spot_of(zombie)));
        let is_spinning = pose == "act" && def.has(Trait::Reflects) && self.beat(10.0) % 2 == 1;
        let is_wading =
            self.battle.is_water(zombie.x.tile()) && zombie.pace != Dist::ZERO && !zombie.submerged;
        let rising =
            self.motion.rising(zombie.tile(), self.clock) * f32::from(self.since(Some(zombie.born)) < 1.0);
        let brush = Brush {
            flip: (zombie.pace > Dist::ZERO) != is_spinning,
            tint: self.tint_of(zombie),
            stoop: i32::from(is_off_beat && !self.display.calm),
            sink: (rising * body.height as f32) as i32 + if is_wading { field.scaled(2) } else { 0 },
            halo: zombie.glowing.then(|| FOOD.mix(WHITE, self.beat(3.0) % 2 * 40)),
            ..Brush::default()
        };
        if is_wading {
            canvas.wash(foot.0 - body.width / 2, foot.1, body.width, 1, WHITE, 55);
        } else if !zombie.submerged {
            self.shadow(canvas, foot, body.width);
        }
        canvas.stamp(body, foot, brush);
        let gear = Sprite::find(&def.sprite, "gear", field.art).filter(|_| zombie.gear);
        let dent = |health, most| if health * 2 <= most { "hurt" } else { "" };
        let armor =
            zombie.armor.iter().map(|it| self.sprite(armor_sprite(it.kind), dent(it.health, it.max_health)));
        for layer in gear.into_iter().chain(armor) {
            canvas.stamp(layer, foot, Brush { halo: None, ..brush });
        }
        if zombie.stunned.is_running() {
            let (name, y) =
                (if def.class == Class::Boss { "shot-star" } else { "shot-butter" }, foot.1 - body.height);
            canvas.stamp_centred(
                self.sprite(name, ""),
                (foot.0 - 1 + self.beat(3.0) % 2, y + 1),
                Brush::default(),
            );
        }
        if zombie.health < zombie.max_health && def.class != Class::Boss {
            self.health_bar(canvas, foot, zombie.health, zombie.max_health);
        }
    }
}
