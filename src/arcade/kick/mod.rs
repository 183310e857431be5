//! Goal Kick. Lengths are in the pitch's own units, and times are in seconds. It uses `content`.

mod flight;
mod keeper;

pub use flight::*;
pub use keeper::Dive;

use super::{Roll, STEP_SECONDS, ease, to_and_fro};
use crate::content::Dice;

pub const SHOOT_OUT_KICKS: usize = 10;
/// A ball that has not passed the goal by then is wide.
pub const FLIGHT_TIME: f32 = 1.25;
/// From a result until the ball is back on its spot.
pub const RESET_TIME: f32 = 0.75;
/// In radians a second.
const IDLE_SPIN: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Endless,
    /// Ten kicks, with an aim that wavers and a keeper who learns.
    ShootOut,
}

/// A kick from the boot until the ball is back on its spot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub target: Point,
    pub dive: Dive,
    pub age: f32,
    pub outcome: Option<Outcome>,
    /// When the ball hit the back of the net, as an age, and where.
    pub netted: Option<(f32, Point)>,
}

/// A kick that has been judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub target: Point,
    pub outcome: Outcome,
    step: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kick {
    pub mode: Mode,
    pub ball: Ball,
    pub flight: Option<Flight>,
    pub attempts: Vec<Attempt>,
    aim: Aim,
    steps: u32,
    dice: Dice,
}

impl Kick {
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self {
            mode,
            ball: Ball::PLACED,
            flight: None,
            attempts: Vec::new(),
            aim: Aim { x: 0.0, y: 0.3 },
            steps: 0,
            dice: Dice::new(seed, 0),
        }
    }

    pub fn time(&self) -> f32 {
        self.steps as f32 * STEP_SECONDS
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    pub fn set_aim(&mut self, aim: Aim) {
        self.aim = aim.limited();
    }

    /// How far the aim wavers either way.
    pub fn unsteadiness(&self) -> f32 {
        let (side, lift) = (self.aim.x.abs(), (self.aim.y - 0.275).abs() / 0.675);
        match self.mode {
            Mode::Endless => 0.0,
            Mode::ShootOut => 0.05 + 0.16 * side * side + 0.12 * lift * lift,
        }
    }

    /// Where the pointer shows now: the aim, with its waver.
    pub fn pointer(&self) -> Aim {
        let sway = |rate: f32| (2.0 * ease(to_and_fro(self.time() * rate)) - 1.0) * self.unsteadiness();
        Aim { x: self.aim.x + sway(0.83), y: self.aim.y + sway(0.59) }
    }

    pub fn goals(&self) -> u32 {
        self.attempts.iter().filter(|attempt| attempt.outcome == Outcome::Goal).count() as u32
    }

    /// The last result, and how long ago it was.
    pub fn latest(&self) -> Option<(Outcome, f32)> {
        self.attempts.last().map(|last| (last.outcome, (self.steps - last.step) as f32 * STEP_SECONDS))
    }

    /// Whether a shoot-out has had all its kicks.
    pub fn is_decided(&self) -> bool {
        self.mode == Mode::ShootOut && self.attempts.len() >= SHOOT_OUT_KICKS
    }

    pub fn can_kick(&self) -> bool {
        self.flight.is_none() && !self.is_decided()
    }

    /// Kicks, unless the ball is moving or the shoot-out is over.
    pub fn kick(&mut self) {
        if !self.can_kick() {
            return;
        }
        // Good timing takes out most of the waver, but not all.
        let (pointer, slip) = (self.pointer(), self.unsteadiness() / 2.0);
        let aim = Aim {
            x: pointer.x + self.dice.within(-slip, slip),
            y: pointer.y + self.dice.within(-slip, slip),
        };
        let lessons = if self.mode == Mode::ShootOut { &self.attempts[..] } else { &[] };
        let dive = Dive::read(aim, lessons.iter().map(|attempt| attempt.target), &mut self.dice);
        self.ball.launch(aim.target());
        self.flight = Some(Flight { target: aim.target(), dive, age: 0.0, outcome: None, netted: None });
    }

    pub fn step(&mut self) {
        self.steps += 1;
        let Some(flight) = &mut self.flight else {
            self.ball.spin += IDLE_SPIN * STEP_SECONDS;
            return;
        };
        flight.age += STEP_SECONDS;
        self.ball.fly();
        let Some(outcome) = flight.outcome else { return self.judge() };
        self.ball.bounce(0.7);
        if outcome == Outcome::Goal && self.ball.meet_net() {
            flight.netted = Some((flight.age, self.ball.at));
        }
        if self.latest().is_some_and(|(_, age)| age >= RESET_TIME) {
            (self.ball, self.flight) = (Ball::PLACED, None);
        }
    }

    /// Gives the result, once the ball has passed the goal or run out of time.
    fn judge(&mut self) {
        let Some(flight) = &mut self.flight else { return };
        let has_passed = self.ball.at.z < GOAL_Z;
        let at = if has_passed { self.ball.crossing() } else { self.ball.at };
        let is_grounded = at.y < BALL_RADIUS;
        if is_grounded {
            // A kick too low for the frame digs into the turf and spins back, so it is never seen to go in.
            self.ball.at = Point { z: at.z.max(GOAL_Z), ..at };
            self.ball.bounce(if self.ball.speed.z < 0.0 { -0.2 } else { 0.7 });
        }
        if (has_passed && !is_grounded) || flight.age >= FLIGHT_TIME {
            let outcome = Outcome::judge(at, flight.dive.to, flight.dive.reach);
            if outcome == Outcome::Saved {
                self.ball.parry(flight.dive.to);
            }
            flight.outcome = Some(outcome);
            self.attempts.push(Attempt { target: flight.target, outcome, step: self.steps });
        }
    }
}
