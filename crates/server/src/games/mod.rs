//! The one path by which games are made and changed: judge, store, then tell.

mod club;
mod computer;
mod lobby;
mod presence;
mod seats;
mod tables;
mod transfer;
mod upkeep;

use std::sync::Arc;

use computer::Computer;
use dango_app::lessons::Attempts;
use dango_app::review::Records;
use dango_app::table::{Action, Change, Created, Opponent, Setup, Submission, Table, Timeouts};
use dango_app::{Context, Error, secret};
use dango_rules::Color;
pub(crate) use lobby::Lobby;
use presence::Connections;
pub(crate) use presence::SeatConnection;
pub(crate) use seats::Seat;
pub(crate) use tables::SharedTable;
use tables::Tables;
use tokio::sync::{Mutex, watch};

use crate::error::Problem;
use crate::hub::Hub;
use crate::limits::Limiter;
use crate::metrics::Metrics;
use crate::network::NodeNetwork;
use crate::reach::Reach;
use crate::store::{LEASE_MS, Store, Unchanged};
use crate::uptime::{Uptime, wall_ms};
use crate::workers::Workers;
use crate::{Config, random};

/// A game with more actions takes milliseconds to copy or replay, and so is kept off the async threads.
const LONG_STEPS: usize = 1000;

/// All that one node has. It owns no game: the database decides every change.
pub(crate) struct Games {
    pub(crate) store: Store,
    pub(crate) hub: Hub,
    pub(crate) workers: Workers,
    pub(crate) computer: Computer,
    pub(crate) network: Arc<NodeNetwork>,
    pub(crate) limiter: Limiter,
    pub(crate) metrics: Metrics,
    pub(crate) reach: Reach,
    /// Turns true when the server is told to stop.
    pub(crate) stopping: watch::Sender<bool>,
    pub(crate) records: Records,
    pub(crate) attempts: Attempts,
    /// Held while a club's game ends, since it moves the ratings from which the next one starts.
    club_endings: Mutex<()>,
    tables: Tables,
    connections: Connections,
    uptime: Uptime,
    lobby: lobby::Recent,
    timeouts: Timeouts,
}

impl Games {
    pub(crate) fn new(store: Store, reach: Reach, config: &Config) -> Self {
        let millis = |time: std::time::Duration| time.as_millis().min(u32::MAX.into()) as i64;
        let metrics = Metrics::new();
        Self {
            store,
            hub: Hub::default(),
            workers: Workers::new(&metrics),
            computer: Computer::new(config),
            network: Arc::new(NodeNetwork::new(config)),
            limiter: Limiter::new(&config.limits),
            metrics,
            reach,
            stopping: watch::Sender::new(false),
            records: Records::default(),
            attempts: Attempts::default(),
            club_endings: Mutex::default(),
            tables: Tables::new(),
            connections: Connections::default(),
            uptime: Uptime::default(),
            lobby: lobby::Recent::default(),
            timeouts: Timeouts {
                count_ms: millis(config.count_time),
                claim_ms: millis(config.claim_time),
            },
        }
    }

    /// The server time.
    pub(crate) async fn now(&self) -> Result<i64, Problem> {
        self.uptime.now(&self.store).await
    }

    /// The time, and a new seed.
    pub(crate) async fn context(&self) -> Result<Context, Problem> {
        Ok(Context::new(self.now().await?, wall_ms(), random::bytes()?))
    }

    /// Makes a game, and gives the tokens of the seats that its maker gets.
    pub(crate) async fn create(&self, setup: Setup) -> Result<Created, Problem> {
        if let Opponent::Engine { name } = &setup.opponent {
            self.computer.engines.check_accepts(name, &setup.start()?).await?;
        }
        setup.check_network(self.network.get().is_some())?;
        if setup.computer.is_some() {
            self.computer.check_has_room()?;
        }
        let (table, created) = Table::create(setup, self.timeouts, &mut self.context().await?)?;
        self.store.create(&table, &[]).await?;
        self.metrics.games.inc();
        Ok(created)
    }

