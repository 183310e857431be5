//! Plain mode: the game as a dialogue of lines, for scripts and screen readers.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::Instant;

use unicode_segmentation::UnicodeSegmentation;

use super::bounds::{Timekeeper, contain};
use super::{Ending, Halt, Input, Link, Patience};
use crate::app::{App, Output};
use crate::command::MAX_LINE_BYTES;
use crate::content::names::{is_unsafe, printable};
use crate::ui::width_of;

/// Enough of a line that is too long for the game to refuse it as such.
const MAX_KEPT: usize = MAX_LINE_BYTES + 4;
/// Typing that waits for long work is read only this far ahead.
const MAX_AHEAD: usize = 64 * 1024;

const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const CTRL_U: u8 = 0x15;
const CTRL_Z: u8 = 0x1a;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Script,
    /// A person whose terminal echoes and edits each line.
    Terminal,
    /// A person whose keys arrive one by one, as over SSH with a pty. The game echoes and edits.
    RawTerminal,
}

/// Talks until the session ends, and then saves. Only a person at a terminal is greeted and prompted.
pub fn run_plain(app: &mut App, link: &mut impl Link, patience: Patience, audience: Audience) -> Ending {
    let mut dialogue = Dialogue {
        app,
        link,
        audience,
        typed: VecDeque::new(),
        is_input_over: false,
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
    let unsaved =
        (dialogue.app.has_failed_to_save() && ending != Ending::Panicked).then_some(Ending::Unsaved);
    closed.err().filter(|failure| *failure == Ending::Panicked).or(unsaved).unwrap_or(ending)
}

/// What the game has said, with nothing in it that could steer a terminal.
pub fn printable_lines(said: &[Output]) -> Vec<String> {
    let harmless = |text: String| text.replace(|c| is_unsafe(c) && !matches!(c, '\n' | '\t'), "?");
    said.iter().filter_map(Output::text).map(harmless).collect()
}

struct Dialogue<'a, L> {
    app: &'a mut App,
    link: &'a mut L,
    audience: Audience,
    /// What has arrived and is not yet part of a line.
    typed: VecDeque<u8>,
    is_input_over: bool,
    timekeeper: Timekeeper,
    line: Vec<u8>,
    /// The last byte was a CR, so that an LF now ends no second line.
    is_after_return: bool,
}

