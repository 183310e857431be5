//! Where a kick is aimed, how the ball flies, and what it comes to.

use crate::arcade::STEP_SECONDS;

pub const GOAL_Z: f32 = -16.4;
pub const NET_Z: f32 = GOAL_Z - 2.6;
pub const POST_X: f32 = 5.0;
pub const BAR_Y: f32 = 5.3;
/// Also the lowest height that is in the frame.
pub const BALL_RADIUS: f32 = 0.5;
/// The keeper saves a ball that is nearer than this sideways, and lower than his reach.
pub const KEEPER_SPAN: f32 = 1.15;
pub const KEEPER_REACH: f32 = 3.7;
/// Every kick is at full power, and takes this long to the goal.
pub const TIME_TO_GOAL: f32 = 0.8;
const GRAVITY: f32 = 22.0;

/// `x` is to the kicker's right, `y` is up, and `z` falls from 0 at the spot toward the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

impl Point {
    pub const SPOT: Self = Self::new(0.0, BALL_RADIUS, 0.0);

    pub const fn new(x: f32, y: f32, z: f32) -> Self {
        Self { x, y, z }
    }

    fn moved(self, by: Self, times: f32) -> Self {
        Self::new(self.x + by.x * times, self.y + by.y * times, self.z + by.z * times)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub x: f32,
    pub y: f32,
}

impl Aim {
    pub const LOWEST: f32 = -0.4;
    pub const HIGHEST: f32 = 0.95;
    const WIDTH: f32 = 4.4;
    const LEVEL: f32 = 1.4;
    const LIFT: f32 = 2.6;

    /// The aim that reaches the goal here.
    pub fn at(x: f32, height: f32) -> Self {
        Self { x: x / Self::WIDTH, y: (height - Self::LEVEL) / Self::LIFT }
    }

    /// The nearest aim that a player can choose.
    pub fn limited(self) -> Self {
        Self { x: self.x.clamp(-1.0, 1.0), y: self.y.clamp(Self::LOWEST, Self::HIGHEST) }
    }

    pub fn target(self) -> Point {
        Point::new(self.x * Self::WIDTH, Self::LEVEL + self.y * Self::LIFT, GOAL_Z)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Goal,
    Saved,
    Wide,
}

impl Outcome {
    /// What a ball here comes to, against a keeper at `keeper_x` who gets up to `reach`.
    pub fn judge(ball: Point, keeper_x: f32, reach: f32) -> Self {
        if ball.z >= GOAL_Z || ball.x.abs() > POST_X || !(BALL_RADIUS..=BAR_Y).contains(&ball.y) {
            Self::Wide
        } else if (ball.x - keeper_x).abs() < KEEPER_SPAN && ball.y < reach {
            Self::Saved
        } else {
            Self::Goal
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub at: Point,
    pub speed: Point,
    /// In radians.
    pub spin: f32,
}

impl Ball {
    pub const PLACED: Self = Self { at: Point::SPOT, speed: Point::new(0.0, 0.0, 0.0), spin: 0.0 };

    /// Sends it off in the arc that passes through a target.
    pub(super) fn launch(&mut self, target: Point) {
        let rise = (target.y - self.at.y) / TIME_TO_GOAL + GRAVITY * TIME_TO_GOAL / 2.0;
        self.speed = Point::new(target.x / TIME_TO_GOAL, rise, target.z / TIME_TO_GOAL);
    }

    pub(super) fn fly(&mut self) {
        self.at = self.at.moved(self.speed, STEP_SECONDS);
        self.at.y -= GRAVITY * STEP_SECONDS * STEP_SECONDS / 2.0;
        self.speed.y -= GRAVITY * STEP_SECONDS;
        self.spin += self.speed.z.abs() * STEP_SECONDS * 0.7;
    }

    /// Where it was just as it cleared the goal line, which a step will have carried it past.
    pub(super) fn crossing(&self) -> Point {
        let back = self.at.moved(self.speed, (GOAL_Z - self.at.z) / self.speed.z);
        Point { z: GOAL_Z.next_down(), ..back }
    }

    /// Bounces it if it has met the grass, and keeps this share of its pace up the pitch.
    pub(super) fn bounce(&mut self, pace: f32) {
        if self.at.y < BALL_RADIUS {
            self.at.y = BALL_RADIUS;
            self.speed =
                Point::new(self.speed.x * pace.abs(), self.speed.y.abs() * 0.45, self.speed.z * pace);
        }
    }

    /// Keeps it inside the goal. Says whether it has just hit the back of the net.
    pub(super) fn meet_net(&mut self) -> bool {
        self.at.x = self.at.x.clamp(BALL_RADIUS - POST_X, POST_X - BALL_RADIUS);
        let has_hit = self.at.z < NET_Z && self.speed.z < 0.0;
        if has_hit {
            self.speed = Point::new(self.speed.x * 0.1, 0.0, 1.5);
        }
        has_hit
    }

    /// Sends it back off the keeper's gloves.
    pub(super) fn parry(&mut self, keeper_x: f32) {
        self.speed = Point::new((self.at.x - keeper_x) * 4.0, 3.0, 9.0);
    }
}
