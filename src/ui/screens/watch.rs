//! Another player's lawn, live, at the watcher's own window size.

use std::convert::Infallible;
use std::time::Duration;

use super::lawn::draw_standing;
use crate::app::{App, Output};
use crate::ui::stage::{Field, Stage};
use crate::ui::surface::{row, rows};
use crate::ui::widgets::header;
use crate::ui::{FRAME, Page, Screen};

#[derive(Default)]
pub struct WatchScreen {
    stage: Stage,
}

impl Screen for WatchScreen {
    type Message = Infallible;

    fn draw(&mut self, page: &mut Page<Infallible>, app: &App) {
        let Some(watching) = app.watching() else { return };
        let view = &*watching.view;
        let area = header(page, &format!("Watching {}: {}", watching.username, view.level.name), app);
        let field = Field::fit(rows(area, 1, u16::MAX), 0, &view.level);
        self.stage.draw(page, field, view, watching.between(), |_| {});
        draw_standing(page, row(area, 0), view);
    }

    fn update(&mut self, message: Infallible, _: &mut App) {
        match message {}
    }

    fn observe(&mut self, output: &Output, _: &App) -> bool {
        if let Output::Event(event) = output {
            self.stage.observe(event);
        }
        false
    }

    fn advance(&mut self, elapsed: Duration, _: bool, _: &mut App) {
        self.stage.advance(elapsed.as_secs_f32());
    }

    fn next_frame(&self, _: bool, _: &App) -> Option<Duration> {
        Some(FRAME)
    }
}
