//! Doodle Jump. Lengths are in pixels of the smallest window, `y` points up, and times are in seconds.

mod course;
pub mod pilot;

use std::time::Duration;

pub use course::*;

use super::{STEP, STEP_SECONDS, Stepper};

/// The part of the course in play, whatever the window's size.
pub const WIDTH: f32 = 56.0;
pub const VIEW: f32 = 46.0;
pub const JUMPER_HEIGHT: f32 = 6.0;
pub const BOUNCE: f32 = 3.0 * JUMPER_HEIGHT;
pub const SPRING_BOUNCE: f32 = 3.0 * BOUNCE;
pub const TOP_SPEED: f32 = 44.0;
pub const POINTS_PER_UNIT: f32 = 10.0;
pub const KILL_POINTS: u32 = 300;
/// How far above the bottom of the view the course is laid, for a tall window to show.
pub const LAID_AHEAD: f32 = 4.0 * VIEW;

const GRAVITY: f32 = 116.0;
const ACCELERATION: f32 = 1100.0;
/// Half the width of the jumper's feet and body.
const STANCE: f32 = 2.5;
/// The camera keeps the jumper's feet no higher than this, which leaves the platform it left in view.
const FOLLOW_AT: f32 = BOUNCE + 4.0;
const SHOT_SPEED: f32 = 130.0;
const RELOAD: f32 = 0.15;
/// A brush with the edge of a monster's drawing is let off.
const GRAZE: f32 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Jumper {
    pub x: f32,
    /// Of its feet.
    pub y: f32,
    pub speed_x: f32,
    pub speed_y: f32,
    pub faces_left: bool,
    pub bounced_at: f32,
    pub shot_at: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Fell,
    Caught,
}

/// What the player does during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// From −1, full speed left, to 1.
    pub steer: f32,
    pub shoot: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doodle {
    pub jumper: Jumper,
    pub course: Course,
    pub shots: Vec<Shot>,
    /// The height of the bottom of the view.
    pub camera: f32,
    pub kills: u32,
    peak: f32,
    steps: u32,
    /// How the game ended, and at which step.
    end: Option<(Fate, u32)>,
    stepper: Stepper,
}

/// The shorter way from one `x` to another, which may be over the edge of the page.
pub fn way_round(from: f32, to: f32) -> f32 {
    (to - from + WIDTH / 2.0).rem_euclid(WIDTH) - WIDTH / 2.0
}

fn speed_to_rise(height: f32) -> f32 {
    (2.0 * GRAVITY * height).sqrt()
}

impl Doodle {
    pub fn new(seed: u64) -> Self {
        let mut course = Course::new(seed);
        course.extend_to(LAID_AHEAD);
        let jumper = Jumper {
            x: WIDTH / 2.0,
            y: 0.0,
            speed_x: 0.0,
            speed_y: speed_to_rise(BOUNCE),
            faces_left: false,
            bounced_at: 0.0,
            shot_at: None,
        };
        Self {
            jumper,
            course,
            shots: Vec::new(),
            camera: BOUNCE - FOLLOW_AT,
            kills: 0,
            peak: 0.0,
            steps: 0,
            end: None,
            stepper: Stepper::default(),
        }
    }

    pub fn time(&self) -> f32 {
        self.steps as f32 * STEP_SECONDS
    }

    /// The points for the greatest height reached.
    pub fn height(&self) -> u32 {
        (self.peak * POINTS_PER_UNIT).round() as u32
    }

    pub fn score(&self) -> u32 {
        self.height() + self.kills * KILL_POINTS
    }

    pub fn fate(&self) -> Option<Fate> {
        self.end.map(|(fate, _)| fate)
    }

    /// How long the game has lasted, or did last.
    pub fn length(&self) -> Duration {
        STEP * self.end.map_or(self.steps, |(_, step)| step)
    }

    /// How long ago the game ended. The jumper goes on falling meanwhile.
    pub fn since_end(&self) -> Duration {
        STEP * self.steps - self.length()
    }

    /// Plays on for a time, asking for the controls before each step.
    pub fn advance(&mut self, elapsed: Duration, mut controls: impl FnMut(&Self) -> Controls) {
        for _ in 0..self.stepper.steps(elapsed) {
            self.step(controls(self));
        }
    }

