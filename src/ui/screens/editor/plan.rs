//! A level in miniature, as a surveyor would colour it.

use ratatui::layout::Rect;

use crate::content::{Level, Pos, Rgb, Terrain};
use crate::editor::Paint;
use crate::ui::canvas::{BLACK, Canvas, WHITE};
use crate::ui::stage::ground_letters;
use crate::ui::surface::{Surface, centred, ink, row};

const BLUEPRINT: Rgb = Rgb::hex(0x1a2444);
const MACHINE: Rgb = Rgb::hex(0xff3838);

fn colour_of(paint: Paint) -> Rgb {
    match paint {
        Paint::Ground(Terrain::Green) => Rgb::hex(0x3f9068),
        Paint::Ground(Terrain::Tarmac) => Rgb::hex(0x555a70),
        Paint::Ground(Terrain::Cracked) => Rgb::hex(0x7c8a78),
        Paint::Ground(Terrain::Water) => Rgb::hex(0x3c78b8),
        Paint::Ground(Terrain::Gap) | Paint::Nothing => BLACK,
        Paint::Fitting(_) => WHITE,
        Paint::Plant { plant, .. } => plant.family().def().colour.mix(WHITE, 25),
        Paint::Machine { .. } => MACHINE,
    }
}

pub fn draw_plan(surface: &mut Surface, area: Rect, level: &Level) {
    if !surface.display.has_pixels() {
        return write_plan(surface, area, level);
    }
    let mut canvas = Canvas::new(area, BLUEPRINT);
    let size = (canvas.width / level.columns).min(canvas.height / level.rows).max(1);
    let (left, top) = ((canvas.width - size * level.columns) / 2, (canvas.height - size * level.rows) / 2);
    let corner = |at: Pos| (left + (at.x - 1) * size, top + (at.y - 1) * size);
    for at in level.tiles() {
        let ((x, y), shade) = (corner(at), (at.x + at.y) % 2 * 10 + if level.is_night() { 30 } else { 0 });
        let is_tidal = level.hazards.tide.as_ref().is_some_and(|tide| at.x > tide.line);
        let terrain = if is_tidal { Terrain::Water } else { level.terrain(at) };
        canvas.fill(x, y, size, size, colour_of(Paint::Ground(terrain)).mix(BLACK, shade));
    }
    for (paint, at) in Paint::all_in(level).into_iter().rev().filter(|it| level.holds(it.1)) {
        let ((x, y), inset) = (corner(at), size / 4);
        let side = (size - inset * 2).min(size - 1).max(1);
        canvas.fill(x + inset, y + inset, side, side, colour_of(paint));
    }
    surface.show(area, &canvas);
}

fn write_plan(surface: &mut Surface, area: Rect, level: &Level) {
    surface.fill(area, surface.theme.background);
    let wide = (area.width / level.columns as u16).clamp(1, 3);
    let lawn = centred(area, level.columns as u16 * wide, level.rows as u16);
    for y in 1..=level.rows {
        (1..=level.columns).fold(row(lawn, y as u16 - 1), |rest, x| {
            let (mark, colour) = match Paint::at(level, Pos::new(x, y)) {
                Paint::Ground(terrain) => {
                    let mark = Terrain::MARKS.into_iter().find(|it| it.1 == terrain);
                    (mark.map_or(' ', |it| it.0), ground_letters(terrain).1)
                }
                paint @ Paint::Plant { .. } => ('Y', colour_of(paint)),
                paint => ('#', colour_of(paint)),
            };
            surface.text(rest, &mark.to_string().repeat(wide.into()), ink(colour))
        });
    }
}
