//! A server's list of its players' levels, a file each. Every change is made under one lock, so that the host can
//! remove a level from another process, and no count of a game in progress brings it back.

use std::fs::File;
use std::path::PathBuf;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::made::numbers_in;
use super::migration::Subject;
use super::{Store, StoreError, document, failed};
use crate::player::{AccountId, Username};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Published {
    pub name: String,
    pub author: AccountId,
    pub by: Username,
    pub day: NaiveDate,
    /// Games by others than its author.
    pub plays: u32,
    pub wins: u32,
    pub text: String,
}

/// The list, which no one else can change until this is dropped.
pub struct Listing<'a> {
    store: &'a Store,
    _lock: File,
}

impl Store {
    fn published_file(&self, name: impl std::fmt::Display) -> PathBuf {
        self.path("published", &format!("{name}.yaml"))
    }

    pub fn read_published(&self, number: u32) -> Result<Option<Published>, StoreError> {
        document::read(&self.published_file(number), Subject::Published)
    }

    /// Each with its number, the latest first.
    pub fn all_published(&self) -> Vec<(u32, Result<Published, StoreError>)> {
        let mut numbers: Vec<u32> = numbers_in(&self.path("published", "")).collect();
        numbers.sort();
        numbers.into_iter().rev().filter_map(|it| Some((it, self.read_published(it).transpose()?))).collect()
    }

    pub fn listing(&self) -> Result<Listing<'_>, StoreError> {
        // No username has a dot in it, so this is no account's lock.
        let path = self.path("locks", "levels.published.lock");
        let _lock = document::open(&path)?;
        _lock.lock().map_err(failed("lock", &path))?;
        Ok(Listing { store: self, _lock })
    }
}

impl Listing<'_> {
    /// Gives the level's number, which no other has ever had.
    pub fn add(&self, level: &Published) -> Result<u32, StoreError> {
        let counter = self.store.published_file("last");
        let last = document::read::<u32>(&counter, Subject::Published).ok().flatten();
        let highest = numbers_in(&self.store.path("published", "")).chain(last).max();
        let number = highest.unwrap_or(0).saturating_add(1);
        document::write(&counter, &number)?;
        document::write(&self.store.published_file(number), level).map(|()| number)
    }

    /// Says whether there was such a level.
    pub fn remove(&self, number: u32) -> Result<bool, StoreError> {
        let path = self.store.published_file(number);
        let was_there = path.exists();
        document::remove(&path).map(|()| was_there)
    }

    /// Changes a level, if it is still there.
    pub fn change(&self, number: u32, change: impl FnOnce(&mut Published)) -> Result<(), StoreError> {
        let Some(mut level) = self.store.read_published(number)? else { return Ok(()) };
        change(&mut level);
        document::write(&self.store.published_file(number), &level)
    }
}
