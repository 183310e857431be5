//! Another player's lawn, live, at the watcher's own window size.

use std::convert::Infallible;
use std::time::Duration;

use super::lawn::draw_progress;
use crate::app::{App, Output};
use crate::ui::stage::{Field, Stage, TICK};
use crate::ui::surface::{bold, last_row, rows};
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
        let (theme, battle) = (page.theme, &watching.battle);
        let area = header(page, &format!("Watching {}: {}", watching.username, battle.level().name), app);
        let field = Field::fit(rows(area, 0, area.height - 1), 0, battle.level());
        self.stage.draw(page, field, battle, watching.since_tick().div_duration_f32(TICK).min(1.0), |_| {});
        page.fill(last_row(area), theme.background);
        let rest = draw_progress(page, last_row(area), battle);
        page.right(rest, &format!("☼ {} ", battle.sun(battle.solo_side())), bold(theme.sun));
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

    fn advance(&mut self, elapsed: Duration, _: bool, app: &mut App) {
        app.watching().inspect(|watching| self.stage.advance(elapsed.as_secs_f32(), &watching.battle));
    }

    fn next_frame(&self, _: bool, _: &App) -> Option<Duration> {
        Some(FRAME)
    }
}
