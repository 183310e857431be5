//! Plain mode: the game as a dialogue of lines, for scripts and screen readers.

use std::convert::Infallible;
use std::time::Instant;

use super::link::{Timekeeper, contain};
use super::{Ending, Input, Link, Patience};
use crate::app::{App, Output};
use crate::command::MAX_LINE_BYTES;
use crate::content::names::is_unsafe;

/// Enough of a line that is too long for the game to refuse it as such.
const MAX_KEPT: usize = MAX_LINE_BYTES + 4;

/// Talks until the session ends, and then saves. Only a person at a terminal is greeted and prompted.
pub fn run_plain(app: &mut App, link: &mut impl Link, patience: Patience, is_interactive: bool) -> Ending {
    let mut dialogue = Dialogue {
        app,
        link,
        is_interactive,
        timekeeper: Timekeeper::new(patience),
        line: Vec::new(),
        is_after_return: false,
    };
    let Err(ending) = contain(|| dialogue.talk());
    let closed = contain(|| {
        dialogue.app.close();
        dialogue.link.hide_typing(false);
        dialogue.tell()
    });
    closed.err().filter(|failure| *failure == Ending::Panicked).unwrap_or(ending)
}

/// What the game has said, with nothing in it that could steer a terminal.
pub fn printable_lines(said: &[Output]) -> Vec<String> {
    let harmless = |text: String| text.replace(|c| is_unsafe(c) && !matches!(c, '\n' | '\t'), "?");
    said.iter().filter_map(Output::text).map(harmless).collect()
}

struct Dialogue<'a, L> {
    app: &'a mut App,
    link: &'a mut L,
    is_interactive: bool,
    timekeeper: Timekeeper,
    line: Vec<u8>,
    /// The last byte was a CR, so that an LF now ends no second line.
    is_after_return: bool,
}

impl<L: Link> Dialogue<'_, L> {
    fn talk(&mut self) -> Result<Infallible, Ending> {
        if self.is_interactive {
            self.link
                .send(b"Last Lawn. \"help\" lists the commands, and \"guest\" plays without an account.\n")?;
        }
        self.tell()?;
        self.prompt()?;
        loop {
            let time_up = self.timekeeper.deadline(self.app.player().is_some())?;
            let next_poll = self.app.next_poll().map(|wait| Instant::now() + wait);
            match self.link.receive(time_up.into_iter().chain(next_poll).min()) {
                Ok(Input::Bytes(bytes)) => bytes.into_iter().try_for_each(|byte| self.take(byte))?,
                Ok(_) => {
                    self.app.poll();
                    if self.tell()? {
                        self.prompt()?;
                    }
                }
                Err(Ending::EndOfInput) if !self.line.is_empty() => {
                    return self.run_line().and(Err(Ending::EndOfInput));
                }
                Err(ending) => return Err(ending),
            }
        }
    }

    fn take(&mut self, byte: u8) -> Result<(), Ending> {
        // With its echo off, a terminal leaves the editing of the line to the program.
        let is_hidden = self.is_interactive && self.app.wants_secret();
        let is_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
        match byte {
            b'\n' if is_after_return => {}
            b'\r' | b'\n' if is_hidden => {
                self.link.hide_typing(false);
                self.link.send(b"\n")?;
                return self.run_line();
            }
            b'\r' | b'\n' => return self.run_line(),
            b'\x03' | b'\x04' if is_hidden => return Err(Ending::Quit),
            b'\x08' | b'\x7f' if is_hidden => drop(self.line.pop()),
            _ if self.line.len() < MAX_KEPT => self.line.push(byte),
            _ => {}
        }
        Ok(())
    }

    fn run_line(&mut self) -> Result<(), Ending> {
        let line = String::from_utf8_lossy(&std::mem::take(&mut self.line)).into_owned();
        let words = line.trim_start_matches('\u{feff}').trim();
        let is_skipped = words.starts_with('#') || (words.is_empty() && line.len() < MAX_KEPT);
        self.timekeeper.note_input();
        if self.app.wants_secret() || !is_skipped {
            let started = Instant::now();
            self.app.run_line(&line);
            self.app.settle();
            let work = started.elapsed();
            self.tell()?;
            if self.app.is_done() {
                return Err(Ending::Quit);
            }
            self.link.pace(work)?;
        }
        self.prompt()
    }

    /// Sends what the game has said, and says whether there was anything.
    fn tell(&mut self) -> Result<bool, Ending> {
        let text: String =
            printable_lines(&self.app.take_output()).into_iter().map(|line| line + "\n").collect();
        if text.is_empty() { Ok(false) } else { self.link.send(text.as_bytes()).map(|()| true) }
    }

    fn prompt(&mut self) -> Result<(), Ending> {
        if !self.is_interactive {
            return Ok(());
        }
        self.link.hide_typing(self.app.wants_secret());
        self.link.send(format!("{}> ", self.app.menu()).as_bytes())
    }
}
