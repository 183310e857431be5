//! One place: its levels along a path, and its notice.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::level_card::{draw_card, why_locked, won_in};
use super::message::Message;
use crate::app::App;
use crate::command::Lobby;
use crate::content::{LevelId, MachineId, PlaceId, Rgb};
use crate::player::{Player, Slot};
use crate::ui::canvas::Brush;
use crate::ui::surface::{centred, columns, ink, last_row, row, rows, wrap};
use crate::ui::widgets::{
    Dusk, Trail, header_with, leaves, notice, picture, place_picture, spotlight, stake,
};
use crate::ui::{Action, Listing, Page};

const SHADOW: Rgb = Rgb::hex(0x1a1728);

pub struct PlaceView {
    place: PlaceId,
    pub trail: Trail,
    pub is_reading: bool,
    /// The notice went up by itself, after a win.
    is_posted: bool,
}

/// The machine that stands for a level: its boss, or else the costliest that it is the first to send.
fn mascot(id: LevelId) -> Option<MachineId> {
    let earlier: Vec<MachineId> =
        LevelId::story().take_while(|&other| other < id).flat_map(|other| other.level().machines()).collect();
    let sent = id.level().machines().into_iter();
    id.level().boss.or(sent.max_by_key(|machine| (!earlier.contains(machine), machine.def().at(1).cost)))
}

impl PlaceView {
    /// Starts at the level last tried if that is still to be won, or else at the first that is.
    pub fn new(app: &App, place: PlaceId) -> Self {
        let is_unwon = |id| app.player().is_some_and(|player| !player.progress.is_won(id));
        let retry = place.levels().position(|id| Some(id) == app.last_level() && is_unwon(id));
        let start = retry.or(place.levels().position(is_unwon)).unwrap_or(0);
        Self { place, trail: Trail::starting_at(start), is_reading: false, is_posted: false }
    }

    /// Opens the notice, for a player who has just won the place's last level.
    pub fn post_closing_notice(&mut self, app: &App) {
        let last = self.place.levels().filter(|id| !id.is_optional()).last();
        let has_won_it = app.finished().is_some_and(|finished| finished.is_won && finished.play.id() == last);
        self.is_reading = app.visit().is_after_level && has_won_it;
        self.is_posted = self.is_reading;
    }

    pub fn read(&mut self, is_open: bool) {
        (self.is_reading, self.is_posted) = (is_open, false);
    }

    pub fn draw(&mut self, page: &mut Page<Message>, app: &App, player: &Player) {
        let (art, levels) = (page.art_size() as u16, self.place.levels().collect::<Vec<_>>());
        let area = header_with(page, self.place.title(), app, Action::tell("back", Message::Visit(None)));
        let (land, tall) = (rows(area, 0, area.height - (art / 2 + 3).min(10)), art / 2 + 1);
        let spare = land.height - tall * 2;
        let far = rows(land, spare - spare / 6, tall);
        let near = rows(land, far.bottom() - land.y, tall);
        let stops = self.trail.layout([near, far], levels.len(), art * 3 / 2);
        let next = levels.iter().position(|&id| !id.is_optional() && !player.progress.is_won(id));
        let sky = far.y - land.y + u16::from(art == 8);
        let dusk = Dusk::meadow(sky).at(Some(self.place));
        let dusk = next.map_or(dusk, |index| dusk.paved_from(self.trail.column_at(index, (0, 1)).max(3)));
        dusk.draw(page, land);
        let (won, all) = won_in(self.place, player);
        place_picture(page, columns(rows(land, 0, sky), art / 2, art * 3), self.place, (won, all));
        self.trail.offer_moves(page, row(land, 0), levels.len(), Message::Select);
        for (index, stop) in stops {
            self.draw_stop(page, stop, (index, levels[index]), player);
        }
        let foot = rows(area, land.height, u16::MAX);
        let card = columns(foot, 0, foot.width * 11 / 20);
        levels.get(self.trail.selected).into_iter().for_each(|&id| draw_card(page, card, id, player));
        page.bind(Action::run("sandbox", Lobby::Sandbox(Some(self.place)).into()).key('s'));
        self.draw_notice(page, columns(foot, card.width, u16::MAX), won == all);
    }

