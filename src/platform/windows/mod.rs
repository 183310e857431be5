//! Windows 10 and later. It uses no other folder.

#[cfg(feature = "speaker")]
pub mod audio;
mod console;

use std::fs;
use std::path::Path;
use std::time::Duration;
use std::{io, thread};

pub use console::LocalLink;
use ratatui::layout::Size;
use tempfile::NamedTempFile;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

/// A virus scanner or an indexer may hold a file for a moment.
const REPLACE_WAITS: [Duration; 3] =
    [Duration::from_millis(5), Duration::from_millis(30), Duration::from_millis(150)];

pub fn window() -> Size {
    crossterm::terminal::size().map_or(Size::ZERO, |(columns, rows)| Size::new(columns, rows))
}

/// Every console has 24-bit colour, though none says so.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().or_else(|| (name == "COLORTERM").then(|| "truecolor".into()))
}

/// Starts to listen, and completes when the program is asked to save and leave. Once the console is closed, Windows
/// allows about five seconds for that.
pub fn told_to_end() -> io::Result<impl Future<Output = ()>> {
    let (mut key, mut pause, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    let (mut logoff, mut shutdown) = (ctrl_logoff()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = key.recv() => {}
            _ = pause.recv() => {}
            _ = close.recv() => {}
            _ = logoff.recv() => {}
            _ = shutdown.recv() => {}
        }
        // With no listener, a second request would end the process in the middle of saving.
        std::mem::forget((key, pause, close, logoff, shutdown));
    })
}

/// What an account's files are called, before their ending. A device's name gains a `_`, which no username has.
pub fn file_stem(username: &str) -> String {
    let is_port = matches!(username.as_bytes(), [b'c', b'o', b'm', digit] | [b'l', b'p', b't', digit] if digit.is_ascii_digit());
    let is_device = is_port || ["con", "prn", "aux", "nul"].contains(&username);
    format!("{username}{}", if is_device { "_" } else { "" })
}

/// Any new file takes its permissions from its folder.
pub fn ordinary_temporary_file(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))
}

/// Puts a finished file in the place of any other, in one step, even while another player's game is reading that.
pub fn replace(finished: &Path, path: &Path) -> io::Result<()> {
    let mut waits = REPLACE_WAITS.into_iter();
    loop {
        match (fs::rename(finished, path), waits.next()) {
            (Err(error), Some(wait)) if error.kind() != io::ErrorKind::NotFound => thread::sleep(wait),
            (renamed, _) => return renamed,
        }
    }
}

/// NTFS journals a rename by itself, and a folder cannot be opened as a file.
pub fn flush_folder(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Windows has no limit on a file's size that ends a process.
pub fn outlive_file_limit() -> io::Result<()> {
    Ok(())
}
