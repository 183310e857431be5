//! The keeper in pixels: he crouches, drives off his feet, flies at full stretch and lands.

use super::camera::Camera;
use crate::arcade::kick::*;
use crate::arcade::{blend, ease};
use crate::content::Rgb;
use crate::ui::arcade::paint::{Spot, cover, glow, length, mix, shade, stroke};
use crate::ui::canvas::{BLACK, Canvas, noise};

pub const RED: Rgb = Rgb::hex(0xe8322e);
pub const DARK: Rgb = Rgb::hex(0x1c2028);
const SKIN: Rgb = Rgb::hex(0xf4c090);
const GLOVE: Rgb = Rgb::hex(0xf8f0a0);
pub const KEEPER_Z: f32 = GOAL_Z + 0.9;
/// How long after the ball has come he meets the grass, in seconds.
const FALL_TIME: f32 = 0.3;
/// From his chest to his gloves, at full stretch.
const ARMS: f32 = 2.0;

/// How the keeper stands or flies, in the plane of the goal.
pub struct Posture {
    pub chest: Spot,
    /// In radians, toward the kicker's right.
    pub lean: f32,
    /// From 0, arms by his sides, to 1, at full stretch.
    pub stretch: f32,
    /// How far his knees are bent, from 0 to 1.
    crouch: f32,
    /// The ball that he is about to stop.
    catch: Option<Spot>,
    /// How long he has been lying on the grass.
    landed: Option<f32>,
}

impl Posture {
    const CHEST_Y: f32 = 2.0;

    pub fn of(game: &Kick) -> Self {
        let Some(Flight { target, dive, age, .. }) = game.flight else {
            let chest = (0.0, Self::CHEST_Y);
            return Self { chest, lean: 0.0, stretch: 0.0, crouch: 0.0, catch: None, landed: None };
        };
        let is_saved = Outcome::judge(Point { z: NET_Z, ..target }, dive.to, dive.reach) == Outcome::Saved;
        let (stretch, fallen) =
            (Dive::progress(age), ((age - TIME_TO_GOAL) / FALL_TIME).clamp(0.0, 1.0).powi(2));
        let crouch = ease(age / 0.15) * (1.0 - ease(stretch * 3.0));
        // A ball that beats him is just out of his reach; or he has dived past, and it goes under or over him.
        let way = if is_saved { target.x } else { dive.to }.signum();
        let is_past = !is_saved && (dive.to - target.x) * way > 0.0;
        let aside = match (is_saved, is_past) {
            (true, _) => target.x,
            (_, true) => way * (dive.to.abs() + ARMS).min(POST_X - 0.5),
            (_, false) => way * (target.x.abs() - KEEPER_SPAN).max(dive.to.abs()),
        };
        // Only a ball straight at him is taken on his feet. For any other he goes full length.
        let is_dive = !is_saved || aside.abs() > 0.8;
        let flying = if is_dive { way * (1.5 - 0.12 * target.y) } else { aside * 0.4 };
        let lean = blend(flying * stretch.sqrt(), if is_dive { way * 1.57 } else { 0.0 }, fallen);
        let lowest = 0.7 + (Self::CHEST_Y - 0.7) * lean.cos() - 0.4 * crouch;
        let hands = match is_past {
            true if target.y < 2.2 => dive.reach,
            true => 0.0,
            false => target.y.min(dive.reach),
        };
        let leap = (hands - ARMS * lean.cos()).max(lowest);
        let height = blend(blend(lowest, leap, stretch) + 1.6 * stretch * (1.0 - stretch), lowest, fallen);
        // His hands, not his chest, are what gets to the place.
        let chest = (blend(0.0, aside, stretch) - ARMS * lean.sin() * stretch, height);
        let catch = is_saved.then_some((target.x, blend(target.y, lowest, fallen)));
        let landed = Some(age - TIME_TO_GOAL - FALL_TIME).filter(|&age| is_dive && age >= 0.0);
        Self { chest, lean, stretch, crouch, catch, landed }
    }

