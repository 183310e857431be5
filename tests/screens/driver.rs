//! Plays the full-screen game on a `TestBackend`, by keys and clicks.

use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use lastlawn::app::{App, Options};
use lastlawn::battle::View;
use lastlawn::store::Saves;
use lastlawn::ui::{Terminal, Ui};
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};
use tempfile::TempDir;

pub const SIZES: [(u16, u16); 2] = [(80, 24), (120, 36)];
pub const PASSWORD: &str = "Buttercup7!";

pub struct Game {
    pub ui: Ui,
    backend: ratatui::Terminal<TestBackend>,
    pub saves: Arc<TempDir>,
}

pub fn options(saves: &TempDir) -> Options {
    let noon = chrono::DateTime::parse_from_rfc3339("2026-06-01T12:00:00+00:00").unwrap();
    Options { seed: Some(1), clock: Arc::new(move || noon), ..Options::new(Saves::new(saves.path())) }
}

impl Game {
    pub fn with(size: (u16, u16), terminal: Terminal, saves: Arc<TempDir>, options: Options) -> Self {
        let backend = ratatui::Terminal::new(TestBackend::new(size.0, size.1)).unwrap();
        let mut game = Self { ui: Ui::new(App::new(options), terminal), backend, saves };
        game.frame();
        game
    }

    pub fn on(size: (u16, u16), terminal: Terminal) -> Self {
        let saves = Arc::new(TempDir::new().unwrap());
        Self::with(size, terminal, saves.clone(), options(&saves))
    }

    pub fn new(size: (u16, u16)) -> Self {
        Self::on(size, Terminal::default())
    }

    pub fn guest(size: (u16, u16)) -> Self {
        let mut game = Self::new(size);
        game.click("Play as guest");
        game
    }

    pub fn frame(&mut self) -> &Buffer {
        self.backend.draw(|frame| self.ui.draw(frame.buffer_mut())).unwrap();
        self.backend.backend().buffer()
    }

    pub fn resize(&mut self, (width, height): (u16, u16)) {
        self.backend = ratatui::Terminal::new(TestBackend::new(width, height)).unwrap();
        self.frame();
    }

    /// The text on the screen, a character to a cell, with pictures left blank.
    pub fn text(&mut self) -> String {
        let buffer = self.frame();
        let letter = |cell: &Cell| cell.symbol().chars().next().filter(|&c| c != '▀').unwrap_or(' ');
        let lines = buffer
            .content
            .chunks(buffer.area.width.into())
            .map(|row| row.iter().map(letter).collect::<String>());
        lines.map(|line| line.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.text().contains(text)
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        assert!(self.shows(text), "no {text:?} in\n{}", self.text());
    }

    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        self.expect(text);
        let screen = self.text();
        let (y, line) = screen.lines().enumerate().find(|(_, line)| line.contains(text)).unwrap();
        (line[..line.find(text).unwrap()].chars().count() as u16, y as u16)
    }

    pub fn send(&mut self, event: Event) {
        self.ui.input(event);
        while self.ui.app().is_busy() {
            std::thread::sleep(Duration::from_millis(2));
            self.ui.update(Duration::ZERO);
        }
    }

    pub fn key(&mut self, code: KeyCode) {
        self.send(Event::Key(KeyEvent::from(code)));
    }

    /// A line break is Enter, and a tab is Tab.
    pub fn keys(&mut self, text: &str) {
        for c in text.chars() {
            self.key(match c {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '\x1b' => KeyCode::Esc,
                c => KeyCode::Char(c),
            });
        }
    }

    /// Types commands into the command bar, and closes the log if one of them opens it.
    pub fn commands(&mut self, lines: &[&str]) {
        for line in lines {
            self.key(KeyCode::F(2));
            self.send(Event::Paste((*line).into()));
            self.key(KeyCode::Enter);
            if self.shows("Esc close") {
                self.key(KeyCode::Esc);
            }
        }
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    pub fn click_at(&mut self, cell: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), cell);
        self.mouse(MouseEventKind::Up(MouseButton::Left), cell);
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) {
        let cell = self.find(text);
        self.click_at(cell);
    }

    /// Lets real time pass.
    pub fn wait(&mut self, seconds: f32) {
        self.frame();
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.ui.update(Duration::from_millis(100));
        }
        self.frame();
    }

    pub fn view(&self) -> &View {
        self.ui.app().play().expect("a level is in play").view()
    }

    pub fn cell(&mut self, at: (u16, u16)) -> Cell {
        self.frame()[at].clone()
    }

    /// Makes an account and logs in, through the command bar.
    pub fn sign_up(&mut self, username: &str, nickname: &str) {
        self.commands(&[
            &format!(
                "register -u {username} -p {PASSWORD} {PASSWORD} -n {nickname} -e a@example.com -g female"
            ),
            "pick question -q 1 -a rex -c rex",
            &format!("login -u {username} -p {PASSWORD}"),
        ]);
        // Until the notices have gone.
        self.wait(4.0);
        self.expect("Adventure");
    }
}
