//! Copies all games from one database to another: a backup, a restore, or a move to PostgreSQL.

use futures_util::future::try_join;
use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, Row};
use tokio::sync::mpsc;

use super::MIGRATIONS;
use super::sql::{Pool, Statement, Value, bound, on_either};
use crate::{Database, StartError};

const ROWS_AT_ONCE: usize = 200;

/// Each table with its columns of text and of numbers. Who is connected is not worth copying.
const TABLES: [(&str, &[&str], &[&str]); 4] = [
    (
        "games",
        &[
            "id",
            "setup",
            "private_setup",
            "seed",
            "black_token_hash",
            "white_token_hash",
            "listing",
            "trouble",
        ],
        &[
            "created_ms",
            "start_ms",
            "seq",
            "revision",
            "due_ms",
            "listed_until_ms",
            "chat_lines",
            "black_left_ms",
            "white_left_ms",
        ],
    ),
    ("entries", &["game_id", "entry"], &["seq", "at_ms"]),
    ("chat", &["game_id", "color", "line"], &["n", "at_ms"]),
    ("uptime", &[], &["uptime_ms", "beat_ms"]),
];

/// Why games were not copied. The target has none of them.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CopyError {
    /// The source is missing, unreachable, or no database of this version of Dango.
    #[error("can't read games from {place}: {cause}")]
    Source {
        /// The file, or the URL without its password.
        place: String,
        /// What went wrong.
        cause: String,
    },
    /// The target can't be made or written.
    #[error(transparent)]
    Target(#[from] StartError),
    /// The target has games of its own, which a copy never touches.
    #[error("{0} already holds games")]
    TargetNotEmpty(String),
}

/// Copies the games as they stand at one moment, while servers go on using the source, into a
/// database that has none. Gives their number.
pub async fn copy_games(from: &Database, to: &Database) -> Result<u64, CopyError> {
    let unreadable = |cause: String| CopyError::Source { place: from.to_string(), cause };
    let source = open_source(from).await.map_err(unreadable)?;
    let target = Pool::prepare(to).await?;
    let (batches, waiting) = mpsc::channel(2);
    let reading =
        async { read(&source, batches).await.map_err(|cause| unreadable(cause.to_string())) };
    let writing = async {
        let unwritable = |cause| StartError::database(to, cause);
        let written = write(&target, waiting).await.map_err(unwritable)?;
        make_whole(&target).await.map_err(unwritable)?;
        written.ok_or_else(|| CopyError::TargetNotEmpty(to.to_string()))
    };
    let copied = try_join(writing, reading).await;
    source.close().await;
    target.close().await;
    copied.map(|(games, ())| games)
}

async fn open_source(database: &Database) -> Result<Pool, String> {
    if let Database::Sqlite(path) = database {
        std::fs::File::open(path).map_err(|cause| cause.to_string())?;
    }
    let pool = Pool::connect(database).await.map_err(|cause| cause.to_string())?;
    let version = "SELECT max(version) FROM _sqlx_migrations";
    let version: Option<i64> =
        on_either!(&pool, pool => sqlx::query_scalar(version).fetch_one(pool).await)
            .map_err(|cause| cause.to_string())?;
    if version != Some(MIGRATIONS.len() as i64) {
        return Err(
            "another version of Dango wrote it; use that one, or serve it once with this".into()
        );
    }
    Ok(pool)
}

/// Sends the statements that rebuild the tables, and then `None` to say that they are all.
async fn read(source: &Pool, batches: mpsc::Sender<Option<Statement>>) -> sqlx::Result<()> {
    let begin = match source {
        Pool::Sqlite(_) => "BEGIN",
        Pool::Postgres(_) => {
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0"
        }
    };
    on_either!(source, pool => {
        let mut snapshot = pool.begin_with(begin).await?;
        for (table, texts, numbers) in TABLES {
            let columns = [texts, numbers].concat().join(", ");
            let all = sqlx::query(AssertSqlSafe(format!("SELECT {columns} FROM {table}")));
            let rows = all.fetch(&mut *snapshot).map(|row| {
                let row = row?;
                let texts = texts.iter().map(|name| row.try_get(*name).map(Value::Text));
                let numbers = numbers.iter().map(|name| row.try_get(*name).map(Value::Number));
                texts.chain(numbers).collect::<sqlx::Result<Vec<Value>>>()
            });
            let mut chunks = rows.try_chunks(ROWS_AT_ONCE).map_err(|error| error.1);
            while let Some(rows) = chunks.try_next().await? {
                let _ = batches.send(Some(insertion(table, &columns, rows))).await;
            }
        }
    });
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

/// Gives the number of games, or `None` if the target had some.
async fn write(
    target: &Pool,
    mut batches: mpsc::Receiver<Option<Statement>>,
) -> sqlx::Result<Option<u64>> {
    const COUNT: &str = "SELECT count(*) FROM games";
    on_either!(target, pool => {
        let mut all = pool.begin().await?;
        if sqlx::query_scalar::<_, i64>(COUNT).fetch_one(&mut *all).await? > 0 {
            return Ok(None);
        }
        sqlx::query("DELETE FROM uptime").execute(&mut *all).await?;
        while let Some(statement) = batches.recv().await.ok_or(sqlx::Error::WorkerCrashed)? {
            bound!(sqlx::query, statement).execute(&mut *all).await?;
        }
        let games: i64 = sqlx::query_scalar(COUNT).fetch_one(&mut *all).await?;
        all.commit().await?;
        Ok(Some(games.unsigned_abs()))
    })
}

/// Moves the write-ahead log into the file, so that the file alone is the whole copy.
async fn make_whole(target: &Pool) -> sqlx::Result<()> {
    if let Pool::Sqlite(pool) = target {
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(pool).await?;
    }
    Ok(())
}
