//! Springtail. Lengths are in millimetres, one to a pixel of the smallest window; `y` points up; times are in seconds.
//! It uses `content`.
//!
//! Only arithmetic and square roots are used, which every machine rounds alike, so a seed is one course everywhere.

mod course;
mod creature;
pub mod solver;
mod steering;
mod things;

use std::time::Duration;

pub use course::*;
pub use creature::Springtail;
pub use steering::{Steer, Steering};
pub use things::*;

use super::{STEP, STEP_SECONDS};

/// The part of the course in play, whatever the window's size.
pub const WIDTH: f32 = 56.0;
pub const VIEW: f32 = 46.0;
/// The springtail's own.
pub const HEIGHT: f32 = 6.0;
pub const BOUNCE: f32 = 3.0 * HEIGHT;
pub const FERN_BOUNCE: f32 = 3.0 * BOUNCE;
pub const TOP_SPEED: f32 = 44.0;
/// How long a leaf sinks under a landing before the springtail leaves it.
pub const BEND_TIME: f32 = 0.08;
pub const MOST_DEW: u32 = 3;
pub const PEST_POINTS: u32 = 300;
const POINTS_PER_MILLIMETRE: f32 = 10.0;

/// How far above the bottom of the view the course is laid, for a tall window to show.
const LAID_AHEAD: f32 = 4.0 * VIEW;
/// Half the width of its feet, and half the width and height of the body that a pest can bite.
const STANCE: f32 = 2.5;
const BODY: f32 = 2.0;
/// How near the middle of its body must come to a drop.
const SIP: f32 = 4.0;
/// The camera keeps its feet no higher than this, which leaves the leaf that it left in view.
const FOLLOW_AT: f32 = BOUNCE + 5.0;
const DROP_SPEED: f32 = 130.0;
/// A flicked drop bursts on a pest's legs too.
const SPLASH: f32 = 2.5;
const FLICK_TIME: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Droplet {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Fell,
    Caught(Species),
}

/// What the player does during one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// From −1, full speed left, to 1.
    pub steer: f32,
    pub flick: bool,
}

/// One run up the hedge.
#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    pub springtail: Springtail,
    pub course: Course,
    pub droplets: Vec<Droplet>,
    /// The height of the bottom of the view.
    pub camera: f32,
    pub pests_hit: u32,
    /// The greatest height reached.
    pub peak: f32,
    steps: u32,
    /// How the run ended, and at which step.
    end: Option<(Fate, u32)>,
}

/// The shorter way from one `x` to another, which may be round the back of the hedge.
pub fn way_round(from: f32, to: f32) -> f32 {
    (to - from + WIDTH / 2.0).rem_euclid(WIDTH) - WIDTH / 2.0
}

impl Climb {
    pub fn new(seed: u64) -> Self {
        let mut course = Course::new(seed);
        course.extend_to(LAID_AHEAD);
        let (springtail, camera) = (Springtail::new(), BOUNCE - FOLLOW_AT);
        Self {
            springtail,
            course,
            droplets: Vec::new(),
            camera,
            pests_hit: 0,
            peak: 0.0,
            steps: 0,
            end: None,
        }
    }

    pub fn time(&self) -> f32 {
        self.steps as f32 * STEP_SECONDS
    }

    /// The greatest height reached, in whole millimetres.
    pub fn height(&self) -> u32 {
        self.peak.round() as u32
    }

    pub fn score(&self) -> u32 {
        (self.peak * POINTS_PER_MILLIMETRE).round() as u32 + self.pests_hit * PEST_POINTS
    }

    pub fn fate(&self) -> Option<Fate> {
        self.end.map(|(fate, _)| fate)
    }

    /// How long the run has lasted, or did last.
    pub fn length(&self) -> Duration {
        STEP * self.end.map_or(self.steps, |(_, step)| step)
    }

    /// How long ago the run ended. The springtail goes on falling meanwhile.
    pub fn since_end(&self) -> Duration {
        STEP * self.steps - self.length()
    }

    /// The gust whose band the springtail is in.
    pub fn gust(&self) -> Option<&Gust> {
        self.course.gusts.iter().find(|gust| gust.covers(self.springtail.y))
    }

    /// Whether, left alone, it would come down no lower than it last landed.
    pub fn has_footing(&self) -> bool {
        let (it, now) = (&self.springtail, self.time());
        let in_reach = it.perch.y.max(self.camera)..=it.apex();
        self.course
            .leaves
            .iter()
            .any(|leaf| in_reach.contains(&leaf.y) && leaf.holds() && it.is_over(leaf, now))
    }

