//! This process's own console, or the pipes in its place, as a [`Link`].

use std::io::{self, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::ExecutableCommand;
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, KeyEventKind};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::{told_to_end, window};
use crate::platform::{Ending, Input, Link};

type Arrival = Result<Input, Ending>;

pub struct LocalLink {
    arrivals: Receiver<Arrival>,
    /// Input is read only when it is asked for, since a read keeps the echo that it began with.
    requests: Sender<()>,
    is_reading: bool,
    has_ended: Arc<AtomicBool>,
    is_full_screen: bool,
    write_failure: Option<io::ErrorKind>,
}

fn read_bytes() -> Arrival {
    let mut bytes = [0; 4096];
    match io::stdin().read(&mut bytes) {
        Ok(0) => Err(Ending::EndOfInput),
        Ok(count) => Ok(Input::Bytes(bytes[..count].to_vec())),
        Err(_) => Err(Ending::Lost),
    }
}

fn read_event() -> Arrival {
    Ok(match event::read().or(Err(Ending::Lost))? {
        // Behind a pseudo-console each comes straight after its press, so they say nothing of what is held.
        Event::Key(key) if key.kind == KeyEventKind::Release => Input::Nothing,
        // The event has the size of the buffer, which may be far taller than the window.
        Event::Resize(..) => Input::Resize(window()),
        event => Input::Event(event),
    })
}

impl LocalLink {
    pub fn open() -> io::Result<Self> {
        Self::reading(read_bytes)
    }

    /// Takes the whole of the console.
    pub fn open_full_screen() -> io::Result<Self> {
        // Asking is what turns them on.
        if !crossterm::ansi_support::supports_ansi() {
            return Err(io::Error::other("it takes no escape codes; try Windows Terminal, or --plain"));
        }
        // The mouse comes first, since it notes the mode to go back to.
        io::stdout().execute(EnableMouseCapture)?;
        let mut link = Self::reading(read_event)?;
        link.is_full_screen = true;
        enable_raw_mode().map(|()| link)
    }

    fn reading(read: fn() -> Arrival) -> io::Result<Self> {
        let ((sender, arrivals), (requests, asked)) = (channel(), channel());
        let has_ended = Arc::new(AtomicBool::new(false));
        let (ended, from_signals) = (has_ended.clone(), sender.clone());
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        let ending = told_to_end()?;
        thread::Builder::new().spawn(move || {
            runtime.block_on(ending);
            ended.store(true, Ordering::Relaxed);
            drop(from_signals.send(Err(Ending::Stopped)));
        })?;
        thread::Builder::new().spawn(move || asked.iter().try_for_each(|()| sender.send(read())))?;
        Ok(Self {
            arrivals,
            requests,
            is_reading: false,
            has_ended,
            is_full_screen: false,
            write_failure: None,
        })
    }

    /// Why output was lost, unless it is only that its reader left.
    pub fn write_failure(&self) -> Option<io::Error> {
        self.write_failure.filter(|&kind| kind != io::ErrorKind::BrokenPipe).map(io::Error::from)
    }
}

impl Link for LocalLink {
    fn receive(&mut self, deadline: Option<Instant>) -> Arrival {
        if !std::mem::replace(&mut self.is_reading, true) {
            self.requests.send(()).or(Err(Ending::Lost))?;
        }
        let arrival = match deadline {
            Some(at) => self.arrivals.recv_timeout(at.saturating_duration_since(Instant::now())),
            None => self.arrivals.recv().map_err(RecvTimeoutError::from),
        };
        match arrival {
            Ok(arrival) => {
                self.is_reading = false;
                arrival
            }
            Err(RecvTimeoutError::Timeout) => Ok(Input::Nothing),
            Err(RecvTimeoutError::Disconnected) => Err(Ending::Lost),
        }
    }

    fn send(&mut self, bytes: &[u8]) -> Result<(), Ending> {
        let mut out = io::stdout().lock();
        let written = out.write_all(bytes).and_then(|()| out.flush());
        written.inspect_err(|error| self.write_failure = Some(error.kind())).or(Err(Ending::Lost))
    }

    /// A console would pass its answers on as keys.
    fn takes_questions(&self) -> bool {
        false
    }

    fn pace(&mut self, _work: Duration) -> Result<(), Ending> {
        if self.has_ended.load(Ordering::Relaxed) { Err(Ending::Stopped) } else { Ok(()) }
    }

    fn hide_typing(&mut self, hidden: bool) {
        if io::stdin().is_terminal() {
            let _ = if hidden { enable_raw_mode() } else { disable_raw_mode() };
        }
    }
}

impl Drop for LocalLink {
    fn drop(&mut self) {
        if self.is_full_screen {
            let _ = io::stdout().execute(DisableMouseCapture);
        }
        self.hide_typing(false);
    }
}
