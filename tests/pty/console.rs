//! An emulated terminal for a test to type into and read from, over a pty or over SSH.
#![allow(dead_code, reason = "each suite that includes this file uses a part of it")]

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const PASSWORD: &str = "Gr33n!thumb";
/// Shown only by the first screen.
pub const TITLE: &str = "Play as guest";
/// From the main menu to the lawn of the first level.
pub const START_LEVEL: [&str; 2] = ["menu enter game", "menu enter allotments"];

/// The longest command that there is.
pub const LONG_WORK: &str = "advance time -t 100000 ticks";
/// Said early in [`long_work`], and only after it.
pub const WORK_BEGUN: &str = "The lawn mower";
pub const WORK_DONE: &str = "Sun: ";

/// A script whose last but one line takes many seconds.
pub fn long_work() -> Vec<&'static str> {
    // Cables stay for good, and the Toaster soon sets off a goose.
    let mut crowd = vec!["cheat spawn-zombie -t live-cable -l 9,3"; 999];
    crowd.push("cheat spawn-zombie -t toaster -l 1,1");
    [&["guest", "menu enter sandbox"][..], &crowd, &[LONG_WORK, "show sun amount"]].concat()
}

/// The commands that make an account and log in to it.
pub fn sign_up(name: &str) -> [String; 3] {
    [
        format!("register -u {name} -p {PASSWORD} {PASSWORD} -n {name} -e {name}@example.com -g female"),
        "pick question -q 1 -a fern -c fern".into(),
        login(name),
    ]
}

pub fn login(name: &str) -> String {
    format!("login -u {name} -p {PASSWORD}")
}

pub fn script(lines: &[impl AsRef<str>]) -> String {
    lines.iter().map(|line| format!("{}\n", line.as_ref())).collect()
}

type Keyboard = Box<dyn FnMut(&[u8])>;

pub struct Console {
    keyboard: Keyboard,
    output: Receiver<Vec<u8>>,
    pub terminal: vt100::Parser,
    pub received: Vec<u8>,
}

impl Console {
    pub fn new(keyboard: Keyboard, output: Receiver<Vec<u8>>, (columns, rows): (u16, u16)) -> Self {
        Self { keyboard, output, terminal: vt100::Parser::new(rows, columns, 0), received: Vec::new() }
    }

    pub fn send(&mut self, keys: &str) {
        (self.keyboard)(keys.as_bytes());
    }

    /// Runs a line in the command bar.
    pub fn command(&mut self, line: &str) {
        self.send(&format!("\x1bOQ{line}\r"));
    }

    /// From the main menu.
    #[track_caller]
    pub fn go_to_the_lawn(&mut self) {
        self.wait_until("the game's screen", |console| console.terminal.screen().alternate_screen());
        START_LEVEL.iter().for_each(|line| self.command(line));
        self.wait_for("Spend no goose");
        self.send("\r");
        self.command("show sun amount");
        self.wait_for("Sun: ");
    }

    pub fn is_painted(&self, x: u16, y: u16) -> bool {
        self.terminal.screen().cell(y, x).is_some_and(|cell| cell.bgcolor() != vt100::Color::Default)
    }

    pub fn screen(&self) -> String {
        self.terminal.screen().rows(0, u16::MAX / 2).collect::<Vec<_>>().join("\n")
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.received).into_owned()
    }

    fn evidence(&self) -> String {
        if self.received.contains(&0x1b) { self.screen() } else { self.text() }
    }

    fn read(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout)?;
        let bytes = self.output.recv_timeout(left)?;
        self.terminal.process(&bytes);
        self.received.extend(bytes);
        Ok(())
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_so(self) {
            assert_eq!(
                self.read(deadline),
                Ok(()),
                "waiting for {what}, with this on show:\n{}",
                self.evidence()
            );
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |console| console.screen().contains(text));
    }

    /// For plain mode with no pty, whose lines are not laid out for a screen.
    #[track_caller]
    pub fn hear(&mut self, text: &str) {
        self.wait_until(text, |console| console.text().contains(text));
    }

    /// Reads to the end of the output, and returns all of it.
    #[track_caller]
    pub fn finish(&mut self) -> String {
        let deadline = Instant::now() + PATIENCE;
        let stop = std::iter::repeat_with(|| self.read(deadline)).find_map(Result::err);
        assert_eq!(stop, Some(RecvTimeoutError::Disconnected), "still running:\n{}", self.screen());
        self.text()
    }

    /// Waits for a whole second with no output.
    #[track_caller]
    pub fn wait_for_silence(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        while self.read(Instant::now() + Duration::from_secs(1)).is_ok() {
            assert!(Instant::now() < deadline, "never silent:\n{}", self.screen());
        }
    }

    /// Whether the terminal is in the modes that a shell expects.
    pub fn is_restored(&self) -> bool {
        is_restored(self.terminal.screen())
    }
}

pub fn is_restored(screen: &vt100::Screen) -> bool {
    let is_mouse_off = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
    is_mouse_off && !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
}

/// Sends a signal to a process that the test started.
pub fn signal(pid: u32, name: &str) {
    let sent = std::process::Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status();
    assert!(sent.unwrap().success());
}
