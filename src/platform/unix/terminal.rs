//! This process's own standard input and output, and its signals, as a [`Link`].

use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use nix::sys::signal::Signal::{SIGTSTP, SIGTTOU};
use nix::unistd::{dup, dup2_stderr, getpgrp, read, tcgetpgrp, write};

use super::signals::{Heard, Signals, is_ignored};
use crate::platform::{Ending, Halt, Input, Link, is_terminal, window};

/// How often a game in the background asks whether it may read the terminal yet.
const BACKGROUND_WAIT: Duration = Duration::from_millis(100);

enum Arrival {
    Read(Result<Vec<u8>, Ending>),
    Signal(Heard),
}

pub struct LocalLink {
    arrivals: Receiver<Arrival>,
    /// Holds the reader back until what it read last is taken. Signals never wait behind it.
    unread: Receiver<()>,
    signals: Signals,
    is_raw: bool,
    write_failure: Option<Errno>,
    quiet: Option<QuietErrors>,
}

impl LocalLink {
    /// Starts to listen. Input is read as bytes, because crossterm's reader spins on a closed terminal.
    pub fn open() -> io::Result<Self> {
        let ((sender, arrivals), (turn, unread)) = (channel(), sync_channel(1));
        let from_signals = sender.clone();
        let signals =
            Signals::listen(is_terminal(), move |heard| drop(from_signals.send(Arrival::Signal(heard))))?;
        thread::Builder::new().spawn(move || read_input(&sender, &turn))?;
        Ok(Self { arrivals, unread, signals, is_raw: false, write_failure: None, quiet: None })
    }

    /// Takes the whole of the terminal.
    pub fn open_full_screen() -> io::Result<Self> {
        let mut link = Self::open()?;
        link.set_raw(true).map_err(|_| io::Error::other("it cannot be put in raw mode"))?;
        // Sound libraries complain on standard error, which would spoil the screen.
        link.quiet = QuietErrors::begin();
        Ok(link)
    }

    /// In raw mode each key arrives as it is typed, and is not echoed. A game in the background waits for it.
    fn set_raw(&mut self, is_raw: bool) -> Result<(), Ending> {
        self.is_raw = is_raw;
        while is_raw && tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp()) {
            self.check_for_ending()?;
            self.signals.stop_job(SIGTTOU);
        }
        disable_raw_mode()
            .and_then(|()| if is_raw { enable_raw_mode() } else { Ok(()) })
            .or(Err(Ending::Lost))
    }

    fn check_for_ending(&self) -> Result<(), Ending> {
        if self.signals.has_ended() { Err(Ending::Stopped) } else { Ok(()) }
    }

    /// Why output was lost, unless it is only that its reader left.
    pub fn write_failure(&self) -> Option<io::Error> {
        self.write_failure.filter(|error| !matches!(error, Errno::EPIPE | Errno::EIO)).map(io::Error::from)
    }
}

/// While it lives, what is written to standard error is thrown away, unless that goes to a file.
struct QuietErrors(OwnedFd);

impl QuietErrors {
    fn begin() -> Option<Self> {
        let own = dup(io::stderr()).ok().filter(IsTerminal::is_terminal)?;
        dup2_stderr(std::fs::File::options().write(true).open("/dev/null").ok()?).ok().map(|()| Self(own))
    }
}

impl Drop for QuietErrors {
    fn drop(&mut self) {
        let _ = dup2_stderr(&self.0);
    }
}

/// Reads or writes, waiting even on a terminal that an earlier program left non-blocking.
fn patiently(
    file: BorrowedFd,
    ready: PollFlags,
    mut transfer: impl FnMut(BorrowedFd) -> nix::Result<usize>,
) -> nix::Result<usize> {
    loop {
        match transfer(file) {
            Err(Errno::EAGAIN | Errno::EINTR) => _ = poll(&mut [PollFd::new(file, ready)], PollTimeout::NONE),
            done => return done,
        }
    }
}

fn read_input(sender: &Sender<Arrival>, turn: &SyncSender<()>) {
    let (stdin, mut bytes) = (io::stdin(), [0; 4096]);
    loop {
        let input = match patiently(stdin.as_fd(), PollFlags::POLLIN, |file| read(file, &mut bytes)) {
            Ok(0) => Err(Ending::EndOfInput),
            Ok(count) => Ok(bytes[..count].to_vec()),
            // The terminal is still there, but another job has it.
            Err(Errno::EIO) if tcgetpgrp(&stdin).is_ok() => {
                thread::sleep(BACKGROUND_WAIT);
                continue;
            }
            Err(_) => Err(Ending::Lost),
        };
        let is_last = input.is_err();
        if turn.send(()).is_err() || sender.send(Arrival::Read(input)).is_err() || is_last {
            return;
        }
    }
}

impl Link for LocalLink {
    fn receive(&mut self, deadline: Option<Instant>) -> Result<Input, Ending> {
        let arrival = match deadline {
            Some(at) => self.arrivals.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => self.arrivals.recv().map_err(RecvTimeoutError::from),
        };
        match arrival {
            Ok(Arrival::Read(input)) => {
                let _ = self.unread.try_recv();
                input.map(Input::Bytes)
            }
            Ok(Arrival::Signal(Heard::End)) => Err(Ending::Stopped),
            Ok(Arrival::Signal(Heard::Stop)) => Ok(Input::Suspend),
            Ok(Arrival::Signal(Heard::Resize)) => Ok(Input::Resize(window())),
            // The shell has had the terminal, and has set it up its own way.
            Ok(Arrival::Signal(Heard::Continue)) => {
                self.set_raw(self.is_raw).map(|()| Input::Resumed(window()))
            }
            Err(RecvTimeoutError::Timeout) => Ok(Input::Nothing),
            Err(RecvTimeoutError::Disconnected) => Err(Ending::Lost),
        }
    }

    fn send(&mut self, mut bytes: &[u8]) -> Result<(), Ending> {
        while !bytes.is_empty() {
            let written = patiently(io::stdout().as_fd(), PollFlags::POLLOUT, |file| write(file, bytes));
            bytes = &bytes
                [written.inspect_err(|&error| self.write_failure = Some(error)).or(Err(Ending::Lost))?..];
        }
        Ok(())
    }

    fn can_suspend(&self, halt: Halt) -> bool {
        halt == Halt::Signal || !is_ignored(SIGTSTP)
    }

    fn suspend(&mut self, halt: Halt) -> Result<(), Ending> {
        // If the terminal has gone, the next read or write says so.
        let _ = disable_raw_mode();
        match halt {
            Halt::Key => self.signals.stop_job(SIGTSTP),
            Halt::Signal => self.signals.obey_stop(),
        }
        self.set_raw(self.is_raw)
    }

    fn pace(&mut self, _work: Duration) -> Result<(), Ending> {
        self.check_for_ending()
    }

    fn hide_typing(&mut self, hidden: bool) {
        if hidden != self.is_raw && io::stdin().is_terminal() {
            let _ = self.set_raw(hidden);
        }
    }
}

impl Drop for LocalLink {
    fn drop(&mut self) {
        let _ = disable_raw_mode();
    }
}
