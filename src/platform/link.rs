//! The two-way line to a player, whether that is this terminal or an SSH channel.

use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::layout::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Bytes(Vec<u8>),
    /// From a console that decodes its own input.
    #[cfg_attr(not(windows), allow(dead_code, reason = "only Windows has one"))]
    Event(Event),
    Resize(Size),
    /// A signal from outside asks the program to stop until it is continued.
    Suspend,
    /// The program was stopped, and has the terminal again, at this size.
    Resumed(Size),
    /// All that was sent before a receipt was asked for has arrived.
    Receipt,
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
    /// It ended as a script meant it to, but a save failed on the way.
    Unsaved,
}

pub trait Link {
    /// Waits for input, for ever if there is no deadline.
    fn receive(&mut self, deadline: Option<Instant>) -> Result<Input, Ending>;

    /// Returns once the link has taken the bytes, so that output never piles up.
    fn send(&mut self, bytes: &[u8]) -> Result<(), Ending>;

    /// Whether the terminal's answers can be told from typing, so that it may be asked things.
    fn takes_questions(&self) -> bool {
        true
    }

    /// Asks the far end for a receipt, and says whether it can be asked.
    fn ask_receipt(&mut self) -> bool {
        false
    }

    /// Comes before each key that outruns the frames, and may slow a stream of them.
    fn pace_key(&mut self) -> Result<(), Ending> {
        Ok(())
    }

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
