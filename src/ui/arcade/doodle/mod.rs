//! Doodle Jump's menu, game, pause and game over.

mod ascii;
mod desk;
mod panels;
mod scene;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use self::desk::Desk;
pub use self::desk::draw_poster;
use super::SMOOTH_FRAME;
use super::scores::{self, Showing};
use super::steering::{Steering, Way};
use crate::app::App;
use crate::arcade::STEP;
use crate::arcade::doodle::{Controls, Doodle, POINTS_PER_UNIT, pilot};
use crate::ui::{Action, FRAME, Listing, Page, Screen, keys};

/// The game that plays itself behind the menu stops after this, so that a menu left alone costs nothing.
const DEMO: Duration = Duration::from_secs(12);
/// The jumper's last fall is seen out, and keys pressed in a panic miss the Game Over buttons.
const LAST_FALL: Duration = Duration::from_millis(900);
const LEFT_KEYS: [KeyCode; 3] = [KeyCode::Left, KeyCode::Char('a'), KeyCode::Char('h')];
const RIGHT_KEYS: [KeyCode; 3] = [KeyCode::Right, KeyCode::Char('d'), KeyCode::Char('l')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Menu,
    Playing,
    Paused,
    Over,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Start,
    Pause,
    Resume,
    Menu,
    Scores(Showing),
    SwapKeys,
    Nudge(Way),
    Stop,
    Shoot,
}

pub struct DoodleScreen {
    stage: Stage,
    scores: Showing,
    /// In the menu, the game that plays itself.
    game: Doodle,
    /// The best score before this game.
    best: u32,
    steering: Steering,
    /// Where the mouse is leading the jumper, until a key takes over.
    lead: Option<f32>,
    wants_shot: bool,
    desk: Desk,
}

impl DoodleScreen {
    pub fn new(seed: u64, app: &App) -> Self {
        Self {
            stage: Stage::Menu,
            scores: None,
            game: Doodle::new(seed),
            best: app.arcade_record().best_doodle(),
            steering: Steering::default(),
            lead: None,
            wants_shot: false,
            desk: Desk::default(),
        }
    }

    fn is_demo_running(&self, app: &App) -> bool {
        self.stage == Stage::Menu
            && self.scores.is_none()
            && !app.settings().reduced_motion
            && self.game.length() < DEMO
    }

    fn let_go(&mut self) {
        self.steering.stop();
        (self.lead, self.wants_shot) = (None, false);
    }

    /// Sets a new game going. One given up from the pause still counts.
    fn restart(&mut self, stage: Stage, app: &mut App) {
        if self.stage == Stage::Paused {
            app.record_doodle(self.game.score(), self.game.length());
        }
        (self.stage, self.game, self.best) =
            (stage, Doodle::new(app.arcade_seed()), app.arcade_record().best_doodle());
        self.let_go();
    }

    fn play(&mut self, elapsed: Duration, app: &mut App) {
        let was_on = self.game.fate().is_none();
        self.game.advance(elapsed, |game| {
            let steer = self.lead.map_or(self.steering.steer(), |x| pilot::steer_to(&game.jumper, x));
            self.steering.pass(STEP);
            Controls { steer, shoot: game.is_loaded() && std::mem::take(&mut self.wants_shot) }
        });
        if was_on && self.game.fate().is_some() {
            app.record_doodle(self.game.score(), self.game.length());
        }
        if self.game.since_end() >= LAST_FALL {
            self.stage = Stage::Over;
        }
    }

    fn bind_play(page: &mut Page<Message>, app: &App) {
        page.bind(Action::tell("left", Message::Nudge(Way::Left)).code(KeyCode::Left));
        page.bind(Action::tell("right", Message::Nudge(Way::Right)).code(KeyCode::Right));
        let (shoot, pause) = (Action::tell("shoot", Message::Shoot), Action::tell("pause", Message::Pause));
        let (shoot, pause) =
            if app.settings().space_shoots { (shoot.key(' '), pause) } else { (shoot, pause.key(' ')) };
        page.bind(shoot.code(KeyCode::Up).key('w').key('k'));
        page.escape(pause.key('p'));
        page.bind(
            Action::tell("stop", Message::Stop)
                .code(KeyCode::Down)
                .key('s')
                .key('j')
                .listed(Listing::HelpOnly),
        );
    }
}

impl Screen for DoodleScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        (self.desk, self.steering.has_releases) = (Desk::new(page.area), page.display.key_releases);
        // Kills count toward the score too, and so bring the line of the best score down.
        let to_beat = self.best.saturating_sub(self.game.score() - self.game.height());
        let mark = (self.stage != Stage::Menu && to_beat > 0).then_some(to_beat as f32 / POINTS_PER_UNIT);
        self.desk.draw(page, &self.game, mark);
        if self.stage == Stage::Menu {
            panels::menu(page, &self.desk, app);
        } else {
            panels::notes(page, &self.desk, &self.game, self.best, app);
        }
        match self.stage {
            Stage::Playing => Self::bind_play(page, app),
            Stage::Paused => panels::pause(page, app),
            Stage::Over if self.scores.is_none() => panels::game_over(page, &self.game, self.best),
            Stage::Menu | Stage::Over => {}
        }
        if let Some(showing) = self.scores {
            scores::dialog(page, app, showing, Message::Scores);
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Start => self.restart(Stage::Playing, app),
            Message::Menu => self.restart(Stage::Menu, app),
            Message::Pause => self.pause(),
            Message::Resume => self.stage = Stage::Playing,
            Message::Scores(showing) => self.scores = showing,
            Message::SwapKeys => app.flip_setting(|settings| &mut settings.space_shoots),
            Message::Stop => self.let_go(),
            Message::Nudge(way) => {
                self.lead = None;
                self.steering.press(way);
                self.steering.release(way);
            }
            Message::Shoot => {
                self.wants_shot = true;
                self.steering.interrupt();
            }
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        match event {
            _ if self.stage != Stage::Playing => return false,
            Event::Key(key) => {
                let way = match keys::key_of(key) {
                    Some(code) if LEFT_KEYS.contains(&code) => Way::Left,
                    Some(code) if RIGHT_KEYS.contains(&code) => Way::Right,
                    _ => return false,
                };
                self.lead = None;
                match key.kind {
                    KeyEventKind::Release => self.steering.release(way),
                    KeyEventKind::Press | KeyEventKind::Repeat => self.steering.press(way),
                }
            }
            Event::Mouse(mouse) if self.desk.paper.contains(Position::new(mouse.column, mouse.row)) => {
                self.lead = Some(f32::from(mouse.column - self.desk.paper.x) / self.desk.scale);
                self.wants_shot |= mouse.kind == MouseEventKind::Down(MouseButton::Left);
            }
            _ => return false,
        }
        true
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        match self.stage {
            _ if is_covered => self.pause(),
            Stage::Playing => self.play(elapsed, app),
            _ if self.is_demo_running(app) => self.game.advance(elapsed, pilot::controls),
            _ => {}
        }
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        let frame = if self.stage == Stage::Playing {
            Some(SMOOTH_FRAME)
        } else {
            self.is_demo_running(app).then_some(FRAME)
        };
        frame.filter(|_| !is_covered)
    }

    fn pause(&mut self) {
        if self.stage == Stage::Playing {
            self.stage = if self.game.fate().is_some() { Stage::Over } else { Stage::Paused };
            self.let_go();
        }
    }
}
