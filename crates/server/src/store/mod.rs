//! Games on disk, in SQLite or PostgreSQL. The SQL is the same for both.

mod chat;
mod club_games;
mod clubs;
mod copy;
mod fault;
mod games;
mod health;
mod homework;
mod items;
mod members;
mod nodes;
mod players;
mod postgres;
mod schema;
mod sql;
mod sqlite;
mod tokens;
mod tournaments;

use std::time::Duration;

pub(crate) use chat::ChatLine;
pub use copy::{CopyError, copy_games};
use fault::Failure;
pub(crate) use games::{LEASE_MS, Unchanged};
use health::Health;
pub(crate) use members::MemberChange;
use sql::{Pool, Row, Statement, Write, bound, on_either};
pub(crate) use tokens::TokenRole;
use tokio::time::timeout;

use crate::error::{Problem, StorageFault};
use crate::{Database, StartError, locked};

/// After this, the database counts as away.
const ANSWER_WITHIN: Duration = Duration::from_secs(8);

pub(crate) struct Store {
    pool: Pool,
    writer: Writer,
    health: Health,
    /// This process, among those that share the database.
    node: String,
}

enum Writer {
    Sqlite(sqlite::Writer),
    Postgres(postgres::Writer),
}

impl Pool {
    /// Makes what is missing of the file, and of the tables up to this version of the schema.
    async fn prepare(
        database: &Database,
        journal: sqlite::Journal,
        version: usize,
    ) -> Result<Self, StartError> {
        let pool = match database {
            Database::Sqlite(path) => {
                sqlite::create_if_missing(path)
                    .map_err(|cause| StartError::database(database, cause))?;
                sqlite::connect(path, journal).await.map(Self::Sqlite)
            }
            Database::Postgres(url) => postgres::connect(url.options()).await.map(Self::Postgres),
        };
        let pool = pool.map_err(|cause| StartError::database(database, cause))?;
        pool.migrate(version).await.map_err(|cause| StartError::database(database, cause))?;
        Ok(pool)
    }

    async fn close(&self) {
        on_either!(self, pool => pool.close().await);
    }
}

impl Store {
    pub(crate) async fn open(database: &Database, node: String) -> Result<Self, StartError> {
        let pool = Pool::prepare(database, sqlite::Journal::WriteAhead, schema::LATEST).await?;
        let writer = match pool.clone() {
            Pool::Sqlite(pool) => Writer::Sqlite(sqlite::Writer::start(pool)),
            Pool::Postgres(pool) => Writer::Postgres(postgres::Writer::start(pool, &node)),
        };
        Ok(Self { pool, writer, health: Health::default(), node })
    }

    /// For a command beside the servers, which must neither make a database nor migrate one.
    pub(crate) async fn open_existing(database: &Database) -> Result<Self, String> {
        match copy::version_of(database).await.map_err(|cause| cause.to_string())? {
            ..schema::LATEST => Err("an older version of Dango wrote it: serve it first".into()),
            _ => Self::open(database, String::new()).await.map_err(|cause| cause.to_string()),
        }
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    /// Fails, with the cause, while the database is away or reads or writes are known to fail.
    pub(crate) async fn check_health(&self) -> Result<(), Problem> {
        self.stored_time().await?;
        let failed_read = locked(&self.health.failed_read).clone();
        if let Some(statement) = failed_read {
            self.read::<()>(statement).await?;
            *locked(&self.health.failed_read) = None;
        }
        self.health.write_faults().pop().map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// Whether writes have lately failed for a cause that concerns every game, though reads work.
    pub(crate) fn refuses_writes(&self) -> bool {
        use StorageFault::{DiskError, DiskFull, ReadOnly};
        self.health
            .write_faults()
            .iter()
            .any(|fault| matches!(fault, DiskFull | ReadOnly | DiskError))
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
            match &self.pool {
                Pool::Sqlite(pool) => bound!(sqlx::query_as, statement).fetch_all(pool).await,
                Pool::Postgres(pool) => {
                    let mut lent = postgres::Lent::from(pool).await?;
                    bound!(sqlx::query_as, statement).fetch_all(lent.connection()).await
                }
            }
        };
        let rows = in_time(rows).await;
        if let Err(Failure(StorageFault::Damaged | StorageFault::DiskError)) = rows {
            *locked(&self.health.failed_read) = Some(statement);
        }
        Ok(rows?)
    }

    /// Returns once the write is on disk, with the number that its guard gave.
    async fn write(&self, write: impl Into<Write>) -> Result<Option<i64>, Problem> {
        let write = write.into();
        let sql = write.guard.sql.clone();
        let done = match &self.writer {
            Writer::Sqlite(writer) => in_time(writer.write(write)).await,
            Writer::Postgres(writer) => writer.write(write).await,
        };
        self.health.note_write(sql, done.err().map(|Failure(fault)| fault));
        Ok(done?)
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

async fn in_time<T, E: Into<Failure>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Failure> {
    timeout(ANSWER_WITHIN, work).await.map_err(Failure::away)?.map_err(Into::into)
}
