//! What the game says.

use super::{Error, narrate};
use crate::battle::Event;
use crate::hub::Signal;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A line of the reply to a command.
    Line(String),
    Error(Error),
    Event(Event),
    /// What an event has brought the player.
    Story(String),
    /// Meowpoints earned.
    Award(String),
    /// News that should be seen whatever the player is doing.
    Notice(String),
    /// Between the two of a pair; from this player, unless the partner is named.
    Signal {
        from: Option<String>,
        signal: Signal,
    },
    /// The events before this were passed through at once, and not in real time.
    Skipped,
}

impl Output {
    /// As plain mode prints it, if it does.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Line(text) | Self::Story(text) | Self::Award(text) | Self::Notice(text) => {
                Some(text.clone())
            }
            Self::Error(error) => Some(format!("Error: {error}")),
            Self::Event(event) => narrate::line_for(event),
            Self::Signal { from, signal } => Some(match (from, signal) {
                (Some(name), Signal::Mark(at)) => format!("{name} marks {at}."),
                (None, Signal::Mark(at)) => format!("You mark {at}."),
                (from, Signal::Say(phrase)) => {
                    format!("{}: {}", from.as_deref().unwrap_or("You"), phrase.words())
                }
            }),
            Self::Skipped => None,
        }
    }
}
