//! What an account's file holds.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::StoreError;
use super::accounts::Owner;
use super::document::{self, Document, IMPOSSIBLE};
use super::levels::Stamp;
use super::migration::{FORMAT, Subject};
use super::shelf::Shelf;
use crate::content::yaml;
use crate::player::Player;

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
pub(super) fn read(path: &Path, owner: &Owner) -> Result<Option<Loaded>, StoreError> {
    let Some(mut document) = document::load(path, Subject::Account)? else { return Ok(None) };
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
