//! Laying out a month: its level, and the battle that starts from it.

use super::seed::Draw;
use super::{Run, almanac};
use crate::battle::Setup;
use crate::content::{
    Choice, ForecastId, Level, MAX_TOUGHER, MAX_WAVE_BUDGET, MONTHS, Named, Seeds, Terms, Waves, percent_of,
};

/// No more months of growth are counted, as the budget is at its limit long before.
const LONGEST_GROWTH: u32 = 1000;

/// The month that follows so many survived: "April", or "April, year 2".
pub fn month_title(survived: u32) -> String {
    let name = &almanac().month(survived).name;
    match survived / MONTHS as u32 {
        0 => name.clone(),
        years => format!("{name}, year {}", years + 1),
    }
}

/// Two of different grades that can come in the month's season, the milder first. They go by the seed alone.
pub(super) fn forecasts(run: &Run) -> Option<[ForecastId; 2]> {
    let season = almanac().season(run.survived);
    let coming = ForecastId::all().filter(|forecast| forecast.def().comes_in(season));
    let drawn = run.seed.dice(Draw::Forecasts, run.survived).sample(coming.collect(), usize::MAX);
    let first = *drawn.first()?;
    let mut pair = [first, drawn.into_iter().find(|other| other.def().grade != first.def().grade)?];
    pair.sort_by_key(|forecast| forecast.def().grade);
    Some(pair)
}

/// The sum of the waves' budgets.
fn weight(waves: &Waves) -> i64 {
    (1..=waves.count).map(|number| waves.budget_of(number)).sum()
}

/// After December, a month keeps its own shape and boss, with the weight and the machines of the year's worst.
fn go_round_again(level: &mut Level, months_since: u32) {
    let almanac = almanac();
    let is_alike = |month: &&Level| month.boss.is_some() == level.boss.is_some();
    let Some(worst) = almanac.months.iter().rfind(is_alike) else { return };
    let steps = (months_since / u32::from(almanac.again.tougher_every)).min(MAX_TOUGHER as u32) as i8;
    level.tougher = Some(worst.tougher.unwrap_or(0).saturating_add(steps).min(MAX_TOUGHER));
    let Some((waves, worst)) = level.waves.as_mut().zip(worst.waves.as_ref()) else { return };
    waves.budget =
        (i64::from(waves.budget) * weight(worst) / weight(waves).max(1)).min(MAX_WAVE_BUDGET) as i32;
    waves.roster = [&waves.roster[..], &waves.late].concat();
    waves.late = worst.late.clone();
    for _ in 0..months_since.min(LONGEST_GROWTH) {
        waves.budget = percent_of(waves.budget, 100 + i32::from(almanac.again.growth));
    }
}

fn apply(terms: &Terms, level: &mut Level) {
    level.night |= terms.night;
    let hazards = &mut level.hazards;
    for (chance, more) in [
        (&mut hazards.chill, terms.chill),
        (&mut hazards.gusts, terms.gusts),
        (&mut hazards.lorry, terms.lorry),
    ] {
        *chance = (*chance + i32::from(more)).min(100);
    }
    if let Some(waves) = &mut level.waves {
        waves.budget = percent_of(waves.budget, terms.waves.into());
        waves.late.extend(&terms.machines);
    }
}

/// Brings waves that have grown for years back within what a level may hold.
fn rein_in(waves: &mut Waves) {
    // Rounding can take a budget a little past its share, so a thousandth is left spare.
    let last_of_a_thousand = Waves { budget: 1000, ..waves.clone() }.budget_of(waves.count);
    let most = MAX_WAVE_BUDGET * 999 / last_of_a_thousand.max(1);
    waves.budget = i64::from(waves.budget).min(most).max(1) as i32;
    waves.roster.truncate(100);
    waves.late.truncate(100);
}

impl Run {
    /// The month to come, or the one that ended the run, on the ground as it now is.
    pub fn level(&self) -> Level {
        let mut level = Level {
            seeds: Seeds::Choice(Choice::default()),
            forecast: self.forecast,
            tools: self.tools.clone(),
            ..almanac().month(self.survived).clone()
        };
        if !self.ground.is_empty() {
            (level.tarmac, level.ground) = (0, self.ground.clone());
        }
        level.sun = level.sun.saturating_add(self.sun).min(100_000);
        if self.has_seen_the_year_out() {
            go_round_again(&mut level, self.survived + 1 - MONTHS as u32);
        }
        self.terms().for_each(|terms| apply(terms, &mut level));
        level.waves.iter_mut().for_each(rein_in);
        level
    }

    /// All that decides how the month starts. Nothing of it comes from an account.
    pub fn setup(&self) -> Setup {
        Setup {
            chosen: self.seeds.iter().map(|seed| seed.0).collect(),
            owned: self.seeds.iter().copied().collect(),
            compost: self.terms().fold(self.compost, |held, terms| held.saturating_add(terms.compost)),
            plot: self.plot.clone(),
            ..Setup::new(self.level(), self.seed.dice(Draw::Battle, self.survived).seed())
        }
    }
}
