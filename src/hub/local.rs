//! The hub of a server that is on its own.

use std::sync::{Mutex, MutexGuard};

use super::{Hall, Hub, Quota, Table, TableId, UsedUp, lock};
use crate::database::DatabaseError;
use crate::player::Now;

#[derive(Default)]
pub struct LocalHub {
    hall: Mutex<Hall>,
    /// Each with the time at which it is forgotten.
    counts: Mutex<Vec<(String, Now)>>,
}

impl Hub for LocalHub {
    fn hall(&self) -> MutexGuard<'_, Hall> {
        lock(&self.hall)
    }

    fn table(&self, id: &TableId) -> Option<Table> {
        self.hall().tables.get(id).cloned()
    }

    fn count(&self, quotas: &[Quota], now: Now) -> Result<Option<UsedUp>, DatabaseError> {
        let mut counts = lock(&self.counts);
        counts.retain(|(_, until)| *until > now);
        for (index, quota) in quotas.iter().enumerate() {
            let own: Vec<Now> =
                counts.iter().filter(|count| count.0 == quota.key).map(|count| count.1).collect();
            if let Some(wait) = quota.wait(&own, now) {
                return Ok(Some((index, wait)));
            }
        }
        counts.extend(quotas.iter().map(|quota| (quota.key.clone(), now + quota.memory)));
        Ok(None)
    }

    fn forgive(&self, quotas: &[Quota]) -> Result<(), DatabaseError> {
        let mut counts = lock(&self.counts);
        for quota in quotas {
            if let Some(latest) = counts.iter().rposition(|count| count.0 == quota.key) {
                counts.remove(latest);
            }
        }
        Ok(())
    }
}
