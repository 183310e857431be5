//! Draws a battle's [`View`], moving, for whoever is looking: its player, a watcher, or the title screen. It uses
//! `battle`, `content`, `matches` and `player`.

mod airborne;
mod backdrop;
mod companions;
mod counts;
mod effects;
mod field;
mod ground;
mod inks;
mod landscape;
mod letters;
mod marks;
mod motion;
mod props;
mod shed;
mod swatch;
mod units;

pub use airborne::{SWOLLEN, ripeness, sun_spot};
pub use companions::{paint_root, paint_shade, write_root};
pub use field::Field;
pub use swatch::{ground_letters, swatch};
pub use units::stamp_unit;

use super::Display;
use super::canvas::Canvas;
use super::surface::Surface;
use super::widgets::paint_air;
use crate::battle::{Event, UnitView, View};
use crate::content::{Class, Side, Sprite, Time};
use crate::matches::TICK;
use crate::player::ColorDepth;
use backdrop::Backdrop;
use landscape::Landscape;
use motion::Motion;

#[derive(Default)]
pub struct Stage {
    motion: Motion,
    /// Seconds for which it has run. Effects go by this, so that they finish even when the battle has.
    clock: f32,
    backdrop: Option<Backdrop>,
}

/// One frame's worth of what the painters need.
struct Scene<'a> {
    view: &'a View,
    field: Field,
    display: Display,
    motion: &'a Motion,
    clock: f32,
    /// How far it is from the last tick to the next, from 0 to 1.
    between: f32,
    /// The battle's time in seconds, `between` included.
    time: f32,
}

impl Stage {
    pub fn observe(&mut self, event: &Event) {
        self.motion.observe(event, self.clock);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.clock += seconds;
        self.motion.expire(self.clock);
    }

    /// Drops the effects under way, after a jump in time.
    pub fn settle(&mut self) {
        (self.motion, self.backdrop) = (Motion::default(), None);
    }

    /// Draws the scene. `overlay` paints on top of the units, where there are pixels.
    pub fn draw(
        &mut self,
        surface: &mut Surface,
        mut field: Field,
        view: &View,
        between: f32,
        overlay: impl FnOnce(&mut Canvas),
    ) {
        self.motion.note_blows(view);
        let (display, clock) = (surface.display, self.clock);
        // Without the places between ticks, what flies is sent half as often.
        let between = if display.spare { 1.0 } else { between };
        let time = seconds(view.now) + between * TICK.as_secs_f32();
        let scene = |field| Scene { view, field, display, motion: &self.motion, clock, between, time };
        if !display.has_pixels() {
            return scene(field).write(surface);
        }
        let backdrop = Backdrop::following(self.backdrop.take(), field, view, display.colors, clock);
        let mut canvas = self.backdrop.insert(backdrop).canvas(view, clock);
        if clock < self.motion.shake_until && !display.calm {
            field.left += (clock * 30.0) as i32 % 2 * 2 - 1;
        }
        let scene = scene(field);
        scene.paint_weather(&mut canvas);
        scene.paint_marks(&mut canvas);
        scene.paint_rows(&mut canvas);
        scene.paint_shots(&mut canvas);
        scene.paint_effects(&mut canvas);
        overlay(&mut canvas);
        scene.paint_warnings(&mut canvas);
        scene.paint_pickups(&mut canvas);
        surface.show(field.area, &canvas);
        scene.write_counts(surface);
        scene.write_numbers(surface);
    }
}

fn seconds(time: Time) -> f32 {
    time.0 as f32 / 1000.0
}

impl Scene<'_> {
    fn sprite(&self, name: &str, pose: &str) -> &'static Sprite {
        Sprite::posed(name, pose, self.field.art)
    }

    /// A count that goes up `per_second` times a second, for flicker and sway; 0 with reduced motion.
    fn beat(&self, per_second: f32) -> i32 {
        if self.display.calm { 0 } else { (self.time * per_second) as i32 }
    }

    /// The plain frame of a sprite and its `idle` one, by turns.
    fn flickering(&self, name: &str, per_second: f32) -> &'static Sprite {
        self.sprite(name, if self.beat(per_second) % 2 == 0 { "" } else { "idle" })
    }

    /// Seconds until a time of the battle.
    fn until(&self, time: Time) -> f32 {
        seconds(time) - self.time
    }

    fn since(&self, time: Option<Time>) -> f32 {
        time.map_or(f32::INFINITY, |time| -self.until(time))
    }

    /// Back to front: row by row, and in each the plants, then the machines from the right, then a boss's parts.
    fn units_in_order(&self) -> Vec<&UnitView> {
        let mut units: Vec<&UnitView> = self.view.units.iter().collect();
        units.sort_by_cached_key(|unit| {
            let def = unit.kind.def();
            let is_walker = def.side() == Side::Machines && def.class != Class::Fixture;
            (def.class == Class::Part, unit.row + def.rows(), is_walker, -unit.x)
        });
        units
    }

    /// The forecast's air, or else the season's. It needs full colour to be faint.
    fn paint_weather(&self, canvas: &mut Canvas) {
        let level = &self.view.level;
        let air =
            level.forecast.and_then(|it| it.def().air.as_ref()).or_else(|| level.season?.def().air.as_ref());
        if let Some(air) = air.filter(|_| self.display.colors == ColorDepth::Truecolor) {
            paint_air(canvas, 0..canvas.width, air, if self.display.calm { 0.0 } else { self.time });
        }
    }

    fn paint_rows(&self, canvas: &mut Canvas) {
        self.paint_guards(canvas);
        self.view.places().for_each(|(at, tile)| self.paint_props(canvas, at, tile));
        self.paint_wrecks(canvas);
        self.units_in_order().into_iter().for_each(|unit| self.paint_unit(canvas, unit));
        self.view.places().for_each(|(at, tile)| self.paint_ice(canvas, at, tile));
    }
}
