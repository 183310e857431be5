//! The levels that a player makes, and the drafts of changes that were never saved.
//! An account's go by numbers, so no text of a player's becomes a path.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::migration::Subject;
use super::{Store, StoreError, document, failed, name_of, read_edited_file};
use crate::content::yaml;
use crate::platform;
use crate::player::AccountId;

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

/// The numbers that name the YAML files of a folder.
pub(super) fn numbers_in(folder: &Path) -> impl Iterator<Item = u32> + use<> {
    document::list(folder).into_iter().filter_map(|path| path.file_stem()?.to_str()?.parse().ok())
}

fn unfit(path: &Path, cause: &str) -> StoreError {
    StoreError::Io { action: "edit", file: name_of(path), cause: cause.trim_end_matches('.').into() }
}

impl Home {
    /// By its real path, so that a link stays a link, and a draft is found by any of the file's names.
    pub fn of_file(path: &Path) -> Result<Self, StoreError> {
        let real = fs::canonicalize(path).or_else(|_| {
            let path = std::path::absolute(path)?;
            let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
            Ok(folder.join(path.file_name().unwrap_or_default()))
        });
        let real = real.map_err(failed("find the folder of", path))?;
        if real.exists() && !real.is_file() {
            return Err(unfit(path, "it is not a plain file"));
        }
        Ok(Self::File(real))
    }
}

/// Replaces a person's own file atomically, and leaves its permissions as they were.
fn write_file(path: &Path, text: &str) -> io::Result<()> {
    let before = fs::metadata(path).ok().map(|file| file.permissions());
    if before.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut file = platform::ordinary_temporary_file(path.parent().unwrap_or(path))?;
    before.map_or(Ok(()), |before| file.as_file().set_permissions(before))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    platform::replace(file, path)
}

impl Store {
    fn folder_of(&self, kind: &str, maker: Maker) -> PathBuf {
        match maker {
            Maker::Account(id) => self.path(kind, &id.0.to_string()),
            Maker::Guest => self.path(kind, "guest"),
        }
    }

    fn kept_file(&self, kind: &str, maker: Maker, number: u32) -> PathBuf {
        self.folder_of(kind, maker).join(format!("{number}.yaml"))
    }

    fn draft_file(&self, home: &Home) -> PathBuf {
        match home {
            Home::Kept(maker, number) => self.kept_file("drafts", *maker, *number),
            Home::File(path) => {
                self.path("drafts", "files").join(document::digest(&path.to_string_lossy()) + ".yaml")
            }
        }
    }

    /// The numbers of a maker's levels, with those that are only drafts.
    pub fn made_by(&self, maker: Maker) -> BTreeSet<u32> {
        ["made", "drafts"].into_iter().flat_map(|kind| numbers_in(&self.folder_of(kind, maker))).collect()
    }

    pub fn read_made(&self, home: &Home) -> Result<Option<Made>, StoreError> {
        match home {
            Home::Kept(maker, number) => {
                document::read(&self.kept_file("made", *maker, *number), Subject::Made)
            }
            Home::File(path) if !path.exists() => Ok(None),
            Home::File(path) => {
                let bytes = read_edited_file(path)?;
                let text = yaml::edited_text(&bytes).map_err(|mistake| unfit(path, &mistake.message))?;
                Ok(Some(Made { text: text.into(), is_beaten: false }))
            }
        }
    }

    pub fn save_made(&self, home: &Home, made: &Made) -> Result<(), StoreError> {
        match home {
            Home::Kept(maker, number) => document::write(&self.kept_file("made", *maker, *number), made),
            Home::File(path) => write_file(path, &made.text).map_err(failed("save", path)),
        }
    }

    pub fn delete_made(&self, maker: Maker, number: u32) -> Result<(), StoreError> {
        ["made", "drafts"]
            .into_iter()
            .try_for_each(|kind| document::remove(&self.kept_file(kind, maker, number)))
    }

    pub fn read_draft(&self, home: &Home) -> Result<Option<Made>, StoreError> {
        document::read(&self.draft_file(home), Subject::Made)
    }

    /// Keeps a draft, or with `None` drops it.
    pub fn keep_draft(&self, home: &Home, draft: Option<&Made>) -> Result<(), StoreError> {
        let path = self.draft_file(home);
        draft.map_or_else(|| document::remove(&path), |draft| document::write(&path, draft))
    }

    /// Moves a draft that cannot be read out of the way, and gives its new name.
    pub fn set_draft_aside(&self, home: &Home) -> Result<String, StoreError> {
        document::set_aside(&self.draft_file(home))
    }

    /// Gives the guest's levels to a new account.
    pub fn inherit_made(&self, id: AccountId) -> Result<(), StoreError> {
        for kind in ["made", "drafts"] {
            let folder = self.folder_of(kind, Maker::Guest);
            if folder.exists() {
                fs::rename(&folder, self.folder_of(kind, Maker::Account(id)))
                    .map_err(failed("move", &folder))?;
            }
        }
        Ok(())
    }
}
