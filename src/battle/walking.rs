//! How machines move, and bite what is in their way.

use super::clocks::steps_short_of;
use super::field::Field;
use super::harm::{self, Force};
use super::rules::{Actor, Sights};
use super::unit::Unit;
use super::{Feature, ground};
use crate::content::{Class, Dist, Pos, Side, Slide, Time, Trait, When, Work, percent_of};

/// A machine stops this far into a plant's tile.
const NOSE: Dist = Dist::tenths(2);
/// And this far from another machine that it fights.
const GRAPPLE: Dist = Dist::tenths(7);
/// From the middle of a tile, the points past which a step may go differently: a roller, the next plant, the next tile.
const MARKS: [Dist; 3] = [Dist::ZERO, Dist(NOSE.0 - Dist::HALF.0), Dist(-Dist::HALF.0)];
const BITE: Time = Time(500);
/// After this long on the lawn, a machine bites harder by so many percent each second, so that no mending holds it
/// for ever.
const TEMPER: (Time, i32) = (Time::secs(150), 4);

/// Says whether any machine is over the line.
pub(super) fn tick(field: &mut Field) -> bool {
    let (edge, line, count) = (field.edge(), field.line(), field.units.len());
    let (mut from, mut has_intruder) = (0, false);
    loop {
        for at in &mut field.board.changed {
            field.units.disturb(at);
        }
        let Some(index) = field.units.visit_until(from..count, |unit| !coast(unit)) else {
            return has_intruder;
        };
        step(field, index, edge);
        let unit = field.units.quietly(index);
        if unit.is_over(line) {
            (has_intruder, unit.coasts) = (true, 0);
        }
        from = index + 1;
    }
}

/// Has a unit go on as it did in the last tick, if nothing new can have come of that.
fn coast(unit: &mut Unit) -> bool {
    unit.coasts -= 1;
    if unit.coasts >= 0 {
        unit.x += unit.stride;
    }
    unit.coasts >= 0
}

fn step(field: &mut Field, index: usize, edge: Dist) {
    let unit = field.units.quietly(index);
    unit.stop_coasting();
    if unit.is_plant || !unit.is_alive() {
        return;
    }
    (unit.stride, unit.biting) = (Dist::ZERO, false);
    if unit.body.is_some() {
        follow_body(field, index);
    } else if !unit.is_stopped() && unit.class() != Class::Fixture {
        let unit = &field.units[index];
        match in_way(field, unit, edge) {
            Some(victim) => chew(field, index, victim),
            None => walk(field, index, edge),
        }
    }
}

fn follow_body(field: &mut Field, index: usize) {
    let Some((body, offset)) = field.units[index].body else { return };
    let Some(to) = field.units.by_uid(body).map(|body| field.place_of_part(body, offset)) else { return };
    let part = &mut field.units[index];
    if part.row == to.y.tile() {
        (part.stride, part.x) = (to.x - part.x, to.x);
    } else {
        field.shift(index, to.x, to.y.tile());
    }
}

fn in_way(field: &Field, unit: &Unit, edge: Dist) -> Option<usize> {
    match plant_in_way(field, unit, edge) {
        None if field.units.has_turned() => machine_in_way(field, unit),
        plant => plant,
    }
}

fn plant_in_way(field: &Field, unit: &Unit, edge: Dist) -> Option<usize> {
    // It bites nothing until it is on the lawn, where it can be hit back.
    if unit.side() == Side::Plants || unit.x > edge {
        return None;
    }
    let column = (unit.x - NOSE).tile();
    let blocks = |&plant: &usize| {
        let plant = &field.units[plant];
        !plant.is(Trait::Underfoot) && (!unit.is(Trait::Flying) || plant.is(Trait::StopsFliers))
    };
    let in_row = |row| field.units.plant_at(Pos::new(column, row)).filter(blocks);
    in_row(unit.row).or_else(|| (unit.row + 1..unit.last_row() + 1).find_map(in_row))
}

