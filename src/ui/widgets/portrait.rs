//! A plant or a zombie on a card.

use ratatui::layout::Rect;

use crate::content::{PlantId, Rgb, Sprite, ZombieId};
use crate::ui::Sketch;
use crate::ui::canvas::Brush;
use crate::ui::stage::{ZOMBIE_FIGURE, plant_figure, stamp_zombie};
use crate::ui::surface::Surface;

/// Under this size, a sprite made of letters cannot be made out.
const LEGIBLE: i32 = 24;

/// A figure in letters, over its label.
fn write_figure(surface: &mut Surface, area: Rect, [top, middle, foot]: [&str; 3], label: &str, colour: Rgb) {
    let at = (i32::from(area.width / 2), i32::from(area.height) - 1);
    Sketch { surface, area }.stand(&[top, middle, foot, &format!("{label:^5}")], at, colour);
}

/// Stands a plant at the bottom middle of an area.
pub fn plant_portrait(surface: &mut Surface, area: Rect, plant: PlantId, size: i32, brush: Brush) {
    if !surface.display.has_pixels() && size < LEGIBLE {
        let (figure, colour) = plant_figure(plant);
        let colour = brush.tint.map_or(colour.mix(surface.theme.text, 40), |_| surface.theme.dim);
        return write_figure(surface, area, figure, &format!("[{}]", plant.def().label), colour);
    }
    surface.sprite(area, Sprite::get(&plant.def().id, size), brush);
}

/// Stands a zombie at the bottom middle of an area. One too tall for it loses its feet, and not its hat.
pub fn zombie_portrait(surface: &mut Surface, area: Rect, zombie: ZombieId, size: i32, brush: Brush) {
    let (def, colour) = (zombie.def(), surface.theme.text);
    if !surface.display.has_pixels() && size < LEGIBLE {
        return write_figure(surface, area, ZOMBIE_FIGURE, &format!("<{}", def.label), colour);
    }
    let height = Sprite::get(&def.sprite, size).height + if def.armor.is_empty() { 0 } else { size / 4 };
    surface.paint(area, |canvas| {
        stamp_zombie(canvas, zombie, size, (canvas.width / 2, canvas.height.max(height)), brush)
    });
}
