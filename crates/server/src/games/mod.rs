//! The one path by which games are made and changed: judge, store, then tell.

mod computer;
mod lobby;
mod presence;
mod seats;
mod upkeep;

use std::sync::Arc;

use computer::Computer;
use dango_rules::{ByColor, Color};
pub(crate) use lobby::Lobby;
pub(crate) use presence::Attendance;
use presence::Presence;
pub(crate) use seats::Seat;
use tokio::sync::watch;

use crate::error::Problem;
use crate::hub::Hub;
use crate::limits::Limiter;
use crate::metrics::Metrics;
use crate::reach::Reach;
use crate::store::Store;
use crate::table::{Action, Change, LEASE_MS, Opponent, Patience, Setup, Table};
use crate::thinking::Thinking;
use crate::uptime::Uptime;
use crate::view::View;
use crate::{Config, secret};

/// A game with more stored bytes, or more actions, takes milliseconds to replay, and so is kept off
/// the async threads.
const LONG_BYTES: usize = 128 * 1024;
const LONG_STEPS: usize = 1000;

/// All that one node has. It owns no game: every request starts from the database.
pub(crate) struct Games {
    pub(crate) store: Store,
    pub(crate) hub: Hub,
    pub(crate) thinking: Thinking,
    pub(crate) computer: Computer,
    pub(crate) limiter: Limiter,
    pub(crate) metrics: Metrics,
    pub(crate) reach: Reach,
    /// Turns true when the server is told to stop.
    pub(crate) stopping: watch::Sender<bool>,
    presence: Presence,
    uptime: Uptime,
    lobby: lobby::Recent,
    patience: Patience,
}

impl Games {
    pub(crate) fn new(store: Store, reach: Reach, config: &Config) -> Self {
        let millis = |time: std::time::Duration| time.as_millis().min(u32::MAX.into()) as i64;
        let metrics = Metrics::new();
        Self {
            store,
            hub: Hub::default(),
            thinking: Thinking::new(&metrics),
            computer: Computer::new(config),
            limiter: Limiter::new(&config.limits),
            metrics,
            reach,
            stopping: watch::Sender::new(false),
            presence: Presence::default(),
            uptime: Uptime::default(),
            lobby: lobby::Recent::default(),
            patience: Patience {
                count_ms: millis(config.count_time),
                claim_ms: millis(config.claim_time),
            },
        }
    }

    /// The server time.
    pub(crate) async fn now(&self) -> Result<i64, Problem> {
        self.uptime.now(&self.store).await
    }

    /// Makes a game, and gives the tokens of the seats that its maker gets.
    pub(crate) async fn create(
        &self,
        mut setup: Setup,
    ) -> Result<(String, ByColor<Option<String>>), Problem> {
        if let Opponent::Engine { name } = &setup.opponent {
            self.computer.engines.check_accepts(name, &setup.start()?).await?;
        }
        if setup.computer.is_some() {
            self.computer.check_has_room()?;
        }
        setup.private.patience = self.patience;
        let mut tokens = ByColor::default();
        let not_the_makers = setup.computer.or(setup.private.invited);
        for color in Color::BOTH.into_iter().filter(|&color| not_the_makers != Some(color)) {
            tokens[color] = Some(secret::new_token()?);
        }
        let hashes = ByColor::from_fn(|color| tokens[color].as_deref().map(secret::hash));
        let table = Table::new(secret::new_id()?, setup, hashes, self.now().await?)?;
        self.store.create(&table).await?;
        self.metrics.games.inc();
        Ok((table.header.id, tokens))
    }

    pub(crate) async fn find(&self, id: &str) -> Result<Option<Table>, Problem> {
        let stored = if secret::is_id(id) { self.store.load(id).await? } else { None };
        let Some(stored) = stored else { return Ok(None) };
        self.thinking.run_if(stored.bytes() > LONG_BYTES, || stored.replay()).await?.map(Some)
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Table, Problem> {
        self.find(id).await?.ok_or_else(Problem::no_such_game)
    }

    /// Does work that grows with the game's length.
    pub(crate) async fn examine<T: Send + 'static>(
        &self,
        table: Table,
        work: impl FnOnce(Table) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        self.thinking.run_if(table.game.steps().len() > LONG_STEPS, || work(table)).await
    }

    /// Shows a table to this node's sockets, and starts the computer if it is to move.
    pub(crate) async fn tell(self: &Arc<Self>, table: Table) -> Result<View, Problem> {
        self.wake_computer(&table);
        self.show(table).await
    }

    async fn show(&self, table: Table) -> Result<View, Problem> {
        let (view, table) = self.examine(table, |table| (View::of(&table), table)).await?;
        self.hub.publish(&table, &view);
        Ok(view)
    }

    /// Brings this node's sockets up to date, if the game has any. If the database is away, they
    /// catch up later.
    pub(crate) async fn refresh(&self, id: &str) {
        if self.hub.is_behind(id, i64::MAX)
            && let Ok(table) = self.load(id).await
            && self.hub.is_behind(id, table.aside.revision)
        {
            let _ = self.show(table).await;
        }
    }

    /// Takes an action. It is on disk before anyone hears of it.
    pub(crate) async fn act(
        self: &Arc<Self>,
        table: Table,
        by: Color,
        action: Action,
    ) -> Result<View, Problem> {
        let now = self.in_time(&table).await?;
        let flag = table.flag_falls_at();
        let mut change = self.examine(table, move |table| table.after(by, action, now)).await??;
        if let Some(stones) = change.stones_to_judge() {
            // The pass came in time, so its player's flag must not fall while the stones are judged.
            if flag.is_some_and(|falls| falls < now + LEASE_MS) {
                self.store.lease(&change.next.header.id, now + LEASE_MS, now + LEASE_MS).await?;
            }
            change.set_dead_stones(self.thinking.dead_stones(stones).await?);
        }
        self.commit(change).await
    }

    /// The server time. If the game's deadline has passed, this ends the game and refuses instead.
    async fn in_time(self: &Arc<Self>, table: &Table) -> Result<i64, Problem> {
        let now = self.now().await?;
        match table.overdue(now)? {
            Some(ending) => self.end_overdue(table, ending).await.and(Err(Problem::stale())),
            None => Ok(now),
        }
    }

    /// Stores an ending that has fallen due, or starts the automatic count, which takes a while.
    async fn end_overdue(self: &Arc<Self>, table: &Table, ending: Change) -> Result<(), Problem> {
        match ending.stones_to_judge() {
            Some(stones) => self.start_count(table, stones, ending),
            None => drop(self.commit(ending).await?),
        }
        Ok(())
    }

    async fn commit(self: &Arc<Self>, change: Change) -> Result<View, Problem> {
        // A task of its own, so that a client that hangs up can't stop it between storing and telling.
        let games = self.clone();
        let commit = tokio::spawn(async move {
            let revision = games.store.append(&change).await?;
            games.metrics.entries.inc();
            let mut table = change.next;
            tracing::debug!(game = table.header.id, seq = table.seq, "stored an entry");
            table.aside.revision += 1;
            if table.aside.revision < revision {
                // Somebody spoke, came or left meanwhile.
                games.refresh(&table.header.id).await;
            }
            games.tell(table).await
        });
        commit.await.map_err(Problem::internal)?
    }
}
