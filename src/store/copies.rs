//! A file that is kept twice, so that damage to one copy loses nothing.

use serde::Serialize;

use super::{Change, Key, Store, StoreError, document};

pub(super) struct Copies {
    file: Key,
    backup: Key,
}

impl Copies {
    pub fn new(folder: &str, stem: &str) -> Self {
        Self {
            file: Key::new(folder, format!("{stem}.yaml")),
            backup: Key::new(folder, format!("{stem}.yaml.bak")),
        }
    }

    pub fn keys(self) -> [Key; 2] {
        [self.file, self.backup]
    }

    pub fn exist(&self, store: &dyn Store) -> Result<bool, StoreError> {
        Ok(document::exists(store, &self.file)? || document::exists(store, &self.backup)?)
    }

    pub fn put(self, data: &impl Serialize) -> Result<[Change; 2], StoreError> {
        let text = document::encode(&self.file, data)?;
        Ok(self.keys().map(|key| Change::Put(key, text.clone().into())))
    }

    pub fn removal(self) -> [Change; 2] {
        self.keys().map(Change::Remove)
    }

    /// Reads the file or else the backup, and in that case adds itself to `spoilt`.
    pub fn read<T>(
        self,
        spoilt: &mut Vec<Self>,
        read: impl Fn(&Key) -> Result<Option<T>, StoreError>,
    ) -> Result<Option<T>, StoreError> {
        let first = read(&self.file);
        if !matches!(first, Ok(None) | Err(StoreError::Damaged { .. })) {
            return first;
        }
        match read(&self.backup) {
            second @ Ok(Some(_)) => {
                spoilt.push(self);
                second
            }
            second @ Err(StoreError::TooNew { .. } | StoreError::Database(_)) => second,
            _ => first,
        }
    }

    /// Sets a damaged file aside for its backup, and says so.
    pub fn make_way(&self, store: &dyn Store) -> Result<String, StoreError> {
        if !document::exists(store, &self.file)? {
            return Ok("Your save was missing, so its backup was restored.".into());
        }
        let kept = document::set_aside(store, &self.file)?;
        Ok(format!("Your save was damaged, so its backup was restored. The damaged file is kept as {kept}."))
    }
}
