//! Suspended levels and runs of the Long Year, a file each, in a folder that goes by the account's id and so outlasts a change of username.
//!
//! A level counts only while its account lists it. A new file is written before the account and an old one is
//! removed after, so the account's one atomic write both pays for a level and ends it.

use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::accounts::Owner;
use super::migration::Subject;
use super::{Store, StoreError, document};
use crate::content::Pack;
use crate::content::yaml::{self, Value};
use crate::player::{Player, Suspended, Year};

/// Names a level's file. It is a number, so that an edited save can name no other path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Stamp(u64);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile<L> {
    /// It was last played under a pack, and so must never end as a ranked game.
    under_pack: bool,
    level: L,
}

/// A game that is kept for later. An account has one slot for each kind.
pub(super) trait Kept: Serialize + DeserializeOwned {
    const SLOT: usize;
    /// As the player is told of its loss.
    const WHAT: &'static str;

    fn is_playable(&self) -> bool;
}

impl Kept for Suspended {
    const SLOT: usize = 0;
    const WHAT: &'static str = "suspended level";

    fn is_playable(&self) -> bool {
        self.game.mode().id().is_some()
    }
}

impl Kept for Year {
    const SLOT: usize = 1;
    const WHAT: &'static str = "Long Year";

    fn is_playable(&self) -> bool {
        self.is_sound()
    }
}

/// An account's levels, as they are on the disk.
#[derive(Clone, Debug)]
pub(super) struct Levels {
    folder: PathBuf,
    slots: [Slot; 2],
}

#[derive(Clone, Debug, Default)]
struct Slot {
    /// Those that are not on offer, since they need a pack or were hidden when a later one was suspended.
    waiting: Vec<Stamp>,
    /// The one on offer, and the digest by which a change to it is seen.
    offered: Option<(Stamp, String)>,
}

impl Slot {
    fn stamps(&self) -> impl Iterator<Item = Stamp> {
        self.waiting.iter().copied().chain(self.offered.as_ref().map(|offered| offered.0))
    }
}

impl Store {
    pub(super) fn levels_of(&self, owner: &Owner, player: &Player) -> Levels {
        let folder = match owner {
            Owner::Guest(key) => self.guest_levels(key),
            Owner::Member(_) => {
                self.path("levels", &player.account.as_ref().map_or(0, |it| it.id.0).to_string())
            }
        };
        Levels { folder, slots: Default::default() }
    }
}

impl Levels {
    /// Its folder's, which stays the same for as long as its owner's save is kept.
    pub fn name(&self) -> &std::ffi::OsStr {
        self.folder.file_name().unwrap_or_default()
    }

    fn file(&self, stamp: Stamp) -> PathBuf {
        self.folder.join(format!("{}.yaml", stamp.0))
    }

    /// For the account to list.
    pub fn stamps<K: Kept>(&self) -> Vec<Stamp> {
        self.slots[K::SLOT].stamps().collect()
    }

    fn encode(&self, under_pack: bool, level: &impl Serialize) -> Result<String, StoreError> {
        document::encode(&self.folder, &LevelFile { under_pack, level })
    }

    fn encode_played(&self, level: &impl Kept) -> Result<String, StoreError> {
        self.encode(!Pack::current().is_built_in(), level)
    }

    /// Always a new file, since the account on the disk may list the old one.
    fn write(&self, text: &str) -> Result<Stamp, StoreError> {
        let stamp = Stamp(rand::random());
        document::write_bytes(&self.file(stamp), document::with_checksum(text).as_bytes()).map(|()| stamp)
    }

    /// Stores a level that an earlier format held inside the account.
    pub fn adopt(&self, level: &Value) -> Result<Stamp, StoreError> {
        self.write(&self.encode(false, level)?)
    }

    /// Takes copies of another's levels that are not on offer.
    pub fn copy_waiting(&mut self, other: &Self) -> Result<(), StoreError> {
        let waiting = other
            .slots
            .iter()
            .enumerate()
            .flat_map(|(slot, it)| it.waiting.iter().map(move |&stamp| (slot, stamp)));
        for (slot, stamp) in waiting {
            if let Some(bytes) = document::read_bytes(&other.file(stamp))? {
                document::write_bytes(&self.file(stamp), &bytes)?;
                self.slots[slot].waiting.push(stamp);
            }
        }
        Ok(())
    }

    /// Gives the latest of the listed levels that can be played now, and tells of any that is lost.
    pub fn open<K: Kept>(
        &mut self,
        listed: &[Stamp],
        repairs: &mut Vec<String>,
    ) -> Result<Option<K>, StoreError> {
        let mut found = None;
        for &stamp in listed.iter().rev() {
            let path = self.file(stamp);
            let playable = match document::read::<LevelFile<Value>>(&path, Subject::Level) {
                // Its checksum is right, so if it cannot be read, it names what only another pack has.
                Ok(Some(file)) if found.is_none() && !(file.under_pack && Pack::current().is_built_in()) => {
                    yaml::from_tree(file.level).ok().filter(K::is_playable)
                }
                Ok(Some(_)) | Err(StoreError::TooNew { .. }) => None,
                Ok(None) => {
                    repairs.push(format!("Your {} was missing, and is lost. Nothing else is.", K::WHAT));
                    continue;
                }
                Err(StoreError::Damaged { .. }) => {
                    repairs.push(format!(
                        "Your {} was damaged, and is lost. Nothing else is. The damaged file is kept as {}.",
                        K::WHAT,
                        document::set_aside(&path)?
                    ));
                    continue;
                }
                Err(other) => return Err(other),
            };
            match playable {
                Some(level) => {
                    self.slots[K::SLOT].offered =
                        Some((stamp, document::digest(&self.encode_played(&level)?)));
                    found = Some(level);
                }
                None => self.slots[K::SLOT].waiting.insert(0, stamp),
            }
        }
        Ok(found)
    }

    /// The same levels with another on offer, or none. It is written only if it has changed.
    pub fn offering<K: Kept>(&self, level: Option<&K>) -> Result<Self, StoreError> {
        let stored = |level| {
            let text = self.encode_played(level)?;
            let digest = document::digest(&text);
            let unchanged = self.slots[K::SLOT].offered.as_ref().filter(|offered| offered.1 == digest);
            Ok((unchanged.map_or_else(|| self.write(&text), |offered| Ok(offered.0))?, digest))
        };
        let mut levels = self.clone();
        levels.slots[K::SLOT].offered = level.map(stored).transpose()?;
        Ok(levels)
    }

    /// Removes the files that the account no longer lists, with any that a killed game left.
    pub fn sweep(&self) -> Result<(), StoreError> {
        let listed: Vec<PathBuf> =
            self.slots.iter().flat_map(Slot::stamps).map(|stamp| self.file(stamp)).collect();
        let mut unlisted = document::list(&self.folder).into_iter().filter(|path| !listed.contains(path));
        unlisted.try_for_each(|path| document::remove(&path))
    }
}
