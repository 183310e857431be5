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
pub(super) use scope::Aim;
pub use scope::reaches;

use super::field::{Cue, Field};
use super::harm;
use super::unit::Unit;
use crate::content::{Dist, Rule, Time, When, percent_of};

/// Runs every unit's clocks, and the rules that they set off.
pub(super) fn tick(field: &mut Field) {
    let edge = field.edge();
    let (count, mut from) = (field.units.len(), 0);
    // Those that arrive meanwhile start with the next tick.
    while let Some((index, turn)) = field.units.visit_until(from..count, |unit| pass_time(unit, edge)) {
        take_turn(field, index, turn);
        from = index + 1;
    }
    react(field);
}

/// Where a unit's turn goes on from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Statuses,
    Rules,
}

/// Most units, in most ticks, only get older. This takes a turn as far as it touches nothing else.
#[inline(always)]
fn pass_time(unit: &mut Unit, edge: Dist) -> Option<Turn> {
    if !unit.statuses.is_empty() && age_statuses(unit) {
        return Some(Turn::Statuses);
    }
    (run_clock(unit, edge) && (unit.clock >= unit.alarm || unit.is_ready())).then_some(Turn::Rules)
}

#[inline(never)]
fn take_turn(field: &mut Field, index: usize, turn: Turn) {
    if turn == Turn::Statuses {
        settle_statuses(field, index);
        let edge = field.edge();
        if !field.units[index].is_alive() || !run_clock(&mut field.units[index], edge) {
            return;
        }
    }
    let unit = &field.units[index];
    let is_ready = unit.is_ready();
    if unit.clock >= unit.alarm {
        run_timed(field, index);
    }
    if is_ready && field.units[index].is_alive() {
        act(field, index);
    }
}

/// When a timed rule next falls due, after some time on its clock.
fn next_due(when: When, after: Time) -> Option<Time> {
    match when {
        When::Every(period) => Some(after.next_multiple_of(period)),
        When::Age(age) => (after < age).then_some(age),
        _ => None,
    }
}

/// Whether it falls due as its clock goes from one time to another.
fn falls_due(when: When, from: Time, to: Time) -> bool {
    next_due(when, from).is_some_and(|due| due <= to)
}

/// Says whether any has run out, or may have a rule that is due.
fn age_statuses(unit: &mut Unit) -> bool {
    let mut has_expired = false;
    for held in &mut unit.statuses {
        held.age += Time::TICK;
        has_expired |= held.left.as_mut().is_some_and(Time::count_down);
    }
    has_expired || unit.held_cues.has(When::Age(Time::ZERO))
}

fn settle_statuses(field: &mut Field, index: usize) {
    let is_running = |held: &super::Held| held.left.is_none_or(Time::is_running);
    if field.units[index].held_cues.has(When::Age(Time::ZERO)) {
        run_statuses(field, index, |actor| actor, |when, age| falls_due(when, age - Time::TICK, age));
    }
    if !field.units[index].statuses.iter().all(is_running) {
        field.units.alter(index, |unit| unit.statuses.retain(is_running));
    }
}

/// Says whether it runs.
fn run_clock(unit: &mut Unit, edge: Dist) -> bool {
    if unit.is_stopped() || unit.x > edge {
        unit.beat = Time::ZERO;
        return false;
    }
    unit.beat = unit.tempo;
    unit.clock = Time(unit.clock.0.saturating_add(unit.beat.0));
    if unit.wait.is_running() && !unit.holds_sun {
        unit.wait -= unit.beat;
    }
    true
}

/// Runs those of a unit's timed rules that fell due in this tick, and sets its alarm for the next.
fn run_timed(field: &mut Field, index: usize) {
    let unit = &mut field.units[index];
    let (from, to) = (unit.clock - unit.beat, unit.clock);
    let dues = unit.rules.into_iter().flatten().filter_map(|rule| next_due(rule.when, to));
    unit.alarm = dues.min().unwrap_or(Time(i32::MAX));
    run_own(field, index, |actor| actor, |when| falls_due(when, from, to));
}

/// A unit that is ready does what it does, if it finds a target, and then waits again.
fn act(field: &mut Field, index: usize) {
    let has_acted = run_own(field, index, |actor| actor, |when| when == When::Ready);
    let unit = &mut field.units[index];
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
    let has_rule =
        |held: &&super::Held| held.status.def().rules.iter().any(|rule| wanted(rule.when, held.age));
    let statuses: Vec<super::Held> = field.units[index].statuses.iter().filter(has_rule).copied().collect();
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
