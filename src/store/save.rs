//! An account's file: where it is, what it holds, and reading it or its backup.

use serde::{Deserialize, Serialize};

use super::copies::Copies;
use super::document::{self, Document, IMPOSSIBLE};
use super::migration::{FORMAT, Subject};
use super::shelf::Shelf;
use super::{Key, Store, StoreError};
use crate::content::yaml;
use crate::player::{AccountId, Player};

const ACCOUNTS: &str = "accounts";
pub(super) const GUESTS: &str = "guests";

/// Whose save a file is. It never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Member(AccountId),
    /// By the key of an [`Identity`](super::Identity).
    Guest(String),
}

impl Owner {
    fn place(&self) -> (&'static str, String) {
        match self {
            Self::Member(id) => (ACCOUNTS, id.0.to_string()),
            Self::Guest(key) => (GUESTS, key.clone()),
        }
    }

    pub fn files(&self) -> Copies {
        let (folder, stem) = self.place();
        Copies::new(folder, &stem)
    }

    /// Where an account's file is kept as an earlier format had it.
    pub fn original(&self, format: u32) -> Key {
        let (folder, stem) = self.place();
        Key::new(folder, format!("{stem}.format-{format}.yaml"))
    }

    /// What the save's claim and all its other files go by.
    pub fn id(&self) -> SaveId {
        match self {
            Self::Member(id) => (*id).into(),
            Self::Guest(key) => SaveId::of_guest(key),
        }
    }

    fn account(&self) -> Option<AccountId> {
        if let Self::Member(id) = self { Some(*id) } else { None }
    }

    pub fn load(&self, store: &dyn Store) -> Result<Option<Loaded>, StoreError> {
        let mut spoilt = Vec::new();
        let read = self.files().read(&mut spoilt, |key| {
            let Some(mut document) = document::load(store, key, Subject::Account)? else { return Ok(None) };
            let save = parse(&mut document)?;
            if save.player.account.as_ref().map(|account| account.id) != self.account() {
                return Err(document.damaged(IMPOSSIBLE));
            }
            Ok(Some((save, document)))
        })?;
        Ok(read.map(|(save, document)| Loaded { owner: self.clone(), save, document, spoilt }))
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
    pub owner: Owner,
    pub save: Save<Player>,
    pub document: Document,
    /// The files whose backups had to be read.
    pub spoilt: Vec<Copies>,
}

/// An account of any format as the current pack sees it, without its suspended level.
pub(super) fn parse(document: &mut Document) -> Result<Save<Player>, StoreError> {
    let stored = document.data.get("shelf").cloned().map(yaml::from_tree::<Shelf>);
    let mut shelf = stored.transpose().map_err(|_| document.damaged(IMPOSSIBLE))?.unwrap_or_default();
    let is_sorted_out = document.data.get_mut("player").is_some_and(|player| shelf.sort_out(player));
    let is_as_written = document.format == FORMAT && !is_sorted_out;
    let save: Save<Player> = if is_as_written { document.parse_as_written() } else { document.parse() }?;
    if save.player.is_sound() { Ok(Save { shelf, ..save }) } else { Err(document.damaged(IMPOSSIBLE)) }
}
