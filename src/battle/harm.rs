//! Damage, and the ways that a unit leaves the lawn.

use super::field::Field;
use super::unit::{Fate, Unit};
use super::{Cause, Death, Event, Notice, Sight, ground};
use crate::content::{Class, Pos, Trait, When, Work};

/// What an attack that destroys outright deals to a boss, or to one of its parts.
const OUTRIGHT: i32 = 900;
/// More than any unit can take, and far from overflow.
const MOST_DAMAGE: u64 = 5_000_000;
/// How many of the last machines destroyed can be brought back.
const WRECKS_KEPT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Force {
    Plain,
    Heat,
    Spark,
    /// Skips casings.
    Seeping,
    /// Touches only casings.
    Stripping,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub damage: i32,
    pub force: Force,
    pub cause: Cause,
    /// The unit that dealt it, if it is still on the lawn.
    pub by: Option<usize>,
    pub is_shot: bool,
    /// A blow that answers another sets off no answer itself, so that two thorns cannot trade for ever.
    pub is_felt: bool,
}

impl Blow {
    pub fn plain(damage: i32, cause: Cause) -> Self {
        Self { damage, force: Force::Plain, cause, by: None, is_shot: false, is_felt: false }
    }
}

fn can_be_hurt(unit: &Unit) -> bool {
    unit.is_alive() && !unit.is(Trait::Shielded) && unit.class() != Class::Fixture
}

/// Gives the damage that was dealt.
#[inline(always)]
pub(super) fn strike(field: &mut Field, index: usize, blow: Blow) -> i32 {
    let unit = &field.units[index];
    let is_proof = unit.is(Trait::Insulated) && matches!(blow.force, Force::Heat | Force::Spark);
    if !can_be_hurt(unit) || is_proof || blow.damage <= 0 {
        return 0;
    }
    if unit.encased {
        strike_tile(field, unit.tile(), blow.damage, blow.force, blow.cause);
        return 0;
    }
    if blow.force == Force::Heat && unit.statuses.iter().any(|held| held.status.def().cold) {
        thaw(field, index);
    }
    let unit = &field.units[index];
    let harm = unit.harms[usize::from(!unit.is_plant && field.board.is_fast(unit.tile()))];
    // Rounded, so that a small percent still tells on a small blow.
    let dealt = ((i64::from(blow.damage) * i64::from(harm) + 50) as u64 / 100).min(MOST_DAMAGE) as i32;
    let worn_off = if unit.casings.is_empty() { 0 } else { wear_casings(field, index, dealt, blow) };
    let through = if blow.force == Force::Stripping { 0 } else { dealt - worn_off };
    let unit = field.units.quietly(index);
    let before = unit.health;
    (unit.health, unit.struck) = ((before - through).max(0), Some(field.now));
    field.tally.note_harm(unit, blow.cause, worn_off + before - unit.health);
    let (is_down, has_thresholds) =
        (unit.health == 0, (unit.health < unit.thresholds.1) & (before >= unit.thresholds.0));
    if blow.is_felt && FELT.into_iter().any(|when| field.units.may_answer(when)) {
        feel(field, index, blow.by, dealt);
    }
    if is_down {
        destroy(field, index, blow.cause);
    } else if has_thresholds {
        pass_thresholds(field, index, before);
    }
    dealt
}

#[cold]
fn thaw(field: &mut Field, index: usize) {
    field.units.alter(index, |unit| unit.statuses.retain(|held| !held.status.def().cold));
}

/// Damages a tile's obstacle. Heat melts ice at once.
#[cold]
pub(super) fn strike_tile(field: &mut Field, at: Pos, damage: i32, force: Force, cause: Cause) {
    if force == Force::Heat && field.board.is(at, |tile| tile.is_iced()) {
        ground::work(field, at, Work::Thaw, cause);
    } else {
        ground::wear(field, at, damage);
    }
}

/// Wears the casings down in order, and gives the damage that they took.
#[inline(always)]
fn wear_casings(field: &mut Field, index: usize, damage: i32, blow: Blow) -> i32 {
    if blow.force == Force::Seeping {
        return 0;
    }
    let (takes_any, mut left, mut has_lost_any) =
        (blow.is_shot || blow.force == Force::Stripping, damage, false);
    for worn in &mut field.units.quietly(index).casings {
        if takes_any || !worn.casing.def().shots_only {
            let taken = left.min(worn.health);
            (worn.health, left) = (worn.health - taken, left - taken);
            has_lost_any |= worn.health <= 0;
            if left == 0 {
                break;
            }
        }
    }
    if has_lost_any {
        shed_casings(field, index, blow.by);
    }
    damage - left
}

#[cold]
fn shed_casings(field: &mut Field, index: usize, by: Option<usize>) {
    let at = field.units[index].point();
    field.units.alter(index, |unit| {
        let lost = unit.casings.extract_if(.., |worn| worn.health <= 0);
        field.events.extend(lost.map(|worn| Event::Sight(Sight::CasingLost { casing: worn.casing, at })));
    });
    if field.units[index].casings.is_empty() {
        field.cue(index, When::Stripped, by, 0);
    }
}

/// What [`feel`] can set off.
const FELT: [When; 3] = [When::Hits, When::Struck, When::NeighbourStruck];

