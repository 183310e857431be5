//! The adventure: the map of the town, and the levels of one place in it. It uses `app`, `command`, `content` and
//! `player`.

mod level_card;
mod message;
mod place;
mod town;

use crossterm::event::Event;

use crate::app::App;
use crate::command::Menu;
use crate::content::LevelId;
use crate::ui::{Page, Screen};
use message::Message;
use place::PlaceView;
use town::TownView;

pub struct AdventureScreen {
    town: TownView,
    place: Option<PlaceView>,
}

impl AdventureScreen {
    /// Someone back from a level lands in the place that it belongs to.
    pub fn new(app: &App) -> Self {
        let is_back =
            app.visit().is_after_level || matches!(app.visit().from, Some(Menu::SeedChoice | Menu::Lawn));
        let place = match app.last_level() {
            Some(LevelId::Story(place, _)) if is_back => Some(place),
            _ => None,
        };
        let mut view = place.map(|place| PlaceView::new(app, place));
        view.iter_mut().for_each(|view| view.post_closing_notice(app));
        Self { town: TownView::new(app, place), place: view }
    }
}

impl Screen for AdventureScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, app: &App) {
        let Some(player) = app.player() else { return };
        match &mut self.place {
            Some(place) => place.draw(page, app, player),
            None => self.town.draw(page, app, player),
        }
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match (message, &mut self.place) {
            (Message::Visit(place), _) => {
                self.place = place.map(|place| PlaceView::new(app, place));
                if place.is_some() {
                    self.town = TownView::new(app, place);
                }
            }
            (Message::Select(index), Some(place)) => place.trail.selected = index,
            (Message::Select(index), None) => self.town.trail.selected = index,
            (Message::Read(is_open), place) => place.iter_mut().for_each(|it| it.read(is_open)),
        }
    }

    fn input(&mut self, event: &Event, _: &mut App) -> bool {
        match &mut self.place {
            Some(place) if place.is_reading => {}
            Some(place) => place.trail.point(event),
            None => self.town.trail.point(event),
        }
        false
    }
}
