//! SQLite, which has one writer at a time.

use std::fs::{self, OpenOptions};
use std::path::Path;

use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use tokio::sync::{mpsc, oneshot};

use super::ANSWER_WITHIN;
use super::sql::{Write, carry_out};
use crate::error::Problem;

const READERS: u32 = 4;
/// The most writes in one transaction.
const BATCH: usize = 128;
const MAX_WAITING: usize = 4096;

type Job = (Write, oneshot::Sender<Result<Option<i64>, Problem>>);

pub(super) async fn connect(path: &Path) -> sqlx::Result<SqlitePool> {
    // With a write-ahead log, only `Full` syncs each commit to the disk.
    let options = SqliteConnectOptions::new()
        .filename(std::path::absolute(path)?)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    SqlitePoolOptions::new()
        .max_connections(READERS + 1)
        .acquire_timeout(ANSWER_WITHIN)
        .test_before_acquire(false)
        .connect_with(options)
        .await
}

/// SQLite would only say "unable to open", or open a read-only file and fail at the first move.
pub(super) fn create_if_missing(path: &Path) -> std::io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    // The file holds the seeds of the deals.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

/// Commits all the writes that wait in one transaction, since a sync takes as long for one as for many.
pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    pub(super) fn start(pool: SqlitePool) -> Self {
        let (queue, mut waiting) = mpsc::channel::<Job>(MAX_WAITING);
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while waiting.recv_many(&mut jobs, BATCH).await > 0 {
                // Whoever has been told that the database is away must not find the write made later.
                jobs.retain(|(_, answer)| !answer.is_closed());
                let results = commit(&pool, &jobs).await.map_err(Problem::from);
                for (index, (_, answer)) in jobs.drain(..).enumerate() {
                    let _ =
                        answer.send(results.as_ref().map(|all| all[index]).map_err(Clone::clone));
                }
            }
        });
        Self(queue)
    }

    pub(super) async fn write(&self, write: Write) -> Result<Option<i64>, Problem> {
        let (answer, answered) = oneshot::channel();
        self.0.send((write, answer)).await.map_err(Problem::internal)?;
        answered.await.map_err(Problem::internal)?
    }
}

async fn commit(pool: &SqlitePool, jobs: &[Job]) -> sqlx::Result<Vec<Option<i64>>> {
    let mut transaction = pool.begin_with("BEGIN IMMEDIATE").await?;
    let mut results = Vec::with_capacity(jobs.len());
    for (write, _) in jobs {
        results.push(carry_out!(write, transaction).await?);
    }
    transaction.commit().await?;
    Ok(results)
}
