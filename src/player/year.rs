//! A player's Long Year: the run that they have on, and their record.

use serde::{Deserialize, Serialize};

use super::Progress;
use super::progress::is_ranked;
use crate::content::LevelId;
use crate::matches::{Match, Mode};
use crate::year::Run;

/// The latest run. One that is over stays until the next is started.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Year {
    pub run: Run,
    /// The month under way, as it was when it was last saved whole.
    pub month: Option<Match>,
}

impl Year {
    pub fn is_sound(&self) -> bool {
        self.run.is_sound() && self.month.as_ref().is_none_or(|month| month.mode() == Mode::Year)
    }
}

impl Progress {
    /// Says whether the months that a run has survived are a new record.
    pub fn note_months(&mut self, run: &Run) -> bool {
        let is_best = run.survived > self.best_months && is_ranked(run.has_cheated);
        if is_best {
            self.best_months = run.survived;
        }
        is_best
    }

    /// The level that is still to be won before the Long Year opens: the adventure's first with a boss.
    pub fn bars_the_year(&self) -> Option<LevelId> {
        let boss = LevelId::story().find(|id| id.level().boss.is_some())?;
        let is_past = self.is_won(boss) || boss.next().is_some_and(|next| self.is_open(next));
        (!is_past).then_some(boss)
    }
}
