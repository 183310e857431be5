//! The two-way line to a player, whether that is this terminal or an SSH channel.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use ratatui::layout::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Bytes(Vec<u8>),
    Resize(Size),
    /// A signal from outside asks the program to stop until it is continued.
    Suspend,
    /// The program was stopped, and has the terminal again, at this size.
    Resumed(Size),
    /// The deadline came, or something arrived that the game has no use for.
    Nothing,
}

/// What asked for the terminal to be handed to the shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Key,
    Signal,
}

/// Why a session is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    EndOfInput,
    /// The terminal closed, or the link dropped.
    Lost,
    /// By a signal to this process.
    Stopped,
    Idle,
    NotLoggedIn,
    Flooded,
    Stalled,
    Panicked,
}

pub trait Link {
    /// Waits for input, for ever if there is no deadline.
    fn receive(&mut self, deadline: Option<Instant>) -> Result<Input, Ending>;

    /// Returns once the link has taken the bytes, so that output never piles up.
    fn send(&mut self, bytes: &[u8]) -> Result<(), Ending>;

    /// Whether there is a shell to hand the terminal to.
    fn can_suspend(&self, _halt: Halt) -> bool {
        false
    }

    /// Hands the terminal to the shell, and returns when the shell gives it back.
    fn suspend(&mut self, _halt: Halt) -> Result<(), Ending> {
        Ok(())
    }

    /// Called with the time that a slice of work took. It fails if the player has left meanwhile, and a link
    /// that shares its machine waits in proportion.
    fn pace(&mut self, _work: Duration) -> Result<(), Ending> {
        Ok(())
    }

    /// Turns the terminal's echo of typed lines off or on.
    fn hide_typing(&mut self, _hidden: bool) {}
}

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
