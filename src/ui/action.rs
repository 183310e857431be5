//! An action, declared once. Its key, its button, its place in the hint bar and its line of help all come from it.

use std::borrow::Cow;

use crossterm::event::KeyCode;
use smallvec::SmallVec;

use super::keys;
use crate::command::Command;

/// What an action does. `M` is a screen's own kind of message.
#[derive(Clone, Debug)]
pub enum Intent<M> {
    Run(Command),
    Tell(M),
    Open(Overlay),
    /// Offers text to the terminal's clipboard.
    Copy(String),
    /// Turns all sound off, or on again.
    Mute,
}

/// What can lie over any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    CommandBar,
    Help,
    Log,
}

/// Where an action's key is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    HintBar,
    HelpOnly,
    /// It is one of a set that another action stands for.
    Nowhere,
}

#[derive(Clone, Debug)]
pub struct Action<M> {
    pub label: Cow<'static, str>,
    pub intent: Intent<M>,
    pub keys: SmallVec<[KeyCode; 4]>,
    /// In place of its first key's name.
    key_name: Option<Cow<'static, str>>,
    pub listing: Listing,
    /// Why it cannot be done now.
    pub disabled: Option<String>,
}

impl<M> Action<M> {
    pub fn new(label: impl Into<Cow<'static, str>>, intent: Intent<M>) -> Self {
        Self {
            label: label.into(),
            intent,
            keys: SmallVec::new(),
            key_name: None,
            listing: Listing::HintBar,
            disabled: None,
        }
    }

    /// An action that gives `app` a command.
    pub fn run(label: impl Into<Cow<'static, str>>, command: Command) -> Self {
        Self::new(label, Intent::Run(command))
    }

    /// An action that gives the screen a message.
    pub fn tell(label: impl Into<Cow<'static, str>>, message: M) -> Self {
        Self::new(label, Intent::Tell(message))
    }

    pub fn key(self, key: char) -> Self {
        self.code(keys::from_char(key))
    }

    pub fn code(mut self, key: KeyCode) -> Self {
        self.keys.push(key);
        self
    }

    /// Lists it under another name for its key, such as "1-8".
    pub fn shown_as(self, key_name: impl Into<Cow<'static, str>>) -> Self {
        Self { key_name: Some(key_name.into()), ..self }
    }

    pub fn listed(self, listing: Listing) -> Self {
        Self { listing, ..self }
    }

    /// Keeps it out of the hint bar, for a button that shows its own key.
    pub fn quiet(self) -> Self {
        self.listed(Listing::HelpOnly)
    }

    /// Disables it if there is a reason, which is shown when it is tried.
    pub fn unless(self, reason: Option<impl ToString>) -> Self {
        Self { disabled: reason.map(|reason| reason.to_string()), ..self }
    }

    pub fn key_name(&self) -> Option<String> {
        self.key_name.as_deref().map(str::to_owned).or_else(|| self.keys.first().map(|&key| keys::name(key)))
    }
}
