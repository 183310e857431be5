//! One view as an onlooker sees it, for tests that compare two.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::screens::draw_standing;
use super::stage::{Field, Stage};
use super::surface::{Surface, row, rows};
use super::{Display, Terminal, Theme};
use crate::battle::View;

pub fn still_of(view: &View, terminal: &Terminal) -> Buffer {
    let (window, display) = (Rect::new(0, 0, 80, 21), Display::new(terminal, &Default::default()));
    let mut buffer = Buffer::empty(window);
    let surface = &mut Surface { buffer: &mut buffer, theme: Theme::default(), display };
    Stage::default().draw(surface, Field::fit(rows(window, 1, u16::MAX), 0, &view.level), view, 0.5, |_| {});
    draw_standing(surface, row(window, 0), view);
    buffer
}
