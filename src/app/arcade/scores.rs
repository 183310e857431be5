//! The score table, as `show scores` and the screens both word it.

use crate::arcade::kick::SHOOT_OUT_KICKS;
use crate::player::{ArcadeRecord, Run};

/// How many of the best runs `show scores` lists.
const RUNS_LISTED: usize = 10;

/// Over the table's [`line`]s.
pub const HEADING: &str = "  #     Score  Date        Time   Length";

/// A length of time as `m:ss`.
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn line(place: usize, run: &Run) -> String {
    let (at, length) = (run.at.format("%Y-%m-%d  %H:%M"), minutes(run.seconds.into()));
    format!("{place:>3} {:>9}  {at}  {length:>6}", run.score)
}

pub(super) fn lines(record: &ArcadeRecord) -> Vec<String> {
    let mut lines = vec![
        format!("Best Springtail: {}", record.best_climb()),
        format!("Best Goal Kick: {} of {SHOOT_OUT_KICKS}", record.best_kick),
    ];
    lines.extend(record.runs().first().map(|_| HEADING.to_owned()));
    lines.extend((1..=RUNS_LISTED).zip(record.runs()).map(|(place, run)| line(place, run)));
    lines
}
