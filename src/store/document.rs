//! Versioned YAML files, written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{StoreError, failed, name_of};
use crate::content::yaml;

pub(super) const FORMAT: u32 = 1;

/// `end` follows the data, so that a file cut short never passes for a whole one.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document<T> {
    format: u32,
    data: T,
    end: bool,
    #[serde(default, skip_serializing)]
    checksum: Option<String>,
}

pub(super) fn digest(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Of a suspended level's lines, if there are any. The rest of a save is checked value by value, and so may be
/// edited; a battle is thousands of numbers that must agree, and is trusted only as it was written.
fn checksum_of(text: &str) -> Option<String> {
    let lines = text.lines().map(str::trim_end).skip_while(|line| *line != "  suspended:");
    let level: String = lines.take_while(|line| !line.starts_with("end:")).collect();
    (!level.is_empty()).then(|| digest(&level))
}

/// The bytes of a file, or `None` if there is no such file.
pub(super) fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(failed("read", path)),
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

/// The lines whose value is in brackets, which can nest deep enough to stall the parser. The game writes none,
/// though a message may be full of brackets.
fn bracketed_lines(text: &str) -> String {
    let is_bracketed = |line: &&str| {
        let line = line.trim_start_matches([' ', '-']);
        let value =
            line.split_once(": ").filter(|(key, _)| !key.contains(['[', '{'])).map_or(line, |it| it.1);
        value.trim_start().starts_with(['[', '{']) && !matches!(value, "[]" | "{}")
    };
    text.lines().filter(is_bracketed).collect()
}

pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, StoreError> {
    let Some(bytes) = read_bytes(path)? else { return Ok(None) };
    let text = yaml::decode(&bytes);
    check_format(path, &text)?;
    let damaged = |mistake: yaml::Mistake| {
        let problem = mistake.line.map_or("it is incomplete".into(), |line| format!("at line {line}"));
        StoreError::Damaged { file: name_of(path), problem }
    };
    yaml::edited_text(bracketed_lines(&text).as_bytes()).map_err(damaged)?;
    let Document { data, checksum, .. } = yaml::parse(&text).map_err(damaged)?;
    if checksum_of(&text).is_some_and(|sum| Some(sum) != checksum) {
        return Err(StoreError::Damaged { file: name_of(path), problem: "in its suspended level".into() });
    }
    Ok(Some(data))
}

pub(super) fn encode(path: &Path, data: &impl Serialize) -> Result<String, StoreError> {
    let text = yaml::write(&Document { format: FORMAT, data, end: true, checksum: None });
    let mut text = text.map_err(io::Error::other).map_err(failed("save", path))?;
    text.extend(checksum_of(&text).map(|sum| format!("checksum: '{sum}'\n")));
    Ok(text)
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
        file.persist(path)?;
        Ok(())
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
        .and_then(|_| File::options().create(true).append(true).open(path))
        .map_err(failed("open", path))
}

pub(super) fn remove(path: &Path) -> Result<(), StoreError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(failed("remove", path)(error)),
        _ => Ok(()),
    }
}

/// The YAML files of a folder, in order of name; none if there is no such folder.
pub(super) fn list(folder: &Path) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|ending| ending == "yaml")).collect();
    files.sort();
    files
}