#[cold]
fn feel(field: &mut Field, index: usize, by: Option<usize>, dealt: i32) {
    field.cue(index, When::Struck, by, dealt);
    by.into_iter().for_each(|by| field.cue(by, When::Hits, Some(index), dealt));
    if field.units.may_answer(When::NeighbourStruck) && field.units[index].is_plant {
        alarm_neighbours(field, index, by, dealt);
    }
}

#[inline(never)]
fn alarm_neighbours(field: &mut Field, index: usize, by: Option<usize>, dealt: i32) {
    let at = field.units[index].tile();
    for step in Pos::grid(3, 3) {
        let near = field.units.plant_at(Pos::new(at.x + step.x - 2, at.y + step.y - 2));
        if let Some(near) = near.filter(|&near| near != index) {
            field.cue(near, When::NeighbourStruck, by, dealt);
        }
    }
}

#[cold]
fn pass_thresholds(field: &mut Field, index: usize, before: i32) {
    let unit = &field.units[index];
    let share = |health: i32| (i64::from(health) * 100 / i64::from(unit.stats.health)) as u8;
    let (from, to, kind) = (share(before), share(unit.health), unit.kind);
    // Each percent that the health has fallen under in this blow.
    let passed = to + 1..=from;
    let boss = kind.machine().filter(|boss| boss.def().class == Class::Boss);
    if let Some(boss) = boss.filter(|boss| boss.def().phases().iter().any(|phase| passed.contains(phase))) {
        field.announce(Notice::BossChanged { boss });
    }
    passed.rev().for_each(|percent| field.cue(index, When::Below(percent), None, 0));
}

/// Destroys outright, or does great harm to what cannot be.
#[cold]
pub(super) fn wreck(field: &mut Field, index: usize, blow: Blow) {
    if matches!(field.units[index].class(), Class::Boss | Class::Part) {
        strike(field, index, Blow { damage: OUTRIGHT, ..blow });
    } else if can_be_hurt(&field.units[index]) {
        field.tally.note_harm(&field.units[index], blow.cause, field.units[index].toughness());
        destroy(field, index, blow.cause);
    }
}

#[cold]
pub(super) fn destroy(field: &mut Field, index: usize, cause: Cause) {
    let unit = &field.units[index];
    if !unit.is_alive() {
        return;
    }
    let (uid, point, at, body) = (unit.uid, unit.point(), field.nearest_tile(unit.point()), unit.body);
    let (kind, age, hostile) = (unit.kind, field.now - unit.born, unit.is_hostile());
    take_off(field, index, Fate::Destroyed(cause));
    field.cue(index, When::Destroyed, None, 0);
    field.events.extend(kind.plant().map(|plant| Event::PlantDestroyed { plant, at }));
    let Some(machine) = kind.machine() else { return };
    field.emit(Event::MachineDied(Death { machine, uid, at, point, cause, age, hostile }));
    if let Some(body) = body.and_then(|(body, _)| field.units.by_uid(body)) {
        field.cue(body, When::PartLost, Some(index), 0);
    }
    if matches!(machine.def().class, Class::Common | Class::SideGame) {
        let is_plain = field.units[index].statuses.iter().all(|held| !held.status.def().once);
        field.wrecks.extend(is_plain.then_some(machine));
        field.wrecks.drain(..field.wrecks.len().saturating_sub(WRECKS_KEPT));
        field.cue_all(When::Wreck, Some(index));
    }
}

/// Destroys every machine that is wanted, whatever shields it.
pub(super) fn destroy_machines(field: &mut Field, cause: Cause, wanted: impl Fn(&Unit) -> bool) {
    for index in field.units.find(|unit| !unit.is_plant && unit.class() != Class::Fixture && wanted(unit)) {
        // Nothing of it is left to fork, burst or be brought back.
        field.units[index].cues = Default::default();
        destroy(field, index, cause);
    }
}

/// Takes a unit off the lawn, as no kill and no loss.
pub(super) fn remove(field: &mut Field, index: usize) {
    if field.units[index].is_alive() {
        take_off(field, index, Fate::Left);
    }
}

/// The same, with word of it.
pub(super) fn dismiss(field: &mut Field, index: usize) {
    let unit = &field.units[index];
    if unit.is_alive() {
        let spent = unit.kind.plant().map(|plant| Event::PlantSpent { plant, at: unit.tile() });
        let left = unit.kind.machine().map(|machine| Event::Notice(Notice::MachineLeft { machine }));
        field.events.extend(spent.or(left));
        remove(field, index);
    }
}

fn take_off(field: &mut Field, index: usize, fate: Fate) {
    field.units.fell(index, fate);
    let unit = &field.units[index];
    let (uid, at, is_plant, has_parts) = (unit.uid, unit.tile(), unit.is_plant, unit.class() == Class::Boss);
    if unit.encased {
        ground::clear(field, at);
    }
    if is_plant {
        field.board.change(at, |tile| tile.frost = 0);
    }
    if has_parts {
        for part in field.units.find(|part| part.body.is_some_and(|(body, _)| body == uid)) {
            field.units.fell(part, Fate::Left);
        }
    }
}
