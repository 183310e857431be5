//! The Long Year in lines of text.

use crate::app::App;
use crate::content::{Pack, Pay, ToolId};
use crate::player::Year;
use crate::year::{Run, Stage, almanac, month_title};

pub(super) const YEAR_IS_OUT: &str =
    "The year is out, and the shed still stands. Another follows, and is worse.";

/// As in "50 coins, 100 sun and a second offer".
pub fn pay_in_words(pay: Pay) -> String {
    let counted = |count: u8, one: &str, many: &str| match count {
        0 => None,
        1 => Some(one.to_owned()),
        _ => Some(format!("{count} {many}")),
    };
    let mut parts = vec![format!("{} coins", pay.coins)];
    parts.extend((pay.sun > 0).then(|| format!("{} sun", pay.sun)));
    parts.extend(counted(pay.offers, "a second offer", "more offers"));
    parts.extend(counted(pay.geese, "a goose", "geese"));
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

/// How a run ended.
pub fn verdict(run: &Run) -> String {
    let unranked = match run.has_cheated {
        true => " (no record: a cheat was used)",
        false if !Pack::current().is_built_in() => " (no record: a pack is in use)",
        false => "",
    };
    format!("The year ends in {}. Months survived: {}{unranked}", month_title(run.survived), run.survived)
}

pub(super) fn seeds(run: &Run) -> String {
    let named = run.seeds.iter().map(|&(plant, level)| format!("{plant} (level {level})"));
    format!("Seeds: {}", named.collect::<Vec<_>>().join(", "))
}

pub(super) fn tools(tools: &[ToolId]) -> Vec<String> {
    let lines = tools.iter().map(|tool| format!("{tool}: {}", tool.def().about));
    lines.chain(tools.is_empty().then(|| "You have no tools.".into())).collect()
}

/// What the run is waiting for, and the command that gives it.
pub(super) fn next_step(Year { run, month }: &Year) -> Vec<String> {
    let title = month_title(run.survived);
    let listed = |heading: String, items: Vec<String>| {
        [heading]
            .into_iter()
            .chain((1..).zip(items).map(|(number, it)| format!("\t{number}. {it}")))
            .collect()
    };
    match &run.stage {
        Stage::Offers(offers, _) => listed(
            "Offers, for \"take offer -n <number>\":".into(),
            offers.iter().map(|it| format!("{} ({}): {}", it.title(), it.kind(), it.about(run))).collect(),
        ),
        Stage::Forecasts(pair) => {
            let lines = pair.map(|forecast| forecast.def()).map(|def| {
                format!(
                    "{} ({}): {} Pays {}.",
                    def.name,
                    def.grade,
                    def.about,
                    pay_in_words(almanac().pay(def.grade))
                )
            });
            listed(format!("Forecasts for {title}, for \"choose forecast -n <number>\":"), lines.into())
        }
        Stage::Month if month.is_some() => {
            vec![format!("{title} is under way; \"start month\" goes on with it.")]
        }
        Stage::Month => {
            let (level, season) = (run.level(), almanac().season(run.survived));
            let machines: Vec<String> = level.machines().iter().map(ToString::to_string).collect();
            let mut lines =
                vec![format!("{title} is next; \"start month\" begins it. {}", level.goals().join(" "))];
            lines.push(format!("\t{season}: {}", season.def().about));
            lines.extend(run.forecast.map(|forecast| format!("\t{forecast}: {}", forecast.def().about)));
            lines.push(format!("\tExpected: {}", machines.join(", ")));
            lines
        }
        Stage::Over => vec![verdict(run)],
    }
}

/// All that `show year` says.
pub(super) fn standing(app: &App) -> Vec<String> {
    let best = app.player.progress.best_months;
    let mut lines =
        vec![format!("Most months survived: {best}"), format!("This week's seed: {}", app.weekly_seed())];
    let Some(year @ Year { run, .. }) = app.year() else {
        lines.push("No year is under way; \"start year\" begins one.".into());
        return lines;
    };
    let tools: Vec<String> = run.tools.iter().map(ToString::to_string).collect();
    lines.extend([
        format!("Seed: {}", run.seed),
        format!("Months survived: {}", run.survived),
        format!("Geese: {}", run.geese()),
        seeds(run),
        format!("Tools: {}", if tools.is_empty() { "none".into() } else { tools.join(", ") }),
    ]);
    lines.extend(next_step(year));
    lines
}
