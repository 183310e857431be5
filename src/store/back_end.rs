//! What a back end must do: keep bytes under keys, change several at once, hand out claims, and rank players.

use std::sync::Arc;
use std::time::SystemTime;

use chrono::NaiveDate;

use super::StoreError;
use crate::content::names;
use crate::player::{AccountId, Column, Standing, Username};

/// Names a file of the save folder, or the row that stands for it. No part of one is a player's own text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    /// With `/` between its parts, and empty at the top.
    pub folder: String,
    pub name: String,
}

impl Key {
    pub fn new(folder: impl Into<String>, name: impl Into<String>) -> Self {
        Self { folder: folder.into(), name: name.into() }
    }

    /// As a message has it. The folder is left out, since a visitor over SSH may see that.
    pub fn shown(&self) -> String {
        names::printable(&self.name)
    }
}

#[derive(Clone, Debug)]
pub enum Change {
    Put(Key, Vec<u8>),
    Remove(Key),
    /// A player's row on the leaderboard.
    Rank(Standing),
    /// Points in a day's scored game. A player's best counts.
    Score(NaiveDate, AccountId, u32),
}

/// Tells one claim of a name from every other, earlier or later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    pub name: String,
    pub token: i64,
}

/// What to do about a claim that someone else has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Yield,
    TakeOver,
}

/// How the leaderboard is sorted. Players who are level are in order of username.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sorting {
    pub column: Column,
    pub is_ascending: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub id: AccountId,
    /// Unless the player has been removed.
    pub username: Option<Username>,
    pub points: u32,
}

/// Any number of threads and processes can share one.
pub trait Store: Send + Sync {
    /// At most so many bytes, or `None` if nothing is kept under the key.
    fn read(&self, key: &Key, most: usize) -> Result<Option<Vec<u8>>, StoreError>;

    /// The names in a folder, in order.
    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError>;

    /// Those of them that were last written before a time.
    fn list_older(&self, folder: &str, than: SystemTime) -> Result<Vec<String>, StoreError>;

    fn rename(&self, from: &Key, to: &Key) -> Result<(), StoreError>;

    /// Makes all of the changes or none, to outlast a kill or a power cut. It makes none, and fails as
    /// [`StoreError::TakenOver`], unless every ticket is still good. No key may come twice.
    fn commit(&self, tickets: &[&Ticket], changes: &[Change]) -> Result<(), StoreError>;

    /// Gives `None` if it yields to another's claim. A claim ends with the process that made it.
    fn claim(&self, name: &str, manner: Manner) -> Result<Option<Ticket>, StoreError>;

    /// Whether a ticket is still good, as far as can be told without waiting.
    fn honours(&self, ticket: &Ticket) -> bool;

    fn release(&self, ticket: &Ticket);

    /// The first rows of the leaderboard.
    fn standings(&self, sorting: Sorting, most: usize) -> Result<Vec<Standing>, StoreError>;

    /// The players of a day's scored game with the best score of each, best first; of two equal scores, the earlier.
    fn day_ranking(&self, day: NaiveDate) -> Result<Vec<Score>, StoreError>;

    /// The days that have one.
    fn scored_days(&self) -> Result<Vec<NaiveDate>, StoreError>;
}

/// The sole right to change what a name stands for, until it is dropped or taken over.
pub(super) struct Claim {
    store: Arc<dyn Store>,
    pub ticket: Ticket,
}

impl Claim {
    pub fn make(store: &Arc<dyn Store>, name: &str, manner: Manner) -> Result<Option<Self>, StoreError> {
        Ok(store.claim(name, manner)?.map(|ticket| Self { store: store.clone(), ticket }))
    }

    pub fn is_held(&self) -> bool {
        self.store.honours(&self.ticket)
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.store.release(&self.ticket);
    }
}
