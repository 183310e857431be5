//! A server's list of its players' levels, a file each. Every change is made under one claim, so that the host can
//! remove a level from another process, and no count of a game in progress brings it back.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::migration::Subject;
use super::{Change, Claim, Key, Saves, StoreError, document};
use crate::player::{AccountId, Username};

pub(super) const PUBLISHED: &str = "published";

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
    saves: &'a Saves,
    turn: Claim,
}

/// A level's number, and the level if it can be read.
type Entry = (u32, Result<Published, StoreError>);

pub(super) fn file(name: impl std::fmt::Display) -> Key {
    Key::new(PUBLISHED, format!("{name}.yaml"))
}

impl Saves {
    pub fn read_published(&self, number: u32) -> Result<Option<Published>, StoreError> {
        document::read(&*self.store, &file(number), Subject::Published)
    }

    /// The latest first.
    pub fn all_published(&self) -> Result<Vec<Entry>, StoreError> {
        let mut numbers = document::numbers_in(&*self.store, PUBLISHED)?;
        numbers.sort_by(|a, b| b.cmp(a));
        Ok(numbers.into_iter().filter_map(|it| Some((it, self.read_published(it).transpose()?))).collect())
    }

    pub fn listing(&self) -> Result<Listing<'_>, StoreError> {
        Ok(Listing { saves: self, turn: self.take_turn(PUBLISHED)? })
    }
}

impl Listing<'_> {
    pub(super) fn commit(&self, changes: &[Change]) -> Result<(), StoreError> {
        self.saves.store.commit(&[&self.turn.ticket], changes)
    }

    /// The highest that a level has ever had.
    pub(super) fn last_number(&self) -> Result<u32, StoreError> {
        let store = &*self.saves.store;
        let last = document::read::<u32>(store, &file("last"), Subject::Published).ok().flatten();
        Ok(document::numbers_in(store, PUBLISHED)?.into_iter().chain(last).max().unwrap_or(0))
    }

    /// Gives the level's number, which no other has ever had.
    pub fn add(&self, level: &Published, in_place_of: Option<u32>) -> Result<u32, StoreError> {
        let number = self.last_number()?.saturating_add(1);
        let mut changes = vec![document::put(file("last"), &number)?, document::put(file(number), level)?];
        changes.extend(in_place_of.filter(|&earlier| earlier != number).map(file).map(Change::Remove));
        self.commit(&changes).map(|()| number)
    }

    /// Says whether there was such a level.
    pub fn remove(&self, number: u32) -> Result<bool, StoreError> {
        let was_there = document::exists(&*self.saves.store, &file(number))?;
        self.commit(&[Change::Remove(file(number))]).map(|()| was_there)
    }

    /// Changes a level, if it is still there.
    pub fn change(&self, number: u32, change: impl FnOnce(&mut Published)) -> Result<(), StoreError> {
        let Some(mut level) = self.saves.read_published(number)? else { return Ok(()) };
        change(&mut level);
        self.commit(&[document::put(file(number), &level)?])
    }
}
