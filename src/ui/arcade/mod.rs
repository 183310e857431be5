//! The arcade's screens: the hall, and the two games. It uses `app`, `arcade`, `command` and `content`.

mod arabic;
mod hall;
mod kick;
mod paint;
mod scores;
mod springtail;

use std::time::Duration;

use crossterm::event::KeyCode;

use super::Action;
use super::screen::{Mounted, mount};
use crate::app::{App, Cabinet};
use crate::command::General;

/// Sixty a second, for what moves fast.
const SMOOTH_FRAME: Duration = Duration::from_micros(16_667);

pub fn for_app(app: &App) -> Box<dyn Mounted> {
    match app.cabinet() {
        Some(Cabinet::Springtail(_)) => mount(springtail::SpringtailScreen::default()),
        Some(Cabinet::Kick(_)) => mount(kick::KickScreen::default()),
        None => mount(hall::HallScreen::default()),
    }
}

/// Goes back from a game to the hall.
fn leave<M>(label: &'static str) -> Action<M> {
    Action::run(label, General::Exit.into()).code(KeyCode::Esc)
}
