//! PostgreSQL as a back end. A commit is a transaction that locks the rows of its claims. It uses `content`, `database`
//! and `player`.

mod ranking;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, SystemTime};

use chrono::NaiveDate;
use deadpool_postgres::{GenericClient, Transaction};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::{Change, Key, Manner, Score, Sorting, Store, StoreError, Ticket, failed};
use crate::database::Database;
use crate::player::Standing;

/// How soon a server learns that one of its claims has been taken over.
const REVIEW_EVERY: Duration = Duration::from_millis(500);

type Values<'a> = &'a [&'a (dyn ToSql + Sync)];

pub(super) struct Postgres {
    database: Database,
    claims: Mutex<Claims>,
}

#[derive(Default)]
struct Claims {
    held: HashSet<i64>,
    /// Given up while the database was away.
    unreleased: Vec<i64>,
}

async fn ask(
    client: &impl GenericClient,
    sql: &str,
    values: Values<'_>,
) -> Result<Vec<Row>, tokio_postgres::Error> {
    client.query(&client.prepare_cached(sql).await?, values).await
}

async fn make(work: &Transaction<'_>, change: &Change) -> Result<Vec<Row>, tokio_postgres::Error> {
    match change {
        Change::Put(key, bytes) => {
            let sql = "INSERT INTO lastlawn_files VALUES ($1, $2, $3)
                ON CONFLICT (folder, name) DO UPDATE SET bytes = excluded.bytes, saved_at = now()";
            ask(work, sql, &[&key.folder, &key.name, bytes]).await
        }
        Change::Remove(key) => {
            ask(work, "DELETE FROM lastlawn_files WHERE folder = $1 AND name = $2", &[&key.folder, &key.name])
                .await
        }
        Change::Rank(standing) => ranking::rank(work, standing).await,
        Change::Score(day, id, points) => ranking::score(work, *day, *id, *points).await,
    }
}

impl Postgres {
    pub fn open(database: Database) -> Arc<Self> {
        let store = Arc::new(Self { database, claims: Mutex::default() });
        let watched = Arc::downgrade(&store);
        // With no such thread, a claim's loss is still found at its next commit.
        let _ = thread::Builder::new().spawn(move || {
            while watched.upgrade().map(|store| store.review_claims()).is_some() {
                thread::sleep(REVIEW_EVERY);
            }
        });
        store
    }

    fn query(&self, sql: &str, values: Values) -> Result<Vec<Row>, StoreError> {
        Ok(self.database.run(async |client| ask(&*client, sql, values).await)?)
    }

    fn claims(&self) -> MutexGuard<'_, Claims> {
        self.claims.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn review_claims(&self) -> Result<(), StoreError> {
        let unreleased = std::mem::take(&mut self.claims().unreleased);
        unreleased.into_iter().for_each(|token| self.give_up(token));
        let held = self.claims().held.clone();
        if !held.is_empty() {
            let rows = self
                .query("SELECT token FROM lastlawn_claims WHERE server = $1", &[&self.database.server()])?;
            let good: HashSet<i64> = rows.iter().map(|row| row.get(0)).collect();
            self.claims().held.retain(|token| good.contains(token) || !held.contains(token));
        }
        Ok(())
    }

    fn give_up(&self, token: i64) {
        let sql = "DELETE FROM lastlawn_claims WHERE server = $1 AND token = $2";
        if self.query(sql, &[&self.database.server(), &token]).is_err() {
            self.claims().unreleased.push(token);
        }
    }

    fn names(&self, sql: &str, values: Values) -> Result<Vec<String>, StoreError> {
        Ok(self.query(sql, values)?.iter().map(|row| row.get(0)).collect())
    }
}

impl Store for Postgres {
    fn read(&self, key: &Key, most: usize) -> Result<Option<Vec<u8>>, StoreError> {
        let sql =
            "SELECT substring(bytes FOR $3::integer) FROM lastlawn_files WHERE folder = $1 AND name = $2";
        let most = most.min(1 << 30) as i32;
        Ok(self.query(sql, &[&key.folder, &key.name, &most])?.first().map(|row| row.get(0)))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        self.names("SELECT name FROM lastlawn_files WHERE folder = $1 ORDER BY name", &[&folder])
    }

    fn list_older(&self, folder: &str, than: SystemTime) -> Result<Vec<String>, StoreError> {
        self.names(
            "SELECT name FROM lastlawn_files WHERE folder = $1 AND saved_at < $2 ORDER BY name",
            &[&folder, &than],
        )
    }

    fn rename(&self, from: &Key, to: &Key) -> Result<(), StoreError> {
        let sql =
            "UPDATE lastlawn_files SET folder = $3, name = $4 WHERE folder = $1 AND name = $2 RETURNING name";
        let renamed = self.query(sql, &[&from.folder, &from.name, &to.folder, &to.name])?;
        renamed
            .first()
            .map(drop)
            .ok_or_else(|| failed("rename", from.shown())(std::io::ErrorKind::NotFound.into()))
    }

    fn commit(&self, tickets: &[&Ticket], changes: &[Change]) -> Result<(), StoreError> {
        let lost = self.database.run(async |client| {
            let work = client.transaction().await?;
            for ticket in tickets {
                let sql = "SELECT FROM lastlawn_claims WHERE name = $1 AND token = $2 FOR UPDATE";
                if ask(&work, sql, &[&ticket.name, &ticket.token]).await?.is_empty() {
                    return Ok(Some(ticket.token));
                }
            }
            for change in changes {
                make(&work, change).await?;
            }
            work.commit().await.map(|()| None)
        })?;
        lost.map_or(Ok(()), |token| {
            self.claims().held.remove(&token);
            Err(StoreError::TakenOver)
        })
    }

    fn claim(&self, name: &str, manner: Manner) -> Result<Option<Ticket>, StoreError> {
        let sql = "INSERT INTO lastlawn_claims AS held VALUES ($1, $2, $3)
            ON CONFLICT (name) DO UPDATE SET token = $2, server = $3
            WHERE $4 OR NOT EXISTS (SELECT FROM pg_stat_activity WHERE application_name = held.server)
            RETURNING token";
        let token: i64 = rand::random();
        let made = self.query(sql, &[&name, &token, &self.database.server(), &(manner == Manner::TakeOver)]);
        // It may have been made though no answer came.
        if made.inspect_err(|_| self.claims().unreleased.push(token))?.is_empty() {
            return Ok(None);
        }
        self.claims().held.insert(token);
        Ok(Some(Ticket { name: name.into(), token }))
    }

    fn honours(&self, ticket: &Ticket) -> bool {
        self.claims().held.contains(&ticket.token)
    }

    fn release(&self, ticket: &Ticket) {
        self.claims().held.remove(&ticket.token);
        self.give_up(ticket.token);
    }

    fn standings(&self, sorting: Sorting, most: usize) -> Result<Vec<Standing>, StoreError> {
        self.first_standings(sorting, most)
    }

    fn day_ranking(&self, day: NaiveDate) -> Result<Vec<Score>, StoreError> {
        self.scores_of(day)
    }

    fn scored_days(&self) -> Result<Vec<NaiveDate>, StoreError> {
        let rows = self.query("SELECT DISTINCT day FROM lastlawn_scores ORDER BY day", &[])?;
        Ok(rows.iter().map(|row| row.get(0)).collect())
    }
}
