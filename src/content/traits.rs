//! What a unit is, as far as the rules care. Statuses, casings and upgrades can lend these.

use serde::{Deserialize, Deserializer};

use super::Named;
use super::names::named_enum;

named_enum!(Trait, "trait" {
    /// Shades the tiles above and below it.
    Tall = "tall",
    /// Acts faster in shade, where others act more slowly.
    LovesShade = "loves-shade",
    Night = "night",
    RootsInTarmac = "roots-in-tarmac",
    /// Stands in water, and reaches what is under it.
    Aquatic = "aquatic",
    GrowsOnObstacles = "grows-on-obstacles",
    /// Machines pass over it without biting.
    Underfoot = "underfoot",
    /// Takes no frost, and melts the ice around it.
    Hot = "hot",
    /// Takes no frost.
    Hardy = "hardy",
    /// Takes no harm from heat, frost or sparks.
    Insulated = "insulated",
    /// Its tile cannot be paved, and it cannot be flattened.
    Anchored = "anchored",
    /// Its attacks clear obstacles, and reach fliers and low machines.
    Lofted = "lofted",
    StopsFliers = "stops-fliers",
    Reflects = "reflects",
    /// Planting on a tile at its side costs less, by its `sun`.
    Cheapens = "cheapens",
    /// Its sun is lost with it.
    Banks = "banks",
    /// Gives and gets no gift.
    Giftless = "giftless",
    Small = "small",
    Wheeled = "wheeled",
    /// Cannot be shoved, pulled or lifted.
    Heavy = "heavy",
    /// Straight shots pass over it, but for those from close by.
    Low = "low",
    Flying = "flying",
    Submerged = "submerged",
    /// Paves each tile as it leaves it.
    Paves = "paves",
    /// Destroys a plant with one bite.
    Flattens = "flattens",
    /// Does not move.
    Still = "still",
    /// Does not move, bite or act.
    Halted = "halted",
    /// Does nothing that it does when ready.
    Blind = "blind",
    /// Follows none of its own rules, and neither paves nor flattens.
    Unplugged = "unplugged",
    /// Fights for the other side.
    Turned = "turned",
    /// Cannot be targeted or hurt.
    Shielded = "shielded",
    /// Has light on it, even at night or in shade.
    Lit = "lit",
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits(u64);

impl Traits {
    pub fn has(self, wanted: Trait) -> bool {
        self.0 >> wanted as u32 & 1 == 1
    }

    pub fn meets(self, others: Self) -> bool {
        self.0 & others.0 != 0
    }

    pub fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Trait> {
        Trait::all().filter(move |&it| self.has(it))
    }
}

impl From<Trait> for Traits {
    fn from(only: Trait) -> Self {
        Self(1 << only as u32)
    }
}

impl FromIterator<Trait> for Traits {
    fn from_iter<I: IntoIterator<Item = Trait>>(traits: I) -> Self {
        traits.into_iter().map(Self::from).fold(Self::default(), Self::with)
    }
}

impl serde::Serialize for Traits {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Traits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<Trait>::deserialize(deserializer).map(Self::from_iter)
    }
}
