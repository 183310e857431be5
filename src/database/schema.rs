//! The schema, as the steps that make it. A new version is one more file in [`STEPS`].

use deadpool_postgres::Client;

use super::DatabaseError;

const STEPS: [&str; 1] = [include_str!("schema-1.sql")];

/// Servers that start together take turns, and the later one finds nothing to do.
pub(super) async fn bring_up_to_date(client: &mut Client) -> Result<(), DatabaseError> {
    let work = client.transaction().await?;
    work.batch_execute(
        "SELECT pg_advisory_xact_lock(hashtext('lastlawn schema'));
         CREATE TABLE IF NOT EXISTS lastlawn_schema (version integer PRIMARY KEY)",
    )
    .await?;
    let found: i32 =
        work.query_one("SELECT coalesce(max(version), 0) FROM lastlawn_schema", &[]).await?.get(0);
    if found > STEPS.len() as i32 {
        return Err(DatabaseError::TooNew(found));
    }
    for (version, step) in (1_i32..).zip(STEPS).filter(|&(version, _)| version > found) {
        work.batch_execute(step).await?;
        work.execute("INSERT INTO lastlawn_schema VALUES ($1)", &[&version]).await?;
    }
    Ok(work.commit().await?)
}
