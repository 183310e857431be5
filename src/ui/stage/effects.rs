//! Draws the passing effects: blasts, beams, falls and sparks.

use std::f32::consts::TAU;

use super::View;
use super::airborne::MUZZLE;
use super::field::Spot;
use super::motion::{Effect, Kind, MOWER_SPEED};
use super::plants::{FOOD, ICE};
use super::zombies::{STAND_OFF, armor_sprite};
use crate::content::{Class, Look, Pos, Rgb, Sprite, ZombieId};
use crate::ui::canvas::{Brush, Canvas, WHITE, noise};

const FLAME: [Rgb; 3] = [Rgb::hex(0xe03818), Rgb::hex(0xff9820), Rgb::hex(0xfff080)];
const SMOKE: Rgb = Rgb::hex(0x403838);
const SOIL: Rgb = Rgb::hex(0x7a5430);
const SAND: Rgb = Rgb::hex(0xf8e4b0);

fn colour_of(look: Look) -> Rgb {
    Rgb::hex(match look {
        Look::Blast | Look::Flames => 0xff9820,
        Look::Frost => 0xc8f4ff,
        Look::Fumes => 0xc078f0,
        Look::Punch | Look::Wave => 0xfff8d0,
        Look::Lightning => 0x98e8ff,
        Look::Charm => 0xff80e0,
        Look::Magnet => 0xff5050,
        Look::Splash => 0x60d0f8,
        Look::Laser => 0x40ffd8,
    })
}

/// A strength that holds, then dies away over the last part of an effect.
fn waning(part: f32, percent: i32) -> i32 {
    (((1.0 - part) * 2.5).min(1.0) * percent as f32) as i32
}

