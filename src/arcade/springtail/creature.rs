//! The springtail itself, and how it moves.

use super::{BEND_TIME, BOUNCE, HEIGHT, Leaf, STANCE, TOP_SPEED, WIDTH, Way, way_round};
use crate::arcade::STEP_SECONDS;

const GRAVITY: f32 = 116.0;
const ACCELERATION: f32 = 1100.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Springtail {
    pub x: f32,
    /// Of its feet.
    pub y: f32,
    pub speed_x: f32,
    pub speed_y: f32,
    pub faces: Way,
    /// Drops carried.
    pub dew: u32,
    /// Its last landing.
    pub perch: Perch,
    pub flicked_at: Option<f32>,
    /// When it last tried to flick with no dew.
    pub dry_at: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perch {
    pub at: f32,
    /// The leaf's height at rest, and how far it sinks.
    pub y: f32,
    pub dip: f32,
    /// The bounce still to come, while the leaf is sinking.
    rise: Option<f32>,
}

fn speed_to_rise(height: f32) -> f32 {
    (2.0 * GRAVITY * height).sqrt()
}

impl Springtail {
    /// On the ground, about to leap.
    pub(super) fn new() -> Self {
        Self {
            x: WIDTH / 2.0,
            y: 0.0,
            speed_x: 0.0,
            speed_y: 0.0,
            faces: Way::Right,
            dew: 0,
            perch: Perch { at: 0.0, y: 0.0, dip: 0.0, rise: Some(BOUNCE) },
            flicked_at: None,
            dry_at: None,
        }
    }

    pub fn is_perched(&self) -> bool {
        self.perch.rise.is_some()
    }

    /// The top of this bounce.
    pub fn apex(&self) -> f32 {
        let flying = self.y + self.speed_y.max(0.0).powi(2) / (2.0 * GRAVITY);
        self.perch.rise.map_or(flying, |rise| self.perch.y - self.perch.dip + rise)
    }

    /// The steering that takes it to an `x`, and slows in time to stop there.
    pub fn steer_to(&self, x: f32) -> f32 {
        (way_round(self.x, x) / 2.0).clamp(-1.0, 1.0)
    }

    pub(super) fn is_over(&self, leaf: &Leaf, time: f32) -> bool {
        way_round(leaf.track.at(time), self.x).abs() <= leaf.width / 2.0 + STANCE
    }

    /// Whether the middle of its body is within these distances of a place.
    pub(super) fn is_near(&self, (x, y): (f32, f32), (across, up): (f32, f32)) -> bool {
        way_round(self.x, x).abs() < across && (self.y + HEIGHT / 2.0 - y).abs() < up
    }

    /// Lands on a leaf at the height `y`, to sink by `dip` and then leap by `rise`.
    pub(super) fn alight(&mut self, now: f32, y: f32, dip: f32, rise: f32) {
        (self.y, self.speed_y, self.perch) = (y, 0.0, Perch { at: now, y, dip, rise: Some(rise) });
    }

    /// Is knocked off whatever it was doing, to fall.
    pub(super) fn tumble(&mut self) {
        (self.speed_y, self.perch.rise) = (speed_to_rise(2.0), None);
    }

    pub(super) fn rise_or_fall(&mut self, now: f32) {
        let Some(rise) = self.perch.rise else {
            self.y += (self.speed_y - GRAVITY * STEP_SECONDS / 2.0) * STEP_SECONDS;
            self.speed_y -= GRAVITY * STEP_SECONDS;
            return;
        };
        let sunk = ((now - self.perch.at) / BEND_TIME).min(1.0);
        self.y = self.perch.y - self.perch.dip * sunk;
        if sunk == 1.0 {
            (self.speed_y, self.perch.rise) = (speed_to_rise(rise), None);
        }
    }

    pub(super) fn drift(&mut self, steer: f32, wind: f32) {
        let most = ACCELERATION * STEP_SECONDS;
        self.speed_x += (steer * TOP_SPEED - self.speed_x).clamp(-most, most);
        self.x = (self.x + (self.speed_x + wind) * STEP_SECONDS).rem_euclid(WIDTH);
        // Settling on the mouse's place is no turn.
        if steer.abs() > 0.05 {
            self.faces = if steer < 0.0 { Way::Left } else { Way::Right };
        }
    }
}
