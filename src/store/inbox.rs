//! Messages on their way to a player, a file each, so that a sender never needs the recipient's claim.

use serde::{Deserialize, Serialize};

use super::migration::Subject;
use super::save::SaveId;
use super::{Change, Key, Lease, Saves, StoreError, document};
use crate::player::{AccountId, Now, Username};

pub(super) const INBOX: &str = "inbox";
const MOST_WAITING: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Letter {
    pub sender: AccountId,
    pub from: Username,
    pub text: String,
}

impl Saves {
    pub fn send(&self, to: AccountId, letter: &Letter, now: Now) -> Result<(), StoreError> {
        let inbox = SaveId::from(to).folder(INBOX);
        let waiting = document::stems(&*self.store, &inbox)?.len();
        if waiting >= MOST_WAITING {
            return Err(StoreError::InboxFull);
        }
        let name = format!("{:020}-{waiting:03}-{}.yaml", now.timestamp_micros().max(0), letter.sender.0);
        self.change(document::put(Key::new(inbox, name), letter)?)
    }

    /// A player's new letters, oldest first, and the changes that remove them, to go with the save that keeps them.
    pub fn collect_mail(&self, lease: &mut Lease) -> Result<(Vec<Letter>, Vec<Change>), StoreError> {
        let keys = document::keys_in(&*self.store, &lease.id().folder(INBOX))?;
        lease.delivered.retain(|key| keys.contains(key));
        let new =
            keys.into_iter().filter(|key| key.name.ends_with(".yaml") && !lease.delivered.contains(key));
        let read =
            |key| document::read(&*self.store, &key, Subject::Letter).ok()?.map(|letter| (letter, key));
        let (letters, keys): (Vec<_>, Vec<_>) = new.filter_map(read).unzip();
        lease.delivered.extend(keys.iter().cloned());
        Ok((letters, keys.into_iter().map(Change::Remove).collect()))
    }
}
