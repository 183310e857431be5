//! Holds the current screen, and what lies over any screen: the command bar, the log, the help and toasts.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::command_bar::{self, CommandBar, Typed};
use super::display::recolour_for_red_green;
use super::ear::{Ear, Speaker};
use super::log::{Log, Read, Reader, Tone};
use super::screen::{Mounted, Response};
use super::surface::{Surface, bold, centred, row, sentence, wrap};
use super::toasts::Toasts;
use super::{Display, Overlay, Terminal, Theme, screens, voice};
use crate::app::{App, Output, Visit};
use crate::command::{self, General};
use crate::sound::Effect;

const SMALLEST: Size = Size::new(80, 24);
/// On a lawn of their own, a player hears of others and of the time of day this often, and not in every frame.
const POLL_GAP: Duration = Duration::from_millis(450);

/// Of the help's first column, in a window wide enough for two.
const USAGE_WIDTH: usize = 54;

enum Cover {
    CommandBar,
    Log(Reader),
    Help(Reader, Log),
}

pub struct Ui {
    app: App,
    terminal: Terminal,
    /// With the name that it was loaded by.
    theme: (Option<String>, Theme),
    screen: Box<dyn Mounted>,
    /// The lawn, while the settings are open over it.
    waiting: Option<Box<dyn Mounted>>,
    /// What the screen was mounted for.
    visit: Visit,
    cover: Option<Cover>,
    command_bar: CommandBar,
    log: Log,
    toasts: Toasts,
    /// For the host to pass on.
    pub copied: Option<String>,
    ear: Ear,
    window: Rect,
    /// The time since the app was last polled.
    unpolled: Duration,
    /// Something has happened since the screen last declared its actions.
    is_stale: bool,
}

impl Ui {
    pub fn new(mut app: App, terminal: Terminal) -> Self {
        app.allow_arcade();
        let mut ui = Self {
            screen: screens::for_app(&mut app),
            waiting: None,
            visit: app.visit(),
            app,
            terminal,
            theme: (None, Theme::default()),
            cover: None,
            command_bar: CommandBar::default(),
            log: Log::default(),
            toasts: Toasts::default(),
            copied: None,
            ear: Ear::default(),
            window: Rect::new(0, 0, SMALLEST.width, SMALLEST.height),
            unpolled: Duration::ZERO,
            is_stale: true,
        };
        ui.listen();
        ui
    }

    /// Without one, nothing is played.
    #[cfg(any(feature = "speaker", feature = "internals"))]
    pub fn play_through(&mut self, speaker: impl Speaker + 'static) {
        self.ear.speaker = Some(Box::new(speaker));
    }

    pub fn mute(&mut self, is_muted: bool) {
        self.ear.is_muted = is_muted;
    }

