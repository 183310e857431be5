//! Long lists: one that scrolls by rows, and a grid of cards with one selected.

use std::ops::Range;

use crossterm::event::{Event, KeyCode, MouseEventKind};
use ratatui::layout::Rect;

use crate::ui::surface::{columns, ink, last_row, row, rows};
use crate::ui::{Action, Listing, Page};

/// Its upper half turns a page back, and its lower half a page on.
pub(super) fn scroll_bar<M>(
    page: &mut Page<M>,
    area: Rect,
    seen: Range<usize>,
    all: usize,
    [back, on]: [M; 2],
) {
    let bar = columns(area, area.width - 1, 1);
    let (theme, track) = (page.theme, usize::from(bar.height.saturating_sub(2)));
    let thumb = seen.start * track / all..(seen.end * track).div_ceil(all);
    for step in 0..track {
        let (glyph, colour) =
            if thumb.contains(&step) { ("┃", theme.accent) } else { ("│", theme.border) };
        page.text(row(bar, step as u16 + 1), glyph, ink(colour));
    }
    page.text(bar, "▲", ink(theme.accent));
    page.text(last_row(bar), "▼", ink(theme.accent));
    page.hotspot(rows(bar, 0, bar.height / 2), Action::tell("page up", back).code(KeyCode::PageUp).quiet());
    page.hotspot(
        rows(bar, bar.height / 2, u16::MAX),
        Action::tell("page down", on).code(KeyCode::PageDown).quiet(),
    );
}

/// Which of some areas is clicked or, if `follows`, passed over.
pub(super) fn pointed_at(placed: &[(usize, Rect)], event: &Event, follows: bool) -> Option<usize> {
    let Event::Mouse(mouse) = event else { return None };
    let is_pointing =
        matches!(mouse.kind, MouseEventKind::Down(_)) || (follows && mouse.kind == MouseEventKind::Moved);
    let under =
        placed.iter().find(|(_, area)| is_pointing && area.contains((mouse.column, mouse.row).into()));
    under.map(|(index, _)| *index)
}

#[derive(Default)]
pub struct Scroll {
    top: usize,
}

impl Scroll {
    pub fn starting_at(top: usize) -> Self {
        Self { top }
    }

    pub fn by(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows);
    }

    /// Gives each item in view with its area, `pitch` rows apart, and offers scrolling if some are out of view.
    pub fn layout<M>(
        &mut self,
        page: &mut Page<M>,
        area: Rect,
        count: usize,
        pitch: u16,
        scroll: impl Fn(isize) -> M,
    ) -> Vec<(usize, Rect)> {
        // The last item needs no gap below it.
        let in_view = usize::from(((area.height + u16::from(pitch > 1)) / pitch).max(1));
        self.top = self.top.min(count.saturating_sub(in_view));
        if count > in_view {
            let (page_size, by) = (in_view as isize, |by, key| Action::tell("scroll", scroll(by)).code(key));
            scroll_bar(
                page,
                area,
                self.top..self.top + in_view,
                count,
                [scroll(-page_size), scroll(page_size)],
            );
            page.bind(by(-1, KeyCode::Up).key('k').shown_as("↑↓"));
            for other in [
                by(1, KeyCode::Down).key('j'),
                by(isize::MIN, KeyCode::Home),
                by(count as isize, KeyCode::End),
            ] {
                page.bind(other.listed(Listing::Nowhere));
            }
        }
        let place = |slot: u16| columns(rows(area, slot * pitch, pitch), 0, area.width - 2);
        (self.top..count.min(self.top + in_view)).zip((0..).map(place)).collect()
    }
}

#[derive(Default)]
pub struct Grid {
    pub selected: usize,
    top_row: usize,
    columns: usize,
    count: usize,
    /// The cards last laid out.
    placed: Vec<(usize, Rect)>,
}

impl Grid {
    pub fn step(&mut self, (dx, dy): (i32, i32)) {
        let (last, columns) = (self.count.saturating_sub(1), self.columns.max(1));
        let to = self.selected.checked_add_signed(dx as isize + dy as isize * columns as isize);
        // Down from the last row but one still reaches a short last row.
        self.selected =
            to.filter(|to| to / columns <= last / columns).map_or(self.selected, |to| to.min(last));
    }

    /// Selects the card that is clicked or passed over.
    pub fn point(&mut self, event: &Event) {
        self.selected = pointed_at(&self.placed, event, true).unwrap_or(self.selected);
    }

    /// Lays `count` cards out, takes the arrows, and gives each card in view with its area.
    pub fn layout<M>(
        &mut self,
        page: &mut Page<M>,
        area: Rect,
        count: usize,
        (width, height): (u16, u16),
        step: impl Fn((i32, i32)) -> M,
    ) -> Vec<(usize, Rect)> {
        let (across, down) =
            ((area.width.saturating_sub(1) / (width + 1)).max(1), (area.height / height).max(1));
        // Rows get a gap between them only if that costs none of them.
        let gap = u16::from(down * (height + 1) <= area.height + 1);
        let (in_view, pitch) = (usize::from(down), (area.width.saturating_sub(1) / across, height + gap));
        (self.columns, self.count) = (usize::from(across), count);
        self.selected = self.selected.min(count.saturating_sub(1));
        let (all_rows, at) = (count.div_ceil(self.columns), self.selected / self.columns);
        self.top_row =
            self.top_row.min(all_rows.saturating_sub(in_view)).clamp((at + 1).saturating_sub(in_view), at);
        page.bind_arrows("move", &step);
        if all_rows > in_view {
            let to_row = |row: usize| step((0, row.min(all_rows - 1) as i32 - at as i32));
            let turns =
                [to_row(self.top_row.saturating_sub(in_view)), to_row(self.top_row + in_view * 2 - 1)];
            scroll_bar(page, area, self.top_row..self.top_row + in_view, all_rows, turns);
        }
        let first = self.top_row * self.columns;
        let place = |slot: u16| {
            Rect::new(area.x + slot % across * pitch.0, area.y + slot / across * pitch.1, pitch.0 - 1, height)
        };
        self.placed = (first..count.min(first + in_view * self.columns)).zip((0..).map(place)).collect();
        self.placed.clone()
    }
}
