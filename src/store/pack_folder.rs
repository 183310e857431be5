//! Reads the files of a pack that a player made.

use std::io;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::{StoreError, failed, read_edited_file};

const MAX_ENTRIES: usize = 2000;
const MAX_BYTES: usize = 16 * 1024 * 1024;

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
