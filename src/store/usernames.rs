//! From a username to its account. A name's file is a pointer to an id; in format 1 it is the account itself.

use serde::{Deserialize, Serialize};

use super::copies::Copies;
use super::document::{self, Document};
use super::migration::{FIRST_BY_ID, Subject};
use super::save::{self, Loaded, Owner};
use super::{Change, Key, Store, StoreError};
use crate::platform;
use crate::player::{Account, AccountId, Player, Username};

const PLAYERS: &str = "players";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Pointer {
    account: AccountId,
}

enum Entry {
    Pointer(AccountId),
    Unconverted(Box<Loaded>),
}

pub(super) fn files(username: &Username) -> Copies {
    Copies::new(PLAYERS, &platform::file_stem(&username.key()))
}

/// The changes by which an account's username leads to it.
pub(super) fn point_to(account: &Account) -> Result<[Change; 2], StoreError> {
    files(&account.username).put(&Pointer { account: account.id })
}

/// Every registered player, whether or not their files can be read.
pub(super) fn all(store: &dyn Store) -> Result<Vec<Username>, StoreError> {
    let username = |name: &String| {
        let stem = name.trim_end_matches(".bak").strip_suffix(".yaml")?;
        Username::new(stem.trim_end_matches('_')).ok()
    };
    let mut usernames: Vec<Username> = store.list(PLAYERS)?.iter().filter_map(username).collect();
    usernames.dedup();
    Ok(usernames)
}

fn entry(store: &dyn Store, username: &Username, spoilt: &mut Vec<Copies>) -> Result<Entry, StoreError> {
    let entry = files(username).read(spoilt, |key| read(store, key, username))?;
    entry.ok_or_else(|| StoreError::NoSuchPlayer(username.clone()))
}

/// Whom a name leads to, which is much quicker to find than what they have saved.
pub(super) fn owner(store: &dyn Store, username: &Username) -> Result<Owner, StoreError> {
    Ok(match entry(store, username, &mut Vec::new())? {
        Entry::Pointer(id) => Owner::Member(id),
        Entry::Unconverted(loaded) => loaded.owner,
    })
}

pub(super) fn load(store: &dyn Store, username: &Username) -> Result<Loaded, StoreError> {
    let mut spoilt = Vec::new();
    let mut loaded = match entry(store, username, &mut spoilt)? {
        Entry::Pointer(id) => {
            Owner::Member(id).load(store)?.ok_or_else(|| StoreError::NoSuchPlayer(username.clone()))?
        }
        Entry::Unconverted(loaded) => *loaded,
    };
    loaded.spoilt.extend(spoilt);
    // An account whose file was edited or copied must not pass for the owner of another name.
    if let Some(account) =
        loaded.save.player.account.as_mut().filter(|it| it.username.key() != username.key())
    {
        account.username = username.clone();
    }
    Ok(loaded)
}

/// The player, but for any suspended level.
pub(super) fn peek(store: &dyn Store, username: &Username) -> Result<Player, StoreError> {
    load(store, username).map(|loaded| loaded.save.player)
}

fn read(store: &dyn Store, key: &Key, username: &Username) -> Result<Option<Entry>, StoreError> {
    let Some(document) = document::load(store, key, Subject::Account)? else { return Ok(None) };
    if document.format < FIRST_BY_ID {
        return unconverted(store, document, username).map(|loaded| Some(Entry::Unconverted(loaded.into())));
    }
    let Pointer { account } = document.parse_as_written()?;
    if !Owner::Member(account).files().exist(store)? {
        return Err(document.damaged("it names an account that is missing"));
    }
    Ok(Some(Entry::Pointer(account)))
}

/// A kill during a rename could leave format 1 with two accounts of one id. The second to be converted gets another,
/// which follows from its name, so that all who look agree on it.
fn unconverted(store: &dyn Store, mut document: Document, username: &Username) -> Result<Loaded, StoreError> {
    let mut save = save::parse(&mut document)?;
    let Some(account) = &mut save.player.account else { return Err(document.damaged(document::IMPOSSIBLE)) };
    let is_anothers = match Owner::Member(account.id).load(store) {
        Ok(there) => {
            there.and_then(|it| it.save.player.account).is_some_and(|it| it.username.key() != username.key())
        }
        Err(StoreError::Damaged { .. }) => true,
        Err(other) => return Err(other),
    };
    if is_anothers {
        account.id = AccountId(document::number_for(&format!("{} {}", account.id.0, username.key())));
    }
    Ok(Loaded { owner: Owner::Member(account.id), save, document, spoilt: Vec::new() })
}
