//! This process's own standard input and output, and its signals, as a [`Link`].

use std::io::{self, IsTerminal, Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::Instant;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use ratatui::layout::Size;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{Ending, Input, Link};

type Arrival = Result<Input, Ending>;

pub struct LocalLink {
    arrivals: Receiver<Arrival>,
    is_raw: bool,
}

impl LocalLink {
    /// Starts to listen. Input is read as bytes, because crossterm's reader spins on a closed terminal.
    pub fn open() -> io::Result<Self> {
        let (sender, arrivals) = sync_channel(1);
        let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCONT])?;
        let from_signals = sender.clone();
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| {
                from_signals.send(match signal {
                    SIGWINCH => Ok(Input::Resize(window())),
                    SIGCONT => Ok(Input::Resumed(window())),
                    _ => Err(Ending::Stopped),
                })
            })
        });
        thread::spawn(move || read_input(&sender));
        Ok(Self { arrivals, is_raw: false })
    }

    /// In raw mode each key arrives as it is typed, and is not echoed.
    pub fn set_raw(&mut self, is_raw: bool) -> io::Result<()> {
        self.is_raw = is_raw;
        disable_raw_mode()?;
        if is_raw { enable_raw_mode() } else { Ok(()) }
    }
}

pub fn window() -> Size {
    crossterm::terminal::window_size().map_or(Size::ZERO, |size| Size::new(size.columns, size.rows))
}

fn read_input(sender: &SyncSender<Arrival>) {
    let mut bytes = [0; 4096];
    loop {
        let arrival = match io::stdin().read(&mut bytes) {
            Ok(0) => Err(Ending::EndOfInput),
            Ok(count) => Ok(Input::Bytes(bytes[..count].to_vec())),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(_) => Err(Ending::Lost),
        };
        let is_last = arrival.is_err();
        if sender.send(arrival).is_err() || is_last {
            return;
        }
    }
}

impl Link for LocalLink {
    fn receive(&mut self, deadline: Option<Instant>) -> Arrival {
        let arrival = match deadline {
            Some(at) => self.arrivals.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => self.arrivals.recv().map_err(RecvTimeoutError::from),
        };
        match arrival {
            // The shell has had the terminal, and has set it up its own way.
            Ok(Ok(input @ Input::Resumed(_))) => {
                self.set_raw(self.is_raw).map(|()| input).or(Err(Ending::Lost))
            }
            Ok(arrival) => arrival,
            Err(RecvTimeoutError::Timeout) => Ok(Input::Nothing),
            Err(RecvTimeoutError::Disconnected) => Err(Ending::Lost),
        }
    }

    fn send(&mut self, bytes: &[u8]) -> Result<(), Ending> {
        let mut out = io::stdout().lock();
        out.write_all(bytes).and_then(|()| out.flush()).or(Err(Ending::Lost))
    }

    fn has_shell(&self) -> bool {
        true
    }

    fn suspend(&mut self) {
        // If the terminal has gone, the next read or write says so.
        let _ = disable_raw_mode();
        let _ = signal_hook::low_level::raise(SIGTSTP);
        let _ = self.set_raw(self.is_raw);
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
