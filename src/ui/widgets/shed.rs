//! The menus' indoors: a creosoted wall, and shelves on it.

use ratatui::layout::Rect;

use crate::content::Rgb;
use crate::ui::canvas::{BLACK, Canvas, noise};
use crate::ui::surface::Surface;

const CREOSOTE: Rgb = Rgb::hex(0x33242c);
const SHELF: Rgb = Rgb::hex(0x946a48);

/// Covers an area with upright boards, and lets `more` add to them. Without colours enough, it is only cleared.
pub fn shed_wall(surface: &mut Surface, area: Rect, more: impl FnOnce(&mut Canvas)) {
    if !surface.display.has_scenery() {
        return surface.fill(area, surface.theme.background);
    }
    let (mut canvas, board) = (Canvas::new(area, CREOSOTE), surface.art_size() + 1);
    for x in (0..canvas.width).step_by(board as usize) {
        canvas.wash(x, 0, board, canvas.height, BLACK, noise(x, 0) % 14);
        canvas.wash(x + board - 1, 0, 1, canvas.height, BLACK, 32);
        for grain in 0..canvas.height / 14 {
            let (dx, y) = (1 + noise(x, grain) % (board - 3), noise(grain, x) % canvas.height);
            canvas.wash(x + dx, y, 1, 4 + grain % 3 * 2, BLACK, 16);
        }
    }
    more(&mut canvas);
    surface.show(area, &canvas);
}

/// A plank one cell thick, with its shadow.
pub fn paint_shelf(canvas: &mut Canvas, x: i32, y: i32, width: i32) {
    canvas.fill(x, y, width, 1, SHELF);
    canvas.fill(x, y + 1, width, 1, SHELF.mix(BLACK, 30));
    canvas.wash(x, y + 2, width, 1, BLACK, 30);
}
