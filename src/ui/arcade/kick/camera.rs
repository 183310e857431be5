//! The perspective projection. The camera looks level, so upright things stay upright.

use crate::arcade::blend;
use crate::arcade::kick::{Aim, BAR_Y, GOAL_Z, POST_X, Point};
use crate::ui::arcade::paint::Spot;

const HEIGHT: f32 = 6.2;
/// How far it stands behind the ball.
const BACK: f32 = 24.0;
/// The lowest height in the goal that the mouse points at exactly.
const LOW_SHOT: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// Where parallel lines up the pitch meet.
    pub vanishing: Spot,
    focal: f32,
}

impl Camera {
    /// The closest view with the crossbar below the pixel row `top` and the ball above `bottom`.
    pub fn fit(width: f32, top: f32, bottom: f32) -> Self {
        let (bar, spot) = ((HEIGHT - BAR_Y) / (BACK - GOAL_Z), HEIGHT / BACK);
        let focal = ((bottom - top) / (spot - bar)).min(width * (BACK - GOAL_Z) / (3.0 * POST_X));
        let spare = bottom - top - focal * (spot - bar);
        Self { vanishing: (width / 2.0, top + spare / 2.0 - focal * bar), focal }
    }

    /// Pixels to a unit at this depth.
    pub fn scale(self, z: f32) -> f32 {
        self.focal / (BACK - z)
    }

    pub fn project(self, point: Point) -> Spot {
        let scale = self.scale(point.z);
        (self.vanishing.0 + point.x * scale, self.vanishing.1 + (HEIGHT - point.y) * scale)
    }

    pub fn on_grass(self, x: f32, z: f32) -> Spot {
        self.project(Point::new(x, 0.0, z))
    }

    /// The depth of the grass that a pixel row below the horizon shows.
    pub fn depth_at(self, y: f32) -> f32 {
        BACK - self.focal * HEIGHT / (y - self.vanishing.1)
    }

    /// Over the goal, the aim is the place pointed at. Below it, the aim sinks slowly to its lowest at the ball.
    pub fn aim_at(self, (x, y): Spot) -> Aim {
        let scale = self.scale(GOAL_Z);
        let exact = Aim::at((x - self.vanishing.0) / scale, HEIGHT - (y - self.vanishing.1) / scale);
        let (low, ball) = (self.project(Point::new(0.0, LOW_SHOT, GOAL_Z)).1, self.project(Point::SPOT).1);
        let sunk = blend(Aim::at(0.0, LOW_SHOT).y, Aim::LOWEST, (y - low) / (ball - low));
        Aim { x: exact.x, y: if y < low { exact.y } else { sunk } }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn far_things_shrink_toward_one_point() {
        let camera = Camera::fit(120.0, 12.0, 60.0);
        let [near, far, farthest] = [0.0, GOAL_Z, -1e7].map(|z| camera.on_grass(5.0, z));
        assert!(near.0 > far.0 && near.1 > far.1);
        assert!((farthest.0 - 60.0).abs() < 0.01 && (farthest.1 - camera.vanishing.1).abs() < 0.01);
        assert!((near.1 - 60.0).abs() < 0.01);
    }

    #[test]
    fn pointing_at_the_goal_aims_there_and_at_the_ball_aims_lowest() {
        let camera = Camera::fit(80.0, 10.0, 38.0);
        let aim = camera.aim_at(camera.project(Point::new(-2.2, 2.7, GOAL_Z)));
        assert!((aim.x + 0.5).abs() < 0.001 && (aim.y - 0.5).abs() < 0.001);
        assert!((camera.aim_at(camera.project(Point::SPOT)).y + 0.4).abs() < 0.001);
    }
}
