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
    Doodle = "doodle" | "doodle jump",
    Kick = "kick" | "goal kick",
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub id: AccountId,
    pub username: Username,
    /// By [`Column`], after the username. The level is its place in the adventure, or 0.
    pub figures: [u32; 7],
}

impl Standing {
    /// A guest has none.
    pub fn of(player: &Player) -> Option<Self> {
        let (account, progress) = (player.account.as_ref()?, &player.progress);
        let last_won = LevelId::story().zip(1..).filter(|&(id, _)| progress.is_won(id)).last();
        let figures = [
            last_won.map_or(0, |(_, place)| place),
            progress.minigames_won() as u32,
            progress.daily_quests_done,
            progress.other_quests_done,
            progress.best_meowpoints,
            player.arcade.best_doodle(),
            player.arcade.best_kick,
        ];
        Some(Self { id: account.id, username: account.username.clone(), figures })
    }

    /// What a column sorts by; the username's is 0.
    pub fn figure(&self, column: Column) -> u32 {
        (column as usize).checked_sub(1).map_or(0, |index| self.figures[index])
    }

    pub fn cell(&self, column: Column) -> String {
        match (column, self.figure(column)) {
            (Column::Username, _) => self.username.to_string(),
            (Column::Level, 0) => "-".into(),
            (Column::Level, place) => {
                LevelId::story().nth(place as usize - 1).map_or("-".into(), |id| id.to_string())
            }
            (_, figure) => figure.to_string(),
        }
    }
}
