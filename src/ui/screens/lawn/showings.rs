//! What each plant did, as a show bench of cards.

use ratatui::layout::Rect;

use crate::app::Showing;
use crate::ui::canvas::Brush;
use crate::ui::surface::{Surface, bold, centred, columns, ink, row, rows, wrap};
use crate::ui::widgets::picture;

pub const ACROSS: usize = 3;
const ART: u16 = 8;
const CARD_HEIGHT: u16 = ART / 2;

/// The rows that some shelves of cards take, with a row between each two.
pub fn height(shelves: usize) -> u16 {
    (shelves as u16 * (CARD_HEIGHT + 1)).saturating_sub(1)
}

/// How many shelves fit in some rows.
pub fn shelves_in(room: u16) -> usize {
    ((room + 1) / (CARD_HEIGHT + 1)).into()
}

fn draw_card(surface: &mut Surface, area: Rect, showing: &Showing) {
    let theme = surface.theme;
    picture(surface, columns(area, 0, ART), showing.plant.sprite(), ART.into(), Brush::default());
    let words = columns(area, ART + 1, u16::MAX);
    let name = wrap(&showing.heading(), words.width).into_iter();
    let name = name.map(|line| (line, bold(showing.plant.family().def().colour.mix(theme.text, 40))));
    let deeds = showing
        .deeds
        .iter()
        .zip(0..)
        .map(|(deed, rank)| (deed.clone(), ink(if rank == 0 { theme.text } else { theme.dim })));
    for (index, (line, style)) in (0..CARD_HEIGHT).zip(name.chain(deeds)) {
        surface.text(row(words, index), &line, style);
    }
}

pub fn draw(surface: &mut Surface, bench: Rect, showings: &[Showing]) {
    let (width, behind) = (bench.width / ACROSS as u16, surface.theme.background);
    for (index, shelf) in (0..).zip(showings.chunks(ACROSS).take(shelves_in(bench.height))) {
        let line = rows(bench, index * (CARD_HEIGHT + 1), CARD_HEIGHT);
        surface.fill(line, behind);
        let line = centred(line, width * showings.len().min(ACROSS) as u16, CARD_HEIGHT);
        for (place, showing) in (0..).zip(shelf) {
            draw_card(surface, columns(line, place * width, width), showing);
        }
    }
}