impl<L: Link> Dialogue<'_, L> {
    fn talk(&mut self) -> Result<Infallible, Ending> {
        if self.audience != Audience::Script {
            self.send("Last Lawn. \"help\" lists the commands, and \"guest\" plays without an account.\n")?;
        }
        self.tell()?;
        self.prompt()?;
        loop {
            while let Some(byte) = self.typed.pop_front() {
                self.take(byte)?;
            }
            if self.is_input_over {
                if !self.line.is_empty() {
                    self.run_line()?;
                }
                return Err(Ending::EndOfInput);
            }
            let time_up = self.timekeeper.deadline(self.app.player().is_some())?;
            let next_poll = self.app.next_poll().map(|wait| Instant::now() + wait);
            self.listen(time_up.into_iter().chain(next_poll).min())?;
            if self.typed.is_empty() && !self.is_input_over {
                self.app.poll();
                if self.tell()? {
                    self.prompt()?;
                }
            }
        }
    }

    fn listen(&mut self, deadline: Option<Instant>) -> Result<(), Ending> {
        match self.link.receive(deadline) {
            Ok(Input::Bytes(bytes)) => self.typed.extend(bytes),
            Ok(Input::Suspend) => self.link.suspend(Halt::Signal)?,
            Ok(_) => {}
            Err(Ending::EndOfInput) => self.is_input_over = true,
            Err(ending) => return Err(ending),
        }
        Ok(())
    }

    fn take(&mut self, byte: u8) -> Result<(), Ending> {
        // With its echo off, any terminal leaves the editing of the line to the program.
        let is_hidden = self.audience != Audience::Script && self.app.wants_secret();
        let edits = is_hidden || self.audience == Audience::RawTerminal;
        let is_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
        match byte {
            b'\n' if is_after_return => {}
            b'\r' | b'\n' if edits => {
                self.link.hide_typing(false);
                self.send("\n")?;
                return self.run_line();
            }
            b'\r' | b'\n' => return self.run_line(),
            CTRL_C | CTRL_D if edits => return Err(Ending::Quit),
            CTRL_Z if edits && self.link.can_suspend(Halt::Key) => self.link.suspend(Halt::Key)?,
            CTRL_Z if edits => {}
            CTRL_U if edits => self.erase_from(0)?,
            b'\x08' | b'\x7f' if edits => {
                self.erase_from(self.line.len() - last_letter_length(&self.line))?
            }
            _ if self.line.len() < MAX_KEPT => {
                self.line.push(byte);
                self.echo_last_character()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn echoes(&self) -> bool {
        self.audience == Audience::RawTerminal && !self.app.wants_secret()
    }

    /// Sends nothing until the last byte of a character has come.
    fn echo_last_character(&mut self) -> Result<(), Ending> {
        let tail = &self.line[self.line.len().saturating_sub(4)..];
        match whole_ending(tail).chars().next_back().filter(|_| self.echoes()) {
            Some(typed) => self.send(if is_unsafe(typed) { '?' } else { typed }.encode_utf8(&mut [0; 4])),
            None => Ok(()),
        }
    }

    fn erase_from(&mut self, start: usize) -> Result<(), Ending> {
        let cells = width_of(&String::from_utf8_lossy(&self.line.split_off(start)));
        if self.echoes() { self.send(&"\x08 \x08".repeat(cells.into())) } else { Ok(()) }
    }

    fn run_line(&mut self) -> Result<(), Ending> {
        let line = String::from_utf8_lossy(&std::mem::take(&mut self.line)).into_owned();
        let words = line.trim_start_matches('\u{feff}').trim();
        let is_skipped = words.starts_with('#') || (words.is_empty() && line.len() < MAX_KEPT);
        if self.app.wants_secret() || !is_skipped {
            self.work(|app| {
                app.run_line(&line);
                if !app.is_advancing() {
                    app.settle();
                }
            })?;
            while self.app.is_advancing() {
                self.heed_terminal()?;
                self.work(App::poll)?;
            }
        }
        self.timekeeper.note_input();
        self.prompt()
    }

    /// Does a slice of work and tells what came of it. Fails if the player has left.
    fn work(&mut self, slice: impl FnOnce(&mut App)) -> Result<(), Ending> {
        let started = Instant::now();
        slice(self.app);
        let time = started.elapsed();
        // Whatever is told has been saved.
        self.app.flush();
        self.tell()?;
        if self.app.is_done() { Err(Ending::Quit) } else { self.link.pace(time) }
    }

    /// Lets Ctrl-C and Ctrl-Z through in the middle of long work.
    fn heed_terminal(&mut self) -> Result<(), Ending> {
        if self.audience != Audience::Script && !self.is_input_over && self.typed.len() < MAX_AHEAD {
            self.listen(Some(Instant::now()))?;
        }
        let is_interrupted = self.audience == Audience::RawTerminal && self.typed.contains(&CTRL_C);
        if is_interrupted { Err(Ending::Quit) } else { Ok(()) }
    }

    /// Sends what the game has said, and says whether there was anything.
    fn tell(&mut self) -> Result<bool, Ending> {
        let text: String =
            printable_lines(&self.app.take_output()).into_iter().map(|line| line + "\n").collect();
        if text.is_empty() { Ok(false) } else { self.send(&text).map(|()| true) }
    }

    fn prompt(&mut self) -> Result<(), Ending> {
        if self.audience == Audience::Script {
            return Ok(());
        }
        self.link.hide_typing(self.app.wants_secret());
        let begun =
            if self.echoes() { printable(&String::from_utf8_lossy(&self.line)) } else { String::new() };
        self.send(&format!("{}> {begun}", self.app.menu()))
    }

    fn send(&mut self, text: &str) -> Result<(), Ending> {
        match self.audience {
            Audience::RawTerminal => self.link.send(text.replace('\n', "\r\n").as_bytes()),
            Audience::Script | Audience::Terminal => self.link.send(text.as_bytes()),
        }
    }
}

/// The text that some bytes end with: none, if they end in the middle of a character.
fn whole_ending(bytes: &[u8]) -> &str {
    bytes.utf8_chunks().last().filter(|chunk| chunk.invalid().is_empty()).map_or("", |chunk| chunk.valid())
}

/// In bytes, with its accents. A byte that is no part of a character counts as a letter.
fn last_letter_length(line: &[u8]) -> usize {
    whole_ending(line).graphemes(true).next_back().map_or(line.len().min(1), str::len)
}