    pub fn step(&mut self, controls: Controls) {
        self.steps += 1;
        let from = self.jumper.y;
        self.jumper.y += (self.jumper.speed_y - GRAVITY * STEP_SECONDS / 2.0) * STEP_SECONDS;
        self.jumper.speed_y -= GRAVITY * STEP_SECONDS;
        if self.end.is_some() {
            return self.shots.clear();
        }
        self.steer(controls.steer.clamp(-1.0, 1.0));
        self.land(from);
        if controls.shoot {
            self.shoot();
        }
        self.move_shots();
        self.follow();
        if self.touches_monster() {
            self.end = Some((Fate::Caught, self.steps));
            self.jumper.speed_y = speed_to_rise(2.0);
        } else if self.jumper.y + JUMPER_HEIGHT < self.camera {
            self.end = Some((Fate::Fell, self.steps));
        }
    }

    fn steer(&mut self, steer: f32) {
        let (jumper, most) = (&mut self.jumper, ACCELERATION * STEP_SECONDS);
        jumper.speed_x += (steer * TOP_SPEED - jumper.speed_x).clamp(-most, most);
        jumper.x = (jumper.x + jumper.speed_x * STEP_SECONDS).rem_euclid(WIDTH);
        if steer != 0.0 {
            jumper.faces_left = steer < 0.0;
        }
    }

    /// Meets any platform that the feet have just come down through from the height `from`.
    fn land(&mut self, from: f32) {
        let (now, jumper) = (self.time(), &mut self.jumper);
        let crossed = jumper.y..=from;
        for platform in self.course.platforms.iter_mut().filter(|platform| crossed.contains(&platform.y)) {
            let offset = way_round(platform.track.at(now), jumper.x);
            if offset.abs() > platform.width / 2.0 + STANCE {
                continue;
            }
            let rise = match platform.footing {
                Footing::Brittle => {
                    platform.used_at.get_or_insert(now);
                    continue;
                }
                Footing::Spring(at) if (offset - at).abs() <= SPRING_WIDTH / 2.0 + STANCE => {
                    platform.used_at = Some(now);
                    SPRING_BOUNCE
                }
                Footing::Solid | Footing::Spring(_) => BOUNCE,
            };
            (jumper.y, jumper.speed_y, jumper.bounced_at) = (platform.y, speed_to_rise(rise), now);
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.jumper.shot_at.is_none_or(|then| self.time() - then >= RELOAD)
    }

    fn shoot(&mut self) {
        if self.is_loaded() {
            self.jumper.shot_at = Some(self.time());
            self.shots.push(Shot { x: self.jumper.x, y: self.jumper.y + JUMPER_HEIGHT });
        }
    }

    fn move_shots(&mut self) {
        let now = self.time();
        self.shots.retain_mut(|shot| {
            shot.y += SHOT_SPEED * STEP_SECONDS;
            let hit = self.course.monsters.iter_mut().find(|monster| {
                monster.shot_at.is_none()
                    && way_round(monster.track.at(now), shot.x).abs() <= MONSTER_WIDTH / 2.0 + 1.0
                    && (0.0..=MONSTER_HEIGHT).contains(&(shot.y - monster.y))
            });
            let Some(monster) = hit else { return shot.y < self.camera + VIEW };
            monster.shot_at = Some(now);
            self.kills += 1;
            false
        });
    }

    fn follow(&mut self) {
        self.peak = self.peak.max(self.jumper.y);
        if self.jumper.y - FOLLOW_AT > self.camera {
            self.camera = self.jumper.y - FOLLOW_AT;
            self.course.forget_below(self.camera);
            self.course.extend_to(self.camera + LAID_AHEAD);
        }
    }

    fn touches_monster(&self) -> bool {
        self.course.monsters.iter().filter(|monster| monster.shot_at.is_none()).any(|monster| {
            let across = way_round(monster.track.at(self.time()), self.jumper.x).abs();
            let above = self.jumper.y - monster.y;
            across < MONSTER_WIDTH / 2.0 + STANCE - GRAZE
                && (GRAZE - JUMPER_HEIGHT..MONSTER_HEIGHT - GRAZE).contains(&above)
        })
    }
}
