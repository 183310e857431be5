//! The right to save an account, and the thread that does the saving, so that no frame waits for it.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::ledger::Ledger;
use super::save::SaveId;
use super::{Addendum, Change, Claim, Key, LONGEST_WAIT, Saves, StoreError, Ticket, failed};
use crate::content::Pack;
use crate::database::DatabaseError;
use crate::player::Player;

const TRY_AGAIN_AFTER: Duration = Duration::from_millis(250);

/// Counts of the saving of players' games, for a server's metrics.
#[derive(Debug, Default)]
pub struct Traffic {
    pub commits: AtomicU64,
    pub bytes: AtomicU64,
    pub failures: AtomicU64,
    /// Accounts with a save that is on its way.
    pub waiting: AtomicU64,
}

impl Saves {
    pub(super) fn commit(&self, tickets: &[&Ticket], changes: &[Change]) -> Result<(), StoreError> {
        self.store
            .commit(tickets, changes)
            .inspect_err(|_| _ = self.traffic.failures.fetch_add(1, Relaxed))?;
        let length =
            |change: &Change| if let Change::Put(_, bytes) = change { bytes.len() as u64 } else { 0 };
        self.traffic.commits.fetch_add(1, Relaxed);
        self.traffic.bytes.fetch_add(changes.iter().map(length).sum(), Relaxed);
        Ok(())
    }
}

/// How the saving of all that was handed in stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Progress {
    #[default]
    Saved,
    UnderWay,
    /// The back end is away, and is being tried until it is back.
    Delayed,
    /// It will be tried again with whatever is handed in next.
    Failed(StoreError),
}

/// What is still to be written. Only the latest of each matters.
#[derive(Default)]
struct Work {
    player: Option<Player>,
    /// To go in the same commit as the player.
    along: Vec<Change>,
    /// Goes on from the player.
    addendum: Option<Addendum>,
}

impl Work {
    fn is_empty(&self) -> bool {
        self.player.is_none() && self.addendum.is_none()
    }

    fn update(&mut self, later: Self) {
        if later.player.is_some() {
            (self.player, self.addendum) = (later.player, None);
        }
        self.addendum = later.addendum.or(self.addendum.take());
        self.along.extend(later.along);
    }
}

#[derive(Default)]
struct Queue {
    work: Work,
    progress: Progress,
}

struct Desk {
    saves: Saves,
    queue: Mutex<Queue>,
    moved_on: Condvar,
    ledger: Mutex<Ledger>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Desk {
    /// Leaves in `work` whatever it could not write.
    fn write(&self, work: &mut Work) -> Result<(), StoreError> {
        let mut ledger = lock(&self.ledger);
        if let Some(player) = &work.player {
            ledger.write(&self.saves, player, work.along.clone(), &[])?;
            (work.player, work.along) = (None, Vec::new());
        }
        work.addendum.iter().try_for_each(|addendum| ledger.add(&self.saves, addendum))?;
        work.addendum = None;
        Ok(())
    }

    /// It outlasts the lease, so that a delayed save is not lost with the player's link.
    fn clear(&self) {
        loop {
            let mut work = std::mem::take(&mut lock(&self.queue).work);
            let written = self.write(&mut work);
            let mut queue = lock(&self.queue);
            work.update(std::mem::take(&mut queue.work));
            queue.progress = match written {
                Ok(()) if work.is_empty() => Progress::Saved,
                Ok(()) => Progress::UnderWay,
                Err(error) if error.is_passing() => Progress::Delayed,
                Err(error) => Progress::Failed(error),
            };
            queue.work = work;
            self.moved_on.notify_all();
            match queue.progress {
                Progress::UnderWay => {}
                Progress::Delayed => {
                    drop(queue);
                    thread::sleep(TRY_AGAIN_AFTER);
                }
                _ => return,
            }
        }
    }
}

/// The right to save an account, or a guest. It ends when it is dropped or taken over, or the process dies.
pub struct Lease {
    desk: Arc<Desk>,
    claim: Arc<Claim>,
    scribe: Option<thread::JoinHandle<()>>,
    /// Letters that are in the player's news, though the save that removes them may not have been made.
    pub(super) delivered: HashSet<Key>,
}

impl Lease {
    pub(super) fn new(saves: &Saves, ledger: Ledger) -> Self {
        let (claim, ledger) = (ledger.claim.clone(), Mutex::new(ledger));
        let desk = Desk { saves: saves.clone(), queue: Mutex::default(), moved_on: Condvar::new(), ledger };
        Self { desk: desk.into(), claim, scribe: None, delivered: HashSet::new() }
    }

    pub(super) fn id(&self) -> SaveId {
        SaveId(self.claim.ticket.name.clone())
    }

    pub fn is_taken_over(&self) -> bool {
        !self.claim.is_held()
    }

    /// Has a player saved, in one commit with some other changes.
    pub fn hand_in(&mut self, player: Player, along: Vec<Change>) {
        self.queue(Work { player: Some(player), along, addendum: None });
    }

    /// Has it saved what has been played since the player was last handed in.
    pub fn add(&mut self, addendum: Addendum) {
        self.queue(Work { addendum: Some(addendum), ..Work::default() });
    }

    fn queue(&mut self, work: Work) {
        let mut queue = lock(&self.desk.queue);
        queue.work.update(work);
        if matches!(queue.progress, Progress::UnderWay | Progress::Delayed) {
            return;
        }
        let (desk, pack, traffic) = (self.desk.clone(), Pack::current(), self.desk.saves.traffic.clone());
        traffic.waiting.fetch_add(1, Relaxed);
        let spawned = thread::Builder::new().spawn(move || {
            pack.within(|| desk.clear());
            drop(desk);
            traffic.waiting.fetch_sub(1, Relaxed);
        });
        queue.progress = match spawned {
            Ok(scribe) => {
                self.scribe.replace(scribe).map(thread::JoinHandle::join);
                Progress::UnderWay
            }
            Err(error) => {
                self.desk.saves.traffic.waiting.fetch_sub(1, Relaxed);
                Progress::Failed(failed("save", "the game".into())(error))
            }
        };
    }

    /// Waits at most so long for a save that is under way, and not at all for one that is delayed.
    pub fn progress(&self, patience: Duration) -> Progress {
        let is_under_way = |queue: &mut Queue| queue.progress == Progress::UnderWay;
        let waited = self.desk.moved_on.wait_timeout_while(lock(&self.desk.queue), patience, is_under_way);
        waited.unwrap_or_else(PoisonError::into_inner).0.progress.clone()
    }

    /// Until all that was handed in is written.
    pub fn wait(&self) -> Result<(), StoreError> {
        self.at_rest().map(drop)
    }

    /// The ledger, once all that was handed in is written.
    pub(super) fn at_rest(&self) -> Result<MutexGuard<'_, Ledger>, StoreError> {
        match self.progress(LONGEST_WAIT) {
            Progress::Saved => Ok(lock(&self.desk.ledger)),
            Progress::UnderWay => Err(failed("save", "the game".into())(std::io::ErrorKind::TimedOut.into())),
            Progress::Delayed => Err(DatabaseError::Away.into()),
            Progress::Failed(error) => Err(error),
        }
    }
}

/// The account is free once this returns, unless its last save is held up.
impl Drop for Lease {
    fn drop(&mut self) {
        if matches!(self.progress(LONGEST_WAIT), Progress::Saved | Progress::Failed(_)) {
            self.scribe.take().map(thread::JoinHandle::join);
        }
    }
}
