//! Goal Kick's screen. It shows the app's game, and passes it the keys and the mouse. It uses `app`, `arcade` and
//! `content`.

mod ascii;
mod camera;
mod hud;
mod keeper;
mod net;
mod scene;
mod stadium;
mod words;

use std::time::Duration;

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::layout::{Position, Rect};

use self::camera::Camera;
use self::hud::Hud;
use self::words::{Language, Voice};
use super::paint::{figure, present};
use super::{SMOOTH_FRAME, leave};
use crate::app::kicking::{Input, Kicking};
use crate::app::{App, Cabinet};
use crate::arcade::kick::{Aim, Kick, Mode, SHOOT_OUT_KICKS};
use crate::ui::canvas::{BLACK, Canvas};
use crate::ui::surface::{Surface, bold, ink, last_row, row, rows};
use crate::ui::{Action, FRAME, Listing, Page, Screen, Sketch, keys};

/// What one press of an arrow adds to the aim.
const AIM_STEP: Aim = Aim { x: 0.1, y: 0.075 };
/// The waiting ball turns slowly, and needs few frames.
const IDLE_FRAME: Duration = Duration::from_millis(125);

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Pass(Input),
    Language,
    Reorder,
}

#[derive(Default)]
pub struct KickScreen {
    language: Language,
    is_dragging: bool,
    hud: Hud,
    /// The stadium, with the window and the choice of scenery that it was painted for.
    stadium: Option<((Rect, bool), Canvas)>,
}

fn kicking(app: &App) -> Option<&Kicking> {
    if let Some(Cabinet::Kick(kicking)) = app.cabinet() { Some(kicking) } else { None }
}

impl KickScreen {
    fn draw_scene(&mut self, surface: &mut Surface, game: &Kick) {
        let (area, camera, display) = (self.hud.area, self.hud.camera, surface.display);
        if !display.has_pixels() {
            surface.fill(area, BLACK);
            ascii::draw(&mut Sketch { surface, area }, camera, game);
            return self.hud.outline(surface);
        }
        let look = (area, display.has_scenery());
        self.stadium.take_if(|(painted_for, _)| *painted_for != look);
        let mut canvas =
            self.stadium.get_or_insert_with(|| (look, stadium::paint(area, camera, look.1))).1.clone();
        scene::paint(&mut canvas, camera, game, display.calm);
        self.hud.paint(&mut canvas, game);
        present(surface, area, &canvas);
    }

    fn bind(&self, page: &mut Page<Message>, game: &Kick, voice: Voice) {
        // Not `hjkl` too, since L changes the language.
        for (index, (arrow, _, (across, down))) in keys::ARROWS.into_iter().enumerate() {
            let listing = if index == 0 { Listing::HintBar } else { Listing::Nowhere };
            let Aim { x, y } = game.aim();
            let aim = Aim { x: x + AIM_STEP.x * across as f32, y: y - AIM_STEP.y * down as f32 };
            page.bind(
                Action::tell("aim", Message::Pass(Input::Aim(aim)))
                    .code(arrow)
                    .shown_as("←↑↓→")
                    .listed(listing),
            );
        }
        page.hotspot(
            self.hud.button(),
            Action::tell("kick", Message::Pass(Input::Kick)).key(' ').code(KeyCode::Enter),
        );
        let (other, name) = match game.mode {
            Mode::Endless => (Mode::ShootOut, words::SHOOT_OUT),
            Mode::ShootOut => (Mode::Endless, words::ENDLESS),
        };
        let [left, right] = self.hud.sides();
        let switch = |label: String| Action::tell(label, Message::Pass(Input::Begin(other)));
        page.chip(right, switch(voice.line(name)), false);
        page.bind(switch(name.1.to_lowercase()).key('s'));
        if !page.display.ascii {
            let offer = Voice { language: voice.language.next(), ..voice }.line(words::LANGUAGE);
            page.chip(left, Action::tell(offer, Message::Language), false);
            page.bind(Action::tell("language", Message::Language).key('l'));
            page.bind(Action::tell("Arabic backwards? Turn it", Message::Reorder).key('b').quiet());
        }
        page.bind(leave("back"));
    }

