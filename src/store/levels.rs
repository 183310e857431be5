//! Suspended levels, a file each, in a folder that goes by the account's id and so outlasts a change of username.
//!
//! A level counts only while its account lists it. A new file is written before the account and an old one is
//! removed after, so the account's one atomic write both pays for a level and ends it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::accounts::Owner;
use super::migration::Subject;
use super::{Store, StoreError, document};
use crate::content::Pack;
use crate::content::yaml::{self, Value};
use crate::player::{Player, Suspended};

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

/// An account's levels, as they are on the disk.
#[derive(Clone, Debug)]
pub(super) struct Levels {
    folder: PathBuf,
    /// Those that are not on offer, since they need a pack or were hidden when a later one was suspended.
    waiting: Vec<Stamp>,
    /// The one on offer, and the digest by which a change to it is seen.
    offered: Option<(Stamp, String)>,
}

impl Store {
    pub(super) fn levels_of(&self, owner: &Owner, player: &Player) -> Levels {
        let folder = match owner {
            Owner::Guest(key) => self.guest_levels(key),
            Owner::Member(_) => {
                self.path("levels", &player.account.as_ref().map_or(0, |it| it.id.0).to_string())
            }
        };
        Levels { folder, waiting: Vec::new(), offered: None }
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
    pub fn stamps(&self) -> Vec<Stamp> {
        self.waiting.iter().copied().chain(self.offered.as_ref().map(|offered| offered.0)).collect()
    }

    fn encode(&self, under_pack: bool, level: &impl Serialize) -> Result<String, StoreError> {
        document::encode(&self.folder, &LevelFile { under_pack, level })
    }

    fn encode_played(&self, level: &Suspended) -> Result<String, StoreError> {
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
        for &stamp in &other.waiting {
            if let Some(bytes) = document::read_bytes(&other.file(stamp))? {
                document::write_bytes(&self.file(stamp), &bytes)?;
                self.waiting.push(stamp);
            }
        }
        Ok(())
    }

    /// Gives the latest of the listed levels that can be played now, and tells of any that is lost.
    pub fn open(
        &mut self,
        listed: &[Stamp],
        repairs: &mut Vec<String>,
    ) -> Result<Option<Suspended>, StoreError> {
        let mut found = None;
        for &stamp in listed.iter().rev() {
            let path = self.file(stamp);
            let playable = match document::read::<LevelFile<Value>>(&path, Subject::Level) {
                // Its checksum is right, so if it cannot be read, it names what only another pack has.
                Ok(Some(file)) if found.is_none() && !(file.under_pack && Pack::current().is_built_in()) => {
                    yaml::from_tree::<Suspended>(file.level).ok().filter(|it| it.game.mode().id().is_some())
                }
                Ok(Some(_)) | Err(StoreError::TooNew { .. }) => None,
                Ok(None) => {
                    repairs.push("Your suspended level was missing, and is lost. Nothing else is.".into());
                    continue;
                }
                Err(StoreError::Damaged { .. }) => {
                    repairs.push(format!(
                        "Your suspended level was damaged, and is lost. Nothing else is. The damaged file is kept as {}.",
                        document::set_aside(&path)?
                    ));
                    continue;
                }
                Err(other) => return Err(other),
            };
            match playable {
                Some(level) => {
                    self.offered = Some((stamp, document::digest(&self.encode_played(&level)?)));
                    found = Some(level);
                }
                None => self.waiting.insert(0, stamp),
            }
        }
        Ok(found)
    }

    /// The same levels with another on offer, or none. It is written only if it has changed.
    pub fn offering(&self, level: Option<&Suspended>) -> Result<Self, StoreError> {
        let Some(level) = level else { return Ok(Self { offered: None, ..self.clone() }) };
        let text = self.encode_played(level)?;
        let digest = document::digest(&text);
        let unchanged = self.offered.as_ref().filter(|offered| offered.1 == digest);
        let stamp = unchanged.map_or_else(|| self.write(&text), |offered| Ok(offered.0))?;
        Ok(Self { offered: Some((stamp, digest)), ..self.clone() })
    }

    /// Removes the files that the account no longer lists, with any that a killed game left.
    pub fn sweep(&self) -> Result<(), StoreError> {
        let listed: Vec<PathBuf> = self.stamps().into_iter().map(|stamp| self.file(stamp)).collect();
        let mut unlisted = document::list(&self.folder).into_iter().filter(|path| !listed.contains(path));
        unlisted.try_for_each(|path| document::remove(&path))
    }
}