    pub fn step(&mut self, controls: Controls) {
        self.steps += 1;
        let (now, from) = (self.time(), self.springtail.y);
        self.springtail.rise_or_fall(now);
        if self.end.is_some() {
            return self.droplets.clear();
        }
        let wind = self.gust().map_or(0.0, |gust| gust.wind(now));
        self.springtail.drift(controls.steer.clamp(-1.0, 1.0), wind);
        if self.springtail.speed_y < 0.0 {
            self.land(from);
        }
        self.gather_dew();
        if controls.flick {
            self.flick();
        }
        self.move_droplets();
        self.follow();
        if let Some(species) = self.biter() {
            self.end = Some((Fate::Caught(species), self.steps));
            self.springtail.tumble();
        } else if self.springtail.y + HEIGHT < self.camera {
            self.end = Some((Fate::Fell, self.steps));
        }
    }

    /// Meets any leaf that the feet have just come down through from the height `from`.
    fn land(&mut self, from: f32) {
        let (now, it) = (self.time(), &mut self.springtail);
        let crossed = it.y..=from;
        for leaf in self.course.leaves.iter_mut().filter(|leaf| crossed.contains(&leaf.y)) {
            if !it.is_over(leaf, now) {
                continue;
            } else if !leaf.holds() {
                leaf.landed_at.get_or_insert(now);
                continue;
            }
            let from_fern = way_round(leaf.x_along(Leaf::FERN_ALONG, now), it.x).abs();
            let (dip, rise) = if leaf.footing == Footing::Fern && from_fern <= FERN_WIDTH / 2.0 + STANCE {
                leaf.sprung_at = Some(now);
                (0.0, FERN_BOUNCE)
            } else {
                (leaf.dip(leaf.along(way_round(leaf.track.at(now), it.x))), BOUNCE)
            };
            leaf.landed_at = Some(now);
            it.alight(now, leaf.y, dip, rise);
        }
    }

    fn gather_dew(&mut self) {
        let (now, it) = (self.time(), &mut self.springtail);
        for leaf in self.course.leaves.iter_mut().filter(|leaf| leaf.has_dew) {
            if it.dew < MOST_DEW && it.is_near((leaf.x_along(Leaf::DEW_ALONG, now), leaf.y + 1.0), (SIP, SIP))
            {
                (leaf.has_dew, it.dew) = (false, it.dew + 1);
            }
        }
    }

    /// Whether the last flick is over. A held key thus spends its drops one by one.
    pub fn can_flick(&self) -> bool {
        self.springtail.flicked_at.is_none_or(|then| self.time() - then >= FLICK_TIME)
    }

    fn flick(&mut self) {
        let (now, can_flick, it) = (self.time(), self.can_flick(), &mut self.springtail);
        if it.dew == 0 {
            it.dry_at = Some(now);
        } else if can_flick {
            (it.dew, it.flicked_at) = (it.dew - 1, Some(now));
            self.droplets.push(Droplet { x: it.x, y: it.y + HEIGHT });
        }
    }

    fn move_droplets(&mut self) {
        let now = self.time();
        self.droplets.retain_mut(|drop| {
            drop.y += DROP_SPEED * STEP_SECONDS;
            let hit = self.course.pests.iter_mut().filter(|pest| pest.hit_at.is_none()).find(|pest| {
                let ((x, y), (across, up)) = (pest.at(now), pest.species.reach());
                way_round(x, drop.x).abs() <= across + SPLASH && (drop.y - y).abs() <= up
            });
            let Some(pest) = hit else { return drop.y < self.camera + VIEW };
            pest.hit_at = Some(now);
            self.pests_hit += 1;
            false
        });
    }

    fn follow(&mut self) {
        self.peak = self.peak.max(self.springtail.y);
        if self.peak - FOLLOW_AT > self.camera {
            self.camera = self.peak - FOLLOW_AT;
            self.course.forget_below(self.camera);
            self.course.extend_to(self.camera + LAID_AHEAD);
        }
    }

    fn biter(&self) -> Option<Species> {
        let bites = |pest: &&Pest| {
            let (across, up) = pest.species.reach();
            pest.hit_at.is_none() && self.springtail.is_near(pest.at(self.time()), (across + BODY, up + BODY))
        };
        self.course.pests.iter().find(bites).map(|pest| pest.species)
    }
}
