//! SQLite, which has one writer at a time.

use std::fs::{self, OpenOptions};
use std::path::Path;
use std::time::{Duration, Instant};

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::ANSWER_WITHIN;
use super::fault::Failure;
use super::sql::{Write, carry_out};

const READERS: u32 = 4;
/// The most writes in one transaction.
const BATCH: usize = 128;
const MAX_WAITING: usize = 4096;
/// How long to wait for another process that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// The write-ahead log keeps old pages, and so what was erased from them, until it is emptied.
const EMPTY_LOG_EVERY: Duration = Duration::from_secs(30);

type Job = (Write, oneshot::Sender<Result<Option<i64>, Failure>>);

pub(super) enum Journal {
    /// For a server, whose reads must not wait for its writes.
    WriteAhead,
    /// For a copy. A new file then has no write-ahead log, and so can be read on a read-only disk.
    Unchanged,
}

pub(super) async fn connect(path: &Path, journal: Journal) -> sqlx::Result<SqlitePool> {
    let options = SqliteConnectOptions::new()
        .filename(std::path::absolute(path)?)
        .busy_timeout(BUSY_TIMEOUT)
        // With a write-ahead log, only `Full` syncs each commit to the disk.
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain sync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON")
        // What is deleted is overwritten with zeros.
        .pragma("secure_delete", "ON")
        // In KiB: room for the rows of some thousands of live games.
        .pragma("cache_size", "-16000");
    let options = match journal {
        Journal::WriteAhead => options.journal_mode(SqliteJournalMode::Wal),
        Journal::Unchanged => options,
    };
    SqlitePoolOptions::new()
        .max_connections(READERS + 1)
        .acquire_timeout(ANSWER_WITHIN)
        .test_before_acquire(false)
        // On a full disk, the file could not be opened again once its last connection had closed.
        .idle_timeout(None)
        .max_lifetime(None)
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
        let writing = async move {
            let (mut jobs, mut log_emptied) = (Vec::new(), Instant::now());
            while waiting.recv_many(&mut jobs, BATCH).await > 0 {
                while !jobs.is_empty() {
                    write_batch(&pool, &mut jobs).await;
                }
                if log_emptied.elapsed() > EMPTY_LOG_EVERY && empty_log(&pool).await.is_ok() {
                    log_emptied = Instant::now();
                }
            }
        };
        // On the async threads, each statement would wait its turn among all the requests.
        let runtime = tokio::runtime::Handle::current();
        std::thread::spawn(move || runtime.block_on(writing));
        Self(queue)
    }

    pub(super) async fn write(&self, write: Write) -> Result<Option<i64>, Failure> {
        let (answer, answered) = oneshot::channel();
        self.0.send((write, answer)).await.map_err(Failure::away)?;
        answered.await.map_err(Failure::away)?
    }
}

/// Answers all the jobs, or only one whose own statement failed, as on a damaged page. The others
/// are then left to be tried again without it.
async fn write_batch(pool: &SqlitePool, jobs: &mut Vec<Job>) {
    // Whoever has been told that the database is away must not find the write made later.
    jobs.retain(|(_, answer)| !answer.is_closed());
    let mut running = None;
    let results = async {
        let mut connection = pool.acquire().await?;
        let results = commit(&mut connection, jobs, &mut running).await;
        if results.is_err() {
            // It fails if SQLite has rolled back by itself, as it may on a full disk. That is why this
            // is no `Transaction`: sqlx would take the connection to be inside it ever after.
            let _ = sqlx::query("ROLLBACK").execute(&mut *connection).await;
        }
        results
    };
    match (results.await.map_err(Failure::from), running) {
        (Err(failure), Some(index)) => drop(jobs.remove(index).1.send(Err(failure))),
        (results, _) => {
            for (index, (_, answer)) in jobs.drain(..).enumerate() {
                let _ = answer.send(results.as_ref().map(|all| all[index]).map_err(Clone::clone));
            }
        }
    }
}

