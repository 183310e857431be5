//! The Long Year as a pack describes it: months, seasons, forecasts and tools. `docs/long-year.md` is the guide.

use serde::Deserialize;

use super::names::named_enum;
use super::table::{Def, Table};
use super::{Art, Bends, Id, Level, MachineId, Pack, PlantId, Rgb, Scenery, Text};

pub const MONTHS: usize = 12;
/// The hooks in the shed.
pub const MAX_TOOLS: usize = 8;

pub type SeasonId = Id<Season>;
pub type ForecastId = Id<Forecast>;
pub type ToolId = Id<ToolDef>;

/// `year.yaml`, and the twelve months.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Almanac {
    /// A run starts with one plant from each list.
    pub seeds: Vec<Vec<PlantId>>,
    /// Never offered.
    pub barred: Vec<PlantId>,
    /// The levels that an upgrade adds.
    pub raises: u8,
    /// What surviving each grade of forecast pays.
    pub fair: Pay,
    pub rough: Pay,
    pub foul: Pay,
    pub again: Again,
    #[serde(skip)]
    pub months: Vec<Level>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pay {
    pub coins: u16,
    /// To start the next month with.
    pub sun: u16,
    /// More rounds of offers, after the one that every month has.
    pub offers: u8,
    /// How many come back.
    pub geese: u8,
}

/// How each month after December is harder than the one before.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Again {
    /// Percent, compounded.
    pub growth: u8,
    /// The months that it takes to make machines tougher by one.
    pub tougher_every: u8,
}

impl Almanac {
    pub fn pay(&self, grade: Grade) -> Pay {
        match grade {
            Grade::Fair => self.fair,
            Grade::Rough => self.rough,
            Grade::Foul => self.foul,
        }
    }

    /// The month that follows so many survived.
    pub fn month(&self, survived: u32) -> &Level {
        &self.months[survived as usize % MONTHS]
    }

    pub fn season(&self, survived: u32) -> SeasonId {
        self.month(survived).season.expect("the pack's check gives every month a season")
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Season {
    pub name: Text,
    pub about: Text,
    /// Its tree, on the calendar.
    pub sprite: Art,
    pub scenery: Scenery,
    pub air: Option<Air>,
    #[serde(default)]
    pub bends: Bends,
}

/// What drifts or falls across the lawn. It is only seen.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Air {
    pub colours: Vec<Rgb>,
    /// For each thousand pixels.
    pub specks: u8,
    /// Pixels a second, to the right and down.
    pub drift: (i8, i8),
}

named_enum!(Grade, "grade" { Fair = "fair", Rough = "rough", Foul = "foul" });

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forecast {
    pub name: Text,
    pub about: Text,
    pub sprite: Art,
    pub grade: Grade,
    /// Those that it comes in, if not all.
    #[serde(default)]
    pub seasons: Vec<SeasonId>,
    /// In place of the season's.
    pub air: Option<Air>,
    #[serde(default)]
    pub bends: Bends,
    #[serde(default)]
    pub month: Terms,
}

impl Forecast {
    pub fn comes_in(&self, season: SeasonId) -> bool {
        self.seasons.is_empty() || self.seasons.contains(&season)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolDef {
    pub name: Text,
    /// What it does, and what it costs.
    pub about: Text,
    /// A line from the committee.
    pub note: Text,
    pub sprite: Art,
    #[serde(default)]
    pub bends: Bends,
    #[serde(default)]
    pub month: Terms,
}

/// What a forecast or a tool changes about a month of a run, as that is laid out.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Terms {
    /// Percent of the waves' budget.
    pub waves: u16,
    /// They join the roster for the second half of the waves.
    pub machines: Vec<MachineId>,
    pub night: bool,
    /// Added to the chances of those hazards.
    pub chill: u8,
    pub gusts: u8,
    pub lorry: u8,
    /// The percent of unspent sun that is kept for the next month.
    pub keeps_sun: u8,
    /// Given at its start.
    pub compost: u8,
    /// How many come back at its end.
    pub geese: u8,
}

impl Default for Terms {
    fn default() -> Self {
        let (machines, night, [chill, gusts, lorry, keeps_sun, compost, geese]) = Default::default();
        Self { waves: 100, machines, night, chill, gusts, lorry, keeps_sun, compost, geese }
    }
}

macro_rules! defs {
    ($($type:ty: $what:literal in $table:ident),+) => {
        $(impl Def for $type {
            const WHAT: &'static str = $what;

            fn table(pack: &'static Pack) -> &'static Table<Self> {
                &pack.$table
            }

            fn name(&self) -> Option<&str> {
                Some(&self.name)
            }
        })+
    };
}

defs!(Season: "season" in seasons, Forecast: "forecast" in forecasts, ToolDef: "tool" in tools);