    fn draw_result(page: &mut Page<Message>, Kicking { game, best, .. }: &Kicking, voice: Voice) {
        let (inside, theme, goals) =
            (page.dialog(&voice.line(words::SHOOT_OUT), 58, 14), page.theme, game.goals());
        page.came_unasked();
        figure(page, rows(inside, 1, 5), &format!("{goals}/{SHOOT_OUT_KICKS}"), theme.accent);
        hud::tally(page, row(inside, 7), game, voice);
        if goals > *best {
            page.centre(row(inside, 9), &voice.line(words::NEW_BEST), bold(theme.good));
        } else {
            page.centre(
                row(inside, 9),
                &words::side_by_side(voice.count(words::BEST, *best)),
                ink(theme.text),
            );
        }
        let again = Action::tell(voice.line(words::AGAIN), Message::Pass(Input::Begin(Mode::ShootOut)));
        let free = Action::tell(voice.line(words::ENDLESS), Message::Pass(Input::Begin(Mode::Endless)))
            .code(KeyCode::Esc);
        page.buttons(last_row(inside), vec![again, free]);
    }
}

impl Screen for KickScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(kicking @ Kicking { game, .. }) = kicking(app) else { return };
        let language = if page.display.ascii { Language::English } else { self.language };
        let voice = Voice { language, terminal_orders: app.settings().terminal_bidi };
        self.hud = Hud::new(page.area, voice);
        self.draw_scene(page, game);
        self.hud.write(page, game, voice, kicking.has_aimed);
        self.bind(page, game, voice);
        if kicking.is_over() {
            Self::draw_result(page, kicking, voice);
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Pass(input) => app.kick(input),
            Message::Reorder => app.flip_setting(|settings| &mut settings.terminal_bidi),
            Message::Language => self.language = self.language.next(),
        }
    }

    fn input(&mut self, event: &Event, app: &mut App) -> bool {
        let Event::Mouse(mouse) = event else { return false };
        let at = Position::new(mouse.column, mouse.row);
        self.is_dragging = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let [left, right] = self.hud.sides();
                let is_on_button = [self.hud.button(), left, right].iter().any(|area| area.contains(at));
                self.hud.area.contains(at) && !is_on_button && kicking(app).is_some_and(|it| !it.is_over())
            }
            MouseEventKind::Drag(MouseButton::Left) => self.is_dragging,
            _ => false,
        };
        if self.is_dragging {
            app.kick(Input::Aim(
                self.hud.camera.aim_at((f32::from(at.x) + 0.5, f32::from(at.y) * 2.0 + 1.0)),
            ));
        }
        self.is_dragging
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        let kicking = kicking(app).filter(|it| !is_covered && it.is_moving(app.settings().reduced_motion))?;
        Some(match kicking.game.mode {
            _ if kicking.is_lively() => SMOOTH_FRAME,
            Mode::ShootOut => FRAME,
            Mode::Endless => IDLE_FRAME,
        })
    }
}

/// A moment of a game, posed to fit a cabinet's screen.
pub fn draw_poster(surface: &mut Surface, area: Rect) {
    let (width, height) = (f32::from(area.width), f32::from(area.height) * 2.0);
    let (camera, mut game) = (Camera::fit(width, height * 0.14, height - 1.0), Kick::new(Mode::Endless, 0));
    game.set_aim(Aim { x: 0.75, y: 0.8 });
    if surface.display.has_pixels() {
        let mut canvas = stadium::paint(area, camera, surface.display.has_scenery());
        scene::paint(&mut canvas, camera, &game, true);
        present(surface, area, &canvas);
    } else {
        ascii::draw(&mut Sketch { surface, area }, camera, &game);
    }
}