/// One that fights for the other side.
#[inline(never)]
fn machine_in_way(field: &Field, unit: &Unit) -> Option<usize> {
    if unit.is(Trait::Flying) {
        return None;
    }
    let (side, sights) = (unit.side(), Sights::of(field, unit.stats.traits));
    let is_met = |(_, foe): &(usize, &Unit)| {
        let ahead = (foe.x - unit.x) * side.facing();
        !foe.is_plant && (-NOSE..=GRAPPLE).contains(&ahead) && sights.can_target(foe)
    };
    field.units.lane(side.other(), unit.row).find(is_met).map(|(index, _)| index)
}

fn chew(field: &mut Field, index: usize, victim: usize) {
    let may_coast = !field.units.has_turned();
    let unit = field.units.quietly(index);
    unit.catch_up();
    unit.biting = true;
    if may_coast {
        unit.coasts = steps_short_of((unit.clock.next_multiple_of(BITE) - unit.clock).0, unit.tempo.0);
    }
    if (unit.clock - unit.beat).crosses(unit.clock, BITE) {
        bite(field, index, victim);
    }
}

#[inline(never)]
fn bite(field: &mut Field, index: usize, victim: usize) {
    let unit = &field.units[index];
    let bite = percent_of(unit.stats.bite, 100 + (unit.clock - TEMPER.0).whole_secs() * TEMPER.1);
    let (damage, flattens) = (percent_of(bite, BITE.0 / 10), unit.can(Trait::Flattens));
    let prey = &field.units[victim];
    let blow = Actor::of(field, index).blow(damage, Force::Plain, prey.side());
    let dealt = if flattens && prey.is_plant && !prey.is(Trait::Anchored) {
        harm::wreck(field, victim, blow);
        damage
    } else {
        harm::strike(field, victim, blow)
    };
    field.cue(index, When::Bites, Some(victim), dealt);
    field.cue(victim, When::Bitten, Some(index), dealt);
}

fn walk(field: &mut Field, index: usize, edge: Dist) {
    let unit = &field.units[index];
    // One that is turned for a while waits just off the lawn until it turns back.
    let is_far_enough = unit.side() == Side::Plants && unit.x > edge + Dist::TILE && unit.is_hostile();
    if unit.is(Trait::Still) || is_far_enough {
        return;
    }
    let (from, tile, is_grounded) = (unit.x, unit.tile(), !unit.is(Trait::Flying));
    let under = field.board.get(tile).filter(|_| is_grounded);
    let stride = unit.strides[usize::from(under.is_some_and(|tile| ground::is_fast(&field.level, tile)))];
    let (to, middle) = (from + stride, Dist::tiles(tile.x));
    let roller = under.and_then(|under| under.feature).filter(|_| from > middle && to <= middle);
    let may_coast = !field.units.has_turned();
    // Its clock starts as it steps on to the lawn.
    let unit =
        if (from > edge) == (to > edge) { field.units.quietly(index) } else { &mut field.units[index] };
    (unit.x, unit.stride) = (to, stride);
    let mark = MARKS.into_iter().map(|mark| middle + mark).find(|&mark| mark < from);
    if let Some(mark) = mark.filter(|_| may_coast) {
        unit.coasts = steps_short_of((to - mark).0, -stride.0);
    }
    if unit.can(Trait::Paves) && to.tile() != tile.x {
        let cause = unit.cause(Default::default());
        ground::work(field, tile, Work::Pave, cause);
    }
    if let Some(Feature::Roller(slide)) = roller {
        let row = tile.y + if slide == Slide::Up { -1 } else { 1 };
        if row >= 1 && row + field.units[index].kind.def().rows() - 1 <= field.level.rows {
            field.shift(index, to, row);
        }
    }
    if stride > Dist::ZERO && to > edge + Dist::TILE && !field.units[index].is_hostile() {
        harm::dismiss(field, index);
    }
}
