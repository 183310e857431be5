//! Runs a tryout on a thread of its own, for a bounded time, taking turns with the others on a server.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::OwnedMutexGuard;

use super::EditorError;
use crate::app::{App, Output, Reply};
use crate::bot::Skill;
use crate::content::{Level, Named, Pack};
use crate::editor::{Tally, try_out};

/// Whatever has been played by then is the result.
const TIME_LIMIT: Duration = Duration::from_secs(60);
const TURN: Duration = Duration::from_millis(20);
const LOOK_IN: Duration = Duration::from_millis(150);

/// The right to work on a server. It is handed on in the order that it was asked for, which a plain mutex is not.
type Turns = Arc<tokio::sync::Mutex<()>>;

/// Says when a tryout may work. A turn ends with a rest as long as its work, so all of a server's tryouts together
/// take half a core.
struct Pace {
    turns: Option<Turns>,
    turn: Option<(OwnedMutexGuard<()>, Instant)>,
    deadline: Instant,
    is_called_off: Arc<AtomicBool>,
}

impl Pace {
    fn go_on(&mut self) -> bool {
        let is_wanted = || !self.is_called_off.load(Ordering::Relaxed) && Instant::now() < self.deadline;
        if let Some((_held, began)) = self.turn.take_if(|turn| turn.1.elapsed() >= TURN || !is_wanted()) {
            thread::sleep(began.elapsed());
        }
        if let Some(turns) = self.turns.as_ref().filter(|_| self.turn.is_none() && is_wanted()) {
            self.turn = Some((turns.clone().blocking_lock_owned(), Instant::now()));
        }
        is_wanted()
    }
}

/// A tryout, under way or done. Dropping it calls it off.
pub struct Jury {
    pub(super) level: Arc<Level>,
    tally: Arc<Mutex<Tally>>,
    is_called_off: Arc<AtomicBool>,
    /// Whoever waits for it takes this.
    thread: Option<JoinHandle<()>>,
    is_done: bool,
}

impl Drop for Jury {
    fn drop(&mut self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }
}

impl Jury {
    fn start(level: Arc<Level>, turns: Option<Turns>) -> Result<Self, EditorError> {
        let (tally, is_called_off) = (Arc::<Mutex<Tally>>::default(), Arc::<AtomicBool>::default());
        let deadline = Instant::now() + TIME_LIMIT;
        let mut pace = Pace { turns, turn: None, deadline, is_called_off: is_called_off.clone() };
        let (tried, shared, pack) = (level.clone(), tally.clone(), Pack::current());
        let report =
            move |skill, game| shared.lock().unwrap_or_else(PoisonError::into_inner).add(skill, game);
        let work =
            move || pack.within(|| pace.go_on().then(|| try_out(&tried, &mut || pace.go_on(), report)));
        let thread = thread::Builder::new().spawn(|| _ = work()).map_err(|_| EditorError::NoThread)?;
        Ok(Self { level, tally, is_called_off, thread: Some(thread), is_done: false })
    }

    pub fn tally(&self) -> Tally {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }

    /// Everyone's wins so far, in a line.
    pub fn wins(&self) -> String {
        let tally = self.tally();
        let wins = |skill| format!("{skill} {} of {}", tally.wins(skill), tally.games(skill).len());
        Skill::all().map(wins).collect::<Vec<_>>().join(", ")
    }

    /// What came of it, once it is done.
    pub fn verdict(&self) -> Option<&'static str> {
        self.is_done().then(|| self.tally().verdict().unwrap_or("They ran out of time."))
    }
}

impl App {
    /// The games are the same each time, so a tryout that is under way or whole is not begun again.
    pub(super) fn start_jury(&mut self, waits: bool) -> Reply {
        let turns = self.options.hub.as_ref().map(|hub| hub.hall().tryouts.clone());
        let desk = self.desk_mut()?;
        let level = desk.sound_level()?.clone();
        let jury = match desk.jury.take().filter(|jury| !jury.is_done() || jury.tally().is_whole()) {
            Some(jury) => desk.jury.insert(jury),
            None => desk.jury.insert(Jury::start(level, turns)?),
        };
        if jury.is_done() {
            return self.tell_verdict();
        }
        let thread = jury.thread.take_if(|_| waits);
        self.say("The built-in players are trying the level.")?;
        match thread {
            Some(thread) => {
                self.keep_draft().and(self.defer(|| thread.join().is_ok(), |app, _| app.tell_verdict()))
            }
            None => Ok(()),
        }
    }

    fn tell_verdict(&mut self) -> Reply {
        let jury = self.desk_mut()?.jury.as_mut().ok_or(EditorError::NotTrying)?;
        jury.is_done = true;
        let told = format!("Wins: {}. {}", jury.wins(), jury.verdict().unwrap_or_default());
        self.output.push(Output::Notice(told));
        Ok(())
    }

    pub(in super::super) fn look_at_jury(&mut self) -> Reply {
        let jury = self.editing.desk.as_mut().and_then(|desk| desk.jury.as_mut());
        let ended = jury.and_then(|jury| jury.thread.take_if(|thread| thread.is_finished()));
        ended.map_or(Ok(()), |_| self.tell_verdict())
    }

    pub(in super::super) fn next_look_at_jury(&self) -> Option<Duration> {
        self.desk()?.jury.as_ref().filter(|jury| !jury.is_done()).map(|_| LOOK_IN)
    }
}
