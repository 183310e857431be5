//! A player's replays, a file each, in a folder that goes by the account's id and so outlasts a change of username.
//!
//! The names of the files are the whole index: `7.replay`, `7.starred.replay` and `best.replay`.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::document::read_start;
use super::{Lease, Store, StoreError, document, failed};
use crate::player::AccountId;
use crate::replays::{CARD_BYTES, Card, MAX_BYTES, ReplayError, read_card};

/// The latest games that are kept, starred or not.
pub const LATEST_KEPT: usize = 20;
const BEST: &str = "best.replay";

/// A replay's place in its rack. Later games have higher serials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub serial: u32,
    pub is_starred: bool,
}

#[derive(Clone, Debug)]
pub struct Reel {
    pub slot: Slot,
    pub card: Result<Card, ReplayError>,
}

#[derive(Clone, Debug)]
pub struct Rack {
    pub(super) folder: PathBuf,
    _temporary: Option<Arc<TempDir>>,
}

/// Enough of a file to open it as a replay, or to tell that it is too large.
pub fn read_replay_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    read_start(path, MAX_BYTES + 1)
}

impl Store {
    pub fn rack_of(&self, id: AccountId) -> Rack {
        self.rack_named(id.0.to_string().as_ref())
    }

    /// Of an account or a saved guest.
    pub fn rack_under(&self, lease: &Lease) -> Rack {
        self.rack_named(lease.levels.name())
    }

    /// By the name of its owner's folder of levels.
    pub(super) fn rack_named(&self, name: &OsStr) -> Rack {
        Rack { folder: self.root.join("replays").join(name), _temporary: None }
    }
}

impl Slot {
    fn file_name(self) -> String {
        format!("{}{}.replay", self.serial, if self.is_starred { ".starred" } else { "" })
    }

    fn of_file(name: &str) -> Option<Self> {
        let slot =
            Self { serial: name.split('.').next()?.parse().ok()?, is_starred: name.contains("starred") };
        (slot.file_name() == name).then_some(slot)
    }
}

impl Rack {
    /// For a player who is not saved. It is removed with its last copy.
    pub fn temporary() -> Result<Self, StoreError> {
        let folder =
            TempDir::with_prefix("lastlawn-").map_err(failed("make", Path::new("a temporary folder")))?;
        Ok(Self { folder: folder.path().into(), _temporary: Some(Arc::new(folder)) })
    }

    fn file(&self, slot: Slot) -> PathBuf {
        self.folder.join(slot.file_name())
    }

    /// Newest first.
    fn slots(&self) -> Vec<Slot> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut slots: Vec<Slot> =
            entries.filter_map(|entry| Slot::of_file(entry.file_name().to_str()?)).collect();
        slots.sort_by(|a, b| b.cmp(a));
        slots
    }

    /// Newest first. It reads only the start of each file.
    pub fn list(&self) -> Result<Vec<Reel>, StoreError> {
        let reel = |slot| Ok(Reel { slot, card: read_card(&read_start(&self.file(slot), CARD_BYTES)?) });
        self.slots().into_iter().map(reel).collect()
    }

    /// Puts a replay in, and drops those that are neither among the latest nor starred.
    pub fn add(&self, bytes: &[u8]) -> Result<Slot, StoreError> {
        let older = self.slots();
        let slot =
            Slot { serial: older.first().map_or(1, |last| last.serial.saturating_add(1)), is_starred: false };
        document::write_bytes(&self.file(slot), bytes)?;
        let mut dropped = older.into_iter().skip(LATEST_KEPT - 1).filter(|old| !old.is_starred);
        dropped.try_for_each(|old| document::remove(&self.file(old))).map(|()| slot)
    }

    pub fn read(&self, slot: Slot) -> Result<Vec<u8>, StoreError> {
        read_replay_file(&self.file(slot))
    }

    pub fn star(&self, slot: Slot, is_starred: bool) -> Result<(), StoreError> {
        let file = self.file(slot);
        fs::rename(&file, self.file(Slot { is_starred, ..slot })).map_err(failed("rename", &file))
    }

    /// Keeps a copy of the best scored game, apart from the rest, until there is a better.
    pub fn keep_best(&self, bytes: &[u8]) -> Result<(), StoreError> {
        document::write_bytes(&self.folder.join(BEST), bytes)
    }

    pub fn best(&self) -> Result<Option<Vec<u8>>, StoreError> {
        let file = self.folder.join(BEST);
        file.exists().then(|| read_replay_file(&file)).transpose()
    }

    /// Fills the empty rack of a new save.
    pub fn copy_to(&self, other: &Self) -> Result<(), StoreError> {
        for slot in self.slots() {
            document::write_bytes(&other.file(slot), &self.read(slot)?)?;
        }
        self.best()?.map_or(Ok(()), |best| other.keep_best(&best))
    }
}
