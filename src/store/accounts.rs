//! Opening, making and renaming accounts. Each is one commit, under the claim of the account's id.

use chrono::NaiveDate;

use super::document::Document;
use super::ledger::Ledger;
use super::levels::{Addendum, Levels};
use super::migration::{FIRST_BY_ID, FORMAT};
use super::save::{Loaded, Owner, Save};
use super::{Change, Claim, Identity, Lease, Manner, Saves, Score, Sorting, StoreError, logins, usernames};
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
        usernames::files(username).exist(&*self.store) == Ok(true)
    }

    /// Reads a player, but for any suspended level, without claiming or changing anything.
    pub fn peek(&self, username: &Username) -> Result<Player, StoreError> {
        usernames::peek(&*self.store, username)
    }

    pub fn open(&self, username: &Username, manner: Manner) -> Result<Opened, StoreError> {
        self.open_with(
            &usernames::owner(&*self.store, username)?,
            || usernames::load(&*self.store, username),
            manner,
            StoreError::InUse(username.clone()),
        )
    }

    pub(super) fn open_with(
        &self,
        expected: &Owner,
        load: impl FnOnce() -> Result<Loaded, StoreError>,
        manner: Manner,
        in_use: StoreError,
    ) -> Result<Opened, StoreError> {
        let (store, id) = (&*self.store, expected.id());
        let Some(claim) = Claim::make(&self.store, &id.0, manner)? else { return Err(in_use) };
        // Until the claim was made, its last holder could still save, or give the name up to another.
        let Loaded { owner, save: Save { mut player, levels: listed, years, shelf }, document, spoilt } =
            load()?;
        if owner.id() != id {
            return Err(in_use);
        }
        let mut repairs: Vec<String> =
            spoilt.iter().map(|it| it.make_way(store)).collect::<Result<_, _>>()?;
        let mut levels = Levels::new(&id);
        let addendum = levels.open(store, (&listed, &years), &mut player, &mut repairs)?;
        let mut ledger = Ledger::new(owner, claim, levels, shelf, &player);
        if document.format < FORMAT {
            self.convert(&mut ledger, &mut player, document)?;
        } else {
            if let Some(account) = player.account.as_ref().filter(|_| !spoilt.is_empty()) {
                self.commit(&[&ledger.claim.ticket], &usernames::point_to(account)?)?;
            }
            // Saving the account would drop an addendum, which has yet to be played.
            if !repairs.is_empty() && addendum.is_none() {
                ledger.write(self, &player, Vec::new(), &[])?;
            }
        }
        Ok(Opened { player, lease: Lease::new(self, ledger), addendum, repairs })
    }

    /// Rewrites an account of an earlier format, with a copy of its old file and the level that it held.
    fn convert(&self, ledger: &mut Ledger, player: &mut Player, old: Document) -> Result<(), StoreError> {
        let mut along = vec![Change::Put(ledger.owner.original(old.format), old.bytes)];
        along.extend(old.level.map(|level| ledger.levels.adopt(&level, player)).transpose()?);
        if let Some(account) = &player.account {
            along.extend((old.format < FIRST_BY_ID).then(|| logins::forward_to(account)).transpose()?);
            along.extend(usernames::point_to(account)?);
        }
        ledger.write(self, player, along, &[])
    }

    /// Keeps others from a username that is free, while it is being taken.
    pub(super) fn reserve(&self, username: &Username) -> Result<Claim, StoreError> {
        match Claim::make(&self.store, &format!("name-{}", username.key()), Manner::Yield)? {
            Some(claim) if !usernames::files(username).exist(&*self.store)? => Ok(claim),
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
        let account = player.account.as_ref().ok_or_else(|| StoreError::NoSuchPlayer(username.clone()))?;
        let (name, owner) = (self.reserve(username)?, Owner::Member(account.id));
        let id = owner.id();
        let claim = Claim::make(&self.store, &id.0, Manner::Yield)?;
        let claim = claim.ok_or_else(|| StoreError::InUse(username.clone()))?;
        along.extend(usernames::point_to(account)?);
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
        let (account, mut ledger) = (player.account.as_ref().unwrap_or(before), lease.at_rest()?);
        let is_renamed = account.username.key() != before.username.key();
        let name = is_renamed.then(|| self.reserve(&account.username)).transpose()?;
        let mut along = Vec::from_iter(self.carry_login_over(before, account, keeper)?);
        if is_renamed {
            along.extend(usernames::point_to(account)?);
            along.extend(usernames::files(&before.username).removal());
        }
        ledger.write(self, player, along, &Vec::from_iter(name.as_ref().map(|name| &name.ticket)))
    }

    pub fn standings(&self, sorting: Sorting, most: usize) -> Result<Vec<Standing>, StoreError> {
        self.store.standings(sorting, most)
    }

    pub fn day_ranking(&self, day: NaiveDate) -> Result<Vec<Score>, StoreError> {
        self.store.day_ranking(day)
    }
}
