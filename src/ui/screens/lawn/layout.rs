//! How the window is shared between the lawn and what is around it.

use ratatui::layout::Rect;

use crate::content::Level;
use crate::ui::stage::Field;
use crate::ui::surface::{row, rows};

/// The parts of the window, from the top.
pub struct Layout {
    pub bar: Rect,
    pub field: Field,
    pub tray: Rect,
    /// Empty where the words must share the hint bar.
    pub words: Rect,
}

impl Layout {
    /// The lawn has the largest art that it can, and the tray and the words have what that leaves.
    pub fn of(area: Rect, level: &Level) -> Self {
        let with = |(tray, words): (u16, u16)| {
            let lawn = area.height.saturating_sub(1 + tray + words);
            Self {
                bar: row(area, 0),
                field: Field::fit(rows(area, 1, lawn), 0, level),
                tray: rows(area, 1 + lawn, tray),
                words: rows(area, 1 + lawn + tray, words),
            }
        };
        let tightest = with((2, 0));
        let roomier =
            [(6, 1), (4, 1), (4, 0), (2, 1)].into_iter().filter(|(tray, _)| *tray < 6 || area.width >= 160);
        roomier.map(with).find(|layout| layout.field.art == tightest.field.art).unwrap_or(tightest)
    }
}
