//! The living lawn behind the title, which the built-in player plays.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::battle::{Battle, Setup, Side};
use crate::bot::Bot;
use crate::content::{Level, Sprite};
use crate::ui::canvas::Brush;
use crate::ui::stage::{Field, Scenery, Stage, TICK};
use crate::ui::surface::{Surface, bold, rows};

/// Played before the first frame, so that zombies are already in view.
const HEAD_START: usize = 60;

pub struct Attract {
    battle: Battle,
    bot: Bot,
    stage: Stage,
    lag: Duration,
    seed: u64,
}

impl Attract {
    pub fn new(seed: u64) -> Self {
        let battle = Battle::new(Setup::new(Level::title(), seed));
        let mut attract = Self {
            battle,
            bot: Bot::new(Side::Plants),
            stage: Stage::with_scenery(Scenery::meadow()),
            lag: Duration::ZERO,
            seed,
        };
        (0..HEAD_START).for_each(|_| attract.battle.tick());
        attract.battle.take_events();
        attract
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.lag += elapsed.min(TICK * 2);
        self.stage.advance(elapsed.as_secs_f32(), &self.battle);
        while self.lag >= TICK {
            self.lag -= TICK;
            if let Some(order) = self.bot.next_order(&self.battle) {
                // A refused order changes nothing, and there is no one to tell.
                self.battle.apply(Side::Plants, order).ok();
            }
            self.battle.tick();
            self.battle.take_events().for_each(|event| self.stage.observe(&event));
        }
        if self.battle.outcome().is_some() {
            *self = Self::new(self.seed.wrapping_add(1));
        }
    }

    /// Draws the lawn under the logo, and gives the area below the logo.
    pub fn draw(&mut self, surface: &mut Surface, area: Rect) -> Rect {
        let height = logo_height(surface) + 1;
        let field = Field::fit(area, height, self.battle.level());
        self.stage.draw(surface, field, &self.battle, self.lag.div_duration_f32(TICK), |_| {});
        let sky = (field.top / 2) as u16;
        draw_logo(surface, rows(area, (sky - height) / 3, height - 1));
        rows(area, sky, u16::MAX)
    }
}

pub fn logo_height(surface: &Surface) -> u16 {
    (Sprite::get("logo", surface.art_size()).height as u16 + 2) / 2
}

pub fn draw_logo(surface: &mut Surface, area: Rect) {
    surface.sprite(area, Sprite::get("logo", surface.art_size()), Brush::default());
    if !surface.display.has_pixels() {
        surface.centre(area, "L A S T   L A W N", bold(surface.theme.good));
    }
}
