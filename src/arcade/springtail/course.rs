//! A course, laid ahead of the climb from a seed.

use chrono::{Datelike, NaiveDate};

use super::{BOUNCE, FERN_BOUNCE, Footing, Gust, HEIGHT, Leaf, Pest, Species, Track, WIDTH, Way};
use crate::arcade::{Roll, blend};
use crate::content::Dice;

/// Between two leaves that hold. A bounce from a stalk clears it with time to steer; one from a tip does not.
pub const WIDEST_GAP: f32 = BOUNCE - 2.5;
pub const FIRST_PEST: f32 = 130.0;
pub const FIRST_GUST: f32 = 400.0;
/// The height at which a course is half as hard as it ever gets.
const HALF_HARD: f32 = 600.0;
const PEST_SPACING: f32 = 55.0;
/// No more leaves than this in a row are dry.
const LONGEST_DROUGHT: u32 = 6;
/// Keeps a pest's legs inside the hedge.
const PEST_WIDTH: f32 = 9.0;
/// The nearest that a pest comes to the middle of its leaf.
const BERTH: f32 = 8.0;

/// The seed of a day's course. It is the same on every machine.
pub fn daily_seed(day: NaiveDate) -> u64 {
    Dice::new(day.num_days_from_ce().unsigned_abs().into(), 1).seed()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// Each from the lowest up.
    pub leaves: Vec<Leaf>,
    pub pests: Vec<Pest>,
    pub gusts: Vec<Gust>,
    dice: Dice,
    /// The highest leaf that holds, so far.
    top: f32,
    /// Leaves laid since the last with dew.
    drought: u32,
    /// No pest, or gust, is put below this.
    next_pest: f32,
    next_gust: f32,
}

impl Course {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            leaves: vec![Leaf::new(Footing::Ground, Track::still(WIDTH / 2.0), 0.0, WIDTH, Way::Right)],
            pests: Vec::new(),
            gusts: Vec::new(),
            dice: Dice::new(seed, 0),
            top: 0.0,
            // So that there is dew in the first view.
            drought: LONGEST_DROUGHT - 2,
            next_pest: FIRST_PEST,
            next_gust: FIRST_GUST,
        }
    }

    /// Lays the course up to a height. Its green leaves alone make a ladder.
    pub fn extend_to(&mut self, height: f32) {
        while self.top < height {
            let gap =
                self.dice.within(self.by_height(6.0, 13.0), blend(9.0, WIDEST_GAP, self.hardness().sqrt()));
            self.top += gap;
            self.lay_rung();
            if gap > 8.0 && self.dice.chance(self.by_height(0.3, 0.6)) {
                let y = self.top - self.dice.within(4.0, gap - 4.0);
                self.lay_dead_leaf(y);
            }
            if self.top > self.next_gust {
                self.lay_gust();
            }
        }
    }

    fn hardness(&self) -> f32 {
        self.top / (self.top + HALF_HARD)
    }

    /// A figure that goes from `easy` at the ground toward `hard`.
    fn by_height(&self, easy: f32, hard: f32) -> f32 {
        blend(easy, hard, self.hardness())
    }

    fn lay_rung(&mut self) {
        let has_fern = self.top > BOUNCE && self.dice.chance(0.07);
        let has_pest = !has_fern && self.top > self.next_pest && self.dice.chance(self.by_height(0.25, 0.6));
        let mut leaf = self.leaf(if has_fern { Footing::Fern } else { Footing::Green }, self.top);
        if has_pest {
            leaf.track = Track::still(leaf.track.middle());
        }
        leaf.has_dew = self.dice.chance(0.1) || self.drought >= LONGEST_DROUGHT;
        self.drought = if leaf.has_dew { 0 } else { self.drought + 1 };
        self.leaves.push(leaf);
        if has_fern {
            // A fern must not throw the springtail at a pest that it could not yet see.
            self.next_pest = self.next_pest.max(self.top + FERN_BOUNCE + BOUNCE + 2.0 * HEIGHT);
        } else if has_pest {
            self.post_pest(leaf.track.middle());
        }
    }

    /// Puts a dead leaf under the last rung, unless it would lie across that one or the one before.
    fn lay_dead_leaf(&mut self, y: f32) {
        let tries = [(); 3].map(|()| self.leaf(Footing::Dead, y));
        let is_clear = |dead: &Leaf| {
            let is_apart = |rung: &Leaf| (rung.track.middle() - dead.track.middle()).abs() > dead.width;
            self.leaves.iter().rev().take(2).all(|rung| is_apart(rung) || (rung.y - y).abs() > HEIGHT)
        };
        if let Some(dead) = tries.into_iter().find(is_clear) {
            self.leaves.insert(self.leaves.len() - 1, dead);
        }
    }

    fn leaf(&mut self, footing: Footing, y: f32) -> Leaf {
        let width = self.by_height(14.0, 9.5);
        let span =
            if self.dice.chance(self.by_height(0.0, 0.65)) { self.dice.within(12.0, 26.0) } else { 0.0 };
        let middle = self.dice.within((width + span) / 2.0, WIDTH - (width + span) / 2.0);
        let track = self.track(middle, span, self.by_height(7.0, 18.0));
        Leaf::new(footing, track, y, width, self.way())
    }

    /// Puts a pest on the roomier side of the still leaf at `beside`, whose middle is thus always safe to wait on.
    fn post_pest(&mut self, beside: f32) {
        let is_spider = self.dice.chance(self.by_height(0.2, 0.8));
        let span = match is_spider {
            true if self.dice.chance(self.by_height(-0.4, 1.0)) => 10.0,
            true => 0.0,
            false => self.dice.within(10.0, self.by_height(14.0, 30.0)),
        };
        let room = beside.max(WIDTH - beside) - BERTH - PEST_WIDTH / 2.0;
        let span = room.min(span);
        let away = BERTH + span / 2.0 + self.dice.within(0.0, (room - span).min(10.0));
        let middle = if beside < WIDTH / 2.0 { beside + away } else { beside - away };
        let across = self.track(middle, span, self.by_height(7.0, 15.0));
        let (species, up) = if is_spider {
            (Species::Spider, self.track(self.top + 9.0, 12.0, self.by_height(4.0, 9.0)))
        } else {
            (Species::Mite, Track::still(self.top + 4.0))
        };
        self.pests.push(Pest { species, across, up, hit_at: None });
        self.next_pest = self.top + PEST_SPACING;
    }

    fn lay_gust(&mut self) {
        let (top, way) = (self.top + self.dice.within(45.0, 75.0), self.way());
        let lead = self.dice.within(0.0, Gust::ROUND);
        self.gusts.push(Gust { bottom: self.top, top, way, speed: self.by_height(6.0, 22.0), lead });
        self.next_gust = top + self.dice.within(0.6, 1.0) * self.by_height(200.0, 40.0);
    }

    fn track(&mut self, middle: f32, span: f32, speed: f32) -> Track {
        let (pace, phase) = (self.dice.within(0.8, 1.0), self.dice.within(0.0, 1.0));
        Track { from: middle - span / 2.0, span, speed: speed * pace, phase }
    }

    fn way(&mut self) -> Way {
        if self.dice.chance(0.5) { Way::Left } else { Way::Right }
    }

    pub(super) fn forget_below(&mut self, height: f32) {
        self.leaves.retain(|leaf| leaf.y >= height);
        self.pests.retain(|pest| pest.up.from + pest.up.span + HEIGHT >= height);
        self.gusts.retain(|gust| gust.top >= height);
    }
}
