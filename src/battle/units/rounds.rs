//! When each unit is next seen to. A tick has a round of turns, one of steps and one of bites, and a unit that is due in
//! none costs nothing.
//!
//! None of this is stored. Seeing to every unit in every round would give the same game, and a battle that is read back
//! starts so.

use super::Units;
use crate::battle::clocks::steps_short_of;
use crate::battle::unit::{Unit, Watch};
use crate::content::{Class, Dist, Side, Stretch};

/// What a machine does in a tick, and for how many more it goes on so unless it is disturbed.
pub(in super::super) struct Step {
    pub stride: Dist,
    pub is_biting: bool,
    pub coasts: i32,
}

impl Step {
    pub const FOR_GOOD: i32 = i32::MAX;

    pub fn standing(coasts: i32) -> Self {
        Self { stride: Dist::ZERO, is_biting: false, coasts }
    }
}

impl Units {
    /// How many ticks' turns have been started.
    pub fn round(&self) -> i32 {
        self.turns.round()
    }

    /// Puts a unit's clocks right, and has it looked at afresh in its next turn and its next step.
    pub(super) fn wake(&mut self, index: usize) {
        let unit = &mut self.all[index];
        if unit.is_alive() {
            unit.catch_up(self.turns.passed(index));
            self.turns.hurry(index);
            if !unit.is_plant {
                self.steps.hurry(index);
            }
        }
    }

    pub fn start_turns(&mut self) {
        self.turns.start_round(self.all.len());
    }

    #[inline(always)]
    pub fn next_turn(&mut self) -> Option<usize> {
        self.turns.next()
    }

    /// `idle` is for how many ticks it is sure to find no target, if it is ready.
    #[inline(always)]
    pub fn end_turn(&mut self, index: usize, edge: Dist, idle: i32) {
        self.turns.put_off(index, self.all[index].doze_off(edge, idle));
    }

    /// For how many ticks a unit can doze, whose nearest foe is so far from where it looks.
    pub fn stand_watch(&mut self, index: usize, gap: Dist) -> i32 {
        if self.has_turned() {
            return 0;
        }
        if !std::mem::replace(&mut self.all[index].is_watching, true) {
            self.watchers.push(index as u16);
        }
        steps_short_of(gap.0, self.fastest.0)
    }

    /// Has the watchers that are concerned look again.
    pub fn alert(&mut self, is_concerned: impl Fn(&Unit, Watch) -> bool) {
        self.watchers.retain(|&index| {
            let unit = &mut self.all[usize::from(index)];
            match unit.watch {
                Some(watch) if !is_concerned(unit, watch) => return true,
                Some(_) => self.turns.hurry(index.into()),
                None => {}
            }
            unit.is_watching = false;
            false
        });
    }

    pub fn start_steps(&mut self) {
        self.steps.start_round(self.all.len());
    }

    #[inline(always)]
    pub fn next_step(&mut self) -> Option<usize> {
        self.steps.next()
    }

    #[inline(always)]
    pub fn step(&mut self, index: usize, Step { stride, is_biting, coasts }: Step, edge: Dist) {
        let unit = &mut self.all[index];
        let crosses_edge = (unit.x <= edge) != (unit.x + stride <= edge);
        (unit.stride, unit.biting) = (stride, is_biting);
        // Later steps go by where a boss is, and by where each machine is when they fight each other.
        if self.turned > 0 || matches!(unit.class(), Class::Boss | Class::Part) {
            self.lanes.shift(index, unit, stride);
        } else {
            self.lanes.set_drift(index, unit, stride);
        }
        if coasts < Step::FOR_GOOD {
            self.steps.put_off(index, coasts);
        }
        if is_biting {
            self.bites.hurry(index);
        }
        if stride.abs() > self.fastest {
            self.fastest = stride.abs();
            self.alert(|_, _| true);
        }
        // Its clock runs only on the lawn.
        if crosses_edge {
            self.wake(index);
        }
    }

    pub fn start_bites(&mut self) {
        self.bites.start_round(self.all.len());
    }

    /// The next machine that may be due to bite.
    #[inline(always)]
    pub fn next_bite(&mut self) -> Option<usize> {
        std::iter::from_fn(|| self.bites.next()).find(|&index| self.all[index].biting)
    }

    /// Leaves a machine between two bites for so many ticks.
    pub fn chew(&mut self, index: usize, ticks: i32) {
        self.bites.put_off(index, ticks);
    }

    /// Moves on the machines that have not moved already.
    pub fn end_steps(&mut self) {
        self.lanes.move_along(&mut self.all);
    }

    /// Has some of the machines on a stretch of a row look again at what is under them and in their way.
    pub fn disturb(&mut self, row: i32, stretch: Stretch, is_concerned: impl Fn(&Unit) -> bool) {
        for &index in self.lanes.lane(Side::Machines, row) {
            let unit = &self.all[usize::from(index)];
            if stretch.holds(unit.x) && is_concerned(unit) {
                self.steps.hurry(index.into());
            }
        }
    }
}
