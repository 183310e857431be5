//! Where the keeper goes, and what he has learnt.

use super::{Aim, BAR_Y, KEEPER_REACH, Point, TIME_TO_GOAL};
use crate::arcade::{Roll, blend, ease};
use crate::content::Dice;

/// He never goes further from the middle than this.
const KEEPER_RANGE: f32 = 3.5;
const REACTION: f32 = 0.15;
/// The most that he misjudges by either way, down the middle and by a post.
const DOUBT: (f32, f32) = (1.19, 1.4);
/// How far short of a kick by the post he dives.
const SHORTFALL: f32 = 1.5;
/// An earlier kick teaches him about those within this distance of it.
const LESSON_RADIUS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dive {
    pub to: f32,
    pub reach: f32,
}

impl Dive {
    /// He all but always reads a kick at him, and falls short of one by the post. One that he has seen before
    /// he misjudges less, and leaps for.
    pub(super) fn read(aim: Aim, seen: impl Iterator<Item = Point>, dice: &mut Dice) -> Self {
        let target = aim.target();
        let likeness = |old: Point| {
            let (across, up) = (old.x - target.x, 1.5 * (old.y - target.y));
            (1.0 - (across * across + up * up).sqrt() / LESSON_RADIUS).max(0.0)
        };
        let known = (seen.map(likeness).sum::<f32>() * 0.6).min(1.0);
        let misjudged = dice.within(-1.0, 1.0) * blend(DOUBT.0, DOUBT.1, aim.x.abs());
        let error = (misjudged - SHORTFALL * aim.x.powi(3)) * (1.0 - known * 0.8);
        let guess = blend(aim.x * KEEPER_RANGE, target.x, known) + error;
        Self { to: guess.clamp(-KEEPER_RANGE, KEEPER_RANGE), reach: blend(KEEPER_REACH, BAR_Y, known) }
    }

    /// How much of the dive is done this long after the kick, from 0 to 1.
    pub fn progress(age: f32) -> f32 {
        ease((age - REACTION) / (TIME_TO_GOAL - REACTION))
    }
}
