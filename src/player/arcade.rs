//! A player's results in the arcade.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Now;

/// When the table is full, the lowest score makes room.
const RUNS_KEPT: usize = 200;

/// A game of Springtail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub score: u32,
    pub at: Now,
    pub seconds: u32,
    /// The day whose shared course it was on, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<NaiveDate>,
}

/// The best of the runs on one day's course.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyBest {
    day: NaiveDate,
    score: u32,
    height: u32,
}

/// The highest score and the greatest height, in millimetres, which may be from different runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: u32,
    pub height: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ArcadeRecord {
    /// Best first.
    runs: Vec<Run>,
    best_height: u32,
    /// Of the last daily course played.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<DailyBest>,
    /// The most goals in a shoot-out.
    pub best_kick: u32,
}

impl ArcadeRecord {
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn best_climb(&self) -> u32 {
        self.runs.first().map_or(0, |run| run.score)
    }

    /// On one day's course, or on any course.
    pub fn best(&self, daily: Option<NaiveDate>) -> Best {
        match (daily, self.daily) {
            (None, _) => Best { score: self.best_climb(), height: self.best_height },
            (Some(day), Some(best)) if best.day == day => Best { score: best.score, height: best.height },
            (Some(_), _) => Best::default(),
        }
    }

    pub fn add_run(&mut self, run: Run, height: u32) {
        if let Some(day) = run.daily {
            let best = self.best(run.daily);
            self.daily =
                Some(DailyBest { day, score: best.score.max(run.score), height: best.height.max(height) });
        }
        self.best_height = self.best_height.max(height);
        self.runs.truncate(RUNS_KEPT - 1);
        self.runs.insert(self.runs.partition_point(|other| other.score >= run.score), run);
    }
}
