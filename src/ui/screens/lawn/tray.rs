//! The tray of seed labels under the lawn, and what stands in the room that they leave.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::cards::{Card, Goods};
use super::lettering::{self, Lettering, Wording};
use super::meters::tally;
use super::{HAND, LawnScreen, Message, Tool};
use crate::battle::View;
use crate::content::{Rgb, Sprite};
use crate::ui::canvas::{Brush, color};
use crate::ui::patch::Patch;
use crate::ui::stage::stamp_unit;
use crate::ui::surface::{Surface, bold, columns, ink, last_row, row, rows, width_of, wrap};
use crate::ui::widgets::{on_paper, picture};
use crate::ui::{Action, Listing, Page};

/// The cells for a price, or for the seconds that stand in its place.
const PRICE: u16 = 3;
/// The least room in which a tip reads well.
const TIP_WIDTH: u16 = 30;

/// How a row of labels is laid out, and how each last looked. Fitting them is slow, so this is kept from frame to frame.
#[derive(Default)]
pub struct Labels {
    /// What it was fitted for: the tray and whether there are pixels, and each label's goods and price.
    room: (Rect, bool),
    wares: Vec<(Goods, Option<i32>)>,
    letterings: Vec<Lettering>,
    /// The size of their pictures, if they have room for any.
    art: Option<i32>,
    /// By its card, and whether that is held.
    faces: [Patch<(Card, bool)>; HAND],
}

fn picture_width(card: &Card, art: i32) -> u16 {
    Sprite::get(card.goods.kind().sprite(), art).width.min(art + 2) as u16
}

impl Labels {
    /// Fits the labels again, if anything that their layout depends on has changed.
    fn refit(&mut self, surface: &Surface, tray: Rect, cards: &[Card]) {
        let (room, wares) =
            ((tray, surface.display.has_pixels()), cards.iter().map(|card| (card.goods, card.cost)));
        if self.room == room && wares.clone().eq(self.wares.iter().copied()) {
            return;
        }
        let names: Vec<String> = cards.iter().map(|card| card.goods.name()).collect();
        let with = |art: Option<i32>| {
            let wordings = cards.iter().zip(&names).map(|(card, name)| Wording {
                name,
                // In a deep tray, the price has a line of its own.
                price: card
                    .cost
                    .filter(|_| tray.height < 4)
                    .map_or(0, |cost| PRICE.max(width_of(&cost.to_string()))),
                least: if tray.height < 4 { 0 } else { PRICE + 3 },
                extra: 1 + art.map_or(0, |art| picture_width(card, art)),
            });
            (lettering::fit(&wordings.collect::<Vec<_>>(), tray.width), art)
        };
        let sizes = [12, 8]
            .into_iter()
            .filter(|&art| art <= i32::from(tray.height) * 2 && surface.display.has_pixels());
        let mut pictured = sizes.map(|art| with(Some(art)));
        let fitting = pictured.find(|(letterings, _)| lettering::width(letterings) <= tray.width);
        let (letterings, art) = fitting.unwrap_or_else(|| with(None));
        *self = Self { room, wares: wares.collect(), letterings, art, faces: Default::default() };
    }
}

/// One label, as it is to be drawn.
struct Label<'a> {
    card: &'a Card,
    lettering: &'a Lettering,
    art: Option<i32>,
    key: char,
    is_held: bool,
}

