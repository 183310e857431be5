//! Changing several files, all or nothing.
//!
//! Each process has a bench in `work/`, which it keeps locked. A commit writes its new files there, and then a plan of
//! where they go. From then on it counts as made: if its process dies, the next one to come finishes it. Whatever
//! else lies on a dead process's bench is thrown away.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::TempPath;
use walkdir::WalkDir;

use super::ranking::Journal;
use super::{Folder, entries_of, is_missing, open_or_make};
use crate::content::yaml;
use crate::platform;
use crate::store::migration::FORMAT;
use crate::store::{Change, Key, StoreError, failed};

pub(super) const WORK: &str = "work";
const PLAN: &str = "plan";

pub(super) struct Bench {
    pub name: String,
    folder: PathBuf,
    _lock: File,
}

/// Each can be taken twice with no harm. A path is within the save folder.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Step {
    /// From a file on the bench.
    Put(PathBuf, PathBuf),
    Remove(PathBuf),
    Append(Journal, String),
}

#[derive(Serialize, Deserialize)]
struct Plan {
    format: u32,
    steps: Vec<Step>,
}

fn lock_file(root: &Path, name: &str) -> PathBuf {
    root.join(WORK).join(name).with_extension("lock")
}

fn relative(key: &Key) -> PathBuf {
    Path::new(&key.folder).join(&key.name)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Makes a folder and those above it, to outlast a power cut.
fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    make_folder(folder_of(folder))?;
    fs::create_dir_all(folder)?;
    platform::flush_folder(folder_of(folder))
}

