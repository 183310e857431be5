//! Who stays logged in.

use serde::{Deserialize, Serialize};

use super::document::{self, digest};
use super::migration::Subject;
use super::save::Owner;
use super::{Change, Key, Saves, StoreError, usernames};
use crate::player::{Account, AccountId, Username};

pub(super) const LOCAL: &str = "local";
pub(super) const REMEMBERED: &str = "remembered";
pub(super) const CONVERTED: &str = "converted";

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
#[serde(untagged, deny_unknown_fields)]
enum Remembered {
    /// The seal is of the password's salted hash, so that a new password ends the login.
    ById { account: AccountId, seal: String },
    /// As format 1 has it.
    ByName { username: Username, seal: String },
}

impl Remembered {
    fn of(account: &Account) -> Self {
        Self::ById { account: account.id, seal: seal_of(account) }
    }

    fn lets_in(&self, account: &Account) -> bool {
        match self {
            Self::ById { account: id, seal } => *id == account.id && *seal == seal_of(account),
            Self::ByName { seal, .. } => *seal == seal_of(account),
        }
    }
}

fn seal_of(account: &Account) -> String {
    digest(account.password.as_str())
}

fn forwarding(username: &Username, seal: &str) -> Key {
    Key::new(CONVERTED, format!("{}.yaml", digest(&format!("{} {seal}", username.key()))))
}

/// The change that gives an account's logins of format 1 its id. They cannot be found from the account but by reading
/// everyone's.
pub(super) fn forward_to(account: &Account) -> Result<Change, StoreError> {
    document::put(forwarding(&account.username, &seal_of(account)), &Remembered::of(account))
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

    pub fn remembered(&self, identity: &Identity) -> Result<Option<Account>, StoreError> {
        let Some(mut login) = self.login_of(identity)? else { return Ok(None) };
        if let Remembered::ByName { username, seal } = &login {
            login =
                document::read(&*self.store, &forwarding(username, seal), Subject::Login)?.unwrap_or(login);
        }
        match self.account_of(&login) {
            Err(StoreError::NoSuchPlayer(_)) => Ok(None),
            account => Ok(account?.filter(|it| login.lets_in(it))),
        }
    }

    fn account_of(&self, login: &Remembered) -> Result<Option<Account>, StoreError> {
        let owner = match login {
            Remembered::ById { account, .. } => Owner::Member(*account),
            Remembered::ByName { username, .. } => return Ok(self.peek(username)?.account),
        };
        let Some(account) = owner.load(&*self.store)?.and_then(|it| it.save.player.account) else {
            return Ok(None);
        };
        // The caller goes on by the name, so that must lead to the same account.
        Ok((usernames::owner(&*self.store, &account.username)? == owner).then_some(account))
    }

    /// The change by which the keeper's login outlasts a new password.
    pub(super) fn carry_login_over(
        &self,
        before: &Account,
        after: &Account,
        keeper: &Identity,
    ) -> Result<Option<Change>, StoreError> {
        let login = self.login_of(keeper).ok().flatten();
        let would_end = login.is_some_and(|login| login.lets_in(before) && !login.lets_in(after));
        keeper.file().filter(|_| would_end).map(|key| document::put(key, &Remembered::of(after))).transpose()
    }
}
