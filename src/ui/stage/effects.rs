//! Draws the passing effects: blows, wrecks, falls and a goose's charge.

use std::f32::consts::TAU;

use super::Scene;
use super::airborne::MUZZLE;
use super::field::Spot;
use super::inks::{CREAM, GOLD, ICE, NIGHT, SHOOT, SMOKE, SOIL, STANDBY, STEEL, TAR, colour_of};
use super::motion::{Effect, GOOSE_SPEED, Show};

use crate::content::{Class, MachineId, Rgb};
use crate::ui::canvas::{Brush, Canvas, noise};
use crate::ui::surface::{Surface, bold, width_of};

/// From farther than this many tiles, a blow leaves a trail that shows who struck it.
const ARM: f32 = 1.4;

/// A strength that holds, then dies away over the last part of an effect.
fn waning(part: f32, percent: i32) -> i32 {
    (((1.0 - part) * 2.5).min(1.0) * percent as f32) as i32
}

impl Effect {
    /// How far a charging goose has come.
    pub(super) fn goose_spot(&self, clock: f32) -> Spot {
        self.at.shifted(0.2 + self.part(clock) * self.lasts * GOOSE_SPEED, 0.0)
    }
}

impl Scene<'_> {
    /// Drawn before the living, which walk over them.
    pub(super) fn paint_wrecks(&self, canvas: &mut Canvas) {
        for effect in &self.motion.effects {
            if let Show::Wreck { machine, is_tossed } = effect.show {
                self.paint_wreck(canvas, machine, is_tossed, effect.at, effect.part(self.clock));
            }
        }
    }

    pub(super) fn paint_effects(&self, canvas: &mut Canvas) {
        let is_decoration =
            |effect: &&Effect| matches!(effect.show, Show::Impact(_) | Show::Dust | Show::SunFlies);
        let shown =
            self.motion.effects.iter().filter(|effect| !(self.display.spare && is_decoration(effect)));
        shown.for_each(|effect| self.paint_effect(canvas, effect));
    }

    fn paint_effect(&self, canvas: &mut Canvas, effect: &Effect) {
        let (field, at, part) = (self.field, effect.at, effect.part(self.clock));
        let faded = Brush { fade: 100 - waning(part, 100), ..Brush::default() };
        match effect.show {
            Show::Sprite { name, from } => {
                let sprite = self.sprite(name, if part < 0.45 { "" } else { "idle" });
                if from.distance_to(at) > ARM && part < 0.5 {
                    for bead in 0..3 {
                        let (x, y) = field.centre(from.arc(at, part * 1.4 + bead as f32 * 0.12, 0.2));
                        canvas.block(x, y, field.scaled(1), field.scaled(1), colour_of(sprite));
                    }
                }
                canvas.stamp_centred(sprite, field.centre(at), Brush { flip: from.x > at.x, ..faded });
            }
            Show::Impact(shot) => {
                let colour = colour_of(self.sprite(shot.def().sprite.name(), ""));
                self.burst(canvas, at.shifted(0.0, MUZZLE), 0.15 + part * 0.25, 4, colour);
            }
            Show::CasingFalls => {
                let (x, y) = field.centre(at.arc(at.shifted(0.7, 0.3), part, 0.5));
                let (long, short) = (field.scaled(5), field.scaled(2));
                let (width, height) =
                    if (part * 6.0) as i32 % 2 == 0 { (short, long) } else { (long, short) };
                canvas.wash(x - width / 2, y - height / 2, width, height, STEEL, waning(part, 100));
            }
            Show::Shards(colour) => {
                let fallen = at.shifted(0.0, part * part * 0.4);
                self.burst(canvas, fallen, 0.2 + part * 0.5, 9, colour);
                self.burst(canvas, fallen, 0.1 + part * 0.3, 5, CREAM);
            }
            Show::Goose => {
                let (spot, is_up) = (effect.goose_spot(self.clock), (part * 20.0) as i32 % 2 == 0);
                self.burst(canvas, spot.shifted(-0.9, 0.0), 0.2 + part * 9.0 % 0.3, 4, CREAM);
                canvas.stamp(
                    self.sprite("goose", if is_up { "run" } else { "run2" }),
                    field.foot(spot),
                    faded,
                );
            }
            Show::SunFlies => {
                let (x, y) = field.centre(at);
                let along = |from: i32, to: i32| from + ((to - from) as f32 * part * part) as i32;
                canvas.stamp_centred(self.sprite("sun", ""), (along(x, 2), along(y, -2)), Brush::default());
            }
            Show::Prize(name) => {
                let spot = at.shifted(0.0, -(part * 4.0).min(1.0) * 0.3);
                canvas.stamp_centred(
                    self.sprite(name, ""),
                    field.centre(spot),
                    Brush { halo: Some(CREAM), ..faded },
                );
            }
            Show::Dust | Show::Rising => {
                self.burst(canvas, at.shifted(0.0, 0.25), 0.3 + part * 0.25, 7, SOIL)
            }
            Show::Feast => {
                let radius = field.scaled(3) + (part * field.art as f32 * 0.7) as i32;
                canvas.ring(field.centre(at), radius - 1, radius, SHOOT, waning(part, 85));
                self.burst(canvas, at.shifted(0.0, -part * 0.6), 0.45, 7, CREAM);
            }
            Show::Wilt { plant, is_spent } => {
                let sprite = self.sprite(plant.sprite(), if is_spent { "act" } else { "hurt" });
                let sink = if is_spent { 0 } else { (part * sprite.height as f32) as i32 };
                let tint = Some((if is_spent { CREAM } else { SOIL }, (part * 80.0) as i32));
                canvas.stamp(sprite, field.foot(at), Brush { sink, tint, ..faded });
            }
            Show::Chill => self.paint_chill(canvas, at, part),
            Show::Wreck { .. } | Show::Amount(_) | Show::Moving(_) => {}
        }
    }

    /// Specks on a rough circle, `radius` tiles out.
    fn burst(&self, canvas: &mut Canvas, around: Spot, radius: f32, count: i32, colour: Rgb) {
        for speck in 0..count {
            let (sin, cos) = (TAU * speck as f32 / count as f32 + 0.6).sin_cos();
            let reach = radius * (0.7 + (noise(speck, count) % 30) as f32 / 100.0);
            let (x, y) = self.field.centre(around.shifted(cos * reach, sin * reach * 0.8));
            canvas.block(x, y, self.field.scaled(1), self.field.scaled(1), colour);
        }
    }

    /// The machine goes dark about its light, which gutters and goes out; then it sinks, or a goose tosses it.
    fn paint_wreck(&self, canvas: &mut Canvas, machine: MachineId, is_tossed: bool, at: Spot, part: f32) {
        let (def, body) =
            (machine.def(), self.sprite(machine.sprite(), if part > 0.0 { "hurt" } else { "" }));
        let is_lit = part < 0.2 || (0.3..0.4).contains(&part);
        let mut spot = at.shifted(
            if def.class <= Class::SideGame { self.field.stand_off() } else { 0.0 },
            (def.rows() - 1) as f32,
        );
        let mut brush = Brush {
            tint: Some((SMOKE.mix(NIGHT, 35), (part * 400.0).min(70.0) as i32)),
            swap: Some((STANDBY, if is_lit { STANDBY } else { TAR })),
            fade: 100 - waning(part, 100),
            ..Brush::default()
        };
        if is_tossed {
            (spot, brush.turns) = (spot.arc(spot.shifted(1.5, 0.0), part, 0.8), (part * 6.0) as i32);
        } else {
            brush.sink = ((part - 0.5).max(0.0) * 1.6 * body.height as f32) as i32;
        }
        canvas.stamp(body, self.field.foot(spot), brush);
        if part > 0.0 && part < 0.35 {
            self.burst(canvas, spot.shifted(0.0, part * part * 2.0), 0.3 + part * 1.2, 6, STEEL);
        }
        if def.class == Class::Boss {
            let roll = noise((part * 9.0) as i32, 3);
            let blast = spot.shifted((roll % 5 - 2) as f32 * 0.4, (roll / 5 % 4) as f32 * -0.4);
            canvas.stamp_centred(self.sprite("fx-blast", ""), self.field.centre(blast), Brush::default());
        }
    }

    fn paint_chill(&self, canvas: &mut Canvas, at: Spot, part: f32) {
        let (field, width) = (self.field, canvas.width);
        let top = field.subsoil(at.y as i32 - 1) + 1;
        canvas.wash(0, top, width, field.tile_height, ICE, waning(part, 25));
        for gust in 0..14 {
            let x = width + noise(gust, 11) % width - (part * 2.2 * width as f32) as i32;
            canvas.block(x, top + noise(gust, 12) % field.tile_height, field.scaled(7), 1, CREAM);
        }
    }

    /// What has just been gathered, floating up.
    pub(super) fn write_numbers(&self, surface: &mut Surface) {
        for effect in &self.motion.effects {
            if let Show::Amount(amount) = effect.show {
                let (spot, text) =
                    (effect.at.shifted(0.0, -0.4 * effect.part(self.clock)), format!("+{amount}"));
                let style = bold(GOLD).bg(crate::ui::canvas::color(NIGHT));
                surface.text(self.field.cells(self.field.centre(spot), width_of(&text)), &text, style);
            }
        }
    }
}
