//! One file for each player, with a backup and a lock.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::levels::Levels;
use super::migration::FORMAT;
use super::save::{self, Loaded, Save};
use super::shelf::Shelf;
use super::{Store, StoreError, document, failed};
use crate::content::Pack;
use crate::platform;
use crate::player::{Player, Standing, Suspended, Username, Year};

/// Whose save a file is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Member(Username),
    /// By the key of an [`Identity`](super::Identity).
    Guest(String),
}

impl Owner {
    /// No username has a `_`.
    pub fn lock_name(&self) -> String {
        match self {
            Self::Member(username) => format!("{}.lock", platform::file_stem(&username.key())),
            Self::Guest(key) => format!("_guest-{key}.lock"),
        }
    }

    fn missing(&self) -> StoreError {
        if let Self::Member(name) = self {
            StoreError::NoSuchPlayer(name.clone())
        } else {
            StoreError::NoGuest
        }
    }

    pub fn in_use(&self) -> StoreError {
        if let Self::Member(name) = self { StoreError::InUse(name.clone()) } else { StoreError::GuestInUse }
    }
}

impl From<&Username> for Owner {
    fn from(username: &Username) -> Self {
        Self::Member(username.clone())
    }
}

/// The right to save an account, or a guest. The system frees it when it is dropped, or when the process dies.
#[derive(Debug)]
pub struct Lease {
    pub(super) owner: Owner,
    _lock: File,
    pub(super) levels: Levels,
    shelf: Shelf,
    /// As the leaderboard last heard it.
    standing: Option<Standing>,
}

impl Lease {
    pub(super) fn new(owner: Owner, _lock: File, levels: Levels, shelf: Shelf) -> Self {
        Self { owner, _lock, levels, shelf, standing: None }
    }
}

pub struct Opened {
    pub player: Player,
    pub lease: Lease,
    /// Tells the player that their backup was used, or that a suspended level was lost.
    pub repairs: Vec<String>,
}

impl Store {
    fn file_of(&self, owner: &Owner, ending: &str) -> PathBuf {
        match owner {
            Owner::Member(username) => {
                self.path("players", &format!("{}.{ending}", platform::file_stem(&username.key())))
            }
            Owner::Guest(key) => self.path("guests", &format!("{key}.{ending}")),
        }
    }

    /// An account's file and its backup.
    pub(super) fn files_of(&self, owner: &Owner) -> [PathBuf; 2] {
        ["yaml", "yaml.bak"].map(|ending| self.file_of(owner, ending))
    }

    /// Where an account's file is kept as an earlier format had it.
    fn original_of(&self, owner: &Owner, format: u32) -> PathBuf {
        self.file_of(owner, &format!("format-{format}.yaml"))
    }

    pub fn has_player(&self, username: &Username) -> bool {
        self.has_save(&username.into())
    }

    pub(super) fn has_save(&self, owner: &Owner) -> bool {
        self.files_of(owner).iter().any(|path| path.exists())
    }

    /// An account, and whether it came from the backup.
    pub(super) fn load(&self, owner: &Owner) -> Result<(Loaded, bool), StoreError> {
        let [file, backup] = self.files_of(owner);
        let fault = match save::read(&file, owner) {
            Ok(Some(loaded)) => return Ok((loaded, false)),
            Ok(None) => owner.missing(),
            Err(damaged @ StoreError::Damaged { .. }) => damaged,
            Err(other) => return Err(other),
        };
        match save::read(&backup, owner) {
            Ok(Some(loaded)) => Ok((loaded, true)),
            Err(too_new @ StoreError::TooNew { .. }) => Err(too_new),
            _ => Err(fault),
        }
    }

    /// Reads a player, but for any suspended level, without taking their lock or changing anything.
    pub fn peek(&self, username: &Username) -> Result<Player, StoreError> {
        self.load(&username.into()).map(|(loaded, _)| loaded.save.player)
    }

    pub(super) fn lock(&self, owner: &Owner) -> Result<File, StoreError> {
        let path = self.path("locks", &owner.lock_name());
        let lock = document::open(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(owner.in_use()),
            Err(TryLockError::Error(error)) => Err(failed("lock", &path)(error)),
        }
    }

    pub fn open(&self, username: &Username) -> Result<Opened, StoreError> {
        self.open_as(&username.into())
    }

