//! Holds any screen back while there is a new plant to present.

use std::time::Duration;

use crossterm::event::Event;

use super::NewPlantScreen;
use crate::app::{App, Output};
use crate::content::PlantId;
use crate::ui::screen::{Mounted, Response, mount};
use crate::ui::surface::Surface;

pub struct Presenter {
    behind: Box<dyn Mounted>,
    front: Option<(PlantId, Box<dyn Mounted>)>,
}

impl Presenter {
    pub fn before(behind: Box<dyn Mounted>) -> Box<dyn Mounted> {
        Box::new(Self { behind, front: None })
    }

    /// The screen that the player sees. A level's result is read before the plant that it gave.
    fn top(&mut self, app: &App) -> &mut dyn Mounted {
        let due = app.new_plant().filter(|_| !self.behind.lingers(app));
        if due != self.front.as_ref().map(|front| front.0) {
            self.front = due.map(|plant| (plant, mount(NewPlantScreen::new(plant))));
        }
        self.front.as_mut().map_or(&mut *self.behind, |front| &mut *front.1)
    }

    fn last_seen(&self) -> &dyn Mounted {
        self.front.as_ref().map_or(&*self.behind, |front| &*front.1)
    }
}

impl Mounted for Presenter {
    fn draw(&mut self, surface: Surface, app: &App) {
        self.top(app).draw(surface, app);
    }

    fn input(&mut self, event: &Event, app: &mut App) -> Response {
        self.top(app).input(event, app)
    }

    fn help(&self) -> Vec<(String, String)> {
        self.last_seen().help()
    }

    fn observe(&mut self, output: &Output, app: &App) -> bool {
        self.behind.observe(output, app)
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        self.top(app).advance(elapsed, is_covered, app);
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        self.last_seen().next_frame(is_covered, app)
    }

    fn pause(&mut self) {
        self.behind.pause();
    }

    fn lingers(&self, app: &App) -> bool {
        self.behind.lingers(app)
    }
}
