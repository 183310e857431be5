//! Brings what earlier versions wrote up to today's format, a step at a time. Only this folder knows their shapes. It
//! uses `battle`, `content`, `matches` and `player`.
//!
//! A new format is one more module and one more entry in [`STEPS`]; [`FORMAT`] follows from them.

mod format_1;

use std::borrow::Cow;

use crate::content::Pack;
use crate::content::yaml::Value;

/// On the leaderboard in place of a level's key, for a player who has won none.
pub(super) const NO_LEVEL: &str = "-";

/// What a YAML file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Account,
    Level,
    Login,
    Letter,
    Arcade,
    Made,
    Published,
}

/// A file on its way from one format to the next.
pub(super) struct Upgrade<'a> {
    pub subject: Subject,
    /// As they were written.
    pub text: &'a str,
    pub checksum: Option<String>,
    pub data: Value,
    /// A suspended level that a step took out of an account. Today's rules made it, so no later step is for it.
    pub level: Option<Value>,
}

/// From one format to the next. A step that fails has met a damaged file, and says how.
struct Step {
    document: fn(&mut Upgrade) -> Result<(), &'static str>,
    /// A line of the leaderboard.
    standing: fn(&str) -> Option<String>,
}

/// The first is from format 1.
const STEPS: [Step; 1] = [Step { document: format_1::document, standing: format_1::standing }];

pub(super) const FORMAT: u32 = STEPS.len() as u32 + 1;

/// Before this format, accounts and logins went by username.
pub(super) const FIRST_BY_ID: u32 = 2;

fn steps_from(format: u32) -> Option<&'static [Step]> {
    STEPS.get(format.checked_sub(1)? as usize..)
}

/// Steps see only the built-in pack, so that a save comes out the same whichever pack it is first opened under.
pub(super) fn run(format: u32, upgrade: &mut Upgrade) -> Result<(), &'static str> {
    let mut steps = steps_from(format).ok_or("there is no such format")?.iter();
    steps.try_for_each(|step| Pack::built_in().within(|| (step.document)(upgrade)))
}

/// The text of a leaderboard with its rows in today's format, unless it is damaged.
pub(super) fn leaderboard(text: &str) -> Option<Cow<'_, str>> {
    let heading = text.lines().next()?;
    let steps = steps_from(heading.strip_prefix("format: ")?.parse().ok()?)?;
    steps.iter().try_fold(Cow::Borrowed(text), |text, step| {
        let rows = text.lines().skip(1).map(|line| Some(format!("\n{}", (step.standing)(line)?)));
        let rows: String = Pack::built_in().within(|| rows.collect::<Option<_>>())?;
        Some(Cow::Owned(format!("{heading}{rows}")))
    })
}
