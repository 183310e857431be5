//! The hub of a server that shares a database with others. It uses `battle`, `content`, `database`, `matches` and
//! `player`.

mod courier;

use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use chrono::DateTime;

use super::{Clock, Hall, Hub, Quota, Table, TableId, UsedUp, lock};
use crate::database::{Database, DatabaseError};
use crate::player::Now;
use courier::Courier;

const LONGEST_FETCH: Duration = Duration::from_secs(2);

pub struct Relay {
    hall: Mutex<Hall>,
    /// Other servers' tables that a player here is waiting for.
    wanted: Mutex<Vec<TableId>>,
    database: Database,
}

impl Relay {
    pub fn start(database: Database, clock: Clock) -> std::io::Result<Arc<Self>> {
        let mut hall = Hall::default();
        (hall.server, hall.unrelayed) = (database.server().into(), Some(Vec::new()));
        let heard = database.listen();
        let relay = Arc::new(Self { hall: hall.into(), wanted: Mutex::default(), database });
        let served = Arc::downgrade(&relay);
        thread::Builder::new().spawn(move || Courier::new(clock).run(&served, &heard))?;
        Ok(relay)
    }
}

impl Hub for Relay {
    fn hall(&self) -> MutexGuard<'_, Hall> {
        lock(&self.hall)
    }

    fn table(&self, id: &TableId) -> Option<Table> {
        let (deadline, known) = (Instant::now() + LONGEST_FETCH, || self.hall().tables.get(id).cloned());
        if id.server != self.database.server() && known().is_none() {
            lock(&self.wanted).push(id.clone());
            while self.database.is_up() && Instant::now() < deadline && lock(&self.wanted).contains(id) {
                thread::sleep(Duration::from_millis(2));
            }
            lock(&self.wanted).retain(|wanted| wanted != id);
        }
        known()
    }

    fn count(&self, quotas: &[Quota], now: Now) -> Result<Option<UsedUp>, DatabaseError> {
        self.database.run(async |client| {
            let work = client.transaction().await?;
            // Guesses that are made at once, on any servers, are counted one by one.
            work.batch_execute("SELECT pg_advisory_xact_lock(hashtext('lastlawn marks'))").await?;
            work.execute("DELETE FROM lastlawn_marks WHERE until <= $1", &[&now]).await?;
            for (index, quota) in quotas.iter().enumerate() {
                let rows =
                    work.query("SELECT until FROM lastlawn_marks WHERE key = $1", &[&quota.key]).await?;
                let counts: Vec<Now> = rows.iter().map(|row| row.get::<_, DateTime<_>>(0)).collect();
                if let Some(wait) = quota.wait(&counts, now) {
                    return Ok(Some((index, wait)));
                }
                work.execute(
                    "INSERT INTO lastlawn_marks VALUES ($1, $2)",
                    &[&quota.key, &(now + quota.memory)],
                )
                .await?;
            }
            work.commit().await.map(|()| None)
        })
    }

    fn forgive(&self, quotas: &[Quota]) -> Result<(), DatabaseError> {
        let sql = "DELETE FROM lastlawn_marks WHERE ctid =
            (SELECT ctid FROM lastlawn_marks WHERE key = $1 ORDER BY until DESC LIMIT 1 FOR UPDATE SKIP LOCKED)";
        quotas.iter().try_for_each(|quota| {
            self.database.run(async |client| client.execute(sql, &[&quota.key]).await.map(drop))
        })
    }
}
