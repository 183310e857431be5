//! How well the built-in player plays.

use crate::content::Time;
use crate::content::names::named_enum;

named_enum!(Skill, "skill" {
    /// Slow, and ignores companions and tarmac.
    Novice = "novice",
    /// Prompt and sensible, and does not look ahead.
    Average = "average",
    /// Tries its best few orders on an imagined copy of the battle.
    Expert = "expert",
});

/// What a skill is made of. Changing one habit alone measures what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// Between one order and the next.
    pub pause: Time,
    /// Whether it counts gifts and shade.
    pub minds_companions: bool,
    /// Whether it saves wet tar and breaks tarmac.
    pub minds_ground: bool,
    /// Whether it reads the counts on opened parcels.
    pub reads_counts: bool,
    /// Whether it plants the packets that it wins from machines.
    pub plants_captures: bool,
    /// Whether it plays for the last waves: it grows more sun, keeps long reach well back, and replaces sooner.
    pub builds_for_later: bool,
    /// Whether it rehearses its choice of seeds, and tries its orders on an imagined battle.
    pub looks_ahead: bool,
}

impl Skill {
    pub fn habits(self) -> Habits {
        let is_practised = self != Self::Novice;
        Habits {
            pause: match self {
                Self::Novice => Time(3500),
                Self::Average => Time(1000),
                Self::Expert => Time(500),
            },
            minds_companions: is_practised,
            minds_ground: is_practised,
            reads_counts: is_practised,
            plants_captures: true,
            builds_for_later: self == Self::Expert,
            looks_ahead: self == Self::Expert,
        }
    }
}
