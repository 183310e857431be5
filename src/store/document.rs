//! Versioned YAML files, and what is done with them on any back end.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::migration::{self, FORMAT, Subject, Upgrade};
use super::{Change, Key, Store, StoreError, failed};
use crate::content::yaml::{self, Mistake, Value};

/// Several times what the fullest lawn is saved as.
const MAX_BYTES: usize = 8 * 1024 * 1024;

/// `end` follows the data, so that a file cut short never passes for a whole one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout<T> {
    format: u32,
    data: T,
    end: bool,
    #[serde(default, skip_serializing)]
    checksum: Option<String>,
}

/// A file that is whole, with its data brought up to today's format.
pub(super) struct Document {
    file: String,
    pub bytes: Vec<u8>,
    /// As it was written.
    pub format: u32,
    pub data: Value,
    /// A suspended level that its format held inside an account.
    pub level: Option<Value>,
}

impl Document {
    pub fn damaged(&self, problem: &str) -> StoreError {
        StoreError::Damaged { file: self.file.clone(), problem: problem.into() }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, StoreError> {
        yaml::from_tree(self.data.clone()).map_err(|_| self.damaged(IMPOSSIBLE))
    }

    /// For data that is as it was written: the text can say on which line a mistake is.
    pub fn parse_as_written<T: DeserializeOwned>(&self) -> Result<T, StoreError> {
        let read = yaml::parse::<Layout<T>>(&yaml::decode(&self.bytes));
        read.map(|layout| layout.data).map_err(|mistake| self.damaged(&place_of(&mistake)))
    }
}

pub(super) const IMPOSSIBLE: &str = "a value is impossible";

fn place_of(mistake: &Mistake) -> String {
    mistake.line.map_or("it is incomplete".into(), |line| format!("at line {line}"))
}

pub(super) fn digest(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn number_for(text: &str) -> u64 {
    Sha256::digest(text).iter().take(8).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// Of a level's file. An account is checked value by value, and so may be edited; a battle is thousands of numbers
/// that must agree, and is trusted only as it was written.
fn checksum_of(text: &str) -> String {
    let lines = text.lines().map(str::trim_end).take_while(|line| !line.starts_with("end:"));
    digest(&lines.collect::<Vec<_>>().join("\n"))
}

/// Refuses a file whose first key says that a later version wrote it, whatever the rest of it is like.
pub(super) fn check_format(key: &Key, text: &str) -> Result<(), StoreError> {
    let format = text.lines().find_map(|line| line.strip_prefix("format:")?.trim().parse().ok());
    match format {
        Some(format) if format > FORMAT => Err(StoreError::TooNew { file: key.shown(), format }),
        _ => Ok(()),
    }
}

pub(super) fn load(store: &dyn Store, key: &Key, subject: Subject) -> Result<Option<Document>, StoreError> {
    let Some(bytes) = store.read(key, MAX_BYTES + 1)? else { return Ok(None) };
    let text = yaml::decode(&bytes);
    check_format(key, &text)?;
    let damaged = |problem: String| StoreError::Damaged { file: key.shown(), problem };
    let mistaken = |mistake| damaged(place_of(&mistake));
    if bytes.len() > MAX_BYTES {
        return Err(damaged(format!("it is over {} MiB", MAX_BYTES >> 20)));
    }
    let Layout { format, data, checksum, .. } = yaml::parse(&text).map_err(mistaken)?;
    if subject == Subject::Level && checksum != Some(checksum_of(&text)) {
        return Err(damaged("its checksum is wrong".into()));
    }
    let mut upgrade = Upgrade { subject, text: &text, checksum, data, level: None };
    migration::run(format, &mut upgrade).map_err(|problem| damaged(problem.into()))?;
    let Upgrade { data, level, .. } = upgrade;
    Ok(Some(Document { file: key.shown(), bytes, format, data, level }))
}

pub(super) fn read<T: DeserializeOwned>(
    store: &dyn Store,
    key: &Key,
    subject: Subject,
) -> Result<Option<T>, StoreError> {
    load(store, key, subject)?.map(|document| document.parse()).transpose()
}

pub(super) fn encode(key: &Key, data: &impl Serialize) -> Result<String, StoreError> {
    let text = yaml::write(&Layout { format: FORMAT, data, end: true, checksum: None });
    text.map_err(io::Error::other).map_err(failed("save", key.shown()))
}

pub(super) fn put(key: Key, data: &impl Serialize) -> Result<Change, StoreError> {
    encode(&key, data).map(|text| Change::Put(key, text.into()))
}

pub(super) fn put_with_checksum(key: Key, data: &impl Serialize) -> Result<Change, StoreError> {
    encode(&key, data)
        .map(|text| Change::Put(key, format!("{text}checksum: '{}'\n", checksum_of(&text)).into()))
}

pub(super) fn exists(store: &dyn Store, key: &Key) -> Result<bool, StoreError> {
    Ok(store.read(key, 0)?.is_some())
}

/// The change that makes a copy of a file, if there is such a file.
pub(super) fn copy(store: &dyn Store, from: &Key, to: Key) -> Result<Option<Change>, StoreError> {
    Ok(store.read(from, usize::MAX)?.map(|bytes| Change::Put(to, bytes)))
}

pub(super) fn keys_in(store: &dyn Store, folder: &str) -> Result<Vec<Key>, StoreError> {
    Ok(store.list(folder)?.into_iter().map(|name| Key::new(folder, name)).collect())
}

/// The changes that copy all the files of one folder to another.
pub(super) fn copy_folder(store: &dyn Store, from: &str, to: &str) -> Result<Vec<Change>, StoreError> {
    let keys = keys_in(store, from)?;
    keys.iter().filter_map(|key| copy(store, key, Key::new(to, &key.name)).transpose()).collect()
}

pub(super) fn clear_folder(store: &dyn Store, folder: &str) -> Result<Vec<Change>, StoreError> {
    Ok(keys_in(store, folder)?.into_iter().map(Change::Remove).collect())
}

/// Renames a damaged file so that it is out of the way, and gives its new name.
pub(super) fn set_aside(store: &dyn Store, key: &Key) -> Result<String, StoreError> {
    let (stem, mut number) = (key.name.trim_end_matches(".yaml"), 1);
    let kept = |number: u32| Key::new(&key.folder, format!("{stem}.damaged-{number}"));
    while exists(store, &kept(number))? {
        number += 1;
    }
    store.rename(key, &kept(number)).map(|()| kept(number).shown())
}

/// The names of a folder's YAML files, without their ending.
pub(super) fn stems(store: &dyn Store, folder: &str) -> Result<Vec<String>, StoreError> {
    Ok(store.list(folder)?.iter().filter_map(|name| Some(name.strip_suffix(".yaml")?.to_owned())).collect())
}

/// The numbers among them.
pub(super) fn numbers_in(store: &dyn Store, folder: &str) -> Result<Vec<u32>, StoreError> {
    Ok(stems(store, folder)?.iter().filter_map(|stem| stem.parse().ok()).collect())
}