    /// A won level is planted with its prize, and any other has a machine on it, in shadow while it is locked.
    fn draw_stop(
        &self,
        page: &mut Page<Message>,
        stop: Rect,
        (index, id): (usize, LevelId),
        player: &Player,
    ) {
        let (progress, level, is_lit) = (&player.progress, id.level(), index == self.trail.selected);
        let (is_open, is_won, art) = (progress.is_open(id), progress.is_won(id), page.art_size());
        let sprite = match (is_won, level.reward.plants.first()) {
            (true, Some(plant)) => plant.sprite(),
            (true, None) => {
                if level.boss.is_some() || id.is_optional() {
                    "trophy"
                } else {
                    "marigold"
                }
            }
            _ => mascot(id).map_or("parcel", MachineId::sprite),
        };
        let brush = if is_open || !page.display.has_scenery() {
            Brush::default()
        } else {
            Brush::tinted(SHADOW, 100)
        };
        if is_lit {
            spotlight(page, Rect { y: stop.y - 1, ..stop });
        }
        // A boss towers over its neighbours.
        let (up, out) = if level.boss.is_some() { (art as u16 / 2, art as u16 / 2) } else { (1, 1) };
        let face =
            Rect::new(stop.x.saturating_sub(out), stop.y.saturating_sub(up).max(1), stop.width + out * 2, 0);
        picture(page, Rect { height: stop.bottom() - 1 - face.y, ..face }, sprite, art, brush);
        let is_kept = player.suspended_in(Some(Slot::Adventure)).is_some_and(|kept| kept.id() == Some(id));
        let state = match (is_kept, is_won, is_open) {
            (true, ..) => "resume".into(),
            (_, true, _) => leaves(progress.leaves(id)),
            (.., true) => if id.is_optional() { "hard" } else { "play" }.into(),
            _ => "locked".to_owned(),
        };
        let number = id.number().unwrap_or_default();
        stake(page, last_row(stop), (&number.to_string(), &state), !is_open, is_lit);
        let play = if is_kept { Lobby::Resume { level: Some(id), is_coop: false } } else { Lobby::Level(id) };
        let action =
            Action::run(if is_kept { "resume" } else { "play" }, play.into()).unless(why_locked(id, player));
        if is_lit {
            page.bind(action.clone().code(KeyCode::Enter).key(' '));
        }
        let key = char::from_digit(u32::from(number) % 10, 10).filter(|_| number <= 10);
        page.hotspot(stop, key.into_iter().fold(action, Action::key).listed(Listing::Nowhere));
    }

    fn draw_notice(&self, page: &mut Page<Message>, area: Rect, is_won: bool) {
        let def = self.place.def();
        let (heading, text) =
            if is_won { ("Notice of reopening", &def.closing) } else { ("Notice", &def.opening) };
        let write = |page: &mut Page<Message>, inside| {
            let style = ink(page.theme.text);
            page.paragraph(inside, text, style)
        };
        notice(page, area, heading, |page, inside| write(page, inside));
        page.hotspot(area, Action::tell("notice", Message::Read(true)).key('n'));
        if self.is_reading {
            let whole = page.area;
            page.enter_layer(heading);
            if self.is_posted {
                page.came_unasked();
            }
            page.dim(whole);
            let close = Action::tell("Noted", Message::Read(false));
            page.hotspot(whole, close.clone().key('n').listed(Listing::Nowhere));
            notice(page, centred(whole, 56, wrap(text, 52).len() as u16 + 5), heading, |page, inside| {
                write(page, rows(inside, 1, u16::MAX));
                page.buttons(row(inside, inside.height - 2), vec![close.code(KeyCode::Esc)]);
            });
        }
    }
}
