//! Runs the pack's rules. This file says when; `scope` says where, `aim` whom, and `effects` what.
//! It uses `content`.

mod actor;
mod aim;
mod effects;
mod scope;

pub(super) use actor::{Actor, Power};
pub use aim::can_get_at;
pub(super) use aim::{Sights, Target};
pub(super) use effects::{apply, give};
pub use scope::reaches;
pub(super) use scope::{Aim, Stretch};

use super::field::{Cue, Field};
use super::harm;
use super::unit::Held;
use crate::content::{Dist, Rule, Time, When, percent_of};

/// Runs every unit's clocks, and the rules that they set off.
pub(super) fn tick(field: &mut Field) {
    let edge = field.edge();
    let (count, mut from) = (field.units.len(), 0);
    // Those that arrive meanwhile start with the next tick.
    while let Some(index) = field.units.visit_until(from..count, |unit| unit.doze.ends()) {
        take_turn(field, index, edge);
        field.units.quietly(index).doze_off(edge);
        from = index + 1;
    }
    react(field);
}

#[inline(never)]
fn take_turn(field: &mut Field, index: usize, edge: Dist) {
    let unit = field.units.quietly(index);
    unit.end_doze();
    if unit.is_alive() && !unit.statuses.is_empty() {
        pass_statuses(field, index);
    }
    let unit = field.units.quietly(index);
    if !unit.is_alive() || !unit.keeps_time(edge) {
        return unit.run_clock(Time::ZERO, 1);
    }
    unit.run_clock(unit.tempo, 1);
    let is_ready = unit.is_ready();
    if unit.clock >= unit.alarm {
        run_timed(field, index);
    }
    if is_ready && field.units[index].is_alive() {
        act(field, index);
    }
}

fn pass_statuses(field: &mut Field, index: usize) {
    let unit = field.units.quietly(index);
    unit.age_statuses(1);
    if unit.held_cues.has(When::Age(Time::ZERO)) {
        run_statuses(field, index, |actor| actor, |when, age| when.falls_due(age - Time::TICK, age));
    }
    if field.units[index].statuses.iter().any(Held::has_run_out) {
        field.units.alter(index, |unit| unit.statuses.retain(|held| !held.has_run_out()));
    }
}

/// Runs those of a unit's timed rules that fell due in this tick, and sets its alarm for the next.
fn run_timed(field: &mut Field, index: usize) {
    let unit = field.units.quietly(index);
    let (from, to) = (unit.clock - unit.beat, unit.clock);
    let dues = unit.rules.into_iter().flatten().filter_map(|rule| rule.when.next_due(to));
    unit.alarm = dues.min().unwrap_or(Time::NEVER);
    run_own(field, index, |actor| actor, |when| when.falls_due(from, to));
}

/// A unit that is ready does what it does, if it finds a target, and then waits again.
fn act(field: &mut Field, index: usize) {
    let has_acted = run_own(field, index, |actor| actor, |when| when == When::Ready);
    let unit = field.units.quietly(index);
    if !has_acted {
        unit.wait = Time::ZERO;
        return;
    }
    // What it overshot by is kept, so that rates hold on average.
    unit.wait = unit.wait.max(-unit.stats.every) + unit.stats.every;
    (unit.acted, unit.used) = (Some(field.now), unit.used.saturating_add(1));
    if unit.stats.uses > 0 && unit.used >= unit.stats.uses {
        harm::dismiss(field, index);
    }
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
            has_acted |= run(field, &adapt(Actor::of(field, index)), rule);
        }
    }
    has_acted
}

/// The same for its statuses, each with its age.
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
            run(field, &adapt(Actor::of(field, index).under(&held)), rule);
        }
    }
}

/// Answers every cue, and those that the answers raise.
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
        run(field, &Actor::of(field, index), rule);
    }
}

/// Says whether it found a target.
fn run(field: &mut Field, actor: &Actor, rule: &Rule) -> bool {
    let mut targets = aim::Targets::new();
    aim::pick(field, actor, rule, &mut targets);
    if targets.is_empty() {
        return false;
    }
    let more =
        rule.more.map_or(0, |(percent, measure)| i32::from(percent) * aim::measure(field, actor, measure));
    let actor = Actor { scale: percent_of(actor.scale, 100 + more), ..actor.with_blow(field) };
    for &target in &targets {
        if let Some(sprite) = rule.shows {
            field.show(super::Sight::Effect { sprite, from: actor.at, at: target.point(field) });
        }
        apply(field, &actor, &rule.what, target);
    }
    true
}
