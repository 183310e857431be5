//! Where the keeper goes, and what he has learnt.

use super::{Aim, BAR_Y, KEEPER_REACH, Point, TIME_TO_GOAL};
use crate::arcade::{Roll, blend, ease};
use crate::content::Dice;

/// He never goes further from the middle than this.
const KEEPER_RANGE: f32 = 3.5;
const REACTION: f32 = 0.15;
/// An earlier kick teaches him about those within this distance of it.
const LESSON_RADIUS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dive {
    pub to: f32,
    pub reach: f32,
}

impl Dive {
    /// He misjudges a kick to the side more. One that he has seen before he misjudges less, and leaps for.
    pub(super) fn read(aim: Aim, seen: impl Iterator<Item = Point>, dice: &mut Dice) -> Self {
        let target = aim.target();
        let likeness = |old: Point| {
            let (across, up) = (old.x - target.x, 1.5 * (old.y - target.y));
            (1.0 - (across * across + up * up).sqrt() / LESSON_RADIUS).max(0.0)
        };
        let known = (seen.map(likeness).sum::<f32>() * 0.6).min(1.0);
        let error = dice.within(-1.0, 1.0) * (1.7 + 0.8 * aim.x.abs()) * (1.0 - known * 0.8);
        let guess = blend(aim.x * KEEPER_RANGE, target.x, known) + error;
        Self { to: guess.clamp(-KEEPER_RANGE, KEEPER_RANGE), reach: blend(KEEPER_REACH, BAR_Y, known) }
    }

    /// How much of the dive is done this long after the kick, from 0 to 1.
    pub fn progress(age: f32) -> f32 {
        ease((age - REACTION) / (TIME_TO_GOAL - REACTION))
    }
}