/// Release d6ac099 wrote its temporary files beside their places, and a kill left them there.
fn remove_old_leftovers(root: &Path) {
    let is_ours = |entry: &walkdir::DirEntry| {
        let known = ["players", "remembered", "inbox"].iter().any(|name| entry.file_name() == *name);
        entry.depth() != 1 || known || !entry.file_type().is_dir()
    };
    for entry in WalkDir::new(root).max_depth(3).into_iter().filter_entry(is_ours).flatten() {
        let name = entry.file_name().as_encoded_bytes();
        // A save folder may also be in use for other things.
        let is_save = |path| fs::read(path).is_ok_and(|bytes| bytes.starts_with(b"format: "));
        if name.len() == 10 && name.starts_with(b".tmp") && (entry.depth() > 1 || is_save(entry.path())) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

impl Bench {
    /// The caller has the door, so that no one takes it for abandoned before it is locked.
    pub fn set_up(root: &Path) -> io::Result<Self> {
        if !root.join(WORK).exists() {
            remove_old_leftovers(root);
        }
        let name = format!("{:016x}", rand::random::<u64>());
        let (_lock, folder) = (open_or_make(&lock_file(root, &name))?, root.join(WORK).join(&name));
        _lock.lock()?;
        make_folder(&folder).map(|()| Self { name, folder, _lock })
    }

    pub fn is_in_use(root: &Path, name: &str) -> bool {
        let file = File::options().write(true).open(lock_file(root, name));
        file.is_ok_and(|file| file.try_lock().is_err())
    }

    /// A file that only its owner can read, which is whole on the disk.
    fn stage(&self, bytes: &[u8]) -> io::Result<TempPath> {
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(file.into_temp_path())
    }

    fn settle_on(&self, plan: &Plan) -> io::Result<PathBuf> {
        let staged = self.stage(yaml::write(plan).map_err(io::Error::other)?.as_bytes())?;
        let path = staged.with_extension(PLAN);
        platform::replace(&staged, &path)?;
        platform::flush_folder(&self.folder).map(|()| path)
    }
}

impl Drop for Bench {
    fn drop(&mut self) {
        // What cannot be removed now is cleared away by the next process.
        fs::remove_dir_all(&self.folder)
            .and_then(|()| fs::remove_file(self.folder.with_extension("lock")))
            .ok();
    }
}

impl Folder {
    pub(super) fn make_changes(&self, changes: &[Change]) -> Result<(), StoreError> {
        let bench = self.bench().map_err(failed("write in", "the save folder".into()))?;
        let (mut puts, mut rest, mut staged) = (Vec::new(), Vec::new(), Vec::new());
        for change in changes {
            match change {
                Change::Put(key, bytes) => {
                    let file = self.stage(&bench, key, bytes).map_err(failed("save", key.shown()))?;
                    puts.push(Step::Put(file.file_name().unwrap_or_default().into(), relative(key)));
                    staged.push(file);
                }
                Change::Remove(key) => rest.push(Step::Remove(relative(key))),
                Change::Rank(standing) => rest.push(Journal::standing(standing).into()),
                Change::Score(day, id, points) => rest.push(Journal::score(*day, *id, *points).into()),
            }
        }
        // Should the disk fail half way, nothing has gone before what replaces it is there.
        puts.append(&mut rest);
        let plan = Plan { format: FORMAT, steps: puts };
        let settled = (plan.steps.len() > 1).then(|| bench.settle_on(&plan)).transpose();
        let settled = settled.map_err(failed("write in", "the save folder".into()))?;
        let followed = self.follow(&plan, &bench.folder);
        // It must be gone for good before the same files change again, or a recovery would undo that.
        let forget = |path| fs::remove_file(path).and_then(|()| platform::flush_folder(&bench.folder));
        followed.and(settled.map_or(Ok(()), forget).map_err(failed("write in", "the save folder".into())))
    }

    fn stage(&self, bench: &Bench, key: &Key, bytes: &[u8]) -> io::Result<TempPath> {
        make_folder(&self.root.join(&key.folder))?;
        if self.path(key).is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { bench.stage(bytes) }
    }

    /// Replaces one file, for a caller that has a lock of its own on it.
    pub(super) fn rewrite(&self, key: Key, text: String) -> Result<(), StoreError> {
        self.make_changes(&[Change::Put(key, text.into())])
    }

    fn follow(&self, plan: &Plan, bench: &Path) -> Result<(), StoreError> {
        let mut touched = BTreeSet::new();
        for step in &plan.steps {
            let (action, path, taken) = match step {
                Step::Put(staged, _) if !bench.join(staged).exists() => continue,
                Step::Put(staged, path) => {
                    ("save", path, platform::replace(&bench.join(staged), &self.root.join(path)))
                }
                Step::Remove(path) => match fs::remove_file(self.root.join(path)) {
                    Err(error) if is_missing(&error) => continue,
                    removed => ("remove", path, removed),
                },
                Step::Append(journal, line) => {
                    self.append(*journal, line)?;
                    continue;
                }
            };
            taken.map_err(failed(action, path.file_name().unwrap_or_default().to_string_lossy().into()))?;
            touched.insert(folder_of(path));
        }
        let flushed = touched.iter().try_for_each(|folder| platform::flush_folder(&self.root.join(folder)));
        // A guest's folders go with the guest. Only an empty one can be removed.
        let is_guests = |folder: &&&Path| {
            folder.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"guest-"))
        };
        touched.iter().filter(is_guests).for_each(|folder| _ = fs::remove_dir(self.root.join(folder)));
        flushed.map_err(failed("flush", "the save folder".into()))
    }

    /// Finishes the commits of processes that died, and says whether any had. The caller has the door.
    pub(super) fn finish_abandoned(&self) -> io::Result<bool> {
        let locks = entries_of(&self.root.join(WORK))?.into_iter().map(|entry| entry.path());
        let is_abandoned = |lock: &PathBuf| {
            let name = lock.file_name().and_then(|name| name.to_str()?.strip_suffix(".lock"));
            name.is_some_and(|name| name.len() == 16 && lock.exists() && !Bench::is_in_use(&self.root, name))
        };
        let abandoned: Vec<PathBuf> = locks.filter(is_abandoned).collect();
        for lock in &abandoned {
            let bench = lock.with_extension("");
            for path in entries_of(&bench)?.iter().map(fs::DirEntry::path) {
                if path.extension().is_some_and(|ending| ending == PLAN) {
                    self.follow(&read_plan(&path)?, &bench).map_err(io::Error::other)?;
                    fs::remove_file(path)?;
                }
            }
            for removed in [fs::remove_dir_all(bench), fs::remove_file(lock)] {
                removed.or_else(|error| if is_missing(&error) { Ok(()) } else { Err(error) })?;
            }
            platform::flush_folder(&self.root.join(WORK))?;
        }
        Ok(!abandoned.is_empty())
    }
}

impl From<(Journal, String)> for Step {
    fn from((journal, line): (Journal, String)) -> Self {
        Self::Append(journal, line)
    }
}

/// A save folder may come from anywhere, so no step may lead out of it.
fn read_plan(path: &Path) -> io::Result<Plan> {
    let is_inside = |path: &Path| path.components().all(|part| matches!(part, Component::Normal(_)));
    let is_safe = |step: &Step| match step {
        Step::Put(staged, path) => is_inside(staged) && is_inside(path),
        Step::Remove(path) => is_inside(path),
        Step::Append(..) => true,
    };
    let plan = yaml::parse::<Plan>(&fs::read_to_string(path)?).ok();
    plan.filter(|plan| plan.format <= FORMAT && plan.steps.iter().all(is_safe))
        .ok_or_else(|| io::ErrorKind::InvalidData.into())
}
