//! The full-screen loop, the same for the local player and for each visitor.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::bounds::{Timekeeper, contain};
use super::display::Display;
use super::gauge::Witness;
use super::{Decoded, Decoder, Ending, Halt, Input, Link, Patience};

/// Input is drawn at once, but a stream of it cannot call for frames closer together than this.
const MIN_FRAME_GAP: Duration = Duration::from_millis(12);
/// The frames of an animation are no farther apart than this.
const ANIMATION_GAP: Duration = Duration::from_millis(50);
const LAST_RECEIPT_WAIT: Duration = Duration::from_secs(1);
/// The most keys and clicks that wait for long work to end.
const MAX_HELD: usize = 1024;
const BELL: u8 = 0x07;

/// What the loop needs of the thing that it shows.
pub trait Game {
    fn input(&mut self, event: Event);
    fn update(&mut self, elapsed: Duration);
    fn draw(&mut self, frame: &mut Buffer);
    /// None while the screen is still.
    fn next_frame(&self) -> Option<Duration>;
    /// Whether each update does a slice of some long work, which input has to wait for.
    fn is_working(&self) -> bool {
        false
    }
    /// Whether the next key would cost a frame of its own, which nobody sees.
    fn is_behind_input(&self) -> bool {
        false
    }
    /// What the player has asked to have on their clipboard.
    fn take_copied(&mut self) -> Option<String> {
        None
    }

    /// Whether the terminal's bell is to be rung, given once.
    fn take_bell(&mut self) -> bool {
        false
    }
    /// Leaves out decoration, or puts it back.
    fn spare_the_link(&mut self, _is_slow: bool) {}

    fn pause(&mut self);
    fn expect_key_releases(&mut self);
    fn is_logged_in(&self) -> bool;
    fn is_done(&self) -> bool;
    /// Saves, and returns what the player still has to be told.
    fn close(&mut self) -> Vec<String>;
}

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub window: Size,
    /// A larger window has this much drawn in its middle.
    pub largest: Size,
    /// The least time between the frames of an animation.
    pub frame_time: Duration,
    /// The bytes a second over which decoration is dropped.
    pub allowance: Option<u32>,
    pub patience: Patience,
}

/// Plays until the session ends. However it does, the game is closed and the terminal's modes restored.
pub fn run_full_screen(game: &mut impl Game, link: &mut impl Link, terms: Terms) -> Ending {
    let (now, takes_questions) = (Instant::now(), link.takes_questions());
    let mut session = Session {
        game,
        link,
        frame_time: terms.frame_time,
        display: Display::new(terms.window, terms.largest, terms.allowance, takes_questions),
        decoder: Decoder::default(),
        timekeeper: Timekeeper::new(terms.patience),
        updated: now,
        drawn: now,
        frame_due: Some(now),
        flush_due: None,
        held: VecDeque::new(),
    };
    let Err(ending) = contain(|| session.play());
    let last_words = contain(|| Ok(session.game.close()));
    // The session is over whether or not the terminal is still there to hear it.
    let _ = session.leave(last_words.as_deref().unwrap_or_default());
    last_words.err().unwrap_or(ending)
}

struct Session<'a, G, L> {
    game: &'a mut G,
    link: &'a mut L,
    frame_time: Duration,
    display: Display,
    decoder: Decoder,
    timekeeper: Timekeeper,
    updated: Instant,
    drawn: Instant,
    frame_due: Option<Instant>,
    flush_due: Option<Instant>,
    held: VecDeque<Event>,
}

