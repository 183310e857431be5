//! What every session is held to: its time limits, and that a panic ends it alone.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use super::Ending;

/// How long a player may keep a seat without using it. By default, for ever.
#[derive(Clone, Copy, Debug, Default)]
pub struct Patience {
    pub idle: Option<Duration>,
    pub login: Option<Duration>,
}

/// Holds a session to its [`Patience`].
pub struct Timekeeper {
    patience: Patience,
    last_input: Instant,
    last_logged_in: Instant,
    is_logged_in: bool,
}

impl Timekeeper {
    pub fn new(patience: Patience) -> Self {
        let now = Instant::now();
        Self { patience, last_input: now, last_logged_in: now, is_logged_in: false }
    }

    pub fn note_input(&mut self) {
        self.last_input = Instant::now();
    }

    /// When time will run out if nothing changes; an error once it has.
    pub fn deadline(&mut self, is_logged_in: bool) -> Result<Option<Instant>, Ending> {
        let now = Instant::now();
        if std::mem::replace(&mut self.is_logged_in, is_logged_in) {
            self.last_logged_in = now;
        }
        let idle = self.patience.idle.map(|wait| (self.last_input + wait, Ending::Idle));
        let login = self.patience.login.map(|wait| (self.last_logged_in + wait, Ending::NotLoggedIn));
        match idle.into_iter().chain(login.filter(|_| !is_logged_in)).min_by_key(|(at, _)| *at) {
            Some((at, ending)) if at <= now => Err(ending),
            first => Ok(first.map(|(at, _)| at)),
        }
    }
}

/// Runs a part of a session, so that a panic in it ends that session alone and in good order.
pub fn contain<T>(part: impl FnOnce() -> Result<T, Ending>) -> Result<T, Ending> {
    catch_unwind(AssertUnwindSafe(part)).unwrap_or(Err(Ending::Panicked))
}
