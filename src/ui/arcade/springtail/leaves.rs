//! The leaves in pixels: their twigs, their bending and crumbling, and the dew and ferns on them.

use super::hedge::{CANE, cane_beside};
use super::view::{BROWN, GREEN, SHADE, View};
use crate::arcade::blend;
use crate::arcade::springtail::{BEND_TIME, Footing, Leaf};
use crate::ui::canvas::{Brush, Canvas, noise};

/// How long a leaf quivers after a landing, and a dead one takes to fall away, in seconds.
const QUIVER_TIME: f32 = 0.6;
pub const CRUMBLE_TIME: f32 = 0.9;

/// How far a leaf is bent, where 1 is as far as a landing takes it. It springs back past level.
pub fn bend(leaf: &Leaf, now: f32, is_calm: bool) -> f32 {
    match leaf.landed_at.filter(|_| leaf.holds()).map(|then| now - then - BEND_TIME) {
        Some(early @ ..0.0) => 1.0 + early / BEND_TIME,
        Some(age @ ..QUIVER_TIME) => {
            let swing = if is_calm { 1.0 } else { (age * 17.0).cos() };
            swing * (1.0 - age / QUIVER_TIME).powi(2)
        }
        _ => 0.0,
    }
}

/// How far something that was let go this long ago has dropped.
pub fn dropped(age: f32) -> f32 {
    age * (8.0 + 40.0 * age)
}

/// The twig from a leaf's stalk down to a cane. A leaf that sways has a long one.
pub fn paint_twig(canvas: &mut Canvas, view: View, leaf: &Leaf, now: f32) {
    let (stalk, back) = (leaf.x_along(0.0, now), -leaf.points.sign());
    let rest = stalk - leaf.track.at(now) + leaf.track.middle();
    let drop =
        if leaf.track.moves() { 15.0 } else { 3.0 + (cane_beside(rest, leaf.y, back) - rest).abs() * 0.6 };
    let root = cane_beside(rest, leaf.y - drop, back);
    let steps = view.length((root - stalk).abs() + 2.0 * drop);
    for step in 0..=steps {
        let share = step as f32 / steps as f32;
        let (x, y) = view.at((blend(stalk, root, share), leaf.y - 1.0 - drop * share * share));
        canvas.fill(x, y, 1, 1, CANE);
    }
}

pub fn paint(canvas: &mut Canvas, view: View, leaf: &Leaf, now: f32, is_calm: bool) {
    let bend = bend(leaf, now, is_calm);
    let on = |along: f32| (leaf.x_along(along, now), leaf.y - leaf.dip(along) * bend);
    match (leaf.footing, leaf.landed_at) {
        (Footing::Ground, _) => return,
        (Footing::Dead, Some(then)) => return paint_flakes(canvas, view, leaf, then, now - then),
        _ => paint_blade(canvas, view, leaf, now, bend),
    }
    if leaf.footing == Footing::Fern {
        let pose = match leaf.sprung_at.map(|then| now - then) {
            Some(..BEND_TIME) => "pressed",
            Some(..0.7) => "sprung",
            _ => "",
        };
        let brush = Brush { flip: leaf.points.sign() < 0.0, ..Brush::default() };
        canvas.stamp(view.sprite("springtail-fern", pose), view.at(on(Leaf::FERN_ALONG)), brush);
    }
    if leaf.has_dew {
        let (x, y) = view.at(on(Leaf::DEW_ALONG));
        canvas.stamp(view.sprite("springtail-dew", ""), (x, y + 1), Brush::default());
    }
}

/// A column at a time from the stalk, so that it keeps its shape as it sways.
fn paint_blade(canvas: &mut Canvas, view: View, leaf: &Leaf, now: f32, bend: f32) {
    let (stalk, way, length) =
        (view.x(leaf.x_along(0.0, now)), leaf.points.sign() as i32, view.length(leaf.width));
    let [face, underside] = if leaf.holds() { GREEN } else { BROWN };
    let (vein, rib_colour) = (view.length(3.0), underside.mix(SHADE, 35));
    for column in 0..length {
        let along = (column as f32 + 0.5) / length as f32;
        // Rounded by the bare stalk, widest a third of the way along, and drawn out to a point.
        let blade = ((along - 0.08) / 0.92).max(0.0);
        let fullness = 2.6 * blade.sqrt() * (1.0 - blade) * (1.0 + 0.3 * (blade - 0.33));
        let curl = if leaf.holds() { -0.8 * along.powi(6) } else { 2.5 * along.powi(4) };
        let rib = view.y(leaf.y) + view.length(1.0 + leaf.dip(along) * bend + curl);
        let x = stalk + way * column - i32::from(way < 0);
        for row in -view.length(1.9 * fullness)..=view.length(2.1 * fullness) {
            let is_vein = (column - row.abs()) % vein == 0;
            match row {
                0 if along < 0.72 => canvas.dot(x, rib, rib_colour),
                // A dead leaf has rotted away between its veins.
                1.. if !leaf.holds() && !is_vein => {}
                ..=0 => canvas.dot(x, rib + row, if is_vein { face.mix(underside, 45) } else { face }),
                1.. => canvas.dot(
                    x,
                    rib + row,
                    if is_vein && leaf.holds() { underside.mix(face, 40) } else { underside },
                ),
            }
        }
    }
}

fn paint_flakes(canvas: &mut Canvas, view: View, leaf: &Leaf, then: f32, age: f32) {
    let count = view.length(leaf.width);
    for flake in (0..count).filter(|&flake| age < CRUMBLE_TIME * (4 + noise(flake, 5) % 7) as f32 / 10.0) {
        let (along, weight) = (flake as f32 / count as f32, 0.4 + (noise(flake, 6) % 60) as f32 / 100.0);
        let x = leaf.x_along(along, then) + (along - 0.5) * leaf.points.sign() * age * 9.0;
        let (x, y) = view.at((x, leaf.y - (flake % 3) as f32 - dropped(age) * weight));
        canvas.block(x, y, 1 + flake % 2, 1, BROWN[flake as usize % 2]);
    }
}
