//! The map: the town along its high street, green as far as it has been won back.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::level_card::won_in;
use super::message::Message;
use crate::app::App;
use crate::command::{General, Menu};
use crate::content::{LevelId, Named, PlaceId, Rgb, Sprite};
use crate::player::Player;
use crate::ui::canvas::{BLACK, Brush, Canvas, color, noise};
use crate::ui::surface::{ink, last_row, row, rows};
use crate::ui::widgets::{Dusk, LEAF, Trail, caption, header, place_picture, spotlight, stake};
use crate::ui::{Action, Listing, Page};

const ROAD: Rgb = Rgb::hex(0x1f1c2e);
const ROAD_PAINT: Rgb = Rgb::hex(0x8c7834);
const LANE: Rgb = Rgb::hex(0x23523e);
const FLOWERS: [Rgb; 3] = [Rgb::hex(0xf2c14e), Rgb::hex(0xf2a0cc), Rgb::hex(0xf6f1e0)];

pub struct TownView {
    pub trail: Trail,
}

/// The place in which the adventure goes on, by its turn.
fn front_line(player: &Player) -> Option<(usize, PlaceId)> {
    let LevelId::Story(next, _) = player.progress.next_in_story()? else { return None };
    PlaceId::all().enumerate().find(|(_, place)| *place == next)
}

/// A road from side to side, which is a grass lane where the ground is green.
fn paint_street(canvas: &mut Canvas, dusk: &Dusk, top: i32, height: i32) {
    for (x, y) in (0..canvas.width).flat_map(|x| (top..top + height).map(move |y| (x, y))) {
        let colour = match dusk.is_green(x, y) {
            true if noise(x, y) % 23 == 0 => FLOWERS[noise(y, x) as usize % FLOWERS.len()],
            true => LANE,
            false if y == top + height / 2 && x % 8 < 4 => ROAD_PAINT,
            false => ROAD,
        };
        canvas.fill(x, y, 1, 1, colour);
    }
}

/// Houses, lamps and trees wherever one side of the street has no place on it.
fn paint_between(canvas: &mut Canvas, dusk: &Dusk, foot: i32, taken: &[(i32, i32)], art: i32) {
    let (mut x, mut turn) = (0, foot);
    while x < canvas.width {
        let free = |name: &&str| {
            let right = x + Sprite::get(name, art).width;
            right <= canvas.width && taken.iter().all(|&(from, to)| right <= from || x >= to)
        };
        let choices: &[&str] = if turn % 2 == 0 { &["terrace", "verge"] } else { &["verge"] };
        let Some(name) = choices.iter().copied().find(free) else {
            x += 1;
            continue;
        };
        let is_green = dusk.is_green(x + art / 2, foot);
        let sprite = Sprite::posed(name, if is_green { "green" } else { "" }, art);
        canvas.stamp(sprite, (x + sprite.width / 2, foot), Brush::tinted(BLACK, 22));
        (x, turn) = (x + sprite.width + 1, turn + 1);
    }
}

impl TownView {
    /// Starts at a place, or else where the adventure goes on.
    pub fn new(app: &App, place: Option<PlaceId>) -> Self {
        let asked = PlaceId::all().position(|other| Some(other) == place);
        let next = app.player().and_then(front_line).map(|(index, _)| index);
        Self { trail: Trail::starting_at(asked.or(next).unwrap_or(0)) }
    }

    pub fn draw(&mut self, page: &mut Page<Message>, app: &App, player: &Player) {
        let (art, places) = (page.art_size(), PlaceId::all().collect::<Vec<_>>());
        let area = header(page, "The town", app);
        let (tall, street) = ((art as u16 * 7).div_ceil(8) + 1, art as u16 / 4);
        let land = rows(area, 0, area.height - 1);
        let spare = land.height.saturating_sub(tall * 2 + street + 1);
        let far = rows(land, spare - spare / 4, tall);
        let road = rows(land, far.bottom() - land.y, street);
        let near = rows(land, road.bottom() - land.y, tall);
        let stops = self.trail.layout([near, far], places.len(), art as u16 * 5 / 2);
        let frontier = front_line(player).map(|(index, it)| self.trail.column_at(index, won_in(it, player)));
        let dusk = Dusk::meadow(far.y - land.y + tall / 2);
        let dusk = frontier.map_or(dusk, |column| dusk.paved_from(column.max(art)));
        let pixel_row = |y: u16| i32::from(y - land.y) * 2;
        dusk.draw_with(page, land, |canvas| {
            paint_street(canvas, &dusk, pixel_row(road.y) + 1, i32::from(street) * 2 - 1);
            for side in [far, near] {
                let on_side = stops.iter().filter(|(_, stop)| stop.y == side.y);
                let taken: Vec<(i32, i32)> =
                    on_side.map(|(_, it)| (it.x.into(), it.right().into())).collect();
                paint_between(canvas, &dusk, pixel_row(side.bottom() - 1), &taken, art);
            }
        });
        self.trail.offer_moves(page, row(road, street / 2), places.len(), Message::Select);
        for (index, stop) in stops {
            self.draw_place(page, stop, index, places[index], player);
        }
        let about = places.get(self.trail.selected).map_or("", |place| &place.def().about);
        caption(page, last_row(area), about);
        for (label, menu, key) in [
            ("collection", Menu::Collection, 'c'),
            ("greenhouse", Menu::Greenhouse, 'g'),
            ("travel log", Menu::TravelLog, 't'),
            ("leaderboard", Menu::Leaderboard, 'b'),
            ("sandbox", Menu::Sandbox, 's'),
        ] {
            page.bind(Action::run(label, General::Enter(menu).into()).key(key));
        }
    }

    fn draw_place(
        &self,
        page: &mut Page<Message>,
        stop: Rect,
        index: usize,
        place: PlaceId,
        player: &Player,
    ) {
        let (theme, progress, is_lit) = (page.theme, &player.progress, index == self.trail.selected);
        let (is_open, (won, all)) = (place.levels().any(|id| progress.is_open(id)), won_in(place, player));
        if is_lit {
            spotlight(page, Rect { y: stop.y - 1, ..stop });
        }
        place_picture(page, rows(stop, 0, stop.height - 1), place, (won, all));
        let key = char::from_digit(index as u32 + 1, 10);
        let number = key.map(String::from).unwrap_or_default();
        stake(page, last_row(stop), (&number, place.title()), !is_open, is_lit);
        let state = match is_open {
            true => format!("{won}/{all}  {LEAF}{}", progress.leaves_in(place)),
            false => "locked".into(),
        };
        let style = ink(if is_open { theme.good } else { theme.dim }).bg(color(theme.background));
        page.centre(Rect { y: stop.bottom(), ..row(stop, 0) }, &format!(" {state} "), style);
        let locked =
            (!is_open).then(|| format!("{} is locked: win back the place before it first.", place.title()));
        let action = Action::tell("go there", Message::Visit(Some(place))).unless(locked);
        if is_lit {
            page.bind(action.clone().code(KeyCode::Enter).key(' '));
        }
        page.hotspot(stop, key.into_iter().fold(action, Action::key).listed(Listing::Nowhere));
    }
}
