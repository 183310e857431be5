//! Gifts, as roots in their family's colour, and shade.

use super::Field;
use super::inks::NIGHT;
use crate::battle::View;
use crate::content::{FamilyId, Pos, Trait};
use crate::ui::canvas::Canvas;
use crate::ui::surface::{Surface, bold};

/// The root that brings a family's gift to the plant on a tile, from the plant behind it.
pub fn paint_root(canvas: &mut Canvas, field: &Field, to: Pos, family: FamilyId) {
    let (deep, thick) = (field.subsoil(to.y), field.floor() / 2);
    let (end, length) = (field.foot(to).0 - 1, field.tile_width - 1);
    for along in 0..length {
        // It dives from the giver, kinks on the way, and comes up brightest at the plant that has the gift.
        let is_up = along < thick
            || along >= length - thick
            || (length > 8 && (along + 1) / thick == length / 2 / thick);
        let colour = family.def().colour.mix(NIGHT, 45 - 45 * along / length.max(1));
        canvas.block(end - length + 1 + along, deep + 1 - thick * (1 + i32::from(is_up)), 1, thick, colour);
    }
}

/// The same in letters: an arrow along the floor, with the family's first two.
pub fn write_root(surface: &mut Surface, field: &Field, to: Pos, family: FamilyId) {
    let arrow: String = "-".chars().chain(family.def().name.chars().take(2)).chain(['>']).collect();
    let cells = field.cells((field.corner(to).0, field.subsoil(to.y)), 4);
    surface.text(cells, &arrow, bold(family.def().colour));
}

/// Hatches the ground behind a tile.
pub fn paint_shade(canvas: &mut Canvas, field: &Field, at: Pos) {
    let ((left, top), height) = (field.corner(at), field.tile_height - field.floor());
    canvas.light(left, top, field.tile_width, height, NIGHT, 30);
    for y in top..top + height {
        for x in (left..left + field.tile_width).filter(|x| (x + y) % 4 < 2) {
            canvas.light(x, y, 1, 1, NIGHT, 60);
        }
    }
}

/// What a plant's shade and root go by: its tile, whether it is tall, and its gift.
pub(super) type Companion = (Pos, bool, Option<FamilyId>);

pub(super) fn companions(view: &View) -> impl Iterator<Item = Companion> {
    let shown = view.units.iter().filter(|unit| unit.is(Trait::Tall) || unit.gift.is_some());
    shown
        .filter(|unit| unit.kind.plant().is_some())
        .map(|plant| (plant.tile(), plant.is(Trait::Tall), plant.gift))
}

pub(super) fn shaded_tiles(view: &View) -> impl Iterator<Item = Pos> {
    view.level.tiles().filter(|&at| view.is_shaded(at))
}

/// Each tile whose plant has a gift.
pub(super) fn gifts(view: &View) -> impl Iterator<Item = (Pos, FamilyId)> {
    companions(view).filter_map(|(at, _, gift)| Some((at, gift?)))
}

pub(super) fn paint_companions(canvas: &mut Canvas, field: &Field, view: &View) {
    shaded_tiles(view).for_each(|at| paint_shade(canvas, field, at));
    gifts(view).for_each(|(to, family)| paint_root(canvas, field, to, family));
}
