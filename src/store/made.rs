//! The levels that a player makes, and the drafts of changes that were never saved.
//! An account's go by numbers, so no text of a player's becomes a path.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::migration::Subject;
use super::{Change, Key, Saves, StoreError, document, own_files};
use crate::player::AccountId;

pub(super) const MADE: &str = "made";
pub(super) const DRAFTS: &str = "drafts";

/// Whose levels they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    Account(AccountId),
    /// Whoever plays on this machine with no account.
    Guest,
}

/// Where a level is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Home {
    Kept(Maker, u32),
    /// Only the command line names one, so no visitor to a server can.
    File(PathBuf),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Made {
    /// As a level's own file would be. It is text, so that it is kept whole whichever pack is in play.
    pub text: String,
    /// Its maker has won it as it is, without cheats.
    pub is_beaten: bool,
}

impl Maker {
    pub(super) fn folder(self, kind: &str) -> String {
        if let Self::Account(id) = self { format!("{kind}/{}", id.0) } else { format!("{kind}/guest") }
    }

    fn file(self, kind: &str, number: u32) -> Key {
        Key::new(self.folder(kind), format!("{number}.yaml"))
    }
}

impl Home {
    pub fn of_file(path: &Path) -> Result<Self, StoreError> {
        own_files::real_path(path).map(Self::File)
    }

    fn draft(&self) -> Key {
        match self {
            Self::Kept(maker, number) => maker.file(DRAFTS, *number),
            Self::File(path) => {
                Key::new(format!("{DRAFTS}/files"), document::digest(&path.to_string_lossy()) + ".yaml")
            }
        }
    }
}

impl Saves {
    /// The numbers of a maker's levels, with those that are only drafts.
    pub fn made_by(&self, maker: Maker) -> Result<BTreeSet<u32>, StoreError> {
        let numbers = |kind| document::numbers_in(&*self.store, &maker.folder(kind));
        Ok(numbers(MADE)?.into_iter().chain(numbers(DRAFTS)?).collect())
    }

    pub fn read_made(&self, home: &Home) -> Result<Option<Made>, StoreError> {
        match home {
            Home::Kept(maker, number) => {
                document::read(&*self.store, &maker.file(MADE, *number), Subject::Made)
            }
            Home::File(path) => Ok(own_files::read_text(path)?.map(|text| Made { text, is_beaten: false })),
        }
    }

    pub fn save_made(&self, home: &Home, made: &Made) -> Result<(), StoreError> {
        match home {
            Home::Kept(maker, number) => self.change(document::put(maker.file(MADE, *number), made)?),
            Home::File(path) => own_files::write_text(path, &made.text),
        }
    }

    pub fn delete_made(&self, maker: Maker, number: u32) -> Result<(), StoreError> {
        self.store.commit(&[], &[MADE, DRAFTS].map(|kind| Change::Remove(maker.file(kind, number))))
    }

    pub fn read_draft(&self, home: &Home) -> Result<Option<Made>, StoreError> {
        document::read(&*self.store, &home.draft(), Subject::Made)
    }

    /// Keeps a draft, or with `None` drops it.
    pub fn keep_draft(&self, home: &Home, draft: Option<&Made>) -> Result<(), StoreError> {
        self.change(draft.map_or(Ok(Change::Remove(home.draft())), |it| document::put(home.draft(), it))?)
    }

    /// Moves a draft that cannot be read out of the way, and gives its new name.
    pub fn set_draft_aside(&self, home: &Home) -> Result<String, StoreError> {
        document::set_aside(&*self.store, &home.draft())
    }

    /// The changes that give the guest's levels to a new account.
    pub fn bequest_of_made(&self, id: AccountId) -> Result<Vec<Change>, StoreError> {
        let mut changes = Vec::new();
        for kind in [MADE, DRAFTS] {
            let (from, to) = (Maker::Guest.folder(kind), Maker::Account(id).folder(kind));
            changes.extend(document::copy_folder(&*self.store, &from, &to)?);
            changes.extend(document::clear_folder(&*self.store, &from)?);
        }
        Ok(changes)
    }
}
