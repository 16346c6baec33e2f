//! Games on disk, in SQLite or PostgreSQL. The SQL is the same for both.

mod chat;
mod copy;
mod games;
mod nodes;
mod postgres;
mod sql;
mod sqlite;

use std::time::Duration;

pub(crate) use chat::ChatLine;
pub use copy::{CopyError, copy_games};
use sql::{Pool, Row, Statement, Write, bound, on_either};
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};
use tokio::time::timeout;

use crate::error::Problem;
use crate::{Database, StartError};

/// After this, the database counts as away.
const ANSWER_WITHIN: Duration = Duration::from_secs(8);
/// In order, from version 1. Listed here because sqlx's macros would build both drivers a second time.
const MIGRATIONS: [(&str, &str); 2] = [
    ("games", include_str!("../../migrations/0001_games.sql")),
    ("privacy", include_str!("../../migrations/0002_privacy.sql")),
];

pub(crate) struct Store {
    pool: Pool,
    writer: Writer,
    /// This process, among those that share the database.
    node: String,
}

enum Writer {
    Sqlite(sqlite::Writer),
    Postgres(postgres::Writer),
}

impl Pool {
    async fn connect(database: &Database) -> Result<Self, StartError> {
        let pool = match database {
            Database::Sqlite(path) => sqlite::connect(path).await.map(Self::Sqlite),
            Database::Postgres(url) => postgres::connect(url.options()).await.map(Self::Postgres),
        };
        pool.map_err(|cause| StartError::database(database, cause))
    }

    /// Makes what is missing of the file and the tables.
    async fn prepare(database: &Database) -> Result<Self, StartError> {
        if let Database::Sqlite(path) = database {
            sqlite::create_if_missing(path)
                .map_err(|cause| StartError::database(database, cause))?;
        }
        let pool = Self::connect(database).await?;
        let clustered = if let Self::Sqlite(_) = pool { "WITHOUT ROWID" } else { "" };
        let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
            let sql = AssertSqlSafe(sql.replace("/* clustered */", clustered)).into_sql_str();
            Migration::new(version, name.into(), MigrationType::Simple, sql, false)
        });
        let migrator = Migrator::with_migrations(migrations.collect());
        on_either!(&pool, pool => migrator.run(pool).await).map_err(|cause| match cause {
            MigrateError::VersionMissing(_) | MigrateError::VersionMismatch(_) => {
                StartError::database(database, "another, probably newer, version of Dango wrote it")
            }
            other => StartError::database(database, other),
        })?;
        Ok(pool)
    }

    async fn close(&self) {
        on_either!(self, pool => pool.close().await);
    }
}

impl Store {
    pub(crate) async fn open(database: &Database, node: String) -> Result<Self, StartError> {
        let pool = Pool::prepare(database).await?;
        let writer = match pool.clone() {
            Pool::Sqlite(pool) => Writer::Sqlite(sqlite::Writer::start(pool)),
            Pool::Postgres(pool) => Writer::Postgres(postgres::Writer::start(pool, &node)),
        };
        Ok(Self { pool, writer, node })
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    pub(crate) async fn ping(&self) -> Result<(), Problem> {
        self.read::<(i64,)>(sql::sql("SELECT uptime_ms FROM uptime")).await.map(drop)
    }

    /// Tells of each game that another node changes, until the connection is lost. It is only a
    /// wake-up call, and may miss some. With SQLite it never tells and never returns.
    pub(crate) async fn listen(&self, changed: impl FnMut(&str)) -> Result<(), Problem> {
        match &self.writer {
            Writer::Sqlite(_) => std::future::pending().await,
            Writer::Postgres(writer) => Ok(writer.listen(changed).await?),
        }
    }

    async fn read<T: Row>(&self, statement: Statement) -> Result<Vec<T>, Problem> {
        let rows = async {
            on_either!(&self.pool, pool => bound!(sqlx::query_as, statement).fetch_all(pool).await)
        };
        Ok(timeout(ANSWER_WITHIN, rows).await.map_err(Problem::database_away)??)
    }

    /// Returns once the write is on disk, with the number that its guard gave.
    async fn write(&self, write: impl Into<Write>) -> Result<Option<i64>, Problem> {
        let write = write.into();
        let done = async {
            match &self.writer {
                Writer::Sqlite(writer) => writer.write(write).await,
                Writer::Postgres(writer) => writer.write(write).await,
            }
        };
        timeout(ANSWER_WITHIN, done).await.map_err(Problem::database_away)?
    }

    /// A write that raises a game's revision, and so is news to the other nodes.
    async fn revise(&self, id: &str, write: impl Into<Write>) -> Result<Option<i64>, Problem> {
        let result = self.write(write).await?;
        if let (Some(_), Writer::Postgres(writer)) = (result, &self.writer) {
            writer.announce(id);
        }
        Ok(result)
    }
}
