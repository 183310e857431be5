//! Meowpoints: the five patterns that the scored game rewards.

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use crate::battle::{Battle, Cause, Event, Uid};
use crate::content::names::named_enum;
use crate::content::{Side, Time};

/// For each machine after the first that one shot kills.
const MULTI_KILL: u32 = 150;
/// For a kill within this long of the machine's entering.
const QUICK_KILL: (u32, Time) = (100, Time::secs(10));
/// For each machine of at least this many that die in one tick.
const WIPE_OUT: (u32, u32) = (75, 3);
const UNTOUCHED: u32 = 250;
/// For each goose left by a winner, and the sun that makes one point.
const THRIFT: (u32, u32) = (300, 2);
/// A shot's kills are counted together for this long.
const BLOW_MEMORY: Time = Time::secs(10);

named_enum!(Pattern, "pattern" {
    MultiKill = "multi-kill", QuickKill = "quick kill", WipeOut = "wipe-out", Untouched = "untouched", Thrift = "thrift",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub pattern: Pattern,
    pub points: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scoring {
    /// The day whose machines it is played against.
    day: NaiveDate,
    points: BTreeMap<Pattern, u32>,
    /// Shots that have killed, and when.
    blows: BTreeMap<Uid, Time>,
    /// The tick of the last kill, and how many died in it.
    moment: (Time, u32),
    /// The waves on the lawn since whose start no plant has been lost, and no goose has charged.
    clean_waves: Vec<u32>,
}

impl Scoring {
    pub fn on(day: NaiveDate) -> Self {
        Self { day, ..Self::default() }
    }

    pub fn day(&self) -> NaiveDate {
        self.day
    }

    /// The same for all who play on its day.
    pub fn wave_seed(&self) -> u64 {
        self.day.num_days_from_ce() as u64
    }

    pub fn total(&self) -> u32 {
        self.points.values().fold(0, |total, &points| total.saturating_add(points))
    }

    pub fn points(&self, pattern: Pattern) -> u32 {
        self.points.get(&pattern).copied().unwrap_or(0)
    }

    pub fn observe(&mut self, event: &Event, battle: &Battle) -> Vec<Award> {
        let now = battle.now();
        let mut earned = Vec::new();
        match *event {
            Event::MachineDied(death)
                if death.hostile && !matches!(death.cause, Cause::Goose | Cause::Machine(_)) =>
            {
                self.blows.retain(|_, at| now - *at <= BLOW_MEMORY);
                let is_multi = matches!(death.cause, Cause::Plant { blow, .. } if self.blows.insert(blow, now).is_some());
                earned.push((Pattern::MultiKill, u32::from(is_multi) * MULTI_KILL));
                earned.push((Pattern::QuickKill, u32::from(death.age <= QUICK_KILL.1) * QUICK_KILL.0));
                self.moment = (now, if self.moment.0 == now { self.moment.1 + 1 } else { 1 });
                let newly_paid = if self.moment.1 == WIPE_OUT.1 {
                    WIPE_OUT.1
                } else {
                    u32::from(self.moment.1 > WIPE_OUT.1)
                };
                earned.push((Pattern::WipeOut, newly_paid * WIPE_OUT.0));
            }
            Event::WaveStarted { number, .. } => self.clean_waves.push(number),
            Event::PlantDestroyed { .. } | Event::GooseCharged { .. } => self.clean_waves.clear(),
            Event::WaveCleared { number } if self.clean_waves.contains(&number) => {
                earned.push((Pattern::Untouched, UNTOUCHED))
            }
            Event::Ended(outcome) if outcome.winner == Side::Plants => {
                earned.push((
                    Pattern::Thrift,
                    battle.view().geese() as u32 * THRIFT.0 + battle.sun(Side::Plants) as u32 / THRIFT.1,
                ));
            }
            _ => {}
        }
        earned.retain(|(_, points)| *points > 0);
        for &(pattern, points) in &earned {
            self.points.insert(pattern, self.points(pattern).saturating_add(points));
        }
        earned.into_iter().map(|(pattern, points)| Award { pattern, points }).collect()
    }
}
