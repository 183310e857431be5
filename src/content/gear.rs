//! What units throw, wear and suffer: shots, casings and statuses; and the families, whose gifts are statuses.

use serde::Deserialize;

use super::table::{Def, Table};
use super::{Art, Dist, Effect, Id, Influence, Pack, Rgb, Rule, Text, Time};

pub type FamilyId = Id<Family>;
pub type StatusId = Id<Status>;
pub type CasingId = Id<Casing>;
pub type ShotId = Id<ShotDef>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Family {
    /// As in "Baskers".
    pub name: Text,
    pub order: u16,
    pub about: Text,
    pub colour: Rgb,
    /// Held by the plant directly ahead of one of this family, if that is of another.
    pub gift: StatusId,
}

/// Anything that a unit is for a while, or from some moment on: a harm, a gift, a stage of growth, a boss's phase.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    /// What it does, in a few words. One without is bookkeeping, and is never listed.
    pub about: Option<Text>,
    /// Without this it lasts until it is cured.
    pub lasts: Option<Time>,
    /// How many times over it can be held, if more than once.
    pub stacks: Option<u8>,
    #[serde(default)]
    pub makes: Influence,
    /// They act from its holder, with the `damage` and `sun` of its giver.
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// Heat ends it, and it does not take on what is hot or insulated.
    #[serde(default)]
    pub cold: bool,
    /// Marks a unit that another made. It is never brought back, and as a plant it counts as no loss.
    #[serde(default)]
    pub once: bool,
    pub pose: Option<Text>,
    pub tint: Option<Rgb>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casing {
    pub name: Text,
    /// While it is worn.
    #[serde(default)]
    pub makes: Influence,
    /// Any other damage goes past it.
    #[serde(default)]
    pub shots_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flight {
    /// Stops at the first foe or obstacle, and at the end of its reach.
    Straight,
    /// Along the ground to the edge of the lawn, so that nothing is too low for it.
    Rolling,
    /// Over obstacles, on to its target.
    Lobbed,
    /// The same, but wind and fans move it.
    Drifting,
    /// On to its target's tile, which is marked until it lands.
    Signalled,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShotDef {
    pub sprite: Art,
    pub flight: Flight,
    /// Tiles a second. A signalled shot takes [`ShotDef::WARNING`] instead.
    #[serde(default)]
    pub speed: Dist,
    /// How many more foes it can hit after the first, besides those that its shooter's `count` adds.
    #[serde(default)]
    pub carries_on: u8,
    /// Whether its shooter's `count` adds to that.
    #[serde(default)]
    pub counted: bool,
    /// A rolling shot turns into the next row at each hit.
    #[serde(default)]
    pub ricochets: bool,
    #[serde(default)]
    pub gains: Gains,
    pub what: Vec<Effect>,
}

impl ShotDef {
    pub const WARNING: Time = Time::secs(3);
}

/// Percent of its first damage that a shot gains for each hit, and for each tile that it flies or rolls straight across.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gains {
    pub hit: i8,
    pub green: i8,
    pub tarmac: i8,
}

impl Def for Family {
    const WHAT: &'static str = "family";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.families
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }
}

impl Def for Status {
    const WHAT: &'static str = "status";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.statuses
    }
}

impl Def for Casing {
    const WHAT: &'static str = "casing";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.casings
    }

    fn name(&self) -> Option<&str> {
        Some(&self.name)
    }
}

impl Def for ShotDef {
    const WHAT: &'static str = "shot";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.shots
    }
}
