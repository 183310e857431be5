//! Saved guests: one for this machine, and one for each SSH key. Each is an account's file with no account in it,
//! so it takes no username and has no row on the leaderboard.

use std::path::PathBuf;
use std::time::SystemTime;
use std::{fs, io};

use super::accounts::Owner;
use super::extras::LOCAL;
use super::shelf::Shelf;
use super::{Identity, Lease, Opened, Store, StoreError, document, failed};
use crate::player::Player;

fn guest(identity: &Identity) -> Result<Owner, StoreError> {
    identity.key().map(Owner::Guest).ok_or(StoreError::NoGuest)
}

impl Store {
    pub(super) fn guest_levels(&self, key: &str) -> PathBuf {
        self.path("levels", &format!("guest-{key}"))
    }

    pub fn has_guest(&self, identity: &Identity) -> bool {
        guest(identity).is_ok_and(|owner| self.has_save(&owner))
    }

    /// Reads a guest, but for any suspended level, without taking the lock or changing anything.
    pub fn peek_guest(&self, identity: &Identity) -> Result<Player, StoreError> {
        self.load(&guest(identity)?).map(|(loaded, _)| loaded.save.player)
    }

    pub fn open_guest(&self, identity: &Identity) -> Result<Opened, StoreError> {
        self.open_as(&guest(identity)?)
    }

    /// Takes the place of a guest who has no save yet.
    pub fn claim_guest(&self, identity: &Identity) -> Result<Lease, StoreError> {
        let owner = guest(identity)?;
        let lock = self.lock(&owner)?;
        if self.has_save(&owner) {
            return Err(owner.in_use());
        }
        let levels = self.levels_of(&owner, &Player::default());
        Ok(Lease::new(owner, lock, levels, Shelf::default()))
    }

    /// Removes the save of a guest who has registered.
    pub fn retire_guest(&self, lease: Lease) -> Result<(), StoreError> {
        if let Owner::Guest(key) = &lease.owner { self.remove_guest(key) } else { Ok(()) }
    }

    /// Removes a guest's save unread, so that even a damaged one can be given up.
    pub fn forget_guest(&self, identity: &Identity) -> Result<(), StoreError> {
        let key = identity.key().filter(|_| self.has_guest(identity)).ok_or(StoreError::NoGuest)?;
        self.lock_and_remove_guest(&key)
    }

    fn lock_and_remove_guest(&self, key: &str) -> Result<(), StoreError> {
        let _lock = self.lock(&Owner::Guest(key.into()))?;
        self.remove_guest(key)
    }

    /// The caller holds the guest's lock.
    fn remove_guest(&self, key: &str) -> Result<(), StoreError> {
        let (owner, levels) = (Owner::Guest(key.into()), self.guest_levels(key));
        self.files_of(&owner).iter().rev().try_for_each(|path| document::remove(path))?;
        for folder in [self.rack_named(levels.file_name().unwrap_or_default()).folder, levels] {
            match fs::remove_dir_all(&folder) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(failed("remove", &folder)(error));
                }
                _ => {}
            }
        }
        document::remove(&self.path("locks", &owner.lock_name()))
    }

    /// Removes the visitors' guests that were last saved before a time and are not in play. Says how many are left.
    pub fn sweep_guests(&self, before: SystemTime) -> usize {
        let is_kept = |path: &PathBuf| {
            let Some(key) = path.file_stem().and_then(|stem| stem.to_str()).filter(|&key| key != LOCAL)
            else {
                return false;
            };
            let is_old =
                fs::metadata(path).and_then(|file| file.modified()).is_ok_and(|saved| saved < before);
            !is_old || self.lock_and_remove_guest(key).is_err()
        };
        document::list(&self.root.join("guests")).into_iter().filter(is_kept).count()
    }
}
