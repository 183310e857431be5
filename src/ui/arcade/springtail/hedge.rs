//! The hedgerow: far foliage against the sky, the canes that leaves grow from, and the thick of it at each side.

use super::view::{SHADE, View};
use crate::arcade::springtail::WIDTH;
use crate::arcade::{ease, to_and_fro};
use crate::content::Rgb;
use crate::ui::arcade::paint::blade;
use crate::ui::canvas::{Brush, Canvas, noise};

pub const CANE: Rgb = Rgb::hex(0x1c2a2c);
const FOLIAGE: [Rgb; 3] = [Rgb::hex(0x122824), Rgb::hex(0x17382e), Rgb::hex(0x1f5040)];
const SOIL: Rgb = Rgb::hex(0x2c201c);
/// Where each cane stands. The outer two are lost in the thick of the hedge.
const CANES: [f32; 4] = [-2.0, 17.0, 39.0, WIDTH + 2.0];
/// What grows at the sides, a stretch of the climb each.
const BLOOMS: [&str; 3] = ["springtail-rose", "springtail-haws", "springtail-bramble"];

fn roll(index: i32, which: i32) -> f32 {
    (noise(index, which) % 1000) as f32 / 1000.0
}

/// The things `spacing` pixels apart on a layer whose height 0 is at the row `ground`: their numbers and rows.
fn in_sight(canvas: &Canvas, ground: i32, spacing: i32) -> impl Iterator<Item = (i32, i32)> + use<> {
    let spacing = spacing.max(1);
    ((ground - canvas.height) / spacing - 4..=ground / spacing + 4)
        .map(move |index| (index, ground - index * spacing))
}

/// Where a cane is at a height. Each wanders in its own time.
fn cane_at(cane: usize, y: f32) -> f32 {
    CANES[cane] + 7.0 * (ease(to_and_fro(y / (70.0 + 13.0 * cane as f32) + cane as f32 * 0.4)) - 0.5)
}

/// Where the nearest cane to one side of `x` is, at a height.
pub fn cane_beside(x: f32, y: f32, side: f32) -> f32 {
    let canes = (0..CANES.len()).map(|cane| cane_at(cane, y));
    let nearest = canes.filter(|at| (at - x) * side >= 0.0).min_by(|a, b| (a * side).total_cmp(&(b * side)));
    nearest.unwrap_or(x + 3.0 * side)
}

/// What lies behind the leaves.
pub fn paint_behind(canvas: &mut Canvas, view: View) {
    // The far side of the hedge passes at half the pace.
    let ground = (view.ground + canvas.height) / 2;
    for (index, y) in in_sight(canvas, ground, view.length(13.0)) {
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let (start, count) = (view.x(WIDTH * (1.0 - side) / 2.0) as f32, 2 + noise(index, 1) % 3);
        for leaf in 0..count {
            let along = leaf as f32 * 5.0 * view.scale;
            let from = (start + side * along, y as f32 - along * 0.45);
            for (out, up) in [(3.0, -6.0), (7.0, 1.5)] {
                let to = (from.0 + side * out * view.scale, from.1 + up * view.scale);
                blade(canvas, from, to, 1.6 * view.scale, SHADE, 0.2);
            }
        }
    }
    let thickness = view.length(1.2);
    for y in 0..canvas.height {
        for cane in 1..CANES.len() - 1 {
            let x = view.x(cane_at(cane, view.height_at(y)));
            canvas.fill(x, y, thickness, 1, CANE);
            let rung = view.ground - y + cane as i32 * 3;
            if rung % view.length(7.0) == 0 {
                canvas.fill(if rung % 2 == 0 { x - 1 } else { x + thickness }, y, 1, 1, CANE);
            }
        }
    }
}

/// The foot of the hedge.
pub fn paint_ground(canvas: &mut Canvas, view: View) {
    canvas.fill(0, view.ground, canvas.width, canvas.height, SOIL);
    canvas.block(0, view.ground, canvas.width, view.length(1.0), FOLIAGE[2]);
    for x in view.left..view.right {
        let tuft = view.length((noise(x, 3) % 9 - 5).max(0) as f32);
        canvas.fill(x, view.ground - tuft, 1, tuft, FOLIAGE[1]);
        canvas.wash(x, view.ground + 2 + noise(x, 4) % view.length(14.0), 1, 1, Rgb::hex(0x6a4a38), 50);
    }
}

/// The thick of the hedge, which the springtail passes behind to come out on the other side.
pub fn paint_sides(canvas: &mut Canvas, view: View, has_scenery: bool) {
    canvas.fill(0, 0, view.left, canvas.height, SHADE);
    canvas.fill(view.right, 0, canvas.width, canvas.height, SHADE);
    for (side, edge, out) in [(0, view.left, -1.0), (1, view.right, 1.0)] {
        if !has_scenery {
            canvas.block(edge + side - 1, 0, 1, canvas.height, FOLIAGE[2].mix(Rgb::hex(0x40c060), 40));
            continue;
        }
        let depth = (view.left as f32 / view.scale / 5.0) as i32;
        for layer in (0..=depth).rev() {
            for (index, y) in in_sight(canvas, view.ground, view.length(if layer == 0 { 3.0 } else { 6.0 })) {
                let seed = index * 64 + layer * 2 + side;
                let back = (layer as f32 * 5.0 + 2.5 + 1.5 * roll(seed, 0)) * view.scale;
                let from = (edge as f32 + out * back, (y + layer * view.length(3.0)) as f32);
                let to = (from.0 - out * 4.5 * view.scale, from.1 - (5.0 * roll(seed, 1) - 1.0) * view.scale);
                let colour = if layer == 0 { FOLIAGE[1 + index.rem_euclid(2) as usize] } else { FOLIAGE[0] };
                blade(canvas, from, to, 1.4 * view.scale, colour, 1.0);
            }
        }
        for (index, y) in in_sight(canvas, view.ground + side * view.length(15.0), view.length(31.0)) {
            let bloom = view.sprite(BLOOMS[(index / 4).rem_euclid(3) as usize], "");
            let at = (edge + (out * 1.5 * view.scale) as i32, y - noise(index, side) % view.length(9.0));
            canvas.stamp_centred(bloom, at, Brush { flip: side == 1, fade: 35, ..Brush::backdrop() });
        }
    }
}
