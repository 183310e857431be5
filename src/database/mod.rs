//! A PostgreSQL database: connecting, the schema, queries with a deadline, and messages between its servers. It uses no
//! other folder. `store` and `hub` have the queries.

mod address;
mod line;
mod schema;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use deadpool_postgres::{Client, Manager, Pool, PoolError};
use tokio::runtime::Runtime;
use tokio::time::timeout;

use address::Address;
pub use line::Heard;
use line::Line;

const POOL_SIZE: usize = 8;
/// A database that takes longer over anything is taken to be away.
const DEADLINE: Duration = Duration::from_secs(4);

/// No message of these holds any of the URL.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    #[error("the database is away; try again in a moment.")]
    Away,
    #[error("the database refused: {0}.")]
    Refused(String),
    #[error("cannot connect to the database: {0}.")]
    Unreachable(String),
    #[error("the database's URL {0}.")]
    BadUrl(String),
    #[error("the database is from a later version of the game (schema {0}), and was left as it is.")]
    TooNew(i32),
}

impl From<tokio_postgres::Error> for DatabaseError {
    fn from(error: tokio_postgres::Error) -> Self {
        // Connections, a standby, conflicts, resources and the operator's doings: all may mend with no change here.
        let will_pass =
            |code: &str| ["08", "25", "40", "53", "57"].iter().any(|class| code.starts_with(class));
        match error.as_db_error() {
            Some(refusal) if !will_pass(refusal.code().code()) => Self::Refused(refusal.message().into()),
            _ => Self::Away,
        }
    }
}

impl From<PoolError> for DatabaseError {
    fn from(error: PoolError) -> Self {
        if let PoolError::Backend(error) = error { error.into() } else { Self::Away }
    }
}

/// The innermost cause, which is the one that says most.
fn cause_of(error: &(dyn std::error::Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), cause_of)
}

struct Shared {
    runtime: Option<Runtime>,
    pool: Pool,
    line: Arc<Line>,
    server: String,
}

impl Drop for Shared {
    fn drop(&mut self) {
        // Unlike dropping it, this may be done within another runtime.
        self.runtime.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

/// One server's connections. Its methods block, so they are not for async code.
#[derive(Clone)]
pub struct Database(Arc<Shared>);

impl Database {
    /// Makes the schema, or brings it up to date.
    pub fn connect(url: &str) -> Result<Self, DatabaseError> {
        let unreachable =
            |error: &(dyn std::error::Error + 'static)| DatabaseError::Unreachable(cause_of(error));
        let server = format!("lastlawn {:016x}", rand::random::<u64>());
        let address = Address::parse(url, &server)?;
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
        let runtime = runtime.map_err(|error| unreachable(&error))?;
        let manager = Manager::new(address.config.clone(), address.tls.clone());
        let pool = Pool::builder(manager).max_size(POOL_SIZE).build().map_err(|error| unreachable(&error))?;
        let line = runtime.block_on(async {
            let client = timeout(DEADLINE * 2, pool.get()).await.map_err(|error| unreachable(&error))?;
            schema::bring_up_to_date(&mut client.map_err(|error| unreachable(&error))?).await?;
            Line::open(address).await
        })?;
        Ok(Self(Arc::new(Shared { runtime: Some(runtime), pool, line, server })))
    }

    /// The `application_name` of all its connections, by which other servers can tell that it is alive.
    pub fn server(&self) -> &str {
        &self.0.server
    }

    pub fn is_up(&self) -> bool {
        self.0.line.is_up.load(Relaxed)
    }

    /// It fails at once while the database is known to be away, so that no game stalls on it.
    pub fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut Client) -> Result<T, tokio_postgres::Error>,
    ) -> Result<T, DatabaseError> {
        let runtime = self.0.runtime.as_ref().filter(|_| self.is_up()).ok_or(DatabaseError::Away)?;
        runtime.block_on(async {
            let deadline = tokio::time::Instant::now() + DEADLINE;
            let waited = tokio::time::timeout_at(deadline, self.0.pool.get()).await;
            let mut client = waited.or(Err(DatabaseError::Away))??;
            match tokio::time::timeout_at(deadline, work(&mut client)).await {
                Ok(done) => Ok(done?),
                Err(_) => {
                    drop(Client::take(client));
                    Err(DatabaseError::Away)
                }
            }
        })
    }

    /// What the other servers say from now on. There is one listener.
    pub fn listen(&self) -> Receiver<Heard> {
        let (sender, heard) = channel();
        self.0.line.listener.get_or_init(|| sender);
        heard
    }

    /// Says something to every other server that is connected.
    pub fn announce(&self, message: &[u8]) -> Result<(), DatabaseError> {
        let parts = line::parts_of(self.server(), message);
        self.run(async |client| {
            let notify =
                client.prepare_cached("SELECT pg_notify($1, part) FROM unnest($2::text[]) part").await?;
            client.execute(&notify, &[&line::CHANNEL, &parts]).await.map(drop)
        })
    }
}
