//! The changes that can be made to a level. One that would make a figure impossible is refused; one that only
//! sets two keys at odds is made, since the next change may mend it.

use std::fmt;

use super::{Paint, keys, paint};
use crate::content::names::printable;
use crate::content::{Class, Flaw, Goal, Level, MachineId, Named, Pos, Sent};

/// In all of a level's written waves. It keeps the level within the size of a file.
const MOST_SENT: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Every tile of the rectangle with these corners.
    Paint { paint: Paint, from: Pos, to: Pos },
    /// A dotted key of the level's file, and its value as the file would have it.
    Set { key: String, value: String },
    /// Back to its default. An entry of a list is removed.
    Unset(String),
    /// Adds to a written wave.
    Send { wave: u32, part: Sent },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("{key}: {problem}")]
    Value { key: String, problem: String },
    #[error("{at} is off the lawn: x is from 1 to {columns} and y from 1 to {rows}.")]
    OffLawn { at: Pos, columns: i32, rows: i32 },
    #[error("{0} cannot be used there.")]
    Unfit(MachineId),
    #[error("the written waves of a level hold at most {MOST_SENT} entries.")]
    TooManySent,
    #[error("there is nothing to {0}.")]
    NothingTo(&'static str),
}

impl From<Flaw> for EditError {
    fn from((key, problem): Flaw) -> Self {
        Self::Value { key: key.into(), problem }
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Paint { paint, from, to } if from == to => write!(f, "{paint} at {from}"),
            Self::Paint { paint, from, to } => write!(f, "{paint} from {from} to {to}"),
            Self::Set { key, .. } | Self::Unset(key) => write!(f, "the change to {}", printable(key)),
            Self::Send { wave, part } => write!(f, "{} in wave {wave}", part.send),
        }
    }
}

impl Edit {
    pub fn set(key: impl Into<String>, value: impl ToString) -> Self {
        Self::Set { key: key.into(), value: value.to_string() }
    }

    pub fn paint(paint: Paint, at: Pos) -> Self {
        Self::Paint { paint, from: at, to: at }
    }

    /// The level as this change leaves it.
    pub fn made_to(&self, before: &Level) -> Result<Level, EditError> {
        let (key, mut level) = match self {
            Self::Paint { paint, from, to } => return paint.cover(before.clone(), *from, *to),
            Self::Set { key, value } => (keys::tidy(key), keys::set(before, key, value)?),
            Self::Unset(key) => (keys::tidy(key), keys::unset(before, key)?),
            Self::Send { wave, part } => ("waves.set".into(), with_sent(before.clone(), *wave, *part)?),
        };
        follow_through(&mut level, before, &key);
        level.check_frame()?;
        if sent_in(&level) > sent_in(before).max(MOST_SENT) {
            return Err(EditError::TooManySent);
        }
        let is_figure = matches!(self, Self::Send { .. }) || keys::get(&level, &key).is_number();
        let flaw_of = |level: &Level| level.flaws().into_iter().find(|flaw| keys::is_within(flaw.0, &key));
        match flaw_of(&level).filter(|_| is_figure && flaw_of(before).is_none()) {
            Some(flaw) => Err(flaw.into()),
            None => Ok(level),
        }
    }
}

fn sent_in(level: &Level) -> usize {
    level.waves.iter().flat_map(|waves| waves.set.values()).map(Vec::len).sum()
}

/// The same again is one more of the last.
fn with_sent(mut level: Level, wave: u32, part: Sent) -> Result<Level, EditError> {
    if !part.send.can_be_sent() {
        return Err(EditError::Unfit(part.send));
    }
    let parts = level.waves.get_or_insert_default().set.entry(wave).or_default();
    match parts.last_mut().filter(|last| Sent { times: part.times, ..**last } == part) {
        Some(last) => last.times = Some(last.times.unwrap_or(1).saturating_add(part.times.unwrap_or(1))),
        None => parts.push(part),
    }
    Ok(level)
}

/// Changes whatever can only be one way, now that `key` has changed.
fn follow_through(level: &mut Level, before: &Level, key: &str) {
    match key.split('.').next().unwrap_or(key) {
        "columns" | "rows" => paint::fit_to_size(level, before),
        "tarmac" => level.ground.clear(),
        "ground" if !level.ground.is_empty() => level.tarmac = 0,
        "boss" if level.boss.is_some() => level.win = Goal::Boss,
        "boss" if level.win == Goal::Boss => level.win = Goal::Waves,
        "win" if level.win == Goal::Boss => {
            level.boss = level.boss.or_else(|| MachineId::all().find(|it| it.def().class == Class::Boss))
        }
        "win" => level.boss = None,
        "waves" => level.waves.iter_mut().for_each(|waves| waves.set.retain(|_, parts| !parts.is_empty())),
        _ => {}
    }
}
