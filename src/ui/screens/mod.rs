//! One screen for each menu. It uses `app`, `battle`, `bot`, `command`, `content`, `editor`, `hub`, `matches`,
//! `player`, `replays`, `store` and `year`.

mod adventure;
mod collection;
mod editor;
mod greenhouse;
mod home;
mod lawn;
mod leaderboard;
mod network;
mod new_plant;
mod news;
mod profile;
mod replays;
mod seeds;
mod settings;
mod shop;
mod title;
mod travel_log;
mod watch;
mod year;

#[cfg(feature = "internals")]
pub use lawn::draw_standing;

use super::screen::{Mounted, mount};
use crate::app::App;
use crate::command::Menu;

/// The screen for the menu that the app is in.
pub fn for_app(app: &mut App) -> Box<dyn Mounted> {
    new_plant::Presenter::before(for_menu(app))
}

fn for_menu(app: &mut App) -> Box<dyn Mounted> {
    if let Some(play) = app.play().filter(|_| !app.is_level_waiting()) {
        return mount(lawn::LawnScreen::new(play));
    }
    if let Some(viewing) = app.viewing().filter(|_| app.menu() == Menu::Viewer) {
        return mount(replays::ViewerScreen::new(viewing));
    }
    match app.menu() {
        Menu::Replays => mount(replays::FilmShowScreen::open(app)),
        Menu::Register | Menu::Login => mount(title::TitleScreen::new(app)),
        Menu::Game | Menu::Chapter => mount(adventure::AdventureScreen::new(app)),
        Menu::SeedChoice | Menu::Scored => mount(seeds::SeedsScreen::open(app)),
        Menu::Collection => mount(collection::CollectionScreen::default()),
        Menu::Greenhouse => mount(greenhouse::GreenhouseScreen::default()),
        Menu::Editor => mount(editor::PlansScreen::new(app)),
        Menu::DrawingBoard => mount(editor::BoardScreen::new(app)),
        Menu::Shop => mount(shop::ShopScreen::default()),
        Menu::TravelLog => mount(travel_log::TravelLogScreen::new(app)),
        Menu::News => mount(news::NewsScreen::open(app)),
        Menu::Profile => mount(profile::ProfileScreen::default()),
        Menu::Settings => mount(settings::SettingsScreen::new(app)),
        Menu::Leaderboard => mount(leaderboard::LeaderboardScreen::default()),
        Menu::Network if app.watching().is_some() => mount(watch::WatchScreen::default()),
        Menu::Network => mount(network::NetworkScreen::default()),
        Menu::Year => mount(year::YearScreen::default()),
        Menu::Arcade => super::arcade::for_app(app),
        _ => mount(home::HomeScreen::new(app)),
    }
}
