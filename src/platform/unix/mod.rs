//! Linux, macOS and the BSDs. It uses no other folder.

#[cfg(feature = "speaker")]
pub mod audio;
mod signals;
mod terminal;

use std::fs::{File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use ratatui::layout::Size;
pub use signals::{outlive_file_limit, told_to_end};
use tempfile::NamedTempFile;
pub use terminal::LocalLink;

pub fn window() -> Size {
    crossterm::terminal::window_size().map_or(Size::ZERO, |size| Size::new(size.columns, size.rows))
}

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

/// What an account's files are called, before their ending.
pub fn file_stem(username: &str) -> String {
    username.into()
}

/// One that others may read, as they may any new file. A plain temporary file is its owner's alone.
pub fn ordinary_temporary_file(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)
}

/// Puts a finished file in the place of any other, in one step.
pub fn replace(finished: &Path, path: &Path) -> io::Result<()> {
    std::fs::rename(finished, path)
}

/// Makes the renames and removals in a folder outlast a power cut.
pub fn flush_folder(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}
