//! Remembers what has failed lately. A database that answers a simple query may still be full or damaged.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use sqlx::SqlStr;

use super::sql::Statement;
use crate::error::StorageFault;
use crate::locked;

/// A write can't be repeated as a check, so its failure counts this long, unless the same statement
/// succeeds first.
const WRITE_FAILURE_LASTS: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(super) struct Health {
    writes: Mutex<Vec<FailedWrite>>,
    /// The last read that met damage or a disk error. The health check repeats it until it succeeds.
    pub(super) failed_read: Mutex<Option<Statement>>,
}

struct FailedWrite {
    sql: SqlStr,
    fault: StorageFault,
    at: Instant,
}

impl Health {
    pub(super) fn note_write(&self, sql: SqlStr, fault: Option<StorageFault>) {
        let mut writes = locked(&self.writes);
        // Any write shows that the database is back, but a small one may fit on a full disk.
        writes.retain(|old| old.sql.as_str() != sql.as_str() && old.fault != StorageFault::Away);
        writes.extend(fault.map(|fault| FailedWrite { sql, fault, at: Instant::now() }));
    }

    pub(super) fn write_faults(&self) -> Vec<StorageFault> {
        let mut writes = locked(&self.writes);
        writes.retain(|write| write.at.elapsed() < WRITE_FAILURE_LASTS);
        writes.iter().map(|write| write.fault).collect()
    }
}
