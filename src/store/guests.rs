//! Saved guests: one for this machine, and one for each SSH key. Each is an account's file with no account in it,
//! so it takes no username and has no row on the leaderboard.

use std::time::SystemTime;

use super::ledger::Ledger;
use super::levels::{LEVELS, Levels};
use super::logins::LOCAL;
use super::rack::REPLAYS;
use super::save::{GUESTS, Loaded, Owner};
use super::{Change, Claim, Identity, Lease, Manner, Opened, Saves, StoreError, document};
use crate::player::Player;

fn guest(identity: &Identity) -> Result<Owner, StoreError> {
    identity.key().map(Owner::Guest).ok_or(StoreError::NoGuest)
}

impl Saves {
    pub fn has_guest(&self, identity: &Identity) -> bool {
        guest(identity).and_then(|owner| owner.files().exist(&*self.store)) == Ok(true)
    }

    /// Reads a guest, but for any suspended level, without claiming or changing anything.
    pub fn peek_guest(&self, identity: &Identity) -> Result<Player, StoreError> {
        self.load_guest(identity).map(|loaded| loaded.save.player)
    }

    pub fn open_guest(&self, identity: &Identity, manner: Manner) -> Result<Opened, StoreError> {
        let owner = self.load_guest(identity)?.owner;
        self.open_with(&owner, || self.load_guest(identity), manner, StoreError::GuestInUse)
    }

    fn load_guest(&self, identity: &Identity) -> Result<Loaded, StoreError> {
        guest(identity)?.load(&*self.store)?.ok_or(StoreError::NoGuest)
    }

    fn claim_of(&self, guest: &Owner) -> Result<Claim, StoreError> {
        Claim::make(&self.store, &guest.id().0, Manner::Yield)?.ok_or(StoreError::GuestInUse)
    }

    /// Takes the place of a guest who has no save yet.
    pub fn claim_guest(&self, identity: &Identity) -> Result<Lease, StoreError> {
        let owner = guest(identity)?;
        let (claim, levels) = (self.claim_of(&owner)?, Levels::new(&owner.id()));
        if owner.files().exist(&*self.store)? {
            return Err(StoreError::GuestInUse);
        }
        Ok(Lease::new(self, Ledger::new(owner, claim, levels, Default::default(), &Player::default())))
    }

    /// Removes a guest's save unread, so that even a damaged one can be given up.
    pub fn forget_guest(&self, identity: &Identity) -> Result<(), StoreError> {
        let owner = guest(identity)?;
        if owner.files().exist(&*self.store)? { self.remove_guest(&owner) } else { Err(StoreError::NoGuest) }
    }

    fn remove_guest(&self, guest: &Owner) -> Result<(), StoreError> {
        let claim = self.claim_of(guest)?;
        self.store.commit(&[&claim.ticket], &self.removal_of_guest(guest)?)
    }

    pub(super) fn removal_of_guest(&self, guest: &Owner) -> Result<Vec<Change>, StoreError> {
        let mut changes = Vec::from(guest.files().removal());
        for kind in [LEVELS, REPLAYS] {
            changes.extend(document::clear_folder(&*self.store, &guest.id().folder(kind))?);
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
