//! Finished games, to watch again. `docs/replays.md` describes the file. It uses `battle`, `content`, `matches` and
//! `player`.
//!
//! Play only logs orders. When a game is over, its [`Footage`] is played again to make a track of what was on the lawn.
//! Watching reads that track alone, so it needs none of the rules; checking and taking over need them all.

mod card;
mod cells;
mod events;
mod file;
mod footage;
mod frame;
mod names;
mod playhead;
mod recording;
mod rerun;
mod track;
mod wire;

pub use card::Card;
pub use file::{CARD_BYTES, MAX_BYTES, read_card};
#[cfg(feature = "internals")]
pub use file::{FORMAT, Parts};
pub use footage::Footage;
pub use playhead::Playhead;
pub use recording::{Mark, Moment, Recording};

use crate::content::Time;

/// The longest game that is kept.
pub const LONGEST: Time = Time::secs(2 * 3600);

/// Why a replay cannot be made, opened or played again.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("that is not a Last Lawn replay.")]
    NotOne,
    #[error("the replay is from a later version of the game (format {0}).")]
    TooNew(u32),
    #[error("the replay is cut short.")]
    Cut,
    #[error("the replay is garbled: {0}.")]
    Garbled(&'static str),
    #[error("the replay is too large: {0}.")]
    TooLarge(&'static str),
    #[error("the replay was recorded under {0}, so it can be watched, but not checked or taken over.")]
    Differs(&'static str),
    #[error(
        "the replay has no orders from the start of its game, so it can be watched, but not checked or taken over."
    )]
    NoOrders,
    #[error("the replay has been tampered with: {0}.")]
    Tampered(String),
    #[error("that game was over before it began.")]
    Over,
}

/// A time as a timeline shows it: 3:07.
pub fn clock_time(time: Time) -> String {
    format!("{}:{:02}", time.0 / 60_000, time.0 / 1000 % 60)
}
