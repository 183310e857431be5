//! A plant's scene, playing in a frame.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::mark;
use crate::battle::View;
use crate::content::PlantId;
use crate::matches::{Demo, TICK};
use crate::ui::FRAME;
use crate::ui::stage::{Field, Stage};
use crate::ui::surface::{Surface, last_row, row};

/// A longer scene is played faster, so that none takes much more than this many seconds to watch.
const WATCHED_FOR: i32 = 13;
/// The last picture is held for this long before the scene starts again.
const HOLD: Duration = Duration::from_millis(1200);
/// It stops after so many showings, so that an idle terminal is sent nothing.
const SHOWINGS: u32 = 2;

pub struct Vignette {
    demo: Demo,
    view: View,
    stage: Stage,
    /// Of the battle's time, since its last tick.
    spare: Duration,
    held: Duration,
    showings: u32,
}

impl Vignette {
    pub fn new(plant: PlantId) -> Self {
        let demo = Demo::new(plant);
        let (spare, held) = Default::default();
        Self { view: demo.view(), demo, stage: Stage::default(), spare, held, showings: 1 }
    }

    pub fn plant(&self) -> PlantId {
        self.demo.plant()
    }

    /// The cells that it takes with tiles of a size.
    pub fn size(art: u16) -> Size {
        Size::new(art * 6, art * 3 / 2)
    }

    fn speed(&self) -> u32 {
        ((self.plant().def().scene.lasts.whole_secs() + WATCHED_FOR / 2) / WATCHED_FOR).max(1) as u32
    }

    /// With reduced motion it plays once.
    pub fn next_frame(&self, is_calm: bool) -> Option<Duration> {
        (self.held < HOLD || (self.showings < SHOWINGS && !is_calm)).then_some(FRAME)
    }

    pub fn advance(&mut self, elapsed: Duration, is_calm: bool) {
        if self.next_frame(is_calm).is_none() {
            return;
        } else if self.held >= HOLD {
            *self = Self { showings: self.showings + 1, ..Self::new(self.plant()) };
        }
        let elapsed = elapsed.min(FRAME * 4);
        self.stage.advance(elapsed.as_secs_f32());
        self.spare += elapsed * self.speed();
        while self.spare >= TICK && !self.demo.is_over() {
            self.spare -= TICK;
            self.demo.tick().iter().for_each(|event| self.stage.observe(event));
            self.view = self.demo.view();
        }
        if self.demo.is_over() {
            (self.spare, self.held) = (TICK, self.held + elapsed);
        }
    }

    pub fn draw(&mut self, surface: &mut Surface, area: Rect) {
        let (theme, takings, field) =
            (surface.theme, self.demo.takings(), Field::fit(area, 0, &self.view.level));
        self.stage.draw(surface, field, &self.view, self.spare.div_duration_f32(TICK), |_| {});
        let gains = [
            (takings.sun > 0).then(|| format!(" +☼{} ", takings.sun)),
            (takings.saved > 0).then(|| format!(" ☼{} saved ", takings.saved)),
            (takings.compost > 0).then(|| format!(" +{} compost ", takings.compost)),
        ];
        mark(surface, row(area, 0), &gains.into_iter().flatten().collect::<String>(), theme.sun);
        if self.speed() > 2 {
            mark(surface, last_row(area), &format!(" ×{} ", self.speed()), theme.dim);
        }
    }
}
