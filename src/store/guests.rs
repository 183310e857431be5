//! Saved guests: one for this machine, and one for each SSH key. Each is an account's file with no account in it,
//! so it takes no username and has no row on the leaderboard.

use std::time::SystemTime;

use super::ledger::Ledger;
use super::levels::{LEVELS, Levels};
use super::logins::LOCAL;
use super::rack::REPLAYS;
use super::save::{GUESTS, Owner, SaveId};
use super::{Change, Claim, Identity, Lease, Manner, Opened, Saves, StoreError, document};
use crate::player::Player;

fn guest(identity: &Identity) -> Result<Owner, StoreError> {
    identity.key().map(Owner::Guest).ok_or(StoreError::NoGuest)
}

fn id_of(guest: &Owner) -> SaveId {
    guest.id(&Player::default())
}

impl Saves {
    pub fn has_guest(&self, identity: &Identity) -> bool {
        guest(identity).and_then(|owner| owner.has_save(&*self.store)) == Ok(true)
    }

    /// Reads a guest, but for any suspended level, without claiming or changing anything.
    pub fn peek_guest(&self, identity: &Identity) -> Result<Player, StoreError> {
        guest(identity)?.peek(&*self.store)
    }

    pub fn open_guest(&self, identity: &Identity, manner: Manner) -> Result<Opened, StoreError> {
        self.open_as(guest(identity)?, manner)
    }

    fn claim_of(&self, guest: &Owner) -> Result<Claim, StoreError> {
        Claim::make(&self.store, &id_of(guest).0, Manner::Yield)?.ok_or(StoreError::GuestInUse)
    }

    /// Takes the place of a guest who has no save yet.
    pub fn claim_guest(&self, identity: &Identity) -> Result<Lease, StoreError> {
        let owner = guest(identity)?;
        let (claim, levels) = (self.claim_of(&owner)?, Levels::new(&id_of(&owner)));
        if owner.has_save(&*self.store)? {
            return Err(owner.in_use());
        }
        Ok(Lease::new(self, Ledger::new(owner, claim, levels, Default::default(), &Player::default())))
    }

    /// Removes a guest's save unread, so that even a damaged one can be given up.
    pub fn forget_guest(&self, identity: &Identity) -> Result<(), StoreError> {
        let owner = guest(identity)?;
        if owner.has_save(&*self.store)? { self.remove_guest(&owner) } else { Err(StoreError::NoGuest) }
    }

    fn remove_guest(&self, guest: &Owner) -> Result<(), StoreError> {
        let claim = self.claim_of(guest)?;
        self.store.commit(&[&claim.ticket], &self.removal_of_guest(guest)?)
    }

    pub(super) fn removal_of_guest(&self, guest: &Owner) -> Result<Vec<Change>, StoreError> {
        let mut changes = Vec::from(guest.files().map(Change::Remove));
        for kind in [LEVELS, REPLAYS] {
            changes.extend(document::clear_folder(&*self.store, &id_of(guest).folder(kind))?);
        }
        Ok(changes)
    }

    /// Removes the visitors' guests that were last saved before a time and are not in play. Says how many are left.
    pub fn sweep_guests(&self, before: SystemTime) -> Result<usize, StoreError> {
        for name in self.store.list_older(GUESTS, before)? {
            if let Some(key) = name.strip_suffix(".yaml").filter(|&key| key != LOCAL) {
                // One that is in play is left, and is counted.
                self.remove_guest(&Owner::Guest(key.into())).ok();
            }
        }
        Ok(document::stems(&*self.store, GUESTS)?.iter().filter(|&key| key != LOCAL).count())
    }
}
