//! A unit's clocks: its own, its wait, and those of its statuses.
//!
//! Most ticks only move them on. A unit dozes through those, and they go on its clocks together when it is next looked at.

use super::unit::{Held, Unit};
use crate::content::{Dist, Time, When};

/// Where a unit's clock stops, far enough from overflow for the longest doze.
const OLDEST: Time = Time::secs(1_000_000);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doze {
    /// The round of turns up to which the clocks are right.
    since: i32,
    /// How far its own runs in each round after that.
    beat: Time,
}

/// How many steps of some size stop short of a distance.
pub(super) fn steps_short_of(distance: i32, step: i32) -> i32 {
    if distance > 0 { (distance - 1).checked_div(step).unwrap_or(i32::MAX) } else { 0 }
}

impl Held {
    fn pass(&mut self, time: Time) {
        self.age += time;
        self.left.iter_mut().for_each(|left| *left -= time);
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.left.is_some_and(|left| !left.is_running())
    }
}

impl Unit {
    /// Whether its own clock runs, on a lawn with this edge.
    pub fn keeps_time(&self, edge: Dist) -> bool {
        !self.is_stopped() && self.x <= edge
    }

    fn is_waiting(&self) -> bool {
        self.wait.is_running() && !self.holds_sun
    }

    fn age_statuses(&mut self, ticks: i32) {
        self.statuses.iter_mut().for_each(|held| held.pass(Time::TICK * ticks));
    }

    /// Runs the clocks of its statuses up to a round in which it has a turn.
    pub fn run_status_clocks(&mut self, round: i32) {
        self.catch_up(round - 1);
        self.age_statuses(1);
        self.doze.since = round;
    }

    /// Then its own, which runs by `beat` in that round.
    pub fn run_clock(&mut self, round: i32, beat: Time) {
        self.pass(self.doze.beat * (round - 1 - self.doze.since).max(0) + beat);
        (self.beat, self.doze.since) = (beat, round);
    }

    fn pass(&mut self, time: Time) {
        (self.wait, self.clock) = (self.wait_after(time), (self.clock + time).min(OLDEST));
    }

    fn wait_after(&self, time: Time) -> Time {
        if self.is_waiting() { self.wait - time } else { self.wait }
    }

    /// Its wait and its statuses as they are now, even in a doze.
    pub fn current(&self, round: i32) -> (Time, impl Iterator<Item = Held>) {
        let ticks = round - self.doze.since;
        let aged = move |mut held: Held| {
            held.pass(Time::TICK * ticks);
            held
        };
        (self.wait_after(self.doze.beat * ticks), self.statuses.iter().copied().map(aged))
    }

    /// Its own clock as of a round, even in a doze, and how far that ran in the round.
    pub fn clock_at(&self, round: i32) -> (Time, Time) {
        let ticks = round - self.doze.since;
        (self.clock + self.doze.beat * ticks, if ticks > 0 { self.doze.beat } else { self.beat })
    }

    /// Takes its clocks to be right as of a round.
    pub fn start_clocks(&mut self, round: i32) {
        self.doze.since = round;
    }

    /// Puts its clocks right as of a round, and lets it doze on.
    #[inline(always)]
    pub fn catch_up(&mut self, round: i32) {
        let ticks = round - self.doze.since;
        if ticks > 0 {
            self.age_statuses(ticks);
            self.pass(self.doze.beat * ticks);
            (self.beat, self.doze.since) = (self.doze.beat, round);
        }
    }

    /// At the end of a turn: it dozes until a status runs out, a rule falls due or its wait is over, and for no
    /// more than `idle` ticks if it is ready. Gives the ticks until then.
    #[inline(always)]
    pub fn doze_off(&mut self, edge: Dist, idle: i32) -> i32 {
        let mut length = i32::MAX;
        self.doze.beat = Time::ZERO;
        if self.keeps_time(edge) {
            let wait = if self.is_waiting() { self.wait.0 } else { i32::MAX };
            self.doze.beat = self.tempo;
            length = steps_short_of(wait.min(self.alarm.0.saturating_sub(self.clock.0)), self.tempo.0);
            length = if self.is_ready() { length.min(idle) } else { length };
        }
        let mut end_by = |time: Time| length = length.min(steps_short_of(time.0, Time::TICK.0));
        for held in &self.statuses {
            held.left.into_iter().for_each(&mut end_by);
            if self.held_cues.has(When::Age(Time::ZERO)) {
                let dues = held.status.def().rules.iter().filter_map(|rule| rule.when.next_due(held.age));
                dues.for_each(|due| end_by(due - held.age));
            }
        }
        length
    }
}
