//! The ticket that an opened parcel leaves: how many around it are ticking.

use super::Scene;
use super::inks::{DANGER, EMBER, GOLD, NIGHT, SHOOT};
use crate::ui::canvas::color;
use crate::ui::surface::{Surface, bold};

impl Scene<'_> {
    /// In the middle of an empty tile, and out of the way of whatever else is there.
    pub(super) fn write_counts(&self, surface: &mut Surface) {
        let (view, field) = (self.view, self.field);
        for &(at, count) in &view.ticking {
            let is_taken = view.plant_at(at).is_some() || view.dropped.iter().any(|packet| packet.at == at);
            let (left, top) = field.corner(at);
            let place = if is_taken { (left + field.tile_width - 2, top) } else { field.centre(at) };
            let paper = [SHOOT, GOLD, EMBER].get(usize::from(count)).copied().unwrap_or(DANGER);
            surface.text(field.cells(place, 3), &format!(" {count} "), bold(NIGHT).bg(color(paper)));
        }
    }
}
