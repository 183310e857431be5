//! The folder's other files: who stays logged in, the arcade's open table, themes and the host key.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::document::{self, digest};
use super::migration::Subject;
use super::{Store, StoreError};
use crate::content::{names, yaml};
use crate::player::{Account, ArcadeRecord, Username};

pub(super) const LOCAL: &str = "local";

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
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Remembered {
    username: Username,
    /// Of the password's hash, so that a new password, or a new owner of the name, ends it.
    seal: String,
}

/// A level or theme that a player wrote. Reading stops just past the limit, which the parser then reports.
pub fn read_edited_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    document::read_start(path, yaml::MAX_FILE_BYTES + 1)
}

impl Store {
    fn remembered_file(&self, identity: &Identity) -> Option<PathBuf> {
        Some(self.path("remembered", &format!("{}.yaml", identity.key()?)))
    }

    /// Ties an account to an identity, or with `None` unties it.
    pub fn remember(&self, identity: &Identity, account: Option<&Account>) -> Result<(), StoreError> {
        let Some(path) = self.remembered_file(identity) else { return Ok(()) };
        let Some(account) = account else { return document::remove(&path) };
        document::write(
            &path,
            &Remembered { username: account.username.clone(), seal: digest(account.password.as_str()) },
        )
    }

    pub fn remembered(&self, identity: &Identity) -> Result<Option<Username>, StoreError> {
        let read =
            self.remembered_file(identity).map(|path| document::read(&path, Subject::Login)).transpose()?;
        let Some(Remembered { username, seal }) = read.flatten() else { return Ok(None) };
        match self.peek(&username) {
            Ok(player) => Ok(player
                .account
                .filter(|account| digest(account.password.as_str()) == seal)
                .map(|_| username)),
            Err(StoreError::NoSuchPlayer(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The results of arcade games played with no account.
    pub fn load_arcade(&self) -> Result<ArcadeRecord, StoreError> {
        document::read(&self.root.join("arcade.yaml"), Subject::Arcade).map(Option::unwrap_or_default)
    }

    pub fn save_arcade(&self, record: &ArcadeRecord) -> Result<(), StoreError> {
        document::write(&self.root.join("arcade.yaml"), record)
    }

    fn themes(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let files = document::list(&self.root.join("themes")).into_iter();
        files.filter_map(|path| Some((names::printable(path.file_stem()?.to_str()?), path)))
    }

    /// The names of the player's own themes.
    pub fn theme_names(&self) -> Vec<String> {
        self.themes().map(|(name, _)| name).collect()
    }

    /// The name is looked for among the files there, and so never becomes a path.
    pub fn read_theme(&self, name: &str) -> Option<Result<Vec<u8>, StoreError>> {
        self.themes()
            .find(|(known, _)| names::fold(known) == names::fold(name))
            .map(|(_, path)| read_edited_file(&path))
    }

    /// The SSH host key, made by `make` the first time.
    pub fn host_key<E: From<StoreError>>(
        &self,
        make: impl FnOnce() -> Result<String, E>,
    ) -> Result<String, E> {
        let path = self.root.join("ssh_host_key");
        if let Some(bytes) = document::read_bytes(&path)? {
            return Ok(yaml::decode(&bytes).into_owned());
        }
        let key = make()?;
        document::write_bytes(&path, key.as_bytes())?;
        Ok(key)
    }
}
