//! What every node does unasked. No node is special, so any may die.
//!
//! A round that fails has logged why, and the next one makes up for it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Games;
use crate::error::Problem;
use crate::store::LEASE_MS;
use crate::uptime::BEAT_EVERY;

const LOOK_FOR_DUE_EVERY: Duration = Duration::from_millis(250);
const CHECK_IN_EVERY: Duration = Duration::from_secs(3);
const CATCH_UP_EVERY: Duration = Duration::from_secs(2);
/// Games are compared this many at a time, with a pause after each lot, so that moves never wait
/// behind thousands of them.
const CATCH_UP_GAMES: usize = 100;
const CATCH_UP_PAUSE: Duration = Duration::from_millis(100);
const LOOK_FOR_NETWORK_EVERY: Duration = Duration::from_secs(1);
const TIDY_EVERY: Duration = Duration::from_secs(60);
/// A node that has been silent this long is taken for dead.
const SILENCE_MS: i64 = 10_000;
const DUE_AT_ONCE: i64 = 128;
const GAMES_AT_ONCE: usize = 8;

impl Games {
    /// The first beat, and this node's row.
    pub(crate) async fn register(&self) -> Result<(), Problem> {
        self.store.check_in(self.now().await?).await.map(drop)
    }

    pub(crate) async fn retire(&self) -> Result<(), Problem> {
        self.store.retire(self.store.node(), self.uptime.beat(&self.store).await?).await
    }

    /// The tasks stop when the set is dropped.
    pub(crate) fn start_upkeep(self: &Arc<Self>) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        tasks.spawn(self.clone().every(BEAT_EVERY, Self::beat));
        tasks.spawn(self.clone().every(LOOK_FOR_DUE_EVERY, Self::take_up_due));
        tasks.spawn(self.clone().every(CHECK_IN_EVERY, Self::check_in));
        tasks.spawn(self.clone().every(CATCH_UP_EVERY, Self::catch_up));
        tasks.spawn(self.clone().every(CATCH_UP_EVERY, Self::drop_stale_jobs));
        tasks.spawn(self.clone().every(LOOK_FOR_DUE_EVERY, Self::listen));
        tasks.spawn(self.clone().every(TIDY_EVERY, async |games| {
            games.limiter.tidy();
            Ok(())
        }));
        tasks.spawn(self.clone().every(LOOK_FOR_NETWORK_EVERY, async |games| {
            games.network.look_for_file().await;
            Ok(())
        }));
        let games = self.clone();
        tasks.spawn(async move { games.keep_presence().await });
        tasks
    }

    async fn every<F>(self: Arc<Self>, pause: Duration, round: impl Fn(Arc<Self>) -> F)
    where
        F: Future<Output = Result<(), Problem>>,
    {
        loop {
            let _ = round(self.clone()).await;
            sleep(pause).await;
        }
    }

    async fn beat(self: Arc<Self>) -> Result<(), Problem> {
        let beat = self.uptime.beat(&self.store).await;
        if beat.is_err() {
            // The database that answers next may be a standby, with another past than the tables'.
            self.tables.clear();
        }
        beat.map(drop)
    }

    /// Flags that have fallen, counts that nobody finished, turns that the computer still owes, and
    /// games to erase.
    async fn take_up_due(self: Arc<Self>) -> Result<(), Problem> {
        let now = self.now().await?;
        let due = stream::iter(self.store.due(now, DUE_AT_ONCE).await?);
        due.for_each_concurrent(GAMES_AT_ONCE, |id| async {
            let _ = self.take_up(id, now).await;
        })
        .await;
        Ok(())
    }

    async fn take_up(self: &Arc<Self>, id: String, now: i64) -> Result<(), Problem> {
        if self.store.lease(&id, now, now + LEASE_MS).await? {
            let table = self.load(&id).await?;
            match table.overdue(now)? {
                Some(ending) => self.end_overdue(&table, ending).await?,
                None if table.erased_at().is_some_and(|at| at <= now) => {
                    self.store.erase(&table).await?;
                    self.tables.forget(&id);
                }
                None => self.wake_computer(&table),
            }
        }
        Ok(())
    }

    async fn check_in(self: Arc<Self>) -> Result<(), Problem> {
        let now = self.now().await?;
        if !self.store.check_in(now).await? {
            self.connections.write_all_again();
        }
        for node in self.store.nodes_silent_since(now - SILENCE_MS).await? {
            tracing::info!(node, "a node has gone silent");
            self.store.retire(&node, now).await?;
        }
        Ok(())
    }

    /// Finds the changes that no notification told of.
    async fn catch_up(self: Arc<Self>) -> Result<(), Problem> {
        let games = &self;
        for ids in self.hub.watched().chunks(CATCH_UP_GAMES) {
            let mut revisions = self.store.revisions(ids).await?;
            revisions.retain(|(id, revision)| self.hub.is_behind(id, *revision));
            stream::iter(revisions)
                .for_each_concurrent(
                    GAMES_AT_ONCE,
                    |(id, _)| async move { games.refresh(&id).await },
                )
                .await;
            sleep(CATCH_UP_PAUSE).await;
        }
        Ok(())
    }

    async fn listen(self: Arc<Self>) -> Result<(), Problem> {
        let changed = |id: &str| {
            if self.hub.is_behind(id, i64::MAX) {
                let (games, id) = (self.clone(), id.to_owned());
                tokio::spawn(async move { games.refresh(&id).await });
            }
        };
        self.store.listen(changed).await
    }
}
