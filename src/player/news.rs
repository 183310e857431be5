//! News: what has been unlocked or met, and messages from other players.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::content::{LevelId, MachineId, PlantId, names};

const ITEMS_KEPT: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Plant(PlantId),
    Machine(MachineId),
    Level(LevelId),
    Message {
        from: String,
        text: String,
    },
    /// A place among a day's scored games.
    Prize {
        day: chrono::NaiveDate,
        place: usize,
        gems: u32,
    },
    /// For a player whose save is from before the present cast.
    Replanted,
}

impl fmt::Display for Topic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plant(plant) => write!(f, "New plant unlocked: {plant}."),
            Self::Machine(machine) => write!(f, "New zombie met: {machine}."),
            Self::Level(id @ LevelId::Minigame(..)) => {
                write!(f, "New mini-game level opened: {}.", id.title())
            }
            Self::Level(id) => write!(f, "New level opened: {}.", id.title()),
            Self::Message { from, text } => {
                f.write_str(&names::printable(&format!("Message from {from}: {text}")))
            }
            Self::Prize { day, place, gems } => {
                write!(f, "You took place {place} in the scored game of {day}: {gems} gems.")
            }
            Self::Replanted => f.write_str(
                "The plot was replanted while you were out. Each plant has a successor, with its level and packets; \
                 wins and wallet are where you left them. Machines now lay tarmac, and each plant helps the one \
                 ahead. The committee was not consulted.",
            ),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewsItem {
    pub topic: Topic,
    pub is_read: bool,
}

/// Oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct News(Vec<NewsItem>);

impl News {
    pub fn add(&mut self, topic: Topic) {
        if self.0.len() >= ITEMS_KEPT {
            self.0.remove(self.0.iter().position(|item| item.is_read).unwrap_or(0));
        }
        self.0.push(NewsItem { topic, is_read: false });
    }

    pub fn items(&self) -> &[NewsItem] {
        &self.0
    }

    pub fn unread(&self) -> usize {
        self.0.iter().filter(|item| !item.is_read).count()
    }

    pub fn mark_read(&mut self) {
        self.0.iter_mut().for_each(|item| item.is_read = true);
    }
}
