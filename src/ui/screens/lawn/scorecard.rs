//! The scored game's part of the result: a bar for each pattern, beside the day's table.

use super::dialogs::Line;
use crate::app::{Placing, Scorecard};
use crate::content::Named;
use crate::player::Pattern;
use crate::ui::log::Tone;

/// The cells of the longest bar, and of a name.
const BAR: usize = 14;
const NAME: usize = 16;

fn bar(card: &Scorecard, pattern: Pattern) -> String {
    let most = Pattern::all().map(|it| card.run.points(it)).max().unwrap_or(0).max(1);
    let points = card.run.points(pattern);
    let length = (points as usize * BAR).div_ceil(most as usize);
    format!("{:<11}{:·<BAR$}{points:>6}", pattern.name(), "■".repeat(length))
}

fn placing(row: &Placing) -> String {
    let mark = if row.is_mine { "▸" } else { " " };
    format!("{mark}{:>3} {:<NAME$.NAME$}{:>7}", row.place, row.name, row.points)
}

pub fn lines(card: &Scorecard) -> Vec<Line> {
    let heading = (!card.table.is_empty()).then(|| format!("   The table of {}", card.run.day()));
    let mut table = heading.into_iter().chain(card.table.iter().map(placing));
    let beside =
        |pattern| (format!("{}     {}", bar(card, pattern), table.next().unwrap_or_default()), Tone::Plain);
    let mut lines = vec![(card.headline(), if card.is_new_best() { Tone::Good } else { Tone::Strong })];
    lines.extend(Pattern::all().map(beside));
    lines.extend([card.against_best(), card.against_the_day()].map(|line| (line, Tone::Faint)));
    lines
}
