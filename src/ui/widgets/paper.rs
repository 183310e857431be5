//! A wooden desk, and a sheet of paper on it.

use ratatui::layout::{Margin, Rect};

use crate::content::Rgb;
use crate::ui::Page;
use crate::ui::canvas::{BLACK, Canvas, noise};
use crate::ui::surface::centred;

const WOOD: Rgb = Rgb::hex(0xa06c3c);
const WIRE: Rgb = Rgb::hex(0x9ca8b4);
const WIDEST: u16 = 132;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Loose,
    Spiral,
}

/// Covers a canvas with planks that are `plank` pixels wide.
pub fn paint_wood(canvas: &mut Canvas, plank: i32) {
    for y in 0..canvas.height {
        let wood = WOOD.mix(BLACK, if y % plank == plank - 1 { 34 } else { noise(y / plank, 0) % 14 });
        canvas.fill(0, y, canvas.width, 1, wood);
        for streak in 0..canvas.width / 40 {
            canvas.wash(noise(y, streak) % canvas.width, y, 6 + noise(streak, y) % 14, 1, BLACK, 10);
        }
    }
}

/// Lays a sheet on a desk that fills an area. `write` gets the part of it to write on, and paper's colours.
pub fn on_paper<M>(page: &mut Page<M>, area: Rect, binding: Binding, write: impl FnOnce(&mut Page<M>, Rect)) {
    let (theme, gap) = (page.theme, u16::from(page.is_roomy()));
    let sheet = centred(area, WIDEST.min(area.width - 2 - gap * 8), area.height - gap * 2);
    let mut canvas = Canvas::new(area, theme.background);
    if page.display.has_scenery() {
        let (left, top) = (i32::from(sheet.x - area.x), i32::from(sheet.y - area.y) * 2);
        let (width, height) = (i32::from(sheet.width), i32::from(sheet.height) * 2);
        paint_wood(&mut canvas, page.art_size() + 3);
        canvas.wash(left + 1, top + 1, width, height, BLACK, 45);
        canvas.fill(left, top, width, height, theme.paper);
        for y in (top + 1..top + height).step_by(4).filter(|_| binding == Binding::Spiral) {
            canvas.fill(left - 1, y, 2, 1, WIRE);
            canvas.fill(left + 1, y, 1, 1, theme.ink);
        }
        page.theme = theme.on_paper();
    }
    page.show(area, &canvas);
    write(page, sheet.inner(Margin::new(if binding == Binding::Spiral { 3 } else { gap * 2 }, gap)));
    page.theme = theme;
}
