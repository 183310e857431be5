//! What a player can read about how things stand: the news, the travel log and the leaderboard.

use super::{App, Output, Reply};
use crate::command::{Direction, Leaderboard, News};
use crate::content::{GameId, LevelId, Named, Priority, QuestPage};
use crate::player::{Column, DAILY_PRIZES, Gain, QuestRow, Standing, Topic};
use crate::store::{Saves, Sorting, StoreError};

/// The most rows that are shown, from the top of whichever order is asked for.
const MOST_ROWS: usize = 10_000;

/// The leaderboard, as it was when opened.
pub struct Board {
    standings: Vec<Standing>,
    pub column: Column,
    pub direction: Direction,
}

impl Default for Board {
    fn default() -> Self {
        Self { standings: Vec::new(), column: Column::Level, direction: Direction::Descending }
    }
}

impl Board {
    pub(super) fn load(&mut self, saves: &Saves) -> Result<(), StoreError> {
        self.sort(saves, self.column, Some(self.direction))
    }

    pub(super) fn unload(&mut self) {
        self.standings = Vec::new();
    }

    /// With no direction, the column already sorted by is reversed, and another starts with its best.
    fn sort(
        &mut self,
        saves: &Saves,
        column: Column,
        direction: Option<Direction>,
    ) -> Result<(), StoreError> {
        let is_ascending = if column == self.column {
            self.direction == Direction::Descending
        } else {
            column == Column::Username
        };
        let direction =
            direction.unwrap_or(if is_ascending { Direction::Ascending } else { Direction::Descending });
        let sorting = Sorting { column, is_ascending: direction == Direction::Ascending };
        *self = Self { standings: saves.standings(sorting, MOST_ROWS)?, column, direction };
        Ok(())
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &Standing> {
        self.standings.iter()
    }
}

impl App {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The travel log's open page.
    pub fn quest_page(&self) -> QuestPage {
        self.quest_page
    }

    pub(super) fn news(&mut self, command: News) -> Reply {
        let items = self.player.news.items().iter().filter(|item| command == News::ShowAll || !item.is_read);
        let (read, unread): (Vec<_>, Vec<_>) = items.partition(|item| item.is_read);
        let heading = (command == News::ShowAll && !unread.is_empty()).then(|| "Unread news:".to_owned());
        let [read, unread] = [read, unread].map(|items| items.into_iter().map(|item| item.topic.to_string()));
        let lines: Vec<String> = read.chain(heading).chain(unread).collect();
        if lines.is_empty() {
            return self.say(if command == News::ShowAll {
                "There is no news."
            } else {
                "There is no unread news."
            });
        }
        self.edit().news.mark_read();
        self.say_all(lines)
    }

    pub(super) fn travel_log(&mut self, page: &str) -> Reply {
        let line = |quest: QuestRow| {
            let done = if quest.is_done() { ", done" } else { "" };
            format!(
                "[{}] {} ({}/{}{done}); reward: {}",
                quest.priority, quest.text, quest.progress, quest.goal, quest.reward
            )
        };
        if let Ok(priority) = Priority::parse(page) {
            let all = QuestPage::all().flat_map(|page| self.player.quest_page(page));
            return self
                .say_all(all.filter(|quest| quest.priority == priority).map(line).collect::<Vec<_>>());
        }
        self.quest_page = QuestPage::parse(page)?;
        let quests = self.player.quest_page(self.quest_page).into_iter().map(line);
        let levels: Vec<LevelId> = match self.quest_page {
            QuestPage::Minigames => GameId::all().flat_map(GameId::levels).collect(),
            QuestPage::Epic => LevelId::challenges().collect(),
            _ => Vec::new(),
        };
        let levels = levels.into_iter().map(|id| format!("{} ({id}): {}", id.title(), self.state_of(id)));
        self.say_all(quests.chain(levels).collect::<Vec<_>>())
    }

    pub(super) fn leaderboard(&mut self, command: Leaderboard) -> Reply {
        if let Leaderboard::Sort { column, direction } = command {
            self.board.sort(&self.options.saves, Column::parse(&column)?, direction)?;
            let way = if self.board.direction == Direction::Ascending { "ascending" } else { "descending" };
            return self.say(format!("Sorted by {}, {way}.", self.board.column));
        }
        self.board.load(&self.options.saves)?;
        let name_width = self.board.rows().map(|row| row.username.as_str().len()).max().unwrap_or(0).max(8);
        let line = |rank: &str, cell: &dyn Fn(Column) -> String, mark: &str| {
            let width = |column: Column| {
                if column == Column::Username { name_width } else { column.name().len().max(11) }
            };
            let cells: Vec<String> =
                Column::all().map(|column| format!("{:1$}", cell(column), width(column))).collect();
            format!("{rank:>5}  {} {mark}", cells.join(" ")).trim_end().to_owned()
        };
        let me = self.player.account.as_ref().map(|account| account.id);
        let rows = self.board.rows().zip(1..).map(|(row, rank): (_, usize)| {
            let marks = [row.has_cheated.then_some("(cheated)"), (Some(row.id) == me).then_some("(you)")];
            let marks: Vec<&str> = marks.into_iter().flatten().collect();
            line(&rank.to_string(), &|column| row.cell(column), &marks.join(" "))
        });
        self.say_all(
            [line("#", &|column| column.to_string(), "")].into_iter().chain(rows).collect::<Vec<_>>(),
        )
    }

    /// Pays for the player's places in the scored games of days that are over.
    pub(super) fn pay_daily_prizes(&mut self) -> Reply {
        let (id, today) = (self.own_account()?.id, self.now().date_naive());
        let over: Vec<_> = self.player.progress.unsettled.range(..today).map(|(day, _)| *day).collect();
        for day in over {
            let place = self.options.saves.day_ranking(day)?.into_iter().position(|placed| placed.id == id);
            self.edit().progress.unsettled.remove(&day);
            if let Some((place, &gems)) = place.and_then(|place| Some((place + 1, DAILY_PRIZES.get(place)?)))
            {
                let topic = Topic::Prize { day, place, gems };
                self.output.push(Output::Notice(topic.to_string()));
                self.edit().news.add(topic);
                self.edit().gain(Gain::Gems(gems));
            }
        }
        Ok(())
    }
}
