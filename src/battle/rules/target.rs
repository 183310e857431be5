//! Targets: what they are, which can be got at, and how they are ranked.

use crate::battle::Point;
use crate::battle::field::Field;
use crate::battle::unit::Unit;
use crate::content::{Dist, Pos, Trait, Traits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Unit(usize),
    Tile(Pos),
}

impl Target {
    pub(in super::super) fn point(self, field: &Field) -> Point {
        match self {
            Self::Unit(index) => field.units[index].point(),
            Self::Tile(at) => at.into(),
        }
    }

    /// Itself, or the plant on it.
    pub(super) fn unit(self, field: &Field) -> Option<usize> {
        match self {
            Self::Unit(index) => Some(index),
            Self::Tile(at) => field.units.plant_at(at),
        }
    }
}

/// What a rule acts on.
pub(super) enum Picked {
    Few(Few),
    Many(Vec<Target>),
}

/// As many targets as most rules want, at most.
pub(super) const FEW: usize = 3;

/// The places of up to that many units, in one word.
#[derive(Clone, Copy, Default)]
pub(super) struct Few(u64);

impl Few {
    pub fn of(place: Option<usize>) -> Self {
        place.map_or(Self(0), |place| Self(0).after(place))
    }

    /// With another before them.
    pub fn after(self, first: usize) -> Self {
        Self(self.0 << u16::BITS | (first as u64 + 1))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Few {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = usize::from(self.0 as u16).checked_sub(1);
        self.0 >>= u16::BITS;
        first
    }
}

impl Picked {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Few(few) => few.is_empty(),
            Self::Many(all) => all.is_empty(),
        }
    }
}

/// A rank, a row and a place in a list, as one number that sorts by each in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) struct Ranked(i64);

impl Ranked {
    /// After any other, and far enough from overflow to be added to.
    pub const LAST: Self = Self(i64::MAX / 2);

    pub fn new(rank: i32, row: i32, place: usize) -> Self {
        Self(i64::from(rank) << 32 | i64::from(row) << 16 | place as i64)
    }

    pub fn rank(self) -> i32 {
        (self.0 >> 32) as i32
    }

    pub fn place(self) -> usize {
        (self.0 as u16).into()
    }
}

/// The traits that keep a foe from an attacker.
fn hiding_from(attacker: Traits) -> Traits {
    let unless = |answer, hider| if attacker.has(answer) { Traits::default() } else { Traits::from(hider) };
    let (above, below) = (unless(Trait::Lofted, Trait::Flying), unless(Trait::Aquatic, Trait::Submerged));
    Traits::from(Trait::Shielded).with(above).with(below)
}

/// Whether an attacker with some traits can get at a foe with others.
pub fn can_get_at(attacker: Traits, foe: Traits) -> bool {
    !foe.meets(hiding_from(attacker))
}

/// The same, for putting to many foes where they now stand.
#[derive(Clone, Copy)]
pub(in super::super) struct Sights {
    edge: Dist,
    hiders: Traits,
}

impl Sights {
    pub fn of(field: &Field, attacker: Traits) -> Self {
        Self { edge: field.edge(), hiders: hiding_from(attacker) }
    }

    pub fn can_target(self, foe: &Unit) -> bool {
        foe.x <= self.edge && !foe.stats.traits.meets(self.hiders)
    }
}
