//! A player's results in the arcade.

use serde::{Deserialize, Serialize};

use super::Now;

/// When the table is full, the lowest score makes room.
const GAMES_KEPT: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DoodleScore {
    pub score: u32,
    pub at: Now,
    pub seconds: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ArcadeRecord {
    /// Best first.
    doodle: Vec<DoodleScore>,
    /// The most goals in a shoot-out.
    pub best_kick: u32,
}

impl ArcadeRecord {
    pub fn doodle(&self) -> &[DoodleScore] {
        &self.doodle
    }

    pub fn best_doodle(&self) -> u32 {
        self.doodle.first().map_or(0, |game| game.score)
    }

    pub fn add_doodle(&mut self, game: DoodleScore) {
        self.doodle.truncate(GAMES_KEPT - 1);
        self.doodle.insert(self.doodle.partition_point(|other| other.score >= game.score), game);
    }
}
