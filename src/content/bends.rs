//! How a season, a forecast or a tool bends the rules of the lawn.

use serde::Deserialize;

use super::{Class, FamilyId, Influence, Kind, Level, PlantId, Side, Stats, StatusId, Traits, percent_of};

/// Percents are of the usual, and multiply where several things bend one rule. The other figures add up.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bends {
    pub lends: Vec<Loan>,
    pub quirks: Vec<Quirk>,
    /// Of a packet's price, and of its wait.
    pub cost: u16,
    pub recharge: u16,
    /// Of how often sun falls.
    pub sky: u16,
    /// Of the sun for calling a wave early.
    pub call: u16,
    /// The percent of its price that a sound plant gives back when it is dug up.
    pub refund: u16,
    /// Sun for each machine destroyed.
    pub bounty: u16,
}

impl Default for Bends {
    fn default() -> Self {
        let (lends, quirks) = Default::default();
        Self { lends, quirks, cost: 100, recharge: 100, sky: 100, call: 100, refund: 0, bounty: 0 }
    }
}

/// A status that some units have as they arrive.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loan {
    pub to: Borrowers,
    pub status: StatusId,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Borrowers {
    Plants,
    /// But for bosses, their parts and fixtures.
    Machines,
    Family(FamilyId),
}

impl Borrowers {
    fn include(self, kind: Kind) -> bool {
        let def = kind.def();
        match self {
            Self::Plants => def.side() == Side::Plants,
            Self::Machines => def.side() == Side::Machines && def.class <= Class::SideGame,
            Self::Family(family) => def.family == Some(family),
        }
    }
}

/// A rule that is changed outright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quirk {
    /// A plant with no gift from directly behind it takes one from a diagonal behind it.
    DiagonalGifts,
    /// Gifts pass within a family too.
    KinGifts,
    /// Tarmac gives machines no speed and no footing.
    SlowTarmac,
    NoCracks,
}

impl Level {
    fn bends(&self) -> impl Iterator<Item = &'static Bends> {
        let season = self.season.map(|season| &season.def().bends);
        let forecast = self.forecast.map(|forecast| &forecast.def().bends);
        season.into_iter().chain(forecast).chain(self.tools.iter().map(|tool| &tool.def().bends))
    }

    /// A figure after every percent that bends it.
    pub fn bent(&self, figure: i32, percent: impl Fn(&Bends) -> u16) -> i32 {
        self.bends().fold(figure, |figure, bends| percent_of(figure, percent(bends).into()))
    }

    /// The sum of a figure that is 0 under the usual rules.
    pub fn added(&self, figure: impl Fn(&Bends) -> u16) -> i32 {
        self.bends().map(|bends| i32::from(figure(bends))).sum()
    }

    #[inline(always)]
    pub fn has_quirk(&self, quirk: Quirk) -> bool {
        self.bends().any(|bends| bends.quirks.contains(&quirk))
    }

    /// The statuses that a kind of unit arrives with.
    pub fn lent_to(&self, kind: Kind) -> impl Iterator<Item = StatusId> {
        let loans = self.bends().flat_map(|bends| &bends.lends);
        loans.filter(move |loan| loan.to.include(kind)).map(|loan| loan.status)
    }

    /// What those that never run out make of it.
    pub fn lasting_on(&self, kind: Kind) -> impl Iterator<Item = (Influence, u8)> {
        self.lent_to(kind).map(StatusId::def).filter(|it| it.lasts.is_none()).map(|it| (it.makes, 1))
    }

    /// The traits that a plant of some level has here, before any gift.
    pub fn traits_of(&self, plant: PlantId, level: u8) -> Traits {
        self.lasting_on(plant.kind())
            .fold(plant.def().rank(level).traits, |own, lent| own.with(lent.0.traits))
    }

    /// What a packet costs here.
    pub fn price_of(&self, stats: &Stats) -> i32 {
        self.bent(stats.cost, |bends| bends.cost)
    }
}
