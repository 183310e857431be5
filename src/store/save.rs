//! An account's file: where it is, what it holds, and reading it or its backup.

use serde::{Deserialize, Serialize};

use super::document::{self, Document, IMPOSSIBLE};
use super::migration::{FORMAT, Subject};
use super::shelf::Shelf;
use super::{Key, Store, StoreError};
use crate::content::yaml;
use crate::platform;
use crate::player::{AccountId, Player, Username};

pub(super) const PLAYERS: &str = "players";
pub(super) const GUESTS: &str = "guests";

/// Whose save a file is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Member(Username),
    /// By the key of an [`Identity`](super::Identity).
    Guest(String),
}

impl Owner {
    pub fn file(&self, ending: &str) -> Key {
        match self {
            Self::Member(name) => Key::new(PLAYERS, format!("{}.{ending}", platform::file_stem(&name.key()))),
            Self::Guest(key) => Key::new(GUESTS, format!("{key}.{ending}")),
        }
    }

    /// An account's file and its backup.
    pub fn files(&self) -> [Key; 2] {
        ["yaml", "yaml.bak"].map(|ending| self.file(ending))
    }

    /// Where an account's file is kept as an earlier format had it.
    pub fn original(&self, format: u32) -> Key {
        self.file(&format!("format-{format}.yaml"))
    }

    /// What the save's claim and all its other files go by. It never changes.
    pub fn id(&self, player: &Player) -> SaveId {
        match self {
            Self::Member(_) => player.account.as_ref().map_or(AccountId(0), |account| account.id).into(),
            Self::Guest(key) => SaveId::of_guest(key),
        }
    }

    fn missing(&self) -> StoreError {
        match self {
            Self::Member(name) => StoreError::NoSuchPlayer(name.clone()),
            Self::Guest(_) => StoreError::NoGuest,
        }
    }

    pub fn in_use(&self) -> StoreError {
        if let Self::Member(name) = self { StoreError::InUse(name.clone()) } else { StoreError::GuestInUse }
    }

    pub fn has_save(&self, store: &dyn Store) -> Result<bool, StoreError> {
        let [file, backup] = self.files();
        Ok(document::exists(store, &file)? || document::exists(store, &backup)?)
    }

    /// An account, and whether it came from the backup.
    pub fn load(&self, store: &dyn Store) -> Result<(Loaded, bool), StoreError> {
        let [file, backup] = self.files();
        let fault = match read(store, &file, self) {
            Ok(Some(loaded)) => return Ok((loaded, false)),
            Ok(None) => self.missing(),
            Err(damaged @ StoreError::Damaged { .. }) => damaged,
            Err(other) => return Err(other),
        };
        match read(store, &backup, self) {
            Ok(Some(loaded)) => Ok((loaded, true)),
            Err(other @ (StoreError::TooNew { .. } | StoreError::Database(_))) => Err(other),
            _ => Err(fault),
        }
    }

    /// The player, but for any suspended level.
    pub fn peek(&self, store: &dyn Store) -> Result<Player, StoreError> {
        self.load(store).map(|(loaded, _)| loaded.save.player)
    }

    /// Every registered player, whether or not their files can be read.
    pub fn members(store: &dyn Store) -> Result<Vec<Self>, StoreError> {
        let member = |name: &String| {
            let stem = name.trim_end_matches(".bak").strip_suffix(".yaml")?;
            Username::new(stem.trim_end_matches('_')).ok().map(Self::Member)
        };
        let mut members: Vec<Self> = store.list(PLAYERS)?.iter().filter_map(member).collect();
        members.dedup();
        Ok(members)
    }
}

impl From<&Username> for Owner {
    fn from(username: &Username) -> Self {
        Self::Member(username.clone())
    }
}

/// Names a level's file. It is a number, so that an edited save can name no other path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Stamp(pub u64);

/// An account's id, or a guest's key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SaveId(pub String);

impl SaveId {
    pub fn of_guest(key: &str) -> Self {
        Self(format!("guest-{key}"))
    }

    /// Its own folder of some kind of file.
    pub fn folder(&self, kind: &str) -> String {
        format!("{kind}/{}", self.0)
    }
}

impl From<AccountId> for SaveId {
    fn from(id: AccountId) -> Self {
        Self(id.0.to_string())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<P> {
    pub player: P,
    /// Its suspended levels, oldest first.
    #[serde(default)]
    pub levels: Vec<Stamp>,
    /// And its runs of the Long Year.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub years: Vec<Stamp>,
    #[serde(default, skip_serializing_if = "Shelf::is_empty")]
    pub shelf: Shelf,
}

pub(super) struct Loaded {
    pub save: Save<Player>,
    pub document: Document,
}

/// Reads an account of any format as the current pack sees it, without its suspended level.
fn read(store: &dyn Store, key: &Key, owner: &Owner) -> Result<Option<Loaded>, StoreError> {
    let Some(mut document) = document::load(store, key, Subject::Account)? else { return Ok(None) };
    let stored = document.data.get("shelf").cloned().map(yaml::from_tree::<Shelf>);
    let mut shelf = stored.transpose().map_err(|_| document.damaged(IMPOSSIBLE))?.unwrap_or_default();
    let is_sorted_out = document.data.get_mut("player").is_some_and(|player| shelf.sort_out(player));
    let is_as_written = document.format == FORMAT && !is_sorted_out;
    let save: Save<Player> = if is_as_written { document.parse_as_written() } else { document.parse() }?;
    if !save.player.is_sound() || save.player.account.is_some() != matches!(owner, Owner::Member(_)) {
        return Err(document.damaged(IMPOSSIBLE));
    }
    Ok(Some(Loaded { save: Save { shelf, ..save }, document }))
}
