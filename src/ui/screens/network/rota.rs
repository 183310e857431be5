//! The rota: every level of the adventure, to pick one for two to play.

use std::collections::BTreeSet;

use crossterm::event::KeyCode;

use super::Message;
use crate::command::Network;
use crate::content::{LevelId, Named, PlaceId};
use crate::ui::surface::{bold, columns, ink, last_row, row, rows, selected};
use crate::ui::widgets::{Dusk, line_up};
use crate::ui::{Action, Page};

const NAMES: u16 = 18;
const PITCH: u16 = 5;

pub struct Rota {
    /// The built-in player, if none.
    pub partner: Option<String>,
    pub open: BTreeSet<LevelId>,
}

impl Rota {
    pub fn draw(&self, page: &mut Page<Message>) {
        let (theme, art) = (page.theme, page.art_size().min(12) as u16 / 2 + 1);
        let places: Vec<PlaceId> = PlaceId::all().take(usize::from(page.area.height - art - 8)).collect();
        let title = format!("Co-op with {}", self.partner.as_deref().unwrap_or("the built-in player"));
        let inside = page.dialog(&title, 78, places.len() as u16 + art + 7);
        let (latest, mut picked) = (self.open.iter().rfind(|id| !id.is_optional()), None);
        for (place, line) in places.iter().zip(art + 1..).map(|(place, down)| (place, row(inside, down))) {
            let is_open = place.levels().any(|id| self.open.contains(&id));
            page.text(
                columns(line, 1, NAMES - 1),
                place.title(),
                ink(if is_open { theme.text } else { theme.dim }),
            );
            for (id, across) in place.levels().zip(0..) {
                let cell = columns(line, NAMES + across * PITCH, PITCH - 1);
                if !self.open.contains(&id) {
                    page.centre(cell, "·", ink(theme.dim));
                    continue;
                }
                if latest == Some(&id) {
                    page.focus_next();
                }
                let play = Network::Coop { partner: self.partner.clone(), level: Some(id) };
                let has_focus = page.target(cell, Action::tell("", Message::Do(play)));
                let (mark, number) = (if has_focus { "▸" } else { " " }, id.number().unwrap_or_default());
                page.fill(cell, if has_focus { theme.selected } else { theme.raised });
                page.text(
                    cell,
                    &format!("{mark}{number:>2} "),
                    if has_focus { selected(&theme) } else { bold(theme.text) },
                );
                picked = picked.or(has_focus.then_some(id));
            }
        }
        if let Some(id) = picked.or(latest.copied()) {
            let (level, street, words) =
                (id.level(), rows(inside, 0, art), rows(inside, art + places.len() as u16 + 2, 2));
            Dusk::meadow(0).amid(level.look()).paved_from(12).draw(page, street);
            line_up(page, columns(street, 0, 12), ["goose"]);
            line_up(
                page,
                columns(street, 14, u16::MAX),
                level.machines().iter().map(|machine| machine.sprite()),
            );
            page.centre(row(words, 0), &format!("{}: {}", id.title(), level.name), bold(theme.accent));
            page.centre(row(words, 1), &level.idea, ink(theme.text));
        }
        page.buttons(last_row(inside), vec![Action::tell("Back", Message::Close).code(KeyCode::Esc)]);
    }
}
