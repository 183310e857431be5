//! Runs the pack's rules. This file says when; `scope` says where, `aim` whom, and `effects` what.
//! It uses `content`.

mod actor;
mod aim;
mod effects;
mod scope;
mod target;
mod watch;

pub(super) use actor::{Actor, Power};
pub(super) use effects::{apply, give};
pub(super) use scope::Aim;
pub use scope::reaches;
pub use target::can_get_at;
pub(super) use target::{Ranked, Sights, Target};

use super::field::{Cue, Field};
use super::harm;
use super::unit::{Held, Watch};
use crate::content::{Dist, Rule, Time, When, percent_of};
use target::Picked;

/// Runs every unit's clocks, and the rules that they set off.
#[inline(never)]
pub(super) fn tick(field: &mut Field) {
    let edge = field.edge();
    field.units.start_turns();
    while let Some(index) = field.units.next_turn() {
        let idle = take_turn(field, index, edge);
        field.units.end_turn(index, edge, idle);
    }
    if !field.cues.is_empty() {
        react(field);
    }
}

/// Gives the ticks for which it is sure to find no target, if it is ready.
fn take_turn(field: &mut Field, index: usize, edge: Dist) -> i32 {
    let round = field.units.round();
    let mut unit = field.units.quietly(index);
    if !unit.statuses.is_empty() {
        pass_statuses(field, index);
        unit = field.units.quietly(index);
    }
    if !unit.is_alive() || !unit.keeps_time(edge) {
        unit.run_clock(round, Time::ZERO);
        return 0;
    }
    unit.run_clock(round, unit.tempo);
    let is_ready = unit.is_ready();
    if unit.clock >= unit.alarm {
        run_timed(field, index);
    }
    if is_ready && field.units[index].is_alive() { act(field, index) } else { 0 }
}

#[cold]
fn pass_statuses(field: &mut Field, index: usize) {
    let round = field.units.round();
    let unit = field.units.quietly(index);
    unit.run_status_clocks(round);
    if unit.held_cues.has(When::Age(Time::ZERO)) {
        run_statuses(field, index, |actor| actor, |when, age| when.falls_due(age - Time::TICK, age));
    }
    if field.units[index].statuses.iter().any(Held::has_run_out) {
        field.units.alter(index, |unit| unit.statuses.retain(|held| !held.has_run_out()));
    }
}

/// Runs those of a unit's timed rules that fell due in this tick, and sets its alarm for the next.
#[cold]
fn run_timed(field: &mut Field, index: usize) {
    let unit = field.units.quietly(index);
    let (from, to) = (unit.clock - unit.beat, unit.clock);
    let dues = unit.rules.into_iter().flatten().filter_map(|rule| rule.when.next_due(to));
    unit.alarm = dues.min().unwrap_or(Time::NEVER);
    run_own(field, index, |actor| actor, |when| when.falls_due(from, to));
}

/// A unit that is ready does what it does, if it finds a target, and then waits again. Gives the same.
fn act(field: &mut Field, index: usize) -> i32 {
    let unit = &field.units[index];
    let gap = unit.watch.map_or(Dist::ZERO, |watch| watch.gap(field, unit));
    if gap > Dist::ZERO || !run_own(field, index, |actor| actor, |when| when == When::Ready) {
        let unit = field.units.quietly(index);
        (unit.wait, unit.watch) = (Time::ZERO, unit.watch.or_else(|| Watch::of(unit)));
        return if gap > Dist::ZERO { field.units.stand_watch(index, gap) } else { 0 };
    }
    let unit = field.units.quietly(index);
    unit.watch = None;
    // What it overshot by is kept, so that rates hold on average.
    unit.wait = unit.wait.max(-unit.stats.every) + unit.stats.every;
    (unit.acted, unit.used) = (Some(field.now), unit.used.saturating_add(1));
    if unit.stats.uses > 0 && unit.used >= unit.stats.uses {
        harm::dismiss(field, index);
    }
    0
}

/// Runs those of a unit's own rules and its gift's that are wanted, and says whether any found a target.
fn run_own(
    field: &mut Field,
    index: usize,
    adapt: impl Fn(Actor) -> Actor,
    wanted: impl Fn(When) -> bool,
) -> bool {
    let mut has_acted = false;
    for rules in field.units[index].rules {
        for rule in rules.iter().filter(|rule| wanted(rule.when)) {
            has_acted |= run(field, &mut adapt(Actor::of(field, index)), rule);
        }
    }
    has_acted
}

/// The same for its statuses, each with its age.
#[inline(never)]
fn run_statuses(
    field: &mut Field,
    index: usize,
    adapt: impl Fn(Actor) -> Actor,
    wanted: impl Fn(When, Time) -> bool,
) {
    let has_rule = |held: &&Held| held.status.def().rules.iter().any(|rule| wanted(rule.when, held.age));
    let statuses: Vec<Held> = field.units[index].statuses.iter().filter(has_rule).copied().collect();
    for held in statuses {
        for rule in held.status.def().rules.iter().filter(|rule| wanted(rule.when, held.age)) {
            run(field, &mut adapt(Actor::of(field, index).under(&held)), rule);
        }
    }
}

/// Answers every cue, and those that the answers raise.
#[cold]
pub(super) fn react(field: &mut Field) {
    while let Some(Cue { unit, when, other, dealt }) = field.cues.pop_front() {
        let is_answer = matches!(when, When::Hits | When::Struck | When::Bitten | When::NeighbourStruck);
        let is_last_word = matches!(when, When::Destroyed | When::Dug | When::Stripped) || is_answer;
        let able = &field.units[unit];
        if (able.is_alive() && !able.encased) || (!able.is_alive() && is_last_word) {
            let adapt = |actor| Actor { other, dealt, is_answer, ..actor };
            run_own(field, unit, adapt, |it| it == when);
            if field.units[unit].held_cues.has(when) {
                run_statuses(field, unit, adapt, |it, _| it == when);
            }
        }
    }
}

/// Gives a plant its compost power.
pub(super) fn feed(field: &mut Field, index: usize) {
    field.units[index].acted = Some(field.now);
    for rule in field.units[index].kind.def().compost.iter().flat_map(|power| &power.rules) {
        run(field, &mut Actor::of(field, index), rule);
    }
}

/// Says whether it found a target.
fn run(field: &mut Field, actor: &mut Actor, rule: &Rule) -> bool {
    let picked = aim::pick(field, actor, rule);
    if picked.is_empty() {
        return false;
    }
    if let Some((percent, measure)) = rule.more {
        actor.scale = percent_of(actor.scale, 100 + i32::from(percent) * aim::measure(field, actor, measure));
    }
    actor.start_blow(field);
    match picked {
        Picked::Few(few) => few.for_each(|index| act_on(field, actor, rule, Target::Unit(index))),
        Picked::Many(all) => all.into_iter().for_each(|target| act_on(field, actor, rule, target)),
    }
    true
}

#[inline(always)]
fn act_on(field: &mut Field, actor: &Actor, rule: &Rule, target: Target) {
    if let Some(sprite) = rule.shows {
        field.show(super::Sight::Effect { sprite, from: actor.at, at: target.point(field) });
    }
    apply(field, actor, &rule.what, target);
}
