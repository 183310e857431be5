//! Any number of stops along a road, on alternate sides of it. What does not fit scrolls.

use crossterm::event::{Event, KeyCode};
use ratatui::layout::Rect;

use super::scroll::pointed_at;
use crate::ui::surface::columns;
use crate::ui::{Action, Listing, Page};

#[derive(Default)]
pub struct Trail {
    pub selected: usize,
    first: usize,
    /// The middle column of the first stop in view, and the columns from one stop to the next.
    ruler: (i32, i32),
    placed: Vec<(usize, Rect)>,
}

impl Trail {
    pub fn starting_at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Selects the stop that is clicked or passed over.
    pub fn point(&mut self, event: &Event) {
        self.selected = pointed_at(&self.placed, event, true).unwrap_or(self.selected);
    }

    /// Gives each stop in view with its area, which is `width` columns of one of the two `sides`.
    pub fn layout(&mut self, sides: [Rect; 2], count: usize, width: u16) -> Vec<(usize, Rect)> {
        let room = sides[0].width.saturating_sub(width);
        let in_view = usize::from(room / width.div_ceil(2) + 1).min(count).max(1);
        let gaps = in_view as u16 - 1;
        let pitch = (room / gaps.max(1)).min(width);
        let left = (room - pitch * gaps) / 2;
        self.selected = self.selected.min(count.saturating_sub(1));
        self.first = self.first.clamp((self.selected + 1).saturating_sub(in_view), self.selected);
        self.first = self.first.min(count.saturating_sub(in_view));
        self.ruler = ((left + width / 2).into(), pitch.into());
        let stops = (self.first..count).take(in_view).zip(0..);
        self.placed = stops
            .map(|(index, slot)| (index, columns(sides[index % 2], left + slot * pitch, width)))
            .collect();
        self.placed.clone()
    }

    /// The column that is `done` parts in `whole` of the way through a stop.
    pub fn column_at(&self, index: usize, (done, whole): (usize, usize)) -> i32 {
        let (start, pitch) = self.ruler;
        start + (index as i32 - self.first as i32) * pitch - pitch / 2
            + pitch * done as i32 / whole.max(1) as i32
    }

    /// Takes the arrows, and puts a button at each end of `road` beyond which there are more stops.
    pub fn offer_moves<M>(&self, page: &mut Page<M>, road: Rect, count: usize, go_to: impl Fn(usize) -> M) {
        let within = |index: usize| go_to(index.min(count.saturating_sub(1)));
        page.bind_arrows("move", |(dx, dy)| within(self.selected.saturating_add_signed((dx + dy) as isize)));
        for (key, index) in [(KeyCode::Home, 0), (KeyCode::End, count)] {
            page.bind(Action::tell("", within(index)).code(key).listed(Listing::Nowhere));
        }
        if self.first > 0 {
            page.chip(columns(road, 0, 10), Action::tell("◂ more", go_to(self.first - 1)), false);
        }
        let beyond = self.first + self.placed.len();
        if beyond < count {
            page.chip(columns(road, road.width - 10, 10), Action::tell("more ▸", go_to(beyond)), false);
        }
    }
}
