//! Copies all that one back end keeps into another. Files go as they are, whatever their format.
//!
//! Each thing goes in one commit with a receipt, and is passed over once it has one. So a second run finishes a first
//! that was cut short, and never undoes or doubles what has been played since.

use super::extras::{THEMES, arcade_file, host_key_file};
use super::inbox::INBOX;
use super::levels::LEVELS;
use super::logins::{CONVERTED, REMEMBERED};
use super::made::{DRAFTS, MADE};
use super::migration::{FIRST_BY_ID, FORMAT};
use super::published::{self, PUBLISHED};
use super::rack::REPLAYS;
use super::save::{GUESTS, Loaded, Owner};
use super::{Change, Key, Maker, Saves, StoreError, document, usernames};
use crate::player::Standing;

const RECEIPTS: &str = "receipts";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Accounts and saved guests.
    pub copied: usize,
    pub already_there: usize,
    /// Why each thing that was left out was.
    pub left_out: Vec<String>,
}

struct Transfer<'a> {
    from: &'a Saves,
    to: &'a Saves,
    report: Report,
}

pub fn transfer(from: &Saves, to: &Saves) -> Result<Report, StoreError> {
    let mut transfer = Transfer { from, to, report: Report::default() };
    let store = &*from.store;
    let members = usernames::all(store)?.into_iter().map(|name| usernames::load(store, &name));
    let guests = document::stems(store, GUESTS)?
        .into_iter()
        .filter_map(|key| Owner::Guest(key).load(store).transpose());
    for loaded in members.chain(guests) {
        match loaded.and_then(|loaded| transfer.player(&loaded)) {
            Ok(true) => transfer.report.copied += 1,
            Ok(false) => transfer.report.already_there += 1,
            Err(fatal @ (StoreError::Database(_) | StoreError::Io { .. })) => return Err(fatal),
            Err(error) => transfer.report.left_out.push(error.to_string()),
        }
    }
    transfer.loose_files()?;
    transfer.published()?;
    for day in from.store.scored_days()? {
        let scores = from.day_ranking(day)?.into_iter().map(|it| Change::Score(day, it.id, it.points));
        scores.collect::<Vec<_>>().chunks(200).try_for_each(|scores| to.store.commit(&[], scores))?;
    }
    Ok(transfer.report)
}

impl Transfer<'_> {
    /// The change that gives something its receipt, unless it has one.
    fn receipt(&self, what: &str) -> Result<Option<Change>, StoreError> {
        let key = Key::new(RECEIPTS, document::digest(what) + ".yaml");
        (!document::exists(&*self.to.store, &key)?).then(|| document::put(key, &what)).transpose()
    }

    /// Says whether they were new here.
    fn player(&self, loaded: &Loaded) -> Result<bool, StoreError> {
        let (from, Loaded { owner, save, document, .. }) = (&*self.from.store, loaded);
        let (id, username) = (owner.id(), save.player.account.as_ref().map(|account| &account.username));
        // Two accounts of format 1 may share an id.
        let twin = username
            .filter(|_| document.format < FIRST_BY_ID)
            .map(|name| format!(" {}", name.key()))
            .unwrap_or_default();
        let Some(receipt) = self.receipt(&format!("player {}{twin}", id.0))? else { return Ok(false) };
        let namesake = username.and_then(|name| usernames::load(&*self.to.store, name).ok());
        if namesake.is_some_and(|there| there.owner == *owner) || owner.files().exist(&*self.to.store)? {
            return Ok(false);
        }
        let name = username.map(|name| self.to.reserve(name)).transpose()?;
        let mut keys = Vec::from(owner.files().keys());
        keys.extend((1..FORMAT).map(|format| owner.original(format)));
        keys.extend(username.into_iter().flat_map(|name| usernames::files(name).keys()));
        let mut changes = vec![receipt];
        for key in keys {
            changes.extend(document::copy(from, &key, key.clone())?);
        }
        for folder in [LEVELS, REPLAYS, INBOX, MADE, DRAFTS].map(|kind| id.folder(kind)) {
            changes.extend(document::copy_folder(from, &folder, &folder)?);
        }
        changes.extend(Standing::of(&save.player).map(Change::Rank));
        self.to.store.commit(&Vec::from_iter(name.as_ref().map(|name| &name.ticket)), &changes).map(|()| true)
    }

    fn loose_files(&mut self) -> Result<(), StoreError> {
        let (from, to) = (&*self.from.store, &*self.to.store);
        let mut keys = vec![host_key_file(), arcade_file()];
        for folder in
            [REMEMBERED, CONVERTED, THEMES, &Maker::Guest.folder(MADE), &Maker::Guest.folder(DRAFTS)]
        {
            keys.extend(document::keys_in(from, folder)?);
        }
        for key in keys {
            let Some(bytes) = from.read(&key, usize::MAX)? else { continue };
            let what =
                format!("{}/{} {}", key.folder, key.name, document::digest(&String::from_utf8_lossy(&bytes)));
            match (self.receipt(&what)?, to.read(&key, usize::MAX)?) {
                (Some(receipt), None) => to.commit(&[], &[receipt, Change::Put(key, bytes)])?,
                (Some(_), Some(there)) if there != bytes && key.folder != REMEMBERED => {
                    self.report.left_out.push(format!("there is already a different {}.", key.shown()));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A level keeps its number, unless that has been given out here.
    fn published(&mut self) -> Result<(), StoreError> {
        let listing = self.to.listing()?;
        let there: Vec<_> = self.to.all_published()?.into_iter().filter_map(|entry| entry.1.ok()).collect();
        for (number, level) in self.from.all_published()?.into_iter().rev() {
            let Ok(level) = level.inspect_err(|error| self.report.left_out.push(error.to_string())) else {
                continue;
            };
            let receipt = self.receipt(&format!("{PUBLISHED} {number} {}", document::digest(&level.text)))?;
            if let Some(receipt) = receipt.filter(|_| there.iter().all(|other| other.text != level.text)) {
                let number = number.max(listing.last_number()?.saturating_add(1));
                let last = document::put(published::file("last"), &number)?;
                listing.commit(&[receipt, last, document::put(published::file(number), &level)?])?;
            }
        }
        Ok(())
    }
}