impl Label<'_> {
    fn draw(&self, surface: &mut Surface, area: Rect) {
        let (theme, card, lettering) = (surface.theme, self.card, self.lettering);
        surface.fill(area, theme.background);
        let area = columns(area, 0, area.width - lettering.padding.min(1).min(area.width));
        let (face, text) = match (self.is_held, card.is_ready) {
            (true, _) => (theme.selected, bold(theme.text)),
            (false, true) => (theme.raised, ink(theme.text)),
            (false, false) => (theme.panel, ink(theme.dim).add_modifier(Modifier::DIM)),
        };
        surface.fill(area, face);
        if card.wait.is_running() && !self.is_held {
            let charged =
                i32::from(area.width) * (card.recharge - card.wait).0.max(0) / card.recharge.0.max(1);
            surface.fill(columns(area, 0, charged as u16), theme.raised);
        }
        let family = card.goods.kind().def().family.map_or(theme.dim, |family| family.def().colour);
        let (stake, words) = match self.art {
            Some(art) => {
                let words = columns(area, self.draw_picture(surface, area, art) + 1, u16::MAX);
                (columns(last_row(words), 0, 2), rows(words, (area.height - 3) / 2, u16::MAX))
            }
            None => (columns(area, 0, 1), columns(area, 1 + lettering.padding / 2, u16::MAX)),
        };
        let text = if self.is_held && !surface.display.has_scenery() {
            text.add_modifier(Modifier::REVERSED)
        } else {
            text
        };
        for (line, name) in (0..).zip(&lettering.lines) {
            surface.text(row(words, line), name, text);
        }
        self.draw_price(
            surface,
            if area.height < 4 { row(words, lettering.price_line) } else { last_row(words) },
        );
        self.draw_key(surface, stake, if card.is_ready { family } else { family.mix(theme.panel, 55) });
    }

    /// Gives its width.
    fn draw_picture(&self, surface: &mut Surface, area: Rect, art: i32) -> u16 {
        let (kind, behind) = (self.card.goods.kind(), surface.theme.background);
        let area = columns(area, 0, picture_width(self.card, art));
        let brush = if self.card.is_ready { Brush::default() } else { Brush::tinted(behind, 60) };
        if !self.is_held {
            surface.fill(area, behind);
        }
        surface.paint(area, |canvas| {
            let foot = (canvas.width / 2, canvas.height.max(Sprite::get(kind.sprite(), art).height));
            stamp_unit(canvas, kind, art, foot, brush);
        });
        area.width
    }

    /// The key is on a patch of the family's colour, and has the mark of being held or boosted after it.
    fn draw_key(&self, surface: &mut Surface, stake: Rect, colour: Rgb) {
        let theme = surface.theme;
        let patch = bold(colour).bg(color(theme.background)).add_modifier(Modifier::REVERSED);
        let beside = surface.text(stake, &self.key.to_string(), patch);
        let mark = [(self.is_held, "▸"), (self.card.is_boosted, "★")].into_iter().find(|mark| mark.0);
        if stake.height > 1 {
            surface.text(row(stake, 1), mark.map_or(" ", |mark| mark.1), patch);
        } else if self.card.is_boosted {
            surface.text(beside, "★", bold(theme.good));
        }
    }

    fn draw_price(&self, surface: &mut Surface, line: Rect) {
        let (theme, card) = (surface.theme, self.card);
        let Some(cost) = card.cost else { return };
        let beside = if self.art.is_some() {
            2
        } else {
            width_of(&self.lettering.lines[usize::from(self.lettering.price_line)]) + 1
        };
        let (figure, style) = match format!("☼{cost}") {
            _ if card.wait.is_running() => (format!("{}s", card.wait.whole_secs()), ink(theme.dim)),
            marked => (
                if beside + width_of(&marked) <= line.width { marked } else { cost.to_string() },
                bold(if card.is_ready { theme.sun } else { theme.bad }),
            ),
        };
        surface.right(line, &figure, style);
    }
}

