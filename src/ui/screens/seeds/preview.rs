//! What a level holds, to be seen before its plants are chosen.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::content::{Level, MachineId, Named};
use crate::ui::canvas::Brush;
use crate::ui::page::button_width;
use crate::ui::surface::{bold, columns, ink, last_row, row, rows, wrap};
use crate::ui::widgets::{Dusk, Scroll, line_up, picture};
use crate::ui::{Action, Page};

/// The costliest first.
fn coming(level: &Level) -> Vec<MachineId> {
    let mut machines = level.machines();
    machines.sort_by_key(|machine| (Some(*machine) != level.boss, -machine.def().at(1).cost));
    machines
}

/// The goal and the idea, beside as many of the level's machines as fit on the tarmac. `brief` opens the briefing.
/// Gives the area of the street, which is narrower when the words need it.
pub fn draw_street<M: Clone>(page: &mut Page<M>, area: Rect, level: &Level, brief: M) -> Rect {
    let (theme, machines, art) = (page.theme, coming(level), page.art_size() as u16);
    let (goals, widest) = (level.goals().join(" "), area.width * 3 / 4);
    let lines_in = |width: u16| wrap(&goals, width - 2).len() + wrap(&level.idea, width - 2).len();
    let width = (area.width * 2 / 5..widest).find(|&it| lines_in(it) < area.height.into()).unwrap_or(widest);
    let (words, street) = (columns(area, 0, width), columns(area, width, u16::MAX));
    page.fill(words, theme.panel);
    let inside = columns(rows(words, 0, words.height - 1), 1, words.width - 2);
    let rest = page.paragraph(inside, &goals, bold(theme.text));
    page.paragraph(rest, &level.idea, ink(theme.dim));
    Dusk::meadow(street.height.saturating_sub(art / 4 + 1))
        .amid(level.look())
        .paved_from(3)
        .draw(page, street);
    let kerb = columns(rows(street, 0, street.height - u16::from(street.height > art / 2 + 1)), 5, u16::MAX);
    line_up(page, kerb, machines.iter().map(|machine| machine.sprite()));
    let action = Action::tell(format!("What is coming: {}", machines.len()), brief);
    page.hotspot(street, action.clone());
    let action = action.key('z');
    page.chip(columns(last_row(words), 0, button_width(&action)), action, false);
    street
}

/// The goal, the advice, and every machine with what it does.
pub fn draw_briefing<M>(
    page: &mut Page<M>,
    level: &Level,
    list: &mut Scroll,
    scroll: impl Fn(isize) -> M,
    close: M,
) {
    let (theme, art, area, machines) = (page.theme, page.art_size().min(12) as u16, page.area, coming(level));
    let (width, pitch) = ((area.width - 4).min(100), art / 2 + art / 12);
    let inside = page.dialog(&level.name, width, (machines.len() as u16 * pitch + 9).min(area.height));
    let rest = page.paragraph(rows(inside, 0, inside.height - 1), &level.goals().join(" "), bold(theme.text));
    let rest = page.paragraph(rest, &level.about, ink(theme.text));
    for (index, line) in
        list.layout(page, rows(rest, 1, rest.height.saturating_sub(2)), machines.len(), pitch, scroll)
    {
        let (machine, face) = (machines[index], columns(rows(line, 0, art / 2), 0, art * 2));
        let ground = if page.display.has_scenery() { Dusk::TARMAC } else { theme.panel };
        page.fill(face, ground);
        picture(page, face, machine.sprite(), art.into(), Brush::default());
        let words = columns(line, face.width + 2, u16::MAX);
        page.text(row(words, 0), machine.name(), bold(theme.accent));
        page.paragraph(rows(words, 1, 3), &machine.def().about, ink(theme.text));
    }
    page.buttons(last_row(inside), vec![Action::tell("Close", close).code(KeyCode::Esc).key('z')]);
}
