//! One file for each player, with a backup and a lock.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::{Store, StoreError, document, failed, name_of};
use crate::player::{Player, Standing, Username};

/// The right to save an account. The system frees it when it is dropped, or when the process dies.
#[derive(Debug)]
pub struct Lease {
    username: Username,
    _lock: File,
    /// As the leaderboard last heard it.
    standing: Option<Standing>,
}

pub struct Opened {
    pub player: Player,
    pub lease: Lease,
    /// Tells the player that their backup was used.
    pub repair: Option<String>,
}

fn read_player(path: &Path) -> Result<Option<Player>, StoreError> {
    match document::read::<Player>(path)? {
        Some(player) if player.account.is_none() || !player.is_sound() => {
            Err(StoreError::Damaged { file: name_of(path), problem: "a value is impossible".into() })
        }
        player => Ok(player),
    }
}

impl Store {
    /// An account's file and its backup.
    fn files_of(&self, username: &Username) -> [PathBuf; 2] {
        ["yaml", "yaml.bak"].map(|ending| self.path("players", &format!("{}.{ending}", username.key())))
    }

    pub fn has_player(&self, username: &Username) -> bool {
        self.files_of(username).iter().any(|path| path.exists())
    }

    /// A player, and whether they came from the backup.
    fn load(&self, username: &Username) -> Result<(Player, bool), StoreError> {
        let [file, backup] = self.files_of(username);
        let fault = match read_player(&file) {
            Ok(Some(player)) => return Ok((player, false)),
            Ok(None) => StoreError::NoSuchPlayer(username.clone()),
            Err(damaged @ StoreError::Damaged { .. }) => damaged,
            Err(other) => return Err(other),
        };
        match read_player(&backup) {
            Ok(Some(player)) => Ok((player, true)),
            Err(too_new @ StoreError::TooNew { .. }) => Err(too_new),
            _ => Err(fault),
        }
    }

    /// Reads a player without taking their lock or changing anything.
    pub fn peek(&self, username: &Username) -> Result<Player, StoreError> {
        self.load(username).map(|(player, _)| player)
    }

    fn lock(&self, username: &Username) -> Result<Lease, StoreError> {
        let path = self.path("locks", &format!("{}.lock", username.key()));
        let lock = document::open(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Lease { username: username.clone(), _lock: lock, standing: None }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(username.clone())),
            Err(TryLockError::Error(error)) => Err(failed("lock", &path)(error)),
        }
    }

    pub fn open(&self, username: &Username) -> Result<Opened, StoreError> {
        let mut lease = self.lock(username)?;
        let (player, is_from_backup) = self.load(username)?;
        let repair = is_from_backup.then(|| self.restore(&mut lease, &player)).transpose()?;
        Ok(Opened { player, lease, repair })
    }

    /// Sets a damaged file aside, and saves what its backup held.
    fn restore(&self, lease: &mut Lease, player: &Player) -> Result<String, StoreError> {
        let [file, _] = self.files_of(&lease.username);
        let mut told = "Your save was missing, so its backup was restored.".to_owned();
        if file.exists() {
            let kept = (1..)
                .map(|number| file.with_extension(format!("damaged-{number}")))
                .find(|path| !path.exists());
            let kept = kept.unwrap_or_default();
            fs::rename(&file, &kept).map_err(failed("set aside", &file))?;
            told = format!(
                "Your save was damaged, so its backup was restored. The damaged file is kept as {}.",
                name_of(&kept)
            );
        }
        self.save(lease, player).map(|()| told)
    }

    /// Makes an account under a username that is free.
    pub fn create(&self, username: &Username, player: &Player) -> Result<Lease, StoreError> {
        let taken = StoreError::Taken(username.clone());
        let mut lease = self
            .lock(username)
            .map_err(|error| if let StoreError::InUse(_) = error { taken.clone() } else { error })?;
        if self.has_player(username) {
            return Err(taken);
        }
        // The leaderboard starts with the first player, so that it never has a crowd to catch up on.
        if !self.root.join("players").exists() {
            self.standings()?;
        }
        self.save(&mut lease, player).map(|()| lease)
    }

    /// The backup is written second and holds the same, so whichever file is hurt, the other is whole and current.
    pub fn save(&self, lease: &mut Lease, player: &Player) -> Result<(), StoreError> {
        let files = self.files_of(&lease.username);
        let text = document::encode(&files[0], player)?;
        files.iter().try_for_each(|path| document::write_bytes(path, text.as_bytes()))?;
        let standing = Standing::of(player);
        if let Some(changed) = standing.as_ref().filter(|_| standing != lease.standing) {
            self.post_standing(changed)?;
            lease.standing = standing;
        }
        Ok(())
    }

    /// Moves an account to the username that `player` now has. The old files go only once the new are whole.
    pub fn rename(&self, lease: &mut Lease, username: &Username, player: &Player) -> Result<(), StoreError> {
        if *username == lease.username {
            return self.save(lease, player);
        }
        let old = std::mem::replace(lease, self.create(username, player)?);
        self.files_of(&old.username).iter().rev().try_for_each(|path| document::remove(path))
    }

    /// Every player that can be read. It opens every file, so it is only for rebuilding the leaderboard.
    pub(super) fn all_players(&self) -> impl Iterator<Item = Player> {
        let files = document::list(&self.root.join("players")).into_iter();
        files.filter_map(|path| self.peek(&Username::new(path.file_stem()?.to_str()?).ok()?).ok())
    }
}
