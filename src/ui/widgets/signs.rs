//! Labels and ways to somewhere else: stakes, marks, captions and tabs.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::{picture, spotlight};
use crate::battle::Leaves;
use crate::content::Rgb;
use crate::ui::canvas::{Brush, color};
use crate::ui::surface::{Surface, bold, centred, columns, ink, last_row, rows, selected, width_of};
use crate::ui::{Action, Listing, Page};

pub const LEAF: &str = "♠";

/// The leaves that a level has earned, and a dot for each still to earn.
pub fn leaves(earned: u8) -> String {
    LEAF.repeat(earned.into()) + &"·".repeat(Leaves::MOST.saturating_sub(earned).into())
}

/// A label in the middle of a row, after its key.
pub fn stake(surface: &mut Surface, line: Rect, (key, label): (&str, &str), is_dimmed: bool, is_lit: bool) {
    let theme = surface.theme;
    let (key, label) = (if key.is_empty() { String::new() } else { format!(" {key}") }, format!(" {label} "));
    let styles = match (is_lit, is_dimmed) {
        (true, _) => [selected(&theme); 2],
        (false, true) => [ink(theme.dim).bg(color(theme.background)); 2],
        (false, false) => [bold(theme.accent), ink(theme.text)].map(|it| it.bg(color(theme.background))),
    };
    surface.spans(
        centred(line, width_of(&key) + width_of(&label), 1),
        &[(&key, styles[0]), (&label, styles[1])],
    );
}

/// A word at the top right of a picture.
pub fn mark(surface: &mut Surface, area: Rect, text: &str, colour: Rgb) {
    surface.right(area, text, bold(colour).bg(color(surface.theme.background)));
}

/// A picture over its stake, which can take the focus. Says whether it has it.
pub fn exhibit<M>(page: &mut Page<M>, area: Rect, (sprite, size): (&str, i32), action: Action<M>) -> bool {
    exhibit_over(page, [area, last_row(area)], (sprite, size), action)
}

/// The same in a crowd, where the stake has a line of its own that may be a little to one side.
pub fn exhibit_over<M>(
    page: &mut Page<M>,
    [area, line]: [Rect; 2],
    (sprite, size): (&str, i32),
    action: Action<M>,
) -> bool {
    let (key, label) = (action.key_name().unwrap_or_default(), action.label.clone());
    let has_focus = page.target(area, action.quiet());
    // The row above is for what is taller than its neighbours.
    let face = Rect { y: area.y.saturating_sub(1), ..area };
    if has_focus {
        spotlight(page, face);
    }
    picture(page, face, sprite, size, Brush::default());
    stake(page, line, (&key, &label), false, has_focus);
    has_focus
}

/// A strip that says more about what has the focus.
pub fn caption(surface: &mut Surface, area: Rect, text: &str) {
    let theme = surface.theme;
    surface.fill(area, theme.panel);
    let lines =
        rows(centred(area, width_of(text).min(area.width.saturating_sub(2)), u16::MAX), 0, area.height);
    surface.paragraph(lines, text, ink(theme.text));
}

/// Tabs that a click opens, and that Tab and Shift-Tab go through.
pub fn tabs<M>(page: &mut Page<M>, line: Rect, names: &[String], open: usize, turn_to: impl Fn(usize) -> M) {
    let mut rest = line;
    for (index, name) in names.iter().enumerate() {
        let area = columns(rest, 0, width_of(name) + 4);
        page.chip(area, Action::tell(name.clone(), turn_to(index)), index == open);
        rest = columns(rest, area.width + 1, u16::MAX);
    }
    let beside = |by: usize| Action::tell("page", turn_to((open + by) % names.len()));
    page.bind(beside(1).code(KeyCode::Tab));
    page.bind(beside(names.len() - 1).code(KeyCode::BackTab).listed(Listing::Nowhere));
}
