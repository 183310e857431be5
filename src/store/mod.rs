//! All that is kept: accounts, levels in play, replays and the rest. `docs/saves.md` describes it.
//!
//! [`Saves`] knows what each thing is and how it is migrated. Under it, a [`Store`] keeps the bytes: in a folder, or in
//! PostgreSQL. It uses `battle`, `content`, `database`, `matches`, `platform`, `player` and `replays`.

mod accounts;
mod back_end;
mod copies;
mod document;
mod extras;
mod folder;
mod guests;
mod inbox;
mod lease;
mod ledger;
mod levels;
mod logins;
mod made;
mod migration;
mod own_files;
mod postgres;
mod published;
mod rack;
mod save;
mod shelf;
mod transfer;
mod usernames;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use accounts::Opened;
use back_end::Claim;
pub use back_end::{Change, Key, Manner, Score, Sorting, Store, Ticket};
pub use inbox::Letter;
pub use lease::{Lease, Progress, Traffic};
pub use levels::{Addendum, InPlay};
pub use logins::Identity;
pub use made::{Home, Made, Maker};
pub use own_files::{read_edited_file, read_pack_folder, read_replay_file};
pub use published::Published;
pub use rack::{LATEST_KEPT, Rack, Reel, Slot};
pub use transfer::transfer;

use crate::database::{Database, DatabaseError};
use crate::player::Username;

/// For a claim or a lock that others hold only for a moment.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("there is no player called {0}.")]
    NoSuchPlayer(Username),
    #[error("the username {0} is already taken.")]
    Taken(Username),
    #[error("{0} is already being played somewhere else.")]
    InUse(Username),
    #[error("there is no saved guest.")]
    NoGuest,
    #[error("your saved guest is already being played somewhere else.")]
    GuestInUse,
    #[error("this game has been taken over somewhere else.")]
    TakenOver,
    #[error("{file} is from a later version of the game (format {format}), and was left as it is.")]
    TooNew { file: String, format: u32 },
    #[error("{file} is damaged ({problem}), and has no good backup. It was left as it is.")]
    Damaged { file: String, problem: String },
    #[error("that player has too many unread messages.")]
    InboxFull,
    #[error("could not {action} {file}: {cause}.")]
    Io { action: &'static str, file: String, cause: String },
    #[error(transparent)]
    Database(#[from] DatabaseError),
}

impl StoreError {
    /// Whether it is worth trying again in a moment.
    pub fn is_passing(&self) -> bool {
        *self == Self::Database(DatabaseError::Away)
    }
}

fn failed(action: &'static str, file: String) -> impl FnOnce(io::Error) -> StoreError {
    move |error| {
        // The kind names no path, but "other error" and "uncategorized error" name no cause either.
        let kind = Some(error.kind().to_string()).filter(|kind| !kind.ends_with(" error"));
        let cause = kind.unwrap_or_else(|| crate::content::names::printable(&error.to_string()));
        StoreError::Io { action, file, cause }
    }
}

/// Asks until there is an answer, or `LONGEST_WAIT` is up.
fn wait_for<T, E>(mut ask: impl FnMut() -> Result<Option<T>, E>) -> Result<Option<T>, E> {
    let (deadline, mut pause) = (Instant::now() + LONGEST_WAIT, Duration::from_micros(200));
    loop {
        match ask()? {
            None if Instant::now() < deadline => std::thread::sleep(pause),
            answer => return Ok(answer),
        }
        pause = (pause * 2).min(Duration::from_millis(20));
    }
}

#[derive(Clone)]
pub struct Saves {
    store: Arc<dyn Store>,
    traffic: Arc<Traffic>,
}

impl Saves {
    /// In a save folder. Nothing is made on the disk until something is saved.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self::on(Arc::new(folder::Folder::open(folder.as_ref())))
    }

    pub fn in_database(database: &Database) -> Self {
        Self::on(postgres::Postgres::open(database.clone()))
    }

    pub fn on(store: Arc<dyn Store>) -> Self {
        Self { store, traffic: Arc::default() }
    }

    #[cfg(feature = "internals")]
    pub fn store(&self) -> &Arc<dyn Store> {
        &self.store
    }

    pub fn traffic(&self) -> &Traffic {
        &self.traffic
    }

    /// `saves/` in the checkout under `cargo run`, and otherwise the platform's data folder.
    pub fn default_folder() -> PathBuf {
        let checkout =
            std::env::var_os("CARGO_MANIFEST_DIR").filter(|folder| folder == env!("CARGO_MANIFEST_DIR"));
        let data =
            || directories::ProjectDirs::from("", "", "lastlawn").map(|dirs| dirs.data_dir().to_owned());
        checkout
            .map(|folder| Path::new(&folder).join("saves"))
            .or_else(data)
            .unwrap_or_else(|| "saves".into())
    }

    /// A change that needs no claim.
    fn change(&self, change: Change) -> Result<(), StoreError> {
        self.store.commit(&[], &[change])
    }

    /// A claim that is only ever held for a moment.
    fn take_turn(&self, name: &str) -> Result<Claim, StoreError> {
        let claim = wait_for(|| Claim::make(&self.store, name, Manner::Yield))?;
        claim.ok_or_else(|| failed("lock", name.into())(io::ErrorKind::TimedOut.into()))
    }
}
