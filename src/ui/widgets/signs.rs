//! Ways to somewhere else: a card with an icon, and a row of tabs.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::content::Sprite;
use crate::ui::canvas::Brush;
use crate::ui::surface::{columns, ink, width_of};
use crate::ui::{Action, Listing, Page};

/// A card with an icon and its key. Gives the area of the icon.
pub fn signboard<M>(page: &mut Page<M>, area: Rect, icon: &str, action: Action<M>) -> Rect {
    let (key, icon, theme) =
        (action.key_name().unwrap_or_default(), Sprite::get(icon, page.art_size()), page.theme);
    let (face, _) = page.card(area, action);
    page.paint(face, |canvas| {
        canvas.stamp_centred(icon, (canvas.width / 2, canvas.height / 2), Brush::default())
    });
    page.text(face, &key, ink(theme.accent));
    face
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
