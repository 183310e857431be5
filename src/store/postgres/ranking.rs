//! The leaderboard and each day's scores, as indexed tables.

use std::collections::HashMap;

use chrono::NaiveDate;
use deadpool_postgres::Transaction;
use tokio_postgres::types::ToSql;
use tokio_postgres::{Error, Row};

use super::{Postgres, ask};
use crate::content::{LevelId, Named};
use crate::player::{AccountId, Column, Standing, Username};
use crate::store::{Score, Sorting, StoreError};

/// By [`Column`].
const COLUMNS: [&str; 9] = [
    "name",
    "level",
    "minigames",
    "daily_quests",
    "other_quests",
    "meowpoints",
    "springtail",
    "kick",
    "months",
];

pub(super) async fn rank(work: &Transaction<'_>, standing: &Standing) -> Result<Vec<Row>, Error> {
    // Every login sends its row, and most find it the same.
    let sql = "INSERT INTO lastlawn_standings AS old VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
        ON CONFLICT (id) DO UPDATE SET (username, name, level_key, has_cheated, level, minigames, daily_quests,
            other_quests, meowpoints, springtail, kick, months) = ($2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
        WHERE old IS DISTINCT FROM excluded";
    let (id, username, name) =
        (standing.id.0.cast_signed(), standing.username.as_str(), standing.username.key());
    let level = standing.level.map(Named::name);
    let figures: Vec<i64> = Column::all().skip(1).map(|column| standing.figure(column).into()).collect();
    let mut values: Vec<&(dyn ToSql + Sync)> = vec![&id, &username, &name, &level, &standing.has_cheated];
    values.extend(figures.iter().map(|figure| figure as &(dyn ToSql + Sync)));
    ask(work, sql, &values).await
}

pub(super) async fn score(
    work: &Transaction<'_>,
    day: NaiveDate,
    id: AccountId,
    points: u32,
) -> Result<Vec<Row>, Error> {
    let sql = "INSERT INTO lastlawn_scores AS old VALUES ($1, $2, $3)
        ON CONFLICT (day, id) DO UPDATE SET points = $3, arrival = excluded.arrival WHERE old.points < $3";
    ask(work, sql, &[&day, &id.0.cast_signed(), &i64::from(points)]).await
}

fn id_in(row: &Row) -> AccountId {
    AccountId(row.get::<_, i64>(0).cast_unsigned())
}

fn figure_in(row: &Row, index: usize) -> u32 {
    row.get::<_, i64>(index).try_into().unwrap_or(0)
}

impl Postgres {
    pub(super) fn first_standings(&self, sorting: Sorting, most: usize) -> Result<Vec<Standing>, StoreError> {
        let (column, way) =
            (COLUMNS[sorting.column as usize], if sorting.is_ascending { "ASC" } else { "DESC" });
        let sql = format!(
            "SELECT id, username, level_key, has_cheated, {} FROM lastlawn_standings ORDER BY {column} {way}, name LIMIT {}",
            COLUMNS[Column::Minigames as usize..].join(", "),
            most.min(i32::MAX as usize)
        );
        let levels: HashMap<&str, LevelId> = LevelId::all().map(|id| (id.name(), id)).collect();
        let standing = |row: &Row| {
            Some(Standing {
                id: id_in(row),
                username: Username::new(row.get(1)).ok()?,
                level: row.get::<_, Option<&str>>(2).and_then(|key| levels.get(key).copied()),
                has_cheated: row.get(3),
                figures: std::array::from_fn(|index| figure_in(row, 4 + index)),
            })
        };
        Ok(self.query(&sql, &[])?.iter().filter_map(standing).collect())
    }

    pub(super) fn scores_of(&self, day: NaiveDate) -> Result<Vec<Score>, StoreError> {
        let sql = "SELECT id, username, points FROM lastlawn_scores LEFT JOIN lastlawn_standings USING (id)
            WHERE day = $1 ORDER BY points DESC, arrival";
        let score = |row: &Row| Score {
            id: id_in(row),
            username: row.get::<_, Option<&str>>(1).and_then(|name| Username::new(name).ok()),
            points: figure_in(row, 2),
        };
        Ok(self.query(sql, &[&day])?.iter().map(score).collect())
    }
}
