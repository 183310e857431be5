//! The save folder: the only code that knows about the disk. `docs/saves.md` describes its files.
//!
//! Threads and processes can share one folder: every write is atomic, and locks are the system's own.

mod accounts;
mod document;
mod extras;
mod guests;
mod inbox;
mod levels;
mod made;
mod migration;
mod pack_folder;
mod published;
mod rack;
mod ranking;
mod save;
mod shelf;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use accounts::{Lease, Opened};
pub use extras::{Identity, read_edited_file};
pub use inbox::Letter;
pub use made::{Home, Made, Maker};
pub use pack_folder::read_pack_folder;
pub use published::Published;
pub use rack::{LATEST_KEPT, Rack, Reel, Slot, read_replay_file};

use crate::content::names;
use crate::player::Username;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("there is no player called {0}.")]
    NoSuchPlayer(Username),
    #[error("the username {0} is already taken.")]
    Taken(Username),
    #[error("{0} is already being played somewhere else.")]
    InUse(Username),
    #[error("there is no saved guest.")]
    NoGuest,
    #[error("your saved guest is already being played somewhere else.")]
    GuestInUse,
    #[error("{file} is from a later version of the game (format {format}), and was left as it is.")]
    TooNew { file: String, format: u32 },
    #[error("{file} is damaged ({problem}), and has no good backup. It was left as it is.")]
    Damaged { file: String, problem: String },
    #[error("that player has too many unread messages.")]
    InboxFull,
    #[error("could not {action} {file}: {cause}.")]
    Io { action: &'static str, file: String, cause: String },
}

/// A file's own name. The folder is left out, since a visitor over SSH may see the message.
fn name_of(path: &Path) -> String {
    names::printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}

fn failed(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> StoreError {
    move |error| StoreError::Io { action, file: name_of(path), cause: error.kind().to_string() }
}

/// A save folder. Nothing is made on the disk until something is saved.
#[derive(Clone, Debug)]
pub struct Store {
    root: Arc<Path>,
}

impl Store {
    pub fn new(folder: impl AsRef<Path>) -> Self {
        Self { root: folder.as_ref().into() }
    }

    /// `saves/` in the checkout under `cargo run`, and otherwise the platform's data folder.
    pub fn default_folder() -> PathBuf {
        let checkout =
            std::env::var_os("CARGO_MANIFEST_DIR").filter(|folder| folder == env!("CARGO_MANIFEST_DIR"));
        let data =
            || directories::ProjectDirs::from("", "", "lastlawn").map(|dirs| dirs.data_dir().to_owned());
        checkout
            .map(|folder| Path::new(&folder).join("saves"))
            .or_else(data)
            .unwrap_or_else(|| "saves".into())
    }

    fn path(&self, folder: &str, file: &str) -> PathBuf {
        self.root.join(folder).join(file)
    }
}
