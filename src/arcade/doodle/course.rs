//! The platforms and monsters of a course, laid ahead of the climb from a seed.

use super::{BOUNCE, JUMPER_HEIGHT, SPRING_BOUNCE, WIDTH};
use crate::arcade::{Roll, blend, to_and_fro};
use crate::content::Dice;

/// The widest gap between two solid platforms. The rest of a bounce is time to steer in.
pub const WIDEST_GAP: f32 = BOUNCE - 2.5;
pub const SPRING_WIDTH: f32 = 4.0;
pub const MONSTER_WIDTH: f32 = 9.0;
pub const MONSTER_HEIGHT: f32 = 6.0;
/// The height at which a course is half as hard as it ever gets.
const HALF_HARD: f32 = 600.0;
const FIRST_MONSTER: f32 = 130.0;
const MONSTER_SPACING: f32 = 55.0;

/// A place that moves from side to side at an even pace, or stays still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    left: f32,
    span: f32,
    speed: f32,
    phase: f32,
}

impl Track {
    pub fn still(x: f32) -> Self {
        Self { left: x, span: 0.0, speed: 0.0, phase: 0.0 }
    }

    pub fn slides(self) -> bool {
        self.span > 0.0
    }

    pub fn at(self, time: f32) -> f32 {
        if !self.slides() {
            return self.left;
        }
        self.left + self.span * to_and_fro(self.phase + time * self.speed / (2.0 * self.span))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Solid,
    /// Breaks on landing, and gives no bounce.
    Brittle,
    /// Solid, with a spring this far right of its middle.
    Spring(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platform {
    /// Of its middle.
    pub track: Track,
    /// Of its top.
    pub y: f32,
    pub width: f32,
    pub footing: Footing,
    /// When it broke, or when its spring last fired.
    pub used_at: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Hangs still.
    Blob,
    /// Shuffles a little way.
    Cyclops,
    /// Crosses half the page.
    Bat,
    /// Crosses all of it.
    Saucer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monster {
    pub species: Species,
    pub track: Track,
    /// Of its underside.
    pub y: f32,
    pub shot_at: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// From the lowest up.
    pub platforms: Vec<Platform>,
    pub monsters: Vec<Monster>,
    dice: Dice,
    /// The highest solid platform so far.
    top: f32,
    /// No monster is put below this.
    safe_until: f32,
}

impl Course {
    pub(super) fn new(seed: u64) -> Self {
        let floor = Platform {
            track: Track::still(WIDTH / 2.0),
            y: 0.0,
            width: WIDTH,
            footing: Footing::Solid,
            used_at: None,
        };
        let dice = Dice::new(seed, 0);
        Self { platforms: vec![floor], monsters: Vec::new(), dice, top: 0.0, safe_until: FIRST_MONSTER }
    }

    /// Lays the course up to a height. Its solid platforms alone make a ladder that can be climbed.
    pub fn extend_to(&mut self, height: f32) {
        while self.top < height {
            let hardness = self.top / (self.top + HALF_HARD);
            let gap = self.dice.within(blend(6.0, 13.0, hardness), blend(9.0, WIDEST_GAP, hardness.sqrt()));
            if gap > 8.0 && self.dice.chance(blend(0.3, 0.6, hardness)) {
                let y = self.top + self.dice.within(4.0, gap - 4.0);
                self.lay(y, Footing::Brittle, hardness);
            }
            self.top += gap;
            if self.top > BOUNCE && self.dice.chance(0.07) {
                let offset = self.dice.within(-2.5, 2.5);
                self.lay(self.top, Footing::Spring(offset), hardness);
                // A spring must not throw the jumper at a monster that it could not yet see.
                self.safe_until =
                    self.safe_until.max(self.top + SPRING_BOUNCE + BOUNCE + 2.0 * JUMPER_HEIGHT);
            } else {
                let x = self.lay(self.top, Footing::Solid, hardness);
                if self.top > self.safe_until && self.dice.chance(blend(0.2, 0.6, hardness)) {
                    self.post_monster(x, hardness);
                }
            }
        }
    }

    /// Adds a platform, and gives where it starts.
    fn lay(&mut self, y: f32, footing: Footing, hardness: f32) -> f32 {
        let width = blend(13.0, 9.0, hardness);
        let track = if self.dice.chance(hardness * 0.7) {
            self.patrol(width, WIDTH - width, blend(8.0, 20.0, hardness))
        } else {
            Track::still(self.dice.within(width / 2.0, WIDTH - width / 2.0))
        };
        self.platforms.push(Platform { track, y, width, footing, used_at: None });
        track.at(0.0)
    }

    fn post_monster(&mut self, platform_x: f32, hardness: f32) {
        let known = [Species::Blob, Species::Cyclops, Species::Bat, Species::Saucer];
        let species = known[self.dice.below((2.0 + hardness * 5.0).min(4.0) as usize)];
        let (half, room) = (MONSTER_WIDTH / 2.0, WIDTH - MONSTER_WIDTH);
        let track = match species {
            Species::Blob => Track::still(((platform_x + WIDTH / 2.0) % WIDTH).clamp(half, WIDTH - half)),
            Species::Cyclops => self.patrol(MONSTER_WIDTH, 8.0, 7.0),
            Species::Bat => self.patrol(MONSTER_WIDTH, room / 2.0, 13.0),
            Species::Saucer => self.patrol(MONSTER_WIDTH, room, 16.0),
        };
        self.monsters.push(Monster { species, track, y: self.top + 1.0, shot_at: None });
        self.safe_until = self.top + MONSTER_SPACING;
    }

    /// A track of this span that keeps something of this width on the page.
    fn patrol(&mut self, width: f32, span: f32, speed: f32) -> Track {
        let left = width / 2.0 + self.dice.within(0.0, WIDTH - width - span);
        Track { left, span, speed: speed * self.dice.within(0.8, 1.0), phase: self.dice.within(0.0, 1.0) }
    }

    pub(super) fn forget_below(&mut self, height: f32) {
        self.platforms.retain(|platform| platform.y >= height);
        self.monsters.retain(|monster| monster.y + MONSTER_HEIGHT >= height);
    }
}