impl LawnScreen {
    /// Gives the room left at the right, and the card under the mouse.
    pub(super) fn draw_tray(
        &mut self,
        page: &mut Page<Message>,
        tray: Rect,
        view: &View,
        cards: &[Card],
        has_tip: bool,
    ) -> (Rect, Option<Card>) {
        let theme = page.theme;
        let shown = &cards[self.first_card.min(cards.len())..(self.first_card + HAND).min(cards.len())];
        self.labels.refit(page, tray, shown);
        let Labels { letterings, art, faces, .. } = &mut self.labels;
        let (mut rest, mut hovered) = (tray, None);
        for ((place, key), (card, lettering)) in (0..).zip('1'..).zip(shown.iter().zip(&*letterings)) {
            let (area, tool) = (columns(rest, 0, lettering.width), Tool::Card(self.first_card + place));
            let label = Label { card, lettering, art: *art, key, is_held: self.tool == tool };
            faces[place].show(page, area, (*card, label.is_held), |surface| label.draw(surface, area));
            let verb = if matches!(card.goods, Goods::Upgrade { .. }) { "upgrade" } else { "pick" };
            let pick = Action::tell(verb, Message::Take(tool)).key(key);
            let pick = match (place, shown.len()) {
                (0, 1) => pick,
                (0, count) => pick.shown_as(format!("1-{count}")),
                _ => pick.listed(Listing::Nowhere),
            };
            page.hotspot(area, pick);
            hovered = hovered.or(self.pointer.filter(|&pointer| area.contains(pointer)).map(|_| *card));
            rest = columns(rest, lettering.width, u16::MAX);
        }
        page.fill(rest, theme.background);
        if let Some(wait) = view.belt_wait.filter(|_| !has_tip && !rest.is_empty()) {
            let treads = "‹──".chars().cycle().skip(2 - (wait.0 / 300).rem_euclid(3) as usize);
            page.text(last_row(rest), &treads.take(rest.width.into()).collect::<String>(), ink(theme.border));
            let due = format!(" next in {}s ", wait.whole_secs());
            if width_of(&due) <= rest.width && cards.len() < HAND {
                page.text(row(rest, rest.height.saturating_sub(2)), &due, ink(theme.dim));
            }
            rest = Rect::ZERO;
        }
        if cards.is_empty() && view.level.parcels.is_some() {
            page.text(
                columns(row(rest, rest.height.saturating_sub(1) / 2), 1, u16::MAX),
                "Packets that you pick up wait here.",
                ink(theme.dim),
            );
        }
        (rest, hovered)
    }
}

/// Pins a tip in the tray's spare room, and says whether it went in.
pub fn pin_tip(page: &mut Page<Message>, spare: Rect, tip: &str) -> bool {
    let sheet = columns(spare, 1, spare.width.saturating_sub(1).min(TIP_WIDTH.max(width_of(tip) + 2)));
    let lines = wrap(tip, sheet.width.saturating_sub(2));
    let fits = sheet.width >= TIP_WIDTH && lines.len() <= sheet.height.into();
    if fits {
        let margin = (sheet.height - lines.len() as u16) / 2;
        on_paper(page, sheet, |page| {
            let style = bold(page.theme.text);
            page.paragraph(rows(columns(sheet, 1, sheet.width - 2), margin, u16::MAX), tip, style);
        });
    }
    fits
}

/// The next wave, queueing at the right of a deep tray.
pub fn draw_coming(surface: &mut Surface, spare: Rect, view: &View) {
    const PITCH: u16 = 13;
    let (theme, kinds) = (surface.theme, tally(view));
    let count = (spare.width.saturating_sub(8) / PITCH).min(kinds.len() as u16);
    if spare.height < 4 || count == 0 {
        return;
    }
    let queue = columns(spare, spare.width - count * PITCH, u16::MAX);
    surface.right(
        row(columns(spare, 0, spare.width - queue.width), spare.height - 1),
        "Next ",
        ink(theme.dim),
    );
    for (place, (machine, number)) in (0..count).zip(kinds) {
        let area = columns(queue, place * PITCH, PITCH - 1);
        picture(surface, columns(area, 0, 9), machine.sprite(), 8, Brush::default());
        surface.text(columns(last_row(area), 9, 3), &format!("×{number}"), ink(theme.dim));
    }
}
