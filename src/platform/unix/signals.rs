//! The signals that this process answers, and how it stops for a shell.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use nix::sys::signal::Signal::{self, *};
use nix::sys::signal::{SigSet, killpg, raise};
use nix::unistd::getpgrp;
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinSet;

/// Left alone, each would end the process with nothing saved and the terminal's modes still on.
const ENDINGS: [Signal; 9] =
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGXCPU];
const STOPS: [Signal; 3] = [SIGTSTP, SIGTTIN, SIGTTOU];
/// The system does not stop a job that no shell could continue, and then no SIGCONT comes.
const CONTINUE_WAIT: Duration = Duration::from_millis(500);

/// Whether whoever started the program had it ignore a signal, as `nohup` does. Only Linux tells safe code.
pub fn is_ignored(signal: Signal) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal as i32 - 1) & 1 == 1)
}

/// The signals that ask the program to save and leave.
fn endings() -> impl Iterator<Item = Signal> {
    ENDINGS.into_iter().filter(|&signal| !is_ignored(signal))
}

/// Has a write that passes `ulimit -f` fail, where it would end the process.
pub fn outlive_file_limit() -> io::Result<()> {
    signal_hook::flag::register(SIGXFSZ as i32, Arc::default()).map(drop)
}

/// Starts to listen, and completes when the program is asked to save and leave.
pub fn told_to_end() -> io::Result<impl Future<Output = ()>> {
    let mut listeners = JoinSet::new();
    for ending in endings() {
        let mut listener = signal(SignalKind::from_raw(ending as i32))?;
        listeners.spawn(async move { listener.recv().await });
    }
    Ok(async move { drop(listeners.join_next().await) })
}

#[derive(Clone, Copy)]
pub enum Heard {
    End,
    Stop,
    Continue,
    Resize,
}

#[derive(Default)]
struct State {
    has_ended: bool,
    /// Came from outside, and has been neither obeyed nor cancelled by a SIGCONT.
    owed_stop: Option<Signal>,
    /// A stop that is heard now is the process's own.
    is_stopping: bool,
}

/// Signals are blocked and waited for, not handled, so that a stop keeps the action that the system gave it.
#[derive(Clone, Default)]
pub struct Signals(Arc<(Mutex<State>, Condvar)>);

impl Signals {
    /// Must come before any other thread is started, since threads inherit what is blocked.
    pub fn listen(hears_stops: bool, tell: impl Fn(Heard) + Send + 'static) -> io::Result<Self> {
        let mut wanted: SigSet = endings().collect();
        wanted.extend(STOPS.into_iter().filter(|&signal| hears_stops && !is_ignored(signal)));
        for signal in [SIGWINCH, SIGCONT] {
            // Without a handler, macOS and the BSDs discard these two even while they are blocked.
            signal_hook::flag::register(signal as i32, Arc::default())?;
            wanted.add(signal);
        }
        wanted.thread_block()?;
        let signals = Self::default();
        let listener = signals.clone();
        thread::Builder::new().spawn(move || {
            while let Ok(signal) = wanted.wait() {
                listener.note(signal).into_iter().for_each(&tell);
            }
        })?;
        Ok(signals)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, signal: Signal) -> Option<Heard> {
        let mut state = self.state();
        Some(match signal {
            SIGWINCH => Heard::Resize,
            SIGCONT => {
                (state.owed_stop, state.is_stopping) = (None, false);
                self.0.1.notify_all();
                Heard::Continue
            }
            _ if !STOPS.contains(&signal) => {
                state.has_ended = true;
                Heard::End
            }
            _ if state.is_stopping => return None,
            _ => {
                state.owed_stop = Some(signal);
                Heard::Stop
            }
        })
    }

    pub fn has_ended(&self) -> bool {
        self.state().has_ended
    }

    /// Stops this process alone, as a signal from outside asked, unless it has been continued since.
    pub fn obey_stop(&self) {
        let owed = self.state().owed_stop.take();
        if let Some(signal) = owed {
            self.stop(signal, || Ok(()));
        }
    }

    /// Stops the whole job, as a terminal would: a script that started the game must stop with it.
    pub fn stop_job(&self, signal: Signal) {
        self.stop(signal, || killpg(getpgrp(), signal));
    }

    fn stop(&self, signal: Signal, stop_others: impl FnOnce() -> nix::Result<()>) {
        self.state().is_stopping = true;
        // It is raised first and let through last, so that a shell which continues the job in between cancels it.
        let only = SigSet::from(signal);
        let _ = raise(signal).and_then(|()| stop_others());
        let _ = only.thread_unblock().and_then(|()| only.thread_block());
        let waited = self.0.1.wait_timeout_while(self.state(), CONTINUE_WAIT, |state| state.is_stopping);
        waited.unwrap_or_else(PoisonError::into_inner).0.is_stopping = false;
    }
}
