//! Messages on their way to a player, a file each, so that a sender never needs the recipient's lock.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::migration::Subject;
use super::{Store, StoreError, document};
use crate::player::{AccountId, Now, Username};

const MOST_WAITING: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Letter {
    pub sender: AccountId,
    pub from: Username,
    pub text: String,
}

impl Store {
    fn inbox(&self, owner: AccountId) -> PathBuf {
        self.path("inbox", &owner.0.to_string())
    }

    pub fn send(&self, to: AccountId, letter: &Letter, now: Now) -> Result<(), StoreError> {
        let waiting = document::list(&self.inbox(to)).len();
        if waiting >= MOST_WAITING {
            return Err(StoreError::InboxFull);
        }
        let name = format!("{:020}-{waiting:03}-{}.yaml", now.timestamp_micros().max(0), letter.sender.0);
        document::write(&self.inbox(to).join(name), letter)
    }

    /// Hands a player's letters to `keep`, oldest first, and removes them once it has them safe.
    pub fn deliver(
        &self,
        owner: AccountId,
        keep: impl FnOnce(Vec<Letter>) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let files = document::list(&self.inbox(owner)).into_iter();
        let (files, letters): (Vec<_>, Vec<_>) = files
            .filter_map(|path| document::read(&path, Subject::Letter).ok().flatten().map(|it| (path, it)))
            .unzip();
        if !letters.is_empty() {
            keep(letters)?;
        }
        files.iter().try_for_each(|path| document::remove(path))
    }
}
