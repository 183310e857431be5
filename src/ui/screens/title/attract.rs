//! The living lawn behind the title, which the built-in player plays.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::battle::{Setup, View};
use crate::bot::Skill;
use crate::content::{Pack, Side, Sprite};
use crate::matches::{Match, Mode};
use crate::ui::canvas::Brush;
use crate::ui::stage::{Field, Stage};
use crate::ui::surface::{Surface, bold, rows};

/// Ticks played before the first frame, so that machines are already in view.
const HEAD_START: usize = 60;

pub struct Attract {
    game: Match,
    view: View,
    stage: Stage,
    seed: u64,
}

impl Attract {
    pub fn new(seed: u64) -> Self {
        let setup = Setup::new(Pack::current().title().clone(), seed);
        let mut game = Match::new(Mode::File, setup).with_bot(Side::Plants, Skill::Average);
        (0..HEAD_START).for_each(|_| game.tick());
        game.take_events();
        Self { view: game.battle().view(), game, stage: Stage::default(), seed }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.stage.advance(elapsed.as_secs_f32());
        for _ in 0..self.game.ticks_in(elapsed) {
            self.game.tick();
            self.game.take_events().iter().for_each(|event| self.stage.observe(event));
            self.view = self.game.battle().view();
        }
        if self.view.outcome.is_some() {
            *self = Self::new(self.seed.wrapping_add(1));
        }
    }

    /// Draws the lawn under the logo.
    pub fn draw(&mut self, surface: &mut Surface, area: Rect) {
        let height = logo_height(surface) + 1;
        let field = Field::fit(area, height, &self.view.level);
        self.stage.draw(surface, field, &self.view, self.game.clock.between(), |_| {});
        let sky = (field.top / 2) as u16;
        draw_logo(surface, rows(area, sky.saturating_sub(height) / 3, height - 1));
    }
}

fn logo_height(surface: &Surface) -> u16 {
    (Sprite::get("logo", surface.art_size()).height as u16 + 2) / 2
}

fn draw_logo(surface: &mut Surface, area: Rect) {
    surface.sprite(area, Sprite::get("logo", surface.art_size()), Brush::default());
    if !surface.display.has_pixels() {
        surface.centre(area, "L A S T   L A W N", bold(surface.theme.good));
    }
}
