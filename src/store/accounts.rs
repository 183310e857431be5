//! Opening, making and renaming accounts. Each is one commit, under the claim of the account's id.

use chrono::NaiveDate;
use serde::Serialize;

use super::ledger::Ledger;
use super::levels::{Addendum, Levels};
use super::migration::FORMAT;
use super::save::{Loaded, Owner, Save};
use super::{Change, Claim, Identity, Lease, Manner, Saves, Score, Sorting, StoreError, document};
use crate::player::{Account, Player, Standing, Username};

pub struct Opened {
    pub player: Player,
    pub lease: Lease,
    /// What was played of a level after it was last saved whole, in a game that never came to leave it.
    pub addendum: Option<Addendum>,
    /// Tells the player that their backup was used, or that a suspended level was lost.
    pub repairs: Vec<String>,
}

impl Saves {
    /// While that cannot be told, a name counts as free; making the account is then refused with the reason.
    pub fn has_player(&self, username: &Username) -> bool {
        Owner::from(username).has_save(&*self.store) == Ok(true)
    }

    /// Reads a player, but for any suspended level, without claiming or changing anything.
    pub fn peek(&self, username: &Username) -> Result<Player, StoreError> {
        Owner::from(username).peek(&*self.store)
    }

    pub fn open(&self, username: &Username, manner: Manner) -> Result<Opened, StoreError> {
        self.open_as(username.into(), manner)
    }

    pub(super) fn open_as(&self, owner: Owner, manner: Manner) -> Result<Opened, StoreError> {
        let store = &*self.store;
        let id = owner.id(&owner.peek(store)?);
        let claim = Claim::make(&self.store, &id.0, manner)?.ok_or_else(|| owner.in_use())?;
        // Until the claim was made, its last holder could still save, or give the name up to another.
        let (Loaded { save, document }, is_from_backup) = owner.load(store)?;
        let Save { mut player, levels: listed, years, shelf } = save;
        if owner.id(&player) != id {
            return Err(owner.in_use());
        }
        let mut repairs = Vec::from_iter(is_from_backup.then(|| self.make_way(&owner)).transpose()?);
        let mut levels = Levels::new(&id);
        let addendum = levels.open(store, (&listed, &years), &mut player, &mut repairs)?;
        let original = Change::Put(owner.original(document.format), document.bytes);
        let mut ledger = Ledger::new(owner, claim, levels, shelf, &player);
        if document.format < FORMAT {
            self.convert(&mut ledger, &mut player, original, document.level)?;
        } else if !repairs.is_empty() && addendum.is_none() {
            ledger.write(self, &player, Vec::new(), &[])?;
        }
        Ok(Opened { player, lease: Lease::new(self, ledger), addendum, repairs })
    }

    /// Rewrites an account of an earlier format, with a copy of its old file and the level that it held.
    fn convert(
        &self,
        ledger: &mut Ledger,
        player: &mut Player,
        original: Change,
        level: Option<impl Serialize>,
    ) -> Result<(), StoreError> {
        let adopted = level.map(|level| ledger.levels.adopt(&level, player)).transpose()?;
        ledger.write(self, player, [original].into_iter().chain(adopted).collect(), &[])
    }

    /// Sets a damaged file aside for its backup, and says so.
    fn make_way(&self, owner: &Owner) -> Result<String, StoreError> {
        let [file, _] = owner.files();
        if !document::exists(&*self.store, &file)? {
            return Ok("Your save was missing, so its backup was restored.".into());
        }
        let kept = document::set_aside(&*self.store, &file)?;
        Ok(format!("Your save was damaged, so its backup was restored. The damaged file is kept as {kept}."))
    }

    /// Keeps others from a username that is free, while it is being taken.
    pub(super) fn reserve(&self, username: &Username) -> Result<Claim, StoreError> {
        match Claim::make(&self.store, &format!("name-{}", username.key()), Manner::Yield)? {
            Some(claim) if !Owner::from(username).has_save(&*self.store)? => Ok(claim),
            _ => Err(StoreError::Taken(username.clone())),
        }
    }

    #[cfg(feature = "internals")]
    pub fn create(&self, username: &Username, player: &Player) -> Result<Lease, StoreError> {
        self.create_from(None, username, player, Vec::new())
    }

    /// Makes an account under a username that is free, with other changes. It may take the place of a saved guest,
    /// and then keeps what they had put by for a pack.
    pub fn create_from(
        &self,
        guest: Option<&Lease>,
        username: &Username,
        player: &Player,
        mut along: Vec<Change>,
    ) -> Result<Lease, StoreError> {
        player.account.as_ref().ok_or_else(|| StoreError::NoSuchPlayer(username.clone()))?;
        let (name, owner) = (self.reserve(username)?, Owner::from(username));
        let id = owner.id(player);
        let claim = Claim::make(&self.store, &id.0, Manner::Yield)?.ok_or_else(|| owner.in_use())?;
        let mut ledger = Ledger::new(owner, claim, Levels::new(&id), Default::default(), &Player::default());
        let guest = guest.map(Lease::at_rest).transpose()?;
        let mut tickets = vec![&name.ticket];
        if let Some(guest) = &guest {
            ledger.shelf = guest.shelf.clone();
            along.extend(ledger.levels.copy_waiting(&*self.store, &guest.levels)?);
            along.extend(self.removal_of_guest(&guest.owner)?);
            tickets.push(&guest.claim.ticket);
        }
        ledger.write(self, player, along, &tickets)?;
        Ok(Lease::new(self, ledger))
    }

    /// Saves an account whose details were `before`, under the username that it now has. Whoever stays logged in
    /// goes on doing so, but that a new password ends it for all except `keeper`.
    pub fn change_account(
        &self,
        lease: &Lease,
        before: &Account,
        player: &Player,
        keeper: &Identity,
    ) -> Result<(), StoreError> {
        let (account, old) = (player.account.as_ref().unwrap_or(before), Owner::from(&before.username));
        let (mut ledger, new) = (lease.at_rest()?, Owner::from(&account.username));
        let name = (new != old).then(|| self.reserve(&account.username)).transpose()?;
        let mut along = self.carry_logins_over(before, account, keeper)?;
        if new != old {
            for format in 1..FORMAT {
                along.extend(document::copy(&*self.store, &old.original(format), new.original(format))?);
                along.push(Change::Remove(old.original(format)));
            }
            along.extend(old.files().map(Change::Remove));
        }
        ledger.owner = new;
        let tickets = Vec::from_iter(name.as_ref().map(|name| &name.ticket));
        ledger.write(self, player, along, &tickets).inspect_err(|_| ledger.owner = old)
    }

    pub fn standings(&self, sorting: Sorting, most: usize) -> Result<Vec<Standing>, StoreError> {
        self.store.standings(sorting, most)
    }

    pub fn day_ranking(&self, day: NaiveDate) -> Result<Vec<Score>, StoreError> {
        self.store.day_ranking(day)
    }
}
