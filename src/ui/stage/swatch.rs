//! A sample of a level's ground, for palettes and plans.

use ratatui::layout::Rect;

use super::ground::{Bed, Grounds};
use super::{Field, Landscape};
use crate::content::{Level, Rgb, Terrain};
use crate::ui::canvas::{BLACK, Canvas};
use crate::ui::surface::{Surface, ink, last_row};

fn bed_of(terrain: Terrain) -> Bed {
    match terrain {
        Terrain::Green => Bed::Green,
        Terrain::Tarmac => Bed::Tarmac,
        Terrain::Cracked => Bed::Cracked,
        Terrain::Water => Bed::Water,
        Terrain::Gap => Bed::Gap,
    }
}

/// The letters of a ground's floor where there are no pixels, and their colour.
pub fn ground_letters(terrain: Terrain) -> (&'static str, Rgb) {
    bed_of(terrain).letters()
}

/// Covers an area with one tile of a ground, as it looks in a level's place.
pub fn swatch(surface: &mut Surface, area: Rect, level: &Level, terrain: Terrain) {
    if !surface.display.has_pixels() {
        let (letters, colour) = ground_letters(terrain);
        surface.fill(area, BLACK);
        let floor: String = letters.chars().cycle().take(area.width.into()).collect();
        surface.text(last_row(area), &floor, ink(colour));
    } else if !area.is_empty() {
        let mut canvas = Canvas::new(area, BLACK);
        let (tile_width, tile_height, art) = (canvas.width, canvas.height, surface.art_size());
        // The top row of a lawn has the frieze, so this is the second.
        let field = Field { area, top: -tile_height, tile_width, tile_height, art, ..Field::default() };
        let grounds = Grounds::new(field, Landscape::of_level(level), surface.display.colors);
        canvas.pattern(0, 0, tile_width, tile_height, |x, y| grounds.colour(bed_of(terrain), x, y));
        surface.show(area, &canvas);
    }
}
