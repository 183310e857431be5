//! Springtail's screen. It shows the app's climb, and passes it the keys and the mouse. It uses `app`, `arcade` and
//! `content`.

mod ascii;
mod hedge;
mod hud;
mod leaves;
mod panels;
mod scene;
mod sky;
mod view;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use self::view::{SHADE, View};
use super::SMOOTH_FRAME;
use super::paint::present;
use super::scores::{self, Showing};
use crate::app::climbing::{Climbing, Input, Stage};
use crate::app::{App, Cabinet};
use crate::arcade::springtail::{Climb, Controls, Footing, Leaf, Pest, Species, Steer, Track, WIDTH, Way};
use crate::ui::surface::Surface;
use crate::ui::{Action, FRAME, Listing, Page, Screen, Sketch, keys};

const LEFT_KEYS: [KeyCode; 3] = [KeyCode::Left, KeyCode::Char('a'), KeyCode::Char('h')];
const RIGHT_KEYS: [KeyCode; 3] = [KeyCode::Right, KeyCode::Char('d'), KeyCode::Char('l')];

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Pass(Input),
    Scores(Showing),
    SwapKeys,
}

impl From<Input> for Message {
    fn from(input: Input) -> Self {
        Self::Pass(input)
    }
}

#[derive(Default)]
pub struct SpringtailScreen {
    scores: Showing,
    /// Both as last drawn.
    view: View,
    has_releases: bool,
}

fn climbing(app: &App) -> Option<&Climbing> {
    if let Some(Cabinet::Springtail(climbing)) = app.cabinet() { Some(climbing) } else { None }
}

fn bind_play(page: &mut Page<Message>, space_flicks: bool) {
    let steer = |label, steer| Action::tell(label, Input::Steer(steer).into());
    page.bind(steer("left", Steer::Press(Way::Left)).code(KeyCode::Left));
    page.bind(steer("right", Steer::Press(Way::Right)).code(KeyCode::Right));
    let (flick, pause) =
        (Action::tell("flick dew", Input::Flick.into()), Action::tell("pause", Input::Pause.into()));
    let (flick, pause) = if space_flicks { (flick.key(' '), pause) } else { (flick, pause.key(' ')) };
    page.bind(flick.code(KeyCode::Up).key('w').key('k'));
    page.escape(pause.key('p'));
    page.bind(steer("stop", Steer::Stop).code(KeyCode::Down).key('s').key('j').listed(Listing::HelpOnly));
}

impl SpringtailScreen {
    fn steer_of(&self, key: &KeyEvent) -> Option<Steer> {
        let way = match keys::key_of(key)? {
            code if LEFT_KEYS.contains(&code) => Way::Left,
            code if RIGHT_KEYS.contains(&code) => Way::Right,
            _ => return None,
        };
        Some(match key.kind {
            KeyEventKind::Release => Steer::Release(way),
            _ if self.has_releases => Steer::Hold(way),
            _ => Steer::Press(way),
        })
    }
}

impl Screen for SpringtailScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(climbing) = climbing(app) else { return };
        (self.view, self.has_releases) = (View::fit(page.area, &climbing.climb), page.display.key_releases);
        let (mark, space_flicks) = (climbing.best.height, app.settings().space_shoots);
        draw_climb(page, self.view, &climbing.climb, (mark > 0).then_some(mark as f32));
        if climbing.stage == Stage::Menu {
            panels::menu(page, self.view, app);
        } else {
            hud::draw(
                page,
                self.view,
                climbing,
                if space_flicks { "Space or a click" } else { "↑ or a click" },
            );
        }
        match (self.scores, climbing.stage) {
            (Some(showing), _) => scores::dialog(page, app, showing, Message::Scores),
            (None, Stage::Playing) => bind_play(page, space_flicks),
            (None, Stage::Paused) => panels::pause(page, climbing, app),
            (None, Stage::Over) => panels::game_over(page, climbing),
            (None, Stage::Menu) => {}
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Pass(input) => app.climb(input),
            Message::Scores(showing) => self.scores = showing,
            Message::SwapKeys => app.flip_setting(|settings| &mut settings.space_shoots),
        }
    }

    fn input(&mut self, event: &Event, app: &mut App) -> bool {
        match event {
            _ if climbing(app).is_none_or(|climbing| climbing.stage != Stage::Playing) => false,
            Event::Key(key) => self.steer_of(key).map(|steer| app.climb(Input::Steer(steer))).is_some(),
            Event::Mouse(mouse) => {
                let is_over_course = self.view.parts()[1].contains(Position::new(mouse.column, mouse.row));
                // A hand that overshoots the course still steers, but its clicks are for the buttons there.
                if is_over_course || matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_)) {
                    app.climb(Input::Steer(Steer::Point(self.view.pointed_at(mouse.column))));
                }
                if is_over_course && mouse.kind == MouseEventKind::Down(MouseButton::Left) {
                    app.climb(Input::Flick);
                }
                is_over_course
            }
            _ => false,
        }
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        let climbing =
            climbing(app).filter(|it| !is_covered && it.is_moving(app.settings().reduced_motion))?;
        Some(if climbing.stage == Stage::Playing { SMOOTH_FRAME } else { FRAME })
    }
}

fn draw_climb(surface: &mut Surface, view: View, climb: &Climb, mark: Option<f32>) {
    if surface.display.has_pixels() {
        present(surface, view.area, &scene::paint(view, climb, mark, surface.display));
    } else {
        surface.fill(view.area, SHADE);
        ascii::draw(&mut Sketch { surface, area: view.area }, view, climb, mark);
    }
}

/// A moment of a climb, posed to fit a cabinet's screen.
pub fn draw_poster(surface: &mut Surface, area: Rect) {
    /// Clear of the ground.
    const FOOT: f32 = 20.0;
    let scale = (f32::from(area.height / 6) / 2.0).max(1.0);
    let (width, height) = (f32::from(area.width) / scale, f32::from(area.height) * 2.0 / scale);
    let (x, y) = (|share: f32| WIDTH / 2.0 + width * (share - 0.5), |share: f32| FOOT + height * share);
    let leaf = |footing, across, up, points| Leaf::new(footing, Track::still(x(across)), y(up), 12.0, points);
    let mut climb = Climb::new(0);
    (0..30).for_each(|_| climb.step(Controls::default()));
    climb.course.leaves = vec![
        leaf(Footing::Green, 0.24, 0.22, Way::Right),
        Leaf { has_dew: true, ..leaf(Footing::Fern, 0.76, 0.3, Way::Left) },
    ];
    let (across, up) = (Track::still(x(0.72)), Track::still(y(0.8)));
    climb.course.pests = vec![Pest { species: Species::Spider, across, up, hit_at: None }];
    (climb.springtail.x, climb.springtail.y) = (x(0.28), y(0.42));
    draw_climb(surface, View::new(area, scale, FOOT), &climb, None);
}
