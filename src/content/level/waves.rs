//! A level's waves: their budgets, their rosters, and those that are written out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::{MachineId, Time};

pub const MAX_WAVE_BUDGET: i64 = 100_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Waves {
    /// If the goal is not to beat the waves, they go on past this one, at its budget.
    pub count: u32,
    pub budget: i32,
    /// Percent by which each budget passes the one before.
    pub growth: i32,
    /// The last wave's budget, in percent of the one before it.
    pub flag: i32,
    pub first: Time,
    /// The next wave comes after this long at the latest.
    pub patience: Option<Time>,
    /// The first wave waits for `start zombie waves`, and packets need no recharge until then.
    pub on_call: bool,
    pub roster: Vec<MachineId>,
    /// Machines that join the roster for the second half of the waves.
    pub late: Vec<MachineId>,
    /// The rows that they use, if not all.
    pub rows: Vec<i32>,
    /// Waves that are written out, by their numbers, in place of being drawn.
    pub set: BTreeMap<u32, Vec<Sent>>,
    /// What a written wave leaves of its budget is spent on the roster.
    pub top_up: bool,
}

/// A part of a wave that is written out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sent {
    pub send: MachineId,
    /// Without one, each takes a row at random.
    pub row: Option<i32>,
    /// From the start of the wave.
    #[serde(default)]
    pub after: Time,
    /// How many, if more than one.
    pub times: Option<u8>,
}

impl Default for Waves {
    fn default() -> Self {
        Self {
            count: 8,
            budget: 100,
            growth: 25,
            flag: 200,
            first: Time::secs(25),
            patience: None,
            on_call: false,
            roster: Vec::new(),
            late: Vec::new(),
            rows: Vec::new(),
            set: BTreeMap::new(),
            top_up: false,
        }
    }
}

impl Waves {
    /// The budget of wave `number`, from 1.
    pub fn budget_of(&self, number: u32) -> i64 {
        // Worked in thousandths, so that rounding does not add up over the waves.
        let grow = |budget: i64, wave| {
            let percent = if wave == self.count { self.flag } else { 100 + self.growth };
            budget.saturating_mul(percent.into()) / 100
        };
        (2..=number.min(self.count)).fold(i64::from(self.budget) * 1000, grow) / 1000
    }

    pub fn roster_of(&self, number: u32) -> Vec<MachineId> {
        let late = if number * 2 > self.count { &self.late[..] } else { &[] };
        self.roster.iter().chain(late).copied().collect()
    }
}
