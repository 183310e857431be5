//! What stands in a machine's way, and how it is bitten.

use super::clocks::steps_short_of;
use super::field::Field;
use super::harm::{self, Blow};
use super::rules::Sights;
use super::unit::Unit;
use crate::content::{Dist, Pos, Side, Time, Trait, Traits, When, percent_of};

/// A machine stops this far into a plant's tile.
pub(super) const NOSE: Dist = Dist::tenths(2);
/// And this far from another machine that it fights.
const GRAPPLE: Dist = Dist::tenths(7);
const BITE: Time = Time(500);
/// After this long on the lawn, a machine bites harder by so many percent each second, so that no mending holds it
/// for ever.
const TEMPER: (Time, i32) = (Time::secs(150), 4);

pub(super) fn blocks(plant: Traits, machine: &Unit) -> bool {
    !plant.has(Trait::Underfoot) && (!machine.is(Trait::Flying) || plant.has(Trait::StopsFliers))
}

#[inline(always)]
pub(super) fn in_way(field: &Field, unit: &Unit, edge: Dist) -> Option<usize> {
    match plant_in_way(field, unit, edge) {
        None if field.units.has_turned() => machine_in_way(field, unit),
        plant => plant,
    }
}

#[inline(always)]
fn plant_in_way(field: &Field, unit: &Unit, edge: Dist) -> Option<usize> {
    // It bites nothing until it is on the lawn, where it can be hit back.
    if unit.side() == Side::Plants || unit.x > edge {
        return None;
    }
    let column = (unit.x - NOSE).tile();
    let in_row = |row| {
        field
            .units
            .plant_at(Pos::new(column, row))
            .filter(|&plant| blocks(field.units[plant].stats.traits, unit))
    };
    in_row(unit.row).or_else(|| if unit.last_row() > unit.row { in_row(unit.last_row()) } else { None })
}

/// One that fights for the other side.
#[cold]
fn machine_in_way(field: &Field, unit: &Unit) -> Option<usize> {
    if unit.is(Trait::Flying) {
        return None;
    }
    let (side, sights) = (unit.side(), Sights::of(field, unit.stats.traits));
    let is_met = |(_, foe): &(usize, &Unit)| {
        let ahead = (foe.x - unit.x) * side.facing();
        !foe.is_plant && (-NOSE..=GRAPPLE).contains(&ahead) && sights.can_target(foe)
    };
    field.units.lane(side.other(), unit.row).filter(is_met).map(|(index, _)| index).min()
}

#[inline(never)]
pub(super) fn tick(field: &mut Field) {
    let (edge, round) = (field.edge(), field.units.round());
    field.units.start_bites();
    while let Some(index) = field.units.next_bite() {
        let unit = &field.units[index];
        let (clock, beat) = unit.clock_at(round);
        let since_last = Time((clock.0 as u32 % BITE.0 as u32) as i32);
        let victim = if since_last < beat { in_way(field, unit, edge) } else { None };
        field.units.chew(index, steps_short_of((BITE - since_last).0, unit.tempo.0));
        if let Some(victim) = victim {
            bite(field, index, victim, clock);
        }
    }
}

fn bite(field: &mut Field, index: usize, victim: usize, clock: Time) {
    let (unit, prey) = (&field.units[index], &field.units[victim]);
    let overtime = clock - TEMPER.0;
    let temper = if overtime.is_running() { overtime.whole_secs() * TEMPER.1 } else { 0 };
    let damage = percent_of(unit.stats.bite, 100 + temper) / (Time::secs(1).0 / BITE.0);
    let blow = Blow { by: Some(index), is_felt: true, ..Blow::plain(damage, unit.cause()) };
    let is_answered = unit.cues.has(When::Bites) | prey.cues.has(When::Bitten);
    let dealt = if unit.can(Trait::Flattens) && prey.is_plant && !prey.is(Trait::Anchored) {
        harm::wreck(field, victim, Blow { damage, ..blow });
        damage
    } else {
        harm::strike(field, victim, blow)
    };
    if is_answered {
        field.cue(index, When::Bites, Some(victim), dealt);
        field.cue(victim, When::Bitten, Some(index), dealt);
    }
}
