//! What an account's file holds.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::StoreError;
use super::document::{self, Document, IMPOSSIBLE};
use super::levels::Stamp;
use super::migration::{FORMAT, Subject};
use super::shelf::Shelf;
use crate::content::yaml;
use crate::player::{AccountId, Player};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Save<P> {
    pub player: P,
    /// Its suspended levels, oldest first.
    #[serde(default)]
    pub levels: Vec<Stamp>,
    #[serde(default, skip_serializing_if = "Shelf::is_empty")]
    pub shelf: Shelf,
}

pub(super) struct Loaded {
    pub id: AccountId,
    pub save: Save<Player>,
    pub document: Document,
}

/// Reads an account of any format as the current pack sees it, without its suspended level.
pub(super) fn read(path: &Path) -> Result<Option<Loaded>, StoreError> {
    let Some(mut document) = document::load(path, Subject::Account)? else { return Ok(None) };
    let stored = document.data.get("shelf").cloned().map(yaml::from_tree::<Shelf>);
    let mut shelf = stored.transpose().map_err(|_| document.damaged(IMPOSSIBLE))?.unwrap_or_default();
    let is_sorted_out = document.data.get_mut("player").is_some_and(|player| shelf.sort_out(player));
    let is_as_written = document.format == FORMAT && !is_sorted_out;
    let save: Save<Player> = if is_as_written { document.parse_as_written() } else { document.parse() }?;
    let account = save.player.account.as_ref().filter(|_| save.player.is_sound());
    let id = account.ok_or_else(|| document.damaged(IMPOSSIBLE))?.id;
    Ok(Some(Loaded { id, save: Save { shelf, ..save }, document }))
}