impl<G: Game, L: Link> Session<'_, G, L> {
    fn play(&mut self) -> Result<Infallible, Ending> {
        self.display.enter();
        // Its question times the link, and so must not wait for the first frame to arrive with it.
        self.send()?;
        self.game.update(Duration::ZERO);
        while !self.game.is_done() {
            self.show()?;
            let time_up = self.timekeeper.deadline(self.game.is_logged_in())?;
            let input =
                self.link.receive([self.frame_due, self.flush_due, time_up].into_iter().flatten().min())?;
            // Time is passed first, so that a wait on a paused game is not counted after the key that ends it.
            let now = Instant::now();
            self.game.update(now - std::mem::replace(&mut self.updated, now));
            if self.game.is_working() {
                self.link.pace(now.elapsed())?;
            }
            self.take(input)?;
            self.pass_input_on()?;
        }
        Err(Ending::Quit)
    }

    /// On a link that is being paced, what the input itself changes is sent at once, ahead of all else that has moved.
    fn pass_input_on(&mut self) -> Result<(), Ending> {
        let gauge = &self.display.gauge;
        let goes_first =
            gauge.is_paced() && gauge.has_room_for_an_action(self.updated) && gauge.behind_until().is_none();
        let before = (goes_first && !self.held.is_empty() && !self.game.is_working())
            .then(|| self.display.sketch(|frame| self.game.draw(frame)));
        while !self.game.is_working()
            && !self.game.is_done()
            && let Some(event) = self.held.pop_front()
        {
            if self.game.is_behind_input() {
                self.link.pace_key()?;
            }
            self.game.input(event);
            self.draw_soon();
        }
        if let Some(before) = before.filter(|_| !self.game.is_done()) {
            self.display.draw_changes(&before, |frame| self.game.draw(frame));
        }
        Ok(())
    }

    fn hold(&mut self, event: Event) -> Result<(), Ending> {
        if self.held.len() < MAX_HELD {
            self.held.push_back(event);
        }
        let can_gather = self.display.gauge.is_paced() && self.held.len() < MAX_HELD;
        if can_gather { Ok(()) } else { self.pass_input_on() }
    }

    /// Draws a frame if one is due. A terminal that is behind misses it, and the game goes on.
    fn show(&mut self) -> Result<(), Ending> {
        let now = Instant::now();
        if let Some(due) = self.frame_due.filter(|&due| due <= now) {
            let gauge = &mut self.display.gauge;
            match (gauge.behind_until(), gauge.hold_until(now)) {
                (None, None) if gauge.take_probe(now) => {
                    self.display.ask_whoever_answers();
                    self.frame_due = Some(now + MIN_FRAME_GAP);
                    return self.send();
                }
                (None, None) => {
                    self.game.spare_the_link(gauge.is_slow());
                    self.display.draw(|frame| self.game.draw(frame));
                }
                (Some(timeout), _) if timeout <= now => {
                    self.game.pause();
                    gauge.forgive_receipts();
                    return Ok(());
                }
                (_, until) => {
                    // The game's own time must go on meanwhile.
                    let soon = now + self.frame_time.max(MIN_FRAME_GAP);
                    self.frame_due = Some(until.map_or(soon, |until| until.min(soon)));
                    return self.send();
                }
            }
            self.display.out.extend(self.game.take_bell().then_some(BELL));
            self.drawn = now;
            // Counting from when the frame was due keeps an animation's rate, though each wait overshoots a little.
            // A longer wait is for something, such as a tick, and a frame that came before that would be wasted.
            let next = |wait: Duration| {
                let from = if wait > ANIMATION_GAP { self.updated } else { due };
                (from + wait).max(due + self.frame_time).max(now + MIN_FRAME_GAP)
            };
            self.frame_due = self.game.next_frame().map(next);
        }
        self.send()
    }

    fn send(&mut self) -> Result<(), Ending> {
        self.game.take_copied().iter().for_each(|text| self.display.copy(text));
        if !self.display.out.is_empty() {
            let sent = self.link.send(&self.display.out);
            self.display.out.clear();
            sent?;
        }
        if std::mem::take(&mut self.display.wants_link_receipt) && self.link.ask_receipt() {
            self.display.gauge.note_ask(Witness::Link, Instant::now());
        }
        Ok(())
    }

    fn draw_soon(&mut self) {
        let soon = (self.drawn + MIN_FRAME_GAP).max(self.updated);
        self.frame_due = Some(self.frame_due.map_or(soon, |due| due.min(soon)));
    }

    fn take(&mut self, input: Input) -> Result<(), Ending> {
        match input {
            Input::Bytes(bytes) => {
                let decoded = self.decoder.feed(&bytes);
                self.flush_due = self.decoder.patience().map(|wait| self.updated + wait);
                return decoded.into_iter().try_for_each(|item| self.obey(item));
            }
            Input::Event(event) => return self.obey(Decoded::Event(event)),
            Input::Receipt => {
                self.display.gauge.take_receipt(Witness::Link, Instant::now());
                return Ok(());
            }
            Input::Resize(window) => self.display.resize(window),
            Input::Suspend => self.suspend(Halt::Signal)?,
            Input::Resumed(window) => {
                self.game.pause();
                self.display.resize(window);
                self.display.enter();
            }
            Input::Nothing => {
                let flushed =
                    self.flush_due.take_if(|due| *due <= self.updated).map(|_| self.decoder.flush());
                return flushed.into_iter().flatten().try_for_each(|item| self.obey(item));
            }
        }
        self.draw_soon();
        Ok(())
    }

    fn obey(&mut self, decoded: Decoded) -> Result<(), Ending> {
        match decoded {
            Decoded::Receipt => self.display.take_receipt(),
            Decoded::KittyKeyboard => {
                self.display.report_releases();
                self.game.expect_key_releases();
            }
            Decoded::Event(_) if self.game.is_done() => {}
            Decoded::Event(event) => {
                self.timekeeper.note_input();
                self.draw_soon();
                if control_key(&event).is_some() {
                    self.pass_input_on()?;
                }
                match (control_key(&event), event) {
                    (Some('c'), _) => return Err(Ending::Quit),
                    (Some('l'), _) => self.display.repaint(),
                    (Some('z'), _) => self.suspend(Halt::Key)?,
                    (_, Event::Mouse(mouse)) => {
                        self.display
                            .locate(mouse)
                            .into_iter()
                            .try_for_each(|at| self.hold(Event::Mouse(at)))?;
                    }
                    (_, event) => self.hold(event)?,
                }
            }
        }
        Ok(())
    }

    fn suspend(&mut self, halt: Halt) -> Result<(), Ending> {
        self.game.pause();
        if self.link.can_suspend(halt) {
            self.leave(&[])?;
            self.link.suspend(halt)?;
            self.updated = Instant::now();
            self.display.enter();
        }
        self.game.update(Duration::ZERO);
        Ok(())
    }

    /// Restores the terminal, then waits for reports that are on their way, which would land in the shell.
    fn leave(&mut self, lines: &[String]) -> Result<(), Ending> {
        let had_terminal = self.display.leave();
        self.display.out.extend(lines.iter().flat_map(|line| line.bytes().chain(*b"\r\n")));
        if had_terminal && self.display.gives_receipts() {
            self.display.ask_receipt();
        }
        self.send()?;
        let deadline = Instant::now() + LAST_RECEIPT_WAIT;
        while self.display.owes_receipts() && Instant::now() < deadline {
            if let Input::Bytes(bytes) = self.link.receive(Some(deadline))? {
                let decoded = self.decoder.feed(&bytes);
                decoded
                    .iter()
                    .filter(|item| **item == Decoded::Receipt)
                    .for_each(|_| self.display.take_receipt());
            }
        }
        Ok(())
    }
}

fn control_key(event: &Event) -> Option<char> {
    match *event {
        Event::Key(KeyEvent { code: KeyCode::Char(c), modifiers: KeyModifiers::CONTROL, kind, .. }) => {
            (kind != KeyEventKind::Release).then_some(c.to_ascii_lowercase())
        }
        _ => None,
    }
}