    /// Whether the terminal's bell is to be rung, given once.
    pub fn take_bell(&mut self) -> bool {
        self.ear.take_bell()
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn is_done(&self) -> bool {
        self.app.is_done()
    }

    /// Saves, suspending any level. Returns any failure or news of that, since there will be no frame to show it in.
    pub fn close(&mut self) -> Vec<Output> {
        self.app.close();
        self.app
            .take_output()
            .into_iter()
            .filter(|output| matches!(output, Output::Error(_) | Output::Notice(_)))
            .collect()
    }

    /// For a terminal that turns out, after the start, to report key releases.
    pub fn expect_key_releases(&mut self) {
        self.terminal.key_releases = true;
    }

    pub fn spare_the_link(&mut self, is_slow: bool) {
        self.terminal.is_slow = is_slow;
    }

    pub fn pause(&mut self) {
        self.app.pause_arcade();
        self.screen.pause();
        self.ear.hush();
    }

    fn is_too_small(&self) -> bool {
        self.window.width < SMALLEST.width || self.window.height < SMALLEST.height
    }

    /// Whether input has come faster than frames. Only drawing then tells what a key means.
    pub fn is_behind_input(&self) -> bool {
        self.is_stale && !matches!(self.cover, Some(Cover::CommandBar))
    }

    pub fn input(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL => {
                return self.app.run(General::Quit.into());
            }
            Event::Resize(..) | Event::FocusGained | Event::FocusLost => return,
            _ if self.is_too_small() => return,
            _ => {}
        }
        if self.is_behind_input() {
            self.draw(&mut Buffer::empty(self.window));
        }
        let is_deliberate = match event {
            Event::Key(key) => key.kind != KeyEventKind::Release,
            Event::Mouse(mouse) => !matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_)),
            _ => true,
        };
        self.is_stale |= is_deliberate;
        if is_deliberate && !matches!(event, Event::Mouse(MouseEvent { kind: MouseEventKind::Up(_), .. })) {
            self.toasts.drop_replies();
        }
        match &mut self.cover {
            None => match self.screen.input(&event, &mut self.app) {
                Response::Refused(reason) => {
                    self.ear.play(Effect::Refusal);
                    self.toasts.add(Tone::Bad, sentence(&reason));
                }
                Response::Mute => {
                    self.mute(!self.ear.is_muted);
                    let state = if self.ear.is_muted { "Sound is off." } else { "Sound is on." };
                    self.toasts.add(Tone::Plain, state.into());
                }
                Response::Open(overlay) => self.open(overlay),
                Response::Copy(text) => {
                    self.toasts.add(Tone::Plain, "Copied, if this terminal lets a program do that.".into());
                    self.copied = Some(text);
                }
                Response::Handled | Response::Ignored => {}
            },
            Some(Cover::CommandBar) => match self.command_bar.input(&event, &self.app) {
                Typed::Still => {}
                Typed::Cancelled => self.cover = None,
                Typed::Line(line) => return self.run_line(&line),
            },
            Some(Cover::Log(reader) | Cover::Help(reader, _)) => match reader.input(&event) {
                Read::Still => {}
                Read::Closed => self.cover = None,
                Read::ToCommandBar => self.cover = Some(Cover::CommandBar),
            },
        }
        self.listen();
    }

    fn run_line(&mut self, line: &str) {
        self.cover = None;
        self.log.push(Tone::Strong, &format!(":{}", command_bar::masked(line, &self.app)));
        self.app.run_line(line);
        let said = self.listen();
        if said > 1 {
            self.toasts.drop_replies();
            self.cover = Some(Cover::Log(Reader::new("Log", said + 1)));
        }
    }

    fn open(&mut self, overlay: Overlay) {
        self.cover = Some(match overlay {
            Overlay::CommandBar => Cover::CommandBar,
            Overlay::Log => Cover::Log(Reader::new("Log", 0)),
            Overlay::Help => Cover::Help(Reader::new("Help", usize::MAX), self.help()),
        });
    }

    fn help(&self) -> Log {
        let mut help = Log::default();
        help.push(Tone::Strong, "Keys on this screen");
        for pair in self.screen.help().chunks(2) {
            let cells: Vec<String> =
                pair.iter().map(|(key, label)| format!("{key:>10}  {label:<25}")).collect();
            help.push(Tone::Plain, cells.concat().trim_end());
        }
        help.push(Tone::Strong, "\nCommands (press : to type one; Tab completes it)");
        for command in command::help(self.app.menu(), None).unwrap_or_default() {
            if self.window.width >= 116 && command.usage.len() < USAGE_WIDTH {
                help.push(Tone::Plain, &format!("{:USAGE_WIDTH$}{}", command.usage, command.summary));
            } else {
                help.push(Tone::Plain, command.usage);
                help.push(Tone::Faint, &format!("    {}", command.summary));
            }
        }
        help
    }

    /// Takes in what the app has said, and follows it to its menu. Gives the number of lines of reply.
    fn listen(&mut self) -> usize {
        let has_moved = self.visit != self.app.visit();
        let mut replies = 0;
        for output in self.app.take_output() {
            self.ear.observe(&output, &self.app);
            let is_shown = self.screen.observe(&output, &self.app);
            let Some(text) = voice::line_for(&output) else { continue };
            let tone = match output {
                Output::Error(_) => Tone::Bad,
                Output::Notice(_) => Tone::Good,
                Output::Line(_) => Tone::Plain,
                _ => Tone::Faint,
            };
            self.log.push(tone, &text);
            // The new screen says all that the lines about going there do.
            let is_news = tone != Tone::Faint && !(has_moved && tone == Tone::Plain);
            if is_news && !is_shown {
                replies += if tone == Tone::Plain { text.lines().count() } else { 0 };
                self.toasts.add(tone, sentence(text.strip_prefix("Error: ").unwrap_or(&text)));
            }
        }
        if has_moved && !self.screen.lingers(&self.app) {
            self.follow_app();
        }
        self.follow_theme();
        if !self.is_too_small() {
            self.ear.follow(&self.app);
        }
        replies
    }

    fn follow_app(&mut self) {
        let lawn = self.waiting.take().filter(|_| self.app.play().is_some());
        let screen = lawn.unwrap_or_else(|| screens::for_app(&mut self.app));
        let mut left = std::mem::replace(&mut self.screen, screen);
        if self.app.is_level_waiting() {
            left.pause();
            self.waiting = Some(left);
        }
        (self.visit, self.is_stale) = (self.app.visit(), true);
    }

    fn follow_theme(&mut self) {
        let name = self.terminal.theme.as_ref().unwrap_or(&self.app.settings().theme);
        if self.theme.0.as_ref() == Some(name) {
            return;
        }
        let (name, theme) =
            (name.clone(), self.app.theme(name).map_err(|error| sentence(&error.to_string())));
        if let Err(problem) = &theme {
            self.log.push(Tone::Bad, problem);
            self.toasts.add(Tone::Bad, format!("{problem} The default theme is used."));
        }
        self.theme = (Some(name), theme.unwrap_or_else(|_| Theme::standard()));
    }

    fn is_covered(&self) -> bool {
        self.cover.is_some() || self.is_too_small()
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.toasts.advance(elapsed);
        self.ear.advance(elapsed);
        self.unpolled += elapsed;
        let is_engrossed = self.app.play().is_some_and(|play| !play.is_live()) && !self.app.is_busy();
        if !is_engrossed || self.unpolled >= POLL_GAP {
            self.unpolled = Duration::ZERO;
            self.app.poll();
        }
        if self.is_covered() {
            self.app.pause_arcade()
        } else {
            self.app.advance_arcade(elapsed)
        }
        self.screen.advance(elapsed, self.is_covered(), &mut self.app);
        self.listen();
    }

    /// How long until the picture next changes by itself; `None` if it never will.
    pub fn next_frame(&self) -> Option<Duration> {
        [
            self.toasts.next_change(),
            self.app.next_poll(),
            self.screen.next_frame(self.is_covered(), &self.app),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    /// Draws over the whole of a buffer, whatever it held.
    pub fn draw(&mut self, buffer: &mut Buffer) {
        (self.window, self.is_stale) = (buffer.area, false);
        let (theme, display) = (self.theme.1, Display::new(&self.terminal, self.app.settings()));
        if self.is_too_small() {
            self.pause();
            draw_too_small(&mut Surface { buffer, theme, display });
        } else {
            self.screen.draw(Surface { buffer, theme, display }, &self.app);
            let surface = &mut Surface { buffer, theme, display };
            match &mut self.cover {
                Some(Cover::CommandBar) => self.command_bar.draw(surface, &self.app),
                Some(Cover::Log(reader)) => reader.draw(surface, &self.log),
                Some(Cover::Help(reader, help)) => reader.draw(surface, help),
                None => self.toasts.draw(surface),
            }
        }
        if theme.red_green {
            recolour_for_red_green(buffer);
        }
        display.lower(buffer);
    }
}

fn draw_too_small(surface: &mut Surface) {
    let (window, theme) = (surface.buffer.area, surface.theme);
    surface.fill(window, theme.background);
    let text = format!(
        "Needs {}x{}; this window is {}x{}.",
        SMALLEST.width, SMALLEST.height, window.width, window.height
    );
    let lines = wrap(&text, window.width);
    let area = centred(window, window.width, lines.len() as u16);
    for (index, line) in (0..).zip(&lines) {
        surface.centre(row(area, index), line, bold(theme.accent));
    }
}
