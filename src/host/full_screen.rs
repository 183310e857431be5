//! Fits the game's screens to a terminal, and to the loop that shows them.

use std::time::Duration;

use crossterm::event::Event;
use ratatui::buffer::Buffer;

use super::Game;
use super::cli::Common;
use super::plain::printable_lines;
use crate::player::ColorDepth;
use crate::ui::{Terminal, Ui};

/// Terminals that have 24-bit colour whatever `COLORTERM` says, which SSH seldom passes on.
const TRUECOLOR_TERMS: [&str; 6] = ["direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
const SIXTEEN_COLOR_TERMS: [&str; 5] = ["linux", "vt", "ansi", "cons", "16color"];

/// Whether a terminal can only print lines.
pub fn is_dumb(variable: impl Fn(&str) -> Option<String>) -> bool {
    variable("TERM").is_some_and(|term| matches!(term.split('-').next(), Some("dumb" | "unknown")))
}

/// What a terminal can show, by its own variables and then by the command line.
pub fn describe_terminal(variable: impl Fn(&str) -> Option<String>, common: &Common) -> Terminal {
    let [term, colorterm, no_color, screen, tmux] =
        ["TERM", "COLORTERM", "NO_COLOR", "STY", "TMUX"].map(|name| variable(name).unwrap_or_default());
    let is_among = |names: &[&str]| {
        term.split(['-', '.']).any(|part| names.contains(&part.trim_end_matches(char::is_numeric)))
    };
    // GNU screen misreads 24-bit colour, yet passes on the `COLORTERM` of the terminal around it. tmux may
    // go by the same `TERM`, and converts the colours itself.
    let is_in_screen = !screen.is_empty() || (is_among(&["screen"]) && tmux.is_empty());
    let detected = if !no_color.is_empty() {
        ColorDepth::None
    } else if is_among(&SIXTEEN_COLOR_TERMS) {
        ColorDepth::Ansi16
    } else if is_in_screen {
        ColorDepth::Ansi256
    } else if ["truecolor", "24bit"].contains(&colorterm.as_str()) || is_among(&TRUECOLOR_TERMS) {
        ColorDepth::Truecolor
    } else {
        ColorDepth::Ansi256
    };
    Terminal {
        colors: common.colors.unwrap_or(detected),
        colors_forced: common.colors.is_some(),
        ascii: common.ascii,
        theme: common.theme.clone(),
        ..Terminal::default()
    }
}

impl Game for Ui {
    fn input(&mut self, event: Event) {
        self.input(event);
    }

    fn update(&mut self, elapsed: Duration) {
        self.update(elapsed);
    }

    fn draw(&mut self, frame: &mut Buffer) {
        self.draw(frame);
    }

    fn next_frame(&self) -> Option<Duration> {
        self.next_frame()
    }

    fn is_working(&self) -> bool {
        self.app().is_advancing()
    }

    fn is_behind_input(&self) -> bool {
        self.is_behind_input()
    }

    fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    fn take_bell(&mut self) -> bool {
        self.take_bell()
    }

    fn spare_the_link(&mut self, is_slow: bool) {
        self.spare_the_link(is_slow);
    }

    fn pause(&mut self) {
        self.pause();
    }

    fn expect_key_releases(&mut self) {
        self.expect_key_releases();
    }

    fn is_logged_in(&self) -> bool {
        self.app().player().is_some()
    }

    fn is_done(&self) -> bool {
        self.is_done()
    }

    fn close(&mut self) -> Vec<String> {
        printable_lines(&self.close())
    }
}
