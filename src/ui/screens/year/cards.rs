//! The offers and the forecasts, as picture cards pinned to the shed's wall.

use ratatui::layout::Rect;

use super::calendar::paint_season;
use super::{Message, order};
use crate::app::pay_in_words;
use crate::command::Year as Command;
use crate::content::{Air, ForecastId, Grade, Named, Rgb, SeasonId};
use crate::ui::canvas::{BLACK, Brush, Canvas};
use crate::ui::page::button_width;
use crate::ui::surface::{bold, centred, columns, ink, row, rows, selected, sentence, width_of, wrap};
use crate::ui::widgets::{Dusk, gift_of, mark, on_paper, paint_shelf, picture, shed_wall, spotlight};
use crate::ui::{Action, Page};
use crate::year::{Offer, Run, almanac, month_title};

/// What is behind a card's picture.
#[derive(Clone, Copy)]
enum Setting {
    Meadow,
    Shelf,
    Weather(SeasonId, Option<&'static Air>),
}

struct Card {
    sprite: &'static str,
    setting: Setting,
    /// In its corner.
    kind: (String, Rgb),
    about: String,
    /// In bold under that, if there is room.
    more: String,
    /// Left out where there is no room.
    note: String,
    action: Action<Message>,
}

impl Card {
    fn draw_picture(&self, page: &mut Page<Message>, area: Rect, is_lit: bool) {
        let (theme, art) = (page.theme, page.art_size());
        match self.setting {
            _ if !page.display.has_scenery() => page.fill(area, theme.background),
            Setting::Meadow => Dusk::meadow(area.height - 1).draw_with(page, area, |canvas| {
                canvas.wash(0, 0, canvas.width, canvas.height, BLACK, 45);
            }),
            Setting::Shelf => shed_wall(page, area, |it| paint_shelf(it, 0, it.height - 1, it.width)),
            Setting::Weather(season, air) => {
                let mut canvas = Canvas::new(area, BLACK);
                paint_season(&mut canvas, 0..area.width.into(), season, air);
                canvas.wash(0, 0, canvas.width, canvas.height, BLACK, 25);
                page.show(area, &canvas);
            }
        }
        if is_lit {
            spotlight(page, area);
        }
        let face = rows(area, 0, area.height - u16::from(area.height > 6));
        picture(page, face, self.sprite, art * 3 / 2, Brush::default());
        mark(page, area, &format!(" {} ", self.kind.0), self.kind.1);
    }