impl View<'_> {
    pub(super) fn paint_effect(&self, canvas: &mut Canvas, effect: &Effect) {
        let (field, at, part) = (self.field, effect.at, effect.part(self.clock));
        let faded = Brush { fade: 100 - waning(part, 100), ..Brush::default() };
        match effect.kind {
            Kind::Area { look, to } => self.paint_area(canvas, look, at, to, part),
            Kind::Beam { look, to } => self.paint_beam(canvas, look, at, to.shifted(STAND_OFF, 0.0), part),
            Kind::Impact(shot) => {
                let sprite = self.shot_sprite(shot);
                let colour = sprite.pixel(sprite.width / 2, sprite.height / 2).unwrap_or(WHITE);
                self.burst(canvas, at.shifted(0.0, MUZZLE), 0.15 + part * 0.2, 5, colour);
            }
            Kind::Thrown { shot, to } => {
                canvas.stamp_centred(
                    self.shot_sprite(shot),
                    field.centre(at.arc(to, part, 0.6)),
                    Brush::default(),
                );
            }
            Kind::ArmorFalls(armor) => {
                let spot = at.arc(at.shifted(0.8, 0.45), part, 0.4);
                canvas.stamp(self.sprite(armor_sprite(armor), "hurt"), field.foot(spot), faded);
            }
            Kind::Shatter { icy } => {
                let fallen = at.shifted(0.0, part * part * 0.4);
                self.burst(canvas, fallen, 0.2 + part * 0.5, 9, if icy { ICE } else { SOIL });
                self.burst(canvas, fallen, 0.1 + part * 0.3, 7, if icy { WHITE } else { SAND });
            }
            Kind::Corpse { zombie, burnt } => self.paint_corpse(canvas, zombie, burnt, at, part),
            Kind::Mower => {
                let spot = at.shifted(0.3 + part * effect.lasts * MOWER_SPEED, 0.0);
                canvas.stamp(self.sprite("mower", ""), field.foot(spot), Brush::default());
                self.burst(canvas, spot.shifted(-0.5, 0.25), 0.2 + part * 40.0 % 0.2, 6, SAND);
            }
            Kind::SunFlies { to } => {
                let (from, to) = (field.centre(at), to.map_or((4, 3), |to| field.centre(to)));
                let along = |from: i32, to: i32| from + ((to - from) as f32 * part * part) as i32;
                canvas.stamp_centred(
                    self.sprite("sun", ""),
                    (along(from.0, to.0), along(from.1, to.1)),
                    Brush::default(),
                );
            }
            Kind::Prize(name) => {
                let spot = at.shifted(0.0, -(part * 4.0).min(1.0) * 0.5);
                canvas.stamp_centred(
                    self.sprite(name, ""),
                    field.centre(spot),
                    Brush { halo: Some(WHITE), ..faded },
                );
            }
            Kind::Dust | Kind::Rising => {
                self.burst(canvas, at.shifted(0.0, 0.35), 0.3 + part * 0.25, 8, SOIL)
            }
            Kind::Sparkle => {
                let radius = field.scaled(3) + (part * field.art as f32 * 0.6) as i32;
                canvas.ring(field.centre(at), radius - 1, radius, FOOD, waning(part, 85));
                self.burst(canvas, at.shifted(0.0, -part * 0.6), 0.45, 7, WHITE);
            }
            Kind::Ghost { plant, spent } => {
                let size = if spent && part > 0.4 { field.art * 3 / 2 } else { field.art };
                let sink = if spent { 0 } else { (part * field.art as f32) as i32 };
                let brush = Brush { sink, tint: spent.then_some((WHITE, (part * 70.0) as i32)), ..faded };
                canvas.stamp_centred(Sprite::posed(&plant.def().id, "act", size), field.centre(at), brush);
            }
            Kind::Wind => self.paint_wind(canvas, at, part),
            Kind::Sandstorm => {
                let from = Spot { x: field.columns as f32 + 1.0, ..at };
                let (x, y) = field.foot(from.toward(at.shifted(STAND_OFF, 0.0), (part * 2.8).min(1.0)));
                for level in 0..field.art * 4 / 3 {
                    let (width, swirl) = (3 + level * 3 / 4, noise(level, self.beat(14.0)) % 3 - 1);
                    let colour = if (level + self.beat(14.0)) % 3 == 0 { SOIL.mix(SAND, 45) } else { SAND };
                    canvas.wash(x - width / 2 + swirl, y - 1 - level, width, 1, colour, waning(part, 90));
                }
            }
            Kind::Amount(_) | Kind::Moving { .. } => {}
        }
    }

    /// Specks on a rough circle, `radius` tiles out.
    fn burst(&self, canvas: &mut Canvas, around: Spot, radius: f32, count: i32, colour: Rgb) {
        for speck in 0..count {
            let (sin, cos) = (TAU * speck as f32 / count as f32 + 0.4).sin_cos();
            let reach = radius * (0.7 + (noise(speck, count) % 30) as f32 / 100.0);
            let (x, y) = self.field.centre(around.shifted(cos * reach, sin * reach * 0.8));
            canvas.block(x, y, self.field.scaled(1), self.field.scaled(1), colour);
        }
    }

    fn paint_corpse(&self, canvas: &mut Canvas, zombie: ZombieId, burnt: bool, at: Spot, part: f32) {
        let (def, field) = (zombie.def(), self.field);
        let is_boss = def.class == Class::Boss;
        let spot = if is_boss { at.shifted(-0.3, 1.0) } else { at.shifted(STAND_OFF, 0.0) };
        let body = self.sprite(&def.sprite, "rest");
        let mut brush = Brush { fade: 100 - waning(part, 100), ..Brush::default() };
        if burnt || is_boss {
            (brush.tint, brush.sink) =
                (Some((SMOKE, 85)), ((part - 0.4).max(0.0) * 1.6 * body.height as f32) as i32);
        } else if part > 0.22 {
            (brush.turns, brush.sink) = (1, field.scaled(2));
        } else if part > 0.0 {
            (brush.lean, brush.stoop) = (field.scaled(2), 1);
        }
        canvas.stamp(body, field.foot(spot), brush);
        if is_boss {
            self.paint_area(
                canvas,
                Look::Blast,
                at.shifted(-1.0, 0.0),
                at.shifted(0.0, 1.0),
                part * 2.0 % 1.0,
            );
        }
    }

    fn paint_wind(&self, canvas: &mut Canvas, at: Spot, part: f32) {
        let (field, width) = (self.field, canvas.width);
        let top = field.foot(at).1 - field.tile_height;
        canvas.wash(0, top, width, field.tile_height, ICE, waning(part, 30));
        for gust in 0..14 {
            let x = width + noise(gust, 11) % width - (part * 2.2 * width as f32) as i32;
            canvas.block(x, top + noise(gust, 12) % field.tile_height, field.scaled(7), 1, WHITE);
        }
    }

    fn paint_area(&self, canvas: &mut Canvas, look: Look, from: Spot, to: Spot, part: f32) {
        let (field, colour) = (self.field, colour_of(look));
        let first = Pos::new((from.x as i32).max(1), (from.y as i32).max(1));
        let last = Pos::new((to.x as i32).min(field.columns), (to.y as i32).min(field.rows));
        let tiles = Pos::grid(last.x, last.y).filter(|at| at.x >= first.x && at.y >= first.y);
        let ((x, y), (right, bottom)) = (field.corner(first), field.corner(Pos::new(last.x + 1, last.y + 1)));
        let (middle, tiles_out) = (from.toward(to, 0.5), (to.x - from.x + 1.0) / 2.0);
        let grown = |size: f32| (size * field.art as f32 * (0.35 + 0.65 * (part * 3.0).min(1.0))) as i32;
        match look {
            Look::Blast => {
                let puffs: Vec<_> =
                    tiles.map(|at| field.centre(Spot::from(at).toward(middle, 0.15))).collect();
                for (layer, flame) in FLAME.into_iter().enumerate() {
                    let colour = flame.mix(SMOKE, ((part - 0.45).max(0.0) * 180.0) as i32);
                    for &(x, y) in &puffs {
                        let size = 0.75 - layer as f32 * 0.22 - (noise(x, y) % 16) as f32 / 100.0;
                        canvas.disc((x, y - (part * 3.0) as i32), grown(size), colour, waning(part, 95));
                    }
                }
            }
            Look::Flames => {
                for (column, row) in (x..right).flat_map(|x| (first.y..=last.y).map(move |row| (x, row))) {
                    let height = grown(0.5 + (noise(column / 2 + row, self.beat(12.0)) % 60) as f32 / 100.0)
                        * waning(part, 100)
                        / 100;
                    for (layer, flame) in (0..).zip(FLAME) {
                        let height = height * (3 - layer) / 3;
                        canvas.block(column, field.top + row * field.tile_height - height, 1, height, flame);
                    }
                }
            }
            Look::Frost => {
                canvas.wash(x, y, right - x, bottom - y, colour, waning(part, 55));
                tiles.for_each(|at| self.burst(canvas, at.into(), 0.15 + part * 0.35, 5, WHITE));
            }
            Look::Fumes => {
                for at in tiles.filter(|at| at.x > first.x && ((at.x - first.x) as f32) < part * 14.0 + 1.0) {
                    for puff in [-0.3, 0.2] {
                        let spot = Spot::from(at).shifted(puff + part * 0.2, MUZZLE + puff / 4.0);
                        canvas.disc(field.centre(spot), grown(0.26), colour, waning(part, 60));
                    }
                }
            }
            Look::Laser => {
                let y = field.centre(middle.shifted(0.0, MUZZLE)).1;
                canvas.wash(x, y - 1, right - x, 3, colour, waning(part, 90));
                canvas.block(x, y, (right - x) * i32::from(part < 0.7), 1, WHITE);
            }
            _ if from.y == to.y && from.x != to.x => {
                tiles.for_each(|at| self.burst(canvas, at.into(), 0.2 + part * 0.4, 8, SAND));
                canvas.wash(x, y, right - x, bottom - y, colour, waning(part, 40));
            }
            _ => {
                let radius = (tiles_out * field.tile_width as f32 * (0.3 + 0.7 * part)) as i32;
                canvas.ring(field.centre(middle), radius - field.scaled(1), radius, colour, waning(part, 70));
            }
        }
    }

    fn paint_beam(&self, canvas: &mut Canvas, look: Look, from: Spot, to: Spot, part: f32) {
        let (field, colour) = (self.field, colour_of(look));
        match look {
            Look::Punch => {
                let hit = to.shifted(-0.2, MUZZLE);
                canvas.disc(field.centre(hit), field.scaled(2), WHITE, waning(part, 90));
                self.burst(canvas, hit, 0.25 + part * 0.2, 6, FLAME[2]);
            }
            Look::Lightning => {
                let (x, bottom) = field.centre(to);
                let kink = |y: i32| (x + noise(y, self.beat(12.0)) % 7 - 3, y.min(bottom));
                for y in (0..bottom).step_by(5) {
                    let (top, foot) = (kink(y), kink(y + 5));
                    canvas.line((top.0 + 1, top.1), (foot.0 + 1, foot.1), colour);
                    canvas.line(top, foot, WHITE);
                }
                canvas.disc((x, bottom), field.scaled(5), colour, waning(part, 60));
            }
            _ => {
                for bead in 0..10 {
                    let (x, y) = field.centre(from.arc(to, (bead as f32 + part * 3.0) / 10.0 % 1.0, 0.3));
                    canvas.block(x, y, field.scaled(1), field.scaled(1), colour);
                }
                let radius = field.scaled(3) + (part * field.scaled(4) as f32) as i32;
                canvas.ring(field.centre(to), radius - 1, radius, colour, waning(part, 80));
            }
        }
    }
}
