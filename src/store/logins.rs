//! Who stays logged in.

use serde::{Deserialize, Serialize};

use super::document::{self, digest};
use super::migration::Subject;
use super::{Change, Key, Saves, StoreError};
use crate::player::{Account, Username};

pub(super) const LOCAL: &str = "local";
pub(super) const REMEMBERED: &str = "remembered";
pub(super) const RENAMED: &str = "renamed";

/// Whom "stay logged in" and a saved guest are tied to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    /// Whoever runs the program on this machine.
    Local,
    /// A visitor with a verified SSH key of this fingerprint.
    Key(String),
    /// A visitor with no key, who cannot be known again.
    Anonymous,
}

impl Identity {
    /// What its files are called.
    pub(super) fn key(&self) -> Option<String> {
        match self {
            Self::Local => Some(LOCAL.into()),
            Self::Key(fingerprint) => Some(digest(fingerprint)),
            Self::Anonymous => None,
        }
    }

    fn file(&self) -> Option<Key> {
        Some(Key::new(REMEMBERED, format!("{}.yaml", self.key()?)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Remembered {
    /// As it was at the login.
    username: Username,
    /// Of the password's salted hash, so that a new password, or a new owner of the name, ends it.
    seal: String,
}

impl Remembered {
    fn of(account: &Account) -> Self {
        Self { username: account.username.clone(), seal: digest(account.password.as_str()) }
    }

    /// Has the account's username, if that has changed. It goes by the seal, since logins of format 1 hold no id.
    fn forwarding(&self) -> Key {
        Key::new(RENAMED, format!("{}.yaml", digest(&self.seal)))
    }
}

impl Saves {
    /// Ties an account to an identity, or with `None` unties it.
    pub fn remember(&self, identity: &Identity, account: Option<&Account>) -> Result<(), StoreError> {
        match (identity.file(), account) {
            (Some(key), Some(account)) => self.change(document::put(key, &Remembered::of(account))?),
            (Some(key), None) if document::exists(&*self.store, &key)? => self.change(Change::Remove(key)),
            _ => Ok(()),
        }
    }

    fn login_of(&self, identity: &Identity) -> Result<Option<Remembered>, StoreError> {
        identity.file().map_or(Ok(None), |key| document::read(&*self.store, &key, Subject::Login))
    }

    pub fn remembered(&self, identity: &Identity) -> Result<Option<Username>, StoreError> {
        let Some(login) = self.login_of(identity)? else { return Ok(None) };
        let renamed: Option<Remembered> = document::read(&*self.store, &login.forwarding(), Subject::Login)?;
        match self.peek(&renamed.map_or(login.username, |renamed| renamed.username)) {
            Ok(player) => {
                Ok(player.account.filter(|it| Remembered::of(it).seal == login.seal).map(|it| it.username))
            }
            Err(StoreError::NoSuchPlayer(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The changes by which all logins outlast a new username, and the keeper's a new password too.
    pub(super) fn carry_logins_over(
        &self,
        before: &Account,
        after: &Account,
        keeper: &Identity,
    ) -> Result<Vec<Change>, StoreError> {
        let (old, new) = (Remembered::of(before), Remembered::of(after));
        if old.seal == new.seal {
            let forwarding = (old.username != new.username).then(|| document::put(new.forwarding(), &new));
            return forwarding.into_iter().collect();
        }
        let stays = self.login_of(keeper).ok().flatten().is_some_and(|login| login.seal == old.seal);
        let kept = keeper.file().filter(|_| stays).map(|key| document::put(key, &new));
        kept.into_iter().chain([Ok(Change::Remove(old.forwarding()))]).collect()
    }
}
