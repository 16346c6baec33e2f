//! The computer's work on games: its turns, and the automatic count.
//!
//! The node that stores the person's move starts at once. The turn is also stored as due a little
//! later, so that if this node dies, any other takes it up. A job stops as soon as its game has gone on.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use dango_app::computer::pause_after;
use dango_app::table::{Change, Opponent, StonesToJudge, Table};
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep_until};

use super::{Games, SharedTable};
use crate::engines::Engines;
use crate::error::Problem;
use crate::{Config, locked};

pub(crate) struct Computer {
    pub(crate) engines: Engines,
    pause: Duration,
    most_turns: usize,
    /// By game.
    jobs: Mutex<HashMap<String, Job>>,
}

/// The work on one game's next entry. Dropping it stops the work.
struct Job {
    /// Of the game as the job found it.
    seq: u32,
    revision: i64,
    task: AbortHandle,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Computer {
    pub(super) fn new(config: &Config) -> Self {
        Self {
            engines: Engines::new(config),
            pause: config.bot_pause,
            most_turns: config.limits.bot_turns.get() as usize,
            jobs: Mutex::default(),
        }
    }

    pub(crate) fn turns_under_way(&self) -> usize {
        locked(&self.jobs).len()
    }

    pub(crate) fn check_has_room(&self) -> Result<(), Problem> {
        if self.turns_under_way() < self.most_turns {
            return Ok(());
        }
        let cause = "the computer has too many games just now: try again in a minute";
        Err(Problem::too_many("bot-busy", cause, Duration::from_secs(60)))
    }

    /// Starts work on the table's next entry, unless it has begun. Work for which there is no room
    /// stays due, and is taken up later.
    fn start(&self, table: &Table, work: impl Future<Output = ()> + Send + 'static) {
        let mut jobs = locked(&self.jobs);
        let has_room = jobs.len() < self.most_turns;
        if jobs.get(&table.header.id).map_or(has_room, |job| job.seq < table.seq) {
            let task = tokio::spawn(work).abort_handle();
            let job = Job { seq: table.seq, revision: table.activity.revision, task };
            jobs.insert(table.header.id.clone(), job);
        }
    }

    /// Stops the game's job if it began before this `seq`.
    fn stop_before(&self, id: &str, seq: u32) {
        let mut jobs = locked(&self.jobs);
        if jobs.get(id).is_some_and(|job| job.seq < seq) {
            jobs.remove(id);
        }
    }
}

impl Games {
    /// Stops work that the table has outdated, and starts on the computer's next action if it is to move.
    pub(super) fn wake_computer(self: &Arc<Self>, table: &SharedTable) {
        self.computer.stop_before(&table.header.id, table.seq);
        if !table.awaits_computer() {
            return;
        }
        let (games, turn) = (self.clone(), table.clone());
        self.computer.start(table, async move {
            // After a conflict an undo or a resignation came first. Without the database, the turn
            // stays due.
            let failure = games.act_for_computer(&turn).await.err();
            let trouble =
                failure.filter(|problem| !problem.is_conflict() && !problem.is_retryable());
            if let Some(problem) = &trouble {
                let _ = games.note_trouble(&turn, Some(problem.error.code)).await;
            }
            games.computer.stop_before(&turn.header.id, turn.seq + 1);
            if trouble.is_some() {
                // This task has just been told to stop.
                tokio::spawn(async move { games.refresh(&turn.header.id).await });
            }
        });
    }

    /// Judges the stones, and then stores the automatic count. If that fails, the count stays due.
    pub(super) fn start_count(
        self: &Arc<Self>,
        table: &Table,
        stones: StonesToJudge,
        mut count: Change,
    ) {
        let (games, id, seq) = (self.clone(), table.header.id.clone(), table.seq);
        self.computer.start(table, async move {
            if let Ok(dead) = games.workers.dead_stones(stones).await {
                count.set_dead_stones(dead);
                let _ = games.commit(count, None, None).await;
            }
            games.computer.stop_before(&id, seq + 1);
        });
    }

    /// Stops the jobs whose games have gone on at another node.
    pub(super) async fn drop_stale_jobs(self: Arc<Self>) -> Result<(), Problem> {
        let ids: Vec<String> = locked(&self.computer.jobs).keys().cloned().collect();
        for (id, revision) in self.store.revisions(&ids).await? {
            if locked(&self.computer.jobs).get(&id).is_some_and(|job| job.revision < revision) {
                self.computer.stop_before(&id, self.load(&id).await?.seq);
            }
        }
        Ok(())
    }

    /// Asks the computer again, if it had trouble.
    pub(crate) async fn retry(
        self: &Arc<Self>,
        mut table: SharedTable,
    ) -> Result<SharedTable, Problem> {
        if table.activity.trouble.is_some() {
            self.note_trouble(&table, None).await?;
            table = self.load(&table.header.id).await?;
        }
        self.publish(&table);
        Ok(table)
    }

    async fn note_trouble(&self, table: &Table, code: Option<&str>) -> Result<(), Problem> {
        let mut table = table.clone();
        table.activity.trouble = code.map(String::from);
        self.store.note_trouble(&table).await
    }

    async fn act_for_computer(self: &Arc<Self>, table: &SharedTable) -> Result<(), Problem> {
        let not_before = Instant::now() + pause_after(table, self.computer.pause);
        let setup = &table.header.setup;
        let decision = match (&setup.opponent, setup.bot_turn()) {
            (Opponent::Engine { name }, _) => {
                self.computer.engines.decide(name, table.game.clone()).await?
            }
            (_, Some(turn)) => {
                let context = self.context().await?;
                self.workers.decide(table.clone(), turn, self.network.get(), context).await?
            }
            (_, None) => return Err(Problem::internal("the game has no computer player")),
        };
        sleep_until(not_before).await;
        self.act(table, table.game.turn(), decision.into(), None).await.map(drop)
    }
}