    /// An account of an earlier format stays as it was until its copy and its level are both on the disk.
    pub(super) fn open_as(&self, owner: &Owner) -> Result<Opened, StoreError> {
        let _lock = self.lock(owner)?;
        let (Loaded { save, document }, is_from_backup) = self.load(owner)?;
        let Save { mut player, levels: mut listed, years, shelf } = save;
        let (mut levels, is_old) = (self.levels_of(owner, &player), document.format < FORMAT);
        if is_old {
            document::write_bytes(&self.original_of(owner, document.format), &document.bytes)?;
            listed.extend(document.level.map(|level| levels.adopt(&level)).transpose()?);
        }
        let mut repairs = Vec::from_iter(is_from_backup.then(|| self.make_way(owner)).transpose()?);
        player.suspended = levels.open(&listed, &mut repairs)?;
        player.year = levels.open(&years, &mut repairs)?;
        let mut lease = Lease::new(owner.clone(), _lock, levels, shelf);
        if is_old || !repairs.is_empty() {
            self.write(&mut lease, &player)?;
        }
        Ok(Opened { player, lease, repairs })
    }

    /// Sets a damaged file aside for its backup, and says so.
    fn make_way(&self, owner: &Owner) -> Result<String, StoreError> {
        let [file, _] = self.files_of(owner);
        if !file.exists() {
            return Ok("Your save was missing, so its backup was restored.".into());
        }
        let kept = document::set_aside(&file)?;
        Ok(format!("Your save was damaged, so its backup was restored. The damaged file is kept as {kept}."))
    }

    /// Takes a username that is free.
    fn claim(&self, username: &Username, levels: Levels, shelf: Shelf) -> Result<Lease, StoreError> {
        match self.lock(&username.into()) {
            Ok(_lock) if !self.has_player(username) => Ok(Lease::new(username.into(), _lock, levels, shelf)),
            Ok(_) | Err(StoreError::InUse(_)) => Err(StoreError::Taken(username.clone())),
            Err(other) => Err(other),
        }
    }

    /// Makes an account under a username that is free.
    pub fn create(&self, username: &Username, player: &Player) -> Result<Lease, StoreError> {
        self.create_from(None, username, player)
    }

    /// The same, with all that a saved guest had put by for a pack.
    pub fn create_from(
        &self,
        guest: Option<&Lease>,
        username: &Username,
        player: &Player,
    ) -> Result<Lease, StoreError> {
        player.account.as_ref().ok_or_else(|| StoreError::NoSuchPlayer(username.clone()))?;
        let mut lease = self.claim(username, self.levels_of(&username.into(), player), Shelf::default())?;
        if let Some(guest) = guest {
            lease.shelf = guest.shelf.clone();
            lease.levels.copy_waiting(&guest.levels)?;
        }
        // The leaderboard starts with the first player, so that it never has a crowd to catch up on.
        if !self.root.join("players").exists() {
            self.standings()?;
        }
        self.save(&mut lease, player).map(|()| lease)
    }

    /// The backup is written second and holds the same, so whichever file is hurt, the other is whole and current.
    fn write(&self, lease: &mut Lease, player: &Player) -> Result<(), StoreError> {
        let files = self.files_of(&lease.owner);
        lease.levels = lease.levels.offering(player.suspended.as_ref())?.offering(player.year.as_ref())?;
        let (levels, years) = (lease.levels.stamps::<Suspended>(), lease.levels.stamps::<Year>());
        let save = Save { player, levels, years, shelf: lease.shelf.clone() };
        let text = document::encode(&files[0], &save)?;
        files.iter().try_for_each(|path| document::write_bytes(path, text.as_bytes()))?;
        lease.levels.sweep()
    }

    /// Play under a pack is unranked, and leaves the player's row as it is.
    pub fn save(&self, lease: &mut Lease, player: &Player) -> Result<(), StoreError> {
        self.write(lease, player)?;
        let standing = Standing::of(player).filter(|_| Pack::current().is_built_in());
        if let Some(changed) = standing.as_ref().filter(|_| standing != lease.standing) {
            self.post_standing(changed)?;
            lease.standing = standing;
        }
        Ok(())
    }

    /// Moves an account to the username that `player` now has. The old files go only once the new are whole.
    pub fn rename(&self, lease: &mut Lease, username: &Username, player: &Player) -> Result<(), StoreError> {
        if lease.owner == username.into() {
            return self.save(lease, player);
        }
        let mut moved = self.claim(username, lease.levels.clone(), lease.shelf.clone())?;
        self.save(&mut moved, player)?;
        let old = std::mem::replace(lease, moved);
        for format in 1..FORMAT {
            let original = self.original_of(&old.owner, format);
            if original.exists() {
                fs::rename(&original, self.original_of(&lease.owner, format))
                    .map_err(failed("move", &original))?;
            }
        }
        self.files_of(&old.owner).iter().rev().try_for_each(|path| document::remove(path))
    }

    /// Every player that can be read. It opens every file, so it is only for rebuilding the leaderboard.
    pub(super) fn all_players(&self) -> impl Iterator<Item = Player> {
        let files = document::list(&self.root.join("players")).into_iter();
        files.filter_map(|path| {
            self.peek(&Username::new(path.file_stem()?.to_str()?.trim_end_matches('_')).ok()?).ok()
        })
    }
}