    /// A place on his body, by how far across and up it is from his chest.
    fn part(&self, across: f32, up: f32) -> Spot {
        let (sin, cos) = self.lean.sin_cos();
        (self.chest.0 + across * cos + up * sin, (self.chest.1 - across * sin + up * cos).max(0.15))
    }

    fn glove(&self, side: f32) -> Spot {
        let rest = self.part(side * 1.25, -0.35);
        let held = self.catch.filter(|_| self.lean.abs() < 0.5).map(|(x, y)| (x + side * 0.55, y));
        let out = held.unwrap_or(self.part(side * 0.6, ARMS));
        (blend(rest.0, out.0, self.stretch), blend(rest.1, out.1, self.stretch))
    }
}

pub fn paint(canvas: &mut Canvas, camera: Camera, posture: &Posture) {
    let scale = camera.scale(KEEPER_Z);
    let seen = |(x, y): Spot| camera.project(Point::new(x, y, KEEPER_Z));
    let part = |across, up| seen(posture.part(across, up));
    let (sin, cos) = posture.lean.sin_cos();
    let shadow = camera.on_grass(posture.part(0.0, -0.2).0, KEEPER_Z);
    glow(canvas, shadow, ((1.6 + 1.3 * sin.abs()) * scale, 0.45 * scale), BLACK, 0.6);
    for side in [-1.0, 1.0] {
        // The upper leg trails, bent at the knee.
        let trail = (-side * sin).max(0.0);
        let knee = part(side * (0.42 + 0.4 * posture.crouch + 0.2 * trail), -1.4 + 0.25 * posture.crouch);
        let boot = part(side * (0.55 + 0.45 * trail), -1.85 + 0.4 * posture.crouch - 0.3 * sin.abs());
        stroke(canvas, part(side * 0.36, -1.0), knee, 0.22 * scale, SKIN);
        stroke(canvas, knee, boot, 0.2 * scale, RED);
        stroke(canvas, boot, boot, 0.26 * scale, DARK);
        stroke(canvas, part(side * 0.65, 0.5), seen(posture.glove(side)), 0.2 * scale, RED.mix(BLACK, 18));
    }
    shade(canvas, part(0.0, 0.0), (1.5 * scale, 1.5 * scale), |x, y| {
        let (across, up) = ((x * cos + y * sin) / scale, (x * sin - y * cos) / scale);
        let colour = if up < -0.7 { DARK } else { mix(RED, BLACK, across * 0.25) };
        (colour, cover((across.abs() - 0.68).max((up + 0.2).abs() - 0.95) * scale))
    });
    shade(canvas, part(0.0, 1.25), (scale, scale), |x, y| {
        let is_hair = (x * sin - y * cos) / scale > 0.27;
        (if is_hair { Rgb::hex(0x5a3414) } else { SKIN }, cover(length(x, y) - 0.53 * scale))
    });
    for side in [-1.0, 1.0] {
        let (glove, eye) = (seen(posture.glove(side)), part(side * 0.24, 1.25));
        stroke(canvas, glove, glove, 0.28 * scale, GLOVE);
        if scale > 4.0 {
            canvas.dot(eye.0 as i32, eye.1 as i32, DARK);
        }
    }
    for (clod, age) in posture.landed.into_iter().flat_map(|age| (0..12).map(move |clod| (clod, age))) {
        let (across, up) = ((clod as f32 - 5.5) * 0.4, 3.0 + (noise(clod, 0) % 40) as f32 / 10.0);
        let (x, y) = seen((posture.chest.0 + across * (1.0 + age), age * (up - 14.0 * age)));
        canvas.wash(x as i32, y as i32, 1, i32::from(up > 14.0 * age), Rgb::hex(0xb8e08a), 80);
    }
}
