//! What the game says.

use super::{Error, narrate};
use crate::battle::Event;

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
            Self::Skipped => None,
        }
    }
}
