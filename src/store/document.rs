//! Versioned YAML files, written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::migration::{self, FORMAT, Subject, Upgrade};
use super::{StoreError, failed, name_of};
use crate::content::yaml::{self, Mistake, Value};
use crate::platform;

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

/// Of a level's file. An account is checked value by value, and so may be edited; a battle is thousands of numbers
/// that must agree, and is trusted only as it was written.
fn checksum_of(text: &str) -> String {
    let lines = text.lines().map(str::trim_end).take_while(|line| !line.starts_with("end:"));
    digest(&lines.collect::<Vec<_>>().join("\n"))
}

/// The bytes of a file, or `None` if there is no such file.
pub(super) fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    read_at_most(path, u64::MAX)
}

/// The first bytes of a file that must be there.
pub(super) fn read_start(path: &Path, length: usize) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(length as u64).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(failed("read", path))
}

fn read_at_most(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, StoreError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(|_| Some(bytes)).map_err(failed("read", path)),
    }
}

/// Refuses a file whose first key says that a later version wrote it, whatever the rest of it is like.
pub(super) fn check_format(path: &Path, text: &str) -> Result<(), StoreError> {
    let format = text.lines().find_map(|line| line.strip_prefix("format:")?.trim().parse().ok());
    match format {
        Some(format) if format > FORMAT => Err(StoreError::TooNew { file: name_of(path), format }),
        _ => Ok(()),
    }
}

pub(super) fn load(path: &Path, subject: Subject) -> Result<Option<Document>, StoreError> {
    let Some(bytes) = read_at_most(path, MAX_BYTES as u64 + 1)? else { return Ok(None) };
    let text = yaml::decode(&bytes);
    check_format(path, &text)?;
    let damaged = |problem: String| StoreError::Damaged { file: name_of(path), problem };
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
    Ok(Some(Document { file: name_of(path), bytes, format, data, level }))
}

pub(super) fn read<T: DeserializeOwned>(path: &Path, subject: Subject) -> Result<Option<T>, StoreError> {
    load(path, subject)?.map(|document| document.parse()).transpose()
}

pub(super) fn encode(path: &Path, data: &impl Serialize) -> Result<String, StoreError> {
    let text = yaml::write(&Layout { format: FORMAT, data, end: true, checksum: None });
    text.map_err(io::Error::other).map_err(failed("save", path))
}

pub(super) fn with_checksum(text: &str) -> String {
    format!("{text}checksum: '{}'\n", checksum_of(text))
}

pub(super) fn write(path: &Path, data: &impl Serialize) -> Result<(), StoreError> {
    write_bytes(path, encode(path, data)?.as_bytes())
}

/// Replaces a file atomically. Only its owner can read it.
pub(super) fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(make_folder_of(path)?)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        platform::replace(file, path)
    };
    write().map_err(failed("save", path))
}

fn make_folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map(|()| folder)
}

/// Opens a file to add to or to lock, making it if need be.
pub(super) fn open(path: &Path) -> Result<File, StoreError> {
    make_folder_of(path)
        .and_then(|_| platform::lockable().create(true).append(true).open(path))
        .map_err(failed("open", path))
}

pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failed("remove", path)(error)),
        _ => Ok(()),
    }
}

/// Renames a damaged file so that it is out of the way, and gives its new name.
pub(super) fn set_aside(path: &Path) -> Result<String, StoreError> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &kept).map_err(failed("set aside", path)).map(|()| name_of(&kept))
}

/// The YAML files of a folder, in order of name; none if there is no such folder.
pub(super) fn list(folder: &Path) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|ending| ending == "yaml")).collect();
    files.sort();
    files
}
