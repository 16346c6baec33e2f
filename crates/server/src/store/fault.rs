//! What a database's error means to a player and to the operator.

use std::fmt::Display;

use sqlx::sqlite::SqliteError;

use crate::error::{Problem, StorageFault};

/// A read or a write that failed. Its cause is in the log, and does not go to the client.
#[derive(Clone, Copy, Debug)]
pub(super) struct Failure(pub(super) StorageFault);

impl Failure {
    pub(super) fn away(cause: impl Display) -> Self {
        Self::logged(StorageFault::Away, cause)
    }

    fn logged(fault: StorageFault, cause: impl Display) -> Self {
        tracing::error!(code = fault.code(), %cause, "{fault}");
        Self(fault)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(cause: sqlx::Error) -> Self {
        Self::logged(fault_of(&cause), cause)
    }
}

impl From<Failure> for Problem {
    fn from(Failure(fault): Failure) -> Self {
        fault.into()
    }
}

fn fault_of(error: &sqlx::Error) -> StorageFault {
    match error {
        sqlx::Error::Database(error) => {
            let code = error.code().unwrap_or_default();
            match error.try_downcast_ref::<SqliteError>() {
                Some(_) => sqlite_fault(code.parse().unwrap_or_default()),
                None => postgres_fault(&code),
            }
        }
        sqlx::Error::ColumnDecode { .. } => StorageFault::Damaged,
        _ => StorageFault::Away,
    }
}

/// The low byte of an extended result code is the primary one.
fn sqlite_fault(extended: u32) -> StorageFault {
    const READONLY: u32 = 8;
    const IOERR: u32 = 10;
    const CORRUPT: u32 = 11;
    const FULL: u32 = 13;
    const CANTOPEN: u32 = 14;
    const NOTADB: u32 = 26;
    /// There was no room to enlarge the index of the write-ahead log.
    const IOERR_SHMSIZE: u32 = 4874;
    match (extended & 0xff, extended) {
        (FULL, _) | (_, IOERR_SHMSIZE) => StorageFault::DiskFull,
        (READONLY, _) => StorageFault::ReadOnly,
        (CORRUPT | NOTADB, _) => StorageFault::Damaged,
        (IOERR | CANTOPEN, _) => StorageFault::DiskError,
        _ => StorageFault::Away,
    }
}

fn postgres_fault(sqlstate: &str) -> StorageFault {
    match sqlstate {
        "53100" => StorageFault::DiskFull,
        "25006" => StorageFault::ReadOnly,
        // Corrupt data, a corrupt index, a missing file.
        "XX001" | "XX002" | "58P01" => StorageFault::Damaged,
        "58030" => StorageFault::DiskError,
        _ => StorageFault::Away,
    }
}
