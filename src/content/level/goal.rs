//! What wins a level, what loses it, and what it pays.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::content::{PlantId, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Waves,
    Boss,
    Kills(u32),
    Sun(i32),
    Parcels,
    Sockets,
    Lines(u32),
    Survive(Time),
    Never,
}

/// What loses, besides a machine reaching the shed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// The line runs along the right-hand edge of this column.
    pub dead_line: Option<i32>,
    pub plants: Option<u32>,
    pub time: Option<Time>,
}

/// What a first win pays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reward {
    pub coins: u32,
    pub gems: u32,
    pub packets: u32,
    pub plants: Vec<PlantId>,
}

impl Level {
    /// What wins, and what loses besides the usual, a sentence each.
    pub fn goals(&self) -> Vec<String> {
        let within = self.lose.time.map(|time| format!(" within {time} seconds")).unwrap_or_default();
        let mut goals = vec![match self.win {
            Goal::Waves => format!("Beat all {} waves{within}.", self.waves.as_ref().map_or(0, |w| w.count)),
            Goal::Boss => {
                format!("Destroy {}{within}.", self.boss.map_or("the boss", |boss| &boss.def().name))
            }
            Goal::Kills(count) => format!("Destroy {count} machines{within}."),
            Goal::Sun(sun) => format!("Produce {sun} sun{within}."),
            Goal::Parcels => format!("Open every parcel, and survive what comes out{within}."),
            Goal::Sockets => format!("Reach all {} sockets{within}.", self.rows),
            Goal::Lines(count) => format!("Make {count} lines of three or more{within}."),
            Goal::Survive(time) => format!("The plants must hold the shed for {time} seconds."),
            Goal::Never => "Try any plant against any machine.".into(),
        }];
        if !self.board.guarded.is_empty() {
            goals.push("Lose a marked plant, and you lose the level.".into());
        }
        goals.extend(self.lose.dead_line.map(|_| "No machine may cross the line.".into()));
        goals.extend(self.lose.plants.map(|count| format!("Lose {count} plants, and you lose the level.")));
        if self.waves.as_ref().is_some_and(|waves| waves.on_call) {
            goals.push("Plant at your leisure, then start the waves.".into());
        }
        goals
    }
}
