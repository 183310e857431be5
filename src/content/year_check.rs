//! Refuses a Long Year that could not be played or shown.

use std::collections::BTreeSet;

use super::pack_check::{Checked, Placed, each, ensure};
use super::{Air, Almanac, Bends, Class, ForecastId, Goal, House, Level, Named, Pack, Terms, Text};

/// What a card has room for.
const MAX_NAME: usize = 20;
const MAX_ABOUT: usize = 90;
const MAX_PERCENT: u16 = 1000;

fn words(name: &Text, about: &Text) -> Checked {
    let fits = (1..=MAX_NAME).contains(&name.trim().chars().count());
    ensure(fits, "name", &format!("must be from 1 to {MAX_NAME} letters."))?;
    ensure(about.chars().count() <= MAX_ABOUT, "about", &format!("is longer than {MAX_ABOUT} characters."))
}

fn bends(bends: &Bends) -> Checked {
    let Bends { cost, recharge, sky, call, bounty, .. } = *bends;
    for (key, figure) in
        [("cost", cost), ("recharge", recharge), ("sky", sky), ("call", call), ("bounty", bounty)]
    {
        ensure(figure <= MAX_PERCENT, &format!("bends.{key}"), &format!("must be from 0 to {MAX_PERCENT}."))?;
    }
    ensure(bends.refund <= 100, "bends.refund", "must be from 0 to 100.")?;
    ensure(bends.lends.len() <= 8, "bends.lends", "can list only 8.")
}

fn terms(terms: &Terms) -> Checked {
    ensure(
        (10..=MAX_PERCENT).contains(&terms.waves),
        "month.waves",
        &format!("must be from 10 to {MAX_PERCENT}."),
    )?;
    ensure(terms.keeps_sun <= 100, "month.keeps_sun", "must be from 0 to 100.")?;
    ensure(terms.machines.len() <= 8, "month.machines", "can list only 8.")?;
    super::level_check::walkers("month.machines", terms.machines.iter().copied())
        .map_err(|(key, problem)| (key.into(), problem))
}

fn air(air: Option<&Air>) -> Checked {
    ensure(air.is_none_or(|air| !air.colours.is_empty()), "air.colours", "must list a colour.")
}

pub(super) fn check_parts(pack: &'static Pack) -> Placed {
    each(&pack.tools, |tool| {
        let def = tool.def();
        words(&def.name, &def.about).and(bends(&def.bends)).and(terms(&def.month))
    })?;
    each(&pack.forecasts, |forecast| {
        let def = forecast.def();
        words(&def.name, &def.about).and(bends(&def.bends)).and(terms(&def.month)).and(air(def.air.as_ref()))
    })?;
    each(&pack.seasons, |season| {
        let def = season.def();
        words(&def.name, &def.about).and(bends(&def.bends)).and(air(def.air.as_ref()))?;
        let coming = ForecastId::all().map(ForecastId::def).filter(|forecast| forecast.comes_in(season));
        let grades: BTreeSet<_> = coming.map(|forecast| forecast.grade).collect();
        ensure(grades.len() >= 2, "name", "needs forecasts of two grades, to choose between.")
    })
}

pub(super) fn check_almanac(almanac: &Almanac) -> Checked {
    let Almanac { seeds, fair, rough, foul, .. } = almanac;
    ensure((1..=8).contains(&seeds.len()), "seeds", "must be from 1 to 8 lists of plants.")?;
    let mut seen = BTreeSet::new();
    for list in seeds {
        ensure(!list.is_empty(), "seeds", "has a list with no plant.")?;
        for &plant in list {
            ensure(
                plant.def().class == Class::Common,
                "seeds",
                &format!("{plant} is not of the collection."),
            )?;
            ensure(seen.insert(plant), "seeds", &format!("{plant} is listed twice."))?;
        }
    }
    ensure(almanac.raises > 0, "raises", "must be at least 1.")?;
    ensure(almanac.again.tougher_every > 0, "again.tougher_every", "must be at least 1.")?;
    ensure(fair.coins < rough.coins, "rough", "must pay more coins than `fair`.")?;
    ensure(rough.coins < foul.coins, "foul", "must pay more coins than `rough`.")
}

/// Every month is played on the lawn that the first lays out.
pub(super) fn check_month(month: &Level, first: &Level) -> Checked {
    ensure(month.season.is_some(), "season", "every month needs one.")?;
    ensure(month.waves.is_some(), "waves", "every month needs them.")?;
    ensure(matches!(month.win, Goal::Waves | Goal::Boss), "win", "a month is won by `waves` or `boss`.")?;
    ensure(month.house == House::Geese, "house", "every month has geese.")?;
    ensure(month.columns == first.columns, "columns", "must be those of the first month.")?;
    ensure(month.rows == first.rows, "rows", "must be those of the first month.")
}