/// Keeps the index of the job that it is on in `running`.
async fn commit(
    connection: &mut SqliteConnection,
    jobs: &[Job],
    running: &mut Option<usize>,
) -> sqlx::Result<Vec<Option<i64>>> {
    sqlx::query("BEGIN IMMEDIATE").execute(&mut *connection).await?;
    let mut results = Vec::with_capacity(jobs.len());
    for (write, _) in jobs {
        *running = Some(results.len());
        results.push(carry_out!(write, connection).await?);
    }
    *running = None;
    sqlx::query("COMMIT").execute(connection).await?;
    Ok(results)
}

/// Moves the write-ahead log into the file, and cuts it to nothing. It does not wait for a long
/// reader, such as a backup, since moves would wait too.
async fn empty_log(pool: &SqlitePool) -> sqlx::Result<()> {
    let mut connection = pool.acquire().await?;
    let wait = |time: Duration| {
        sqlx::raw_sql(AssertSqlSafe(format!("PRAGMA busy_timeout = {}", time.as_millis())))
    };
    wait(Duration::from_millis(20)).execute(&mut *connection).await?;
    let emptied = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *connection).await;
    wait(BUSY_TIMEOUT).execute(&mut *connection).await?;
    emptied.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::StorageFault;
    use crate::store::sql::sql;

    async fn with_notes(folder: &Path) -> SqlitePool {
        let path = folder.join("notes.db");
        create_if_missing(&path).unwrap();
        let pool = connect(&path, Journal::WriteAhead).await.unwrap();
        sqlx::query("CREATE TABLE notes (note TEXT)").execute(&pool).await.unwrap();
        pool
    }

    async fn add(writer: &Writer, note: &str) -> Result<(), StorageFault> {
        let insert = sql("INSERT INTO notes VALUES ($1) RETURNING 1").bind(note);
        writer.write(insert.into()).await.map(drop).map_err(|Failure(fault)| fault)
    }

    #[tokio::test]
    async fn a_write_that_finds_no_room_fails_alone_and_the_next_succeeds() {
        let folder = tempfile::tempdir().unwrap();
        let options = with_notes(folder.path()).await.connect_options();
        let small = SqliteConnectOptions::clone(&options).pragma("max_page_count", "4");
        let pool = SqlitePoolOptions::new().max_connections(1).connect_lazy_with(small);
        let (writer, long) = (Writer::start(pool.clone()), "x".repeat(100_000));
        let batch = tokio::join!(add(&writer, "a"), add(&writer, &long), add(&writer, "b"));
        assert_eq!(batch, (Ok(()), Err(StorageFault::DiskFull), Ok(())));
        assert_eq!(add(&writer, "c").await, Ok(()));
        let notes = sqlx::query_scalar::<_, String>("SELECT note FROM notes").fetch_all(&pool);
        assert_eq!(notes.await.unwrap(), ["a", "b", "c"]);
    }

    #[tokio::test]
    async fn deleted_text_is_in_no_file_once_the_log_is_emptied() {
        let folder = tempfile::tempdir().unwrap();
        let pool = with_notes(folder.path()).await;
        let is_on_disk = || {
            let mut files = fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
            files.any(|file| fs::read(file).unwrap().windows(7).any(|bytes| bytes == b"private"))
        };
        add(&Writer::start(pool.clone()), "a private line").await.unwrap();
        assert!(is_on_disk());
        sqlx::query("DELETE FROM notes WHERE note <> ''").execute(&pool).await.unwrap();
        empty_log(&pool).await.unwrap();
        assert!(!is_on_disk());
    }

    #[tokio::test]
    async fn a_commit_is_synced_past_the_drives_cache() {
        let folder = tempfile::tempdir().unwrap();
        let pool = with_notes(folder.path()).await;
        for (pragma, wanted) in [("PRAGMA fullfsync", 1), ("PRAGMA synchronous", 2)] {
            let found: i64 = sqlx::query_scalar(pragma).fetch_one(&pool).await.unwrap();
            assert_eq!(found, wanted, "{pragma}");
        }
    }
}
