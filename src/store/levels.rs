//! Suspended levels and runs of the Long Year, a file each, and the addendum of the one that is in play.
//!
//! A level counts only while its account lists it, and both change in one commit. So a level is paid for and
//! ended at once.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::migration::Subject;
use super::save::{SaveId, Stamp};
use super::{Change, Key, Store, StoreError, document};
use crate::content::Pack;
use crate::content::yaml::{self, Value};
use crate::matches::Tail;
use crate::player::{Player, Suspended, Year};

pub(super) const LEVELS: &str = "levels";
const ADDENDUM: &str = "addendum.yaml";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile<L> {
    /// It was last played under a pack, and so must never end as a ranked game.
    under_pack: bool,
    level: L,
}

/// Which of a player's games is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InPlay {
    /// The last of those that are suspended.
    Level,
    Month,
}

/// What has been played since a game was saved whole. It is a hundredth of the size, so it can be saved every second.
#[derive(Clone, Debug)]
pub struct Addendum {
    pub of: InPlay,
    pub tail: Tail,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct AddendumFile<T> {
    level: Stamp,
    tail: T,
}

/// A game that is kept for later.
trait Kept: Serialize + DeserializeOwned {
    /// As the player is told of its loss.
    const WHAT: &'static str;

    fn is_playable(&self) -> bool;

    /// Whether only one of the two can be on offer.
    fn rivals(&self, other: &Self) -> bool;
}

impl Kept for Suspended {
    const WHAT: &'static str = "suspended level";

    fn is_playable(&self) -> bool {
        self.id().is_some()
    }

    fn rivals(&self, other: &Self) -> bool {
        self.slot() == other.slot()
    }
}

impl Kept for Year {
    const WHAT: &'static str = "Long Year";

    fn is_playable(&self) -> bool {
        self.is_sound()
    }

    fn rivals(&self, _: &Self) -> bool {
        true
    }
}

fn file(folder: &str, stamp: Stamp) -> Key {
    Key::new(folder, format!("{}.yaml", stamp.0))
}

fn put(folder: &str, under_pack: bool, level: &impl Serialize) -> Result<(Stamp, Change), StoreError> {
    let stamp = Stamp(rand::random());
    Ok((stamp, document::put_with_checksum(file(folder, stamp), &LevelFile { under_pack, level })?))
}

/// An account's games of one kind, oldest first.
struct Shelved<K> {
    /// Those that are not on offer, since they need a pack or are behind a rival.
    waiting: Vec<Stamp>,
    /// Each as it is stored. A game that has changed is never behind the same pointer.
    offered: Vec<(Stamp, Arc<K>)>,
}

impl<K: Kept> Shelved<K> {
    fn new() -> Self {
        Self { waiting: Vec::new(), offered: Vec::new() }
    }

    fn stamps(&self) -> Vec<Stamp> {
        self.waiting.iter().copied().chain(self.offered.iter().map(|offered| offered.0)).collect()
    }

    fn latest(&self) -> Option<Stamp> {
        self.offered.last().map(|offered| offered.0)
    }

    /// Takes in a game that is older than the rest. If a whole file cannot be read, it names what only another pack has.
    fn take_in(&mut self, stamp: Stamp, file: Option<LevelFile<Value>>) {
        let file = file.filter(|file| !(file.under_pack && Pack::current().is_built_in()));
        let level = file.and_then(|file| yaml::from_tree::<K>(file.level).ok()).filter(K::is_playable);
        match level.filter(|level| !self.offered.iter().any(|later| later.1.rivals(level))) {
            Some(level) => self.offered.insert(0, (stamp, level.into())),
            None => self.waiting.insert(0, stamp),
        }
    }

    /// Gives the listed games that can be played now, and tells of any that is lost.
    fn open(
        &mut self,
        (store, folder): (&dyn Store, &str),
        listed: &[Stamp],
        repairs: &mut Vec<String>,
    ) -> Result<Vec<Arc<K>>, StoreError> {
        for &stamp in listed.iter().rev() {
            match document::read(store, &file(folder, stamp), Subject::Level) {
                Ok(Some(file)) => self.take_in(stamp, Some(file)),
                Err(StoreError::TooNew { .. }) => self.take_in(stamp, None),
                Ok(None) => {
                    repairs.push(format!("Your {} was missing, and is lost. Nothing else is.", K::WHAT))
                }
                Err(StoreError::Damaged { .. }) => repairs.push(format!(
                    "Your {} was damaged, and is lost. Nothing else is. The damaged file is kept as {}.",
                    K::WHAT,
                    document::set_aside(store, &file(folder, stamp))?
                )),
                Err(other) => return Err(other),
            }
        }
        Ok(self.offered.iter().map(|offered| offered.1.clone()).collect())
    }

