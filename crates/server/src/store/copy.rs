//! Copies all games from one database to another: a backup, a restore, or a move to PostgreSQL.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use futures_util::future::try_join;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, Row, SqlitePool};
use tokio::sync::mpsc;

use super::sql::{Pool, Statement, Value, bound, on_either};
use super::sqlite::Journal;
use super::{postgres, schema};
use crate::{Database, StartError};

const ROWS_AT_ONCE: usize = 200;

/// The tables to copy, each with the version of the schema that added it, and after those that it
/// refers to. Their columns are read from the source, so a migration that adds one changes nothing here.
const TABLES: &[(&str, usize)] = &[
    ("games", 1),
    ("entries", 1),
    ("chat", 1),
    ("uptime", 1),
    ("tokens", 2),
    ("players", 3),
    ("devices", 3),
    ("items", 3),
    ("clubs", 3),
    ("members", 3),
    ("homework", 3),
    ("club_games", 3),
    ("tournaments", 4),
    ("tournament_games", 4),
];
/// Who is connected is not worth copying.
const NOT_COPIED: [&str; 2] = ["nodes", "presence"];

/// Why games were not copied. The target has none of them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CopyError {
    /// The source is missing, unreachable, no database of Dango, or one of a newer version.
    #[error("can't read games from {place}: {cause}")]
    Source {
        /// The file, or the host and the name of the database.
        place: String,
        /// What went wrong.
        cause: String,
    },
    /// The target can't be made or written.
    #[error(transparent)]
    Target(#[from] StartError),
    /// The target has games or players of its own, which a copy never touches.
    #[error("{0} already holds games or players")]
    TargetNotEmpty(String),
}

/// Copies the games as they stand at one moment, while servers go on using the source, into a
/// database that has none. Gives their number.
///
/// The source is only read. A new target gets the source's version of the schema, so the Dango that
/// wrote the source can use the copy, and a newer one migrates it when it serves it.
pub async fn copy_games(from: &Database, to: &Database) -> Result<u64, CopyError> {
    let unreadable = |cause: String| CopyError::Source { place: from.to_string(), cause };
    let source = Source::open(from).await.map_err(|cause| unreadable(cause.to_string()))?;
    if source.version > schema::LATEST {
        return Err(unreadable(schema::TOO_NEW.into()));
    }
    let target = Pool::prepare(to, Journal::Unchanged, source.version).await?;
    let (batches, waiting) = mpsc::channel(2);
    let reading =
        async { read(&source, batches).await.map_err(|cause| unreadable(cause.to_string())) };
    let writing = async {
        let written = write(&target, source.version, waiting).await;
        let written = written.map_err(|cause| StartError::database(to, cause))?;
        written.ok_or_else(|| CopyError::TargetNotEmpty(to.to_string()))
    };
    let copied = try_join(writing, reading).await;
    source.pool.close().await;
    target.close().await;
    copied.map(|(games, ())| games)
}

pub(super) async fn version_of(database: &Database) -> sqlx::Result<usize> {
    let source = Source::open(database).await?;
    source.pool.close().await;
    Ok(source.version)
}

struct Source {
    pool: Pool,
    version: usize,
    /// A file that is read without locks, with the time of its last change.
    unlocked: Option<(PathBuf, SystemTime)>,
}

impl Source {
    async fn open(database: &Database) -> sqlx::Result<Self> {
        let (pool, unlocked) = match database {
            Database::Postgres(url) => {
                (Pool::Postgres(postgres::connect(url.options()).await?), None)
            }
            Database::Sqlite(path) => {
                let path = fs::canonicalize(path)?;
                let changed = File::open(&path)?.metadata()?.modified()?;
                // To lock a file that has had a write-ahead log, SQLite makes two more beside it,
                // which a read-only folder forbids.
                let is_alone = is_alone(&path);
                let options = SqliteConnectOptions::new().filename(&path).read_only(true);
                let pool = SqlitePool::connect_with(options.immutable(is_alone)).await?;
                (Pool::Sqlite(pool), is_alone.then_some((path, changed)))
            }
        };
        Ok(Self { version: pool.version().await?, pool, unlocked })
    }

    fn check_unchanged(&self) -> io::Result<()> {
        match &self.unlocked {
            Some((path, changed)) if fs::metadata(path)?.modified()? != *changed => {
                Err(io::Error::other("a server started on it during the copy; try again"))
            }
            _ => Ok(()),
        }
    }
}

