//! A player's replays, a file each, in a folder that goes by the account's id and so outlasts a change of username.
//!
//! The names of the files are the whole index: `7.replay`, `7.starred.replay` and `best.replay`.

use std::io;
use std::sync::Arc;

use tempfile::TempDir;

use super::save::SaveId;
use super::{Change, Key, Lease, Saves, StoreError, document, failed};
use crate::player::AccountId;
use crate::replays::{CARD_BYTES, Card, MAX_BYTES, ReplayError, read_card};

/// The latest games that are kept, starred or not.
pub const LATEST_KEPT: usize = 20;
pub(super) const REPLAYS: &str = "replays";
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

#[derive(Clone)]
pub struct Rack {
    saves: Saves,
    folder: String,
    _temporary: Option<Arc<TempDir>>,
}

impl Saves {
    pub fn rack_of(&self, id: AccountId) -> Rack {
        self.rack(&id.into())
    }

    /// Of an account or a saved guest.
    pub fn rack_under(&self, lease: &Lease) -> Rack {
        self.rack(&lease.id())
    }

    fn rack(&self, id: &SaveId) -> Rack {
        Rack { saves: self.clone(), folder: id.folder(REPLAYS), _temporary: None }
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
            TempDir::with_prefix("lastlawn-").map_err(failed("make", "a temporary folder".into()))?;
        Ok(Self { saves: Saves::new(folder.path()), folder: REPLAYS.into(), _temporary: Some(folder.into()) })
    }

    fn file(&self, slot: Slot) -> Key {
        Key::new(&self.folder, slot.file_name())
    }

    /// Newest first.
    fn slots(&self) -> Result<Vec<Slot>, StoreError> {
        let names = self.saves.store.list(&self.folder)?;
        let mut slots: Vec<Slot> = names.iter().filter_map(|name| Slot::of_file(name)).collect();
        slots.sort_by(|a, b| b.cmp(a));
        Ok(slots)
    }

    fn read_start(&self, slot: Slot, length: usize) -> Result<Vec<u8>, StoreError> {
        let missing = || failed("read", slot.file_name())(io::ErrorKind::NotFound.into());
        self.saves.store.read(&self.file(slot), length)?.ok_or_else(missing)
    }

    /// Newest first. It reads only the start of each file.
    pub fn list(&self) -> Result<Vec<Reel>, StoreError> {
        let reel = |slot| Ok(Reel { slot, card: read_card(&self.read_start(slot, CARD_BYTES)?) });
        self.slots()?.into_iter().map(reel).collect()
    }

    /// Puts a replay in, and drops those that are neither among the latest nor starred. Of the best scored game it
    /// keeps a copy, until there is a better.
    pub fn add(&self, bytes: Vec<u8>, is_best: bool) -> Result<Slot, StoreError> {
        let older = self.slots()?;
        let slot =
            Slot { serial: older.first().map_or(1, |last| last.serial.saturating_add(1)), is_starred: false };
        let dropped = older.into_iter().skip(LATEST_KEPT - 1).filter(|old| !old.is_starred);
        let mut changes: Vec<Change> = dropped.map(|old| Change::Remove(self.file(old))).collect();
        changes.extend(is_best.then(|| Change::Put(Key::new(&self.folder, BEST), bytes.clone())));
        changes.push(Change::Put(self.file(slot), bytes));
        self.saves.store.commit(&[], &changes).map(|()| slot)
    }

    pub fn read(&self, slot: Slot) -> Result<Vec<u8>, StoreError> {
        self.read_start(slot, MAX_BYTES + 1)
    }

    pub fn star(&self, slot: Slot, is_starred: bool) -> Result<(), StoreError> {
        self.saves.store.rename(&self.file(slot), &self.file(Slot { is_starred, ..slot }))
    }

    pub fn best(&self) -> Result<Option<Vec<u8>>, StoreError> {
        self.saves.store.read(&Key::new(&self.folder, BEST), MAX_BYTES + 1)
    }

    /// The changes that fill the empty rack of a new save.
    pub fn copies_for(&self, other: &Self) -> Result<Vec<Change>, StoreError> {
        document::copy_folder(&*self.saves.store, &self.folder, &other.folder)
    }
}
