//! Sprites in menus: fitted to their room, and drawn in letters where there are no pixels.

use ratatui::layout::Rect;

use super::Dusk;
use crate::content::{PlaceId, Rgb, Sprite};
use crate::ui::Sketch;
use crate::ui::canvas::{Brush, noise};
use crate::ui::surface::{Surface, columns, rows};

pub const LAMPLIGHT: Rgb = Rgb::hex(0xffd888);

/// The largest drawing, up to a size, that an area holds whole; or else the smallest.
fn fitted(name: &str, area: Rect, size: i32) -> &'static Sprite {
    let fits = |it: &&Sprite| it.width <= area.width.into() && it.height <= i32::from(area.height) * 2;
    let smaller = [24, 18, 16, 12, 8].into_iter().filter(|&other| other < size);
    let mut drawings = [size].into_iter().chain(smaller).map(|size| Sprite::get(name, size));
    drawings.find(fits).unwrap_or_else(|| Sprite::get(name, size.min(8)))
}

/// Writes a sprite's figure, if it has one and there are no pixels. Says whether it did.
fn write_figure(surface: &mut Surface, area: Rect, name: &str, colour: Rgb) -> bool {
    let figure = Sprite::figure(name).filter(|_| !surface.display.has_pixels());
    let foot = (i32::from(area.width / 2), i32::from(area.height) - 1);
    figure.inspect(|figure| Sketch { surface, area }.stand(figure, foot, colour)).is_some()
}

/// A pool of lamplight behind the picture that has the focus.
pub fn spotlight(surface: &mut Surface, area: Rect) {
    if !surface.display.has_scenery() {
        return;
    }
    surface.paint(area, |canvas| {
        let (width, height) = (canvas.width, canvas.height);
        for (y, (size, percent)) in (0..height).flat_map(|y| [(y, (100, 12)), (y, (72, 12))]) {
            // Half an ellipse, standing on the ground.
            let (tall, up) = (height * size / 100 + 1, height - y);
            let half = width * size / 200 * (tall * tall - up * up).max(0).isqrt() / tall;
            canvas.wash(width / 2 - half, y, half * 2, 1, LAMPLIGHT, percent);
        }
    });
}

/// Stands a sprite at the bottom middle of an area. One that is too tall for it loses its feet.
pub fn picture(surface: &mut Surface, area: Rect, name: &str, size: i32, brush: Brush) {
    let colour = if brush.tint.is_some() { surface.theme.dim } else { surface.theme.text };
    if !write_figure(surface, area, name, colour) {
        let sprite = fitted(name, area, size);
        surface.paint(area, |it| it.stamp(sprite, (it.width / 2, it.height.max(sprite.height)), brush));
    }
}

/// A picture in a small landscape of its own.
pub fn plate(surface: &mut Surface, area: Rect, name: &str, size: i32, is_paved: bool) {
    let dusk = Dusk::meadow(area.height / 3);
    if is_paved { dusk.paved() } else { dusk }.draw(surface, area);
    picture(surface, rows(area, 0, area.height - u16::from(area.height > 6)), name, size, Brush::default());
}

/// Stands as many sprites side by side as fit, from the left. Gives the area left over.
pub fn line_up<'a>(surface: &mut Surface, area: Rect, names: impl IntoIterator<Item = &'a str>) -> Rect {
    let (mut rest, size) = (area, surface.art_size());
    for name in names {
        let letters = Sprite::figure(name).filter(|_| !surface.display.has_pixels());
        let width = letters.and_then(|rows| rows.first()).map(|row| row.len() as u16);
        let width = width.unwrap_or_else(|| fitted(name, area, size).width as u16) + 2;
        if width > rest.width {
            break;
        }
        picture(surface, columns(rest, 0, width), name, size, Brush::default());
        rest = columns(rest, width, u16::MAX);
    }
    rest
}

/// A place, which the green has climbed `done` parts in `whole` of the way up.
pub fn place_picture(surface: &mut Surface, area: Rect, place: PlaceId, (done, whole): (usize, usize)) {
    let brush = Brush::default();
    let (name, size, theme) = (place.def().sprite.name(), surface.art_size(), surface.theme);
    if write_figure(surface, area, name, if done > 0 { theme.good } else { theme.dim }) {
        return;
    }
    let (grey, green) = (Sprite::get(name, size), Sprite::posed(name, "green", size));
    let climbed = green.height * done as i32 / whole.max(1) as i32;
    surface.paint(area, |canvas| {
        let foot = (canvas.width / 2, canvas.height);
        if done == whole {
            return canvas.stamp(green, foot, brush);
        }
        canvas.stamp(grey, foot, brush);
        for x in (0..green.width).filter(|_| done > 0) {
            for up in 1..=climbed + noise(x / 2, 1) % 3 {
                if let Some(colour) = green.pixel(x, green.height - up) {
                    canvas.dot(foot.0 - green.width / 2 + x, foot.1 - up, colour);
                }
            }
        }
    });
}
