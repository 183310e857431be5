//! What stands on a tile: plants, graves, vases, and what has a hold on them.

use super::View;
use super::field::Spot;
use crate::battle::{Obstacle, ObstacleKind, Plant, Tile, Treasure, VaseMark};
use crate::content::{Layer, Pos, Rgb, Sprite, Time};
use crate::ui::canvas::{BLACK, Brush, Canvas, WHITE, noise};

pub(super) const ICE: Rgb = Rgb::hex(0xb0ecff);
pub(super) const FOOD: Rgb = Rgb::hex(0x90ff50);
const STAGES: [&str; 5] = ["stage1", "stage2", "stage3", "stage4", "stage5"];
const FROST_TINT: i32 = 24;

impl View<'_> {
    pub(super) fn paint_tile(&self, canvas: &mut Canvas, at: Pos, tile: &Tile) {
        let foot = self.field.foot(at);
        if let Some(Obstacle { kind: kind @ ObstacleKind::Grave(treasure), health }) = tile.obstacle {
            let grave =
                self.sprite(self.scenery.grave, if health * 2 <= kind.full_health() { "hurt" } else { "" });
            let sink = (self.motion.rising(at, self.clock) * grave.height as f32) as i32;
            self.shadow(canvas, foot, grave.width);
            canvas.stamp(grave, foot, Brush { sink, ..Brush::default() });
            if let Some(treasure) = treasure {
                let name = if treasure == Treasure::Sun { "sun" } else { "plant-food" };
                canvas.stamp_centred(
                    Sprite::get(name, self.field.art * 2 / 3),
                    self.field.centre(at),
                    Brush::default(),
                );
            }
        }
        if let Some(vase) = tile.vase {
            let name = match vase.mark {
                VaseMark::Plain => "vase",
                VaseMark::Plant => "vase-plant",
                VaseMark::Giant => "vase-gargantuar",
            };
            self.shadow(canvas, foot, self.field.art);
            canvas.stamp(self.sprite(name, ""), foot, Brush::default());
        }
        for plant in
            tile.plants().rev().filter(|plant| tile.cat.is_none() || plant.kind.def().layer == Layer::Pad)
        {
            self.paint_plant(canvas, plant, tile);
        }
        if tile.cat.is_some() {
            canvas.stamp(
                self.sprite("cat", ""),
                foot,
                Brush { stoop: self.beat(1.5) % 2, ..Brush::default() },
            );
        }
        if tile.has(ObstacleKind::Octopus) {
            canvas.stamp(
                self.sprite("octopus-wrap", ""),
                foot,
                Brush { stoop: self.beat(2.0) % 2, ..Brush::default() },
            );
        }
    }

    /// Drawn after the row's zombies, since one of them may be inside.
    pub(super) fn paint_ice(&self, canvas: &mut Canvas, at: Pos, ice: Obstacle) {
        let ((x, y), art) = (self.field.foot(at), self.field.art);
        let height = art / 2 + art * ice.health / ice.kind.full_health() / 2;
        canvas.wash(x - art / 2, y - height, art, height, ICE, 55);
        canvas.outline(x - art / 2, y - height, art, height, ICE.mix(Rgb::hex(0x3088d0), 45));
        canvas.line((x - art / 2 + 2, y - height + 4), (x - art / 2 + 4, y - height + 2), WHITE);
    }

    pub(super) fn shadow(&self, canvas: &mut Canvas, (x, y): (i32, i32), width: i32) {
        canvas.wash(x - width / 2 + 1, y - self.field.scaled(1), width - 2, self.field.scaled(1), BLACK, 22);
    }

    fn paint_plant(&self, canvas: &mut Canvas, plant: &Plant, tile: &Tile) {
        let (def, field) = (plant.kind.def(), self.field);
        let spot = self.motion.place(plant.uid, Spot::from(plant.at), self.clock);
        let mut foot = field.foot(spot);
        let is_acting =
            self.since(plant.acted_at) < 0.25 || (plant.barrage.is_running() && self.beat(10.0) % 2 == 0);
        let mut brush = Brush { halo: plant.barrage.is_running().then_some(FOOD), ..Brush::default() };
        if def.layer == Layer::Main && !tile.is_held() && !self.display.calm {
            let sway = (self.time * 2.2 + (noise(plant.uid.0 as i32, 0) % 64) as f32 / 16.0) as i32;
            brush.stoop = i32::from(sway % 2 == 0 && !is_acting);
            brush.lean = -i32::from(self.since(plant.acted_at) < 0.15 && plant.spec().figures.damage > 0);
        }
        if def.layer != Layer::Pad {
            if tile.plant(Layer::Pad).is_some() {
                foot.1 -= field.scaled(2);
            } else if !self.battle.is_water(plant.at.x) {
                self.shadow(canvas, foot, field.art);
            }
        }
        if self.since(plant.hurt_at) < 0.15 && self.beat(6.0) % 2 == 1 {
            brush.tint = Some((WHITE, 35));
        } else if tile.frost > 0 {
            brush.tint = Some((ICE, FROST_TINT * i32::from(tile.frost.min(2))));
        }
        let is_fading = plant.dies_at.is_some_and(|end| self.until(end) < 4.0) && plant.max_health > 0;
        brush.fade = if is_fading { 25 + self.beat(3.0) % 2 * 25 } else { 0 };
        let sprite = self.plant_sprite(plant, is_acting);
        canvas.stamp(sprite, foot, brush);
        if plant.armor > 0 {
            canvas.stamp(self.sprite("plant-brace", ""), foot, Brush::default());
        }
        if plant.armor > 0 && def.layer == Layer::Main {
            let helmet = self.sprite("plant-helmet", "");
            canvas.stamp(
                helmet,
                (foot.0, foot.1 - sprite.height + helmet.height - 1 + brush.stoop),
                Brush::default(),
            );
        }
        if plant.empowered || def.rallies.is_some() {
            let roll = noise(plant.uid.0 as i32, self.beat(6.0));
            canvas.dot(foot.0 - field.art / 2 + roll % field.art, foot.1 - 1 - roll / 64 % field.art, FOOD);
        }
        if plant.health < plant.max_health {
            self.health_bar(canvas, foot, plant.health, plant.max_health);
        }
    }

    /// The first pose that suits the plant and was drawn.
    fn plant_sprite(&self, plant: &Plant, is_acting: bool) -> &'static Sprite {
        let (spec, id) = (plant.spec(), &plant.kind.def().id);
        let stage = if spec.figures.heads > 0 { plant.heads } else { plant.stage(self.battle.now()) };
        let is_slow = spec.figures.delay.max(spec.figures.every) >= Time::secs(2);
        let poses = [
            (spec.figures.heads > 0 || !spec.stages.is_empty(), STAGES[(stage - 1).clamp(0, 4) as usize]),
            (plant.empowered || plant.barrage.is_running(), "fed"),
            (plant.health * 3 < plant.max_health, "dying"),
            (plant.health * 3 < plant.max_health * 2, "hurt"),
            (is_acting || (plant.max_health == 0 && self.beat(5.0) % 2 == 1), "act"),
            (is_slow && plant.timer.is_running(), "rest"),
            (self.beat(3.0) % 2 == 1, "idle"),
        ];
        let drawn = poses
            .into_iter()
            .filter(|pose| pose.0)
            .find_map(|(_, pose)| Sprite::find(id, pose, self.field.art));
        drawn.unwrap_or_else(|| self.sprite(id, ""))
    }

    pub(super) fn health_bar(&self, canvas: &mut Canvas, (x, y): (i32, i32), health: i32, most: i32) {
        if !self.display.has_pixels() {
            return;
        }
        let width = self.field.scaled(8);
        let colour = [0xf04030, 0xf8c830, 0x70e040][(health * 3 / most.max(1)).clamp(0, 2) as usize];
        canvas.block(x - width / 2, y - 1, width, 1, Rgb::hex(0x281c18));
        canvas.block(
            x - width / 2,
            y - 1,
            (width * health / most.max(1)).clamp(1, width),
            1,
            Rgb::hex(colour),
        );
    }
}
