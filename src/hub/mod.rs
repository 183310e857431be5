//! What the players of a hosted game share while they are online: who is there, their challenges, their matches, and
//! the counts behind the limits on guessing. It uses `battle`, `content`, `database`, `matches` and `player`.
//!
//! Each server has a [`Hall`] of all players. On one server that is all there is. Servers that share a database also
//! tell each other of every change, through a [`Relay`].

mod company;
mod hall;
mod local;
mod relay;
mod table;
mod tap;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use chrono::TimeDelta;

pub use company::{Act, Company, Phrase, Signal};
pub use hall::{Challenge, Hall, Post, Presence, Rebuff, Seat, Terms, Word};
pub use local::LocalHub;
pub use relay::Relay;
pub use table::{GRACE, Table, TableId};
pub use tap::Tap;

use crate::database::DatabaseError;
use crate::player::Now;

pub type Clock = Arc<dyn Fn() -> Now + Send + Sync>;

/// So many of something may be counted in so long.
#[derive(Clone, Debug)]
pub struct Quota {
    pub key: String,
    pub most: u32,
    pub memory: TimeDelta,
}

/// Which of some quotas is used up, and how soon it has room again.
pub type UsedUp = (usize, TimeDelta);

impl Quota {
    /// Given when each of its counts is forgotten.
    fn wait(&self, counts: &[Now], now: Now) -> Option<TimeDelta> {
        (counts.len() >= self.most as usize)
            .then(|| counts.iter().min().map_or(self.memory, |&until| until - now))
    }
}

pub trait Hub: Send + Sync {
    fn hall(&self) -> MutexGuard<'_, Hall>;

    /// It may take a moment to fetch one that is on another server.
    fn table(&self, id: &TableId) -> Option<Table>;

    /// Counts one against each quota, or against none if any is used up.
    fn count(&self, quotas: &[Quota], now: Now) -> Result<Option<UsedUp>, DatabaseError>;

    /// Takes the latest count of each back.
    fn forgive(&self, quotas: &[Quota]) -> Result<(), DatabaseError>;
}

/// One player's panic must not shut the others out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
