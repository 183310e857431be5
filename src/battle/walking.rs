//! How machines move.

use std::hint::select_unpredictable;

use super::biting::{self, NOSE, blocks, in_way};
use super::clocks::steps_short_of;
use super::field::Field;
use super::unit::Unit;
use super::units::Step;
use super::{Point, Uid, ground, harm};
use crate::content::{Class, Dist, Pos, Side, Slide, Stretch, Trait, Work};

/// What comes of a step, once every machine has stepped and bitten.
#[derive(Clone, Copy, Debug)]
enum Sequel {
    /// A paver has left this tile.
    Pave(Pos),
    /// On a roller, or after its boss.
    Shift(Point),
    /// One that was turned for good has walked off.
    Leave,
}

/// Every machine steps, and then those that are held up bite. Says whether any is over the line.
#[inline(never)]
pub(super) fn tick(field: &mut Field) -> bool {
    field.board.changed |= std::mem::take(&mut field.units.stirred);
    std::mem::take(&mut field.board.changed).for_each(|at| disturb(field, at));
    let mut sequels = Vec::new();
    let has_intruder = take_steps(field, &mut sequels);
    field.units.end_steps();
    biting::tick(field);
    for (index, sequel) in sequels {
        match sequel {
            _ if !field.units[index].is_alive() => {}
            Sequel::Pave(tile) => ground::work(field, tile, Work::Pave, field.units[index].cause()),
            Sequel::Shift(to) => field.shift(index, to.x, to.y.tile()),
            Sequel::Leave => harm::dismiss(field, index),
        }
    }
    has_intruder
}

/// Disturbs the machines on a tile that has changed, and at its edge, but for those that can go on biting.
fn disturb(field: &mut Field, at: Pos) {
    let (middle, plant) = (Dist::tiles(at.x), field.plant_at(at).map(|plant| plant.stats.traits));
    let near = Stretch(middle - Dist::HALF, middle + Dist::HALF + NOSE);
    field.units.disturb(at.y, near, |unit| {
        let is_at_another = unit.x - NOSE <= near.0;
        !(unit.biting && (is_at_another || plant.is_some_and(|plant| blocks(plant, unit))))
    });
}

#[inline(never)]
fn take_steps(field: &mut Field, sequels: &mut Vec<(usize, Sequel)>) -> bool {
    let (edge, line, mut has_intruder) = (field.edge(), field.line(), false);
    field.units.start_steps();
    while let Some(index) = field.units.next_step() {
        let unit = &field.units[index];
        let step = plan(field, unit, edge, |sequel| sequels.push((index, sequel)));
        let is_over = unit.is_over(line - step.stride);
        has_intruder |= is_over;
        let coasts = if is_over || field.units.has_turned() { 0 } else { step.coasts };
        field.units.step(index, Step { coasts, ..step }, edge);
    }
    has_intruder
}

fn plan(field: &Field, unit: &Unit, edge: Dist, then: impl FnMut(Sequel)) -> Step {
    if let Some((body, offset)) = unit.body {
        follow_body(field, unit, body, offset, then)
    } else if unit.is_stopped() || unit.class() == Class::Fixture {
        Step::standing(Step::FOR_GOOD)
    } else if in_way(field, unit, edge).is_some() {
        Step { is_biting: true, ..Step::standing(Step::FOR_GOOD) }
    } else {
        walk(field, unit, edge, then)
    }
}

#[cold]
fn follow_body(
    field: &Field,
    part: &Unit,
    body: Uid,
    offset: (i8, i8),
    mut then: impl FnMut(Sequel),
) -> Step {
    match field.units.by_uid(body).map(|body| field.place_of_part(body, offset)) {
        Some(to) if to.y.tile() == part.row => Step { stride: to.x - part.x, ..Step::standing(0) },
        Some(to) => {
            then(Sequel::Shift(to));
            Step::standing(0)
        }
        None => Step::standing(0),
    }
}

fn walk(field: &Field, unit: &Unit, edge: Dist, then: impl FnMut(Sequel)) -> Step {
    // One that is turned for a while waits just off the lawn until it turns back.
    let is_beyond = |x| unit.side() == Side::Plants && x > edge + Dist::TILE;
    if unit.is(Trait::Still) || (is_beyond(unit.x) && unit.is_hostile()) {
        return Step::standing(0);
    }
    let (from, tile, is_grounded) = (unit.x, unit.tile(), !unit.is(Trait::Flying));
    let stride = unit.strides[usize::from(is_grounded & field.board.is_fast(tile))];
    let (to, middle) = (from + stride, Dist::tiles(tile.x));
    // The next point past which a step may go differently: a roller, the next plant, or the next tile.
    let roller = field.board.roller(tile).filter(|_| is_grounded && from > middle);
    let (nose, end) = (middle - Dist::HALF + NOSE, middle - Dist::HALF);
    let mark = if roller.is_some() { middle } else { select_unpredictable(nose < from, nose, end) };
    let sequel = if let Some(slide) = roller.filter(|_| to <= middle) {
        let row = tile.y + if slide == Slide::Up { -1 } else { 1 };
        let fits = row >= 1 && row + unit.class().rows() - 1 <= field.level.rows;
        fits.then_some(Sequel::Shift(Point { x: to, y: Dist::tiles(row) }))
    } else if is_beyond(to) && !unit.is_hostile() {
        Some(Sequel::Leave)
    } else {
        (unit.can(Trait::Paves) && to.tile() != tile.x).then_some(Sequel::Pave(tile))
    };
    sequel.into_iter().for_each(then);
    // It coasts over the mark, unless something comes of crossing it.
    let is_eventful = roller.is_some() | unit.can(Trait::Paves) | (end >= edge) | (end <= field.line());
    let room = select_unpredictable(is_eventful, to, from) - mark;
    // A boss's parts need to know where it is.
    let coasts = if unit.class() == Class::Boss { 0 } else { steps_short_of(room.0, -stride.0) };
    Step { stride, is_biting: false, coasts }
}