    /// Does work that grows with the game's length.
    pub(crate) async fn examine<T: Send + 'static>(
        &self,
        table: &SharedTable,
        work: impl FnOnce(&Table) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let table = table.clone();
        self.workers.run_if(table.game.steps().len() > LONG_STEPS, move || work(&table)).await
    }

    /// Shows a table to this node's sockets, and starts the computer if it is to move.
    pub(crate) fn publish(self: &Arc<Self>, table: &SharedTable) {
        self.wake_computer(table);
        self.hub.publish(table);
    }

    /// Brings this node's sockets up to date, if the game has any. If the database is away, they
    /// catch up later.
    pub(crate) async fn refresh(&self, id: &str) {
        if self.hub.is_behind(id, i64::MAX)
            && let Ok(table) = self.load(id).await
        {
            self.hub.publish(&table);
        }
    }

    /// Takes a seat's action, and gives the table before and after it.
    pub(crate) async fn submit(
        self: &Arc<Self>,
        id: &str,
        token: Option<&str>,
        Submission { seq, action }: Submission,
    ) -> Result<[SharedTable; 2], Problem> {
        // Usually this node has the table, and nothing need be read: the write itself checks that
        // the table was current. Any refusal is judged again on what the database says.
        let token_hash = token.map(secret::hash).unwrap_or_default();
        if let Some(table) = self.tables.get(id)
            && let (Some(seat), Ok(())) = (table.seat(&token_hash), table.check_seq(seq))
        {
            let unchanged = Unchanged { revision: table.activity.revision, token_hash };
            match self.act(&table, seat, action.clone(), Some(unchanged)).await {
                Err(problem) if !problem.is_retryable() => {}
                next => return Ok([table, next?]),
            }
        }
        let table = self.load(id).await?;
        let seat = self.seat_or_refusal(&table, token).await?;
        table.check_seq(seq)?;
        let next = self.act(&table, seat.color, action, None).await?;
        Ok([table, next])
    }

    /// Takes an action. It is on disk before anyone hears of it.
    async fn act(
        self: &Arc<Self>,
        table: &SharedTable,
        by: Color,
        action: Action,
        unchanged: Option<Unchanged>,
    ) -> Result<SharedTable, Problem> {
        let mut context = self.context_in_time(table, unchanged.is_none()).await?;
        let lease = context.now + LEASE_MS;
        let judge = move |table: &Table| {
            let change = table.after(by, action, &mut context)?;
            change.rematch(&mut context).map(|rematch| (change, rematch))
        };
        let (mut change, rematch) = self.examine(table, judge).await??;
        if let Some(stones) = change.stones_to_judge() {
            // The pass came in time, so its player's flag must not fall while the stones are judged.
            if table.flag_falls_at().is_some_and(|falls| falls < lease) {
                self.store.lease(&table.header.id, lease, lease).await?;
            }
            change.set_dead_stones(self.workers.dead_stones(stones).await?);
        }
        self.commit(change, rematch, unchanged).await
    }

    /// The context for an action, which is refused if the game's deadline has passed. The game is
    /// then ended, if the table is known to be current.
    async fn context_in_time(
        self: &Arc<Self>,
        table: &SharedTable,
        is_current: bool,
    ) -> Result<Context, Problem> {
        let context = self.context().await?;
        let Some(ending) = table.overdue(context.now)? else { return Ok(context) };
        if is_current {
            self.end_overdue(table, ending).await?;
        }
        Err(Error::stale().into())
    }

    /// Stores an ending that has fallen due, or starts the automatic count, which takes a while.
    async fn end_overdue(self: &Arc<Self>, table: &Table, ending: Change) -> Result<(), Problem> {
        match ending.stones_to_judge() {
            Some(stones) => self.start_count(table, stones, ending),
            None => drop(self.commit(ending, None, None).await?),
        }
        Ok(())
    }

    async fn commit(
        self: &Arc<Self>,
        change: Change,
        rematch: Option<Table>,
        unchanged: Option<Unchanged>,
    ) -> Result<SharedTable, Problem> {
        // A task of its own, so that a client that hangs up can't stop it between storing and telling.
        let games = self.clone();
        let commit = tokio::spawn(async move {
            let is_ending = change.next.club().is_some() && change.outcome().is_some();
            let turn = if is_ending { Some(games.club_endings.lock().await) } else { None };
            let ending = games.club_ending(&change).await?;
            let revision =
                games.store.append(&change, rematch.as_ref(), ending.as_ref(), unchanged).await?;
            drop(turn);
            games.metrics.entries.inc();
            let mut table = change.next;
            tracing::debug!(game = table.header.id, seq = table.seq, "stored an entry");
            table.activity.revision += 1;
            let table = SharedTable::new(table.into());
            games.tables.keep(&table);
            if table.activity.revision < revision {
                // Somebody spoke, came or left meanwhile.
                games.refresh(&table.header.id).await;
            }
            games.publish(&table);
            Ok(table)
        });
        commit.await.map_err(Problem::internal)?
    }
}
