//! The save folder as a back end. Threads and processes can share one. It uses `content`, `platform` and `player`.

mod bench;
mod claims;
mod ranking;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use chrono::NaiveDate;

use super::own_files::read_start;
use super::{Change, Key, Manner, Score, Sorting, Store, StoreError, Ticket, failed, wait_for};
use crate::platform;
use crate::player::Standing;
use bench::Bench;

const LOCKS: &str = "locks";

pub(super) struct Folder {
    root: PathBuf,
    /// Set up for the first change.
    bench: Mutex<Option<Arc<Bench>>>,
}

/// Waits for the system's lock on a file, which ends when the file is closed.
fn lock(file: File) -> io::Result<File> {
    let locked = wait_for(|| match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Ok(None),
        locked => locked.map(Some).map_err(io::Error::from),
    });
    locked?.map(|()| file).ok_or_else(|| io::ErrorKind::TimedOut.into())
}

fn open_or_make(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

/// None, if there is no such folder.
fn entries_of(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    match fs::read_dir(folder) {
        Err(error) if is_missing(&error) => Ok(Vec::new()),
        entries => entries?.collect(),
    }
}

impl Folder {
    /// Finishes what any killed game had begun. If that fails, so will the first claim, which says why.
    pub fn open(root: &Path) -> Self {
        let folder = Self { root: root.into(), bench: Mutex::default() };
        if entries_of(&root.join(bench::WORK)).is_ok_and(|benches| !benches.is_empty()) {
            folder.enter().and_then(|_door| folder.recover()).ok();
        }
        folder
    }

    fn path(&self, key: &Key) -> PathBuf {
        self.root.join(&key.folder).join(&key.name)
    }

    /// Held while claims are made and given up, and while benches are set up and cleared away.
    fn enter(&self) -> io::Result<File> {
        lock(open_or_make(&self.root.join(LOCKS).join("_door.lock"))?)
    }

    fn names(
        &self,
        folder: &str,
        is_wanted: impl Fn(&fs::DirEntry) -> bool,
    ) -> Result<Vec<String>, StoreError> {
        let entries = entries_of(&self.root.join(folder)).map_err(failed("read", folder.into()))?;
        let files =
            entries.iter().filter(|entry| !entry.file_type().is_ok_and(|it| it.is_dir()) && is_wanted(entry));
        let mut names: Vec<String> = files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        Ok(names)
    }

    fn bench(&self) -> io::Result<Arc<Bench>> {
        let mut bench = self.bench.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(match &*bench {
            Some(bench) => bench.clone(),
            None => bench.insert(self.enter().and_then(|_door| Bench::set_up(&self.root))?.into()).clone(),
        })
    }
}

impl Store for Folder {
    fn read(&self, key: &Key, most: usize) -> Result<Option<Vec<u8>>, StoreError> {
        match read_start(&self.path(key), most) {
            Err(error) if is_missing(&error) => Ok(None),
            read => read.map(Some).map_err(failed("read", key.shown())),
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        self.names(folder, |_| true)
    }

    fn list_older(&self, folder: &str, than: SystemTime) -> Result<Vec<String>, StoreError> {
        self.names(folder, |entry| {
            entry.metadata().and_then(|it| it.modified()).is_ok_and(|saved| saved < than)
        })
    }

    fn rename(&self, from: &Key, to: &Key) -> Result<(), StoreError> {
        let renamed = platform::replace(&self.path(from), &self.path(to));
        renamed
            .and_then(|()| platform::flush_folder(&self.root.join(&to.folder)))
            .map_err(failed("rename", from.shown()))
    }

    fn commit(&self, tickets: &[&Ticket], changes: &[Change]) -> Result<(), StoreError> {
        let _held: Vec<File> = tickets.iter().map(|ticket| self.hold(ticket)).collect::<Result<_, _>>()?;
        self.make_changes(changes)
    }

    fn claim(&self, name: &str, manner: Manner) -> Result<Option<Ticket>, StoreError> {
        self.make_claim(name, manner).map_err(failed("write in", "the save folder".into()))
    }

    fn honours(&self, ticket: &Ticket) -> bool {
        self.seems_held(ticket)
    }

    fn release(&self, ticket: &Ticket) {
        // One that cannot be given up ends with this process, and can be taken over meanwhile.
        self.give_up(ticket).ok();
    }

    fn standings(&self, sorting: Sorting, most: usize) -> Result<Vec<Standing>, StoreError> {
        let mut standings = self.all_standings()?;
        if sorting.column != crate::player::Column::Username {
            let sign = if sorting.is_ascending { 1 } else { -1 };
            standings.sort_by_cached_key(|standing| i64::from(standing.figure(sorting.column)) * sign);
        } else if !sorting.is_ascending {
            standings.reverse();
        }
        standings.truncate(most);
        Ok(standings)
    }

    fn day_ranking(&self, day: NaiveDate) -> Result<Vec<Score>, StoreError> {
        self.scores_of(day)
    }

    fn scored_days(&self) -> Result<Vec<NaiveDate>, StoreError> {
        Ok(self
            .list(ranking::SCORED)?
            .iter()
            .filter_map(|name| name.strip_suffix(".tsv")?.parse().ok())
            .collect())
    }
}
