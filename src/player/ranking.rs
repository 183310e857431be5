//! A player's row on the leaderboard, and the columns that it sorts by.

use super::{AccountId, Player, Username};
use crate::content::LevelId;
use crate::content::names::named_enum;

/// Gems for a day's three best scored games.
pub const DAILY_PRIZES: [u32; 3] = [10, 5, 3];

named_enum!(Column, "column" {
    Username = "username" | "name" | "player",
    Level = "level" | "chapter" | "last level",
    Minigames = "minigames" | "minigame",
    DailyQuests = "daily-quests" | "daily",
    OtherQuests = "other-quests" | "quests",
    Meowpoints = "meowpoints" | "score" | "best",
    Springtail = "springtail",
    Kick = "kick" | "goal kick",
    Months = "months" | "months survived" | "year" | "long year",
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub id: AccountId,
    pub username: Username,
    /// The furthest won in the adventure.
    pub level: Option<LevelId>,
    /// By [`Column`], after the level.
    pub figures: [u32; 7],
    pub has_cheated: bool,
}

impl Standing {
    /// A guest has none.
    pub fn of(player: &Player) -> Option<Self> {
        let (account, progress) = (player.account.as_ref()?, &player.progress);
        let is_story = |id: &LevelId| matches!(id, LevelId::Story(..)) && !id.is_optional();
        let figures = [
            progress.ranked_wins().filter(|id| matches!(id, LevelId::Minigame(..))).count() as u32,
            progress.daily_quests_done,
            progress.other_quests_done,
            progress.best_meowpoints,
            player.arcade.best_climb(),
            player.arcade.best_kick,
            progress.best_months,
        ];
        let level = progress.ranked_wins().filter(is_story).max();
        Some(Self {
            id: account.id,
            username: account.username.clone(),
            level,
            figures,
            has_cheated: progress.has_cheated(),
        })
    }

    /// What a column sorts by; the username's is 0.
    pub fn figure(&self, column: Column) -> u32 {
        match (column, self.level) {
            (Column::Level, Some(LevelId::Story(place, number))) => {
                u32::from(place.def().order) << u8::BITS | u32::from(number)
            }
            (Column::Username | Column::Level, _) => 0,
            _ => self.figures[column as usize - Column::Minigames as usize],
        }
    }

    pub fn cell(&self, column: Column) -> String {
        match column {
            Column::Username => self.username.to_string(),
            Column::Level => self.level.map_or("-".into(), |id| id.to_string()),
            _ => self.figure(column).to_string(),
        }
    }
}
