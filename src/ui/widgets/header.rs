//! The bar along the top of a menu.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::app::App;
use crate::command::{General, Menu};
use crate::ui::surface::{Surface, bold, columns, ink, row, rows};
use crate::ui::{Action, Page};

/// Draws the menu's title, the wallets and a Back button that Esc presses. Gives the area below.
pub fn header<M>(page: &mut Page<M>, title: &str, app: &App) -> Rect {
    header_with(page, title, app, Action::run("back", General::Exit.into()))
}

/// The same with another way back.
pub fn header_with<M>(page: &mut Page<M>, title: &str, app: &App, way_back: Action<M>) -> Rect {
    let below = title_bar(page, title, app);
    let back = columns(row(page.area, 0), 0, 8);
    let theme = page.theme;
    page.fill(back, theme.raised);
    page.text(back, " ◂ Back", ink(theme.text));
    page.hotspot(back, way_back.code(KeyCode::Esc));
    below
}

/// The way back from the greenhouse or the shop. `menu exit` goes through the menus that they open off, which
/// someone who came straight from the main menu has never seen.
pub fn back_past_the_map<M>(app: &App) -> Action<M> {
    let came_that_way = matches!(app.visit().from, Some(Menu::Game | Menu::Greenhouse));
    Action::run("back", if came_that_way { General::Exit } else { General::Enter(Menu::Main) }.into())
}

/// The bar with no way back.
pub fn title_bar(surface: &mut Surface, title: &str, app: &App) -> Rect {
    let (window, theme) = (surface.buffer.area, surface.theme);
    let bar = row(window, 0);
    surface.fill(bar, theme.background);
    surface.centre(bar, title, bold(theme.accent));
    if let Some(player) = app.player() {
        let rest = surface.right(bar, &format!("◆ {} ", player.wallet.gems()), bold(theme.gem));
        surface.right(rest, &format!("¢ {}  ", player.wallet.coins()), bold(theme.sun));
    }
    rows(window, 1, window.height - 2)
}
