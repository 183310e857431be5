//! The score table, over whichever screen asked for it.

use crossterm::event::KeyCode;

use crate::app::{App, scores};
use crate::ui::surface::{bold, columns, ink, last_row, row};
use crate::ui::{Action, Page};

const PAGE_LENGTH: usize = 10;

/// The page of the table that is showing, if any.
pub type Showing = Option<usize>;

pub fn dialog<M>(page: &mut Page<M>, app: &App, showing: usize, show: impl Fn(Showing) -> M) {
    let (games, theme) = (app.arcade_record().runs(), page.theme);
    let inside = page.dialog("Springtail scores", 58, PAGE_LENGTH as u16 + 6);
    let (table, latest) = (columns(inside, 3, u16::MAX), games.iter().map(|game| game.at).max());
    page.text(row(table, 1), scores::HEADING, bold(theme.accent));
    for (line, (index, game)) in
        (2..).zip(games.iter().enumerate().skip(showing * PAGE_LENGTH).take(PAGE_LENGTH))
    {
        let is_latest = Some(game.at) == latest;
        let style = if is_latest { bold(theme.good) } else { ink(theme.text) };
        page.spans(
            row(table, line),
            &[
                (&scores::line(index + 1, game), style),
                (if game.daily.is_some() { " daily" } else { "" }, ink(theme.dim)),
                (if is_latest { " ◂" } else { "" }, style),
            ],
        );
    }
    if games.is_empty() {
        page.centre(row(inside, 6), "Nobody has been up the hedge yet.", ink(theme.dim));
    }
    let mut actions = vec![Action::tell("Close", show(None)).code(KeyCode::Esc)];
    if games.len() > PAGE_LENGTH {
        let pages = games.len().div_ceil(PAGE_LENGTH);
        let turn = |label, by: usize| Action::tell(label, show(Some((showing + by) % pages)));
        actions.push(turn("Previous", pages - 1).code(KeyCode::PageUp).code(KeyCode::Up));
        actions.push(turn("Next", 1).code(KeyCode::PageDown).code(KeyCode::Down));
    }
    page.buttons(last_row(inside), actions);
}
