//! What belongs to no player: the arcade's open table, themes and the host key.

use super::migration::Subject;
use super::{Change, Key, Saves, StoreError, document};
use crate::content::{names, yaml};
use crate::player::ArcadeRecord;

pub(super) const THEMES: &str = "themes";

pub(super) fn arcade_file() -> Key {
    Key::new("", "arcade.yaml")
}

pub(super) fn host_key_file() -> Key {
    Key::new("", "ssh_host_key")
}

impl Saves {
    /// The results of arcade games played with no account.
    pub fn load_arcade(&self) -> Result<ArcadeRecord, StoreError> {
        document::read(&*self.store, &arcade_file(), Subject::Arcade).map(Option::unwrap_or_default)
    }

    pub fn save_arcade(&self, record: &ArcadeRecord) -> Result<(), StoreError> {
        self.change(document::put(arcade_file(), record)?)
    }

    fn themes(&self) -> Vec<String> {
        document::stems(&*self.store, THEMES).unwrap_or_default()
    }

    /// The names of the player's own themes.
    pub fn theme_names(&self) -> Vec<String> {
        self.themes().iter().map(|name| names::printable(name)).collect()
    }

    /// The name is looked for among the files there, and so never becomes a path. Reading stops just past the
    /// limit, which the parser then reports.
    pub fn read_theme(&self, name: &str) -> Option<Result<Vec<u8>, StoreError>> {
        let stem =
            self.themes().into_iter().find(|it| names::fold(&names::printable(it)) == names::fold(name))?;
        self.store.read(&Key::new(THEMES, stem + ".yaml"), yaml::MAX_FILE_BYTES + 1).transpose()
    }

    /// The SSH host key, made by `make` the first time. Servers that start together get the same.
    pub fn host_key<E: From<StoreError>>(
        &self,
        make: impl FnOnce() -> Result<String, E>,
    ) -> Result<String, E> {
        let _turn = self.take_turn("host-key")?;
        if let Some(bytes) = self.store.read(&host_key_file(), usize::MAX)? {
            return Ok(yaml::decode(&bytes).into_owned());
        }
        let key = make()?;
        self.change(Change::Put(host_key_file(), key.clone().into()))?;
        Ok(key)
    }
}
