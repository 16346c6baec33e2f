//! PostgreSQL, which several nodes share.

use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use sqlx::{Connection, PgConnection, PgPool, Postgres};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::fault::Failure;
use super::sql::{Write, carry_out};
use super::{ANSWER_WITHIN, in_time};
use crate::error::StorageFault;

/// One more is opened for `LISTEN`.
const CONNECTIONS: u32 = 15;
/// Short, so that a refusal comes quickly while the database is away.
const CONNECT_WITHIN: Duration = Duration::from_secs(2);
/// A connection that has rested longer may have outlived the database, and is tried before use.
const TRUSTED_REST: Duration = Duration::from_millis(100);
/// After a failover a connection may just go silent, and the system would wait on it for many minutes.
/// One that takes longer than this to answer a ping is dropped.
const PING_WITHIN: Duration = Duration::from_secs(1);
/// How long the `LISTEN` connection may hear nothing before it is tried.
const LISTEN_CHECK_EVERY: Duration = Duration::from_secs(5);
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
            Box::pin(async move {
                Ok(rest.idle_for < TRUSTED_REST
                    || matches!(timeout(PING_WITHIN, connection.ping()).await, Ok(Ok(()))))
            })
        })
        .after_connect(|connection, _| {
            // A node that freezes in a transaction must not keep its games locked.
            let limit = sqlx::query("SET idle_in_transaction_session_timeout = '10s'");
            Box::pin(async move { limit.execute(connection).await.map(drop) })
        });
    Ok(pool.connect_lazy_with(options.clone()))
}

/// A connection from the pool. sqlx pings each one that comes back, with no time limit, so silent
/// connections would keep their places in the pool for good. This one's return has a limit.
pub(super) struct Lent {
    connection: PoolConnection<Postgres>,
    is_reusable: bool,
}

impl Lent {
    pub(super) async fn from(pool: &PgPool) -> sqlx::Result<Self> {
        Ok(Self { connection: pool.acquire().await?, is_reusable: true })
    }

    pub(super) fn connection(&mut self) -> &mut PgConnection {
        &mut self.connection
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        if self.is_reusable {
            let returning = self.connection.return_to_pool();
            tokio::spawn(async { timeout(PING_WITHIN, returning).await });
        } else {
            self.connection.close_on_drop();
        }
    }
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
                let sent = async { notify.execute(Lent::from(&pool).await?.connection()).await };
                let _ = timeout(ANSWER_WITHIN, sent).await;
                sleep(GATHER_FOR).await;
            }
        });
        writer
    }

    pub(super) async fn write(&self, write: Write) -> Result<Option<i64>, Failure> {
        let pool = self.pool.clone();
        // A task of its own, so that a client that hangs up drops no transaction halfway.
        let writing = tokio::spawn(async move {
            let mut lent = Lent::from(&pool).await?;
            let result = in_time(commit(lent.connection(), &write)).await;
            // After a failover this server may be a standby, and only a new connection finds the primary.
            lent.is_reusable =
                !matches!(result, Err(Failure(StorageFault::Away | StorageFault::ReadOnly)));
            result
        });
        writing.await.map_err(Failure::away)?
    }

    pub(super) fn announce(&self, id: &str) {
        let _ = self.changed.try_send(id.to_owned());
    }

    /// Tells of each game that another node announces, until the connection is lost.
    pub(super) async fn listen(&self, mut changed: impl FnMut(&str)) -> Result<(), Failure> {
        // A pool of its own, since a dropped listener holds its place until the database answers.
        let own = PgPoolOptions::new().max_connections(1).acquire_timeout(CONNECT_WITHIN);
        let own = own.connect_lazy_with(PgConnectOptions::clone(&self.pool.connect_options()));
        let mut listener = PgListener::connect_with(&own).await?;
        listener.eager_reconnect(false);
        in_time(listener.listen(CHANNEL)).await?;
        loop {
            let Ok(heard) = timeout(LISTEN_CHECK_EVERY, listener.try_recv()).await else {
                in_time(sqlx::query("SELECT 1").execute(&mut listener)).await?;
                continue;
            };
            let Some(notification) = heard? else { return Ok(()) };
            let mut words = notification.payload().split(' ');
            if words.next() != Some(&self.node) {
                words.for_each(&mut changed);
            }
        }
    }
}

async fn commit(connection: &mut PgConnection, write: &Write) -> sqlx::Result<Option<i64>> {
    if write.then.is_empty() {
        return carry_out!(write, connection).await;
    }
    let mut transaction = connection.begin().await?;
    let result = carry_out!(write, transaction).await?;
    transaction.commit().await.map(|()| result)
}
