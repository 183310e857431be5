//! A unit's clocks: its own, its wait, and those of its statuses.
//!
//! Most ticks only move them on. A unit dozes through those, and they go on its clocks together when it is next looked at.

use super::unit::{Held, Unit};
use crate::content::{Dist, Time, When};

/// In ticks. It keeps what a doze adds to a clock far from overflow.
const LONGEST_DOZE: i32 = 1000;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Doze {
    /// In ticks, from when the clocks were last right.
    length: i32,
    left: i32,
    beat: Time,
}

impl Doze {
    /// Lets a tick go by, and says whether it is one in which the unit must be looked at.
    pub fn ends(&mut self) -> bool {
        self.left -= 1;
        self.left < 0
    }

    fn ticks_gone(self) -> i32 {
        self.length - self.left.max(0)
    }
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

    pub fn age_statuses(&mut self, ticks: i32) {
        self.statuses.iter_mut().for_each(|held| held.pass(Time::TICK * ticks));
    }

    pub fn run_clock(&mut self, beat: Time, ticks: i32) {
        self.wait = self.wait_after(beat * ticks);
        (self.clock, self.beat) = (Time(self.clock.0.saturating_add(beat.0 * ticks)), beat);
    }

    fn wait_after(&self, time: Time) -> Time {
        if self.is_waiting() { self.wait - time } else { self.wait }
    }

    /// Its wait and its statuses as they are now, even in a doze.
    pub fn current(&self) -> (Time, impl Iterator<Item = Held>) {
        let ticks = self.doze.ticks_gone();
        let aged = move |mut held: Held| {
            held.pass(Time::TICK * ticks);
            held
        };
        (self.wait_after(self.doze.beat * ticks), self.statuses.iter().copied().map(aged))
    }

    /// Puts its clocks right, and lets it doze on.
    pub fn catch_up(&mut self) {
        let ticks = self.doze.ticks_gone();
        if ticks > 0 {
            self.age_statuses(ticks);
            self.run_clock(self.doze.beat, ticks);
            self.doze.length -= ticks;
        }
    }

    pub fn end_doze(&mut self) {
        self.catch_up();
        self.doze = Doze::default();
    }

    /// Puts its clocks right, and has it looked at afresh in its next turn and its next step.
    pub fn wake(&mut self) {
        self.end_doze();
        self.stop_coasting();
    }

    /// At the end of a turn: it dozes until a status runs out, a rule falls due or its wait is over.
    pub fn doze_off(&mut self, edge: Dist) {
        let (mut length, mut beat) = (LONGEST_DOZE, Time::ZERO);
        if self.keeps_time(edge) {
            if self.is_ready() {
                return;
            }
            let wait = if self.is_waiting() { self.wait.0 } else { i32::MAX };
            beat = self.tempo;
            length = length.min(steps_short_of(wait.min(self.alarm.0.saturating_sub(self.clock.0)), beat.0));
        }
        let mut end_by = |time: Time| length = length.min(steps_short_of(time.0, Time::TICK.0));
        for held in &self.statuses {
            held.left.into_iter().for_each(&mut end_by);
            if self.held_cues.has(When::Age(Time::ZERO)) {
                let dues = held.status.def().rules.iter().filter_map(|rule| rule.when.next_due(held.age));
                dues.for_each(|due| end_by(due - held.age));
            }
        }
        self.doze = Doze { length, left: length, beat };
    }
}
