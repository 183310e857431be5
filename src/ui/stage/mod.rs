//! Draws a battle, moving, for whoever is looking: its player, a watcher, or the title screen.

mod airborne;
mod effects;
mod field;
mod figures;
mod ground;
mod labels;
mod motion;
mod plants;
mod scenery;
mod zombies;

use std::time::Duration;

pub use airborne::sun_spot;
pub use field::Field;
pub use figures::{ZOMBIE_FIGURE, plant_figure};
pub use scenery::Scenery;
pub use zombies::stamp_zombie;

use super::Display;
use super::canvas::{Brush, Canvas};
use super::surface::Surface;
use crate::battle::{Battle, Event, ObstacleKind, Zombie};
use crate::content::{House, Pos, Sprite, Time};
use crate::player::ColorDepth;
use motion::{Kind, Motion};

/// A tick in real time, at the usual speed.
pub const TICK: Duration = Duration::from_millis(Time::TICK.0 as u64);
/// Columns a second.
const TIDE_SPEED: f32 = 1.2;

#[derive(Default)]
pub struct Stage {
    motion: Motion,
    /// Seconds for which it has run. Effects go by this, so that they finish even when the battle has.
    clock: f32,
    /// Where the sea is seen to be.
    shore: Option<f32>,
    /// In place of the level's own.
    scenery: Option<Scenery>,
    backdrop: Option<((Field, Option<Scenery>), Canvas)>,
}

/// One frame's worth of what the painters need.
struct View<'a> {
    battle: &'a Battle,
    field: Field,
    scenery: Scenery,
    display: Display,
    motion: &'a Motion,
    clock: f32,
    /// How far it is from the last tick to the next, from 0 to 1.
    between: f32,
    /// The battle's time in seconds, `between` included.
    time: f32,
}

impl Stage {
    pub fn with_scenery(scenery: Scenery) -> Self {
        Self { scenery: Some(scenery), ..Self::default() }
    }

    pub fn observe(&mut self, event: &Event) {
        self.motion.observe(event, self.clock);
    }

    pub fn advance(&mut self, seconds: f32, battle: &Battle) {
        self.clock += seconds;
        self.motion.expire(self.clock);
        let step = seconds * TIDE_SPEED;
        let tide = battle.shore().map(|shore| shore as f32);
        self.shore = tide.map(|to| self.shore.map_or(to, |from| from + (to - from).clamp(-step, step)));
    }

    /// Drops the effects under way, after a jump in time.
    pub fn settle(&mut self) {
        (self.motion, self.shore) = (Motion::default(), None);
    }

    /// Draws the scene. `overlay` paints on top of the units, where there are pixels.
    pub fn draw(
        &mut self,
        surface: &mut Surface,
        mut field: Field,
        battle: &Battle,
        between: f32,
        overlay: impl FnOnce(&mut Canvas),
    ) {
        let (display, scenery) =
            (surface.display, self.scenery.unwrap_or_else(|| Scenery::of_level(battle.level())));
        let scenery = if display.colors == ColorDepth::Ansi256 { scenery.in_256_colours() } else { scenery };
        let key = (field, display.has_scenery().then_some(scenery));
        let paint = || {
            (key, key.1.map_or_else(|| scenery::bare_backdrop(&field), |scenery| scenery.backdrop(&field)))
        };
        let backdrop =
            self.backdrop.take().filter(|(painted_for, _)| *painted_for == key).unwrap_or_else(paint);
        let mut canvas = self.backdrop.insert(backdrop).1.clone();
        if self.clock < self.motion.shake_until && !display.calm {
            field.left += (self.clock * 30.0) as i32 % 2 * 2 - 1;
        }
        let time = (battle.now().0 as f32 + between * Time::TICK.0 as f32) / 1000.0;
        let view =
            View { battle, field, scenery, display, motion: &self.motion, clock: self.clock, between, time };
        view.paint_ground(&mut canvas, self.shore.or(battle.shore().map(|shore| shore as f32)));
        if display.has_pixels() {
            view.paint_rows(&mut canvas);
        } else if let Some((_, boss)) = battle.boss() {
            view.paint_zombie(&mut canvas, boss);
        }
        view.paint_shots(&mut canvas);
        view.paint_marks(&mut canvas);
        for effect in self.motion.effects.iter().filter(|effect| !matches!(effect.kind, Kind::Corpse { .. }))
        {
            view.paint_effect(&mut canvas, effect);
        }
        if display.has_pixels() {
            overlay(&mut canvas);
            view.paint_pickups(&mut canvas);
        }
        surface.show(field.area, &canvas);
        if !display.has_pixels() {
            view.write_figures(surface);
            view.write_labels(surface);
        }
        view.write_amounts(surface);
    }
}

impl View<'_> {
    fn sprite(&self, name: &str, pose: &str) -> &'static Sprite {
        Sprite::posed(name, pose, self.field.art)
    }

    /// A count that goes up `per_second` times a second, for flicker and sway; 0 with reduced motion.
    fn beat(&self, per_second: f32) -> i32 {
        if self.display.calm { 0 } else { (self.time * per_second) as i32 }
    }

    /// Seconds until a time of the battle.
    fn until(&self, time: Time) -> f32 {
        time.0 as f32 / 1000.0 - self.time
    }

    fn since(&self, time: Option<Time>) -> f32 {
        time.map_or(f32::INFINITY, |time| -self.until(time))
    }

    /// Back to front, so that hats overlap the row above.
    fn paint_rows(&self, canvas: &mut Canvas) {
        let (battle, field) = (self.battle, self.field);
        for effect in self.motion.effects.iter().filter(|effect| matches!(effect.kind, Kind::Corpse { .. })) {
            self.paint_effect(canvas, effect);
        }
        let mut zombies: Vec<&Zombie> = battle.zombies().iter().collect();
        zombies.sort_by_key(|zombie| -zombie.x);
        for row in 1..=field.rows {
            if battle.is_guarded(row) {
                let guard =
                    self.sprite(if battle.level().house == House::Brains { "brain" } else { "mower" }, "");
                let y = field.foot(Pos::new(1, row)).1 - field.scaled(2);
                canvas.stamp(guard, (field.left - guard.width + guard.width / 2, y), Brush::default());
            }
            let tiles = || battle.tiles().filter(|(at, _)| at.y == row);
            tiles().for_each(|(at, tile)| self.paint_tile(canvas, at, tile));
            zombies
                .iter()
                .filter(|zombie| zombie.last_row() == row)
                .for_each(|zombie| self.paint_zombie(canvas, zombie));
            for (at, tile) in tiles() {
                tile.obstacle
                    .filter(|it| it.kind == ObstacleKind::Ice)
                    .inspect(|&ice| self.paint_ice(canvas, at, ice));
            }
        }
    }
}
