//! A person's own files, which the command line names: levels, replays and packs.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::StoreError;
use crate::content::{names, yaml};
use crate::{platform, replays};

const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: usize = 16 * 1024 * 1024;

fn name_of(path: &Path) -> String {
    names::printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    super::failed(action, name_of(path))
}

fn unfit(path: &Path, cause: &str) -> StoreError {
    StoreError::Io { action: "edit", file: name_of(path), cause: cause.trim_end_matches('.').into() }
}

pub(super) fn read_start(path: &Path, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length as u64).read_to_end(&mut bytes).map(|_| bytes)
}

/// A level or theme that a player wrote. Reading stops just past the limit, which the parser then reports.
pub fn read_edited_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    read_start(path, yaml::MAX_FILE_BYTES + 1).map_err(failed("read", path))
}

/// Enough of a file to open it as a replay, or to tell that it is too large.
pub fn read_replay_file(path: &Path) -> Result<Vec<u8>, StoreError> {
    read_start(path, replays::MAX_BYTES + 1).map_err(failed("read", path))
}

/// The text of a file that is to be edited, if it is there yet.
pub(super) fn read_text(path: &Path) -> Result<Option<String>, StoreError> {
    let text =
        |bytes: Vec<u8>| yaml::edited_text(&bytes).map(String::from).map_err(|it| unfit(path, &it.message));
    path.exists().then(|| text(read_edited_file(path)?)).transpose()
}

/// So that a link stays a link, and a draft is found by any of the file's names.
pub(super) fn real_path(path: &Path) -> Result<PathBuf, StoreError> {
    let real = fs::canonicalize(path).or_else(|_| {
        let path = std::path::absolute(path)?;
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        Ok(folder.join(path.file_name().unwrap_or_default()))
    });
    let real = real.map_err(failed("find the folder of", path))?;
    if real.exists() && !real.is_file() { Err(unfit(path, "it is not a plain file")) } else { Ok(real) }
}

/// Replaces a file atomically, and leaves its permissions as they were.
pub(super) fn write_text(path: &Path, text: &str) -> Result<(), StoreError> {
    let write = || {
        let (before, folder) =
            (fs::metadata(path).ok().map(|it| it.permissions()), path.parent().unwrap_or(path));
        if before.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut file = platform::ordinary_temporary_file(folder)?;
        before.map_or(Ok(()), |before| file.as_file().set_permissions(before))?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        platform::replace(&file.into_temp_path(), path)?;
        platform::flush_folder(folder)
    };
    write().map_err(failed("save", path))
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// Each file's path inside the folder, with `/` between its parts, and its bytes. Notes, pictures and hidden files
/// are passed over.
pub fn read_pack_folder(folder: &Path) -> Result<Vec<(String, Vec<u8>)>, StoreError> {
    let (mut files, mut bytes) = (Vec::new(), 0);
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    for (count, entry) in entries.filter_entry(|entry| !is_hidden(entry)).enumerate() {
        let entry = entry.map_err(io::Error::from).map_err(failed("read", folder))?;
        if count >= MAX_ENTRIES || bytes > MAX_BYTES {
            let problem = format!("a pack can hold only {MAX_ENTRIES} files and {} MiB", MAX_BYTES >> 20);
            return Err(failed("read", folder)(io::Error::other(problem)));
        }
        let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
        let path = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        let ending = path.rsplit_once('.').map(|(_, ending)| ending.to_lowercase());
        let is_content = matches!(ending.as_deref(), Some("yaml" | "yml"))
            || (ending.as_deref() == Some("txt") && entry.depth() > 1);
        if entry.file_type().is_file() && is_content {
            let text = read_edited_file(entry.path())?;
            bytes += text.len();
            files.push((path, text));
        }
    }
    Ok(files)
}
