//! Guests. One who comes by the title screen or by `continue` is saved; one who types `guest` starts fresh, and is not.

use super::account::Comer;
use super::{App, Error, Options, Output, Reply};
use crate::player::Player;
use crate::store::{Identity, Lease, Manner, StoreError};

impl App {
    /// Whether the player will be known again, which a visitor with no SSH key will not.
    pub fn can_save_guest(&self) -> bool {
        self.options.identity != Identity::Anonymous
    }

    /// Whether the progress of whoever is playing is kept.
    pub fn is_saved(&self) -> bool {
        self.lease.is_some()
    }

    /// The guest who was saved on this machine or under this visitor's key, or why that save cannot be read.
    pub fn saved_guest(&self) -> Option<Result<Player, StoreError>> {
        let Options { saves, identity, .. } = &self.options;
        saves.has_guest(identity).then(|| saves.peek_guest(identity))
    }

    /// For a game that skips the title screen: the saved guest plays it, unless someone stays logged in.
    pub fn bring_in_saved_guest(&mut self) {
        if !self.is_in && self.options.saves.has_guest(&self.options.identity) {
            self.attempt(Self::continue_as_guest);
            // The game that follows has no use for a greeting.
            self.output.retain(|output| !matches!(output, Output::Line(_)));
        }
    }

    pub(super) fn start_fresh_guest(&mut self) -> Reply {
        // A saved guest can come here from the register menu, and must not be played on by mistake.
        if self.is_saved() {
            self.sign_out()?;
        }
        self.come_in();
        self.say("Playing as a guest. Register before you leave to keep your progress.")
    }

    pub(super) fn continue_as_guest(&mut self) -> Reply {
        let Options { saves, identity, .. } = &self.options;
        if !self.is_saved() && saves.has_guest(identity) {
            return self.let_in(Comer::Guest, Manner::Yield);
        }
        if !self.is_saved() {
            match self.place_for_guest() {
                Ok(lease) => {
                    self.saving.along = self.copies_of_replays(&self.options.saves.rack_under(&lease))?;
                    self.lease = Some(lease);
                }
                Err(reason) => {
                    self.output.push(Output::Notice(format!("Nothing is kept unless you register: {reason}")))
                }
            }
        }
        if self.is_saved() && !self.is_in && self.options.identity == Identity::Local {
            // What was played here with no account is this guest's. A table that cannot be read stays where it is.
            self.player.arcade = self.options.saves.load_arcade().unwrap_or_default();
        }
        self.come_in();
        self.say(if self.is_saved() {
            "Playing as a guest. Your progress is saved."
        } else {
            "Playing as a guest."
        })
    }

    fn place_for_guest(&self) -> Result<Lease, Error> {
        if !self.can_save_guest() {
            return Err(Error::NoKey);
        }
        self.count_guest()?;
        Ok(self.options.saves.claim_guest(&self.options.identity)?)
    }

    pub(super) fn forget_guest(&mut self) -> Reply {
        self.options.saves.forget_guest(&self.options.identity)?;
        self.say("The saved guest is deleted.")
    }
}
