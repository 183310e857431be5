//! Before a run and after one: the notice, and the ways to start.

use ratatui::layout::Rect;

use super::{Dialog, Message, order, plot};
use crate::app::{App, minutes, verdict};
use crate::command::Year as Command;
use crate::ui::surface::{bold, centred, columns, ink, last_row, rows};
use crate::ui::widgets::{caption, exhibit, notice, paint_shelf, shed_wall};
use crate::ui::{Action, Page};
use crate::year::Run;

const RULES: &str = "One lawn, from January on. Plants and tarmac stay, geese do not come back, and a boss closes each \
    season. You start with four seeds, and nothing from your account. After each month, take a seed, an upgrade or a \
    tool, and choose the weather.";

/// Each way to start, with its picture and a line about it.
fn starts(app: &App) -> [(Action<Message>, &'static str, String); 3] {
    let weekly = format!("Everyone has the seed {} until Monday.", app.weekly_seed());
    [
        (
            order("New year", Command::Start(None)).key('n'),
            "lucky-dip",
            "A seed from the bottom of the drawer.".into(),
        ),
        (order("This week's", Command::StartWeekly).key('w'), "icon-scored", weekly),
        (
            Action::tell("Type a seed", Message::Open(Dialog::Seed)).key('s'),
            "packet",
            "Play a friend's year, or try one again.".into(),
        ),
    ]
}

fn best(app: &App) -> String {
    match app.player().map_or(0, |player| player.progress.best_months) {
        0 => "You have yet to see February.".into(),
        1 => "Your best is 1 month.".into(),
        months => format!("Your best is {months} months."),
    }
}

pub fn welcome(page: &mut Page<Message>, area: Rect, app: &App) {
    let (art, text) = (page.art_size() as u16, 6);
    let hut = rows(area, 0, area.height - 1);
    let body = centred(hut, art * 10, text + art * 3 / 4 + 3);
    let (sheet, shelf) = (centred(rows(body, 0, text), 78, text), rows(body, text + 1, u16::MAX));
    shed_wall(page, hut, |canvas| {
        paint_shelf(canvas, 0, i32::from(shelf.bottom() - 1 - hut.y) * 2, canvas.width)
    });
    notice(page, sheet, "Members are invited to last the year", |page, inside| {
        let theme = page.theme;
        let rest = page.paragraph(inside, RULES, ink(theme.text));
        page.text(last_row(rest), &best(app), bold(theme.text));
    });
    let (wide, mut about) = (shelf.width / 3, String::new());
    for (index, (action, sprite, line)) in (0..).zip(starts(app)) {
        if exhibit(page, columns(shelf, index * wide, wide), (sprite, i32::from(art) * 3 / 2), action) {
            about = line;
        }
    }
    caption(page, last_row(area), &about);
}

pub fn ending(page: &mut Page<Message>, area: Rect, run: &Run, app: &App) {
    let (art, theme) = (page.art_size() as u16, page.theme);
    page.fill(area, theme.background);
    let area = centred(area, art * 10, art * 3 / 2 + 2);
    let side = plot::draw(page, rows(area, 0, area.height - 2), &run.level(), &run.plot);
    let (heading, remark) = match run.survived {
        _ if run.has_seen_the_year_out() => {
            ("The year was seen out", "A bench is to be named after you, funds permitting.")
        }
        ..3 => ("The plot is vacant", "The committee notes that it was a hard winter."),
        3..9 => ("The plot is vacant", "The committee thanks the tenant, and has kept the deposit."),
        _ => ("The plot is vacant", "So near to Christmas, too."),
    };
    notice(page, centred(side, side.width, 11), heading, |page, inside| {
        let theme = page.theme;
        let rest = page.paragraph(rows(inside, 1, u16::MAX), &verdict(run), bold(theme.text));
        let rest = page.paragraph(rest, remark, ink(theme.text));
        let figures = format!("Seed {} · {} on the lawn", run.seed, minutes(run.seconds.into()));
        let rest = page.paragraph(rows(rest, 1, u16::MAX), &figures, ink(theme.dim));
        page.paragraph(rest, &best(app), ink(theme.good));
    });
    let again = order("Same seed", Command::Start(Some(run.seed.clone()))).key('r');
    page.buttons(last_row(area), starts(app).into_iter().map(|start| start.0).chain([again]).collect());
}
