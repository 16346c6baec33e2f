//! Games on disk.

use std::fmt::Display;
use std::fs::{self, OpenOptions};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use dango_rules::ByColor;
use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};

use crate::error::Problem;
use crate::table::{Entry, Header};
use crate::{Database, StartError};

pub(crate) struct Store {
    pool: SqlitePool,
}

#[derive(sqlx::FromRow)]
struct GameRow {
    created_ms: i64,
    setup: String,
    seed: String,
    black_token_hash: Option<String>,
    white_token_hash: Option<String>,
}

impl Store {
    pub(crate) async fn open(database: &Database) -> Result<Self, StartError> {
        let Database::Sqlite(path) = database;
        let failed = |cause: &dyn Display| StartError::Database {
            path: path.clone(),
            cause: cause.to_string(),
        };
        create_if_missing(path).map_err(|cause| failed(&cause))?;
        // With a write-ahead log, only `Full` syncs each commit to the disk.
        let options = SqliteConnectOptions::new()
            .filename(std::path::absolute(path).map_err(|cause| failed(&cause))?)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full);
        let pool = SqlitePool::connect_with(options).await.map_err(|cause| failed(&cause))?;
        sqlx::migrate!().run(&pool).await.map_err(|cause| match cause {
            sqlx::migrate::MigrateError::VersionMissing(_) => {
                failed(&"a newer version of Dango wrote it")
            }
            other => failed(&other),
        })?;
        Ok(Self { pool })
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    pub(crate) async fn ping(&self) -> Result<(), Problem> {
        sqlx::query("SELECT 1 FROM games LIMIT 1").fetch_optional(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn create(&self, header: &Header) -> Result<(), Problem> {
        sqlx::query(
            "INSERT INTO games (id, created_ms, setup, seed, black_token_hash, white_token_hash)
             VALUES ($1, $2, $3, $4, $5, $6)",
        )
        .bind(&header.id)
        .bind(header.created_ms)
        .bind(serde_json::to_string(&header.setup).map_err(Problem::internal)?)
        .bind(&header.seed)
        .bind(&header.token_hashes.black)
        .bind(&header.token_hashes.white)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Returns once the entry is on disk. Of two entries with one `seq`, the second is stale.
    pub(crate) async fn append(&self, id: &str, seq: u32, entry: &Entry) -> Result<(), Problem> {
        let added =
            sqlx::query("INSERT INTO entries (game_id, seq, at_ms, entry) VALUES ($1, $2, $3, $4)")
                .bind(id)
                .bind(i64::from(seq))
                .bind(now_ms())
                .bind(serde_json::to_string(entry).map_err(Problem::internal)?)
                .execute(&self.pool)
                .await;
        match added {
            Ok(_) => Ok(()),
            Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => {
                Err(Problem::stale())
            }
            Err(cause) => Err(cause.into()),
        }
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Option<(Header, Vec<Entry>)>, Problem> {
        let row: Option<GameRow> =
            sqlx::query_as("SELECT created_ms, setup, seed, black_token_hash, white_token_hash FROM games WHERE id = $1")
                .bind(id)
                .fetch_optional(&self.pool)
                .await?;
        let Some(GameRow {
            created_ms,
            setup,
            seed,
            black_token_hash: black,
            white_token_hash: white,
        }) = row
        else {
            return Ok(None);
        };
        let entries: Vec<String> =
            sqlx::query_scalar("SELECT entry FROM entries WHERE game_id = $1 ORDER BY seq")
                .bind(id)
                .fetch_all(&self.pool)
                .await?;

        let damaged = |cause| Problem::internal(format_args!("game {id} is damaged: {cause}"));
        let setup = serde_json::from_str(&setup).map_err(damaged)?;
        let entries = entries
            .iter()
            .map(|entry| serde_json::from_str(entry).map_err(damaged))
            .collect::<Result<_, _>>()?;
        Ok(Some((
            Header {
                id: id.to_owned(),
                created_ms,
                setup,
                seed,
                token_hashes: ByColor { black, white },
            },
            entries,
        )))
    }
}

/// SQLite would only say "unable to open", or open a read-only file and fail at the first move.
fn create_if_missing(path: &Path) -> std::io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    // The file holds the seeds of the deals.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

pub(crate) fn now_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
