//! PostgreSQL, which several nodes share.

use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{Connection, PgConnection, PgPool};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::ANSWER_WITHIN;
use super::sql::{Write, carry_out};
use crate::error::Problem;

const CONNECTIONS: u32 = 16;
/// Short, so that a refusal comes quickly while the database is away.
const CONNECT_WITHIN: Duration = Duration::from_secs(2);
/// A connection that has rested longer may have outlived the database, and is tried before use.
const TRUSTED_REST: Duration = Duration::from_millis(100);
const CHANNEL: &str = "dango";
/// The most ids in one notification, which may have 8,000 bytes.
const BATCH: usize = 256;
const GATHER_FOR: Duration = Duration::from_millis(5);
const MAX_WAITING: usize = 16_384;

pub(super) async fn connect(options: &PgConnectOptions) -> sqlx::Result<PgPool> {
    // The pool would hide the cause behind its own time limit.
    let first = timeout(ANSWER_WITHIN, PgConnection::connect_with(options)).await;
    first.map_err(std::io::Error::from)??.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(CONNECT_WITHIN)
        .test_before_acquire(false)
        .before_acquire(|connection, rest| {
            Box::pin(
                async move { Ok(rest.idle_for < TRUSTED_REST || connection.ping().await.is_ok()) },
            )
        })
        .after_connect(|connection, _| {
            // A node that freezes in a transaction must not keep its games locked.
            let limit = sqlx::query("SET idle_in_transaction_session_timeout = '10s'");
            Box::pin(async move { limit.execute(connection).await.map(drop) })
        });
    Ok(pool.connect_lazy_with(options.clone()))
}

pub(super) struct Writer {
    pool: PgPool,
    node: String,
    changed: mpsc::Sender<String>,
}

impl Writer {
    /// Notifications go apart from the writes: one inside a transaction makes all commits take turns.
    pub(super) fn start(pool: PgPool, node: &str) -> Self {
        let (changed, mut waiting) = mpsc::channel::<String>(MAX_WAITING);
        let writer = Self { pool: pool.clone(), node: node.to_owned(), changed };
        let node = node.to_owned();
        tokio::spawn(async move {
            let mut ids = Vec::new();
            while waiting.recv_many(&mut ids, BATCH).await > 0 {
                let payload = format!("{node} {}", std::mem::take(&mut ids).join(" "));
                let notify = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload);
                // What is lost here, the other nodes find when they next compare revisions.
                let _ = timeout(ANSWER_WITHIN, notify.execute(&pool)).await;
                sleep(GATHER_FOR).await;
            }
        });
        writer
    }

    pub(super) async fn write(&self, write: Write) -> Result<Option<i64>, Problem> {
        let pool = self.pool.clone();
        // A task of its own, so that no transaction is dropped halfway.
        let commit = tokio::spawn(async move {
            if write.then.is_empty() {
                let mut connection = pool.acquire().await?;
                return carry_out!(write, connection).await;
            }
            let mut transaction = pool.begin().await?;
            let result = carry_out!(write, transaction).await?;
            transaction.commit().await.map(|()| result)
        });
        Ok(commit.await.map_err(Problem::internal)??)
    }

    pub(super) fn announce(&self, id: &str) {
        let _ = self.changed.try_send(id.to_owned());
    }

    /// Tells of each game that another node announces, until the connection is lost.
    pub(super) async fn listen(&self, mut changed: impl FnMut(&str)) -> sqlx::Result<()> {
        let mut listener = PgListener::connect_with(&self.pool).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        while let Some(notification) = listener.try_recv().await? {
            let mut words = notification.payload().split(' ');
            if words.next() != Some(&self.node) {
                words.for_each(&mut changed);
            }
        }
        Ok(())
    }
}
