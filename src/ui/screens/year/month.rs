//! The month to come: the lawn as it stands, and a notice of what to expect.

use ratatui::layout::Rect;

use super::{Message, order, plot};
use crate::command::Year as Command;
use crate::content::{Level, Named};
use crate::player::Year;
use crate::ui::Page;
use crate::ui::surface::{bold, centred, ink, last_row, rows, wrap};
use crate::ui::widgets::{Dusk, line_up, notice};
use crate::year::month_title;

/// The machines to expect, the boss and the latest first, on a strip of tarmac.
fn draw_expected(page: &mut Page<Message>, strip: Rect, level: &Level) {
    let mut expected = level.machines();
    expected.reverse();
    Dusk::meadow(0).paved().draw(page, strip);
    line_up(page, strip, expected.iter().filter(|&&it| Some(it) != level.boss).map(|it| it.sprite()));
}

pub fn draw(page: &mut Page<Message>, area: Rect, Year { run, month }: &Year) {
    let (art, theme, mut level) = (page.art_size() as u16, page.theme, run.level());
    page.fill(area, theme.background);
    let area = centred(area, art * 10, art * 3 / 2 + 2);
    let mut standing = run.plot.clone();
    if let Some(battle) = month.as_ref().map(|month| month.battle()) {
        (level.ground, standing) = (battle.ground(), battle.plot());
    }
    let side = plot::draw(page, area, &level, &standing);
    let strip = rows(side, 0, art / 2 + u16::from(page.is_roomy()));
    draw_expected(page, strip, &level);
    let sheet = rows(side, strip.height, side.height - strip.height - 1);
    let title = month_title(run.survived);
    let weather = run.forecast.map(|forecast| format!(": {forecast}")).unwrap_or_default();
    notice(page, sheet, &format!("{title}{weather}"), |page, inside| {
        let theme = page.theme;
        let mut rest = page.paragraph(inside, &level.goals().join(" "), bold(theme.text));
        // The forecast has only just been read, so it is the first to be left out.
        let season = level.season.map(|season| format!("{}: {}", season.name(), season.def().about));
        let texts = [(Some(level.idea.clone()), theme.text), (season, theme.good)];
        for (text, colour) in
            texts.into_iter().chain([(run.forecast.map(|it| it.def().about.to_string()), theme.dim)])
        {
            let text = text.filter(|text| wrap(text, rest.width).len() <= rest.height.into());
            rest = text.map_or(rest, |text| page.paragraph(rest, &text, ink(colour)));
        }
    });
    let verb = if month.is_some() { "Go on with" } else { "Start" };
    page.buttons(last_row(side), vec![order(format!("{verb} {}", level.name), Command::StartMonth).key('s')]);
}
