//! A plant or a zombie on a card.

use ratatui::layout::Rect;

use crate::content::{PlantId, Sprite, ZombieId};
use crate::ui::canvas::Brush;
use crate::ui::stage::stamp_zombie;
use crate::ui::surface::Surface;

/// Stands a plant at the bottom middle of an area.
pub fn plant_portrait(surface: &mut Surface, area: Rect, plant: PlantId, size: i32, brush: Brush) {
    surface.sprite(area, Sprite::get(&plant.def().id, size), brush);
}

/// Stands a zombie at the bottom middle of an area. One too tall for it loses its feet, and not its hat.
pub fn zombie_portrait(surface: &mut Surface, area: Rect, zombie: ZombieId, size: i32, brush: Brush) {
    let def = zombie.def();
    let height = Sprite::get(&def.sprite, size).height + if def.armor.is_empty() { 0 } else { size / 4 };
    surface.paint(area, |canvas| {
        stamp_zombie(canvas, zombie, size, (canvas.width / 2, canvas.height.max(height)), brush)
    });
}
