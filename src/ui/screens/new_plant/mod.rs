//! A new plant, alone, with its scene. It uses `app` and `content`.

mod presenter;

use std::time::Duration;

use crossterm::event::KeyCode;

use crate::app::App;
use crate::content::{Named, PlantId};
use crate::ui::canvas::Brush;
use crate::ui::surface::{bold, centred, columns, ink, row, rows};
use crate::ui::widgets::{Dusk, Vignette, gift_of, notice, on_paper, paint_bunting, picture, spotlight};
use crate::ui::{Action, Page, Screen};
pub use presenter::Presenter;

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Again,
    Done,
}

struct NewPlantScreen {
    vignette: Vignette,
}

impl NewPlantScreen {
    fn new(plant: PlantId) -> Self {
        Self { vignette: Vignette::new(plant) }
    }
}

impl Screen for NewPlantScreen {
    type Message = Message;

    fn draw(&mut self, page: &mut Page<Message>, _: &App) {
        let (plant, area, art) = (self.vignette.plant(), page.area, page.art_size() as u16);
        let (def, scene) = (plant.def(), Vignette::size(art));
        page.enter_layer(plant.name());
        page.came_unasked();
        Dusk::meadow(area.height / 2).draw_with(page, area, paint_bunting);
        let sheet = centred(area, art * 9 + 4, scene.height + 9 + art / 12);
        notice(page, sheet, &format!("New to the plot: {plant}"), |_, _| ());
        let inside = columns(rows(sheet, 1, u16::MAX), 2, sheet.width - 4);
        let (top, words) = (rows(inside, 0, scene.height), rows(inside, scene.height, u16::MAX));
        let (portrait, stage) =
            (columns(top, 0, top.width - scene.width - 1), columns(top, top.width - scene.width, u16::MAX));
        Dusk::meadow(portrait.height * 2 / 3).draw(page, portrait);
        let stand = rows(portrait, 0, portrait.height - 1);
        spotlight(page, stand);
        picture(page, stand, plant.sprite(), 24, Brush::default());
        self.vignette.draw(page, stage);
        page.hotspot(stage, Action::tell("", Message::Again));
        on_paper(page, words, |page| {
            let (theme, gap, family) = (page.theme, art / 12, plant.family());
            let rest = page.paragraph(rows(words, gap, words.height - 2), &def.about, bold(theme.text));
            let facts =
                format!("☼{}. {family}. Gift to the plant ahead: {}.", def.at(1).cost, gift_of(family));
            let rest = page.paragraph(rest, &facts, ink(theme.text));
            page.paragraph(rows(rest, gap, u16::MAX), def.note.as_deref().unwrap_or(""), ink(theme.dim));
            let done = Action::tell("Pot it up", Message::Done).code(KeyCode::Esc);
            page.buttons(
                row(words, words.height - 2),
                vec![done, Action::tell("Again", Message::Again).key('r')],
            );
        });
    }

    fn update(&mut self, message: Message, app: &mut App) {
        match message {
            Message::Again => *self = Self::new(self.vignette.plant()),
            Message::Done => app.note_new_plant(),
        }
    }

    fn advance(&mut self, elapsed: Duration, is_covered: bool, app: &mut App) {
        if !is_covered {
            self.vignette.advance(elapsed, app.settings().reduced_motion);
        }
    }

    fn next_frame(&self, is_covered: bool, app: &App) -> Option<Duration> {
        self.vignette.next_frame(app.settings().reduced_motion).filter(|_| !is_covered)
    }
}
