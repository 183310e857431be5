//! The world map: four islands adrift in time, and the places that serve them.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::chapter;
use crate::app::App;
use crate::command::{General, Lobby, Menu};
use crate::content::{Chapter, LevelId, Named, Rgb, Sprite};
use crate::player::Player;
use crate::ui::canvas::{Brush, Canvas, WHITE, noise};
use crate::ui::surface::{bold, centred, columns, last_row, row, rows};
use crate::ui::widgets::{header, signboard};
use crate::ui::{Action, Page, Screen};

const VOID: (Rgb, Rgb) = (Rgb::hex(0x100c30), Rgb::hex(0x3c2868));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Worlds,
    Chapter(Chapter),
    Sandboxes,
}

pub struct MapScreen {
    view: View,
}

/// A dotted trail between two pixels.
pub fn trail(canvas: &mut Canvas, from: (i32, i32), to: (i32, i32), colour: Rgb) {
    let dots = ((to.0 - from.0) / 3).max(1);
    for dot in 0..dots {
        let part = dot as f32 / dots as f32;
        let eased = part * part * (3.0 - 2.0 * part);
        canvas.block(
            from.0 + (to.0 - from.0) * dot / dots,
            from.1 + ((to.1 - from.1) as f32 * eased) as i32,
            2,
            1,
            colour,
        );
    }
}

impl MapScreen {
    /// Someone back from a level lands on the path that it was picked from.
    pub fn new(app: &App) -> Self {
        let is_back = matches!(app.visit().from, Some(Menu::SeedChoice | Menu::Lawn));
        let view = match app.last_level() {
            Some(LevelId::Story(chapter, _)) if is_back => View::Chapter(chapter),
            _ => View::Worlds,
        };
        Self { view }
    }

    fn draw_worlds(page: &mut Page<View>, area: Rect, player: &Player) {
        let (theme, art) = (page.theme, page.art_size());
        // The night sky is the same in every theme.
        let gold = if page.display.has_scenery() { Rgb::hex(0xffd23c) } else { theme.accent };
        let dock = art as u16 / 2 + 1;
        let sky = rows(area, 0, area.height - dock - 1 - u16::from(page.is_roomy()));
        let tall = Sprite::get("world-egypt", art).height as u16 / 2 + 3;
        let slack = sky.height.saturating_sub(tall);
        let place = |index: u16| {
            columns(
                rows(sky, slack * (1 + (index + 1) % 2 * 3) / 5, tall),
                index * (sky.width / 4),
                sky.width / 4,
            )
        };
        let middle = |at: Rect| (i32::from(at.x + at.width / 2), i32::from(at.y - area.y + tall - 4) * 2);
        let is_open = |chapter| player.progress.is_open(LevelId::Story(chapter, 1));
        let mut canvas = Canvas::new(area, theme.background);
        if page.display.has_scenery() {
            canvas.gradient(0, canvas.height, VOID.0, VOID.1);
            for star in 0..canvas.width * canvas.height / 45 {
                canvas.wash(
                    noise(star, 1) % canvas.width,
                    noise(star, 2) % canvas.height,
                    1,
                    1,
                    WHITE,
                    15 + star % 5 * 14,
                );
            }
        }
        for (index, chapter) in (1..).zip(Chapter::all().skip(1)) {
            let colour = if is_open(chapter) { gold } else { VOID.1.mix(WHITE, 45) };
            trail(&mut canvas, middle(place(index - 1)), middle(place(index)), colour);
        }
        page.show(area, &canvas);
        for (index, chapter) in (0..).zip(Chapter::all()) {
            if matches!(player.progress.next_in_story(), Some(LevelId::Story(next, _)) if next == chapter) {
                page.focus_next();
            }
            let locked =
                (!is_open(chapter)).then(|| format!("finish the world before {} first.", chapter.title()));
            let action =
                Action::tell(chapter.title(), View::Chapter(chapter)).key(char::from(b'1' + index as u8));
            let (island, has_focus) =
                (place(index), page.target(place(index), action.unless(locked).quiet()));
            let tint = (!is_open(chapter)).then_some((VOID.0, 62));
            page.paint(rows(island, 0, tall - 2), |canvas| {
                let (x, y) = (canvas.width / 2, canvas.height);
                let brush = Brush { tint, halo: has_focus.then_some(gold), ..Brush::default() };
                canvas.stamp(Sprite::get(&format!("world-{chapter}"), art), (x, y), brush);
                if !is_open(chapter) {
                    canvas.stamp_centred(Sprite::get("padlock", art), (x, y / 2), Brush::default());
                }
            });
            page.name_strip(
                centred(row(island, tall - 2), 17, 1),
                chapter.title(),
                !is_open(chapter),
                has_focus,
            );
            let stars = chapter
                .levels()
                .map(|id| if player.progress.is_won(id) { "★ " } else { "☆ " })
                .collect::<String>();
            page.centre(
                last_row(island),
                if is_open(chapter) { stars.trim_end() } else { "locked" },
                bold(gold),
            );
        }
        let enter = |label, menu, key| Action::run(label, General::Enter(menu).into()).key(key);
        let signs = [
            ("icon-collection", enter("Collection", Menu::Collection, 'c')),
            ("icon-greenhouse", enter("Greenhouse", Menu::Greenhouse, 'g')),
            ("icon-travel-log", enter("Travel log", Menu::TravelLog, 't')),
            ("icon-leaderboard", enter("Leaderboard", Menu::Leaderboard, 'b')),
            ("icon-sandbox", Action::tell("Sandbox", View::Sandboxes).key('s')),
        ];
        let pitch = (area.width / 5).min(art as u16 * 2);
        let shelf = centred(rows(area, sky.height + 1, dock), pitch * 5, dock);
        for (index, (icon, action)) in (0..).zip(signs) {
            signboard(page, columns(shelf, index * pitch + 1, pitch - 2), icon, action);
        }
    }

    fn draw_sandboxes(page: &mut Page<View>) {
        let inside = page.dialog("Sandbox: try any plant against any zombie", 50, 15);
        for (index, chapter) in (0..).zip([None].into_iter().chain(Chapter::all().map(Some))) {
            let action =
                Action::run(chapter.map_or("Home lawn", Chapter::title), Lobby::Sandbox(chapter).into());
            page.button(centred(row(inside, 1 + index * 2), 26, 1), action);
        }
        page.buttons(last_row(inside), vec![Action::tell("Back", View::Worlds).code(KeyCode::Esc)]);
    }
}

impl Screen for MapScreen {
    type Message = View;

    fn draw(&mut self, page: &mut Page<View>, app: &App) {
        let Some(player) = app.player() else { return };
        if let View::Chapter(chapter) = self.view {
            return chapter::draw(page, app, player, chapter);
        }
        let area = header(page, "World map", app);
        Self::draw_worlds(page, area, player);
        if self.view == View::Sandboxes {
            Self::draw_sandboxes(page);
        }
    }

    fn update(&mut self, view: View, _: &mut App) {
        self.view = view;
    }
}