    fn draw(&self, page: &mut Page<Message>, area: Rect, number: char) {
        let is_lit = page.target(area, self.action.clone().key(number).quiet());
        let top = (page.art_size() as u16 * 3 / 4 + u16::from(page.is_roomy())).min(area.height);
        self.draw_picture(page, rows(area, 0, top), is_lit);
        let (label, theme) = (rows(area, top, u16::MAX), page.theme);
        on_paper(page, label, |page| {
            let (paper, inside) = (page.theme, columns(rows(label, 1, u16::MAX), 1, label.width - 2));
            let rest = page.paragraph(inside, &self.about, ink(paper.text));
            let rest = if self.more.is_empty() || wrap(&self.more, rest.width).len() > rest.height.into() {
                rest
            } else {
                page.paragraph(rest, &self.more, bold(paper.text))
            };
            let lines = wrap(&self.note, rest.width).len() as u16;
            if lines < rest.height {
                page.paragraph(rows(rest, rest.height - lines, lines), &self.note, ink(paper.dim));
            }
        });
        let (ends, style) =
            if is_lit { (["▸", "◂"], selected(&theme)) } else { ([" ", " "], bold(theme.text)) };
        let (title, width) = (format!("{number} {}", self.action.label), usize::from(label.width - 2));
        page.fill(row(label, 0), theme.raised);
        page.text(label, &format!("{}{title:^width$}{}", ends[0], ends[1]), style);
    }
}

/// Cards side by side under a heading, with anything else that may be done at the end of that.
fn deal(page: &mut Page<Message>, area: Rect, heading: &str, cards: &[Card], other: Option<Action<Message>>) {
    let (theme, margin) = (page.theme, u16::from(page.is_roomy()));
    page.fill(area, theme.background);
    let (art, count) = (page.art_size() as u16, cards.len().max(1) as u16);
    let hand = centred(area, art * 10, art * 3 / 2 + 2);
    let (line, table) = (row(hand, 0), rows(hand, 1, u16::MAX));
    let pitch = table.width / count;
    for ((index, number), card) in (0..).zip('1'..).zip(cards) {
        let width = pitch - 1 - margin * 2;
        card.draw(page, columns(table, table.width % count / 2 + index * pitch + 1 + margin, width), number);
    }
    page.text(columns(line, 2, width_of(heading)), heading, bold(theme.text));
    if let Some(action) = other {
        let width = button_width(&action);
        page.chip(columns(line, line.width - width - 1, width), action, false);
    }
}

fn offer_card(page: &Page<Message>, run: &Run, offer: Offer, number: usize) -> Card {
    let action = order(offer.title(), Command::Take(Some(number)));
    let (about, theme) = (offer.about(run), page.theme);
    match offer {
        Offer::Seed(plant) | Offer::Upgrade(plant, _) => {
            let (family, is_seed) = (plant.family(), matches!(offer, Offer::Seed(_)));
            let standing = run.plot.plants.iter().filter(|it| it.0 == plant).count();
            Card {
                sprite: plant.sprite(),
                setting: Setting::Meadow,
                kind: (offer.kind().into(), if is_seed { theme.good } else { theme.gem }),
                about,
                more: match is_seed {
                    true => format!("{family}: {}.", gift_of(family).split(',').next().unwrap_or_default()),
                    false => format!("{standing} on the lawn."),
                },
                note: plant.def().note.as_deref().unwrap_or_default().into(),
                action,
            }
        }
        Offer::Tool(tool) => {
            let (def, kind) = (tool.def(), (offer.kind().into(), theme.sun));
            let (sprite, more) = (def.sprite.name(), String::new());
            Card { sprite, setting: Setting::Shelf, kind, about, more, note: def.note.to_string(), action }
        }
    }
}

pub fn offers(page: &mut Page<Message>, area: Rect, run: &Run, offers: &[Offer], more: u8) {
    let cards: Vec<Card> =
        offers.iter().zip(1..).map(|(&offer, number)| offer_card(page, run, offer, number)).collect();
    let survived = month_title(run.survived.saturating_sub(1));
    let heading =
        format!("{survived} is survived. Take one{}.", if more > 0 { ", and then another" } else { "" });
    deal(page, area, &heading, &cards, Some(order("Nothing", Command::Take(None)).key('n')));
}

pub fn forecasts(page: &mut Page<Message>, area: Rect, run: &Run, pair: [ForecastId; 2]) {
    let (theme, season) = (page.theme, almanac().season(run.survived));
    let card = |(forecast, number): (ForecastId, usize)| {
        let def = forecast.def();
        let colour = match def.grade {
            Grade::Fair => theme.good,
            Grade::Rough => theme.sun,
            Grade::Foul => theme.bad,
        };
        Card {
            sprite: def.sprite.name(),
            setting: Setting::Weather(season, def.air.as_ref()),
            kind: (sentence(def.grade.name()), colour),
            about: def.about.to_string(),
            more: format!("Pays {}.", pay_in_words(almanac().pay(def.grade))),
            note: format!("{season}: {}", season.def().about),
            action: order(forecast.name(), Command::Choose(number)),
        }
    };
    let cards: Vec<Card> = pair.into_iter().zip(1..).map(card).collect();
    let boss =
        almanac().month(run.survived).boss.map(|boss| format!(", when {boss} comes")).unwrap_or_default();
    deal(page, area, &format!("Choose the weather for {}{boss}.", month_title(run.survived)), &cards, None);
}
