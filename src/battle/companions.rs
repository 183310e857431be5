//! Gifts and shade: what a plant's neighbours make of it.

use super::field::Field;
use crate::content::{FamilyId, Influence, Level, PlantId, Pos, Quirk, Stats, Trait, Traits};

/// The pace, in percent, of most plants in shade, and of those that love it.
const SHADE_PACE: u16 = 75;
const THRIVING_PACE: u16 = 135;

/// A plant, with its traits as they stand.
pub(super) type Neighbour = (PlantId, Traits);

/// What a plant on some tile gets from its neighbours, and gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    /// From the plant behind.
    pub gets: Option<FamilyId>,
    /// To the plant ahead.
    pub gives: Option<FamilyId>,
    pub shaded: bool,
    /// The tiles that it shades, on the board or not.
    pub shades: Vec<Pos>,
}

impl Prospect {
    /// The figures there of the plant that it is for.
    pub fn stats(&self, lawn: &Level, plant: PlantId, level: u8) -> Stats {
        placed_stats(lawn, plant, level, self.gets, self.shaded)
    }
}

fn gift(lawn: &Level, giver: Option<Neighbour>, taker: Option<Neighbour>) -> Option<FamilyId> {
    let family = |(plant, traits): Neighbour| (!traits.has(Trait::Giftless)).then(|| plant.family());
    let (given, own) = (family(giver?)?, family(taker?)?);
    (given != own || lawn.has_quirk(Quirk::KinGifts)).then_some(given)
}

fn above_and_below(at: Pos) -> [Pos; 2] {
    [-1, 1].map(|dy| Pos::new(at.x, at.y + dy))
}

pub(super) fn is_shaded(plant_at: &impl Fn(Pos) -> Option<Neighbour>, at: Pos) -> bool {
    above_and_below(at).into_iter().any(|at| plant_at(at).is_some_and(|(_, traits)| traits.has(Trait::Tall)))
}

pub(super) fn neighbour(field: &Field, at: Pos) -> Option<Neighbour> {
    field.plant_at(at).and_then(|unit| Some((unit.kind.plant()?, unit.stats.traits)))
}

fn received(
    lawn: &Level,
    plant_at: &impl Fn(Pos) -> Option<Neighbour>,
    plant: Neighbour,
    at: Pos,
) -> (Option<FamilyId>, bool) {
    let rows: &[i32] = if lawn.has_quirk(Quirk::DiagonalGifts) { &[0, -1, 1] } else { &[0] };
    let given = rows.iter().find_map(|dy| gift(lawn, plant_at(Pos::new(at.x - 1, at.y + dy)), Some(plant)));
    (given, is_shaded(plant_at, at))
}

/// Puts a plant's figures under a gift and the shade, by its own traits. Tall plants stand above the shade.
#[inline(always)]
pub(super) fn place(stats: &mut Stats, own: Traits, gift: Option<FamilyId>, shaded: bool) {
    if let Some(family) = gift {
        stats.influence(&family.def().gift.def().makes, 1);
    }
    if shaded && !own.has(Trait::Tall) {
        let pace = if own.has(Trait::LovesShade) { THRIVING_PACE } else { SHADE_PACE };
        stats.influence(&Influence { pace, ..Influence::default() }, 1);
    }
}

/// A plant's figures on a lawn, with a gift, and in or out of the shade.
pub fn placed_stats(lawn: &Level, plant: PlantId, level: u8, gift: Option<FamilyId>, shaded: bool) -> Stats {
    let mut stats = plant.def().at(level);
    place(&mut stats, lawn.traits_of(plant, level), gift, shaded);
    lawn.lasting_on(plant.kind()).for_each(|(influence, times)| stats.influence(&influence, times));
    stats
}

/// `plant_at` gives the plant on a tile, with its traits as they stand.
pub fn prospect(
    lawn: &Level,
    plant_at: impl Fn(Pos) -> Option<Neighbour>,
    plant: PlantId,
    level: u8,
    at: Pos,
) -> Prospect {
    let own = lawn.traits_of(plant, level);
    let (gets, shaded) = received(lawn, &plant_at, (plant, own), at);
    Prospect {
        gets,
        gives: gift(lawn, Some((plant, own)), plant_at(Pos::new(at.x + 1, at.y))),
        shaded,
        shades: above_and_below(at).into_iter().filter(|_| own.has(Trait::Tall)).collect(),
    }
}

/// Gives each plant that has moved, or has a new neighbour, the gift and the shade of where it now stands.
#[inline(always)]
pub(super) fn refresh(field: &mut Field) {
    if !field.units.replanted.is_empty() {
        look_around(field);
    }
}

#[cold]
fn look_around(field: &mut Field) {
    let tiles = field.units.replanted.clone().lengthened();
    for at in if field.level.has_quirk(Quirk::DiagonalGifts) { tiles.heightened() } else { tiles } {
        let (Some(index), Some(plant)) = (field.units.plant_at(at), neighbour(field, at)) else { continue };
        let placed = received(&field.level, &|at| neighbour(field, at), plant, at);
        if placed != (field.units[index].gift, field.units[index].shaded) {
            field.units.alter(index, |unit| (unit.gift, unit.shaded) = placed);
        }
    }
    field.units.replanted = Default::default();
}
