//! What a level holds, to be seen before its plants are chosen.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Message;
use crate::content::{Level, Named};
use crate::ui::canvas::Brush;
use crate::ui::stage::Scenery;
use crate::ui::surface::{bold, centred, columns, ink, last_row, row, rows, wrap};
use crate::ui::widgets::{backdrop, zombie_portrait};
use crate::ui::{Action, Page};

/// The goal, and as many of the level's zombies as can stand apart, the costliest first.
pub fn draw_side(page: &mut Page<Message>, area: Rect, level: &Level) {
    let (theme, art) = (page.theme, page.art_size() as u16);
    page.fill(area, theme.panel);
    let rest = page.paragraph(columns(area, 1, area.width - 2), &level.goals().join(" "), bold(theme.text));
    let street = rows(area, area.height - rest.height, u16::MAX);
    let (width, height) = (art + art / 4, art / 2 + art / 6);
    let (across, ranks) = ((street.width / width).max(1), street.height.saturating_sub(2) / height);
    let mut zombies = level.zombies();
    zombies.sort_by_key(|zombie| -zombie.def().cost);
    let all = zombies.len();
    zombies.truncate((across * ranks).into());
    let crowd_height = (zombies.len() as u16).div_ceil(across) * height;
    let crowd = rows(street, street.height.saturating_sub(crowd_height + 1), crowd_height);
    backdrop(page, street, Scenery::of_level(level).bare(), crowd.y - street.y + height / 2);
    for (rank, line) in (0..).zip(zombies.chunks(across.into())) {
        let pitch = crowd.width / line.len() as u16;
        for (file, &zombie) in (0..).zip(line) {
            let place = columns(rows(crowd, rank * height, height), file * pitch, pitch);
            zombie_portrait(page, place, zombie, art.into(), Brush::default());
        }
    }
    page.tag(row(street, 0), "Coming for you", theme.bad);
    let more = Action::tell(
        if all > zombies.len() { format!("See all {all}") } else { "Details".into() },
        Message::Brief(true),
    );
    page.hotspot(area, more.clone());
    page.chip(last_row(street), more.key('z'), false);
}

/// The goal, the advice, and every zombie with its name.
pub fn draw_briefing(page: &mut Page<Message>, level: &Level) {
    let (theme, art, zombies) = (page.theme, page.art_size() as u16, level.zombies());
    let (pitch, height) = ((art + 4).max(12), art / 2 + art / 6 + 1);
    let (across, goals) = (6, level.goals().join(" "));
    let text_rows = [&goals, &level.about].map(|text| wrap(text, pitch * across).len() as u16);
    let ranks = (zombies.len() as u16).div_ceil(across);
    let inside =
        page.dialog(&level.name, pitch * across + 4, text_rows[0] + text_rows[1] + ranks * height + 5);
    let rest = page.paragraph(rows(inside, 0, inside.height - 1), &goals, bold(theme.text));
    let rest = page.paragraph(rest, &level.about, ink(theme.text));
    for (rank, line) in (0..).zip(zombies.chunks(across.into())) {
        let shelf = centred(rows(rest, 1 + rank * height, height), pitch * line.len() as u16, height);
        for (file, &zombie) in (0..).zip(line) {
            let card = columns(shelf, file * pitch, pitch - 1);
            page.fill(card, theme.raised);
            zombie_portrait(page, rows(card, 0, height - 1), zombie, art.into(), Brush::default());
            page.name_strip(row(card, height - 1), zombie.name(), false, false);
        }
    }
    page.buttons(
        last_row(inside),
        vec![Action::tell("Close", Message::Brief(false)).code(KeyCode::Esc).key('z')],
    );
}
