//! Runs the pack's rules. This file says when; `aim` says whom, and `effects` says what. It uses `content`.

mod actor;
mod aim;
mod effects;

pub(super) use actor::{Actor, Power};
pub(super) use aim::{Aim, Target, can_target};
pub use aim::{can_get_at, reaches};
pub(super) use effects::{apply, give};

use super::field::{Cue, Field};
use super::harm;
use crate::content::{Rule, Time, Trait, When, percent_of};

/// Runs every unit's clocks, and the rules that they set off.
pub(super) fn tick(field: &mut Field) {
    for index in 0..field.units.len() {
        if field.units[index].is_alive() && !field.units[index].statuses.is_empty() {
            age_statuses(field, index);
        }
        if field.units[index].is_alive() {
            run_clock(field, index);
        }
    }
    react(field);
}

/// Whether a timed rule falls due as a clock goes from one time to another.
fn falls_due(when: When, from: Time, to: Time) -> bool {
    match when {
        When::Every(period) => from.crosses(to, period),
        When::Age(age) => from < age && age <= to,
        _ => false,
    }
}

fn age_statuses(field: &mut Field, index: usize) {
    let mut has_expired = false;
    for held in &mut field.units[index].statuses {
        held.age += Time::TICK;
        has_expired |= held.left.as_mut().is_some_and(Time::count_down);
    }
    if field.units[index].cues.has(When::Age(Time::ZERO)) {
        run_statuses(field, index, |actor| actor, |when, age| falls_due(when, age - Time::TICK, age));
    }
    if has_expired {
        field.units.alter(index, |unit| unit.statuses.retain(|held| held.left.is_none_or(Time::is_running)));
    }
}

fn run_clock(field: &mut Field, index: usize) {
    let edge = field.edge();
    let unit = &mut field.units[index];
    let runs = !unit.is_stopped() && unit.x <= edge;
    unit.beat =
        if runs { Time(percent_of(Time::TICK.0, unit.stats.pace).min(Time::secs(5).0)) } else { Time::ZERO };
    if !runs {
        return;
    }
    let (from, to) = (unit.clock, Time(unit.clock.0.saturating_add(unit.beat.0)));
    unit.clock = to;
    if unit.wait.is_running() && !unit.holds_sun {
        unit.wait -= unit.beat;
    }
    let is_ready =
        !unit.wait.is_running() && !unit.holds_sun && unit.cues.has(When::Ready) && !unit.is(Trait::Blind);
    if unit.cues.has(When::Age(Time::ZERO)) {
        run_own(field, index, |actor| actor, |when| falls_due(when, from, to));
    }
    if is_ready && field.units[index].is_alive() {
        act(field, index);
    }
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
    let unit = &field.units[index];
    let own: &[Rule] = if unit.is(Trait::Unplugged) { &[] } else { &unit.kind.def().rank(unit.level).rules };
    let gift: &[Rule] = unit.gift.map_or(&[], |family| &family.def().gift.def().rules);
    let mut has_acted = false;
    for rule in own.iter().chain(gift).filter(|rule| wanted(rule.when)) {
        has_acted |= run(field, &adapt(Actor::of(field, index)), rule);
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
            run_statuses(field, unit, adapt, |it, _| it == when);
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
    let targets = aim::targets(field, actor, rule);
    if targets.is_empty() {
        return false;
    }
    let more =
        rule.more.map_or(0, |(percent, measure)| i32::from(percent) * aim::measure(field, actor, measure));
    let actor = Actor { scale: percent_of(actor.scale, 100 + more), ..actor.with_blow(field) };
    for target in targets {
        if let Some(sprite) = rule.shows {
            field.show(super::Sight::Effect { sprite, from: actor.at, at: target.point(field) });
        }
        apply(field, &actor, &rule.what, target);
    }
    true
}