    /// The same with other games on offer. Only those that have changed are written.
    fn offering(
        &self,
        folder: &str,
        games: &[Arc<K>],
        changes: &mut Vec<Change>,
    ) -> Result<Self, StoreError> {
        let mut offered = Vec::new();
        for game in games {
            let stamp = match self.offered.iter().find(|stored| Arc::ptr_eq(&stored.1, game)) {
                Some(stored) => stored.0,
                None => {
                    let (stamp, change) = put(folder, !Pack::current().is_built_in(), game)?;
                    changes.push(change);
                    stamp
                }
            };
            offered.push((stamp, game.clone()));
        }
        let gone = self.offered.iter().filter(|old| offered.iter().all(|new| new.0 != old.0));
        changes.extend(gone.map(|old| Change::Remove(file(folder, old.0))));
        Ok(Self { waiting: self.waiting.clone(), offered })
    }
}

/// An account's games, as they are stored.
pub(super) struct Levels {
    folder: String,
    levels: Shelved<Suspended>,
    years: Shelved<Year>,
    /// Files that go with the next commit: an addendum, and any that the account does not list.
    spent: Vec<Key>,
}

impl Levels {
    pub fn new(id: &SaveId) -> Self {
        Self { folder: id.folder(LEVELS), levels: Shelved::new(), years: Shelved::new(), spent: Vec::new() }
    }

    /// For the account to list: its levels, and its years.
    pub fn stamps(&self) -> (Vec<Stamp>, Vec<Stamp>) {
        (self.levels.stamps(), self.years.stamps())
    }

    /// Gives a player the games that their account lists.
    pub fn open(
        &mut self,
        store: &dyn Store,
        (levels, years): (&[Stamp], &[Stamp]),
        player: &mut Player,
        repairs: &mut Vec<String>,
    ) -> Result<Option<Addendum>, StoreError> {
        player.suspended = self.levels.open((store, &self.folder), levels, repairs)?;
        player.year = self.years.open((store, &self.folder), years, repairs)?.pop();
        let listed: Vec<Key> = levels.iter().chain(years).map(|&stamp| file(&self.folder, stamp)).collect();
        self.spent = document::keys_in(store, &self.folder)?;
        self.spent.retain(|key| key.name.ends_with(".yaml") && !listed.contains(key));
        match document::read::<AddendumFile<Tail>>(store, &Key::new(&self.folder, ADDENDUM), Subject::Level) {
            Ok(Some(AddendumFile { level, tail })) => {
                let of =
                    [InPlay::Level, InPlay::Month].into_iter().find(|&of| self.in_play(of) == Some(level));
                Ok(of.map(|of| Addendum { of, tail }))
            }
            // The level goes on from where it was saved whole.
            Ok(None) | Err(StoreError::Damaged { .. } | StoreError::TooNew { .. }) => Ok(None),
            Err(other) => Err(other),
        }
    }

    fn in_play(&self, of: InPlay) -> Option<Stamp> {
        if of == InPlay::Level { self.levels.latest() } else { self.years.latest() }
    }

    /// Takes in a level that an earlier format held inside the account, and gives the change that stores it.
    pub fn adopt(&mut self, level: &impl Serialize, player: &mut Player) -> Result<Change, StoreError> {
        let (stamp, change) = put(&self.folder, false, level)?;
        self.levels
            .take_in(stamp, yaml::to_tree(level).ok().map(|level| LevelFile { under_pack: false, level }));
        player.suspended = self.levels.offered.iter().map(|offered| offered.1.clone()).collect();
        Ok(change)
    }

    /// Takes in another's games that are not on offer, and gives the changes that copy them.
    pub fn copy_waiting(&mut self, store: &dyn Store, other: &Self) -> Result<Vec<Change>, StoreError> {
        (self.levels.waiting, self.years.waiting) =
            (other.levels.waiting.clone(), other.years.waiting.clone());
        let copy = |&stamp| document::copy(store, &file(&other.folder, stamp), file(&self.folder, stamp));
        self.levels.waiting.iter().chain(&self.years.waiting).filter_map(|it| copy(it).transpose()).collect()
    }

    /// What they will be once some changes, which it adds, have stored a player's games.
    pub fn of(&self, player: &Player, changes: &mut Vec<Change>) -> Result<Self, StoreError> {
        let levels = self.levels.offering(&self.folder, &player.suspended, changes)?;
        let years = self.years.offering(&self.folder, player.year.as_slice(), changes)?;
        changes.extend(self.spent.iter().cloned().map(Change::Remove));
        Ok(Self { folder: self.folder.clone(), levels, years, spent: Vec::new() })
    }

    pub fn add(&mut self, Addendum { of, tail }: &Addendum) -> Result<Option<Change>, StoreError> {
        let key = Key::new(&self.folder, ADDENDUM);
        self.spent.extend((!self.spent.contains(&key)).then(|| key.clone()));
        self.in_play(*of)
            .map(|level| document::put_with_checksum(key, &AddendumFile { level, tail }))
            .transpose()
    }
}
