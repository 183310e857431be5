//! The Long Year: a run of months on one lawn. It uses `battle` and `content`, and reads no clock or file.
//!
//! A run lays out each month as a [`Setup`](crate::battle::Setup), and takes back the battle that came of it. Every
//! draw has dice of its own, from the seed and the month, so leaving and coming back changes nothing.

mod month;
mod offer;
mod seed;

use serde::{Deserialize, Serialize};

pub use month::month_title;
pub use offer::Offer;
pub use seed::{BadSeed, Seed};

use crate::battle::{Battle, Plot};
use crate::content::{Almanac, ForecastId, MONTHS, Pack, Pay, PlantId, Side, Terms, ToolId, percent_of};
use seed::Draw;

/// The packets that the tray holds.
pub const MAX_SEEDS: usize = 8;
/// The most sun that one month hands on to the next.
const MOST_KEPT: i32 = 1500;

pub fn almanac() -> &'static Almanac {
    Pack::current().almanac()
}

/// What a run is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The month is laid out, or under way.
    Month,
    /// With the rounds of offers that follow this one.
    Offers(Vec<Offer>, u8),
    /// The milder comes first.
    Forecasts([ForecastId; 2]),
    Over,
}

/// Why a choice was refused. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Untimely {
    #[error("there are no offers now.")]
    NoOffers,
    #[error("there are no forecasts to choose between now.")]
    NoForecasts,
    #[error("the number must be from 1 to {0}.")]
    NoSuch(usize),
    #[error("take or decline an offer first.")]
    OffersFirst,
    #[error("choose a forecast first.")]
    ForecastFirst,
    #[error("no year is under way; \"start year\" begins one.")]
    NoRun,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub seed: Seed,
    pub survived: u32,
    pub stage: Stage,
    /// In the order of the tray, each with its level.
    pub seeds: Vec<(PlantId, u8)>,
    pub tools: Vec<ToolId>,
    /// Of the month to come, once it is chosen. The first month has none.
    pub forecast: Option<ForecastId>,
    pub plot: Plot,
    /// Empty until the first month has been played.
    ground: Vec<String>,
    /// Added to what the next month starts with.
    sun: i32,
    compost: u8,
    /// Seconds on the lawn, in all.
    pub seconds: u32,
    pub has_cheated: bool,
}

impl Run {
    pub fn new(seed: Seed) -> Self {
        let mut dice = seed.dice(Draw::Seeds, 0);
        let seeds =
            almanac().seeds.iter().filter_map(|list| dice.pick(list)).map(|plant| (plant, 1)).collect();
        Self {
            seed,
            survived: 0,
            stage: Stage::Month,
            seeds,
            tools: Vec::new(),
            forecast: None,
            plot: Plot::default(),
            ground: Vec::new(),
            sun: 0,
            compost: 0,
            seconds: 0,
            has_cheated: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    pub fn has_seen_the_year_out(&self) -> bool {
        self.survived as usize >= MONTHS
    }

    pub fn geese(&self) -> usize {
        (almanac().month(0).rows as usize).saturating_sub(self.plot.unguarded.len())
    }

    fn terms(&self) -> impl Iterator<Item = &'static Terms> + Clone {
        let tools = self.tools.iter().map(|tool| &tool.def().month);
        self.forecast.map(|forecast| &forecast.def().month).into_iter().chain(tools)
    }

    /// Whether the month can be played now.
    pub fn check_month(&self) -> Result<(), Untimely> {
        match self.stage {
            Stage::Month => Ok(()),
            Stage::Offers(..) => Err(Untimely::OffersFirst),
            Stage::Forecasts(_) => Err(Untimely::ForecastFirst),
            Stage::Over => Err(Untimely::NoRun),
        }
    }

    /// Takes in the month as it ended, and gives what it pays, unless it was lost.
    pub fn close_month(&mut self, battle: &Battle) -> Option<Pay> {
        (self.plot, self.ground) = (battle.plot(), battle.ground());
        self.has_cheated |= battle.cheated();
        self.seconds = self.seconds.saturating_add(battle.now().whole_secs() as u32);
        if battle.outcome().is_none_or(|outcome| outcome.winner != Side::Plants) {
            self.stage = Stage::Over;
            return None;
        }
        let pay = self.forecast.map_or(almanac().fair, |forecast| almanac().pay(forecast.def().grade));
        let share: i32 = self.terms().map(|terms| i32::from(terms.keeps_sun)).sum();
        let geese: usize = self.terms().map(|terms| usize::from(terms.geese)).sum();
        self.sun = i32::from(pay.sun) + percent_of(battle.sun(Side::Plants), share.min(100)).min(MOST_KEPT);
        self.compost = battle.view().compost;
        self.plot.unguarded.drain(..(geese + usize::from(pay.geese)).min(self.plot.unguarded.len()));
        (self.survived, self.forecast) = (self.survived.saturating_add(1), None);
        self.deal(pay.offers.saturating_add(1));
        Some(pay)
    }

    /// Goes on to the next of some rounds of offers or, with none left or nothing to offer, to the forecasts.
    fn deal(&mut self, rounds: u8) {
        let offers = rounds.checked_sub(1).map(|more| (offer::draw(self, more), more));
        self.stage = match offers {
            Some((offers, more)) if !offers.is_empty() => Stage::Offers(offers, more),
            _ => month::forecasts(self).map_or(Stage::Month, Stage::Forecasts),
        };
    }

    /// Takes an offer by its place from 0, or declines them all.
    pub fn take(&mut self, index: Option<usize>) -> Result<Option<Offer>, Untimely> {
        let Stage::Offers(offers, more) = &self.stage else { return Err(Untimely::NoOffers) };
        let offer = index.map(|index| offers.get(index).copied().ok_or(Untimely::NoSuch(offers.len())));
        let (offer, more) = (offer.transpose()?, *more);
        offer.into_iter().for_each(|offer| self.accept(offer));
        self.deal(more);
        Ok(offer)
    }

    pub fn accept(&mut self, offer: Offer) {
        match offer {
            Offer::Seed(plant) => self.seeds.push((plant, 1)),
            Offer::Upgrade(plant, level) => {
                self.seeds.iter_mut().filter(|seed| seed.0 == plant).for_each(|seed| seed.1 = level);
            }
            Offer::Tool(tool) => self.tools.push(tool),
        }
    }

    /// Chooses a forecast by its place from 0.
    pub fn choose(&mut self, index: usize) -> Result<ForecastId, Untimely> {
        let forecast = match self.stage {
            Stage::Forecasts(pair) => *pair.get(index).ok_or(Untimely::NoSuch(pair.len()))?,
            Stage::Offers(..) => return Err(Untimely::OffersFirst),
            Stage::Month | Stage::Over => return Err(Untimely::NoForecasts),
        };
        (self.forecast, self.stage) = (Some(forecast), Stage::Month);
        Ok(forecast)
    }

    /// Whether a run read from a file can go on under the pack in play.
    pub fn is_sound(&self) -> bool {
        self.seeds.len() <= MAX_SEEDS && self.level().is_sound()
    }
}