/// Whether no server has the file open, and no part of its data is in a log beside it.
fn is_alone(path: &Path) -> bool {
    ["-wal", "-shm", "-journal"].into_iter().all(|suffix| {
        let mut beside = path.as_os_str().to_owned();
        beside.push(suffix);
        !fs::metadata(beside).is_ok_and(|file| file.len() > 0)
    })
}

fn tables_at(version: usize) -> impl DoubleEndedIterator<Item = &'static str> {
    TABLES.iter().copied().filter(move |&(_, since)| since <= version).map(|(table, _)| table)
}

/// Sends the statements that rebuild the tables, and then `None` to say that they are all.
async fn read(source: &Source, batches: mpsc::Sender<Option<Statement>>) -> sqlx::Result<()> {
    // The second statement gives each column's name, and whether it holds numbers or else text.
    let (begin, describe) = match source.pool {
        Pool::Sqlite(_) => ("BEGIN", "SELECT name, type = 'BIGINT' FROM pragma_table_info($1)"),
        Pool::Postgres(_) => (
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0",
            "SELECT attname::text, atttypid = 'bigint'::regtype FROM pg_attribute
                WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped",
        ),
    };
    on_either!(&source.pool, pool => {
        let mut snapshot = pool.begin_with(begin).await?;
        for table in tables_at(source.version) {
            let columns: Vec<(String, bool)> =
                sqlx::query_as(describe).bind(table).fetch_all(&mut *snapshot).await?;
            let names = columns.iter().map(|(name, _)| format!("\"{}\"", name.replace('"', "\"\"")));
            let names = names.collect::<Vec<_>>().join(", ");
            let all = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
            let rows = all.fetch(&mut *snapshot).map(|row| {
                let row = row?;
                let values = columns.iter().map(|(name, is_number)| match is_number {
                    true => row.try_get(name.as_str()).map(Value::Number),
                    false => row.try_get(name.as_str()).map(Value::Text),
                });
                values.collect::<sqlx::Result<Vec<Value>>>()
            });
            let mut chunks = rows.try_chunks(ROWS_AT_ONCE).map_err(|error| error.1);
            while let Some(rows) = chunks.try_next().await? {
                let _ = batches.send(Some(insertion(table, &names, rows))).await;
            }
        }
    });
    source.check_unchanged()?;
    let _ = batches.send(None).await;
    Ok(())
}

fn insertion(table: &str, columns: &str, rows: Vec<Vec<Value>>) -> Statement {
    let mut places = (1..).map(|place| format!("${place}"));
    let tuple = |row: &Vec<Value>| places.by_ref().take(row.len()).collect::<Vec<_>>().join(",");
    let tuples = rows.iter().map(tuple).collect::<Vec<_>>().join("),(");
    let insert = AssertSqlSafe(format!("INSERT INTO {table} ({columns}) VALUES ({tuples})"));
    Statement { values: rows.concat(), ..super::sql::sql(insert) }
}

/// Gives the number of games, or `None` if the target had games or players.
async fn write(
    target: &Pool,
    source_version: usize,
    mut batches: mpsc::Receiver<Option<Statement>>,
) -> sqlx::Result<Option<u64>> {
    const COUNT: &str = "SELECT count(*) FROM games";
    let (version, migrations) = (target.version().await?, target.migrations());
    let run = |sql: String| sqlx::raw_sql(AssertSqlSafe(sql));
    on_either!(target, pool => {
        let mut all = pool.begin().await?;
        for table in tables_at(version).filter(|table| ["games", "players", "clubs"].contains(table)) {
            if run(format!("SELECT 1 FROM {table} LIMIT 1")).fetch_all(&mut *all).await?.pop().is_some() {
                return Ok(None);
            }
        }
        // Migrations change rows too, so older rows go into tables of their own version, and are
        // migrated from there.
        if source_version < version {
            for table in tables_at(version).rev().chain(NOT_COPIED) {
                run(format!("DROP TABLE {table}")).execute(&mut *all).await?;
            }
            for migration in &migrations[..source_version] {
                sqlx::raw_sql(migration.sql.clone()).execute(&mut *all).await?;
            }
        }
        for table in tables_at(source_version).rev() {
            run(format!("DELETE FROM {table}")).execute(&mut *all).await?;
        }
        while let Some(statement) = batches.recv().await.ok_or(sqlx::Error::WorkerCrashed)? {
            bound!(sqlx::query, statement).execute(&mut *all).await?;
        }
        for migration in &migrations[source_version..version] {
            sqlx::raw_sql(migration.sql.clone()).execute(&mut *all).await?;
        }
        let games: i64 = sqlx::query_scalar(COUNT).fetch_one(&mut *all).await?;
        all.commit().await?;
        Ok(Some(games.unsigned_abs()))
    })
}
